use std::collections::BTreeSet;

use lianliankan_search::{Cause, Review, deal};
use rules::{Colour, Edge, Gravity, Mark, MoveError, Pair, Pos};

use crate::boards::{Dice, full};
use crate::reviews::{check_small_game, finished, random_game};
use crate::sketch;

#[test]
fn reviews_agree_with_a_naive_search_and_every_reason_holds() {
    let causes: BTreeSet<Cause> = (0..1200).filter_map(check_small_game).map(|it| it.0).collect();
    assert_eq!(causes.len(), 9, "all but an odd count: {causes:?}");
}

#[test]
fn a_reason_keeps_to_the_tiles_that_matter() {
    let (at, colour) = (Pos::new, Colour::ALL[0]);
    let locked = vec![(at(0, 0), Mark::Key(colour)), (at(0, 3), Mark::Lock(colour))];
    for (cells, marks, cause, expected) in [
        ("CABD CBAD", vec![], Cause::Blocked, "B1 C1 B2 C2"),
        ("ABBA", locked, Cause::Locked, "A1 D1"),
        ("ABCCBA", vec![(at(0, 0), Mark::Bomb(2))], Cause::Bomb, "A1"),
        ("A.A.BB", vec![(at(0, 0), Mark::Ice)], Cause::Iced, "A1"),
    ] {
        let board = sketch(cells, Gravity::None, Edge::Closed).marked(marks).unwrap();
        let reason = finished(&board, &[], 200).reason().unwrap().clone();
        let named: Vec<String> = reason.cells.iter().map(Pos::to_string).collect();
        assert_eq!((reason.cause, named.join(" ").as_str()), (cause, expected));
    }
}

#[test]
fn a_large_game_has_the_same_review_however_it_is_sliced() {
    let lost = (0..).filter_map(|seed| {
        let start = deal(&full(12, 7, Gravity::None), 21, seed).unwrap().board;
        let played = random_game(&start, &mut Dice::new(seed));
        (played.len() < 42).then_some((start, played))
    });
    for (start, played) in lost.take(5) {
        let [fine, coarse] = [7, 100_000].map(|slice| finished(&start, &played, slice));
        assert!(fine.fatal().is_some() && !fine.safe().is_empty());
        assert_eq!(
            (fine.fatal(), fine.safe(), fine.reason()),
            (coarse.fatal(), coarse.safe(), coarse.reason())
        );
    }
}

#[test]
fn a_crowded_board_is_explained_by_the_two_tiles_that_the_losing_move_left() {
    let mut apart = 0;
    for seed in 0..16 {
        let start = deal(&full(18, 8, Gravity::None), 36, seed).unwrap().board;
        let played = random_game(&start, &mut Dice::new(seed));
        let mut review = Review::new(&start, &played).unwrap();
        while !review.is_done() && review.reason().is_none() {
            review.step(1000);
        }
        let Some((fatal, reason)) = review.fatal().zip(review.reason()) else { continue };
        assert!((2..=8).contains(&reason.cells.len()), "seed {seed}: {reason:?}");
        if reason.cause == Cause::Apart {
            apart +=
                usize::from(start.grid().get(reason.cells[0]) == start.grid().get(played[fatal].0));
            for attempt in 0..50 {
                let line =
                    random_game(review.board_after(fatal + 1).unwrap(), &mut Dice::new(attempt));
                assert!(line.iter().all(|pair| !reason.cells.contains(&pair.0)), "seed {seed}");
            }
        }
    }
    assert!(apart >= 3, "{apart}");
}

#[test]
fn nothing_is_claimed_before_it_is_proved_and_an_illegal_move_is_named() {
    let board = sketch("AAAB ..BA", Gravity::None, Edge::Open);
    let pair = Pair(Pos::new(0, 0), Pos::new(0, 1));
    let review = Review::new(&board, &[pair]).unwrap();
    assert!(!review.is_done() && review.fatal().is_none() && review.is_winnable_after(1).is_none());
    let error = Review::new(&board, &[pair, pair]).unwrap_err();
    assert_eq!((error.number, error.cause), (2, MoveError::NoTile(pair.0)));
}
