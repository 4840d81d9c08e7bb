//! Finds a few tiles that hold each other in place for good.
//!
//! A thaw leaves every tile that can never go, most of which only wait for the others. So each in
//! turn is taken as free, and is left out of the knot if some tiles stay frozen even then.

use alloc::vec::Vec;

use rules::{Board, Mark, Pos};

use super::reason::{Attempt, Cause, Reason};
use crate::position::{Position, Tile, cost};
use crate::thaw::Thaw;

#[derive(Clone, Debug)]
pub(super) struct Knot {
    position: Position,
    thaw: Thaw,
    /// The last thaw that left tiles frozen.
    smallest: Option<Thaw>,
    /// The tiles that it has yet to do without, the next one last.
    untried: Vec<Tile>,
}

impl Knot {
    pub(super) fn new(board: &Board) -> Self {
        let mut position = Position::new(board);
        let mut untried: Vec<Tile> = position.tiles().collect();
        // Tiles with marks are kept for as long as possible, as they explain the most.
        untried.sort_by_key(|&tile| board.mark(position.place(tile)).is_none_or(is_harmless));
        Self { thaw: Thaw::new(&mut position), position, smallest: None, untried }
    }

    pub(super) fn advance(&mut self) -> Attempt {
        let before = self.position.spent();
        if let Some(is_stuck) = self.thaw.advance(&mut self.position, |_| true) {
            if is_stuck {
                self.smallest = Some(self.thaw.clone());
                let frozen = self.thaw.frozen();
                self.untried.retain(|tile| frozen.binary_search(tile).is_ok());
            }
            let Some(smallest) = &self.smallest else { return Attempt::Failed };
            let Some(tile) = self.untried.pop() else {
                return Attempt::Proved(self.reason(smallest));
            };
            self.thaw = smallest.clone();
            self.thaw.release(&self.position, tile);
            self.position.charge(cost::UNIT + self.position.total() as u64);
        }
        Attempt::Working(((self.position.spent() - before) / cost::UNIT) as u32)
    }

    fn reason(&self, thaw: &Thaw) -> Reason {
        let (position, board) = (&self.position, self.position.start());
        let place = |tile| position.place(tile);
        let frozen = || thaw.frozen().iter().copied();
        let is_iced = |pos| board.mark(pos) == Some(Mark::Ice) && thaw.is_held(position, pos);
        if frozen().map(place).all(is_iced) {
            return Reason::of(Cause::Iced, frozen().map(place));
        } else if thaw.frozen().iter().any(|&tile| is_key(board, place(tile)))
            && self.thaws_without_locks(thaw)
        {
            let partners = frozen().flat_map(|tile| position.family(tile)).map(place);
            let locked = partners.filter(|&pos| is_lock(board, pos) && thaw.is_held(position, pos));
            return Reason::of(Cause::Locked, frozen().map(place).chain(locked));
        }
        let cause = if thaw.frozen().len() > 1 { Cause::Blocked } else { Cause::Stranded };
        Reason::of(cause, frozen().map(place))
    }

    fn thaws_without_locks(&self, knot: &Thaw) -> bool {
        let mut position = self.position.clone();
        let mut thaw = knot.clone();
        thaw.open_locks();
        loop {
            if let Some(is_stuck) = thaw.advance(&mut position, |_| true) {
                return !is_stuck;
            }
        }
    }
}

fn is_harmless(mark: Mark) -> bool {
    matches!(mark, Mark::Veil | Mark::Bomb(_))
}

fn is_key(board: &Board, pos: Pos) -> bool {
    matches!(board.mark(pos), Some(Mark::Key(_)))
}

fn is_lock(board: &Board, pos: Pos) -> bool {
    matches!(board.mark(pos), Some(Mark::Lock(_)))
}
