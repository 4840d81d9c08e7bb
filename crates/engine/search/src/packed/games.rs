//! Random games on a [`Packed`] board.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rules::{Board, Pair};

use super::{Move, Packed, Undo};
use crate::position::Position;
use crate::random::Random;

#[derive(Clone, Debug)]
pub(crate) struct RandomGames {
    board: Box<Packed>,
    /// The legal moves of each position of a game, one list after another.
    moves: Vec<Move>,
    /// How many of those belong to the start.
    openings: usize,
    played: Vec<(Move, Undo)>,
}

impl RandomGames {
    /// Games on this board, if it can be packed.
    pub(crate) fn new(start: &Board) -> Option<Self> {
        let (board, mut moves) = (Packed::new(start)?, Vec::new());
        board.list(&mut moves);
        Some(Self { board, openings: moves.len(), moves, played: Vec::new() })
    }

    /// Plays a whole game, and gives its line if it won. `start` only pays for the work.
    pub(crate) fn play(&mut self, start: &mut Position, random: &mut Random) -> Option<Vec<Pair>> {
        let Self { board, moves, played, .. } = self;
        let mut base = 0;
        while let Some(&tiles) = moves.get(base + random.below(moves.len() - base)) {
            let (undo, earlier) = (board.play(tiles), core::mem::replace(&mut base, moves.len()));
            board.relist(&undo, moves, earlier);
            played.push((tiles, undo));
        }
        moves.truncate(self.openings);
        start.charge(board.move_cost() * (played.len() as u64 + 1));
        let mut line = (2 * played.len() == start.total()).then(Vec::new);
        while let Some((tiles, undo)) = played.pop() {
            board.undo(&undo);
            line.iter_mut().for_each(|line| line.insert(0, board.pair(tiles).sorted()));
        }
        line
    }
}
