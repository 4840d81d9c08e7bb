//! The designed puzzles, on which the order of moves matters.

use i18n::{Text, game, menu, rated};
use play::levels::{PUZZLES, built_in};
use play::{Category, Mode, Shell, Slot};
use rules::Aids;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Destination, Next};
use crate::solo::ModeScreens;
use crate::widgets::{help_taken, puzzles_solved};
use crate::{Page, Thumbnail, text};

/// Stands for the mode where no one puzzle is meant.
pub(super) const ANY: Mode = Mode::Puzzle(PUZZLES[0].id);

pub(super) struct Puzzles;

impl ModeScreens for Puzzles {
    fn setup_page(&self, cx: &Context) -> Option<Form> {
        Some(picker(cx))
    }

    fn exit(&self) -> (Text, Next) {
        (game::TO_PUZZLES, Next::Visit(Destination::Setup(ANY).into()))
    }
}

fn picker(cx: &Context) -> Form {
    let columns = match cx.is_upright() {
        _ if !cx.can().window => 1,
        true => 3,
        false => 6,
    };
    let title = format!("{} · {}", cx.say(menu::PUZZLES), puzzles_solved(cx));
    let mut form = Form::new(Page::Picker { columns }, title, cx).with_back();
    form.paragraph(game::ORDER_MATTERS);
    form.paragraph(rated::SIMULATED);
    let row = form.button(rated::RATED, Command::Go(Destination::RatedPuzzle));
    row.value = cx.profile.puzzles.rating().to_string();
    row.about = cx.say(rated::YOUR_RATING).into();
    let crossing = "ABCA BACD DCEF EFFE".parse().expect("the sketch is a grid");
    row.thumbnail = Some(Thumbnail { grid: crossing, solved: false });
    let saved = cx.profile.saved(Slot::PUZZLE).filter(|saved| saved.is_under_way);
    let mut suggested = None;
    for (index, puzzle) in (1..).zip(PUZZLES) {
        let mode = Mode::Puzzle(puzzle.id);
        let best = cx.profile.results.best(Category::Puzzle(puzzle.id));
        let row = form.button(puzzle.name, Command::Go(Destination::New(mode)));
        row.thumbnail =
            Some(Thumbnail { grid: built_in(puzzle.file).grid().clone(), solved: best.is_some() });
        let is_under_way = saved.is_some_and(|saved| saved.mode == mode);
        if let Some(best) = best {
            let (time, seen) = (text::clock(best.totals.ms), cx.profile.results.was_seen(best.run));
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
