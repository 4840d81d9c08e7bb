//! The commands, each in a file of its own. Their arguments are in `args`.

mod deal;
mod device;
mod levels;
mod moves;
mod pictures;
mod play;
mod puzzles;
mod replay;
mod results;
mod review;
mod shuffle;
mod solve;
mod words;

use boardfile::BoardFile;
use import::Wanted;

use crate::args::{Boards, Command, Format};
use crate::console::Console;
use crate::failure::{Failure, Problem};
use crate::input::{self, Imports};
use crate::report::Report;

pub(crate) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Play(args) => play::run(args),
        Command::Deal(args) => deal::run(args),
        Command::Moves(args) => moves::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Shuffle(args) => shuffle::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Review(args) => review::run(args),
        Command::Levels(args) => levels::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Words(args) => words::run(args),
        Command::Results(args) => results::run(args),
        Command::Device(args) => device::run(args),
        Command::Serve(flags) => Ok(server::serve(flags)?),
    }
}

/// Answers each board as it arrives, and stops at the first that cannot be used.
fn answer_each(
    boards: &Boards,
    format: Format,
    mut answer: impl FnMut(BoardFile, &mut Console) -> Result<Report, Problem>,
) -> Result<(), Failure> {
    let mut imports =
        Imports::open(&boards.board, input::board_options(Wanted::Board, &boards.board_flags))?;
    let mut console = Console::new(format);
    while let Some(import) = imports.next()? {
        let file = input::board(import, imports.place(), &boards.board_flags, &mut console)?;
        let report =
            answer(file, &mut console).map_err(|problem| imports.place().fails(problem))?;
        console.answer(&report)?;
        let done = console.answers();
        if done > 1 {
            console.progress(|| format!("Answered {done} boards"));
        }
    }
    Ok(())
}
