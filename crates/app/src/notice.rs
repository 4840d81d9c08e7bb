//! The passing message, and when it goes.

use alloc::string::String;

/// What takes a notice down before its time.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tie {
    /// It may be about the screen that is just coming up.
    Coming,
    /// It is about the screen that shows, and goes with it.
    Screen,
    /// It tells of the player's data, and stays whatever shows.
    None,
}

pub(crate) struct Notice {
    pub(crate) words: String,
    /// When it has been up for as long as it takes to read.
    pub(crate) until: u64,
    tie: Tie,
}

impl Notice {
    pub(crate) fn remark(words: &str, now: u64) -> Self {
        let reading_ms = (1500 + 45 * words.len() as u64).min(10_000);
        Self { words: words.into(), until: now + reading_ms, tie: Tie::Coming }
    }

    pub(crate) fn warning(words: &str, now: u64) -> Self {
        Self { tie: Tie::None, ..Self::remark(words, now) }
    }

    /// An input has had all its effects, and the notice has been shown with them.
    pub(crate) fn settle(&mut self) {
        if self.tie == Tie::Coming {
            self.tie = Tie::Screen;
        }
    }

    pub(crate) fn goes_with_its_screen(&self) -> bool {
        self.tie == Tie::Screen
    }
}
