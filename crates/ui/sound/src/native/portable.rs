//! Windows and macOS, through cpal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cpal::ErrorKind::{DeviceNotAvailable, StreamInvalidated};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;
use super::{Cue, Wish};

/// A device that has asked for nothing for this long is broken.
const PATIENCE: Duration = Duration::from_secs(3);
/// How soon a change of device is noticed. It also spaces the attempts on one that keeps failing.
const LOOK_EVERY: Duration = Duration::from_millis(250);

enum End {
    Quiet,
    /// The device is gone, or another is the default now. Windows never moves a stream by itself.
    Replaced,
}

/// Opens the device, plays `first` and whatever follows closely, and closes it again.
pub(super) fn play_until_quiet(first: Cue, cues: &Receiver<Cue>, wish: &Wish) -> Option<()> {
    let mut end = play_on_default(first, cues, wish)?;
    while let End::Replaced = end {
        end = play_on_default(None, cues, wish)?;
    }
    Some(())
}

fn play_on_default(first: Cue, cues: &Receiver<Cue>, wish: &Wish) -> Option<End> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate, wish)));
    let [has_asked, is_replaced] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
    let (shared, asking, replacing) = (mixer.clone(), has_asked.clone(), is_replaced.clone());
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        asking.store(true, Ordering::Relaxed);
        if let Ok(mut mixer) = shared.lock() {
            frames.chunks_mut(channels).for_each(|frame| frame.fill(mixer.sample()));
        }
    };
    let fail = move |error: cpal::Error| {
        if matches!(error.kind(), DeviceNotAvailable | StreamInvalidated) {
            replacing.store(true, Ordering::Relaxed);
        }
    };
    mixer.lock().ok()?.add(first);
    let stream = device.build_output_stream(config, fill, fail, None).ok()?;
    stream.play().ok()?;
    let mut last_asked = Instant::now();
    loop {
        match cues.recv_timeout(LOOK_EVERY) {
            Ok(cue) => mixer.lock().ok()?.add(cue),
            Err(RecvTimeoutError::Disconnected) => return Some(End::Quiet),
            Err(_) if mixer.lock().ok()?.is_quiet() => return Some(End::Quiet),
            Err(_) => {}
        }
        if is_replaced.load(Ordering::Relaxed) {
            return Some(End::Replaced);
        } else if has_asked.swap(false, Ordering::Relaxed) {
            last_asked = Instant::now();
        } else if last_asked.elapsed() > PATIENCE {
            return None;
        }
    }
}
