//! Finds the move that lost a game, why it did, and what could have been played instead.
//!
//! Every position before a winnable one is winnable, so the losing move is found by bisection. A
//! position that resists the solver is put off, and takes turns with a few others until one of them
//! is decided.

mod apart;
mod knot;
mod reason;
mod shrink;
mod survey;

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

pub use reason::{Cause, Explainer, Reason};
use rules::{Board, Cell, MoveError, Pair};

use crate::solver::DEFAULT_MEMORY;
use crate::{Solver, Verdict};

/// The work that a position or a pair gets at first. A position gets as much again on each later turn.
const FIRST_PATIENCE: u64 = 10_000;
/// What an undecided pair's work is multiplied by.
const PATIENCE_GROWTH: u64 = 4;
/// How many positions take turns. They share the memory.
const MOST_PUT_OFF: usize = 3;
/// The work between two looks at what is left of a slice.
const TURN: u32 = 50;

/// A move of a game that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({pair}) cannot be played: {cause}")]
pub struct LineError {
    /// Its place in the game, from 1.
    pub number: usize,
    /// The two places.
    pub pair: Pair,
    /// What the rules say.
    pub cause: MoveError,
}

/// A solver that gives up after so much work.
#[derive(Clone, Debug)]
struct Probe {
    solver: Box<Solver>,
    patience: u64,
    spent: u64,
}

impl Probe {
    fn new(solver: Solver, patience: u64) -> Self {
        Self { solver: Box::new(solver), patience, spent: 0 }
    }

    /// Does one [`TURN`]. In the end it gives the verdict, which is unknown if it gave up.
    fn advance(&mut self) -> Option<Verdict> {
        self.spent += u64::from(TURN);
        let verdict = self.solver.step(TURN);
        (verdict != Verdict::Unknown || self.spent >= self.patience).then_some(verdict)
    }
}

/// Adds a slice to `credit`, and takes steps while any is left. A step says what it cost, or that
/// there is nothing more to do. What one slice overspends, the next goes without.
fn spend(mut credit: i64, work: u32, mut step: impl FnMut() -> Option<u32>) -> i64 {
    credit += i64::from(work);
    while credit > 0 {
        let Some(cost) = step() else { return 0 };
        credit -= i64::from(cost.max(1));
    }
    credit
}

/// About the work of copying a board, or of setting up a solver for it.
fn setup_cost(board: &Board) -> u32 {
    1 + board.grid().cells().len() as u32 / 32
}

/// A review of one line of play, which runs in slices. It learns the [losing move](Review::fatal)
/// first, then the [reason](Review::reason), and then the [safe pairs](Review::safe).
///
/// A hard position can keep it at work for ever, so the caller decides when to stop.
///
/// ```
/// # use lianliankan_search::{Cause, Review};
/// # use rules::{Board, Edge, Gravity, Pair, Pos};
/// let board = Board::new("AAAB ..BA".parse()?, Gravity::None, Edge::Open);
/// let mut review = Review::new(&board, &[Pair(Pos::new(0, 0), Pos::new(0, 1))])?;
/// while !review.is_done() {
///     review.step(200);
/// }
/// assert_eq!(review.fatal(), Some(0));
/// assert_eq!(review.reason().map(|it| (it.cause, it.cells.len())), Some((Cause::Blocked, 4)));
/// assert_eq!(review.safe().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    /// The board after each number of moves.
    boards: Vec<Board>,
    played: Vec<Pair>,
    memory: usize,
    /// The positions before this one are winnable, and `line` wins the last of them.
    winnable: usize,
    line: Vec<Pair>,
    /// This position and all after it are lost. Past the end while none is known to be.
    lost: usize,
    /// The positions that have outlasted their solvers' patience so far.
    put_off: Vec<(usize, Probe)>,
    /// The position that the solver is working on.
    probe: Option<(usize, Probe)>,
    explainer: Option<Explainer>,
    /// The pairs that are still to be judged in place of the losing move, each with its patience.
    untried: VecDeque<(Pair, u64)>,
    safe: Vec<Pair>,
    credit: i64,
}

impl Review {
    /// A review of these moves from this board, whose solver grows to at most 64 MiB.
    pub fn new(start: &Board, played: &[Pair]) -> Result<Self, LineError> {
        let (mut board, mut boards) = (start.clone(), vec![start.clone()]);
        for (&pair, number) in played.iter().zip(1..) {
            board.play(pair).map_err(|cause| LineError { number, pair, cause })?;
            boards.push(board.clone());
        }
        Ok(Self {
            lost: boards.len(),
            boards,
            played: played.into(),
            memory: DEFAULT_MEMORY,
            winnable: 0,
            line: Vec::new(),
            put_off: Vec::new(),
            probe: None,
            explainer: None,
            untried: VecDeque::new(),
            safe: Vec::new(),
            credit: 0,
        })
    }

    /// Keeps its solver to this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Works for about `work` microseconds of a desktop's time.
    pub fn step(&mut self, work: u32) {
        self.credit = spend(self.credit, work, || self.advance());
    }

    /// The board after this many of the moves.
    pub fn board_after(&self, moves: usize) -> Option<&Board> {
        self.boards.get(moves)
    }

    /// Whether the board can be won after this many of the moves, if that is known.
    pub fn is_winnable_after(&self, moves: usize) -> Option<bool> {
        (moves < self.winnable || moves >= self.lost).then_some(moves < self.winnable)
    }

