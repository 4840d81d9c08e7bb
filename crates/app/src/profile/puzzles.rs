//! What the player has done with rated puzzles, and the positions in which they lost a game.

use serde::{Deserialize, Serialize};

use super::Part;
use crate::codec::Stored;

const FIRST_RATING: f64 = 1000.0;
const LOWEST_RATING: f64 = 400.0;
/// The most that one puzzle changes the rating: at first, and once it has settled.
const FIRST_STEP: f64 = 120.0;
const SETTLED_STEP: f64 = 32.0;
/// How much smaller the step gets with each puzzle.
const SETTLING: f64 = 6.0;
const MISTAKES_KEPT: usize = 10;

/// The first try at a rated puzzle. Stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FirstTry {
    pub(crate) number: u16,
    pub(crate) rating: u16,
    pub(crate) is_solved: bool,
}

/// Stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PuzzleHistory {
    /// Oldest first. The player's rating is worked out from these, so two histories can be merged.
    attempts: Vec<FirstTry>,
    /// The codes of boards on which the player's next move lost, oldest first.
    mistakes: Vec<String>,
}

impl Stored for PuzzleHistory {
    const TAG: u8 = b'Z';
}

impl PuzzleHistory {
    pub(crate) fn attempts(&self) -> &[FirstTry] {
        &self.attempts
    }

    pub(crate) fn rating(&self) -> u16 {
        rating_after(&self.attempts)
    }

    /// What the latest attempt did to the rating, if it was at this puzzle.
    pub(crate) fn change_by(&self, number: u16) -> Option<i32> {
        let (_, earlier) = self.attempts.split_last().filter(|(last, _)| last.number == number)?;
        Some(i32::from(self.rating()) - i32::from(rating_after(earlier)))
    }

    /// Only the first attempt at a puzzle counts.
    pub(crate) fn add(&mut self, attempt: FirstTry) {
        if self.attempts.iter().all(|earlier| earlier.number != attempt.number) {
            self.attempts.push(attempt);
        }
    }

    pub(crate) fn mistakes(&self) -> &[String] {
        &self.mistakes
    }

    pub(crate) fn add_mistake(&mut self, code: String) {
        self.forget_mistake(&code);
        self.mistakes.push(code);
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKES_KEPT));
    }

    pub(crate) fn forget_mistake(&mut self, code: &str) {
        self.mistakes.retain(|kept| kept != code);
    }
}

impl Part for PuzzleHistory {
    fn merge(&mut self, theirs: Self) {
        let mut is_tried = vec![false; 1 << u16::BITS];
        self.attempts.extend(theirs.attempts);
        self.attempts.retain(|it| !std::mem::replace(&mut is_tried[usize::from(it.number)], true));
        for code in theirs.mistakes {
            if self.mistakes.len() < MISTAKES_KEPT && !self.mistakes.contains(&code) {
                self.mistakes.push(code);
            }
        }
    }
}

/// Elo's rating, with large steps at first so that it finds the player's level soon.
fn rating_after(attempts: &[FirstTry]) -> u16 {
    let (mut rating, mut step) = (FIRST_RATING, FIRST_STEP);
    for attempt in attempts {
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(attempt.rating) - rating) / 400.0));
        rating += step * (f64::from(u8::from(attempt.is_solved)) - expected);
        (rating, step) = (rating.max(LOWEST_RATING), (step - SETTLING).max(SETTLED_STEP));
    }
    rating.round() as u16
}
