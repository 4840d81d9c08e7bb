//! A table to edit or to read. A frontend shows it in widgets of its own, and lays out only the rows
//! in sight.

use std::sync::Arc;

use super::Entry;
use crate::{Action, Input};

/// A table of any length. Its rows are shared, so it is cheap to copy and to compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataTable {
    /// The heading of each column.
    pub headings: Vec<String>,
    /// Each column's share of the width.
    pub widths: Vec<u8>,
    /// The rows that match the search. Unless it is read-only, there is at least one.
    pub rows: Arc<[DataRow]>,
    /// The order that the rows were last put in, until one changes.
    pub sort: Option<Sort>,
    /// The search field.
    pub search: Entry,
    /// What has the keyboard.
    pub focus: Focus,
    /// The name of the button that deletes a row.
    pub delete_label: String,
    /// Whether nothing has been typed in it.
    pub is_blank: bool,
    /// Its cells take no text, and its rows have no number and no button. A click on a row
    /// sends [`TableInput::Choose`].
    pub is_read_only: bool,
}

/// One row of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataRow {
    /// Its place in the whole table, from 1.
    pub number: usize,
    /// One text for each column.
    pub cells: Arc<[String]>,
}

/// The order of a table's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    /// The column that decides.
    pub column: usize,
    /// From Z to A.
    pub is_descending: bool,
}

/// What has the keyboard on a table's screen, and so takes [`Input::Text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The search field.
    Search,
    /// A cell. Keep it in sight.
    Cell {
        /// An index into [`DataTable::rows`].
        row: usize,
        /// An index into [`DataTable::headings`].
        column: usize,
    },
    /// The menu's buttons below the table, which take no text.
    Buttons,
}

/// What the player did to a table. Rows are indices into [`DataTable::rows`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableInput {
    /// A click, or a key that jumps.
    Focus(Focus),
    /// Tab.
    NextCell,
    /// Shift and Tab.
    PreviousCell,
    /// Cells copied from a spreadsheet, to be written from the focused one on.
    Paste(String),
    /// Deletes this row.
    Delete(usize),
    /// The same by a key, for the row that has the focus.
    DeleteFocused,
    /// A click on this row of a read-only table.
    Choose(usize),
    /// Sorts by this column, or reverses the order if it already decides.
    Sort(usize),
}

impl DataTable {
    /// How far Page Up and Page Down go.
    pub const PAGE_ROWS: isize = 10;

    /// The text that typing would change.
    pub fn focused_text(&self) -> Option<&str> {
        match self.focus {
            Focus::Search => Some(&self.search.text),
            Focus::Cell { .. } if self.is_read_only => None,
            Focus::Cell { row, column } => Some(self.rows.get(row)?.cells.get(column)?),
            Focus::Buttons => None,
        }
    }

    /// Whether a row has a button that deletes it. The blank one at the end has none.
    pub fn can_delete(&self, row: usize) -> bool {
        let has_text = |row: &DataRow| row.cells.iter().any(|cell| !cell.is_empty());
        row + 1 < self.rows.len() || self.rows.get(row).is_some_and(has_text)
    }

    /// Where a column starts and ends, as shares of the width of all.
    pub fn span(&self, column: usize) -> [f32; 2] {
        let sum = |widths: &[u8]| widths.iter().copied().map(f32::from).sum::<f32>();
        [column, column + 1].map(|end| sum(&self.widths[..end]) / sum(&self.widths))
    }

    /// Moves the focus down by this many rows, or as far as they go.
    pub fn jump(&self, rows: isize) -> Option<Input> {
        let Focus::Cell { row, column } = self.focus else { return None };
        let row = row.saturating_add_signed(rows).min(self.rows.len().checked_sub(1)?);
        Some(Input::Table(TableInput::Focus(Focus::Cell { row, column })))
    }

    /// What a letter means with Ctrl.
    pub fn shortcut(&self, letter: char) -> Option<Input> {
        let input = match (letter.to_ascii_lowercase(), self.focus) {
            ('z', _) => return Some(Input::Action(Action::Undo)),
            ('f', _) => TableInput::Focus(Focus::Search),
            ('d', Focus::Cell { .. }) => TableInput::DeleteFocused,
            ('o', Focus::Cell { column, .. }) => TableInput::Sort(column),
            _ => return None,
        };
        Some(Input::Table(input))
    }

    /// What a paste means, unless it is ordinary text for the focused field. Several lines in a
    /// blank table are opened like a file, which finds their title, header and separator. So is a
    /// line of several words with commas between them. A read-only table opens all but a few words
    /// for its search.
    pub fn paste(&self, text: &str) -> Option<Input> {
        const LONGEST_SEARCH: usize = 30;
        let has_lines = !Entry::takes(text);
        let has_words = text.matches([',', '，', '、']).nth(1).is_some();
        if self.is_read_only {
            let is_search =
                self.focus == Focus::Search && !has_lines && text.chars().count() <= LONGEST_SEARCH;
            return (!is_search).then(|| Input::Open(text.into()));
        } else if (has_lines || has_words) && self.is_blank {
            return Some(Input::Open(text.into()));
        }
        (has_lines || text.contains('\t')).then(|| Input::Table(TableInput::Paste(text.into())))
    }
}
