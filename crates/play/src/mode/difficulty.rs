//! The campaign's difficulties.

use i18n::{Text, menu};
use serde::{Deserialize, Serialize};

use super::ItemCounts;

/// How large a campaign's boards are. Stored: add variants only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// 10 × 6.
    Easy,
    /// 12 × 8.
    Normal,
    /// 16 × 9.
    Hard,
    /// The handheld's own campaign.
    Handheld,
}

impl Difficulty {
    /// Those that the campaign's page offers.
    pub const CHOICES: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Columns, rows and kinds, on a wide screen.
    pub fn board(self) -> (usize, usize, usize) {
        match self {
            Self::Easy => (10, 6, 15),
            Self::Normal => (12, 8, 24),
            Self::Hard => (16, 9, 36),
            Self::Handheld => (10, 7, 7),
        }
    }

    /// What a run starts with.
    pub(super) fn items(self) -> ItemCounts {
        match self {
            Self::Easy | Self::Handheld => ItemCounts { hints: 4, shuffles: 2 },
            Self::Normal => ItemCounts { hints: 6, shuffles: 3 },
            Self::Hard => ItemCounts { hints: 8, shuffles: 4 },
        }
    }

    pub(super) fn harder(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Normal),
            Self::Normal => Some(Self::Hard),
            Self::Hard | Self::Handheld => None,
        }
    }

    /// Its label.
    pub fn name(self) -> Text {
        match self {
            Self::Easy => menu::EASY,
            Self::Normal => menu::NORMAL,
            Self::Hard => menu::HARD,
            Self::Handheld => menu::POCKET,
        }
    }
}
