//! Guards the storage, so that nothing is overwritten which this copy of the game has not read.
//!
//! It holds every slot's text in memory too, so that play goes on unharmed when the storage fails.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use rules::CodeError;

use crate::{Slot, Storage, StorageError};

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// Told once for each run of the program.
    CannotSave(StorageError),
    /// The place is where it was kept aside. Without one it stays in its slot, untouched.
    Unreadable { slot: Slot, cause: CodeError, place: Option<String> },
    /// Something else was in a slot that this copy had to write, and is now in this place.
    Displaced { place: String },
}

struct Entry {
    slot: Slot,
    /// What the slot should hold.
    text: String,
    /// What it holds instead, while writing fails.
    stale: Option<String>,
    /// It holds something that must be kept, and that could not be moved yet.
    locked: bool,
    /// The text came from the storage, and has been neither adopted nor replaced since.
    foreign: bool,
}

pub(crate) struct Vault {
    storage: Box<dyn Storage>,
    entries: Vec<Entry>,
    troubles: Vec<Trouble>,
    warned: bool,
}

impl Vault {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Self {
        let entry =
            |slot| Entry { slot, text: String::new(), stale: None, locked: false, foreign: false };
        Self {
            storage,
            entries: Slot::all().map(entry).collect(),
            troubles: Vec::new(),
            warned: false,
        }
    }

    fn index(&self, slot: Slot) -> usize {
        self.entries.iter().position(|entry| entry.slot == slot).expect("every slot has an entry")
    }

    pub(crate) fn text(&self, slot: Slot) -> &str {
        &self.entries[self.index(slot)].text
    }

    /// Whether the slot changed under a game that was loaded from it or saved to it.
    pub(crate) fn is_foreign(&self, slot: Slot) -> bool {
        self.entries[self.index(slot)].foreign
    }

    /// Notes that what is on screen is what the slot holds.
    pub(crate) fn adopt(&mut self, slot: Slot) {
        let index = self.index(slot);
        self.entries[index].foreign = false;
    }

    /// Takes up what the storage holds, and says whether that is news to this copy.
    pub(crate) fn refresh(&mut self, slot: Slot) -> bool {
        self.try_refresh(slot) == Some(true)
    }

    fn try_refresh(&mut self, slot: Slot) -> Option<bool> {
        let read = self.storage.read(slot);
        let stored = self.or_warn(read)?;
        let index = self.index(slot);
        let entry = &mut self.entries[index];
        let changed = stored != entry.text && entry.stale.as_ref() != Some(&stored);
        if changed {
            *entry = Entry { slot, text: stored, stale: None, locked: false, foreign: true };
        }
        Some(changed)
    }

    /// Decodes a slot's text. What does not decode is kept aside and reported.
    pub(crate) fn open<T>(
        &mut self,
        slot: Slot,
        decode: fn(&str) -> Result<T, CodeError>,
    ) -> Option<T> {
        let text = self.text(slot);
        if text.is_empty() {
            return None;
        }
        decode(text).map_err(|cause| self.condemn(slot, cause)).ok()
    }

    fn condemn(&mut self, slot: Slot, cause: CodeError) {
        let place = self.keep_aside(slot);
        self.troubles.push(Trouble::Unreadable { slot, cause, place });
    }

    /// Empties a slot without losing what it held, and names where that went.
    pub(crate) fn keep_aside(&mut self, slot: Slot) -> Option<String> {
        let moved = self.storage.keep_aside(slot);
        let place = self.or_warn(moved);
        let index = self.index(slot);
        let entry = &mut self.entries[index];
        let text = core::mem::take(&mut entry.text);
        entry.locked = place.is_none();
        entry.stale = entry.locked.then(|| entry.stale.take().unwrap_or(text));
        place
    }

    pub(crate) fn put(&mut self, slot: Slot, text: String) {
        let index = self.index(slot);
        if self.entries[index].text == text && self.entries[index].stale.is_none() {
            return;
        }
        let changed = self.try_refresh(slot);
        let overtaken = changed == Some(true) && !self.text(slot).is_empty();
        if (overtaken || self.entries[index].locked)
            && let Some(place) = self.keep_aside(slot)
        {
            self.troubles.push(Trouble::Displaced { place });
        }
        let written = changed.is_some() && !self.entries[index].locked && {
            let result = self.storage.write(slot, &text);
            self.or_warn(result).is_some()
        };
        let entry = &mut self.entries[index];
        entry.foreign = false;
        let before = core::mem::replace(&mut entry.text, text);
        entry.stale = (!written).then(|| entry.stale.take().unwrap_or(before));
    }

    /// Also tries again what could not be written before.
    pub(crate) fn flush(&mut self) {
        for slot in Slot::all() {
            if self.entries[self.index(slot)].stale.is_some() {
                self.put(slot, self.text(slot).into());
            }
        }
        let result = self.storage.flush();
        self.or_warn(result);
    }

    fn or_warn<T>(&mut self, result: Result<T, StorageError>) -> Option<T> {
        let warn = |error| {
            if !core::mem::replace(&mut self.warned, true) {
                self.troubles.push(Trouble::CannotSave(error));
            }
        };
        result.map_err(warn).ok()
    }

    pub(crate) fn take_troubles(&mut self) -> Vec<Trouble> {
        core::mem::take(&mut self.troubles)
    }
}
