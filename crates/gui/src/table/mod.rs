//! A screen with a board on it: where its bar, its strips, its tray and its buttons go.

mod bar;
mod buttons;
mod palette;

use app::Table;
use eframe::egui::{Align, Align2, Rect, Vec2, vec2};

pub(crate) use buttons::ZOOM_STEP;

use crate::board::{Camera, Scene, Use};
use crate::paint::theme::{BODY, SMALL};
use crate::paint::{Canvas, Type};
use crate::scroll::Scroll;
use crate::target::{Press, Target};

/// The bar is never narrower than this, where there is room.
const NARROWEST_BAR: f32 = 560.0;
const WIDEST_RIM: f32 = 24.0;

/// The sizes of the parts around a board, which depend on the window alone.
struct Measures {
    /// The buttons stand in a rail on the right, and not in a row below.
    has_rail: bool,
    /// A phone, where every point counts.
    is_tight: bool,
    margin: f32,
    bar: f32,
    buttons: f32,
    rim: f32,
}

impl Measures {
    fn of(area: Rect) -> Self {
        let has_rail = area.width() > area.height() * 1.25;
        let is_tight = area.size().min_elem() < 500.0;
        let (margin, bar, buttons, rim) = match (is_tight, has_rail) {
            (true, true) => (3.0, 44.0, 62.0, 11.0),
            (true, false) => (3.0, 52.0, 68.0, 11.0),
            (false, _) => (10.0, 60.0, 84.0, WIDEST_RIM),
        };
        Self { has_rail, is_tight, margin, bar, buttons, rim }
    }

    /// What is left for the bar, the strips and the tray.
    fn beside_buttons(&self, area: Rect) -> Rect {
        let area = area.shrink(self.margin);
        if self.has_rail {
            area.with_max_x(area.right() - self.buttons)
        } else {
            area.with_max_y(area.bottom() - self.buttons)
        }
    }
}

/// The room that a plain game's board has in this area.
pub(crate) fn room(area: Rect) -> Vec2 {
    let measures = Measures::of(area);
    let chrome = vec2(0.0, measures.bar + measures.margin) + Vec2::splat(2.0 * measures.rim);
    (measures.beside_buttons(area).size() - chrome).max(Vec2::splat(1.0))
}

pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    table: &Table,
    camera: &mut Camera,
    scroll: &mut Scroll,
) {
    let measures = Measures::of(area);
    let Measures { margin, rim, .. } = measures;
    let column = measures.beside_buttons(area);
    let caption_height = match (column.width() < NARROWEST_BAR, measures.is_tight) {
        (true, _) => 64.0,
        (false, true) => 38.0,
        (false, false) => 50.0,
    };
    let heights = [
        Some(measures.bar),
        table.race.as_ref().map(|_| bar::RACE_HEIGHT),
        table.caption.as_ref().map(|_| caption_height),
    ];
    let strips: f32 = heights.iter().flatten().map(|height| height + margin).sum();
    let mut stage = column.with_min_y(column.top() + strips);
    let shelf = table.palette.as_ref().map(|_| palette::take_room(&mut stage, &measures));

    let port =
        Rect::from_center_size(stage.center(), stage.shrink(rim).size().max(Vec2::splat(1.0)));
    let used_for = Use::of(table.purpose);
    camera.aim(&table.board, port, canvas.density(), used_for != Use::Playing);
    let place = camera.placement();
    // Lines and arrows get a wider rim where the board leaves room for one.
    let spare = (stage.size() - place.bounds(&table.board).size()).min_elem() / 2.0;
    let rim = spare.clamp(rim, WIDEST_RIM);
    let mut tray = place.bounds(&table.board).expand(rim).intersect(stage);

    // The parts close in on a tray that leaves room, unless zooming would then move them.
    let mut used = column;
    if shelf.is_none() && !camera.can_zoom() {
        used = used
            .shrink2(vec2((column.width() - tray.width().max(NARROWEST_BAR)).max(0.0) / 2.0, 0.0));
        tray = Rect::from_x_y_ranges(used.x_range(), tray.y_range());
        if !measures.is_tight {
            used = used.shrink2(vec2(0.0, (stage.height() - tray.height()) / 2.0));
        }
    }
    let mut top = used.top();
    let [bar, race, caption] = heights.map(|height| {
        let strip = Rect::from_x_y_ranges(used.x_range(), top..=top + height?);
        top = strip.bottom() + margin;
        Some(strip)
    });
    if let Some(rect) = bar {
        bar::draw(canvas, rect, table);
    }
    if let (Some(rect), Some(race)) = (race, &table.race) {
        bar::draw_race(canvas, rect, race);
    }
    if let (Some(rect), Some(caption)) = (caption, &table.caption) {
        draw_caption(
            canvas,
            rect.translate(vec2(0.0, tray.top() - margin - rect.bottom())),
            caption,
        );
    }

    Scene { board: &table.board, place, rim, tray, used_for }.draw(canvas);
    canvas.offer(Target::area(if camera.can_zoom() { stage } else { tray }, Press::Board));
    if let (Some(rect), Some(palette)) = (shelf, &table.palette) {
        palette::draw(canvas, rect, palette, scroll);
    }
    let buttons = if measures.has_rail {
        let heights = if measures.is_tight { column.y_range() } else { stage.y_range() };
        Rect::from_x_y_ranges(used.right() + margin..=used.right() + measures.buttons, heights)
    } else {
        // A board that leaves room on a phone gives some of it to the buttons.
        let spare =
            if shelf.is_none() && !camera.can_zoom() { used.bottom() - tray.bottom() } else { 0.0 };
        let (grown, raised) = (spare.min(14.0), ((spare - 14.0) / 2.0).max(0.0));
        let bottom = used.bottom() + measures.buttons - raised;
        let heights = bottom - measures.buttons - grown + margin..=bottom;
        Rect::from_x_y_ranges(column.x_range(), heights)
    };
    buttons::draw(canvas, buttons, &table.buttons, camera);
}

fn draw_caption(canvas: &mut Canvas, rect: Rect, caption: &str) {
    let set = |size| {
        let set = Type::regular(size, canvas.theme.text);
        canvas.wrapped(caption, &set, rect.width() - 20.0, Align::Center)
    };
    let text = Some(set(BODY)).filter(|text| text.size.y <= rect.height());
    canvas.put(rect.center(), Align2::CENTER_CENTER, &text.unwrap_or_else(|| set(SMALL)));
    canvas.offer(Target::label(rect, caption));
}