    /// Whether every position is known to be winnable or lost.
    pub fn is_located(&self) -> bool {
        self.winnable == self.lost
    }

    /// Whether there is nothing more to learn.
    pub fn is_done(&self) -> bool {
        let is_explained = self.lost == self.boards.len() || self.reason().is_some();
        self.is_located() && is_explained && self.untried.is_empty()
    }

    /// The index of the first move after which the board cannot be won, once that is proved. On a
    /// board that was lost from the start it is 0, though that move is not to blame: no pair is safe.
    pub fn fatal(&self) -> Option<usize> {
        let index = self.lost.saturating_sub(1);
        (self.is_located() && index < self.played.len()).then_some(index)
    }

    /// Why the board is lost after that move. With no moves, why it is lost as it stands.
    pub fn reason(&self) -> Option<&Reason> {
        self.explainer.as_ref()?.reason()
    }

    /// The pairs proved to keep the board winnable in place of that move, in reading order.
    pub fn safe(&self) -> &[Pair] {
        &self.safe
    }

    fn advance(&mut self) -> Option<u32> {
        if self.is_done() {
            return None;
        } else if !self.is_located() {
            return Some(self.bisect());
        }
        Some(match &mut self.explainer {
            None => self.start_explaining(),
            Some(explainer) => explainer.advance().unwrap_or_else(|| self.judge_other_pair()),
        })
    }

    /// A solver for a board that `since` leads to from the last winnable position.
    fn solver(&self, board: &Board, since: &[Pair]) -> Solver {
        let solver = Solver::with_memory(board, self.memory / MOST_PUT_OFF);
        match self.winnable.checked_sub(1) {
            Some(last) => solver.guided_by(&self.boards[last], &self.line, since),
            None => solver,
        }
    }

    fn bisect(&mut self) -> u32 {
        let Some((moves, probe)) = &mut self.probe else { return self.choose_position() };
        let Some(verdict) = probe.advance() else { return TURN };
        match verdict {
            Verdict::Winnable(line) => (self.winnable, self.line) = (*moves + 1, line),
            Verdict::Lost(_) => self.lost = *moves,
            Verdict::Unknown => self.put_off.extend(self.probe.take()),
        }
        self.probe = None;
        self.put_off.retain(|(moves, _)| (self.winnable..self.lost).contains(moves));
        TURN
    }

    /// Starts on a new position, or else goes on with the one that has had the least work.
    fn choose_position(&mut self) -> u32 {
        if let Some(moves) = self.next_position().filter(|_| self.put_off.len() < MOST_PUT_OFF) {
            let since = &self.played[self.winnable.saturating_sub(1)..moves];
            let solver = self.solver(&self.boards[moves], since);
            self.probe = Some((moves, Probe::new(solver, FIRST_PATIENCE)));
            return setup_cost(&self.boards[0]);
        }
        self.put_off.sort_by_key(|(_, probe)| Reverse(probe.spent));
        self.probe = self.put_off.pop();
        self.probe.iter_mut().for_each(|(_, probe)| probe.patience += FIRST_PATIENCE);
        1
    }

    /// The middle of the longest run of positions that have not been tried.
    fn next_position(&self) -> Option<usize> {
        // The last position comes first: if it is winnable, so are all.
        if self.lost == self.boards.len() && self.put_off.is_empty() {
            return Some(self.lost - 1);
        }
        let is_put_off = |moves: &usize| self.put_off.iter().any(|(other, _)| other == moves);
        let open = Vec::from_iter(self.winnable..self.lost);
        let run = open.split(is_put_off).max_by_key(|run| run.len())?;
        run.get(run.len() / 2).copied()
    }

    fn start_explaining(&mut self) -> u32 {
        let board = &self.boards[self.fatal().map_or(0, |index| index + 1)];
        let mut explainer = Explainer::new(board).with_memory(self.memory);
        if let Some(last) = self.winnable.checked_sub(1) {
            let taken = self.boards[last].grid().get(self.played[last].0);
            explainer = explainer.suspecting(taken.and_then(Cell::kind));
            let others = self.boards[last].pairs().into_iter();
            let others = others.filter(|&pair| pair != self.played[last].sorted());
            self.untried = others.map(|pair| (pair, FIRST_PATIENCE)).collect();
        }
        self.explainer = Some(explainer);
        setup_cost(board)
    }

    fn judge_other_pair(&mut self) -> u32 {
        let (pair, patience) = self.untried[0];
        let Some((_, probe)) = &mut self.probe else {
            let mut board = self.boards[self.winnable - 1].clone();
            board.play(pair).expect("the board listed the pair");
            self.probe = Some((self.winnable, Probe::new(self.solver(&board, &[pair]), patience)));
            return setup_cost(&board);
        };
        let Some(verdict) = probe.advance() else { return TURN };
        self.probe = None;
        self.untried.pop_front();
        match verdict {
            Verdict::Winnable(_) => {
                self.safe.insert(self.safe.partition_point(|&other| other < pair), pair);
            }
            Verdict::Lost(_) => {}
            Verdict::Unknown => {
                self.untried.push_back((pair, patience.saturating_mul(PATIENCE_GROWTH)));
            }
        }
        TURN
    }
}
