//! Decides whether a board can be won.
//!
//! After some quick checks, two searches take turns on one position, each turn longer than the
//! last: annealing, which can only find wins, and a complete search, which can also prove a loss.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use rules::{Board, Kind, Pair};

use crate::anneal::Annealer;
use crate::exhaust::Exhaust;
#[cfg(feature = "packed")]
use crate::packed::Dive;
use crate::pairing::Pairing;
use crate::plan::Guide;
use crate::position::{Position, cost};
use crate::random::Random;
use crate::regions;
use crate::thaw::Thaw;

pub(crate) const DEFAULT_MEMORY: usize = 64 << 20;
/// How much longer the first turn of annealing is when it repairs a known line.
const REPAIR_TURNS: u64 = 8;

/// What is known about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This line wins. It has been replayed through the rules.
    Winnable(Vec<Pair>),
    /// No line wins.
    Lost(Loss),
    /// Not decided yet: step again.
    Unknown,
}

/// Why a board is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// These kinds have an odd number of tiles.
    OddKinds(Vec<Kind>),
    /// No pair can be played now.
    NoPairs,
    /// Every line ends stuck.
    Exhausted,
    /// A bomb's fuse has run out.
    Blown,
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::OddKinds(_) => "some kinds have an odd number of tiles",
            Self::NoPairs => "no pair can be played",
            Self::Exhausted => "every order of moves ends stuck",
            Self::Blown => "a bomb has blown",
        })
    }
}

/// What a complete search knows. A win shows in the position itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Working,
    Lost,
}

#[derive(Clone, Debug)]
enum Phase {
    Starting,
    Thawing(Box<Thaw>),
    Annealing,
    Proving,
    /// A line has cleared the position, and `checked` of its moves are played on a real board.
    Checking {
        board: Board,
        line: Vec<Pair>,
        checked: usize,
    },
}

#[derive(Clone, Debug)]
enum Prover {
    Pairing(Box<Pairing>),
    Exhaust(Exhaust),
    #[cfg(feature = "packed")]
    Dive(Dive),
}

/// A search for a winning line that runs in slices, within a limit on memory.
///
/// Its answer, and the work it takes to reach it, do not depend on how that work is sliced.
///
/// ```
/// # use lianliankan_search::{Loss, Solver, Verdict};
/// # use rules::{Board, Edge, Gravity};
/// let board = Board::new("CC AB BA".parse()?, Gravity::Down, Edge::Open);
/// let mut solver = Solver::new(&board);
/// let verdict = loop {
///     match solver.step(200) {
///         Verdict::Unknown => {} // Draw a frame, or give up.
///         verdict => break verdict,
///     }
/// };
/// assert_eq!(verdict, Verdict::Lost(Loss::Exhausted));
/// # Ok::<(), rules::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    position: Box<Position>,
    verdict: Verdict,
    memory: usize,
    guide: Option<Guide>,
    random: Random,
    annealer: Annealer,
    prover: Option<Prover>,
    phase: Phase,
    /// How many turns the prover has had.
    round: u32,
    /// The work done when this turn ends.
    turn_ends: u64,
    /// All the work granted so far. What one step overspends, the next goes without.
    granted: u64,
}

impl Solver {
    /// A solver that grows to at most 64 MiB.
    pub fn new(board: &Board) -> Self {
        Self::with_memory(board, DEFAULT_MEMORY)
    }

    /// A solver that grows to at most this many bytes. Less memory makes it slower, never wrong.
    ///
    /// Whatever the limit, it takes the room it needs to hold one line of play: under 24 KiB at
    /// 16 × 9, and under 320 KiB at 40 × 40.
    pub fn with_memory(board: &Board, bytes: usize) -> Self {
        let odd = board.grid().odd_kinds();
        let position = Box::new(Position::new(board));
        Self {
            verdict: if odd.is_empty() {
                Verdict::Unknown
            } else {
                Verdict::Lost(Loss::OddKinds(odd))
            },
            memory: bytes,
            guide: None,
            random: Random::new(0),
            annealer: Annealer::new(&position),
            position,
            prover: None,
            phase: Phase::Starting,
            round: 0,
            turn_ends: u64::MAX,
            granted: 0,
        }
    }

