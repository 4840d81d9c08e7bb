//! A classroom: its boards of words.

use play::Shell;
use room::{Client, Side};

use super::super::report::Position;
use super::Arena;
use crate::WordTile;
use crate::context::Context;
use crate::words::{picture, shown};

#[derive(Default)]
pub(super) struct Class {
    /// Where the teacher is in the report.
    pub(super) position: Position,
}

/// What each tile of a pupil's board shows.
pub(super) fn word_tiles(client: &Client, cx: &Context) -> Vec<WordTile> {
    let word_tile = |(cell, _)| {
        let (side, text) = client.race()?.text(client.seat()?, cell)?;
        let (is_answer, picture) = (side == Side::Answer, picture(text));
        Some(WordTile { cell, is_answer, text: shown(text, cx.locale()), picture, photo: None })
    };
    let tiles = client.board().into_iter().flat_map(|board| board.grid().tiles());
    tiles.filter_map(word_tile).collect()
}

impl Arena {
    pub(super) fn is_class(&self) -> bool {
        self.client().lobby().words > 0
    }

    pub(super) fn is_teacher(&self) -> bool {
        self.link.lesson().is_some()
    }
}
