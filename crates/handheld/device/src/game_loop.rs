//! The game as the firmware runs it: one short turn after another.

use alloc::vec::Vec;

use handheld::{Button, Handheld, Screen, Standalone};
use play::{Shell, Sound, Volume};

use crate::saves::CAPACITY;

/// Animations run at 40 frames a second, which leaves the solver time between them.
const FRAME_MS: u64 = 25;

/// What a turn leaves to the drivers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// The screen was drawn again.
    pub drew: bool,
    /// The last sound asked for; a buzzer plays one at a time.
    pub sound: Option<(Sound, Volume)>,
}

/// The handheld's game and its host. The same turns always give the same pixels.
pub struct GameLoop {
    handheld: Handheld,
    host: Standalone,
    next_frame_ms: Option<u64>,
}

impl GameLoop {
    /// Starts from a save, which may be empty.
    pub fn new(seed: u64, save: &[u8]) -> Self {
        let host = Standalone::new(seed, save, CAPACITY);
        Self { handheld: Handheld::default(), host, next_frame_ms: Some(0) }
    }

    /// Whether a turn is due even with no press. If not, the chip may sleep.
    pub fn is_due(&self, now_ms: u64) -> bool {
        self.handheld.is_thinking() || self.is_frame_due(now_ms)
    }

    fn is_frame_due(&self, now_ms: u64) -> bool {
        self.next_frame_ms.is_some_and(|due| due <= now_ms)
    }

    /// Either draws a frame or thinks for a moment, never both, so that a press waits for little.
    pub fn turn(&mut self, now_ms: u64, press: Option<Button>) -> Turn {
        let drew = press.is_some() || self.is_frame_due(now_ms);
        let Self { handheld, host, .. } = self;
        if drew {
            let passed = now_ms.saturating_sub(host.now);
            host.now += passed;
            handheld.tick(passed, host);
            press.into_iter().for_each(|button| handheld.press(button, host));
            handheld.draw(host);
            // Keep drawing while the solver has work, so that a frame also follows its verdict.
            let wakes = [
                handheld.is_thinking().then_some(now_ms),
                handheld.wake_at(host),
                host.notices().ends_at(now_ms),
            ];
            self.next_frame_ms =
                wakes.into_iter().flatten().min().map(|at| at.max(now_ms + FRAME_MS));
        } else {
            handheld.think(host);
        }
        Turn { drew, sound: self.host.sound.take() }
    }

    /// Whether the amplifier should be on. It stays on between tunes, as in MakeCode, since it
    /// may take longer to wake than a short one lasts.
    pub fn is_audible(&self) -> bool {
        self.host.loudness().step() > 0
    }

    /// The game, and the host that it needs to say what it shows.
    pub fn game(&mut self) -> (&Handheld, &mut Standalone) {
        (&self.handheld, &mut self.host)
    }

    /// The latest frame.
    pub fn screen(&self) -> &Screen {
        self.handheld.screen()
    }

    /// A save to write, if the game came to rest with something changed.
    pub fn take_save(&mut self) -> Option<Vec<u8>> {
        self.host.take_save()
    }

    /// Says that a save could not be written.
    pub fn save_failed(&mut self) {
        self.host.save_failed("flash write failed");
        self.next_frame_ms = Some(self.host.now);
    }
}
