//! Rows of cells, whatever they were read from. Only cells that hold something take memory.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::cell::clean;
use crate::{MAX_PAIRS, Separator};

/// The longest list, with room for its titles and headers.
pub(super) const MAX_ROWS: usize = MAX_PAIRS + 500;
/// A reading is judged by this many rows.
pub(super) const SAMPLE_ROWS: usize = 200;

/// A line's number and its cells, as they are written.
pub(super) type Record = (usize, Vec<String>);

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// Where it starts, from 1. The keys of JSON have 0.
    pub(super) line: usize,
    /// Clean texts by column, in order. A workbook may use one text in many cells.
    pub(super) cells: Vec<(usize, Rc<str>)>,
    pub(super) style: Style,
}

/// What the file's own format says about a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Style {
    #[default]
    Plain,
    /// It is bold, or a table's head.
    Emphasised,
    /// It names the columns, as the keys of JSON do.
    Names,
    /// It is a comment or a section's heading.
    Remark,
}

impl Row {
    pub(super) fn new<S: AsRef<str>>(line: usize, cells: impl IntoIterator<Item = S>) -> Self {
        let cells = cells.into_iter().enumerate().filter(|(_, cell)| !cell.as_ref().is_empty());
        let cells = cells.map(|(column, cell)| (column, Rc::from(clean(cell.as_ref()))));
        let cells = cells.filter(|(_, cell): &(_, Rc<str>)| !cell.is_empty());
        Self { line, cells: cells.take(MAX_ROWS + 1).collect(), style: Style::Plain }
    }

    pub(super) fn with(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        let found = self.cells.binary_search_by_key(&column, |(column, _)| *column);
        found.map_or("", |index| &self.cells[index].1)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|(_, cell)| &**cell)
    }

    /// Its cells in two columns, if both hold something.
    pub(super) fn pair(&self, columns: [usize; 2]) -> Option<[&str; 2]> {
        Some(columns.map(|column| self.cell(column))).filter(|sides| !sides.contains(&""))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    /// Only those with something in them.
    pub(super) rows: Vec<Row>,
    /// It has too many rows for a list, so the rest were not read.
    pub(super) is_overfull: bool,
    /// Its format has one entry a row, so no other layout need be tried.
    pub(super) runs_down: bool,
    /// Columns that are hidden or hold a program's own data, and are taken only when chosen.
    pub(super) reserved: BTreeSet<usize>,
    /// The column of each formula whose value was never saved.
    pub(super) unsaved: Vec<usize>,
    /// The lines of rows that a workbook hides.
    pub(super) hidden: Vec<usize>,
    /// The lines of a document that are no part of this table.
    pub(super) outside: Vec<usize>,
    /// The lines that were joined to the answer before them.
    pub(super) continued: Vec<usize>,
    /// Whether markup was taken out of the cells. `None` if they have none.
    pub(super) markup: Option<bool>,
    /// How a text was cut. `None` where the format itself has cells.
    pub(super) cut: Option<Cut>,
}

/// How a table was made of a text.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cut {
    pub(super) separator: Separator,
    /// Each line is cut into several pairs.
    pub(super) is_side_by_side: bool,
    /// Whether numbers were taken off the start of the lines. `None` if they have none.
    pub(super) row_numbers: Option<bool>,
    /// What speaks against it, as seen while cutting, in the points of [`Cost`](super::judge::Cost).
    pub(super) handicap: i32,
}

impl Table {
    pub(super) fn of(rows: impl IntoIterator<Item = Row>) -> Self {
        let mut table = Self::default();
        for row in rows {
            table.push(row);
            if table.is_overfull {
                break;
            }
        }
        table
    }

    /// Adds a row, unless it is empty or the table is full.
    pub(super) fn push(&mut self, row: Row) {
        if row.cells.is_empty() {
            return;
        }
        if self.rows.len() == MAX_ROWS || row.cells.len() > MAX_ROWS {
            self.is_overfull = true;
        } else {
            self.rows.push(row);
        }
    }

    /// The columns that hold something.
    pub(super) fn columns(&self) -> Vec<usize> {
        columns_of(&self.rows)
    }

    /// All but the rows.
    pub(super) fn without_rows(&self) -> Self {
        Self { rows: Vec::new(), ..self.clone() }
    }
}

pub(super) fn columns_of<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<usize> {
    let cells = rows.into_iter().flat_map(|row| &row.cells);
    BTreeSet::from_iter(cells.map(|(column, _)| *column)).into_iter().collect()
}

/// The cells of one column, in the rows that have several.
pub(super) fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> + Clone {
    let rows = rows.iter().filter(|row| row.cells.len() > 1);
    rows.map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

/// A workbook's sheet, a document's table, or a whole text.
pub(super) struct Sheet {
    /// Empty for a text.
    pub(super) name: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    Cells(Box<Table>),
    /// Lines that have yet to be cut.
    Text(String),
}

impl Sheet {
    pub(super) fn of_cells(name: String, table: Table) -> Self {
        Self { name, content: Content::Cells(table.into()) }
    }

    pub(super) fn given_name(&self) -> Option<String> {
        (!self.name.is_empty()).then(|| self.name.clone())
    }

    pub(super) fn is_empty(&self) -> bool {
        match &self.content {
            Content::Cells(table) => table.rows.is_empty() && table.unsaved.is_empty(),
            Content::Text(text) => text.trim().is_empty(),
        }
    }
}

/// How many of a hundred of these pass a test. 0 if there are none.
pub(super) fn percent<T>(
    items: impl IntoIterator<Item = T>,
    mut test: impl FnMut(T) -> bool,
) -> i32 {
    let (mut passed, mut all) = (0_usize, 0_usize);
    for item in items {
        passed += usize::from(test(item));
        all += 1;
    }
    (100 * passed).div_ceil(all.max(1)) as i32
}
