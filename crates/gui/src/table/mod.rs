//! A screen with a board on it: a game, the lesson, a replay or the editor.

mod bar;
mod buttons;
mod layout;
mod palette;

use app::Table;
use eframe::egui::{Align, Align2, Rect};

pub(crate) use buttons::ZOOM_STEP;
use layout::Layout;
pub(crate) use layout::room;

use crate::board::{Camera, Scene, Use};
use crate::paint::theme::{BODY, CORAL, RADIUS, SMALL};
use crate::paint::{Canvas, Type};
use crate::scroll::Scroll;
use crate::target::{Press, Target};

pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    table: &Table,
    camera: &mut Camera,
    scroll: &mut Scroll,
) {
    let layout = Layout::new(area, table, camera, canvas.density());
    bar::draw(canvas, layout.bar, table);
    if let Some((rect, race)) = layout.race.zip(table.race.as_ref()) {
        bar::draw_race(canvas, rect, race);
    }
    if let Some((rect, caption)) = layout.caption.zip(table.caption.as_ref()) {
        draw_caption(canvas, rect, caption);
    }
    let Layout { rim, tray, .. } = layout;
    if table.clock.as_ref().is_some_and(|clock| clock.urgent) {
        canvas.outline(tray, RADIUS, 4.0, CORAL);
    }
    let (place, used_for) = (camera.placement(), Use::of(table.purpose));
    Scene { board: &table.board, place, rim, tray, used_for }.draw(canvas);
    canvas.offer(Target::area(layout.reach, Press::Board));
    if let Some((rect, palette)) = layout.shelf.zip(table.palette.as_ref()) {
        palette::draw(canvas, rect, palette, scroll);
    }
    buttons::draw(canvas, layout.buttons, &table.buttons, camera);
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
