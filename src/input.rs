//! From a `BOARD` argument to boards: one from a file, code or link, or many from JSON Lines.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, IsTerminal, Read};
use std::path::Path;

use app::Locale;
use boardfile::{BoardFile, Cause, MAX_BYTES, Note, is_code};
use import::{Import, ImportError, Options, Wanted};
use rules::Share;
use serde::de::IgnoredAny;

use crate::args::BoardFlags;
use crate::console::{self, Console};
use crate::failure::{Failure, Location, Problem};
use crate::lines::Lines;

/// Opens a file, standard input, or the code or link that stands in place of a file's name.
fn source(argument: &Path) -> Result<(Box<dyn BufRead>, Location), Failure> {
    let written = argument.to_string_lossy().into_owned();
    let mut place = Location { source: written.clone(), line: None };
    let reader: Box<dyn BufRead> = if written == "-" {
        place.source = "standard input".into();
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            console::say(&format!("Type or paste it, then press {end}."));
        }
        Box::new(io::stdin().lock())
    } else {
        match File::open(argument) {
            Ok(file) => Box::new(BufReader::new(file)),
            Err(_) if is_code(&written) => {
                place.source = if written.contains("://") { "link" } else { "code" }.into();
                Box::new(Cursor::new(written))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Err(place.fails(Problem::NotFound));
            }
            Err(error) => return Err(place.fails(error)),
        }
    };
    Ok((reader, place))
}

/// All that a [`source`] holds, or one byte more than `most`.
pub(crate) fn bytes(argument: &Path, most: usize) -> Result<(Vec<u8>, Location), Failure> {
    let (reader, place) = source(argument)?;
    let mut bytes = Vec::new();
    reader.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|error| place.fails(error))?;
    Ok((bytes, place))
}

/// How to read a file for a player of the system's language.
pub(crate) fn options(wanted: Wanted) -> Options {
    let language = Locale::best(sys_locale::get_locales()).tag().into();
    Options { wanted, language, ..Options::default() }
}

/// The same, with the command line's names for empty cells and stones.
pub(crate) fn board_options(wanted: Wanted, flags: &BoardFlags) -> Options {
    let board = boardfile::Options { empty: flags.empty.clone(), stone: flags.stone.clone() };
    Options { board, ..options(wanted) }
}

/// What a file holds: all of it as one, or one for each line that holds a whole board.
pub(crate) struct Imports {
    lines: Lines,
    options: Options,
    /// For errors. It has a line number once the file turns out to hold one board a line.
    place: Location,
    started: bool,
    /// What the latest board was read from.
    latest: Vec<u8>,
}

impl Imports {
    pub(crate) fn open(argument: &Path, mut options: Options) -> Result<Self, Failure> {
        let (reader, place) = source(argument)?;
        let lines = Lines::new(reader).map_err(|error| place.fails(error))?;
        options.encoding = lines.encoding().map(String::from);
        Ok(Self { lines, options, place, started: false, latest: Vec::new() })
    }

    /// Where the latest import came from.
    pub(crate) fn place(&self) -> &Location {
        &self.place
    }

    /// The source text of the latest board, for reading further fields such as `played`.
    pub(crate) fn text(&self) -> String {
        import::decode(&self.latest, &self.options).map(|(text, _)| text.into()).unwrap_or_default()
    }

    pub(crate) fn next(&mut self) -> Result<Option<Import>, Failure> {
        let next =
            if std::mem::replace(&mut self.started, true) { self.line() } else { self.first() };
        next.map_err(|problem| self.place.fails(problem))
    }

    fn first(&mut self) -> Result<Option<Import>, Problem> {
        let mut bytes = Vec::new();
        for number in 1.. {
            let start = bytes.len();
            if !self.lines.append_line(&mut bytes)? {
                break;
            }
            match import::decode(&bytes[start..], &self.options) {
                Ok((line, _)) if is_filler(&line) => {}
                Ok((line, _)) if is_whole_board(&line) => {
                    let first = self.read(&bytes[start..])?;
                    // A word list may be JSON on one line too, or on each.
                    if self.options.wanted == Wanted::Board
                        || !matches!(first, Import::List(_) | Import::Refused(_))
                    {
                        self.place.line = Some(number);
                        return Ok(Some(first));
                    }
                    break;
                }
                _ => break,
            }
        }
        self.lines.append_rest(&mut bytes, MAX_BYTES)?;
        // A code, exported progress or a list may be larger than a board file.
        let is_own = || import::read_own(&String::from_utf8_lossy(&bytes)).is_some();
        if bytes.len() > MAX_BYTES && (self.options.wanted != Wanted::Board || is_own()) {
            self.lines.append_rest(&mut bytes, import::MAX_BYTES)?;
            return Ok(Some(import::read(&bytes, &self.options)));
        }
        self.read(&bytes).map(Some)
    }

    fn read(&mut self, bytes: &[u8]) -> Result<Import, Problem> {
        if bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge.into());
        }
        bytes.clone_into(&mut self.latest);
        Ok(import::read(bytes, &self.options))
    }

    fn line(&mut self) -> Result<Option<Import>, Problem> {
        while let Some(number) = &mut self.place.line {
            *number += 1;
            let mut bytes = Vec::new();
            if !self.lines.append_line(&mut bytes)? {
                break;
            }
            let line = import::decode(&bytes, &self.options);
            if bytes.len() > MAX_BYTES || !line.is_ok_and(|(line, _)| is_filler(&line)) {
                return self.read(&bytes).map(Some);
            }
        }
        Ok(None)
    }
}

/// Whether a line between boards is blank or a comment.
pub(crate) fn is_filler(line: &str) -> bool {
    let line = line.trim();
    line.is_empty() || line.starts_with("//") || line.starts_with("```")
}

/// Whether a line is a JSON object, an array of rows, or the code of a board or replay.
fn is_whole_board(line: &str) -> bool {
    match line.trim_start().chars().next() {
        Some('{') => serde_json::from_str::<IgnoredAny>(line).is_ok(),
        Some('[') => serde_json::from_str::<Vec<Vec<IgnoredAny>>>(line).is_ok(),
        _ => is_code(line) && Share::read(line).is_ok(),
    }
}

/// The board of an import, under the command line's overrides.
pub(crate) fn board(
    import: Import,
    place: &Location,
    flags: &BoardFlags,
    console: &mut Console,
) -> Result<BoardFile, Failure> {
    let mut file = match import {
        Import::Board(file) => *file,
        Import::Code(code) => match Share::read(&code) {
            Ok(share) => BoardFile::of(share.title.clone(), share.board()),
            Err(_) => {
                let (title, game) =
                    app::read_saved_game(&code).map_err(|error| place.fails(error))?;
                BoardFile::of(title, game.start())
            }
        },
        Import::Refused(ImportError::Board(error)) => {
            let line = place.line.or(error.line);
            return Err(Location { line, ..place.clone() }.fails(error.cause));
        }
        other => return Err(place.fails(Problem::of_unwanted(&other))),
    };
    for note in &file.notes {
        let remedy = match note {
            Note::ZeroIsKind => "; --empty 0 says otherwise",
            Note::Words => "; for a list of word pairs, try 'lianliankan words'",
            _ => "",
        };
        console.note(&format!("{place}: {note}{remedy}"));
    }
    file.gravity = flags.gravity.unwrap_or(file.gravity);
    file.edge = flags.edge.unwrap_or(file.edge);
    Ok(file)
}
