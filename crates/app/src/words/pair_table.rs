//! The pairs of a list while they are edited, with the focus, the search and undo.
//!
//! Unlike a list's, its rows may be unfinished. While there is room the last row is blank and
//! shown, for the next pair to be typed in.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use play::Shell;
use wordlist::{MAX_CHARS, MAX_PAIRS, Pair, fold};

use super::clipboard;
use crate::context::Context;
use crate::text::{pairs, plain_start, sort_key};
use crate::{DataRow, DataTable, Entry, Focus, Sort};

const COLUMNS: usize = 2;
const UNDO_STEPS: usize = 100;

/// Shared, so that a step of undo copies no text.
type Cells = Arc<[String]>;

pub(super) enum PasteError {
    TooManyColumns,
    TooManyRows,
}

pub(super) struct PairTable {
    rows: Vec<Cells>,
    /// The indices of the rows that matched the search. A row that is edited stays among them.
    matches: Vec<usize>,
    /// Those rows, as the view shares them.
    shown: Arc<[DataRow]>,
    search: String,
    focus: Focus,
    sort: Option<Sort>,
    /// The rows before each change, the index of the row that had the focus, and `is_swapped`.
    history: VecDeque<(Vec<Cells>, Option<usize>, bool)>,
    /// The sides have been swapped an odd number of times.
    is_swapped: bool,
    /// The rows have changed since [`Self::take_change`].
    has_changed: bool,
    /// The last change was typing in the focused cell, so more of it is the same step of undo.
    is_typing: bool,
}

fn is_blank(cells: &[String]) -> bool {
    cells.iter().all(|cell| cell.trim().is_empty())
}

/// The first column that a list would not take.
fn unfinished_column(cells: &[String]) -> Option<usize> {
    cells.iter().position(|cell| Pair::side(cell).is_none())
}

/// A row as it comes back from the shelf.
fn as_stored(cells: &[String]) -> [String; 2] {
    match (Pair::side(&cells[0]), Pair::side(&cells[1])) {
        (Some(question), Some(answer)) => [question, answer],
        _ => [cells[0].clone(), cells[1].clone()],
    }
}

fn blank_row() -> Cells {
    vec![String::new(); COLUMNS].into()
}

/// `own` without the rows that `after` has dropped from `before`, and with those that it has added,
/// each behind the row that it follows there.
fn merged(
    own: Vec<[String; 2]>,
    before: &[[String; 2]],
    after: &[[String; 2]],
) -> Vec<[String; 2]> {
    // How often each row is in `before`, `own` and `after`.
    let mut counts = BTreeMap::<&[String; 2], [usize; 3]>::new();
    for (index, rows) in [before, &own, after].into_iter().enumerate() {
        rows.iter().for_each(|row| counts.entry(row).or_default()[index] += 1);
    }
    let (mut added, mut previous) = (BTreeMap::<_, Vec<_>>::new(), None);
    for row in after {
        match counts[row] {
            [0, 0, _] => added.entry(previous).or_default().push(row),
            [_, 0, _] => {}
            _ => previous = Some(row),
        }
    }
    let mut rows = added.remove(&None).unwrap_or_default();
    for row in own.iter().filter(|row| !matches!(counts[row], [(1..), _, 0])) {
        rows.push(row);
        rows.extend(added.remove(&Some(row)).unwrap_or_default());
    }
    rows.into_iter().cloned().collect()
}

impl PairTable {
    pub(super) fn new(rows: Vec<[String; 2]>) -> Self {
        let mut table = Self {
            rows: rows.into_iter().map(Cells::from).collect(),
            matches: Vec::new(),
            shown: Arc::default(),
            search: String::new(),
            focus: Focus::Cell { row: 0, column: 0 },
            sort: None,
            history: VecDeque::new(),
            is_swapped: false,
            has_changed: false,
            is_typing: false,
        };
        table.apply_search();
        table
    }

