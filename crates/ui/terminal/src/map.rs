//! The Journey's map, a world at a time.

use app::{Detail, Input, Menu, Reach, Stop};
use rules::Direction;

use crate::canvas::{Area, Canvas, Pen, width};
use crate::stars;
use crate::theme::{GOLD, INK, MINT};

/// How many levels lie side by side.
const ACROSS: usize = 10;
/// The columns and rows from one level to the next.
const PITCH: (i32, i32) = (7, 4);
const STOP_COLUMNS: i32 = 5;
/// The title, the world, three lines of levels, the selected level in words, and a button.
const ROWS: i32 = 20;

fn stops(menu: &Menu) -> Vec<Stop> {
    let stop = |row: &app::Row| match row.detail {
        Some(Detail::Level(stop)) => Some(stop),
        _ => None,
    };
    menu.rows.iter().map_while(stop).collect()
}

/// The level that shows: the selected one or, while a button is selected, the furthest reached.
fn focus(menu: &Menu, stops: &[Stop]) -> usize {
    let furthest = stops.iter().rposition(|stop| stop.reach != Reach::Locked);
    Some(menu.selected).filter(|&row| row < stops.len()).or(furthest).unwrap_or(0)
}

/// The row that an arrow key leads to. Going on past a world's last line turns to the next world.
pub(crate) fn neighbour(menu: &Menu, direction: Direction) -> usize {
    let stops = stops(menu);
    let from = focus(menu, &stops);
    let to = match direction {
        _ if from != menu.selected => Some(from),
        Direction::Left => from.checked_sub(1),
        Direction::Right => Some(from + 1),
        Direction::Up => from.checked_sub(ACROSS),
        Direction::Down => Some(from + ACROSS),
    };
    to.unwrap_or(from).min(menu.rows.len() - 1)
}

/// Draws all but the title, which goes on the row that it returns.
pub(crate) fn draw(canvas: &mut Canvas<'_>, menu: &Menu, room: Area) -> Area {
    let room = room.centred(ACROSS as i32 * PITCH.0 - (PITCH.0 - STOP_COLUMNS), ROWS);
    let stops = stops(menu);
    let focus = focus(menu, &stops);
    let mut first = 0;
    for (world, heading) in stops.chunk_by(|a, b| a.world == b.world).zip(menu.worlds()) {
        let end = first + world.len();
        if (first..end).contains(&focus) {
            let text = format!("{}   ★ {}", heading.label, heading.value);
            canvas.centre(room.row(2), &text, Pen::bold(canvas.theme.ivory));
            turn(canvas, (room.x, room.y + 2), "◄", first.checked_sub(1));
            turn(canvas, (room.right() - 3, room.y + 2), "►", (end < stops.len()).then_some(end));
            for (place, stop) in world.iter().enumerate() {
                let (across, down) = ((place % ACROSS) as i32, (place / ACROSS) as i32);
                let (x, y) = (room.x + across * PITCH.0, room.y + 5 + down * PITCH.1);
                let area = Area::new(x, y, STOP_COLUMNS, 2);
                level(canvas, stop, area, first + place == menu.selected);
                canvas.on_click(area, Input::Row(first + place));
            }
        }
        first = end;
    }
    if let Some(row) = menu.rows.get(focus) {
        let words = [&row.label, &row.value].map(String::as_str).join("   ");
        canvas.centre(room.row(ROWS - 4), words.trim_end(), Pen::plain(canvas.theme.quiet));
    }
    for (index, button) in menu.rows.iter().enumerate().skip(stops.len()).take(1) {
        let area = room.row(ROWS - 2).centred(width(&button.label) + 6, 1);
        let selected = index == menu.selected;
        canvas.fill(area, if selected { GOLD } else { canvas.theme.felt });
        canvas.centre(area, &button.label, Pen::bold(if selected { INK } else { GOLD }));
        canvas.on_click(area, Input::Row(index));
    }
    room.row(0)
}

/// An arrow to the world of this row, if there is one.
fn turn(canvas: &mut Canvas<'_>, (x, y): (i32, i32), arrow: &str, row: Option<usize>) {
    if let Some(row) = row {
        let area = Area::new(x, y, 3, 1);
        canvas.centre(area, arrow, Pen::bold(GOLD));
        canvas.on_click(area, Input::Hover(row));
    }
}

/// A level's number over its stars.
fn level(canvas: &mut Canvas<'_>, stop: &Stop, area: Area, selected: bool) {
    let theme = canvas.theme;
    let (ground, pen) = match stop.reach {
        Reach::Locked if selected => (theme.quiet, Pen::bold(INK)),
        _ if selected => (GOLD, Pen::bold(INK)),
        Reach::Locked => (theme.ground, Pen::plain(theme.faint)),
        Reach::Current => (MINT, Pen::bold(INK)),
        _ => (theme.felt, Pen::bold(theme.ivory)),
    };
    canvas.fill(area.row(0), ground);
    canvas.centre(area.row(0), &stop.number.to_string(), pen);
    if selected {
        canvas.write(area.x - 1, area.y, "►", Pen::bold(GOLD));
    }
    if stop.reach != Reach::Locked {
        canvas.phrase(area.x + 1, area.y + 1, &stars::small(canvas, stop.stars));
    }
}
