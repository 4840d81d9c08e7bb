//! How well each word pair is known. A pair is known by its texts, so that it stays known through an
//! edit of its list, and in every list that has it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wordlist::{List, Pair, fold};

use super::Part;
use crate::codec::Stored;

/// Past this many, those that are known are forgotten, which only means that they are asked again.
const MOST_PAIRS: usize = 20_000;
/// Stored for a pair that is known, and has yet to be asked in its list's present round.
const TO_REVIEW: u8 = u8::MAX;

/// FNV-1a of a pair's two sides. It is stored, so it must never change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Fingerprint(u32);

impl Fingerprint {
    /// One for each row.
    pub(crate) fn of_all(list: &List) -> Vec<Self> {
        let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let of =
            |pair: &Pair| Self(pair.sides().map(fold).join("\n").bytes().fold(0x811c_9dc5, step));
        list.pairs().iter().map(of).collect()
    }
}

/// The pairs that have been asked, each with the clean matches that it still needs, or [`TO_REVIEW`].
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Practice(BTreeMap<Fingerprint, u8>);

impl Stored for Practice {
    const TAG: u8 = b'Q';
}

impl Practice {
    pub(crate) const WEAKEST: u8 = 4;

    /// 0 for a pair that is known, and `None` for one that has not been asked.
    pub(crate) fn weakness(&self, pair: Fingerprint) -> Option<u8> {
        let stored = *self.0.get(&pair)?;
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
        (0..rows.len()).filter(|&row| self.0.get(&rows[row]) != Some(&0)).collect()
    }

    pub(crate) fn pass(&mut self, pair: Fingerprint) {
        self.set(pair, self.weakness(pair).unwrap_or(0).saturating_sub(1));
    }

    /// One clean match on the same visit is not enough to make up for it.
    pub(crate) fn miss(&mut self, pair: Fingerprint) {
        self.set(pair, Self::WEAKEST.min(self.weakness(pair).unwrap_or(0) + 2));
    }

    fn set(&mut self, pair: Fingerprint, weakness: u8) {
        if self.0.len() >= MOST_PAIRS {
            self.0.retain(|_, weakness| ![0, TO_REVIEW].contains(weakness));
        }
        self.0.insert(pair, weakness);
    }

    /// Starts another round of a list, if all of it has been asked. What is known stays known.
    pub(crate) fn renew(&mut self, rows: &[Fingerprint]) {
        if rows.iter().all(|pair| self.0.get(pair).is_some_and(|&stored| stored != TO_REVIEW)) {
            for row in self.rows_with(Some(0), rows) {
                self.0.insert(rows[row], TO_REVIEW);
            }
        }
    }
}

impl Part for Practice {
    /// A pair that is weak on either device is weak.
    fn merge(&mut self, other: Self) {
        for (&pair, &stored) in &other.0 {
            if other.weakness(pair) > self.weakness(pair) {
                self.0.insert(pair, stored);
            }
        }
    }
}
