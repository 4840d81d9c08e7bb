//! Makes a list of two columns of a sheet.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use rules::Title;

use crate::book::{Book, Row, Sheet};
use crate::cell::{count_up, fold, is_too_long, ordinal};
use crate::header::is_header;
use crate::{Lines, List, Note, Pair, Refusal};

/// A header is among the first few rows, below a title, a class and a date.
const HEADER_WITHIN: usize = 6;

/// Which cells of a book to take.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// An index of [`Book::sheets`].
    pub sheet: usize,
    /// Of the questions and the answers, from 0. By default, the first two that hold words.
    pub columns: Option<[usize; 2]>,
    /// The lines to take, with no search for a header at their top. By default, all below the header.
    pub lines: Option<RangeInclusive<usize>>,
}

/// What a choice of cells gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The list, or why there is none.
    pub list: Result<List, Refusal>,
    /// The columns that were taken, from 0.
    pub columns: [usize; 2],
    /// The line of each pair.
    pub lines: Vec<usize>,
    /// What was left out or guessed.
    pub notes: Vec<Note>,
}

impl Book {
    /// Whether a text that is no sound board was more likely meant as a list: its rows are pairs of
    /// words or sums, which do not repeat as the names on a board do.
    pub fn looks_like_list(&self) -> bool {
        let (Ok(list), [sheet, ..]) = (self.read(&Choice::default()).list, &self.sheets[..]) else {
            return false;
        };
        let is_word = |side: &str| {
            let is_telling = |c: char| c.is_lowercase() || !c.is_ascii() || "+*/=".contains(c);
            side.chars().nth(1).is_some() && side.contains(is_telling) || side.contains(" - ")
        };
        let pairs = || list.pairs().iter().map(Pair::sides);
        let is_setting = |[name, _]: [&str; 2]| ["title", "gravity", "edge"].contains(&name);
        let cells: Vec<&str> = sheet.rows.iter().flat_map(Row::filled).collect();
        5 * pairs().filter(|sides| sides.iter().copied().any(is_word)).count() >= 4 * pairs().len()
            && 5 * BTreeSet::from_iter(&cells).len() > 3 * cells.len().min(2 * sheet.rows.len())
            && !pairs().take(1).any(is_setting)
    }

    /// Takes the pairs in the chosen cells.
    pub fn read(&self, choice: &Choice) -> Reading {
        let none = Sheet::default();
        let sheet = self.sheets.get(choice.sheet).unwrap_or(&none);
        let (usual, numbers) = sheet.usual_columns();
        let columns = choice.columns.or(usual).unwrap_or([0, 1]);
        let mut notes: Vec<Note> = self.encoding.iter().cloned().map(Note::Encoding).collect();

        let (above, header, rows) = sheet.parts(columns, usual.unwrap_or(columns), numbers);
        let title = above.first().filter(|row| row.filled().count() == 1);
        let name = title.and_then(|row| row.filled().next()).unwrap_or(&sheet.name);
        let name = Title::new(name.trim_start_matches(['/', '#']));
        let mut sorted = Sorted::default();
        let rows = match &choice.lines {
            Some(lines) => sheet.rows.iter().filter(|row| lines.contains(&row.line)).collect(),
            None => {
                notes.extend(title.map(|row| Note::Title(row.line)));
                let lines = above[usize::from(title.is_some())..].iter().chain(header);
                let left_out =
                    if header.is_some() { &mut sorted.headers } else { &mut sorted.one_sided };
                left_out.extend(lines.map(|row| row.line));
                Vec::from_iter(rows)
            }
        };
        let is_header =
            |row: &Row| header.is_some_and(|top| top.line < row.line && top.cells == row.cells);
        rows.into_iter().for_each(|row| sorted.take(row, columns, is_header(row)));

        let is_numbered = sheet.was_numbered || numbers.is_some() && choice.columns.is_none();
        let Sorted { pairs, lines, headers, one_sided, too_long, repeated, .. } = sorted;
        let list = match List::new(name, pairs) {
            _ if sheet.is_overfull => Err(Refusal::TooManyRows),
            Err(Refusal::TooFew) if !too_long.is_empty() => Err(Refusal::TooLong),
            Err(Refusal::TooFew) if one_sided.len() > 1 => Err(Refusal::OneColumn),
            list => list,
        };
        let named = |lines: Vec<usize>, note: fn(Lines) -> Note| {
            (!lines.is_empty()).then(|| note(Lines(lines)))
        };
        notes.extend(named(headers, Note::Header));
        notes.extend(is_numbered.then_some(Note::Numbered));
        notes.extend(named(one_sided, Note::OneSided));
        notes.extend(named(too_long, Note::TooLong));
        notes.extend(named(repeated, Note::Repeated));
        Reading { list, columns, lines, notes }
    }
}

