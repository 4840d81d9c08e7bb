//! Works out what was dropped, pasted, picked or linked to, and where it leads.

use boardfile::{BoardFile, Options};
use play::{Mode, Session, Shell, read_saved_game};
use rules::envelope::Envelope;
use rules::{Game, Share, Shared, Title};
use wordlist::{Book, List};

use crate::context::Context;
use crate::progress::Bundle;
use crate::route::{Door, ListRoute, Next, Route};
use crate::text::{self, menu, trouble};
use crate::{Input, scene, share_title};

pub(crate) enum Content {
    Board(Box<BoardFile>),
    Replay(Title, Box<Game>),
    Progress(Box<Bundle>),
    Room(Door),
    List(ListRoute),
}

/// Opens bytes from outside, or says why not.
pub(crate) fn open(bytes: &[u8], cx: &mut Context) -> Next {
    if std::mem::take(&mut cx.awaits_import) && !crate::starts_as_export(bytes) {
        return Next::Push(Route::Refusal(cx.fill(trouble::NOT_AN_EXPORT, &[&scene::EXPORT_NAME])));
    }
    let opened = read(bytes, cx).and_then(|content| visit(content, cx));
    opened.unwrap_or_else(|reason| Next::Push(Route::Refusal(reason)))
}

/// Opens what was typed as a code, or says why it is none.
pub(crate) fn open_typed(text: &str, cx: &mut Context) -> Result<Next, String> {
    visit(read_room(text).map_or_else(|| read_code(text, cx), Ok)?, cx)
}

pub(crate) fn read(bytes: &[u8], cx: &Context) -> Result<Content, String> {
    let locale = cx.locale();
    if bytes.len() > Input::MAX_OPEN_BYTES {
        return Err(cx.fill(trouble::TOO_MUCH, &[&(Input::MAX_OPEN_BYTES >> 20)]));
    } else if Book::is_book(bytes) {
        let book = Book::open(bytes).map_err(|refusal| cx.say(trouble::of_list(&refusal)))?;
        return Ok(Content::List(ListRoute::Preview(book)));
    }
    let (text, _) = boardfile::to_text(bytes).ok_or(cx.say(trouble::NOT_TEXT))?;
    if crate::is_exported_progress(&text) {
        let bundle = Bundle::read(&text).map_err(|error| trouble::of_code(error, locale))?;
        return Ok(Content::Progress(bundle.into()));
    } else if let Some(room) = read_room(&text) {
        return Ok(room);
    } else if boardfile::is_code(&text) {
        return read_code(&text, cx);
    }
    let file = BoardFile::open(bytes, &Options::default());
    if !file.as_ref().is_ok_and(|file| file.grid.odd_kinds().is_empty())
        && let Some(book) = Book::open(bytes).ok().filter(Book::looks_like_list)
    {
        return Ok(Content::List(ListRoute::Preview(book)));
    }
    file.map(|file| Content::Board(file.into())).map_err(|error| trouble::of_file(&error, locale))
}

fn read_room(text: &str) -> Option<Content> {
    room::Invitation::read(text).map(|room| Content::Room(Door::Join(room.server, room.code)))
}

fn read_code(code: &str, cx: &Context) -> Result<Content, String> {
    let locale = cx.locale();
    if let Ok(envelope @ Envelope { tag: List::TAG, .. }) = Envelope::find(code) {
        let list = List::unpack(&envelope).map_err(|error| trouble::of_code(error, locale))?;
        return Ok(Content::List(ListRoute::Keep(list)));
    } else if let Ok(Share { title, content: Shared::Board(board), .. }) = Share::read(code) {
        let title = share_title::translated(title, &board, locale);
        return Ok(Content::Board(BoardFile::of(title, &board).into()));
    }
    let (title, game) = read_saved_game(code).map_err(|error| trouble::of_code(error, locale))?;
    Ok(Content::Replay(share_title::translated(title, game.start(), locale), game.into()))
}

/// A page of what the reader dropped or guessed, if it did.
pub(crate) fn notes(file: &BoardFile, cx: &Context) -> Option<Route> {
    let notes = file.notes.iter().map(|note| trouble::of_note(*note, cx.locale())).collect();
    (!file.notes.is_empty()).then_some(Route::Message(i18n::boardfile::NOTES, notes))
}

fn visit(content: Content, cx: &mut Context) -> Result<Next, String> {
    let next = match content {
        Content::Room(door) => Next::Visit(Route::Doorstep(door)),
        Content::Progress(bundle) => Next::Visit(Route::Import(bundle)),
        Content::Board(file) => {
            check_playable(&file, cx)?;
            let (board, notes) = (file.board(), notes(&file, cx));
            let session = Session::new(Mode::Shared, file.title, board, Vec::new());
            match (Route::Begin(session.into()), notes) {
                (game, Some(notes)) => Next::VisitAfter(game, notes),
                (game, None) => Next::Visit(game),
            }
        }
        Content::List(route) => Next::Visit(route.into()),
        Content::Replay(title, game) => {
            check_playable(&BoardFile::of(Title::default(), game.start()), cx)?;
            Next::Visit(Route::Invitation(title, game))
        }
    };
    // Whoever starts with a board of their own needs no welcome.
    cx.progress.update_settings(|settings| settings.welcomed = true);
    Ok(next)
}

pub(crate) fn check_playable(file: &BoardFile, cx: &Context) -> Result<(), String> {
    let names = file.grid.odd_kinds().into_iter().map(|kind| text::plain(&file.name(kind)));
    match names.reduce(|list, next| cx.fill(menu::LIST, &[&list, &next])) {
        Some(odd) => Err(cx.fill(trouble::ODD_KINDS, &[&odd])),
        None if file.grid.tile_count() == 0 => Err(cx.say(trouble::NO_TILES).into()),
        None => Ok(()),
    }
}
