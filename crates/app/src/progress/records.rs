//! Best results, and games played and won. Every type here is stored.

use alloc::vec::Vec;
use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::calendar::Streak;
use crate::Date;
use crate::codec::Stored;
use crate::mode::Category;
use crate::session::Totals;

const BEST_KEPT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Tells runs apart, so that a campaign holds one place however often it is recorded.
    pub(crate) run: u32,
    pub(crate) totals: Totals,
    pub(crate) levels_cleared: u8,
    /// The day of the result, or of a daily board.
    pub(crate) date: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RecordTable {
    pub(crate) category: Category,
    pub(crate) played: u32,
    pub(crate) won: u32,
    /// Best first.
    pub(crate) best: Vec<Record>,
}

impl RecordTable {
    /// Gives a run its place, unless it already holds a better one.
    pub(super) fn enter(&mut self, record: Record) {
        let by_time = self.category.ranks_by_time();
        let rank = |record: &Record| {
            let (slowness, shortfall) = (record.totals.ms, u32::MAX - record.totals.score);
            if by_time { (slowness, shortfall) } else { (shortfall, slowness) }
        };
        let same_run = |other: &Record| other.run == record.run;
        let merit = |record: &Record| (record.levels_cleared, Reverse(rank(record)));
        let outdone = self.best.iter().any(|old| same_run(old) && merit(old) > merit(&record));
        if outdone || !self.category.is_ranked() {
            return;
        }
        self.best.retain(|old| !same_run(old));
        let place = self.best.iter().take_while(|old| rank(old) <= rank(&record)).count();
        self.best.insert(place, record);
        self.best.truncate(BEST_KEPT);
    }

    /// The best time or score, whichever it ranks by.
    pub(crate) fn best_merit(&self) -> Option<u32> {
        let Totals { ms, score, .. } = self.best.first()?.totals;
        Some(if self.category.ranks_by_time() { ms } else { score })
    }

    /// A run's place, from 0.
    pub(crate) fn place_of(&self, run: u32) -> Option<usize> {
        self.best.iter().position(|record| record.run == run)
    }
}

/// In the order of their categories.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct RecordTables(pub(super) Vec<RecordTable>);

impl RecordTables {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &RecordTable> {
        self.0.iter()
    }

    pub(crate) fn find(&self, category: Category) -> Option<&RecordTable> {
        self.0.get(self.place(category)).filter(|ledger| ledger.category == category)
    }

    pub(crate) fn best(&self, category: Category) -> Option<&Record> {
        self.find(category)?.best.first()
    }

    pub(super) fn entry(&mut self, category: Category) -> &mut RecordTable {
        let place = self.place(category);
        if self.find(category).is_none() {
            self.0.insert(place, RecordTable { category, played: 0, won: 0, best: Vec::new() });
        }
        &mut self.0[place]
    }

    fn place(&self, category: Category) -> usize {
        self.0.partition_point(|ledger| ledger.category < category)
    }
}

/// What the first release keeps. The rest is in the [history](super::history).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Records {
    pub(crate) ledgers: RecordTables,
    pub(super) streak: Streak,
}

impl Stored for Records {
    const TAG: u8 = b'H';
}
