//! The daily board: one board for each date, the same for everyone, and a streak for clearing them.

mod calendar;
mod dealer;
mod past_result;

pub(crate) use calendar::Calendar;
use i18n::menu;
use past_result::PastResult;
use play::{Date, Mode, Session, Slot};
use rules::Title;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Destination;
use crate::scene::AnyScene;
use crate::solo::{self, Choice, ModeScreens, SoloScene};
use crate::widgets::streak;

pub(super) struct Daily;

/// The scene for a date: its result if it has one, and else its board.
pub(crate) fn open(date: Date, cx: &mut Context) -> Box<dyn AnyScene> {
    let saved = cx.profile.session(Slot::DAILY).filter(|saved| saved.mode == Mode::Daily(date));
    match (cx.profile.results.calendar.result(date), saved) {
        // While the game is in its slot, it has a replay to show too.
        (totals, Some(saved)) if saved.is_won() && totals.is_none_or(|it| it == saved.totals()) => {
            Box::new(SoloScene::resume(saved, Box::new(Daily), cx))
        }
        (Some(totals), _) => Box::new(PastResult { date, totals }),
        (None, _) => solo::begin(session(date, cx), Box::new(Daily), cx),
    }
}

fn session(date: Date, cx: &Context) -> Session {
    let (board, solution) = dealer::deal(date);
    let mut session = Session::new(Mode::Daily(date), Title::default(), board, solution);
    session.flags.seen = cx.profile.results.calendar.is_done(date);
    session.flags.late = cx.config.today != Some(date);
    session
}

/// Such as "3-day streak", if a date's board made one.
fn streak_remark(date: Date, cx: &Context) -> Option<String> {
    let days = cx.profile.results.calendar.streak_on(date)?;
    Some(cx.fill(menu::STREAK_DAYS, &[&days]))
}

impl ModeScreens for Daily {
    fn deal(&self, mode: Mode, cx: &mut Context) -> Option<Session> {
        mode.spec().date.map(|date| session(date, cx))
    }

    fn add_to_intro(&self, form: &mut Form<Choice>, session: &Session, cx: &Context) {
        let date = session.spec().date;
        form.menu.body.splice(..0, date.map(|date| date.to_string()));
        if session.flags.late {
            form.paragraph(i18n::calendar::ONLY_TODAY_COUNTS);
        }
        if date == cx.config.today {
            form.button(menu::CALENDAR, Command::Go(Destination::Calendar));
        }
    }

    fn result(&self, session: &Session, shown_ms: u64, cx: &Context) -> Form<Choice> {
        let mut form = solo::result::page(session, shown_ms, cx);
        form.menu.facts.push(cx.fact(menu::STREAK, &streak(cx)));
        let first = session.spec().date.and_then(|date| cx.profile.results.calendar.result(date));
        if first != Some(session.totals()) {
            form.paragraph(i18n::calendar::FIRST_STANDS);
        }
        form.button(menu::CALENDAR, Command::Go(Destination::Calendar));
        form
    }

    fn shared_remark(&self, session: &Session, cx: &Context) -> Option<String> {
        streak_remark(session.spec().date?, cx)
    }
}
