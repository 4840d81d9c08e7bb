//! The player's choices that the first release knows. A new one is an [option](super::options).

use play::Difficulty;
use rules::{Edge, Gravity, Grid, Kind};
use serde::{Deserialize, Serialize};

use crate::codec::Stored;
use crate::{Language, TileSet, Volume};

/// Stored. `None` follows the system or the mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    /// The lesson has been offered.
    pub(crate) welcomed: bool,
    pub(crate) language: Option<Language>,
    pub(crate) volume: Volume,
    pub(crate) muted: bool,
    pub(crate) tile_set: Option<TileSet>,
    pub(crate) indicator: bool,
    pub(crate) reduced_motion: Option<bool>,
    pub(crate) high_contrast: bool,
    pub(crate) full_screen: bool,
    pub(crate) difficulty: Difficulty,
    pub(crate) shisen_size: (u8, u8),
    pub(crate) free: FreePlay,
}

/// Stored. The numbers may be anything, so read them through the methods.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FreePlay {
    pub(crate) columns: u8,
    pub(crate) rows: u8,
    pub(crate) kinds: u8,
    /// The index in [`Gravity::ALL`].
    pub(crate) gravity: u8,
    pub(crate) closed: bool,
    pub(crate) timed: bool,
    pub(crate) auto_shuffle: bool,
}

impl Stored for Settings {
    const TAG: u8 = b'P';
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            welcomed: false,
            language: None,
            volume: Volume::new(3),
            muted: false,
            tile_set: None,
            indicator: true,
            reduced_motion: None,
            high_contrast: false,
            full_screen: false,
            difficulty: Difficulty::Easy,
            shisen_size: Self::CLASSIC_SHISEN,
            free: FreePlay {
                columns: 12,
                rows: 8,
                kinds: 24,
                gravity: 0,
                closed: false,
                timed: false,
                auto_shuffle: true,
            },
        }
    }
}

impl Settings {
    /// That of one whole set.
    pub(crate) const CLASSIC_SHISEN: (u8, u8) = (18, 8);
    pub(crate) const SHISEN_SIZES: [(u8, u8); 4] = [(14, 6), (18, 8), (24, 12), (30, 16)];

    pub(crate) fn loudness(&self) -> Volume {
        if self.muted { Volume::new(0) } else { self.volume }
    }

    pub(crate) fn difficulty(&self) -> Difficulty {
        if self.difficulty == Difficulty::Handheld { Difficulty::Easy } else { self.difficulty }
    }

    pub(crate) fn shisen_size(&self) -> (u8, u8) {
        Some(self.shisen_size)
            .filter(|size| Self::SHISEN_SIZES.contains(size))
            .unwrap_or(Self::CLASSIC_SHISEN)
    }
}

impl FreePlay {
    pub(crate) const MIN_SIDE: usize = 2;

    /// Columns and rows.
    pub(crate) fn size(&self) -> (usize, usize) {
        let side = |cells: u8| usize::from(cells).clamp(Self::MIN_SIDE, Grid::MAX_SIDE);
        (side(self.columns), side(self.rows))
    }

    pub(crate) fn pairs(&self) -> usize {
        self.size().0 * self.size().1 / 2
    }

    pub(crate) fn most_kinds(&self) -> usize {
        self.pairs().min(Kind::COUNT)
    }

    pub(crate) fn kinds(&self) -> usize {
        usize::from(self.kinds).clamp(1, self.most_kinds())
    }

    pub(crate) fn gravity(&self) -> Gravity {
        Gravity::ALL.get(usize::from(self.gravity)).copied().unwrap_or_default()
    }

    pub(crate) fn edge(&self) -> Edge {
        if self.closed { Edge::Closed } else { Edge::Open }
    }

    /// Five seconds a pair, as on Hard, and at least half a minute.
    pub(crate) fn limit_ms(&self) -> u32 {
        (self.pairs() as u32 * 5000).max(30_000)
    }
}

/// Keeps a language in the settings or, if they cannot hold it, in the options.
pub(crate) fn choose_locale(
    locale: crate::Locale,
    settings: &mut Settings,
    options: &mut super::options::Options,
) {
    let nearest = Language::nearest(locale);
    settings.language = Some(nearest);
    options.set_locale((locale != nearest.locale()).then_some(locale));
}
