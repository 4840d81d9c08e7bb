//! The player's choices. To add one, add a line to [`Settings`], and a row to a page.

mod named;

pub(super) use named::Entries;
pub(crate) use named::{Field, field};
use named::{Named, settings};
use play::Difficulty;
use rules::{Edge, Gravity, Grid, Kind};
use serde::{Deserialize, Serialize};

use super::Part;
use crate::codec::Stored;
use crate::{Locale, TileSet, Volume, World};

/// Starts the names of the settings that are about this device, which no export or import touches.
const LOCAL: &str = "local.";

settings! {
    /// `None` follows the system or the mode. A stored name is never changed or reused.
    #[derive(Serialize, Deserialize)]
    #[serde(from = "Entries", into = "Entries")]
    struct Settings {
        /// The lesson has been offered.
        "welcomed" => welcomed: bool = false,
        "locale" => locale: Option<Locale> = None,
        "relaxed" => relaxed: bool = false,

        "volume" => volume: Volume = Volume::new(3),
        "muted" => muted: bool = false,
        "music" => music: Volume = Volume::new(3),
        "buzz" => buzz: bool = true,
        "say-words" => say_words: bool = false,

        "tiles" => tile_set: Option<TileSet> = None,
        "photo-tiles" => photo_tiles: bool = false,
        /// The world whose look the modes outside the Journey have.
        "look" => look: Option<World> = None,
        /// The last world whose look release 67eb9f3 offered this player, finished or not.
        "kept-look" => kept_look: Option<World> = None,
        /// In percent.
        "text-size" => text_size: Option<u16> = None,
        /// `None` follows the size of text.
        "large-tiles" => large_tiles: Option<bool> = None,
        "reduced-motion" => reduced_motion: Option<bool> = None,
        "high-contrast" => high_contrast: bool = false,
        "full-screen" => full_screen: bool = false,
        /// Whether a board shows if it can still be won.
        "indicator" => indicator: bool = true,
        "puzzle-indicator" => puzzle_indicator: bool = false,

        "difficulty" => difficulty: Difficulty = Difficulty::Easy,
        "shisen-size" => shisen_size: (u8, u8) = Settings::CLASSIC_SHISEN,
        /// Whether the classic size of Shisen-Sho may take the shape that suits the screen.
        "shisen-fits" => shisen_fits: bool = true,
        "shisen-gravity" => shisen_gravity: bool = false,
        /// The difficulty of deals: 0 for unrated, and then from Easy to Expert.
        "shisen-difficulty" => shisen_band: u8 = 2,
        /// Many sizes and rules of free play cannot reach any one band.
        "free-difficulty" => free_band: u8 = 0,
        /// Whether the solver's verdict shows on Hard and Expert deals.
        "hard-indicator" => hard_indicator: bool = false,
        "open-pairs" => counts_open_pairs: bool = false,
        "free." => free: FreePlay = FreePlay::default(),
        "race." => race: RaceChoices = RaceChoices::default(),

        /// The player's name in rooms.
        "name" => name: String = String::new(),
        /// Read it through [`super::Profile::device_number`].
        "local.device" => device_number: u16 = 0,
        /// The address of the server for rooms, if the player has named one.
        "local.server" => server: String = String::new(),
        /// Read it through [`super::Profile::seat`].
        "local.seat" => seat: String = String::new(),
        /// The wins still to come before an export is offered, where the storage may be cleared.
        "local.wins-until-backup" => wins_until_backup: u32 = 5,

        ..
        /// Entries that are no setting of this release, such as a newer one's. They stay stored.
        unknown: Entries,
    }
}

settings! {
    /// The numbers may be anything, so read them through the methods.
    struct FreePlay {
        "columns" => columns: u8 = 12,
        "rows" => rows: u8 = 8,
        "kinds" => kinds: u8 = 24,
        "gravity" => gravity: Gravity = Gravity::None,
        "closed" => closed: bool = false,
        "timed" => timed: bool = false,
        "auto-shuffle" => auto_shuffle: bool = true,
    }
}

settings! {
    /// Each number is an index among the choices of its row, and may be past their end.
    struct RaceChoices {
        /// One less than there are.
        "rivals" => rivals: u8 = 2,
        "strength" => strength: u8 = 0,
        /// The sizes, and then the arcade's shapes.
        "board" => board: u8 = 1,
        "board-for-two" => board_for_two: u8 = 1,
        "gravity" => gravity: u8 = 0,
        /// None, each sort alone, and then all.
        "marks" => marks: u8 = 0,
        "items" => items: bool = true,
        "teams" => teams: bool = false,
        "best-of-three" => best_of_three: bool = false,
    }
}

impl Settings {
    /// That of one whole set.
    pub(crate) const CLASSIC_SHISEN: (u8, u8) = (18, 8);
    pub(crate) const SHISEN_SIZES: [(u8, u8); 4] = [(14, 6), (18, 8), (24, 12), (30, 16)];

    pub(crate) fn loudness(&self) -> Volume {
        if self.muted { Volume::new(0) } else { self.volume }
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

    pub(crate) fn edge(&self) -> Edge {
        if self.closed { Edge::Closed } else { Edge::Open }
    }

    /// Five seconds a pair, as on Hard, and at least half a minute.
    pub(crate) fn limit_ms(&self) -> u32 {
        (self.pairs() as u32 * 5000).max(30_000)
    }
}

impl Settings {
    /// Sets the setting with a stored name, or keeps the entry as an unknown one.
    pub(super) fn enter(&mut self, name: &str, text: &str) {
        if !self.set(name, text) {
            self.unknown.push((name.into(), text.into()));
        }
    }
}

/// Only what differs from its default is stored.
impl From<Settings> for Entries {
    fn from(settings: Settings) -> Self {
        let (mut entries, mut defaults) = (Self::new(), Self::new());
        settings.list("", &mut entries);
        Settings::default().list("", &mut defaults);
        entries.retain(|entry| !defaults.contains(entry));
        // An unknown value of a known setting, such as a later language, gives way to a new choice.
        let mut unknown = settings.unknown;
        unknown.retain(|(name, _)| entries.iter().all(|(known, _)| known != name));
        [unknown, entries].concat()
    }
}

impl From<Entries> for Settings {
    fn from(entries: Entries) -> Self {
        let mut settings = Self::default();
        entries.iter().for_each(|(name, text)| settings.enter(name, text));
        settings
    }
}

impl Stored for Settings {
    const TAG: u8 = b'O';
}

impl Part for Settings {
    /// Theirs replace ours, except those about this device.
    fn merge(&mut self, theirs: Self) {
        let mut entries = Entries::from(self.clone());
        entries.retain(|(name, _)| name.starts_with(LOCAL));
        entries.extend(Entries::from(theirs.exported()));
        *self = entries.into();
    }

    fn exported(&self) -> Self {
        let mut entries = Entries::from(self.clone());
        entries.retain(|(name, _)| !name.starts_with(LOCAL));
        entries.into()
    }
}
