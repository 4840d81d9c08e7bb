use lianliankan_search::{DealError, Loss, Marking, Solver, Verdict, deal, deal_marked, shuffle};
use rules::{Board, Colour, Edge, Gravity, Kind, Mark, Pair, Pos};

use crate::boards::{Dice, every_mark, full, known_answers};
use crate::sketch;
use crate::small::{naively_winnable, small_marked_board};
use crate::solving::{AMPLE, answer, in_tiny_steps};

/// How many there are of each of [`Mark::NAMES`].
fn counts(board: &Board) -> Vec<usize> {
    let count = |name: &&str| board.marks().filter(|(_, mark)| mark.name() == *name).count();
    Mark::NAMES.iter().map(count).collect()
}

#[test]
fn the_worked_cases_have_their_verdicts() {
    for (board, winnable) in known_answers(include_str!("../fixtures/marks.jsonl")) {
        assert_eq!(answer(&board, Solver::new(&board).step(AMPLE)), Some(winnable), "{board:?}");
    }
}

#[test]
fn verdicts_agree_with_a_naive_search_on_small_marked_boards() {
    let mut verdicts = [0; 2];
    for seed in 0..3000 {
        let board = small_marked_board(seed);
        let (expected, verdict) = (naively_winnable(&board), Solver::new(&board).step(AMPLE));
        assert_eq!(in_tiny_steps(Solver::new(&board)), verdict, "seed {seed}");
        assert_eq!(answer(&board, verdict), Some(expected), "seed {seed}: {board:?}");
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 400), "{verdicts:?}");
}

#[test]
fn a_blown_board_is_lost_and_cannot_be_shuffled() {
    let bomb = [(Pos::new(0, 3), Mark::Bomb(1))];
    let mut board = sketch("AABB", Gravity::None, Edge::Open).marked(bomb).unwrap();
    board.play(Pair(Pos::new(0, 0), Pos::new(0, 1))).unwrap();
    assert_eq!(Solver::new(&board).step(AMPLE), Verdict::Lost(Loss::Blown));
    assert_eq!(shuffle(&board, 1), Err(DealError::Marks));
}

#[test]
fn a_deal_has_just_the_marks_asked_for() {
    for (seed, gravity) in (0..130).zip(Gravity::ALL.into_iter().cycle()) {
        let dealt = deal_marked(&full(12, 8, gravity), 24, every_mark(), seed).unwrap();
        assert_eq!(counts(&dealt.board), [8, 4, 5, 3, 3, 8], "seed {seed}");
        assert!(dealt.board.grid().tile_count() == 92 && dealt.board.is_won_by(&dealt.solution));
    }
}

#[test]
fn crowded_tiny_and_huge_boards_take_their_marks() {
    let none = Marking::default();
    for gravity in Gravity::ALL {
        for (columns, rows, marking, expected) in [
            (12, 8, none.ice(32), [32, 0, 0, 0, 0, 0]),
            (12, 8, none.crates(32), [0, 32, 0, 0, 0, 0]),
            (12, 8, none.locks(80), [0, 0, 80, 3, 0, 0]),
            (12, 8, none.bombs(96), [0, 0, 0, 0, 96, 0]),
            (2, 2, none.locks(1).veils(2), [0, 0, 1, 1, 0, 2]),
            (4, 3, none.ice(1).crates(2).locks(1).bombs(1).veils(1), [1, 2, 1, 1, 1, 1]),
            (40, 40, none.ice(60).crates(60).locks(60).bombs(20), [60, 60, 60, 3, 20, 0]),
        ] {
            let dealt = deal_marked(&full(columns, rows, gravity), 24, marking, 1);
            let found = dealt.map(|dealt| counts(&dealt.board));
            assert_eq!(found, Ok(expected.to_vec()), "{gravity} {marking:?}");
        }
    }
}

#[test]
fn marks_that_cannot_be_dealt_are_refused_by_cause() {
    let (shape, none) = (full(2, 2, Gravity::None), Marking::default());
    let refusal = |marking| deal_marked(&shape, 2, marking, 1).unwrap_err();
    assert_eq!(refusal(none.veils(5)), DealError::TooManyMarks);
    assert_eq!(refusal(none.locks(usize::MAX).ice(1)), DealError::TooManyMarks);
    assert_eq!(refusal(none.crates(1)), DealError::OddCells);
    assert_eq!(refusal(none.ice(3)), DealError::Marks);
}

#[test]
fn with_no_marks_to_add_the_deal_is_the_plain_one() {
    let shape = full(10, 6, Gravity::Center);
    assert_eq!(deal_marked(&shape, 15, Marking::default(), 9), deal(&shape, 15, 9));
}

#[test]
fn a_shapes_own_marks_stay_and_its_fuses_can_be_refitted() {
    let key = Mark::Key(Colour::ALL[0]);
    let bombs = [0, 2, 4].map(|column| (Pos::new(2, column), Mark::Bomb(1)));
    let shape = full(6, 6, Gravity::Down).marked(bombs).unwrap();
    let shape = shape.marked([(Pos::new(0, 0), key)]).unwrap();
    assert_eq!(deal(&shape, 9, 1), Err(DealError::Marks));
    let board = deal_marked(&shape, 9, Marking::default().locks(2).refit_fuses(), 1).unwrap().board;
    assert_eq!((counts(&board), board.mark(Pos::new(0, 0))), (vec![0, 0, 2, 1, 3, 0], Some(key)));
    assert!(bombs.iter().all(|&(pos, _)| board.mark(pos).and_then(Mark::fuse) > Some(3)));
}

#[test]
fn a_shuffle_keeps_the_marks_and_is_refused_only_where_no_kinds_would_win() {
    let mut refused = 0;
    for board in (0..2000).map(small_marked_board).filter(|it| it.grid().tile_count() <= 12) {
        let alike = board.relabelled(std::iter::repeat(Kind::default()));
        match shuffle(&board, 3) {
            Ok(dealt) => assert!(dealt.board.marks().eq(board.marks()), "{board:?}"),
            Err(_) => {
                assert!(!naively_winnable(&alike), "{board:?}");
                refused += 1;
            }
        }
    }
    assert!(refused > 20, "{refused}");
}

#[test]
fn a_board_that_can_still_be_won_can_be_shuffled() {
    for (seed, gravity) in (0..130).zip(Gravity::ALL.into_iter().cycle()) {
        let mut dealt = deal_marked(&full(12, 8, gravity), 24, every_mark(), seed).unwrap();
        for &pair in &dealt.solution[..Dice::new(seed).below(40)] {
            dealt.board.play(pair).unwrap();
        }
        assert!(shuffle(&dealt.board, seed).is_ok(), "seed {seed}");
    }
}
