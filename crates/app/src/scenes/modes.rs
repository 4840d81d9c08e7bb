//! The pages that lead to the ways to play.

use alloc::format;
use alloc::string::String;

use i18n::{photos, shisen};
use rules::Aids;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::levels::{PUZZLES, built_in};
use crate::mode::{Category, Mode};
use crate::orientation::Orientation;
use crate::plan::size::{self, Size};
use crate::progress::options;
use crate::route::Destination;
use crate::setting::Setting;
use crate::text::{self, emblem, game, menu};
use crate::widgets::{help_taken, puzzles_solved};
use crate::{Face, Page, Slot, Thumbnail};

pub(crate) fn more(cx: &Context) -> Form {
    let mut form = Form::titled(menu::MORE, cx);
    let mut offer = |label, about, emblem, command, value: &str| {
        let row = form.button(label, command);
        (row.about, row.value, row.emblem) = (cx.say(about).into(), value.into(), emblem);
    };
    let go = Command::Go;
    let status = |slot| cx.progress.saved(slot).map_or("", |_| cx.say(menu::IN_PROGRESS));
    offer(
        menu::SHISEN,
        menu::SHISEN_IS,
        emblem::LANTERN,
        go(Destination::Shisen),
        status(Slot::SHISEN),
    );
    offer(
        menu::PUZZLES,
        menu::PUZZLES_IS,
        emblem::KEY,
        go(Destination::Puzzles),
        &puzzles_solved(cx),
    );
    let free = go(Destination::FreePlay);
    offer(menu::FREE_PLAY, menu::FREE_PLAY_IS, emblem::RAINBOW, free, status(Slot::FREE));
    let arcade = go(Destination::New(Mode::Arcade(0)));
    offer(menu::ARCADE, menu::ARCADE_IS, emblem::HOURGLASS, arcade, status(Slot::ARCADE));
    if cx.config.today.is_some() {
        offer(menu::CALENDAR, menu::CALENDAR_IS, emblem::SUNFLOWER, go(Destination::Calendar), "");
    }
    if cx.can().window {
        offer(menu::HANDHELD, menu::HANDHELD_IS, emblem::ROCKET, Command::Wear(Face::Handheld), "");
        offer(photos::MY_PHOTOS, photos::ABOUT, emblem::PANDA, go(Destination::Photos), "");
        offer(menu::EDITOR, menu::EDITOR_IS, emblem::PENCIL, go(Destination::Editor), "");
    }
    offer(menu::OPEN, menu::OPEN_IS, emblem::GIFT, go(Destination::Open), "");
    offer(menu::RECORDS, menu::RECORDS_IS, emblem::CROWN, go(Destination::Records), "");
    if cx.progress.has_replaced() {
        offer(
            menu::BRING_BACK,
            menu::BRING_BACK_IS,
            emblem::ANCHOR,
            go(Destination::BringBack),
            "",
        );
    }
    form
}

/// A page whose first rows continue a mode's game or start a new one.
fn setup(mode: Mode, cx: &Context) -> Form {
    let spec = mode.spec();
    let mut form = Form::titled(spec.name, cx);
    if let Some(saved) = cx.progress.saved(spec.slot) {
        form.continue_row(saved);
    }
    // A run of levels has a Start of its own on the next page.
    let starts_at_once = form.commands.is_empty() && spec.level.is_none();
    let label = if starts_at_once { menu::START } else { menu::NEW_GAME };
    form.lead(label, Command::Go(Destination::New(mode)));
    form
}

pub(crate) fn campaign(cx: &Context) -> Form {
    let difficulty = cx.progress.settings.difficulty();
    let mut form = setup(Mode::Campaign(difficulty, 0), cx);
    form.paragraph(text::help::SLIDING_BODY);
    form.stepper(menu::DIFFICULTY, &cx.say(difficulty.name()), Command::Set(Setting::Difficulty));
    let (long, short, _) = difficulty.board();
    note_large_tiles(&mut form, size::of_campaign(difficulty, cx), long * short, cx);
    form
}

