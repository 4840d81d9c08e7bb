//! The text of one cell: made safe to show, and compared.

use alloc::string::String;

use crate::MAX_CHARS;

/// A cell is cut here, which still shows that it is too long.
const KEPT_CHARS: usize = 2 * MAX_CHARS;

/// One line, with single spaces and nothing that steers a terminal or the direction of writing.
pub fn clean(text: &str) -> String {
    let is_unseen = |symbol: &char| {
        matches!(symbol, '\u{ad}' | '\u{200b}' | '\u{2060}'..='\u{2064}' | '\u{feff}')
    };
    let start = &text[..text.floor_char_boundary(64 * KEPT_CHARS)];
    let seen = rules::printable(start, None).filter(|symbol| !is_unseen(symbol));
    let mut line = String::new();
    let mut length = 0;
    for symbol in seen.map(|symbol| if symbol.is_whitespace() { ' ' } else { symbol }) {
        if symbol != ' ' || !(line.is_empty() || line.ends_with(' ')) {
            line.push(symbol);
            length += 1;
        }
        if length == KEPT_CHARS {
            break;
        }
    }
    line.truncate(line.trim_end().len());
    #[cfg(feature = "files")]
    if !unicode_normalization::is_nfc(&line) {
        return unicode_normalization::UnicodeNormalization::nfc(&*line).collect();
    }
    line
}

/// Gives equal results for two texts of a list that differ only in letter case or width.
///
/// ```
/// # use lianliankan_wordlist::fold;
/// assert_eq!(fold("Straße ８"), fold("STRASSE 8"));
/// ```
pub fn fold(text: &str) -> String {
    let narrow = |symbol| match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '’' => '\'',
        _ => symbol,
    };
    let lower = text.trim().chars().map(narrow).flat_map(char::to_lowercase);
    lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

pub(crate) fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_CHARS).is_some()
}
