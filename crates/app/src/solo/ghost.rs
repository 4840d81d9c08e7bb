//! A run against a ghost: the pace during it, and who won.

use std::cmp::{Ordering, Reverse};

use play::{Session, Shell};
use rules::{Action, Game, Outcome};

use super::Choice;
use crate::context::Context;
use crate::form::Form;
use crate::text::game;
use crate::widgets::{help_taken, race_outcome};
use crate::{GhostRace, ResultKind, TextTable};

/// The pairs that a game had cleared at a time.
fn cleared_at(game: &Game, ms: u32) -> usize {
    let so_far = game.log().iter().take_while(|event| event.at_ms <= ms);
    so_far.fold(0, |cleared, event| match event.action {
        Action::Play(_) => cleared + 1,
        Action::Undo(moves) => cleared - usize::from(moves),
        _ => cleared,
    })
}

pub(super) fn pace(game: &Game, ghost: &Game, cx: &Context) -> GhostRace {
    let [mine, theirs] = [game, ghost].map(|runner| cleared_at(runner, game.elapsed_ms()));
    let pairs = (game.start().grid().tile_count() / 2).max(1);
    let lane =
        |name, cleared: usize| (cx.say(name).into(), (cleared * 1000 / pairs).min(1000) as u16);
    let lead = match mine.cmp(&theirs) {
        Ordering::Greater => cx.count(game::AHEAD, mine - theirs),
        Ordering::Less => cx.count(game::BEHIND, theirs - mine),
        Ordering::Equal => cx.say(game::NECK_AND_NECK).into(),
    };
    GhostRace { lanes: [lane(game::YOU, mine), lane(game::GHOST, theirs)], lead }
}

/// More pairs win, and between two cleared boards the shorter time.
fn standing(game: &Game, ghost: &Game) -> Ordering {
    let merit = |runner: &Game| {
        let finish =
            (runner.outcome() == Some(Outcome::Won)).then_some(Reverse(runner.elapsed_ms()));
        (cleared_at(runner, u32::MAX), finish)
    };
    merit(game).cmp(&merit(ghost))
}

pub(super) fn result(session: &Session, ghost: &Game, cx: &Context) -> Form<Choice> {
    let game = &session.game;
    let (kind, verdict) = match standing(game, ghost) {
        Ordering::Greater => (ResultKind::Cleared, game::RACE_WON),
        Ordering::Equal => (ResultKind::Cleared, game::RACE_TIED),
        Ordering::Less => (ResultKind::Lost, game::RACE_LOST),
    };
    let mut form = Form::new(kind.into(), cx.say(verdict).into(), cx);
    let line = |name, runner: &Game, seen| {
        let left = (runner.board().grid().tile_count() / 2) as u16;
        let time = race_outcome((left == 0).then(|| runner.elapsed_ms().into()), left, cx);
        let help = help_taken(runner.aids(), seen, cx);
        vec![cx.say(name).into(), time, runner.score().to_string(), help]
    };
    form.menu.table = Some(TextTable {
        header: ["", cx.say(game::TIME), cx.say(game::SCORE), cx.say(game::HELP_USED)]
            .map(String::from)
            .into(),
        lines: [line(game::YOU, game, session.flags.seen), line(game::GHOST, ghost, false)].into(),
    });
    form
}
