//! Finds the few kinds or bombs that are enough to lose a board, by leaving out one at a time.
//!
//! What is left out only ever made the board harder, so a loss without it proves a loss with it.

use alloc::vec;
use alloc::vec::Vec;

use rules::{Board, Cell, Kind, Mark, Pos};

use super::reason::{Attempt, Cause, Reason};
use super::{Probe, TURN, setup_cost};
use crate::{Solver, Verdict};

/// The work for one board. If that does not decide it, what was left out is put back.
const PATIENCE: u64 = 20_000;

#[derive(Clone, Debug)]
pub(super) struct Shrink {
    /// [`Cause::Tangled`] or [`Cause::Fuses`].
    cause: Cause,
    needed: Vec<Pos>,
    /// The groups of cells that may yet be left out. The last is the one being tried.
    untried: Vec<Vec<Pos>>,
    /// Whether the loss is known to come from these cells at all.
    is_to_blame: bool,
    probe: Option<Probe>,
}

impl Shrink {
    /// For a board without gravity, where a tile that is gone can hinder nothing.
    pub(super) fn of_kinds(board: &Board) -> Self {
        let mut kinds = vec![Vec::new(); Kind::COUNT];
        board.grid().tiles().for_each(|(pos, kind)| kinds[kind.index()].push(pos));
        kinds.retain(|cells| !cells.is_empty());
        kinds.sort_by_key(Vec::len);
        Self { is_to_blame: !board.has_marks(), ..Self::new(Cause::Tangled, kinds) }
    }

    pub(super) fn of_bombs(board: &Board) -> Self {
        let mut bombs: Vec<(u8, Pos)> =
            board.marks().filter_map(|(pos, mark)| Some((mark.fuse()?, pos))).collect();
        bombs.sort_unstable();
        Self::new(Cause::Fuses, bombs.into_iter().map(|(_, pos)| vec![pos]).collect())
    }

    fn new(cause: Cause, untried: Vec<Vec<Pos>>) -> Self {
        Self { cause, needed: Vec::new(), untried, is_to_blame: false, probe: None }
    }

    pub(super) fn advance(&mut self, board: &Board, memory: usize) -> Attempt {
        let Some(probe) = &mut self.probe else {
            if self.untried.is_empty() {
                return Attempt::Proved(Reason::of(self.cause, self.needed.iter().copied()));
            }
            let solver = Solver::with_memory(&self.next_board(board), memory);
            self.probe = Some(Probe::new(solver, PATIENCE));
            return Attempt::Working(4 * setup_cost(board));
        };
        let Some(verdict) = probe.advance() else { return Attempt::Working(TURN) };
        self.probe = None;
        match (self.is_to_blame, self.cause, verdict) {
            (false, Cause::Tangled, Verdict::Lost(_))
            | (false, Cause::Fuses, Verdict::Winnable(_)) => self.is_to_blame = true,
            (false, ..) => return Attempt::Failed,
            (true, _, Verdict::Lost(_)) => drop(self.untried.pop()),
            (true, ..) => self.needed.extend(self.untried.pop().unwrap_or_default()),
        }
        Attempt::Working(TURN)
    }

    /// The board that tells whether the cells are to blame, or else whether the next group is needed.
    fn next_board(&self, board: &Board) -> Board {
        let groups = match (self.is_to_blame, self.cause) {
            (true, _) => self.untried.len() - 1,
            (false, Cause::Fuses) => 0,
            (false, _) => self.untried.len(),
        };
        let mut kept = [self.untried[..groups].concat(), self.needed.clone()].concat();
        kept.sort_unstable();
        let is_kept = |pos: Pos| kept.binary_search(&pos).is_ok();
        let mut grid = board.grid().clone();
        let mut marks: Vec<(Pos, Mark)> = board.marks().collect();
        if self.cause == Cause::Fuses {
            marks.retain(|&(pos, mark)| mark.fuse().is_none() || is_kept(pos));
        } else {
            // Ice and crates would miss the tiles that break them, so they go too.
            for (pos, cell) in board.grid().iter().filter(|&(pos, _)| !is_kept(pos)) {
                if cell != Cell::Stone || board.mark(pos).is_some() {
                    grid.set(pos, Cell::Empty);
                }
            }
            marks.retain(|&(pos, mark)| mark.colour().is_some() && is_kept(pos));
        }
        Board::with_marks(grid, marks, board.gravity(), board.edge())
            .expect("the marks are on their own cells")
    }
}
