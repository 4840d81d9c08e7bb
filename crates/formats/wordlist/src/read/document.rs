//! Makes sheets of the tables in a Markdown or HTML document.

use super::header::Parts;
use super::line::at_any_mark;
use super::table::{Content, Sheet, Style, Table};

/// A sheet for each width of table, since a list is often split into sections, and one for the
/// text around them if there are no tables or it is much the longer.
pub(super) fn sheets(tables: Vec<Table>, around: String) -> Vec<Sheet> {
    let mut joined: Vec<(usize, Table)> = Vec::new();
    for mut table in tables.into_iter().filter(|table| !table.rows.is_empty()) {
        let width = table.columns().last().copied().unwrap_or(0);
        let Some((_, earlier)) = joined.iter_mut().find(|(other, _)| *other == width) else {
            joined.push((width, table));
            continue;
        };
        // Each section has a head of its own, unless the first has a pair there.
        let has_head = !Parts::of(&table.rows, None).header.is_empty();
        if let Some(head) = table.rows.first_mut().filter(|_| has_head) {
            head.style = Style::Names;
        }
        earlier.is_overfull |= table.is_overfull;
        earlier.markup = earlier.markup.or(table.markup);
        table.rows.into_iter().for_each(|row| earlier.push(row));
    }
    let rows: usize = joined.iter().map(|(_, table)| table.rows.len()).sum();
    let mut contents =
        Vec::from_iter(joined.into_iter().map(|(_, table)| Content::Cells(table.into())));
    if rows == 0 || around.lines().filter_map(at_any_mark).count() > 3 * rows {
        contents.push(Content::Text(around));
    }
    let are_several = contents.len() > 1;
    let name = |number: usize| if are_several { number.to_string() } else { String::new() };
    (1..).zip(contents).map(|(number, content)| Sheet { name: name(number), content }).collect()
}
