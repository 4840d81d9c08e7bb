//! Says what a file seems to be.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use wordlist::{ListError, Note, Pair, Reading, Separator, WordColumn};

use crate::Format;

/// A text is judged by its start.
const SAMPLE_BYTES: usize = 16 << 10;

/// The format of a file that is not plain text, by its first bytes and the names of its parts.
pub(crate) fn binary(bytes: &[u8]) -> Option<Format> {
    let has = |name: &[u8]| bytes.windows(name.len()).any(|window| window == name);
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] if has(b"word/document") || has(b"opendocument.text") => {
            Format::Document
        }
        [b'P', b'K', 3, 4, ..] if has(b"xl/") || has(b"opendocument.spreadsheet") => {
            Format::Workbook
        }
        [b'P', b'K', 3, 4, ..] if has(b"collection.anki") => Format::AnkiPackage,
        // A workbook that is cut off may have lost the names of its sheets.
        [b'P', b'K', 3, 4, ..] if !has(b"PK\x05\x06") => Format::Workbook,
        [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] => Format::Archive,
        [0xd0, 0xcf, 0x11, 0xe0, ..] if has(b"W\0o\0r\0d\0D\0o\0c\0") => Format::Document,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Format::Workbook,
        [b'%', b'P', b'D', b'F', b'-', ..] => Format::Pdf,
        [b'{', b'\\', b'r', b't', b'f', ..] => Format::RichText,
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Format::Picture,
        _ => return None,
    })
}

/// XML or HTML, if one element encloses the whole text.
pub(crate) fn markup(text: &str) -> Option<Format> {
    let text = text.trim();
    let start = text[..text.floor_char_boundary(1024)].to_ascii_lowercase();
    let name = start.strip_prefix('<')?.split([' ', '>', '/', '\n', '\r', '\t']).next()?;
    let last = text.strip_suffix('>').and_then(|text| text.rsplit_once("</")).map(|(_, name)| name);
    let is_enclosed = last.is_some_and(|last| {
        last.eq_ignore_ascii_case(name) && text.matches(&["</", last, ">"].concat()).count() == 1
    }) || text.ends_with("/>") && text.matches('<').count() == 1;
    if start.contains("<html")
        || start.contains("<!doctype html")
        || ["table", "meta", "ul", "ol"].contains(&name) && text.contains("</")
    {
        Some(Format::WebPage)
    } else {
        (is_enclosed || name == "?xml" || name == "!doctype" || name == "!--")
            .then_some(Format::Xml)
    }
}

/// Whether a text that is no sound board was more likely meant as a list: its rows are pairs of words
/// or sums, which do not repeat as the names on a board do.
pub(crate) fn is_list(text: &str, reading: &Reading) -> bool {
    let pairs: Vec<[&str; 2]> = match (&reading.list, reading.alternatives.first()) {
        (Ok(list), _) => list.pairs().iter().map(Pair::sides).collect(),
        (Err(_), Some(first)) if has_varied_words(text) => {
            first.pairs.iter().map(|[question, answer]| [&**question, &**answer]).collect()
        }
        (Err(ListError::TooManyRows), _) => return has_varied_words(text),
        _ => return false,
    };
    let is_word = |side: &str| {
        let is_telling =
            |symbol: char| symbol.is_lowercase() || !symbol.is_ascii() || "+*/=".contains(symbol);
        side.chars().nth(1).is_some() && side.contains(is_telling) || side.contains(" - ")
    };
    let is_setting = |[name, _]: &[&str; 2]| ["title", "gravity", "edge"].contains(name);
    // Any text has some lines of two words.
    let is_chance = reading.taken.separator == Some(Separator::Mark(" ".into()))
        && reading.notes.iter().any(|note| matches!(note, Note::OneSided(_) | Note::Continued(_)));
    let cells = BTreeSet::from_iter(pairs.iter().flatten());
    5 * pairs.iter().filter(|sides| sides.iter().copied().any(is_word)).count() >= 4 * pairs.len()
        && !is_chance
        && cells.len() > pairs.len()
        && (reading.columns.len() == 2 || has_varied_words(text))
        && !pairs.iter().take(1).any(is_setting)
}

/// Whether it was more likely meant as one column of words, or as words with commas between them.
pub(crate) fn is_words(text: &str, reading: &Reading) -> bool {
    let is_word = |word: &&String| {
        !word.contains(' ') && word.contains(|it: char| it.is_alphabetic() && !it.is_uppercase())
    };
    reading.words.as_ref().is_some_and(|WordColumn { words, notes, is_likely, .. }| {
        *is_likely
            && words.len() > 2
            && 3 * words.iter().filter(is_word).count() >= 2 * words.len()
            && words.iter().any(|word| word.len() > 2)
            && text.trim().contains(['\n', ',', '，', '、'])
            && (words.len() > 20 || !notes.iter().any(|note| matches!(note, Note::Repeated(_))))
    })
}

/// Whether a text that is no board is sentences or a program, rather than a grid with a mistake.
pub(crate) fn is_prose(text: &str) -> bool {
    let lines = Vec::from_iter(
        sample(text).lines().filter(|line| !line.trim().is_empty() && !is_about_a_board(line)),
    );
    let is_sentence = |line: &&&str| {
        let mut words = line.split(|symbol: char| !symbol.is_alphabetic());
        let long_words =
            words.clone().filter(|word| word.len() > 2 && word.contains(char::is_lowercase));
        long_words.count() > 1 || words.any(|word| word.len() > 12) && line.contains(['。', '，'])
    };
    2 * lines.iter().filter(is_sentence).count() >= lines.len().max(1)
        && has_varied_words(&lines.join("\n"))
}

fn is_about_a_board(line: &str) -> bool {
    ["//", "title", "gravity", "edge"].iter().any(|start| line.trim_start().starts_with(start))
}

/// Whether many words come only once. On a board each comes twice, but for a slip.
fn has_varied_words(text: &str) -> bool {
    let words = sample(text)
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.take(60));
    let once = words.iter().filter(|word| words.iter().filter(|other| other == word).count() == 1);
    once.count() * 10 > words.len() * 3
}

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}
