//! What is known about winning from here, kept up as the player moves.
//!
//! Depth is the number of moves since the last shuffle. Every position before a winnable one is
//! winnable and every position after a lost one is lost, so one depth of each says all.

use alloc::boxed::Box;
use alloc::vec::Vec;

use i18n::{Text, game};
use rules::{Board, Game, Pair};
use search::{Solver, Verdict};

/// The solver's verdict on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winnability {
    /// A winning line is known.
    Winnable,
    /// There is none.
    Lost,
    /// The solver is still at work, or has spent its budget.
    Unknown,
}

impl Winnability {
    /// It in two or three words.
    pub fn name(self) -> Text {
        match self {
            Self::Winnable => game::WINNABLE,
            Self::Lost => game::LOST,
            Self::Unknown => game::NOT_KNOWN,
        }
    }
}

/// The latest position known to be winnable.
#[derive(Clone, Debug)]
pub(crate) struct KnownWin {
    pub(crate) depth: usize,
    pub(crate) line: Vec<Pair>,
}

/// What the solver may use. A unit of work takes a desktop about a microsecond.
#[derive(Clone, Copy)]
pub struct SolverBudget {
    /// In bytes.
    pub memory: usize,
    /// The work in one slice.
    pub slice: u32,
    /// The work for one position.
    pub position: u32,
}

struct Job {
    depth: usize,
    solver: Box<Solver>,
    spent: u32,
}

/// Follows a game, and runs the solver in slices when the player leaves the known winning line.
#[derive(Default)]
pub struct WinTracker {
    known_win: Option<KnownWin>,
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
    pub(crate) fn knowing(known_win: KnownWin, game: &Game) -> Self {
        let holds = known_win.depth <= depth(game)
            && board_at(game, known_win.depth).is_won_by(&known_win.line);
        Self { known_win: holds.then_some(known_win), ..Self::default() }
    }

    pub(crate) fn known_win(&self) -> Option<&KnownWin> {
        self.known_win.as_ref()
    }

    /// The verdict after this many of the moves since the last shuffle.
    pub fn winnability_at(&self, depth: usize) -> Winnability {
        if self.known_win.as_ref().is_some_and(|known_win| depth <= known_win.depth) {
            Winnability::Winnable
        } else if self.lost_from.is_some_and(|lost| lost <= depth) {
            Winnability::Lost
        } else {
            Winnability::Unknown
        }
    }

    /// The verdict on the board as it stands.
    pub fn winnability(&self, game: &Game) -> Winnability {
        self.winnability_at(depth(game))
    }

    pub(crate) fn next_move(&self, game: &Game) -> Option<Pair> {
        self.winning_line(game).first().copied()
    }

    /// A line that wins the board as it stands. It is empty if none is known.
    pub fn winning_line(&self, game: &Game) -> &[Pair] {
        let known_win = self.known_win.as_ref().filter(|known_win| known_win.depth == depth(game));
        known_win.map_or(&[], |known_win| &known_win.line)
    }

    /// The move that is proved to have lost the board, with the number of moves before it.
    pub fn losing_move(&self, game: &Game) -> Option<(usize, Pair)> {
        let before = self.known_win.as_ref()?.depth;
        let pair = moves_from(game, before).next()?;
        (self.lost_from == Some(before + 1)).then_some((before, pair))
    }

    /// How many moves lead back to a position known to be winnable.
    pub(crate) fn rewind_distance(&self, game: &Game) -> Option<usize> {
        self.known_win.as_ref().map(|known_win| depth(game) - known_win.depth)
    }

    /// Follows a move that the game has just taken.
    pub(crate) fn played(&mut self, pair: Pair, game: &Game) {
        self.job = None;
        if let Some(known_win) = &mut self.known_win
            && known_win.depth + 1 == depth(game)
            && known_win.line.first().is_some_and(|next| next.sorted() == pair.sorted())
        {
            known_win.depth += 1;
            known_win.line.remove(0);
        } else if game.board().is_won() {
            self.known_win = Some(KnownWin { depth: depth(game), line: Vec::new() });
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
        if let Some(known_win) =
            self.known_win.as_mut().filter(|known_win| known_win.depth > target)
        {
            let way_back = moves_from(game, target).take(known_win.depth - target);
            *known_win = KnownWin {
                depth: target,
                line: way_back.chain(known_win.line.iter().copied()).collect(),
            };
        }
    }

    /// The position to work on: this one, and failing that the first, to have somewhere to rewind to.
    /// Then the one midway between the last win and the first loss, until the losing move is found.
    fn question(&self, game: &Game) -> Option<usize> {
        let last_win = self.known_win.as_ref().map_or(0, |known_win| known_win.depth);
        let midway = self.lost_from.map_or(0, |lost| lost.midpoint(last_win));
        [depth(game), 0, midway].into_iter().find(|depth| {
            self.winnability_at(*depth) == Winnability::Unknown && !self.undecided.contains(depth)
        })
    }

    /// Whether [`WinTracker::think`] has work to do.
    pub fn is_thinking(&self, game: &Game) -> bool {
        self.question(game).is_some()
    }

    /// Does one slice of work.
    pub fn think(&mut self, game: &Game, budget: SolverBudget) {
        let Some(depth) = self.question(game) else { return };
        let mut job = self.job.take().unwrap_or_else(|| {
            let mut solver = Solver::with_memory(board_at(game, depth), budget.memory);
            if let Some(known_win) = &self.known_win {
                let since: Vec<Pair> =
                    moves_from(game, known_win.depth).take(depth - known_win.depth).collect();
                solver = solver.guided_by(board_at(game, known_win.depth), &known_win.line, &since);
            }
            Job { depth, solver: Box::new(solver), spent: 0 }
        });
        let SolverBudget { slice, position, .. } = budget;
        job.spent += slice;
        match job.solver.step(slice) {
            Verdict::Winnable(line) => self.known_win = Some(KnownWin { depth: job.depth, line }),
            Verdict::Lost(_) => self.lost_from = Some(job.depth),
            Verdict::Unknown if job.spent >= position => self.undecided.push(job.depth),
            Verdict::Unknown => self.job = Some(job),
        }
    }
}
