//! The terms in which a way to play is described.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use i18n::{Locale, Text, game};
use rules::{Gravity, Terms, Title, WhenStuck};
use serde::{Deserialize, Serialize};

use super::{Band, Category, Mode};
use crate::{Date, Miss, Slot};

/// All that makes the rules of one way to play differ from another's.
#[derive(Clone, Copy)]
pub struct ModeSpec {
    /// Such as "Campaign".
    pub name: Text,
    /// Tells it from others of its name, as a difficulty or a puzzle's own name does.
    pub variant: Option<Text>,
    /// The number that its level goes by, from 1.
    pub number: Option<u32>,
    /// The day whose board it is.
    pub date: Option<Date>,
    /// Where it is saved.
    pub slot: Slot,
    /// Where its board comes from.
    pub source: Source,
    /// The difficulty that its board is dealt to.
    pub band: Option<Band>,
    /// The clock, and what happens when stuck. `None` where they come with the board.
    pub terms: Option<Terms>,
    /// The hints and shuffles.
    pub items: Items,
    /// Whether combos multiply its points. Elsewhere they are only shown and heard.
    pub scores_combos: bool,
    /// Where its results go.
    pub ranking: Ranking,
    /// Its place in a run of levels that share a score and items.
    pub level: Option<Level>,
    /// Whether winning it ends a run or a world, which earns a fanfare.
    pub is_finale: bool,
    /// What a win leads to, and the label that offers it.
    pub next: Option<(Mode, Text)>,
    /// What playing once more means.
    pub again: Again,
    /// Whether a page comes before the clock starts.
    pub intro: Intro,
    /// Which setting shows the solver's verdict.
    pub indicator: Indicator,
    /// What follows two tiles that make no pair.
    pub miss: Miss,
    /// Its tiles, unless the player chose a set.
    pub tiles: TileSet,
}

/// Where a mode's board comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The shell makes it, in the mode's own way.
    Dealt,
    /// The text of a board file, and its name.
    Designed(&'static str, Text),
    /// It was found in play, and is known to have a trap.
    Mined,
    /// A file or a code, which may not be to hand a second time.
    Outside,
    /// The editor or a replay, which keeps it.
    Editor,
}

/// The hints and shuffles that a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Items {
    /// This many for the whole run so far.
    Counted(ItemCounts),
    /// Any number of both.
    Unlimited,
    /// Any number of hints, and no shuffle.
    HintsOnly,
    /// Any number of hints, and shuffles only if the ghost had them.
    LikeGhost,
}

/// A number of each item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemCounts {
    /// Hints.
    pub hints: u32,
    /// Shuffles.
    pub shuffles: u32,
}

/// Where results go in the records.
#[derive(Clone, Copy)]
pub enum Ranking {
    /// They are not kept.
    Nowhere,
    /// In one table.
    Under(Category),
    /// In the table for a board's long side, short side and gravity.
    BySize(fn(u8, u8, Gravity) -> Category),
}

/// A place in a run of levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// From 0.
    pub index: u8,
    /// How many levels the run has.
    pub count: u8,
}

impl Level {
    /// Whether the run ends with it.
    pub fn is_last(self) -> bool {
        self.index >= self.count - 1
    }
}

/// What playing once more means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Again {
    /// The board starts over, at any time. Help that was taken before a restart still counts.
    Restart,
    /// The same, but each try stands by itself.
    FreshTry,
    /// Only a lost level starts over: otherwise that would hand back its time and items.
    Retry,
    /// A loss ends the run, and a new one starts here.
    From(Mode),
    /// A board is played once.
    Never,
}

/// Whether a page comes before the clock starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intro {
    /// None does.
    Never,
    /// Only to show a gravity, or to tell of a closed edge.
    IfUnusual,
    /// One always does.
    Always,
    /// One always does, and it shows the gravity even if there is none.
    OfGravity,
}

/// Which setting says whether the solver's verdict shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indicator {
    /// The one that is on at first.
    Usual,
    /// One that is off at first, since the verdict turns a puzzle into try-and-undo.
    OnPuzzles,
    /// Another that is off at first, for Hard and Expert.
    OnHardDeals,
}

/// The pictures on the tiles. Stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TileSet {
    /// Animals, fruit and things.
    #[default]
    Pictures,
    /// A Mahjong set.
    Mahjong,
}

impl ModeSpec {
    /// One unranked board, where nothing hurries or shuffles by itself.
    pub(super) fn usual(name: Text, slot: Slot, source: Source) -> Self {
        Self {
            name,
            variant: None,
            number: None,
            date: None,
            slot,
            source,
            band: None,
            terms: Some(Terms { limit_ms: None, when_stuck: WhenStuck::Offer }),
            items: Items::Unlimited,
            scores_combos: false,
            ranking: Ranking::Nowhere,
            level: None,
            is_finale: false,
            next: None,
            again: Again::Restart,
            intro: Intro::Never,
            indicator: Indicator::Usual,
            miss: Miss::MovesChoice,
            tiles: TileSet::Pictures,
        }
    }

    /// Whether a win goes on with the same score and items.
    pub fn run_goes_on(&self) -> bool {
        self.level.is_some_and(|level| !level.is_last())
    }

    /// Whether earlier levels of its run were won to reach it.
    pub fn is_past_first_level(&self) -> bool {
        self.level.is_some_and(|level| level.index > 0)
    }

    /// Whether the board can be started over at any time.
    pub fn can_restart(&self) -> bool {
        matches!(self.again, Again::Restart | Again::FreshTry)
    }

    /// Whether another board like this one can be had at any time.
    pub fn deals_anew(&self) -> bool {
        matches!(self.ranking, Ranking::BySize(_))
    }

    fn own_name(&self, title: &Title, locale: Locale) -> Option<String> {
        match self.number {
            Some(number) => Some(game::LEVEL.fill(locale, &[&number])),
            None => Some(title.to_string()).filter(|title| !title.is_empty()),
        }
    }

    /// The short name over the board.
    pub fn heading(&self, title: &Title, locale: Locale) -> String {
        self.own_name(title, locale)
            .unwrap_or_else(|| self.variant.unwrap_or(self.name).get(locale).into())
    }

    /// The name that tells this game from all others. It starts with the mode's.
    pub fn full_name(&self, title: &Title, locale: Locale) -> String {
        let names = [Some(self.name), self.variant].into_iter().flatten();
        let mut parts: Vec<String> = names.map(|name| name.get(locale).into()).collect();
        parts.extend(self.own_name(title, locale));
        parts.extend(self.date.map(|date| date.to_string()));
        parts.join(" · ")
    }
}
