//! The menus of an unfinished game: its intro, the pause, and the offer of a way out.

use alloc::format;
use alloc::string::ToString;

use i18n::marks;
use rules::{Edge, Gravity};

use super::{Choice, Play, table};
use crate::context::Context;
use crate::controller::Demo;
use crate::form::{Command, Form};
use crate::mode::{Again, Exit, Intro, Source};
use crate::route::Destination;
use crate::session::Session;
use crate::text::{self, game, gravity, menu};
use crate::widgets::clock;
use crate::{Action, BoardView, Page, Winnability};

const MOST_FIGURE_CELLS: usize = 144;

pub(super) fn shows_demo(session: &Session) -> bool {
    session.spec().intro == Intro::OfGravity || session.game.start().gravity() != Gravity::None
}

pub(super) fn intro(session: &Session, demo: &Demo, cx: &Context) -> Form<Choice> {
    let (game, spec) = (&session.game, session.spec());
    let board = game.start();
    let orientation = cx.orientation(board.grid());
    let is_dealt_level = matches!(spec.board, Source::Dealt(..));
    let heading = match spec.level.filter(|_| !cx.is_handheld()) {
        Some(level) if is_dealt_level => {
            cx.fill(game::LEVEL_OF, &[&(level.index + 1), &level.count])
        }
        Some(_) => session.full_name(cx.locale()),
        None => session.heading(cx.locale()),
    };
    let mut form = Form::new(Page::Intro, heading, cx).with_back();
    if let (Source::Designed(_, name), Some(_)) = (spec.board, spec.level) {
        form.paragraph(name);
    }
    form.menu.body.extend(spec.day().map(|date| date.to_string()));
    if cfg!(feature = "full") && session.flags.late {
        form.paragraph(i18n::calendar::ONLY_TODAY_COUNTS);
    }
    if shows_demo(session) {
        form.menu.figure = Some(demo.view(orientation, cx));
        form.paragraph(gravity::description(board.gravity(), orientation));
    }
    if board.edge() == Edge::Closed {
        form.paragraph(game::CLOSED_EDGE);
    }
    if !is_dealt_level {
        let limit = game.terms().limit_ms.filter(|_| !cx.is_relaxed());
        form.menu.facts.push(cx.fact(game::PAIRS, &session.pairs_left()));
        form.menu.facts.extend(limit.map(|limit| cx.fact(game::TIME, &text::clock(limit))));
    }
    #[cfg(feature = "full")]
    if let Some(number) = spec.journey_level() {
        super::stars::add_goals(&mut form, number, cx);
    }
    form.lead(menu::START, Command::Own(Choice::Play));
    #[cfg(feature = "full")]
    if spec.board == Source::Shared && cx.is_roomy() {
        form.button(game::EDIT, Command::Own(Choice::Edit));
    } else if spec.day().is_some_and(|date| Some(date) == cx.config.today) {
        form.button(menu::CALENDAR, Command::Go(Destination::Calendar));
    }
    form
}

pub(super) fn paused(session: &Session, cx: &Context) -> Form<Choice> {
    let mut form = Form::new(Page::Paused, cx.say(game::PAUSED).into(), cx);
    form.lead(game::RESUME, Command::Own(Choice::Play));
    if cx.is_handheld() {
        for aid in table::aid_buttons(session, cx) {
            let row = form.button(game::HINT, Command::Own(Choice::Act(aid.action)));
            (row.label, row.enabled) = (aid.label, aid.enabled);
            row.value = aid.count.map(|count| format!("× {count}")).unwrap_or_default();
        }
    } else {
        form.menu.body.push(session.full_name(cx.locale()));
        form.menu.facts = [
            cx.fact(game::SCORE, &session.totals().score),
            cx.fact(game::PAIRS, &session.pairs_left()),
            clock(&session.game, cx).time,
        ]
        .into();
    }
    restart_row(&mut form, session, cx);
    #[cfg(feature = "full")]
    if !cx.is_handheld() {
        form.button(menu::SHARE, Command::Own(Choice::Share));
        form.button(menu::HOW_TO_PLAY, Command::Go(Destination::Help));
    }
    form.button(menu::SETTINGS, Command::Go(Destination::Settings));
    leave_row(&mut form, session);
    form
}

pub(super) fn offer(play: &Play, cx: &Context) -> Form<Choice> {
    let Play { session, controller, is_past_shuffling, .. } = play;
    let Session { game, tracker, .. } = session;
    let is_blown = game.board().is_blown();
    let (title, body) = match tracker.standing(game) {
        _ if is_blown => (marks::BLOWN, marks::BLOWN_BODY),
        _ if game.board().pairs().is_empty() => (game::STUCK, game::STUCK_BODY),
        Winnability::Lost => (table::verdict(session), game::LOST_BODY),
        _ => (game::UNKNOWN, game::UNKNOWN_BODY),
    };
    let mut form = Form::new(Page::Plain, cx.say(title).into(), cx);
    form.paragraph(body);
    if cfg!(feature = "full") && *is_past_shuffling && !is_blown {
        form.paragraph(marks::NO_SHUFFLE);
    }
    // With no clock to cheat, a small board stays in sight so that the mistake can be seen.
    let grid = game.board().grid();
    if game.terms().limit_ms.is_none() && grid.cells().len() <= MOST_FIGURE_CELLS && cx.is_roomy() {
        let still = controller.at_rest().view(game.board(), cx.orientation(grid), cx);
        form.menu.figure = Some(BoardView { cursor: None, ..still });
    }
    match tracker.rewind_distance(game) {
        Some(0) => {}
        Some(moves) => {
            form.lead(game::REWIND, Command::Own(Choice::Act(Action::Rewind))).value =
                cx.count(game::MOVES, moves)
        }
        None if game.undoable().len() > 0 => {
            _ = form.lead(game::UNDO, Command::Own(Choice::Act(Action::Undo)));
        }
        None => {}
    }
    let shuffles = session.stock().map(|stock| stock.shuffles);
    if session.may_shuffle() && shuffles != Some(0) && !is_past_shuffling && !is_blown {
        form.lead(game::SHUFFLE, Command::Own(Choice::Act(Action::Shuffle))).value =
            shuffles.map(|count| format!("× {count}")).unwrap_or_default();
    }
    restart_row(&mut form, session, cx);
    if is_blown {
        leave_row(&mut form, session);
    } else {
        form.lead(game::TO_BOARD, Command::Own(Choice::Play));
    }
    form
}

fn restart_row(form: &mut Form<Choice>, session: &Session, cx: &Context) {
    if session.spec().again == Again::Restart {
        form.button(game::RESTART, Command::Own(Choice::Again));
    }
    #[cfg(feature = "full")]
    if session.spec().deals_anew() {
        form.button(i18n::shisen::NEW_DEAL, Command::Own(Choice::NewDeal));
    }
    #[cfg(feature = "full")]
    super::stars::pass_over_row(form, session, cx);
}

pub(super) fn leave_row(form: &mut Form<Choice>, session: &Session) {
    let label = match session.spec().exit {
        Exit::Home => menu::MAIN_MENU,
        #[cfg(feature = "full")]
        Exit::Puzzles => game::TO_PUZZLES,
        #[cfg(feature = "full")]
        Exit::Map => i18n::journey::TO_MAP,
        #[cfg(feature = "full")]
        Exit::Editor => game::TO_EDITOR,
    };
    form.lead(label, Command::Back);
}
