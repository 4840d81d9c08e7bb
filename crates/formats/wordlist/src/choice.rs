//! What the reader guesses about a file, and a player may overrule.

use alloc::string::String;
use core::convert::Infallible;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

/// How to read a file. Whatever is `None` is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// A sheet's name, in any letter case.
    pub sheet: Option<String>,
    /// What stands between the two sides in a text.
    pub separator: Option<Separator>,
    /// Which way the list runs.
    pub layout: Option<Layout>,
    /// Of the questions and the answers, from 0.
    pub columns: Option<[usize; 2]>,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    /// Whether the numbers that start the rows only count them.
    pub row_numbers: Option<bool>,
    /// Whether HTML and Markdown in the cells are formatting, rather than words to learn.
    pub markup: Option<bool>,
    /// The lines to take, with no search for a header at their top.
    pub lines: Option<RangeInclusive<usize>>,
}

/// Which way a list runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    /// One pair a row.
    Down,
    /// Several pairs a row.
    SideBySide,
    /// One pair a column.
    Across,
}

impl Layout {
    /// Every layout, the usual one first.
    pub const ALL: [Self; 3] = [Self::Down, Self::SideBySide, Self::Across];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Down => "down",
            Self::SideBySide => "side-by-side",
            Self::Across => "across",
        }
    }
}

/// What stands between the sides of a pair. It prints as a name that parses back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    /// This text, between any number of columns.
    Mark(String),
    /// Only the first of these on each line: the rest belong to the answer.
    First(String),
    /// The place where one script meets another, or numbers meet words: `ice cream 冰淇淋`.
    Script,
    /// The end of the phonetics, or the start of the part of speech: `run [rʌn] v. laufen`.
    Dictionary,
    /// Each side has a line of its own.
    Lines,
}

const NAMED_MARKS: [(&str, &str); 9] = [
    ("tab", "\t"),
    ("comma", ","),
    ("semicolon", ";"),
    ("bar", "|"),
    ("pipe", "|"),
    ("colon", ":"),
    ("dash", " - "),
    ("space", " "),
    ("spaces", "  "),
];

impl FromStr for Separator {
    type Err = Infallible;

    /// Any text that is no name stands for itself.
    fn from_str(text: &str) -> Result<Self, Infallible> {
        let mark = |text: &str| {
            let named = NAMED_MARKS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
            named.map_or(text, |(_, mark)| mark).replace("\\t", "\t")
        };
        Ok(match text {
            "script" => Self::Script,
            "dictionary" => Self::Dictionary,
            "lines" => Self::Lines,
            _ => match text.strip_prefix("first-").filter(|rest| !rest.is_empty()) {
                Some(rest) => Self::First(mark(rest)),
                None => Self::Mark(mark(text)),
            },
        })
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (prefix, mark) = match self {
            Self::Mark(mark) => ("", mark),
            Self::First(mark) => ("first-", mark),
            Self::Script => return out.write_str("script"),
            Self::Dictionary => return out.write_str("dictionary"),
            Self::Lines => return out.write_str("lines"),
        };
        let named = NAMED_MARKS.iter().find(|(_, known)| known == mark);
        write!(out, "{prefix}{}", named.map_or(mark.as_str(), |(name, _)| name))
    }
}
