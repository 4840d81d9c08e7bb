//! The first screen: what to go on with, and the ways to play.

use play::{Mode, Shell};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Destination, Next};
use crate::scene::{Nothing, Scene, Shown};
use crate::text::{self, menu};
use crate::widgets::streak;
use crate::{Card, Date, Detail, Page, Slot};

pub(crate) struct Home;

impl Scene for Home {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        let mut form = Form::new(Page::Title, cx.say(menu::NAME).into(), cx);
        add_rows(&mut form, cx);
        form.into()
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        cx.next_date_check()
    }

    fn back(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }
}

fn add_rows(form: &mut Form, cx: &Context) {
    form.paragraph(menu::TAGLINE);
    let latest = cx.profile.latest(|slot| slot != Slot::HANDHELD && slot != Slot::EDITOR);
    if let Some(seat) = cx.profile.seat(cx.config.today) {
        let row = form.lead(i18n::together::BACK_TO_ROOM, Command::Go(Destination::BackToRoom));
        row.value = format!("{} · {}", seat.code, seat.server.name());
        row.detail = Some(Detail::Card(Card::Continue));
    }
    if let Some(kind) = cx.profile.snapshot_after(latest, cx.can().window)
        && let Some(row) = form.snapshot_row(kind, cx)
    {
        row.detail = Some(Detail::Card(Card::Continue));
    } else if let Some(saved) = latest {
        form.continue_row(saved).detail = Some(Detail::Card(Card::Continue));
    }
    journey_card(form, cx);
    if let Some(today) = cx.config.today {
        daily_card(form, today, cx);
    }
    classics_card(form, cx);
    let together = form.button(i18n::together::TOGETHER, Command::Go(Destination::Together));
    (together.detail, together.emblem) = (Some(Detail::Card(Card::Other)), text::emblem::PANDA);
    let pairs = form.button(text::pairs::WORD_PAIRS, Command::Go(Destination::Pairs));
    (pairs.detail, pairs.emblem) = (Some(Detail::Card(Card::Other)), text::emblem::PENCIL);
    let more = form.button(menu::MORE, Command::Go(Destination::More));
    (more.detail, more.emblem) = (Some(Detail::Card(Card::Other)), text::emblem::RAINBOW);
    if cx.profile.settings.wins_until_backup == 0 {
        form.button(menu::BACKUP, Command::Go(Destination::Backup));
    }
    form.button(menu::RECORDS, Command::Go(Destination::Records));
    form.button(menu::OPEN, Command::Go(Destination::Open));
    form.button(menu::SETTINGS, Command::Go(Destination::Settings));
    form.button(menu::HOW_TO_PLAY, Command::Go(Destination::Help));
    if cx.can().quit {
        form.button(menu::QUIT, Command::Quit);
    }
}

/// It leads a newcomer straight into the first level, and anyone else to the map.
fn journey_card(form: &mut Form, cx: &Context) {
    let current = cx.profile.stars.current();
    let (mode, world) = (Mode::Journey(current), crate::World::of(current));
    let place = if current == 1 { Destination::New(mode) } else { Destination::Map };
    let levels = world.levels();
    let cleared = levels.clone().filter(|&number| cx.profile.stars.level(number).is_cleared());
    let (cleared, levels) = (cleared.count() as u16, levels.count() as u16);
    let row = form.lead(i18n::journey::JOURNEY, Command::Go(place));
    row.value =
        [cx.say(text::world_name(world)), &cx.fill(text::game::LEVEL, &[&current])].join(" · ");
    row.detail = Some(Detail::Card(Card::Journey { world, cleared, levels }));
}

/// It leads to today's board, and once that is done to the calendar.
fn daily_card(form: &mut Form, today: Date, cx: &Context) {
    let (mode, streak) = (Mode::Daily(today), streak(cx));
    let done = cx.profile.results.calendar.is_done(today);
    let saved = cx.profile.saved(Slot::DAILY).filter(|saved| saved.mode == mode);
    let status = match saved {
        _ if done => Some(cx.say(menu::DONE_TODAY).into()),
        Some(saved) if saved.is_under_way => Some(cx.say(menu::IN_PROGRESS).into()),
        _ => None,
    };
    let days = (streak > 0).then(|| cx.fill(menu::STREAK_DAYS, &[&streak]));
    let place = if done { Destination::Calendar } else { Destination::New(mode) };
    let row = form.button(menu::DAILY, Command::Go(place));
    row.value = status.or(days).unwrap_or_else(|| cx.say(menu::DAILY_IS).into());
    row.detail = Some(Detail::Card(Card::Daily { day: today.day(), streak, done }));
}

/// Its ring shows how far the saved campaign has come.
fn classics_card(form: &mut Form, cx: &Context) {
    let level = cx.profile.saved(Slot::CAMPAIGN).and_then(|saved| saved.mode.spec().level);
    let (cleared, levels) = level.map_or((0, 0), |it| (it.index.into(), it.count.into()));
    let row = form.button(menu::CLASSICS, Command::Go(Destination::Classics));
    row.value = cx.fill(menu::LIST, &[&cx.say(menu::CAMPAIGN), &cx.say(menu::ARCADE)]);
    row.detail = Some(Detail::Card(Card::Campaign { cleared, levels }));
}
