//! Holds the shipped puzzles to the standards that they were mined to.

use std::collections::HashSet;

use journey::Trial;
use puzzles::{Puzzle, Theme};
use rand_pcg::Pcg32;
use rules::{Board, Edge, Gravity};

use crate::judge::{RATED, TRIAL, judge};
use crate::likeness::likeness;
use crate::mine::below;
use crate::tree::Tree;
use crate::trials;

fn sketch(cells: &str) -> Board {
    Board::new(cells.parse().unwrap(), Gravity::None, Edge::Open)
}

fn unnamed(puzzle: &Puzzle) -> Option<Puzzle> {
    Some(Puzzle { id: String::new(), ..puzzle.clone() })
}

#[test]
fn each_rated_puzzle_meets_the_standard_with_its_theme_and_rating() {
    for puzzle in Puzzle::all_rated() {
        assert_eq!(judge(&puzzle.board, RATED), unnamed(&puzzle), "{}", puzzle.id);
    }
    assert!(Puzzle::all_rated().count() >= 1000);
    for theme in Theme::ALL {
        assert!(Puzzle::all_rated().filter(|it| it.theme == theme).count() >= 30, "{theme:?}");
    }
}

#[test]
fn each_trial_meets_the_standard_and_shows_its_idea() {
    for trial in Trial::all() {
        let puzzle = Puzzle::of_trial(trial);
        assert_eq!(judge(&puzzle.board, TRIAL), unnamed(&puzzle), "{}", puzzle.id);
        assert_eq!(puzzle.theme, trials::design(trial).unwrap().idea, "{}", puzzle.id);
    }
}

#[test]
fn no_two_are_mirror_images_or_recolourings() {
    let [board, turned, other] = ["AAB .B. CC.", ".D.. .DEF ...F ..E.", "ABA .B. CC."].map(sketch);
    let mirrored = sketch("... XZZ .X. .YY");
    assert_eq!(likeness(&board), likeness(&mirrored));
    assert_eq!(likeness(&board), likeness(&sketch("C.A CBA ..B")));
    assert!([turned, other].iter().all(|it| likeness(it) != likeness(&board)));

    let mut known = HashSet::new();
    for puzzle in Puzzle::all_rated().chain(Trial::all().map(Puzzle::of_trial)) {
        assert!(known.insert(likeness(&puzzle.board)), "{} repeats another", puzzle.id);
    }
}

#[test]
fn the_exact_chance_is_that_of_real_random_games() {
    let mut random = Pcg32::new(1, 1);
    for puzzle in Puzzle::all_rated().take(16) {
        let mut is_won = || {
            let mut board = puzzle.board.clone();
            loop {
                let pairs = board.pairs();
                let Some(&pair) = pairs.get(below(&mut random, pairs.len().max(1))) else {
                    return board.is_won();
                };
                board.play(pair).unwrap();
            }
        };
        let sampled = (0..2000).filter(|_| is_won()).count() as f64 / 2000.0;
        let exact = Tree::of(&puzzle.board, usize::MAX).unwrap().root().chance;
        assert!((sampled - exact).abs() < 0.035, "{}: {sampled} and {exact}", puzzle.id);
    }
}
