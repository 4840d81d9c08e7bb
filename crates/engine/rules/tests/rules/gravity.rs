use std::ops::ControlFlow;

use lianliankan_rules::{Board, Cell, Edge, Gravity, Grid, Pair, Playfield, Pos, Slide};
use proptest::prelude::*;

use crate::boards::{boards, cases, grid_of, grids, seeded, sketch};

/// Where a tile would go next, straight from the table in the rules.
fn naive_step(gravity: Gravity, grid: &Grid, pos: Pos) -> Option<Pos> {
    let left = |pos: Pos| usize::from(pos.column) < grid.columns() / 2;
    let top = |pos: Pos| usize::from(pos.row) < grid.rows() / 2;
    let sign = |positive| if positive { 1 } else { -1 };
    let way = |pos| match gravity {
        Gravity::Down => (1, 0),
        Gravity::Up => (-1, 0),
        Gravity::Left => (0, -1),
        Gravity::Right => (0, 1),
        Gravity::DownUp => (sign(left(pos)), 0),
        Gravity::LeftRight => (0, -sign(top(pos))),
        Gravity::SplitHorizontal => (0, -sign(left(pos))),
        Gravity::SplitVertical => (-sign(top(pos)), 0),
        Gravity::GatherVertical => (sign(top(pos)), 0),
        Gravity::GatherHorizontal => (0, sign(left(pos))),
        Gravity::None | Gravity::Corners | Gravity::Center => (0, 0),
    };
    let (down, right) = way(pos);
    let next = Pos::new(pos.row.wrapping_add_signed(down), pos.column.wrapping_add_signed(right));
    (grid.get(next) == Some(Cell::Empty) && way(next) == way(pos)).then_some(next)
}

/// Moves one tile by one cell at a time, and follows each to its rest.
fn naive_settle(gravity: Gravity, grid: &mut Grid) -> Vec<Slide> {
    let passes = match gravity {
        Gravity::Corners => [Gravity::SplitHorizontal, Gravity::SplitVertical],
        Gravity::Center => [Gravity::GatherHorizontal, Gravity::GatherVertical],
        _ => [gravity; 2],
    };
    let mut slides: Vec<_> = grid.tiles().map(|(from, _)| Slide { from, to: from }).collect();
    let mut before = Vec::new();
    while before != slides {
        before = slides.clone();
        for pass in passes {
            while let Some((next, slide)) =
                slides.iter_mut().find_map(|slide| Some((naive_step(pass, grid, slide.to)?, slide)))
            {
                let tile = grid.set(slide.to, Cell::Empty).unwrap();
                grid.set(next, tile);
                slide.to = next;
            }
        }
    }
    slides.retain(|slide| slide.from != slide.to);
    slides
}

#[test]
fn settling_matches_the_known_cases() {
    let cases = cases(include_str!("../fixtures/gravity.jsonl"));
    assert_eq!(cases.len(), 14);
    for (case, gravity) in cases.iter().flat_map(|case| Gravity::ALL.map(|each| (case, each))) {
        let board = Board::new(grid_of(&case["rows"]), gravity, Edge::Open);
        assert_eq!(board.grid(), &grid_of(&case["settled"][gravity.name()]), "{gravity}");
    }
}

#[test]
fn a_stone_stops_a_sliding_tile() {
    let settled = |gravity| sketch("A.B.#C.", gravity, Edge::Open).grid().to_string();
    assert_eq!(settled(Gravity::Right), "..AB#.C");
    assert_eq!(settled(Gravity::Left), "AB..#C.");
}

#[test]
fn names_read_back_in_any_letter_case() {
    for gravity in Gravity::ALL {
        assert_eq!(gravity.to_string().to_uppercase().parse(), Ok(gravity));
    }
    assert_eq!("Centre".parse(), Ok(Gravity::Center));
    assert!("sideways".parse::<Gravity>().is_err());
}

fn count_lines(board: &Board, moves: u32) -> usize {
    let after = |pair| {
        let mut next = board.clone();
        next.play(pair).unwrap();
        count_lines(&next, moves - 1)
    };
    if moves == 0 { 1 } else { board.pairs().into_iter().map(after).sum() }
}

/// Stored games replay through the rules, so these counts must never change.
#[test]
fn the_number_of_five_move_lines_is_pinned_for_each_gravity() {
    let cells = "ABCDEAB CD#EFGA FGBC.DE GAFBCDE .FG#HH.";
    let counts = |edge| Gravity::ALL.map(|gravity| count_lines(&sketch(cells, gravity, edge), 5));
    assert_eq!(
        counts(Edge::Open),
        [40155, 31575, 37352, 27374, 14780, 50550, 49833, 44453, 39175, 11482, 94645, 10721, 53355]
    );
    assert_eq!(
        counts(Edge::Closed),
        [308, 108, 310, 280, 7, 2946, 1236, 352, 266, 7, 4430, 8, 2912]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_grid_settles_as_it_would_cell_by_cell(grid in grids(9)) {
        for gravity in Gravity::ALL {
            let mut naive = grid.clone();
            naive_settle(gravity, &mut naive);
            prop_assert_eq!(Board::new(grid.clone(), gravity, Edge::Open).grid().clone(), naive);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_move_slides_tiles_as_they_would_cell_by_cell(mut board in boards(9), choice: u16) {
        let mut field = Playfield::new(&board);
        loop {
            let (pairs, mut listed) = (board.pairs(), Vec::new());
            field.visit_pairs(|pair| {
                listed.push(pair);
                ControlFlow::Continue(())
            });
            prop_assert_eq!(&listed, &pairs);
            let Some(&pair) = pairs.get(usize::from(choice) % pairs.len().max(1)) else { break };
            let pair = if choice < 0x8000 { pair } else { Pair(pair.1, pair.0) };

            let mut naive = board.grid().clone();
            naive.set(pair.0, Cell::Empty);
            naive.set(pair.1, Cell::Empty);
            let naive_slides = naive_settle(board.gravity(), &mut naive);
            let mut slides = board.play(pair).unwrap().slides;
            slides.sort_by_key(|slide| slide.from);
            field.remove(pair, |_| (), |_, _| ());

            prop_assert_eq!(board.grid(), &naive);
            prop_assert_eq!(slides, naive_slides);
            prop_assert!(naive.iter().all(|(pos, cell)| field.get(pos) == cell));
        }
    }
}
