//! Short boards on which a tempting move loses: the rated puzzles, and the Journey's trials.
//!
//! `xtask/puzzles` mines them. Players keep results, so an id gives the same board in every release.
//!
//! ```
//! use lianliankan_puzzles::{Puzzle, RATED};
//!
//! let puzzle = Puzzle::rated(RATED, 1).expect("puzzles count from 1");
//! assert_eq!(puzzle.id, "puzzle-1");
//! assert!(puzzle.board.is_won_by(&puzzle.solution));
//! ```

#![no_std]

extern crate alloc;

mod line;
mod theme;

use alloc::string::String;
use alloc::vec::Vec;

use journey::Trial;
use rules::{Board, Pair};
pub use theme::Theme;

/// The file of rated puzzles. A program that does not name it does not hold it, and may fetch it.
pub static RATED: &str = include_str!("../rated.txt");
static TRIALS: &str = include_str!("../trials.txt");

/// A rated puzzle or a trial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Such as `puzzle-7` or `garden-trial-1`.
    pub id: String,
    /// How hard it is, on Elo's scale. It comes from simulated players, not from people.
    pub rating: u16,
    /// Why its tempting move loses.
    pub theme: Theme,
    /// The board, with kinds below 24.
    pub board: Board,
    /// A line that wins it.
    pub solution: Vec<Pair>,
}

impl Puzzle {
    /// The rated puzzle of this number, from 1, in a copy of [`RATED`].
    pub fn rated(file: &str, number: u16) -> Option<Self> {
        Self::from_line(lines(file).nth(usize::from(number).checked_sub(1)?)?)
    }

    /// Every rated puzzle, in the order of their numbers.
    pub fn all_rated() -> impl Iterator<Item = Self> {
        lines(RATED).map(read)
    }

    /// The number and rating of every puzzle in such a copy, without reading its board.
    pub fn ratings(file: &str) -> impl Iterator<Item = (u16, u16)> {
        let rating = |line: &str| line.split(' ').nth(1)?.parse().ok();
        (1..).zip(lines(file).map_while(rating))
    }

    /// The puzzle of a trial.
    pub fn of_trial(trial: Trial) -> Self {
        read(lines(TRIALS).nth(usize::from(trial.number()) - 1).expect("each trial has a line"))
    }
}

fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with("//"))
}

fn read(line: &str) -> Puzzle {
    Puzzle::from_line(line).expect("a test reads every line")
}
