//! Matches made in quick succession, and the score that rewards them.

use serde::{Deserialize, Serialize};

/// A count of matches, each of which extends the combo if it comes within the window of the last.
///
/// [`Game::combo`](crate::Game::combo) makes one from a game's log.
///
/// ```
/// # use lianliankan_rules::Combo;
/// let mut combo = Combo::new(Combo::WINDOW_MS);
/// let earned = [0, 3000, 4000, 7001].map(|at_ms| combo.add(at_ms, 10));
/// assert_eq!(earned, [10, 10, 20, 10]);
/// assert_eq!((combo.count(), combo.best(), combo.score()), (1, 3, 50));
/// ```
// Saved races and word boards hold these fields, by name and in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combo {
    window_ms: u32,
    last_ms: u32,
    count: u32,
    best: u32,
    score: u32,
}

impl Combo {
    /// The lengths at which the multiplier goes up by one.
    pub const STEPS: [u32; 3] = [3, 6, 10];

    /// The usual window.
    pub const WINDOW_MS: u32 = 3000;
    /// The window in relaxed play.
    pub const RELAXED_WINDOW_MS: u32 = 2 * Self::WINDOW_MS;

    /// A tally of no matches.
    pub const fn new(window_ms: u32) -> Self {
        Self { window_ms, last_ms: 0, count: 0, best: 0, score: 0 }
    }

    /// Counts a match whose link is worth `points`, and returns what it earns.
    pub fn add(&mut self, at_ms: u32, points: u32) -> u32 {
        if at_ms.saturating_sub(self.last_ms) > self.window_ms {
            self.end();
        }
        self.last_ms = at_ms;
        self.count = self.count.saturating_add(1);
        self.best = self.best.max(self.count);
        let earned = points.saturating_mul(self.multiplier());
        self.score = self.score.saturating_add(earned);
        earned
    }

    /// Ends the combo, as help that the player asks for does.
    pub fn end(&mut self) {
        self.count = 0;
    }

    /// The matches in the latest combo, or 0 if it was [ended](Combo::end).
    pub fn count(&self) -> u32 {
        self.count
    }

    /// What the latest match's points were multiplied by: 2 from the 3rd of a combo, 3 from the 6th
    /// and 4 from the 10th.
    pub fn multiplier(&self) -> u32 {
        1 + Self::STEPS.iter().filter(|&&step| self.count >= step).count() as u32
    }

    /// How much of the window is left at this time, or 0 if there is no combo to extend.
    pub fn remaining_ms(&self, now_ms: u32) -> u32 {
        let waited = now_ms.saturating_sub(self.last_ms);
        if self.count == 0 { 0 } else { self.window_ms.saturating_sub(waited) }
    }

    /// The longest wait that keeps a combo going.
    pub fn window_ms(&self) -> u32 {
        self.window_ms
    }

    /// The matches in the longest combo.
    pub fn best(&self) -> u32 {
        self.best
    }

    /// All that the matches earned.
    pub fn score(&self) -> u32 {
        self.score
    }
}
