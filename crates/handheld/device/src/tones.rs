//! The buzzer's tunes and the motor's pulses.

use play::{Sound, Volume};

/// A pitch in hertz, or 0 for a rest, and a length in milliseconds.
type Note = (u16, u16);

/// A pentatonic scale from C5, where a small buzzer starts to carry.
const SCALE: [u16; 12] = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093, 2349];
const LONGEST_TUNE: usize = 8;
/// Half the range of the 12-bit DAC: a square wave is loud, and more would clip an amplifier.
const FULL_SWING: u32 = 2048;

/// What the buzzer and the motor should be doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// The square wave's pitch, or 0 for silence.
    pub hertz: u16,
    /// Its height, in steps of the DAC.
    pub swing: u16,
    /// Whether the motor runs.
    pub shaking: bool,
}

/// One sound on its way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tune {
    notes: [Note; LONGEST_TUNE],
    swing: u16,
    motor_ms: u16,
    played_ms: u32,
}

impl Tune {
    /// The tune of a sound, on a board whose usual loudness is so much of 255.
    pub fn new(sound: Sound, volume: Volume, loudness: u8) -> Self {
        let [c, d, e, g, a, high_c, _, high_e, high_g, _, top_c, _] = SCALE;
        let (notes, motor_ms): (&[Note], u16) = match sound {
            Sound::Match(streak) => {
                let step = usize::from(streak).min(SCALE.len() - 3);
                (&[(SCALE[step], 50), (SCALE[step + 2], 90)], 30)
            }
            Sound::Refuse | Sound::Attack => (&[(247, 70), (0, 20), (196, 110)], 90),
            Sound::Hint | Sound::Unlock | Sound::Item | Sound::Shield => {
                (&[(high_e, 50), (high_g, 50), (top_c, 90)], 0)
            }
            Sound::Shuffle => {
                (&[(c, 40), (a, 40), (d, 40), (high_c, 40), (e, 40), (high_e, 60)], 120)
            }
            Sound::Undo => (&[(a, 50), (e, 70)], 0),
            Sound::Tick | Sound::Fuse | Sound::Countdown => (&[(high_g, 24)], 0),
            Sound::Win => (&[(c, 90), (e, 90), (g, 90), (high_c, 260)], 160),
            Sound::Victory => (
                &[
                    (g, 120),
                    (high_c, 120),
                    (high_e, 120),
                    (high_g, 240),
                    (high_e, 120),
                    (high_g, 120),
                    (top_c, 480),
                ],
                300,
            ),
            Sound::Lose | Sound::Blast => (&[(e, 160), (d, 160), (c, 160), (392, 400)], 300),
            Sound::Star(_) | Sound::Go => (&[(high_c, 60), (top_c, 160)], 30),
            _ => (&[(a, 30)], 0),
        };
        // Squared, as the ear hears equal steps that way.
        let (step, steps) = (u32::from(volume.step()), u32::from(Volume::MAX_STEP));
        let swing = FULL_SWING * u32::from(loudness) * step * step / (255 * steps * steps);
        let mut tune = Self { swing: swing as u16, motor_ms, ..Self::default() };
        tune.notes[..notes.len()].copy_from_slice(notes);
        tune
    }

    /// What to do for the next so many milliseconds.
    pub fn play(&mut self, ms: u32) -> Output {
        let now = self.played_ms;
        self.played_ms = now.saturating_add(ms);
        let mut end = 0;
        let note = self.notes.iter().filter(|_| self.swing > 0).find(|(_, length)| {
            end += u32::from(*length);
            now < end
        });
        Output {
            hertz: note.map_or(0, |note| note.0),
            swing: self.swing,
            shaking: now < u32::from(self.motor_ms),
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn outputs(sound: Sound, step: u8) -> Vec<Output> {
        let mut tune = Tune::new(sound, Volume::new(step), 255);
        (0..1000).map(|_| tune.play(2)).collect()
    }

    #[test]
    fn every_sound_starts_at_once_and_leaves_all_off() {
        use Sound::*;
        for sound in
            [Choose, Match(0), Match(255), Refuse, Hint, Shuffle, Undo, Tick, Win, Victory, Lose]
        {
            let outputs = outputs(sound, 3);
            assert!(outputs[0].hertz > 0, "{sound:?}");
            assert_eq!(Output { swing: 0, ..outputs[999] }, Output::default(), "{sound:?}");
        }
    }

    #[test]
    fn quick_matches_climb() {
        let pitches: Vec<_> =
            (0..10).map(|streak| outputs(Sound::Match(streak), 3)[0].hertz).collect();
        assert!(pitches.is_sorted_by(|lower, higher| lower < higher));
    }

    #[test]
    fn muting_silences_the_buzzer_but_not_the_motor() {
        let outputs = outputs(Sound::Refuse, 0);
        assert!(outputs.iter().all(|output| output.hertz == 0));
        assert_eq!(outputs.iter().filter(|output| output.shaking).count(), 45);
    }
}
