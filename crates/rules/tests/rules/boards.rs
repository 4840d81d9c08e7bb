//! Boards for tests: sketched, read from fixtures, or random.

use lianliankan_rules::{Board, Cell, Edge, Gravity, Grid, Kind};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn sketch(cells: &str, gravity: Gravity, edge: Edge) -> Board {
    Board::new(cells.parse().unwrap(), gravity, edge)
}

pub(crate) fn cases(json_lines: &str) -> Vec<Value> {
    json_lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn cell(number: i32) -> Cell {
    match number {
        ..0 => Cell::Stone,
        0 => Cell::Empty,
        _ => Cell::Tile(Kind::new(number as usize - 1).unwrap()),
    }
}

pub(crate) fn grid_of(rows: &Value) -> Grid {
    let rows: Vec<Vec<i32>> = serde_json::from_value(rows.clone()).unwrap();
    let cells: Vec<Cell> = rows.concat().into_iter().map(cell).collect();
    Grid::from_cells(rows[0].len(), rows.len(), &cells).unwrap()
}

/// Grids from full to sparse, with and without stones, of few kinds or many.
pub(crate) fn grids(max_side: usize) -> impl Strategy<Value = Grid> {
    let kinds = prop_oneof![3 => 1..6, 1 => 1..=64];
    (1..=max_side, 1..=max_side, kinds, 0..20_u32, 0..3_u32).prop_flat_map(
        |(columns, rows, kinds, gaps, stones)| {
            let number = (0..10 + gaps + stones, 1..=kinds).prop_map(move |(roll, kind)| {
                cell(if roll < 10 { kind } else { -i32::from(roll >= 10 + gaps) })
            });
            prop::collection::vec(number, columns * rows)
                .prop_map(move |cells| Grid::from_cells(columns, rows, &cells).unwrap())
        },
    )
}

pub(crate) fn boards(max_side: usize) -> impl Strategy<Value = Board> {
    let gravity = prop::sample::select(&Gravity::ALL[..]);
    let edge = prop::sample::select(&[Edge::Open, Edge::Closed][..]);
    (grids(max_side), gravity, edge)
        .prop_map(|(grid, gravity, edge)| Board::new(grid, gravity, edge))
}
