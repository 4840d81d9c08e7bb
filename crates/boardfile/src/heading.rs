//! Tells a title line from the grid's first row.
//!
//! A line is a title only if it is written unlike the rows below it. Otherwise it is a row, so that
//! a first row with a cell missing is reported and never dropped.

use alloc::string::String;
use alloc::vec::Vec;

use crate::names::{is_number, is_tile};
use crate::rows::Line;
use crate::symbols::{characters, closes, opens, separates};
use crate::table::{Cut, Table};

/// A title, and a few lines such as an author and a date.
const MAX_LINES: usize = 4;

#[derive(Default)]
pub(crate) struct Heading {
    /// How many lines stand above the grid.
    pub(crate) lines: usize,
    /// The number of one of them that could have been a row.
    pub(crate) doubtful: Option<usize>,
}

pub(crate) fn find(lines: &[Line], first_setting: usize) -> Heading {
    let with = |count: usize| {
        let count = count + lines[count..].iter().take_while(|line| line.is_blank()).count();
        let (above, below) = lines.split_at(count);
        let written = || above.iter().filter(|line| !line.is_blank());
        written().next()?;
        let table = Table::of(below).ok().filter(|table| table.width() > 0)?;
        let mut heading = Heading { lines: count, doubtful: None };
        for line in written() {
            let mut cells = table.cut.cells(&line.text);
            let fits = cells.iter().rposition(|cell| !cell.is_empty()) == Some(table.width() - 1);
            cells.retain(|cell| is_tile(cell));
            let is_row = fits && line.number > first_setting || is_like_a_row(line, &cells, &table);
            if is_row || !is_foreign(line, &cells, &table, fits) {
                return None;
            }
            let doubtful = fits
                || table.cut == Cut::Characters
                    && cells.iter().all(|cell| is_familiar(cell, &table));
            heading.doubtful = heading.doubtful.or(doubtful.then_some(line.number));
        }
        Some(heading)
    };
    // Nothing is taken from the top of a board that is already whole.
    let is_whole = |&count: &usize| {
        Table::of(&lines[count..])
            .is_ok_and(|table| pairs_up(&[], &table) && table.rectangle().is_ok())
    };
    let prose = lines.iter().take_while(|line| line.is_blank() || has_prose(line)).count();
    let most = prose.min(MAX_LINES).min(lines.len().saturating_sub(1));
    let most = (0..most).find(is_whole).unwrap_or(most);
    (1..=most).rev().find_map(with).unwrap_or_default()
}

/// Whether its tiles complete the board's pairs, or it lists single characters as the board does.
fn is_like_a_row(line: &Line, cells: &[String], table: &Table) -> bool {
    let is_listed =
        table.cut != Cut::Characters && line.text.trim_matches(separates).contains(separates);
    pairs_up(cells, table) || is_listed && cells.iter().all(|cell| is_familiar(cell, table))
}

/// Whether a cell is a number or one character, of a script that the board uses.
fn is_familiar(cell: &str, table: &Table) -> bool {
    let script = Script::of(cell);
    script != Script::Word && tiles(table).any(|name| Script::of(name) == script)
}

/// Whether a line could be a title at all.
fn has_prose(line: &Line) -> bool {
    let text = line.text.trim_matches(separates);
    let is_list = text.starts_with(opens) && (text.contains(',') || !text.contains(closes));
    !is_list && !text.ends_with(opens) && text.contains(char::is_alphabetic)
}

fn tiles(table: &Table) -> impl Iterator<Item = &String> {
    table.rows.iter().flat_map(|row| &row.cells).filter(|cell| is_tile(cell))
}

/// Whether every kind has an even count once these cells are part of the board.
fn pairs_up(cells: &[String], table: &Table) -> bool {
    let mut names: Vec<&String> = tiles(table).chain(cells).filter(|name| *name != "0").collect();
    names.sort_unstable();
    names.chunks(2).all(|pair| pair.first() == pair.get(1))
}

/// The ways to write a kind's name.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    Number,
    Capital,
    Small,
    Sign,
    /// One Chinese character or emoji.
    Picture,
    Word,
}

impl Script {
    fn of(name: &str) -> Self {
        match name.as_bytes() {
            _ if is_number(name) => Self::Number,
            [b'A'..=b'Z'] => Self::Capital,
            [b'a'..=b'z'] => Self::Small,
            [_] => Self::Sign,
            _ if characters(name).nth(1).is_none() => Self::Picture,
            _ => Self::Word,
        }
    }
}

fn is_foreign(line: &Line, cells: &[String], table: &Table, fits: bool) -> bool {
    let used = tiles(table).fold(0, |used, name| used | 1 << Script::of(name) as u8);
    let unused = |script: Script| used >> script as u8 & 1 == 0_u8;
    let known = |cell: &&String| tiles(table).any(|name| name == *cell);
    let count = |wanted: &dyn Fn(Script) -> bool| {
        cells.iter().filter(|cell| wanted(Script::of(cell))).count()
    };
    let words = || line.text.split(separates).filter(|word| !word.is_empty());
    if table.cut == Cut::Characters && words().nth(1).is_some() {
        return words().any(|word| Script::of(word) == Script::Word);
    }
    // One stray cell in a row is a typo, but words or a run of strangers are prose.
    let strangers = count(&unused);
    let words = count(&|script| script == Script::Word && unused(script));
    if 2 * strangers > cells.len() || words > 0 && (!fits || 2 * strangers == cells.len()) {
        return true;
    }
    // Among kinds that are words or Chinese characters, a title shares hardly any of them.
    (!fits || table.rows.len() > 1 && pairs_up(&[], table))
        && count(&|script| matches!(script, Script::Word | Script::Picture)) > 0
        && 3 * cells.iter().filter(known).count() <= cells.len()
}
