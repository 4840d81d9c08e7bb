//! Turns notes into samples. Every note starts and ends at zero, so notes add up without clicks.

use std::f64::consts::TAU;

use app::Volume;

/// What a note sounds like.
#[derive(Clone, Copy)]
pub(crate) enum Timbre {
    /// Sine waves. Each has a frequency as a multiple of the note's, a strength, and a number that
    /// says how fast it fades.
    Tone { attack_ms: u16, partials: [(f32, f32, f32); 3] },
    /// Noise in a band around the note.
    Noise { attack_ms: u16 },
}

/// Just long enough not to click.
const STRUCK_MS: u16 = 4;

pub(crate) const fn struck(partials: [(f32, f32, f32); 3]) -> Timbre {
    Timbre::Tone { attack_ms: STRUCK_MS, partials }
}

pub(crate) const CHIME: Timbre = struck([(1.0, 0.75, 1.0), (2.0, 0.18, 1.8), (4.0, 0.07, 4.0)]);
pub(crate) const WOOD: Timbre = struck([(1.0, 0.7, 1.0), (2.76, 0.22, 2.0), (5.4, 0.08, 4.0)]);
/// Rich in low harmonics, so that a phone's speaker can carry a deep note.
pub(crate) const PLUCK: Timbre = struck([(1.0, 0.55, 1.0), (2.0, 0.3, 1.3), (3.0, 0.15, 1.8)]);
pub(crate) const GLASS: Timbre = struck([(1.0, 0.6, 1.0), (2.32, 0.27, 1.4), (4.25, 0.13, 2.2)]);
pub(crate) const FLUTE: Timbre =
    Timbre::Tone { attack_ms: 60, partials: [(1.0, 0.6, 0.2), (2.0, 0.1, 0.3), (3.0, 0.04, 0.5)] };
pub(crate) const CRACK: Timbre = Timbre::Noise { attack_ms: 2 };
pub(crate) const BREATH: Timbre = Timbre::Noise { attack_ms: 90 };

#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub(crate) timbre: Timbre,
    /// Semitones above middle C.
    pub(crate) pitch: i8,
    pub(crate) start_ms: u16,
    pub(crate) length_ms: u16,
    pub(crate) strength: f32,
}

/// The ear hears ratios, so equal steps of gain would crowd together at the top.
pub(crate) fn gain(volume: Volume) -> f32 {
    (f32::from(volume.step()) / f32::from(Volume::MAX_STEP)).powi(2)
}

/// How many samples last this long.
pub(crate) fn count(ms: u16, rate: u32) -> usize {
    (u64::from(ms) * u64::from(rate) / 1000) as usize
}

/// The notes in one channel, at `rate` samples a second.
pub(crate) fn render(notes: &[Note], gain: f32, rate: u32) -> Vec<f32> {
    const MIDDLE_C: f64 = 261.63;
    let mut samples = Vec::new();
    for note in notes {
        let (start, length) = (count(note.start_ms, rate), count(note.length_ms, rate));
        samples.resize(samples.len().max(start + length), 0.0);
        let turns = MIDDLE_C * (f64::from(note.pitch) / 12.0).exp2() / f64::from(rate);
        let (span, level) = (&mut samples[start..start + length], gain * note.strength);
        match note.timbre {
            Timbre::Tone { attack_ms, partials } => {
                add(span, level, count(attack_ms, rate), tone(partials, turns, length));
            }
            Timbre::Noise { attack_ms } => {
                add(span, level, count(attack_ms, rate), noise(turns, length));
            }
        }
    }
    samples
}

fn add(span: &mut [f32], level: f32, attack: usize, mut wave: impl FnMut() -> f64) {
    let (rise, fall) = (1.0 / attack.max(1) as f32, 1.0 / span.len() as f32);
    for (at, sample) in span.iter_mut().enumerate() {
        let ends = (at as f32 * rise).min(1.0) * (1.0 - at as f32 * fall);
        *sample += level * ends * wave() as f32;
    }
}

/// A fading sine follows from its last two samples, which is far cheaper than calling `sin`.
fn tone(partials: [(f32, f32, f32); 3], turns: f64, length: usize) -> impl FnMut() -> f64 {
    let mut sines = partials.map(|(multiple, strength, haste)| {
        let turns = turns * f64::from(multiple);
        let strength = if turns < 0.5 { f64::from(strength) } else { 0.0 };
        let fade = (-4.0 * f64::from(haste) / length as f64).exp();
        let (sin, cos) = (TAU * turns).sin_cos();
        ([2.0 * fade * cos, fade * fade], [0.0, strength * fade * sin])
    });
    move || {
        let mut sum = 0.0;
        for ([push, drag], [now, next]) in &mut sines {
            sum += *now;
            (*now, *next) = (*next, *push * *next - *drag * *now);
        }
        sum
    }
}

/// White noise, less what is below the band and then what is above it.
fn noise(turns: f64, length: usize) -> impl FnMut() -> f64 {
    let pull = 1.0 - (-TAU * turns).exp();
    let fade = (-3.0 / length as f64).exp();
    // A narrower band holds less of the noise.
    let mut level = 1.4 / pull.sqrt();
    let (mut random, mut low, mut band, mut smooth) = (1_u32, 0.0, 0.0, 0.0);
    move || {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = f64::from(random.cast_signed()) / f64::from(i32::MAX);
        low += 0.4 * pull * (white - low);
        band += pull * (white - low - band);
        smooth += pull * (band - smooth);
        level *= fade;
        level * smooth
    }
}
