use lianliankan_search::{DealError, deal, difficulty, shuffle};
use rules::{Board, Cell, Edge, Gravity, Grid, Kind};

use crate::boards::{Dice, equal_neighbours, full, tile};
use crate::sketch;
use crate::small::{naively_winnable, small_board};

fn counts(board: &Board) -> [usize; Kind::COUNT] {
    let mut counts = [0; Kind::COUNT];
    board.grid().tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
    counts
}

fn outline(board: &Board) -> (Vec<Cell>, Gravity, Edge) {
    let blank = |&cell: &Cell| cell.kind().map_or(cell, |_| tile(0));
    (board.grid().cells().iter().map(blank).collect(), board.gravity(), board.edge())
}

#[test]
fn deals_keep_the_shape_spread_the_kinds_and_can_be_won() {
    let sizes = [
        (2, 1, 64),
        (1, 40, 3),
        (10, 7, 7),
        (9, 16, 36),
        (16, 9, 1),
        (30, 16, 64),
        (40, 40, 64),
        (40, 40, 2),
    ];
    for (seed, (columns, rows, kinds)) in (0..).zip(sizes) {
        for (gravity, edge) in
            Gravity::ALL.into_iter().flat_map(|g| [(g, Edge::Open), (g, Edge::Closed)])
        {
            let shape = Board::new(full(columns, rows, gravity).grid().clone(), gravity, edge);
            let dealt = deal(&shape, kinds, seed).unwrap();
            assert!(dealt.board.is_won_by(&dealt.solution));
            assert_eq!(outline(&dealt.board), outline(&shape));
            let counts = counts(&dealt.board);
            let (used, unused) = counts.split_at(kinds);
            assert!(used.iter().max().unwrap() - used.iter().min().unwrap() <= 2, "{used:?}");
            assert!(unused.iter().all(|&count| count == 0));
        }
    }
}

#[test]
fn a_seed_decides_the_deal() {
    let shape = full(10, 6, Gravity::Center);
    assert_eq!(deal(&shape, 15, 1), deal(&shape, 15, 1));
    assert_ne!(deal(&shape, 15, 1), deal(&shape, 15, 2));
}

#[test]
fn deals_do_not_give_themselves_away() {
    for gravity in Gravity::ALL {
        let boards = Vec::from_iter(
            (0..100).map(|seed| deal(&full(16, 9, gravity), 36, seed).unwrap().board),
        );
        let equal: usize = boards.iter().map(|board| equal_neighbours(board.grid())).sum();
        assert!(equal <= 8 * 100, "{gravity}: {equal} equal neighbours in 100 deals");
        assert!(
            boards[..10].iter().any(|board| difficulty(board).stuck_percent >= 10),
            "{gravity}"
        );
    }
}

#[test]
fn a_small_shape_is_refused_exactly_when_it_is_impossible() {
    let mut impossible = 0;
    for seed in 0..2000 {
        let shape = small_board(seed, 1);
        if shape.grid().tile_count() <= 14 {
            let expected =
                if naively_winnable(&shape) { None } else { Some(DealError::Impossible) };
            impossible += usize::from(expected.is_some());
            assert_eq!(deal(&shape, 5, seed).err(), expected, "{shape:?}");
        }
    }
    assert!(impossible > 20, "only {impossible} shapes were impossible");
}

#[test]
fn shapes_strewn_with_stones_are_dealt_or_proved_impossible() {
    let mut dealt = 0;
    for (seed, gravity) in (0..130).zip(Gravity::ALL.into_iter().cycle()) {
        let cells = (0..144).map(|index| if index < 36 { Cell::Stone } else { tile(0) }).collect();
        let shape = Board::new(Dice::new(seed).scatter(cells, 16), gravity, Edge::Closed);
        match deal(&shape, 27, seed) {
            Ok(deal) => dealt += usize::from(deal.board.is_won_by(&deal.solution)),
            Err(error) => assert_eq!(error, DealError::Impossible, "{shape:?}"),
        }
    }
    assert!(dealt > 30, "only {dealt} shapes were dealt");
}

#[test]
fn a_wall_across_the_largest_board_is_proved_impossible() {
    let mut cells = vec![tile(0); 39 * 39];
    cells[39..78].fill(Cell::Stone);
    let grid = Grid::from_cells(39, 39, &cells).unwrap();
    let dealt = |edge| deal(&Board::new(grid.clone(), Gravity::Left, edge), 64, 0);
    assert_eq!(dealt(Edge::Closed), Err(DealError::Impossible));
    assert!(dealt(Edge::Open).is_ok());
}

#[test]
fn a_maze_that_the_solver_cannot_settle_ends_with_an_error() {
    let cells = "#.##A.# .A##A#. .AAAA.# .AAA#.. ##A#.#A AAAA#AA AA#AA## AAA#AAA .#.AAA. .A#AAA# \
        .A#A#A. #A#A###";
    assert_eq!(deal(&sketch(cells, Gravity::Center, Edge::Closed), 9, 0), Err(DealError::GaveUp));
}

#[test]
fn unusable_requests_name_their_cause() {
    let board = |cells| sketch(cells, Gravity::None, Edge::Closed);
    assert_eq!(deal(&board("AAA"), 2, 0), Err(DealError::OddCells));
    assert_eq!(deal(&board("AA"), 0, 0), Err(DealError::Kinds(0)));
    assert_eq!(deal(&board("AA"), 65, 0), Err(DealError::Kinds(65)));
    assert_eq!(shuffle(&board("A#A"), 0), Err(DealError::Impossible));
    assert_eq!(shuffle(&board("ABCC"), 0), Err(DealError::OddKinds(Kind::all().take(2).collect())));
}

#[test]
fn a_board_with_no_tiles_needs_no_moves() {
    let empty = sketch(".#", Gravity::Down, Edge::Open);
    assert_eq!(deal(&empty, 1, 0).unwrap().solution, []);
    assert_eq!(shuffle(&empty, 0).unwrap().board, empty);
}

#[test]
fn a_shuffle_moves_the_same_tiles_over_the_same_cells() {
    for seed in 0..2000 {
        let board = small_board(seed, 64);
        let Ok(shuffled) = shuffle(&board, seed) else {
            assert!(board.grid().cells().contains(&Cell::Stone), "{board:?}");
            continue;
        };
        assert!(shuffled.board.is_won_by(&shuffled.solution));
        assert_eq!(
            (outline(&shuffled.board), counts(&shuffled.board)),
            (outline(&board), counts(&board))
        );
        let several_kinds = counts(&board)[1] > 0;
        assert_eq!(shuffled.board != board, several_kinds, "{board:?}");
    }
}
