//! All that finished games leave behind: records, counts, averages and the daily calendar.

mod calendar;
mod merge;
mod recent;

use std::collections::BTreeSet;

pub(super) use calendar::Calendar;
pub(super) use merge::DeviceShare;
use play::{Category, Record, RecordTable, RecordTables, Session};
pub(super) use recent::Finish;
use recent::Recent;
use serde::{Deserialize, Serialize};

use super::migrate::Counted;
use super::{Part, Profile};
use crate::Date;
use crate::codec::Stored;

/// Names a table of records: whether it is of relaxed play, and its category.
pub(super) type TableId = (bool, Category);

/// Stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Results {
    usual: RecordTables,
    relaxed: RecordTables,
    pub(crate) recent: Recent,
    pub(crate) calendar: Calendar,
    /// The runs in the tables that were played on a board seen before.
    pub(super) seen: Vec<u32>,
    /// A random number that names this device in its exports, once it has made one.
    pub(super) device: Option<u32>,
    pub(super) shares: Vec<DeviceShare>,
    /// What has been counted from the slots of older releases on this device.
    pub(super) migrated: Vec<Counted>,
}

impl Stored for Results {
    const TAG: u8 = b'E';
}

impl Part for Results {
    fn merge(&mut self, theirs: Self) {
        self.merge_counts(&theirs);
        self.merge_all_but_counts(theirs);
    }

    fn exported(&self) -> Self {
        Self { migrated: Vec::new(), ..self.clone() }
    }
}

impl Results {
    pub(crate) fn tables(&self, relaxed: bool) -> &RecordTables {
        if relaxed { &self.relaxed } else { &self.usual }
    }

    pub(super) fn tables_mut(&mut self, relaxed: bool) -> &mut RecordTables {
        if relaxed { &mut self.relaxed } else { &mut self.usual }
    }

    /// Each table, and whether it is of relaxed play.
    pub(crate) fn all_tables(&self) -> impl Iterator<Item = (bool, &RecordTable)> {
        let of = |relaxed| self.tables(relaxed).0.iter().map(move |table| (relaxed, table));
        of(false).chain(of(true))
    }

    /// The best result, and failing that the best of relaxed play.
    pub(crate) fn best(&self, category: Category) -> Option<&Record> {
        self.usual.best(category).or(self.relaxed.best(category))
    }

    pub(crate) fn has_played(&self, category: Category) -> bool {
        self.usual.find(category).or(self.relaxed.find(category)).is_some()
    }

    /// Whether a run was played on a board seen before.
    pub(crate) fn was_seen(&self, run: u32) -> bool {
        self.seen.contains(&run)
    }

    /// The runs that hold a place in any table.
    fn runs(&self) -> impl Iterator<Item = u32> {
        self.all_tables().flat_map(|(_, table)| &table.best).map(|best| best.run)
    }

    /// Remembers that these runs were on boards seen before, for as long as they hold a place.
    fn note_seen(&mut self, runs: impl IntoIterator<Item = u32>) {
        let seen: BTreeSet<u32> = self.seen.iter().copied().chain(runs).collect();
        self.seen = self.runs().filter(|run| seen.contains(run)).collect();
    }

    fn record(&mut self, session: &Session, today: Option<Date>) {
        let Some(category) = session.category() else { return };
        let relaxed = session.flags.relaxed;
        if let Some(date) = session.spec().date.filter(|_| session.is_won()) {
            if self.calendar.is_done(date) {
                return;
            }
            self.calendar.note(date, session.totals());
            // A board begun before midnight counts for as long as a streak waits for it.
            if !session.flags.late && today.is_none_or(|today| today <= date.plus(1)) {
                self.calendar.count(date, date);
            }
        }
        let record = self.tables_mut(relaxed).record(session, today);
        // The same puzzle again, or any board that comes by, makes no average.
        let has_average =
            category.is_ranked() && !matches!(category, Category::Puzzle(_) | Category::Trial(_));
        if let Some(record) = record.filter(|_| has_average && !session.can_continue()) {
            let played = self.tables_mut(relaxed).entry(category).played;
            let (run, value) = (record.run, record.merit(category));
            self.recent.note((relaxed, category), Finish { date: today, played, run, value });
        }
        self.note_seen(session.flags.seen.then_some(session.run));
    }
}

impl Profile {
    /// Counts a run as played.
    pub(crate) fn count_start(&mut self, session: &Session) {
        self.update_results(|results| {
            results.tables_mut(session.flags.relaxed).count_start(session);
        });
    }

    /// Counts a match that has just ended.
    pub(crate) fn count_race(&mut self, category: Category, has_won: bool) {
        self.update_results(|results| {
            let table = results.usual.entry(category);
            table.played = table.played.saturating_add(1);
            table.won = table.won.saturating_add(has_won.into());
        });
    }

    /// Enters a board that has just ended.
    pub(crate) fn record(&mut self, session: &Session, today: Option<Date>) {
        self.update_results(|results| results.record(session, today));
    }
}
