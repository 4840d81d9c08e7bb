//! Works out what was dropped, pasted, picked or linked to, and where it leads.

use boardfile::BoardFile;
use homework::Homework;
use import::{Import, ImportError, Options, Wanted};
use play::{Mode, Session, Shell, read_saved_game};
use rules::envelope::Envelope;
use rules::{CodeError, Game, Share, Shared, Title};
use wordlist::{List, WordColumn};

use crate::context::Context;
use crate::profile::Export;
use crate::route::{ListRoute, Next, RoomEntry, Route};
use crate::text::{self, errors};
use crate::{Locale, share_title};

pub(crate) enum Content {
    Board(Box<BoardFile>),
    Replay(Title, Box<Game>),
    Export(Box<Export>),
    Room(RoomEntry),
    List(ListRoute),
    /// A text with pupils' result codes.
    Results(String),
}

/// Opens bytes from outside, or says why not.
pub(crate) fn open(bytes: &[u8], cx: &mut Context) -> Next {
    let import = cx.import(bytes, Options::default());
    let may_be_export =
        matches!(import, Import::Export(_) | Import::Refused(ImportError::TooLarge));
    if std::mem::take(&mut cx.awaits_import) && !may_be_export {
        return Next::Push(Route::Refusal(cx.fill(errors::NOT_AN_EXPORT, &[&Export::FILE_NAME])));
    }
    follow(content(import, bytes, cx), cx)
}

/// Goes to the scene for this content, or to a page that says why it cannot be opened.
pub(crate) fn follow(content: Result<Content, String>, cx: &mut Context) -> Next {
    let opened = content.and_then(|content| visit(content, cx));
    opened.unwrap_or_else(|reason| Next::Push(Route::Refusal(reason)))
}

/// Opens what was typed as a code, or says why it is none.
pub(crate) fn open_typed(text: &str, cx: &mut Context) -> Result<Next, String> {
    let import = import::read_own(text).unwrap_or_else(|| Import::Code(text.into()));
    visit(content(import, &[], cx)?, cx)
}

/// Goes to a list, by way of the notes on how it was read.
pub(crate) fn keep_list(list: List, notes: &[wordlist::Note], cx: &mut Context) -> Next {
    let notes = Vec::from_iter(notes.iter().map(|note| errors::of_list_note(note, cx.locale())));
    let route = if list.identity.is_some() { ListRoute::Keep } else { ListRoute::KeepOwn };
    match follow(Ok(Content::List(route(list))), cx) {
        Next::Visit(list) if !notes.is_empty() => {
            Next::VisitAfter(list, Route::Message(i18n::boardfile::NOTES, notes))
        }
        next => next,
    }
}

pub(crate) fn read(bytes: &[u8], wanted: Wanted, cx: &Context) -> Result<Content, String> {
    content(cx.import(bytes, Options { wanted, ..Options::default() }), bytes, cx)
}

/// What an import means to the game. `file` is what it was read from.
pub(crate) fn content(import: Import, file: &[u8], cx: &Context) -> Result<Content, String> {
    let of_code = |error| errors::of_code(error, cx.locale());
    match import {
        Import::Board(file) => Ok(Content::Board(file)),
        Import::List(reading) => match &reading.list {
            _ if let Some(words @ WordColumn { is_likely: true, .. }) = &reading.words => {
                Ok(Content::List(ListRoute::PicturesForWords(words.clone())))
            }
            // With no columns and no other sheet, a preview would have nothing to show or change.
            Err(error) if reading.columns.is_empty() && reading.sheets.len() < 2 => {
                Err(errors::of_list(error, cx.locale()))
            }
            _ => Ok(Content::List(ListRoute::Preview(file.into(), reading))),
        },
        Import::SharedList(list) => Ok(Content::List(ListRoute::Pupil(Homework::plain(list)))),
        Import::Results(text) => Ok(Content::Results(text)),
        Import::Names(_) => Err(of_code(CodeError::NotACode)),
        Import::Code(code) => read_code(&code, cx.locale()).map_err(of_code),
        Import::Export(text) => Ok(Content::Export(Export::read(&text).map_err(of_code)?.into())),
        Import::Room(link) => {
            let room = room::Invitation::read(&link).ok_or_else(|| of_code(CodeError::CutOff))?;
            Ok(Content::Room(RoomEntry::Join(room.server, room.code)))
        }
        Import::Refused(error) => Err(errors::of_import(&error, cx.locale())),
    }
}

fn read_code(code: &str, locale: Locale) -> Result<Content, CodeError> {
    if let Ok(envelope @ Envelope { tag: List::TAG | Homework::TAG, .. }) = Envelope::find(code) {
        return Ok(Content::List(ListRoute::Pupil(Homework::unpack(&envelope)?)));
    } else if let Ok(Share { title, content: Shared::Board(board), .. }) = Share::read(code) {
        let title = share_title::translated(title, &board, locale);
        return Ok(Content::Board(BoardFile::of(title, &board).into()));
    }
    let (title, game) = read_saved_game(code)?;
    Ok(Content::Replay(share_title::translated(title, game.start(), locale), game.into()))
}

/// A page of what the reader dropped or guessed, if it did.
pub(crate) fn notes(file: &BoardFile, cx: &Context) -> Option<Route> {
    let notes = file.notes.iter().map(|note| errors::of_note(note, cx.locale())).collect();
    (!file.notes.is_empty()).then_some(Route::Message(i18n::boardfile::NOTES, notes))
}

fn visit(content: Content, cx: &mut Context) -> Result<Next, String> {
    let next = match content {
        Content::Room(entry) => Next::Visit(Route::AskName(entry)),
        Content::Export(export) => Next::Visit(Route::Import(export)),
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
        Content::Results(text) => crate::result_intake::take_results(&text, cx)?,
        Content::Replay(title, game) => {
            check_playable(&BoardFile::of(Title::default(), game.start()), cx)?;
            Next::Visit(Route::Invitation(title, game))
        }
    };
    // Whoever starts with a board of their own needs no welcome.
    cx.profile.update_settings(|settings| settings.welcomed = true);
    Ok(next)
}

pub(crate) fn check_playable(file: &BoardFile, cx: &Context) -> Result<(), String> {
    let odd = Vec::from_iter(file.grid.odd_kinds().iter().map(|&it| text::plain(&file.name(it))));
    if !odd.is_empty() {
        return Err(cx.fill(errors::ODD_KINDS, &[&text::list(&odd, cx.locale())]));
    }
    if file.grid.tile_count() == 0 { Err(cx.say(errors::NO_TILES).into()) } else { Ok(()) }
}
