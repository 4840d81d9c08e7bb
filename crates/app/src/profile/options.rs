//! The settings that are kept by name. Names that this release does not know stay as they are.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::codec::Stored;
use crate::{Locale, World};

pub(crate) const RELAXED: Key<bool> = Key::new("relaxed", false);
pub(crate) const BUZZ: Key<bool> = Key::new("buzz", true);
pub(crate) const SAY_WORDS: Key<bool> = Key::new("say-words", false);
pub(crate) const PHOTO_TILES: Key<bool> = Key::new("photo-tiles", false);
pub(crate) const PUZZLE_INDICATOR: Key<bool> = Key::new("puzzle-indicator", false);
pub(crate) const OPEN_PAIRS: Key<bool> = Key::new("open-pairs", false);
pub(crate) const SHISEN_GRAVITY: Key<bool> = Key::new("shisen-gravity", false);
/// Whether the classic size of Shisen-Sho may take the shape that suits the screen.
pub(crate) const SHISEN_FITS: Key<bool> = Key::new("shisen-fits", true);
/// In percent, or 0 to follow the system.
pub(crate) const TEXT_SIZE: Key<u16> = Key::new("local.text-size", 0);
/// The wins still to come before an export is offered, where the storage may be cleared.
pub(crate) const WINS_UNTIL_BACKUP: Key<u32> = Key::new("local.wins-until-backup", 5);
/// The step of the music's own volume.
pub(crate) const MUSIC: Key<u8> = Key::new("music", 3);
const LARGE_TILES: &str = "local.large-tiles";
const LOOK: &str = "look";
const LOCALE: &str = "locale";
/// Starts the names of options that are about this device, which are neither exported nor imported.
const LOCAL: &str = "local.";
/// These are the player's, despite their stored names. An export gives them even at their defaults,
/// which are here, since a file that lacks them says nothing about them.
const SIZES: [(&str, &str); 2] = [(TEXT_SIZE.name, "0"), (LARGE_TILES, "auto")];

fn is_exported(name: &str) -> bool {
    !name.starts_with(LOCAL) || SIZES.iter().any(|(size, _)| *size == name)
}

pub(crate) trait Value: Copy + PartialEq + Display + FromStr {}

impl<T: Copy + PartialEq + Display + FromStr> Value for T {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key<T> {
    /// Stored, so never changed or reused.
    name: &'static str,
    default: T,
}

impl<T> Key<T> {
    pub(crate) const fn new(name: &'static str, default: T) -> Self {
        Self { name, default }
    }
}

/// Stored: names and their values.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Options(Vec<(String, String)>);

impl Stored for Options {
    const TAG: u8 = b'O';
}

impl Options {
    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        let found = self.0.iter().find(|(own, _)| own == name);
        found.map(|(_, value)| value.as_str())
    }

    pub(crate) fn set_text(&mut self, name: &str, value: Option<String>) {
        self.0.retain(|(own, _)| own != name);
        self.0.extend(value.map(|value| (name.into(), value)));
    }

    pub(crate) fn get<T: Value>(&self, key: Key<T>) -> T {
        self.text(key.name).and_then(|value| value.parse().ok()).unwrap_or(key.default)
    }

    pub(crate) fn set<T: Value>(&mut self, key: Key<T>, value: T) {
        self.set_text(key.name, (value != key.default).then(|| value.to_string()));
    }

    /// The player's language, if it is one that the first release's settings cannot hold.
    pub(crate) fn locale(&self) -> Option<Locale> {
        Locale::from_tag(self.text(LOCALE)?)
    }

    pub(crate) fn set_locale(&mut self, locale: Option<Locale>) {
        self.set_text(LOCALE, locale.map(|locale| locale.tag().into()));
    }

    /// `None` follows the size of text.
    pub(crate) fn large_tiles(&self) -> Option<bool> {
        self.text(LARGE_TILES)?.parse().ok()
    }

    pub(crate) fn set_large_tiles(&mut self, wanted: bool) {
        self.set_text(LARGE_TILES, Some(wanted.to_string()));
    }

    /// The world whose look was chosen for the other modes.
    pub(crate) fn look(&self) -> Option<World> {
        let key = self.text(LOOK)?;
        World::ALL.iter().copied().find(|world| world.name() == key)
    }

    pub(crate) fn set_look(&mut self, look: Option<World>) {
        self.set_text(LOOK, look.map(|world| world.name().into()));
    }

    pub(super) fn for_export(&self) -> Self {
        let mut exported = Self(SIZES.map(|(name, value)| (name.into(), value.into())).into());
        exported.take_over(self.clone());
        exported
    }

    pub(super) fn take_over(&mut self, theirs: Self) {
        let is_replaced = |name: &str| is_exported(name) && theirs.text(name).is_some();
        self.0.retain(|(name, _)| name.starts_with(LOCAL) && !is_replaced(name));
        self.0.extend(theirs.0.into_iter().filter(|(name, _)| is_exported(name)));
    }
}
