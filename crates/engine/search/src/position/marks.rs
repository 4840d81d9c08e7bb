//! What marks add to a position, and which assumptions of a search they take away.

use alloc::vec::Vec;

use rules::{Board, Cell, Mark, Pos};

use super::{Couple, Motion, Position, Tile, cost};
use crate::table::PositionHash;

/// What a search tracks about marks. It is empty on a plain board.
#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    /// The marks that went, in order.
    pub(super) cleared: Vec<(Pos, Mark)>,
    /// Where ice lay at the start. It never moves.
    ice: Vec<Pos>,
    /// Under gravity, how much ice and how many crates are left.
    fixed: usize,
    /// The tiles that began with a bomb, shortest fuse first.
    bombs: Vec<Tile>,
}

impl Marks {
    pub(super) fn of(board: &Board, tile_at: impl Fn(Pos) -> Tile) -> Self {
        let mut bombs: Vec<(u8, Tile)> =
            board.marks().filter_map(|(pos, mark)| Some((mark.fuse()?, tile_at(pos)))).collect();
        bombs.sort_unstable();
        Self {
            cleared: Vec::with_capacity(board.marks().count()),
            ice: board.marks().filter(|&(_, mark)| mark == Mark::Ice).map(|(pos, _)| pos).collect(),
            fixed: board.marks().filter(|&(_, mark)| is_fixed(mark)).count(),
            bombs: bombs.into_iter().map(|(_, tile)| tile).collect(),
        }
    }

    /// Accounts for the marks cleared from `start` on, and gives the change to the hash. Under
    /// gravity, the tiles that are left do not tell which ice and crates have broken.
    pub(super) fn account_for_cleared(&mut self, start: usize, change: isize) -> PositionHash {
        let mut hash = PositionHash::default();
        for &(pos, _) in self.cleared[start..].iter().filter(|&&(_, mark)| is_fixed(mark)) {
            self.fixed = self.fixed.wrapping_add_signed(change);
            hash ^= PositionHash::of_cell(u16::MAX, pos);
        }
        hash
    }
}

fn is_fixed(mark: Mark) -> bool {
    matches!(mark, Mark::Ice | Mark::Crate)
}

impl Position {
    /// Whether a fuse could run out before the last move. Then no move is free: each costs time.
    pub(crate) fn is_hurried(&self) -> bool {
        self.field.shortest_fuse().is_some_and(|fuse| usize::from(fuse) < self.left() / 2)
    }

    /// Whether it matters where a tile is when it leaves, because of what breaks beside it.
    pub(super) fn has_fixed_marks_in_motion(&self) -> bool {
        self.field.is_marked() && self.marks.fixed > 0 && self.motion != Motion::Still
    }

    /// The tile whose fuse is shortest, if it could run out.
    pub(crate) fn next_bomb(&self) -> Option<Tile> {
        self.is_hurried().then(|| self.marks.bombs.iter().copied().find(|&tile| self.has(tile)))?
    }

    /// How much ice a move would break.
    pub(crate) fn ice_beside(&self, couple: Couple) -> usize {
        let beside = couple.tiles().into_iter().flat_map(|tile| self.place(tile).beside());
        beside.filter(|&pos| self.field.mark(pos) == Some(Mark::Ice)).count()
    }

    /// Whether the marks show at a glance that no line wins from here.
    #[inline]
    pub(crate) fn is_doomed(&mut self) -> bool {
        self.field.is_marked() && (self.has_too_many_bombs() || self.has_stranded_ice())
    }

    /// A move takes at most two bombs, and only if they are of a kind.
    fn has_too_many_bombs(&self) -> bool {
        let (mut moves, mut odd_kinds) = (0, 0_u64);
        self.marks.bombs.iter().filter(|&&tile| self.has(tile)).any(|&tile| {
            let kind = 1 << self.kind(tile).index();
            odd_kinds ^= kind;
            moves += usize::from(odd_kinds & kind != 0);
            self.field.mark(self.place(tile)).and_then(Mark::fuse).map(usize::from) < Some(moves)
        })
    }

    /// Whether every tile that could have broken some ice has slid past it.
    fn has_stranded_ice(&mut self) -> bool {
        if !self.has_fixed_marks_in_motion() {
            return false;
        }
        self.spent += cost::LINK * self.marks.ice.len() as u64;
        self.marks.ice.iter().any(|&ice| {
            let is_other_tile = |pos| pos != ice && self.field.get(pos).kind().is_some();
            let may_be_broken_from = |cell: Pos| {
                self.start.grid().get(cell).is_some()
                    && (self.field.get(cell) != Cell::Stone || self.field.mark(cell).is_some())
                    && self.catchment(cell, |pos| pos != ice).any(is_other_tile)
            };
            self.field.mark(ice) == Some(Mark::Ice)
                && !ice.beside().into_iter().any(may_be_broken_from)
        })
    }
}
