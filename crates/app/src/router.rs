//! Makes the scene for a route. Only this file knows every scene.

use crate::coach::{Technique, Why};
use crate::context::Context;
use crate::editor::Editor;
use crate::embedded_handheld::EmbeddedHandheld;
use crate::menus::import::ImportPage;
use crate::menus::invitation::Invitation;
use crate::menus::lesson::Lesson;
use crate::menus::message::Message;
use crate::menus::open::Open;
use crate::menus::records::RecordsPage;
use crate::menus::replaced::BringBack;
use crate::menus::replay::Replay;
use crate::menus::sharing::Sharing;
use crate::menus::welcome::Welcome;
use crate::menus::{backup, help, settings};
use crate::modes::journey::Map;
use crate::modes::{self, daily};
use crate::profile::SnapshotKind;
use crate::route::{Destination, Route};
use crate::scene::{AnyScene, Fixed};
use crate::solo::{self, SoloScene};
use crate::text::errors;
use crate::{classes, rooms, words};

/// The scene for a route that a first game takes. Any other route is handed back, for [`scene`].
///
/// The site downloads all that this function can reach before it starts.
pub(crate) fn first_game_scene(
    route: Route,
    cx: &mut Context,
) -> Result<Option<Box<dyn AnyScene>>, Route> {
    Ok(Some(match route {
        _ if modes::deferred::takes(&route) => return Err(route),
        Route::Begin(session) => solo::begin(*session, modes::screens, cx),
        Route::Start(session) => Box::new(SoloScene::start(*session, modes::screens, cx)),
        Route::Message(title, body) => Box::new(Message { title, body }),
        Route::Refusal(why) => Box::new(Message { title: errors::CANNOT_OPEN, body: [why].into() }),
        Route::To(Destination::New(mode)) => return Ok(modes::new_game(mode, cx)),
        Route::To(Destination::Setup(mode)) => return Ok(modes::setup(mode, cx)),
        Route::To(Destination::Continue(slot)) => match cx.profile.session(slot) {
            Some(session) => Box::new(SoloScene::resume(session, modes::screens, cx)),
            None => return Ok(None),
        },
        Route::To(Destination::Settings) => Box::new(Fixed(settings::page)),
        Route::To(Destination::SettingsGroup(group)) => Box::new(Fixed(settings::of(group))),
        Route::To(Destination::Classics) => Box::new(Fixed(modes::classics)),
        Route::To(Destination::Help) => Box::new(help::Help::new(cx)),
        Route::To(Destination::Welcome) => Box::new(Welcome),
        Route::To(Destination::FirstLesson) => Box::new(Lesson::new(true, cx)),
        Route::To(Destination::Lesson) => Box::new(Lesson::new(false, cx)),
        Route::To(Destination::Map) => Box::new(Map),
        Route::To(Destination::Quitting) => Box::new(crate::menus::quitting::Quitting),
        other => return Err(other),
    }))
}

/// `None` if there is nothing there, such as a saved game that another copy has since finished.
pub(crate) fn scene(route: Route, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    Some(match route {
        Route::Deal(_) => return modes::deferred::scene(route, cx),
        _ if modes::deferred::takes(&route) => return modes::deferred::scene(route, cx),
        Route::To(place) => return at(place, cx),
        Route::Begin(_) | Route::Start(_) | Route::Message(..) | Route::Refusal(_) => {
            return first_game_scene(route, cx).ok()?;
        }
        Route::Share(offer) => Box::new(Sharing::new(*offer, cx)),
        Route::Replay(heading, game, scoring) => Box::new(Replay::new(heading, *game, scoring)),
        Route::Why(mistake) => Box::new(Why::new(*mistake, cx)?),
        Route::Practice(board, losing) => {
            Box::new(SoloScene::practice(*board, losing, modes::screens, cx))
        }
        Route::Invitation(title, game) => Box::new(Invitation::new(title, *game, cx)),
        Route::Edit(draft) => {
            let mut editor = Editor::new(cx);
            editor.offer(*draft, cx);
            Box::new(editor)
        }
        Route::AskName(entry) => Box::new(rooms::Friends::new(Some(entry), cx)),
        Route::Room(entry) => return room(entry, None, cx),
        Route::Class(list) => match rooms::Friends::usual_classroom(cx) {
            Some(entry) => return room(entry, Some(*list), cx),
            None => Box::new(rooms::Friends::for_class(list, cx)),
        },
        Route::Classroom(entry, list) => return room(entry, Some(*list), cx),
        Route::List(route) => words::scenes::scene(*route, cx),
        Route::Report(route) => return classes::scene(*route, cx),
        Route::Import(export) => match ImportPage::new(*export, cx) {
            Ok(import) => Box::new(import),
            Err(refusal) => return scene(refusal, cx),
        },
    })
}

