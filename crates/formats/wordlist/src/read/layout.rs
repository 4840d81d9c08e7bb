//! Rearranges a table whose list runs across, or stands in several blocks, to one pair a row.

use std::collections::BTreeMap;

use super::content::{is_grammar, is_phonetic, is_section, repeats, script, usual_script};
use super::header::{Parts, has_names};
use super::table::{Row, SAMPLE_ROWS, Table, cells, columns_of, percent};
use crate::{Choice, Layout, fold};

/// A list that runs across has at most this many rows, with all its bands.
const MOST_ROWS_ACROSS: usize = 60;

/// The layout that a choice leaves. Chosen columns are the file's own, unless a layout was chosen
/// with them.
pub(super) fn wanted(choice: &Choice) -> Option<Layout> {
    choice.layout.or(choice.columns.map(|_| Layout::Down))
}

/// The table in each other layout that is wanted or plausible, with what speaks against it.
pub(super) fn others(table: &Table, wanted: Option<Layout>) -> Vec<(Layout, Table, i32)> {
    let mut found = Vec::new();
    if table.runs_down && wanted.is_none() {
        return found;
    }
    if matches!(wanted, None | Some(Layout::SideBySide)) {
        let stacked = blocks(table, wanted.is_some()).map(|blocks| stack(table, &blocks));
        found.extend(stacked.map(|stacked| (Layout::SideBySide, stacked, -16)));
    }
    let rows = || table.rows.iter().filter(|row| row.cells.len() > 1);
    let shown =
        |row: &Row| row.cells.iter().filter(|(column, _)| !table.reserved.contains(column)).count();
    let (height, width) = (rows().count(), rows().map(shown).max().unwrap_or(0));
    let has_header = |table: &Table| Parts::of(&table.rows, None).header.iter().any(has_names);
    if wanted == Some(Layout::Across) || wanted.is_none() && height <= MOST_ROWS_ACROSS {
        let turned = transpose(table);
        let bands = blocks(&turned, false)
            .filter(|_| width > 3 || wanted.is_some())
            .map(|bands| stack(&turned, &bands));
        let cost = match (height, width) {
            _ if wanted.is_some() => 0,
            _ if has_aside(table) => return found,
            _ if has_header(table) && !has_header(&turned) && height > 2 && !is_mixed(table) => {
                return found;
            }
            // Bands in one script look just like groups of rows, unless they are wide.
            (_, 5..) if bands.is_some() => 0,
            _ if bands.is_some() => 8,
            (2..=4, 3..) if width >= 2 * height || has_header(&turned) => -8,
            (2, 3) => 0,
            (2..=4, _) if width >= height && is_mixed(table) => 8,
            _ => return found,
        };
        found.push((Layout::Across, bands.unwrap_or(turned), cost));
    }
    found
}

/// Whether a whole column gives grammar, units or phonetics, which shows that the list runs down.
fn has_aside(table: &Table) -> bool {
    let is_aside = |cell: &str| is_grammar(cell) || is_section(cell) || is_phonetic(cell);
    table
        .columns()
        .into_iter()
        .take(8)
        .any(|column| percent(cells(&table.rows, column), is_aside) > 70)
}

/// Whether the first column changes its script from row to row.
fn is_mixed(table: &Table) -> bool {
    let first = table.columns().first().copied().unwrap_or(0);
    usual_script(cells(&table.rows, first).filter(|cell| script(cell).is_some())).1 > 30
}

fn transpose(table: &Table) -> Table {
    let mut rows = BTreeMap::<usize, Row>::new();
    let mut turned = table.without_rows();
    for row in table.rows.iter().filter(|row| row.line > 0) {
        if row.cells.len() == 1 {
            turned.outside.push(row.line);
            continue;
        }
        for (column, cell) in
            row.cells.iter().filter(|(column, _)| !table.reserved.contains(column))
        {
            let new =
                rows.entry(*column).or_insert_with(|| Row { line: column + 1, ..Row::default() });
            new.cells.push((row.line - 1, cell.clone()));
        }
    }
    turned.reserved.clear();
    rows.into_values().for_each(|row| turned.push(row));
    turned
}

