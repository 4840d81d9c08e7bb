//! The games that need more than a first game has: the mined puzzles, or the dealer of bands.
//!
//! The site fetches all that only [`scene`] can reach when it is first needed.

use journey::Trial;
use play::{Mode, Session, Slot};

use super::bands::Dealing;
use super::journey::TrialScreens;
use super::rated::{self, RatedPuzzles};
use super::{free, shisen};
use crate::context::Context;
use crate::route::{Destination, Route};
use crate::scene::AnyScene;
use crate::solo::{self, ModeScreens, SoloScene};

fn is_mined(slot: Slot) -> bool {
    slot == Slot::RATED || slot == Slot::TRIAL
}

/// Whether a route is one for [`scene`].
pub(crate) fn takes(route: &Route) -> bool {
    match route {
        Route::Deal(_) | Route::To(Destination::RatedPuzzle) => true,
        Route::To(Destination::New(mode)) => {
            mode.spec().band.is_some() || is_mined(mode.spec().slot)
        }
        Route::To(Destination::Continue(slot)) => is_mined(*slot),
        Route::Begin(session) | Route::Start(session) => is_mined(session.spec().slot),
        _ => false,
    }
}

/// Whether a route needs the file of rated puzzles.
pub(crate) fn is_rated_puzzle(route: &Route) -> bool {
    match route {
        Route::To(Destination::RatedPuzzle) => true,
        Route::Deal(mode) | Route::To(Destination::New(mode)) => mode.spec().slot == Slot::RATED,
        Route::To(Destination::Continue(slot)) => *slot == Slot::RATED,
        Route::Begin(session) | Route::Start(session) => session.spec().slot == Slot::RATED,
        _ => false,
    }
}

/// The scene for a route that this module [`takes`].
pub(crate) fn scene(route: Route, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    match route {
        Route::To(Destination::New(mode)) => deal(mode, Route::Begin, cx),
        Route::Deal(mode) => deal(mode, Route::Start, cx),
        Route::To(Destination::RatedPuzzle) => match cx.profile.session(Slot::RATED) {
            Some(saved) if saved.can_continue() => Some(resume(saved, cx)),
            _ => scene(Route::Start(rated::next(cx)?.into()), cx),
        },
        Route::To(Destination::Continue(slot)) => Some(resume(cx.profile.session(slot)?, cx)),
        Route::Begin(session) => {
            let screens = screens(session.mode);
            Some(solo::begin(*session, screens, cx))
        }
        Route::Start(session) => {
            let screens = screens(session.mode);
            Some(Box::new(SoloScene::start(*session, screens, cx)))
        }
        _ => None,
    }
}

fn screens(mode: Mode) -> Box<dyn ModeScreens> {
    match mode {
        Mode::RatedPuzzle(_) | Mode::OwnPuzzle => Box::new(RatedPuzzles),
        Mode::Trial(number) if let Some(trial) = Trial::new(number) => {
            Box::new(TrialScreens(trial))
        }
        _ => super::screens(mode),
    }
}

fn resume(session: Session, cx: &Context) -> Box<dyn AnyScene> {
    let screens = screens(session.mode);
    Box::new(SoloScene::resume(session, screens, cx))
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
