//! The games that need more than a first game has: the mined puzzles, or the dealer of bands.
//!
//! The site fetches all that only [`scene`] can reach when it is first needed.

use play::{Mode, Session, Slot};

use super::bands::Dealing;
use super::journey::Trials;
use super::rated::{self, RatedPuzzles};
use super::{free, shisen};
use crate::context::Context;
use crate::route::{Destination, Route};
use crate::scene::AnyScene;
use crate::solo::{self, ModeScreens, SoloScene};

/// The slot of the game that a route leads to.
fn slot(route: &Route) -> Option<Slot> {
    match route {
        Route::To(Destination::RatedPuzzle) => Some(Slot::RATED),
        Route::Deal(mode) | Route::To(Destination::New(mode)) => Some(mode.spec().slot),
        Route::To(Destination::Continue(slot)) => Some(*slot),
        Route::Begin(session) | Route::Start(session) => Some(session.spec().slot),
        _ => None,
    }
}

/// Whether a route is one for [`scene`].
pub(crate) fn takes(route: &Route) -> bool {
    match route {
        Route::Deal(_) => true,
        Route::To(Destination::New(mode)) if mode.spec().band.is_some() => true,
        _ => matches!(slot(route), Some(Slot::RATED | Slot::TRIAL)),
    }
}

/// Whether a route needs the file of rated puzzles.
pub(crate) fn is_rated_puzzle(route: &Route) -> bool {
    slot(route) == Some(Slot::RATED)
}

/// The scene for a route that this module [`takes`].
pub(crate) fn scene(route: Route, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    Some(match route {
        Route::To(Destination::New(mode)) => deal(mode, Route::Begin, cx)?,
        Route::Deal(mode) => deal(mode, Route::Start, cx)?,
        Route::To(Destination::RatedPuzzle) => match cx.profile.session(Slot::RATED) {
            Some(saved) if saved.can_continue() => Box::new(SoloScene::resume(saved, screens, cx)),
            _ => Box::new(SoloScene::start(rated::next(cx)?, screens, cx)),
        },
        Route::To(Destination::Continue(slot)) => {
            Box::new(SoloScene::resume(cx.profile.session(slot)?, screens, cx))
        }
        Route::Begin(session) => solo::begin(*session, screens, cx),
        Route::Start(session) => Box::new(SoloScene::start(*session, screens, cx)),
        _ => return None,
    })
}

fn screens(mode: Mode) -> Box<dyn ModeScreens> {
    match mode {
        Mode::RatedPuzzle(_) | Mode::OwnPuzzle => Box::new(RatedPuzzles),
        Mode::Trial(_) => Box::new(Trials),
        _ => super::screens(mode),
    }
}

fn deal(
    mode: Mode,
    start: fn(Box<Session>) -> Route,
    cx: &mut Context,
) -> Option<Box<dyn AnyScene>> {
    let (band, request) = match mode {
        Mode::RatedShisen(band) => (band, shisen::request(cx)),
        Mode::RatedFree(band) => (band, free::request(cx)),
        Mode::RatedPuzzle(_) | Mode::OwnPuzzle => return scene(start(rated::next(cx)?.into()), cx),
        _ => return scene(start(screens(mode).deal(mode, cx)?.into()), cx),
    };
    Some(Box::new(Dealing::new((mode, band), request, start, cx)))
}
