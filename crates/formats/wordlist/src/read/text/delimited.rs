//! Cuts a text as CSV, with tabs, bars, semicolons or commas.

use csv::{ReaderBuilder, StringRecord};

use super::{Record, is_remark};
use crate::MAX_CELLS;
use crate::read::content::{is_grammar, script};
use crate::read::header::has_names;
use crate::read::table::{MAX_ROWS, Row, SAMPLE_ROWS, percent};

/// The records, and what speaks against this delimiter.
pub(super) fn records(text: &str, mark: &str) -> (Vec<Record>, i32) {
    // CSV allows no space before a quote, but people put one there.
    let tight = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    let quoted = has_quotes(&tight, mark).then(|| parse(&tight, mark, true)).flatten();
    let is_quoted = quoted.is_some();
    let mut records = quoted.or_else(|| parse(text, mark, false)).unwrap_or_default();
    let mut handicap = if mark == "\t" { 0 } else { tab_handicap(&records) };
    if matches!(mark, "," | ";") && !is_quoted {
        let several = records.iter().filter(|(_, cells)| cells.len() > 1);
        // A comma with a space after it is more likely part of a sentence.
        handicap +=
            if percent(several, |(_, cells)| cells[1].starts_with(' ')) == 100 { 12 } else { 0 };
        rejoin_prose(&mut records, mark);
        handicap += if overflows(&records) { 16 } else { 0 };
    } else if is_quoted {
        handicap -= 10;
    }
    (records, handicap)
}

/// Whether any cell starts with a quote.
pub(super) fn has_quotes(text: &str, mark: &str) -> bool {
    text.starts_with('"') || text.contains("\n\"") || text.contains(&format!("{mark}\""))
}

/// The handicap of a cut that leaves tabs inside its cells.
pub(super) fn tab_handicap(records: &[Record]) -> i32 {
    percent(records, |(_, cells)| cells.iter().any(|cell| cell.trim().contains('\t'))) * 40 / 100
}

/// `None` if quotes are to enclose cells, but are just part of the words, as Quizlet writes them.
fn parse(text: &str, mark: &str, quoting: bool) -> Option<Vec<Record>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(mark.as_bytes()[0]).has_headers(false).flexible(true).quoting(quoting);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), StringRecord::new());
    let (mut records, mut line, mut start, mut cells) = (Vec::new(), 1, 0, 0);
    while records.len() < 4 * MAX_ROWS
        && cells <= MAX_CELLS
        && reader.read_record(&mut record).ok()?
    {
        let end = reader.position().byte() as usize;
        let whole = text.get(start..end)?;
        let written = whole.trim_start_matches('\n');
        let number = line + whole.len() - written.len();
        (line, start) = (line + whole.matches('\n').count(), end);
        if is_remark(written) {
            records.push((number, vec![written.trim_end_matches(['\n', ',', ';', '\t']).into()]));
        } else if quoting && !is_well_quoted(written, &record) {
            return None;
        } else if record.iter().any(|cell| !cell.is_empty()) {
            // Empty cells at the end only show that the line has its delimiter.
            let filled =
                record.len() - record.iter().rev().take_while(|cell| cell.is_empty()).count();
            let kept = record.iter().take((filled + 1).min(MAX_ROWS + 2));
            records.push((number, kept.map(String::from).collect()));
            cells += filled;
        }
    }
    Some(records)
}

/// Whether each cell that starts with a quote ends with it.
fn is_well_quoted(mut written: &str, record: &StringRecord) -> bool {
    record.iter().all(|cell| {
        let is_quoted = written.starts_with('"');
        let expected = if is_quoted {
            format!("\"{}\"", cell.trim_end().replace('"', "\"\""))
        } else {
            cell.into()
        };
        let exact = format!("\"{}\"", cell.replace('"', "\"\""));
        let rest = written.strip_prefix(&expected).or(written.strip_prefix(&exact));
        written = rest.and_then(|rest| rest.trim_start_matches(' ').get(1..)).unwrap_or_default();
        rest.is_some()
    })
}

/// Where delimiters have no space after them, one that has belongs to a cell: `tragen,to carry, to wear`.
fn rejoin_prose(records: &mut [Record], mark: &str) {
    let tight = |cells: &[String]| {
        1 + cells.iter().skip(1).filter(|cell| !cell.starts_with(' ') && !cell.is_empty()).count()
    };
    let width = records.iter().map(|(_, cells)| tight(cells)).max().unwrap_or(0);
    for (_, cells) in
        records.iter_mut().filter(|(_, cells)| cells.len() > width && tight(cells) > 1)
    {
        cells.dedup_by(|next, cell| {
            let is_prose = next.starts_with(' ');
            if is_prose {
                cell.extend([mark, next]);
            }
            is_prose
        });
    }
}

/// Whether some lines have two cells, and the others go on with more of the same.
pub(super) fn overflows(records: &[Record]) -> bool {
    let rows = Vec::from_iter(
        records
            .iter()
            .take(SAMPLE_ROWS)
            .filter(|(_, cells)| cells.len() > 1)
            .map(|(_, cells)| cells),
    );
    let rest = rows.iter().flat_map(|cells| cells[2..].iter().map(|cell| (&cells[1], cell.trim())));
    let has_wide_header =
        rows.first().is_some_and(|cells| cells.len() > 2 && has_names(&Row::new(0, *cells)));
    let is_ragged = percent(&rows, |cells| cells.len() == 2) >= 15
        || rows.iter().any(|cells| cells.len() != rows[0].len())
            && percent(&rows, |cells| cells.len() == rows[0].len()) < 70;
    is_ragged
        && !has_wide_header
        && percent(rest, |(answer, cell)| {
            !cell.is_empty() && !is_grammar(cell) && script(cell) == script(answer)
        }) > 60
}
