use std::collections::BTreeMap;

use lianliankan_rules::{Board, Cell, Edge, Gravity, MoveError, Pair, Pos, Spot};
use proptest::prelude::*;

use crate::boards::{boards, cases, grid_of, grids, seeded, sketch};

/// What a line meets at a place. The ring is empty, and all beyond it is stone.
fn meets(board: &Board, row: i8, column: i8) -> Cell {
    let (grid, ring) = (board.grid(), i8::from(board.edge() == Edge::Open));
    let within = |at, length| (-ring..length as i8 + ring).contains(&at);
    if within(row, grid.rows()) && within(column, grid.columns()) {
        grid.get(Pos::new(row as u8, column as u8)).unwrap_or(Cell::Empty)
    } else {
        Cell::Stone
    }
}

/// Walks every line cell by cell, and keeps the least turns and length for each legal pair.
fn naive_links(board: &Board) -> BTreeMap<Pair, (u8, u8)> {
    let mut best = BTreeMap::new();
    for (start, kind) in board.grid().tiles() {
        let (row, column) = (start.row as i8, start.column as i8);
        let mut walks =
            Vec::from([(0, 1), (1, 0), (0, -1), (-1, 0)].map(|way| (row, column, way, 0, 0)));
        while let Some((row, column, (down, right), turns, length)) = walks.pop() {
            let (row, column, length) = (row + down, column + right, length + 1);
            let end = Pos::new(row as u8, column as u8);
            match meets(board, row, column) {
                Cell::Tile(met) if met == kind && start < end => {
                    let known = best.entry(Pair(start, end)).or_insert((turns, length));
                    *known = (turns, length).min(*known);
                }
                Cell::Empty => {
                    walks.push((row, column, (down, right), turns, length));
                    if turns < 2 {
                        walks.push((row, column, (right, down), turns + 1, length));
                        walks.push((row, column, (-right, -down), turns + 1, length));
                    }
                }
                _ => {}
            }
        }
    }
    best
}

/// The length of a path, after checking that it is straight legs through empty cells.
fn walked_length(board: &Board, path: &[Spot]) -> u8 {
    let mut length = 0;
    for leg in path.windows(2) {
        assert!((leg[0].row == leg[1].row) != (leg[0].column == leg[1].column), "{path:?}");
        let mut at = leg[0];
        while at != leg[1] {
            assert!(length == 0 || meets(board, at.row, at.column) == Cell::Empty, "{path:?}");
            at.row += (leg[1].row - at.row).signum();
            at.column += (leg[1].column - at.column).signum();
            length += 1;
        }
    }
    length
}

fn sorted_pairs(board: &Board) -> Vec<Pair> {
    let mut pairs = board.pairs();
    pairs.sort();
    pairs
}

#[test]
fn pairs_and_turns_match_the_known_cases() {
    let cases = cases(include_str!("../fixtures/links.jsonl"));
    assert_eq!(cases.len(), 60);
    for case in cases {
        let edge = case["edge"].as_str().unwrap().parse().unwrap();
        let board = Board::new(grid_of(&case["rows"]), Gravity::None, edge);
        let mut known: Vec<[u8; 5]> = serde_json::from_value(case["moves"].clone()).unwrap();
        known.sort();
        let numbers = |pair @ Pair(a, b)| {
            [a.row, a.column, b.row, b.column, board.link(pair).unwrap().turns()]
        };
        let found: Vec<_> = sorted_pairs(&board).into_iter().map(numbers).collect();
        assert_eq!(found, known, "{board:?}");
    }
}

#[test]
fn a_refused_pair_names_its_cause_and_changes_nothing() {
    let start = sketch("AB# BA.", Gravity::Left, Edge::Open);
    let corner = Pos::new(0, 0);
    for (other, cause) in [
        (Pos::new(0, 0), MoveError::SameTile),
        (Pos::new(0, 1), MoveError::DifferentKinds),
        (Pos::new(1, 1), MoveError::NoLink),
        (Pos::new(0, 2), MoveError::NoTile(Pos::new(0, 2))),
        (Pos::new(1, 2), MoveError::NoTile(Pos::new(1, 2))),
        (Pos::new(255, 3), MoveError::NoTile(Pos::new(255, 3))),
    ] {
        let mut board = start.clone();
        assert_eq!(board.play(Pair(corner, other)), Err(cause));
        assert_eq!(board, start);
    }
}

#[test]
fn a_line_wins_only_if_it_is_legal_and_complete() {
    let board = sketch("ABBA", Gravity::None, Edge::Closed);
    let [outer, inner] = [(0, 3), (1, 2)].map(|(a, b)| Pair(Pos::new(0, a), Pos::new(0, b)));
    assert!(board.is_won_by(&[inner, outer]));
    assert!(!board.is_won_by(&[outer, inner]));
    assert!(!board.is_won_by(&[inner]));
    assert!(!board.is_won_by(&[inner, outer, outer]));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn links_have_the_fewest_turns_and_then_the_shortest_path(board in boards(9)) {
        let naive = naive_links(&board);
        prop_assert_eq!(sorted_pairs(&board), Vec::from_iter(naive.keys().copied()));
        for (a, _) in board.grid().tiles() {
            for (b, _) in board.grid().tiles() {
                let link = board.link(Pair(a, b)).ok();
                let found = link.map(|link| (link.turns(), walked_length(&board, link.path())));
                prop_assert_eq!(found, naive.get(&Pair(a, b).sorted()).copied(), "{} {}", a, b);
                if let Some(link) = link {
                    let ends = [link.path()[0], *link.path().last().unwrap()];
                    prop_assert_eq!(ends.map(|end| Pos::new(end.row as u8, end.column as u8)), [a, b]);
                    prop_assert_eq!(link.points(), [10, 20, 30][usize::from(link.turns())]);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn pairs_are_complete_up_to_the_largest_board(grid in grids(40), open: bool) {
        let board = Board::new(grid, Gravity::None, if open { Edge::Open } else { Edge::Closed });
        prop_assert_eq!(sorted_pairs(&board), Vec::from_iter(naive_links(&board).into_keys()));
    }
}

#[test]
fn the_ring_of_the_largest_board_carries_lines() {
    let rows = [format!("A{}A", "#".repeat(38)), "#".repeat(40)];
    let cells = [&rows[..1], &vec![rows[1].clone(); 38], &rows[..1]].concat().join("\n");
    assert_eq!(sketch(&cells, Gravity::None, Edge::Open).pairs().len(), 4);
    assert_eq!(sketch(&cells, Gravity::None, Edge::Closed).pairs(), []);
}
