//! Reads and writes Lianliankan board files, as people, programs and spreadsheets write them.
//!
//! ```
//! use lianliankan_boardfile::BoardFile;
//!
//! let file = BoardFile::parse("title: First steps\ngravity: down\nA B . A\nC # B C")?;
//! assert_eq!(file.title.as_str(), "First steps");
//! assert_eq!(file.board().grid().to_string(), "AB.A\nC#BC");
//! assert_eq!(BoardFile::parse(&file.to_string())?.grid, file.grid);
//! # Ok::<(), lianliankan_boardfile::ReadError>(())
//! ```
//!
//! The `files` feature adds JSON objects, marks, and emoji made of several characters.

#![no_std]

extern crate alloc;

mod array;
mod code;
mod error;
mod grid_data;
mod heading;
#[cfg(feature = "json")]
mod json;
mod marks;
mod names;
mod note;
mod rows;
mod settings;
mod symbols;
mod table;
mod text;
mod write;

use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, Edge, Gravity, Grid, Kind, Mark, Pos, Title};
use serde::{Deserialize, Serialize};

pub use code::is_code;
pub use error::{Cause, ReadError};
pub use note::Note;
pub use write::file_name;

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 1 << 20;

/// A board as a file holds it. It prints as a file that reads back to the same title, rules, marks
/// and kinds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardFile {
    /// Empty for an untitled board.
    pub title: Title,
    /// The cells as written, not yet settled.
    #[serde(with = "grid_data")]
    pub grid: Grid,
    /// Where tiles slide.
    pub gravity: Gravity,
    /// Whether lines may leave the board.
    pub edge: Edge,
    /// On the cells as written, in reading order.
    pub marks: Vec<(Pos, Mark)>,
    /// What the reader dropped or guessed, for the player to check.
    pub notes: Vec<Note>,
    /// By kind, as written. Kinds past the end have their usual name.
    names: Vec<String>,
}

/// What a file cannot say about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Further names for an empty cell, such as `0` among letters. `none` makes `0` a kind on a
    /// board of numbers.
    pub empty: Vec<String>,
    /// Further names for a stone.
    pub stone: Vec<String>,
}

impl BoardFile {
    /// A board whose kinds have their usual names: letters where they suffice, or else numbers.
    pub fn new(title: Title, grid: Grid, gravity: Gravity, edge: Edge) -> Self {
        Self { title, grid, gravity, edge, marks: Vec::new(), notes: Vec::new(), names: Vec::new() }
    }

    /// The file of a board as it stands, with its marks.
    pub fn of(title: Title, board: &Board) -> Self {
        let file = Self::new(title, board.grid().clone(), board.gravity(), board.edge());
        Self { marks: board.marks().collect(), ..file }
    }

    /// Reads a file's text, with no [`Options`].
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::parse_with(text, &Options::default())
    }

    /// Reads a file's text.
    pub fn parse_with(text: &str, options: &Options) -> Result<Self, ReadError> {
        // Text in another encoding can grow on its way to UTF-8.
        if text.len() > MAX_BYTES && text.chars().count() > MAX_BYTES {
            return Err(Cause::TooLarge.into());
        }
        let text = text.trim_start_matches('\u{feff}');
        #[cfg(feature = "json")]
        if let Some(read) = json::read(text, options) {
            return read;
        }
        text::read(text, options)
    }

    /// The position to play: the grid and its marks, settled.
    ///
    /// If the fields were changed so that a mark no longer suits its cell, it has no marks.
    pub fn board(&self) -> Board {
        Board::with_marks(self.grid.clone(), self.marks.iter().copied(), self.gravity, self.edge)
            .unwrap_or_else(|_| Board::new(self.grid.clone(), self.gravity, self.edge))
    }

    /// What the file calls a kind. It is short and safe to print.
    pub fn name(&self, kind: Kind) -> String {
        match self.names.get(kind.index()) {
            Some(name) => error::quote(name),
            None => names::usual(kind, names::Style::of(&self.grid)),
        }
    }
}
