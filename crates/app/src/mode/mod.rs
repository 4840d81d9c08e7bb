//! The ways to play. All that differs between them is in [`Mode::spec`], and nowhere else.

mod spec;
mod table;

use rules::Gravity;
use serde::{Deserialize, Serialize};

pub(crate) use spec::{
    Again, Exit, Indicator, Intro, Items, Level, Miss, ModeSpec, Ranking, Source, Stock,
};

use crate::Date;
use crate::text::{Text, menu};

/// Stored: add variants only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Difficulty {
    Easy,
    Normal,
    Hard,
    /// The handheld's campaign.
    Handheld,
}

impl Difficulty {
    pub(crate) const CHOICES: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Columns, rows and kinds, on a wide screen.
    pub(crate) fn board(self) -> (usize, usize, usize) {
        match self {
            Self::Easy => (10, 6, 15),
            Self::Normal => (12, 8, 24),
            Self::Hard => (16, 9, 36),
            Self::Handheld => (10, 7, 7),
        }
    }

    fn stock(self) -> Stock {
        match self {
            Self::Easy | Self::Handheld => Stock { hints: 4, shuffles: 2 },
            Self::Normal => Stock { hints: 6, shuffles: 3 },
            Self::Hard => Stock { hints: 8, shuffles: 4 },
        }
    }

    fn harder(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Normal),
            Self::Normal => Some(Self::Hard),
            Self::Hard | Self::Handheld => None,
        }
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Easy => menu::EASY,
            Self::Normal => menu::NORMAL,
            Self::Hard => menu::HARD,
            Self::Handheld => menu::POCKET,
        }
    }
}

/// Stored: add variants only at the end. Levels count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode {
    Campaign(Difficulty, u8),
    Arcade(u8),
    #[cfg(feature = "full")]
    Free,
    #[cfg(feature = "full")]
    Shisen,
    #[cfg(feature = "full")]
    Daily(Date),
    /// By its id.
    #[cfg(feature = "full")]
    Puzzle(u16),
    /// From a file or a code.
    #[cfg(feature = "full")]
    Shared,
    #[cfg(feature = "full")]
    Ghost,
    /// The editor's board.
    #[cfg(feature = "full")]
    Editor,
    /// By its number, from 1.
    #[cfg(feature = "full")]
    Journey(u32),
}

/// Results that can be compared with each other. Sizes are the long side, then the short one.
///
/// Stored: add variants only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Category {
    Campaign(Difficulty),
    Arcade,
    Daily,
    /// With gravity, the short side comes first. No such board is square.
    Shisen(u8, u8),
    Free(u8, u8),
    Puzzle(u16),
    /// Counted, but not ranked: no two are the same board.
    Shared,
    /// Counted, but not ranked: each level keeps its own bests with its stars.
    Journey,
}

impl Category {
    pub(crate) fn of_shisen(long: u8, short: u8, gravity: Gravity) -> Self {
        if gravity == Gravity::None { Self::Shisen(long, short) } else { Self::Shisen(short, long) }
    }

    /// Whether it is kept apart from others of its size because its tiles fall.
    pub(crate) fn has_gravity(self) -> bool {
        matches!(self, Self::Shisen(first, second) if first < second)
    }

    pub(crate) fn is_ranked(self) -> bool {
        !matches!(self, Self::Shared | Self::Journey)
    }

    pub(crate) fn ranks_by_time(self) -> bool {
        matches!(self, Self::Shisen(..) | Self::Puzzle(_))
    }
}
