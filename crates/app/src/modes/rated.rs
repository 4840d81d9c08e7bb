//! The rated puzzles: one near the player's rating, and now and then one from a game that they lost.

use i18n::{Text, game, menu, rated};
use play::{Mode, NextGame, Session, Shell, Slot, SoloGame, Turning};
use puzzles::{Puzzle, Theme};
use rules::{Aids, Board, Share, Title};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::FirstTry;
use crate::route::Next;
use crate::solo::{Choice, ModeScreens};
use crate::{BoardScreen, Fact, ResultKind, text};

/// The next puzzle is one of so many that are nearest to the player's rating.
const NEAREST: usize = 20;
/// A position from the player's own games comes after each so many rated puzzles.
const BETWEEN_OWN: usize = 3;

/// The advice for a theme.
pub(super) fn idea(theme: Theme) -> Text {
    match theme {
        Theme::Crossing => rated::CROSSING,
        Theme::Walls => rated::WALLS,
        Theme::Gravity => rated::GRAVITY,
        Theme::Ice => rated::ICE,
        Theme::Crates => rated::CRATES,
        Theme::Locks => rated::LOCKS,
        Theme::Bombs => rated::BOMBS,
    }
}

/// The rule of the board's first mark, which the player may not have met.
pub(super) fn mark_lesson(board: &Board) -> Option<Text> {
    board.marks().next().map(|(_, mark)| text::marks::lesson(mark))
}

/// The puzzle that comes after the last one played.
pub(super) fn next(cx: &mut Context) -> Option<Session> {
    let was_own = cx.profile.session(Slot::RATED).is_some_and(|it| it.mode == Mode::OwnPuzzle);
    let (seed, history) = (cx.seed() as u32 as usize, &cx.profile.puzzles);
    let attempts = history.attempts();
    let is_own_due = !was_own && !attempts.is_empty() && attempts.len() % BETWEEN_OWN == 0;
    let mut mistakes = history.mistakes().iter().filter_map(|code| Share::read(code).ok());
    if is_own_due && let Some(share) = mistakes.next() {
        let board = share.board().clone();
        return Some(Session::new(Mode::OwnPuzzle, Title::default(), board, Vec::new()));
    }
    let file = cx.rated_puzzles.as_deref()?;
    let (own, mut ratings) = (history.rating(), Puzzle::ratings(file).collect::<Vec<_>>());
    let is_new = |&(number, _): &(u16, u16)| attempts.iter().all(|it| it.number != number);
    if ratings.iter().any(is_new) {
        ratings.retain(is_new);
    }
    ratings.sort_by_key(|&(_, rating)| rating.abs_diff(own));
    let (number, _) = ratings[seed.checked_rem(ratings.len().min(NEAREST))?];
    let Puzzle { board, solution, .. } = Puzzle::rated(file, number)?;
    Some(Session::new(Mode::RatedPuzzle(number), Title::default(), board, solution))
}

/// The rated puzzle that a game is of, with its number.
fn puzzle(session: &Session, cx: &Context) -> Option<(u16, Puzzle)> {
    let Mode::RatedPuzzle(number) = session.mode else { return None };
    Some((number, Puzzle::rated(cx.rated_puzzles.as_deref()?, number)?))
}

fn record(session: &Session, is_solved: bool, cx: &mut Context) {
    if let Some((number, Puzzle { rating, .. })) = puzzle(session, cx) {
        let attempt = FirstTry { number, rating, is_solved };
        cx.profile.update_puzzles(|puzzles| puzzles.add(attempt));
    }
}

/// Ends a puzzle for good, solved or not.
fn finish(session: &Session, is_solved: bool, cx: &mut Context) {
    record(session, is_solved, cx);
    if session.mode == Mode::OwnPuzzle {
        let code = session.game.start().code(&Title::default());
        cx.profile.update_puzzles(|puzzles| puzzles.forget_mistake(&code));
    }
}

/// With what this puzzle has just done to it.
fn own_rating(number: u16, cx: &Context) -> Fact {
    let history = &cx.profile.puzzles;
    let change = history.change_by(number).map(|change| format!(" ({change:+})"));
    cx.fact(rated::YOUR_RATING, &format!("{}{}", history.rating(), change.unwrap_or_default()))
}

pub(super) struct RatedPuzzles;

impl ModeScreens for RatedPuzzles {
    fn exit(&self) -> (Text, Next) {
        super::puzzles::Puzzles.exit()
    }

    fn turning(&self, cx: &Context) -> Turning {
        super::sizes::upright_if_it_fits(cx)
    }

    fn add_to_board(&self, screen: &mut BoardScreen, game: &SoloGame, cx: &Context) {
        let session = game.session();
        let caption = match session.mode {
            Mode::OwnPuzzle => rated::OWN_PUZZLE_IS,
            _ => mark_lesson(session.game.start()).unwrap_or(rated::THINK),
        };
        screen.caption = Some(cx.say(caption).into());
    }

    fn add_to_dead_end(&self, form: &mut Form<Choice>, session: &Session, cx: &Context) {
        if let Mode::RatedPuzzle(number) = session.mode {
            form.menu.facts.push(own_rating(number, cx));
            form.paragraph(rated::FIRST_TRY);
        }
    }

    fn skip_label(&self, _: &Session, _: &Context) -> Option<Text> {
        Some(game::NEXT_PUZZLE)
    }

    fn on_skip(&self, session: &Session, cx: &mut Context) {
        finish(session, false, cx);
    }

    fn on_loss(&self, session: &Session, cx: &mut Context) {
        record(session, false, cx);
    }

    fn on_end(&mut self, session: &Session, cx: &mut Context) {
        finish(session, session.totals().aids == Aids::default() && !session.flags.seen, cx);
    }

    fn result(&self, session: &Session, _: u64, cx: &Context) -> Form<Choice> {
        let mut form = Form::new(ResultKind::Cleared.into(), cx.say(game::CLEARED).into(), cx);
        if let Some((number, puzzle)) = puzzle(session, cx) {
            let history = &cx.profile.puzzles;
            form.menu.facts.push(own_rating(number, cx));
            form.menu.facts.push(cx.fact(rated::RATING, &puzzle.rating));
            form.paragraph(idea(puzzle.theme));
            if history.attempts().iter().any(|it| it.number == number && !it.is_solved) {
                form.paragraph(rated::FIRST_TRY);
            }
            form.paragraph(rated::SIMULATED);
        }
        form.lead(game::NEXT_PUZZLE, Command::Own(Choice::PlayOn(NextGame::Next)));
        form.button(menu::SHARE, Command::Own(Choice::Share));
        form.button(menu::WATCH, Command::Own(Choice::Watch));
        form
    }
}
