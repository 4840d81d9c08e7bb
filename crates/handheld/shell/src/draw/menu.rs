//! A menu's layout: the heading on top, the rows below, and between them content that scrolls.

use alloc::string::String;

use super::canvas::{Canvas, HEIGHT, WIDTH, rect};
use super::content::Content;
use super::palette::Colour;
use super::text::LINE;
use super::{Style, heading, rows};
use crate::{Button, Menu};

const MARGIN: i32 = 3;
const SCROLL_STEP: i32 = 3 * LINE;

/// How far a page that is longer than the screen has been read.
#[derive(Debug, Default)]
pub(crate) struct Scroll {
    title: String,
    offset: i32,
    pub(crate) limit: i32,
    on_first_row: bool,
}

impl Scroll {
    /// Scrolls, if this press should. The content lies above the first row, so the pad moves through
    /// it before it moves through the rows.
    pub(crate) fn takes(&mut self, button: Button) -> bool {
        let offset = match button {
            Button::Up if self.on_first_row => (self.offset - SCROLL_STEP).max(0),
            Button::Down if self.on_first_row => (self.offset + SCROLL_STEP).min(self.limit),
            _ => self.offset,
        };
        core::mem::replace(&mut self.offset, offset) != offset
    }

    fn follow(&mut self, menu: &Menu, limit: i32) {
        if self.title != menu.title {
            self.title.clone_from(&menu.title);
            self.offset = 0;
        }
        self.limit = limit;
        self.offset = self.offset.min(limit);
        self.on_first_row = menu.selected == 0;
    }
}

pub(crate) fn draw(canvas: &mut Canvas, menu: &Menu, style: Style, scroll: &mut Scroll) {
    let content = Content::of(menu);
    let count = menu.rows.len() as i32;
    let fewest_rows = count.min(if count > 3 { 3 } else { 2 });
    let needed = content.height() + fewest_rows * rows::HEIGHT + 2 * MARGIN;
    let top = heading::draw(canvas, menu, style, HEIGHT - needed) + MARGIN;

    let space = HEIGHT - MARGIN - top;
    let shown = ((space - content.height()) / rows::HEIGHT).clamp(fewest_rows, count);
    let content_room = space - shown * rows::HEIGHT;
    let spare = (content_room - content.height()).max(0);
    scroll.follow(menu, (content.height() - content_room).max(0));

    let (content_top, rows_top) = match content.height() {
        0 => (top, top + spare / 2),
        _ => (top + spare / 3, top + content_room - spare / 3),
    };
    canvas.within(top..top + content_room - 1, |canvas| {
        content.draw(canvas, content_top - scroll.offset, style);
    });
    if scroll.limit > 0 {
        scroll_bar(canvas, top, content_room - 2, scroll.offset, content.height() - 2);
    }
    let first = (menu.selected as i32 - shown / 2).clamp(0, count - shown);
    rows::draw(canvas, menu, first as usize..(first + shown) as usize, rows_top);
    if shown < count {
        let pixels = |rows| rows * rows::HEIGHT;
        scroll_bar(canvas, rows_top, pixels(shown), pixels(first), pixels(count));
    }
}

fn scroll_bar(canvas: &mut Canvas, top: i32, height: i32, offset: i32, whole: i32) {
    let along = |part: i32| part * height / whole.max(1);
    canvas.fill(rect(WIDTH - 4, top, 2, height), Colour::NIGHT);
    let thumb = rect(WIDTH - 4, top + along(offset), 2, along(offset + height) - along(offset));
    canvas.fill(thumb, Colour::MIST);
}
