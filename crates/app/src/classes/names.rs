//! Takes a class's names, typed or pasted, so that its tables show who is missing.

use homework::{MAX_PUPILS, NamesError, read_names};
use i18n::homework as text;
use import::{Import, Options, Wanted};
use play::Shell;

use super::Anchor;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Next;
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{menu, plain};
use crate::{Control, Input, opening};

/// Room for a line of the longest names of the largest class.
const MOST_BYTES: usize = MAX_PUPILS * 4 * (homework::MAX_NAME_CHARS + 1);

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Add,
    /// A class that the teacher has already.
    Take(u32),
}

pub(super) struct NamesPage {
    anchor: Anchor,
    typed: String,
}

impl NamesPage {
    pub(super) fn new(anchor: Anchor) -> Self {
        Self { anchor, typed: String::new() }
    }

    /// Adds them to the table's class, or makes one for it.
    fn add(&self, names: Result<Vec<String>, NamesError>, cx: &mut Context) -> Next {
        let (table, random) = (self.anchor.id(cx), cx.seed() as u32);
        let added = names.and_then(|names| {
            cx.profile.update_gradebook(|gradebook| {
                let known = gradebook.class(table.class).map(|class| class.id);
                let id = Some(known.unwrap_or_else(|| gradebook.add_class(random)));
                gradebook.assign(table, id);
                gradebook.class_mut(id).map_or(Ok(0), |class| class.add(names))
            })
        });
        cx.warn(&match added {
            Ok(count) => cx.fill(text::NAMES_ADDED, &[&count]),
            Err(NamesError::None) => cx.say(text::NO_NAMES).into(),
            Err(NamesError::TooMany) => cx.fill(text::TOO_MANY_NAMES, &[&MAX_PUPILS]),
        });
        if added.is_ok() { Next::Pop } else { Next::Stay }
    }
}

impl Scene for NamesPage {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form = Form::titled(text::NAMES, cx);
        form.paragraph(text::PASTE_NAMES);
        form.text_entry(&self.typed, text::NAMES);
        form.lead(menu::OK, Command::Own(Choice::Add)).enabled = !self.typed.trim().is_empty();
        if cx.can().window {
            form.button(menu::OPEN_FILE, Command::PickFile);
        }
        for class in cx.profile.gradebook.classes.iter().filter(|_| self.anchor.class(cx).is_none())
        {
            form.row(&class.label(), Control::Button, Command::Own(Choice::Take(class.id)));
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let Choice::Take(class) = choice else { return self.add(read_names(&self.typed), cx) };
        let table = self.anchor.id(cx);
        cx.profile.update_gradebook(|gradebook| gradebook.assign(table, Some(class)));
        Next::Pop
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if let Some(next) = self.anchor.leave_if_gone(input, cx) {
            return Some(next);
        }
        let Input::Text(typed) = input else { return None };
        // A row that is copied from a spreadsheet has tabs between its names.
        self.typed = plain(&typed[..typed.floor_char_boundary(MOST_BYTES)].replace('\t', ", "));
        Some(Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        Some(match cx.import(bytes, Options { wanted: Wanted::Names, ..Options::default() }) {
            Import::Names(names) => self.add(names, cx),
            other => opening::follow(opening::content(other, bytes, cx), cx),
        })
    }
}
