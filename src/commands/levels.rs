//! Lists the designed levels of the Journey.

use journey::Level;
use rules::Title;

use crate::args::boards::Levels;
use crate::console::Console;
use crate::failure::Failure;
use crate::report::{Finding, Report};

pub(super) fn run(args: &Levels) -> Result<(), Failure> {
    let mut console = Console::new(args.format);
    Level::designed().try_for_each(|level| {
        let board = level.board().clone();
        console.answer(&Report::of_board(Title::default(), board, Finding::Level(Box::new(level))))
    })
}
