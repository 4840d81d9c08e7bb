//! What combos mean in a game: they always show, and in some modes they score.

use rules::{Combo, Game, Move};

/// How a game's combos are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scoring {
    pub(crate) window_ms: u32,
    /// Whether a combo multiplies the points.
    pub(crate) multiplies: bool,
}

/// What one match came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reward {
    /// Its place in its combo, from 1.
    pub(crate) combo: u32,
    pub(crate) points: u32,
}

impl Reward {
    /// A match that is part of no combo.
    pub(crate) fn single(played: &Move) -> Self {
        Self { combo: 1, points: played.link.points() }
    }
}

impl Scoring {
    /// That of a game about which nothing is known but its moves.
    pub(crate) const PLAIN: Self = Self { window_ms: Combo::WINDOW_MS, multiplies: false };

    pub(crate) fn score(self, game: &Game) -> u32 {
        if self.multiplies { game.combo(self.window_ms).score() } else { game.score() }
    }

    /// For the move that the game has just taken.
    pub(crate) fn reward(self, played: &Move, game: &Game) -> Reward {
        let combo = game.combo(self.window_ms);
        Reward { combo: combo.count(), points: played.link.points() * self.multiplier(&combo) }
    }

    /// The run to show, while it can be extended. One match is no run yet.
    pub(crate) fn view(self, game: &Game) -> Option<crate::Combo> {
        self.view_of(&game.combo(self.window_ms), game.elapsed_ms())
    }

    /// The same for a run that no game holds.
    pub(crate) fn view_of(self, combo: &Combo, now_ms: u32) -> Option<crate::Combo> {
        let left_ms = combo.remaining_ms(now_ms);
        (combo.count() > 1 && left_ms > 0).then(|| crate::Combo {
            count: combo.count(),
            multiplier: self.multiplier(combo),
            left_ms,
            window_ms: self.window_ms,
        })
    }

    fn multiplier(self, combo: &Combo) -> u32 {
        if self.multiplies { combo.multiplier() } else { 1 }
    }
}
