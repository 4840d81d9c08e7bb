//! Deals the rectangles that most modes are played on.

use alloc::vec::Vec;

use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Pair, Pos};

use crate::Shell;

/// A winnable rectangle of these columns and rows, less its middle cell if their count is odd, and
/// a line that wins it.
///
/// Its `kinds` pictures are drawn from the first `pictures`, so that small boards show them all in
/// time.
pub fn deal_rectangle(
    (columns, rows): (usize, usize),
    (gravity, edge): (Gravity, Edge),
    kinds: usize,
    pictures: usize,
    shell: &mut dyn Shell,
) -> (Board, Vec<Pair>) {
    let mut grid =
        Grid::filled(columns, rows, Cell::Tile(Kind::default())).expect("sizes are clamped");
    if columns * rows % 2 == 1 {
        grid.set(Pos::new(rows as u8 / 2, columns as u8 / 2), Cell::Empty);
    }
    let dealt = search::deal(&Board::new(grid, gravity, edge), kinds, shell.seed());
    let dealt = dealt.expect("a shape with no stones can be dealt");
    let mut pool: Vec<Kind> = Kind::all().take(pictures.max(kinds)).collect();
    let drawn: Vec<Kind> =
        (0..kinds).map(|_| pool.swap_remove(shell.seed() as u32 as usize % pool.len())).collect();
    (relabel(&dealt.board, |kind| drawn[kind.index()]), dealt.solution)
}

/// The same board with other pictures.
pub fn relabel(board: &Board, new_kind: impl Fn(Kind) -> Kind) -> Board {
    board.relabelled(board.grid().tiles().map(|(_, kind)| new_kind(kind)))
}
