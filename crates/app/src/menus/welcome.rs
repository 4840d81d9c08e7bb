//! The first visit: an offer of the lesson, and the choices that some players need at once.

use play::Shell;

use crate::Page;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Destination, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::menu;

pub(crate) struct Welcome;

fn note_welcomed(cx: &mut Context) {
    cx.profile.update_settings(|settings| settings.welcomed = true);
}

impl Scene for Welcome {
    /// Takes the lesson.
    type Choice = ();

    fn show(&self, cx: &Context) -> Shown<()> {
        let mut form = Form::new(Page::Title, cx.say(menu::NAME).into(), cx);
        form.paragraph(menu::WELCOME_BODY);
        form.lead(menu::LEARN, Command::Own(()));
        form.button(menu::SKIP, Command::Back);
        form.relaxed_row(cx);
        form.text_size_row(cx);
        form.language_row();
        form.into()
    }

    fn choose(&mut self, (): (), _: Step, cx: &mut Context) -> Next {
        note_welcomed(cx);
        Next::Swap(Destination::FirstLesson.into())
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        note_welcomed(cx);
        Next::Home
    }
}