/// The columns of each of several lists that stand side by side.
fn blocks(table: &Table, is_wanted: bool) -> Option<Vec<Vec<usize>>> {
    let parts = Parts::of(&table.rows[..table.rows.len().min(SAMPLE_ROWS)], None);
    let mut columns = columns_of(parts.body.iter().filter(|row| row.cells.len() > 1));
    columns.retain(|column| !table.reserved.contains(column));
    let of_width = |width: usize| Vec::from_iter(columns.chunks_exact(width).map(Vec::from));
    let widths =
        (2..=6).filter(|&width| columns.len().is_multiple_of(width) && columns.len() > width);
    let mut plausible = widths.map(of_width).filter(|blocks| are_lists(blocks, parts));
    plausible.next().or_else(|| (is_wanted && columns.len() > 1).then(|| of_width(2)))
}

fn are_lists(blocks: &[Vec<usize>], parts: Parts) -> bool {
    let (first, others) = (&blocks[0], &blocks[1..]);
    let matched =
        || others.iter().flat_map(|block| first.iter().copied().zip(block.iter().copied()));
    let script = |column| usual_script(cells(parts.body, column)).0;
    let length = |column| {
        let lengths = cells(parts.body, column).map(str::len);
        lengths.clone().sum::<usize>() / lengths.count().max(1)
    };
    if let Some(header) = parts.header.last() {
        let name = |column| fold(header.cell(column)).replace(|c: char| !c.is_alphabetic(), "");
        if matched().all(|(one, other)| name(one) == name(other)) {
            return true;
        } else if matched().any(|(one, other)| parts.role(one) != parts.role(other)) {
            return false;
        }
    }
    let has_gaps =
        blocks.windows(2).all(|pair| pair[0].last().is_some_and(|last| last + 1 < pair[1][0]))
            && blocks.iter().all(|block| block.windows(2).all(|pair| pair[0] + 1 == pair[1]));
    let has_two_scripts = first.iter().any(|&column| script(column) != script(first[0]));
    // Examples and their translations are longer, and tags repeat.
    let is_alike = |(one, other): (usize, usize)| {
        let same = parts.body.iter().filter_map(|row| row.pair([one, other]));
        script(one) == script(other)
            && (has_gaps || length(other) <= 2 * length(one) + 2)
            && repeats(cells(parts.body, other)) <= repeats(cells(parts.body, one)) + 35
            && (script(one).is_none() || percent(same, |[one, other]| other.contains(one)) < 50)
    };
    (has_gaps || has_two_scripts) && matched().all(is_alike)
}

/// Puts each block below the one before, in the columns of the first.
fn stack(table: &Table, blocks: &[Vec<usize>]) -> Table {
    let mut places = BTreeMap::new();
    for (number, block) in blocks.iter().enumerate() {
        places.extend(block.iter().zip(&blocks[0]).map(|(&own, &first)| (own, (number, first))));
    }
    let header = Parts::of(&table.rows, None).header;
    let mut pieces = BTreeMap::<(usize, usize), Row>::new();
    for (index, row) in table.rows.iter().enumerate() {
        let is_header = header.iter().any(|top| top.line == row.line);
        for (column, cell) in &row.cells {
            // A column in no block stays where it is, and is named as left out.
            let (block, column) = places.get(column).copied().unwrap_or((0, *column));
            if block == 0 || !is_header {
                let empty = || Row { line: row.line, cells: Vec::new(), style: row.style };
                pieces
                    .entry((block, index))
                    .or_insert_with(empty)
                    .cells
                    .push((column, cell.clone()));
            }
        }
    }
    let mut stacked = table.without_rows();
    pieces.into_values().for_each(|row| stacked.push(row));
    stacked
}
