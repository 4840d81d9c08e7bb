//! A model of a person at play. Its numbers are guesses, and are not checked against people.
//!
//! The person never looks ahead. Each legal pair catches the eye more or less; the more they all
//! do, and the fewer tiles there are to look through, the sooner one is found.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::{Board, Kind, Mark, Pair, Pos};

use crate::dealer::{bombs, shuffle};
use crate::design::{WAYS, step};

/// Seconds to take in a new or shuffled board.
const FIRST_LOOK: f64 = 2.0;
/// Seconds for the two taps of a pair.
const TAPS: f64 = 1.1;
/// Seconds for each tile that can be chosen, when the only pair is two neighbours.
const GLANCE: f64 = 0.18;
/// Even the most hidden pair is found in this many seconds, by going through the kinds.
const LONGEST_SEARCH: f64 = 20.0;
/// How well a pair catches the eye with no turn, one and two.
const BY_TURNS: [f64; 3] = [1.0, 0.7, 0.5];
/// Tiles this many cells further apart than neighbours catch it half as well.
const HALVING_DISTANCE: f64 = 5.0;
/// The share that is left for each tile under a veil.
const VEILED: f64 = 0.3;
/// How much likelier a pair is taken if it holds a key, or breaks ice or a crate.
const USEFUL: f64 = 3.0;
/// Likewise if it holds a bomb. This halves with each cell between it and the nearest bomb.
const URGENT: f64 = 30.0;
/// Seconds to turn a veiled tile up and take it in.
const PEEK: f64 = 1.0;
/// Par is this many times the median win, and one step more, rounded to a step.
const PAR_ALLOWANCE: f64 = 1.15;
const PAR_STEP: f64 = 5.0;
/// A board that has no pair after this many shuffles is lost.
const SHUFFLES: usize = 40;

/// How a board went, over many tries.
#[derive(Clone, Copy)]
pub(crate) struct Measure {
    /// The difficulty: the mean seconds until a win, when a lost board is started again.
    pub(crate) seconds: f64,
    /// The share of tries that were lost.
    pub(crate) lost: f64,
    /// Free shuffles in a try.
    pub(crate) shuffles: f64,
    pub(crate) par_seconds: u32,
}

pub(crate) fn measure(board: &Board, tries: usize, seed: u64) -> Measure {
    let mut random = Pcg32::seed_from_u64(seed);
    let tries: Vec<Try> = (0..tries).map(|_| play(board.clone(), &mut random)).collect();
    let mut wins: Vec<f64> = tries.iter().filter(|one| one.won).map(|one| one.seconds).collect();
    wins.sort_by(f64::total_cmp);
    let par = wins.get(wins.len() / 2).copied().unwrap_or_default() * PAR_ALLOWANCE + PAR_STEP;
    let count = tries.len() as f64;
    Measure {
        seconds: tries.iter().map(|one| one.seconds).sum::<f64>() / (wins.len() as f64).max(0.5),
        lost: 1.0 - wins.len() as f64 / count,
        shuffles: tries.iter().map(|one| f64::from(one.shuffles)).sum::<f64>() / count,
        par_seconds: ((par / PAR_STEP).round() * PAR_STEP) as u32,
    }
}

struct Try {
    won: bool,
    seconds: f64,
    shuffles: u32,
}

fn play(mut board: Board, random: &mut Pcg32) -> Try {
    let (mut seconds, mut shuffles) = (FIRST_LOOK, 0);
    while !board.is_won() && !board.is_blown() {
        let pairs = crate::record::sorted_pairs(&board);
        if pairs.is_empty() {
            let Some(shuffled) = shuffled(&board, random) else { break };
            (board, seconds, shuffles) = (shuffled, seconds + FIRST_LOOK, shuffles + 1);
            continue;
        }
        let catches: Vec<f64> = pairs.iter().map(|&pair| catches_eye(&board, pair)).collect();
        let held = board.marks().filter(|(_, mark)| mark.holds()).count();
        let free = (board.grid().tile_count() - held) as f64;
        let search = (GLANCE * free / catches.iter().sum::<f64>()).min(LONGEST_SEARCH);
        seconds += TAPS + search * (0.5 + fraction(random));

        let ticking: Vec<Pos> = bombs(&board).map(|(pos, _)| pos).collect();
        // The least of exponential draws is a choice in proportion to their rates.
        let noticed = pairs.iter().zip(catches).map(|(&pair, catch)| {
            (-fraction(random).ln() / (catch * appeal(&board, pair, &ticking)), pair)
        });
        let (_, pair) = noticed.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a pair");
        seconds += PEEK * f64::from(veils(&board, pair));
        board.play(pair).expect("a listed pair is legal");
    }
    Try { won: board.is_won(), seconds, shuffles }
}

fn catches_eye(board: &Board, pair: Pair) -> f64 {
    let turns = board.link(pair).expect("a listed pair is legal").turns();
    let apart = f64::from(pair.0.distance(pair.1) - 1) / HALVING_DISTANCE;
    BY_TURNS[usize::from(turns)] * VEILED.powi(veils(board, pair)) / (1.0 + apart)
}

fn veils(board: &Board, pair: Pair) -> i32 {
    [pair.0, pair.1].into_iter().map(|pos| i32::from(board.mark(pos) == Some(Mark::Veil))).sum()
}

fn appeal(board: &Board, pair: Pair, bombs: &[Pos]) -> f64 {
    let ends = [pair.0, pair.1];
    let breaks = |pos| matches!(board.mark(pos), Some(Mark::Ice | Mark::Crate));
    let useful = |pos: Pos| {
        matches!(board.mark(pos), Some(Mark::Key(_)))
            || WAYS.iter().any(|&way| breaks(step(pos, way)))
    };
    let to_bomb = bombs.iter().flat_map(|&bomb| ends.map(|end| bomb.distance(end))).min();
    let urgency = to_bomb.map_or(1.0, |cells| URGENT / 2_f64.powi(cells.into()));
    urgency.max(if ends.into_iter().any(useful) { USEFUL } else { 1.0 })
}

/// The game's own shuffle can always be won. This one only has a pair, which is a little harder.
fn shuffled(board: &Board, random: &mut Pcg32) -> Option<Board> {
    let mut kinds: Vec<Kind> = board.grid().tiles().map(|(_, kind)| kind).collect();
    (0..SHUFFLES).find_map(|_| {
        shuffle(random, &mut kinds);
        Some(board.relabelled(kinds.iter().copied())).filter(|board| !board.pairs().is_empty())
    })
}

/// Between 0 and 1, and neither.
fn fraction(random: &mut Pcg32) -> f64 {
    (f64::from(random.next_u32()) + 0.5) / 2_f64.powi(32)
}
