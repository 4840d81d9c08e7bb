//! The solver's verdict and the difficulty of a draft, worked out in spare frame time.

use play::SolverBudget;
use rules::{Board, Pair};
use search::{Difficulty, Rating, Solver, Verdict};

use crate::Winnability;
use crate::context::Context;

pub(super) struct Appraisal {
    /// The solver and the work that it has had, until it answers or its budget is spent.
    solving: Option<(Solver, u32)>,
    rating: Option<Rating>,
    pub(super) standing: Winnability,
    pub(super) line: Vec<Pair>,
    pub(super) difficulty: Option<Difficulty>,
}

impl Appraisal {
    pub(super) fn of(board: &Board, cx: &Context) -> Self {
        let has_tiles = !board.is_won();
        Self {
            solving: has_tiles.then(|| (Solver::with_memory(board, cx.config.solver_memory), 0)),
            rating: has_tiles.then(|| Rating::new(board)),
            standing: Winnability::Unknown,
            line: Vec::new(),
            difficulty: None,
        }
    }

    pub(super) fn accept(&mut self, verdict: Verdict) {
        self.solving = None;
        match verdict {
            Verdict::Winnable(line) => (self.standing, self.line) = (Winnability::Winnable, line),
            Verdict::Lost(_) => (self.standing, self.rating) = (Winnability::Lost, None),
            Verdict::Unknown => {}
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.solving.is_some() || self.rating.is_some()
    }

    pub(super) fn think(&mut self, cx: &Context) {
        let SolverBudget { slice, position: budget, .. } = cx.solver_budget();
        if let Some((solver, spent)) = &mut self.solving {
            *spent += slice;
            let verdict = solver.step(slice);
            if verdict != Verdict::Unknown || *spent >= budget {
                self.accept(verdict);
            }
        } else if let Some(difficulty) = self.rating.as_mut().and_then(|rating| rating.step(slice))
        {
            (self.difficulty, self.rating) = (Some(difficulty), None);
        }
    }
}