    pub(super) fn view(&self, cx: &Context) -> DataTable {
        DataTable {
            headings: [pairs::QUESTIONS, pairs::ANSWERS].map(|text| cx.say(text).into()).into(),
            widths: vec![1; COLUMNS],
            rows: self.shown.clone(),
            sort: self.sort,
            search: Entry { text: self.search.clone(), prompt: cx.say(pairs::SEARCH).into() },
            focus: self.focus,
            delete_label: cx.say(pairs::DELETE).into(),
            is_blank: self.is_blank(),
            is_read_only: false,
        }
    }

    pub(super) fn focus(&self) -> Focus {
        self.focus
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.rows.iter().all(|row| is_blank(row))
    }

    pub(super) fn finished_pairs(&self) -> impl Iterator<Item = [&str; 2]> {
        let finished = self.rows.iter().filter(|row| unfinished_column(row).is_none());
        finished.map(|row| [&*row[0], &*row[1]])
    }

    /// The rows that are not blank, each with its place among them: all, or only those that are no pairs.
    pub(super) fn typed_rows(&self, with_pairs: bool) -> Vec<(usize, [String; 2])> {
        let typed = self.rows.iter().filter(|row| !is_blank(row)).enumerate();
        let wanted = typed.filter(|(_, row)| with_pairs || unfinished_column(row).is_some());
        wanted.map(|(place, row)| (place, as_stored(row))).collect()
    }

    pub(super) fn is_swapped(&self) -> bool {
        self.is_swapped
    }

    /// Whether the rows have changed since the last call.
    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// Makes the changes that another tab made to get from `before` to `after`. A row that was changed
    /// in both is there in both forms. Undo starts afresh, as it would take the other tab's rows away.
    pub(super) fn merge(&mut self, before: &[[String; 2]], after: Vec<[String; 2]>) {
        let own: Vec<_> = self.typed_rows(true).into_iter().map(|(_, row)| row).collect();
        if own == after {
            return;
        }
        let rows = if own == before { after } else { merged(own, before, &after) };
        let focused = self.focused_index().map(|index| (index, self.rows[index].clone()));
        self.rows = rows.into_iter().map(Cells::from).collect();
        (self.history, self.sort, self.is_typing) = (VecDeque::new(), None, false);
        self.apply_search();
        if let Some((index, cells)) = focused {
            self.return_to(index, cells);
        }
    }

    /// Gives the focus back to a row that has moved from this index, and the row its text as it was
    /// typed. Otherwise the next key would go to another row, or follow a word with no space.
    fn return_to(&mut self, from: usize, cells: Cells) {
        let Focus::Cell { column, .. } = self.focus else { return };
        if is_blank(&cells) {
            return self.set_focus(Focus::Cell { row: self.last_row(), column });
        }
        let stored = as_stored(&cells);
        let same = (0..self.rows.len()).filter(|&index| *self.rows[index] == stored);
        let Some(index) = same.min_by_key(|index| index.abs_diff(from)) else { return };
        let row = self.matches.binary_search(&index).unwrap_or_else(|row| {
            self.matches.insert(row, index);
            row
        });
        (self.rows[index], self.focus) = (cells, Focus::Cell { row, column });
        self.refresh();
    }

    /// Goes to the first row that is neither blank nor a pair, and gives its number.
    pub(super) fn focus_unfinished_row(&mut self) -> Option<usize> {
        let mut rows = self.rows.iter().enumerate().filter(|(_, cells)| !is_blank(cells));
        let (row, column) = rows.find_map(|(row, cells)| Some((row, unfinished_column(cells)?)))?;
        self.search.clear();
        self.apply_search();
        self.set_focus(Focus::Cell { row, column });
        Some(row + 1)
    }

    /// A cell outside the table stands for the nearest one in it.
    pub(super) fn set_focus(&mut self, mut focus: Focus) {
        if let Focus::Cell { row, column } = &mut focus {
            (*row, *column) = (self.last_row().min(*row), (COLUMNS - 1).min(*column));
        }
        self.is_typing &= self.focus == focus;
        self.focus = focus;
    }

