//! Why a file is refused.

use alloc::format;
use alloc::string::String;

use rules::{Gravity, Grid, Kind, MarkError, Title};
use serde::{Deserialize, Serialize};

/// Why a file cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    /// Counted from 1, where one line is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a file. Text from the file is short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Cause {
    /// It is over [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("too large for a board: the limit is 1 MiB")]
    TooLarge,
    /// It has no rows.
    #[error("there is no board here: write one row a line, such as \"A B B A\"")]
    NoBoard,
    /// A row's length differs from the others'.
    #[error("ragged rows: row {row} has {found} cell{}, but the others have {expected}", if *found == 1 { "" } else { "s" })]
    Ragged {
        /// Counted from 1.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells of most rows.
        expected: usize,
    },
    /// A row has over 40 cells.
    #[error("too many columns: a board has at most {}", Grid::MAX_SIDE)]
    TooWide,
    /// There are over 40 rows.
    #[error("too many rows: a board has at most {}", Grid::MAX_SIDE)]
    TooTall,
    /// There are over 64 kinds.
    #[error("too many kinds: a board has at most {}", Kind::COUNT)]
    TooManyKinds,
    /// The gravity is none of the thirteen.
    #[error("unknown gravity \"{0}\": use one of {all}", all = Gravity::ALL.map(Gravity::name).join(", "))]
    UnknownGravity(String),
    /// The edge is neither open nor closed.
    #[error("unknown edge \"{0}\": use open or closed")]
    UnknownEdge(String),
    /// A line looks like a setting, but is none.
    #[error("unknown setting \"{0}\": use title, gravity or edge")]
    UnknownSetting(String),
    /// A setting has two different values.
    #[error("\"{0}\" is set twice: keep one")]
    RepeatedSetting(String),
    /// A blank line could be an empty row, or the start of another board.
    #[error("a blank line splits the grid: remove it, or write an empty row as dots")]
    SplitGrid,
    /// More follows a whole board.
    #[error("this is one of several boards: keep one board in each file, or on each line of JSON")]
    SeveralBoards,
    /// A bracket has no partner.
    #[error("a bracket is never closed: is the file cut off?")]
    Unclosed,
    /// The text starts as a JSON object, but is not one.
    #[error("broken JSON at column {column}")]
    BrokenJson {
        /// Counted from 1.
        column: usize,
    },
    /// A JSON object has no `rows`, or they are not a list of lists of cells.
    #[error("\"rows\" must be a list of rows of cells, such as [[1, 2], [2, 1]]")]
    BadRows,
    /// It describes tiles that lie on top of each other.
    #[error("this is a layered Mahjong layout, and a board is flat: write one row of tiles a line")]
    Layered,
    /// A mark breaks the rules.
    #[error(transparent)]
    Mark(MarkError),
    /// A mark's place is not the name of a cell.
    #[error("\"{0}\" is not a cell: give a mark's column and row, such as B2")]
    MarkPlace(String),
    /// A JSON object's `marks` have the wrong shape.
    #[error(r#""marks" must be a list such as [{{"at": [0, 1], "mark": "bomb", "fuse": 4}}], with rows and columns counted from 0"#)]
    BadMarks,
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// A file's text, made short and safe to print.
pub(crate) fn quote(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let safe = Title::new(text);
    let mut short: String = safe.as_str().chars().take(MAX_CHARS).collect();
    if short.len() < safe.as_str().len() {
        short.push_str("...");
    }
    short
}
