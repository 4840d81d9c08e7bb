//! Where progress is kept: a few named texts, on a disk, in a browser or in flash.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use play::Slot;

/// The slots that hold no game. `profile::migrate` has the names that older releases used up.
pub(crate) mod slots {
    use play::Slot;

    pub(crate) const SETTINGS: Slot = Slot::new("preferences");
    pub(crate) const RESULTS: Slot = Slot::new("results");
    pub(crate) const REPLACED: Slot = Slot::new("replaced");
    pub(crate) const STARS: Slot = Slot::new("stars");
    pub(crate) const SHELF: Slot = Slot::new("shelf");
    pub(crate) const PHOTOS: Slot = Slot::new("photos");
    pub(crate) const PUZZLES: Slot = Slot::new("puzzle-history");
    pub(crate) const PRACTICE: Slot = Slot::new("practice");
    pub(crate) const REPORTS: Slot = Slot::new("reports");
    pub(crate) const RESULT_CARDS: Slot = Slot::new("result-cards");
    pub(crate) const HOMEWORK: Slot = Slot::new("homework");
    pub(crate) const WORD_BOARD: Slot = Slot::new("words");
    pub(crate) const COMPUTER_RACE: Slot = Slot::new("rivals");
    pub(crate) const TWO_PLAYER_RACE: Slot = Slot::new("duel");
    pub(crate) const DRAFT: Slot = Slot::new("draft");
}

/// Whether a slot holds what the player has made or collected, and no play can bring back.
pub fn holds_own_work(slot: Slot) -> bool {
    [slots::SHELF, slots::REPORTS, slots::PHOTOS].contains(&slot)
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

    /// Replaces all of these slots, or none of them. It is rare, and waits for the medium.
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
        Ok(self.get(slot.name()).unwrap_or_default())
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        self.set(slot.name(), text);
        Ok(())
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        let mut texts = self.0.borrow_mut();
        let place = format!("{}-aside-{}", slot.name(), texts.len());
        let text = texts.insert(slot.name().into(), String::new()).unwrap_or_default();
        texts.insert(place.clone(), text);
        Ok(place)
    }
}
