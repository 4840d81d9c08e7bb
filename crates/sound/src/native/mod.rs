//! Sound on a desktop: a thread that sleeps until there is something to play.

mod mixer;

cfg_select! {
    any(windows, target_os = "macos") => {
        mod portable;
        use portable::play_until_quiet;
    }
    _ => {
        mod alsa;
        use alsa::play_until_quiet;
    }
}

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use app::{Sound, Volume};

type Cue = (Sound, Volume);

/// Sounds beyond these are dropped while a slow device opens.
const WAITING_CUES: usize = 8;
/// How long a missing or broken device is left alone.
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(crate) struct Output(SyncSender<Cue>);

impl Output {
    pub(crate) fn new() -> Option<Self> {
        let (sender, cues) = sync_channel(WAITING_CUES);
        thread::Builder::new().name("sound".into()).spawn(move || serve(&cues)).ok()?;
        Some(Self(sender))
    }

    pub(crate) fn play(&mut self, sound: Sound, volume: Volume) {
        // A sound that cannot start now is better lost than late.
        let _ = self.0.try_send((sound, volume));
    }
}

fn serve(cues: &Receiver<Cue>) {
    let mut next_try = Instant::now();
    for first in cues {
        if Instant::now() >= next_try && play_until_quiet(first, cues).is_none() {
            next_try = Instant::now() + RETRY_AFTER;
        }
    }
}
