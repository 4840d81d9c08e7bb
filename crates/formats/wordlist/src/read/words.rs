//! Reads a sheet as single words: one column, or a line such as `apple, banana, carrot`.

use std::collections::HashSet;

use rules::Title;

use super::Body;
use super::content::{is_section, script, usual_script};
use super::names::Name;
use super::table::percent;
use super::take::named;
use super::text::is_remark;
use crate::cell::{clean, is_too_long};
use crate::{Choice, Doubt, ListError, MAX_PAIRS, Note, Reading, Separator, WordColumn, fold};

const DELIMITERS: [char; 7] = ['\t', ',', ';', '|', '，', '；', '、'];

/// A line's number, and its text.
type NumberedLine = (usize, String);

/// `None` where the sheet is clearly pairs, or sentences. `reading` is the sheet read as pairs.
pub(super) fn read(
    name: &str,
    body: &Body,
    reading: &Reading,
    choice: &Choice,
) -> Option<WordColumn> {
    let mut lines = lines(body, choice)?;
    let (mut notes, mut title) = (Vec::new(), name.to_owned());
    if has_title(&lines) {
        let (number, line) = lines.remove(0);
        notes.push(Note::Title(number));
        title = items(&line).concat().trim_matches(['#', '/', ':', '：', ' ']).into();
    } else if let [(_, line)] = &mut lines[..]
        && let Some((before, after)) = line.split_once([':', '：'])
    {
        (title, *line) = (before.into(), after.into());
    }
    let is_header = |(_, line): &NumberedLine| matches!(&items(line)[..], [name] if name.len() > 1 && Name::of(name).is_some());
    if lines.len() > 1 && choice.header.unwrap_or_else(|| is_header(&lines[0])) {
        notes.extend(named(vec![lines.remove(0).0], Note::Header));
    }

    let (cells, is_likely) = match running_words(&lines) {
        Some(found) => found,
        None => column(&lines, reading)?,
    };
    let is_word = |(_, cell): &NumberedLine| {
        cell.split(' ').count() <= 5 && cell.contains(char::is_alphabetic) && !is_too_long(cell)
    };
    if percent(&cells, is_word) < 80 {
        return None;
    }
    let (mut words, mut seen) = (Vec::new(), HashSet::new());
    let (mut headings, mut too_long, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
    for (line, cell) in cells {
        match cell {
            _ if is_remark(&cell) || is_section(&cell) => headings.push(line),
            _ if is_too_long(&cell) => too_long.push(line),
            _ if !seen.insert(fold(&cell)) => repeated.push(line),
            word => words.push(word),
        }
    }
    notes.extend(named(headings, Note::NoPair));
    notes.extend(named(too_long, Note::TooLong));
    notes.extend(named(repeated, Note::Repeated));
    let is_of_the_file = |note: &&Note| matches!(note, Note::Hidden(_) | Note::Sheets { .. });
    notes.extend(reading.notes.iter().filter(is_of_the_file).cloned());
    let title = Title::new(&title);
    (2..=MAX_PAIRS).contains(&words.len()).then_some(WordColumn { title, words, notes, is_likely })
}

/// The lines that hold something, without their bullets and numbers.
fn lines(body: &Body, choice: &Choice) -> Option<Vec<NumberedLine>> {
    let lines: Vec<NumberedLine> = match body {
        Body::Lines(text) => text.items(choice).map(|(at, line)| (at, line.into())).collect(),
        Body::Cells(table) if table.rows.len() == 1 || table.columns().len() == 1 => {
            let rows = table.rows.iter();
            rows.map(|row| (row.line, Vec::from_iter(row.filled()).join("\t"))).collect()
        }
        Body::Cells(_) => return None,
    };
    Some(lines.into_iter().filter(|(_, line)| !items(line).is_empty()).collect())
}

/// Whether the first line is a heading, or stands apart from the lines below.
fn has_title(lines: &[NumberedLine]) -> bool {
    let [(first, line), (second, below), rest @ ..] = lines else { return false };
    let [cell] = &items(line)[..] else { return false };
    let stands_apart = match rest.first() {
        Some((third, _)) => second - first > third - second,
        None => items(below).len() > 2,
    };
    is_remark(cell) || is_section(cell) || cell.ends_with([':', '：']) || stands_apart
}

/// What lies between the delimiters of a line, but for those in brackets or quotes.
fn items(line: &str) -> Vec<String> {
    let (mut depth, mut is_quoted) = (0_usize, false);
    let parts = line.split(|symbol| {
        match symbol {
            '(' | '（' | '[' => depth += 1,
            ')' | '）' | ']' => depth = depth.saturating_sub(1),
            '"' => is_quoted ^= true,
            _ => {}
        }
        depth == 0 && !is_quoted && DELIMITERS.contains(&symbol)
    });
    let items = parts.map(|part| clean(part.trim().trim_matches('"')));
    items.filter(|item| !item.is_empty()).take(MAX_PAIRS + 1).collect()
}

/// The words of lines that each hold several, and whether they are unlike a table.
fn running_words(lines: &[NumberedLine]) -> Option<(Vec<NumberedLine>, bool)> {
    let mut rows = Vec::new();
    for (index, (number, line)) in lines.iter().enumerate() {
        let mut row = items(line.trim_end().trim_end_matches(['.', '。']));
        if lines.len() == 1 && row.len() == 1 && !line.trim_end().ends_with(['.', '。']) {
            row = row[0].split(' ').map(String::from).collect();
        }
        // Only the last of several lines may be short. Two kinds of delimiter make pairs.
        let kinds = DELIMITERS.iter().filter(|&&delimiter| line.contains(delimiter)).count();
        if row.len() < 3 && (index == 0 || index + 1 < lines.len())
            || kinds > 1 && line.contains([';', '\t'])
            || index * row.len() > 2 * MAX_PAIRS
        {
            return None;
        }
        rows.push(Vec::from_iter(row.into_iter().map(|word| (*number, word))));
    }
    let is_typed = |(_, line): &NumberedLine| line.contains(", ") || line.contains(['，', '、']);
    let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
    let words = rows.concat();
    let is_one_script = usual_script(words.iter().map(|(_, word)| word.as_str())).1 < 20;
    let is_running = lines.len() == 1 || is_one_script && is_typed(lines.first()?);
    let goes_on = lines.first()?.1.trim_end().ends_with(DELIMITERS);
    is_running.then_some((words, lines.len() == 1 || is_ragged && goes_on))
}

/// A word from each line, and whether that is likelier than the pairs that were read.
fn column(lines: &[NumberedLine], reading: &Reading) -> Option<(Vec<NumberedLine>, bool)> {
    // `1. apple` is a pair only if its number is the question.
    let needs_numbers = matches!(reading.list, Err(ListError::Unclear(Doubt::RowNumbers)))
        && reading.alternatives.iter().all(|it| it.choice.row_numbers == Some(false));
    let has_pairs = matches!(reading.list, Ok(_) | Err(ListError::Unclear(_))) && !needs_numbers;
    let at_spaces = reading.taken.separator == Some(Separator::Mark(" ".into()));
    let has_two_scripts = reading.list.as_ref().is_ok_and(|list| {
        percent(list.pairs(), |pair| script(pair.sides()[0]) != script(pair.sides()[1])) > 50
    });
    let is_cut_well = !at_spaces && reading.taken.separator != Some(Separator::Lines);
    if has_pairs && (is_cut_well || has_two_scripts)
        || percent(lines, |(_, line)| items(line).len() > 1) > 34
    {
        return None;
    }
    let cells =
        Vec::from_iter(lines.iter().map(|(number, line)| (*number, items(line).join(", "))));
    // `ice cream` and `hot dog` can be cut at a space, and `apple` shows that they should not be.
    let has_single_words = percent(cells.iter().skip(1), |(_, cell)| !cell.contains(' ')) >= 20;
    Some((cells, !has_pairs || at_spaces && has_single_words))
}
