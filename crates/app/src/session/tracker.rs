//! What is known about winning from here, kept up as the player moves.
//!
//! Depth is the number of moves since the last shuffle. Every position before a winnable one is
//! winnable and every position after a lost one is lost, so one depth of each says all.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rules::{Board, Game, Pair};
use search::{Solver, Verdict};

use crate::Winnability;

/// The latest position known to be winnable.
#[derive(Clone, Debug)]
pub(crate) struct KnownWin {
    pub(crate) depth: usize,
    pub(crate) line: Vec<Pair>,
}

/// What the solver may use. A unit of work takes a desktop about a microsecond.
#[derive(Clone, Copy)]
pub(crate) struct SolverBudget {
    pub(crate) memory: usize,
    /// The work in one slice.
    pub(crate) slice: u32,
    /// The work for one position.
    pub(crate) budget: u32,
}

struct Job {
    depth: usize,
    solver: Box<Solver>,
    spent: u32,
}

#[derive(Default)]
pub(crate) struct WinTracker {
    anchor: Option<KnownWin>,
    lost_from: Option<usize>,
    /// The depths where the solver spent its budget in vain.
    undecided: Vec<usize>,
    job: Option<Job>,
}

fn depth(game: &Game) -> usize {
    game.undoable().len()
}

fn board_at(game: &Game, depth: usize) -> &Board {
    game.undoable().nth(depth).map_or(game.board(), |(board, _)| board)
}

fn moves_from(game: &Game, depth: usize) -> impl Iterator<Item = Pair> {
    game.undoable().skip(depth).map(|(_, pair)| pair)
}

impl WinTracker {
    /// Starts from a line that is said to win, and believes it only after replaying it.
    pub(crate) fn knowing(anchor: KnownWin, game: &Game) -> Self {
        let holds =
            anchor.depth <= depth(game) && board_at(game, anchor.depth).is_won_by(&anchor.line);
        Self { anchor: holds.then_some(anchor), ..Self::default() }
    }

    pub(crate) fn anchor(&self) -> Option<&KnownWin> {
        self.anchor.as_ref()
    }

    fn standing_at(&self, depth: usize) -> Winnability {
        if self.anchor.as_ref().is_some_and(|anchor| depth <= anchor.depth) {
            Winnability::Winnable
        } else if self.lost_from.is_some_and(|lost| lost <= depth) {
            Winnability::Lost
        } else {
            Winnability::Unknown
        }
    }

    pub(crate) fn standing(&self, game: &Game) -> Winnability {
        self.standing_at(depth(game))
    }

    pub(crate) fn next_move(&self, game: &Game) -> Option<Pair> {
        self.anchor.as_ref().filter(|anchor| anchor.depth == depth(game))?.line.first().copied()
    }

    /// How many moves lead back to a position known to be winnable.
    pub(crate) fn rewind_distance(&self, game: &Game) -> Option<usize> {
        self.anchor.as_ref().map(|anchor| depth(game) - anchor.depth)
    }

    /// Follows a move that the game has just taken.
    pub(crate) fn played(&mut self, pair: Pair, game: &Game) {
        self.job = None;
        if let Some(anchor) = &mut self.anchor
            && anchor.depth + 1 == depth(game)
            && anchor.line.first().is_some_and(|next| next.sorted() == pair.sorted())
        {
            anchor.depth += 1;
            anchor.line.remove(0);
        } else if game.board().is_won() {
            self.anchor = Some(KnownWin { depth: depth(game), line: Vec::new() });
        } else if game.board().pairs().is_empty() {
            self.lost_from.get_or_insert(depth(game));
        }
    }

    /// Prepares for moves that the game is about to take back.
    pub(crate) fn undoing(&mut self, moves: usize, game: &Game) {
        let target = depth(game) - moves;
        self.job = None;
        self.lost_from.take_if(|lost| *lost > target);
        self.undecided.retain(|&depth| depth <= target);
        if let Some(anchor) = self.anchor.as_mut().filter(|anchor| anchor.depth > target) {
            let way_back = moves_from(game, target).take(anchor.depth - target);
            *anchor = KnownWin {
                depth: target,
                line: way_back.chain(anchor.line.iter().copied()).collect(),
            };
        }
    }

    /// The position to work on: this one, and failing that the first, to have somewhere to rewind to.
    fn question(&self, game: &Game) -> Option<usize> {
        [depth(game), 0].into_iter().find(|depth| {
            self.standing_at(*depth) == Winnability::Unknown && !self.undecided.contains(depth)
        })
    }

    pub(crate) fn is_thinking(&self, game: &Game) -> bool {
        self.question(game).is_some()
    }

    pub(crate) fn think(&mut self, game: &Game, effort: SolverBudget) {
        let Some(depth) = self.question(game) else { return };
        let mut job = self.job.take().unwrap_or_else(|| {
            let mut solver = Solver::with_memory(board_at(game, depth), effort.memory);
            if let Some(anchor) = &self.anchor {
                let since: Vec<Pair> = moves_from(game, anchor.depth).collect();
                solver = solver.guided_by(board_at(game, anchor.depth), &anchor.line, &since);
            }
            Job { depth, solver: Box::new(solver), spent: 0 }
        });
        let SolverBudget { slice, budget, .. } = effort;
        job.spent += slice;
        match job.solver.step(slice) {
            Verdict::Winnable(line) => self.anchor = Some(KnownWin { depth: job.depth, line }),
            Verdict::Lost(_) => self.lost_from = Some(job.depth),
            Verdict::Unknown if job.spent >= budget => self.undecided.push(job.depth),
            Verdict::Unknown => self.job = Some(job),
        }
    }
}
