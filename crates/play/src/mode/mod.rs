//! The ways to play alone. All that differs in their rules is in [`Mode::spec`], and nowhere else.

mod category;
mod difficulty;
mod spec;

pub use category::Category;
pub use difficulty::Difficulty;
use i18n::{Text, game, menu, rated};
use journey::{Trial, World};
use rules::{Gravity, Terms, WhenStuck};
pub use search::Band;
use serde::{Deserialize, Serialize};
pub use spec::{
    Again, Indicator, Intro, ItemCounts, Items, Level, ModeSpec, Ranking, Source, TileSet,
};

use crate::levels::{ARCADE, PUZZLES, Puzzle};
use crate::{Date, Miss, Slot};

const CAMPAIGN_LEVELS: u8 = 12;
const CAMPAIGN_LEVEL_MS: u32 = 360_000;
/// The clock counts up, and a board with no pair left is shuffled.
const UNHURRIED: Option<Terms> = Some(Terms { limit_ms: None, when_stuck: WhenStuck::Shuffle });

/// A way to play, and which of its boards. Stored: add variants only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// A level of the campaign, from 0.
    Campaign(Difficulty, u8),
    /// A level of the Arcade, from 0.
    Arcade(u8),
    /// A board of the player's own size and rules.
    Free,
    /// Mahjong tiles, with no shuffles.
    Shisen,
    /// The board of a date.
    Daily(Date),
    /// A designed puzzle, by its id.
    Puzzle(u16),
    /// A board from a file or a code.
    Shared,
    /// A race against a friend's recorded run.
    Ghost,
    /// The editor's board, being tried.
    Editor,
    /// A level of the Journey, from 1.
    Journey(u32),
    /// A position from a replay, played for no record.
    Practice,
    /// Shisen-Sho, dealt to a difficulty.
    RatedShisen(Band),
    /// Free play, dealt to a difficulty.
    RatedFree(Band),
    /// A mined puzzle, by its number.
    RatedPuzzle(u16),
    /// A position in which the player once lost.
    OwnPuzzle,
    /// A trial of the Journey, from 1.
    Trial(u8),
}

