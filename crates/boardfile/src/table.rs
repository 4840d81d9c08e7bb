//! Cuts rows into cells, and checks that they make a rectangle.

use alloc::string::String;
use alloc::vec::Vec;

use rules::Grid;

use crate::rows::{self, Line, RowText};
use crate::symbols::{characters, is_quote, separates};
use crate::{Cause, ReadError, names};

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
    /// At any separator. Two commas or semicolons hold an empty cell.
    Words,
    /// The same, and so do two tabs.
    Tabs,
}

impl Cut {
    fn of(rows: &[RowText]) -> Self {
        let inside = |row: &RowText, marks: &[char]| {
            row.text.trim_end_matches(separates).trim_start_matches([' ', '\t']).contains(marks)
        };
        let separated = |row: &&RowText| {
            let is_one_cell = names::is_number(row.text.trim()) || !names::is_tile(row.text.trim());
            inside(row, &[' ', '\t', ',', ';']) || row.nested && is_one_cell
        };
        let commas = rows.iter().any(|row| inside(row, &[',', ';']));
        let written = rows.iter().filter(|row| row.text.contains(|c| !separates(c))).count();
        if !commas && rows.iter().any(|row| inside(row, &['\t'])) {
            Self::Tabs
        } else if commas || 2 * rows.iter().filter(separated).count() >= written {
            Self::Words
        } else {
            Self::Characters
        }
    }

    pub(crate) fn cells(self, text: &str) -> Vec<String> {
        let words = |field| {
            let words = str::split(field, separates).filter(|word| !word.is_empty());
            // A lone quote is the end of a quoted row, but two are an empty cell.
            words
                .filter(|word| !matches!(*word, "\"" | "'"))
                .map(|word| word.trim_matches(is_quote))
        };
        if self == Self::Characters {
            let symbols = words(text).flat_map(characters).filter(|cell| !cell.contains(is_quote));
            return symbols.take(CELLS_KEPT).map(String::from).collect();
        }
        let mut cells = Vec::new();
        for field in text.split(|c| matches!(c, ',' | ';') || c == '\t' && self == Self::Tabs) {
            let before = cells.len();
            cells.extend(words(field).take(CELLS_KEPT).map(String::from));
            if cells.len() == before && before < CELLS_KEPT {
                cells.push(String::new());
            } else if cells.len() > CELLS_KEPT {
                break;
            }
        }
        cells
    }
}

pub(crate) struct Table {
    pub(crate) cut: Cut,
    pub(crate) rows: Vec<Row>,
}

impl Table {
    pub(crate) fn of(lines: &[Line]) -> Result<Self, ReadError> {
        Ok(Self::of_rows(&rows::split(lines)?))
    }

    pub(crate) fn of_rows(rows: &[RowText]) -> Self {
        let cut = Cut::of(rows);
        let row = |row: &RowText| Row {
            line: row.line,
            cells: cut.cells(&row.text),
            after_blank: row.after_blank,
        };
        // One row too many is enough to refuse the board.
        let mut filled = 0;
        let wanted = |row: &Row| {
            filled += usize::from(row.filled() > 0);
            filled <= Grid::MAX_SIDE + 1
        };
        Self { cut, rows: rows.iter().map(row).take_while(wanted).collect() }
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
