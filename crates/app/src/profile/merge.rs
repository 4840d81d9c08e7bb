//! Takes in another device's data, so that merging twice adds nothing.

use std::collections::BTreeMap;

use play::levels::{ARCADE, Puzzle, built_in};
use play::{Category, Difficulty};
use rules::Grid;

use super::history::Share;
use super::{ProfileData, Record, RecordTable};
use crate::storage::slots;
use crate::{Date, Slot};

/// More games than anyone plays.
const MOST_GAMES: u32 = 10_000_000;
const BEST_LINK: usize = 30;

/// Whether a table is a relaxed one, and its category.
type Name = (bool, Category);

/// The levels and pairs that a run can clear, or `None` if the game has no such category.
fn reach(category: Category) -> Option<(usize, usize)> {
    let pairs = |(columns, rows, _)| columns * rows / 2;
    let board = |long: u8, short: u8| (1, usize::from(long) * usize::from(short) / 2);
    match category {
        Category::Campaign(difficulty) => Some((12, 12 * pairs(difficulty.board()))),
        Category::Arcade => {
            Some((ARCADE.len(), ARCADE.len() * pairs(Difficulty::Handheld.board())))
        }
        Category::Daily => Some(board(12, 8)),
        Category::Shisen(first, second) => {
            let is_dealt = first != second && usize::from(first.max(second)) <= Grid::MAX_SIDE;
            is_dealt.then(|| board(first, second))
        }
        Category::Free(long, short) => {
            (short <= long && usize::from(long) <= Grid::MAX_SIDE).then(|| board(long, short))
        }
        Category::Puzzle(id) => {
            Puzzle::with_id(id).map(|puzzle| (1, built_in(puzzle.file).grid().tile_count() / 2))
        }
        Category::Shared | Category::Journey => Some((0, 0)),
    }
}

/// Drops what no game could have given, and says whether there was any.
fn drop_impossible(tables: &mut Vec<RecordTable>) -> bool {
    let size = |tables: &[RecordTable]| tables.iter().map(|it| 1 + it.best.len()).sum::<usize>();
    let before = size(tables);
    let mut last = None;
    tables.retain_mut(|table| {
        let in_order = last < Some(table.category);
        last = last.max(Some(table.category));
        let Some((levels, pairs)) = in_order.then(|| reach(table.category)).flatten() else {
            return false;
        };
        table.best.retain(|Record { totals, levels_cleared, .. }| {
            (1..=pairs * BEST_LINK).contains(&(totals.score as usize))
                && totals.ms > 0
                && usize::from(*levels_cleared) <= levels
        });
        table.played.max(table.won) <= MOST_GAMES
    });
    size(tables) < before
}

impl ProfileData {
    /// Says whether impossible records were left out. `slots` are those that the file has.
    pub(super) fn merge(&mut self, mut theirs: Self, slots: &[Slot], today: Option<Date>) -> bool {
        let has_dropped = [false, true].map(|it| drop_impossible(&mut theirs.tables_mut(it).0));
        self.merge_counts(&theirs);
        self.merge_bests(&theirs);
        self.recent.merge(theirs.recent, |(_, category)| reach(category).is_some());
        self.shelf.merge(theirs.shelf);
        self.practice.merge(theirs.practice);
        self.reports.merge(theirs.reports);
        self.album.merge(&theirs.album);
        self.history.calendar.merge(theirs.history.calendar);
        self.stars.merge(theirs.stars);
        self.records.streak = self.history.calendar.as_streak(today);
        if slots.contains(&slots::SETTINGS) {
            self.settings = theirs.settings;
            self.options.take_over(theirs.options);
        }
        has_dropped.contains(&true)
    }

    fn merge_bests(&mut self, theirs: &Self) {
        for (relaxed, table) in theirs.all_tables() {
            for record in &table.best {
                // A date's first result stands.
                let is_second = table.category == Category::Daily
                    && record.date.is_some_and(|date| self.history.calendar.is_done(date));
                if !is_second {
                    self.tables_mut(relaxed).entry(table.category).enter(*record);
                }
            }
        }
        self.note_seen(theirs.history.seen.iter().copied());
    }

    /// What each device has played and won. What no other is known to have done is `own`'s.
    fn shares(&self, own: Option<u32>) -> BTreeMap<(Name, Option<u32>), [u32; 2]> {
        let mut shares = BTreeMap::new();
        for (relaxed, table) in self.all_tables() {
            shares.insert(((relaxed, table.category), own), [table.played, table.won]);
        }
        for &Share { table, device, played, won } in &self.history.shares {
            if let Some(rest) = shares.get_mut(&(table, own)).filter(|_| Some(device) != own) {
                let share = [played.min(rest[0]), won.min(rest[1])];
                *rest = [rest[0] - share[0], rest[1] - share[1]];
                shares.insert((table, Some(device)), share);
            }
        }
        shares
    }

    fn merge_counts(&mut self, theirs: &Self) {
        let runs = |all: &Self| -> Vec<u32> {
            all.all_tables().flat_map(|(_, table)| &table.best).map(|best| best.run).collect()
        };
        // The first release names no device. Its file is known by its runs: if we have any of
        // them we have met it before, and counts take the larger.
        let ours = runs(self);
        let is_known =
            theirs.history.device.is_none() && runs(theirs).iter().any(|it| ours.contains(it));
        if is_known {
            for (relaxed, table) in theirs.all_tables() {
                let own = self.tables_mut(relaxed).entry(table.category);
                (own.played, own.won) = (own.played.max(table.played), own.won.max(table.won));
            }
            return;
        }
        let device = theirs.history.device.or(runs(theirs).into_iter().min()).unwrap_or(0);
        let own = self.history.device;
        let mut shares = self.shares(own);
        for (key, [played, won]) in theirs.shares(Some(device)) {
            let share = shares.entry(key).or_default();
            *share = [share[0].max(played), share[1].max(won)];
        }
        self.history.shares.clear();
        for relaxed in [false, true] {
            self.tables_mut(relaxed).0.iter_mut().for_each(|it| (it.played, it.won) = (0, 0));
        }
        for ((name, device), [played, won]) in shares {
            let table = self.tables_mut(name.0).entry(name.1);
            table.played = table.played.saturating_add(played);
            table.won = table.won.saturating_add(won);
            if let Some(device) = device.filter(|_| device != own) {
                self.history.shares.push(Share { table: name, device, played, won });
            }
        }
    }
}
