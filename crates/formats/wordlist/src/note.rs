//! What was left out of a file, and why a file gives no list.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

/// Why there is no list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    /// The file, or all that it unpacks to, is over [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("too large for a word list: the limit is 10 MB, packed or unpacked")]
    TooLarge,
    /// There are over [`MAX_PAIRS`](crate::MAX_PAIRS) rows.
    #[error("too many rows: a list has at most 5,000, so split it")]
    TooManyRows,
    /// Too few pairs are short enough.
    #[error("the texts are too long: a cell has at most 80 characters")]
    TooLong,
    /// The bytes are neither text nor a workbook of today's sort.
    #[error(
        "this is neither text nor an .xlsx workbook: save it as .xlsx or CSV, with no password"
    )]
    NotText,
    /// It starts as a workbook does, but cannot be read as one.
    #[error("this is no .xlsx workbook, or a damaged one: save it again as .xlsx or CSV")]
    BrokenWorkbook,
    /// No row has two cells.
    #[error("there is only one column: each row needs two, such as \"apple - 苹果\"")]
    OneColumn,
    /// There are fewer than two pairs.
    #[error("a list needs at least two pairs, one a line, such as \"apple - 苹果\"")]
    TooFew,
}

/// Something that was left out or guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The file does not say its encoding, and was read in this one.
    Encoding(String),
    /// This line names the list.
    Title(usize),
    /// These name the columns, or stand above the line that does.
    Header(Lines),
    /// The numbers that count the rows are left out.
    Numbered,
    /// These lack a question or an answer.
    OneSided(Lines),
    /// These have a side of over [`MAX_CHARS`](crate::MAX_CHARS) characters.
    TooLong(Lines),
    /// These repeat an earlier row.
    Repeated(Lines),
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lines, cause) = match self {
            Self::Encoding(name) => {
                return write!(
                    out,
                    "the text is read as {name}; if it looks wrong, save it as UTF-8"
                );
            }
            Self::Title(line) => return write!(out, "line {line} is read as the title"),
            Self::Numbered => return out.write_str("the rows' numbers are left out"),
            Self::Header(lines) => (lines, "as a header"),
            Self::OneSided(lines) => (lines, "for lack of a question or an answer"),
            Self::TooLong(lines) => (lines, "as too long: a cell has at most 80 characters"),
            Self::Repeated(lines) => (lines, "as repeated"),
        };
        let (noun, verb) = if lines.count() == 1 { ("line", "is") } else { ("lines", "are") };
        write!(out, "{noun} {lines} {verb} left out {cause}")
    }
}

/// Lines of a text or rows of a sheet, counted from 1. They print as `2, 5-9`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines(pub(crate) Vec<usize>);

impl Lines {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut comma = "";
        for run in self.0.chunk_by(|one, next| one + 1 == *next) {
            match run {
                [first, _, .., last] => write!(out, "{comma}{first}-{last}")?,
                [first, second] => write!(out, "{comma}{first}, {second}")?,
                _ => write!(out, "{comma}{}", run[0])?,
            }
            comma = ", ";
        }
        Ok(())
    }
}
