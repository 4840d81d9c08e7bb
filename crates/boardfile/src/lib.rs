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
//! The `files` feature adds JSON objects, UTF-16, GB18030, and emoji made of several characters.

#![no_std]

extern crate alloc;

mod code;
mod encoding;
mod error;
mod heading;
#[cfg(feature = "files")]
mod json;
mod names;
mod rows;
mod settings;
mod symbols;
mod table;
mod text;
mod write;

use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, Edge, Gravity, Grid, Kind, Title};

pub use code::is_code;
pub use encoding::decode;
pub use error::{Cause, Note, ReadError};

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 1 << 20;

/// A board as a file holds it. It prints as a file that reads back to the same title, rules and
/// kinds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardFile {
    /// Empty for an untitled board.
    pub title: Title,
    /// The cells as written, not yet settled.
    pub grid: Grid,
    /// Where tiles slide.
    pub gravity: Gravity,
    /// Whether lines may leave the board.
    pub edge: Edge,
    /// Guesses that the reader made, for the player to check.
    pub notes: Vec<Note>,
    /// By kind, as written. Kinds past the end have their usual name.
    names: Vec<String>,
}

/// What a file cannot say about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Further names for an empty cell, such as `0` among letters.
    pub empty: Vec<String>,
}

impl BoardFile {
    /// A board whose kinds have their usual names: letters where they suffice, or else numbers.
    pub fn new(title: Title, grid: Grid, gravity: Gravity, edge: Edge) -> Self {
        Self { title, grid, gravity, edge, notes: Vec::new(), names: Vec::new() }
    }

    /// Reads a file's bytes.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::parse(&decode(bytes)?)
    }

    /// Reads a file's text.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::parse_with(text, &Options::default())
    }

    /// Reads a file's text, with options. For bytes, [`decode`] them first.
    pub fn parse_with(text: &str, options: &Options) -> Result<Self, ReadError> {
        // Text in another encoding can grow by half on its way to UTF-8.
        if text.len() > MAX_BYTES && text.chars().count() > MAX_BYTES {
            return Err(Cause::TooLarge.into());
        }
        let text = text.trim_start_matches('\u{feff}');
        #[cfg(feature = "files")]
        if let Some(read) = json::read(text, options) {
            return read;
        }
        text::read(text, options)
    }

    /// The position to play: the grid, settled.
    pub fn board(&self) -> Board {
        Board::new(self.grid.clone(), self.gravity, self.edge)
    }

    /// What the file calls a kind. It is short and safe to print.
    pub fn name(&self, kind: Kind) -> String {
        match self.names.get(kind.index()) {
            Some(name) => error::quote(name),
            None => names::usual(kind, names::Style::of(&self.grid)),
        }
    }
}
