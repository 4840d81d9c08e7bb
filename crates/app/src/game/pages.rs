//! The menus of an unfinished game: its intro, the pause, and the offer of a way out.

use alloc::format;
use alloc::string::ToString;

use rules::{Edge, Gravity};

use super::{Choice, Session, table};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::levels::ARCADE;
use crate::menus::Place;
use crate::mode::Mode;
use crate::stage::{Demo, Stage};
use crate::text::{self, gravity, menu, play};
use crate::{Action, BoardView, Page, Standing};

const MOST_FIGURE_CELLS: usize = 144;

pub(super) fn shows_demo(session: &Session) -> bool {
    matches!(session.mode, Mode::Campaign(..) | Mode::Daily(_))
        || session.game.start().gravity() != Gravity::None
}

pub(super) fn intro(session: &Session, demo: &Demo, cx: &Context) -> Form {
    let Session { mode, title, game, .. } = session;
    let board = game.start();
    let facing = cx.facing(board.grid());
    let heading = match *mode {
        Mode::Campaign(_, level) if !cx.is_handheld() => {
            cx.fill(play::LEVEL_OF, &[&(level + 1), &crate::mode::CAMPAIGN_LEVELS])
        }
        Mode::Arcade(_) if !cx.is_handheld() => mode.full_name(title, cx.language()),
        _ => mode.heading(title, cx.language()),
    };
    let mut form = Form::new(Page::Intro, heading, cx).with_back();
    match *mode {
        Mode::Arcade(level) => form.paragraph(ARCADE[usize::from(level)].name),
        Mode::Daily(date) => form.menu.body.push(date.to_string()),
        _ => {}
    }
    if shows_demo(session) {
        form.menu.figure = Some(demo.view(facing, cx));
        form.paragraph(gravity::description(board.gravity(), facing));
    }
    if board.edge() == Edge::Closed {
        form.paragraph(play::CLOSED_EDGE);
    }
    if !matches!(mode, Mode::Campaign(..)) {
        form.menu.facts.push(cx.fact(play::PAIRS, &session.pairs_left()));
        form.menu
            .facts
            .extend(game.terms().limit_ms.map(|limit| cx.fact(play::TIME, &text::clock(limit))));
    }
    form.lead(menu::START, Command::Game(Choice::Play));
    if *mode == Mode::Shared && cx.is_graphical() && !cx.is_handheld() {
        form.button(play::EDIT, Command::Game(Choice::Edit));
    }
    form
}

pub(super) fn paused(session: &Session, cx: &Context) -> Form {
    let mut form = Form::new(Page::Paused, cx.say(play::PAUSED).into(), cx);
    form.lead(play::RESUME, Command::Game(Choice::Play));
    if cx.is_handheld() {
        for aid in table::aid_buttons(session, cx) {
            let row = form.button(play::HINT, Command::Act(aid.action));
            (row.label, row.enabled) = (aid.label, aid.enabled);
            row.value = aid.count.map(|count| format!("× {count}")).unwrap_or_default();
        }
    } else {
        form.menu.body.push(session.mode.full_name(&session.title, cx.language()));
        form.menu.facts = [
            cx.fact(play::SCORE, &session.tally().score),
            cx.fact(play::PAIRS, &session.pairs_left()),
            table::clock(&session.game, cx).time,
        ]
        .into();
    }
    restart_row(&mut form, session);
    if !cx.is_handheld() {
        form.button(menu::SHARE, Command::Game(Choice::Share));
        form.button(menu::HOW_TO_PLAY, Command::Show(Place::Help));
    }
    form.button(menu::SETTINGS, Command::Show(Place::Settings));
    leave_row(&mut form, session);
    form
}

pub(super) fn offer(session: &Session, cx: &Context) -> Form {
    let Session { game, guide, .. } = session;
    let (title, body) = match guide.standing(game) {
        _ if game.board().pairs().is_empty() => (play::STUCK, play::STUCK_BODY),
        Standing::Lost => (table::verdict(session), play::LOST_BODY),
        _ => (play::UNKNOWN, play::UNKNOWN_BODY),
    };
    let mut form = Form::new(Page::Plain, cx.say(title).into(), cx);
    form.paragraph(body);
    // With no clock to cheat, a small board stays in sight so that the mistake can be seen.
    let grid = game.board().grid();
    if game.terms().limit_ms.is_none()
        && grid.cells().len() <= MOST_FIGURE_CELLS
        && cx.is_graphical()
        && !cx.is_handheld()
    {
        let rules = (game.board().gravity(), game.board().edge());
        let still = Stage::default().view(grid, rules, cx.facing(grid), cx);
        form.menu.figure = Some(BoardView { cursor: None, ..still });
    }
    match guide.rewind_distance(game) {
        Some(0) => {}
        Some(moves) => {
            form.lead(play::REWIND, Command::Act(Action::Rewind)).value =
                cx.fill(play::MOVES, &[&moves])
        }
        None if game.undoable().len() > 0 => {
            _ = form.lead(play::UNDO, Command::Act(Action::Undo));
        }
        None => {}
    }
    let shuffles = session.stock().map(|stock| stock.shuffles);
    if session.may_shuffle() && shuffles != Some(0) {
        form.lead(play::SHUFFLE, Command::Act(Action::Shuffle)).value =
            shuffles.map(|count| format!("× {count}")).unwrap_or_default();
    }
    restart_row(&mut form, session);
    form.lead(play::TO_BOARD, Command::Game(Choice::Play));
    form
}

fn restart_row(form: &mut Form, session: &Session) {
    if session.mode.may_restart() {
        form.button(play::RESTART, Command::Game(Choice::Again));
    }
}

pub(super) fn leave_row(form: &mut Form, session: &Session) {
    let label = match session.mode {
        Mode::Trial => play::TO_EDITOR,
        Mode::Puzzle(_) => play::TO_PUZZLES,
        _ => menu::MAIN_MENU,
    };
    form.lead(label, Command::Back);
}