pub(crate) fn shisen(cx: &Context) -> Form {
    let mut form = setup(Mode::Shisen, cx);
    form.paragraph(menu::SHISEN_BODY);
    form.paragraph(shisen::BONUS_RULE);
    let (long, short) = cx.progress.settings.shisen_size();
    let chosen =
        if size::shisen_fits(cx) { cx.say(shisen::FITS).into() } else { text::size(long, short) };
    form.stepper(menu::SIZE, &chosen, Command::Set(Setting::ShisenSize));
    for (label, about, key) in [
        (shisen::GRAVITY, shisen::GRAVITY_IS, options::SHISEN_GRAVITY),
        (shisen::COUNT_OPEN, shisen::COUNT_OPEN_IS, options::OPEN_PAIRS),
    ] {
        let row =
            form.switch(label, cx.progress.options.get(key), Command::Set(Setting::Switch(key)));
        row.about = cx.say(about).into();
    }
    note_large_tiles(&mut form, size::of_shisen(cx), usize::from(long) * usize::from(short), cx);
    form
}

/// Says so if the board will have fewer cells than were chosen, and offers the way out.
fn note_large_tiles(form: &mut Form, (columns, rows): Size, chosen: usize, cx: &Context) {
    let is_cut = columns * rows < chosen;
    // Once the switch has been used, it must not vanish from under the finger.
    if is_cut || cx.is_roomy() && cx.progress.options.large_tiles().is_some() {
        let row = form.large_tiles_row(cx);
        if is_cut {
            row.about = cx.fill(menu::CUT_TO, &[&text::size(columns.max(rows), columns.min(rows))]);
        }
    }
}

pub(crate) fn free_play(cx: &Context) -> Form {
    let mut form = setup(Mode::Free, cx);
    let free = &cx.progress.settings.free;
    let (columns, rows) = free.size();
    let gravity = text::gravity::name(free.gravity(), Orientation::AsDealt);
    let limit = if free.timed { text::clock(free.limit_ms()) } else { cx.say(menu::OFF).into() };
    form.stepper(menu::COLUMNS, &columns, Command::Set(Setting::Columns));
    form.stepper(menu::ROWS, &rows, Command::Set(Setting::Rows));
    form.stepper(menu::KINDS, &free.kinds(), Command::Set(Setting::Kinds));
    form.stepper(menu::GRAVITY, &cx.say(gravity), Command::Set(Setting::Gravity));
    form.stepper(menu::EDGE, &cx.say(text::edge_name(free.edge())), Command::Set(Setting::Edge));
    form.stepper(menu::TIME_LIMIT, &limit, Command::Set(Setting::Timed));
    form.switch(menu::AUTO_SHUFFLE, free.auto_shuffle, Command::Set(Setting::AutoShuffle));
    note_large_tiles(&mut form, size::of_free_play(cx), columns * rows, cx);
    form
}

pub(crate) fn puzzles(cx: &Context) -> Form {
    let columns = match cx.is_upright() {
        _ if !cx.can().window => 1,
        true => 3,
        false => 6,
    };
    let title = format!("{} · {}", cx.say(menu::PUZZLES), puzzles_solved(cx));
    let mut form = Form::new(Page::Picker { columns }, title, cx).with_back();
    form.paragraph(game::ORDER_MATTERS);
    let saved = cx.progress.saved(Slot::PUZZLE).filter(|saved| saved.is_under_way);
    let mut suggested = None;
    for (index, puzzle) in PUZZLES.iter().enumerate() {
        let mode = Mode::Puzzle(puzzle.id);
        let best = cx.progress.best(Category::Puzzle(puzzle.id));
        let row = form.button(puzzle.name, Command::Go(Destination::New(mode)));
        row.thumbnail =
            Some(Thumbnail { grid: built_in(puzzle.file).grid().clone(), solved: best.is_some() });
        let is_under_way = saved.is_some_and(|saved| saved.mode == mode);
        if let Some(best) = best {
            let (time, seen) =
                (text::clock(best.totals.ms), cx.progress.history.was_seen(best.run));
            let helped = seen || best.totals.aids != Aids::default();
            row.value = if helped { cx.fill(menu::WITH_HELP, &[&time]) } else { time };
            row.about = cx.fill(game::PLAYED_WITH, &[&help_taken(best.totals.aids, seen, cx)]);
        } else if is_under_way {
            row.value = String::from(cx.say(menu::IN_PROGRESS));
        } else {
            suggested.get_or_insert(index);
        }
        if is_under_way {
            suggested = Some(index);
        }
    }
    form.menu.selected = suggested.unwrap_or(0);
    form
}
