//! Text from the other side: all of it is safe to show, and no two names in a room look alike.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{Cause, RoomError};

/// Leaves out what would steer a terminal, or turn the text around it.
pub(crate) fn plain(text: &str) -> String {
    String::from_iter(rules::printable(text, None)).trim().into()
}

/// Whether a character draws nothing: a space, the blank of Braille, or one of Unicode's default
/// ignorable code points.
pub fn is_invisible(symbol: char) -> bool {
    symbol.is_whitespace()
        || symbol.is_control()
        || matches!(symbol,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// What is left of a name without letter case, character width and whatever draws nothing.
fn comparison_key(name: &str) -> String {
    wordlist::fold(&name.replace(is_invisible, ""))
}

/// The name to show for what someone typed. One that is `taken` gets a number, as in "Ann (2)".
pub(crate) fn unique_name<'a>(
    typed: &str,
    taken: impl Iterator<Item = &'a str>,
    longest: usize,
) -> Result<String, RoomError> {
    let text = plain(typed);
    // Elsewhere an invisible character may join letters, or choose how an emoji looks.
    let name = text.trim_start_matches(is_invisible);
    if name.is_empty() || typed.trim().chars().count() > longest {
        let reason = format_args!("a name has 1 to {longest} characters, and one must be visible");
        return Err(RoomError::new(Cause::BadName, reason));
    }
    let taken: Vec<String> = taken.map(comparison_key).collect();
    let (mut shown, mut number) = (String::from(name), 1);
    while taken.contains(&comparison_key(&shown)) {
        number += 1;
        let suffix = format!(" ({number})");
        let stem: String = name.chars().take(longest.saturating_sub(suffix.len()).max(1)).collect();
        shown = stem + &suffix;
    }
    Ok(shown)
}