    pub(super) fn next_cell(&mut self) {
        self.set_focus(match self.focus {
            Focus::Search => Focus::Cell { row: 0, column: 0 },
            Focus::Cell { row, column: 0 } => Focus::Cell { row, column: 1 },
            Focus::Cell { row, .. } if row == self.last_row() => Focus::Buttons,
            Focus::Cell { row, .. } => Focus::Cell { row: row + 1, column: 0 },
            Focus::Buttons => Focus::Search,
        });
    }

    pub(super) fn previous_cell(&mut self) {
        self.set_focus(match self.focus {
            Focus::Search => Focus::Buttons,
            Focus::Cell { row: 0, column: 0 } => Focus::Search,
            Focus::Cell { row, column: 0 } => Focus::Cell { row: row - 1, column: 1 },
            Focus::Cell { row, .. } => Focus::Cell { row, column: 0 },
            Focus::Buttons => Focus::Cell { row: self.last_row(), column: 1 },
        });
    }

    pub(super) fn move_up(&mut self) {
        self.set_focus(match self.focus {
            Focus::Search => Focus::Buttons,
            Focus::Cell { row: 0, .. } => Focus::Search,
            Focus::Cell { row, column } => Focus::Cell { row: row - 1, column },
            Focus::Buttons => Focus::Cell { row: self.last_row(), column: 0 },
        });
    }

    pub(super) fn move_down(&mut self) {
        match self.focus {
            Focus::Cell { row, .. } if row == self.last_row() => self.set_focus(Focus::Buttons),
            Focus::Cell { row, column } => self.set_focus(Focus::Cell { row: row + 1, column }),
            Focus::Search | Focus::Buttons => self.next_cell(),
        }
    }

    /// Goes down, but first to an answer that is missing, since a phone has no Tab key. A blank
    /// row is entered at its question.
    pub(super) fn enter(&mut self) {
        let Focus::Cell { row, column } = self.focus else { return self.next_cell() };
        let cells = &self.shown[row].cells;
        if column == 0 && !is_blank(cells) && is_blank(&cells[1..]) {
            return self.next_cell();
        }
        let starts_row = self.shown.get(row + 1).is_some_and(|next| is_blank(&next.cells));
        self.set_focus(Focus::Cell { row: row + 1, column: if starts_row { 0 } else { column } });
    }

    /// Takes the whole new text of whatever has the focus.
    pub(super) fn type_in(&mut self, text: String) {
        match self.focus {
            Focus::Search => {
                self.search = text;
                self.apply_search();
            }
            Focus::Cell { row, column } => {
                if !self.is_typing {
                    self.begin_change();
                }
                Arc::make_mut(&mut self.rows[self.matches[row]])[column] = text;
                self.refresh();
                (self.is_typing, self.has_changed) = (true, true);
            }
            Focus::Buttons => {}
        }
    }

