//! What each sound is made of: a few struck notes, all from one pentatonic scale, so that sounds
//! which overlap never clash.

use app::{Sound, Volume};

use crate::synth::{self, BREATH, CHIME, CRACK, FLUTE, GLASS, Note, PLUCK, Timbre, WOOD};

/// Notes struck one after another, in steps of the scale above middle C. Five make an octave.
fn run(timbre: Timbre, degrees: &[i8], gap_ms: u16, length_ms: u16, strength: f32) -> Vec<Note> {
    const SEMITONES: [i8; 5] = [0, 2, 4, 7, 9];
    let note = |(place, &degree): (u16, &i8)| Note {
        timbre,
        pitch: degree.div_euclid(5) * 12 + SEMITONES[degree.rem_euclid(5) as usize],
        start_ms: place * gap_ms,
        length_ms,
        strength,
    };
    (0..).zip(degrees).map(note).collect()
}

/// The first notes, and the second from so much later.
fn then(mut first: Vec<Note>, delay_ms: u16, second: Vec<Note>) -> Vec<Note> {
    first.extend(second.iter().map(|&note| Note { start_ms: note.start_ms + delay_ms, ..note }));
    first
}

fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Choose => run(WOOD, &[8], 0, 70, 0.22),
        Sound::Match(streak) => {
            let degree = 3 + streak.min(9) as i8;
            let sparkle = &[degree + 3, degree + 5][..usize::from(streak / 3).min(2)];
            let pair = run(CHIME, &[degree, degree + 2], 55, 340, 0.26);
            then(pair, 110, run(CHIME, sparkle, 55, 300, 0.13))
        }
        Sound::Refuse => run(PLUCK, &[-1, -2], 80, 130, 0.3),
        Sound::Hint => run(CHIME, &[9, 11, 13], 60, 280, 0.15),
        Sound::Shuffle => run(WOOD, &[4, 8, 5, 9, 6, 10, 7, 11], 36, 60, 0.18),
        Sound::Undo => run(PLUCK, &[5, 3], 60, 150, 0.2),
        Sound::Tick => run(WOOD, &[11], 0, 50, 0.2),
        Sound::Win => run(CHIME, &[5, 7, 8, 10], 95, 650, 0.24),
        Sound::Victory => {
            let bass = run(PLUCK, &[0, 3, 0], 500, 900, 0.2);
            then(run(CHIME, &[5, 6, 7, 8, 9, 8, 10, 12, 10], 125, 850, 0.2), 0, bass)
        }
        Sound::Lose => run(PLUCK, &[4, 2, 1, -1], 170, 520, 0.26),
        Sound::Ice => {
            then(run(CRACK, &[20, 18], 30, 45, 0.2), 40, run(GLASS, &[17, 14, 16], 45, 200, 0.1))
        }
        Sound::Crate => {
            then(run(WOOD, &[-2, 0, -3], 50, 100, 0.24), 0, run(CRACK, &[8, 11, 6], 45, 90, 0.16))
        }
        Sound::Unlock => {
            then(run(CRACK, &[16, 13], 90, 25, 0.24), 190, run(GLASS, &[8, 10, 13], 70, 420, 0.14))
        }
        Sound::Fuse => then(run(BREATH, &[22], 0, 330, 0.2), 0, run(WOOD, &[2, 2], 140, 50, 0.14)),
        Sound::Blast => {
            let roar = run(CRACK, &[4, -3, -8], 50, 900, 0.17);
            then(roar, 0, run(PLUCK, &[-6, -10], 60, 600, 0.16))
        }
        Sound::Unveil => {
            then(run(BREATH, &[9, 14], 70, 260, 0.26), 90, run(FLUTE, &[11, 13], 70, 240, 0.2))
        }
        Sound::Star(before) => {
            let degree = [8, 10, 12][usize::from(before).min(2)];
            then(run(CHIME, &[degree], 0, 600, 0.24), 40, run(GLASS, &[degree + 5], 0, 450, 0.1))
        }
        Sound::Countdown => run(FLUTE, &[5], 0, 220, 0.4),
        Sound::Go => run(CHIME, &[5, 8, 10], 0, 700, 0.16),
        Sound::Item => run(WOOD, &[7, 10, 12, 15], 45, 160, 0.2),
        Sound::Attack => {
            then(run(BREATH, &[15, 10], 60, 200, 0.2), 150, run(PLUCK, &[1, -2, -5], 50, 240, 0.24))
        }
        Sound::Shield => {
            then(run(CRACK, &[14], 0, 40, 0.14), 0, run(GLASS, &[3, 8], 15, 700, 0.17))
        }
    }
}

/// The sound in one channel, at `rate` samples a second.
pub(crate) fn samples(sound: Sound, volume: Volume, rate: u32) -> Vec<f32> {
    synth::render(&notes(sound), synth::gain(volume), rate)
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
        let marks = [Ice, Crate, Unlock, Fuse, Blast, Unveil];
        let races = [Countdown, Go, Item, Attack, Shield];
        let counted = [Match(0), Match(9), Match(u8::MAX), Star(0), Star(2), Star(u8::MAX)];
        for sound in [&others[..], &marks, &races, &counted].concat() {
            let samples = samples(sound, Volume::new(Volume::MAX_STEP), RATE);
            assert!((0.08..0.5).contains(&peak(&samples)), "{sound:?} {}", peak(&samples));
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
