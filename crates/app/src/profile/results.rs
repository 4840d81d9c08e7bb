//! What a game adds to the records.

use play::{Category, Session};

use super::{Profile, ProfileData, Record};
use crate::storage::slots;
use crate::{Date, Slot};

const SLOTS: &[Slot] = &[slots::RECORDS, slots::HISTORY, slots::RECENT];

impl Profile {
    pub(crate) fn count_start(&mut self, session: &Session) {
        self.update(SLOTS, |all| all.tables_mut(session.flags.relaxed).count_start(session));
    }

    /// Enters a board that has just ended.
    pub(crate) fn record(&mut self, session: &Session, today: Option<Date>) {
        let Some(category) = session.category() else { return };
        let relaxed = session.flags.relaxed;
        self.update(SLOTS, |all| {
            if let Some(date) = session.spec().date.filter(|_| session.is_won()) {
                let calendar = &mut all.history.calendar;
                if calendar.is_done(date) {
                    return;
                }
                calendar.note(date, session.totals());
                // A board begun before midnight counts for as long as a streak waits for it.
                if !session.flags.late && today.is_none_or(|today| today <= date.plus(1)) {
                    calendar.count(date);
                    all.records.streak = calendar.as_streak(today);
                }
            }
            let record = all.tables_mut(relaxed).record(session, today);
            // The same puzzle again, or any board that comes by, makes no average.
            let has_average = category.is_ranked() && !matches!(category, Category::Puzzle(_));
            if let Some(record) = record.filter(|_| has_average && !session.can_continue()) {
                let played = all.tables_mut(relaxed).entry(category).played;
                let (run, value) = (record.run, record.merit(category));
                all.recent.note(
                    (relaxed, category),
                    super::recent::Finish { date: today, played, run, value },
                );
            }
            all.note_seen(session.flags.seen.then_some(session.run));
        });
    }
}

impl ProfileData {
    /// Remembers that these runs were on boards seen before, for as long as they hold a place.
    pub(super) fn note_seen(&mut self, runs: impl IntoIterator<Item = u32>) {
        let seen: std::collections::BTreeSet<u32> =
            self.history.seen.iter().copied().chain(runs).collect();
        let placed = self.all_tables().flat_map(|(_, table)| &table.best).map(|best| best.run);
        self.history.seen = placed.filter(|run| seen.contains(run)).collect();
    }

    /// The best result, and failing that the best of relaxed play.
    pub(crate) fn best(&self, category: Category) -> Option<&Record> {
        self.tables(false).best(category).or(self.tables(true).best(category))
    }

    pub(crate) fn has_played(&self, category: Category) -> bool {
        [false, true].into_iter().any(|relaxed| self.tables(relaxed).find(category).is_some())
    }
}
