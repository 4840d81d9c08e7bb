//! Lists of word pairs, and with the `files` feature their readers.
//!
//! A file is read right, or the caller is asked: [`read`] tries each plausible way to make pairs of
//! it, and takes one only if it is clearly the best. Whatever is left out is named in a [`Note`], and
//! a [`Choice`] overrules any guess.
//!
//! ```
//! # #[cfg(feature = "files")] {
//! use lianliankan_wordlist::{Choice, List, Source, read};
//!
//! let reading = read(Source::Text("Fruit\n1. apple - 苹果\n2. pear - 梨"), &Choice::default());
//! assert_eq!(reading.notes[0].to_string(), "line 1 is read as the title");
//! let list = reading.list.unwrap();
//! assert_eq!(list.pairs()[1].sides(), ["pear", "梨"]);
//! assert_eq!(List::from_code(&list.code()), Ok(list));
//! # }
//! ```
//!
//! A [`Drill`] then chooses rows and deals them as boards, for one player or for a class.

#![cfg_attr(not(feature = "files"), no_std)]

extern crate alloc;

mod board;
mod cell;
mod choice;
mod corrections;
mod drill;
mod error;
mod guess;
mod language;
mod list;
mod meanings;
mod measure;
#[cfg(feature = "files")]
mod read;
mod reading;

pub use board::{WordBoard, answer_tiles, facing_board};
pub use cell::{clean, fold};
pub use choice::{Choice, Layout, Separator};
pub use corrections::corrections;
pub use drill::{Drill, RowRecord};
pub use error::{Doubt, ListError};
pub use language::{LanguageTag, LanguageTagError, Languages};
pub use list::{Identity, List, Pair};
pub use meanings::Meanings;
pub use measure::Measure;
#[cfg(feature = "files")]
pub use read::{Source, read};
pub use reading::{Alternative, Lines, Note, Reading, WordColumn};

/// The most pairs in a list.
pub const MAX_PAIRS: usize = 5000;
/// The most characters on one side of a pair.
pub const MAX_CHARS: usize = 80;
/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 10 << 20;
/// The most that the sheets of a workbook may unpack to. Formatted empty rows take most of it.
pub const MAX_UNPACKED_BYTES: u64 = 128 << 20;
/// The most cells that hold something, in all of a file.
pub const MAX_CELLS: usize = 500_000;
