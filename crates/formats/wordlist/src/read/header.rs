//! Finds where a table's pairs start, below its title and the rows that name its columns.

use super::content::{is_in_brackets, is_section, ordinal, script};
use super::names::{Name, Role};
use super::table::{Row, SAMPLE_ROWS, Style, cells, percent};

/// A header is among the first few rows, below a title, a class and a date.
const HEADER_WITHIN: usize = 6;

/// A table's rows, in three parts.
#[derive(Clone, Copy)]
pub(super) struct Parts<'a> {
    pub(super) above: &'a [Row],
    /// Up to two rows.
    pub(super) header: &'a [Row],
    pub(super) body: &'a [Row],
}

impl<'a> Parts<'a> {
    /// `has_header` overrules the guess.
    pub(super) fn of(rows: &'a [Row], has_header: Option<bool>) -> Self {
        let first = rows.iter().position(|row| row.cells.len() > 1).unwrap_or(0);
        let below = |index: usize| &rows[index + 1..rows.len().min(index + SAMPLE_ROWS)];
        // What stands above a header must not be a pair: `Class 3, 2 May` or `Name:, Date:`.
        let is_label = |cell: &str| {
            cell.contains([':', '：'])
                || cell.contains(char::is_numeric) && cell.contains(char::is_alphabetic)
                || Name::of(cell).is_some()
        };
        let is_no_pair = |row: &&Row| row.cells.len() < 2 || row.filled().any(is_label);
        let labels = rows[first..].iter().take(HEADER_WITHIN).take_while(is_no_pair).count();
        let is_top = |&index: &usize| match index == first {
            true => is_header(&rows[index], below(index)),
            false => has_names(&rows[index]) || stands_out(&rows[index], below(index)),
        };
        // Any words in title case may head a group of columns.
        let is_group = rows.get(first).is_some_and(|row| row.filled().all(is_capitalised));
        let labels = labels.max(is_group.into());
        let found = (first..rows.len().min(first + labels + 1)).find(is_top);
        // `word 1, meaning 1` is a pair if the rows below it are just the same.
        let names = |row: &Row| Vec::from_iter(row.filled().take(3).map(Name::of));
        let is_like_the_rest = |&index: &usize| {
            has_names(&rows[index])
                && rows.get(index + 1).is_some_and(|next| {
                    next.cells != rows[index].cells
                        && names(next) == names(&rows[index])
                        && next.filled().any(|cell| cell.contains(char::is_numeric))
                })
        };
        let found = found.filter(|index| !is_like_the_rest(index));
        let start = match (has_header, found) {
            (Some(true), None) if !rows.is_empty() => first,
            (Some(true) | None, Some(start)) => start,
            // The keys of JSON are never words of the list.
            (_, Some(start)) if rows[start].style == Style::Names => start,
            _ => return Self { above: &rows[..first], header: &[], body: &rows[first..] },
        };
        let goes_on = rows.get(start + 1).is_some_and(|next| {
            rows[start].style != Style::Names
                && below(start + 1).len() > 1
                && (has_names(next)
                    || stands_out(next, below(start + 1))
                    || next.filled().all(is_in_brackets))
        });
        let end = start + 1 + usize::from(goes_on);
        Self { above: &rows[..start], header: &rows[start..end], body: &rows[end..] }
    }

    /// What the header says of a column.
    pub(super) fn role(&self, column: usize) -> Option<Role> {
        self.header.iter().filter_map(|row| Some(Name::of(row.cell(column))?.role)).max()
    }
}

/// Whether the first row with several cells names the columns of the rows below it.
fn is_header(row: &Row, below: &[Row]) -> bool {
    let known = || row.cells.iter().filter(|(_, cell)| Name::of(cell).is_some());
    // `English, Tagalog` above small letters.
    let is_title_case = known().count() == 1
        && row.filled().all(is_capitalised)
        && known().all(|(column, name)| {
            script(name) == cells(below, *column).next().and_then(script)
                && below.len() > 1
                && percent(cells(below, *column), is_capitalised) < 30
        });
    // `No.` above 1, 2, 3.
    let heads_numbers = row.cells.len() > 2
        && below.first().and_then(|next| next.cells.first()).is_some_and(|(column, cell)| {
            ordinal(cell).is_some() && script(row.cell(*column)).is_some()
        });
    row.style == Style::Names
        || has_names(row)
        || stands_out(row, below)
        || is_title_case
        || heads_numbers
        || known().next().is_some()
            && row.cells.iter().any(|(column, _)| is_unlike(row, *column, below))
}

/// Whether most of a row's cells are known names, and not one name in two languages.
pub(super) fn has_names(row: &Row) -> bool {
    let is_value = |cell: &&str| is_section(cell) || cell.len() == 1 && row.cells.len() > 2;
    let names =
        Vec::from_iter(row.filled().take(16).filter(|cell| !is_value(cell)).filter_map(Name::of));
    names.iter().any(|name| *name != names[0])
        && (names.len() > 2 || 2 * names.len() >= row.cells.len())
}

/// Whether a row is set apart from those below, by its type or by its scripts.
fn stands_out(row: &Row, below: &[Row]) -> bool {
    let columns = || row.cells.iter().take(2).map(|(column, _)| *column);
    let scripts = Vec::from_iter(columns().map(|column| script(row.cell(column))));
    let unlike = columns().filter(|&column| is_unlike(row, column, below)).count();
    // Markdown needs a head, so people put their first pair there.
    let is_like_a_pair = unlike == 0 && scripts.first() != scripts.last();
    let is_emphasised = |row: &Row| row.style == Style::Emphasised;
    scripts.len() == 2
        && (is_emphasised(row) && percent(below, is_emphasised) <= 50 && !is_like_a_pair
            || unlike == 2 && !scripts.contains(&None))
}

fn is_capitalised(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

fn is_unlike(row: &Row, column: usize, below: &[Row]) -> bool {
    let own = script(row.cell(column));
    cells(below, column).nth(1).is_some() && cells(below, column).all(|cell| script(cell) != own)
}
