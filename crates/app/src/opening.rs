//! Works out what was dropped, pasted, picked or linked to, and where it leads.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use boardfile::BoardFile;
use rules::{Board, Game, Kind, Share, Shared, Title};

use crate::Face;
use crate::context::Context;
use crate::game::{self, Session, read_saved_game};
use crate::levels::Puzzle;
use crate::menus::{self, Invitation, Message, Question};
use crate::mode::{Difficulty, Mode};
use crate::progress::Bundle;
use crate::scene::{Next, Scene};
use crate::text::{self, menu, trouble};

enum Content {
    Board(BoardFile),
    Replay(Title, Box<Game>),
    Progress(Bundle),
}

/// Opens bytes from outside over the top scene, which has been paused.
pub(crate) fn open(bytes: &[u8], top: &mut dyn Scene, cx: &mut Context) -> Next {
    let opened = read(bytes, cx).and_then(|content| match content {
        Content::Board(file) if top.take_board(&file, cx) => Ok(Next::Stay),
        content => visit(content, cx),
    });
    opened.unwrap_or_else(|reason| {
        Next::push(Message { title: trouble::CANNOT_OPEN, body: [reason].into() })
    })
}

/// Opens what was typed as a code, or says why it is none.
pub(crate) fn open_typed(text: &str, cx: &mut Context) -> Result<Next, String> {
    let code = find_code(text).ok_or(cx.say(trouble::NOT_A_CODE))?;
    visit(read_code(code, cx)?, cx)
}

/// The code or link in a text, which may be the last word of a message.
fn find_code(text: &str) -> Option<&str> {
    let last_line =
        text.trim_end().rsplit('\n').next().filter(|line| !line.trim_start().starts_with("//"));
    let last_word = last_line.and_then(|line| line.split_whitespace().next_back());
    [Some(text), last_word].into_iter().flatten().find(|text| boardfile::is_code(text))
}

fn read(bytes: &[u8], cx: &Context) -> Result<Content, String> {
    let text = boardfile::decode(bytes).map_err(|error| trouble::of_file(&error, cx))?;
    if crate::is_exported_progress(&text) {
        return Bundle::read(&text)
            .map(Content::Progress)
            .map_err(|error| trouble::of_code(error, cx));
    }
    // A board file may quote a code in a comment, and its grid is what the player edits.
    let file = BoardFile::parse(&text);
    let is_board = !boardfile::is_code(&text)
        && file.as_ref().is_ok_and(|file| file.grid.rows() > 1 || file.grid.odd_kinds().is_empty());
    match find_code(&text).filter(|_| !is_board) {
        Some(code) => read_code(code, cx),
        None => file.map(Content::Board).map_err(|error| trouble::of_file(&error, cx)),
    }
}

fn read_code(code: &str, cx: &Context) -> Result<Content, String> {
    match Share::read(code) {
        Ok(Share { title, content: Shared::Board(board), .. }) => {
            Ok(Content::Board(file_of(translated(title, &board, cx), &board)))
        }
        _ => match read_saved_game(code) {
            Ok((title, game)) => {
                Ok(Content::Replay(translated(title, game.start(), cx), Box::new(game)))
            }
            Err(error) => Err(trouble::of_code(error, cx)),
        },
    }
}

/// A title that the sender's game gave comes in the sender's language. A maker's own stays as it is.
fn translated(title: Title, board: &Board, cx: &Context) -> Title {
    let is_namesake = |mode: &Mode| match *mode {
        Mode::Puzzle(id) => {
            Puzzle::with_id(id).is_some_and(|own| game::built_in(own.file) != *board)
        }
        _ => false,
    };
    let mode = Mode::named(title.as_str()).filter(|mode| !is_namesake(mode));
    mode.map_or(title, |mode| Title::new(&mode.full_name(&Title::default(), cx.language())))
}

pub(crate) fn file_of(title: Title, board: &Board) -> BoardFile {
    BoardFile::new(title, board.grid().clone(), board.gravity(), board.edge())
}

fn visit(content: Content, cx: &mut Context) -> Result<Next, String> {
    let scene: Box<dyn Scene> = match content {
        Content::Progress(bundle) => Box::new(Question {
            title: menu::IMPORT,
            body: menu::IMPORT_BODY,
            then: move |cx: &mut Context| {
                cx.progress.import(bundle.clone());
                cx.notify(cx.say(menu::IMPORTED));
                Next::Home
            },
        }),
        Content::Board(file) => {
            check_playable(&file, cx)?;
            let board = for_face(file.board(), cx);
            game::begin(Session::of_board(Mode::Shared, file.title, board, Vec::new()), cx)
        }
        Content::Replay(title, game) => {
            check_playable(&file_of(Title::default(), game.start()), cx)?;
            cx.config.face = Face::Full;
            Box::new(Invitation { title, game: *game })
        }
    };
    menus::note_welcomed(cx);
    Ok(Next::Visit(scene))
}

fn check_playable(file: &BoardFile, cx: &Context) -> Result<(), String> {
    let names = file.grid.odd_kinds().into_iter().map(|kind| text::plain(&file.name(kind)));
    match names.reduce(|list, next| cx.fill(menu::LIST, &[&list, &next])) {
        Some(odd) => Err(cx.fill(trouble::ODD_KINDS, &[&odd])),
        None if file.grid.tile_count() == 0 => Err(cx.say(trouble::NO_TILES).into()),
        None => Ok(()),
    }
}

/// On the handheld, a board takes the seven pictures there are, or else moves to the full face.
fn for_face(board: Board, cx: &mut Context) -> Board {
    if cx.is_handheld() {
        let (columns, rows, kinds) = Difficulty::Pocket.board();
        let grid = board.grid();
        let used: Vec<Kind> =
            Kind::all().filter(|&kind| grid.tiles().any(|tile| tile.1 == kind)).collect();
        if grid.columns() <= columns && grid.rows() <= rows && used.len() <= kinds {
            let face = |kind| used.iter().position(|&other| other == kind).and_then(Kind::new);
            return game::relabel(&board, |kind| face(kind).unwrap_or_default());
        }
        cx.notify(cx.say(trouble::TOO_BIG_FOR_HANDHELD));
        cx.config.face = Face::Full;
    }
    board
}
