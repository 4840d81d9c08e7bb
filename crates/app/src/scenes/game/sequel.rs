//! What can follow a game: the same board, the next one, more time, or a friend's turn.

use alloc::format;

use rules::Aids;

use super::{Phase, Play};
use crate::context::Context;
use crate::mode::Again;
use crate::route::Shareable;
use crate::session::{RunFlags, Session, Totals};
use crate::text::game;
use crate::widgets::{result_line, with_streak};
use crate::{Language, Sound, plan};

impl Play {
    pub(super) fn onward(&mut self, cx: &mut Context) {
        let (old, spec) = (&self.session, self.session.spec());
        let Some(next) = spec.onward.and_then(|(mode, _)| plan::session(mode, cx)) else { return };
        *self = if spec.run_goes_on() {
            Self::enter(
                Session { run: old.run, earlier: old.totals(), flags: old.flags, ..next },
                cx,
            )
        } else {
            Self::fresh(next, cx)
        };
    }

    /// Asks nothing, since the game that it replaces can be brought back.
    pub(super) fn deal_anew(&mut self, cx: &mut Context) {
        self.save(cx);
        self.onward(cx);
        self.controller.motion.deal(cx.now, cx.pace());
        cx.sound(Sound::Shuffle);
    }

    pub(super) fn again(&mut self, cx: &mut Context) {
        #[cfg(feature = "full")]
        if self.session.tracker.standing(&self.session.game) == crate::Winnability::Lost {
            self.count_loss(cx);
        }
        let old = &self.session;
        let session = match old.spec().again {
            Again::Never => return,
            Again::From(first) => {
                if let Some(session) = plan::session(first, cx) {
                    *self = Self::fresh(session, cx);
                }
                return;
            }
            Again::Retry => Session { flags: RunFlags { seen: true, ..old.flags }, ..old.again() },
            Again::Restart => {
                // Starting over midway does not wipe out the help that was taken, except in the
                // Journey, where each try stands by itself.
                let is_midway = old.can_continue() && old.spec().journey_level().is_none();
                let aids = if is_midway { old.totals().aids } else { Aids::default() };
                Session {
                    run: cx.seed() as u32,
                    earlier: Totals { aids, ..Totals::default() },
                    flags: RunFlags { seen: true, ..RunFlags::default() },
                    ..old.again()
                }
            }
        };
        *self = Self::resume(session, cx);
        self.start(cx);
    }

    pub(super) fn go_on_unhurried(&mut self, cx: &mut Context) {
        self.session.lift_limit();
        self.session.flags.unranked = true;
        self.phase = Phase::Paused;
        self.start(cx);
    }
}

#[cfg(feature = "full")]
pub(super) fn offer(session: &Session, cx: &Context) -> Shareable {
    let (game, spec) = (&session.game, session.spec());
    let totals = if spec.level.is_some() { Totals::default().plus(game) } else { session.totals() };
    let name = session.full_name(cx.locale());
    let mut result = result_line(&name, totals, session.flags.seen, cx);
    if !session.is_won() {
        result = format!("{result} · {}", cx.count(game::PAIRS_LEFT, session.pairs_left()));
    } else if let Some(date) = spec.day() {
        result = with_streak(result, date, cx);
    }
    let given = crate::titles::of(session.mode, Language::nearest(cx.locale()));
    Shareable {
        title: given.unwrap_or_else(|| session.title.clone()),
        board: game.start().clone(),
        run: game.outcome().map(|_| game.clone()),
        result: game.outcome().map(|_| result),
    }
}
