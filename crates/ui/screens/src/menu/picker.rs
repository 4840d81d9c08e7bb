//! A grid of puzzles, each with its thumbnail.

use app::Menu;
use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{Controls, rows};
use crate::board::miniature;
use crate::paint::{Canvas, Icon, TextStyle};
use crate::theme::{GOLD, INK, IVORY, RADIUS, SMALL, TINY};

const GAP: f32 = 9.0;
/// Space for the name and the remark.
const CAPTION: f32 = 42.0;

pub(super) fn place(menu: &Menu, columns: u8, width: f32) -> Controls {
    let columns = usize::from(columns.max(1));
    let across = (width + GAP) / columns as f32;
    let pitch = vec2(across, (across * 0.68).min(130.0) + CAPTION + GAP);
    let corner = |index: usize| vec2((index % columns) as f32, (index / columns) as f32) * pitch;
    let card = |index| Rect::from_min_size(corner(index).to_pos2(), pitch - Vec2::splat(GAP));
    let rows: Vec<_> = (0..menu.rows.len()).map(card).collect();
    Controls { entry: None, grid: None, height: rows.last().map_or(0.0, Rect::bottom), rows }
}

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, menu: &Menu, index: usize) {
    let row = &menu.rows[index];
    let is_solved = row.thumbnail.as_ref().is_some_and(|thumbnail| thumbnail.solved);
    let mut target = rows::target(rect, menu, index);
    if is_solved {
        target.value = format!("{}, {}", row.value, i18n::screens::SOLVED.get(canvas.locale()));
    }
    canvas.add_target(target);
    if !canvas.clip().intersects(rect) {
        return;
    }
    let (face, material) = rows::draw_button(canvas, rect, menu, index);
    let picture = face.shrink(5.0).with_max_y(face.bottom() - CAPTION + 2.0);
    canvas.fill(picture, RADIUS - 4.0, canvas.theme.well);
    if let Some(thumbnail) = &row.thumbnail {
        let colour = if is_solved { GOLD } else { IVORY };
        miniature::draw_outline(canvas, picture.shrink(7.0), &thumbnail.grid, colour);
    }
    let lines = [
        (
            &row.label,
            TextStyle::bold(SMALL, material.text),
            if row.value.is_empty() { 20.0 } else { 28.0 },
        ),
        (&row.value, TextStyle::regular(TINY, material.quiet_text), 12.0),
    ];
    for (text, style, above) in lines {
        let text = canvas.fitted(text, &style, face.width() - 10.0);
        canvas.draw_text(
            pos2(face.center().x, face.bottom() - above),
            Align2::CENTER_CENTER,
            &text,
        );
    }
    if is_solved {
        let corner = face.right_top() + vec2(-12.0, 12.0);
        canvas.disc(corner, 11.5, material.side);
        canvas.disc(corner, 10.0, GOLD);
        canvas.icon(Icon::Check, corner, 15.0, INK);
    }
}
