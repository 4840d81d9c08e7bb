//! Measures how hard a board is by playing it at random.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rules::Board;

use crate::position::{Couple, Position, cost};
use crate::random::Random;

const PLAYOUTS: u32 = 64;
/// Counting pairs stops here, or a large board of few kinds would take minutes.
const PLENTY: usize = 512;

/// How hard a board is for a player who picks pairs at random. It is not checked against people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The share of playouts that got stuck.
    pub stuck_percent: u8,
    /// The mean number of tiles for each available pair, in tenths.
    pub tiles_per_move_tenths: u16,
}

impl Difficulty {
    /// One number to order boards by, from 0 to 100: up to 60 for getting stuck, and up to 40 for
    /// having 2 to 18 tiles to look through for each pair.
    pub fn score(&self) -> u32 {
        let hunting = u32::from(self.tiles_per_move_tenths).saturating_sub(20).min(160) / 4;
        u32::from(self.stuck_percent.min(100)) * 60 / 100 + hunting
    }

    /// The score as 1 to 5 stars.
    pub fn stars(&self) -> u8 {
        (self.score() / 20).min(4) as u8 + 1
    }
}

/// Measures a [`Difficulty`] in slices, over 64 seeded playouts.
#[derive(Clone, Debug)]
pub struct Rating {
    position: Box<Position>,
    random: Random,
    choices: Vec<Couple>,
    granted: u64,
    playouts: u32,
    stuck: u32,
    moves: u32,
    tenths: u32,
}

impl Rating {
    /// A rating that has not begun.
    pub fn new(board: &Board) -> Self {
        Self {
            position: Box::new(Position::new(board)),
            random: Random::new(0),
            choices: Vec::new(),
            granted: 0,
            playouts: 0,
            stuck: 0,
            moves: 0,
            tenths: 0,
        }
    }

    /// Works for about `work` microseconds of a desktop's time. Gives the result once it is known.
    pub fn step(&mut self, work: u32) -> Option<Difficulty> {
        self.granted = self.granted.saturating_add(u64::from(work) * cost::UNIT);
        while self.playouts < PLAYOUTS && self.position.spent() < self.granted {
            self.advance();
        }
        (self.playouts == PLAYOUTS).then(|| Difficulty {
            stuck_percent: (100 * self.stuck / PLAYOUTS) as u8,
            tiles_per_move_tenths: (self.tenths / self.moves.max(1)) as u16,
        })
    }

    fn advance(&mut self) {
        let (position, choices) = (&mut *self.position, &mut self.choices);
        choices.clear();
        position.list(0, PLENTY, choices);
        position.charge(cost::APPEAL * (choices.len() as u64 + 1));
        if choices.is_empty() {
            self.playouts += 1;
            self.stuck += u32::from(position.left() > 0);
            position.rewind(0);
        } else {
            self.moves += 1;
            self.tenths += (10 * position.left() / choices.len()) as u32;
            // Picked in reading order, so that ratings outlast changes to the order of listing.
            let nth = self.random.below(choices.len());
            let couple =
                *choices.select_nth_unstable_by_key(nth, |&each| position.pair(each).sorted()).1;
            position.play(couple);
        }
    }
}

/// Measures a board's [`Difficulty`] in one go.
///
/// ```
/// # use lianliankan_search::difficulty;
/// # use rules::{Board, Edge, Gravity};
/// let crossed = Board::new("AB BA".parse()?, Gravity::None, Edge::Open);
/// assert_eq!(difficulty(&crossed).stuck_percent, 100);
/// # Ok::<(), rules::GridError>(())
/// ```
pub fn difficulty(board: &Board) -> Difficulty {
    let mut rating = Rating::new(board);
    loop {
        if let Some(difficulty) = rating.step(u32::MAX) {
            return difficulty;
        }
    }
}
