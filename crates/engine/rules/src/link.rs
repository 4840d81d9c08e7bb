//! The path that joins two tiles.

use core::fmt;
use core::str::FromStr;

use crate::{Cell, Grid, Pair, Pos};

/// Whether links may use the ring of cells just outside the board.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Edge {
    /// Links may run outside the board.
    #[default]
    Open,
    /// Links stay on the board.
    Closed,
}

/// A name that is no [`Edge`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown edge")]
#[non_exhaustive]
pub struct UnknownEdge;

impl Edge {
    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Closed => "closed",
        }
    }
}

impl FromStr for Edge {
    type Err = UnknownEdge;

    fn from_str(name: &str) -> Result<Self, UnknownEdge> {
        [Self::Open, Self::Closed]
            .into_iter()
            .find(|known| known.name().eq_ignore_ascii_case(name))
            .ok_or(UnknownEdge)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// A place on a link. Unlike a [`Pos`] it may lie at -1 or one past the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spot {
    /// Counted from the top.
    pub row: i8,
    /// Counted from the left.
    pub column: i8,
}

impl Spot {
    fn of(pos: Pos) -> Self {
        Self { row: pos.row as i8, column: pos.column as i8 }
    }

    /// How far a link can go from here by repeating `step`.
    fn farthest(mut self, grid: &Grid, edge: Edge, step: Self) -> Self {
        loop {
            let next = Self { row: self.row + step.row, column: self.column + step.column };
            match (next.cell(grid), edge) {
                (Some(Cell::Empty), _) => self = next,
                (None, Edge::Open) => return next,
                _ => return self,
            }
        }
    }

    fn cell(self, grid: &Grid) -> Option<Cell> {
        // A negative coordinate wraps to one past any board.
        grid.get(Pos::new(self.row as u8, self.column as u8))
    }

    fn step_toward(self, goal: Self) -> Self {
        Self {
            row: self.row + (goal.row - self.row).signum(),
            column: self.column + (goal.column - self.column).signum(),
        }
    }
}

/// A path with at most two turns between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    spots: [Spot; 4],
    turns: u8,
}

impl Link {
    /// The first tile, each corner, and the second tile.
    pub fn path(&self) -> &[Spot] {
        &self.spots[..usize::from(self.turns) + 2]
    }

    /// 0, 1 or 2.
    pub fn turns(&self) -> u8 {
        self.turns
    }

    /// 10, 20 or 30.
    pub fn points(&self) -> u32 {
        10 * (u32::from(self.turns) + 1)
    }

    fn through(path: &[Spot]) -> Self {
        let mut spots = [Spot::default(); 4];
        spots[..path.len()].copy_from_slice(path);
        Self { spots, turns: path.len() as u8 - 2 }
    }

    fn length(&self) -> u8 {
        let leg = |ends: &[Spot]| {
            ends[0].row.abs_diff(ends[1].row) + ends[0].column.abs_diff(ends[1].column)
        };
        self.path().windows(2).map(leg).sum()
    }

    /// Whether every leg has length, and all between the two tiles is empty.
    fn is_clear(&self, grid: &Grid) -> bool {
        let empty = |spot: Spot| spot.cell(grid).is_none_or(|cell| cell == Cell::Empty);
        let path = self.path();
        path[1..path.len() - 1].iter().all(|&corner| empty(corner))
            && path.windows(2).all(|leg| {
                let mut spot = leg[0].step_toward(leg[1]);
                while spot != leg[1] && empty(spot) {
                    spot = spot.step_toward(leg[1]);
                }
                spot == leg[1] && leg[0] != leg[1]
            })
    }

    /// The link with the fewest turns, and then the shortest, between two places on the grid.
    pub(crate) fn find(grid: &Grid, edge: Edge, pair: Pair) -> Option<Self> {
        let (a, b) = (Spot::of(pair.0), Spot::of(pair.1));
        let clear = |link: &Self| link.is_clear(grid);
        let direct = if a.row == b.row || a.column == b.column {
            Some(Self::through(&[a, b])).filter(clear)
        } else {
            [Spot { row: a.row, ..b }, Spot { row: b.row, ..a }]
                .into_iter()
                .map(|corner| Self::through(&[a, corner, b]))
                .find(clear)
        };
        direct.or_else(|| {
            let shared = |row: i8, column: i8| {
                let toward = |way: i8| {
                    [a, b].map(|end| {
                        end.farthest(grid, edge, Spot { row: row * way, column: column * way })
                    })
                };
                let along = |spot: Spot| spot.row * row + spot.column * column;
                let ([low_a, low_b], [high_a, high_b]) = (toward(-1), toward(1));
                along(low_a).max(along(low_b))..=along(high_a).min(along(high_b))
            };
            let along_rows = shared(1, 0)
                .map(|row| Self::through(&[a, Spot { row, ..a }, Spot { row, ..b }, b]));
            let along_columns = shared(0, 1)
                .map(|column| Self::through(&[a, Spot { column, ..a }, Spot { column, ..b }, b]));
            along_rows.chain(along_columns).filter(clear).min_by_key(Self::length)
        })
    }
}