    /// Starts from a `line` that wins the `earlier` board, from which `played` leads to this one.
    ///
    /// Repairing a line is much quicker than finding one, and if the player has kept to the line,
    /// the rest of it comes back unchanged. Give the guide before the first step. One that does not
    /// fit costs only time.
    ///
    /// ```
    /// # use lianliankan_search::{Solver, Verdict, deal};
    /// # use rules::{Board, Edge, Gravity};
    /// let shape = Board::new("AAAA AAAA AAAA".parse()?, Gravity::Down, Edge::Open);
    /// let dealt = deal(&shape, 3, 1)?;
    /// let (played, rest) = dealt.solution.split_at(1);
    /// let mut board = dealt.board.clone();
    /// board.play(played[0])?;
    ///
    /// let mut solver = Solver::new(&board).guided_by(&dealt.board, &dealt.solution, played);
    /// assert_eq!(solver.step(200), Verdict::Winnable(rest.to_vec()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn guided_by(mut self, earlier: &Board, line: &[Pair], played: &[Pair]) -> Self {
        self.guide =
            Some(Guide { earlier: earlier.clone(), line: line.into(), played: played.into() });
        self
    }

    /// Works for about `work` microseconds of a desktop's time, or until the board is decided.
    ///
    /// Once decided, it returns the same verdict every time.
    pub fn step(&mut self, work: u32) -> Verdict {
        self.granted = self.granted.saturating_add(u64::from(work) * cost::UNIT);
        while self.position.spent() < self.granted && matches!(self.verdict, Verdict::Unknown) {
            if self.position.left() == 0 {
                self.check_win();
            } else if self.position.spent() >= self.turn_ends {
                self.change_turn();
            } else if let Err(loss) = self.advance() {
                self.verdict = Verdict::Lost(loss);
            }
        }
        self.verdict.clone()
    }

    /// Replays one more move of the winning line through the rules.
    fn check_win(&mut self) {
        let Phase::Checking { board, line, checked } = &mut self.phase else {
            let (board, line) = (self.position.start().clone(), self.position.pairs_played());
            self.phase = Phase::Checking { board, line, checked: 0 };
            return;
        };
        if let Some(&pair) = line.get(*checked) {
            let slides = board.play(pair).expect("the solver's moves are legal").slides.len();
            self.position.charge(cost::CHECKED_MOVE + cost::CHECKED_SLIDE * slides as u64);
            *checked += 1;
        } else {
            assert!(board.is_won(), "the solver's line must win");
            self.verdict = Verdict::Winnable(core::mem::take(line));
        }
    }

    fn advance(&mut self) -> Result<(), Loss> {
        let (position, random) = (&mut *self.position, &mut self.random);
        let progress = match (&mut self.phase, &mut self.prover) {
            (Phase::Starting, _) => return self.start(),
            (Phase::Thawing(thaw), _) => match thaw.advance(position, |_| true) {
                Some(true) => Progress::Lost,
                Some(false) => {
                    self.change_turn();
                    Progress::Working
                }
                None => Progress::Working,
            },
            (Phase::Proving, Some(Prover::Pairing(search))) => search.advance(position, random),
            (Phase::Proving, Some(Prover::Exhaust(search))) => search.advance(position, random),
            #[cfg(feature = "packed")]
            (Phase::Proving, Some(Prover::Dive(search))) => search.advance(position, random),
            _ => {
                self.annealer.advance(position, random);
                Progress::Working
            }
        };
        if progress == Progress::Lost { Err(Loss::Exhausted) } else { Ok(()) }
    }

    fn start(&mut self) -> Result<(), Loss> {
        if self.position.start().is_blown() {
            return Err(Loss::Blown);
        }
        if !self.position.list(0, 0, &mut Vec::new()) {
            return Err(Loss::NoPairs);
        }
        if regions::any_is_odd(self.position.start()) || self.position.is_doomed() {
            return Err(Loss::Exhausted);
        }
        self.phase = Phase::Thawing(Box::new(Thaw::new(&mut self.position)));
        Ok(())
    }

    fn change_turn(&mut self) {
        let position = &mut *self.position;
        if matches!(self.phase, Phase::Annealing) {
            self.annealer.pause(position);
        }
        position.rewind(0);
        // The first turn allows a few playouts at any size. Annealing's share falls to a quarter.
        let shortest = 16 * (position.total() as u64 + 16).pow(2);
        let mut turn = shortest.saturating_mul(3_u64.saturating_pow(self.round));
        let is_vast = position.is_vast();
        if matches!(self.phase, Phase::Annealing) {
            self.phase = Phase::Proving;
            turn /= if is_vast { 16 } else { 1 };
            self.round += 1;
            match self.prover.get_or_insert_with(|| Prover::new(position, self.memory)) {
                Prover::Pairing(search) => search.restart(),
                Prover::Exhaust(search) => search.restart(),
                #[cfg(feature = "packed")]
                Prover::Dive(_) => {}
            }
        } else {
            self.phase = Phase::Annealing;
            turn /= if is_vast { 1 } else { u64::from(self.round + 1).min(3) };
            if let Some(plan) =
                self.guide.take().filter(|_| self.round == 0).and_then(|guide| guide.plan(position))
            {
                self.annealer.adopt(&plan);
                turn *= REPAIR_TURNS;
            }
            self.annealer.restart();
        }
        self.turn_ends = position.spent().saturating_add(turn);
    }
}

impl Prover {
    fn new(position: &Position, memory: usize) -> Self {
        // Memory for the position, the annealer, a thaw and the final replay. A test measures the
        // real total.
        let elsewhere = 4096 + 32 * position.start().grid().cells().len() + position.trail_bytes();
        let bytes = memory.saturating_sub(elsewhere);
        #[cfg(feature = "packed")]
        if let Some(search) = Dive::new(position, bytes) {
            return Self::Dive(search);
        }
        match Pairing::new(position, bytes) {
            Some(search) => Self::Pairing(Box::new(search)),
            None => Self::Exhaust(Exhaust::new(position, bytes)),
        }
    }
}
