//! Best results, games played and won, and the daily streak. Every type here is stored.

use alloc::vec::Vec;
use core::cmp::Reverse;

use rules::Aids;
use serde::{Deserialize, Serialize};

use super::Stored;
use crate::Date;
use crate::mode::Difficulty;

const BEST_KEPT: usize = 10;

/// Results that can be compared with each other. Sizes are the long side, then the short one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Category {
    Campaign(Difficulty),
    Arcade,
    Daily,
    Shisen(u8, u8),
    Free(u8, u8),
    Puzzle(u16),
    /// Counted, but not ranked: no two are the same board.
    Shared,
}

impl Category {
    pub(crate) fn ranks_by_time(self) -> bool {
        matches!(self, Self::Shisen(..) | Self::Puzzle(_))
    }
}

/// What one or more levels came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) score: u32,
    pub(crate) ms: u32,
    #[serde(with = "StoredAids")]
    pub(crate) aids: Aids,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Aids")]
struct StoredAids {
    hints: u32,
    shuffles: u32,
    undos: u32,
}

impl Tally {
    pub(crate) fn plus(self, game: &rules::Game) -> Self {
        Self {
            score: self.score.saturating_add(game.score()),
            ms: self.ms.saturating_add(game.elapsed_ms()),
            aids: self.aids + game.aids(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Tells runs apart, so that a campaign holds one place however often it is recorded.
    pub(crate) run: u32,
    pub(crate) tally: Tally,
    pub(crate) levels_cleared: u8,
    pub(crate) date: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ledger {
    pub(crate) category: Category,
    pub(crate) played: u32,
    pub(crate) won: u32,
    /// Best first.
    pub(crate) best: Vec<Record>,
}

impl Ledger {
    /// Gives a run its place, unless it already holds a better one.
    pub(crate) fn enter(&mut self, record: Record) {
        let by_time = self.category.ranks_by_time();
        let rank = |record: &Record| {
            let (slowness, shortfall) = (record.tally.ms, u32::MAX - record.tally.score);
            if by_time { (slowness, shortfall) } else { (shortfall, slowness) }
        };
        let same_run = |other: &Record| other.run == record.run;
        let merit = |record: &Record| (record.levels_cleared, Reverse(rank(record)));
        let outdone = self.best.iter().any(|old| same_run(old) && merit(old) > merit(&record));
        if outdone || self.category == Category::Shared {
            return;
        }
        self.best.retain(|old| !same_run(old));
        let place = self.best.iter().take_while(|old| rank(old) <= rank(&record)).count();
        self.best.insert(place, record);
        self.best.truncate(BEST_KEPT);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Streak {
    /// The date of the latest daily board cleared.
    pub(crate) last: Option<Date>,
    days: u32,
    pub(crate) longest: u32,
}

impl Streak {
    fn days_since(&self, date: Date) -> Option<i32> {
        self.last.map(|last| date.0.saturating_sub(last.0))
    }

    /// A date one day early can be a change of time zone. One that is earlier still means that the
    /// calendar was wrong, and starts afresh.
    pub(crate) fn extend(&mut self, date: Date) {
        self.days = match self.days_since(date) {
            Some(-1 | 0) => return,
            Some(1) => self.days.saturating_add(1),
            _ => 1,
        };
        self.last = Some(date);
        self.longest = self.longest.max(self.days);
    }

    /// A streak lives until a whole day has been missed.
    pub(crate) fn days_on(&self, today: Option<Date>) -> u32 {
        match today.and_then(|today| self.days_since(today)) {
            Some(-1..=1) | None => self.days,
            _ => 0,
        }
    }

    /// The later of two streaks, lengthened by the earlier if they touch.
    fn joined(self, other: Self) -> Self {
        let (earlier, later) = if self.last < other.last { (self, other) } else { (other, self) };
        let gap = later.last.and_then(|last| earlier.days_since(last)).map(i32::unsigned_abs);
        let reach =
            gap.filter(|&gap| gap <= later.days).map_or(0, |gap| gap.saturating_add(earlier.days));
        let days = later.days.max(reach);
        Self { last: later.last, days, longest: days.max(self.longest).max(other.longest) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Records {
    /// In the order of their categories.
    pub(crate) ledgers: Vec<Ledger>,
    pub(crate) streak: Streak,
}

impl Stored for Records {
    const TAG: u8 = b'H';
}

impl Records {
    pub(crate) fn find(&self, category: Category) -> Option<&Ledger> {
        self.ledgers.iter().find(|ledger| ledger.category == category)
    }

    pub(crate) fn best(&self, category: Category) -> Option<&Record> {
        self.find(category)?.best.first()
    }

    pub(crate) fn ledger(&mut self, category: Category) -> &mut Ledger {
        let place = self.ledgers.iter().take_while(|ledger| ledger.category < category).count();
        if self.ledgers.get(place).is_none_or(|ledger| ledger.category != category) {
            self.ledgers.insert(place, Ledger { category, played: 0, won: 0, best: Vec::new() });
        }
        &mut self.ledgers[place]
    }

    pub(crate) fn puzzles_solved(&self) -> usize {
        let solved =
            |ledger: &&Ledger| matches!(ledger.category, Category::Puzzle(_)) && ledger.won > 0;
        self.ledgers.iter().filter(solved).count()
    }

    /// Takes in another device's records. Counts take the larger, so that merging twice adds nothing.
    pub(crate) fn merge(&mut self, other: Self) {
        for theirs in other.ledgers {
            let ours = self.ledger(theirs.category);
            ours.played = ours.played.max(theirs.played);
            ours.won = ours.won.max(theirs.won);
            theirs.best.into_iter().for_each(|record| ours.enter(record));
        }
        self.streak = self.streak.joined(other.streak);
    }
}
