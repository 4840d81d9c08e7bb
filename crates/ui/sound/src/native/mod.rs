//! Sound on a desktop: a thread that sleeps until there is something to play.

mod mixer;
#[cfg_attr(any(windows, target_os = "macos"), path = "portable.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "alsa.rs")]
mod system;

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use app::{Sound, Volume};

use system::play_until_quiet;

use crate::music::Music;

/// A sound, or only word that the music has changed.
type Cue = Option<(Sound, Volume)>;

/// The music that is asked for. It is read at every cue, so a change outlives a full queue.
type Wish = Arc<Mutex<Music>>;

/// Sounds beyond these are dropped while a slow device opens.
const WAITING_CUES: usize = 8;
/// How long a missing or broken device is left alone.
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(crate) struct Output {
    cues: SyncSender<Cue>,
    wish: Wish,
}

impl Output {
    pub(crate) fn new() -> Option<Self> {
        let (sender, cues) = sync_channel(WAITING_CUES);
        let output = Self { cues: sender, wish: Wish::default() };
        let wish = Arc::clone(&output.wish);
        thread::Builder::new().name("sound".into()).spawn(move || serve(&cues, &wish)).ok()?;
        Some(output)
    }

    pub(crate) fn play(&mut self, sound: Sound, volume: Volume) {
        // A sound that cannot start now is better lost than late.
        let _ = self.cues.try_send(Some((sound, volume)));
    }

    pub(crate) fn set_music(&mut self, music: Music) {
        if let Ok(mut wish) = self.wish.lock() {
            *wish = music;
        }
        let _ = self.cues.try_send(None);
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.set_music(None);
    }
}

fn serve(cues: &Receiver<Cue>, wish: &Wish) {
    let mut next_try = Instant::now();
    let needs_device = |cue: &Cue| cue.is_some() || wish.lock().is_ok_and(|music| music.is_some());
    for first in cues.iter().filter(needs_device) {
        if Instant::now() >= next_try && play_until_quiet(first, cues, wish).is_none() {
            next_try = Instant::now() + RETRY_AFTER;
        }
    }
}
