//! Whether one board can be won, worked out in spare frame time.
//!
//! A game in play has [`play::WinTracker`] instead, which follows its moves.

use play::{SolverBudget, Winnability};
use rules::{Board, Pair};
use search::{Solver, Verdict};

use crate::context::Context;

pub(crate) struct BoardVerdict {
    /// The solver and the work that it has had, until it answers or its budget is spent.
    solving: Option<(Solver, u32)>,
    pub(crate) winnability: Winnability,
    /// A line that wins the board. It is empty if none is known.
    pub(crate) line: Vec<Pair>,
}

impl BoardVerdict {
    /// A board with no tiles gets no verdict.
    pub(crate) fn of(board: &Board, cx: &Context) -> Self {
        let solver = || (Solver::with_memory(board, cx.config.solver_memory), 0);
        let solving = (!board.is_won()).then(solver);
        Self { solving, winnability: Winnability::Unknown, line: Vec::new() }
    }

    /// For a board that came with a line that wins it.
    pub(crate) fn won_by(line: Vec<Pair>) -> Self {
        Self { solving: None, winnability: Winnability::Winnable, line }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.solving.is_some()
    }

    /// Does one slice of work.
    pub(crate) fn think(&mut self, cx: &Context) {
        let Some((solver, spent)) = &mut self.solving else { return };
        let SolverBudget { slice, position: budget, .. } = cx.solver_budget();
        *spent += slice;
        match solver.step(slice) {
            Verdict::Winnable(line) => *self = Self::won_by(line),
            Verdict::Lost(_) => (self.solving, self.winnability) = (None, Winnability::Lost),
            Verdict::Unknown if *spent >= budget => self.solving = None,
            Verdict::Unknown => {}
        }
    }
}
