//! Makes the scene for a route. Only this file knows every scene.

use alloc::boxed::Box;

use crate::context::Context;
use crate::plan;
use crate::route::{Destination, Route};
use crate::scene::{AnyScene, Fixed};
#[cfg(feature = "full")]
use crate::scenes::{
    backup, calendar, editor::Editor, import::Import, invitation::Invitation, lesson::Lesson,
    map::Map, modes, open::Open, pairs, records::RecordsPage, replaced::BringBack, replay::Replay,
    sharing::Sharing, together, welcome::Welcome,
};
use crate::scenes::{game, help, message::Message, settings};
use crate::text::trouble;

/// The scene for a route that a first game takes. Any other route is handed back, for [`scene`].
///
/// The site downloads all that this function can reach before it starts.
pub(crate) fn first_game_scene(
    route: Route,
    cx: &mut Context,
) -> Result<Option<Box<dyn AnyScene>>, Route> {
    Ok(Some(match route {
        Route::Begin(session) => game::begin(*session, cx),
        Route::Start(session) => Box::new(game::Play::fresh(*session, cx)),
        Route::Message(title, body) => Box::new(Message { title, body }),
        Route::Refusal(why) => {
            Box::new(Message { title: trouble::CANNOT_OPEN, body: [why].into() })
        }
        Route::To(Destination::New(mode)) => {
            return Ok(plan::session(mode, cx).map(|session| game::begin(session, cx)));
        }
        Route::To(Destination::Continue(slot)) => match cx.progress.session(slot) {
            Some(session) => Box::new(game::Play::resume(session, cx)),
            None => return Ok(None),
        },
        Route::To(Destination::Settings) => Box::new(Fixed(settings::page)),
        Route::To(Destination::Help) => Box::new(help::Help::new(cx)),
        #[cfg(feature = "full")]
        Route::To(Destination::Welcome) => Box::new(Welcome),
        #[cfg(feature = "full")]
        Route::To(Destination::FirstLesson) => Box::new(Lesson::new(true, cx)),
        #[cfg(feature = "full")]
        Route::To(Destination::Lesson) => Box::new(Lesson::new(false, cx)),
        #[cfg(feature = "full")]
        Route::To(Destination::Map) => Box::new(Map),
        #[cfg(feature = "full")]
        Route::To(Destination::Campaign) => Box::new(Fixed(modes::campaign)),
        #[cfg(feature = "full")]
        Route::To(Destination::Quitting) => Box::new(crate::scenes::quitting::Quitting),
        other => return Err(other),
    }))
}

/// `None` if there is nothing there, such as a saved game that another copy has since finished.
#[cfg(feature = "full")]
pub(crate) fn scene(route: Route, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    Some(match route {
        Route::To(place) => return at(place, cx),
        Route::Begin(_) | Route::Start(_) | Route::Message(..) | Route::Refusal(_) => {
            return first_game_scene(route, cx).ok()?;
        }
        Route::Share(offer) => Box::new(Sharing::new(*offer)),
        Route::Replay(heading, game, scoring) => Box::new(Replay::new(heading, *game, scoring)),
        Route::Invitation(title, game) => Box::new(Invitation::new(title, *game, cx)),
        Route::Edit(draft) => {
            let mut editor = Editor::new(cx);
            editor.offer(*draft, cx);
            Box::new(editor)
        }
        Route::Doorstep(door) => Box::new(together::Friends::new(Some(door), cx)),
        Route::Room(door) => return room(door, None, cx),
        Route::Class(list) => Box::new(together::Friends::for_class(list, cx)),
        Route::Classroom(door, list) => return room(door, Some(*list), cx),
        Route::List(route) => pairs::scene(*route, cx),
        Route::Import(bundle) => match Import::new(*bundle, cx) {
            Ok(import) => Box::new(import),
            Err(refusal) => return scene(refusal, cx),
        },
    })
}

#[cfg(feature = "full")]
fn room(
    door: crate::route::Door,
    list: Option<wordlist::List>,
    cx: &mut Context,
) -> Option<Box<dyn AnyScene>> {
    match together::Arena::through(door, list, cx) {
        Ok(arena) => Some(Box::new(arena)),
        Err(why) => scene(Route::Refusal(why), cx),
    }
}

#[cfg(feature = "full")]
fn at(place: Destination, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    Some(match place {
        Destination::New(_)
        | Destination::Continue(_)
        | Destination::Settings
        | Destination::Help
        | Destination::Welcome
        | Destination::FirstLesson
        | Destination::Lesson
        | Destination::Map
        | Destination::Quitting
        | Destination::Campaign => return first_game_scene(place.into(), cx).ok()?,
        Destination::Calendar => Box::new(calendar::Calendar::new(cx.config.today?)),
        Destination::Day(date) => match crate::scenes::day_result::DayResult::new(date, cx) {
            Some(result) => Box::new(result),
            None => return at(Destination::New(crate::mode::Mode::Daily(date)), cx),
        },
        Destination::Together => Box::new(Fixed(together::ways)),
        Destination::Rivals => Box::new(Fixed(together::rivals)),
        Destination::RaceRivals => Box::new(together::Arena::against_computers(cx)),
        Destination::TwoPlayers => Box::new(Fixed(together::two_players)),
        Destination::RaceNeighbour => Box::new(together::Arena::for_two(cx)),
        Destination::Friends => Box::new(together::Friends::new(None, cx)),
        Destination::BackToRoom => {
            let seat = cx.progress.last_seat()?;
            return scene(Route::Room(crate::route::Door::Join(seat.server, seat.code)), cx);
        }
        Destination::More => Box::new(Fixed(modes::more)),
        Destination::FreePlay => Box::new(Fixed(modes::free_play)),
        Destination::Shisen => Box::new(Fixed(modes::shisen)),
        Destination::Puzzles => Box::new(Fixed(modes::puzzles)),
        Destination::Editor => Box::new(Editor::new(cx)),
        Destination::Open => Box::new(Open::default()),
        Destination::Pairs => Box::new(pairs::ShelfPage::default()),
        Destination::Photos => Box::new(crate::scenes::album::AlbumPage::default()),
        Destination::ClassReports => Box::new(together::KeptReports::default()),
        Destination::Records => Box::new(RecordsPage::default()),
        Destination::BringBack => Box::new(BringBack::new(cx)),
        Destination::Backup => Box::new(backup::Backup),
        Destination::About => Box::new(Fixed(help::about)),
    })
}
