//! Windows and macOS, through cpal.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Cue;
use super::mixer::Mixer;

/// A device that has not played the longest sound out by then was unplugged.
const PATIENCE: Duration = Duration::from_secs(3);

/// Opens the device, plays `first` and whatever follows closely, and closes it again.
pub(super) fn play_until_quiet(first: Cue, cues: &Receiver<Cue>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    let shared = Arc::clone(&mixer);
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if let Ok(mut mixer) = shared.lock() {
            frames.chunks_mut(channels).for_each(|frame| frame.fill(mixer.sample()));
        }
    };
    mixer.lock().ok()?.add(first);
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    while let Ok(cue) = cues.recv_timeout(PATIENCE) {
        mixer.lock().ok()?.add(cue);
    }
    mixer.lock().ok()?.is_quiet().then_some(())
}
