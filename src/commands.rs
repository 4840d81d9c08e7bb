//! The commands that answer a question and end.

mod play;

use std::time::{Duration, Instant};

use boardfile::BoardFile;
use rules::{Board, Cell, CodeError, Grid, Kind, Title};
use search::{DealError, Solver, Verdict};

use crate::args::{self, Boards, Format, Size};
use crate::console::Console;
use crate::failure::{Failure, Problem};
use crate::input::{self, Texts};
use crate::report::{self, Finding, Report};
use crate::seeds;

pub(crate) use play::play;

/// The solver's work between two looks at the clock, in about microseconds.
const SLICE: u32 = 250;

pub(crate) fn deal(args: &args::Deal) -> Result<(), Failure> {
    let Size { columns, rows } = args.size;
    let grid =
        Grid::filled(columns, rows, Cell::Tile(Kind::default())).expect("the size is checked");
    let file = BoardFile::new(Title::default(), grid, args.gravity, args.edge);
    let shape = file.board();
    let mut console = Console::new(args.format);
    for (done, seed) in (0..args.count).zip(seeds::starting_at(args.seed.seed)) {
        console.progress(|| format!("Dealt {done} of {} boards", args.count));
        let dealt = search::deal(&shape, args.kinds.into(), seed)?;
        console.answer(&Report::of_deal(file.clone(), dealt, seed))?;
    }
    Ok(())
}

pub(crate) fn moves(args: &args::Moves) -> Result<(), Failure> {
    answer_each(&args.boards, args.format, |file, _| {
        let board = file.board();
        let mut pairs = board.pairs();
        pairs.sort_unstable();
        let linked = |pair| (pair, board.link(pair).expect("listed pairs are legal"));
        let moves = pairs.into_iter().map(linked).collect();
        Ok(Report::new(file, board, Finding::Moves(moves)))
    })
}

pub(crate) fn solve(args: &args::Solve) -> Result<(), Failure> {
    let budget = Duration::from_millis(args.budget_ms);
    answer_each(&args.boards, args.format, |file, console| {
        let board = file.board();
        let start = Instant::now();
        let verdict = decide(&board, start, budget, console);
        Ok(Report::new(file, board, Finding::Solved { verdict, time: start.elapsed() }))
    })
}

fn decide(board: &Board, start: Instant, budget: Duration, console: &mut Console) -> Verdict {
    let number = console.answers() + 1;
    let mut solver = Solver::new(board);
    loop {
        let left = budget.saturating_sub(start.elapsed());
        let verdict = solver.step(left.as_micros().min(SLICE.into()) as u32);
        if verdict != Verdict::Unknown || left.is_zero() {
            return verdict;
        }
        console.progress(|| {
            let (spent, budget) = (start.elapsed().as_secs_f32(), budget.as_secs_f32());
            format!("Solving board {number}: {spent:.1} of {budget:.1} s")
        });
    }
}

pub(crate) fn shuffle(args: &args::Shuffle) -> Result<(), Failure> {
    let mut seeds = seeds::starting_at(args.seed.seed);
    answer_each(&args.boards, args.format, |file, _| {
        let seed = seeds.next().expect("seeds never end");
        match search::shuffle(&file.board(), seed) {
            Ok(dealt) => Ok(Report::of_deal(file, dealt, seed)),
            Err(DealError::OddKinds(odd)) => Err(Problem::OddKinds(report::odd_kinds(&file, &odd))),
            Err(error) => Err(error.into()),
        }
    })
}

pub(crate) fn replay(args: &args::Replay) -> Result<(), Failure> {
    let mut console = Console::new(args.format);
    let mut texts = Texts::open(&args.file)?;
    while let Some(text) = texts.next()? {
        let (title, game) = app::read_saved_game(&text).map_err(|error| match error {
            CodeError::NotACode | CodeError::OtherContent => texts.place().fails(Problem::NoGame),
            _ => texts.place().fails(error),
        })?;
        let start = game.start().clone();
        let file = input::file_of(title, &start);
        console.answer(&Report::new(file, start, Finding::Replayed(Box::new(game))))?;
    }
    Ok(())
}

/// Answers each board as it arrives, and stops at the first that cannot be used.
fn answer_each(
    boards: &Boards,
    format: Format,
    mut answer: impl FnMut(BoardFile, &mut Console) -> Result<Report, Problem>,
) -> Result<(), Failure> {
    let mut texts = Texts::open(&boards.board)?;
    let mut console = Console::new(format);
    while let Some(text) = texts.next()? {
        let file = input::board(&text, texts.place(), &boards.reading, &mut console)?;
        let report = answer(file, &mut console).map_err(|problem| texts.place().fails(problem))?;
        console.answer(&report)?;
        let done = console.answers();
        if done > 1 {
            console.progress(|| format!("Answered {done} boards"));
        }
    }
    Ok(())
}
