//! A grid in small: a puzzle's thumbnail, or a rival's board.

use ecolor::Color32;
use emath::{Rect, Vec2, vec2};
use rules::{Cell, Grid};

use crate::paint::{Canvas, Stamper, TilePart};
use crate::theme::Tone;

/// From this side on, a picture can be made out.
const LEGIBLE: f32 = 17.0;

fn cells(grid: &Grid) -> Vec2 {
    vec2(grid.columns() as f32, grid.rows() as f32)
}

/// The top left cell, on whole pixels.
fn first_cell(canvas: &Canvas, space: Rect, grid: &Grid, largest: f32) -> Rect {
    let fitting = (space.size() / cells(grid)).min_elem().min(largest);
    let side = (fitting * canvas.density()).floor().max(1.0) / canvas.density();
    Rect::from_min_size(canvas.snap(space.center() - cells(grid) * side / 2.0), Vec2::splat(side))
}

/// Each tile as a square of this colour.
pub(crate) fn draw_outline(canvas: &Canvas, space: Rect, grid: &Grid, colour: Color32) {
    let (first, pixel) = (first_cell(canvas, space, grid, LEGIBLE), 1.0 / canvas.density());
    let side = first.width();
    let joint = if side < 3.0 * pixel { 0.0 } else { (side * 0.12 / pixel).ceil() * pixel };
    for (pos, cell) in grid.iter() {
        let colour = match cell {
            Cell::Empty => continue,
            Cell::Stone => canvas.theme.stone.top,
            Cell::Tile(_) => colour,
        };
        let corner = first.min + vec2(pos.column.into(), pos.row.into()) * side;
        canvas.fill(Rect::from_min_size(corner, Vec2::splat(side - joint)), 0.0, colour);
    }
}

/// With real tiles where there is space for them.
pub(crate) fn draw(canvas: &Canvas, space: Rect, grid: &Grid, colour: Color32) {
    let first = first_cell(canvas, space, grid, 72.0);
    let side = first.width();
    if side < LEGIBLE || !grid.tiles().all(|(_, kind)| canvas.has(canvas.picture(kind))) {
        return draw_outline(canvas, space, grid, colour);
    }
    let stamper = Stamper::new(canvas, side);
    for (pos, cell) in grid.iter() {
        let centre = first.center() + vec2(pos.column.into(), pos.row.into()) * side;
        match cell {
            Cell::Empty => {}
            Cell::Stone => stamper.stamp(TilePart::Stone(canvas.look), centre, side),
            Cell::Tile(kind) => stamper.tile(canvas.picture(kind), Tone::Plain, centre, side),
        }
    }
}
