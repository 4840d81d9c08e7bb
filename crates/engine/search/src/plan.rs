//! Moves that a player means to make, named by tile so that they survive slides and detours.

use alloc::vec::Vec;

use rules::{Board, Pair};

use crate::position::{Couple, Position};

/// Couples in the order they are meant to go. No tile is in two of them.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// Last first, as most changes are to the next few moves.
    couples: Vec<Couple>,
}

impl Plan {
    pub(crate) fn with_room_for(position: &Position) -> Self {
        Self { couples: Vec::with_capacity(position.total() / 2) }
    }

    pub(crate) fn set(&mut self, line: &[Couple]) {
        self.couples.clear();
        self.couples.extend(line.iter().rev());
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Couple> {
        self.couples.iter().rev().copied()
    }

    /// Takes out the next move, playable or not.
    pub(crate) fn skip(&mut self) -> Option<Couple> {
        self.couples.pop()
    }

    /// Takes out the first move that can be played now.
    pub(crate) fn take_playable(&mut self, position: &mut Position) -> Option<Couple> {
        let index = self.couples.iter().rposition(|&couple| position.joins(couple))?;
        Some(self.couples.remove(index))
    }

    /// Allows for a move made out of turn. If it splits two couples, their other tiles pair up.
    pub(crate) fn strike(&mut self, played: Couple) {
        let [first, second] = played.tiles().map(|tile| {
            let index = self.couples.iter().rposition(|couple| couple.tiles().contains(&tile))?;
            let Couple(a, b) = self.couples.remove(index);
            Some((index, if a == tile { b } else { a }))
        });
        if let (Some((_, a)), Some((index, b))) = (first, second) {
            self.couples.insert(index, Couple::new(a, b));
        }
    }
}

/// A line that won an earlier board, and the moves played since.
#[derive(Clone, Debug)]
pub(crate) struct Guide {
    pub(crate) earlier: Board,
    pub(crate) line: Vec<Pair>,
    pub(crate) played: Vec<Pair>,
}

impl Guide {
    /// What is left of the line, or `None` if the moves do not lead to this position.
    pub(crate) fn plan(&self, now: &mut Position) -> Option<Plan> {
        let mut then = Position::new(&self.earlier);
        let mut plan = Plan::with_room_for(&then);
        for &pair in &self.line {
            let couple = then.couple_at(pair)?;
            then.play(couple);
            plan.couples.push(couple);
        }
        plan.couples.reverse();
        then.rewind(0);
        for &pair in &self.played {
            let couple = then.couple_at(pair)?;
            then.play(couple);
            plan.strike(couple);
        }
        now.charge(then.spent());
        for couple in &mut plan.couples {
            *couple = now.couple_at(then.pair(*couple))?;
        }
        Some(plan)
    }
}
