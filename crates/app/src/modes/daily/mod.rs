//! The daily board: one board for each date, the same for everyone, and a streak for clearing them.

mod calendar;
mod dealer;
mod past_result;
mod sharing;

pub(crate) use calendar::Calendar;
use i18n::{calendar as text, menu};
use past_result::PastResult;
use play::{Date, Mode, Session, Shell, Slot, SoloGame, Sound, Totals};
use rules::Title;

use super::stars;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Destination, Shareable};
use crate::scene::AnyScene;
use crate::solo::{self, Choice, ModeScreens, SoloScene};
use crate::widgets::streak;
use crate::{BoardScreen, Page, SoloParts, World};

pub(super) struct Daily;

/// The scene for a date: its result if it has one, and else its board.
pub(crate) fn open(date: Date, cx: &mut Context) -> Box<dyn AnyScene> {
    let saved = cx.profile.session(Slot::DAILY).filter(|saved| saved.mode == Mode::Daily(date));
    match (cx.profile.results.calendar.result(date), saved) {
        // While the game is in its slot, it has a replay to show too.
        (totals, Some(saved)) if saved.is_won() && totals.is_none_or(|it| it == saved.totals()) => {
            Box::new(SoloScene::resume(saved, super::screens, cx))
        }
        (Some(totals), _) => Box::new(PastResult { date, totals }),
        (None, _) => solo::begin(session(date, cx), super::screens, cx),
    }
}

fn session(date: Date, cx: &Context) -> Session {
    let (board, solution) = dealer::deal(date.epoch_days());
    let mut session = Session::new(Mode::Daily(date), Title::default(), board, solution);
    session.flags.seen = cx.profile.results.calendar.is_done(date);
    session.flags.late = cx.config.today != Some(date);
    session
}

/// The worlds take turns.
fn world(date: Date) -> World {
    World::ALL[date.epoch_days().rem_euclid(World::ALL.len() as i32) as usize]
}

fn par_ms(date: Date) -> u32 {
    dealer::par_ms(date.epoch_days())
}

fn earned(date: Date, totals: Totals) -> [bool; 3] {
    stars::earned(totals, par_ms(date))
}

fn star_count(date: Date, totals: Totals) -> usize {
    earned(date, totals).into_iter().filter(|&star| star).count()
}

/// Such as "March 2027".
fn month_name(date: Date, cx: &Context) -> String {
    let (year, month) = date.year_and_month();
    cx.fill(text::OF_YEAR, &[&cx.say(text::MONTHS[month as usize - 1]), &year])
}

fn date(session: &Session) -> Date {
    session.spec().date.expect("these screens are for daily boards")
}

impl ModeScreens for Daily {
    fn deal(&self, mode: Mode, cx: &mut Context) -> Option<Session> {
        mode.spec().date.map(|date| session(date, cx))
    }

    fn world(&self, session: &Session) -> Option<World> {
        Some(world(date(session)))
    }

    fn add_to_intro(&self, form: &mut Form<Choice>, session: &Session, cx: &Context) {
        let date = date(session);
        let kept = cx.profile.results.calendar.result(date);
        let kept = kept.map_or([false; 3], |totals| earned(date, totals));
        form.menu.page = Page::Intro { goals: stars::labelled(kept, kept, par_ms(date), cx) };
        form.menu.body.insert(0, date.to_string());
        if session.flags.late {
            form.paragraph(text::ONLY_TODAY_COUNTS);
        }
        self.add_to_pause(form, session, cx);
    }

    /// Any other day's board was opened from the calendar.
    fn add_to_pause(&self, form: &mut Form<Choice>, session: &Session, cx: &Context) {
        if Some(date(session)) == cx.config.today {
            form.button(menu::CALENDAR, Command::Go(Destination::Calendar));
        }
    }

    fn bar_parts(&self, game: &SoloGame, _: &Context) -> SoloParts {
        let stars = earned(date(game.session()), game.session().totals());
        SoloParts { stars: Some(stars), ..SoloParts::default() }
    }

    fn add_to_board(&self, screen: &mut BoardScreen, game: &SoloGame, cx: &Context) {
        if !game.session().flags.relaxed {
            stars::show_par(screen, par_ms(date(game.session())), cx);
        }
    }

    fn result(&self, session: &Session, shown_ms: u64, cx: &Context) -> Form<Choice> {
        let (date, days) = (date(session), &cx.profile.results.calendar);
        let mut form = solo::result::page(session, shown_ms, cx);
        form.menu.facts.push(cx.fact(menu::STREAK, &streak(cx)));
        let is_first = days.result(date) == Some(session.totals());
        if let Page::Result(result) = &mut form.menu.page {
            let earned = earned(date, session.totals());
            result.stars = stars::labelled(earned, [!is_first; 3], par_ms(date), cx);
            if is_first && days.is_month_done(date) {
                result.achievements.push(cx.fill(text::MONTH_CLEARED, &[&month_name(date, cx)]));
            }
        }
        if !is_first {
            form.paragraph(text::FIRST_STANDS);
        }
        form.button(menu::CALENDAR, Command::Go(Destination::Calendar));
        form
    }

    fn result_sounds(&self, session: &Session, cx: &Context) -> Vec<(u64, Sound)> {
        stars::landings(earned(date(session), session.totals()), cx)
    }

    fn add_to_shared(&self, shareable: &mut Shareable, session: &Session, cx: &Context) {
        if session.is_won() {
            sharing::add_result(shareable, date(session), session.totals(), cx);
        }
    }
}
