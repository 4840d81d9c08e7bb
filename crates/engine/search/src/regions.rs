//! Stones can wall tiles in. Neither a line nor a sliding tile ever crosses such a wall, unless
//! it has a crate in it.

use alloc::vec;
use alloc::vec::Vec;

use rules::{Board, Cell, Edge, Mark, Pos};

use crate::position::index;

/// Whether some walled-in region holds an odd number of tiles of a kind.
pub(crate) fn any_is_odd(board: &Board) -> bool {
    let grid = board.grid();
    if !grid.cells().contains(&Cell::Stone) {
        return false;
    }
    let mut seen = vec![false; grid.cells().len()];
    let mut waiting = Vec::with_capacity(seen.len());
    let mut is_odd = |seeds: &mut dyn Iterator<Item = Pos>| {
        let mut reach = |pos, waiting: &mut Vec<Pos>| {
            let open = grid.get(pos).is_some_and(|cell| cell != Cell::Stone)
                || board.mark(pos) == Some(Mark::Crate);
            if open && !core::mem::replace(&mut seen[index(grid.columns(), pos)], true) {
                waiting.push(pos);
            }
        };
        seeds.for_each(|seed| reach(seed, &mut waiting));
        let mut odd_kinds = 0_u64;
        while let Some(pos) = waiting.pop() {
            odd_kinds ^= grid.get(pos).and_then(Cell::kind).map_or(0, |kind| 1 << kind.index());
            pos.beside().into_iter().for_each(|next| reach(next, &mut waiting));
        }
        odd_kinds != 0
    };
    let touches_ring = |pos: &Pos| {
        let (row, column) = (usize::from(pos.row), usize::from(pos.column));
        board.edge() == Edge::Open
            && (row == 0 || column == 0 || row == grid.rows() - 1 || column == grid.columns() - 1)
    };
    is_odd(&mut grid.iter().map(|(pos, _)| pos).filter(touches_ring))
        || grid.tiles().any(|(pos, _)| is_odd(&mut core::iter::once(pos)))
}
