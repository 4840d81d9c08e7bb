//! Says why a lost board is lost. Each proof is tried in turn, the plainest first.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rules::{Board, Gravity, Mark, Pair, Pos};

use super::knot::Knot;
use super::shrink::Shrink;
use super::survey::Survey;
use super::{setup_cost, spend};
use crate::solver::DEFAULT_MEMORY;

/// A reason with more tiles than this is too long to follow.
const MOST_CELLS: usize = 16;

/// What is proved about the [cells](Reason::cells) of a reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// They are of kinds with an odd number of tiles.
    Odd,
    /// They block each other: none can reach a partner until another of them has left.
    Blocked,
    /// A key among them cannot leave until a lock among them opens, which waits for the key.
    Locked,
    /// They are under ice, and no tile can ever leave beside them.
    Iced,
    /// No line of play removes any of them.
    Stranded,
    /// They could not all leave, in any order, even if every other tile were gone.
    Tangled,
    /// No line of play removes this bomb before its fuse runs out.
    Bomb,
    /// The board could be won without its bombs, but no winning line takes these in time.
    Fuses,
    /// There are no cells, as no short reason was found. Every line ends stuck, as
    /// [this one](Reason::line) does.
    DeadEnd,
}

/// Why a board is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// What is proved.
    pub cause: Cause,
    /// The tiles that it is about, in reading order.
    pub cells: Vec<Pos>,
    /// For [`Cause::DeadEnd`], moves that leave no pair. No line is shorter, unless the board has
    /// too many lines to try them all.
    pub line: Vec<Pair>,
}

impl Reason {
    pub(super) fn of(cause: Cause, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        cells.dedup();
        Self { cause, cells, line: Vec::new() }
    }
}

/// What came of a little work on one proof.
pub(super) enum Attempt {
    /// It cost this much, and there is more to do.
    Working(u32),
    Proved(Reason),
    Failed,
}

#[derive(Clone, Debug)]
enum Stage {
    Knot(Box<Knot>),
    Tangle(Shrink),
    Survey(Box<Survey>),
    /// With the reason to give if the bombs are not to blame.
    Fuses(Shrink, Reason),
    Done(Reason),
}

/// Looks, in slices, for a short reason why a board is lost. It always comes to an end.
#[derive(Clone, Debug)]
pub struct Explainer {
    board: Board,
    memory: usize,
    stage: Stage,
    credit: i64,
}

impl Explainer {
    /// For a board that a [`Solver`](crate::Solver) has found lost. On any other, what it says
    /// means nothing.
    pub fn new(board: &Board) -> Self {
        let odd = board.grid().odd_kinds();
        let stage = if !odd.is_empty() {
            let tiles = board.grid().tiles().filter(|(_, kind)| odd.contains(kind));
            Stage::Done(Reason::of(Cause::Odd, tiles.map(|(pos, _)| pos)))
        } else if board.is_blown() {
            let blown = board.marks().filter(|&(_, mark)| mark == Mark::Bomb(0));
            Stage::Done(Reason::of(Cause::Bomb, blown.map(|(pos, _)| pos).take(1)))
        } else {
            Stage::Knot(Box::new(Knot::new(board)))
        };
        Self { board: board.clone(), memory: DEFAULT_MEMORY, stage, credit: 0 }
    }

    /// Keeps its solver to this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Works for about `work` microseconds of a desktop's time, and gives the reason once it has it.
    pub fn step(&mut self, work: u32) -> Option<&Reason> {
        self.credit = spend(self.credit, work, || self.advance());
        self.reason()
    }

    /// The reason, once it has been found.
    pub fn reason(&self) -> Option<&Reason> {
        if let Stage::Done(reason) = &self.stage { Some(reason) } else { None }
    }

    /// Does a little work and says what it cost, unless there is none left.
    pub(super) fn advance(&mut self) -> Option<u32> {
        let (board, memory) = (&self.board, self.memory);
        let attempt = match &mut self.stage {
            Stage::Knot(knot) => knot.advance(),
            Stage::Tangle(shrink) | Stage::Fuses(shrink, _) => shrink.advance(board, memory),
            Stage::Survey(survey) => survey.advance(board),
            Stage::Done(_) => return None,
        };
        let has_bombs = || board.marks().any(|(_, mark)| mark.fuse().is_some());
        self.stage = match (attempt, &self.stage) {
            (Attempt::Working(cost), _) => return Some(cost),
            (Attempt::Proved(reason), _) if reason.cause == Cause::DeadEnd && has_bombs() => {
                Stage::Fuses(Shrink::of_bombs(board), reason)
            }
            (Attempt::Proved(reason), _) if reason.cells.len() <= MOST_CELLS => Stage::Done(reason),
            (_, Stage::Knot(_)) if board.gravity() == Gravity::None => {
                Stage::Tangle(Shrink::of_kinds(board))
            }
            (_, Stage::Fuses(_, dead_end) | Stage::Done(dead_end)) => Stage::Done(dead_end.clone()),
            (_, Stage::Knot(_) | Stage::Tangle(_) | Stage::Survey(_)) => {
                Stage::Survey(Box::new(Survey::new(board, MOST_CELLS)))
            }
        };
        Some(setup_cost(board))
    }
}
