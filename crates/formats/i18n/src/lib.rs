//! Every text that a player sees, compiled from the gettext files `po/LANGUAGE/DOMAIN.po`.
//!
//! Each domain becomes a module, and each `msgctxt` a constant in it: a [`Text`], or a [`Plural`]
//! if its wording depends on a count. Those constants follow the game's needs, so they are hidden
//! here and may change in any release. A program holds only the texts that it uses.
//!
//! English and Simplified Chinese are built in. The feature `all-languages` adds the others, and
//! `packs` offers them to a program that fetches the one that it needs.
//!
//! ```
//! use lianliankan_i18n::{Locale, game};
//!
//! let locale = Locale::best(["tlh", "en_GB.UTF-8"]);
//! assert_eq!(game::LEVEL.fill(locale, &[&3]), "Level 3");
//! assert_eq!(game::PAIRS_LEFT.fill(locale, 1, &[]), "1 pair left");
//! ```

#![no_std]

extern crate alloc;

mod language;
mod listing;
mod locale;
#[cfg(feature = "packs")]
mod pack;
mod text;

#[doc(hidden)]
pub use listing::{characters, compiled, domain, untranslated};
pub use locale::Locale;
pub use text::{Plural, Text};

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
