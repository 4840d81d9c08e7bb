//! Deals rows of a list as a board.
//!
//! Each kind has two tiles and nothing slides, so no legal move can spoil the board, and the side
//! that a tile shows stays in its cell.

use alloc::vec::Vec;

use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Pos};

/// A winnable board, and the rows that its kinds stand for.
pub struct WordBoard {
    /// The board, and a line that wins it.
    pub deal: search::Deal,
    /// By kind.
    pub rows: Vec<usize>,
}

impl WordBoard {
    pub(crate) fn new(rows: Vec<usize>, columns: usize, seed: u64) -> Self {
        let tiles = 2 * rows.len();
        let columns = columns.clamp(2, tiles.min(Grid::MAX_SIDE));
        let columns = columns.max(tiles.div_ceil(Grid::MAX_SIDE));
        let mut cells = alloc::vec![Cell::Empty; tiles.next_multiple_of(columns)];
        // Spare cells are left empty at the two ends.
        let first = (cells.len() - tiles) / 2;
        cells[first..first + tiles].fill(Cell::Tile(Kind::default()));
        let grid = Grid::from_cells(columns, cells.len() / columns, &cells).expect("it is clamped");
        let deal = search::deal(&Board::new(grid, Gravity::None, Edge::Open), rows.len(), seed);
        Self { deal: deal.expect("a shape with no stones can be dealt"), rows }
    }
}

/// A board on which every pair can be joined at any time: each kind once on the left and once on
/// the right, with a free column between. It takes 1 to [`Grid::MAX_SIDE`] pairs.
pub fn facing_board(pairs: usize, mut random: u64) -> Board {
    let mut shuffled = || {
        let mut kinds: Vec<Kind> = Kind::all().take(pairs).collect();
        for last in (1..kinds.len()).rev() {
            let choices = last as u64 + 1;
            kinds.swap(last, (random % choices) as usize);
            random /= choices;
        }
        kinds
    };
    let (left, mut right) = (shuffled(), shuffled());
    if left == right {
        right.rotate_left(1);
    }
    let row = |(left, right)| [Cell::Tile(left), Cell::Empty, Cell::Tile(right)];
    let cells: Vec<Cell> = left.into_iter().zip(right).flat_map(row).collect();
    let grid = Grid::from_cells(3, pairs, &cells).expect("the pairs are few");
    Board::new(grid, Gravity::None, Edge::Open)
}

/// One tile of each kind, to show the answer. Each bit of `random` chooses for one kind.
pub fn answer_tiles(board: &Board, mut random: u64) -> Vec<Pos> {
    let is_answer = |&(_, kind): &(Pos, Kind)| {
        random ^= 1 << kind.index();
        random >> kind.index() & 1 == 1
    };
    board.grid().tiles().filter(is_answer).map(|(pos, _)| pos).collect()
}
