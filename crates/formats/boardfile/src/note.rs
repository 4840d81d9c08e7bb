//! What the reader dropped or guessed.

use alloc::string::String;
use core::fmt;

use serde::{Deserialize, Serialize};

/// Something that the reader dropped or guessed. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// `0` stands among names that are not numbers, and was read as a kind.
    ZeroIsKind,
    /// This line was read as a title.
    TitleLine(usize),
    /// This line was read as the number of rows and columns.
    SizeLine(usize),
    /// This line is neither a row nor the title.
    LeftOut(usize),
    /// A program's code around the array, from this line on, was left out.
    Code(usize),
    /// This one line was read as several rows.
    SeveralRows(usize),
    /// Bars, and rules across, were read as a table's borders.
    Borders,
    /// The kinds are words, and will be shown as pictures.
    Words,
    /// A lock has no key of its colour, so it is open from the start.
    OpenLock,
    /// The file does not say its encoding, and was read in this one.
    Encoding(String),
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroIsKind => out.write_str("0 stands among letters, so it is read as a kind"),
            Self::TitleLine(line) => write!(out, "line {line} is read as a title, not as a row"),
            Self::SizeLine(line) => write!(out, "line {line} is read as the size, not as a row"),
            Self::LeftOut(line) => write!(out, "line {line} is left out"),
            Self::Code(line) => write!(out, "the code around the array on line {line} is left out"),
            Self::SeveralRows(line) => write!(out, "line {line} is read as several rows"),
            Self::Borders => out.write_str("| is read as a table's border, not as a kind"),
            Self::Words => out.write_str("the words in this grid become pictures"),
            Self::OpenLock => out.write_str("a lock with no key of its colour is left out"),
            Self::Encoding(name) => {
                write!(out, "the text is read as {name}; if it looks wrong, save it as UTF-8")
            }
        }
    }
}
