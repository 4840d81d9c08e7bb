//! A QR code, as large as the window allows, for a room full of phones.

use app::Qr;
use emath::{Align2, Rect, Vec2, vec2};

use crate::paint::{Canvas, TextStyle};
use crate::theme::{NIGHT, WHITE};

/// A caption's height, as a share of the code's side.
const CAPTION: f32 = 0.16;
/// A code of up to this many modules a side, such as a result's, scans from a third of a phone.
const COARSE: usize = 61;

/// Parts a menu's area into the code's place and the rest, which wants this width or height.
fn place(area: Rect, rest: Vec2) -> (Rect, Rect) {
    const MARGIN: f32 = 8.0;
    if area.width() > area.height() {
        let side = area.height().min(area.width() - rest.x).max(area.width() / 3.0);
        let square = area.with_min_x(area.right() - side);
        (square.shrink(MARGIN), area.with_max_x(square.left()))
    } else {
        let side = area.width().min(area.height() - rest.y).max(area.height() / 3.0);
        let square = area.with_min_y(area.bottom() - side);
        (square.shrink(MARGIN), area.with_max_y(square.top()))
    }
}

/// The code's place in a menu's area, and what it leaves.
pub(super) fn split(area: Rect, qr: &Qr) -> (Rect, Rect) {
    let wanted = match qr.caption() {
        // A room's code is coarse, and its lobby has many rows.
        Some(_) => vec2(460.0, 540.0),
        None if qr.side() <= COARSE => vec2(300.0, 390.0),
        None => vec2(300.0, 280.0),
    };
    place(area, wanted)
}

pub(super) fn draw(canvas: &Canvas, space: Rect, qr: &Qr) {
    let below = if qr.caption().is_some() { CAPTION } else { 0.0 };
    let space = Rect::from_center_size(space.center(), space.size() / vec2(1.0, 1.0 + below));
    // Every module lies on whole pixels, since a blurred edge makes a code hard to scan.
    let modules = qr.side() as f32;
    let module = (space.size().min_elem() * canvas.density() / modules).floor().max(1.0);
    let module = module / canvas.density();
    let size = Vec2::splat(module * modules);
    let corner = canvas.snap(space.center() - size * vec2(1.0, 1.0 + below) / 2.0);
    let card = Rect::from_min_size(corner, size * vec2(1.0, 1.0 + below));
    canvas.fill(card, 2.0 * module, WHITE);
    if let Some(caption) = qr.caption() {
        let text = canvas.text(caption, &TextStyle::bold(size.y * CAPTION, NIGHT));
        let middle = card.center_bottom() - vec2(0.0, size.y * CAPTION * 0.7);
        canvas.draw_text(middle, Align2::CENTER_CENTER, &text);
    }
    for (row, y) in qr.rows().zip(0_u16..) {
        let mut x = 0.0;
        for run in row.chunk_by(|one, next| one == next) {
            let (start, length) = (corner + vec2(x, y.into()) * module, run.len() as f32);
            if run[0] {
                canvas.fill(Rect::from_min_size(start, vec2(length, 1.0) * module), 0.0, NIGHT);
            }
            x += length;
        }
    }
}
