//! One pupil of a class table: their tries, all that they missed, and whose a strange name is.

use homework::{ClassTable, MissedPair, Pupil, PupilResult};
use i18n::{homework as text, together};
use play::Shell;

use super::browser::{Browser, Content};
use super::{Anchor, after_deleting, date, open_as_results, wording};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Next;
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{game, menu, pairs, plain};
use crate::widgets::race_outcome;
use crate::{Control, DataTable, Input, Page};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Show(Showing),
    /// Their place among the class's names.
    Identify(usize),
    Delete,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Showing {
    Missed,
    Tries,
    Names,
    Deleting,
}

pub(super) struct PupilPage {
    anchor: Anchor,
    name: String,
    showing: Showing,
    browser: Browser,
}

fn missed(pupil: &Pupil<'_>, cx: &Context) -> Content {
    let row = |pair: &MissedPair| {
        let [question, answer] = wording(cx).sides(pair);
        vec![(0, question), (0, answer), (-i64::from(pair.count), pair.count.to_string())]
    };
    let headings = [(pairs::QUESTIONS, 3), (pairs::ANSWERS, 3), (pairs::MISTAKES, 2)];
    Content::new(&headings, pupil.missed().iter().map(row).collect(), cx)
}

fn tries(table: &ClassTable<'_>, pupil: &Pupil<'_>, cx: &Context) -> Content {
    let names = wording(cx).task_names(table);
    let row = |column: usize, result: &PupilResult| {
        let (task, time) = match (table.tasks[column].key(), result.ms) {
            (Some(_), Some(ms)) => (names[column].clone(), crate::text::clock(ms as u32)),
            _ => (
                cx.fill(text::ON_BOARD, &[&names[column], &result.number]),
                race_outcome(result.ms, result.pairs_left, cx),
            ),
        };
        vec![
            (column as i64, task),
            (0, date(result.day)),
            (result.ms.map_or(i64::MAX, |ms| ms as i64), time),
            (result.mistakes.into(), result.mistakes.to_string()),
            (result.hints.into(), result.hints.to_string()),
        ]
    };
    let headings =
        [(text::TASK, 4), (menu::DATE, 3), (game::TIME, 2), (pairs::MISTAKES, 2), (text::HINTS, 2)];
    let columns = pupil.results.iter().enumerate();
    let rows = columns.flat_map(|(at, all)| all.iter().map(move |it| row(at, it)));
    Content::new(&headings, rows.collect(), cx)
}

impl PupilPage {
    pub(super) fn new(anchor: Anchor, name: String, showing: Showing) -> Self {
        Self { anchor, name, showing, browser: Browser::default() }
    }

    fn pupil<'a>(&self, table: &'a ClassTable<'a>) -> Option<&'a Pupil<'a>> {
        table.pupils.iter().find(|pupil| plain(&pupil.name) == self.name)
    }

    fn data(&self, cx: &Context) -> Option<DataTable> {
        let table = self.anchor.table(cx);
        let content = match self.showing {
            Showing::Missed => missed(self.pupil(&table)?, cx),
            Showing::Tries => tries(&table, self.pupil(&table)?, cx),
            Showing::Names | Showing::Deleting => return None,
        };
        Some(self.browser.view(content, cx))
    }
}

impl Scene for PupilPage {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        self.showing as u32
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let page = self.data(cx).map_or(Page::Plain, Page::Table);
        let mut form = Form::new(page, self.name.clone(), cx).with_back();
        let table = self.anchor.table(cx);
        let show = |showing| Command::Own(Choice::Show(showing));
        match (self.showing, self.pupil(&table)) {
            (_, None) => _ = form.lead(menu::BACK, Command::Back),
            (Showing::Deleting, _) => {
                form.confirm(text::DELETE_PUPIL, pairs::DELETE, Choice::Delete);
            }
            (Showing::Names, _) => {
                form.paragraph(text::WHO_IS);
                let class = table.pupils.iter().enumerate().filter(|(_, it)| !it.is_stranger);
                for (place, pupil) in class {
                    let command = Command::Own(Choice::Identify(place));
                    form.row(&plain(&pupil.name), Control::Button, command);
                }
                form.button(menu::CANCEL, Command::Back);
            }
            (Showing::Missed | Showing::Tries, Some(pupil)) => {
                let typed =
                    crate::text::list(pupil.other_names().into_iter().map(plain), cx.locale());
                if !typed.is_empty() {
                    form.menu
                        .body
                        .push(cx.fill(together::SAYS, &[&cx.say(text::TYPED_NAME), &typed]));
                }
                if pupil.is_stranger {
                    form.lead(text::WHO_IS, show(Showing::Names));
                }
                match self.showing == Showing::Missed {
                    true => form.lead(text::TRIES, show(Showing::Tries)),
                    false => form.lead(text::MISSED, show(Showing::Missed)),
                };
                form.button(pairs::DELETE, show(Showing::Deleting));
            }
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let table = self.anchor.id(cx);
        match choice {
            Choice::Show(showing) => {
                (self.showing, self.browser) = (showing, Browser::default());
                return Next::Stay;
            }
            Choice::Identify(place) => {
                let name = self.anchor.class(cx).and_then(|class| class.pupils.get(place)).cloned();
                cx.profile.update_gradebook(|gradebook| {
                    if let Some((class, name)) = gradebook.class_mut(table.class).zip(name) {
                        class.set_alias(&self.name, &name);
                    }
                });
            }
            Choice::Delete => {
                cx.profile.update_gradebook(|gradebook| gradebook.delete_pupil(table, &self.name));
            }
        }
        if self.anchor.latest_task(cx).is_some() { Next::Pop } else { after_deleting(cx) }
    }

    fn back(&mut self, _: &mut Context) -> Next {
        if matches!(self.showing, Showing::Missed | Showing::Tries) {
            return Next::Pop;
        }
        self.showing = Showing::Missed;
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if let Some(next) = self.anchor.leave_if_gone(input, cx) {
            return Some(next);
        }
        let view = self.data(cx)?;
        self.browser.handle(input, &view).map(|_| Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_results(bytes, cx)
    }
}
