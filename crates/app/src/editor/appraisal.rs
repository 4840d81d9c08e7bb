//! The solver's verdict and the difficulty of a draft, worked out in spare frame time.

use rules::Board;
use search::{Difficulty, Rating};

use crate::Winnability;
use crate::context::Context;
use crate::verdict::BoardVerdict;

pub(super) struct Appraisal {
    pub(super) verdict: BoardVerdict,
    rating: Option<Rating>,
    pub(super) difficulty: Option<Difficulty>,
}

impl Appraisal {
    pub(super) fn of(board: &Board, cx: &Context) -> Self {
        let rating = (!board.is_won()).then(|| Rating::new(board));
        Self { verdict: BoardVerdict::of(board, cx), rating, difficulty: None }
    }

    /// A lost board has no difficulty.
    pub(super) fn is_thinking(&self) -> bool {
        self.verdict.is_thinking()
            || self.rating.is_some() && self.verdict.winnability != Winnability::Lost
    }

    pub(super) fn think(&mut self, cx: &Context) {
        let slice = cx.solver_budget().slice;
        if self.verdict.is_thinking() {
            self.verdict.think(cx);
        } else if let Some(difficulty) = self.rating.as_mut().and_then(|it| it.step(slice)) {
            (self.difficulty, self.rating) = (Some(difficulty), None);
        }
    }
}
