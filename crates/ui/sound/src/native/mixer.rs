//! Adds up the sounds and the music that are playing.

use std::collections::VecDeque;

use super::{Cue, Wish};
use crate::music::Performance;
use crate::{effects, synth};

/// How long the music takes from silence to full volume, or back.
const FADE_SECONDS: f32 = 0.3;

pub(super) struct Mixer {
    rate: u32,
    wish: Wish,
    sounds: VecDeque<f32>,
    tune: PlayingTune,
    silent_samples: u32,
}

/// The music, with the notes that still ring.
#[derive(Default)]
struct PlayingTune {
    performance: Option<Performance>,
    ringing: VecDeque<f32>,
    samples_to_step: usize,
    gain: f32,
    wanted_gain: f32,
}

fn overlay(coming: &mut VecDeque<f32>, samples: Vec<f32>) {
    coming.resize(coming.len().max(samples.len()), 0.0);
    coming.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
}

impl PlayingTune {
    fn is_silent(&self) -> bool {
        self.gain == 0.0 && self.wanted_gain == 0.0
    }

    fn sample(&mut self, rate: u32) -> f32 {
        let Some(performance) = &mut self.performance else { return 0.0 };
        if self.samples_to_step == 0 {
            let (samples, step_ms) = performance.advance(rate);
            overlay(&mut self.ringing, samples);
            self.samples_to_step = synth::count(step_ms, rate).max(1);
        }
        self.samples_to_step -= 1;
        let most = 1.0 / (FADE_SECONDS * rate as f32);
        self.gain = self.wanted_gain.clamp(self.gain - most, self.gain + most);
        if self.is_silent() {
            *self = Self::default();
        }
        self.gain * self.ringing.pop_front().unwrap_or_default()
    }
}

impl Mixer {
    pub(super) fn new(rate: u32, wish: &Wish) -> Self {
        let wish = Wish::clone(wish);
        Self {
            rate,
            wish,
            sounds: VecDeque::new(),
            tune: PlayingTune::default(),
            silent_samples: 0,
        }
    }

    pub(super) fn add(&mut self, cue: Cue) {
        if let Some((sound, volume)) = cue {
            overlay(&mut self.sounds, effects::samples(sound, volume, self.rate));
        }
        let music = self.wish.lock().map_or(None, |music| *music);
        self.tune.wanted_gain = music.map_or(0.0, |(_, volume)| synth::gain(volume));
        if let Some((world, _)) = music {
            self.tune.performance.take_if(|playing| playing.world != world);
            self.tune.performance.get_or_insert(Performance::new(world));
        }
        self.silent_samples = 0;
    }

    /// The next sample, between -1 and 1 however many sounds overlap.
    pub(super) fn sample(&mut self) -> f32 {
        if self.sounds.is_empty() && self.tune.is_silent() {
            self.silent_samples = self.silent_samples.saturating_add(1);
        }
        (self.sounds.pop_front().unwrap_or_default() + self.tune.sample(self.rate)).tanh()
    }

    /// A second of silence has followed the last sound, which has surely left the device by then.
    pub(super) fn is_quiet(&self) -> bool {
        self.silent_samples >= self.rate
    }
}

#[cfg(test)]
mod tests {
    use app::{Sound, Volume, World};

    use super::*;
    use crate::music::Music;

    fn loudest_of_a_second(mixer: &mut Mixer) -> f32 {
        (0..mixer.rate).map(|_| mixer.sample().abs()).fold(0.0, f32::max)
    }

    fn ask(mixer: &mut Mixer, music: Music) {
        *mixer.wish.lock().unwrap() = music;
        mixer.add(None);
    }

    #[test]
    fn many_sounds_at_once_stay_in_range_and_end() {
        let mut mixer = Mixer::new(8000, &Wish::default());
        (0..40).for_each(|_| mixer.add(Some((Sound::Win, Volume::new(5)))));
        let loudest = loudest_of_a_second(&mut mixer);
        assert!(loudest > 0.9 && loudest <= 1.0);
        assert!(!mixer.is_quiet());
        assert_eq!(loudest_of_a_second(&mut mixer), 0.0);
        assert!(mixer.is_quiet());
    }

    #[test]
    fn music_holds_the_device_until_it_is_stopped_and_has_faded() {
        let mut mixer = Mixer::new(8000, &Wish::default());
        ask(&mut mixer, Some((World::Garden, Volume::new(5))));
        assert!((0..4).all(|_| loudest_of_a_second(&mut mixer) > 0.02) && !mixer.is_quiet());
        ask(&mut mixer, None);
        assert!(loudest_of_a_second(&mut mixer) > 0.0);
        assert_eq!(loudest_of_a_second(&mut mixer), 0.0);
        assert!(mixer.is_quiet());
    }

    #[test]
    fn only_another_world_starts_the_music_over() {
        let after = |world, step| {
            let mut mixer = Mixer::new(8000, &Wish::default());
            ask(&mut mixer, Some((World::Garden, Volume::new(5))));
            loudest_of_a_second(&mut mixer);
            ask(&mut mixer, Some((world, Volume::new(step))));
            loudest_of_a_second(&mut mixer);
            loudest_of_a_second(&mut mixer).atanh() / synth::gain(Volume::new(step))
        };
        assert!((after(World::Garden, 5) - after(World::Garden, 2)).abs() < 1e-4);
        assert!((after(World::Garden, 5) - after(World::Jungle, 5)).abs() > 1e-3);
    }
}
