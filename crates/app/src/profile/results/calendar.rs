//! The daily boards that were cleared, and the streaks that they make. Every type here is stored.
//!
//! Days are only ever added, so no board and no wrong clock can shorten a streak.

use std::collections::BTreeSet;

use play::Totals;
use serde::{Deserialize, Serialize};

use crate::Date;

/// Days in a row, both ends included.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Run {
    first: Date,
    last: Date,
}

impl Run {
    fn days(self) -> u32 {
        self.last.epoch_days().abs_diff(self.first.epoch_days()).saturating_add(1)
    }

    fn touches(self, other: Self) -> bool {
        self.first <= other.last.plus(1) && other.first <= self.last.plus(1)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Calendar {
    /// Each date's first result, in order.
    results: Vec<(Date, Totals)>,
    /// The days that count for a streak, in order. No two touch.
    runs: Vec<Run>,
    /// The longest streak may be older than any run that is known.
    longest: u32,
}

impl Calendar {
    /// A hundred years. A longer streak is not believed.
    pub(in crate::profile) const LONGEST: u32 = 36_525;

    fn place(&self, date: Date) -> Result<usize, usize> {
        self.results.binary_search_by_key(&date, |(own, _)| *own)
    }

    pub(crate) fn result(&self, date: Date) -> Option<Totals> {
        self.place(date).ok().map(|place| self.results[place].1)
    }

    /// Whether a date's board was cleared in time for the streak.
    pub(crate) fn counts(&self, date: Date) -> bool {
        self.streak_on(date).is_some()
    }

    /// How long the streak was with a date's board, if that counts for one.
    pub(crate) fn streak_on(&self, date: Date) -> Option<u32> {
        let run = self.runs.get(self.runs.partition_point(|run| run.last < date))?;
        (run.first <= date).then(|| Run { last: date, ..*run }.days())
    }

    pub(crate) fn is_done(&self, date: Date) -> bool {
        self.counts(date) || self.result(date).is_some()
    }

    /// Whether every board of a date's month was cleared, on its day or later.
    pub(crate) fn is_month_done(&self, date: Date) -> bool {
        date.days_of_month().all(|day| self.is_done(day))
    }

    /// How many months are done.
    pub(crate) fn trophies(&self) -> usize {
        let in_runs = |run: Run| (0..run.days() as i32).map(move |days| run.first.plus(days));
        let days = self.runs.iter().copied().flat_map(in_runs);
        let days = days.chain(self.results.iter().map(|(date, _)| *date));
        let firsts: BTreeSet<Date> = days.filter(|date| date.day() == 1).collect();
        firsts.into_iter().filter(|&first| self.is_month_done(first)).count()
    }

    /// A streak lives until a whole day has been missed. Tomorrow may be done after a change of
    /// time zone.
    pub(crate) fn streak(&self, today: Option<Date>) -> u32 {
        let is_live =
            |run: &&Run| today.is_some_and(|day| run.touches(Run { first: day, last: day }));
        self.runs.iter().filter(is_live).map(|run| run.days()).max().unwrap_or(0)
    }

    pub(crate) fn longest(&self) -> u32 {
        self.longest
    }

    /// Keeps a date's result, unless it has one.
    pub(super) fn note(&mut self, date: Date, totals: Totals) {
        if let Err(place) = self.place(date) {
            self.results.insert(place, (date, totals));
        }
    }

    /// Counts these days, both included, for a streak.
    pub(in crate::profile) fn count(&mut self, first: Date, last: Date) {
        self.add(Run { first, last });
    }

    fn add(&mut self, new: Run) {
        if new.first > new.last || new.days() > Self::LONGEST {
            return;
        }
        let start = self.runs.partition_point(|run| run.last.plus(1) < new.first);
        let touched = self.runs[start..].iter().take_while(|run| run.touches(new)).count();
        let joined = self.runs.drain(start..start + touched).fold(new, |joined, run| Run {
            first: joined.first.min(run.first),
            last: joined.last.max(run.last),
        });
        self.runs.insert(start, joined);
        self.longest = self.longest.max(joined.days());
    }

    /// Notes a streak whose days are not known.
    pub(in crate::profile) fn note_longest(&mut self, days: u32) {
        if days <= Self::LONGEST {
            self.longest = self.longest.max(days);
        }
    }

    /// Where both have a result for a date, this one's stands.
    pub(super) fn merge(&mut self, theirs: Self) {
        let ours = self.clone();
        let is_new = |(date, _): &(Date, Totals)| !ours.is_done(*date);
        if theirs.results.is_sorted_by_key(|(date, _)| *date) {
            theirs.results.into_iter().filter(is_new).for_each(|(date, it)| self.note(date, it));
        }
        if theirs.runs.is_sorted_by_key(|run| run.first) {
            theirs.runs.into_iter().for_each(|run| self.add(run));
        }
        self.note_longest(theirs.longest);
    }
}
