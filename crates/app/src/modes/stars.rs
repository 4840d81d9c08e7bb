//! The three stars of a level or a daily board: for clearing it, for no help, and for par.

use i18n::{Text, journey as text};
use play::{Pace, Shell, Sound, Totals};
use rules::Aids;

use crate::context::Context;
use crate::text::clock;
use crate::{BoardScreen, Star};

/// The stars for a win with these totals. The time counts in whole seconds, as the clock shows it.
pub(super) fn earned(totals: Totals, par_ms: u32) -> [bool; 3] {
    [true, totals.aids == Aids::default(), totals.ms / 1000 <= par_ms / 1000]
}

/// Labels the `earned` stars, and says which of them are not among those `before`.
pub(super) fn labelled(
    earned: [bool; 3],
    before: [bool; 3],
    par_ms: u32,
    cx: &Context,
) -> Vec<Star> {
    let star = |(index, label): (usize, Text)| Star {
        label: cx.fill(label, &[&clock(par_ms)]),
        earned: earned[index],
        is_new: earned[index] && !before[index],
    };
    let labels = [text::STAR_CLEARED, text::STAR_UNAIDED, text::STAR_IN_TIME];
    labels.into_iter().enumerate().map(star).collect()
}

/// Puts the par beside the clock.
pub(super) fn show_par(screen: &mut BoardScreen, par_ms: u32, cx: &Context) {
    if let Some(timer) = &mut screen.clock {
        timer.time.value = cx.fill(i18n::menu::OF, &[&timer.time.value, &clock(par_ms)]);
    }
}

/// The sound of each earned star, at the time when the window draws it landing.
pub(super) fn landings(earned: [bool; 3], cx: &Context) -> Vec<(u64, Sound)> {
    let landing = earned.iter().filter(|&&star| star && cx.pace() == Pace::Animated).count();
    [420, 800, 1180].into_iter().zip((0..).map(Sound::Star)).take(landing).collect()
}
