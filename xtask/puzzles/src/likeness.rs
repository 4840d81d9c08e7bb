//! Tells boards that are mirror images, turns, shifts or recolourings of each other.

use rules::{Board, Cell, Grid, Kind, Pos};

/// The same for all such boards. It ignores marks, stones, gravity and the edge, and so errs toward
/// calling two boards alike.
pub(crate) fn likeness(board: &Board) -> Vec<(u8, u8, usize)> {
    let view = |way: u8| {
        let moved = |pos: Pos| {
            let flipped = |bit: u8, it: u8| if way & bit == 0 { it } else { u8::MAX - it };
            let (row, column) = (flipped(1, pos.row), flipped(2, pos.column));
            if way & 4 == 0 { (row, column) } else { (column, row) }
        };
        let mut tiles: Vec<_> =
            board.grid().tiles().map(|(pos, kind)| (moved(pos), kind)).collect();
        tiles.sort_unstable();
        let top = tiles.iter().map(|((row, _), _)| *row).min().unwrap_or(0);
        let left = tiles.iter().map(|((_, column), _)| *column).min().unwrap_or(0);
        let first_of = |kind| tiles.iter().position(|tile| tile.1 == kind).unwrap_or(0);
        tiles
            .iter()
            .map(|&((row, column), kind)| (row - top, column - left, first_of(kind)))
            .collect()
    };
    (0..8).map(view).min().unwrap_or_default()
}

/// The board less its empty outer rows and columns, with its kinds numbered from `first`.
pub(crate) fn tidied(board: &Board, first: usize) -> Option<Board> {
    const KINDS: usize = 24;
    let filled = || board.grid().iter().filter(|&(_, cell)| cell != Cell::Empty);
    let (rows, columns) = (|| filled().map(|it| it.0.row), || filled().map(|it| it.0.column));
    let (top, left) = (rows().min()?, columns().min()?);
    let size = (usize::from(columns().max()? - left) + 1, usize::from(rows().max()? - top) + 1);
    let moved = |pos: Pos| Pos::new(pos.row - top, pos.column - left);
    let mut grid = Grid::filled(size.0, size.1, Cell::Empty).ok()?;
    for (pos, cell) in filled() {
        let recoloured = cell.kind().and_then(|kind| Kind::new((kind.index() + first) % KINDS));
        grid.set(moved(pos), recoloured.map_or(cell, Cell::Tile));
    }
    let marks = board.marks().map(|(pos, mark)| (moved(pos), mark));
    Board::with_marks(grid, marks, board.gravity(), board.edge()).ok()
}
