//! A file's cells, before any are chosen.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{MAX_BYTES, MAX_PAIRS, Refusal, text};

/// Columns past this are never read.
pub(crate) const MAX_COLUMNS: usize = 64;
/// The longest list, with room for its titles and headers.
pub(crate) const MAX_ROWS: usize = MAX_PAIRS + 500;
/// No text or workbook starts so.
const PACKED: &[u8] = b"\0book";

/// The sheets of a workbook, or the one sheet of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    pub(crate) sheets: Vec<Sheet>,
    /// If it had to be guessed.
    pub(crate) encoding: Option<String>,
}

/// Rows of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub(crate) name: String,
    /// Only those with something in them.
    pub(crate) rows: Vec<Row>,
    /// The columns that hold a program's own data, and no words.
    pub(crate) reserved: Vec<usize>,
    /// Numbers were taken off the start of its rows.
    pub(crate) was_numbered: bool,
    /// It has too many rows for a list, so the rest were not read.
    pub(crate) is_overfull: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    /// Where it starts, from 1.
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
}

impl Book {
    /// Reads text or, with the `files` feature, an `.xlsx` workbook.
    pub fn open(bytes: &[u8]) -> Result<Self, Refusal> {
        if let Some(packed) = bytes.strip_prefix(PACKED) {
            return postcard::from_bytes(packed).unwrap_or(Err(Refusal::NotText));
        } else if bytes.len() > MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        #[cfg(feature = "files")]
        if Self::is_book(bytes) {
            return Ok(Self { sheets: crate::workbook::sheets(bytes)?, encoding: None });
        }
        let (text, guessed) = boardfile::to_text(bytes).ok_or(Refusal::NotText)?;
        let encoding = guessed.filter(|_| !text.is_ascii()).map(|name| name.to_string());
        Ok(Self { sheets: [text::sheet(&text)].into(), encoding })
    }

    /// Whether these bytes can be nothing but a list: they start as a workbook does, or were
    /// [prepared](Self::prepare).
    pub fn is_book(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(PACKED)
    }

    /// Does the work of the `files` feature for a program of the same release that lacks it, whose
    /// [`open`](Self::open) takes the result. Plain text stays text, since it may be a board.
    #[cfg(feature = "files")]
    pub fn prepare(bytes: &[u8]) -> Vec<u8> {
        use unicode_normalization::UnicodeNormalization;
        match boardfile::to_text(bytes) {
            Some((text, guessed)) if !text::is_html(&text) => {
                let text: String = text.nfc().collect();
                guessed.map_or_else(|| text.as_bytes().into(), |charset| charset.label(&text))
            }
            None if !Self::is_book(bytes) => bytes.into(),
            _ => postcard::to_extend(&Self::open(bytes), PACKED.to_vec()).unwrap_or_default(),
        }
    }

    /// Those that the workbook shows, in its order.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }
}

impl Sheet {
    /// Empty for a text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of columns, up to the last with something in it.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The line of each row that has something in it.
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row.line)
    }

    /// Adds a row of clean cells, unless it is empty.
    pub(crate) fn push(&mut self, line: usize, mut cells: Vec<String>) {
        cells.truncate(MAX_COLUMNS);
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if !cells.is_empty() {
            self.rows.push(Row { line, cells });
        }
        self.is_overfull |= self.rows.len() > MAX_ROWS;
    }
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}
