//! Says why a lost board is lost. Each proof is tried in turn, the plainest first.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rules::{Board, Gravity, Kind, Mark, Pair, Pos};

use super::apart::{Apart, last_two};
use super::knot::Knot;
use super::shrink::Shrink;
use super::survey::Survey;
use super::{setup_cost, spend};
use crate::solver::DEFAULT_MEMORY;

/// A reason with more tiles than this is too long to follow.
const MOST_CELLS: usize = 16;
/// One with no more than this is taken at once.
const FEW_CELLS: usize = 8;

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
    /// They are the last two of a kind, and no line of play joins them.
    Apart,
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
    /// Moves that leave no pair, for [`Cause::DeadEnd`], [`Cause::Apart`] and some of
    /// [`Cause::Stranded`]. No line is shorter, unless the board has too many lines to try them all.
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
    Apart(Box<Apart>),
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
    /// The kind that the losing move took.
    suspect: Option<Kind>,
    stage: Stage,
    /// The shortest reason so far, while a better one or its line is sought.
    found: Option<Reason>,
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
        let (board, memory) = (board.clone(), DEFAULT_MEMORY);
        Self { board, memory, suspect: None, stage, found: None, credit: 0 }
    }

    /// Looks first at the tiles of this kind, which should be the one that the losing move took.
    #[must_use]
    pub fn suspecting(self, kind: Option<Kind>) -> Self {
        Self { suspect: kind, ..self }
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
            Stage::Apart(apart) => apart.advance(memory),
            Stage::Survey(survey) => survey.advance(board),
            Stage::Done(_) => return None,
        };
        let proved = match attempt {
            Attempt::Working(cost) => return Some(cost),
            Attempt::Proved(reason) => Some(reason),
            Attempt::Failed => None,
        };
        self.stage = self.next_stage(proved);
        Some(setup_cost(&self.board))
    }

    fn next_stage(&mut self, proved: Option<Reason>) -> Stage {
        let board = &self.board;
        let is_plain = |reason: &Reason| match reason.cause {
            Cause::Blocked | Cause::Stranded | Cause::Tangled => reason.cells.len() <= FEW_CELLS,
            Cause::Apart | Cause::DeadEnd => false,
            _ => reason.cells.len() <= MOST_CELLS,
        };
        match (proved, &self.stage) {
            (Some(reason), _) if is_plain(&reason) => return Stage::Done(reason),
            (_, Stage::Fuses(_, dead_end)) => return Stage::Done(dead_end.clone()),
            (Some(surveyed), Stage::Survey(_)) => return self.conclude(surveyed),
            (reason, _) => {
                let known = self.found.take().into_iter().chain(reason);
                let short = known.filter(|reason| reason.cells.len() <= MOST_CELLS);
                self.found = short.min_by_key(|reason| reason.cells.len());
            }
        }
        match self.stage {
            Stage::Knot(_) if board.gravity() == Gravity::None => {
                Stage::Tangle(Shrink::of_kinds(board))
            }
            Stage::Tangle(_) => Stage::Apart(Box::new(Apart::new(board, self.suspect))),
            _ => Stage::Survey(Box::new(Survey::new(board))),
        }
    }

    /// Chooses among all that is proved, given a survey's line and the tiles that it found to stay.
    fn conclude(&mut self, Reason { cells: staying, line, .. }: Reason) -> Stage {
        let suspects = self.suspect.and_then(|kind| last_two(&self.board, kind));
        let suspects = suspects.filter(|cells| cells.iter().all(|pos| staying.contains(pos)));
        let (cause, cells) = match (suspects, self.found.take()) {
            (Some(cells), _) => (Cause::Apart, cells.into()),
            (None, Some(found)) if found.cause == Cause::Apart => (found.cause, found.cells),
            (None, Some(found)) => return Stage::Done(found),
            (None, None) if (1..=MOST_CELLS).contains(&staying.len()) => (Cause::Stranded, staying),
            (None, None) => (Cause::DeadEnd, Vec::new()),
        };
        let reason = Reason { cause, cells, line };
        if cause == Cause::DeadEnd && self.board.marks().any(|(_, mark)| mark.fuse().is_some()) {
            return Stage::Fuses(Shrink::of_bombs(&self.board), reason);
        }
        Stage::Done(reason)
    }
}
