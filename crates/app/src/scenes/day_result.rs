//! The result of a daily board whose game has since given its slot to another day's.

use rules::Title;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::mode::Mode;
use crate::route::{Destination, Next, Route, Shareable};
use crate::scene::{Scene, Shown};
use crate::session::Totals;
use crate::step::Step;
use crate::text::{self, game, menu};
use crate::widgets::{help_taken, result_line, with_streak};
use crate::{Date, Language, Page, Slot, plan, titles};

pub(crate) struct DayResult {
    date: Date,
    totals: Totals,
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Share,
    PlayAgain,
}

impl DayResult {
    /// `None` if the date has no result, or if the game that gave it is still there to show it.
    pub(crate) fn new(date: Date, cx: &mut Context) -> Option<Self> {
        let totals = cx.progress.history.calendar.result(date)?;
        let saved = cx.progress.session(Slot::DAILY);
        let is_saved =
            saved.is_some_and(|it| it.mode == Mode::Daily(date) && it.totals() == totals);
        (!is_saved).then_some(Self { date, totals })
    }

    fn name(&self, cx: &Context) -> alloc::string::String {
        Mode::Daily(self.date).spec().full_name(&Title::default(), cx.locale())
    }

    fn offer(&self, cx: &mut Context) -> Option<Shareable> {
        let mode = Mode::Daily(self.date);
        let line = result_line(&self.name(cx), self.totals, false, cx);
        Some(Shareable {
            title: titles::of(mode, Language::nearest(cx.locale()))?,
            board: plan::session(mode, cx)?.game.start().clone(),
            run: None,
            result: Some(with_streak(line, self.date, cx)),
        })
    }
}

impl Scene for DayResult {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form = Form::new(Page::Plain, self.name(cx), cx).with_back();
        form.menu.facts.push(cx.fact(game::SCORE, &self.totals.score));
        form.menu.facts.push(cx.fact(game::TIME, &text::clock(self.totals.ms)));
        let streak = cx.progress.history.calendar.streak_on(self.date);
        form.menu.facts.extend(streak.map(|days| cx.fact(menu::STREAK, &days)));
        form.menu
            .body
            .push(cx.fill(game::PLAYED_WITH, &[&help_taken(self.totals.aids, false, cx)]));
        form.lead(menu::SHARE, Command::Own(Choice::Share));
        form.button(game::PLAY_AGAIN, Command::Own(Choice::PlayAgain));
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Share => {
                self.offer(cx).map_or(Next::Stay, |offer| Next::Push(Route::Share(offer.into())))
            }
            Choice::PlayAgain => Next::Swap(Destination::New(Mode::Daily(self.date)).into()),
        }
    }
}
