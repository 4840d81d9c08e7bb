//! Players' results name puzzles and trials, so those that are released never change.

use journey::Trial;
use lianliankan_puzzles::{Puzzle, RATED};

/// FNV-1a of their lines.
fn digest(puzzles: impl Iterator<Item = Puzzle>) -> u32 {
    let bytes = puzzles.flat_map(|puzzle| puzzle.to_line().into_bytes());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[test]
fn each_id_keeps_its_board() {
    assert_eq!(digest(Puzzle::all_rated().take(1070)), 0x3903_08b1);
    assert_eq!(digest(Trial::all().map(Puzzle::of_trial)), 0x8ed6_e2c8);
}

#[test]
fn numbers_ids_and_ratings_agree() {
    assert_eq!(Puzzle::ratings(RATED).count(), Puzzle::all_rated().count());
    for ((number, rating), puzzle) in Puzzle::ratings(RATED).zip(Puzzle::all_rated()) {
        assert_eq!((format!("puzzle-{number}"), rating), (puzzle.id, puzzle.rating));
    }
    assert!(Trial::all().all(|trial| Puzzle::of_trial(trial).id == trial.id()));
    assert_eq!((Puzzle::rated(RATED, 0), Puzzle::rated(RATED, u16::MAX)), (None, None));
}
