//! The Journey's map, a world at a time.

use app::{Detail, Input, Menu, Reach, Stop, TrialStop};
use rules::Direction;

use crate::canvas::{Area, Canvas, Pen, width};
use crate::stars;
use crate::theme::{GOLD, INK, MINT};

/// How many levels lie side by side.
const ACROSS: usize = 10;
/// The columns and rows from one level to the next.
const PITCH: (i32, i32) = (7, 3);
const STOP_COLUMNS: i32 = 5;
/// The title, the world, three lines of levels, its trials, the selected level in words, and a button.
const ROWS: i32 = 20;

fn stops(menu: &Menu) -> Vec<Stop> {
    let stop = |row: &app::Row| match row.detail {
        Some(Detail::Level(stop)) => Some(stop),
        _ => None,
    };
    menu.rows.iter().map_while(stop).collect()
}

/// The trials, each with its row.
fn trials(menu: &Menu) -> impl Iterator<Item = (usize, TrialStop)> {
    menu.rows.iter().enumerate().filter_map(|(index, row)| match row.detail {
        Some(Detail::Trial(trial)) => Some((index, trial)),
        _ => None,
    })
}

/// The level that shows: the selected one, the selected trial's or, while a button is selected, the furthest reached.
fn focus(menu: &Menu, stops: &[Stop]) -> usize {
    let furthest = stops.iter().rposition(|stop| stop.reach != Reach::Locked);
    let of_trial = trials(menu).find(|it| it.0 == menu.selected).map(|it| it.1.level as usize - 1);
    Some(menu.selected).filter(|&row| row < stops.len()).or(of_trial).or(furthest).unwrap_or(0)
}

/// The row that an arrow key leads to. Under a world's last line lie its trials, and going on past
/// them turns to the next world.
pub(crate) fn neighbour(menu: &Menu, direction: Direction) -> usize {
    let stops = stops(menu);
    let from = focus(menu, &stops);
    let world = stops[from].world;
    let own: Vec<usize> = trials(menu)
        .filter(|it| stops[it.1.level as usize - 1].world == world)
        .map(|it| it.0)
        .collect();
    let end = stops.iter().rposition(|stop| stop.world == world).map_or(0, |last| last + 1);
    let button = menu.rows.len() - 1;
    let to = match direction {
        // Each trial lies under two levels.
        _ if let Some(place) = own.iter().position(|&row| row == menu.selected) => {
            match direction {
                Direction::Left => Some(own[place.saturating_sub(1)]),
                Direction::Right => Some(own[(place + 1).min(own.len() - 1)]),
                Direction::Up => Some(end - ACROSS + 2 * place),
                Direction::Down => Some(if end < stops.len() { end + 2 * place } else { button }),
            }
        }
        _ if from != menu.selected => Some(from),
        Direction::Left => from.checked_sub(1),
        Direction::Right => Some(if from + 1 < stops.len() { from + 1 } else { button }),
        Direction::Up => from.checked_sub(ACROSS),
        Direction::Down if from + ACROSS >= end => own.get(from % ACROSS / 2).copied(),
        Direction::Down => Some(from + ACROSS),
    };
    to.unwrap_or(from)
}

/// Draws all but the title, which goes on the row that it returns.
pub(crate) fn draw(canvas: &mut Canvas<'_>, menu: &Menu, space: Area) -> Area {
    let space = space.centred(ACROSS as i32 * PITCH.0 - (PITCH.0 - STOP_COLUMNS), ROWS);
    let stops = stops(menu);
    let focus = focus(menu, &stops);
    let mut first = 0;
    for (world, heading) in stops.chunk_by(|a, b| a.world == b.world).zip(menu.worlds()) {
        let end = first + world.len();
        if (first..end).contains(&focus) {
            let text = format!("{}   ★ {}", heading.label, heading.value);
            canvas.centre(space.row(2), &text, Pen::bold(canvas.theme.ivory));
            turn(canvas, (space.x, space.y + 2), "◄", first.checked_sub(1));
            turn(canvas, (space.right() - 3, space.y + 2), "►", (end < stops.len()).then_some(end));
            for (place, stop) in world.iter().enumerate() {
                let (across, down) = ((place % ACROSS) as i32, (place / ACROSS) as i32);
                let (x, y) = (space.x + across * PITCH.0, space.y + 4 + down * PITCH.1);
                let area = Area::new(x, y, STOP_COLUMNS, 2);
                level(canvas, stop, area, first + place == menu.selected);
                canvas.on_click(area, Input::Row(first + place));
            }
            let own = trials(menu).filter(|it| (first..end).contains(&(it.1.level as usize - 1)));
            for (place, (row, stop)) in (0..).zip(own) {
                let (x, y) = (space.x + 2 * place * PITCH.0, space.y + 4 + 3 * PITCH.1);
                let area = Area::new(x, y, PITCH.0 + STOP_COLUMNS, 2);
                trial(canvas, stop, &menu.rows[row].label, area, row == menu.selected);
                canvas.on_click(area, Input::Row(row));
            }
        }
        first = end;
    }
    let count = stops.len() + trials(menu).count();
    if let Some(row) = menu.rows.get(if menu.selected < count { menu.selected } else { focus }) {
        let words = [&row.label, &row.value].map(String::as_str).join("   ");
        canvas.centre(space.row(ROWS - 4), words.trim_end(), Pen::plain(canvas.theme.quiet));
    }
    for (index, button) in menu.rows.iter().enumerate().skip(count).take(1) {
        let area = space.row(ROWS - 2).centred(width(&button.label) + 6, 1);
        let selected = index == menu.selected;
        canvas.fill(area, if selected { GOLD } else { canvas.theme.felt });
        canvas.centre(area, &button.label, Pen::bold(if selected { INK } else { GOLD }));
        canvas.on_click(area, Input::Row(index));
    }
    space.row(0)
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
    plate(canvas, &stop.number.to_string(), stop.reach, area, selected);
    if stop.reach != Reach::Locked {
        canvas.phrase(area.x + 1, area.y + 1, &stars::small(canvas, stop.stars));
    }
}

/// A trial's name over the stars that it asks for, or over one star once it is cleared.
fn trial(canvas: &mut Canvas<'_>, stop: TrialStop, name: &str, area: Area, selected: bool) {
    plate(canvas, name, stop.reach, area, selected);
    let (text, pen) = match stop.reach {
        Reach::Locked => (format!("☆ {}", stop.stars_needed), Pen::plain(canvas.theme.faint)),
        Reach::Open | Reach::Current => ("?".into(), Pen::bold(GOLD)),
        Reach::Cleared => ("★".into(), Pen::bold(GOLD)),
    };
    canvas.centre(area.row(1), &text, pen);
}

fn plate(canvas: &mut Canvas<'_>, text: &str, reach: Reach, area: Area, selected: bool) {
    let theme = canvas.theme;
    let (background, pen) = match reach {
        Reach::Locked if selected => (theme.quiet, Pen::bold(INK)),
        _ if selected => (GOLD, Pen::bold(INK)),
        Reach::Locked => (theme.background, Pen::plain(theme.faint)),
        Reach::Current => (MINT, Pen::bold(INK)),
        _ => (theme.felt, Pen::bold(theme.ivory)),
    };
    canvas.fill(area.row(0), background);
    canvas.centre(area.row(0), text, pen);
    if selected {
        canvas.write(area.x - 1, area.y, "►", Pen::bold(GOLD));
    }
}
