//! The pages of an unfinished game: its intro, the pause, and a dead end.

use i18n::{coach, game, menu};
use play::{Aid, Demo, NextGame, Session, Shell, SoloGame, Source, text};
use rules::Edge;

use super::{Choice, ModeScreens};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Destination;
use crate::{Page, widgets};

const MOST_FIGURE_CELLS: usize = 144;

pub(super) fn intro(
    solo: &SoloGame,
    demo: &Demo,
    screens: &dyn ModeScreens,
    cx: &Context,
) -> Form<Choice> {
    let session = solo.session();
    let (board, spec) = (session.game.start(), session.spec());
    let orientation = solo.controller().orientation(board.grid(), cx);
    let dealt_level = spec.level.filter(|_| spec.source == Source::Dealt);
    let heading = match dealt_level {
        Some(level) => cx.fill(game::LEVEL_OF, &[&(level.index + 1), &level.count]),
        None if spec.level.is_some() => session.full_name(cx.locale()),
        None => session.heading(cx.locale()),
    };
    let mut form = Form::new(Page::Intro { goals: Vec::new() }, heading, cx).with_back();
    if let (Source::Designed(_, name), Some(_)) = (spec.source, spec.level) {
        form.paragraph(name);
    }
    if solo.has_demo() {
        form.menu.figure = Some(demo.view(orientation, cx));
        form.paragraph(text::gravity_description(board.gravity(), orientation));
    }
    if board.edge() == Edge::Closed {
        form.paragraph(game::CLOSED_EDGE);
    }
    if dealt_level.is_none() {
        let limit = session.game.terms().limit_ms.filter(|_| !cx.is_relaxed());
        form.menu.facts.push(cx.fact(game::PAIRS, &session.pairs_left()));
        form.menu.facts.extend(limit.map(|limit| cx.fact(game::TIME, &text::clock(limit))));
    }
    form.lead(menu::START, Command::Own(Choice::Resume));
    screens.add_to_intro(&mut form, session, cx);
    form
}

pub(super) fn paused(session: &Session, screens: &dyn ModeScreens, cx: &Context) -> Form<Choice> {
    let mut form = Form::new(Page::Paused, cx.say(game::PAUSED).into(), cx);
    form.menu.body.push(session.full_name(cx.locale()));
    form.menu.facts = vec![
        cx.fact(game::SCORE, &session.totals().score),
        cx.fact(game::PAIRS, &session.pairs_left()),
        widgets::clock(&session.game, cx).time,
    ];
    form.lead(game::RESUME, Command::Own(Choice::Resume));
    add_fresh_starts(&mut form, session, screens, cx);
    screens.add_to_pause(&mut form, session, cx);
    form.button(menu::SHARE, Command::Own(Choice::Share));
    form.button(menu::HOW_TO_PLAY, Command::Go(Destination::Help));
    form.button(menu::SETTINGS, Command::Go(Destination::Settings));
    add_exit(&mut form, screens);
    form
}

pub(super) fn dead_end(solo: &SoloGame, screens: &dyn ModeScreens, cx: &Context) -> Form<Choice> {
    let session @ Session { game, .. } = solo.session();
    let (title, paragraphs) = solo.dead_end();
    let mut form = Form::new(Page::Plain, cx.say(title).into(), cx);
    paragraphs.into_iter().for_each(|paragraph| form.paragraph(paragraph));
    screens.add_to_dead_end(&mut form, session, cx);
    // With no clock to cheat, a small board stays in sight so that the mistake can be seen.
    let is_small = game.board().grid().cells().len() <= MOST_FIGURE_CELLS;
    if game.terms().limit_ms.is_none() && is_small && cx.can().window {
        form.menu.figure = Some(solo.controller().still_view(game.board(), cx));
    }
    for (aid, remark) in solo.ways_out(cx) {
        let row = form.lead(aid.name(), Command::Own(Choice::Use(aid)));
        row.value = remark;
        if let (Aid::Rewind, Some((before, _))) = (aid, session.tracker.losing_move(game)) {
            let before_shuffle = session.pairs_cleared() - game.undoable().len();
            row.about = cx.fill(coach::BACK_TO_MISTAKE, &[&(before_shuffle + before + 1)]);
        }
    }
    add_fresh_starts(&mut form, session, screens, cx);
    if game.board().is_blown() {
        add_exit(&mut form, screens);
    } else {
        form.lead(game::TO_BOARD, Command::Own(Choice::Resume));
    }
    form
}

/// Adds the ways to give up this try for another.
fn add_fresh_starts(
    form: &mut Form<Choice>,
    session: &Session,
    screens: &dyn ModeScreens,
    cx: &Context,
) {
    if session.spec().can_restart() {
        form.button(game::RESTART, Command::Own(Choice::PlayOn(NextGame::Again)));
    }
    if session.spec().deals_anew() {
        form.button(i18n::shisen::NEW_DEAL, Command::Own(Choice::NewDeal));
    }
    if let Some(label) = screens.skip_label(session, cx) {
        form.button(label, Command::Own(Choice::Skip));
    }
}

pub(super) fn add_exit(form: &mut Form<Choice>, screens: &dyn ModeScreens) {
    if !matches!(form.commands.first(), Some(Command::Back)) {
        form.lead(screens.exit().0, Command::Back);
    }
}
