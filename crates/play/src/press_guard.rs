//! Keeps a screen from taking a press that was meant for the one before it.

/// Why a screen came up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrival {
    /// The player pressed something.
    #[default]
    Asked,
    /// It came by itself, and may find a finger that is already on its way to a tile.
    Unasked,
}

/// Says for a moment after each change of screen that presses should be dropped.
#[derive(Clone, Copy, Debug, Default)]
pub struct PressGuard {
    /// How the screen came, and when.
    arrival: Option<(Arrival, u64)>,
}

impl PressGuard {
    /// For a screen that comes up now.
    pub fn new(arrival: Arrival, now: u64) -> Self {
        Self { arrival: Some((arrival, now)) }
    }

    /// Lifts the guard of a screen that was asked for: a player who steers or types has seen it.
    pub fn note_steering(&mut self) {
        self.arrival.take_if(|(arrival, _)| *arrival == Arrival::Asked);
    }

    /// Whether to drop a press that cannot be taken back. Even a slow double click comes within
    /// this time.
    pub fn blocks_final_press(&self, now: u64) -> bool {
        self.arrival.is_some_and(|(_, at)| at < now && now < at + 1000)
    }

    /// Whether to drop a press. One at the very instant of arrival passes, so that a program can
    /// drive the game without advancing the clock.
    pub fn blocks(&self, now: u64) -> bool {
        self.arrival.is_some_and(|(arrival, at)| {
            // Longer than the gap in a double tap, and shorter than reading a page and aiming.
            let guard_ms = if arrival == Arrival::Asked { 350 } else { 600 };
            at < now && now < at + guard_ms
        })
    }
}
