//! Why a file gives no list.

use alloc::string::String;

use serde::{Deserialize, Serialize};

/// Why there is no list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ListError {
    /// The file is over [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("too large for a word list: the limit is 10 MB")]
    TooLarge,
    /// It is over [`MAX_CELLS`](crate::MAX_CELLS) or [`MAX_UNPACKED_BYTES`](crate::MAX_UNPACKED_BYTES).
    #[error(
        "the file holds too much: the limits are 500,000 filled cells and 128 MB unpacked, so copy the list into a new file"
    )]
    TooManyCells,
    /// There are over [`MAX_PAIRS`](crate::MAX_PAIRS) rows.
    #[error("too many rows: a list has at most 5,000, so split it")]
    TooManyRows,
    /// Too few pairs are short enough.
    #[error("the texts are too long: a cell has at most 80 characters")]
    TooLong,
    /// It starts as a workbook does, but cannot be read as one.
    #[error(
        "this is no workbook, or one that is damaged, very old or has a password: save it again as .xlsx or CSV"
    )]
    BrokenWorkbook,
    /// A program wrote the workbook, and no spreadsheet has worked it out yet.
    #[error("the cells hold formulas with no saved values: open the workbook and save it again")]
    UnsavedFormulas,
    /// The text starts as JSON, but is not.
    #[error("broken JSON on line {0}")]
    BrokenJson(usize),
    /// The text is sentences and paragraphs.
    #[error(
        "this seems to be running text, and a list has one pair a line, such as \"apple - 苹果\""
    )]
    Prose,
    /// No row has two cells.
    #[error("there is only one column: each row needs two, such as \"apple - 苹果\"")]
    OneColumn,
    /// There are fewer than two pairs.
    #[error("a list needs at least two pairs, one a line, such as \"apple - 苹果\"")]
    TooFew,
    /// No sheet has the chosen name.
    #[error("there is no sheet \"{0}\"")]
    NoSuchSheet(String),
    /// A chosen column, counted from 1, lies past the last.
    #[error("there is no column {column}: the list has {width}")]
    NoSuchColumn {
        /// The one that was chosen.
        column: usize,
        /// The last that holds something.
        width: usize,
    },
    /// No reading is clearly right. [`Reading::alternatives`](crate::Reading::alternatives) has the likeliest.
    #[error(transparent)]
    Unclear(Doubt),
}

/// What a file leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Doubt {
    /// See [`Choice::sheet`](crate::Choice::sheet).
    #[error("it is unclear which sheet holds the list")]
    Sheet,
    /// See [`Choice::separator`](crate::Choice::separator).
    #[error("it is unclear where a question ends and its answer starts")]
    Separator,
    /// See [`Choice::layout`](crate::Choice::layout).
    #[error("it is unclear which way the list runs")]
    Layout,
    /// See [`Choice::columns`](crate::Choice::columns).
    #[error("it is unclear which two columns hold the pairs")]
    Columns,
    /// See [`Choice::row_numbers`](crate::Choice::row_numbers).
    #[error("it is unclear whether the leading numbers only count the rows")]
    RowNumbers,
}
