//! The first three of a race, on their steps.

use app::Fact;

use crate::canvas::{Area, Canvas, Pen};
use crate::theme::{ASH, Colour, GOLD, INK, WOOD};

pub(crate) const ROWS: i32 = 5;
const PITCH: i32 = 20;
/// For each place: how far from the middle it stands, its rows, and its medal.
const STEPS: [(i32, i32, Colour); 3] = [(0, 4, GOLD), (-1, 3, ASH), (1, 2, WOOD)];

pub(crate) fn draw(canvas: &mut Canvas<'_>, podium: &[Fact], area: Area) {
    let middle = area.centred(PITCH - 1, ROWS).x + if podium.len() == 2 { PITCH / 2 } else { 0 };
    for ((runner, (away, rows, medal)), place) in podium.iter().zip(STEPS).zip(1..) {
        let step = Area::new(middle + away * PITCH, area.bottom() - rows, PITCH - 1, rows);
        canvas.fill(step, medal);
        canvas.centre(step.row(-1), &runner.label, Pen::bold(canvas.theme.ivory));
        canvas.centre(step.row((rows - 2) / 2), &place.to_string(), Pen::bold(INK));
        canvas.centre(step.row((rows - 2) / 2 + 1), &runner.value, Pen::plain(INK));
    }
}
