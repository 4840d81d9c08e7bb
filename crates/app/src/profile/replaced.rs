//! The last few games and drawings that were replaced, kept for the player to bring back.
//!
//! Each mode has its own share, and so have drawings: none pushes out another's.

use play::Session;
use serde::{Deserialize, Serialize};

use super::{Part, Profile, Saved};
use crate::Slot;
use crate::codec::Stored;
use crate::draft::Draft;
use crate::storage::slots;

/// For each slot.
const MOST_KEPT: usize = 8;
/// For each slot, which makes about a fifth of what a browser gives a site. A slot's latest is kept
/// whatever its size.
const MOST_BYTES: usize = 96 << 10;

/// Stored: texts as they were in their slots, the latest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Replaced(Vec<String>);

impl Stored for Replaced {
    const TAG: u8 = b'K';
}

/// What can be brought back stays on its device.
impl Part for Replaced {
    const CAN_BE_EMPTIED: bool = true;

    fn merge(&mut self, _: Self) {}

    fn exported(&self) -> Self {
        Self::default()
    }
}

/// A save without its notes, which differ between two copies of the same game.
fn content(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(_, replays)| replays)
}

impl Replaced {
    pub(super) fn keep(&mut self, text: String) {
        self.forget(&text);
        let slot = Session::slot_of(&text);
        let (mut count, mut bytes) = (1, text.len());
        self.0.retain(|kept| {
            if Session::slot_of(kept) != slot {
                return true;
            }
            (count, bytes) = (count + 1, bytes + kept.len());
            count <= MOST_KEPT && bytes <= MOST_BYTES
        });
        self.0.insert(0, text);
    }

    fn forget(&mut self, text: &str) {
        self.0.retain(|kept| content(kept) != content(text));
    }
}

/// Something that can be brought back.
pub(crate) enum ReplacedItem {
    Game(Box<Session>),
    Drawing(Draft),
}

impl Profile {
    pub(crate) fn has_replaced(&self) -> bool {
        !self.replaced.0.is_empty()
    }

    /// The latest first.
    pub(crate) fn replaced(&self) -> Vec<ReplacedItem> {
        let game = |text| Session::decode(text).map(|session| ReplacedItem::Game(session.into()));
        let read =
            |text| game(text).or_else(|_| Draft::decode(text).map(ReplacedItem::Drawing)).ok();
        self.replaced.0.iter().map(String::as_str).filter_map(read).collect()
    }

    /// Keeps a game that has no slot yet.
    pub(crate) fn keep_game(&mut self, session: &Session) {
        self.update_replaced(|replaced| replaced.keep(session.encode()));
    }

    /// Puts a game back in its slot, in exchange for the one there.
    pub(crate) fn bring_back(&mut self, session: &mut Session) {
        let slot = session.spec().slot;
        self.refresh_slot(slot);
        session.stamp = self.next_stamp();
        let text = session.encode();
        self.make_way(slot, &text);
        self.store.put(slot, text);
        self.index(slot, Some(session));
    }

    /// Saves a drawing in place of another, which can then be brought back.
    pub(crate) fn replace_draft(&mut self, draft: &Draft) {
        self.refresh_slot(slots::DRAFT);
        self.make_way(slots::DRAFT, &draft.encode());
        self.save_draft(draft);
    }

    /// What a slot holds, if it would be missed once `new` has taken its place.
    pub(super) fn at_stake(&mut self, slot: Slot, new: &str) -> Option<String> {
        let is_worth_keeping = if slot == slots::DRAFT {
            self.store.open(slot, Draft::decode).is_some_and(|draft| draft.is_worth_keeping())
        } else {
            self.saved(slot).is_some_and(|saved: &Saved| saved.is_worth_keeping)
        };
        let old = self.store.text(slot);
        (is_worth_keeping && content(old) != content(new)).then(|| old.into())
    }

    /// Keeps what `new` is about to replace, and says whether there was anything.
    pub(super) fn make_way(&mut self, slot: Slot, new: &str) -> bool {
        let old = self.at_stake(slot, new);
        let has_kept = old.is_some();
        self.update_replaced(|replaced| {
            replaced.forget(new);
            old.into_iter().for_each(|old| replaced.keep(old));
        });
        has_kept
    }
}
