//! What combos mean in a game: in most modes they show, and in some they score.

use rules::{Combo, Game, Move};

/// How a game's combos are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// The longest wait that keeps a combo going. With 0 there are no combos.
    pub window_ms: u32,
    /// Whether a combo multiplies the points.
    pub multiplies: bool,
}

/// What one match came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    /// Its place in its combo, from 1.
    pub combo: u32,
    /// What it scored.
    pub points: u32,
}

impl Reward {
    /// A match that is part of no combo.
    pub fn single(played: &Move) -> Self {
        Self { combo: 1, points: played.link.points() }
    }
}

impl Scoring {
    /// That of a game about which nothing is known but its moves.
    pub const PLAIN: Self = Self { window_ms: Combo::WINDOW_MS, multiplies: false };

    /// The points of the moves that stand.
    pub fn score(self, game: &Game) -> u32 {
        if self.multiplies { game.combo(self.window_ms).score() } else { game.score() }
    }

    /// For the move that the game has just taken.
    pub fn reward(self, played: &Move, game: &Game) -> Reward {
        let combo = game.combo(self.window_ms);
        Reward { combo: combo.count(), points: played.link.points() * self.multiplier(&combo) }
    }

    /// What the points of a combo's latest match count for.
    pub fn multiplier(self, combo: &Combo) -> u32 {
        if self.multiplies { combo.multiplier() } else { 1 }
    }
}
