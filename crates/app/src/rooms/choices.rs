//! The choices for a race, which are remembered, and the room's options that follow from them.

use i18n::together;
use play::levels::{ARCADE, built_in};
use play::{Orientation, Shell};
use room::{MarkSort, Options, Strength};
use rules::Gravity;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Field, field};
use crate::setting::Setting;
use crate::text::{self, Text, menu};

const SIZES: [(u8, u8); 4] = [(6, 4), (8, 6), (12, 8), (16, 9)];
/// Only this many of the sizes fit twice on one screen.
const SIZES_FOR_TWO: usize = 2;

/// Who the race is against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opponents {
    Computers,
    SecondPlayer,
    Friends,
}

/// A remembered choice among `count`.
#[derive(Clone, Copy)]
struct Pick {
    field: Field<u8>,
    count: usize,
}

impl Pick {
    const RIVALS: Self = Self { field: field!(race.rivals), count: together::RIVALS_NAMES.len() };
    const STRENGTH: Self = Self { field: field!(race.strength), count: Strength::ALL.len() };
    const GRAVITY: Self = Self { field: field!(race.gravity), count: Gravity::ALL.len() };
    /// None, each sort alone, and then all.
    const MARKS: Self = Self { field: field!(race.marks), count: MarkSort::ALL.len() + 2 };

    fn board(opponents: Opponents) -> Self {
        match opponents {
            Opponents::SecondPlayer => {
                Self { field: field!(race.board_for_two), count: SIZES_FOR_TWO }
            }
            Opponents::Computers | Opponents::Friends => {
                Self { field: field!(race.board), count: SIZES.len() + ARCADE.len() }
            }
        }
    }

    fn index(self, cx: &Context) -> usize {
        usize::from((self.field.get)(&cx.profile.settings)).min(self.count - 1)
    }

    fn command<C>(self) -> Command<C> {
        Command::Set(Setting::Among(self.field, self.count as u8))
    }
}

pub(super) fn rival_count(cx: &Context) -> usize {
    Pick::RIVALS.index(cx) + 1
}

pub(super) fn strength(cx: &Context) -> Strength {
    Strength::ALL[Pick::STRENGTH.index(cx)]
}

pub(super) fn strength_name(strength: Strength) -> Text {
    match strength {
        Strength::Easy => menu::EASY,
        Strength::Medium => menu::NORMAL,
        Strength::Hard => menu::HARD,
    }
}

pub(super) fn strength_row<C>(form: &mut Form<C>, cx: &Context) {
    let name = cx.say(strength_name(strength(cx)));
    form.stepper(together::STRENGTH, &name, Pick::STRENGTH.command());
}

pub(super) fn options(opponents: Opponents, cx: &Context) -> Options {
    let (chosen, mut options) = (&cx.profile.settings.race, Options::default());
    match Pick::board(opponents).index(cx) {
        size if size < SIZES.len() => options.size = SIZES[size],
        shape => options.shape = Some(built_in(ARCADE[shape - SIZES.len()].file)),
    }
    options.gravity = Gravity::ALL[Pick::GRAVITY.index(cx)];
    options.marks = match Pick::MARKS.index(cx).checked_sub(1) {
        None => Vec::new(),
        Some(sort) => MarkSort::ALL.get(sort..=sort).unwrap_or(MarkSort::ALL).into(),
    };
    options.items = chosen.items;
    options.teams = opponents != Opponents::SecondPlayer && chosen.teams;
    options.rounds = if chosen.best_of_three { 3 } else { 1 };
    options
}

/// Makes a room's options the remembered ones, as far as the rows can show them.
pub(super) fn remember(options: &Options, cx: &mut Context) {
    let board = match &options.shape {
        None => SIZES.iter().position(|size| *size == options.size),
        Some(shape) => {
            let is_same = |file| built_in(file).grid() == shape.grid();
            ARCADE.iter().position(|level| is_same(level.file)).map(|index| SIZES.len() + index)
        }
    };
    let gravity = Gravity::ALL.iter().position(|gravity| *gravity == options.gravity);
    let marks = match &options.marks[..] {
        [] => 0,
        [only] => *only as usize + 1,
        _ => MarkSort::ALL.len() + 1,
    };
    cx.profile.update_settings(|settings| {
        let race = &mut settings.race;
        let keep = |index: Option<usize>, old| index.map_or(old, |index| index as u8);
        race.board = keep(board, race.board);
        race.gravity = keep(gravity, race.gravity);
        race.marks = marks as u8;
        (race.items, race.teams) = (options.items, options.teams);
        race.best_of_three = options.rounds > 1;
    });
}

/// Everyone gets the time to finish, unless the teacher ends the race.
pub(super) fn for_class() -> Options {
    Options { size: (3, 8), grace: Options::LONGEST_RACE_S, ..Options::default() }
}

/// Columns and rows.
pub(super) fn size(options: &Options) -> (usize, usize) {
    let (columns, rows) = options.size;
    let shape = options.shape.as_ref().map(|shape| (shape.grid().columns(), shape.grid().rows()));
    shape.unwrap_or((columns.into(), rows.into()))
}

fn marks_name(marks: &[MarkSort]) -> Text {
    match marks {
        [] => menu::OFF,
        [only] => together::SORTS[*only as usize],
        _ => together::ALL_MARKS,
    }
}

pub(super) fn rows<C>(form: &mut Form<C>, opponents: Opponents, cx: &Context) {
    let options = options(opponents, cx);
    if opponents == Opponents::Computers {
        form.stepper(together::RIVALS, &rival_count(cx), Pick::RIVALS.command());
        strength_row(form, cx);
    }
    let board = match Pick::board(opponents).index(cx).checked_sub(SIZES.len()) {
        Some(shape) => cx.say(ARCADE[shape].name).into(),
        None => text::size(options.size.0, options.size.1),
    };
    let gravity = text::gravity_name(options.gravity, Orientation::AsDealt);
    form.stepper(together::BOARD, &board, Pick::board(opponents).command());
    form.stepper(menu::GRAVITY, &cx.say(gravity), Pick::GRAVITY.command());
    form.stepper(together::MARKS, &cx.say(marks_name(&options.marks)), Pick::MARKS.command());
    let switch = |field| Command::Set(Setting::Switch(field));
    form.switch(together::ITEMS, options.items, switch(field!(race.items)));
    if opponents != Opponents::SecondPlayer {
        form.switch(together::TEAMS, options.teams, switch(field!(race.teams)));
    }
    form.switch(together::BEST_OF_THREE, options.rounds > 1, switch(field!(race.best_of_three)));
}

/// Such as "12 × 8 · Down · Items".
pub(super) fn summary(options: &Options, cx: &Context) -> String {
    let (columns, rows) = size(options);
    let parts = [
        (
            options.gravity != Gravity::None,
            text::gravity_name(options.gravity, Orientation::AsDealt),
        ),
        (!options.marks.is_empty(), marks_name(&options.marks)),
        (options.items, together::ITEMS),
        (options.teams, together::TEAMS),
        (options.rounds > 1, together::BEST_OF_THREE),
    ];
    let parts = parts.into_iter().filter(|(is_on, _)| *is_on).map(|(_, name)| cx.say(name));
    parts.fold(text::size(columns, rows), |summary, part| summary + " · " + part)
}
