//! Works out what a file, a paste or a link holds. It is decoded once, into one [`Import`].
//!
//! ```
//! # #[cfg(feature = "files")] {
//! use lianliankan_import::{Format, Import, ImportError, Options, read};
//!
//! let read = |text: &str| read(text.as_bytes(), &Options::default());
//! assert!(matches!(read("A B\nB A"), Import::Board(_)));
//! assert!(matches!(read("cat - 猫\ndog - 狗"), Import::List(_)));
//! assert_eq!(read("<?xml version='1.0'?><a/>"), Import::Refused(ImportError::Other(Format::Xml)));
//! # }
//! ```
//!
//! The `files` feature has the readers, which are large. Without it [`read`] knows only the game's own
//! codes, links and exports. The site keeps the readers in a second program, so [`Options`] and
//! [`Import`] can be serialised.

#![no_std]

extern crate alloc;

#[cfg(feature = "files")]
mod decode;
mod error;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "files")]
mod recognise;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use boardfile::BoardFile;
use rules::envelope::Envelope;
use serde::{Deserialize, Serialize};
use wordlist::{Choice, List, Reading};

#[cfg(feature = "files")]
pub use decode::{decode, is_encoding};
pub use error::{Format, ImportError};
#[cfg(feature = "files")]
pub use files::read;

/// The size of the largest file that is looked at. Only exported progress may be as large.
pub const MAX_BYTES: usize = 64 << 20;
/// How exported progress starts.
pub const EXPORT_HEADING: &str = "lianliankan progress ";
/// The older encodings that spreadsheets save, for a player to choose from.
pub const ENCODINGS: [&str; 14] = [
    "windows-1252",
    "GBK",
    "Big5",
    "Shift_JIS",
    "EUC-KR",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-1258",
    "windows-874",
    "macintosh",
];

/// What came from outside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Import {
    /// A board file.
    Board(Box<BoardFile>),
    /// A file of word pairs, which may yet be unclear or unusable.
    List(Box<Reading>),
    /// The list in a share code or link.
    SharedList(List),
    /// A text that holds any other share code, sound or damaged: of a board, a replay, a saved game
    /// or homework.
    Code(String),
    /// Exported progress.
    Export(String),
    /// A text that holds a link to a room.
    Room(String),
    /// A text that holds pupils' result codes, or was meant to.
    Results(String),
    /// The names of a class, where those were wanted.
    Names(Result<Vec<String>, homework::NamesError>),
    /// None of these.
    Refused(ImportError),
}

/// What a file is expected to be, if it is not one of the game's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// A board or a list, whichever it looks like.
    #[default]
    Either,
    /// A board.
    Board,
    /// A list.
    List,
    /// Pupils' result codes.
    Results,
    /// The names of a class.
    Names,
}

/// What a file cannot say about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// What it is expected to be.
    pub wanted: Wanted,
    /// The player's language, such as `ko` or `zh-Hant`, which hints at an older encoding.
    pub language: String,
    /// The name of its encoding, in place of a guess.
    pub encoding: Option<String>,
    /// How to read it as a board.
    pub board: boardfile::Options,
    /// How to read it as a list.
    pub list: Choice,
}

/// Reads a code, a link or an export in UTF-8.
#[cfg(not(feature = "files"))]
pub fn read(bytes: &[u8], _: &Options) -> Import {
    let own = str::from_utf8(bytes).ok().and_then(read_own);
    own.unwrap_or(Import::Refused(ImportError::NotText))
}

/// What a text holds, if the game itself wrote it.
pub fn read_own(text: &str) -> Option<Import> {
    let trimmed = text.trim();
    let is_socket = trimmed.contains("/rooms/") && !trimmed.contains(char::is_whitespace);
    if trimmed.starts_with(EXPORT_HEADING) {
        Some(Import::Export(text.into()))
    } else if homework::has_results(text) {
        Some(Import::Results(text.into()))
    } else if is_socket || text.contains("#room=") {
        Some(Import::Room(text.into()))
    } else if !boardfile::is_code(text) {
        None
    } else if let Ok(envelope @ Envelope { tag: List::TAG, .. }) = Envelope::find(text) {
        Some(List::unpack(&envelope).map_or_else(|_| Import::Code(text.into()), Import::SharedList))
    } else {
        Some(Import::Code(text.into()))
    }
}
