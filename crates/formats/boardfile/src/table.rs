//! Cuts rows into cells, and checks that they make a rectangle.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use rules::Grid;

use crate::names::{self, Form};
use crate::rows::{self, Line, RowText};
use crate::symbols::{characters, is_quote, separates, words};
use crate::{Cause, Note, Options, ReadError};

/// Past this many cells a row is too long, whatever the rest holds.
const CELLS_KEPT: usize = 4 * Grid::MAX_SIDE;

#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) line: usize,
    /// A spreadsheet's empty cell is an empty string.
    pub(crate) cells: Vec<String>,
    pub(crate) after_blank: bool,
}

impl Row {
    /// The number of cells up to the last one with something in it.
    pub(crate) fn filled(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

/// How the rows of one grid are cut.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cut {
    /// Each character is a cell.
    Characters,
    /// As CSV with this delimiter. Two in a row hold an empty cell, unless they are spaces.
    At(char),
}

impl Cut {
    fn of(rows: &[RowText]) -> Self {
        let written = || rows.iter().filter(|row| row.text.contains(|c| !separates(c)));
        let has = |row: &RowText, delimiter: char| {
            let text =
                unquoted(&row.text).trim_end_matches(separates).trim_start_matches([' ', '\t']);
            text.split('"').step_by(2).any(|outside| outside.contains(delimiter))
        };
        let rows_with = |&delimiter: &char| rows.iter().filter(|row| has(row, delimiter)).count();
        let is_one_cell = |text: &str| Form::of(text) == Form::Number || !names::is_tile(text);
        let spaced =
            written().filter(|row| has(row, ' ') || row.nested && is_one_cell(row.text.trim()));
        if written().all(|row| has(row, '|') && !row.text.contains([',', ';', '\t']))
            && rows_with(&'|') > 0
        {
            return Self::At('|');
        }
        match ['\t', ',', ';'].into_iter().max_by_key(rows_with) {
            Some(delimiter) if rows_with(&delimiter) > 0 => Self::At(delimiter),
            _ if 2 * spaced.count() >= written().count() => Self::At(' '),
            _ => Self::Characters,
        }
    }

    /// A function from a row's text to its cells.
    fn cutter(self) -> impl FnMut(&str) -> Vec<String> {
        let mut readers = [None, None];
        move |text| {
            let text = unquoted(text);
            let Self::At(delimiter) = self else {
                let symbols = text.split(separates).flat_map(characters);
                let symbols = symbols.filter(|cell| !cell.contains(is_quote));
                return symbols.take(CELLS_KEPT).map(String::from).collect();
            };
            let is_single = text.trim_start().starts_with('\'');
            let reader = readers[usize::from(is_single)].get_or_insert_with(|| {
                let quote = if is_single { b'\'' } else { b'"' };
                ReaderBuilder::new().delimiter(delimiter as u8).quote(quote).build()
            });
            cells(text, delimiter, reader)
        }
    }

    pub(crate) fn cells(self, text: &str) -> Vec<String> {
        self.cutter()(text)
    }
}

/// The inside of a row that is quoted as a whole.
fn unquoted(text: &str) -> &str {
    let inside = text.trim_end_matches(separates).trim_start_matches([' ', '\t']);
    let inside = inside.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    inside.filter(|inside| !inside.is_empty() && !inside.contains(is_quote)).unwrap_or(text)
}

fn cells(text: &str, delimiter: char, reader: &mut Reader) -> Vec<String> {
    // CSV allows no padding around a quoted cell.
    let pieces: Vec<&str> = match delimiter {
        ' ' => words(text).collect(),
        '|' => {
            let text = text.trim().strip_prefix('|').unwrap_or(text).trim_end();
            let pieces = text.strip_suffix('|').unwrap_or(text).split('|').map(str::trim);
            pieces.map(|piece| if piece.is_empty() { "." } else { piece }).collect()
        }
        _ => text.split(delimiter).map(str::trim).collect(),
    };
    let is_bordered_run = delimiter == '|' && pieces.len() == 1 && !pieces[0].contains(' ');
    let record = pieces.join(delimiter.encode_utf8(&mut [0; 4]));
    if is_bordered_run {
        return Cut::Characters.cells(&record);
    }
    // A quote that is never closed is part of a name, and must not swallow the row.
    let record = match record.matches('"').count() % 2 {
        0 => format!("{record}\n"),
        _ => format!("{}\n", record.replace('"', "")),
    };
    let (mut rest, mut field) = (record.as_bytes(), vec![0; record.len()]);
    let mut cells = Vec::new();
    reader.reset();
    while cells.len() < CELLS_KEPT {
        let (result, read, written) = reader.read_field(rest, &mut field);
        rest = &rest[read..];
        let name = String::from_utf8_lossy(&field[..written]);
        let name = name.trim_matches(|c| separates(c) || is_quote(c) || c == '\n');
        // `sea lion` is one name, but `1 2` is two with a comma missing.
        let parts = words(name);
        if name.is_empty()
            || text.contains('"')
            || parts.clone().any(|part| Form::of(part) == Form::Word)
        {
            cells.push(name.into());
        } else {
            cells.extend(parts.take(CELLS_KEPT).map(String::from));
        }
        if result != (ReadFieldResult::Field { record_end: false }) {
            break;
        }
    }
    cells
}

#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) cut: Cut,
    pub(crate) rows: Vec<Row>,
    pub(crate) notes: Vec<Note>,
}

