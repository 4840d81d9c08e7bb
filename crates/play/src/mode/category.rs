//! Which results can be compared with each other.

use rules::Gravity;
use serde::{Deserialize, Serialize};

use super::{Band, Difficulty};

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
    /// Shisen-Sho.
    Shisen {
        /// The cells on the long side.
        long: u8,
        /// The cells on the short side.
        short: u8,
        /// Whether its tiles fall.
        has_gravity: bool,
    },
    /// Free play.
    Free(u8, u8),
    /// One puzzle.
    Puzzle(u16),
    /// Counted, but not ranked: no two are the same board.
    Shared,
    /// Counted, but not ranked: each level keeps its own bests with its stars.
    Journey,
    /// As [`Category::Shisen`], at a difficulty.
    RatedShisen {
        /// The cells on the long side.
        long: u8,
        /// The cells on the short side.
        short: u8,
        /// Whether its tiles fall.
        has_gravity: bool,
        /// The difficulty.
        band: Band,
    },
    /// As [`Category::Free`], at a difficulty.
    RatedFree(u8, u8, Band),
    /// One trial of the Journey.
    Trial(u8),
    /// Races on one step of the ladder, from 0. Like all races they are counted, but not ranked.
    Ladder(u8),
    /// Other races against computers.
    ComputerRace,
    /// Races in a room with friends.
    FriendRace,
}

impl Category {
    pub(super) fn of_shisen(long: u8, short: u8, gravity: Gravity) -> Self {
        Self::Shisen { long, short, has_gravity: gravity != Gravity::None }
    }

    /// The table of the same size at a difficulty, if there is one.
    pub(crate) fn in_band(self, band: Option<Band>) -> Self {
        match (self, band) {
            (Self::Shisen { long, short, has_gravity }, Some(band)) => {
                Self::RatedShisen { long, short, has_gravity, band }
            }
            (Self::Free(long, short), Some(band)) => Self::RatedFree(long, short, band),
            _ => self,
        }
    }

    /// Whether it is kept apart from others of its size because its tiles fall.
    pub fn has_gravity(self) -> bool {
        matches!(
            self,
            Self::Shisen { has_gravity: true, .. } | Self::RatedShisen { has_gravity: true, .. }
        )
    }

    /// Whether it has a best ten.
    pub fn is_ranked(self) -> bool {
        !matches!(
            self,
            Self::Shared | Self::Journey | Self::Ladder(_) | Self::ComputerRace | Self::FriendRace
        )
    }

    /// Whether the shortest time is the best, and not the highest score.
    pub fn ranks_by_time(self) -> bool {
        matches!(
            self,
            Self::Shisen { .. } | Self::RatedShisen { .. } | Self::Puzzle(_) | Self::Trial(_)
        )
    }
}
