//! The terms in which a way to play is described.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use rules::{Aids, Gravity, Terms, Title};

use super::{Category, Difficulty, Mode};
use crate::text::{Text, game};
use crate::{Date, Locale, Slot, TileSet};

/// All that makes one way to play differ from another.
#[derive(Clone, Copy)]
pub(crate) struct ModeSpec {
    pub(crate) name: Text,
    /// Tells it from others of its name, as a difficulty or a puzzle's own name does.
    pub(crate) variant: Option<Text>,
    /// Each way to play keeps its own game.
    pub(crate) slot: Slot,
    pub(crate) board: Source,
    /// The clock, and what happens when stuck. `None` where they come with the board.
    pub(crate) terms: Option<Terms>,
    pub(crate) items: Items,
    pub(crate) ranking: Ranking,
    /// Its place in a run of levels that share a score and items.
    pub(crate) level: Option<Level>,
    /// What a win leads to, and the row that offers it.
    pub(crate) onward: Option<(Mode, Text)>,
    pub(crate) again: Again,
    pub(crate) intro: Intro,
    pub(crate) exit: Exit,
    pub(crate) indicator: Indicator,
    pub(crate) miss: Miss,
    pub(crate) tiles: TileSet,
}

/// Where a mode's board comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Dealt(Difficulty, Gravity),
    /// The text of a board file, and its name.
    Designed(&'static str, Text),
    /// Dealt to the settings of free play.
    #[cfg(feature = "full")]
    Chosen,
    /// Dealt from a Mahjong set, in the size that the settings give.
    #[cfg(feature = "full")]
    Mahjong,
    #[cfg(feature = "full")]
    Day(Date),
    #[cfg(feature = "full")]
    Journey(u32),
    /// A file or a code, which may not be to hand a second time.
    Shared,
    /// Likewise, with a run to race against.
    Ghost,
    Editor,
}

/// The hints and shuffles that a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Items {
    /// This many for the whole run so far.
    Stocked(Stock),
    Unlimited,
    HintsOnly,
    /// Shuffles only if the ghost had them.
    LikeGhost,
}

/// The items in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stock {
    pub(crate) hints: u32,
    pub(crate) shuffles: u32,
}

impl Stock {
    /// Each level cleared earns one of each.
    pub(super) fn after(self, levels: u8) -> Items {
        let earned = u32::from(levels);
        Items::Stocked(Self { hints: self.hints + earned, shuffles: self.shuffles + earned })
    }

    pub(crate) fn less(self, spent: Aids) -> Self {
        Self {
            hints: self.hints.saturating_sub(spent.hints),
            shuffles: self.shuffles.saturating_sub(spent.shuffles),
        }
    }
}

/// Where results go in the records.
#[derive(Clone, Copy)]
pub(crate) enum Ranking {
    Nowhere,
    Under(Category),
    BySize(fn(u8, u8, Gravity) -> Category),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    /// From 0.
    pub(crate) index: u8,
    pub(crate) count: u8,
}

impl Level {
    pub(crate) fn is_last(self) -> bool {
        self.index >= self.count - 1
    }
}

/// What playing once more means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Again {
    /// The board starts over, at any time.
    Restart,
    /// Only a lost level does: otherwise that would hand back its time and items.
    Retry,
    /// A loss ends the run, and a new one starts here.
    From(Mode),
    Never,
}

/// The page before the clock starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intro {
    Never,
    IfTilesSlide,
    /// If this level of the Journey has something to say.
    #[cfg(feature = "full")]
    IfNews(u32),
    Always,
    /// Always, and it shows the gravity even if there is none.
    OfGravity,
}

/// Where leaving a game leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Home,
    #[cfg(feature = "full")]
    Puzzles,
    #[cfg(feature = "full")]
    Map,
    #[cfg(feature = "full")]
    Editor,
}

/// Which switch says whether the solver's verdict shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Indicator {
    Usual,
    /// Off at first, since it turns a puzzle into try-and-undo.
    OnPuzzles,
}

/// What follows a second choice that makes no pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Miss {
    #[default]
    MovesChoice,
    ReleasesBoth,
}

impl ModeSpec {
    /// Whether a win goes on with the same score and items.
    pub(crate) fn run_goes_on(&self) -> bool {
        self.level.is_some_and(|level| !level.is_last())
    }

    /// Whether another board like this one can be had at any time.
    pub(crate) fn deals_anew(&self) -> bool {
        cfg!(feature = "full") && matches!(self.ranking, Ranking::BySize(_))
    }

    pub(crate) fn is_from_outside(&self) -> bool {
        matches!(self.board, Source::Shared | Source::Ghost)
    }

    pub(crate) fn day(&self) -> Option<Date> {
        #[cfg(feature = "full")]
        if let Source::Day(date) = self.board {
            return Some(date);
        }
        None
    }

    pub(crate) fn journey_level(&self) -> Option<u32> {
        #[cfg(feature = "full")]
        if let Source::Journey(number) = self.board {
            return Some(number);
        }
        None
    }

    /// Whether combos multiply its points. Elsewhere they are only shown and heard.
    pub(crate) fn scores_combos(&self) -> bool {
        self.journey_level().is_some()
    }

    fn own_name(&self, title: &Title, locale: Locale) -> Option<String> {
        match self.level.map(|level| u32::from(level.index) + 1).or(self.journey_level()) {
            Some(number) => Some(game::LEVEL.fill(locale, &[&number])),
            None => Some(title.to_string()).filter(|title| !title.is_empty()),
        }
    }

    /// The short name over the board.
    pub(crate) fn heading(&self, title: &Title, locale: Locale) -> String {
        self.own_name(title, locale)
            .unwrap_or_else(|| self.variant.unwrap_or(self.name).get(locale).into())
    }

    /// The name that tells this game from all others. It starts with the mode's.
    pub(crate) fn full_name(&self, title: &Title, locale: Locale) -> String {
        let names = [Some(self.name), self.variant].into_iter().flatten();
        let mut parts: Vec<String> = names.map(|name| name.get(locale).into()).collect();
        parts.extend(self.own_name(title, locale));
        parts.extend(self.day().map(|date| date.to_string()));
        parts.join(" · ")
    }
}
