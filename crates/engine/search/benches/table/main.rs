//! Prints the speed table. `cargo bench -- NAME` runs only the sections whose name has NAME in it.

mod bands;
#[path = "../../tests/search/boards.rs"]
mod boards;
mod breadth_first;
mod fresh;
mod marks;
mod review;
#[path = "../../tests/search/reviews.rs"]
mod reviews;
#[path = "../../tests/search/small.rs"]
mod small;
mod timing;

use std::hint::black_box;
use std::ops::ControlFlow;

use lianliankan_search::{Solver, Verdict, deal};
use rules::{Board, Edge, Gravity, Grid, Playfield};

use boards::{Dice, equal_neighbours, full, hard_positions};
use breadth_first::BreadthFirst;
use timing::{Sample, decide, timed};

const SECTIONS: [(&str, fn()); 17] = [
    ("pairs", pairs),
    ("deal", deals),
    ("expert", bands::expert),
    ("bands", bands::all),
    ("shuffles", plain_shuffles),
    ("hard", hard),
    ("fresh", fresh::hard_positions),
    ("play", random_play),
    ("repair", repair),
    ("memory", memory),
    ("growth", growth),
    ("limits", limits),
    ("marks-naive", marks::against_naive),
    ("marks-deal", marks::deals),
    ("marks-journey", marks::journey),
    ("review-naive", review::against_naive),
    ("review-speed", review::losing_moves),
];

fn main() {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    for (name, section) in SECTIONS {
        if names.is_empty() || names.iter().any(|wanted| name.contains(wanted)) {
            print!("\n[{name}] ");
            section();
        }
    }
}

/// Every position of random games on deals of this size, one game for each of `gravities`.
fn positions(columns: usize, rows: usize, kinds: usize, gravities: &[Gravity]) -> Vec<Board> {
    let (mut dice, mut all) = (Dice::new(1), Vec::new());
    for (seed, gravity) in (0..).zip(gravities.iter().copied()) {
        let mut board = deal(&full(columns, rows, gravity), kinds, seed).unwrap().board;
        all.push(board.clone());
        while dice.play(&mut board).is_some() && !board.is_won() {
            all.push(board.clone());
        }
    }
    all
}

/// The pairs that `count` finds on all these items, and its mean time in microseconds.
fn listing<T>(items: &mut [T], count: impl FnMut(&mut T) -> usize) -> (usize, f64) {
    let (pairs, ms) = timed(|| items.iter_mut().map(count).sum());
    (pairs, ms * 1e3 / items.len() as f64)
}

fn pairs() {
    println!("list all pairs, best of 15 rounds (target: 100 times)");
    compare_listings("no gravity", positions(16, 9, 36, &[Gravity::None; 13]));
    compare_listings("all gravities", positions(16, 9, 36, &Gravity::ALL));
}

fn compare_listings(name: &str, mut boards: Vec<Board>) {
    let mut fields: Vec<_> = boards.iter().map(Playfield::new).collect();
    let mut baseline = BreadthFirst::new();
    let mut best = [f64::INFINITY; 4];
    for _ in 0..15 {
        let round = [
            listing(&mut boards, |board| baseline.count_by_pair(board)),
            listing(&mut boards, |board| baseline.count_by_tile(board)),
            listing(&mut boards, |board| black_box(board.pairs()).len()),
            listing(&mut fields, |field| {
                let mut count = 0;
                field.visit_pairs(|pair| {
                    black_box(pair);
                    count += 1;
                    ControlFlow::Continue(())
                });
                count
            }),
        ];
        assert!(round.iter().all(|(pairs, _)| *pairs == round[0].0), "{round:?}");
        best = std::array::from_fn(|index| best[index].min(round[index].1));
    }
    let [by_pair, by_tile, board, field] = best;
    println!(
        "  {name}, {} positions: breadth-first {by_pair:.1} µs by pair, {by_tile:.1} µs by tile",
        boards.len()
    );
    for (name, time) in [("Board::pairs", board), ("Playfield::visit_pairs", field)] {
        println!(
            "    {name}: {time:.3} µs, {:.0} and {:.0} times faster",
            by_pair / time,
            by_tile / time
        );
    }
}

