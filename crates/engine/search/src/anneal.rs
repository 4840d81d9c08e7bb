//! Looks for a win by changing one move of a line at a time.
//!
//! Most of a line stays playable after a change, in much the same order. Lines that get further are
//! kept, and sometimes shorter ones too, to get out of dead ends.

use alloc::vec::Vec;

use crate::choice::choose;
use crate::plan::Plan;
use crate::position::{Couple, Position, cost};
use crate::random::Random;

/// The most moves to choose among.
const CHOICES: usize = 64;

struct Tuning {
    /// The chance of keeping a line that is one move shorter. Each further move multiplies it again.
    lenience_percent: usize,
    /// Half of all changes are among this many last moves, a quarter among twice as many, and so on.
    near_end: usize,
    /// Attempts without a record before starting afresh.
    patience: u32,
}

impl Tuning {
    /// On a vast board a fresh start is dear, and only the endgame is hard.
    fn of(position: &Position) -> Self {
        if position.is_vast() {
            Self { lenience_percent: 70, near_end: 16, patience: 16_000 }
        } else {
            Self { lenience_percent: 40, near_end: 64, patience: 2000 }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Annealer {
    /// The line being improved: `reached` moves that were played, then any that were only planned.
    line: Vec<Couple>,
    reached: usize,
    /// What is left to play in this attempt.
    plan: Plan,
    /// The depth at which this attempt makes its change.
    change_at: Option<usize>,
    moves: Vec<Couple>,
    record: usize,
    since_record: u32,
}

impl Annealer {
    pub(crate) fn new(position: &Position) -> Self {
        Self {
            line: Vec::with_capacity(position.total() / 2),
            reached: 0,
            plan: Plan::with_room_for(position),
            change_at: None,
            moves: Vec::with_capacity(CHOICES),
            record: 0,
            since_record: 0,
        }
    }

    /// Makes this plan the line to improve.
    pub(crate) fn adopt(&mut self, plan: &Plan) {
        self.line.clear();
        self.line.extend(plan.iter());
    }

    /// Keeps an attempt that is cut short, if it has already got further than the line.
    pub(crate) fn pause(&mut self, position: &Position) {
        if position.depth() > self.reached {
            self.accept(position);
        }
    }

    /// Begins the line again. The position must have been rewound to its start.
    pub(crate) fn restart(&mut self) {
        self.plan.set(&self.line);
        self.change_at = None;
    }

    /// Plays one move, or if there is none, begins the next attempt.
    pub(crate) fn advance(&mut self, position: &mut Position, random: &mut Random) {
        let next = if position.is_doomed() {
            None
        } else if self.change_at == Some(position.depth()) {
            let avoided = self.plan.skip();
            self.improvise(position, avoided, random)
        } else {
            self.plan.take_playable(position).or_else(|| self.improvise(position, None, random))
        };
        if let Some(couple) = next {
            position.play(couple);
        } else {
            self.judge(position, random);
            self.begin_attempt(position, random);
        }
    }

    fn improvise(
        &mut self,
        position: &mut Position,
        avoided: Option<Couple>,
        random: &mut Random,
    ) -> Option<Couple> {
        self.moves.clear();
        position.list(0, CHOICES, &mut self.moves);
        if self.moves.len() > 1 {
            self.moves.retain(|&couple| Some(couple) != avoided);
        }
        let couple = self.moves[choose(position, &self.moves, random)?];
        position.charge(cost::SCAN * position.left() as u64);
        self.plan.strike(couple);
        Some(couple)
    }

    fn judge(&mut self, position: &Position, random: &mut Random) {
        let tuning = Tuning::of(position);
        if (position.depth()..self.reached).all(|_| random.below(100) < tuning.lenience_percent) {
            self.accept(position);
        }
        self.since_record += 1;
        if self.reached > self.record {
            (self.record, self.since_record) = (self.reached, 0);
        } else if self.since_record > tuning.patience {
            self.line.clear();
            (self.reached, self.record, self.since_record) = (0, 0, 0);
        }
    }

    fn accept(&mut self, position: &Position) {
        self.line.clear();
        self.line.extend(position.line().chain(self.plan.iter()));
        self.reached = position.depth();
    }

    fn begin_attempt(&mut self, position: &mut Position, random: &mut Random) {
        // On a long line, the mistake is more likely to be near the end.
        let span =
            (Tuning::of(position).near_end << random.below(64).trailing_ones()).min(self.reached);
        let change_at = self.reached - span + random.below(span);
        let shared = position.line().zip(&self.line).take_while(|(a, b)| a == *b).count();
        position.rewind(shared.min(change_at));
        position.charge(cost::SCAN * position.total() as u64);
        self.plan.set(&self.line[position.depth()..]);
        self.change_at = Some(change_at);
    }
}
