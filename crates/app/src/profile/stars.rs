//! How far the player has come in the Journey: stars, best results and losses. Every type here is
//! stored.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Part;
use crate::codec::Stored;

const BEST_KEPT: usize = 5;
const LOSSES_TO_PASS: usize = 2;

/// One win of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Win {
    pub(crate) score: u32,
    pub(crate) ms: u32,
}

/// The best wins of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bests {
    /// By score, and then by time.
    pub(crate) wins: Vec<Win>,
    /// It may be of a win that scored too little to be kept.
    pub(crate) fastest_ms: Option<u32>,
}

impl Bests {
    fn merge(&mut self, other: Self) {
        self.fastest_ms = self.fastest_ms.into_iter().chain(other.fastest_ms).min();
        for win in other.wins {
            let order = |win: &Win| (Reverse(win.score), win.ms);
            if let Err(place) = self.wins.binary_search_by_key(&order(&win), order) {
                self.wins.insert(place, win);
                self.wins.truncate(BEST_KEPT);
            }
        }
    }
}

/// What became of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelRecord {
    /// Cleared, cleared unaided, and cleared within par.
    pub(crate) stars: [bool; 3],
    passed_over: bool,
    /// What tells each of its first losses apart, so that none counts twice.
    losses: Vec<u32>,
    usual: Bests,
    relaxed: Bests,
}

impl LevelRecord {
    pub(crate) fn is_cleared(&self) -> bool {
        self.stars[0]
    }

    pub(crate) fn count(&self) -> usize {
        self.stars.iter().filter(|&&star| star).count()
    }

    pub(crate) fn may_be_passed_over(&self) -> bool {
        self.losses.len() >= LOSSES_TO_PASS && !self.is_behind()
    }

    fn is_behind(&self) -> bool {
        self.is_cleared() || self.passed_over
    }

    pub(crate) fn bests(&self, relaxed: bool) -> &Bests {
        if relaxed { &self.relaxed } else { &self.usual }
    }

    fn merge(&mut self, other: Self) {
        self.stars = [0, 1, 2].map(|star| self.stars[star] || other.stars[star]);
        self.passed_over |= other.passed_over;
        for loss in other.losses {
            if self.losses.len() < LOSSES_TO_PASS && !self.losses.contains(&loss) {
                self.losses.push(loss);
            }
        }
        self.usual.merge(other.usual);
        self.relaxed.merge(other.relaxed);
    }
}

/// The record of each level that was played, in the order of their numbers. Nothing is ever taken away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stars(Vec<(u32, LevelRecord)>);

impl Stored for Stars {
    const TAG: u8 = b'J';
}

impl Stars {
    pub(crate) fn level(&self, number: u32) -> &LevelRecord {
        static UNPLAYED: LevelRecord = LevelRecord {
            stars: [false; 3],
            passed_over: false,
            losses: Vec::new(),
            usual: Bests { wins: Vec::new(), fastest_ms: None },
            relaxed: Bests { wins: Vec::new(), fastest_ms: None },
        };
        self.place(number).map_or(&UNPLAYED, |place| &self.0[place].1)
    }

    /// The furthest level that is open.
    pub(crate) fn current(&self) -> u32 {
        let furthest = self.0.iter().rfind(|(_, level)| level.is_behind());
        furthest.map_or(1, |(number, _)| number.saturating_add(1))
    }

    /// Whether the furthest levels that were cleared, `count` of them, have every star.
    pub(crate) fn are_last_perfect(&self, count: usize) -> bool {
        let cleared = self.0.iter().rev().filter(|(_, level)| level.is_cleared());
        cleared.take(count).filter(|(_, level)| level.stars == [true; 3]).count() == count
    }

    /// How many wins are known. A level keeps only its best few, so there may have been more.
    pub(crate) fn known_wins(&self, relaxed: bool) -> u32 {
        self.0.iter().map(|(_, level)| level.bests(relaxed).wins.len() as u32).sum()
    }

    /// The stars earned on these levels.
    pub(crate) fn count(&self, levels: RangeInclusive<u32>) -> usize {
        self.0
            .iter()
            .filter(|(number, _)| levels.contains(number))
            .map(|(_, level)| level.count())
            .sum()
    }

    pub(crate) fn win(&mut self, number: u32, stars: [bool; 3], win: Win, relaxed: bool) {
        let mut level = LevelRecord { stars, ..LevelRecord::default() };
        let bests = if relaxed { &mut level.relaxed } else { &mut level.usual };
        *bests = Bests { wins: [win].into(), fastest_ms: Some(win.ms) };
        self.add(number, level);
    }

    pub(crate) fn lose(&mut self, number: u32, loss: u32) {
        self.add(number, LevelRecord { losses: [loss].into(), ..LevelRecord::default() });
    }

    pub(crate) fn pass_over(&mut self, number: u32) {
        self.add(number, LevelRecord { passed_over: true, ..LevelRecord::default() });
    }

    fn add(&mut self, number: u32, level: LevelRecord) {
        match self.place(number) {
            Ok(place) => self.0[place].1.merge(level),
            Err(place) => self.0.insert(place, (number, level)),
        }
    }

    fn place(&self, number: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&number, |(number, _)| *number)
    }
}

impl Part for Stars {
    /// Merging the same again changes nothing.
    fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(number, level)| self.add(number, level));
    }
}
