//! Measures how hard a board is by playing it at random.

use rules::Board;

use crate::random::Random;

const PLAYOUTS: u32 = 64;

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
    /// One number to order boards by, from 0 to 100.
    pub fn score(&self) -> u32 {
        let hunting = u32::from(self.tiles_per_move_tenths).saturating_sub(20).min(160) / 4;
        u32::from(self.stuck_percent.min(100)) * 60 / 100 + hunting
    }

    /// The score as 1 to 5 stars.
    pub fn stars(&self) -> u8 {
        (self.score() / 20).min(4) as u8 + 1
    }
}

/// Measures a [`Difficulty`] in slices.
#[derive(Clone, Debug)]
pub struct Rating {
    start: Board,
    board: Board,
    random: Random,
    playouts: u32,
    stuck: u32,
    moves: u32,
    tenths: u32,
}

impl Rating {
    /// A rating that has not begun.
    pub fn new(board: &Board) -> Self {
        let (start, board, random) = (board.clone(), board.clone(), Random::new(0));
        Self { start, board, random, playouts: 0, stuck: 0, moves: 0, tenths: 0 }
    }

    /// Works for about `work` microseconds of a desktop's time. Gives the result once it is known.
    pub fn step(&mut self, work: u32) -> Option<Difficulty> {
        for _ in 0..work.div_ceil(10) {
            if self.playouts == PLAYOUTS {
                break;
            }
            let pairs = self.board.pairs();
            if let Some(pair) = self.random.pick(&pairs) {
                self.moves += 1;
                self.tenths += (10 * self.board.grid().tile_count() / pairs.len()) as u32;
                self.board.play(pair).expect("listed pairs are legal");
            } else {
                self.playouts += 1;
                self.stuck += u32::from(!self.board.is_won());
                self.board = self.start.clone();
            }
        }
        (self.playouts == PLAYOUTS).then(|| Difficulty {
            stuck_percent: (100 * self.stuck / PLAYOUTS) as u8,
            tiles_per_move_tenths: (self.tenths / self.moves.max(1)) as u16,
        })
    }
}

/// Measures a board's [`Difficulty`] in one go.
pub fn difficulty(board: &Board) -> Difficulty {
    let mut rating = Rating::new(board);
    loop {
        if let Some(difficulty) = rating.step(u32::MAX) {
            return difficulty;
        }
    }
}
