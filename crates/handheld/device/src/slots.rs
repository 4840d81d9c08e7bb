//! The app's storage: texts kept in RAM, and offered for the flash only when the game is at rest.

use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::mem;

use app::{Slot, Storage, StorageError};

use crate::saves::CAPACITY;

/// The names and texts in a save, which is their `postcard` encoding.
pub(crate) fn decode(save: &[u8]) -> Vec<(String, String)> {
    postcard::from_bytes(save).unwrap_or_default()
}

#[derive(Debug, Default)]
struct Shared {
    texts: Vec<(String, String)>,
    changed: bool,
    unwritten: Option<Vec<u8>>,
    failed: bool,
}

/// Clones share the texts: the app has one, and the console another.
#[derive(Clone, Debug)]
pub(crate) struct Slots(Rc<RefCell<Shared>>);

impl Slots {
    pub(crate) fn new(save: &[u8]) -> Self {
        Self(Rc::new(RefCell::new(Shared { texts: decode(save), ..Shared::default() })))
    }

    pub(crate) fn take_save(&self) -> Option<Vec<u8>> {
        self.0.borrow_mut().unwritten.take()
    }

    /// The next flush tells the app, and tries again.
    pub(crate) fn save_failed(&self) {
        let mut shared = self.0.borrow_mut();
        (shared.failed, shared.changed) = (true, true);
    }
}

impl Shared {
    fn find(&mut self, slot: Slot) -> Option<&mut (String, String)> {
        self.texts.iter_mut().find(|(name, _)| name == slot.name())
    }
}

impl Storage for Slots {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        Ok(self.0.borrow_mut().find(slot).map(|(_, text)| text.clone()).unwrap_or_default())
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        let mut shared = self.0.borrow_mut();
        match shared.find(slot) {
            Some((_, old)) if old == text => return Ok(()),
            Some((_, old)) => *old = text.into(),
            None => shared.texts.push((slot.name().into(), text.into())),
        }
        shared.changed = true;
        Ok(())
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        let mut shared = self.0.borrow_mut();
        let place = format!("{}-aside-{}", slot.name(), shared.texts.len());
        if let Some((name, _)) = shared.find(slot) {
            name.clone_from(&place);
        }
        shared.changed = true;
        Ok(place)
    }

    fn flush(&mut self) -> Result<(), StorageError> {
        let mut shared = self.0.borrow_mut();
        if mem::take(&mut shared.changed) {
            let save =
                postcard::to_allocvec(&shared.texts).ok().filter(|save| save.len() <= CAPACITY);
            shared.unwritten = Some(save.ok_or(StorageError("flash full".into()))?);
        }
        if mem::take(&mut shared.failed) {
            Err(StorageError("flash write failed".into()))
        } else {
            Ok(())
        }
    }
}
