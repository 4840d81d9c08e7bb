//! What a win of a level earns, and how it stands among the earlier ones.

use i18n::{game, journey as text};
use play::{Session, Shell};

use crate::context::Context;
use crate::modes::stars;
use crate::profile::{LevelRecord, Win};

pub(super) fn par_ms(number: u32, relaxed: bool) -> u32 {
    journey::par_ms(number) << u32::from(relaxed)
}

/// The stars that a win would earn now.
pub(super) fn stars_if_won(number: u32, session: &Session) -> [bool; 3] {
    stars::earned(session.totals(), par_ms(number, session.flags.relaxed))
}

pub(super) fn win(session: &Session) -> Win {
    Win { score: session.totals().score, ms: session.game.elapsed_ms() }
}

/// How a win stands among the earlier ones, if there are any.
pub(super) fn achievements(
    number: u32,
    before: &LevelRecord,
    session: &Session,
    cx: &Context,
) -> Vec<String> {
    let (win, relaxed) = (win(session), session.flags.relaxed);
    let Some(fastest_ms) = before.bests(relaxed).fastest_ms else { return Vec::new() };
    let wins = &cx.profile.stars.level(number).bests(relaxed).wins;
    let rank = wins.iter().position(|&it| it == win).map(|place| match place {
        0 => cx.say(game::NEW_BEST).into(),
        _ => cx.fill(game::RANKED, &[&(place + 1)]),
    });
    let is_fastest = win.ms / 1000 < fastest_ms / 1000;
    rank.into_iter().chain(is_fastest.then(|| cx.say(text::NEW_BEST_TIME).into())).collect()
}
