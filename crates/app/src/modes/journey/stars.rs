//! What earns a level's three stars, and how a win stands among the earlier ones.

use i18n::{Text, game, journey as text};
use play::{Session, Shell};
use rules::Aids;

use crate::Star;
use crate::context::Context;
use crate::profile::{LevelRecord, Win};
use crate::text::clock;

pub(super) fn par_ms(number: u32, relaxed: bool) -> u32 {
    journey::par_ms(number) << u32::from(relaxed)
}

/// The stars that a win would earn now. The time counts in whole seconds, as the clock shows it.
pub(super) fn earned_if_won(number: u32, session: &Session) -> [bool; 3] {
    let in_time = session.game.elapsed_ms() / 1000 <= par_ms(number, session.flags.relaxed) / 1000;
    [true, session.game.aids() == Aids::default(), in_time]
}

pub(super) fn win(session: &Session) -> Win {
    Win { score: session.totals().score, ms: session.game.elapsed_ms() }
}

/// Labels the `earned` stars of a level, and says which of them are not among those `before`.
pub(super) fn labelled(
    number: u32,
    earned: [bool; 3],
    before: &LevelRecord,
    relaxed: bool,
    cx: &Context,
) -> Vec<Star> {
    let par = clock(par_ms(number, relaxed));
    let star = |(index, label): (usize, Text)| Star {
        label: cx.fill(label, &[&par]),
        earned: earned[index],
        is_new: earned[index] && !before.stars[index],
    };
    let labels = [text::STAR_CLEARED, text::STAR_UNAIDED, text::STAR_IN_TIME];
    labels.into_iter().enumerate().map(star).collect()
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
