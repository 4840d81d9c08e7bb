//! The page that takes a pasted code or link.

use play::Shell;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Next;
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{self, menu};
use crate::{Input, Slot, opening};

/// Room for the two codes of a saved race, and words around them.
const MOST_BYTES: usize = 3 * rules::Share::MAX_CODE_BYTES;

#[derive(Default)]
pub(crate) struct Open {
    text: String,
    problem: Option<String>,
}

impl Scene for Open {
    type Choice = ();

    fn show(&self, cx: &Context) -> Shown<()> {
        let mut form = Form::titled(menu::OPEN, cx);
        form.menu.body.push(self.problem.clone().unwrap_or_else(|| cx.say(menu::OPEN_BODY).into()));
        form.text_entry(&self.text, menu::OPEN_PROMPT);
        form.lead(menu::OPEN_CODE, Command::Own(())).enabled = !self.text.trim().is_empty();
        if cx.can().window {
            form.button(menu::OPEN_FILE, Command::PickFile);
        }
        for saved in [Slot::SHARED, Slot::GHOST].into_iter().filter_map(|it| cx.profile.saved(it)) {
            form.continue_row(saved);
        }
        form.into()
    }

    fn choose(&mut self, (): (), _: Step, cx: &mut Context) -> Next {
        opening::open_typed(&self.text, cx).unwrap_or_else(|problem| {
            cx.announce(&problem);
            self.problem = Some(problem);
            Next::Stay
        })
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let Input::Text(text) = input else { return None };
        let kept = &text[..text.floor_char_boundary(MOST_BYTES)];
        *self = Self { text: text::plain(kept), problem: None };
        Some(Next::Stay)
    }
}
