//! Seeded boards for the tests and the benchmark.

use lianliankan_search::{Marking, deal};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Mark, Pair, Pos};
use serde_json::Value;

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// These cells in a random order, whether or not that can be won.
    pub(crate) fn scatter(&mut self, mut cells: Vec<Cell>, columns: usize) -> Grid {
        for last in (1..cells.len()).rev() {
            cells.swap(last, self.below(last + 1));
        }
        Grid::from_cells(columns, cells.len() / columns, &cells).unwrap()
    }

    /// A full 16 × 9 board of 36 kinds, whether or not it can be won.
    pub(crate) fn plain_shuffle(&mut self, gravity: Gravity) -> Board {
        let cells = (0..144).map(|index| tile(index / 4)).collect();
        Board::new(self.scatter(cells, 16), gravity, Edge::Open)
    }

    /// Plays a random pair, if there is one.
    pub(crate) fn play(&mut self, board: &mut Board) -> Option<Pair> {
        let mut pairs = board.pairs();
        pairs.sort();
        let pair = *pairs.get(self.below(pairs.len().max(1)))?;
        board.play(pair).unwrap();
        Some(pair)
    }

    /// A 16 × 9 deal after this many random moves, with a pair left to play.
    pub(crate) fn midgame(&mut self, gravity: Gravity, moves: usize) -> Board {
        loop {
            let mut board = deal(&full(16, 9, gravity), 36, self.0.next_u64()).unwrap().board;
            if (0..moves).all(|_| self.play(&mut board).is_some()) && !board.pairs().is_empty() {
                return board;
            }
        }
    }
}

pub(crate) fn tile(kind: usize) -> Cell {
    Cell::Tile(Kind::new(kind).unwrap())
}

pub(crate) fn full(columns: usize, rows: usize, gravity: Gravity) -> Board {
    Board::new(Grid::filled(columns, rows, tile(0)).unwrap(), gravity, Edge::Open)
}

/// A fair helping of every mark for a board of 12 × 8.
pub(crate) fn every_mark() -> Marking {
    Marking::default().ice(8).crates(4).locks(5).bombs(3).veils(8)
}

pub(crate) fn equal_neighbours(grid: &Grid) -> usize {
    let after = |(pos, kind): (Pos, Kind)| {
        let next = [Pos::new(pos.row + 1, pos.column), Pos::new(pos.row, pos.column + 1)];
        next.into_iter().filter(|&next| grid.get(next) == Some(Cell::Tile(kind))).count()
    };
    grid.tiles().map(after).sum()
}

/// Positions that are hard on purpose, and whether each can be won.
pub(crate) fn hard_positions() -> Vec<(Board, bool)> {
    known_answers(include_str!("../fixtures/positions.jsonl"))
}

/// Reads a board and its verdict from each line of JSON.
pub(crate) fn known_answers(lines: &str) -> Vec<(Board, bool)> {
    let read = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<Vec<i8>> = serde_json::from_value(case["rows"].clone()).unwrap();
        let cell = |&number: &i8| match number {
            ..0 => Cell::Stone,
            0 => Cell::Empty,
            _ => tile(number as usize - 1),
        };
        let cells: Vec<Cell> = rows.iter().flatten().map(cell).collect();
        let grid = Grid::from_cells(rows[0].len(), rows.len(), &cells).unwrap();
        let mark = |item: &Value| {
            let [row, column] = serde_json::from_value(item["at"].clone()).unwrap();
            let number = item["fuse"].as_i64().or(item["colour"].as_i64());
            (Pos::new(row, column), Mark::named(item["mark"].as_str().unwrap(), number).unwrap())
        };
        let marks = case["marks"].as_array().into_iter().flatten().map(mark);
        let gravity = case["gravity"].as_str().unwrap().parse().unwrap();
        let edge = case["edge"].as_str().map_or(Edge::Open, |edge| edge.parse().unwrap());
        (Board::with_marks(grid, marks, gravity, edge).unwrap(), case["verdict"] == "winnable")
    };
    lines.lines().map(read).collect()
}
