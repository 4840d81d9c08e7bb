//! Where progress is kept: a few named texts, on a disk, in a browser or in flash.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;

/// The name of one stored text: lower-case ASCII letters, the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(pub(crate) &'static str);

impl Slot {
    pub(crate) const SETTINGS: Self = Self("settings");
    pub(crate) const OPTIONS: Self = Self("options");
    pub(crate) const HISTORY: Self = Self("history");
    pub(crate) const REPLACED: Self = Self("replaced");
    pub(crate) const STARS: Self = Self("stars");
    pub(crate) const SHELF: Self = Self("shelf");
    pub(crate) const PHOTOS: Self = Self("photos");
    pub(crate) const PRACTICE: Self = Self("practice");
    pub(crate) const REPORTS: Self = Self("reports");
    pub(crate) const RECENT: Self = Self("recent");
    pub(crate) const RECORDS: Self = Self("records");
    pub(crate) const DRAFT: Self = Self("draft");
    pub(crate) const CAMPAIGN: Self = Self("campaign");
    pub(crate) const HANDHELD: Self = Self("pocket");
    pub(crate) const ARCADE: Self = Self("arcade");
    pub(crate) const FREE: Self = Self("free");
    pub(crate) const SHISEN: Self = Self("shisen");
    pub(crate) const DAILY: Self = Self("daily");
    pub(crate) const PUZZLE: Self = Self("puzzle");
    pub(crate) const SHARED: Self = Self("shared");
    pub(crate) const GHOST: Self = Self("race");
    pub(crate) const EDITOR: Self = Self("trial");
    pub(crate) const JOURNEY: Self = Self("journey");

    /// The slots that hold a game.
    pub(crate) const GAMES: &[Self] = &[
        Self::HANDHELD,
        Self::ARCADE,
        Self::CAMPAIGN,
        Self::FREE,
        Self::SHISEN,
        Self::DAILY,
        Self::PUZZLE,
        Self::SHARED,
        Self::GHOST,
        Self::EDITOR,
        #[cfg(feature = "full")]
        Self::JOURNEY,
    ];

    /// The name, fit for a file or a key.
    pub fn name(self) -> &'static str {
        self.0
    }
}

/// Why the storage failed, in the system's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StorageError(pub String);

/// Keeps texts. The app notices damage, newer formats and other running copies by itself.
pub trait Storage {
    /// What is in the slot right now, whichever copy wrote it; empty if nothing is. Bytes that are
    /// not text come as replacement characters.
    fn read(&mut self, slot: Slot) -> Result<String, StorageError>;

    /// Replaces the slot, whole or not at all. It comes after every move, and `read` must see it at
    /// once, but it may reach the medium later and report a failure from a later call.
    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError>;

    /// Replaces all of these slots, or none of them.
    fn write_all(&mut self, texts: &[(Slot, String)]) -> Result<(), StorageError> {
        let mut written = Vec::new();
        let result = texts.iter().try_for_each(|(slot, text)| {
            let before = self.read(*slot)?;
            self.write(*slot, text).map(|()| written.push((*slot, before)))
        });
        if result.is_err() {
            // Going backwards passes only through states that had room.
            written.iter().rev().try_for_each(|(slot, before)| self.write(*slot, before))?;
        }
        result
    }

    /// A second copy of what was last written to the slot, if this storage keeps one.
    fn read_backup(&mut self, _slot: Slot) -> Option<String> {
        None
    }

    /// Moves what is in the slot to a place that is never overwritten, and names that place.
    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError>;

    /// Makes all that was written durable. It comes only at rest: on pause, between levels, after
    /// leaving the settings and on exit.
    fn flush(&mut self) -> Result<(), StorageError> {
        Ok(())
    }
}

/// Storage that lasts as long as any of its clones, which all share it.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<BTreeMap<String, String>>>);

impl MemoryStorage {
    /// The text under a name.
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.borrow().get(name).cloned()
    }

    /// Puts a text under a name.
    pub fn set(&self, name: &str, text: &str) {
        self.0.borrow_mut().insert(name.into(), text.into());
    }
}

impl Storage for MemoryStorage {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        Ok(self.get(slot.0).unwrap_or_default())
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        self.set(slot.0, text);
        Ok(())
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        let mut texts = self.0.borrow_mut();
        let place = alloc::format!("{}-aside-{}", slot.0, texts.len());
        let text = texts.insert(slot.0.into(), String::new()).unwrap_or_default();
        texts.insert(place.clone(), text);
        Ok(place)
    }
}
