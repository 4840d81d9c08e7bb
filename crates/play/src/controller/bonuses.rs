//! Which flower or season each tile shows: a layer beside the grid.
//!
//! They are handed out in reading order on the board as it was dealt, and then follow their tiles.
//! So they come from the game's log alone, and no save, undo or replay can change them.

use alloc::vec::Vec;

use rules::{Game, Kind, Move, Pair, Pos};

use super::animation::{cell_after, ends};
use crate::Bonus;

#[derive(Clone, Debug, Default)]
pub(super) struct Bonuses(Vec<(Pos, Bonus)>);

impl Bonuses {
    pub(super) fn of(game: &Game) -> Self {
        let mut board = game.undoable().next().map_or(game.board(), |(board, _)| board).clone();
        let mut counts = [0; Kind::COUNT];
        let bonus = |(pos, kind): (Pos, Kind)| {
            counts[kind.index()] += 1;
            Some((pos, Bonus::of(kind, counts[kind.index()] - 1)?))
        };
        let mut bonuses = Self(board.grid().tiles().filter_map(bonus).collect());
        for (_, pair) in game.undoable() {
            if let Ok(played) = board.play(pair) {
                bonuses.follow(&played);
            }
        }
        bonuses
    }

    pub(super) fn at(&self, cell: Pos) -> Option<Bonus> {
        self.0.iter().find(|(pos, _)| *pos == cell).map(|&(_, bonus)| bonus)
    }

    /// Gives the bonuses of the two tiles that left.
    pub(super) fn follow(&mut self, played: &Move) -> [Option<Bonus>; 2] {
        let Pair(first, second) = ends(played);
        let gone = [first, second].map(|pos| self.at(pos));
        self.0.retain(|&(pos, _)| pos != first && pos != second);
        self.0.iter_mut().for_each(|(pos, _)| *pos = cell_after(played, *pos));
        gone
    }
}
