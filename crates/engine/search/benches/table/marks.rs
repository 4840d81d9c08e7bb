//! The sections on boards with marks.

use journey::{Level, World};
use lianliankan_search::{Solver, Verdict, deal_marked, shuffle};
use rules::{Board, Gravity, Pair};

use crate::boards::{Dice, every_mark, full};
use crate::small::{naively_winnable, small_marked_board};
use crate::timing::{Sample, decide, timed};

pub(crate) fn against_naive() {
    println!("20,000 small marked boards against a naive search (target: none wrong)");
    let (mut winnable, mut wrong, mut undecided) = (0, 0, 0);
    let boards = (1_000_000..).map(small_marked_board).filter(|board| board.has_marks());
    for board in boards.take(20_000) {
        let (truth, verdict) = (naively_winnable(&board), decide(|| Solver::new(&board), 1e3).0);
        winnable += usize::from(truth);
        wrong += usize::from(verdict == Some(!truth));
        undecided += usize::from(verdict.is_none());
    }
    println!("  {winnable} winnable  {wrong} wrong  {undecided} undecided");
}

pub(crate) fn deals() {
    println!("500 deals of 12 × 8 with every mark for each gravity (target: p99 5 ms)");
    for gravity in Gravity::ALL {
        let shape = full(12, 8, gravity);
        let time = |seed| {
            let (dealt, dealing) = timed(|| deal_marked(&shape, 24, every_mark(), seed).unwrap());
            (dealing, timed(|| shuffle(&dealt.board, seed).unwrap()).1)
        };
        let (deals, shuffles): (Vec<_>, Vec<_>) = (0..500).map(time).unzip();
        let [deals, shuffles] = [deals, shuffles].map(Sample::from_iter);
        println!(
            "  {gravity:17}  median {:.2} ms  p99 {:.2} ms  a shuffle's p99 {:.2} ms",
            deals.percentile(50),
            deals.percentile(99),
            shuffles.percentile(99)
        );
    }
}

pub(crate) fn journey() {
    println!("random play on each Journey level (targets: 95% decided in 100 ms, every level won)");
    let (mut dice, mut all) = (Dice::new(7), Vec::new());
    for world in World::ALL {
        let (mut times, mut won) = (Vec::new(), 0);
        for level in world.levels().filter_map(Level::new) {
            let (mut board, mut history) = (level.board().clone(), Vec::new());
            while let (before, Some(pair)) = (board.clone(), dice.play(&mut board)) {
                history.push((before, pair));
                times.push(decide(|| Solver::new(&board), 100.0).1);
            }
            won += usize::from(rewinds_and_wins(&level, board, history));
        }
        all.extend(&times);
        let (count, decided) = (times.len(), Sample::from_iter(times).percent_within(100.0));
        println!("  {:8}  {decided:5.1}% of {count:4}  {won} won", world.name());
    }
    println!("  {:.1}% of {}", Sample::from_iter(all.clone()).percent_within(100.0), all.len());
}

/// Goes back from the end of a game to the last position that the solver can win, and wins it.
fn rewinds_and_wins(level: &Level, mut board: Board, mut history: Vec<(Board, Pair)>) -> bool {
    loop {
        let played: Vec<Pair> = history.iter().map(|(_, pair)| *pair).collect();
        let mut solver = Solver::new(&board).guided_by(level.board(), level.solution(), &played);
        if let Verdict::Winnable(line) = solver.step(100_000) {
            return board.is_won_by(&line);
        }
        let Some((before, _)) = history.pop() else { return false };
        board = before;
    }
}
