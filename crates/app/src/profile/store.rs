//! Guards the storage, so that nothing is overwritten which this copy of the game has not read.
//!
//! It holds every slot's text in memory too, so that play goes on unharmed when the storage fails.

use rules::CodeError;

use super::StoreError;
use crate::{Slot, Storage, StorageError};

/// Why a slot must not be written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lock {
    /// It holds something that must be kept, and that could not be moved yet.
    UntilMoved,
    /// It belongs to a newer release.
    Newer,
}

#[derive(Default)]
struct Entry {
    /// What the slot should hold.
    text: String,
    /// What it holds instead, while it is not written.
    stale: Option<String>,
    lock: Option<Lock>,
    /// Another running copy, such as a second tab, wrote the text, and this one has neither adopted
    /// nor replaced it since.
    changed_elsewhere: bool,
    /// The storage had nothing here at the start, and no backup has been tried yet.
    is_missing: bool,
    /// The player has heard that a newer release writes here.
    told_newer: bool,
}

impl Entry {
    fn is_unsaved(&self) -> bool {
        let is_untouched = self.lock.is_some() && self.text.is_empty();
        !is_untouched && self.stale.as_ref().is_some_and(|stored| *stored != self.text)
    }

    /// Leaves the stored text where it is, and goes on as if the slot were empty.
    fn lock(&mut self, lock: Lock) {
        let text = std::mem::take(&mut self.text);
        self.stale.get_or_insert(text);
        self.lock = Some(lock);
    }
}

pub(super) struct Store {
    storage: Box<dyn Storage>,
    entries: Vec<(Slot, Entry)>,
    errors: Vec<StoreError>,
    /// The latest failure. Only the first is reported, until all has been saved again.
    failure: Option<StorageError>,
}

