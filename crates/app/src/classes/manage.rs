//! What is rarely done to a class table: looking at one task, moving or deleting it, naming the class.

use homework::{Task, clean_name};
use i18n::{homework as text, together};
use play::Shell;

use super::race::{self, Position, Turn};
use super::{Anchor, after_deleting, date, wording};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{ListRoute, Next, ReportRoute};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{game, menu, pairs, plain};
use crate::{Control, Input, Page};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Show(Showing),
    Turn(Turn),
    Save,
    HandOut,
    Move(Option<u32>),
    Rename,
    Delete,
}

/// A task is named by its id.
#[derive(Clone, Copy)]
pub(crate) enum Showing {
    Tasks,
    Task(u64),
    Moving(u64),
    Naming,
    /// One task, or else all of the table's.
    Deleting(Option<u64>),
}

pub(super) struct ManagePage {
    anchor: Anchor,
    showing: Showing,
    position: Position,
    name: String,
}

fn show(showing: Showing) -> Command<Choice> {
    Command::Own(Choice::Show(showing))
}

impl ManagePage {
    pub(super) fn new(anchor: Anchor) -> Self {
        Self { anchor, showing: Showing::Tasks, position: Position::default(), name: String::new() }
    }

    fn task<'a>(&self, cx: &'a Context) -> Option<&'a Task> {
        match self.showing {
            Showing::Task(id) | Showing::Moving(id) | Showing::Deleting(Some(id)) => {
                cx.profile.gradebook.task(id)
            }
            Showing::Tasks | Showing::Naming | Showing::Deleting(None) => None,
        }
    }

    fn tasks(&self, form: &mut Form<Choice>, cx: &Context) {
        let table = self.anchor.table(cx);
        for (task, name) in table.tasks.iter().zip(wording(cx).task_names(&table)) {
            form.row(&name, Control::Button, show(Showing::Task(task.id))).value = date(task.day);
        }
        if let Some(class) = self.anchor.class(cx) {
            form.button(text::CLASS_NAME, show(Showing::Naming)).value = plain(&class.name);
        }
        form.button(pairs::DELETE, show(Showing::Deleting(None)));
    }

    fn one_task(&self, task: &Task, form: &mut Form<Choice>, cx: &Context) {
        if let Some(key) = task.key() {
            form.menu.facts.push(cx.fact(game::PAIRS, &key.pairs));
            form.menu.facts.extend(key.due.map(|due| cx.fact(text::DUE, &due)));
            form.lead(pairs::HAND_OUT, Command::Own(Choice::HandOut));
        } else {
            self.position.show(task, form, Choice::Turn, cx);
            form.button(together::SAVE_REPORT, Command::Own(Choice::Save));
        }
        if !cx.profile.gradebook.classes.is_empty() {
            form.button(text::MOVE, show(Showing::Moving(task.id)));
        }
        form.button(pairs::DELETE, show(Showing::Deleting(Some(task.id))));
    }

    fn delete(&mut self, cx: &mut Context) -> Next {
        let Showing::Deleting(only) = self.showing else { return Next::Stay };
        let table = self.anchor.id(cx);
        let goes = |task: &Task| only.map_or(task.table() == table, |id| task.id == id);
        cx.profile.update_gradebook(|gradebook| gradebook.tasks.retain(|task| !goes(task)));
        cx.profile.flush();
        let left = cx.profile.gradebook.tasks.iter().rfind(|task| task.table() == table);
        left.map_or_else(|| after_deleting(cx), |it| Next::Visit(ReportRoute::Table(it.id).into()))
    }
}

impl Scene for ManagePage {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self.showing {
            Showing::Tasks => 0,
            Showing::Task(_) => 1,
            Showing::Moving(_) => 2,
            Showing::Naming => 3,
            Showing::Deleting(_) => 4,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form = Form::new(Page::Plain, self.anchor.title(cx), cx).with_back();
        if let Some(task) = self.task(cx) {
            let kind = cx.say(if task.key().is_some() { text::HOMEWORK } else { together::RACE });
            let day = task.day.map(|day| day.to_string());
            form.menu.body.push(crate::widgets::with_remark(kind.into(), day));
        }
        match (self.showing, self.task(cx)) {
            (Showing::Task(_), Some(task)) => self.one_task(task, &mut form, cx),
            (Showing::Moving(_), Some(_)) => {
                for class in &cx.profile.gradebook.classes {
                    let command = Command::Own(Choice::Move(Some(class.id)));
                    form.row(&class.label(), Control::Button, command);
                }
                form.button(text::OTHER_CLASS, Command::Own(Choice::Move(None)));
            }
            (Showing::Naming, _) => {
                form.text_entry(&self.name, text::CLASS_NAME);
                form.lead(menu::OK, Command::Own(Choice::Rename));
            }
            (Showing::Deleting(_), _) => {
                form.confirm(together::DELETE_REPORT, pairs::DELETE, Choice::Delete);
            }
            (Showing::Tasks | Showing::Task(_) | Showing::Moving(_), _) => {
                self.tasks(&mut form, cx)
            }
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        match (choice, self.task(cx)) {
            (Choice::Show(showing), _) => {
                (self.showing, self.position) = (showing, Position::default());
                self.name = self.anchor.class(cx).map(|it| plain(&it.name)).unwrap_or_default();
            }
            (Choice::Turn(turn), Some(task)) => self.position.turn(turn, step, task, cx),
            (Choice::Save, Some(task)) => cx.emit(race::save(task, cx)),
            (Choice::HandOut, Some(task)) => {
                if let Some(homework) = task.key().and_then(|key| task.homework(key)) {
                    return Next::Push(ListRoute::HandOut(homework).into());
                }
            }
            (Choice::Move(class), Some(&Task { id, .. })) => {
                cx.profile.update_gradebook(|gradebook| {
                    gradebook.task_mut(id).into_iter().for_each(|task| task.class = class);
                });
                return Next::Visit(ReportRoute::Table(id).into());
            }
            (Choice::Rename, _) => {
                let (class, name) = (self.anchor.id(cx).class, clean_name(&self.name));
                cx.profile.update_gradebook(|gradebook| {
                    if let Some(class) = gradebook.class_mut(class) {
                        class.name = name.unwrap_or_default();
                    }
                });
                return Next::Pop;
            }
            (Choice::Delete, _) => return self.delete(cx),
            (Choice::Turn(_) | Choice::Save | Choice::HandOut | Choice::Move(_), None) => {}
        }
        Next::Stay
    }

    fn back(&mut self, _: &mut Context) -> Next {
        self.showing = match self.showing {
            Showing::Tasks => return Next::Pop,
            Showing::Task(_) | Showing::Naming | Showing::Deleting(None) => Showing::Tasks,
            Showing::Moving(id) | Showing::Deleting(Some(id)) => Showing::Task(id),
        };
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if let Some(next) = self.anchor.leave_if_gone(input, cx) {
            return Some(next);
        }
        let (Input::Text(typed), Showing::Naming) = (input, self.showing) else { return None };
        self.name = crate::text::typed_name(typed);
        Some(Next::Stay)
    }
}
