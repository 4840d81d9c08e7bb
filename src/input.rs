//! From a `BOARD` argument to boards: one from a file, code or link, or many from JSON Lines.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, IsTerminal};
use std::path::Path;

use boardfile::{BoardFile, Cause, Charset, MAX_BYTES, Note, Options, decode, is_code, to_text};
use rules::Share;
use serde::de::IgnoredAny;

use crate::args::Reading;
use crate::console::{self, Console};
use crate::failure::{Failure, Place, Problem};
use crate::lines::Lines;

/// The most that is read of a code or of exported progress, which may be larger than a board file.
const MAX_OWN_BYTES: usize = app::Input::MAX_OPEN_BYTES;

/// Opens a file, standard input, or the code or link that stands in place of a file's name.
pub(crate) fn source(argument: &Path) -> Result<(Box<dyn BufRead>, Place), Failure> {
    let written = argument.to_string_lossy().into_owned();
    let mut place = Place { source: written.clone(), line: None };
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

/// The texts in a file: all of it as one, or one for each line that holds a whole board.
pub(crate) struct Texts {
    lines: Lines,
    /// It has a line once the file has turned out to hold one board a line.
    place: Place,
    started: bool,
    /// The latest text's encoding, if it had to be guessed.
    guessed: Option<Charset>,
}

impl Texts {
    pub(crate) fn open(argument: &Path) -> Result<Self, Failure> {
        let (reader, place) = source(argument)?;
        let lines = Lines::new(reader).map_err(|error| place.fails(error))?;
        Ok(Self { lines, place, started: false, guessed: None })
    }

    /// Where the latest text came from.
    pub(crate) fn place(&self) -> &Place {
        &self.place
    }

    pub(crate) fn next(&mut self) -> Result<Option<String>, Failure> {
        let next =
            if std::mem::replace(&mut self.started, true) { self.line() } else { self.first() };
        next.map_err(|problem| self.place.fails(problem))
    }

    fn first(&mut self) -> Result<Option<String>, Problem> {
        let mut bytes = Vec::new();
        for number in 1.. {
            let start = bytes.len();
            if !self.lines.append_line(&mut bytes)? {
                break;
            }
            match decode(&bytes[start..]) {
                Ok(line) if is_filler(&line) => {}
                Ok(line) if is_whole_board(&line) => {
                    self.place.line = Some(number);
                    return self.text(&bytes[start..], MAX_BYTES).map(Some);
                }
                _ => break,
            }
        }
        self.lines.append_rest(&mut bytes, MAX_BYTES)?;
        let is_long_and_own = bytes.len() > MAX_BYTES
            && (app::starts_as_export(&bytes) || is_code(&String::from_utf8_lossy(&bytes)));
        if is_long_and_own {
            self.lines.append_rest(&mut bytes, MAX_OWN_BYTES)?;
            if bytes.len() > MAX_OWN_BYTES {
                return Err(Problem::TooMuch);
            }
        }
        self.text(&bytes, if is_long_and_own { MAX_OWN_BYTES } else { MAX_BYTES }).map(Some)
    }

    fn text(&mut self, bytes: &[u8], limit: usize) -> Result<String, Problem> {
        if bytes.len() > limit {
            return Err(Cause::TooLarge.into());
        }
        let (text, guessed) = to_text(bytes).ok_or(Cause::NotText)?;
        self.guessed = guessed.filter(|_| !text.is_ascii());
        Ok(text.into_owned())
    }

    fn line(&mut self) -> Result<Option<String>, Problem> {
        while let Some(number) = &mut self.place.line {
            *number += 1;
            let mut bytes = Vec::new();
            if !self.lines.append_line(&mut bytes)? {
                break;
            }
            let line = self.text(&bytes, MAX_BYTES)?;
            if !is_filler(&line) {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}

/// Whether a line between boards is blank or a comment.
fn is_filler(line: &str) -> bool {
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

/// Reads the latest of the texts as a board, under the command line's overrides.
pub(crate) fn board(
    text: &str,
    texts: &Texts,
    reading: &Reading,
    console: &mut Console,
) -> Result<BoardFile, Failure> {
    let place = texts.place();
    let mut file = if is_code(text) {
        match Share::read(text) {
            Ok(share) => BoardFile::of(share.title.clone(), share.board()),
            Err(_) => {
                let (title, game) =
                    app::read_saved_game(text).map_err(|error| place.fails(error))?;
                BoardFile::of(title, game.start())
            }
        }
    } else {
        let mut options = Options::default();
        options.empty.clone_from(&reading.empty);
        options.stone.clone_from(&reading.stone);
        let mut file = BoardFile::open_text(text, &options).map_err(|refusal| {
            Place { line: place.line.or(refusal.line), ..place.clone() }.fails(refusal.reason)
        })?;
        file.notes.extend(texts.guessed.map(Note::Encoding));
        file
    };
    for note in &file.notes {
        let remedy = match note {
            Note::ZeroIsKind => "; --empty 0 says otherwise",
            Note::Words => "; for a list of word pairs, try 'lianliankan words'",
            _ => "",
        };
        console.note(&format!("{place}: {note}{remedy}"));
    }
    file.gravity = reading.gravity.unwrap_or(file.gravity);
    file.edge = reading.edge.unwrap_or(file.edge);
    Ok(file)
}
