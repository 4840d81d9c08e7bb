//! What each sound is made of: a few struck notes, all from one pentatonic scale, so that sounds
//! which overlap never clash.

use std::f32::consts::TAU;

use app::{Sound, Volume};

/// Each partial's frequency as a multiple of the note's, its strength, and how much faster than
/// the note it fades.
type Timbre = [(f32, f32, f32); 3];

const CHIME: Timbre = [(1.0, 0.75, 1.0), (2.0, 0.18, 1.8), (4.0, 0.07, 4.0)];
const WOOD: Timbre = [(1.0, 0.7, 1.0), (2.76, 0.22, 2.0), (5.4, 0.08, 4.0)];
/// Rich in low harmonics, so that a phone's speaker can carry a deep note.
const PLUCK: Timbre = [(1.0, 0.55, 1.0), (2.0, 0.3, 1.3), (3.0, 0.15, 1.8)];

/// Long enough not to click.
const ATTACK_SECONDS: f32 = 0.004;

struct Note {
    timbre: Timbre,
    /// Steps of the scale above middle C; five make an octave.
    degree: i8,
    start_ms: u16,
    length_ms: u16,
    strength: f32,
}

/// Notes struck one after another.
fn run(timbre: Timbre, degrees: &[i8], gap_ms: u16, length_ms: u16, strength: f32) -> Vec<Note> {
    let note = |(place, &degree): (u16, _)| Note {
        timbre,
        degree,
        start_ms: place * gap_ms,
        length_ms,
        strength,
    };
    (0..).zip(degrees).map(note).collect()
}

fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Choose => run(WOOD, &[8], 0, 70, 0.22),
        Sound::Match(streak) => {
            let degree = 3 + streak.min(9) as i8;
            run(CHIME, &[degree, degree + 2], 55, 340, 0.26)
        }
        Sound::Refuse => run(PLUCK, &[-1, -2], 80, 130, 0.3),
        Sound::Hint => run(CHIME, &[9, 11, 13], 60, 280, 0.15),
        Sound::Shuffle => run(WOOD, &[4, 8, 5, 9, 6, 10, 7, 11], 36, 60, 0.18),
        Sound::Undo => run(PLUCK, &[5, 3], 60, 150, 0.2),
        Sound::Tick => run(WOOD, &[11], 0, 50, 0.2),
        Sound::Win => run(CHIME, &[5, 7, 8, 10], 95, 650, 0.24),
        Sound::Victory => {
            let mut notes = run(CHIME, &[5, 6, 7, 8, 9, 8, 10, 12, 10], 125, 850, 0.2);
            notes.extend(run(PLUCK, &[0, 3, 0], 500, 900, 0.2));
            notes
        }
        Sound::Lose => run(PLUCK, &[4, 2, 1, -1], 170, 520, 0.26),
        _ => Vec::new(),
    }
}

fn hertz(degree: i8) -> f32 {
    const MIDDLE_C: f32 = 261.63;
    const SEMITONES: [i8; 5] = [0, 2, 4, 7, 9];
    let semitones = degree.div_euclid(5) * 12 + SEMITONES[degree.rem_euclid(5) as usize];
    MIDDLE_C * (f32::from(semitones) / 12.0).exp2()
}

/// The sound in one channel, at `rate` samples a second.
pub(crate) fn samples(sound: Sound, volume: Volume, rate: u32) -> Vec<f32> {
    // The ear hears ratios, so equal steps of gain would crowd together at the top.
    let gain = (f32::from(volume.step()) / f32::from(Volume::MAX_STEP)).powi(2);
    let count = |ms: u16| (u64::from(ms) * u64::from(rate) / 1000) as usize;
    let rate = rate as f32;
    let mut samples = Vec::new();
    for note in notes(sound) {
        let (start, length) = (count(note.start_ms), count(note.length_ms));
        samples.resize(samples.len().max(start + length), 0.0);
        for (multiple, strength, haste) in note.timbre {
            let turns = hertz(note.degree) * multiple / rate;
            if turns >= 0.5 {
                continue;
            }
            let fade = (-4.0 * haste / length as f32).exp();
            let mut level = gain * note.strength * strength;
            for (at, sample) in samples[start..start + length].iter_mut().enumerate() {
                let at = at as f32;
                let ends = (at / rate / ATTACK_SECONDS).min(1.0) * (1.0 - at / length as f32);
                *sample += level * ends * (TAU * (turns * at).fract()).sin();
                level *= fade;
            }
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_soft_short_and_free_of_clicks() {
        use Sound::*;
        let others = [Choose, Refuse, Hint, Shuffle, Undo, Tick, Win, Victory, Lose];
        for sound in others.into_iter().chain([0, 9, u8::MAX].map(Match)) {
            let samples = samples(sound, Volume::new(Volume::MAX_STEP), RATE);
            assert!((0.08..0.5).contains(&peak(&samples)), "{sound:?}");
            assert!(samples.len() < 2 * RATE as usize, "{sound:?}");
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{sound:?}");
        }
    }

    #[test]
    fn each_quick_match_sounds_higher() {
        let crossings = |streak| {
            let samples = samples(Sound::Match(streak), Volume::new(3), RATE);
            samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        assert!((0..=9).map(crossings).is_sorted_by(|lower, higher| lower < higher));
    }

    #[test]
    fn each_step_is_louder_than_the_one_before() {
        let peak_at = |step| peak(&samples(Sound::Choose, Volume::new(step), RATE));
        assert_eq!(peak_at(0), 0.0);
        assert!((0..=Volume::MAX_STEP).map(peak_at).is_sorted_by(|softer, louder| softer < louder));
    }
}
