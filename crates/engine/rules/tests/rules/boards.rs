//! Boards for tests: sketched, read from fixtures, or random.

use lianliankan_rules::{
    Action, Board, Cell, Colour, Edge, Game, Gravity, Grid, Kind, Mark, Terms, WhenStuck,
};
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

/// Boards on which about a third of the cells carry a mark.
pub(crate) fn marked_boards(max_side: usize) -> impl Strategy<Value = Board> {
    let rolls = prop::collection::vec(0..30_u8, max_side * max_side);
    (boards(max_side), grids(max_side), rolls).prop_map(|(like, grid, rolls)| {
        let mark = |cell, roll: u8| match (cell, roll) {
            (Cell::Stone, ..20) => Some(Mark::Crate),
            (Cell::Tile(_), 0..3) => Some(Mark::Ice),
            (Cell::Tile(_), 3..5) => Some(Mark::Lock(Colour::ALL[usize::from(roll % 2)])),
            (Cell::Tile(_), 5..7) => Some(Mark::Key(Colour::ALL[usize::from(roll % 2)])),
            (Cell::Tile(_), 7) => Some(Mark::Bomb(2 + rolls[0] / 2)),
            (Cell::Tile(_), 8..10) => Some(Mark::Veil),
            _ => None,
        };
        let marks = grid
            .iter()
            .zip(&rolls)
            .filter_map(|((pos, cell), &roll)| Some((pos, mark(cell, roll)?)));
        Board::with_marks(grid.clone(), marks, like.gravity(), like.edge()).unwrap()
    })
}

/// One of the actions a player could try now. The game may refuse it.
pub(crate) fn action(game: &Game, roll: u8) -> Action {
    let (pairs, choice) = (game.board().pairs(), usize::from(roll / 8));
    let mut kinds: Vec<Kind> = game.board().grid().tiles().map(|tile| tile.1).collect();
    let turn = choice % kinds.len().max(1);
    kinds.rotate_left(turn);
    match roll % 8 {
        0 => Action::Hint,
        1 => Action::Shuffle(kinds),
        2 | 3 => Action::Undo(1 + choice as u16 % 3),
        _ if pairs.is_empty() => Action::Rescue(kinds),
        _ => Action::Play(pairs[choice % pairs.len()]),
    }
}

/// Games at any stage, some long enough for their logs to have been shortened.
pub(crate) fn games() -> impl Strategy<Value = Game> {
    let terms = (prop::option::of(0..200_000_u32), any::<bool>()).prop_map(|(limit_ms, offer)| {
        Terms { limit_ms, when_stuck: if offer { WhenStuck::Offer } else { WhenStuck::Shuffle } }
    });
    let turns = prop::collection::vec((any::<u8>(), 0..2000_u32), 0..150);
    (prop_oneof![boards(6), marked_boards(6)], terms, turns).prop_map(|(board, terms, turns)| {
        let mut game = Game::new(board, terms);
        for (roll, wait) in turns {
            let _refused = game.apply(action(&game, roll));
            game.pass_time(wait);
        }
        game
    })
}
