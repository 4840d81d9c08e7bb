//! How well each word pair is known, and when it is due again. A pair is known by its texts, so that
//! it stays known through an edit of its list, and in every list that has it.

use std::collections::BTreeMap;

use rules::CodeError;
use rules::envelope::Envelope;
use serde::{Deserialize, Serialize};
use wordlist::{List, fold};

use super::Part;
use crate::Date;
use crate::codec::{Stored, fnv1a};

/// Past this many, those that are known are forgotten, which only means that they are asked again.
const MOST_PAIRS: usize = 20_000;
/// Stored for a pair that is known, and has yet to be asked in its list's present round.
const TO_REVIEW: u8 = u8::MAX;
/// The days until a pair is due again. Each clean match on or after that day takes the next.
const INTERVALS: [u8; 7] = [1, 3, 7, 14, 30, 60, 120];

/// FNV-1a of a pair's two sides. It is stored, so it must never change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Fingerprint(u32);

impl Fingerprint {
    /// One for each row.
    pub(crate) fn of_all(list: &List) -> Vec<Self> {
        let of = |sides: [&str; 2]| Self(fnv1a(sides.map(fold).join("\n").as_bytes()));
        list.pairs().iter().map(|pair| of(pair.sides())).collect()
    }
}

/// A pair's place in the schedule.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Review {
    asked: Date,
    /// One of [`INTERVALS`], or 0 after a miss.
    days: u8,
}

impl Review {
    /// A day further ahead than any time zone explains came from a wrong clock.
    fn is_due(self, today: Date) -> bool {
        self.asked.plus(self.days.into()) <= today || self.asked > today.plus(1)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Practice {
    /// The pairs that have been asked, each with the clean matches that it still needs, or [`TO_REVIEW`].
    asked: BTreeMap<Fingerprint, u8>,
    /// Version 1 has none of these. A pair that was asked on no known day is due.
    reviews: BTreeMap<Fingerprint, Review>,
}

impl Stored for Practice {
    const TAG: u8 = b'Q';

    fn envelope(&self) -> Envelope {
        match self.reviews.is_empty() {
            true => Envelope::of(Self::TAG, 1, &self.asked),
            false => Envelope::of(Self::TAG, 2, self),
        }
    }

    fn open(code: &str) -> Result<Self, CodeError> {
        let envelope = Envelope::open(code)?;
        match envelope.version_of(Self::TAG, 2)? {
            1 => Ok(Self { asked: envelope.read()?, reviews: BTreeMap::new() }),
            _ => envelope.read(),
        }
    }
}

impl Practice {
    pub(crate) const WEAKEST: u8 = 4;

    /// 0 for a pair that is known, and `None` for one that has not been asked.
    pub(crate) fn weakness(&self, pair: Fingerprint) -> Option<u8> {
        let stored = *self.asked.get(&pair)?;
        Some(if stored == TO_REVIEW { 0 } else { stored.min(Self::WEAKEST) })
    }

    /// The rows that need practice, the weakest first.
    pub(crate) fn weak_rows(&self, rows: &[Fingerprint]) -> Vec<usize> {
        (1..=Self::WEAKEST)
            .rev()
            .flat_map(|weakness| self.rows_with(Some(weakness), rows))
            .collect()
    }

    pub(crate) fn rows_with(&self, weakness: Option<u8>, rows: &[Fingerprint]) -> Vec<usize> {
        (0..rows.len()).filter(|&row| self.weakness(rows[row]) == weakness).collect()
    }

    /// The rows that are weak, or have yet to be asked in this round.
    pub(crate) fn due_rows(&self, rows: &[Fingerprint]) -> Vec<usize> {
        (0..rows.len()).filter(|&row| self.asked.get(&rows[row]) != Some(&0)).collect()
    }

    /// Whether a pair has been asked before, and its day has come.
    pub(crate) fn is_due_on(&self, pair: Fingerprint, today: Option<Date>) -> bool {
        self.asked.contains_key(&pair)
            && self.reviews.get(&pair).zip(today).is_none_or(|(review, today)| review.is_due(today))
    }

    /// A match before the pair's day does not put that day off.
    pub(crate) fn pass(&mut self, pair: Fingerprint, today: Option<Date>) {
        let (weakness, review) = (self.weakness(pair), self.reviews.get(&pair).copied());
        self.set(pair, weakness.unwrap_or(0).saturating_sub(1));
        if let Some(asked) = today.filter(|&today| review.is_none_or(|it| it.is_due(today))) {
            let days = review.map_or(u8::from(weakness == Some(0)), |review| review.days);
            let days = INTERVALS.into_iter().find(|&next| next > days).unwrap_or(days);
            self.reviews.insert(pair, Review { asked, days });
        }
    }

    /// One clean match on the same visit is not enough to make up for it.
    pub(crate) fn miss(&mut self, pair: Fingerprint, today: Option<Date>) {
        self.set(pair, Self::WEAKEST.min(self.weakness(pair).unwrap_or(0) + 2));
        self.reviews.extend(today.map(|asked| (pair, Review { asked, days: 0 })));
    }

    fn set(&mut self, pair: Fingerprint, weakness: u8) {
        if self.asked.len() >= MOST_PAIRS {
            self.asked.retain(|_, weakness| ![0, TO_REVIEW].contains(weakness));
            self.reviews.retain(|pair, _| self.asked.contains_key(pair));
        }
        self.asked.insert(pair, weakness);
    }

    /// Starts another round of a list, if all of it has been asked. What is known stays known.
    pub(crate) fn renew(&mut self, rows: &[Fingerprint]) {
        if rows.iter().all(|pair| self.asked.get(pair).is_some_and(|&stored| stored != TO_REVIEW)) {
            for row in self.rows_with(Some(0), rows) {
                self.asked.insert(rows[row], TO_REVIEW);
            }
        }
    }

    /// Gives each pair that was corrected or swapped the practice of what it was before.
    pub(crate) fn carry_over(&mut self, old: &List, new: &List) {
        let (before, after) = (Fingerprint::of_all(old), Fingerprint::of_all(new));
        for (from, to) in wordlist::corrections(old, new) {
            let (from, to) = (before[from], after[to]);
            if let Some(&stored) = self.asked.get(&from).filter(|_| !self.asked.contains_key(&to)) {
                self.asked.insert(to, stored);
                self.reviews.extend(self.reviews.get(&from).map(|&review| (to, review)));
            }
        }
    }
}

impl Part for Practice {
    /// The later day counts. On the same day, or with no day, a pair that is weak on either device is weak.
    fn merge(&mut self, other: Self) {
        for (&pair, &stored) in &other.asked {
            let (ours, theirs) =
                (self.reviews.get(&pair).copied(), other.reviews.get(&pair).copied());
            let standing = |review: Option<Review>, weakness| {
                (review.map(|it| it.asked), weakness, review.map(|it| std::cmp::Reverse(it.days)))
            };
            if standing(theirs, other.weakness(pair)) > standing(ours, self.weakness(pair)) {
                self.asked.insert(pair, stored);
                self.reviews.extend(theirs.map(|review| (pair, review)));
            }
        }
    }
}
