//! Sets homework: how much of a list, by when and for which class.

use std::ops::Range;

use homework::{Gradebook, Homework};
use i18n::{calendar, homework as text};
use play::Shell;
use wordlist::List;

use super::super::{list_name, text_table};
use crate::Date;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::reports::day;
use crate::route::{ListRoute, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::pairs;

/// How many pairs a part may have, in the order of the stepper. The smallest is last.
const AMOUNTS: [usize; 8] = [10, 15, 20, 25, 30, 50, 100, 5];
/// The latest due date, in days from today.
const MOST_DAYS: usize = 90;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Amount,
    Part,
    Due,
    Class,
    HandOut,
}

pub(crate) struct SetHomework {
    list: List,
    amount: usize,
    part: usize,
    /// 0 for no date, 1 for today, and so on.
    due: usize,
    class: Option<u32>,
}

impl SetHomework {
    /// It starts on the whole list, for the class that last had a task.
    pub(crate) fn new(list: List, cx: &Context) -> Self {
        let class = cx.profile.gradebook.tasks.iter().rev().find_map(|task| task.class);
        Self { amount: list.pairs().len(), list, part: 0, due: 0, class }
    }

    /// A last pair that would be alone goes with the part before it.
    fn parts(&self) -> usize {
        (self.list.pairs().len() - 1).div_ceil(self.amount)
    }

    fn rows(&self) -> Range<usize> {
        let (first, is_last) = (self.part * self.amount, self.part + 1 == self.parts());
        first..if is_last { self.list.pairs().len() } else { first + self.amount }
    }

    fn due_date(&self, cx: &Context) -> Option<Date> {
        Some(cx.config.today?.plus(self.due.checked_sub(1)? as i32))
    }

    fn hand_out(&self, cx: &mut Context) -> Option<Next> {
        let class = cx.profile.gradebook.class(self.class).map(|class| class.id);
        let homework = Homework::of(&self.list, self.rows(), day(self.due_date(cx)))?;
        let (homework, today) =
            (Homework { number: Gradebook::number(class), ..homework }, day(cx.config.today));
        cx.profile.update_gradebook(|gradebook| {
            gradebook.hand_out(&self.list, &homework, class, today);
        });
        cx.profile.flush();
        Some(Next::Push(ListRoute::HandOut(homework).into()))
    }
}

impl Scene for SetHomework {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form = Form::titled(text::SET, cx);
        form.menu.body.push(list_name(&self.list.title, cx));
        let (rows, count) = (self.rows(), self.list.pairs().len());
        let mut ends = text_table(&self.list, [rows.start, rows.end - 1].into_iter(), cx);
        ends.lines.insert(1, vec!["…".into(); 2]);
        form.menu.table = Some(ends);
        form.lead(pairs::HAND_OUT, Command::Own(Choice::HandOut));
        if count > AMOUNTS[AMOUNTS.len() - 1] + 1 {
            let all = cx.say(pairs::ALL_ROWS).into();
            let amount = if self.amount == count { all } else { self.amount.to_string() };
            form.stepper(text::PAIRS, &amount, Command::Own(Choice::Amount));
            let rows = format!("{}–{}", rows.start + 1, rows.end);
            form.number_stepper(pairs::ROWS, &rows, Command::Own(Choice::Part)).enabled =
                self.parts() > 1;
        }
        if cx.config.today.is_some() {
            let named = |date: Date| {
                format!("{} {date}", cx.say(calendar::WEEKDAYS[usize::from(date.weekday())]))
            };
            let due = self.due_date(cx).map_or_else(|| cx.say(text::NO_DATE).into(), named);
            form.number_stepper(text::DUE, &due, Command::Own(Choice::Due));
        }
        if !cx.profile.gradebook.classes.is_empty() {
            let class = cx.profile.gradebook.class(self.class);
            let label = class.map_or_else(|| cx.say(text::OTHER_CLASS).into(), |it| it.label());
            form.stepper(text::CLASS, &label, Command::Own(Choice::Class));
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Amount => {
                let count = self.list.pairs().len();
                let smaller = AMOUNTS.into_iter().filter(|amount| amount + 1 < count);
                let amounts = Vec::from_iter([count].into_iter().chain(smaller));
                (self.amount, self.part) = (step.among(self.amount, &amounts), 0);
            }
            Choice::Part => self.part = step.within(self.part, 0, self.parts() - 1),
            Choice::Due => self.due = step.up_to(self.due, 0, MOST_DAYS + 1),
            Choice::Class => {
                let classes = cx.profile.gradebook.classes.iter().map(|class| Some(class.id));
                self.class = step.among(self.class, &Vec::from_iter(classes.chain([None])));
            }
            Choice::HandOut => return self.hand_out(cx).unwrap_or(Next::Stay),
        }
        Next::Stay
    }
}
