//! Cuts text into rows and cells: as CSV where a program wrote it, and at a dash or the like where a
//! person typed it.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::book::MAX_COLUMNS;

/// The lines that decide a text's separator.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Separator {
    /// As CSV, with any number of columns.
    Csv(u8),
    /// Two sides, at the first of these.
    Typed(&'static str),
    /// Two sides, where Chinese or the like meets another script: `ice cream 冰淇淋`.
    Script,
}

use Separator::{Csv, Script, Typed};

/// Where two fit equally many lines, the earlier is taken: `5 - 3 = 2`, and `T-shirt/T恤`.
const PLAIN: [Separator; 15] = [
    Csv(b'\t'),
    Csv(b';'),
    Csv(b','),
    Csv(b'|'),
    Typed("=>"),
    Typed("->"),
    Typed("→"),
    Typed("="),
    Typed("＝"),
    Typed(" - "),
    Typed(" – "),
    Typed("—"),
    Typed("："),
    Typed(": "),
    Typed(" / "),
];
/// These also stand inside words and sentences.
const WEAK: [Separator; 10] = [
    Typed("  "),
    Typed("\u{3000}"),
    Script,
    Typed("，"),
    Typed("；"),
    Typed("/"),
    Typed(":"),
    Typed("–"),
    Typed("-"),
    Typed(" "),
];

/// A comment, or the start of a section as Pleco and Markdown write it.
fn is_remark(line: &str) -> bool {
    let heading =
        line.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' '));
    line.starts_with("//") || heading.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

impl Separator {
    /// The one that fits these lines best.
    pub(crate) fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let has_words = |line: &&str| line.contains(char::is_alphanumeric) && !is_remark(line);
        let lines: Vec<&str> = lines.filter(has_words).take(SAMPLE).collect();
        let fitted = |&separator: &Self| lines.iter().filter(|line| separator.fits(line)).count();
        // A comma with a space after it is more likely part of a definition.
        let is_prose = |separator| match separator {
            Csv(mark @ (b',' | b';')) => {
                let marks = lines.iter().flat_map(|line| line.split(char::from(mark)).skip(1));
                marks.clone().any(|rest| rest.starts_with(' '))
                    && lines.iter().all(|line| {
                        line.split(char::from(mark)).nth(1).is_none_or(|rest| rest.starts_with(' '))
                    })
            }
            _ => false,
        };
        let best = |separators: &[Self]| {
            let ranked = separators.iter().copied();
            ranked.min_by_key(|separator| (Reverse(fitted(separator)), is_prose(*separator)))
        };
        let fits_most = |separator: &Self| 2 * fitted(separator) >= lines.len().max(1);
        // A sheet's empty cells leave their delimiters on every line.
        let is_sheet = |separator: &Self| match *separator {
            Csv(mark) => {
                fitted(separator) > 1 && lines.iter().all(|line| line.contains(char::from(mark)))
            }
            _ => false,
        };
        let plain = best(&PLAIN);
        Some(PLAIN[0])
            .filter(|tab| fits_most(tab) || is_sheet(tab))
            .or(plain.filter(|plain| fits_most(plain) || is_sheet(plain)))
            .or(best(&WEAK).filter(|weak| fits_most(weak) && fitted(weak) > 1))
            .or(plain.filter(|plain| fitted(plain) > 0))
            .unwrap_or(PLAIN[0])
    }

    fn fits(self, line: &str) -> bool {
        match self {
            Csv(mark) => {
                // Counts the cells outside quotes that have something in them.
                let mut is_quoted = false;
                let is_balanced = line.matches('"').count().is_multiple_of(2);
                let cells = line.split(|symbol| {
                    is_quoted ^= symbol == '"' && is_balanced;
                    symbol == char::from(mark) && !is_quoted
                });
                cells.filter(|cell| !cell.trim().is_empty()).nth(1).is_some()
            }
            _ => self.sides(line).is_some(),
        }
    }

    /// The two sides of a typed line.
    fn sides(self, line: &str) -> Option<[&str; 2]> {
        let line = line.trim();
        let (question, answer) = match self {
            Csv(mark) => line.split_once(char::from(mark))?,
            Typed(mark) => {
                let (question, answer) = line.split_once(mark)?;
                // `apple——苹果` and `apple --- 苹果`
                (question, answer.trim_start_matches(mark))
            }
            Script => between_scripts(line)?,
        };
        let sides = [question.trim(), answer.trim()];
        sides.iter().all(|side| !side.is_empty()).then_some(sides)
    }

    /// The sides of a line that is typed in another way than its neighbours.
    pub(crate) fn any_sides(line: &str) -> Option<[&str; 2]> {
        let marks = PLAIN[4..].iter().chain(&PLAIN[..4]).chain(&WEAK[..6]);
        marks.filter(|_| !is_remark(line)).find_map(|mark| mark.sides(line))
    }

    /// The sides of a line that is known to be a pair.
    pub(crate) fn loose_sides(line: &str) -> Option<[&str; 2]> {
        WEAK.iter().find_map(|mark| mark.sides(line))
    }

    /// Each row with its line, from 1.
    pub(crate) fn rows(self, text: &str) -> impl Iterator<Item = (usize, Vec<String>)> {
        let (mut rest, mut line) = (text, 1);
        let mut reader = Quoted::new(if let Csv(mark) = self { mark } else { b',' });
        core::iter::from_fn(move || {
            let blank = rest.bytes().take_while(|&byte| byte == b'\n').count();
            (rest, line) = (&rest[blank..], line + blank);
            let first = rest.split('\n').next().filter(|first| !first.is_empty())?;
            let plain = || match self {
                _ if is_remark(first) => vec![first.into()],
                Csv(mark) => {
                    first.split(char::from(mark)).take(MAX_COLUMNS).map(Into::into).collect()
                }
                _ => self
                    .sides(first)
                    .map_or(vec![first.into()], |sides| sides.map(Into::into).into()),
            };
            let is_quoted = matches!(self, Csv(_)) && first.contains('"');
            let quoted = is_quoted.then(|| reader.record(rest)).flatten();
            let (cells, length) = quoted.unwrap_or_else(|| (plain(), first.len()));
            let start = line;
            line += rest[..length].matches('\n').count();
            rest = &rest[length..];
            Some((start, cells))
        })
    }
}

