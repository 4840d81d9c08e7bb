//! Why a file is of no use to the game.

use alloc::string::String;

use boardfile::ReadError;
use serde::{Deserialize, Serialize};

/// Why a file is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ImportError {
    /// It is over [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("the file is too large: the limit is 64 MiB")]
    TooLarge,
    /// The bytes are in no known encoding or format.
    #[error("this is not text: save it as plain text or CSV, best in UTF-8")]
    NotText,
    /// Nothing in the file says that it is UTF-16, or in which order.
    #[error("this seems to be UTF-16 with no byte-order mark: save it as UTF-8")]
    UnmarkedUtf16,
    /// The bytes make no sense in the chosen encoding.
    #[error("the text is not in {0}")]
    WrongEncoding(String),
    /// It seems to be something else.
    #[error(transparent)]
    Other(Format),
    /// It is meant as a board, and has a mistake.
    #[error(transparent)]
    Board(ReadError),
}

/// What a file seems to be, where that is not what was wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Format {
    /// `.rtf`
    #[error("the file is rich text (RTF): save it as plain text, or paste its text")]
    RichText,
    /// `.docx`, `.doc`, `.odt` or `.pages`
    #[error(
        "the file is a word processor's document (.docx, .doc or .odt): save it as plain text, or paste its text or table"
    )]
    Document,
    /// `.pdf`
    #[error("the file is a PDF: copy its text and paste that, or save it as plain text")]
    Pdf,
    /// PNG, JPEG, GIF or WebP.
    #[error("the file is a picture, and no text can be read from it: type or paste the text")]
    Picture,
    /// Anki's `.apkg`
    #[error("the file is an Anki package: export the deck as \"Notes in Plain Text\"")]
    AnkiPackage,
    /// Any other zip or gzip archive, such as slides or Apple's Numbers.
    #[error("the file is an archive or another program's document: unpack it, or export it as CSV")]
    Archive,
    /// XML other than a web page.
    #[error("this is XML, which holds neither a board nor a list: save it as plain text or CSV")]
    Xml,
    /// HTML, where a board was wanted.
    #[error("this is a web page (HTML), not a board: copy the rows, and save them as plain text")]
    WebPage,
    /// JSON with no rows, where a board was wanted.
    #[error("this is JSON that holds no board: a board has \"rows\", such as [[1, 2], [2, 1]]")]
    Json,
    /// A workbook, where a board was wanted.
    #[error(
        "this is a workbook: save a board as CSV, or read a word list with 'lianliankan words'"
    )]
    Workbook,
    /// A list, where a board was wanted.
    #[error("this seems to be a list of word pairs, not a board: try 'lianliankan words'")]
    WordList,
    /// Sentences, or a program's source.
    #[error(
        "this seems to be running text or a program, not a board: write one row a line, such as \"A B B A\""
    )]
    Prose,
}
