//! Fills the data files of `crates/engine/puzzles`: `cargo run -p xtask-puzzles`.
//!
//! Players keep results, so it only adds: the trials that are missing, and rated puzzles until each
//! theme has its share.

mod chance;
mod judge;
mod likeness;
mod mine;
mod players;
#[cfg(test)]
mod tests;
mod tree;
mod trials;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use journey::Trial;
use puzzles::{Puzzle, Theme};
use rand_pcg::Pcg32;

use likeness::likeness;

const HEADING: &str = "// Made by xtask/puzzles. src/line.rs explains the fields.\n";
const SEED: u64 = 0x4c4c_4b32;
const THREADS: usize = 4;
/// So many puzzles are mined at once, each from at most so many deals.
const BATCH: u64 = 100;
const DEALS: usize = 100;

/// How many rated puzzles a theme should have.
fn share(theme: Theme) -> usize {
    match theme {
        Theme::Gravity => 280,
        Theme::Locks | Theme::Bombs => 190,
        Theme::Walls => 170,
        Theme::Crossing | Theme::Ice => 90,
        Theme::Crates => 60,
    }
}

fn main() -> Result<()> {
    let (mut trials, mut rated) = (load("trials.txt")?, load("rated.txt")?);
    let trial = |trial: &Trial| match trials.iter().find(|puzzle| puzzle.id == trial.id()) {
        Some(kept) => Ok(kept.clone()),
        None => trials::mine(*trial, &mut Pcg32::new(SEED, trial.number().into())),
    };
    let mined = in_parallel(&Trial::all().collect::<Vec<_>>(), trial);
    let faults: Vec<String> =
        mined.iter().filter_map(|it| Some(it.as_ref().err()?.to_string())).collect();
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    trials = mined.into_iter().flatten().collect();
    store("trials.txt", &trials)?;

    let mut known: HashSet<_> = trials.iter().chain(&rated).map(|it| likeness(&it.board)).collect();
    while let batch @ [_, ..] = &next_themes(&rated)[..] {
        let before = rated.len();
        let mine = |&(place, theme): &(u64, Theme)| {
            let mut random = Pcg32::new(SEED + 1 + before as u64, place);
            let mut found = (0..DEALS).filter_map(|_| mine::rated(theme, &mut random));
            found.find(|puzzle| !known.contains(&likeness(&puzzle.board)))
        };
        for puzzle in in_parallel(batch, mine).into_iter().flatten() {
            if known.insert(likeness(&puzzle.board)) {
                rated.push(Puzzle { id: format!("puzzle-{}", rated.len() + 1), ..puzzle });
            }
        }
        ensure!(rated.len() > before, "no more puzzles turn up");
        store("rated.txt", &rated)?;
    }
    report(&rated);
    ensure!(faults.is_empty(), "{} trials are missing", faults.len());
    Ok(())
}

/// The themes of the next batch, numbered. They take turns in proportion to their shares.
fn next_themes(rated: &[Puzzle]) -> Vec<(u64, Theme)> {
    let missing = |theme: Theme| {
        let count = rated.iter().filter(|puzzle| puzzle.theme == theme).count();
        (count..share(theme)).map(move |place| (1000 * place / share(theme), theme))
    };
    let mut turns: Vec<_> = Theme::ALL.into_iter().flat_map(missing).collect();
    turns.sort_unstable();
    (0..BATCH).zip(turns.into_iter().map(|(_, theme)| theme)).collect()
}

/// The results in the order of the jobs.
fn in_parallel<J: Sync, R: Send>(jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&it| it < jobs.len());
        std::iter::from_fn(take).map(|index| (index, work(&jobs[index]))).collect::<Vec<_>>()
    };
    let mut results: Vec<(usize, R)> = thread::scope(|scope| {
        let workers = [(); THREADS].map(|()| scope.spawn(worker));
        workers.into_iter().flat_map(|it| it.join().expect("no job panics")).collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/engine/puzzles").join(name)
}

fn load(name: &str) -> Result<Vec<Puzzle>> {
    let text = fs::read_to_string(path(name))?;
    let read = |line| Puzzle::from_line(line).with_context(|| format!("{name}: bad line {line}"));
    text.lines().filter(|line| !line.starts_with("//")).map(read).collect()
}

fn store(name: &str, puzzles: &[Puzzle]) -> Result<()> {
    let lines: String = puzzles.iter().map(|puzzle| puzzle.to_line() + "\n").collect();
    Ok(fs::write(path(name), format!("{HEADING}{lines}"))?)
}

fn report(rated: &[Puzzle]) {
    println!("theme     count  lowest  median highest");
    for theme in Theme::ALL {
        let mut ratings: Vec<u16> =
            rated.iter().filter(|it| it.theme == theme).map(|it| it.rating).collect();
        ratings.sort_unstable();
        let count = ratings.len();
        let [low, middle, high] = [0, count / 2, count - 1].map(|index| ratings[index]);
        println!("{:9} {count:5} {low:7} {middle:7} {high:7}", theme.name());
    }
}
