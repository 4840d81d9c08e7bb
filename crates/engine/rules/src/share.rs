//! Share codes: a board or a played game as one word of text.
//!
//! A code holds the board itself, never a seed, and a replay holds moves, never a score. Every
//! later release reads every version written here.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::envelope::Envelope;
use crate::layer::Layer;
use crate::printable;
use crate::wire::{StoredBoard, StoredGame, StoredMarks, Titled};
use crate::{Board, CodeError, Game, Mark, Pos};

const BOARD: u8 = b'B';
const REPLAY: u8 = b'R';
const PLAIN: u8 = 1;
const MARKED: u8 = 2;

/// A player's name for a board: one short line that is safe to print.
///
/// ```
/// # use lianliankan_rules::Title;
/// assert_eq!(Title::new("red\x1b[31m\n<b>").as_str(), "red?[31m <b>");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Title(String);

impl From<String> for Title {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl Title {
    /// The most characters kept.
    pub const MAX_CHARS: usize = 60;

    /// Turns blanks into spaces, and characters that steer a terminal or the direction of writing
    /// into `?`.
    pub fn new(text: &str) -> Self {
        let plain = printable(text.trim(), Some('?')).take(Self::MAX_CHARS);
        let line: String = plain.map(|it| if it.is_whitespace() { ' ' } else { it }).collect();
        Self(line.trim_end().into())
    }

    /// The text, empty for an untitled board.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Title {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

/// What a code can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// A board to play.
    Board(Board),
    /// A game, finished or not, rebuilt by playing its moves through the rules.
    Replay(Game),
}

/// The content of a share code.
///
/// ```
/// # use lianliankan_rules::{Board, Edge, Gravity, Share, Shared, Title};
/// let board = Board::new("ABBA".parse()?, Gravity::Left, Edge::Closed);
/// let code = board.code(&Title::new("Mirror"));
/// let share = Share::read(&format!("https://example.org/play/#{code}"))?;
/// assert_eq!((share.title.as_str(), share.content), ("Mirror", Shared::Board(board)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// The board's name.
    pub title: Title,
    /// The board or game.
    pub content: Shared,
}

impl Share {
    /// No code of a board or a game is longer. Only hundreds of shuffles on a very large board come
    /// near it.
    pub const MAX_CODE_BYTES: usize = 3 << 19;

    /// Reads a code or a link to one anywhere in a text, as [`Envelope::find`] does.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let envelope = Envelope::find(text)?;
        match envelope.tag {
            BOARD => open(&envelope, |stored: StoredBoard, marks| {
                stored.validate(marks).map(Shared::Board)
            }),
            REPLAY => open(&envelope, |stored: StoredGame, marks| {
                stored.validate(marks).map(Shared::Replay)
            }),
            _ => Err(CodeError::OtherContent),
        }
    }

    /// The board, or the one that the replay starts from.
    pub fn board(&self) -> &Board {
        match &self.content {
            Shared::Board(board) => board,
            Shared::Replay(game) => game.start(),
        }
    }
}

impl Board {
    /// This board's share code.
    pub fn code(&self, title: &Title) -> String {
        seal(BOARD, title, StoredBoard::of(self), self)
    }
}

impl Game {
    /// The share code of this game so far.
    pub fn code(&self, title: &Title) -> String {
        seal(REPLAY, title, StoredGame::of(self), self.start())
    }
}

/// Writes the lowest version that holds the board, so that older copies open what they can play.
fn seal(tag: u8, title: &Title, content: impl Serialize, start: &Board) -> String {
    let titled = Titled { title: title.0.clone(), content };
    if start.has_marks() {
        Envelope::of(tag, MARKED, &(titled, StoredMarks::of(start))).seal()
    } else {
        Envelope::of(tag, PLAIN, &titled).seal()
    }
}

fn open<T: DeserializeOwned>(
    envelope: &Envelope,
    validate: impl FnOnce(T, &[(Pos, Mark)]) -> Result<Shared, CodeError>,
) -> Result<Share, CodeError> {
    let version = envelope.version_of(envelope.tag, if Layer::EXISTS { MARKED } else { PLAIN })?;
    let (stored, marks): (Titled<T>, _) = if Layer::EXISTS && version == MARKED {
        let (stored, marks): (_, StoredMarks) = envelope.read()?;
        (stored, marks.validate()?)
    } else {
        (envelope.read()?, Vec::new())
    };
    Ok(Share { title: Title::new(&stored.title), content: validate(stored.content, &marks)? })
}
