//! Shows a board turned when it lies the other way than the screen.
//!
//! Turning is no rotation: it swaps rows and columns. So one mapping serves from the board to the screen and back.

use rules::{Direction, Grid, Pos};

use crate::Point;

/// Boards up to this long fit any screen as they are, and keep their shape upright.
const NEVER_TURNED: usize = 9;
/// The side in points below which a tile is too small for [`Turning::IfCramped`].
const SMALLEST_UPRIGHT_TILE: u32 = 32;

/// How a board lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// Its rows run across.
    AsDealt,
    /// Its rows run down.
    Turned,
}

/// When a board may be turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turning {
    /// Whenever that makes its tiles clearly larger.
    #[default]
    ToFit,
    /// Only if its tiles would be too small otherwise, as its shape is a picture.
    IfCramped,
    /// So that its tiles stay wide, as they hold words.
    KeepWide,
    /// It lies this way, whatever the screen.
    Fixed(Orientation),
}

impl Turning {
    /// How a grid lies in an area of this width and height.
    pub fn orientation(self, grid: &Grid, area @ (width, height): (u32, u32)) -> Orientation {
        let (columns, rows) = (grid.columns(), grid.rows());
        match self {
            Self::Fixed(orientation) => orientation,
            Self::IfCramped if height >= SMALLEST_UPRIGHT_TILE * (rows as u32 + 1) => {
                Orientation::AsDealt
            }
            Self::ToFit | Self::IfCramped => Orientation::best((columns, rows), area),
            Self::KeepWide => {
                // A word tile is twice as wide as it is tall, and turning must gain it two fifths.
                let size = |across: usize, down: usize| {
                    (u64::from(width) / across as u64).min(u64::from(height) * 2 / down as u64)
                };
                Orientation::turned_if(size(rows, columns) * 5 > size(columns, rows) * 7)
            }
        }
    }
}

impl Orientation {
    /// Turned if that makes square tiles at least a fifth larger.
    pub fn best((columns, rows): (usize, usize), (width, height): (u32, u32)) -> Self {
        let tile = |across: usize, down: usize| {
            let fit = |length: u32, cells: usize| u64::from(length) * 1024 / (cells as u64 + 1);
            fit(width, across).min(fit(height, down))
        };
        let gains = tile(rows, columns) * 5 > tile(columns, rows) * 6;
        Self::turned_if(columns.max(rows) > NEVER_TURNED && gains)
    }

    fn turned_if(is_turned: bool) -> Self {
        if is_turned { Self::Turned } else { Self::AsDealt }
    }

    /// Maps a cell.
    pub fn pos(self, pos: Pos) -> Pos {
        match self {
            Self::AsDealt => pos,
            Self::Turned => Pos::new(pos.column, pos.row),
        }
    }

    /// Maps a point.
    pub fn point(self, point: Point) -> Point {
        match self {
            Self::AsDealt => point,
            Self::Turned => Point { x: point.y, y: point.x },
        }
    }

    /// Maps a direction.
    pub fn direction(self, direction: Direction) -> Direction {
        match (self, direction) {
            (Self::AsDealt, _) => direction,
            (Self::Turned, Direction::Up) => Direction::Left,
            (Self::Turned, Direction::Left) => Direction::Up,
            (Self::Turned, Direction::Down) => Direction::Right,
            (Self::Turned, Direction::Right) => Direction::Down,
        }
    }
}
