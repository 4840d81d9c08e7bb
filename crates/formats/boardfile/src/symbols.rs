//! Text helpers for the reader: ASCII spellings, brackets and separators, and splitting into lines.

use alloc::string::String;

/// The ASCII spelling of a full-width or typographic character.
pub(crate) fn ascii(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '、' => ',',
        '。' => '.',
        '−' | '–' | '—' => '-',
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '│' | '║' => '|',
        '\t' => '\t',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// The text in ASCII spelling, without the characters that nobody sees.
pub(crate) fn plain(text: &str) -> String {
    let unseen = |symbol| {
        matches!(symbol, '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
    };
    text.chars().filter(|&symbol| !unseen(symbol)).map(ascii).collect()
}

pub(crate) fn opens(symbol: char) -> bool {
    matches!(symbol, '[' | '{' | '(')
}

pub(crate) fn closes(symbol: char) -> bool {
    matches!(symbol, ']' | '}' | ')')
}

pub(crate) fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'')
}

pub(crate) fn separates(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';')
}

/// What stands between the separators of a text.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(separates).filter(|word| !word.is_empty())
}

/// The whole numbers that stand by themselves in a text: the 2 of `[2]`, but not the 32 of `i32`.
pub(crate) fn numbers(text: &str) -> impl Iterator<Item = usize> {
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter_map(|word| word.parse().ok())
}

/// Whether a whole line is a comment, or the fence around a block copied from Markdown.
pub(crate) fn is_remark(line: &str) -> bool {
    ["//", "```"].iter().any(|mark| line.trim_start().starts_with(mark))
}

/// Splits a word into grapheme clusters, or into `char`s without the `json` feature.
pub(crate) fn characters(word: &str) -> impl Iterator<Item = &str> {
    #[cfg(feature = "json")]
    return unicode_segmentation::UnicodeSegmentation::graphemes(word, true);
    #[cfg(not(feature = "json"))]
    word.split_inclusive(|_| true)
}

/// The lines of a text with any line ending, numbered from 1.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split('\n').flat_map(|line| {
        line.trim_end_matches('\r').split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])
    });
    (1..).zip(pieces)
}
