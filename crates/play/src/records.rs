//! Best results, and games played and won. Every type here is stored.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use i18n::{Locale, game};
use serde::{Deserialize, Serialize};

use crate::{Category, Date, Session, Totals};

const BEST_KEPT: usize = 10;

/// One result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Tells runs apart, so that a campaign holds one place however often it is recorded.
    pub run: u32,
    /// Its score, time and help.
    pub totals: Totals,
    /// How far it came.
    pub levels_cleared: u8,
    /// The day of the result, or of a daily board.
    pub date: Option<Date>,
}

impl Record {
    /// The result of a session whose board has just ended.
    pub fn of(session: &Session, today: Option<Date>) -> Self {
        let spec = session.spec();
        Self {
            run: session.run,
            totals: session.totals(),
            levels_cleared: spec.level.map_or(0, |level| level.index) + u8::from(session.is_won()),
            date: spec.date.or(today),
        }
    }

    /// Its time or its score, whichever a category ranks by.
    pub fn merit(&self, category: Category) -> u32 {
        if category.ranks_by_time() { self.totals.ms } else { self.totals.score }
    }
}

/// The results of one category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordTable {
    /// Which.
    pub category: Category,
    /// How many games were begun.
    pub played: u32,
    /// How many of them were won to their end.
    pub won: u32,
    /// The ten best, best first.
    pub best: Vec<Record>,
}

impl RecordTable {
    /// Gives a run its place, unless it already holds a better one.
    pub fn enter(&mut self, record: Record) {
        let by_time = self.category.ranks_by_time();
        let rank = |record: &Record| {
            let (slowness, shortfall) = (record.totals.ms, u32::MAX - record.totals.score);
            if by_time { (slowness, shortfall) } else { (shortfall, slowness) }
        };
        let same_run = |other: &Record| other.run == record.run;
        let merit = |record: &Record| (record.levels_cleared, Reverse(rank(record)));
        let is_outdone = self.best.iter().any(|old| same_run(old) && merit(old) > merit(&record));
        if is_outdone || !self.category.is_ranked() {
            return;
        }
        self.best.retain(|old| !same_run(old));
        let place = self.best.iter().take_while(|old| rank(old) <= rank(&record)).count();
        self.best.insert(place, record);
        self.best.truncate(BEST_KEPT);
    }

    /// The best time or score, whichever it ranks by.
    pub fn best_merit(&self) -> Option<u32> {
        self.best.first().map(|best| best.merit(self.category))
    }
}

/// Tables in the order of their categories.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RecordTables(pub Vec<RecordTable>);

impl RecordTables {
    /// The table of a category that has been played.
    pub fn find(&self, category: Category) -> Option<&RecordTable> {
        self.0.get(self.place(category)).filter(|table| table.category == category)
    }

    /// The best result of a category.
    pub fn best(&self, category: Category) -> Option<&Record> {
        self.find(category)?.best.first()
    }

    /// The table of a category, made if there is none.
    pub fn entry(&mut self, category: Category) -> &mut RecordTable {
        let place = self.place(category);
        if self.find(category).is_none() {
            self.0.insert(place, RecordTable { category, played: 0, won: 0, best: Vec::new() });
        }
        &mut self.0[place]
    }

    fn place(&self, category: Category) -> usize {
        self.0.partition_point(|table| table.category < category)
    }

    /// Counts a run as played.
    pub fn count_start(&mut self, session: &Session) {
        if let Some(table) = session.category().map(|category| self.entry(category)) {
            table.played = table.played.saturating_add(1);
        }
    }

    /// Enters a board that has just ended, and returns its record if it has one. A run of levels is
    /// entered after each, as it may stop there.
    pub fn record(&mut self, session: &Session, today: Option<Date>) -> Option<Record> {
        let (table, record) = (self.entry(session.category()?), Record::of(session, today));
        if session.is_won() && !session.can_continue() {
            table.won = table.won.saturating_add(1);
            table.played = table.played.max(table.won);
        }
        let counts = session.is_won() || session.spec().level.is_some() && record.totals.score > 0;
        counts.then_some(record).inspect(|&record| table.enter(record))
    }

    /// Where a finished run stands, in words.
    pub fn honour(&self, session: &Session, locale: Locale) -> Option<String> {
        if session.flags.unranked {
            return Some(game::UNRANKED.get(locale).into());
        }
        let best = &self.find(session.category()?)?.best;
        let ranked = |place: usize| game::RANKED.fill(locale, &[&(place + 1)]);
        match best.iter().position(|record| record.run == session.run)? {
            // A first result beats nothing.
            0 if best.len() == 1 => session.spec().deals_anew().then(|| ranked(0)),
            0 if session.flags.seen => Some(game::BEST_SEEN.get(locale).into()),
            0 => Some(game::NEW_BEST.get(locale).into()),
            place => Some(ranked(place)),
        }
    }
}
