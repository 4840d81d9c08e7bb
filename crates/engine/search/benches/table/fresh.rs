//! Hard positions that are made afresh, so that no setting of the search was tuned on them.

use std::collections::HashSet;

use lianliankan_search::Solver;
use rules::{Board, Gravity};

use crate::boards::Dice;
use crate::timing::{Sample, decide};

/// A position is hard if a plain depth-first search visits this many others and is none the wiser.
const PLAIN_POSITIONS: usize = 2000;

/// Whether the board can be won, unless that takes too many positions.
fn plain_search(board: &Board, seen: &mut HashSet<Board>) -> Option<bool> {
    if seen.len() >= PLAIN_POSITIONS {
        return None;
    } else if !seen.insert(board.clone()) {
        return Some(false);
    }
    for pair in board.pairs() {
        let mut next = board.clone();
        next.play(pair).unwrap();
        if plain_search(&next, seen)? {
            return Some(true);
        }
    }
    Some(board.is_won())
}

pub(crate) fn hard_positions() {
    println!("40 fresh hard positions for each gravity (target: 90% in 16 ms)");
    let (mut dice, mut all) = (Dice::new(7), Vec::new());
    for gravity in [Gravity::None, Gravity::Down, Gravity::Up, Gravity::Left, Gravity::Right] {
        let positions = [0, 0, 4, 12, 24].into_iter().cycle().filter_map(|moves| {
            let mut board = dice.plain_shuffle(gravity);
            (0..moves).all(|_| dice.play(&mut board).is_some()).then_some(board)
        });
        let hard = positions.filter(|board| plain_search(board, &mut HashSet::new()).is_none());
        let times = Vec::from_iter(hard.take(40).map(|it| decide(|| Solver::new(&it), 100.0).1));
        all.extend(&times);
        report(gravity.name(), times);
    }
    report("all", all);
}

fn report(name: &str, times: Vec<f64>) {
    let times = Sample::from_iter(times);
    let [at_once, soon] = [16.0, 100.0].map(|ms| times.percent_within(ms));
    println!("  {name:5}  {at_once:3.0}% in 16 ms  {soon:3.0}% in 100 ms");
}
