//! Proves a position lost by finding tiles that can never move or leave.
//!
//! All tiles start frozen. One thaws if it could link to an equal tile with only frozen tiles in
//! the way, or if it rests on one that thawed. A thawed tile blocks nothing, yet still serves as a
//! partner from every cell that it could slide to. Real play can only do less, so a tile that stays
//! frozen stays on the board.

use alloc::vec::Vec;

use rules::{Cell, Direction, Pair, Playfield, Pos};

use crate::pairing::Kinds;
use crate::position::{Couple, Motion, Position, Tile, cost};

/// Link tests in one call of [`Thaw::advance`], give or take one tile's.
const TESTS_AT_ONCE: u64 = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Thaw {
    /// Holds only the frozen tiles.
    field: Playfield,
    /// The first `kept` were frozen in this sweep, and those from `next` on are still to be seen.
    frozen: Vec<Tile>,
    kept: usize,
    next: usize,
    tests: u64,
    changed: bool,
}

impl Thaw {
    pub(crate) fn new(position: &mut Position) -> Self {
        let mut frozen = Vec::with_capacity(position.left());
        frozen.extend(position.tiles());
        position.charge(150 + position.total() as u64);
        Self { field: position.field().clone(), frozen, kept: 0, next: 0, tests: 0, changed: false }
    }

    /// Does a little work, using only `allowed` couples. In the end, tells whether any tile is
    /// stuck.
    pub(crate) fn advance(
        &mut self,
        position: &mut Position,
        allowed: impl Fn(Couple) -> bool,
    ) -> Option<bool> {
        self.tests = 0;
        let mut finished = false;
        while !finished && self.tests < TESTS_AT_ONCE {
            if let Some(&tile) = self.frozen.get(self.next) {
                self.next += 1;
                if self.stays(position, tile, &allowed) {
                    self.frozen[self.kept] = tile;
                    self.kept += 1;
                }
            } else {
                self.frozen.truncate(self.kept);
                finished = !self.changed || self.frozen.is_empty();
                (self.kept, self.next, self.changed) = (0, 0, false);
            }
        }
        position.charge(cost::LINK * self.tests);
        finished.then_some(!self.frozen.is_empty())
    }

    /// The kinds of which a frozen tile would thaw if it were allowed any partner, gone or not.
    pub(crate) fn causes(&self, position: &mut Position) -> Kinds {
        let mut causes = 0;
        for &tile in &self.frozen {
            let joins =
                |other| other != tile && self.field.joins(position.pair(Couple(tile, other)));
            causes |= u64::from(position.family(tile).any(joins)) << position.kind(tile).index();
            position.charge(cost::LINK * position.family(tile).len() as u64);
        }
        causes
    }

    fn stays(&mut self, position: &Position, tile: Tile, allowed: impl Fn(Couple) -> bool) -> bool {
        let place = position.place(tile);
        self.tests += 1;
        let partner = |&other: &Tile| {
            other != tile && position.has(other) && allowed(Couple::new(tile, other))
        };
        let thaws = self.is_unsupported(position, place)
            || position
                .family(tile)
                .filter(partner)
                .any(|other| self.could_meet(position, place, position.place(other)));
        if thaws {
            self.field.set(place, Cell::Empty);
            self.changed = true;
        }
        !thaws
    }

    fn is_unsupported(&self, position: &Position, place: Pos) -> bool {
        position.motion() != Motion::Still
            && position
                .pulls(place)
                .into_iter()
                .any(|pull| self.fall(position, place, pull).is_some())
    }

    /// Whether a frozen tile can link to its partner, wherever that may slide.
    fn could_meet(&mut self, position: &Position, place: Pos, partner: Pos) -> bool {
        self.tests += 1;
        if self.field.joins(Pair(place, partner)) {
            return true;
        }
        if position.motion() == Motion::Still || self.field.get(partner) != Cell::Empty {
            return false;
        }
        // A tile that slides along both axes can get round a stone or a frozen tile.
        let [along_row, along_column] = position.pulls(partner);
        let next = |this: &Self, pos, pull| match position.motion() {
            Motion::TwoAxes => position.downhill(pos, pull),
            _ => this.fall(position, pos, pull),
        };
        let mut column_top = Some(partner);
        while let Some(top) = column_top {
            let mut cell = Some(top);
            while let Some(pos) = cell {
                self.tests += 1;
                if self.field.get(pos) == Cell::Empty && self.field.joins(Pair(place, pos)) {
                    return true;
                }
                cell = next(self, pos, along_column);
            }
            column_top = next(self, top, along_row);
        }
        false
    }

    fn fall(&self, position: &Position, pos: Pos, pull: Option<Direction>) -> Option<Pos> {
        position.downhill(pos, pull).filter(|&next| self.field.get(next) == Cell::Empty)
    }
}
