//! Going through a list board by board, alone or as a class. A missed row comes back.

use alloc::vec::Vec;
use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{List, Meanings, Pair, WordBoard};

/// What has happened to one row of a [`Drill`]. Saved word boards hold these fields, in this order.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct RowRecord {
    /// It has yet to be matched without a slip.
    is_due: bool,
    /// It was missed on the last board that it was on.
    has_slipped: bool,
    dealt: u16,
    misses: u32,
}

/// A list, and which of its rows to ask next.
#[derive(Debug)]
pub struct Drill {
    list: List,
    records: Vec<RowRecord>,
}

impl Drill {
    /// A drill in which these rows are due. The others only fill boards up.
    pub fn new(list: List, due: impl IntoIterator<Item = usize>) -> Self {
        let mut records = alloc::vec![RowRecord::default(); list.pairs().len()];
        due.into_iter().for_each(|row| records[row].is_due = true);
        Self { list, records }
    }

    /// Continues a drill from its [`records`](Self::records), if there is one for each row.
    pub fn resume(list: List, records: Vec<RowRecord>) -> Option<Self> {
        (records.len() == list.pairs().len()).then_some(Self { list, records })
    }

    /// What has happened to each row.
    pub fn records(&self) -> &[RowRecord] {
        &self.records
    }

    /// The list that is drilled.
    pub fn list(&self) -> &List {
        &self.list
    }

    /// How many rows are due.
    pub fn left(&self) -> usize {
        self.records.iter().filter(|record| record.is_due).count()
    }

    /// Up to `pairs` rows that can share a board, the most pressing first: up to `repeats` that were
    /// just missed, then those that are due, then those dealt least. Ties go to the lowest `rank`.
    ///
    /// `capacity_for` gives the most pairs on a board that can show a pair. The most pressing row sets
    /// the board's size, and longer ones wait for a board of their own, so that they shrink no other.
    pub fn next_rows(
        &self,
        pairs: usize,
        repeats: usize,
        mut rank: impl FnMut(usize) -> u64,
        capacity_for: impl Fn(&Pair) -> usize,
    ) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.records.len()).collect();
        order.sort_by_cached_key(|&row| {
            let RowRecord { is_due, has_slipped, dealt, .. } = self.records[row];
            (!is_due, dealt, !has_slipped, rank(row))
        });
        let capacity = |row: usize| capacity_for(&self.list.pairs()[row]).min(pairs);
        let left = self.left();
        let shared = order.iter().take(left.min(pairs)).map(|&row| capacity(row)).min();
        let most = shared.filter(|&shared| left <= shared).unwrap_or_else(|| capacity(order[0]));

        let fitting = || order.iter().copied().filter(|&row| capacity(row) >= most);
        let slipped = order.iter().copied().filter(|&row| self.records[row].has_slipped);
        let repeats = (repeats * most / pairs.max(1)).min(most.saturating_sub(1));
        let slipped = slipped.filter(|&row| capacity(row) >= most).take(repeats);
        let urgency = |row: usize| (self.records[row].is_due, self.records[row].dealt);
        let next = order.iter().copied().take_while(|&row| urgency(row) == urgency(order[0]));
        let as_long = next.filter(|&row| capacity(row) == most);
        Meanings::of(&self.list).board(slipped.chain(as_long).chain(fitting()), most)
    }

    /// Deals a board of rows that [`next_rows`](Self::next_rows) gave, about `columns` wide.
    pub fn deal(&mut self, rows: Vec<usize>, columns: usize, seed: u64) -> WordBoard {
        self.note_dealt(&rows);
        WordBoard::new(rows, columns, seed)
    }

    /// Notes that these rows are on a new board.
    pub fn note_dealt(&mut self, rows: &[usize]) {
        for &row in rows {
            let record = &mut self.records[row];
            (record.dealt, record.has_slipped) = (record.dealt.saturating_add(1), false);
        }
    }

    /// Notes a match. Says whether it counts: the row was due, and had no slip on this board.
    pub fn pass(&mut self, row: usize) -> bool {
        let record = &mut self.records[row];
        !record.has_slipped && core::mem::take(&mut record.is_due)
    }

    /// Notes that a tile of this row was part of a wrong pair.
    pub fn miss(&mut self, row: usize) {
        let record = &mut self.records[row];
        (record.is_due, record.has_slipped) = (true, true);
        record.misses = record.misses.saturating_add(1);
    }

    /// Each row that was missed and how often, the most missed first.
    pub fn missed(&self) -> Vec<(usize, u32)> {
        let counts = self.records.iter().map(|record| record.misses).enumerate();
        let mut missed: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
        missed.sort_unstable_by_key(|&(row, count)| (Reverse(count), row));
        missed
    }
}
