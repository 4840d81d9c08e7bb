//! The latest results of each table, for averages and a trend.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::TableId;
use crate::Date;

const KEPT: usize = 50;
/// A trend holds the mean of this many results against that of as many before them.
const WINDOW: usize = 5;

/// Stored. The order of the fields is that of time, as far as two devices can agree on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::profile) struct Finish {
    pub(super) date: Option<Date>,
    /// How many games its table had seen.
    pub(super) played: u32,
    pub(super) run: u32,
    /// Milliseconds or points, whichever its table ranks by.
    pub(super) value: u32,
}

/// Stored: for each table, the oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Recent(BTreeMap<TableId, Vec<Finish>>);

/// What a table's latest results come to, in the unit that it ranks by.
pub(crate) struct Averages {
    pub(crate) count: usize,
    pub(crate) all: u32,
    /// How many the trend is of, their mean, and the mean of as many before them.
    pub(crate) trend: Option<(usize, u32, u32)>,
}

fn mean(finishes: &[Finish]) -> u32 {
    (finishes.iter().map(|it| u64::from(it.value)).sum::<u64>() / finishes.len() as u64) as u32
}

impl Recent {
    pub(in crate::profile) fn note(&mut self, table: TableId, finish: Finish) {
        let finishes = self.0.entry(table).or_default();
        if finishes.iter().all(|old| old.run != finish.run) {
            finishes.insert(finishes.partition_point(|old| *old < finish), finish);
            finishes.drain(..finishes.len().saturating_sub(KEPT));
        }
    }

    pub(super) fn merge(&mut self, theirs: Self, is_known: impl Fn(TableId) -> bool) {
        for (table, finishes) in theirs.0.into_iter().filter(|(table, _)| is_known(*table)) {
            finishes.into_iter().for_each(|finish| self.note(table, finish));
        }
    }

    pub(crate) fn averages(&self, table: TableId) -> Option<Averages> {
        let finishes = self.0.get(&table).filter(|finishes| !finishes.is_empty())?;
        let window = WINDOW.min(finishes.len() / 2);
        let (before, latest) = finishes[finishes.len() - 2 * window..].split_at(window);
        let trend = (window > 0).then(|| (window, mean(latest), mean(before)));
        Some(Averages { count: finishes.len(), all: mean(finishes), trend })
    }
}