macro_rules! game_slots {
    ($($constant:ident = $name:literal),* $(,)?) => {
        impl Slot {
            $(#[doc = concat!("The slot `", $name, "`.")] pub const $constant: Self = Self::new($name);)*
            /// The slots that hold a game.
            pub const GAMES: &[Self] = &[$(Self::$constant),*];
        }
    };
}

// Each way to play keeps its own game. The names are stored, so they never change, though
// "race" and "trial" mean other things in the game.
game_slots! {
    HANDHELD = "pocket",
    ARCADE = "arcade",
    CAMPAIGN = "campaign",
    FREE = "free",
    SHISEN = "shisen",
    DAILY = "daily",
    PUZZLE = "puzzle",
    SHARED = "shared",
    GHOST = "race",
    EDITOR = "trial",
    JOURNEY = "journey",
    RATED = "rated-puzzle",
    TRIAL = "journey-trial",
}

impl Mode {
    /// The mode's rules. A level or puzzle that does not exist, as in a damaged save, is described
    /// as the last one.
    pub fn spec(self) -> ModeSpec {
        let usual = ModeSpec::usual;
        match self {
            Self::Campaign(difficulty, index) => campaign(difficulty, index),
            Self::Arcade(index) => arcade(index),
            Self::Free => ModeSpec {
                terms: None,
                ranking: Ranking::BySize(|long, short, _| Category::Free(long, short)),
                next: Some((self, game::NEW_BOARD)),
                ..usual(menu::FREE_PLAY, Slot::FREE, Source::Dealt)
            },
            Self::Shisen => ModeSpec {
                items: Items::HintsOnly,
                ranking: Ranking::BySize(Category::of_shisen),
                next: Some((self, game::NEW_BOARD)),
                tiles: TileSet::Mahjong,
                ..usual(menu::SHISEN, Slot::SHISEN, Source::Dealt)
            },
            Self::Daily(date) => ModeSpec {
                date: Some(date),
                terms: UNHURRIED,
                ranking: Ranking::Under(Category::Daily),
                again: Again::Never,
                intro: Intro::OfGravity,
                ..usual(menu::DAILY, Slot::DAILY, Source::Dealt)
            },
            Self::Puzzle(id) => puzzle(id),
            Self::Shared => ModeSpec {
                ranking: Ranking::Under(Category::Shared),
                intro: Intro::Always,
                ..usual(menu::SHARED, Slot::SHARED, Source::Outside)
            },
            Self::Ghost => ModeSpec {
                terms: None,
                items: Items::LikeGhost,
                ranking: Ranking::Under(Category::Shared),
                intro: Intro::Always,
                ..usual(menu::RACE, Slot::GHOST, Source::Outside)
            },
            Self::Practice => ModeSpec {
                items: Items::HintsOnly,
                intro: Intro::Never,
                ..usual(i18n::coach::PRACTICE, Slot::EDITOR, Source::Editor)
            },
            Self::Editor => usual(menu::TRIAL, Slot::EDITOR, Source::Editor),
            Self::Journey(number) => ModeSpec {
                variant: Some(i18n::journey::WORLDS[World::of(number).index()]),
                number: Some(number),
                is_finale: number == *World::of(number).levels().end(),
                terms: UNHURRIED,
                scores_combos: true,
                ranking: Ranking::Under(Category::Journey),
                next: number.checked_add(1).map(|next| (Self::Journey(next), game::NEXT_LEVEL)),
                again: Again::FreshTry,
                ..usual(i18n::journey::JOURNEY, Slot::JOURNEY, Source::Dealt)
            },
            Self::RatedShisen(band) => in_band(Self::Shisen, self, band),
            Self::RatedFree(band) => in_band(Self::Free, self, band),
            Self::RatedPuzzle(_) | Self::OwnPuzzle => ModeSpec {
                variant: (self == Self::OwnPuzzle).then_some(rated::OWN_PUZZLE),
                next: Some((self, game::NEXT_PUZZLE)),
                ..mined(rated::PUZZLE, Slot::RATED, Intro::IfUnusual)
            },
            Self::Trial(number) => ModeSpec {
                ranking: Ranking::Under(Category::Trial(number)),
                ..mined(rated::TRIAL, Slot::TRIAL, Intro::Always)
            },
        }
    }

    /// Whether the game has this level or puzzle.
    pub fn exists(self) -> bool {
        match self {
            Self::Campaign(_, index) | Self::Arcade(index) => {
                self.spec().level.is_some_and(|level| level.index == index)
            }
            Self::Puzzle(id) => Puzzle::with_id(id).is_some(),
            Self::Journey(number) => number > 0,
            Self::Trial(number) => Trial::new(number).is_some(),
            _ => true,
        }
    }
}

/// A band's label.
pub fn band_name(band: Band) -> Text {
    match band {
        Band::Easy => menu::EASY,
        Band::Medium => rated::MEDIUM,
        Band::Hard => menu::HARD,
        Band::Expert => rated::EXPERT,
    }
}

/// The rules of `mode`, which is `unrated` with a band.
fn in_band(unrated: Mode, mode: Mode, band: Band) -> ModeSpec {
    ModeSpec {
        variant: Some(band_name(band)),
        band: Some(band),
        next: Some((mode, game::NEW_BOARD)),
        indicator: if band >= Band::Hard { Indicator::OnHardDeals } else { Indicator::Usual },
        ..unrated.spec()
    }
}

/// What rated puzzles and trials share.
fn mined(name: Text, slot: Slot, intro: Intro) -> ModeSpec {
    ModeSpec {
        items: Items::HintsOnly,
        intro,
        indicator: Indicator::OnPuzzles,
        ..ModeSpec::usual(name, slot, Source::Mined)
    }
}

/// What the campaign and the Arcade share: a run of timed levels, with items that carry over.
fn run_of_levels(level: Level, limit_ms: u32, items: ItemCounts, usual: ModeSpec) -> ModeSpec {
    let earned = u32::from(level.index);
    ModeSpec {
        level: Some(level),
        number: Some(earned + 1),
        is_finale: level.is_last(),
        terms: Some(Terms { limit_ms: Some(limit_ms), when_stuck: WhenStuck::Shuffle }),
        items: Items::Counted(ItemCounts {
            hints: items.hints + earned,
            shuffles: items.shuffles + earned,
        }),
        ..usual
    }
}

fn campaign(difficulty: Difficulty, index: u8) -> ModeSpec {
    let level = Level { index: index.min(CAMPAIGN_LEVELS - 1), count: CAMPAIGN_LEVELS };
    let (variant, slot) = match difficulty {
        Difficulty::Handheld => (None, Slot::HANDHELD),
        _ => (Some(difficulty.name()), Slot::CAMPAIGN),
    };
    let usual = ModeSpec::usual(menu::CAMPAIGN, slot, Source::Dealt);
    ModeSpec {
        variant,
        ranking: Ranking::Under(Category::Campaign(difficulty)),
        next: if level.is_last() {
            difficulty.harder().map(|next| (Mode::Campaign(next, 0), game::HARDER))
        } else {
            Some((Mode::Campaign(difficulty, index + 1), game::NEXT_LEVEL))
        },
        again: Again::Retry,
        intro: Intro::OfGravity,
        ..run_of_levels(level, CAMPAIGN_LEVEL_MS, difficulty.items(), usual)
    }
}

/// The gravity of a level of the campaign.
pub fn campaign_gravity(index: u8) -> Gravity {
    Gravity::ALL[usize::from(index.min(CAMPAIGN_LEVELS - 1))]
}

fn arcade(index: u8) -> ModeSpec {
    let count = ARCADE.len() as u8;
    let level = Level { index: index.min(count - 1), count };
    let design = &ARCADE[usize::from(level.index)];
    let source = Source::Designed(design.file, design.name);
    let usual = ModeSpec::usual(menu::ARCADE, Slot::ARCADE, source);
    ModeSpec {
        ranking: Ranking::Under(Category::Arcade),
        next: (!level.is_last()).then(|| (Mode::Arcade(index + 1), game::NEXT_LEVEL)),
        again: Again::From(Mode::Arcade(0)),
        intro: Intro::Always,
        miss: Miss::ReleasesBoth,
        ..run_of_levels(level, design.seconds * 1000, ItemCounts { hints: 3, shuffles: 1 }, usual)
    }
}

fn puzzle(id: u16) -> ModeSpec {
    let index = PUZZLES.iter().position(|puzzle| puzzle.id == id).unwrap_or(PUZZLES.len() - 1);
    let (puzzle, next) = (&PUZZLES[index], PUZZLES.get(index + 1));
    ModeSpec {
        variant: Some(puzzle.name),
        items: Items::HintsOnly,
        ranking: Ranking::Under(Category::Puzzle(id)),
        next: next.map(|next| (Mode::Puzzle(next.id), game::NEXT_PUZZLE)),
        intro: Intro::IfUnusual,
        indicator: Indicator::OnPuzzles,
        ..ModeSpec::usual(menu::PUZZLES, Slot::PUZZLE, Source::Designed(puzzle.file, puzzle.name))
    }
}
