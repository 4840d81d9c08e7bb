//! What is connected where, checked as a whole before any pin is driven.

use handheld::Button;

use crate::buttons::{Pull, Source};
use crate::cf2::{Description, Key};
use crate::panel;
use crate::pins::{AnalogueInput, Pin, SpiRoute};

const PIN_BITS: u32 = 0xffff;
const ACTIVE_LOW: u32 = 1 << 16;
const BUTTON_KEYS: [Key; Button::ALL.len()] = [
    Key::ButtonUp,
    Key::ButtonDown,
    Key::ButtonLeft,
    Key::ButtonRight,
    Key::ButtonA,
    Key::ButtonB,
    Key::ButtonMenu,
];

/// The key that is missing, or whose value this chip cannot follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unusable(pub Key);

/// A pin that switches something on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    /// The pin.
    pub pin: Pin,
    /// Whether a high level means on.
    pub active_high: bool,
}

/// The screen's connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    /// The clock and the data.
    pub route: SpiRoute,
    /// Low for a command, high for its data.
    pub data_or_command: Pin,
    /// Low while the panel is addressed.
    pub select: Option<Pin>,
    /// Low to reset the panel.
    pub reset: Option<Pin>,
    /// High to light it.
    pub backlight: Option<Pin>,
    /// What to tell the panel.
    pub settings: panel::Settings,
}

/// A parallel-in shift register with buttons on its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShiftRegister {
    /// Low to load the inputs.
    pub latch: Pin,
    /// Rises to bring the next bit.
    pub clock: Pin,
    /// Shows bit 7 first.
    pub data: Pin,
}

/// A whole board. No pin has two uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wiring {
    /// The screen.
    pub display: Display,
    /// In the order of [`Button::ALL`]. Only the menu button may be absent.
    pub buttons: [Option<Source>; Button::ALL.len()],
    /// Present if any button is on it.
    pub shift_register: Option<ShiftRegister>,
    /// The board's usual loudness, of 255, if [`Pin::SPEAKER`] is free to sound.
    pub speaker: Option<u8>,
    /// The speaker's amplifier.
    pub amplifier: Option<Switch>,
    /// The vibration motor.
    pub motor: Option<Switch>,
    /// The supply of everything outside the chip.
    pub power: Option<Switch>,
}

impl Wiring {
    /// The screen, the pad, A and B must make sense. Anything else that does not is left alone.
    pub fn of(table: &Description) -> Result<Self, Unusable> {
        let mut board = Circuit { table, taken: [0; 2], measured: [0; 2] };
        let display = board.display()?;
        let mut buttons = [None; Button::ALL.len()];
        for (source, key) in buttons.iter_mut().zip(BUTTON_KEYS) {
            *source = match board.button(key) {
                Err(_) if key == Key::ButtonMenu => None,
                result => Some(result?),
            };
        }
        let shifted = buttons.iter().any(|source| matches!(source, Some(Source::Shifted { .. })));
        let shift_register = shifted.then(|| board.shift_register()).transpose()?;
        let power = board.switch(Key::PowerEnable);
        let motor = board.switch(Key::Vibration);
        let loudness = table.get(Key::SpeakerVolume).unwrap_or(128).min(255) as u8;
        let speaker = claim(&mut board.taken, Pin::SPEAKER).then_some(loudness);
        let amplifier = speaker.and_then(|_| board.switch(Key::SpeakerAmp));
        Ok(Self { display, buttons, shift_register, speaker, amplifier, motor, power })
    }
}

/// Adds a pin to a set, and says whether it was new.
fn claim(set: &mut [u32; 2], pin: Pin) -> bool {
    let free = set[pin.port()] & pin.mask() == 0;
    set[pin.port()] |= pin.mask();
    free
}

struct Circuit<'a> {
    table: &'a Description,
    taken: [u32; 2],
    measured: [u32; 2],
}

