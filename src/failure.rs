//! Why a command ends with status 1.

use std::{fmt, io};

use import::{Format, Import, ImportError};
use rules::CodeError;
use search::DealError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{0}: {1}")]
    Input(Location, Problem),
    #[error("no result for this list was found")]
    NoResults,
    #[error("cannot deal this board: {0}")]
    Deal(#[from] DealError),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("cannot open a window: {0}")]
    Window(String),
    #[error(
        "playing without a window needs a terminal; see 'lianliankan --help' for the other commands"
    )]
    NoTerminal,
    #[error(
        "cannot open a window ({0}), and there is no terminal to play in; see 'lianliankan --help'"
    )]
    NoFrontend(String),
    #[error("the game needs a terminal that can move its cursor, and TERM is 'dumb'")]
    DumbTerminal,
    #[error(
        "the game draws in UTF-8, but {0}; switch the terminal to UTF-8, and set LC_ALL=C.UTF-8"
    )]
    Charset(String),
    #[error("the terminal failed: {0}")]
    Terminal(io::Error),
    #[error(transparent)]
    Server(#[from] server::Error),
}

/// What makes an input unusable.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("there is no such file, and it is not a share code or link")]
    NotFound,
    #[error(transparent)]
    File(#[from] ImportError),
    #[error(transparent)]
    Board(#[from] boardfile::Cause),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Shuffle(#[from] DealError),
    #[error(transparent)]
    Device(#[from] device::survey::NoDump),
    #[error("{0}, so the board cannot be won")]
    OddKinds(String),
    #[error("the board has no tiles to play")]
    NoTiles,
    #[error("this is a second board, and only one can be played")]
    SecondBoard,
    #[error("this is not a saved game or a replay; for a board, try 'lianliankan solve'")]
    NoGame,
    #[error(
        "there are no moves to review: give a saved game, a replay, or a JSON board with \"played\"; for a board alone, try 'lianliankan solve'"
    )]
    NoMoves,
    #[error("\"played\" must be a list of pairs, such as [[0, 0, 0, 1]]")]
    PlayedIsNoList,
    #[error(
        "move {0} of \"played\" is not [row, column, row, column] on the board, counted from 0"
    )]
    NoPair(usize),
    #[error(transparent)]
    Move(#[from] search::LineError),
    #[error(transparent)]
    List(#[from] wordlist::ListError),
    #[error("{}", if *.0 == CodeError::OtherContent { "this code holds no word list".into() } else { .0.to_string() })]
    NoList(CodeError),
    #[error("{0}; or give each word a picture, with --pictures LANG")]
    OneColumn(wordlist::ListError),
    #[error(
        "this is no list of words: write two or more, one a line or with commas between them, such as \"apple, banana\""
    )]
    NoWords,
    #[error(
        "only {found} of these {all} words have a picture in {language}, too few for a list; there is none for {lacking}"
    )]
    FewPictures { found: usize, all: usize, language: &'static str, lacking: String },
    #[error("there is no sheet \"{0}\": use one of {1}")]
    NoSuchSheet(String, String),
    #[error("this is text, which has no sheets: leave out --sheet")]
    NoSheets,
    #[error("{0}: {1}")]
    Unclear(wordlist::Doubt, String),
    #[error("there are no names in it: write one a line")]
    NoNames,
    #[error("a class has at most {} names", homework::MAX_PUPILS)]
    TooManyNames,
    #[error("this holds pupils' results: try 'lianliankan results LIST FILE'")]
    Results,
    #[error("this is {0}: open it with 'lianliankan play'")]
    ForPlay(&'static str),
}

impl Problem {
    /// Says what an input is, to a command that has no use for it.
    pub(crate) fn of_unwanted(import: &Import) -> Self {
        match import {
            Import::Export(_) => Self::ForPlay("exported progress"),
            Import::Room(_) => Self::ForPlay("a link to a room"),
            Import::Results(_) => Self::Results,
            Import::Names(_) => Self::ForPlay("a class's names"),
            Import::Board(_) => Self::ForPlay("a board"),
            Import::Code(_) => Self::ForPlay("a share code"),
            Import::List(_) | Import::SharedList(_) => ImportError::Other(Format::WordList).into(),
            Import::Refused(error) => error.clone().into(),
        }
    }
}

/// Where in the input something is.
#[derive(Clone, Debug)]
pub(crate) struct Location {
    pub(crate) source: String,
    pub(crate) line: Option<usize>,
}

impl Location {
    pub(crate) fn fails(&self, problem: impl Into<Problem>) -> Failure {
        Failure::Input(self.clone(), problem.into())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.source)?;
        self.line.map_or(Ok(()), |line| write!(out, ": line {line}"))
    }
}
