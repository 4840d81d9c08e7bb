//! The stored form of boards and games, in postcard's wire format.
//!
//! Version 2 is version 1 followed by the marks of the board, or of the game's starting board.
//!
//! Players hold these bytes. Never reorder, retype or remove anything here: add a version instead.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{
    Action, Aids, Board, Cell, CodeError, Edge, Event, Game, Gravity, Grid, Kind, Pair, Pos,
};
use crate::{Colour, Mark, Terms, WhenStuck};

#[derive(Serialize, Deserialize)]
pub(crate) struct Titled<T> {
    pub(crate) title: String,
    pub(crate) content: T,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredBoard {
    columns: u8,
    rows: u8,
    /// The index in [`Gravity::ALL`].
    gravity: u8,
    closed: bool,
    /// 0 is empty, 1 a stone, and the kinds follow.
    cells: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredGame {
    start: StoredBoard,
    limit_ms: Option<u32>,
    offers_when_stuck: bool,
    /// Each action with the milliseconds since the one before.
    log: Vec<(u32, StoredAction)>,
    elapsed_ms: u32,
}

#[derive(Serialize, Deserialize)]
enum StoredAction {
    Play([u8; 4]),
    Undo(u16),
    Hint,
    Shuffle(Vec<u8>),
    Rescue(Vec<u8>),
    Forgotten { hints: u32, shuffles: u32, undos: u32 },
}

/// The row, the column and the mark.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredMarks(Vec<(u8, u8, StoredMark)>);

#[derive(Serialize, Deserialize)]
enum StoredMark {
    Ice,
    Crate,
    Lock(u8),
    Key(u8),
    Bomb(u8),
    Veil,
}

impl StoredMarks {
    pub(crate) fn of(board: &Board) -> Self {
        let stored = |mark| match mark {
            Mark::Ice => StoredMark::Ice,
            Mark::Crate => StoredMark::Crate,
            Mark::Lock(colour) => StoredMark::Lock(colour.number()),
            Mark::Key(colour) => StoredMark::Key(colour.number()),
            Mark::Bomb(fuse) => StoredMark::Bomb(fuse),
            Mark::Veil => StoredMark::Veil,
        };
        Self(board.marks().map(|(pos, mark)| (pos.row, pos.column, stored(mark))).collect())
    }

    pub(crate) fn validate(&self) -> Result<Vec<(Pos, Mark)>, CodeError> {
        let colour = |number| Colour::new(number).ok_or(CodeError::Damaged);
        let placed = |(row, column, mark): &(u8, u8, StoredMark)| {
            let mark = match *mark {
                StoredMark::Ice => Mark::Ice,
                StoredMark::Crate => Mark::Crate,
                StoredMark::Lock(number) => Mark::Lock(colour(number)?),
                StoredMark::Key(number) => Mark::Key(colour(number)?),
                StoredMark::Bomb(fuse) => Mark::Bomb(fuse),
                StoredMark::Veil => Mark::Veil,
            };
            Ok((Pos::new(*row, *column), mark))
        };
        self.0.iter().map(placed).collect()
    }
}

fn kind(index: u8) -> Result<Kind, CodeError> {
    Kind::new(index.into()).ok_or(CodeError::Damaged)
}

impl StoredBoard {
    pub(crate) fn of(board: &Board) -> Self {
        let grid = board.grid();
        let number = |cell: &Cell| match cell {
            Cell::Empty => 0,
            Cell::Stone => 1,
            Cell::Tile(kind) => kind.index() as u8 + 2,
        };
        Self {
            columns: grid.columns() as u8,
            rows: grid.rows() as u8,
            gravity: board.gravity() as u8,
            closed: board.edge() == Edge::Closed,
            cells: grid.cells().iter().map(number).collect(),
        }
    }

    pub(crate) fn validate(&self, marks: &[(Pos, Mark)]) -> Result<Board, CodeError> {
        let cell = |&number| match number {
            0 => Ok(Cell::Empty),
            1 => Ok(Cell::Stone),
            _ => kind(number - 2).map(Cell::Tile),
        };
        let cells = self.cells.iter().map(cell).collect::<Result<Vec<_>, _>>()?;
        let grid = Grid::from_cells(self.columns.into(), self.rows.into(), &cells)
            .map_err(|_| CodeError::Damaged)?;
        let gravity = *Gravity::ALL.get(usize::from(self.gravity)).ok_or(CodeError::Damaged)?;
        let edge = if self.closed { Edge::Closed } else { Edge::Open };
        Board::with_marks(grid, marks.iter().copied(), gravity, edge)
            .map_err(|_| CodeError::Damaged)
    }
}

impl StoredGame {
    pub(crate) fn of(game: &Game) -> Self {
        let mut clock = 0;
        let stored = |event: &Event| {
            let wait = event.at_ms - core::mem::replace(&mut clock, event.at_ms);
            (wait, StoredAction::of(&event.action))
        };
        Self {
            start: StoredBoard::of(game.start()),
            limit_ms: game.terms().limit_ms,
            offers_when_stuck: game.terms().when_stuck == WhenStuck::Offer,
            log: game.log().iter().map(stored).collect(),
            elapsed_ms: game.elapsed_ms(),
        }
    }

    /// Plays the log through the rules.
    pub(crate) fn validate(&self, marks: &[(Pos, Mark)]) -> Result<Game, CodeError> {
        let when_stuck = if self.offers_when_stuck { WhenStuck::Offer } else { WhenStuck::Shuffle };
        let mut game =
            Game::new(self.start.validate(marks)?, Terms { limit_ms: self.limit_ms, when_stuck });
        for ((wait, action), number) in self.log.iter().zip(1..) {
            game.pass_time(*wait);
            game.apply(action.validate()?).map_err(|cause| CodeError::Illegal { number, cause })?;
        }
        game.pass_time(self.elapsed_ms.checked_sub(game.elapsed_ms()).ok_or(CodeError::Damaged)?);
        Ok(game)
    }
}

impl StoredAction {
    fn of(action: &Action) -> Self {
        let indices = |kinds: &[Kind]| kinds.iter().map(|kind| kind.index() as u8).collect();
        match *action {
            Action::Play(Pair(a, b)) => Self::Play([a.row, a.column, b.row, b.column]),
            Action::Undo(moves) => Self::Undo(moves),
            Action::Hint => Self::Hint,
            Action::Shuffle(ref kinds) => Self::Shuffle(indices(kinds)),
            Action::Rescue(ref kinds) => Self::Rescue(indices(kinds)),
            Action::Forgotten(Aids { hints, shuffles, undos }) => {
                Self::Forgotten { hints, shuffles, undos }
            }
        }
    }

    fn validate(&self) -> Result<Action, CodeError> {
        let kinds = |indices: &[u8]| indices.iter().copied().map(kind).collect::<Result<_, _>>();
        Ok(match *self {
            Self::Play([a, b, c, d]) => Action::Play(Pair(Pos::new(a, b), Pos::new(c, d))),
            Self::Undo(moves) => Action::Undo(moves),
            Self::Hint => Action::Hint,
            Self::Shuffle(ref indices) => Action::Shuffle(kinds(indices)?),
            Self::Rescue(ref indices) => Action::Rescue(kinds(indices)?),
            Self::Forgotten { hints, shuffles, undos } => {
                Action::Forgotten(Aids { hints, shuffles, undos })
            }
        })
    }
}
