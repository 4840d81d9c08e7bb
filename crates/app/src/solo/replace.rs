//! Starting a game when its slot may hold another.

use i18n::menu;
use play::{Session, Shell, Source};

use super::{ScreensOf, SoloScene};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Destination, Next, Route};
use crate::scene::{AnyScene, Scene, Shown};
use crate::step::Step;

/// A game with less than this in it is replaced with no question. It can still be brought back.
const FEW_PAIRS: usize = 10;
const SHORT_MS: u32 = 60_000;

fn would_be_missed(saved: &Session) -> bool {
    let has_effort = saved.spec().is_past_first_level()
        || saved.pairs_cleared() >= FEW_PAIRS
        || saved.game.elapsed_ms() >= SHORT_MS;
    saved.is_under_way() && saved.is_worth_keeping() && has_effort
}

/// Starts a new game, and asks first if the saved one would be missed. The same board goes on instead.
pub(crate) fn begin(session: Session, screens: ScreensOf, cx: &mut Context) -> Box<dyn AnyScene> {
    let spec = session.spec();
    let is_same = |saved: &Session| {
        saved.mode == session.mode
            && saved.game.start() == session.game.start()
            && saved.ghost == session.ghost
    };
    match cx.profile.session(spec.slot) {
        Some(mut saved) if is_same(&saved) && spec.level.is_none() && saved.can_continue() => {
            saved.title = session.title;
            cx.profile.save(&saved);
            Box::new(SoloScene::resume(saved, screens, cx))
        }
        // The first board of a run may be meant either way: to go on, or to start over.
        Some(saved) if would_be_missed(&saved) || is_same(&saved) && saved.is_under_way() => {
            // A link is read only once, so it must outlast a reload at the question.
            if spec.source == Source::Outside {
                cx.profile.keep_game(&session);
            }
            let saved_name = saved.upcoming_mode().spec().full_name(&saved.title, cx.locale());
            Box::new(Replace { new: session, saved_name })
        }
        _ => Box::new(SoloScene::start(session, screens, cx)),
    }
}

/// Asks before a new game takes the slot of one in progress.
struct Replace {
    new: Session,
    saved_name: String,
}

#[derive(Clone, Copy)]
enum Answer {
    Keep,
    Replace,
}

impl Scene for Replace {
    type Choice = Answer;

    fn show(&self, cx: &Context) -> Shown<Answer> {
        let mut form = Form::titled(menu::REPLACE, cx);
        form.menu.body.push(cx.fill(menu::REPLACE_BODY, &[&self.saved_name]));
        form.paragraph(menu::CAN_BRING_BACK);
        form.lead(menu::KEEP_SAVED, Command::Own(Answer::Keep));
        form.button(menu::START_ANYWAY, Command::Own(Answer::Replace));
        form.into()
    }

    fn choose(&mut self, answer: Answer, _: Step, _: &mut Context) -> Next {
        Next::Swap(match answer {
            Answer::Keep => Destination::Continue(self.new.spec().slot).into(),
            Answer::Replace => Route::Start(self.new.at_start().into()),
        })
    }
}
