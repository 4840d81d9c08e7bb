//! Takes the pairs of a table's two columns, and names all that is left out.

use std::collections::HashSet;

use rules::Title;

use super::columns::is_counting;
use super::content::{is_section, is_total, script};
use super::header::{Parts, has_names};
use super::table::{Row, Style, Table, columns_of, percent};
use crate::cell::is_too_long;
use crate::{Choice, Lines, List, ListError, Note, Reading, fold};

/// The lines of the rows that give no pair, by cause.
#[derive(Default)]
struct LeftOut {
    headers: Vec<usize>,
    no_pair: Vec<usize>,
    one_sided: Vec<usize>,
    too_long: Vec<usize>,
    repeated: Vec<usize>,
}

/// `name` is the title of a table that has none of its own.
pub(super) fn take(table: &Table, name: &str, columns: [usize; 2], choice: &Choice) -> Reading {
    let parts = Parts::of(&table.rows, choice.header);
    let title = parts.above.first().filter(|row| row.cells.len() == 1);
    let name = title.and_then(|row| row.filled().next()).unwrap_or(name);
    let (mut notes, mut left_out) = (Vec::new(), LeftOut::default());
    let rows: Vec<&Row> = match &choice.lines {
        Some(lines) => table
            .rows
            .iter()
            .filter(|row| lines.contains(&row.line) && row.style != Style::Names)
            .collect(),
        None => {
            notes.extend(title.map(|row| Note::Title(row.line)));
            let above = parts.above[usize::from(title.is_some())..].iter().chain(parts.header);
            let lines = if parts.header.is_empty() {
                &mut left_out.one_sided
            } else {
                &mut left_out.headers
            };
            lines.extend(above.filter(|row| row.style != Style::Names).map(|row| row.line));
            left_out.no_pair.extend(&table.outside);
            parts.body.iter().collect()
        }
    };

    let has_sections = percent(&rows, |row| is_heading(row, columns)) <= 34;
    let (mut pairs, mut lines, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for (index, row) in rows.iter().enumerate() {
        let is_first = index == 0 && (choice.header == Some(false) || choice.lines.is_some());
        let is_last = rows
            .get(index + 1)
            .is_none_or(|next| next.line != row.line + 1 || next.cells.len() < 2);
        let is_header = row.style == Style::Names
            || parts.header.iter().any(|top| top.line < row.line && top.cells == row.cells)
            || row.style == Style::Emphasised && has_names(row);
        let fate = match row.pair(columns) {
            _ if is_header && !is_first => &mut left_out.headers,
            None => &mut left_out.one_sided,
            Some(_) if has_sections && !is_first && is_heading(row, columns) => {
                &mut left_out.no_pair
            }
            Some(sides) if is_last && choice.lines.is_none() && is_total(row, sides) => {
                &mut left_out.no_pair
            }
            Some(sides) if sides.into_iter().any(is_too_long) => &mut left_out.too_long,
            Some(sides) if !seen.insert(sides.map(fold)) => &mut left_out.repeated,
            Some(sides) => {
                pairs.push(sides);
                &mut lines
            }
        };
        fate.push(row.line);
    }

    let lacks_values = lacks_values(table, columns, &pairs);
    let list = match List::new(Title::new(name.trim_start_matches(['/', '#'])), pairs) {
        _ if table.is_overfull => Err(ListError::TooManyRows),
        _ if lacks_values => Err(ListError::UnsavedFormulas),
        Err(ListError::TooFew) if !left_out.too_long.is_empty() => Err(ListError::TooLong),
        Err(ListError::TooFew) if percent(&rows, |row| row.filled().any(is_too_long)) > 50 => {
            Err(ListError::TooLong)
        }
        Err(ListError::TooFew) if left_out.one_sided.len() > 1 => Err(ListError::OneColumn),
        list => list,
    };

    let mut unused = columns_of(rows.iter().copied().filter(|row| row.cells.len() > 1));
    let counting =
        unused.first().copied().filter(|&first| unused.len() > 2 && is_counting(parts.body, first));
    let cut_numbers = table.cut.as_ref().and_then(|cut| cut.row_numbers);
    let row_numbers = cut_numbers.or(counting.map(|column| !columns.contains(&column)));
    unused.retain(|column| !columns.contains(column) && Some(*column) != counting);
    notes.extend(named(left_out.headers, Note::Header));
    let are_dropped =
        cut_numbers == Some(true) || row_numbers == Some(true) && choice.columns.is_none();
    notes.extend(are_dropped.then_some(Note::Numbered));
    notes.extend(named(left_out.one_sided, Note::OneSided));
    notes.extend(named(left_out.too_long, Note::TooLong));
    notes.extend(named(left_out.repeated, Note::Repeated));
    notes.extend(named(left_out.no_pair, Note::NoPair));
    notes.extend(named(table.hidden.clone(), Note::Hidden));
    notes.extend(named(table.continued.clone(), Note::Continued));
    notes.extend(named(unused.iter().map(|column| column + 1).collect(), Note::Columns));
    notes.extend((table.markup == Some(true)).then_some(Note::Markup));

    let has_keys = parts.header.first().is_some_and(|row| row.style == Style::Names);
    let taken = Choice {
        columns: Some(columns),
        header: (!has_keys).then_some(!parts.header.is_empty()),
        row_numbers,
        markup: table.markup,
        lines: choice.lines.clone(),
        ..Choice::default()
    };
    Reading { list, lines, notes, taken, columns: table.columns(), ..ListError::TooFew.into() }
}

/// Whether formulas with no saved values may be a side of the list. One alone is its total, and a
/// column of them beside pairs of words only counts or marks them.
fn lacks_values(table: &Table, columns: [usize; 2], pairs: &[[&str; 2]]) -> bool {
    let are_words = percent(pairs.iter().flatten(), |side| script(side).is_some()) > 90;
    let between = columns[0].min(columns[1])..=columns[0].max(columns[1]);
    let needed = table.unsaved.iter().filter(|column| !are_words || between.contains(column));
    needed.count() > 1 || pairs.len() < 2 && !table.unsaved.is_empty()
}

/// Whether a row is such as `Unit 2 | Animals`, and not `Lesson 1 | 第一课`.
fn is_heading(row: &Row, columns: [usize; 2]) -> bool {
    let has_number = |cell: &str| cell.contains(char::is_numeric) || is_section(cell);
    row.pair(columns).is_some_and(|[one, other]| {
        is_section(one) && !has_number(other) || is_section(other) && !has_number(one)
    })
}

pub(super) fn named(mut lines: Vec<usize>, note: fn(Lines) -> Note) -> Option<Note> {
    lines.sort_unstable();
    lines.dedup();
    (!lines.is_empty()).then(|| note(Lines(lines)))
}
