//! The pages that lead to the other ways to play.

use alloc::format;
use alloc::string::String;

use rules::Aids;

use super::{Knob, Place, edge_name};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::game::{Plan, built_in, help_taken};
use crate::levels::PUZZLES;
use crate::mode::Mode;
use crate::progress::Category;
use crate::stage::Facing;
use crate::text::{self, menu, play};
use crate::{Face, Page, Slot, Thumbnail};

pub(super) fn solved(cx: &Context) -> String {
    cx.fill(menu::OF, &[&cx.progress.records.puzzles_solved(), &PUZZLES.len()])
}

pub(super) fn more(cx: &Context) -> Form {
    let mut form = Form::titled(menu::MORE, cx);
    let mut offer = |label, about, picture, command, value: &str| {
        let row = form.button(label, command);
        (row.about, row.value) = (cx.say(about).into(), value.into());
        row.emblem = text::picture(picture);
    };
    let status = |slot| cx.progress.saved(slot).map_or("", |_| cx.say(menu::IN_PROGRESS));
    if let Some(today) = cx.config.today {
        let streak = cx.progress.records.streak;
        let value = match streak.days_on(Some(today)) {
            _ if streak.last == Some(today) => cx.say(menu::DONE_TODAY).into(),
            0 => status(Slot::DAILY).into(),
            days => cx.fill(menu::STREAK_DAYS, &[&days]),
        };
        offer(menu::DAILY, menu::DAILY_IS, "sunflower", Command::New(Plan::Daily(today)), &value);
    }
    let show = Command::Show;
    offer(menu::SHISEN, menu::SHISEN_IS, "lantern", show(Place::Shisen), status(Slot::SHISEN));
    offer(menu::PUZZLES, menu::PUZZLES_IS, "key", show(Place::Puzzles), &solved(cx));
    offer(
        menu::FREE_PLAY,
        menu::FREE_PLAY_IS,
        "rainbow",
        show(Place::FreePlay),
        status(Slot::FREE),
    );
    offer(
        menu::ARCADE,
        menu::ARCADE_IS,
        "hourglass",
        Command::New(Plan::Arcade(0)),
        status(Slot::ARCADE),
    );
    if cx.is_graphical() {
        offer(menu::HANDHELD, menu::HANDHELD_IS, "rocket", Command::Wear(Face::Handheld), "");
        offer(menu::EDITOR, menu::EDITOR_IS, "pencil", show(Place::Editor), "");
    }
    offer(menu::OPEN, menu::OPEN_IS, "gift", show(Place::Open), "");
    offer(menu::RECORDS, menu::RECORDS_IS, "crown", show(Place::Records), "");
    form
}

/// A page whose first rows continue a mode's game or start a new one.
fn setup(title: text::Text, slot: Slot, plan: Plan, cx: &Context) -> Form {
    let mut form = Form::titled(title, cx);
    let saved = cx.progress.saved(slot).is_some();
    if saved {
        form.lead(menu::CONTINUE, Command::Continue(slot));
    }
    form.lead(if saved { menu::NEW_GAME } else { menu::START }, Command::New(plan));
    form
}

pub(super) fn shisen(cx: &Context) -> Form {
    let mut form = setup(menu::SHISEN, Slot::SHISEN, Plan::Shisen, cx);
    form.paragraph(menu::SHISEN_BODY);
    let (columns, rows) = cx.progress.settings.shisen_size();
    form.stepper(menu::SIZE, &text::size(columns, rows), Command::Set(Knob::ShisenSize));
    form
}

pub(super) fn free_play(cx: &Context) -> Form {
    let mut form = setup(menu::FREE_PLAY, Slot::FREE, Plan::Free, cx);
    let free = &cx.progress.settings.free;
    let (columns, rows) = free.size();
    let gravity = text::gravity::name(free.gravity(), Facing::AsDealt);
    let limit = if free.timed { text::clock(free.limit_ms()) } else { cx.say(menu::OFF).into() };
    form.stepper(menu::COLUMNS, &columns, Command::Set(Knob::Columns));
    form.stepper(menu::ROWS, &rows, Command::Set(Knob::Rows));
    form.stepper(menu::KINDS, &free.kinds(), Command::Set(Knob::Kinds));
    form.stepper(menu::GRAVITY, &cx.say(gravity), Command::Set(Knob::Gravity));
    form.stepper(menu::EDGE, &cx.say(edge_name(free.edge())), Command::Set(Knob::Edge));
    form.stepper(menu::TIME_LIMIT, &limit, Command::Set(Knob::Timed));
    form.switch(menu::AUTO_SHUFFLE, free.auto_shuffle, Command::Set(Knob::AutoShuffle));
    form
}

pub(super) fn puzzles(cx: &Context) -> Form {
    let columns = match cx.is_upright() {
        _ if !cx.is_graphical() => 1,
        true => 3,
        false => 6,
    };
    let title = format!("{} · {}", cx.say(menu::PUZZLES), solved(cx));
    let mut form = Form::new(Page::Picker { columns }, title, cx).with_back();
    form.paragraph(play::ORDER_MATTERS);
    let playing = cx.progress.saved(Slot::PUZZLE).map(|saved| saved.mode);
    let mut suggested = None;
    for (index, puzzle) in PUZZLES.iter().enumerate() {
        let best = cx.progress.records.best(Category::Puzzle(puzzle.id));
        let row = form.button(puzzle.name, Command::New(Plan::Puzzle(index)));
        row.thumbnail =
            Some(Thumbnail { grid: built_in(puzzle.file).grid().clone(), solved: best.is_some() });
        if playing == Some(Mode::Puzzle(puzzle.id)) {
            row.value = cx.say(menu::IN_PROGRESS).into();
            suggested = Some(index);
        } else if let Some(best) = best {
            let time = text::clock(best.tally.ms);
            let helped = best.tally.aids != Aids::default();
            row.value = if helped { cx.fill(menu::WITH_HELP, &[&time]) } else { time };
            row.about = cx.fill(play::PLAYED_WITH, &[&help_taken(best.tally.aids, cx)]);
        } else {
            suggested.get_or_insert(index);
        }
    }
    form.menu.selected = suggested.unwrap_or(0);
    form
}