/// Splits at the first change to or from an East Asian script.
fn between_scripts(line: &str) -> Option<(&str, &str)> {
    let is_wide = |symbol: char| matches!(symbol, '\u{3040}'..='\u{d7af}' | '\u{20000}'..);
    let mut letters = line.char_indices().filter(|(_, symbol)| symbol.is_alphabetic());
    let starts_wide = is_wide(letters.next()?.1);
    let (change, _) = letters.find(|&(_, symbol)| is_wide(symbol) != starts_wide)?;
    let is_mark = |symbol: char| symbol.is_whitespace() || "/:：,，;；".contains(symbol);
    let before = line[..change].trim_end_matches(|symbol| !is_mark(symbol));
    // What hangs on the second side goes with it: `T-shirt T恤`, and `run n.跑`.
    let tail = &line[before.len()..change];
    let hangs = !before.is_empty() && (tail.len() <= 1 || tail.ends_with('.'));
    let (question, answer) = line.split_at(if hangs { before.len() } else { change });
    Some((question.trim_end_matches(|symbol| is_mark(symbol) || "-–".contains(symbol)), answer))
}

/// Reads records that have quotes in them.
struct Quoted {
    reader: csv_core::Reader,
    delimiter: u8,
    field: Vec<u8>,
}

impl Quoted {
    /// A spreadsheet's cell has at most 32,767 characters.
    const MAX_FIELD: usize = 1 << 17;

    fn new(delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { reader, delimiter, field: vec![0; Self::MAX_FIELD] }
    }

    /// The first record of a text, and its length. `None` if its quotes are just part of its words,
    /// as Quizlet writes them, so that they cannot swallow the rows below.
    fn record(&mut self, text: &str) -> Option<(Vec<String>, usize)> {
        let (mut cells, mut length) = (Vec::new(), 0);
        self.reader.reset();
        loop {
            let rest = &text.as_bytes()[length..];
            let (result, read, written) = self.reader.read_field(rest, &mut self.field);
            let field = String::from_utf8_lossy(&self.field[..written]);
            let is_last = result != ReadFieldResult::Field { record_end: false };
            let raw = rest[..read].strip_suffix(&[if is_last { b'\n' } else { self.delimiter }]);
            let is_sound = match raw.unwrap_or(&rest[..read]) {
                [b'"', inside @ .., b'"'] => {
                    inside.split(|&byte| byte == b'"').skip(1).step_by(2).all(<[u8]>::is_empty)
                        && inside.iter().filter(|&&byte| byte == b'"').count().is_multiple_of(2)
                }
                [b'"', ..] => false,
                _ => true,
            };
            if !is_sound || result == ReadFieldResult::OutputFull {
                return None;
            } else if cells.len() < MAX_COLUMNS {
                cells.push(field.into());
            }
            length += read;
            if is_last {
                return Some((cells, length));
            }
        }
    }
}
