//! What a cell can carry besides its tile or stone.

use core::fmt;

use crate::{Cell, Pos};

/// Which keys hold which locks shut.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "u8")]
pub struct Colour(u8);

impl TryFrom<u8> for Colour {
    type Error = MarkError;

    fn try_from(number: u8) -> Result<Self, MarkError> {
        Self::new(number).ok_or(MarkError::Colour)
    }
}

impl Colour {
    /// All three, in order.
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

    /// The colour with this number, from 1 to 3.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=3) { Some(Self(number)) } else { None }
    }

    /// Its number in files and on the command line, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its index in [`Colour::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// A rule on one cell. Two cells are *beside* each other when they share a side.
///
/// It prints as in a board file:
///
/// ```
/// # use lianliankan_rules::Mark;
/// assert_eq!(Mark::named("Bomb", Some(4)), Ok(Mark::Bomb(4)));
/// assert_eq!(Mark::Bomb(4).to_string(), "bomb 4");
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Mark {
    /// The tile cannot be chosen and does not slide, until a tile beside it is removed.
    Ice,
    /// The stone goes when a tile beside it is removed.
    Crate,
    /// The tile cannot be chosen while a key of this colour is on the board.
    Lock(Colour),
    /// The tile holds the locks of this colour shut.
    Key(Colour),
    /// The tile must leave within this many moves. At 0 it has blown, and no pair is legal.
    Bomb(u8),
    /// The tile lies face down, until a tile beside it is removed. It changes no legal move.
    Veil,
}

/// Why a mark cannot be made, or cannot be put on a board.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
pub enum MarkError {
    /// The name is none of [`Mark::NAMES`].
    #[error("unknown mark: the marks are ice, crate, lock, key, bomb and veil")]
    Unknown,
    /// A lock or key has no colour, or a wrong one.
    #[error("a lock or key needs a colour from 1 to 3")]
    Colour,
    /// A bomb has no fuse, or a wrong one.
    #[error("a bomb needs a fuse from 1 to 99")]
    Fuse,
    /// A mark that takes no number was given one.
    #[error("ice, crates and veils take no number")]
    Number,
    /// The place is off the board.
    #[error("the mark at {0} is outside the board")]
    Outside(Pos),
    /// A crate is not on a stone, or another mark is not on a tile.
    #[error("the {} at {} must be on a {}", .1.name(), .0, if *.1 == Mark::Crate { "stone" } else { "tile" })]
    WrongCell(Pos, Mark),
    /// A cell carries at most one mark.
    #[error("{0} has two marks")]
    Twice(Pos),
    /// The `marks` feature is off.
    #[error("this build of the game has no marks")]
    Unsupported,
}

impl Mark {
    /// The longest fuse.
    pub const MAX_FUSE: u8 = 99;

    /// The [name](Mark::name) of each sort of mark.
    pub const NAMES: &[&str] = &["ice", "crate", "lock", "key", "bomb", "veil"];

    /// The mark with this name, in any letter case, and this colour or fuse.
    pub fn named(name: &str, number: Option<i64>) -> Result<Self, MarkError> {
        let small = number.and_then(|number| u8::try_from(number).ok());
        let bare = |mark| number.map_or(Ok(mark), |_| Err(MarkError::Number));
        let colour = small.and_then(Colour::new).ok_or(MarkError::Colour);
        let fuse = small.filter(|fuse| (1..=Self::MAX_FUSE).contains(fuse)).ok_or(MarkError::Fuse);
        match Self::NAMES.iter().copied().find(|known| known.eq_ignore_ascii_case(name)) {
            Some("ice") => bare(Self::Ice),
            Some("crate") => bare(Self::Crate),
            Some("lock") => colour.map(Self::Lock),
            Some("key") => colour.map(Self::Key),
            Some("bomb") => fuse.map(Self::Bomb),
            Some("veil") => bare(Self::Veil),
            _ => Err(MarkError::Unknown),
        }
    }

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ice => const { Self::NAMES[0] },
            Self::Crate => const { Self::NAMES[1] },
            Self::Lock(_) => const { Self::NAMES[2] },
            Self::Key(_) => const { Self::NAMES[3] },
            Self::Bomb(_) => const { Self::NAMES[4] },
            Self::Veil => const { Self::NAMES[5] },
        }
    }

    /// The colour of a lock or key.
    pub const fn colour(self) -> Option<Colour> {
        match self {
            Self::Lock(colour) | Self::Key(colour) => Some(colour),
            Self::Ice | Self::Crate | Self::Bomb(_) | Self::Veil => None,
        }
    }

    /// The moves left on a bomb.
    pub const fn fuse(self) -> Option<u8> {
        if let Self::Bomb(fuse) = self { Some(fuse) } else { None }
    }

    /// Whether it keeps its tile from being chosen.
    pub const fn holds(self) -> bool {
        matches!(self, Self::Ice | Self::Lock(_))
    }

    /// Whether it can be put on such a cell: a crate on a stone, and the others on a tile.
    pub const fn fits(self, cell: Cell) -> bool {
        match self {
            Self::Crate => matches!(cell, Cell::Stone),
            Self::Ice | Self::Lock(_) | Self::Key(_) | Self::Bomb(_) | Self::Veil => {
                matches!(cell, Cell::Tile(_))
            }
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())?;
        let number = self.fuse().or(self.colour().map(Colour::number));
        number.map_or(Ok(()), |number| write!(out, " {number}"))
    }
}
