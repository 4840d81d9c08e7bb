//! Dealing by difficulty: how long it takes, and whether the boards lie in their bands.

use lianliankan_search::{Band, Marking, deal_in_band};
use rules::{Board, Gravity};

use crate::boards::{Dice, full};
use crate::timing::{Sample, timed};

/// Random games that check each board, apart from those that chose it.
const GAMES: u32 = 1000;

fn percent_won(board: &Board, dice: &mut Dice) -> f64 {
    let mut is_won = || {
        let mut board = board.clone();
        while dice.play(&mut board).is_some() {}
        board.is_won()
    };
    100.0 * (0..GAMES).filter(|_| is_won()).count() as f64 / f64::from(GAMES)
}

fn row(size: (usize, usize), gravity: Gravity, band: Band, deals: u64, checked: usize) {
    let (shape, kinds) = (full(size.0, size.1, gravity), (size.0 * size.1 / 4).min(36));
    let deal = |seed| timed(|| deal_in_band(&shape, kinds, Marking::default(), band, seed));
    let (results, times): (Vec<_>, Vec<_>) = (0..deals).map(deal).unzip();
    let (times, mut dice) = (Sample::from_iter(times), Dice::new(1));
    let boards: Vec<Board> = results.into_iter().flatten().map(|dealt| dealt.board).collect();
    let won = boards.iter().take(checked).map(|board| percent_won(board, &mut dice));
    let (least, most) = won.fold((100.0, 0.0), |(a, b), won| (won.min(a), won.max(b)));
    println!(
        "{} x {} {gravity} {band}: {} of {deals} dealt, median {:.0} ms, 99% {:.0} ms; \
         random play wins {least:.1} to {most:.1}% on the first {checked}",
        size.0,
        size.1,
        boards.len(),
        times.percentile(50),
        times.percentile(99),
    );
}

pub(crate) fn expert() {
    println!();
    row((18, 8), Gravity::None, Band::Expert, 200, 5);
    row((18, 8), Gravity::Down, Band::Expert, 200, 5);
}

pub(crate) fn all() {
    println!();
    for size in [(6, 4), (12, 7), (18, 8), (24, 12)] {
        for gravity in [Gravity::None, Gravity::Down] {
            Band::ALL.into_iter().for_each(|band| row(size, gravity, band, 3, 1));
        }
    }
}
