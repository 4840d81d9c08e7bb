//! Deals the rectangles that most modes are played on.

use alloc::vec::Vec;

use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Pair, Pos};

use crate::Shell;

/// A shape of these columns and rows, less its middle cell if their count is odd.
pub fn rectangle((columns, rows): (usize, usize), (gravity, edge): (Gravity, Edge)) -> Board {
    let mut grid =
        Grid::filled(columns, rows, Cell::Tile(Kind::default())).expect("sizes are clamped");
    if columns * rows % 2 == 1 {
        grid.set(Pos::new(rows as u8 / 2, columns as u8 / 2), Cell::Empty);
    }
    Board::new(grid, gravity, edge)
}

/// A winnable [`rectangle`] that is dealt [`with_pictures`], and a line that wins it.
pub fn deal_rectangle(
    size: (usize, usize),
    rules: (Gravity, Edge),
    kinds: usize,
    pictures: usize,
    shell: &mut dyn Shell,
) -> (Board, Vec<Pair>) {
    let dealt = search::deal(&rectangle(size, rules), kinds, shell.seed());
    let dealt = dealt.expect("a shape with no stones can be dealt");
    (with_pictures(&dealt.board, kinds, pictures, shell), dealt.solution)
}

/// Draws a deal's `kinds` from the first `pictures`, so that small boards show them all in time.
pub fn with_pictures(board: &Board, kinds: usize, pictures: usize, shell: &mut dyn Shell) -> Board {
    let mut pool: Vec<Kind> = Kind::all().take(pictures.max(kinds)).collect();
    let drawn: Vec<Kind> =
        (0..kinds).map(|_| pool.swap_remove(shell.seed() as u32 as usize % pool.len())).collect();
    relabel(board, |kind| drawn[kind.index()])
}

/// The same board with other pictures.
pub fn relabel(board: &Board, new_kind: impl Fn(Kind) -> Kind) -> Board {
    board.relabelled(board.grid().tiles().map(|(_, kind)| new_kind(kind)))
}
