//! Tries every line, depth first, skipping positions already found lost.

use alloc::vec::Vec;

use crate::choice::choose;
use crate::position::{Couple, Position, cost};
use crate::random::Random;
use crate::solver::Progress;
use crate::table::LostPositions;

/// The most moves held for one position. More are listed once these are tried.
const BATCH: usize = 24;
/// Positions found lost between restarts, for each tile. One early mistake can hide a vast lost
/// subtree, and a restart costs little while the table still has room for all that was learnt.
const RESTART_AFTER: usize = 2;

#[derive(Clone, Copy, Debug)]
struct Frame {
    /// Where this position's moves begin among the untried.
    base: u32,
    /// How many moves come before its next batch, if it has one.
    next_batch: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Exhaust {
    /// One for the start and one for each move played.
    frames: Vec<Frame>,
    untried: Vec<Couple>,
    lost: LostPositions,
    since_restart: usize,
}

impl Exhaust {
    /// A search whose table takes what its stack leaves of `bytes`.
    pub(crate) fn new(position: &Position, bytes: usize) -> Self {
        let depth = position.total() / 2 + 1;
        let stack_bytes = depth * (size_of::<Frame>() + BATCH * size_of::<Couple>());
        Self {
            frames: Vec::with_capacity(depth),
            untried: Vec::with_capacity(depth * BATCH),
            lost: LostPositions::new(bytes.saturating_sub(stack_bytes)),
            since_restart: 0,
        }
    }

    /// Begins the search again. The position must have been rewound to its start.
    pub(crate) fn restart(&mut self) {
        self.untried.clear();
        self.frames.clear();
        self.descend();
        self.since_restart = 0;
    }

    pub(crate) fn advance(&mut self, position: &mut Position, random: &mut Random) -> Progress {
        let Some(frame) = self.frames.last_mut() else { return Progress::Lost };
        let base = frame.base as usize;
        if let Some(&couple) = self.untried[base..].last() {
            self.untried.pop();
            self.enter(position, couple);
        } else if let Some(skip) = frame.next_batch {
            let more = position.list(skip as usize, BATCH, &mut self.untried);
            frame.next_batch = more.then_some(skip + BATCH as u32);
            if let Some(&safe) = self.untried[base..].iter().find(|&&each| position.is_safe(each)) {
                self.untried.truncate(base);
                self.untried.push(safe);
                frame.next_batch = None;
            }
            self.sift(position, base, random);
        } else {
            self.leave(position);
        }
        Progress::Working
    }

    /// Drops the moves known to lose, and puts the most promising on top.
    fn sift(&mut self, position: &mut Position, base: usize, random: &mut Random) {
        position.charge(cost::PROBE * (self.untried.len() - base) as u64);
        let mut kept = base;
        for index in base..self.untried.len() {
            let couple = self.untried[index];
            self.untried[kept] = couple;
            kept += usize::from(
                !position.hash_after(couple).is_some_and(|hash| self.lost.contains(hash)),
            );
        }
        self.untried.truncate(kept);
        if let Some(best) = choose(position, &self.untried[base..], random) {
            self.untried.swap(base + best, kept - 1);
        }
    }

    fn enter(&mut self, position: &mut Position, couple: Couple) {
        // Where hashes are foreseen, `sift` has looked this move up in the table already, and no line
        // tried since can have reached its position.
        let sifted = position.foresees_hashes();
        position.play(couple);
        if !sifted && self.lost.contains(position.hash()) || position.is_doomed() {
            position.undo();
        } else {
            self.descend();
        }
    }

    fn descend(&mut self) {
        self.frames.push(Frame { base: self.untried.len() as u32, next_batch: Some(0) });
    }

    fn leave(&mut self, position: &mut Position) {
        position.charge(cost::STORE);
        self.lost.insert(position.hash());
        self.frames.pop();
        position.undo();
        self.since_restart = self.since_restart.saturating_add(1);
        // The longer no win turns up, the likelier a loss, whose proof restarts only delay.
        let patience = RESTART_AFTER * position.total() + self.lost.stored() / 64;
        if self.since_restart > patience && self.lost.has_room() && !self.frames.is_empty() {
            position.rewind(0);
            self.restart();
        }
    }
}
