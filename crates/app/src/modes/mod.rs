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
mod stars;

use i18n::{Text, game, menu, photos};
use play::{Difficulty, Mode, Shell, TileSet};
use rules::Kind;

use crate::Row;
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
        Mode::Practice => Box::new(own_boards::GoesBack(game::REPLAY)),
        Mode::Editor => Box::new(own_boards::GoesBack(game::TO_EDITOR)),
        Mode::Journey(_) => Box::new(journey::Journey::default()),
        // Their own screens need the puzzles, so `deferred` takes every route to them.
        Mode::RatedPuzzle(_) | Mode::OwnPuzzle | Mode::Trial(_) => Box::new(Plain),
    }
}

/// A new game of a mode, but never over a saved one without asking.
pub(crate) fn new_game(mode: Mode, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    Some(solo::begin(screens(mode).deal(mode, cx)?, screens, cx))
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

/// The page "Classics".
pub(crate) fn classics(cx: &Context) -> Form {
    let mut form = Form::titled(menu::CLASSICS, cx);
    let [campaign, arcade] = [Mode::Campaign(Difficulty::Easy, 0), Mode::Arcade(0)];
    offer_mode(&mut form, campaign, menu::CAMPAIGN_IS, emblem::CROWN, cx);
    offer_mode(&mut form, arcade, menu::ARCADE_IS, emblem::HOURGLASS, cx);
    if cx.can().window {
        form.offer(menu::HANDHELD, menu::HANDHELD_IS, emblem::ROCKET, Destination::Handheld);
    }
    form
}

/// The page "More ways to play".
pub(crate) fn more(cx: &Context) -> Form {
    let mut form = Form::titled(menu::MORE, cx);
    offer_mode(&mut form, Mode::Shisen, menu::SHISEN_IS, emblem::LANTERN, cx);
    offer_mode(&mut form, puzzles::ANY, menu::PUZZLES_IS, emblem::KEY, cx).value =
        puzzles_solved(cx);
    offer_mode(&mut form, Mode::Free, menu::FREE_PLAY_IS, emblem::RAINBOW, cx);
    if cx.can().window {
        form.offer(photos::MY_PHOTOS, photos::ABOUT, emblem::PANDA, Destination::Photos);
        form.offer(menu::EDITOR, menu::EDITOR_IS, emblem::PENCIL, Destination::Editor);
    }
    form
}

/// Adds a row that leads to a mode's page, and says whether it has a saved game.
fn offer_mode<'a>(
    form: &'a mut Form,
    mode: Mode,
    about: Text,
    emblem: Option<Kind>,
    cx: &Context,
) -> &'a mut Row {
    let row = form.offer(mode.spec().name, about, emblem, Destination::Setup(mode));
    if cx.profile.saved(mode.spec().slot).is_some() {
        row.value = cx.say(menu::IN_PROGRESS).into();
    }
    row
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
