//! Tells a share code from a board file.

use rules::CodeError;
use rules::envelope::Envelope;

use crate::BoardFile;

/// Whether text is meant as a share code or link, sound or damaged, rather than as a board file.
///
/// ```
/// # use lianliankan_boardfile::{BoardFile, is_code};
/// let file = BoardFile::parse("LLK\nKAA")?;
/// let code = file.board().code(&file.title);
/// assert!(is_code(&code) && is_code(&code[..12]));
/// assert!(!is_code("LLK\nKAA"));
/// # Ok::<(), lianliankan_boardfile::ReadError>(())
/// ```
pub fn is_code(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim();
    let is_playable = || BoardFile::parse(text).is_ok_and(|file| file.grid.odd_kinds().is_empty());
    // A message may have words around its code, but a board file's own code is in a comment or field.
    let is_message =
        !text.starts_with('{') && !text.lines().any(|line| line.trim_start().starts_with("//"));
    if is_message && Envelope::find(text).is_ok() && !is_playable() {
        return true;
    }
    if let Some((before, _)) = text.split_once("://") {
        let is_link = before.chars().all(|symbol| symbol.is_ascii_alphabetic());
        // A link may end a message, but may also stand in a board file's comment or title.
        let line = before.rsplit('\n').next().unwrap_or(before);
        let is_remark = line.contains("//") || before.starts_with('{');
        return is_link || !is_remark && Envelope::open(text).is_ok() && !is_playable();
    }
    match Envelope::open(text) {
        Ok(_) => true,
        Err(CodeError::NotACode) => false,
        // After its three letters, a code's header is mostly digits.
        Err(_) => {
            let header = || text.chars().filter(|symbol| symbol.is_alphanumeric()).skip(3).take(8);
            3 * header().filter(char::is_ascii_digit).count() >= header().count().max(1)
                && !is_playable()
        }
    }
}
