//! What there is to hear, and how loud.

use serde::{Deserialize, Serialize};

/// Something to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A tile or a menu row is chosen.
    Choose,
    /// A pair is removed, after this many quick matches in a row (0 to 9).
    Match(u8),
    /// A choice or a request is refused.
    Refuse,
    /// A hint is shown.
    Hint,
    /// The tiles are shuffled.
    Shuffle,
    /// Moves are taken back.
    Undo,
    /// One of the last ten seconds passes.
    Tick,
    /// A board is cleared.
    Win,
    /// The last level is cleared.
    Victory,
    /// The time runs out.
    Lose,
    /// Ice cracks.
    Ice,
    /// A crate splinters.
    Crate,
    /// A key opens its locks.
    Unlock,
    /// A short fuse burns shorter.
    Fuse,
    /// A bomb goes off.
    Blast,
    /// A veil lifts.
    Unveil,
    /// A star lands on a result, after this many others (0 to 2).
    Star(u8),
    /// One of the seconds before a race passes.
    Countdown,
    /// A race starts.
    Go,
    /// An item is won.
    Item,
    /// A rival's item strikes.
    Attack,
    /// A shield turns an item away.
    Shield,
}

/// How loud, in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volume(u8);

impl Volume {
    /// The loudest step. Step 0 is silence.
    pub const MAX_STEP: u8 = 5;

    /// This step, or the loudest if it is past that.
    pub fn new(step: u8) -> Self {
        Self(step.min(Self::MAX_STEP))
    }

    /// From 0 to [`Volume::MAX_STEP`].
    pub fn step(self) -> u8 {
        self.0.min(Self::MAX_STEP)
    }
}