/// The pairs that were taken, and the lines of the rows that were not.
#[derive(Default)]
struct Sorted<'a> {
    pairs: Vec<[&'a str; 2]>,
    lines: Vec<usize>,
    seen: BTreeSet<[String; 2]>,
    headers: Vec<usize>,
    one_sided: Vec<usize>,
    too_long: Vec<usize>,
    repeated: Vec<usize>,
}

impl<'a> Sorted<'a> {
    fn take(&mut self, row: &'a Row, columns: [usize; 2], is_header: bool) {
        let sides = columns.map(|column| row.cell(column));
        let lines = if is_header {
            &mut self.headers
        } else if sides.contains(&"") {
            &mut self.one_sided
        } else if sides.into_iter().any(is_too_long) {
            &mut self.too_long
        } else if !self.seen.insert(sides.map(fold)) {
            &mut self.repeated
        } else {
            self.pairs.push(sides);
            &mut self.lines
        };
        lines.push(row.line);
    }
}

impl Sheet {
    /// The first two columns that hold words, and the one before them that counts the rows.
    fn usual_columns(&self) -> (Option<[usize; 2]>, Option<usize>) {
        let rows: Vec<&Row> =
            self.rows.iter().filter(|row| row.filled().nth(1).is_some()).collect();
        let cells =
            |column| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
        let open = || (0..self.width()).filter(|column| !self.reserved.contains(column));
        let fullest = open().map(|column| cells(column).count()).max().unwrap_or(0);
        let with = |least: usize| {
            Vec::from_iter(open().filter(|&column| cells(column).count() >= least.max(1)))
        };
        let filled = Some(with(fullest.div_ceil(2))).filter(|columns| columns.len() > 1);
        match filled.unwrap_or_else(|| with(1))[..] {
            [first, question, answer, ..] if count_up(cells(first).map(ordinal)) => {
                (Some([question, answer]), Some(first))
            }
            [question, answer, ..] => (Some([question, answer]), None),
            _ => (None, None),
        }
    }

    /// The rows above the list, its header, and its rows.
    fn parts(
        &self,
        columns: [usize; 2],
        usual: [usize; 2],
        numbers: Option<usize>,
    ) -> (&[Row], Option<&Row>, &[Row]) {
        let is_whole = |row: &Row, columns: [usize; 2]| {
            columns.iter().all(|&column| !row.cell(column).is_empty())
        };
        let is_heading = |&index: &usize| {
            let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
            let number = |row: &Row| numbers.and_then(|column| ordinal(row.cell(column)));
            is_whole(row, usual)
                && number(row).is_none()
                && below.first().and_then(number).is_some()
                || [usual, columns]
                    .into_iter()
                    .any(|columns| is_whole(row, columns) && is_header(row, columns, below))
        };
        let first = self.rows.iter().position(|row| is_whole(row, usual) || is_whole(row, columns));
        let first = first.unwrap_or(0);
        // What stands above a header must not be a pair: `Class 3, 2 May` or `Name:, Date:`.
        let is_label = |cell: &str| {
            cell.contains([':', '：'])
                || cell.contains(char::is_numeric) && cell.contains(char::is_alphabetic)
        };
        let is_no_pair = |row: &&Row| !is_whole(row, usual) || row.filled().any(is_label);
        let above = self.rows[first..].iter().take(HEADER_WITHIN).take_while(is_no_pair).count();
        match (first..self.rows.len().min(first + above + 1)).find(is_heading) {
            Some(index) => (&self.rows[..index], Some(&self.rows[index]), &self.rows[index + 1..]),
            None => (&self.rows[..first], None, &self.rows[first..]),
        }
    }
}
