//! Reads the visible sheets of a workbook, each cell as the workbook shows it.
//!
//! General readers of workbooks keep values, and drop what changes their meaning here: number
//! formats, raised digits and hidden rows. These read only what a list needs, as a stream.

mod number;
mod ods;
mod xls;
mod xlsx;
mod xml;

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::table::{Row, Sheet, Style, Table};
use crate::cell::clean;
use crate::{ListError, MAX_CELLS};

/// No cell that is longer can be a side of a pair.
const LONGEST_TEXT: usize = 4096;

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    if !bytes.starts_with(b"PK") {
        return xls::sheets(bytes);
    }
    let mut archive = xml::Archive::open(bytes)?;
    let read = if archive.has("content.xml") { ods::sheets } else { xlsx::sheets };
    let sheets = read(&mut archive)?;
    if sheets.is_empty() { Err(ListError::BrokenWorkbook) } else { Ok(sheets) }
}

/// How a spreadsheet shows a truth value.
fn truth(is_true: bool) -> Rc<str> {
    if is_true { "TRUE" } else { "FALSE" }.into()
}

/// Gathers the cells of one sheet after another.
#[derive(Default)]
struct Builder {
    sheets: Vec<Sheet>,
    table: Table,
    row: Row,
    has_plain_cell: bool,
    hidden_columns: Vec<RangeInclusive<usize>>,
    cells: usize,
}

impl Builder {
    /// Adds a cell to the open row.
    fn cell(&mut self, column: usize, text: Rc<str>, is_bold: bool) -> Result<(), ListError> {
        if text.is_empty() || self.row.cells.last().is_some_and(|(last, _)| *last >= column) {
            return Ok(());
        }
        self.has_plain_cell |= !is_bold;
        self.row.cells.push((column, text));
        self.cells += 1;
        if self.cells > MAX_CELLS { Err(ListError::TooManyCells) } else { Ok(()) }
    }

    /// `line` counts from 1. A row that claims to stand above the last one follows it.
    fn end_row(&mut self, line: usize, is_hidden: bool) {
        let style =
            if std::mem::take(&mut self.has_plain_cell) { Style::Plain } else { Style::Emphasised };
        let line = line.max(self.table.rows.last().map_or(1, |last| last.line.saturating_add(1)));
        let row = Row { line, style, ..std::mem::take(&mut self.row) };
        if !is_hidden {
            self.table.push(row);
        } else if !row.cells.is_empty() {
            self.table.hidden.push(line);
        }
    }

    fn end_sheet(&mut self, name: &str) {
        let mut table = std::mem::take(&mut self.table);
        let columns = table.columns();
        for hidden in std::mem::take(&mut self.hidden_columns).into_iter().take(1000) {
            let from = columns.partition_point(|column| column < hidden.start());
            table
                .reserved
                .extend(columns[from..].iter().take_while(|column| hidden.contains(column)));
            table.unsaved.retain(|column| !hidden.contains(column));
        }
        self.sheets.push(Sheet::of_cells(clean(name), table));
    }
}
