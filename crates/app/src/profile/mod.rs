//! All that outlasts a run of the program: settings, results, lists, saved games and the draft.
//!
//! Nothing outside this module touches the store.

mod album;
mod data;
mod error;
mod export;
mod migrate;
mod practice;
mod puzzles;
mod replaced;
pub(crate) mod reports;
mod results;
pub(crate) mod seat;
mod settings;
mod shelf;
mod snapshots;
mod stars;
mod store;

use std::ops::Deref;

pub(crate) use self::puzzles::FirstTry;
pub(crate) use album::Album;
pub(crate) use data::{Part, ProfileData};
pub(crate) use error::StoreError;
pub(crate) use export::Export;
use play::{Mode, Session};
pub(crate) use play::{Record, RecordTable};
pub(crate) use practice::{Fingerprint, Practice};
pub(crate) use replaced::ReplacedItem;
use rules::Title;
pub(crate) use settings::{Field, FreePlay, Settings, field};
pub(crate) use shelf::{EarlierState, ListKey, Received, Shelf, Shelved, Unfinished};
pub(crate) use snapshots::{Snapshot, SnapshotKind};
pub(crate) use stars::{LevelRecord, Win};
use store::Store;

use crate::draft::Draft;
use crate::storage::slots;
use crate::{Locale, Slot, Storage};

/// What the menus need to know of a saved game that can be continued.
#[derive(Clone, Debug)]
pub(crate) struct Saved {
    pub(crate) slot: Slot,
    /// What continuing leads to, which is the next level once one has been won.
    pub(crate) mode: Mode,
    pub(crate) is_under_way: bool,
    title: Title,
    run: u32,
    stamp: u32,
    is_worth_keeping: bool,
}

impl Saved {
    fn of(session: &Session) -> Option<Self> {
        let spec = session.spec();
        session.can_continue().then(|| Self {
            slot: spec.slot,
            mode: session.upcoming_mode(),
            is_under_way: session.is_under_way(),
            title: session.title.clone(),
            run: session.run,
            stamp: session.stamp,
            is_worth_keeping: session.is_worth_keeping(),
        })
    }

    pub(crate) fn name(&self, locale: Locale) -> String {
        self.mode.spec().full_name(&self.title, locale)
    }
}

pub(crate) struct Profile {
    store: Store,
    data: ProfileData,
    saved: Vec<Saved>,
}

/// The parts are read freely, and each is changed through its own method, such as
/// [`Profile::update_settings`].
impl Deref for Profile {
    type Target = ProfileData;

    fn deref(&self) -> &ProfileData {
        &self.data
    }
}

impl Profile {
    pub(crate) fn load(storage: Box<dyn Storage>) -> Self {
        let store = Store::new(storage);
        let mut profile = Self { store, data: ProfileData::default(), saved: Vec::new() };
        for slot in profile.slots() {
            profile.store.load(slot);
            profile.take_up(slot);
        }
        migrate::OLD_SLOTS.into_iter().for_each(|slot| profile.store.load(slot));
        profile.migrate();
        migrate::raise_journey_wins(&mut profile.data);
        profile
    }

    fn slots(&mut self) -> Vec<Slot> {
        let parts = self.data.all().into_iter().map(|(slot, _)| slot);
        parts.chain([slots::DRAFT]).chain(Slot::GAMES.iter().copied()).collect()
    }

    /// Takes up all that other copies have written.
    pub(crate) fn refresh(&mut self) {
        for slot in self.slots() {
            self.refresh_slot(slot);
        }
        self.migrate();
    }

    /// Makes all that was written durable.
    pub(crate) fn flush(&mut self) {
        self.store.flush();
    }

    /// Why some progress would be lost on quitting, if any would.
    pub(crate) fn unsaved(&self) -> Option<StoreError> {
        self.store.unsaved()
    }

    pub(crate) fn forget_failure(&mut self) {
        self.store.forget_failure();
    }

    pub(crate) fn take_errors(&mut self) -> Vec<StoreError> {
        self.store.take_errors()
    }

