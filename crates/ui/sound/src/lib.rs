//! The synthesised sounds and music of Lianliankan.
//!
//! A device is held only while something sounds, so a quiet game costs no processor time. Where
//! there is no device there is silence, and no error.

mod effects;
mod music;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
mod output;
mod synth;

use app::{Sound, Volume, World};

use crate::music::Music;
use crate::output::Output;

/// Plays the game's sounds, over each other and over its music.
#[derive(Default)]
pub struct Speaker {
    output: Option<Output>,
    music: Music,
    /// A sound has been asked for, so the player has done something.
    is_awake: bool,
}

impl Speaker {
    /// Returns at once: no device is touched before the first sound.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a sound, and does not wait for it.
    pub fn play(&mut self, sound: Sound, volume: Volume) {
        if !std::mem::replace(&mut self.is_awake, true) {
            self.follow_music();
        }
        if volume.step() > 0
            && let Some(output) = self.output()
        {
            output.play(sound, volume);
        }
    }

    /// Keeps a world's tune playing, or none. Asking again for the same costs nothing.
    ///
    /// Music waits for the first call of [`play`](Self::play), even a muted one: a browser allows
    /// none before a touch or a key, and a program that has only been opened should be quiet.
    pub fn set_music(&mut self, music: Option<(World, Volume)>) {
        let music = music.filter(|(_, volume)| volume.step() > 0);
        if std::mem::replace(&mut self.music, music) != music && self.is_awake {
            self.follow_music();
        }
    }

    fn follow_music(&mut self) {
        let music = self.music;
        if let Some(output) = if music.is_some() { self.output() } else { self.output.as_mut() } {
            output.set_music(music);
        }
    }

    fn output(&mut self) -> Option<&mut Output> {
        if self.output.is_none() {
            self.output = Output::new();
        }
        self.output.as_mut()
    }
}
