//! Reads one line of `levels.txt`. The build script and the level tool share this file.
//!
//! The fields are the id, gravity, edge, par in seconds, layout, kinds, fuses and winning line.
//! Kinds and fuses are in reading order. A move is its place among the sorted legal pairs.

use alloc::vec::Vec;

use rules::{Board, Cell, Colour, Grid, Kind, Mark, Pair};

pub(crate) const COLUMNS: usize = 8;
/// The symbol of kind 0.
pub(crate) const FIRST_KIND: u8 = b'a';
/// The symbol of the first legal pair.
pub(crate) const FIRST_PAIR: u8 = b'0';

pub(crate) struct Record {
    pub(crate) par_seconds: u32,
    pub(crate) board: Board,
    pub(crate) solution: Vec<Pair>,
}

/// The mark that a symbol of a layout stands for. A bomb gets the longest fuse.
pub(crate) fn mark(symbol: u8) -> Option<Mark> {
    Some(match symbol {
        b'i' => Mark::Ice,
        b'x' => Mark::Crate,
        b'v' => Mark::Veil,
        b'b' => Mark::Bomb(Mark::MAX_FUSE),
        b'1'..=b'3' => Mark::Key(Colour::ALL[usize::from(symbol - b'1')]),
        b'A'..=b'C' => Mark::Lock(Colour::ALL[usize::from(symbol - b'A')]),
        _ => return None,
    })
}

/// The legal pairs, in an order that no release changes.
pub(crate) fn sorted_pairs(board: &Board) -> Vec<Pair> {
    let mut pairs = board.pairs();
    pairs.sort_unstable();
    pairs
}

/// A layout's cells, with tiles all alike. Its rows are parted by `/`.
pub(crate) fn blank_grid(layout: &str) -> Option<Grid> {
    let cell = |symbol| match symbol {
        b'/' => None,
        b'.' => Some(Cell::Empty),
        b'#' | b'x' => Some(Cell::Stone),
        _ => Some(Cell::Tile(Kind::default())),
    };
    let cells: Vec<Cell> = layout.bytes().filter_map(cell).collect();
    Grid::from_cells(layout.find('/')?, layout.split('/').count(), &cells).ok()
}

impl Record {
    pub(crate) fn read(fields: [&str; COLUMNS]) -> Option<Self> {
        let [_, gravity, edge, par, layout, kinds, fuses, line] = fields;
        let grid = blank_grid(layout)?;
        let mut fuses = fuses.split(',');
        let mut marks = Vec::new();
        for ((pos, _), symbol) in grid.iter().zip(layout.bytes().filter(|&symbol| symbol != b'/')) {
            match mark(symbol) {
                Some(Mark::Bomb(_)) => marks.push((pos, Mark::Bomb(fuses.next()?.parse().ok()?))),
                other => marks.extend(other.map(|mark| (pos, mark))),
            }
        }
        let kind = |symbol: u8| Kind::new(symbol.checked_sub(FIRST_KIND)?.into());
        let kinds: Vec<Kind> = kinds.bytes().map(kind).collect::<Option<_>>()?;
        let board = Board::with_marks(grid, marks, gravity.parse().ok()?, edge.parse().ok()?)
            .ok()
            .filter(|blank| blank.grid().tile_count() == kinds.len())?
            .relabelled(kinds);

        let mut position = board.clone();
        let play = |symbol: u8| {
            let pair =
                *sorted_pairs(&position).get(usize::from(symbol.checked_sub(FIRST_PAIR)?))?;
            position.play(pair).ok().map(|_| pair)
        };
        let solution = line.bytes().map(play).collect::<Option<_>>()?;
        Some(Self { par_seconds: par.parse().ok()?, board, solution })
    }
}
