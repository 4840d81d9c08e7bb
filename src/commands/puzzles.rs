//! Lists the rated puzzles and the Journey's trials.

use journey::Trial;
use puzzles::Puzzle;
use rules::Title;

use crate::args::boards::Puzzles;
use crate::console::Console;
use crate::failure::Failure;
use crate::report::{Finding, Report};

pub(super) fn run(args: &Puzzles) -> Result<(), Failure> {
    let mut console = Console::new(args.format);
    let rated = Puzzle::all_rated().map(|puzzle| (puzzle, None));
    let trials = Trial::all().map(|trial| (Puzzle::of_trial(trial), Some(trial.world())));
    rated.chain(trials).try_for_each(|(puzzle, world)| {
        let board = puzzle.board.clone();
        console.answer(&Report::of_board(
            Title::default(),
            board,
            Finding::Puzzle(Box::new(puzzle), world),
        ))
    })
}
