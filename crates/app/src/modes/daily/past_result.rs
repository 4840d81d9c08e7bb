//! The result of a daily board whose game has since given its slot to another day's.

use i18n::{game, menu};
use play::{Date, Mode, Shell, Totals};
use rules::Title;

use super::{dealer, earned, par_ms, sharing, stars, world};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Destination, Next, Route, Shareable};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::widgets::{help_taken, result_line};
use crate::{Page, World, share_title, text};

pub(super) struct PastResult {
    pub(super) date: Date,
    pub(super) totals: Totals,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Share,
    PlayAgain,
}

impl PastResult {
    fn name(&self, cx: &Context) -> String {
        Mode::Daily(self.date).spec().full_name(&Title::default(), cx.locale())
    }

    fn shareable(&self, cx: &Context) -> Shareable {
        let title = share_title::of(Mode::Daily(self.date), cx.locale());
        let line = result_line(&self.name(cx), self.totals, false, cx);
        let board = dealer::deal(self.date.epoch_days()).0;
        let mut shareable = Shareable::of_board(title.unwrap_or_default(), board);
        shareable.result = Some(line);
        sharing::add_result(&mut shareable, self.date, self.totals, cx);
        shareable
    }
}

impl Scene for PastResult {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let Totals { score, ms, aids } = self.totals;
        let streak = cx.profile.results.calendar.streak_on(self.date);
        let earned = earned(self.date, self.totals);
        let goals = stars::labelled(earned, earned, par_ms(self.date), cx);
        let mut form = Form::new(Page::Intro { goals }, self.name(cx), cx).with_back();
        form.menu.facts = vec![cx.fact(game::SCORE, &score), cx.fact(game::TIME, &text::clock(ms))];
        form.menu.facts.extend(streak.map(|days| cx.fact(menu::STREAK, &days)));
        form.menu.body.push(cx.fill(game::PLAYED_WITH, &[&help_taken(aids, false, cx)]));
        form.lead(menu::SHARE, Command::Own(Choice::Share));
        form.button(game::PLAY_AGAIN, Command::Own(Choice::PlayAgain));
        form.into()
    }

    fn world(&self, _: &Context) -> Option<World> {
        Some(world(self.date))
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Share => Next::Push(Route::Share(self.shareable(cx).into())),
            Choice::PlayAgain => Next::Swap(Destination::New(Mode::Daily(self.date)).into()),
        }
    }
}
