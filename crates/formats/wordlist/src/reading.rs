//! What a file was read as, and what was left out of it.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use rules::Title;
use serde::{Deserialize, Serialize};

use crate::{Choice, List, ListError, Separator};

/// All that a preview shows of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The list, or why there is none.
    pub list: Result<List, ListError>,
    /// The line of each pair.
    pub lines: Vec<usize>,
    /// What was left out or guessed.
    pub notes: Vec<Note>,
    /// What was chosen or guessed. Whatever does not apply to this file is `None`.
    pub taken: Choice,
    /// The readings to choose from, the likeliest first, if the file is [unclear](ListError::Unclear).
    pub alternatives: Vec<Alternative>,
    /// The names of a workbook's visible sheets, or of a document's several tables.
    pub sheets: Vec<String>,
    /// Those that cut some line of a text in two.
    pub separators: Vec<Separator>,
    /// The columns that hold something, from 0.
    pub columns: Vec<usize>,
    /// The file as single words, unless it is clearly pairs or sentences.
    pub words: Option<WordColumn>,
}

/// One column of words, to which pictures can be the other side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordColumn {
    /// Empty where it has none.
    pub title: Title,
    /// At least two, all different, and each fit to be the side of a pair.
    pub words: Vec<String>,
    /// What was left out or guessed.
    pub notes: Vec<Note>,
    /// Whether this is likelier than any pairs that were read. `der Hund` may be either.
    pub is_likely: bool,
}

impl From<ListError> for Reading {
    fn from(error: ListError) -> Self {
        Self {
            list: Err(error),
            lines: Vec::new(),
            notes: Vec::new(),
            taken: Choice::default(),
            alternatives: Vec::new(),
            sheets: Vec::new(),
            separators: Vec::new(),
            columns: Vec::new(),
            words: None,
        }
    }
}

/// One way to read an unclear file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alternative {
    /// It leaves no doubt.
    pub choice: Choice,
    /// A few of its pairs, from the first that tells it from the others.
    pub pairs: Vec<[String; 2]>,
}

/// Something that was left out or guessed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// These are headings, totals, or text around a table.
    NoPair(Lines),
    /// The workbook hides these rows.
    Hidden(Lines),
    /// These go on with the answer on the line before.
    Continued(Lines),
    /// These columns hold something, and are left out.
    Columns(Lines),
    /// Of several sheets that hold something, only one is read.
    Sheets {
        /// Its name.
        read: String,
        /// The others' names.
        left_out: Vec<String>,
    },
    /// Each row holds several pairs.
    SideBySide,
    /// Each column holds a pair, so the other notes count columns as lines.
    Across,
    /// HTML or Markdown in the cells is read as formatting.
    Markup,
    /// These words have no good picture.
    NoPicture(Vec<String>),
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (noun, lines, fate) = match self {
            Self::Encoding(name) => return write!(out, "the text is read as {name}"),
            Self::Title(line) => return write!(out, "line {line} is read as the title"),
            Self::Numbered => return out.write_str("the rows' numbers are left out"),
            Self::Sheets { read, left_out } => {
                return write!(out, "the sheet {read} is read, and not {}", left_out.join(", "));
            }
            Self::SideBySide => return out.write_str("each line is read as several pairs"),
            Self::Across => {
                return out.write_str("the list is read across, so each column counts as a line");
            }
            Self::Markup => {
                return out.write_str("HTML or Markdown is read as formatting, and left out");
            }
            Self::NoPicture(words) => {
                return write!(out, "left out for lack of a good picture: {}", words.join(", "));
            }
            Self::Header(lines) => ("line", lines, "left out as a header"),
            Self::OneSided(lines) => {
                ("line", lines, "left out for lack of a question or an answer")
            }
            Self::TooLong(lines) => {
                ("line", lines, "left out as too long: a cell has at most 80 characters")
            }
            Self::Repeated(lines) => ("line", lines, "left out as repeated"),
            Self::NoPair(lines) => ("line", lines, "left out as a heading, a total or a remark"),
            Self::Hidden(lines) => ("line", lines, "left out as hidden"),
            Self::Continued(lines) => ("line", lines, "read as part of the answer above"),
            Self::Columns(columns) => ("column", columns, "left out"),
        };
        let (plural, verb) = if lines.0.len() == 1 { ("", "is") } else { ("s", "are") };
        write!(out, "{noun}{plural} {lines} {verb} {fate}")
    }
}

/// Lines, rows or columns, counted from 1 and in order. They print as `2, 5-9`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines(pub(crate) Vec<usize>);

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