    fn refresh_slot(&mut self, slot: Slot) {
        if self.store.refresh(slot) {
            self.take_up(slot);
        }
    }

    /// Whether another copy has written to a slot since this one last loaded or saved it.
    pub(crate) fn changed_elsewhere(&mut self, slot: Slot) -> bool {
        self.refresh_slot(slot);
        self.store.changed_elsewhere(slot)
    }

    /// Decodes what the store holds for a slot, in place of what was known of it.
    fn take_up(&mut self, slot: Slot) {
        if let Some(part) = self.data.get(slot) {
            if self.store.text(slot).is_empty() && part.can_be_emptied() {
                _ = part.read("");
            }
            self.store.check(slot, &mut |text| part.read(text));
        } else if slot == slots::DRAFT {
            self.store.open(slot, Draft::decode);
        } else {
            let session = self.decode(slot);
            self.index(slot, session.as_ref());
        }
    }

    /// A change that made the part too large to store is taken back.
    fn write_part(&mut self, slot: Slot) {
        let Some(part) = self.data.get(slot) else { return };
        if let Ok(text) = part.text() {
            self.store.put(slot, text);
        } else {
            _ = part.read(self.store.text(slot));
            self.store.report(StoreError::TooLarge(slot));
        }
    }

    /// The editor's draft right now.
    pub(crate) fn draft(&mut self) -> Option<Draft> {
        self.refresh_slot(slots::DRAFT);
        self.store.adopt(slots::DRAFT);
        self.store.open(slots::DRAFT, Draft::decode)
    }

    pub(crate) fn save_draft(&mut self, draft: &Draft) {
        self.store.put(slots::DRAFT, draft.encode());
    }

    /// The game in a slot right now, finished or not, to be played or replaced.
    pub(crate) fn session(&mut self, slot: Slot) -> Option<Session> {
        self.refresh_slot(slot);
        self.store.adopt(slot);
        self.decode(slot)
    }

    /// The game in a slot, if another copy has written it since this one last loaded or saved it.
    pub(crate) fn session_from_elsewhere(&mut self, slot: Slot) -> Option<Session> {
        self.changed_elsewhere(slot).then(|| self.session(slot)).flatten()
    }

    fn decode(&mut self, slot: Slot) -> Option<Session> {
        self.store.open(slot, Session::decode).filter(|session| session.spec().slot == slot)
    }

    /// Saves a game, and says whether that replaced another, which can then be brought back.
    pub(crate) fn save(&mut self, session: &Session) -> bool {
        let (slot, text) = (session.spec().slot, session.encode());
        let changed_elsewhere = self.changed_elsewhere(slot);
        let is_another =
            changed_elsewhere || self.saved(slot).is_none_or(|old| old.run != session.run);
        let has_replaced = is_another && self.make_way(slot, &text);
        self.store.put(slot, text);
        self.index(slot, Some(session));
        has_replaced
    }

    fn index(&mut self, slot: Slot, session: Option<&Session>) {
        self.saved.retain(|saved| saved.slot != slot);
        self.saved.extend(session.and_then(Saved::of));
    }

    pub(crate) fn saved(&self, slot: Slot) -> Option<&Saved> {
        self.saved.iter().find(|saved| saved.slot == slot)
    }

    /// The game played last, among those that pass a test.
    pub(crate) fn latest(&self, wanted: impl Fn(Slot) -> bool) -> Option<&Saved> {
        self.saved.iter().filter(|saved| wanted(saved.slot)).max_by_key(|saved| saved.stamp)
    }

    /// A stamp that makes a game the latest.
    pub(crate) fn next_stamp(&self) -> u32 {
        let snapshots = SnapshotKind::ALL.into_iter().filter_map(|kind| self.snapshot(kind));
        let stamps = snapshots.map(|it| it.stamp).chain(self.saved.iter().map(|it| it.stamp));
        stamps.max().map_or(0, |stamp| stamp.saturating_add(1))
    }
}
