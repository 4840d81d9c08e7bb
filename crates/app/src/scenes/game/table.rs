//! The view of a game in play.

use alloc::vec::Vec;

use rules::{Game, WhenStuck};

use super::{Play, race};
use crate::context::Context;
use crate::mode::Indicator;
use crate::progress::options;
use crate::session::Session;
use crate::text::{Text, game};
use crate::widgets::{bare_table, button, clock};
use crate::{Action, Button, Outlook, Purpose, Table, TileSet, Winnability};

/// In relaxed play, the hint button asks for attention after this long with no move.
const IDLE_MS: u32 = 15_000;

pub(super) fn shows_verdict(session: &Session, cx: &Context) -> bool {
    match session.spec().indicator {
        Indicator::Usual => cx.progress.settings.indicator,
        Indicator::OnPuzzles => cx.progress.options.get(options::PUZZLE_INDICATOR),
    }
}

/// The time until the clock shows another second or the ghost moves.
pub(super) fn until_change_ms(session: &Session) -> u32 {
    let now = session.game.elapsed_ms();
    let second = session
        .game
        .remaining_ms()
        .map_or(1000 - now % 1000, |left| left.saturating_sub(1) % 1000 + 1);
    let ghost = session.ghost.iter().flat_map(Game::log).find(|event| event.at_ms > now);
    ghost.map_or(second, |event| second.min(event.at_ms - now))
}

pub(super) fn verdict(session: &Session) -> Text {
    match session.tracker.standing(&session.game) {
        Winnability::Winnable => game::WINNABLE,
        Winnability::Unknown => game::NOT_KNOWN,
        Winnability::Lost if session.game.board().is_blown() => game::LOST,
        Winnability::Lost if session.game.terms().when_stuck == WhenStuck::Shuffle => {
            game::DEAD_END
        }
        Winnability::Lost => game::LOST,
    }
}

/// The buttons that help, which the handheld lists on its pause menu.
pub(super) fn aid_buttons(session: &Session, cx: &Context) -> Vec<Button> {
    let Session { game, tracker, .. } = session;
    let item = |action, label, count: Option<u32>| Button {
        count,
        ..button(action, label, count != Some(0), cx)
    };
    let stock = session.stock();
    let undo = button(Action::Undo, game::UNDO, game.undoable().len() > 0, cx);
    let mut buttons = Vec::from([item(Action::Hint, game::HINT, stock.map(|stock| stock.hints))]);
    buttons.extend(if session.may_shuffle() {
        [item(Action::Shuffle, game::SHUFFLE, stock.map(|stock| stock.shuffles)), undo]
    } else {
        [undo, button(Action::Redo, game::REDO, !session.redo.is_empty(), cx)]
    });
    // Lighting up gives the verdict away, so without the indicator it is always lit.
    let settled = tracker.standing(game) == Winnability::Lost || !tracker.is_thinking(game);
    let useful = if shows_verdict(session, cx) {
        settled && tracker.rewind_distance(game).is_some_and(|moves| moves > 0)
    } else {
        game.undoable().len() > 0
    };
    buttons.push(button(Action::Rewind, game::REWIND, useful, cx));
    buttons
}

pub(super) fn of(play @ Play { session, controller, .. }: &Play, cx: &Context) -> Table {
    let game = &session.game;
    let outlook = || Outlook {
        standing: session.tracker.standing(game),
        text: cx.say(verdict(session)).into(),
    };
    let mut buttons = aid_buttons(session, cx);
    let idle_ms = game.elapsed_ms() - game.log().last().map_or(0, |event| event.at_ms);
    buttons[0].beckons =
        cx.is_relaxed() && idle_ms >= IDLE_MS && buttons[0].enabled && controller.hinted.is_none();
    buttons.push(button(Action::Pause, game::PAUSE, true, cx));
    let counts_open = cfg!(feature = "full")
        && session.spec().tiles == TileSet::Mahjong
        && cx.progress.options.get(options::OPEN_PAIRS);
    let table = Table {
        score: Some(cx.fact(game::SCORE, &session.totals().score)),
        open_pairs: counts_open.then(|| cx.fact(i18n::shisen::OPEN_PAIRS, &play.open_pairs)),
        clock: Some(clock(game, cx)),
        combo: play.scoring().view(game),
        outlook: shows_verdict(session, cx).then(outlook),
        race: session.ghost.as_ref().map(|ghost| race::pace(game, ghost, cx)),
        buttons,
        ..bare_table(Purpose::Play, session.heading(cx.locale()), game.board(), controller, cx)
    };
    #[cfg(feature = "full")]
    if let Some(number) = session.spec().journey_level() {
        return super::stars::on_table(table, number, session, cx);
    }
    table
}
