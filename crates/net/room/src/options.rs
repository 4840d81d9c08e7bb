//! What the host picks, and the board that follows from it.

use alloc::vec::Vec;

use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Pos};
use search::{Deal, Marking};
use serde::{Deserialize, Serialize};

use crate::json;
use crate::{Cause, RoomError};

/// The most kinds that a board gets unasked.
const USUAL_KINDS: usize = 36;

/// How a room's races are played. Start from the default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Columns and rows. The middle cell of an odd number stays empty.
    #[serde(with = "json::size")]
    pub size: (u8, u8),
    /// Takes the place of the size. Its stones, marks and edge are kept, and its kinds dealt anew.
    #[serde(with = "json::shape", skip_serializing_if = "Option::is_none")]
    pub shape: Option<Board>,
    /// How many kinds, or one for every four tiles, up to 36.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kinds: Option<u8>,
    /// Where tiles slide.
    #[serde(with = "json::named")]
    pub gravity: Gravity,
    /// The marks to deal, in numbers that suit the board.
    pub marks: Vec<MarkSort>,
    /// Whether combos earn items.
    pub items: bool,
    /// Two teams, not each for themselves.
    pub teams: bool,
    /// 1, or 3 for best of three.
    pub rounds: u8,
    /// The seconds that the rest get once someone has cleared.
    pub grace: u16,
}

/// A sort of mark that a host can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkSort {
    /// Ice.
    Ice,
    /// Crates.
    Crate,
    /// Locks and their keys.
    Lock,
    /// Bombs.
    Bomb,
    /// Veils.
    Veil,
}

impl MarkSort {
    /// Every sort, each at the index that it casts to.
    pub const ALL: &[Self] = &[Self::Ice, Self::Crate, Self::Lock, Self::Bomb, Self::Veil];
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: (12, 8),
            shape: None,
            kinds: None,
            gravity: Gravity::None,
            marks: Vec::new(),
            items: false,
            teams: false,
            rounds: 1,
            grace: 20,
        }
    }
}

impl Options {
    /// No race lasts more seconds than this, and so no grace does.
    pub const LONGEST_RACE_S: u16 = 600;

    /// Checks all that can be checked without dealing.
    pub(crate) fn check(&self) -> Result<(), RoomError> {
        let tiles = self.outline()?.grid().tile_count();
        let reason = if tiles == 0 || tiles % 2 == 1 {
            "a board needs an even number of tiles, and at least two"
        } else if self.kinds.is_some_and(|kinds| !(1..=Kind::COUNT).contains(&kinds.into())) {
            "a board has 1 to 64 kinds"
        } else if self.marks.len() > MarkSort::ALL.len() {
            "name each sort of mark once"
        } else if !matches!(self.rounds, 1 | 3) {
            "a match has 1 round or 3"
        } else if self.grace > Self::LONGEST_RACE_S {
            "the grace is at most 600 seconds"
        } else {
            return Ok(());
        };
        Err(RoomError::new(Cause::BadMessage, reason))
    }

    /// The cells to fill.
    fn outline(&self) -> Result<Board, RoomError> {
        let Some(shape) = &self.shape else {
            let (columns, rows) = self.size;
            let mut grid = Grid::filled(columns.into(), rows.into(), Cell::Tile(Kind::default()))
                .map_err(|error| RoomError::new(Cause::BadMessage, error))?;
            if grid.cells().len() % 2 == 1 {
                grid.set(Pos::new(rows / 2, columns / 2), Cell::Empty);
            }
            return Ok(Board::new(grid, self.gravity, Edge::Open));
        };
        Board::with_marks(shape.grid().clone(), shape.marks(), self.gravity, shape.edge())
            .map_err(|error| RoomError::new(Cause::BadMessage, error))
    }

    pub(crate) fn deal(&self, seed: u64) -> Result<Deal, RoomError> {
        let outline = self.outline()?;
        let tiles = outline.grid().tile_count();
        let kinds = self.kinds.map_or(tiles.div_ceil(4).min(USUAL_KINDS), usize::from);
        let one_in = |sort, every: usize| usize::from(self.marks.contains(&sort)) * (tiles / every);
        let marking = Marking::default()
            .ice(one_in(MarkSort::Ice, 12))
            .crates(one_in(MarkSort::Crate, 32) * 2)
            .locks(one_in(MarkSort::Lock, 24))
            .bombs(one_in(MarkSort::Bomb, 32).min(3))
            .veils(one_in(MarkSort::Veil, 12))
            // Nobody in a race follows the dealer's line.
            .slack(8)
            .refit_fuses();
        search::deal_marked(&outline, kinds, marking, seed)
            .map_err(|error| RoomError::new(Cause::NoDeal, error))
    }
}
