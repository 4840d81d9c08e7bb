//! The sections on reviews of games.

use std::collections::BTreeMap;

use lianliankan_search::{Review, deal};
use rules::Gravity;

use crate::boards::{Dice, full};
use crate::reviews::{check_small_game, random_game};
use crate::timing::{Sample, timed};

const MOST_MS: f64 = 3000.0;

pub(crate) fn against_naive() {
    println!("10,000 small games against a naive search (target: all agree)");
    let lost: Vec<_> = (1_000_000..1_010_000).filter_map(check_small_game).collect();
    let by_a_move = lost.iter().filter(|(_, by_a_move)| *by_a_move).count();
    println!("  all agree; {by_a_move} lost by a move, {} from the start", lost.len() - by_a_move);
}

/// Steps until `is_over`, and gives the milliseconds, which are infinite if it takes too long.
fn time_until(review: &mut Review, is_over: fn(&Review) -> bool) -> f64 {
    let mut ms = 0.0;
    while !is_over(review) && ms < MOST_MS {
        ms += timed(|| review.step(200)).1;
    }
    if is_over(review) { ms } else { f64::INFINITY }
}

pub(crate) fn losing_moves() {
    println!("the losing move of random 18 × 8 games (targets: median 100 ms, 99% in 1 s)");
    let others = &Gravity::ALL[1..];
    for (name, gravities) in [("no gravity", &[Gravity::None][..]), ("the others", others)] {
        let lost = (0..).zip(gravities.iter().cycle()).filter_map(|(seed, &gravity)| {
            let start = deal(&full(18, 8, gravity), 36, seed).unwrap().board;
            let played = random_game(&start, &mut Dice::new(seed));
            (played.len() < 72).then_some((start, played))
        });
        let (mut times, mut sizes, mut causes) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (start, played) in lost.take(300) {
            let (mut review, ms) = timed(|| Review::new(&start, &played).unwrap());
            times.push(ms + time_until(&mut review, Review::is_located));
            if review.is_located() {
                time_until(&mut review, |review| review.reason().is_some());
            }
            if let Some(reason) = review.reason() {
                *causes.entry(reason.cause).or_insert(0) += 1;
                sizes.push(reason.cells.len() as f64);
            }
        }
        let [times, sizes] = [times, sizes].map(Sample::from_iter);
        println!(
            "  {name}: median {:.1} ms  p99 {:.0} ms  {:.1}% in 1 s; reasons of {} tiles at the median: {causes:?}",
            times.percentile(50),
            times.percentile(99),
            times.percent_within(1000.0),
            sizes.percentile(50)
        );
    }
}
