//! Sound in a page, through Web Audio, which does the mixing.

use app::{Sound, Volume, World};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioNode, GainNode, Window};

use crate::music::{Music, Performance};
use crate::{effects, synth};

/// A running context keeps a phone's audio hardware awake, so it rests this long after a sound.
const REST_AFTER_MS: i32 = 3000;
/// How often the music's next steps are handed to the browser.
const FEED_EVERY_MS: i32 = 250;
/// How far ahead they are handed over, so that a slow frame leaves no gap.
const LEAD_SECONDS: f64 = 1.0;
/// The time constant of a change in the music's volume.
const FADE_SECONDS: f64 = 0.08;

pub(crate) struct Output {
    window: Window,
    context: AudioContext,
    rest: Closure<dyn Fn()>,
    rest_timer: i32,
    tune: Option<PlayingTune>,
}

impl Output {
    /// The first sound answers a touch or a key, which is when a browser lets a context start.
    pub(crate) fn new() -> Option<Self> {
        let context = AudioContext::new().ok()?;
        let resting = context.clone();
        let rest = Closure::new(move || drop(resting.suspend()));
        Some(Self { window: web_sys::window()?, context, rest, rest_timer: 0, tune: None })
    }

    // Here and below, a browser that refuses is a silent one.
    pub(crate) fn play(&mut self, sound: Sound, volume: Volume) {
        let samples = effects::samples(sound, volume, self.context.sample_rate() as u32);
        let _ = start(&self.context, &samples, &self.context.destination(), 0.0);
        let _ = self.wake();
    }

    pub(crate) fn set_music(&mut self, music: Music) {
        self.tune.take_if(|tune| music.is_none_or(|(world, _)| world != tune.world));
        if let Some((world, volume)) = music {
            if self.tune.is_none() {
                self.tune = PlayingTune::new(world, &self.window, &self.context).ok();
            }
            self.tune.iter().for_each(|tune| tune.fade_to(synth::gain(volume)));
        }
        let _ = self.wake();
    }

    fn wake(&mut self) -> Result<(), JsValue> {
        drop(self.context.resume()?);
        self.window.clear_timeout_with_handle(self.rest_timer);
        if self.tune.is_none() {
            self.rest_timer = self.window.set_timeout_with_callback_and_timeout_and_arguments_0(
                self.rest.as_ref().unchecked_ref(),
                REST_AFTER_MS,
            )?;
        }
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.window.clear_timeout_with_handle(self.rest_timer);
        drop(self.context.close());
    }
}

/// Plays samples at a time on the context's clock, or at once if that is past.
fn start(context: &AudioContext, samples: &[f32], to: &AudioNode, at: f64) -> Result<(), JsValue> {
    if samples.is_empty() {
        return Ok(());
    }
    let buffer = context.create_buffer(1, samples.len() as u32, context.sample_rate())?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(to)?;
    source.start_with_when(at)
}

/// A tune that plays until it is dropped.
struct PlayingTune {
    world: World,
    window: Window,
    fader: GainNode,
    timer: i32,
    _feed: Closure<dyn FnMut()>,
}

impl PlayingTune {
    fn new(world: World, window: &Window, context: &AudioContext) -> Result<Self, JsValue> {
        let fader = context.create_gain()?;
        fader.gain().set_value(0.0);
        fader.connect_with_audio_node(&context.destination())?;
        let (context, to) = (context.clone(), fader.clone());
        let (mut performance, mut next) = (Performance::new(world), 0.0_f64);
        let feed = Closure::new(move || {
            let now = context.current_time();
            // After a stall the tune goes on from where it was, and does not catch up.
            next = next.max(now);
            while next < now + LEAD_SECONDS {
                let (samples, step_ms) = performance.advance(context.sample_rate() as u32);
                let _ = start(&context, &samples, &to, next);
                next += f64::from(step_ms) / 1000.0;
            }
        });
        let timer = window.set_interval_with_callback_and_timeout_and_arguments_0(
            feed.as_ref().unchecked_ref(),
            FEED_EVERY_MS,
        )?;
        Ok(Self { world, window: window.clone(), fader, timer, _feed: feed })
    }

    fn fade_to(&self, gain: f32) {
        let now = self.fader.context().current_time();
        let _ = self.fader.gain().set_target_at_time(gain, now, FADE_SECONDS);
    }
}

impl Drop for PlayingTune {
    fn drop(&mut self) {
        self.window.clear_interval_with_handle(self.timer);
        self.fade_to(0.0);
    }
}
