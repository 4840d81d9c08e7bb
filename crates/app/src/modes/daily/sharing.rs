//! A daily result as it is sent to friends, who have yet to play: stars and pace, and no move.

use i18n::menu;
use play::{Date, Totals};
use rules::{Action, Game};

use super::{par_ms, star_count};
use crate::context::Context;
use crate::route::Shareable;

/// The board is told in this many stretches, each of as many pairs.
const STRETCHES: usize = 8;

pub(super) fn add_result(shareable: &mut Shareable, date: Date, totals: Totals, cx: &Context) {
    let days = cx.profile.results.calendar.streak_on(date);
    if let Some((result, days)) = shareable.result.as_mut().zip(days) {
        *result += &format!(" · {}", cx.fill(menu::STREAK_DAYS, &[&days]));
    }
    let pace = shareable.run.iter().flat_map(|game| pace(game, par_ms(date)));
    let emoji = "⭐".repeat(star_count(date, totals)) + " " + &String::from_iter(pace);
    shareable.emoji = Some(emoji.trim_end().into());
}

/// A square for each stretch: green at par's pace, yellow if slower, and red if it had help.
fn pace(game: &Game, par_ms: u32) -> [char; STRETCHES] {
    let pairs = game.start().grid().tile_count() / 2;
    let (mut stretches, mut cleared, mut last_ms) = ([(0, false); STRETCHES], 0, 0);
    for event in game.log() {
        let (ms, had_help) = &mut stretches[(cleared * STRETCHES / pairs).min(STRETCHES - 1)];
        *ms += event.at_ms - std::mem::replace(&mut last_ms, event.at_ms);
        *had_help |= matches!(event.action, Action::Hint | Action::Shuffle(_) | Action::Undo(_));
        match event.action {
            Action::Play(_) => cleared += 1,
            Action::Undo(moves) => cleared -= usize::from(moves),
            _ => {}
        }
    }
    stretches.map(|(ms, had_help)| match ms <= par_ms / STRETCHES as u32 {
        _ if had_help => '🟥',
        true => '🟩',
        false => '🟨',
    })
}
