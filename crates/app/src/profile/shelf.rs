//! The player's word lists, and those that were deleted or edited.

use std::collections::BTreeSet;

use rules::envelope::Envelope;
use rules::{CodeError, Title};
use serde::{Deserialize, Serialize};
use wordlist::List;

use super::Part;
use crate::codec::Stored;

/// The earlier states that one list keeps.
const MOST_STATES: usize = 5;
/// The room for what can be brought back: about a thousand lists of thirty pairs.
const DELETED_BYTES: usize = 512 << 10;
/// This many deleted lists, and as many earlier states, are kept even past that room.
const ALWAYS_KEPT: usize = 10;

/// A list, packed as in its code, and what a menu says of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Shelved {
    title: String,
    pub(crate) pairs: usize,
    version: u8,
    payload: Vec<u8>,
    /// For an earlier state of a list, the hash of its present one.
    #[serde(skip)]
    became: Option<u32>,
}

impl Shelved {
    pub(crate) fn of(list: &List) -> Self {
        let Envelope { version, payload, .. } = list.pack();
        let title = list.title.as_str().into();
        Self { title, pairs: list.pairs().len(), version, payload, became: None }
    }

    /// FNV-1a. It is stored, so it must never change.
    fn hash(&self) -> u32 {
        let step = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.payload.iter().fold(0x811c_9dc5, step)
    }

    /// No less than it takes on the shelf, with its numbers and lengths.
    fn bytes(&self) -> usize {
        self.title.len() + self.payload.len() + 32
    }

    pub(crate) fn title(&self) -> Title {
        Title::new(&self.title)
    }

    pub(crate) fn list(&self) -> Result<List, CodeError> {
        List::unpack(&Envelope {
            tag: List::TAG,
            version: self.version,
            payload: self.payload.clone(),
        })
    }
}

/// Another release may pack the same list into other bytes.
impl PartialEq for Shelved {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, self.pairs) == (&other.title, other.pairs)
            && (self.payload == other.payload
                || self.list().is_ok_and(|list| other.list() == Ok(list)))
    }
}

/// The latest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Shelf {
    pub(crate) lists: Vec<Shelved>,
    /// Deleted lists, and the earlier states of edited ones.
    pub(crate) deleted: Vec<Shelved>,
}

/// In version 2, what each of the deleted became follows the shelf.
impl Stored for Shelf {
    const TAG: u8 = b'L';

    fn envelope(&self) -> Envelope {
        let became: Vec<_> = self.deleted.iter().map(|list| list.became).collect();
        if became.iter().all(Option::is_none) {
            Envelope::of(Self::TAG, 1, self)
        } else {
            Envelope::of(Self::TAG, 2, &(self, became))
        }
    }

    fn open(code: &str) -> Result<Self, CodeError> {
        let envelope = Envelope::open(code)?;
        if envelope.version_of(Self::TAG, 2)? == 1 {
            return envelope.read();
        }
        let (mut shelf, became): (Self, Vec<Option<u32>>) = envelope.read()?;
        shelf.deleted.iter_mut().zip(became).for_each(|(list, became)| list.became = became);
        Ok(shelf)
    }
}

impl Shelf {
    /// Puts a list first. One that is here already, or among the deleted, only moves.
    pub(crate) fn keep(&mut self, list: Shelved) {
        self.lists.retain(|other| *other != list);
        self.deleted.retain(|other| *other != list);
        self.lists.insert(0, list);
        self.trim();
    }

    /// Puts a list in place of its earlier state, of which nothing is kept.
    pub(crate) fn replace(&mut self, old: &Shelved, new: Shelved) {
        let (was, is) = (Some(old.hash()), Some(new.hash()));
        self.deleted.iter_mut().filter(|it| it.became == was).for_each(|it| it.became = is);
        self.lists.retain(|other| other != old);
        self.keep(new);
    }

    /// Puts a list in place of its earlier state, which pushes out only the same list's oldest.
    pub(crate) fn edit(&mut self, old: &Shelved, new: Shelved) {
        let became = Some(old.hash());
        self.deleted.insert(0, Shelved { became, ..old.clone() });
        let mut states = 0;
        self.deleted.retain(|list| {
            states += usize::from(list.became == became);
            list.became != became || states <= MOST_STATES
        });
        self.replace(old, new);
    }

    pub(crate) fn delete(&mut self, list: &Shelved) {
        if let Some(place) = self.lists.iter().position(|other| other == list) {
            self.deleted.insert(0, self.lists.remove(place));
            self.trim();
        }
    }

    /// Keeps the deleted within their room, which goes to deleted lists before earlier states, and
    /// to the latest first. They also give way at the shelf's limit, or deleting would free nothing.
    fn trim(&mut self) {
        let used: usize = self.lists.iter().map(Shelved::bytes).sum();
        // A shelf that is past the limit anyway is refused as a whole.
        let Some(room) = Envelope::MAX_PAYLOAD_BYTES.checked_sub(used) else { return };
        let mut bytes = 0;
        for are_states in [false, true] {
            let mut count = 0;
            self.deleted.retain(|list| {
                if list.became.is_some() != are_states {
                    return true;
                }
                count += 1;
                let most = if count <= ALWAYS_KEPT { room } else { room.min(DELETED_BYTES) };
                let fits = bytes + list.bytes() <= most;
                bytes += if fits { list.bytes() } else { 0 };
                fits
            });
        }
    }
}

impl Part for Shelf {
    /// Adds the other's lists. One that is deleted on only one device is kept.
    fn merge(&mut self, other: Self) {
        let mut known: BTreeSet<Vec<u8>> =
            self.lists.iter().map(|list| list.payload.clone()).collect();
        self.lists
            .extend(other.lists.into_iter().filter(|list| known.insert(list.payload.clone())));
        let deleted = std::mem::take(&mut self.deleted).into_iter().chain(other.deleted);
        self.deleted = deleted.filter(|list| known.insert(list.payload.clone())).collect();
        self.trim();
    }
}
