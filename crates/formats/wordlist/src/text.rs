//! Reads a list that is text: typed, or saved by a spreadsheet, Anki or Quizlet.

use alloc::string::String;
use alloc::vec::Vec;

use crate::book::{MAX_ROWS, Sheet};
use crate::cell::{clean, count_up, ordinal};
use crate::split::Separator;

/// What the lines at the top of a file say about it: Anki's `#html:true`, and Excel's `sep=;`.
#[derive(Default)]
struct Preamble {
    lines: usize,
    separator: Option<Separator>,
    is_html: bool,
    reserved: Vec<usize>,
}

impl Preamble {
    fn of(text: &str) -> Self {
        let mut preamble = Self::default();
        for line in text.lines() {
            let anki = line.strip_prefix('#').and_then(|line| line.split_once(':'));
            let Some((key, value)) = anki.or(line.split_once('=').filter(|(key, _)| *key == "sep"))
            else {
                break;
            };
            // A spreadsheet pads each line with its empty cells.
            let word = value.trim_end_matches(['\t', ',', ';']).trim().to_ascii_lowercase();
            match &*key.trim().to_ascii_lowercase() {
                "separator" | "sep" => preamble.separator = delimiter(&word, value),
                "html" => preamble.is_html = word == "true",
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    preamble
                        .reserved
                        .extend(word.parse().ok().and_then(|n: usize| n.checked_sub(1)));
                }
                "columns" | "deck" | "notetype" | "tags" | "if matches" => {}
                _ => break,
            }
            preamble.lines += 1;
        }
        preamble
    }
}

/// A delimiter, by its name or as itself.
fn delimiter(name: &str, written: &str) -> Option<Separator> {
    let names = [
        ("tab", b'\t'),
        ("comma", b','),
        ("semicolon", b';'),
        ("pipe", b'|'),
        ("colon", b':'),
        ("space", b' '),
    ];
    let mut marks = names.into_iter();
    let (_, mark) = marks.find(|&(known, mark)| known == name || written.as_bytes() == [mark])?;
    Some(Separator::Csv(mark))
}

#[cfg(feature = "files")]
pub(crate) fn is_html(text: &str) -> bool {
    Preamble::of(text).is_html
}

pub(crate) fn sheet(text: &str) -> Sheet {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    let preamble = Preamble::of(&text);
    let body = text.splitn(preamble.lines + 1, '\n').nth(preamble.lines).unwrap_or_default();
    // Quizlet can put a semicolon between cards, and write them all on one line.
    let is_one_line = preamble.lines == 0 && !body.trim().contains('\n');
    let body = &if is_one_line { body.replace(';', "\n") } else { body.into() };

    let separator = preamble.separator.unwrap_or_else(|| Separator::of(body.lines().map(unmarked)));
    let was_numbered =
        count_up(sample(body).map(|line| marker(line).and_then(|(number, _)| number)));
    let is_listed = was_numbered
        || 2 * sample(body).filter(|line| is_bulleted(line)).count() > sample(body).count();
    let body = &if is_listed {
        body.lines().flat_map(|line| [unmarked(line), "\n"]).collect()
    } else {
        body.clone()
    };

    let has_words =
        |cells: &[String]| cells.iter().any(|cell| !cell.trim_matches(is_stroke).is_empty());
    let rows = separator.rows(body).filter(|(_, cells)| has_words(cells));
    let mut rows: Vec<(usize, Vec<String>)> = rows.take(MAX_ROWS + 1).collect();
    let is_overfull = rows.len() > MAX_ROWS;
    let mut sheet =
        Sheet { reserved: preamble.reserved, was_numbered, is_overfull, ..Sheet::default() };
    if preamble.separator.is_none() {
        mend(&mut rows, separator);
    }
    for (line, cells) in rows {
        sheet.push(
            line + preamble.lines,
            cells.iter().map(|cell| shown(cell, preamble.is_html)).collect(),
        );
    }
    sheet
}

/// Of a Markdown table's rule, or of a line that is typed across the page.
fn is_stroke(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '-' | ':' | '=' | '_')
}

/// Mends rows that have more or fewer cells than the two of most.
fn mend(rows: &mut [(usize, Vec<String>)], separator: Separator) {
    let with = |width| rows.iter().filter(|(_, cells)| cells.len() == width).count();
    let mark = if let Separator::Csv(mark) = separator { char::from(mark) } else { ' ' };
    if mark == '\t' || 2 * with(2) <= rows.len() - with(1) {
        return;
    }
    // A first line that is alone in its style is a title: `Unit 1: Fruit`.
    let is_mixed = rows
        .iter()
        .skip(1)
        .any(|(_, cells)| matches!(&cells[..], [line] if Separator::any_sides(line).is_some()));
    for (_, cells) in rows.iter_mut().filter(|(_, cells)| is_mixed || cells.len() > 1) {
        match &cells[..] {
            [line] => {
                if let Some(sides) = Separator::any_sides(line) {
                    *cells = sides.map(String::from).into();
                }
            }
            // Quizlet puts no quotes around a definition that holds a comma.
            [question, answer @ ..] if answer.len() > 1 && !question.trim().is_empty() => {
                let answer = answer.join(mark.encode_utf8(&mut [0; 4]));
                *cells = [question.clone(), answer.trim_matches([mark, ' ']).into()].into();
            }
            _ => {}
        }
    }
}

fn sample(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().filter(|line| !line.trim().is_empty()).take(200)
}

/// The number or bullet that starts an item of a typed list, and the item: `1. apple`, `• pear`.
fn marker(line: &str) -> Option<(Option<u32>, &str)> {
    let line = line.trim_start_matches(' ');
    if let Some(item) = ["- ", "* ", "•", "·"].iter().find_map(|bullet| line.strip_prefix(bullet))
    {
        return Some((None, item.trim_start()));
    }
    let rest = line.trim_start_matches(['(', '（']).trim_start_matches(char::is_numeric);
    let number = ordinal(&line[..line.len() - rest.len()])?;
    let item = rest.strip_prefix(['.', '．', '、', ')', '）'])?;
    // `1.5` is a number, and `1.,apple` has a column of numbers.
    let is_item = !item.starts_with(|next: char| {
        next.is_numeric() && rest.starts_with('.') || ",;|".contains(next)
    });
    (is_item && !item.trim().is_empty()).then_some((Some(number), item.trim_start()))
}

fn is_bulleted(line: &str) -> bool {
    marker(line).is_some_and(|(number, _)| number.is_none())
}

fn unmarked(line: &str) -> &str {
    marker(line).map_or(line, |(_, item)| item)
}

/// A cell as it is shown.
fn shown(cell: &str, is_html: bool) -> String {
    // CSV allows no space before a quote, but people put one there.
    let padded = cell.strip_prefix(' ').map(str::trim);
    let cell = padded.and_then(|cell| cell.strip_prefix('"')?.strip_suffix('"')).unwrap_or(cell);
    // Anki names a recording so.
    let mut pieces = cell.split("[sound:");
    let first = pieces.next().into_iter();
    let cell: String = first
        .chain(pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, rest)| rest)))
        .collect();
    match is_html {
        #[cfg(feature = "files")]
        true => clean(&crate::html::plain(&cell)),
        _ => clean(&cell),
    }
}
