//! The game as the firmware runs it: one short turn after another.

use alloc::boxed::Box;
use alloc::vec::Vec;

use app::{App, Config, Effect, Platform, Sound, Volume};
use handheld::{Button, Screen};

use crate::slots::Slots;

/// Animations run at 40 frames a second, which leaves the solver time between them.
const FRAME_MS: u32 = 25;

/// What a turn leaves to the drivers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// The screen was drawn again.
    pub drew: bool,
    /// The last sound asked for; a buzzer plays one at a time.
    pub sound: Option<(Sound, Volume)>,
}

/// The app, its screen and its storage. The same turns always give the same pixels.
pub struct Console {
    app: App,
    screen: Screen,
    slots: Slots,
    thinking: bool,
    next_frame_ms: Option<u64>,
}

impl Console {
    /// Starts from a save, which may be empty.
    pub fn new(seed: u64, save: &[u8]) -> Self {
        let slots = Slots::new(save);
        let app = App::new(Config::new(Platform::Device, seed), Box::new(slots.clone()));
        Self { app, screen: Screen::new(), slots, thinking: false, next_frame_ms: Some(0) }
    }

    /// Whether a turn is due even with no press. If not, the chip may sleep.
    pub fn is_due(&self, now_ms: u64) -> bool {
        self.thinking || self.is_frame_due(now_ms)
    }

    fn is_frame_due(&self, now_ms: u64) -> bool {
        self.next_frame_ms.is_some_and(|due| due <= now_ms)
    }

    /// Either draws a frame or thinks for a moment, never both, so that a press waits for little.
    pub fn turn(&mut self, now_ms: u64, press: Option<Button>) -> Turn {
        let drew = press.is_some() || self.is_frame_due(now_ms);
        if drew {
            self.app.tick(now_ms);
            if let Some(input) = press.and_then(|button| self.screen.press(button)) {
                self.app.handle(input);
            }
            self.screen.draw(&self.app.view());
            let wait = self.app.wake_in_ms();
            self.next_frame_ms = wait.map(|ms| now_ms + u64::from(ms.max(FRAME_MS)));
            // While the solver has work, the app asks for every frame, and so for one after its last.
            self.thinking = wait == Some(0);
        } else {
            self.thinking = self.app.think();
        }
        let sound = self.app.take_effects().into_iter().rev().find_map(|effect| match effect {
            Effect::Sound(sound, volume) => Some((sound, volume)),
            _ => None,
        });
        Turn { drew, sound }
    }

    /// Whether the amplifier should be on. It stays on between tunes, as in MakeCode, since it
    /// may take longer to wake than a short one lasts.
    pub fn is_audible(&self) -> bool {
        self.app.volume().step() > 0
    }

    /// The game.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The latest frame.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// A save to write, if the game came to rest with something changed.
    pub fn take_save(&mut self) -> Option<Vec<u8>> {
        self.slots.take_save()
    }

    /// Says that a save could not be written.
    pub fn save_failed(&mut self) {
        self.slots.save_failed();
    }
}
