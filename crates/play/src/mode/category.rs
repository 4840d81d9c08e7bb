//! Which results can be compared with each other.

use rules::Gravity;
use serde::{Deserialize, Serialize};

use super::Difficulty;

/// The name of a table of records. Sizes are the long side, then the short one.
///
/// Stored: add variants only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Category {
    /// Runs of the campaign.
    Campaign(Difficulty),
    /// Runs of the Arcade.
    Arcade,
    /// Daily boards.
    Daily,
    /// Shisen-Sho. With gravity the short side comes first, and no such board is square.
    Shisen(u8, u8),
    /// Free play.
    Free(u8, u8),
    /// One puzzle.
    Puzzle(u16),
    /// Counted, but not ranked: no two are the same board.
    Shared,
    /// Counted, but not ranked: each level keeps its own bests with its stars.
    Journey,
}

impl Category {
    pub(super) fn of_shisen(long: u8, short: u8, gravity: Gravity) -> Self {
        if gravity == Gravity::None { Self::Shisen(long, short) } else { Self::Shisen(short, long) }
    }

    /// Whether it is kept apart from others of its size because its tiles fall.
    pub fn has_gravity(self) -> bool {
        matches!(self, Self::Shisen(first, second) if first < second)
    }

    /// Whether it has a best ten.
    pub fn is_ranked(self) -> bool {
        !matches!(self, Self::Shared | Self::Journey)
    }

    /// Whether the shortest time is the best, and not the highest score.
    pub fn ranks_by_time(self) -> bool {
        matches!(self, Self::Shisen(..) | Self::Puzzle(_))
    }
}
