//! The stored values that are always at hand, each in a slot of its own.
//!
//! The first release moves aside whatever it finds newer in a slot that it knows, and may still be
//! open in another tab. So `settings` and `records` keep its formats, and all else has new slots.

use play::RecordTables;
use rules::CodeError;
use rules::envelope::TooLong;

use super::history::History;
use super::options::Options;
use super::records::Records;
use super::replaced::Replaced;
use super::settings::Settings;
use crate::Slot;
use crate::codec::Stored;
use crate::storage::slots;

pub(super) trait Document {
    /// Changes nothing on failure.
    fn read(&mut self, text: &str) -> Result<(), CodeError>;

    /// Empty while there is nothing to keep.
    fn text(&self) -> Result<String, TooLong>;
}

impl<T: Stored + Default> Document for T {
    fn read(&mut self, text: &str) -> Result<(), CodeError> {
        T::open(text).map(|value| *self = value)
    }

    fn text(&self) -> Result<String, TooLong> {
        let envelope = self.envelope();
        if envelope == T::default().envelope() { Ok(String::new()) } else { envelope.try_seal() }
    }
}

/// A new one needs a field, a line in [`ProfileData::all`] and a line in `merge.rs`.
#[derive(Clone, Default)]
pub(crate) struct ProfileData {
    pub(crate) settings: Settings,
    pub(crate) options: Options,
    pub(crate) records: Records,
    pub(crate) history: History,
    pub(crate) stars: super::stars::Stars,
    pub(super) replaced: Replaced,
    pub(crate) shelf: super::shelf::Shelf,
    pub(crate) practice: super::Practice,
    pub(crate) reports: super::reports::Reports,
    pub(crate) recent: super::recent::Recent,
    pub(crate) album: super::Album,
}

impl ProfileData {
    pub(super) fn all(&mut self) -> Vec<(Slot, &mut dyn Document)> {
        vec![
            (slots::SETTINGS, &mut self.settings),
            (slots::RECORDS, &mut self.records),
            (slots::OPTIONS, &mut self.options),
            (slots::HISTORY, &mut self.history),
            (slots::STARS, &mut self.stars),
            (slots::SHELF, &mut self.shelf),
            (slots::PRACTICE, &mut self.practice),
            (slots::REPORTS, &mut self.reports),
            (slots::RECENT, &mut self.recent),
            (slots::PHOTOS, &mut self.album),
            (slots::REPLACED, &mut self.replaced),
        ]
    }

    pub(super) fn get(&mut self, slot: Slot) -> Option<&mut dyn Document> {
        self.all().into_iter().find(|(own, _)| *own == slot).map(|(_, document)| document)
    }

    /// Takes in the days that the first release has added to its own streak.
    pub(super) fn reconcile(&mut self) {
        self.history.calendar.take_in(self.records.streak);
        // Release 67eb9f3 counted no games of the Journey.
        for relaxed in [false, true] {
            let wins = self.stars.known_wins(relaxed);
            if wins > 0 {
                let table = self.tables_mut(relaxed).entry(play::Category::Journey);
                (table.played, table.won) = (table.played.max(wins), table.won.max(wins));
            }
        }
    }

    pub(crate) fn tables(&self, relaxed: bool) -> &RecordTables {
        if relaxed { &self.history.relaxed } else { &self.records.tables }
    }

    pub(super) fn tables_mut(&mut self, relaxed: bool) -> &mut RecordTables {
        if relaxed { &mut self.history.relaxed } else { &mut self.records.tables }
    }

    pub(crate) fn all_tables(&self) -> impl Iterator<Item = (bool, &super::RecordTable)> {
        let of = |relaxed| self.tables(relaxed).0.iter().map(move |table| (relaxed, table));
        of(false).chain(of(true))
    }
}
