//! Shows a board turned when it lies the other way than the screen.
//!
//! Turning swaps rows and columns, so one mapping serves both ways.

use rules::{Direction, Pos};

use crate::Point;

/// Boards up to this long fit any screen as they are, and keep their shape upright.
const NEVER_TURNED: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Orientation {
    AsDealt,
    Turned,
}

impl Orientation {
    /// Turned if that makes the tiles at least a fifth larger.
    pub(crate) fn best((columns, rows): (usize, usize), (width, height): (u32, u32)) -> Self {
        let tile = |across: usize, down: usize| {
            let fit = |room: u32, cells: usize| u64::from(room) * 1024 / (cells as u64 + 1);
            fit(width, across).min(fit(height, down))
        };
        if columns.max(rows) > NEVER_TURNED && tile(rows, columns) * 5 > tile(columns, rows) * 6 {
            Self::Turned
        } else {
            Self::AsDealt
        }
    }

    pub(crate) fn pos(self, pos: Pos) -> Pos {
        match self {
            Self::AsDealt => pos,
            Self::Turned => Pos::new(pos.column, pos.row),
        }
    }

    pub(crate) fn point(self, point: Point) -> Point {
        match self {
            Self::AsDealt => point,
            Self::Turned => Point { x: point.y, y: point.x },
        }
    }

    pub(crate) fn direction(self, direction: Direction) -> Direction {
        match (self, direction) {
            (Self::AsDealt, _) => direction,
            (Self::Turned, Direction::Up) => Direction::Left,
            (Self::Turned, Direction::Left) => Direction::Up,
            (Self::Turned, Direction::Down) => Direction::Right,
            (Self::Turned, Direction::Right) => Direction::Down,
        }
    }
}
