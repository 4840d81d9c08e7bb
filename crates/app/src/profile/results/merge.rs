//! Takes in another device's results, so that merging twice adds nothing.

use std::collections::BTreeMap;

use play::levels::{ARCADE, Puzzle, built_in};
use play::{Category, Difficulty, Record, RecordTable};
use rules::Grid;
use serde::{Deserialize, Serialize};

use super::{Results, TableId};

/// More games than anyone plays.
const MOST_GAMES: u32 = 10_000_000;
/// The most points that one pair can give.
const BEST_LINK: usize = 30;

/// Stored: the part of a table's counts that was played on another device. Knowing it, an import
/// adds only what is new.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::profile) struct DeviceShare {
    pub(in crate::profile) table: TableId,
    pub(in crate::profile) device: u32,
    pub(in crate::profile) played: u32,
    pub(in crate::profile) won: u32,
}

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
        Category::Shisen { long, short, .. }
        | Category::RatedShisen { long, short, .. }
        | Category::Free(long, short)
        | Category::RatedFree(long, short, _) => {
            (short <= long && usize::from(long) <= Grid::MAX_SIDE).then(|| board(long, short))
        }
        Category::Puzzle(id) => {
            Puzzle::with_id(id).map(|puzzle| (1, built_in(puzzle.file).grid().tile_count() / 2))
        }
        Category::Trial(number) => journey::Trial::new(number).map(|_| board(6, 6)),
        Category::Shared
        | Category::Journey
        | Category::Ladder(_)
        | Category::ComputerRace
        | Category::FriendRace => Some((0, 0)),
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

impl Results {
    /// Drops the records that no game could have given, and says whether there were any.
    pub(in crate::profile) fn drop_impossible(&mut self) -> bool {
        drop_impossible(&mut self.usual.0) | drop_impossible(&mut self.relaxed.0)
    }

    pub(in crate::profile) fn merge_all_but_counts(&mut self, theirs: Self) {
        for (relaxed, table) in theirs.all_tables() {
            for record in &table.best {
                // A date's first result stands.
                let has_another = |date| {
                    self.calendar.is_done(date) && self.calendar.result(date) != Some(record.totals)
                };
                if table.category != Category::Daily || !record.date.is_some_and(has_another) {
                    self.tables_mut(relaxed).entry(table.category).enter(*record);
                }
            }
        }
        self.note_seen(theirs.seen);
        self.recent.merge(theirs.recent, |(_, category)| reach(category).is_some());
        self.calendar.merge(theirs.calendar);
    }

    /// What each device has played and won. What no other is known to have done is `own`'s.
    fn shares(&self, own: Option<u32>) -> BTreeMap<(TableId, Option<u32>), [u32; 2]> {
        let mut shares = BTreeMap::new();
        for (relaxed, table) in self.all_tables() {
            shares.insert(((relaxed, table.category), own), [table.played, table.won]);
        }
        for &DeviceShare { table, device, played, won } in &self.shares {
            if let Some(rest) = shares.get_mut(&(table, own)).filter(|_| Some(device) != own) {
                let share = [played.min(rest[0]), won.min(rest[1])];
                *rest = [rest[0] - share[0], rest[1] - share[1]];
                shares.insert((table, Some(device)), share);
            }
        }
        shares
    }

    pub(super) fn merge_counts(&mut self, theirs: &Self) {
        // An export of release 468a546 names no device, and is known by its runs: if we have any of
        // them we have met it before, and counts take the larger.
        let ours: Vec<u32> = self.runs().collect();
        let is_known = theirs.device.is_none() && theirs.runs().any(|run| ours.contains(&run));
        if is_known {
            for (relaxed, table) in theirs.all_tables() {
                let own = self.tables_mut(relaxed).entry(table.category);
                (own.played, own.won) = (own.played.max(table.played), own.won.max(table.won));
            }
            return;
        }
        let device = theirs.device.or(theirs.runs().min()).unwrap_or(0);
        let own = self.device;
        let mut shares = self.shares(own);
        for (key, [played, won]) in theirs.shares(Some(device)) {
            let share = shares.entry(key).or_default();
            *share = [share[0].max(played), share[1].max(won)];
        }
        self.shares.clear();
        for relaxed in [false, true] {
            self.tables_mut(relaxed).0.iter_mut().for_each(|it| (it.played, it.won) = (0, 0));
        }
        for ((name, device), [played, won]) in shares {
            let table = self.tables_mut(name.0).entry(name.1);
            table.played = table.played.saturating_add(played);
            table.won = table.won.saturating_add(won);
            if let Some(device) = device.filter(|_| device != own) {
                self.shares.push(DeviceShare { table: name, device, played, won });
            }
        }
    }
}
