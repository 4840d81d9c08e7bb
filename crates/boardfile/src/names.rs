//! From the names in a file's cells to kinds.
//!
//! The numbers 1 to 64, or the letters A to Z, are fixed kinds when a board uses nothing else. Other
//! names take kinds in sorted order, so that moving tiles about never changes what they are.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use rules::{Cell, Grid, Kind};

use crate::settings::Settings;
use crate::symbols::plain;
use crate::table::Row;
use crate::{BoardFile, Cause, Note, Options, ReadError};

const LETTERS: usize = 26;

/// Names that stand for fixed kinds.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    Letters,
    Numbers,
}

impl Style {
    pub(crate) fn of(grid: &Grid) -> Self {
        let few = grid.tiles().all(|(_, kind)| kind.index() < LETTERS);
        if few { Self::Letters } else { Self::Numbers }
    }
}

pub(crate) fn usual(kind: Kind, style: Style) -> String {
    match style {
        Style::Letters if kind.index() < LETTERS => char::from(b'A' + kind.index() as u8).into(),
        _ => (kind.index() + 1).to_string(),
    }
}

/// The sign and digits of a whole number, however it is padded: `04`, `+4` and `4.0` are 4.
fn number(name: &str) -> Option<(&str, &str)> {
    let (whole, fraction) = name.split_once('.').unwrap_or((name, "0"));
    let (sign, digits) = match whole.strip_prefix('-') {
        Some(digits) => ("-", digits),
        None => ("", whole.strip_prefix('+').unwrap_or(whole)),
    };
    let is_whole = !fraction.is_empty() && fraction.bytes().all(|digit| digit == b'0');
    if !is_whole || digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    Some(match digits.trim_start_matches('0') {
        "" => ("", "0"),
        digits => (sign, digits),
    })
}

pub(crate) fn is_number(name: &str) -> bool {
    number(name).is_some()
}

fn canonical(name: &str) -> String {
    number(name).map_or_else(|| name.into(), |(sign, digits)| [sign, digits].concat())
}

/// What a name is on any board, if it is not a kind.
fn reserved(name: &str) -> Option<Cell> {
    match name {
        "" | "." | "-" | "_" => Some(Cell::Empty),
        "#" | "-1" => Some(Cell::Stone),
        _ => None,
    }
}

pub(crate) fn is_tile(name: &str) -> bool {
    reserved(name).is_none()
}

/// Makes a board of a rectangle of names.
pub(crate) fn assign(
    rows: &[Row],
    settings: Settings,
    options: &Options,
) -> Result<BoardFile, ReadError> {
    let written: Vec<(usize, String)> = rows
        .iter()
        .flat_map(|row| row.cells.iter().map(|name| (row.line, canonical(name))))
        .collect();
    let mut empty: Vec<String> = options.empty.iter().map(|name| canonical(&plain(name))).collect();
    if written.iter().all(|(_, name)| is_number(name) || !is_tile(name) || empty.contains(name)) {
        empty.push("0".into());
    }
    let other =
        |name: &String| if empty.contains(name) { Some(Cell::Empty) } else { reserved(name) };

    let mut used: Vec<String> = Vec::new();
    for (line, name) in written.iter().filter(|(_, name)| other(name).is_none()) {
        if let Err(place) = used.binary_search_by_key(&(name.len(), name), |n| (n.len(), n)) {
            if used.len() == Kind::COUNT {
                return Err(Cause::TooManyKinds.at(*line));
            }
            used.insert(place, name.clone());
        }
    }
    let notes = used.iter().filter(|name| *name == "0").map(|_| Note::ZeroIsKind).collect();
    let fixed = |style, count| Kind::all().take(count).map(|kind| usual(kind, style)).collect();
    let names = [(Style::Numbers, Kind::COUNT), (Style::Letters, LETTERS)]
        .into_iter()
        .map(|(style, count)| fixed(style, count))
        .find(|names: &Vec<String>| used.iter().all(|name| names.contains(name)))
        .unwrap_or(used);

    let tile = |name| Kind::new(names.iter().position(|known| known == name)?).map(Cell::Tile);
    let cells: Vec<Cell> =
        written.iter().filter_map(|(_, name)| other(name).or_else(|| tile(name))).collect();
    let columns = rows.first().map_or(0, |row| row.cells.len());
    Ok(BoardFile {
        title: settings.title.unwrap_or_default(),
        grid: Grid::from_cells(columns, rows.len(), &cells).or(Err(Cause::NoBoard))?,
        gravity: settings.gravity.unwrap_or_default(),
        edge: settings.edge.unwrap_or_default(),
        notes,
        names,
    })
}
