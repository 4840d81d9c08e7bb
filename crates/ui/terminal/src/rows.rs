//! A menu's list of rows.

use app::{Control, Input, Menu, Row};

use crate::canvas::{Area, Canvas, Pen, shortened, width};
use crate::theme::{GOLD, INK, MINT};

/// The columns on each side of a row's text, which hold the selection's pointer.
const PADDING: i32 = 3;
/// The columns that a stepper's arrow takes with its space.
const ARROW: i32 = 2;
const SWITCH: [&str; 2] = ["○──", "━━●"];

/// The width at which no row is cut short. It moves in steps, so that it seldom moves.
pub(crate) fn natural_width(rows: &[Row]) -> i32 {
    let needed = |row: &Row| width(&row.label) + 2 + value_width(row) + 2 * PADDING;
    let least = if rows.iter().any(|row| row.control == Control::Stepper) { 48 } else { 32 };
    (rows.iter().map(needed).fold(least, i32::max) + 7) / 8 * 8
}

fn value_width(row: &Row) -> i32 {
    match row.control {
        Control::Stepper => width(&row.value) + 2 * ARROW,
        Control::Switch(_) => width(&row.value) + 1 + width(SWITCH[0]),
        Control::Primary | Control::Button => width(&row.value),
    }
}

/// Draws as many rows as fit, `pitch` apart. `first` is the topmost, moved as little as it takes
/// to keep the selected one in sight.
pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    menu: &Menu,
    area: Area,
    pitch: i32,
    first: &mut usize,
) {
    let shown = ((area.height + pitch - 1) / pitch).max(1) as usize;
    let last_start = menu.rows.len().saturating_sub(shown);
    *first =
        (*first).clamp((menu.selected + 1).saturating_sub(shown), menu.selected).min(last_start);

    // Steppers share one width, so that their arrows line up and stay under the pointer.
    let steppers = || menu.rows.iter().filter(|row| row.control == Control::Stepper);
    let labels = steppers().map(|row| width(&row.label)).max().unwrap_or(0);
    let stepper = (area.width - 2 * PADDING - labels - 2).min(area.width / 2);
    let stepper = steppers().map(value_width).fold(stepper, i32::max);

    for ((index, row), place) in menu.rows.iter().enumerate().skip(*first).take(shown).zip(0..) {
        let line = area.row(place * pitch);
        if index == menu.selected {
            let colour = if row.enabled { GOLD } else { canvas.theme.quiet };
            canvas.fill_pixels(line.pixels().inset(0, 1 - pitch), colour);
            canvas.write(line.x + 1, line.y, "►", Pen::plain(INK));
        }
        canvas.on_click(line, Input::Row(index));
        draw_row(canvas, row, (index, index == menu.selected), line.inset(PADDING, 0), stepper);
    }

    if last_start > 0 {
        let track = Area { x: area.right() + 1, width: 1, ..area };
        let height = (track.height * shown as i32 / menu.rows.len() as i32).max(1);
        let y = track.y + (track.height - height) * *first as i32 / last_start as i32;
        canvas.repeat(track, "│", Pen::plain(canvas.theme.faint));
        canvas.repeat(Area { y, height, ..track }, "┃", Pen::plain(GOLD));
    }
}

fn draw_row(
    canvas: &mut Canvas<'_>,
    row: &Row,
    (index, selected): (usize, bool),
    line: Area,
    stepper: i32,
) {
    let theme = canvas.theme;
    let pen = |pen: Pen| match (selected, row.enabled) {
        (true, _) => Pen::bold(INK),
        (false, true) => pen,
        (false, false) => Pen::plain(theme.faint),
    };
    let taken = if row.control == Control::Stepper { stepper } else { value_width(row) };
    let taken = taken.min(line.width - width(&row.label).min(line.width / 2) - 1);
    let value = Area { x: line.right() - taken, width: taken, ..line };

    let label =
        if row.control == Control::Primary { Pen::bold(GOLD) } else { Pen::plain(theme.ivory) };
    canvas.write(line.x, line.y, &shortened(&row.label, line.width - taken), pen(label));
    if !selected && row.thumbnail.as_ref().is_some_and(|thumbnail| thumbnail.solved) {
        canvas.write(line.x - 2, line.y, "√", Pen::bold(MINT));
    }

    match row.control {
        Control::Stepper => {
            canvas.write(value.x, line.y, "◄", pen(Pen::plain(GOLD)));
            canvas.centre(value.inset(ARROW, 0), &row.value, pen(Pen::plain(theme.ivory)));
            canvas.write(value.right() - 1, line.y, "►", pen(Pen::plain(GOLD)));
            canvas.on_click(Area::new(value.x - 1, line.y, 3, 1), Input::Previous(index));
        }
        Control::Switch(on) => {
            let text = format!("{} {}", row.value, SWITCH[usize::from(on)]);
            canvas.centre(value, &text, pen(Pen::plain(if on { MINT } else { theme.quiet })));
        }
        Control::Primary | Control::Button => {
            canvas.centre(value, &row.value, pen(Pen::plain(theme.quiet)))
        }
    }
}
