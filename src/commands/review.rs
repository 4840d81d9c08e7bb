//! Finds the move that lost each game.

use import::{Import, Wanted};
use rules::{Action, Board, CodeError, Game, Kind, Pair, Pos};
use search::{LineError, Review};
use serde_json::Value;

use crate::args;
use crate::budget::Budget;
use crate::console::Console;
use crate::failure::{Failure, Problem};
use crate::input::{self, Imports};
use crate::report::{Finding, Report, Reviewed};

/// The moves that stand between two shuffles. A shuffle can make a lost board winnable, so each
/// stretch has a review of its own.
#[derive(Default)]
struct Stretch {
    /// The kinds that the shuffle before it gave.
    shuffled: Option<Vec<Kind>>,
    played: Vec<Pair>,
}

pub(super) fn run(args: &args::boards::Review) -> Result<(), Failure> {
    let options = input::board_options(Wanted::Board, &args.board_flags);
    let mut imports = Imports::open(&args.board, options)?;
    let mut console = Console::new(args.format);
    while let Some(import) = imports.next()? {
        let place = imports.place();
        let stretches = match &import {
            Import::Code(code) => match app::read_saved_game(code) {
                Ok((_, game)) => Ok(stretches(&game)),
                Err(CodeError::NotACode | CodeError::OtherContent) => Err(Problem::NoMoves),
                Err(error) => Err(error.into()),
            },
            _ => played(&imports.text()).map(|played| vec![Stretch { shuffled: None, played }]),
        };
        let file = input::board(import, place, &args.board_flags, &mut console)?;
        let board = file.board();
        let reviews = stretches.and_then(|it| Ok(reviews(&board, &it)?));
        let reviews = reviews.map_err(|problem| place.fails(problem))?;
        let found = first_loss(reviews, &Budget::starting_now(args.budget_ms), &mut console);
        console.answer(&Report::new(file, board, Finding::Reviewed(Box::new(found))))?;
    }
    Ok(())
}

fn stretches(game: &Game) -> Vec<Stretch> {
    let (mut all, mut last) = (Vec::new(), Stretch::default());
    for event in game.log() {
        match &event.action {
            Action::Play(pair) => last.played.push(*pair),
            Action::Undo(moves) => last.played.truncate(last.played.len() - usize::from(*moves)),
            Action::Shuffle(kinds) | Action::Rescue(kinds) => {
                let next = Stretch { shuffled: Some(kinds.clone()), played: Vec::new() };
                all.push(std::mem::replace(&mut last, next));
            }
            _ => {}
        }
    }
    all.push(last);
    all
}

/// The `played` of a JSON board.
fn played(text: &str) -> Result<Vec<Pair>, Problem> {
    let json: Vec<&str> = text.lines().filter(|line| !input::is_filler(line)).collect();
    let board: Value = serde_json::from_str(json.join("\n").trim_start_matches('\u{feff}'))
        .or(Err(Problem::NoMoves))?;
    let fields = board.as_object().ok_or(Problem::NoMoves)?;
    let field = fields.iter().find(|(name, _)| name.eq_ignore_ascii_case("played"));
    let moves = field.ok_or(Problem::NoMoves)?.1.as_array().ok_or(Problem::PlayedIsNoList)?;
    let pair = |(entry, number): (&Value, usize)| {
        let [a, b, c, d] =
            serde_json::from_value(entry.clone()).or(Err(Problem::NoPair(number)))?;
        let place = |row, column| match usize::from(u8::max(row, column)) {
            ..rules::Grid::MAX_SIDE => Ok(Pos::new(row, column)),
            _ => Err(Problem::NoPair(number)),
        };
        Ok(Pair(place(a, b)?, place(c, d)?))
    };
    moves.iter().zip(1..).map(pair).collect()
}

/// Checks every move, and gives each stretch's review with the moves that it is of.
fn reviews(start: &Board, stretches: &[Stretch]) -> Result<Vec<(Review, Vec<Pair>)>, LineError> {
    let (mut board, mut earlier, mut all) = (start.clone(), 0, Vec::new());
    for Stretch { shuffled, played } in stretches {
        board = board.relabelled(shuffled.iter().flatten().copied());
        let review = Review::new(&board, played)
            .map_err(|error| LineError { number: earlier + error.number, ..error })?;
        board = review.board_after(played.len()).expect("every move was played").clone();
        earlier += played.len();
        if !played.is_empty() || stretches.len() == 1 {
            all.push((review, played.clone()));
        }
    }
    Ok(all)
}

fn first_loss(
    reviews: Vec<(Review, Vec<Pair>)>,
    budget: &Budget,
    console: &mut Console,
) -> Reviewed {
    let mut earlier = 0;
    for (mut review, played) in reviews {
        budget.run("Reviewing game", console, |work| {
            review.step(work);
            review.is_done().then_some(())
        });
        if !review.is_done() || review.reason().is_some() {
            return Reviewed {
                fatal: review.fatal().map(|index| (earlier + index + 1, played[index].sorted())),
                safe: review.safe().into(),
                reason: review.reason().cloned(),
                was_never_winnable: review.is_winnable_after(0) == Some(false),
                undecided: !review.is_done(),
            };
        }
        earlier += played.len();
    }
    Reviewed::default()
}