impl Store {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, entries: Vec::new(), errors: Vec::new(), failure: None }
    }

    fn find(&self, slot: Slot) -> Option<&Entry> {
        self.entries.iter().find(|(own, _)| *own == slot).map(|(_, entry)| entry)
    }

    fn entry(&mut self, slot: Slot) -> &mut Entry {
        let place = self.entries.iter().position(|(own, _)| *own == slot).unwrap_or_else(|| {
            self.entries.push((slot, Entry::default()));
            self.entries.len() - 1
        });
        &mut self.entries[place].1
    }

    pub(super) fn text(&self, slot: Slot) -> &str {
        self.find(slot).map_or("", |entry| &entry.text)
    }

    /// Whether the slot changed under a game that was loaded from it or saved to it.
    pub(super) fn changed_elsewhere(&self, slot: Slot) -> bool {
        self.find(slot).is_some_and(|entry| entry.changed_elsewhere)
    }

    /// Notes that what is on screen is what the slot holds.
    pub(super) fn adopt(&mut self, slot: Slot) {
        self.entry(slot).changed_elsewhere = false;
    }

    /// Takes up what the storage holds at the start.
    pub(super) fn load(&mut self, slot: Slot) {
        let is_missing = self.try_refresh(slot) == Some(false);
        self.entry(slot).is_missing = is_missing;
    }

    /// Takes up what the storage holds, and says whether that is news to this copy.
    pub(super) fn refresh(&mut self, slot: Slot) -> bool {
        self.try_refresh(slot) == Some(true)
    }

    fn try_refresh(&mut self, slot: Slot) -> Option<bool> {
        let read = self.storage.read(slot);
        let stored = self.or_warn(read)?;
        let entry = self.entry(slot);
        let changed = stored != entry.text && entry.stale.as_ref() != Some(&stored);
        if changed {
            *entry =
                Entry { text: stored, stale: None, lock: None, changed_elsewhere: true, ..*entry };
        }
        Some(changed)
    }

    /// Decodes a slot's text, as [`Store::check`] does.
    pub(super) fn open<T>(
        &mut self,
        slot: Slot,
        decode: fn(&str) -> Result<T, CodeError>,
    ) -> Option<T> {
        let mut value = None;
        self.check(slot, &mut |text| decode(text).map(|decoded| value = Some(decoded)));
        value
    }

    /// Gives a slot's text to a reader. What it refuses is kept and reported, and it gets the
    /// backup of a damaged or missing text instead.
    pub(super) fn check(
        &mut self,
        slot: Slot,
        read: &mut dyn FnMut(&str) -> Result<(), CodeError>,
    ) {
        let is_missing = std::mem::take(&mut self.entry(slot).is_missing);
        match Some(self.text(slot)).filter(|text| !text.is_empty()).map(&mut *read) {
            // A damaged text may have been moved aside with no room or time to write its backup.
            None if is_missing => {
                if let Some(text) = self.storage.read_backup(slot).filter(|text| read(text).is_ok())
                {
                    self.errors.push(StoreError::Missing(slot));
                    self.put(slot, text);
                }
            }
            None | Some(Ok(())) => {}
            Some(Err(CodeError::Newer)) => {
                let entry = self.entry(slot);
                entry.lock(Lock::Newer);
                if !std::mem::replace(&mut entry.told_newer, true) {
                    self.errors.push(StoreError::Newer(slot));
                }
            }
            Some(Err(_)) => {
                let backup = self.storage.read_backup(slot).filter(|text| read(text).is_ok());
                let place = self.keep_aside(slot);
                self.errors.push(match backup {
                    Some(_) => StoreError::Restored(slot),
                    None => StoreError::Damaged { slot, place },
                });
                backup.into_iter().for_each(|text| self.put(slot, text));
            }
        }
    }

    /// Empties a slot without losing what it held, and names where that went.
    fn keep_aside(&mut self, slot: Slot) -> Option<String> {
        let moved = self.storage.keep_aside(slot);
        let place = self.or_warn(moved);
        let entry = self.entry(slot);
        entry.lock(Lock::UntilMoved);
        if place.is_some() {
            (entry.stale, entry.lock) = (None, None);
        }
        place
    }

    pub(super) fn put(&mut self, slot: Slot, text: String) {
        let entry = self.entry(slot);
        if entry.lock == Some(Lock::Newer) {
            (entry.text, entry.changed_elsewhere) = (text, false);
            return;
        } else if entry.text == text && entry.stale.is_none() {
            return;
        }
        let changed = self.try_refresh(slot);
        let holds_another_copys_text = changed == Some(true) && !self.text(slot).is_empty();
        if (holds_another_copys_text || self.entry(slot).lock.is_some())
            && let Some(place) = self.keep_aside(slot)
        {
            self.errors.push(StoreError::Displaced { place });
        }
        let written = changed.is_some() && self.entry(slot).lock.is_none() && {
            let result = self.storage.write(slot, &text);
            self.or_warn(result).is_some()
        };
        let entry = self.entry(slot);
        entry.changed_elsewhere = false;
        let before = std::mem::replace(&mut entry.text, text);
        entry.stale = (!written).then(|| entry.stale.take().unwrap_or(before));
    }

    /// Writes all of these to the storage itself, or changes nothing.
    pub(super) fn put_all(&mut self, texts: &[(Slot, String)]) -> Result<(), StoreError> {
        for &(slot, _) in texts {
            match self.entry(slot).lock {
                Some(Lock::Newer) => return Err(StoreError::Newer(slot)),
                Some(Lock::UntilMoved) => return Err(StoreError::Damaged { slot, place: None }),
                None => {}
            }
        }
        self.storage.write_all(texts).map_err(StoreError::CannotSave)?;
        for (slot, text) in texts {
            *self.entry(*slot) =
                Entry { text: text.clone(), changed_elsewhere: true, ..Entry::default() };
        }
        Ok(())
    }

    /// Whether the storage itself holds what the slot should.
    pub(super) fn reads_back(&mut self, slot: Slot) -> bool {
        self.storage.read(slot).is_ok_and(|stored| stored == self.text(slot))
    }

    /// Empties a slot, unless it is locked or another copy has just written to it. A failure is not
    /// reported, as it loses nothing.
    pub(super) fn remove(&mut self, slot: Slot) {
        let is_as_read = self.entry(slot).lock.is_none() && self.reads_back(slot);
        if is_as_read && !self.text(slot).is_empty() && self.storage.write(slot, "").is_ok() {
            *self.entry(slot) = Entry::default();
        }
    }

    /// Also tries again what could not be written before.
    pub(super) fn flush(&mut self) {
        for place in 0..self.entries.len() {
            let (slot, entry) = &self.entries[place];
            if entry.stale.is_some() {
                self.put(*slot, entry.text.clone());
            }
        }
        let result = self.storage.flush();
        self.or_warn(result);
    }

    /// Why something is only in memory, if anything is.
    pub(super) fn unsaved(&self) -> Option<StoreError> {
        let (slot, entry) = self.entries.iter().find(|(_, entry)| entry.is_unsaved())?;
        Some(match entry.lock {
            Some(Lock::Newer) => StoreError::Newer(*slot),
            _ => StoreError::CannotSave(self.failure.clone()?),
        })
    }

    /// Makes the next failure news again.
    pub(super) fn forget_failure(&mut self) {
        self.failure = None;
    }

    fn or_warn<T>(&mut self, result: Result<T, StorageError>) -> Option<T> {
        let warn = |error: StorageError| {
            if self.failure.replace(error.clone()).is_none() {
                self.errors.push(StoreError::CannotSave(error));
            }
        };
        result.map_err(warn).ok()
    }

    pub(super) fn report(&mut self, error: StoreError) {
        self.errors.push(error);
    }

    pub(super) fn take_errors(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.errors)
    }
}
