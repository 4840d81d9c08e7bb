//! The ways to play alone: for each, where its boards come from and the screens that are its own.
//!
//! A mode's rules are in [`play::Mode::spec`]. Everything else about it is in its file here.

mod bands;
mod campaign;
pub(crate) mod daily;
pub(crate) mod deferred;
mod free;
pub(crate) mod journey;
mod own_boards;
mod puzzles;
mod rated;
mod shisen;
mod sizes;

use i18n::{menu, photos};
use play::{Mode, Shell, Slot, TileSet};
use rules::{Board, Edge, Gravity, Kind, Pair};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Destination;
use crate::scene::{AnyScene, Nothing, Scene, Shown};
use crate::solo::{self, ModeScreens};
use crate::text::emblem;
use crate::widgets::puzzles_solved;

/// The kinds of a classic Mahjong set, which come first among the Mahjong tiles.
const CLASSIC_MAHJONG_KINDS: usize = 36;

/// A mode with nothing of its own but its rules.
struct Plain;

impl ModeScreens for Plain {}

pub(crate) fn screens(mode: Mode) -> Box<dyn ModeScreens> {
    match mode {
        Mode::Campaign(..) => Box::new(campaign::Campaign),
        Mode::Arcade(_) | Mode::Ghost => Box::new(Plain),
        Mode::Free | Mode::RatedFree(_) => Box::new(free::FreePlay),
        Mode::Shisen | Mode::RatedShisen(_) => Box::new(shisen::Shisen),
        Mode::Daily(_) => Box::new(daily::Daily),
        Mode::Puzzle(_) => Box::new(puzzles::Puzzles),
        Mode::Shared => Box::new(own_boards::Shared),
        Mode::Practice => Box::new(own_boards::FromReplay),
        Mode::Editor => Box::new(own_boards::FromEditor),
        Mode::Journey(_) => Box::new(journey::Journey::default()),
        // Their own screens need the puzzles, so `deferred` takes every route to them.
        Mode::RatedPuzzle(_) | Mode::OwnPuzzle | Mode::Trial(_) => Box::new(Plain),
    }
}

/// A new game of a mode, but never over a saved one without asking.
pub(crate) fn new_game(mode: Mode, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    let screens = screens(mode);
    Some(solo::begin(screens.deal(mode, cx)?, screens, cx))
}

/// A mode's own page or, if it has none, a new game.
pub(crate) fn setup(mode: Mode, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    match screens(mode).setup_page(cx) {
        Some(_) => Some(Box::new(SetupPage(screens(mode)))),
        None => new_game(mode, cx),
    }
}

struct SetupPage(Box<dyn ModeScreens>);

impl Scene for SetupPage {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        self.0.setup_page(cx).expect("only a mode with a page gets this scene").into()
    }
}

/// The page "More ways to play".
pub(crate) fn more(cx: &Context) -> Form {
    let mut form = Form::titled(menu::MORE, cx);
    let mut offer = |label, about, emblem, destination, value: &str| {
        let row = form.button(label, Command::Go(destination));
        (row.about, row.value, row.emblem) = (cx.say(about).into(), value.into(), emblem);
    };
    let status = |slot| cx.profile.saved(slot).map_or("", |_| cx.say(menu::IN_PROGRESS));
    let modes = [Mode::Shisen, puzzles::ANY, Mode::Free, Mode::Arcade(0)];
    let [shisen, puzzles, free, arcade] = modes.map(Destination::Setup);
    offer(menu::SHISEN, menu::SHISEN_IS, emblem::LANTERN, shisen, status(Slot::SHISEN));
    offer(menu::PUZZLES, menu::PUZZLES_IS, emblem::KEY, puzzles, &puzzles_solved(cx));
    offer(menu::FREE_PLAY, menu::FREE_PLAY_IS, emblem::RAINBOW, free, status(Slot::FREE));
    offer(menu::ARCADE, menu::ARCADE_IS, emblem::HOURGLASS, arcade, status(Slot::ARCADE));
    if cx.config.today.is_some() {
        offer(menu::CALENDAR, menu::CALENDAR_IS, emblem::SUNFLOWER, Destination::Calendar, "");
    }
    if cx.can().window {
        offer(menu::HANDHELD, menu::HANDHELD_IS, emblem::ROCKET, Destination::Handheld, "");
        offer(photos::MY_PHOTOS, photos::ABOUT, emblem::PANDA, Destination::Photos, "");
        offer(menu::EDITOR, menu::EDITOR_IS, emblem::PENCIL, Destination::Editor, "");
    }
    offer(menu::OPEN, menu::OPEN_IS, emblem::GIFT, Destination::Open, "");
    offer(menu::RECORDS, menu::RECORDS_IS, emblem::CROWN, Destination::Records, "");
    if cx.profile.has_replaced() {
        offer(menu::BRING_BACK, menu::BRING_BACK_IS, emblem::ANCHOR, Destination::BringBack, "");
    }
    form
}

/// A page whose first rows continue a mode's game or start a new one.
fn setup_page(mode: Mode, cx: &Context) -> Form {
    let spec = mode.spec();
    let mut form = Form::titled(spec.name, cx);
    if let Some(saved) = cx.profile.saved(spec.slot) {
        form.continue_row(saved);
    }
    // A run of levels has a Start of its own on the next page.
    let starts_at_once = form.commands.is_empty() && spec.level.is_none();
    let label = if starts_at_once { menu::START } else { menu::NEW_GAME };
    form.lead(label, Command::Go(Destination::New(mode)));
    form
}

/// Deals with the pictures that the player will see.
fn deal_rectangle(
    mode: Mode,
    size: sizes::Size,
    rules: (Gravity, Edge),
    kinds: usize,
    cx: &mut Context,
) -> (Board, Vec<Pair>) {
    play::deal_rectangle(size, rules, kinds, pictures(mode, cx), cx)
}

/// How many pictures the player can see: their photos, a world's own, or a whole set.
fn pictures(mode: Mode, cx: &Context) -> usize {
    let style = cx.style();
    match cx.profile.settings.tile_set.unwrap_or(mode.spec().tiles) {
        _ if style.photo_tiles > 0 => style.photo_tiles.into(),
        TileSet::Pictures if style.world.is_some() => crate::World::PICTURES,
        TileSet::Pictures => Kind::COUNT,
        TileSet::Mahjong => CLASSIC_MAHJONG_KINDS,
    }
}
