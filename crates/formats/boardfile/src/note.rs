//! What the reader dropped or guessed.

use core::fmt;

/// Something that the reader dropped or guessed. Lines are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Encoding(Charset),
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

/// The name of a text encoding, such as `GBK` or `windows-1252`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charset(pub(crate) [u8; 16]);

impl Charset {
    /// No text starts so.
    pub(crate) const LABEL: &[u8] = b"\0\0as";

    /// A text that was guessed to be in this encoding, in a form that a program without the
    /// `encodings` feature reads with the same note.
    pub fn label(self, text: &str) -> alloc::vec::Vec<u8> {
        [Self::LABEL, &self.0, text.as_bytes()].concat()
    }

    #[cfg(feature = "encodings")]
    pub(crate) fn named(name: &str) -> Self {
        Self(core::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(b' ')))
    }
}

impl fmt::Display for Charset {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(str::from_utf8(&self.0).unwrap_or_default().trim_end())
    }
}
