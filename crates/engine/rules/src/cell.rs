//! What a board is made of, and how its cells are named.

use core::fmt;

/// Which picture a tile shows. Only tiles of one kind make a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// How many kinds there are.
    pub const COUNT: usize = 64;

    /// The kind with this index, from 0, if it is below [`Kind::COUNT`].
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Every kind, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// This kind's index, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What one place on a board holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Links may pass.
    #[default]
    Empty,
    /// Never moves, cannot be chosen, and blocks links.
    Stone,
    /// Leaves the board with another of its kind.
    Tile(Kind),
}

impl Cell {
    /// The kind, if this is a tile.
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Tile(kind) => Some(kind),
            Self::Empty | Self::Stone => None,
        }
    }
}

/// The place of a cell, counted from 0 at the top left. Places sort in reading order.
///
/// It prints as in a spreadsheet:
///
/// ```
/// # use lianliankan_rules::Pos;
/// assert_eq!(Pos::new(3, 2).to_string(), "C4");
/// assert_eq!(Pos::new(0, 26).to_string(), "AA1");
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Pos {
    /// Counted from the top.
    pub row: u8,
    /// Counted from the left.
    pub column: u8,
}

impl Pos {
    /// The steps along rows and columns to another place of the same board.
    #[inline]
    pub const fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).saturating_add(self.column.abs_diff(other.column))
    }

    /// The place in this row and column.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The four places that share a side with this one. Some may be off the board.
    #[inline]
    pub fn beside(self) -> [Self; 4] {
        let Self { row, column } = self;
        [
            Self::new(row.wrapping_sub(1), column),
            Self::new(row, column.wrapping_sub(1)),
            Self::new(row, column.wrapping_add(1)),
            Self::new(row.wrapping_add(1), column),
        ]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |index: u8| char::from(b'A' + index);
        if self.column >= 26 {
            write!(out, "{}", letter(self.column / 26 - 1))?;
        }
        write!(out, "{}{}", letter(self.column % 26), u16::from(self.row) + 1)
    }
}

/// Two places, on the board as it stands when they are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair(pub Pos, pub Pos);

impl Pair {
    /// The same two places in reading order, so that equal pairs compare equal.
    #[must_use]
    pub fn sorted(self) -> Self {
        Self(self.0.min(self.1), self.0.max(self.1))
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.0, self.1)
    }
}