fn deals() {
    println!("2,000 deals for each gravity (targets: p99 0.25 ms, 9 equal neighbours)");
    for gravity in Gravity::ALL {
        let (shape, mut equal) = (full(16, 9, gravity), 0);
        let time = |seed| {
            let (dealt, ms) = timed(|| deal(&shape, 36, seed).unwrap());
            equal += equal_neighbours(dealt.board.grid());
            ms
        };
        let times: Sample = (0..2000).map(time).collect();
        let (median, p99) = (times.percentile(50), times.percentile(99));
        println!(
            "  {gravity:17}  median {median:.3} ms  p99 {p99:.3} ms  {:.1} equal neighbours",
            equal as f64 / 2000.0
        );
    }
}

fn plain_shuffles() {
    println!("2,000 plain shuffles, no gravity (targets: all, median 0.25 ms, p99 100 ms)");
    let mut dice = Dice::new(2);
    let boards = (0..2000).map(|_| dice.plain_shuffle(Gravity::None));
    let times: Sample = boards.map(|board| decide(|| Solver::new(&board), 10e3).1).collect();
    let [median, p99, slowest] = [50, 99, 100].map(|percent| times.percentile(percent));
    println!(
        "  {:.2}% decided  median {median:.2} ms  p99 {p99:.1} ms  slowest {slowest:.0} ms",
        times.percent_within(10e3)
    );
}

/// The same position to the rules, and a new one to the solver.
fn turned_over(board: &Board) -> Board {
    let grid = board.grid();
    let cells: Vec<_> = grid.cells().iter().rev().copied().collect();
    let gravity = match board.gravity() {
        Gravity::Down => Gravity::Up,
        Gravity::Up => Gravity::Down,
        Gravity::Left => Gravity::Right,
        Gravity::Right => Gravity::Left,
        other => other,
    };
    Board::new(Grid::from_cells(grid.columns(), grid.rows(), &cells).unwrap(), gravity, Edge::Open)
}

fn hard() {
    println!("hard positions (targets: none wrong, 85% in 16 ms, 95% in 100 ms)");
    let given = hard_positions();
    let turned = given.iter().map(|(board, winnable)| (turned_over(board), *winnable)).collect();
    for (name, cases) in [("as given", given), ("turned over", turned)] {
        let mut wrong = 0;
        let time = |(board, winnable): &(Board, bool)| {
            let (verdict, ms) = decide(|| Solver::new(board), 2e3);
            wrong += usize::from(verdict == Some(!winnable));
            ms
        };
        let times: Sample = cases.iter().map(time).collect();
        let [at_once, soon, late] = [16.0, 100.0, 2e3].map(|ms| times.percent_within(ms));
        println!(
            "  {} {name:11}  {wrong} wrong  {at_once:.0}% in 16 ms  {soon:.0}% in 100 ms  {late:.0}% in 2 s",
            cases.len()
        );
    }
}

fn random_play() {
    println!("positions from random play, decided in 100 ms (targets: 95%, and all)");
    for gravity in Gravity::ALL {
        let mut dice = Dice::new(3);
        let [any, small] = [1..71, 48..60].map(|moves| {
            let boards = moves.cycle().take(700).map(|moves| dice.midgame(gravity, moves));
            boards.map(|board| decide(|| Solver::new(&board), 100.0).1).collect::<Sample>()
        });
        println!(
            "  {gravity:17}  {:5.1}% of 700  {:5.1}% of 700 with 26 to 48 tiles, slowest {:.1} ms",
            any.percent_within(100.0),
            small.percent_within(100.0),
            small.percentile(100),
        );
    }
}

fn repair() {
    println!("after each random move from a known win, 20 games for each gravity");
    let (mut dice, mut times) = (Dice::new(4), Vec::new());
    for (seed, gravity) in (0..260).zip(Gravity::ALL.into_iter().cycle()) {
        let dealt = deal(&full(16, 9, gravity), 36, seed).unwrap();
        let (mut earlier, mut line, mut board) = (dealt.board.clone(), dealt.solution, dealt.board);
        while let Some(pair) = dice.play(&mut board) {
            let guided = || Solver::new(&board).guided_by(&earlier, &line, &[pair]);
            let (verdict, ms) = timed(|| guided().step(100_000));
            times.push(if verdict == Verdict::Unknown { f64::INFINITY } else { ms });
            let Verdict::Winnable(repaired) = verdict else { break };
            (earlier, line) = (board.clone(), repaired);
        }
    }
    let (count, times) = (times.len(), Sample::from_iter(times));
    println!(
        "  {count} moves  median {:.3} ms  {:.1}% decided in 4 ms",
        times.percentile(50),
        times.percent_within(4.0)
    );
}

