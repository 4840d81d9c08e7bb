//! Checks saved games and replays move by move.

use import::{Import, Wanted};
use rules::CodeError;

use crate::args::boards::Replay;
use crate::console::Console;
use crate::failure::{Failure, Problem};
use crate::input::{self, Imports};
use crate::report::{Finding, Report};

pub(super) fn run(args: &Replay) -> Result<(), Failure> {
    let mut console = Console::new(args.format);
    let mut imports = Imports::open(&args.file, input::options(Wanted::Board))?;
    while let Some(import) = imports.next()? {
        let Import::Code(text) = import else { return Err(imports.place().fails(Problem::NoGame)) };
        let (title, game) = app::read_saved_game(&text).map_err(|error| match error {
            CodeError::NotACode | CodeError::OtherContent => imports.place().fails(Problem::NoGame),
            _ => imports.place().fails(error),
        })?;
        let start = game.start().clone();
        console.answer(&Report::of_board(title, start, Finding::Replayed(Box::new(game))))?;
    }
    Ok(())
}
