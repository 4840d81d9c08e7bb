//! Browses a table that cannot be edited: its search, its order and its focus.

use play::Shell;
use rules::Direction;
use wordlist::fold;

use crate::context::Context;
use crate::text::{self, Text, pairs};
use crate::{DataRow, DataTable, Entry, Focus, Input, Sort, TableInput};

/// A text, and the number that it sorts by first.
pub(super) type Cell = (i64, String);

/// What a table holds, in its usual order.
pub(super) struct Content {
    /// Each with its share of the width.
    pub(super) headings: Vec<(String, u8)>,
    pub(super) rows: Vec<Vec<Cell>>,
}

impl Content {
    pub(super) fn new(headings: &[(Text, u8)], rows: Vec<Vec<Cell>>, cx: &Context) -> Self {
        let heading = |&(text, width): &(Text, u8)| (cx.say(text).into(), width);
        Self { headings: headings.iter().map(heading).collect(), rows }
    }
}

/// What came of an input.
pub(super) enum Handled {
    Taken,
    /// The first cell of a row that was chosen.
    Chosen(String),
}

pub(super) struct Browser {
    search: String,
    sort: Option<Sort>,
    focus: Focus,
}

impl Default for Browser {
    fn default() -> Self {
        Self { search: String::new(), sort: None, focus: Focus::Buttons }
    }
}

impl Browser {
    pub(super) fn sorted(&self, mut rows: Vec<Vec<Cell>>) -> Vec<Vec<String>> {
        if let Some(Sort { column, is_descending }) = self.sort {
            rows.sort_by_cached_key(|row| {
                row.get(column).map(|(rank, text)| (*rank, text::sort_key(text)))
            });
            if is_descending {
                rows.reverse();
            }
        }
        rows.into_iter().map(|row| row.into_iter().map(|(_, text)| text).collect()).collect()
    }

    pub(super) fn view(&self, content: Content, cx: &Context) -> DataTable {
        let wanted = fold(&self.search);
        let rows = self.sorted(content.rows).into_iter().zip(1..);
        let rows = rows.filter(|(cells, _)| cells.iter().any(|it| fold(it).contains(&wanted)));
        let row = |(cells, number): (Vec<String>, usize)| DataRow {
            number,
            cells: cells.iter().map(|cell| text::plain(cell)).collect(),
        };
        let rows: Vec<_> = rows.map(row).collect();
        let (headings, widths): (Vec<_>, _) = content.headings.into_iter().unzip();
        let focus = match self.focus {
            Focus::Cell { .. } if rows.is_empty() => Focus::Search,
            Focus::Cell { row, column } => {
                Focus::Cell { row: row.min(rows.len() - 1), column: column.min(headings.len() - 1) }
            }
            outside @ (Focus::Search | Focus::Buttons) => outside,
        };
        DataTable {
            sort: self.sort.filter(|sort| sort.column < headings.len()),
            headings,
            widths,
            rows: rows.into(),
            search: Entry { text: self.search.clone(), prompt: cx.say(pairs::SEARCH).into() },
            focus,
            delete_label: String::new(),
            is_blank: false,
            is_read_only: true,
        }
    }

    /// `None` leaves the input to the buttons.
    pub(super) fn handle(&mut self, input: &Input, view: &DataTable) -> Option<Handled> {
        let chosen = |row: usize| Some(Handled::Chosen(view.rows.get(row)?.cells[0].clone()));
        // The search, the rows and the buttons lie in a ring.
        let last = view.rows.len() + 1;
        let (place, column) = match view.focus {
            Focus::Search => (0, 0),
            Focus::Cell { row, column } => (row + 1, column),
            Focus::Buttons => (last, 0),
        };
        let at = |place: usize, column| match place % (last + 1) {
            0 => Focus::Search,
            place if place == last => Focus::Buttons,
            place => Focus::Cell { row: place - 1, column },
        };
        let in_rows = (1..last).contains(&place);
        self.focus = match *input {
            Input::Text(ref typed) if view.focus == Focus::Search => {
                self.search = text::plain_start(typed, 200);
                Focus::Search
            }
            Input::Table(TableInput::Sort(column)) => {
                let is_descending = self.sort == Some(Sort { column, is_descending: false });
                self.sort = Some(Sort { column, is_descending });
                view.focus
            }
            Input::Table(TableInput::Choose(row)) => return chosen(row),
            Input::Confirm if in_rows => return chosen(place - 1),
            Input::Table(TableInput::Focus(focus)) => focus,
            Input::Table(TableInput::NextCell) => at(if in_rows { last } else { place + 1 }, 0),
            Input::Table(TableInput::PreviousCell) => at(if in_rows { 0 } else { place + last }, 0),
            Input::Direction(Direction::Up) => at(place + last, column),
            Input::Direction(Direction::Down) | Input::Confirm if place < last => {
                at(place + 1, column)
            }
            Input::Direction(Direction::Left) if in_rows => at(place, column.saturating_sub(1)),
            Input::Direction(Direction::Right) if in_rows => at(place, column + 1),
            _ => return None,
        };
        Some(Handled::Taken)
    }
}
