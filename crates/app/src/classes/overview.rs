//! The class tables that are kept on this device, and the page that takes results for any of them.

use i18n::{homework as text, together};
use play::Shell;

use super::{after_deleting, date, open_as_results, title};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Next, ReportRoute};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{menu, pairs, plain, plain_start};
use crate::{Control, Input, Page, result_intake};

/// Room for a chat log on one line, as a phone's field makes it.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Open(u64),
    Add,
    AskToDelete(u32),
    Delete(u32),
}

#[derive(Default)]
pub(crate) struct Overview {
    /// The class that is about to be deleted.
    deleting: Option<u32>,
}

impl Scene for Overview {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        self.deleting.is_some().into()
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let book = &cx.profile.gradebook;
        if let Some(class) = book.class(self.deleting) {
            let mut form = Form::new(Page::Plain, class.label(), cx).with_back();
            form.confirm(text::DELETE_CLASS_BODY, pairs::DELETE, Choice::Delete(class.id));
            return form.into();
        }
        let mut form = Form::titled(together::REPORTS, cx);
        for task in book.latest_tasks() {
            let row =
                form.row(&title(task, cx), Control::Button, Command::Own(Choice::Open(task.id)));
            row.value = date(task.day);
            // Names tell apart two classes that did one list on one day.
            let names = task.results.iter().take(3).map(|result| plain(&result.pupil));
            row.about = book
                .class(task.class)
                .map_or_else(|| crate::text::list(names, cx.locale()), |it| it.first_names());
        }
        form.button(text::ADD_RESULTS, Command::Own(Choice::Add));
        for class in &book.classes {
            form.button(text::DELETE_CLASS, Command::Own(Choice::AskToDelete(class.id))).value =
                class.label();
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Open(task) => Next::Push(ReportRoute::Table(task).into()),
            Choice::Add => Next::Push(ReportRoute::Add.into()),
            Choice::AskToDelete(class) => {
                self.deleting = Some(class);
                Next::Stay
            }
            Choice::Delete(class) => {
                cx.profile.update_gradebook(|gradebook| gradebook.delete_class(class));
                cx.profile.flush();
                after_deleting(cx)
            }
        }
    }

    fn back(&mut self, _: &mut Context) -> Next {
        if self.deleting.take().is_some() { Next::Stay } else { Next::Pop }
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_results(bytes, cx)
    }
}

/// A field for a code that is typed, or pasted on a phone.
#[derive(Default)]
pub(super) struct AddResults {
    typed: String,
    problem: Option<String>,
}

impl Scene for AddResults {
    type Choice = ();

    fn show(&self, cx: &Context) -> Shown<()> {
        let mut form = Form::titled(text::ADD_RESULTS, cx);
        form.menu
            .body
            .push(self.problem.clone().unwrap_or_else(|| cx.say(text::PASTE_RESULTS).into()));
        form.text_entry(&self.typed, menu::OPEN_PROMPT);
        form.lead(menu::OK, Command::Own(())).enabled = !self.typed.trim().is_empty();
        if cx.can().window {
            form.button(menu::OPEN_FILE, Command::PickFile);
        }
        form.into()
    }

    fn choose(&mut self, (): (), _: Step, cx: &mut Context) -> Next {
        result_intake::take_results(&self.typed, cx).unwrap_or_else(|problem| {
            cx.announce(&problem);
            self.problem = Some(problem);
            Next::Stay
        })
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let Input::Text(typed) = input else { return None };
        *self = Self { typed: plain_start(typed, MOST_BYTES), problem: None };
        Some(Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_results(bytes, cx)
    }
}
