//! A month of daily boards. Any day so far can be played, but only today's counts for the streak.

use i18n::calendar;
use play::{Mode, Shell};

use super::{month_name, star_count, world};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Destination, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{self, menu};
use crate::widgets::streak;
use crate::{Control, Date, Day, Detail, Page, Played, Slot, World};

pub(crate) struct Calendar {
    /// The first day of the month that shows.
    first: Date,
    /// Stands in if the frontend stops giving dates.
    opened_on: Date,
}

impl Calendar {
    pub(crate) fn new(today: Date) -> Self {
        Self { first: today.first_of_month(), opened_on: today }
    }

    fn today(&self, cx: &Context) -> Date {
        cx.config.today.unwrap_or(self.opened_on)
    }
}

fn standing(date: Date, cx: &Context) -> (Played, String) {
    let days = &cx.profile.results.calendar;
    let saved = cx.profile.saved(Slot::DAILY);
    let done = || {
        let result = days.result(date).map(|it| (it.score, text::clock(it.ms)));
        result.map_or(cx.say(calendar::DONE).into(), |(score, time)| {
            cx.fill(calendar::RESULT, &[&score, &time])
        })
    };
    if days.is_done(date) {
        (if days.counts(date) { Played::OnTheDay } else { Played::Later }, done())
    } else if saved.is_some_and(|saved| saved.mode == Mode::Daily(date) && saved.is_under_way) {
        (Played::Begun, cx.say(menu::IN_PROGRESS).into())
    } else {
        (Played::No, String::new())
    }
}

impl Scene for Calendar {
    /// Turns to another month.
    type Choice = ();

    fn show(&self, cx: &Context) -> Shown<()> {
        let today = self.today(cx);
        let days = &cx.profile.results.calendar;
        let weekdays = calendar::WEEKDAYS.iter().map(|&day| cx.say(day).into()).collect();
        let mut form =
            Form::new(Page::Calendar { weekdays }, cx.say(menu::DAILY).into(), cx).with_back();
        let rules = [calendar::ONLY_TODAY_COUNTS, calendar::FOR_A_TROPHY];
        form.menu.body.push(rules.map(|rule| cx.say(rule)).join(" "));
        form.menu.facts = vec![
            cx.fact(menu::STREAK, &streak(cx)),
            cx.fact(menu::LONGEST_STREAK, &days.longest()),
            cx.fact(calendar::TROPHIES, &days.trophies()),
        ];
        form.number_stepper(calendar::MONTH, &month_name(self.first, cx), Command::Own(()));
        for date in self.first.days_of_month() {
            let (standing, value) = standing(date, cx);
            let is_today = date == today;
            if is_today {
                form.menu.selected = form.menu.rows.len();
            }
            let command = Command::Go(Destination::Day(date));
            let row = form.row(&date.to_string(), Control::Button, command);
            (row.value, row.enabled) = (value, date <= today);
            let (number, column) = (date.day(), date.weekday());
            // Release 468a546 kept a streak, but not each day's result.
            let stars = days.result(date).map_or(1, |totals| star_count(date, totals)) as u8;
            row.detail = Some(Detail::Day(Day { number, column, is_today, standing, stars }));
        }
        form.into()
    }

    fn choose(&mut self, (): (), step: Step, cx: &mut Context) -> Next {
        let other = self.first.plus(if step == Step::Back { -1 } else { 31 });
        self.first = other.min(self.today(cx)).first_of_month();
        Next::Stay
    }

    fn world(&self, cx: &Context) -> Option<World> {
        Some(world(self.today(cx)))
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        cx.next_date_check()
    }
}
