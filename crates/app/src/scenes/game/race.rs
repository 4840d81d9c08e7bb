//! A run against a ghost: the pace during it, and who won.

use core::cmp::{Ordering, Reverse};

use rules::{Action, Game, Outcome};

use crate::Race;
use crate::context::Context;
use crate::text::game;

/// The pairs that a game had cleared at a time.
fn cleared_at(game: &Game, ms: u32) -> usize {
    let so_far = game.log().iter().take_while(|event| event.at_ms <= ms);
    so_far.fold(0, |cleared, event| match event.action {
        Action::Play(_) => cleared + 1,
        Action::Undo(moves) => cleared - usize::from(moves),
        _ => cleared,
    })
}

pub(super) fn pace(game: &Game, ghost: &Game, cx: &Context) -> Race {
    let [mine, theirs] = [game, ghost].map(|runner| cleared_at(runner, game.elapsed_ms()));
    let pairs = (game.start().grid().tile_count() / 2).max(1);
    let lane =
        |name, cleared: usize| (cx.say(name).into(), (cleared * 1000 / pairs).min(1000) as u16);
    let lead = match mine.cmp(&theirs) {
        Ordering::Greater => cx.count(game::AHEAD, mine - theirs),
        Ordering::Less => cx.count(game::BEHIND, theirs - mine),
        Ordering::Equal => cx.say(game::NECK_AND_NECK).into(),
    };
    Race { lanes: [lane(game::YOU, mine), lane(game::GHOST, theirs)], lead }
}

/// More pairs win, and between two cleared boards the shorter time.
pub(super) fn standing(game: &Game, ghost: &Game) -> Ordering {
    let merit = |runner: &Game| {
        let finish =
            (runner.outcome() == Some(Outcome::Won)).then_some(Reverse(runner.elapsed_ms()));
        (cleared_at(runner, u32::MAX), finish)
    };
    merit(game).cmp(&merit(ghost))
}
