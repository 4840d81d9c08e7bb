//! The first visit: an offer of the lesson, and the choices that some players need at once.

use play::Shell;

use crate::Page;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::field;
use crate::route::{Destination, Next};
use crate::scene::{Scene, Shown};
use crate::setting::Setting;
use crate::step::Step;
use crate::text::menu;

pub(crate) struct Welcome;

fn note_welcomed(cx: &mut Context) {
    cx.profile.update_settings(|settings| settings.welcomed = true);
}

impl Scene for Welcome {
    /// Where to start.
    type Choice = Destination;

    fn show(&self, cx: &Context) -> Shown<Destination> {
        let mut form = Form::new(Page::Title, cx.say(menu::NAME).into(), cx);
        form.paragraph(menu::WELCOME_BODY);
        form.lead(menu::LEARN, Command::Own(Destination::FirstLesson));
        form.button(menu::SKIP, Command::Back);
        form.switch(
            menu::RELAXED,
            cx.is_relaxed(),
            Command::Set(Setting::Switch(field!(relaxed))),
        )
        .about = cx.say(menu::RELAXED_IS).into();
        form.text_size_row(cx);
        form.language_row();
        form.into()
    }

    fn choose(&mut self, place: Destination, _: Step, cx: &mut Context) -> Next {
        note_welcomed(cx);
        Next::Swap(place.into())
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        note_welcomed(cx);
        Next::Home
    }
}
