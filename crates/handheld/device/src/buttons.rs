//! From levels on pins to presses: debouncing and key repeat.

use handheld::Button;

use crate::pins::{AnalogueInput, Pin};

/// The time between two samples.
pub const SAMPLE_MS: u32 = 2;
/// A press counts at its second sample, which ignores a spike and is still too soon to feel.
const PRESS_SAMPLES: u8 = 2;
/// A release must outlast a switch's bouncing.
const RELEASE_SAMPLES: u8 = 8;
const STICK_CENTRE: i16 = 512;

/// A pin's internal resistor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pull {
    /// To the supply.
    Up,
    /// To ground.
    Down,
    /// The board has its own.
    None,
}

/// Where a button's state comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A pin of its own.
    Direct {
        /// The pin.
        pin: Pin,
        /// What holds it while the button is up.
        pull: Pull,
        /// Whether a high level means pressed.
        active_high: bool,
    },
    /// An input of the shift register.
    Shifted {
        /// From 0 to 7.
        bit: u8,
        /// Whether a one means pressed.
        active_high: bool,
    },
    /// One end of a stick's axis.
    Analogue {
        /// The axis.
        input: AnalogueInput,
        /// How far from the centre a 10-bit reading must be; negative for the lower end.
        threshold: i16,
    },
}

/// The board's inputs at one instant.
pub trait Levels {
    /// Whether a pin is high.
    fn pin(&self, pin: Pin) -> bool;
    /// The shift register's eight bits.
    fn shifted(&self) -> u8;
    /// A 10-bit reading.
    fn analogue(&self, input: AnalogueInput) -> u16;
}

impl Source {
    fn is_down(self, levels: &impl Levels, was_down: bool) -> bool {
        match self {
            Self::Direct { pin, active_high, .. } => levels.pin(pin) == active_high,
            Self::Shifted { bit, active_high } => (levels.shifted() >> bit & 1 == 1) == active_high,
            Self::Analogue { input, threshold } => {
                let lean = (levels.analogue(input) as i16 - STICK_CENTRE) * threshold.signum();
                // A stick held at the threshold must not chatter.
                lean > if was_down { threshold.abs() * 3 / 4 } else { threshold.abs() }
            }
        }
    }
}

/// What a sample found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player pressed a button.
    Press(Button),
    /// The player still holds it. One of these may be dropped when the game is behind.
    Repeat(Button),
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    down: bool,
    disagreeing_samples: u8,
    repeat_in_ms: u32,
}

/// All seven buttons.
#[derive(Debug)]
pub struct Keypad {
    sources: [Option<Source>; Button::ALL.len()],
    states: [State; Button::ALL.len()],
}

impl Keypad {
    /// Buttons in the order of [`Button::ALL`], all up.
    pub fn new(sources: [Option<Source>; Button::ALL.len()]) -> Self {
        Self { sources, states: Default::default() }
    }

    /// Takes one sample. Call it every [`SAMPLE_MS`].
    pub fn sample(&mut self, levels: &impl Levels, mut report: impl FnMut(Event)) {
        for ((source, state), button) in self.sources.iter().zip(&mut self.states).zip(Button::ALL)
        {
            if source.is_some_and(|source| source.is_down(levels, state.down)) == state.down {
                state.disagreeing_samples = 0;
                if state.down && button.repeats() {
                    state.repeat_in_ms = state.repeat_in_ms.saturating_sub(SAMPLE_MS);
                    if state.repeat_in_ms == 0 {
                        state.repeat_in_ms = Button::REPEAT_MS;
                        report(Event::Repeat(button));
                    }
                }
                continue;
            }
            state.disagreeing_samples += 1;
            if state.down && state.disagreeing_samples == RELEASE_SAMPLES {
                *state = State::default();
            } else if !state.down && state.disagreeing_samples == PRESS_SAMPLES {
                let repeat_in_ms = Button::REPEAT_DELAY_MS;
                *state = State { down: true, disagreeing_samples: 0, repeat_in_ms };
                report(Event::Press(button));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    /// The same number on every input.
    impl Levels for u16 {
        fn pin(&self, _: Pin) -> bool {
            *self != 0
        }
        fn shifted(&self) -> u8 {
            *self as u8
        }
        fn analogue(&self, _: AnalogueInput) -> u16 {
            *self
        }
    }

    const BIT: Source = Source::Shifted { bit: 0, active_high: true };

    /// The events, with their times, for runs of a level that last so many milliseconds.
    fn events(button: Button, source: Source, runs: &[(u16, u32)]) -> Vec<(u32, Event)> {
        let mut keypad = Keypad::new(Button::ALL.map(|each| (each == button).then_some(source)));
        let samples = runs.iter().flat_map(|&(level, ms)| (0..ms / SAMPLE_MS).map(move |_| level));
        let mut events = Vec::new();
        for (index, level) in (0..).zip(samples) {
            keypad.sample(&level, |event| events.push((index * SAMPLE_MS, event)));
        }
        events
    }

    #[test]
    fn a_bouncing_switch_presses_once() {
        let runs = [(1, 4), (0, 2), (1, 2), (0, 4), (1, 80), (0, 6), (1, 4), (0, 40)];
        assert_eq!(events(Button::A, BIT, &runs), [(2, Event::Press(Button::A))]);
    }

    #[test]
    fn a_spike_is_no_press() {
        assert_eq!(events(Button::A, BIT, &[(1, 2), (0, 10), (1, 2), (0, 10)]), []);
    }

    #[test]
    fn quick_taps_all_count() {
        assert_eq!(events(Button::A, BIT, &[(1, 20), (0, 20)].repeat(5)).len(), 5);
    }

    #[test]
    fn only_the_pad_repeats() {
        let (press, repeat) = (Event::Press(Button::Up), Event::Repeat(Button::Up));
        let runs = [(1, 400), (0, 400)];
        assert_eq!(events(Button::Up, BIT, &runs), [(2, press), (282, repeat), (372, repeat)]);
        assert_eq!(events(Button::B, BIT, &runs).len(), 1);
    }

    #[test]
    fn a_pulled_up_pin_presses_when_low() {
        let source = Source::Direct { pin: Pin::SPEAKER, pull: Pull::Up, active_high: false };
        assert_eq!(events(Button::B, source, &[(1, 50), (0, 50)]), [(52, Event::Press(Button::B))]);
    }

    #[test]
    fn a_stick_wavering_at_its_threshold_presses_once() {
        let input = AnalogueInput::on(Pin::SPEAKER).unwrap();
        let lower_end = Source::Analogue { input, threshold: -300 };
        let runs = [(1023, 40), (512, 40), (200, 40), (250, 40), (200, 40), (512, 40)];
        assert_eq!(events(Button::Left, lower_end, &runs), [(82, Event::Press(Button::Left))]);
    }
}
