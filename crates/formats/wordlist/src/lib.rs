//! Reads lists of word pairs, as teachers keep them.
//!
//! A file becomes a [`Book`] of sheets, and a [`Choice`] of sheet, columns and rows makes a [`List`]
//! of it. Every row that is left out is named in a [`Note`].
//!
//! ```
//! use lianliankan_wordlist::{Book, Choice, List};
//!
//! let book = Book::open("Fruit\n1. apple - 苹果\n2. pear - 梨".as_bytes())?;
//! let reading = book.read(&Choice::default());
//! assert_eq!(reading.notes[0].to_string(), "line 1 is read as the title");
//! let list = reading.list?;
//! assert_eq!(list.pairs()[1].sides(), ["pear", "梨"]);
//! assert_eq!(List::from_code(&list.code()), Ok(list));
//! # Ok::<(), lianliankan_wordlist::Refusal>(())
//! ```
//!
//! A [`Drill`] then chooses rows and deals them as boards, for one player or for a class.
//!
//! The `files` feature adds workbooks, HTML, Unicode normalisation and encodings other than UTF-8.

#![no_std]

extern crate alloc;
#[cfg(feature = "files")]
extern crate std;

mod board;
mod book;
mod cell;
mod drill;
mod header;
#[cfg(feature = "files")]
mod html;
mod list;
mod meanings;
mod note;
mod reading;
mod split;
mod text;
#[cfg(feature = "files")]
mod workbook;

pub use board::{WordBoard, answer_tiles};
pub use book::{Book, Sheet};
pub use cell::fold;
pub use drill::Drill;
pub use list::{List, Pair};
pub use meanings::Meanings;
pub use note::{Lines, Note, Refusal};
pub use reading::{Choice, Reading};

/// The most pairs in a list.
pub const MAX_PAIRS: usize = 5000;
/// The most characters on one side of a pair.
pub const MAX_CHARS: usize = 80;
/// The size of the largest file that is read, and of all that a workbook unpacks to.
pub const MAX_BYTES: usize = 10 << 20;
