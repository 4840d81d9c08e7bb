//! The screen of a solo game whose clock runs.

use i18n::game;
use play::{Aid, AidOffer, Indicator, Mode, Session, Shell, SoloGame};

use super::{ModeScreens, ghost};
use crate::context::Context;
use crate::widgets::{self, button};
use crate::{Action, BoardScreen, Button, Outlook, Purpose, SoloParts, World};

/// In relaxed play, the hint button asks for attention after this long with no move.
const IDLE_MS: u32 = 15_000;

/// In the Journey's first world a dead end is shuffled away, so a newcomer needs neither the
/// indicator nor Rewind.
fn is_for_newcomers(session: &Session) -> bool {
    matches!(session.mode, Mode::Journey(number) if number <= World::LEVELS)
}

pub(super) fn shows_verdict(session: &Session, cx: &Context) -> bool {
    match session.spec().indicator {
        _ if is_for_newcomers(session) => false,
        Indicator::Usual => cx.profile.settings.indicator,
        Indicator::OnHardDeals => cx.profile.settings.hard_indicator,
        Indicator::OnPuzzles => cx.profile.settings.puzzle_indicator,
    }
}

fn buttons(solo: &SoloGame, cx: &Context) -> Vec<Button> {
    let game = &solo.session().game;
    let idle_ms = game.elapsed_ms() - game.log().last().map_or(0, |event| event.at_ms);
    let seems_stuck = cx.is_relaxed() && idle_ms >= IDLE_MS && solo.controller().hinted.is_none();
    let aid_button = |AidOffer { aid, enabled, count }| Button {
        count,
        is_suggested: aid == Aid::Hint && enabled && seems_stuck,
        ..button(aid.into(), aid.name(), enabled, cx)
    };
    let is_needed =
        |offer: &AidOffer| offer.aid != Aid::Rewind || !is_for_newcomers(solo.session());
    let aids = solo.aids(shows_verdict(solo.session(), cx)).into_iter().filter(is_needed);
    aids.map(aid_button).chain([button(Action::Pause, game::PAUSE, true, cx)]).collect()
}

pub(super) fn screen(solo: &SoloGame, screens: &dyn ModeScreens, cx: &Context) -> BoardScreen {
    let session @ Session { game, .. } = solo.session();
    let outlook =
        || Outlook { standing: session.winnability(), text: cx.say(solo.verdict()).into() };
    let heading = session.heading(cx.locale());
    let ghost = session.ghost.as_ref().map(|ghost| ghost::pace(game, ghost, cx));
    let purpose = Purpose::Solo(SoloParts { ghost, ..screens.bar_parts(solo, cx) });
    let mut screen = BoardScreen {
        score: Some(cx.fact(game::SCORE, &session.totals().score)),
        clock: Some(widgets::clock(game, cx)),
        combo: widgets::game_combo(game, session.scoring()),
        outlook: shows_verdict(session, cx).then(outlook),
        buttons: buttons(solo, cx),
        ..BoardScreen::bare(purpose, heading, game.board(), solo.controller(), cx)
    };
    screens.add_to_board(&mut screen, solo, cx);
    screen
}