impl Circuit<'_> {
    fn pin(&mut self, key: Key) -> Result<Pin, Unusable> {
        let pin = self.table.get(key).and_then(|value| Pin::new(value & PIN_BITS));
        pin.filter(|&pin| claim(&mut self.taken, pin)).ok_or(Unusable(key))
    }

    fn optional_pin(&mut self, key: Key) -> Result<Option<Pin>, Unusable> {
        self.table.get(key).map(|_| self.pin(key)).transpose()
    }

    fn switch(&mut self, key: Key) -> Option<Switch> {
        let active_high = self.table.get(key)? & ACTIVE_LOW == 0;
        Some(Switch { pin: self.pin(key).ok()?, active_high })
    }

    fn display(&mut self) -> Result<Display, Unusable> {
        let (clock, data) = (self.pin(Key::DisplaySck)?, self.pin(Key::DisplayMosi)?);
        Ok(Display {
            route: SpiRoute::between(clock, data).ok_or(Unusable(Key::DisplayMosi))?,
            data_or_command: self.pin(Key::DisplayDc)?,
            select: self.optional_pin(Key::DisplayCs)?,
            reset: self.optional_pin(Key::DisplayRst)?,
            backlight: self.optional_pin(Key::DisplayBl)?,
            settings: panel::Settings::of(self.table)?,
        })
    }

    fn shift_register(&mut self) -> Result<ShiftRegister, Unusable> {
        Ok(ShiftRegister {
            latch: self.pin(Key::ButtonMuxLatch)?,
            clock: self.pin(Key::ButtonMuxClock)?,
            data: self.pin(Key::ButtonMuxData)?,
        })
    }

    fn button(&mut self, key: Key) -> Result<Source, Unusable> {
        let value = self.table.get(key).ok_or(Unusable(key))?;
        match value & PIN_BITS {
            number @ (1000..1008 | 1050..1058) => {
                Ok(Source::Shifted { bit: (number % 50) as u8, active_high: number < 1050 })
            }
            number @ 1100..1300 => {
                let input = Pin::new(number % 100).and_then(AnalogueInput::on);
                // The two ends of a stick's axis share one pin.
                let input = input.filter(|input| {
                    !claim(&mut self.measured, input.pin) || claim(&mut self.taken, input.pin)
                });
                let reach = self.table.get(Key::AnalogButtonThreshold).unwrap_or(300);
                let reach = reach.clamp(1, 500) as i16;
                let threshold = if number < 1200 { reach } else { -reach };
                Ok(Source::Analogue { input: input.ok_or(Unusable(key))?, threshold })
            }
            _ => {
                let flags = (value >> 16) as u8;
                let pull = match (flags, flags >> 4) {
                    (0, _) | (_, 2) => Pull::Up,
                    (_, 1) => Pull::Down,
                    (_, 3) => Pull::None,
                    _ => return Err(Unusable(key)),
                };
                Ok(Source::Direct { pin: self.pin(key)?, pull, active_high: flags & 0xf != 0 })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const FEATHER: [(Key, u32); 13] = [
        (Key::DisplaySck, 17),
        (Key::DisplayMosi, 55),
        (Key::DisplayCs, 40),
        (Key::DisplayDc, 41),
        (Key::DisplayRst, 4),
        (Key::SpeakerAmp, 14),
        (Key::ButtonA, 13),
        (Key::ButtonB, 18),
        (Key::ButtonLeft, 21),
        (Key::ButtonRight, 19),
        (Key::ButtonUp, 20),
        (Key::ButtonDown, 22),
        (Key::ButtonMenu, 12),
    ];
    const SHIFT_REGISTER: [(Key, u32); 3] =
        [(Key::ButtonMuxLatch, 32), (Key::ButtonMuxClock, 63), (Key::ButtonMuxData, 62)];

    fn feather_with(changes: &[(Key, u32)]) -> Result<Wiring, Unusable> {
        let entries = changes.iter().chain(&SHIFT_REGISTER).chain(&FEATHER);
        Wiring::of(&Description(entries.map(|&(key, value)| (key as u32, value)).collect()))
    }

    fn up_button(value: u32) -> Source {
        feather_with(&[(Key::ButtonUp, value)]).unwrap().buttons[Button::Up as usize].unwrap()
    }

    #[test]
    fn a_plain_button_is_pulled_up_unless_its_flags_say_otherwise() {
        let pin = Pin::new(20).unwrap();
        assert_eq!(up_button(20), Source::Direct { pin, pull: Pull::Up, active_high: false });
        assert_eq!(
            up_button(0x11_0014),
            Source::Direct { pin, pull: Pull::Down, active_high: true }
        );
    }

    #[test]
    fn buttons_may_be_on_a_shift_register_either_way_up() {
        assert_eq!(up_button(1003), Source::Shifted { bit: 3, active_high: true });
        assert_eq!(up_button(1057), Source::Shifted { bit: 7, active_high: false });
        assert_eq!(feather_with(&[]).unwrap().shift_register, None);
        let unwired = feather_with(&[(Key::ButtonA, 1000), (Key::ButtonMuxData, u32::MAX)]);
        assert_eq!(unwired, Err(Unusable(Key::ButtonMuxData)));
    }

    #[test]
    fn the_ends_of_a_sticks_axis_share_a_pin() {
        let wiring = feather_with(&[(Key::ButtonUp, 1238), (Key::ButtonDown, 1138)]).unwrap();
        let input = AnalogueInput { pin: Pin::new(38).unwrap(), adc: 1, channel: 8 };
        let ends = [-300, 300].map(|threshold| Some(Source::Analogue { input, threshold }));
        assert_eq!(wiring.buttons[..2], ends);
    }

    #[test]
    fn a_fault_in_anything_needed_refuses_the_whole_board() {
        for (key, value) in [
            (Key::DisplaySck, u32::MAX),
            (Key::DisplayMosi, 54), // pad 2 cannot send
            (Key::DisplayDc, 26),   // there is no PA26
            (Key::DisplayRst, 41),  // the DC pin
            (Key::DisplayType, 4242),
            (Key::DisplayWidth, 128),
            (Key::DisplayCfg2, 1 << 24), // a parallel bus
            (Key::ButtonA, 40),          // a press would short the select pin
            (Key::ButtonB, 1120),        // no ADC reaches PA20
            (Key::ButtonB, 1104),        // the reset pin
        ] {
            assert_eq!(feather_with(&[(key, value)]), Err(Unusable(key)));
        }
    }

    #[test]
    fn a_fault_in_an_extra_leaves_only_that_out() {
        let changes = [(Key::Vibration, 13), (Key::ButtonMenu, 99), (Key::DisplayBl, 2)];
        let wiring = feather_with(&changes).unwrap();
        assert_eq!((wiring.motor, wiring.speaker, wiring.amplifier), (None, None, None));
        assert_eq!(wiring.buttons[Button::Menu as usize], None);
    }

    #[test]
    fn an_amplifier_may_be_active_low() {
        let amplifier = feather_with(&[(Key::SpeakerAmp, 0x1_000e)]).unwrap().amplifier;
        assert_eq!(amplifier, Some(Switch { pin: Pin::new(14).unwrap(), active_high: false }));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..Default::default() })]

        #[test]
        fn no_table_makes_a_button_an_output(
            index in 0..FEATHER.len(),
            value in prop_oneof![0..64u32, 990..1310u32, any::<u32>()],
        ) {
            let Ok(wiring) = feather_with(&[(FEATHER[index].0, value)]) else { return Ok(()) };
            let Display { route, data_or_command, select, reset, .. } = wiring.display;
            let always = [route.clock.0, route.data.0, data_or_command].map(Some);
            let perhaps = [select, reset, wiring.amplifier.map(|switch| switch.pin)];
            for source in wiring.buttons.into_iter().flatten() {
                if let Source::Direct { pin, .. } | Source::Analogue { input: AnalogueInput { pin, .. }, .. } = source {
                    prop_assert!(!always.contains(&Some(pin)) && !perhaps.contains(&Some(pin)));
                }
            }
        }
    }
}
