//! Says whether boards can be won.

use search::{Explainer, Solver, Verdict};

use super::answer_each;
use crate::args::boards::Solve;
use crate::budget::Budget;
use crate::failure::Failure;
use crate::report::{Finding, Report};

/// The most time spent on naming the stuck tiles of a lost board, which is only an extra.
const EXPLAINING_MS: u64 = 50;

pub(super) fn run(args: &Solve) -> Result<(), Failure> {
    answer_each(&args.boards, args.format, |file, console| {
        let board = file.board();
        let budget = Budget::starting_now(args.budget_ms);
        let mut solver = Solver::new(&board);
        let decide = |work| Some(solver.step(work)).filter(|it| *it != Verdict::Unknown);
        let verdict = budget.run("Solving board", console, decide).unwrap_or(Verdict::Unknown);
        let mut reason = None;
        if matches!(verdict, Verdict::Lost(_)) {
            // Counted in work and not in time, so that a board gets the same words on any machine.
            let (mut explainer, mut left) = (Explainer::new(&board), EXPLAINING_MS * 1000);
            budget.run("Solving board", console, |work| {
                left = left.saturating_sub(work.into());
                (explainer.step(work).is_some() || left == 0).then_some(())
            });
            reason = explainer.reason().cloned();
        }
        Ok(Report::new(file, board, Finding::Solved { verdict, reason, time: budget.spent() }))
    })
}
