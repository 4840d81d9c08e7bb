//! Plays a world's tune, one step at a time. A step's notes ring on under those that follow, so a
//! tune has no seam and is never rendered whole.

mod tunes;

use app::{Volume, World};

use crate::synth::{self, Note, Timbre};

/// What should be playing.
pub(crate) type Music = Option<(World, Volume)>;

/// The white keys, in semitones above C.
const WHITE_KEYS: [i8; 7] = [0, 2, 4, 5, 7, 9, 11];
/// The notes of a melody, from middle C up.
const LETTERS: &[u8] = b"CDEFGABcdefgab";

#[derive(Clone, Copy)]
struct Instrument {
    timbre: Timbre,
    /// Added to what is written.
    octaves: i8,
    /// How long a note sounds on after its written end.
    ring_ms: u16,
    strength: f32,
}

/// A bar has one character for each step: a note, `-` to hold it, or `.` for a rest.
struct Tune {
    step_ms: u16,
    /// The key has B flat.
    is_flat: bool,
    /// Bars of [`LETTERS`], with `|` between them.
    melody: &'static str,
    /// They play the melody in turn.
    leads: [Instrument; 2],
    /// The root of each bar's chord.
    roots: &'static str,
    /// Figures that repeat, in intervals above the root: `1` is the root and `8` its octave.
    backing: &'static [(Instrument, &'static str)],
}

impl Tune {
    /// The notes that start on a step.
    fn notes(&self, step: usize) -> Vec<Note> {
        let bars = self.roots.len();
        let bar_steps = self.melody.find('|').unwrap_or(1);
        let (bar, beat) = (step / bar_steps, step % bar_steps);
        let sign = |part: &'static str| {
            let bar = part.split('|').cycle().nth(bar % bars)?.as_bytes();
            let held = bar[beat + 1..].iter().take_while(|&&sign| sign == b'-').count();
            Some((bar[beat], 1 + held as u16))
        };
        let key_of = |letter| LETTERS.iter().position(|&known| known == letter);

        let lead = sign(self.melody).and_then(|(letter, steps)| {
            Some((self.leads[bar / bars % self.leads.len()], key_of(letter)?, steps))
        });
        let backing = self.backing.iter().filter_map(|&(instrument, figure)| {
            let (digit, steps) = sign(figure).filter(|(sign, _)| sign.is_ascii_digit())?;
            let root = key_of(self.roots.as_bytes()[bar % bars])?;
            Some((instrument, root + usize::from(digit - b'1'), steps))
        });
        // A player leans on the first beat of a bar, and less on the others.
        let stress = if beat == 0 { 1.0 } else { [0.88, 0.76][beat % 2] };
        let note = |(instrument, key, steps): (Instrument, usize, u16)| Note {
            timbre: instrument.timbre,
            pitch: self.pitch(key) + 12 * instrument.octaves,
            start_ms: 0,
            length_ms: steps * self.step_ms + instrument.ring_ms,
            strength: instrument.strength * stress,
        };
        lead.into_iter().chain(backing).map(note).collect()
    }

    /// The pitch so many steps of the scale above middle C.
    fn pitch(&self, key: usize) -> i8 {
        12 * (key / 7) as i8 + WHITE_KEYS[key % 7] - i8::from(self.is_flat && key % 7 == 6)
    }
}

/// A tune on its way.
pub(crate) struct Performance {
    pub(crate) world: World,
    step: usize,
}

impl Performance {
    pub(crate) fn new(world: World) -> Self {
        Self { world, step: 0 }
    }

    /// The sound of the next step at full volume, and the milliseconds until the one after it.
    pub(crate) fn advance(&mut self, rate: u32) -> (Vec<f32>, u16) {
        let tune = tunes::of(self.world);
        let notes = tune.notes(self.step);
        self.step += 1;
        (synth::render(&notes, 1.0, rate), tune.step_ms)
    }
}

#[cfg(test)]
mod tests;
