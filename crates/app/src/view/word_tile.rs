//! The faces of a board of word pairs, whose tiles are wide and never slide.

use alloc::string::String;

use rules::{Kind, Pos};

/// What one tile of a board of word pairs shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordTile {
    /// The tile's cell.
    pub cell: Pos,
    /// Answers must look different from questions, and not by colour alone.
    pub is_answer: bool,
    /// Up to 80 characters, to be wrapped. It is also the accessible name of a picture.
    pub text: String,
    /// Shown in place of the text, from [`TileSet::Pictures`](crate::TileSet::Pictures).
    pub picture: Option<Kind>,
    /// The [id](super::Photo::id) of a photo to show in place of the text.
    pub photo: Option<u32>,
}
