use lianliankan_search::{Rating, deal, difficulty};
use rules::{Edge, Gravity};

use crate::boards::{full, hard_positions};
use crate::sketch;

#[test]
fn slicing_does_not_change_a_rating() {
    let board = deal(&full(10, 6, Gravity::Corners), 15, 0).unwrap().board;
    let mut rating = Rating::new(&board);
    assert_eq!(rating.step(1), None);
    assert_eq!(
        std::iter::repeat_with(|| rating.step(1)).flatten().next(),
        Some(difficulty(&board))
    );
}

#[test]
fn a_trap_shows_as_getting_stuck_sometimes() {
    let stuck = difficulty(&sketch("AAB .BA ..A", Gravity::None, Edge::Closed)).stuck_percent;
    assert!((10..90).contains(&stuck), "{stuck}");
}

#[test]
fn stars_span_trivial_to_hard_boards() {
    assert_eq!(difficulty(&sketch(".", Gravity::None, Edge::Open)).score(), 0);
    assert_eq!(difficulty(&full(4, 4, Gravity::None)).stars(), 1);
    let hard = difficulty(&hard_positions()[1].0);
    assert_eq!((hard.stuck_percent, hard.stars()), (100, 5));
}

/// Levels are ordered by their ratings, so these may change only on purpose.
#[test]
fn ratings_are_pinned() {
    let rated =
        difficulty(&sketch("ABCDEAB CD#EFGA FGBC.DE GAFBCDE .FG#HH.", Gravity::Down, Edge::Open));
    assert_eq!((rated.stuck_percent, rated.tiles_per_move_tenths, rated.score()), (6, 33, 6));
}