/// A snapshot that passed its checksum may still hold a board that no game could give.
fn resume(kind: SnapshotKind, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    cx.profile.refresh();
    let snapshot = cx.profile.snapshot(kind)?.clone();
    let resumed: Option<Box<dyn AnyScene>> = match kind {
        SnapshotKind::WordBoard | SnapshotKind::Homework => words::scenes::resume(&snapshot, cx),
        SnapshotKind::ComputerRace | SnapshotKind::TwoPlayerRace => {
            rooms::RoomScene::resume(&snapshot, cx).map(|scene| Box::new(scene) as _)
        }
    };
    resumed.or_else(|| {
        cx.profile.set_snapshot_aside(kind);
        None
    })
}

fn room(
    entry: crate::route::RoomEntry,
    list: Option<wordlist::List>,
    cx: &mut Context,
) -> Option<Box<dyn AnyScene>> {
    match rooms::RoomScene::enter(entry, list, cx) {
        Ok(room) => Some(Box::new(room)),
        Err(why) => scene(Route::Refusal(why), cx),
    }
}

fn at(place: Destination, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    Some(match place {
        Destination::New(_)
        | Destination::Continue(_)
        | Destination::Settings
        | Destination::SettingsGroup(_)
        | Destination::Classics
        | Destination::Help
        | Destination::Welcome
        | Destination::FirstLesson
        | Destination::Lesson
        | Destination::Map
        | Destination::Quitting
        | Destination::Setup(_) => return first_game_scene(place.into(), cx).ok()?,
        Destination::RatedPuzzle => return modes::deferred::scene(place.into(), cx),
        Destination::Calendar => Box::new(daily::Calendar::new(cx.config.today?)),
        Destination::Day(date) => daily::open(date, cx),
        Destination::Technique => Box::new(Technique::default()),
        Destination::Together => Box::new(Fixed(rooms::ways)),
        Destination::Ladder => Box::new(rooms::LadderPage),
        Destination::RaceLadder => Box::new(rooms::RoomScene::on_ladder(cx)),
        Destination::Rivals => Box::new(Fixed(rooms::rivals)),
        Destination::RaceRivals => Box::new(rooms::RoomScene::against_computers(cx)),
        Destination::TwoPlayers => Box::new(Fixed(rooms::two_players)),
        Destination::RaceTwoPlayers => Box::new(rooms::RoomScene::for_two(cx)),
        Destination::Resume(kind) => return resume(kind, cx),
        Destination::Friends => Box::new(rooms::Friends::new(None, cx)),
        Destination::BackToRoom => {
            let seat = cx.profile.last_seat()?;
            return scene(Route::Room(crate::route::RoomEntry::Join(seat.server, seat.code)), cx);
        }
        Destination::More => Box::new(Fixed(modes::more)),
        Destination::Handheld => Box::new(EmbeddedHandheld::new(cx)),
        Destination::Editor => Box::new(Editor::new(cx)),
        Destination::Open => Box::new(Open::default()),
        Destination::Pairs => Box::new(words::scenes::ShelfPage::default()),
        Destination::Photos => Box::new(crate::menus::album::AlbumPage::default()),
        Destination::ClassReports => Box::new(classes::Overview::default()),
        Destination::Records => Box::new(RecordsPage::default()),
        Destination::BringBack => Box::new(BringBack::new(cx)),
        Destination::Backup => Box::new(backup::Backup),
        Destination::About => Box::new(Fixed(help::about)),
    })
}
