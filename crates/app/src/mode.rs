//! The ways to play, and the rules that differ between them.

use alloc::format;
use alloc::string::String;

use rules::{Aids, Title};
use serde::{Deserialize, Serialize};

use crate::levels::{ARCADE, PUZZLES, Puzzle};
use crate::text::{Text, menu, play};
use crate::{Date, Language, Slot};

pub(crate) const CAMPAIGN_LEVELS: u8 = 12;

/// Stored: add variants only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Difficulty {
    Easy,
    Normal,
    Hard,
    /// The handheld's campaign.
    Pocket,
}

impl Difficulty {
    pub(crate) const CHOICES: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Columns, rows and kinds, on a wide screen.
    pub(crate) fn board(self) -> (usize, usize, usize) {
        match self {
            Self::Easy => (10, 6, 15),
            Self::Normal => (12, 8, 24),
            Self::Hard => (16, 9, 36),
            Self::Pocket => (10, 7, 7),
        }
    }

    fn stock(self) -> Stock {
        match self {
            Self::Easy | Self::Pocket => Stock { hints: 4, shuffles: 2 },
            Self::Normal => Stock { hints: 6, shuffles: 3 },
            Self::Hard => Stock { hints: 8, shuffles: 4 },
        }
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Easy => menu::EASY,
            Self::Normal => menu::NORMAL,
            Self::Hard => menu::HARD,
            Self::Pocket => menu::POCKET,
        }
    }
}

/// The items in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stock {
    pub(crate) hints: u32,
    pub(crate) shuffles: u32,
}

/// Stored: add variants only at the end. Levels count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode {
    Campaign(Difficulty, u8),
    Arcade(u8),
    Free,
    Shisen,
    Daily(Date),
    /// By its id.
    Puzzle(u16),
    /// From a file or a code.
    Shared,
    Race,
    /// The editor's board.
    Trial,
}

impl Mode {
    /// Each way to play keeps its own game.
    pub(crate) fn slot(self) -> Slot {
        match self {
            Self::Campaign(Difficulty::Pocket, _) => Slot::POCKET,
            Self::Campaign(..) => Slot::CAMPAIGN,
            Self::Arcade(_) => Slot::ARCADE,
            Self::Free => Slot::FREE,
            Self::Shisen => Slot::SHISEN,
            Self::Daily(_) => Slot::DAILY,
            Self::Puzzle(_) => Slot::PUZZLE,
            Self::Shared => Slot::SHARED,
            Self::Race => Slot::RACE,
            Self::Trial => Slot::TRIAL,
        }
    }

    /// This level and how many there are, where one level leads to the next.
    pub(crate) fn level(self) -> Option<(u8, u8)> {
        match self {
            Self::Campaign(_, level) => Some((level, CAMPAIGN_LEVELS)),
            Self::Arcade(level) => Some((level, ARCADE.len() as u8)),
            _ => None,
        }
    }

    /// Starting over would hand back a level's time and items, and the day has one result.
    pub(crate) fn may_restart(self) -> bool {
        !matches!(self, Self::Campaign(..) | Self::Arcade(_) | Self::Daily(_))
    }

    pub(crate) fn next_level(self) -> Option<Self> {
        let next = match self {
            Self::Campaign(difficulty, level) => Self::Campaign(difficulty, level + 1),
            Self::Arcade(level) => Self::Arcade(level + 1),
            _ => return None,
        };
        next.level().filter(|(level, count)| level < count).map(|_| next)
    }

    /// What is left after spending this much over all levels, or `None` where items are unlimited.
    /// It is worked out from the logs, so no undo or reload can bring a spent item back.
    pub(crate) fn stock(self, spent: Aids) -> Option<Stock> {
        let (first, cleared) = match self {
            Self::Campaign(difficulty, level) => (difficulty.stock(), u32::from(level)),
            Self::Arcade(level) => (Stock { hints: 3, shuffles: 1 }, u32::from(level)),
            _ => return None,
        };
        Some(Stock {
            hints: (first.hints + cleared).saturating_sub(spent.hints),
            shuffles: (first.shuffles + cleared).saturating_sub(spent.shuffles),
        })
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::Campaign(Difficulty::Pocket, _) => menu::CAMPAIGN,
            Self::Campaign(difficulty, _) => difficulty.name(),
            Self::Arcade(_) => menu::ARCADE,
            Self::Free => menu::FREE_PLAY,
            Self::Shisen => menu::SHISEN,
            Self::Daily(_) => menu::DAILY,
            Self::Puzzle(id) => Puzzle::with_id(id).map_or(menu::PUZZLES, |puzzle| puzzle.name),
            Self::Shared => menu::SHARED,
            Self::Race => menu::RACE,
            Self::Trial => menu::TRIAL,
        }
    }

    /// The short name over the board.
    pub(crate) fn heading(self, title: &Title, language: Language) -> String {
        match self.level() {
            Some((level, _)) => play::LEVEL.fill(language, &[&(level + 1)]),
            None if title.as_str().is_empty() => self.name().get(language).into(),
            None => title.as_str().into(),
        }
    }

    /// The name that tells this game from the others.
    pub(crate) fn full_name(self, title: &Title, language: Language) -> String {
        let heading = self.heading(title, language);
        match self {
            Self::Campaign(..) | Self::Arcade(_) => {
                format!("{} · {heading}", self.name().get(language))
            }
            Self::Daily(date) => format!("{heading} {date}"),
            _ => heading,
        }
    }

    /// The mode whose full name this is, in either language.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let firsts = Difficulty::CHOICES.map(|difficulty| Self::Campaign(difficulty, 0));
        let levels = (firsts.into_iter().chain([Self::Arcade(0)]))
            .flat_map(|first| core::iter::successors(Some(first), |mode| mode.next_level()));
        let puzzles = PUZZLES.iter().map(|puzzle| Self::Puzzle(puzzle.id));
        let daily = name.rsplit(' ').next().and_then(Date::parse).map(Self::Daily);
        levels.chain(puzzles).chain(daily).chain([Self::Free, Self::Shisen]).find(|mode| {
            Language::CHOICES
                .into_iter()
                .any(|language| mode.full_name(&Title::default(), language) == name)
        })
    }
}