fn memory() {
    println!("peak heap (targets: 64 MiB by default, usable in 32 KiB)");
    let mut dice = Dice::new(5);
    let peak = |board: &Board| {
        allocation_counter::measure(|| drop(Solver::new(board).step(6_000_000))).bytes_max
    };
    let most = (0..3).map(|_| peak(&dice.plain_shuffle(Gravity::Left))).max().unwrap();
    println!("  default: {:.1} MiB after 6 s of work", most as f64 / f64::from(1 << 20));
    let (mut times, mut most) = (Vec::new(), 0);
    for (moves, gravity) in (1..71).cycle().zip(Gravity::ALL.into_iter().cycle()).take(910) {
        let board = dice.midgame(gravity, moves);
        let mut ms = 0.0;
        let run = || ms = decide(|| Solver::with_memory(&board, 32 << 10), 100.0).1;
        most = most.max(allocation_counter::measure(run).bytes_max);
        times.push(ms);
    }
    let decided = Sample::from_iter(times).percent_within(100.0);
    println!(
        "  in 32 KiB: {:.1} KiB, {decided:.1}% of 910 positions from random play decided in 100 ms",
        most as f64 / 1024.0
    );
}

fn growth() {
    println!("by size, the gravities taking turns");
    for (columns, rows, kinds) in
        [(10, 6, 15), (16, 9, 36), (24, 12, 64), (30, 16, 64), (40, 40, 64)]
    {
        let (_, list) = listing(&mut positions(columns, rows, kinds, &Gravity::ALL), |board| {
            board.pairs().len()
        });
        let (mut deals, mut solves, mut slices) = (Vec::new(), Vec::new(), Vec::new());
        for (seed, gravity) in (0..39).zip(Gravity::ALL.into_iter().cycle()) {
            let shape = full(columns, rows, gravity);
            let (dealt, ms) = timed(|| deal(&shape, kinds, seed).unwrap());
            deals.push(ms);
            let (mut solver, first) = (Solver::new(&dealt.board), slices.len());
            for _ in 0..5000 {
                let (verdict, ms) = timed(|| solver.step(200));
                slices.push(ms);
                if verdict != Verdict::Unknown {
                    break;
                }
            }
            solves.push(slices[first..].iter().sum());
        }
        let [deals, solves, slices] = [deals, solves, slices].map(Sample::from_iter);
        println!(
            "  {columns} × {rows:2}, {kinds} kinds  list {list:5.2} µs  median deal {:.3} ms, solve {:.2} ms  step(200) median {:.2} ms, longest {:.2} ms",
            deals.percentile(50),
            solves.percentile(50),
            slices.percentile(50),
            slices.percentile(100),
        );
    }
}

fn limits() {
    println!("60 plain shuffles for each gravity (target: 90% in 1 s)");
    for gravity in Gravity::ALL {
        let mut dice = Dice::new(6);
        let boards = (0..60).map(|_| dice.plain_shuffle(gravity));
        let times: Sample = boards.map(|board| decide(|| Solver::new(&board), 1e3).1).collect();
        let [soon, late] = [100.0, 1e3].map(|ms| times.percent_within(ms));
        println!("  {gravity:17}  {soon:3.0}% decided in 100 ms  {late:3.0}% in 1 s");
    }
    let shape = full(40, 40, Gravity::Center);
    let boards = (100..130).map(|seed| deal(&shape, 64, seed).unwrap().board);
    let times: Sample = boards.map(|board| decide(|| Solver::new(&board), 5e3).1).collect();
    println!(
        "30 deals of 40 × 40 under center (target: 1 s)  {:.0}%  median {:.0} ms  slowest {:.0} ms",
        times.percent_within(1e3),
        times.percentile(50),
        times.percentile(100),
    );
}
