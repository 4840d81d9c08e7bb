//! Lists the legal pairs of a board.

use alloc::vec::Vec;

use crate::{Edge, Grid, Link, Pair};

/// Every legal pair once, each [sorted](Pair::sorted).
pub(crate) fn list(grid: &Grid, edge: Edge) -> Vec<Pair> {
    let tiles: Vec<_> = grid.tiles().collect();
    let mut pairs = Vec::new();
    for (index, &(first, kind)) in tiles.iter().enumerate() {
        let equal = tiles[index + 1..].iter().filter(|tile| tile.1 == kind);
        let candidates = equal.map(|&(second, _)| Pair(first, second));
        pairs.extend(candidates.filter(|&pair| Link::find(grid, edge, pair).is_some()));
    }
    pairs
}
