//! Makes text from outside safe to show.

/// A text as one line. Tabs and line ends become spaces. Each character that steers a terminal or the
/// direction of writing becomes the stand-in, or is left out if there is none.
///
/// ```
/// # use lianliankan_rules::printable;
/// assert_eq!(String::from_iter(printable("a\tb\x1b\u{202e}", Some('?'))), "a b??");
/// assert_eq!(String::from_iter(printable("a\nb\x1b", None)), "a b");
/// ```
pub fn printable(text: &str, stand_in: Option<char>) -> impl Iterator<Item = char> {
    text.chars().filter_map(move |symbol| match symbol {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            stand_in
        }
        _ if symbol.is_control() => stand_in,
        _ => Some(symbol),
    })
}
