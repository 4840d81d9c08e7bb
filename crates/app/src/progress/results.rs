//! What a game adds to the records.

use super::{Documents, Progress, Record};
use crate::mode::Category;
use crate::session::Session;
use crate::{Date, Slot};

const SLOTS: &[Slot] = &[Slot::RECORDS, Slot::HISTORY, Slot::RECENT];

impl Progress {
    pub(crate) fn count_start(&mut self, session: &Session) {
        let Some(category) = session.category() else { return };
        self.update(SLOTS, |all| {
            let ledger = all.ledgers_mut(session.flags.relaxed).entry(category);
            ledger.played = ledger.played.saturating_add(1);
        });
    }

    /// Enters a game that has just ended. A run of levels is entered after each, as it may stop there.
    pub(crate) fn record(&mut self, session: &Session, today: Option<Date>) {
        let Some(category) = session.category() else { return };
        let (spec, won) = (session.spec(), session.is_won());
        let record = Record {
            run: session.run,
            totals: session.totals(),
            levels_cleared: spec.level.map_or(0, |level| level.index) + u8::from(won),
            date: spec.day().or(today),
        };
        self.update(SLOTS, |all| {
            #[cfg(feature = "full")]
            if let Some(date) = spec.day().filter(|_| won) {
                let calendar = &mut all.history.calendar;
                if calendar.is_done(date) {
                    return;
                }
                calendar.note(date, record.totals);
                // A board begun before midnight counts for as long as a streak waits for it.
                if !session.flags.late && today.is_none_or(|today| today <= date.plus(1)) {
                    calendar.count(date);
                    all.records.streak = calendar.as_streak(today);
                }
            }
            let ledger = all.ledgers_mut(session.flags.relaxed).entry(category);
            let is_ranked = won || spec.level.is_some() && record.totals.score > 0;
            if is_ranked {
                ledger.enter(record);
            }
            if won && !session.can_continue() {
                ledger.won = ledger.won.saturating_add(1);
                ledger.played = ledger.played.max(ledger.won);
            }
            // The same puzzle again, or any board that comes by, makes no average.
            #[cfg(feature = "full")]
            if is_ranked
                && !session.can_continue()
                && category.is_ranked()
                && !matches!(category, Category::Puzzle(_))
            {
                let Record { run, totals, .. } = record;
                let value = if category.ranks_by_time() { totals.ms } else { totals.score };
                let finish =
                    super::recent::Finish { date: today, played: ledger.played, run, value };
                all.recent.note((session.flags.relaxed, category), finish);
            }
            #[cfg(feature = "full")]
            all.note_seen(session.flags.seen.then_some(session.run));
        });
    }
}

impl Documents {
    /// Remembers that these runs were on boards seen before, for as long as they hold a place.
    pub(super) fn note_seen(&mut self, runs: impl IntoIterator<Item = u32>) {
        let seen: alloc::collections::BTreeSet<u32> =
            self.history.seen.iter().copied().chain(runs).collect();
        let placed = self.all_ledgers().flat_map(|(_, ledger)| &ledger.best).map(|best| best.run);
        self.history.seen = placed.filter(|run| seen.contains(run)).collect();
    }

    /// The best result, and failing that the best of relaxed play.
    pub(crate) fn best(&self, category: Category) -> Option<&Record> {
        self.ledgers(false).best(category).or(self.ledgers(true).best(category))
    }

    pub(crate) fn has_played(&self, category: Category) -> bool {
        [false, true].into_iter().any(|relaxed| self.ledgers(relaxed).find(category).is_some())
    }
}
