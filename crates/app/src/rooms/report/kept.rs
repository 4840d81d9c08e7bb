//! The class reports that are kept on this device. They need no server.

use i18n::together;
use play::Shell;

use super::{Position, Turn, save};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::reports::Report;
use crate::route::Next;
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::storage::slots;
use crate::text::{menu, pairs};
use crate::{Control, Page};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Open(u64),
    Turn(Turn),
    Save,
    AskToDelete,
    Delete,
}

/// A report is named by its id.
#[derive(Clone, Copy, Default)]
pub(crate) enum KeptReports {
    #[default]
    All,
    One(u64, Position),
    Deleting(u64),
}

fn title(report: &Report, cx: &Context) -> String {
    let title = report.title();
    if title.as_str().is_empty() { cx.say(pairs::UNTITLED) } else { title.as_str() }.into()
}

fn date(report: &Report) -> String {
    report.date().map(|date| date.to_string()).unwrap_or_default()
}

fn all(cx: &Context) -> Form<Choice> {
    let mut form = Form::titled(together::REPORTS, cx);
    for report in cx.profile.reports.all() {
        let row =
            form.row(&title(report, cx), Control::Button, Command::Own(Choice::Open(report.id)));
        row.value = date(report);
        // Names tell apart two classes that played one list on one day.
        let names = report.results.iter().take(3).map(|result| result.pupil.clone());
        row.about =
            names.reduce(|all, next| cx.fill(menu::LIST, &[&all, &next])).unwrap_or_default();
    }
    form
}

impl KeptReports {
    /// `None` also if another copy of the game has deleted it.
    fn report(self, cx: &Context) -> Option<&Report> {
        match self {
            Self::All => None,
            Self::One(id, _) | Self::Deleting(id) => cx.profile.reports.get(id),
        }
    }
}

impl Scene for KeptReports {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self {
            Self::All => 0,
            Self::One(..) => 1,
            Self::Deleting(_) => 2,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let Some(report) = self.report(cx) else { return all(cx).into() };
        let mut form = Form::new(Page::Plain, title(report, cx), cx).with_back();
        form.menu.body.push(date(report));
        if let Self::One(_, position) = self {
            position.show(report, &mut form, Choice::Turn, cx);
            form.button(together::SAVE_REPORT, Command::Own(Choice::Save));
            form.button(pairs::DELETE, Command::Own(Choice::AskToDelete));
        } else {
            form.paragraph(together::DELETE_REPORT);
            form.lead(menu::CANCEL, Command::Back);
            form.button(pairs::DELETE, Command::Own(Choice::Delete));
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        match (choice, self.report(cx), &mut *self) {
            (Choice::Open(id), ..) => *self = Self::One(id, Position::default()),
            (Choice::Turn(turn), Some(report), Self::One(_, position)) => {
                position.turn(turn, step, report, cx)
            }
            (Choice::Save, Some(report), _) => cx.emit(save(report, cx)),
            (Choice::AskToDelete, Some(report), _) => *self = Self::Deleting(report.id),
            (Choice::Delete, Some(&Report { id, .. }), _) => {
                cx.profile.update(&[slots::REPORTS], |all| all.reports.delete(id));
                *self = Self::All;
                if cx.profile.reports.all().is_empty() {
                    return Next::Pop;
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn back(&mut self, _: &mut Context) -> Next {
        *self = match *self {
            Self::All => return Next::Pop,
            Self::One(..) => Self::All,
            Self::Deleting(id) => Self::One(id, Position::default()),
        };
        Next::Stay
    }
}