impl Table {
    pub(crate) fn of(lines: &[Line]) -> Result<Self, ReadError> {
        let mut notes = Vec::new();
        let mut table = Self::of_rows(&rows::split(lines, &mut notes)?);
        table.notes.append(&mut notes);
        Ok(table)
    }

    pub(crate) fn of_rows(rows: &[RowText]) -> Self {
        let cut = Cut::of(rows);
        let mut cells = cut.cutter();
        let row = |row: &RowText| Row {
            line: row.line,
            cells: cells(&row.text),
            after_blank: row.after_blank,
        };
        // One row too many is enough to refuse the board.
        let mut filled = 0;
        let wanted = |row: &Row| {
            filled += usize::from(row.filled() > 0);
            filled <= Grid::MAX_SIDE + 1
        };
        let notes = (cut == Cut::At('|')).then_some(Note::Borders).into_iter().collect();
        Self { cut, rows: rows.iter().map(row).take_while(wanted).collect(), notes }
    }

    /// The name of every tile.
    pub(crate) fn tiles(&self, options: &Options) -> impl Iterator<Item = &String> {
        self.rows.iter().flat_map(|row| &row.cells).filter(|cell| options.is_tile(cell))
    }

    /// The length of most rows, without the commas that trail them all.
    pub(crate) fn width(&self) -> usize {
        let rows = || self.rows.iter().filter(|row| row.filled() > 0);
        let fitting = |&width: &usize| rows().filter(|row| fits(row, width)).count();
        let widths: Vec<usize> = rows().map(Row::filled).collect();
        widths.into_iter().rev().max_by_key(fitting).unwrap_or(0)
    }

    /// The rows, all of one length within the limits.
    pub(crate) fn rectangle(mut self) -> Result<Vec<Row>, ReadError> {
        let mut width = self.width();
        // Where empty cells are written as nothing, a row or column of nothing belongs to the
        // board. Elsewhere it is what a spreadsheet leaves around it.
        if self.rows.iter().any(|row| row.cells[..row.filled()].iter().any(String::is_empty)) {
            self.rows.retain(|row| row.cells.len() > 1 || row.filled() > 0);
            let shortest = self.rows.iter().map(|row| row.cells.len()).min().unwrap_or(0);
            let bordered = self.rows.iter().all(|row| row.cells[0].is_empty());
            width = width.max(shortest.saturating_sub(usize::from(!bordered)));
        } else {
            let end = self.rows.iter().rposition(|row| row.filled() > 0);
            self.rows.truncate(end.map_or(0, |last| last + 1));
            self.rows.drain(..self.rows.iter().take_while(|row| row.filled() == 0).count());
        }
        let mut below_first = self.rows.iter().skip(1);
        let double_spaced = self.rows.len() > 2 && below_first.clone().all(|row| row.after_blank);
        if let Some(row) = below_first.find(|row| row.after_blank && !double_spaced) {
            return Err(Cause::SplitGrid.at(row.line - 1));
        }
        for row in self.rows.iter_mut().filter(|row| fits(row, width) || row.filled() > width) {
            row.cells.truncate(width.max(row.filled()));
        }
        check(&self.rows, width)?;
        Ok(self.rows)
    }
}

fn fits(row: &Row, width: usize) -> bool {
    (row.filled()..=row.cells.len()).contains(&width)
}

/// Checks that the rows are all this wide, and within the limits.
pub(crate) fn check(rows: &[Row], width: usize) -> Result<(), ReadError> {
    for (row, number) in rows.iter().zip(1..) {
        let found = row.cells.len();
        if number > Grid::MAX_SIDE {
            return Err(Cause::TooTall.at(row.line));
        } else if found > Grid::MAX_SIDE {
            return Err(Cause::TooWide.at(row.line));
        } else if found != width && width <= Grid::MAX_SIDE {
            return Err(Cause::Ragged { row: number, found, expected: width }.at(row.line));
        }
    }
    Ok(())
}
