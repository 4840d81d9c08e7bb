//! Starting a game when its slot may hold another.

use alloc::boxed::Box;
use alloc::string::String;

use super::Play;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Destination, Next, Route};
use crate::scene::{AnyScene, Scene, Shown};
use crate::session::Session;
use crate::step::Step;
use crate::text::menu;

/// Starts a new game, but never over a saved one without asking. The same board goes on instead.
pub(crate) fn begin(session: Session, cx: &mut Context) -> Box<dyn AnyScene> {
    let spec = session.spec();
    let is_same = |saved: &Session| {
        saved.mode == session.mode
            && saved.game.start() == session.game.start()
            && saved.ghost == session.ghost
            && spec.level.is_none()
    };
    match cx.progress.session(spec.slot) {
        // A finished daily board stays, for its result to be copied.
        Some(saved) if is_same(&saved) && (saved.can_continue() || spec.day().is_some()) => {
            let renamed = Session { title: session.title, ..saved };
            cx.progress.save(&renamed);
            Box::new(Play::resume(renamed, cx))
        }
        Some(saved) if saved.is_under_way() && saved.is_worth_keeping() => {
            // A link is read only once, so it must outlast a reload at the question.
            if cfg!(feature = "full") && spec.is_from_outside() {
                cx.progress.keep_game(&session);
            }
            let name = cx.progress.saved(spec.slot).map(|saved| saved.name(cx.locale()));
            Box::new(Replace { new: session, saved_name: name.unwrap_or_default() })
        }
        _ => Box::new(Play::fresh(session, cx)),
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
        if !cx.is_handheld() {
            form.paragraph(menu::CAN_BRING_BACK);
        }
        // A board from the full face may be too large for the handheld.
        if !cx.is_handheld() || self.new.spec().level.is_some() {
            form.lead(menu::KEEP_SAVED, Command::Own(Answer::Keep));
        }
        form.button(menu::START_ANYWAY, Command::Own(Answer::Replace));
        form.into()
    }

    fn choose(&mut self, answer: Answer, _: Step, _: &mut Context) -> Next {
        Next::Swap(match answer {
            Answer::Keep => Destination::Continue(self.new.spec().slot).into(),
            Answer::Replace => Route::Start(self.new.again().into()),
        })
    }
}
