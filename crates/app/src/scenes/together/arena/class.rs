//! A classroom: its boards of words.

use alloc::vec::Vec;

use room::{Client, Side};
use rules::Pair;

use super::super::report::Position;
use super::Arena;
use crate::context::Context;
use crate::orientation::Orientation;
use crate::pairs::{Attempt, Faces, picture, shown};
use crate::{Input, WordTile};

#[derive(Default)]
pub(super) struct Class {
    /// Where the teacher is in the report.
    pub(super) position: Position,
    /// The own board's, as dealt. A matched tile's stays, so that it can fade.
    word_tiles: Vec<WordTile>,
}

impl Class {
    /// Notes what a board shows that has just been dealt or replaced.
    pub(super) fn read_board(&mut self, client: &Client, cx: &Context) {
        let word_tile = |(cell, _)| {
            let (side, text) = client.race()?.text(client.seat()?, cell)?;
            let is_answer = side == Side::Answer;
            Some(WordTile {
                photo: None,
                cell,
                is_answer,
                text: shown(text, cx.locale()),
                picture: picture(text),
            })
        };
        let tiles = client.board().into_iter().flat_map(|board| board.grid().tiles());
        self.word_tiles = tiles.filter_map(word_tile).collect();
    }

    pub(super) fn word_tiles(&self, orientation: Orientation) -> Vec<WordTile> {
        let faced = |it: &WordTile| WordTile { cell: orientation.pos(it.cell), ..it.clone() };
        self.word_tiles.iter().map(faced).collect()
    }
}

impl Arena {
    pub(super) fn is_class(&self) -> bool {
        self.client().lobby().words > 0
    }

    pub(super) fn is_teacher(&self) -> bool {
        self.link.lesson().is_some()
    }

    /// Takes an input on a board of words, and returns the pair if it completes a right one.
    pub(super) fn choose_word(&mut self, input: &Input, cx: &mut Context) -> Option<Pair> {
        let orientation = self.orientation(self.client().board()?.grid(), cx);
        let client = self.link.client_mut(0);
        let board = client.board()?;
        let faces = Faces { board, word_tiles: &self.class.word_tiles(orientation), orientation };
        match faces.take(input, &mut self.controllers[0], cx)? {
            Attempt::Right(pair) => return Some(pair),
            Attempt::Wrong(pair) => client.miss(pair),
        }
        None
    }
}
