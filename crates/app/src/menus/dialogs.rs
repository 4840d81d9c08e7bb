//! Small pages that tell or ask one thing.

use alloc::string::String;
use alloc::vec::Vec;

use rules::Title;

use crate::Page;
use crate::context::Context;
use crate::form::{Command, Form, Step};
use crate::game::{self, Play, Session};
use crate::mode::Mode;
use crate::scene::{Next, Scene};
use crate::text::{Text, menu};

pub(crate) struct Message {
    pub(crate) title: Text,
    pub(crate) body: Vec<String>,
}

impl Scene for Message {
    fn form(&self, cx: &Context) -> Option<Form> {
        let mut form = Form::new(Page::Plain, cx.say(self.title).into(), cx);
        form.menu.body.clone_from(&self.body);
        form.lead(menu::OK, Command::Back);
        Some(form)
    }

    fn message(&self) -> Option<Text> {
        Some(self.title)
    }
}

/// Asks before a new game takes the slot of one in progress.
pub(crate) struct Replace {
    new: Session,
    saved: (Mode, Title),
}

impl Replace {
    pub(crate) fn new(new: Session, saved: &Session) -> Self {
        Self { new, saved: (saved.mode, saved.title.clone()) }
    }
}

impl Scene for Replace {
    fn form(&self, cx: &Context) -> Option<Form> {
        let (mode, title) = &self.saved;
        let mut form = Form::titled(menu::REPLACE, cx);
        form.menu.body.push(cx.fill(menu::REPLACE_BODY, &[&mode.full_name(title, cx.language())]));
        // A board from the full face may be too large for the handheld.
        if !cx.is_handheld() || mode.level().is_some() {
            form.lead(menu::KEEP_SAVED, Command::Continue(mode.slot()));
        }
        form.button(menu::START_ANYWAY, Command::Accept);
        Some(form)
    }

    fn run(&mut self, command: Command, _: Step, cx: &mut Context) -> Option<Next> {
        match command {
            Command::Continue(slot) => Some(game::resume(slot, cx).map_or(Next::Pop, Next::Swap)),
            _ => Some(Next::swap(Play::fresh(self.new.again(), cx))),
        }
    }
}

/// Asks before something that cannot be taken back.
pub(crate) struct Question<F> {
    pub(crate) title: Text,
    pub(crate) body: Text,
    /// What follows a yes, whose button repeats the title.
    pub(crate) then: F,
}

impl<F: Fn(&mut Context) -> Next> Scene for Question<F> {
    fn form(&self, cx: &Context) -> Option<Form> {
        let mut form = Form::new(Page::Plain, cx.say(self.title).into(), cx);
        form.paragraph(self.body);
        form.lead(self.title, Command::Accept);
        form.button(menu::CANCEL, Command::Back);
        Some(form)
    }

    fn run(&mut self, command: Command, _: Step, cx: &mut Context) -> Option<Next> {
        (command == Command::Accept).then(|| (self.then)(cx))
    }
}
