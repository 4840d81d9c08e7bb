//! Proves a position lost by finding tiles that can never move or leave.
//!
//! All tiles start frozen. One thaws if it could link to an equal tile with only frozen tiles in
//! the way, or if it rests on one that thawed. A thawed tile blocks nothing, yet still serves as a
//! partner from every cell that it could slide to. Real play can only do less, so a tile that stays
//! frozen stays on the board.
//!
//! Ice and crates hold until a thawed tile could come beside them, and locks until their keys have
//! thawed. Fuses are ignored, as they only take moves away.

use alloc::vec::Vec;

use rules::{Cell, Colour, Direction, Mark, Pair, Playfield, Pos};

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
    /// The frozen keys of each colour.
    keys: [u16; Colour::ALL.len()],
    /// The crates that hold.
    crates: Vec<Pos>,
    tests: u64,
    changed: bool,
}

impl Thaw {
    pub(crate) fn new(position: &mut Position) -> Self {
        let mut frozen = Vec::with_capacity(position.left());
        frozen.extend(position.tiles());
        position.charge(150 + position.total() as u64);
        let field = position.field().clone();
        let (mut keys, mut crates) = ([0; Colour::ALL.len()], Vec::new());
        if field.is_marked() {
            position.charge(cost::MARKED_MOVE + 2 * position.start().grid().cells().len() as u64);
            for (pos, _) in position.start().grid().iter() {
                match field.mark(pos) {
                    Some(Mark::Key(colour)) => keys[colour.index()] += 1,
                    Some(Mark::Crate) => crates.push(pos),
                    Some(Mark::Ice | Mark::Lock(_) | Mark::Bomb(_) | Mark::Veil) | None => {}
                }
            }
        }
        Self { field, frozen, kept: 0, next: 0, keys, crates, tests: 0, changed: false }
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
                if !self.try_thaw(position, tile, &allowed) {
                    self.frozen[self.kept] = tile;
                    self.kept += 1;
                }
            } else {
                self.frozen.truncate(self.kept);
                self.break_crates(position);
                finished = !self.changed || self.frozen.is_empty();
                (self.kept, self.next, self.changed) = (0, 0, false);
            }
        }
        position.charge(cost::LINK * self.tests);
        finished.then_some(!self.frozen.is_empty())
    }

    /// The tiles that a finished thaw left frozen, in the order of their numbers.
    pub(crate) fn frozen(&self) -> &[Tile] {
        &self.frozen
    }

    /// Thaws a frozen tile whether it could leave or not, so that the thaw can go on without it.
    pub(crate) fn release(&mut self, position: &Position, tile: Tile) {
        self.frozen.retain(|&other| other != tile);
        self.clear(position.place(tile));
    }

    /// Lets a finished thaw go on as if no lock held.
    pub(crate) fn open_locks(&mut self) {
        self.keys.fill(0);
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

    /// Frees the tile if it could ever slide or link, and says whether it did.
    fn try_thaw(
        &mut self,
        position: &Position,
        tile: Tile,
        allowed: impl Fn(Couple) -> bool,
    ) -> bool {
        let place = position.place(tile);
        self.tests += 1;
        let partner = |&other: &Tile| {
            other != tile && position.has(other) && allowed(Couple::new(tile, other))
        };
        let mark = self.field.mark(place);
        let held = self.is_held(position, place);
        let thaws = !(held && mark == Some(Mark::Ice)) && self.is_unsupported(position, place)
            || !held
                && position
                    .family(tile)
                    .filter(partner)
                    .any(|other| self.could_meet(position, place, position.place(other)));
        if thaws {
            self.clear(place);
            self.changed = true;
        }
        thaws
    }

    #[inline]
    fn clear(&mut self, place: Pos) {
        if let Some(Mark::Key(colour)) = self.field.mark(place) {
            self.keys[colour.index()] = self.keys[colour.index()].saturating_sub(1);
        }
        self.field.set(place, Cell::Empty);
    }

    /// Whether the tile that started the thaw at this place can never be chosen, as things stand.
    #[inline]
    pub(crate) fn is_held(&self, position: &Position, place: Pos) -> bool {
        match self.field.mark(place) {
            Some(Mark::Ice) => !self.is_exposed(position, place),
            Some(Mark::Lock(colour)) => self.keys[colour.index()] > 0,
            Some(Mark::Crate | Mark::Key(_) | Mark::Bomb(_) | Mark::Veil) | None => false,
        }
    }

    /// Whether a thawed tile could be removed beside a place.
    fn is_exposed(&self, position: &Position, place: Pos) -> bool {
        let is_free =
            |pos| position.start().grid().get(pos).is_some() && self.field.get(pos) == Cell::Empty;
        let has_thawed = |pos| is_free(pos) && position.field().get(pos).kind().is_some();
        let mut beside = place.beside().into_iter().filter(|&pos| is_free(pos));
        beside.any(|pos| position.catchment(pos, is_free).any(has_thawed))
    }

    fn break_crates(&mut self, position: &Position) {
        if !self.field.is_marked() {
            return;
        }
        self.tests += self.crates.len() as u64;
        for index in (0..self.crates.len()).rev() {
            if self.is_exposed(position, self.crates[index]) {
                self.field.set(self.crates.swap_remove(index), Cell::Empty);
                self.changed = true;
            }
        }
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
        if self.is_held(position, partner) {
            return false;
        }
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
