//! Tries every line on a [`Packed`] board, depth first, skipping positions already found lost.
//!
//! One early mistake can hide a vast lost subtree, so the search often backs up to a random depth
//! and chooses again. It keeps what it has proved, so one search serves for wins and for losses.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Move, Packed, Undo};
use crate::position::Position;
use crate::random::Random;
use crate::solver::Progress;
use crate::table::LostPositions;

/// The most that the board and the stacks can take.
const OWN_BYTES: usize = 96 << 10;
/// A smaller table would forget too much of what backing up leaves behind.
const LEAST_TABLE_BYTES: usize = 64 << 10;
/// Moves played or taken back in one call of [`Dive::advance`].
const STEPS_AT_ONCE: usize = 16;
/// Positions found lost before backing up.
const PATIENCE: usize = 20;

#[derive(Clone, Copy, Debug)]
struct Frame {
    /// Where this position's legal moves begin. The first `open` of them may still win.
    base: usize,
    open: usize,
    /// The move that led here, and how to take it back.
    played: Move,
    undo: Undo,
}

#[derive(Clone, Debug)]
pub(crate) struct Dive {
    board: Box<Packed>,
    /// One for the start and one for each move played.
    frames: Vec<Frame>,
    moves: Vec<Move>,
    lost: LostPositions,
    since_backing_up: usize,
}

impl Dive {
    /// A search of this position, if it suits one and fits in `bytes`.
    pub(crate) fn new(position: &Position, bytes: usize) -> Option<Self> {
        let table_bytes = bytes.checked_sub(OWN_BYTES).filter(|&left| left >= LEAST_TABLE_BYTES)?;
        let board = Packed::new(position.start())?;
        let mut moves = Vec::new();
        board.list(&mut moves);
        let mut frames = Vec::with_capacity(position.total() / 2 + 1);
        frames.push(Frame { base: 0, open: moves.len(), played: [0; 2], undo: Undo::default() });
        Some(Self {
            board,
            frames,
            moves,
            lost: LostPositions::new(table_bytes),
            since_backing_up: 0,
        })
    }

    /// Searches a little. It plays on `position` only once it has a win to show.
    pub(crate) fn advance(&mut self, position: &mut Position, random: &mut Random) -> Progress {
        for _ in 0..STEPS_AT_ONCE {
            let Some(frame) = self.frames.last_mut() else { return Progress::Lost };
            if frame.open > 0 {
                let open = &mut self.moves[frame.base..][..frame.open];
                frame.open -= 1;
                open.swap(choose(&self.board, open, random), frame.open);
                let tiles = open[frame.open];
                self.enter(tiles);
                position.charge(self.board.move_cost());
            } else if self.frames.len() > position.total() / 2 {
                self.show_win(position);
                break;
            } else {
                self.leave(random);
            }
        }
        Progress::Working
    }

    fn enter(&mut self, played: Move) {
        let undo = self.board.play(played);
        let board = &*self.board;
        if board.two_axes && self.lost.contains(board.hash) {
            return self.board.undo(&undo);
        }
        let base = self.moves.len();
        board.relist(&undo, &mut self.moves, self.frames.last().map_or(0, |frame| frame.base));
        let moves = &mut self.moves[base..];
        let mut open = moves.len();
        if let Some(safe) = moves.iter().position(|&tiles| board.is_safe(tiles)) {
            moves.swap(0, safe);
            open = 1;
        }
        if !board.two_axes {
            for index in 0..core::mem::take(&mut open) {
                let is_lost = self.lost.contains(board.hash_after(moves[index]));
                moves.swap(open, index);
                open += usize::from(!is_lost);
            }
        }
        self.frames.push(Frame { base, open, played, undo });
    }

    fn leave(&mut self, random: &mut Random) {
        self.lost.insert(self.board.hash);
        self.take_back();
        self.since_backing_up += 1;
        // The longer no win turns up, the likelier a loss, whose proof backing up only delays.
        if self.since_backing_up > PATIENCE + self.lost.stored() / 64 && self.lost.has_room() {
            self.since_backing_up = 0;
            let kept = 1 + random.below(self.frames.len() * 7 / 10);
            while self.frames.len() > kept {
                self.take_back();
                // Reopen the move just taken back, which is not proved lost. It follows the open
                // ones.
                self.frames.last_mut().expect("the start is kept").open += 1;
            }
        }
    }

    fn take_back(&mut self) {
        if let Some(frame) = self.frames.pop().filter(|_| !self.frames.is_empty()) {
            self.moves.truncate(frame.base);
            self.board.undo(&frame.undo);
        }
    }

    fn show_win(&mut self, position: &mut Position) {
        let mut pairs = Vec::with_capacity(self.frames.len());
        for frame in self.frames[1..].iter().rev() {
            self.board.undo(&frame.undo);
            pairs.push(self.board.pair(frame.played));
        }
        for &pair in pairs.iter().rev() {
            position.play(position.couple_at(pair).expect("both boards slide alike"));
        }
    }
}

/// Prefers moves that finish a kind or let it be finished, and high tiles, with some luck mixed in.
fn choose(board: &Packed, moves: &[Move], random: &mut Random) -> usize {
    if let [_] = moves {
        return 0;
    }
    let appeal = |&index: &usize| {
        let tiles = moves[index];
        let [a, b] = tiles.map(|tile| usize::from(board.sites[board.spots[tile]].height));
        let finishing = board.finishes(tiles) | board.joins(Packed::rest(tiles));
        8 * (a + b) + 50 * usize::from(finishing) + random.below(100)
    };
    (0..moves.len()).max_by_key(appeal).unwrap_or(0)
}
