//! Photos or pictures in a grid, among a menu's other rows.

use app::{Detail, Menu, Row};
use emath::{Align, Align2, Rect, pos2, vec2};

use super::rows::{self, Stack};
use super::{Controls, Spacing};
use crate::paint::{Canvas, TextStyle};
use crate::theme::{INK, IVORY, RADIUS, SMALL, TINY};

const NARROWEST: f32 = 100.0;
const GAP: f32 = 9.0;
const RIM: f32 = 6.0;

fn is_photo(row: &Row) -> bool {
    matches!(row.detail, Some(Detail::Photo(_) | Detail::Picture(_)))
}

pub(super) fn has_photos(menu: &Menu) -> bool {
    menu.rows.iter().any(is_photo)
}

/// The space for a name.
fn caption(canvas: &Canvas) -> f32 {
    34.0 * canvas.text_scale()
}

pub(super) fn place(canvas: &Canvas, menu: &Menu, width: f32, spacing: Spacing) -> Controls {
    let first = menu.rows.iter().take_while(|row| !is_photo(row)).count();
    let count = menu.rows[first..].iter().take_while(|row| is_photo(row)).count();
    let mut stack = Stack::new(canvas, menu, width, spacing);
    stack.add_rows(first);

    let columns = (((width + GAP) / (NARROWEST * canvas.text_scale())) as usize).max(2);
    let side = (width + GAP) / columns as f32 - GAP;
    let size = vec2(side, side + caption(canvas));
    let place = |index: usize| {
        let (column, line) = ((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(pos2(column * (size.x + GAP), line * (size.y + GAP)), size)
    };
    let places: Vec<_> = (0..count).map(place).collect();
    stack.add_block(places.last().map_or(0.0, Rect::bottom), &places);
    stack.add_rows(menu.rows.len());
    stack.finish()
}

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, menu: &Menu, index: usize) {
    canvas.add_target(rows::target(rect, menu, index));
    if !canvas.clip().intersects(rect) {
        return;
    }
    let (face, material) = rows::draw_button(canvas, rect, menu, index);
    let square = face.with_max_y(face.top() + face.width()).shrink(RIM);
    match menu.rows[index].detail {
        Some(Detail::Photo(id)) => _ = canvas.photo(square, id),
        Some(Detail::Picture(Some(emoji))) => draw_picture(canvas, square, emoji),
        _ => {
            canvas.outline(square, RADIUS - RIM / 2.0, 1.5, material.quiet_text);
            let plus =
                canvas.text("+", &TextStyle::regular(square.height() * 0.5, material.quiet_text));
            canvas.draw_text(square.center(), Align2::CENTER_CENTER, &plus);
        }
    }
    let space = face.with_min_y(square.bottom()).shrink2(vec2(RIM / 2.0, 1.0));
    let style = TextStyle::bold(SMALL * canvas.text_scale(), material.text);
    let label = &menu.rows[index].label;
    let mut name = canvas.boxed(label, &style, space.size(), TINY, Align::Center);
    if name.size.y > space.height() {
        name = canvas.fitted(label, &style, space.width());
    }
    canvas.draw_text(space.center(), Align2::CENTER_CENTER, &name);
}

/// On ivory, as a board shows it.
fn draw_picture(canvas: &Canvas, square: Rect, emoji: &str) {
    canvas.fill(square, RADIUS - RIM / 2.0, IVORY);
    match canvas.picture_of(emoji) {
        Some(picture) => canvas.fill_with(square.shrink(RIM), picture),
        None => {
            let text = canvas.text(emoji, &TextStyle::regular(square.height() * 0.6, INK));
            canvas.draw_text(square.center(), Align2::CENTER_CENTER, &text);
        }
    }
}
