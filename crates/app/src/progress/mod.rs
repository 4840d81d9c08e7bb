//! All that outlasts a run of the program: settings, records, saved games and the editor's draft.

mod bundle;
mod codec;
mod records;
mod settings;
mod vault;

use alloc::boxed::Box;
use alloc::vec::Vec;

use rules::Title;

pub(crate) use bundle::Bundle;
pub use bundle::is_exported_progress;
pub(crate) use codec::Stored;
pub(crate) use records::{Category, Ledger, Record, Records, Tally};
pub(crate) use settings::{FreePlay, Settings};
pub(crate) use vault::{Trouble, Vault};

use crate::editor::Draft;
use crate::game::Session;
use crate::mode::Mode;
use crate::{Slot, Storage};

/// What the menus need to know of a saved game that can be continued.
#[derive(Clone, Debug)]
pub(crate) struct Saved {
    pub(crate) mode: Mode,
    pub(crate) title: Title,
    stamp: u32,
}

pub(crate) struct Progress {
    pub(crate) vault: Vault,
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    saved: Vec<Saved>,
}

impl Progress {
    pub(crate) fn load(storage: Box<dyn Storage>) -> Self {
        let vault = Vault::new(storage);
        let mut progress = Self {
            vault,
            settings: Settings::default(),
            records: Records::default(),
            saved: Vec::new(),
        };
        progress.refresh();
        progress
    }

    /// Takes up all that other copies have written.
    pub(crate) fn refresh(&mut self) {
        for slot in Slot::all() {
            self.refresh_slot(slot);
        }
    }

    fn refresh_slot(&mut self, slot: Slot) {
        if self.vault.refresh(slot) {
            self.take_up(slot);
        }
    }

    /// Whether another copy has written to a slot since this one last loaded or saved it.
    pub(crate) fn changed_elsewhere(&mut self, slot: Slot) -> bool {
        self.refresh_slot(slot);
        self.vault.is_foreign(slot)
    }

    /// The editor's draft right now.
    pub(crate) fn draft(&mut self) -> Option<Draft> {
        self.refresh_slot(Slot::DRAFT);
        self.vault.adopt(Slot::DRAFT);
        self.vault.open(Slot::DRAFT, Draft::decode)
    }

    fn take_up(&mut self, slot: Slot) {
        match slot {
            Slot::SETTINGS => {
                if let Some(settings) = self.vault.open(slot, Settings::open) {
                    self.settings = settings;
                }
            }
            Slot::RECORDS => {
                if let Some(records) = self.vault.open(slot, Records::open) {
                    self.records = records;
                }
            }
            Slot::DRAFT => _ = crate::EVERY_MODE && self.vault.open(slot, Draft::decode).is_some(),
            _ => {
                let session = self.decode(slot);
                self.index(slot, session.as_ref());
            }
        }
    }

    pub(crate) fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.refresh_slot(Slot::SETTINGS);
        change(&mut self.settings);
        self.vault.put(Slot::SETTINGS, self.settings.seal());
    }

    pub(crate) fn update_records(&mut self, change: impl FnOnce(&mut Records)) {
        self.refresh_slot(Slot::RECORDS);
        change(&mut self.records);
        self.vault.put(Slot::RECORDS, self.records.seal());
    }

    /// The game in a slot right now, finished or not, to be played or replaced.
    pub(crate) fn session(&mut self, slot: Slot) -> Option<Session> {
        self.refresh_slot(slot);
        self.vault.adopt(slot);
        self.decode(slot)
    }

    fn decode(&mut self, slot: Slot) -> Option<Session> {
        self.vault.open(slot, Session::decode).filter(|session| session.mode.slot() == slot)
    }

    pub(crate) fn save(&mut self, session: &Session) {
        self.vault.put(session.mode.slot(), session.encode());
        self.index(session.mode.slot(), Some(session));
    }

    fn index(&mut self, slot: Slot, session: Option<&Session>) {
        self.saved.retain(|saved| saved.mode.slot() != slot);
        if let Some(session) = session.filter(|session| session.can_continue()) {
            self.saved.push(Saved {
                mode: session.mode,
                title: session.title.clone(),
                stamp: session.stamp,
            });
        }
    }

    pub(crate) fn saved(&self, slot: Slot) -> Option<&Saved> {
        self.saved.iter().find(|saved| saved.mode.slot() == slot)
    }

    /// The game played last, among those that pass a test.
    pub(crate) fn latest(&self, wanted: impl Fn(Slot) -> bool) -> Option<&Saved> {
        self.saved.iter().filter(|saved| wanted(saved.mode.slot())).max_by_key(|saved| saved.stamp)
    }

    /// A stamp that makes a game the latest.
    pub(crate) fn next_stamp(&self) -> u32 {
        self.latest(|_| true).map_or(0, |saved| saved.stamp.saturating_add(1))
    }
}