    /// Writes over the shown rows from the focus on, or adds rows if no cell has the focus.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), PasteError> {
        let pasted: Vec<_> = clipboard::rows(text).take(MAX_PAIRS + 1).collect();
        if pasted.iter().any(|cells| cells.len() > COLUMNS && !is_blank(&cells[COLUMNS..])) {
            return Err(PasteError::TooManyColumns);
        }
        let (first_row, column) = match self.focus {
            Focus::Cell { row, column } => (row, column),
            Focus::Search | Focus::Buttons => (self.last_row() + usize::from(self.is_full()), 0),
        };
        let added = (first_row + pasted.len()).saturating_sub(self.matches.len());
        if self.rows.len() + added > MAX_PAIRS {
            return Err(PasteError::TooManyRows);
        }
        self.begin_change();
        (0..added).for_each(|_| self.add_row());
        let first_column = if pasted.iter().any(|cells| cells.len() > 1) { 0 } else { column };
        for (&index, cells) in self.matches[first_row..].iter().zip(pasted) {
            let row = &mut Arc::make_mut(&mut self.rows[index])[first_column..];
            for (cell, text) in row.iter_mut().zip(cells) {
                // Enough to show that a cell is too long, and to shorten it.
                *cell = plain_start(&text, 12 * MAX_CHARS);
            }
        }
        self.refresh();
        Ok(())
    }

    pub(super) fn delete(&mut self, row: usize) {
        let Some(&index) = self.matches.get(row) else { return };
        if row == self.last_row() && is_blank(&self.rows[index]) {
            return;
        }
        self.begin_change();
        self.rows.remove(index);
        self.matches.remove(row);
        self.matches[row..].iter_mut().for_each(|later| *later -= 1);
        if let Focus::Cell { row: focused, .. } = &mut self.focus {
            *focused = row;
        }
        self.refresh();
    }

    pub(super) fn sort_by(&mut self, column: usize) {
        let column = column.min(COLUMNS - 1);
        let is_descending = self.sort == Some(Sort { column, is_descending: false });
        self.begin_change();
        self.rows.retain(|row| !is_blank(row));
        self.rows.sort_by_cached_key(|row| sort_key(&row[column]));
        if is_descending {
            self.rows.reverse();
        }
        self.sort = Some(Sort { column, is_descending });
        self.apply_search();
    }

    pub(super) fn swap_sides(&mut self) {
        self.begin_change();
        self.rows.iter_mut().for_each(|row| Arc::make_mut(row).reverse());
        self.is_swapped ^= true;
        self.refresh();
    }

    pub(super) fn undo(&mut self) {
        let Some((rows, focused, is_swapped)) = self.history.pop_back() else { return };
        (self.rows, self.sort, self.is_typing) = (rows, None, false);
        (self.is_swapped, self.has_changed) = (is_swapped, true);
        self.apply_search();
        if let (Focus::Cell { row, .. }, Some(index)) = (&mut self.focus, focused) {
            *row = self.matches.binary_search(&index).unwrap_or(*row);
        }
    }

    fn last_row(&self) -> usize {
        self.matches.len() - 1
    }

    fn is_full(&self) -> bool {
        self.rows.len() >= MAX_PAIRS && self.rows.last().is_some_and(|row| !is_blank(row))
    }

    fn add_row(&mut self) {
        self.matches.push(self.rows.len());
        self.rows.push(blank_row());
    }

    fn focused_index(&self) -> Option<usize> {
        match self.focus {
            Focus::Cell { row, .. } => Some(self.matches[row]),
            Focus::Search | Focus::Buttons => None,
        }
    }

    fn begin_change(&mut self) {
        if self.history.len() == UNDO_STEPS {
            self.history.pop_front();
        }
        self.history.push_back((self.rows.clone(), self.focused_index(), self.is_swapped));
        (self.sort, self.is_typing, self.has_changed) = (None, false, true);
    }

    fn apply_search(&mut self) {
        let wanted = fold(&self.search);
        let is_match =
            |row: &Cells| wanted.is_empty() || row.iter().any(|cell| fold(cell).contains(&wanted));
        self.matches = (0..self.rows.len()).filter(|&index| is_match(&self.rows[index])).collect();
        self.refresh();
    }

    /// Restores the last row and the focus after a change, and makes the view's rows anew.
    fn refresh(&mut self) {
        if self.rows.len() < MAX_PAIRS && !self.rows.last().is_some_and(|row| is_blank(row)) {
            self.add_row();
        }
        let last = self.rows.len() - 1;
        if self.matches.last() != Some(&last) && (self.matches.is_empty() || !self.is_full()) {
            self.matches.push(last);
        }
        let row = |&index: &usize| DataRow { number: index + 1, cells: self.rows[index].clone() };
        self.shown = self.matches.iter().map(row).collect();
        self.set_focus(self.focus);
    }
}
