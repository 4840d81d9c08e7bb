//! The pictures in word lists: which texts are emoji, their drawings from Twemoji, and the words
//! that find them, from Unicode CLDR.
//!
//! ```
//! use lianliankan_emoji::{Dictionary, Emoji, Language};
//!
//! let german = Dictionary::of(Language::from_tag("de-AT").unwrap())?;
//! assert_eq!(german.propose(&["die Äpfel", "weil"]), [Emoji::parse("🍎"), None]);
//! # Ok::<(), lianliankan_emoji::Missing>(())
//! ```
//!
//! The data is cut into small [`File`]s. A native program holds them all. In WebAssembly none is
//! there at first: whatever needs one fails with [`Missing`], until the page has fetched it.

mod dictionary;
mod file;
mod language;
mod names;
mod spelling;
mod table;

pub use dictionary::{Dictionary, best_dictionary};
pub use file::{File, Missing};
pub use language::Language;
pub use names::Names;
pub use spelling::{key, without_article};
pub use table::Emoji;

/// The classic tiles' pictures. `cargo xtask assets --all` traces them, and `kinds.po` names them.
#[rustfmt::skip]
pub const CLASSIC: [char; 64] = [
    '🐱', '🐼', '🐸', '🐙', '🦋', '🍉', '🍒', '🌵',
    '🚀', '⭐', '🍄', '🐳', '🥕', '☂', '🎁', '🐢',
    '🦀', '🐝', '🐧', '🍇', '🍍', '🍀', '⚓', '🔔',
    '🦉', '🐌', '🦩', '🐠', '🍩', '🍦', '🌻', '🏮',
    '👑', '💎', '🎸', '🌈', '🐘', '🐷', '🐞', '🥑',
    '🍌', '🍕', '🍔', '🌷', '🍁', '🌴', '🔑', '⚽',
    '⛵', '🚗', '🏠', '🔥', '❄', '❤', '🎩', '🧲',
    '✂', '🪐', '⏳', '👕', '🎵', '🚲', '🐰', '✏',
];
