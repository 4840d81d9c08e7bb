//! The description of each way to play.

use rules::{Gravity, Terms, WhenStuck};

use super::{
    Again, Category, Difficulty, Exit, Indicator, Intro, Items, Level, Miss, Mode, ModeSpec,
    Ranking, Source, Stock,
};
use crate::levels::{ARCADE, PUZZLES};
use crate::text::{game, menu};
use crate::{Slot, TileSet};

const CAMPAIGN_LEVELS: u8 = 12;
const CAMPAIGN_LEVEL_MS: u32 = 360_000;
/// Where the order of moves may be the point, nothing hurries or shuffles.
const THOUGHTFUL: Option<Terms> = Some(Terms { limit_ms: None, when_stuck: WhenStuck::Shareable });

fn countdown(limit_ms: u32) -> Option<Terms> {
    Some(Terms { limit_ms: Some(limit_ms), when_stuck: WhenStuck::Shuffle })
}

impl Mode {
    /// A level or puzzle that does not exist, as in a damaged save, is described as the last one.
    /// [`Mode::exists`] tells.
    pub(crate) fn spec(self) -> ModeSpec {
        match self {
            Self::Campaign(difficulty, index) => {
                let level = Level { index: index.min(CAMPAIGN_LEVELS - 1), count: CAMPAIGN_LEVELS };
                let is_pocket = difficulty == Difficulty::Handheld;
                ModeSpec {
                    name: menu::CAMPAIGN,
                    variant: (!is_pocket).then(|| difficulty.name()),
                    slot: if is_pocket { Slot::HANDHELD } else { Slot::CAMPAIGN },
                    board: Source::Dealt(difficulty, Gravity::ALL[usize::from(level.index)]),
                    terms: countdown(CAMPAIGN_LEVEL_MS),
                    items: difficulty.stock().after(index),
                    ranking: Ranking::Under(Category::Campaign(difficulty)),
                    level: Some(level),
                    onward: if level.is_last() {
                        difficulty.harder().map(|next| (Self::Campaign(next, 0), game::HARDER))
                    } else {
                        Some((Self::Campaign(difficulty, index + 1), game::NEXT_LEVEL))
                    },
                    again: Again::Retry,
                    intro: Intro::OfGravity,
                    exit: Exit::Home,
                    indicator: Indicator::Usual,
                    miss: Miss::MovesChoice,
                    tiles: TileSet::Pictures,
                }
            }
            Self::Arcade(index) => {
                let count = ARCADE.len() as u8;
                let level = Level { index: index.min(count - 1), count };
                let design = &ARCADE[usize::from(level.index)];
                ModeSpec {
                    name: menu::ARCADE,
                    variant: None,
                    slot: Slot::ARCADE,
                    board: Source::Designed(design.file, design.name),
                    terms: countdown(design.seconds * 1000),
                    items: Stock { hints: 3, shuffles: 1 }.after(index),
                    ranking: Ranking::Under(Category::Arcade),
                    level: Some(level),
                    onward: (!level.is_last()).then(|| (Self::Arcade(index + 1), game::NEXT_LEVEL)),
                    again: Again::From(Self::Arcade(0)),
                    intro: Intro::Always,
                    exit: Exit::Home,
                    indicator: Indicator::Usual,
                    miss: Miss::ReleasesBoth,
                    tiles: TileSet::Pictures,
                }
            }
            #[cfg(feature = "full")]
            Self::Free => ModeSpec {
                name: menu::FREE_PLAY,
                variant: None,
                slot: Slot::FREE,
                board: Source::Chosen,
                terms: None,
                items: Items::Unlimited,
                ranking: Ranking::BySize(|long, short, _| Category::Free(long, short)),
                level: None,
                onward: Some((self, game::NEW_BOARD)),
                again: Again::Restart,
                intro: Intro::Never,
                exit: Exit::Home,
                indicator: Indicator::Usual,
                miss: Miss::MovesChoice,
                tiles: TileSet::Pictures,
            },
            #[cfg(feature = "full")]
            Self::Shisen => ModeSpec {
                name: menu::SHISEN,
                variant: None,
                slot: Slot::SHISEN,
                board: Source::Mahjong,
                terms: THOUGHTFUL,
                items: Items::HintsOnly,
                ranking: Ranking::BySize(Category::of_shisen),
                level: None,
                onward: Some((self, game::NEW_BOARD)),
                again: Again::Restart,
                intro: Intro::Never,
                exit: Exit::Home,
                indicator: Indicator::Usual,
                miss: Miss::MovesChoice,
                tiles: TileSet::Mahjong,
            },
            #[cfg(feature = "full")]
            Self::Daily(date) => ModeSpec {
                name: menu::DAILY,
                variant: None,
                slot: Slot::DAILY,
                board: Source::Day(date),
                terms: Some(Terms { limit_ms: None, when_stuck: WhenStuck::Shuffle }),
                items: Items::Unlimited,
                ranking: Ranking::Under(Category::Daily),
                level: None,
                onward: None,
                again: Again::Never,
                intro: Intro::OfGravity,
                exit: Exit::Home,
                indicator: Indicator::Usual,
                miss: Miss::MovesChoice,
                tiles: TileSet::Pictures,
            },
            #[cfg(feature = "full")]
            Self::Puzzle(id) => {
                let index = PUZZLES.iter().position(|puzzle| puzzle.id == id);
                let index = index.unwrap_or(PUZZLES.len() - 1);
                let (puzzle, next) = (&PUZZLES[index], PUZZLES.get(index + 1));
                ModeSpec {
                    name: menu::PUZZLES,
                    variant: Some(puzzle.name),
                    slot: Slot::PUZZLE,
                    board: Source::Designed(puzzle.file, puzzle.name),
                    terms: THOUGHTFUL,
                    items: Items::HintsOnly,
                    ranking: Ranking::Under(Category::Puzzle(id)),
                    level: None,
                    onward: next.map(|next| (Self::Puzzle(next.id), game::NEXT_PUZZLE)),
                    again: Again::Restart,
                    intro: Intro::IfTilesSlide,
                    exit: Exit::Puzzles,
                    indicator: Indicator::OnPuzzles,
                    miss: Miss::MovesChoice,
                    tiles: TileSet::Pictures,
                }
            }
            #[cfg(feature = "full")]
            Self::Shared => ModeSpec {
                name: menu::SHARED,
                variant: None,
                slot: Slot::SHARED,
                board: Source::Shared,
                terms: THOUGHTFUL,
                items: Items::Unlimited,
                ranking: Ranking::Under(Category::Shared),
                level: None,
                onward: None,
                again: Again::Restart,
                intro: Intro::Always,
                exit: Exit::Home,
                indicator: Indicator::Usual,
                miss: Miss::MovesChoice,
                tiles: TileSet::Pictures,
            },
            #[cfg(feature = "full")]
            Self::Ghost => ModeSpec {
                name: menu::RACE,
                variant: None,
                slot: Slot::GHOST,
                board: Source::Ghost,
                terms: None,
                items: Items::LikeGhost,
                ranking: Ranking::Under(Category::Shared),
                level: None,
                onward: None,
                again: Again::Restart,
                intro: Intro::Always,
                exit: Exit::Home,
                indicator: Indicator::Usual,
                miss: Miss::MovesChoice,
                tiles: TileSet::Pictures,
            },
            #[cfg(feature = "full")]
            Self::Editor => ModeSpec {
                name: menu::TRIAL,
                variant: None,
                slot: Slot::EDITOR,
                board: Source::Editor,
                terms: THOUGHTFUL,
                items: Items::Unlimited,
                ranking: Ranking::Nowhere,
                level: None,
                onward: None,
                again: Again::Restart,
                intro: Intro::Never,
                exit: Exit::Editor,
                indicator: Indicator::Usual,
                miss: Miss::MovesChoice,
                tiles: TileSet::Pictures,
            },
            #[cfg(feature = "full")]
            Self::Journey(number) => ModeSpec {
                name: i18n::journey::JOURNEY,
                variant: Some(crate::World::of(number).name()),
                slot: Slot::JOURNEY,
                board: Source::Journey(number),
                terms: Some(Terms { limit_ms: None, when_stuck: WhenStuck::Shuffle }),
                items: Items::Unlimited,
                ranking: Ranking::Under(Category::Journey),
                level: None,
                onward: number.checked_add(1).map(|next| (Self::Journey(next), game::NEXT_LEVEL)),
                again: Again::Restart,
                intro: Intro::IfNews(number),
                exit: Exit::Map,
                indicator: Indicator::Usual,
                miss: Miss::MovesChoice,
                tiles: TileSet::Pictures,
            },
        }
    }

    pub(crate) fn exists(self) -> bool {
        #[cfg(feature = "full")]
        if let Self::Puzzle(id) = self {
            return PUZZLES.iter().any(|puzzle| puzzle.id == id);
        } else if let Self::Journey(number) = self {
            return number > 0;
        }
        let (Self::Campaign(_, index) | Self::Arcade(index)) = self else { return true };
        self.spec().level.is_some_and(|level| level.index == index)
    }
}
