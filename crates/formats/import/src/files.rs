//! Gives a file to the reader of boards or of lists.

use boardfile::{BoardFile, Cause, Note, ReadError};
use wordlist::{Reading, Source};

use crate::{Format, Import, ImportError, MAX_BYTES, Options, Wanted, decode, read_own, recognise};

/// Reads any bytes.
pub fn read(bytes: &[u8], options: &Options) -> Import {
    try_read(bytes, options).unwrap_or_else(Import::Refused)
}

fn try_read(bytes: &[u8], options: &Options) -> Result<Import, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let wants_text = matches!(options.wanted, Wanted::Results | Wanted::Names);
    match recognise::binary(bytes) {
        Some(Format::Workbook) if wants_text => return Err(ImportError::NotText),
        Some(Format::Workbook) if options.wanted != Wanted::Board => {
            return Ok(Import::List(wordlist::read(Source::Workbook(bytes), &options.list).into()));
        }
        Some(format) => return Err(ImportError::Other(format)),
        None => {}
    }
    let (text, encoding) = decode(bytes, options)?;
    if wants_text {
        // The link that was handed out may be all that a chat log holds so far.
        let is_log = text.trim().contains('\n') && options.wanted == Wanted::Results;
        return Ok(match read_own(&text) {
            Some(own) if !is_log || matches!(own, Import::Export(_)) => own,
            _ if options.wanted == Wanted::Results => Import::Results(text.into()),
            _ if recognise::markup(&text).is_some() => {
                Import::Names(Err(homework::NamesError::None))
            }
            _ => Import::Names(homework::read_names(&text)),
        });
    }
    // A list may start with a link. So where a list is wanted, several lines or columns with no
    // sound code in them are a list, and not a damaged code.
    let is_list = |own: &Import| {
        let has_words =
            text.trim().contains(['\n', '\t']) && rules::envelope::Envelope::find(&text).is_err();
        options.wanted == Wanted::List && matches!(own, Import::Code(_)) && has_words
    };
    if let Some(own) = read_own(&text).filter(|own| !is_list(own)) {
        return Ok(own);
    }
    let list = || {
        let mut reading = wordlist::read(Source::Text(&text), &options.list);
        let note = encoding.map(|name| wordlist::Note::Encoding(name.into()));
        reading.words.iter_mut().for_each(|words| words.notes.extend(note.clone()));
        reading.notes.splice(..0, note);
        reading
    };
    let markup = recognise::markup(&text);
    if options.wanted == Wanted::List {
        return match markup {
            Some(Format::Xml) => Err(ImportError::Other(Format::Xml)),
            _ => Ok(Import::List(list().into())),
        };
    }
    let board = BoardFile::parse_with(&text, &options.board).map(|mut file| {
        file.notes.extend(encoding.map(|name| Note::Encoding(name.into())));
        file
    });
    board_or_list(&text, board, markup, list, options.wanted)
}

fn board_or_list(
    text: &str,
    board: Result<BoardFile, ReadError>,
    markup: Option<Format>,
    list: impl FnOnce() -> Reading,
    wanted: Wanted,
) -> Result<Import, ImportError> {
    let is_settled = match &board {
        // Odd counts do not rule out a board that was asked for: `solve` and `moves` take those.
        Ok(file) => {
            markup.is_none()
                && (wanted == Wanted::Board && !leaves_lines_out(file)
                    || file.grid.odd_kinds().is_empty())
        }
        Err(error) => {
            error.cause == Cause::Layered || markup.is_none() && !may_be_no_board(&error.cause)
        }
    };
    if !is_settled {
        let reading = (markup != Some(Format::Xml)).then(list).filter(|reading| {
            recognise::is_list(text, reading)
                || wanted == Wanted::Either && recognise::is_words(text, reading)
        });
        let cause = board.as_ref().err().map(|error| &error.cause);
        let is_other_json = matches!(cause, Some(Cause::BadRows | Cause::SeveralBoards))
            && text.contains("\":")
            && !text.to_ascii_lowercase().contains("\"rows\"");
        let format = match reading {
            Some(reading) if wanted == Wanted::Either => return Ok(Import::List(reading.into())),
            Some(_) => Some(Format::WordList),
            None if markup.is_some() => markup,
            None if is_other_json => Some(Format::Json),
            // A few kinds with odd counts are a typo in a board, and its own error names them.
            None if board.as_ref().is_ok_and(has_a_slip) => None,
            None => recognise::is_prose(text).then_some(Format::Prose),
        };
        if let Some(format) = format {
            return Err(ImportError::Other(format));
        }
    }
    board.map(|file| Import::Board(file.into())).map_err(ImportError::Board)
}

fn leaves_lines_out(file: &BoardFile) -> bool {
    file.notes.iter().any(|note| matches!(note, Note::LeftOut(_)))
}

fn has_a_slip(file: &BoardFile) -> bool {
    file.grid.odd_kinds().len() < 6 && !leaves_lines_out(file)
}

/// Whether any text at all could fail with this cause. The others show that a board was meant.
fn may_be_no_board(cause: &Cause) -> bool {
    match cause {
        Cause::TooLarge
        | Cause::Ragged { .. }
        | Cause::TooWide
        | Cause::TooTall
        | Cause::TooManyKinds
        | Cause::SplitGrid
        | Cause::SeveralBoards
        | Cause::Unclosed
        | Cause::BadRows
        | Cause::UnknownSetting(_)
        | Cause::NoBoard => true,
        Cause::UnknownGravity(_)
        | Cause::UnknownEdge(_)
        | Cause::RepeatedSetting(_)
        | Cause::BrokenJson { .. }
        | Cause::Layered
        | Cause::Mark(_)
        | Cause::MarkPlace(_)
        | Cause::BadMarks => false,
    }
}
