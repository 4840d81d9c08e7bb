//! What can go wrong with stored progress, in the player's words.

use rules::envelope::Envelope;

use crate::storage::slots;
use crate::text::{Text, errors, plain};
use crate::{Locale, Slot, StorageError};

const LIMIT_MIB: usize = Envelope::MAX_PAYLOAD_BYTES.div_ceil(1 << 20);

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreError {
    /// Told once, until all has been saved again.
    CannotSave(StorageError),
    /// The place is where it was kept aside. Without one it stays in its slot, untouched.
    Damaged { slot: Slot, place: Option<String> },
    /// It was damaged, and its backup has taken its place.
    Restored(Slot),
    /// It was gone, and its backup has taken its place.
    Missing(Slot),
    /// A newer release wrote it. It stays untouched, and this copy does not save there.
    Newer(Slot),
    /// A change was refused, since no code could hold the slot with it.
    TooLarge(Slot),
    /// Something else was in a slot that this copy had to write, and is now in this place.
    Displaced { place: String },
}

impl StoreError {
    /// The title of its page, if it deserves one.
    pub(crate) fn title(&self) -> Option<Text> {
        match self {
            Self::CannotSave(_) | Self::Displaced { .. } => None,
            Self::TooLarge(_) => Some(errors::NOT_KEPT),
            Self::Damaged { .. } | Self::Restored(_) | Self::Missing(_) | Self::Newer(_) => {
                Some(errors::SAVED_DATA)
            }
        }
    }

    pub(crate) fn words(&self, locale: Locale) -> String {
        match self {
            Self::CannotSave(error) => errors::CANNOT_SAVE.fill(locale, &[&plain(&error.0)]),
            Self::Displaced { place } => errors::DISPLACED.fill(locale, &[&plain(place)]),
            Self::Restored(slot) => errors::DATA_RESTORED.fill(locale, &[&slot.name()]),
            Self::Missing(slot) => errors::DATA_MISSING.fill(locale, &[&slot.name()]),
            Self::TooLarge(slot) if *slot == slots::SHELF => {
                errors::SHELF_FULL.fill(locale, &[&LIMIT_MIB])
            }
            Self::TooLarge(slot) => errors::DATA_FULL.fill(locale, &[&slot.name(), &LIMIT_MIB]),
            Self::Newer(slot) => errors::DATA_NEWER.fill(locale, &[&slot.name()]),
            Self::Damaged { slot, place } => {
                let cause = errors::DATA_DAMAGED.fill(locale, &[&slot.name()]);
                match place {
                    Some(place) => errors::KEPT_ASIDE.fill(locale, &[&cause, &plain(place)]),
                    None => errors::LEFT_ALONE.fill(locale, &[&cause]),
                }
            }
        }
    }
}
