//! From the names in a file's cells to kinds.
//!
//! The numbers 1 to 64, or the letters A to Z, are fixed kinds when a board uses nothing else. Other
//! names take kinds in sorted order, so that moving tiles about never changes what they are.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use rules::{Cell, Grid, Kind};

use crate::settings::Settings;
use crate::symbols::{characters, plain};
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

/// A whole number in its plain spelling: `04`, `+4`, `4.0` and NumPy's `4.0e+00` are 4.
fn number(name: &str) -> Option<String> {
    let (mantissa, shift) = match name.split_once("e+").or(name.split_once("E+")) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse::<u8>().ok()?.into()),
        None => (name, 0),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let (sign, whole) = match whole.strip_prefix('-') {
        Some(digits) => ("-", digits),
        None => ("", whole.strip_prefix('+').unwrap_or(whole)),
    };
    let (shifted, rest) = fraction.split_at_checked(shift)?;
    let are_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    if !are_digits(whole) || !are_digits(fraction) || rest.bytes().any(|digit| digit != b'0') {
        return None;
    }
    Some(match [whole, shifted].concat().trim_start_matches('0') {
        "" => "0".into(),
        digits => [sign, digits].concat(),
    })
}

fn is_number(name: &str) -> bool {
    number(name).is_some()
}

fn canonical(name: &str) -> String {
    number(name).unwrap_or_else(|| name.into())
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

/// The ways to write a name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Number,
    Capital,
    Small,
    Sign,
    /// One Chinese character or emoji.
    Picture,
    Word,
}

impl Form {
    pub(crate) fn of(name: &str) -> Self {
        match name.as_bytes() {
            _ if is_number(name) => Self::Number,
            [b'A'..=b'Z'] => Self::Capital,
            [b'a'..=b'z'] => Self::Small,
            [] | [_] => Self::Sign,
            _ if characters(name).nth(1).is_none() => Self::Picture,
            _ => Self::Word,
        }
    }
}

impl Options {
    /// The name in [`Options::empty`] that leaves `0` a kind.
    pub(crate) const NONE: &str = "none";

    /// What a name is on this board, if it is not a kind.
    fn cell(&self, name: &str) -> Option<Cell> {
        let lists =
            |names: &[String]| names.iter().any(|own| canonical(&plain(own)) == canonical(name));
        match (lists(&self.stone), lists(&self.empty)) {
            (true, _) => Some(Cell::Stone),
            (_, true) => Some(Cell::Empty),
            _ => reserved(name),
        }
    }

    pub(crate) fn is_tile(&self, name: &str) -> bool {
        self.cell(name).is_none()
    }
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
    // On a board that has cells of that name, `none` is just one more name for an empty cell.
    let keeps_zero = options.empty.iter().any(|name| name == Options::NONE)
        && written.iter().all(|(_, name)| name != Options::NONE);
    let is_zero_empty =
        !keeps_zero && written.iter().all(|(_, name)| is_number(name) || !options.is_tile(name));
    let other = |name: &String| {
        options.cell(name).or((is_zero_empty && name == "0").then_some(Cell::Empty))
    };

    let mut used: Vec<String> = Vec::new();
    for (line, name) in written.iter().filter(|(_, name)| other(name).is_none()) {
        if let Err(place) = used.binary_search_by_key(&(name.len(), name), |n| (n.len(), n)) {
            if used.len() == Kind::COUNT {
                return Err(Cause::TooManyKinds.at(*line));
            }
            used.insert(place, name.clone());
        }
    }
    let is_zero_unasked = !keeps_zero && used.iter().any(|name| name == "0");
    let is_word = |name: &String| {
        Form::of(name) == Form::Word && name.chars().filter(|c| c.is_alphabetic()).count() > 1
    };
    let notes = [(is_zero_unasked, Note::ZeroIsKind), (used.iter().any(is_word), Note::Words)];
    let notes = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();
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
        marks: Vec::new(),
        notes,
        names,
    })
}
