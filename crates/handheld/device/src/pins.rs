//! The SAMD51J's pins, and which peripherals can reach each.

/// A pin that the chip has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin(u8);

/// One bit for each pin number.
const PRESENT: u64 = 0xc0c3_ffff_cbff_ffff;

impl Pin {
    /// PA02, the DAC's output, where every MakeCode Arcade board has its speaker.
    pub const SPEAKER: Self = Self(2);

    /// The pin numbered 32 × port + index.
    pub fn new(number: u32) -> Option<Self> {
        (PRESENT.checked_shr(number)? & 1 == 1).then_some(Self(number as u8))
    }

    /// 0 for port A, 1 for port B.
    pub fn port(self) -> usize {
        usize::from(self.0 / 32)
    }

    /// The place in its port.
    pub fn index(self) -> usize {
        usize::from(self.0 % 32)
    }

    /// Its bit in its port's registers.
    pub fn mask(self) -> u32 {
        1 << self.index()
    }

    /// Each SERCOM that can reach this pin, with the pad and the function that selects it.
    fn pads(self) -> impl Iterator<Item = (u8, u8, Function)> {
        PADS.iter().filter_map(move |&(first, function, sercom, pads)| {
            Some((sercom, *pads.get(usize::from(self.0.checked_sub(first)?))?, function))
        })
    }
}

/// A column of the chip's multiplexing table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// The ADCs and the DAC.
    Analogue = 1,
    /// Function C.
    Sercom = 2,
    /// Function D.
    AlternateSercom = 3,
}

const A: u8 = 0;
const B: u8 = 32;

/// Runs of neighbouring pins: the first pin, the function, the SERCOM, and each pin's pad.
const PADS: [(u8, Function, u8, &[u8]); 20] = {
    use Function::{AlternateSercom as D, Sercom as C};
    [
        (A, D, 1, &[0, 1]),
        (A + 4, D, 0, &[0, 1, 2, 3]),
        (A + 8, C, 0, &[0, 1, 2, 3]),
        (A + 8, D, 2, &[1, 0, 2, 3]),
        (A + 12, C, 2, &[0, 1, 2, 3]),
        (A + 12, D, 4, &[1, 0, 2, 3]),
        (A + 16, C, 1, &[0, 1, 2, 3]),
        (A + 16, D, 3, &[1, 0, 2, 3]),
        (A + 20, C, 5, &[2, 3]),
        (A + 20, D, 3, &[2, 3]),
        (A + 22, C, 3, &[0, 1, 2, 3]),
        (A + 22, D, 5, &[1, 0, 2, 3]),
        (A + 30, D, 1, &[2, 3]),
        (B, D, 5, &[2, 3, 0, 1]),
        (B + 8, D, 4, &[0, 1, 2, 3]),
        (B + 12, C, 4, &[0, 1, 2, 3]),
        (B + 16, C, 5, &[0, 1]),
        (B + 22, C, 1, &[2, 3]),
        (B + 22, D, 5, &[2, 3]),
        (B + 30, D, 5, &[1, 0]),
    ]
};

/// A SERCOM set up to send on two pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpiRoute {
    /// From 0 to 5.
    pub sercom: u8,
    /// The clock's pin and its function.
    pub clock: (Pin, Function),
    /// The data's pin and its function.
    pub data: (Pin, Function),
    /// The data leaves on pad 3, and not on pad 0.
    pub data_on_last_pad: bool,
}

impl SpiRoute {
    /// A SERCOM sends its clock on pad 1 only, and its data on pad 0 or 3.
    pub fn between(clock: Pin, data: Pin) -> Option<Self> {
        clock.pads().filter(|&(_, pad, _)| pad == 1).find_map(|(sercom, _, clock_function)| {
            let (_, pad, function) =
                data.pads().find(|&(other, pad, _)| other == sercom && matches!(pad, 0 | 3))?;
            Some(Self {
                sercom,
                clock: (clock, clock_function),
                data: (data, function),
                data_on_last_pad: pad == 3,
            })
        })
    }
}

/// How to measure a pin's voltage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnalogueInput {
    /// The pin.
    pub pin: Pin,
    /// 0 or 1.
    pub adc: u8,
    /// That ADC's input.
    pub channel: u8,
}

impl AnalogueInput {
    /// The way to this pin, if an ADC has one.
    pub fn on(pin: Pin) -> Option<Self> {
        let index = pin.0 % 32;
        let (adc, channel) = match (pin.port(), index) {
            (0, 2..=3) => (0, index - 2),
            (0, 4..=11) => (0, index),
            (1, 0..=3) => (0, index + 12),
            (1, 4..=7) => (1, index + 2),
            (1, 8..=9) => (0, index - 6),
            _ => return None,
        };
        Some(Self { pin, adc, channel })
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    /// Lines such as `PA08 C SERCOM0 1` and `PB04 B ADC1 6`, which the emulator reads too.
    fn multiplexing(peripheral: &str) -> impl Iterator<Item = (Pin, u8, u8, u8)> {
        let lines = include_str!("../tests/fixtures/multiplexing.txt").lines();
        lines.filter(|line| !line.starts_with('#')).filter_map(move |line| {
            let [pin, function, unit, place] = line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let number = 32 * u32::from(pin.starts_with("PB")) + pin[2..].parse::<u32>().unwrap();
            let unit = unit.strip_prefix(peripheral)?.parse().unwrap();
            let function = function.as_bytes()[0] - b'A';
            Some((Pin::new(number).unwrap(), function, unit, place.parse().unwrap()))
        })
    }

    fn pins() -> impl Iterator<Item = Pin> {
        (0..200).filter_map(Pin::new)
    }

    #[test]
    fn the_chip_has_fifty_one_pins() {
        assert_eq!(pins().count(), 51);
    }

    #[test]
    fn pads_agree_with_the_chips_multiplexing_table() {
        let ours = pins().flat_map(|pin| {
            pin.pads().map(move |(sercom, pad, function)| (pin, function as u8, sercom, pad))
        });
        assert_eq!(ours.collect::<Vec<_>>(), multiplexing("SERCOM").collect::<Vec<_>>());
    }

    #[test]
    fn analogue_inputs_agree_with_the_chips_multiplexing_table() {
        for pin in pins() {
            let ways: Vec<_> = multiplexing("ADC").filter(|way| way.0 == pin).collect();
            match AnalogueInput::on(pin) {
                Some(input) => assert!(ways.contains(&(pin, 1, input.adc, input.channel))),
                None => assert_eq!(ways, []),
            }
        }
    }

    #[test]
    fn a_route_needs_the_clock_on_pad_one_and_the_data_on_pad_zero_or_three() {
        let route = |clock, data| {
            SpiRoute::between(Pin(clock), Pin(data)).map(|way| (way.sercom, way.data_on_last_pad))
        };
        assert_eq!(route(B + 13, B + 15), Some((4, true)));
        assert_eq!(route(A + 1, A), Some((1, false)));
        assert_eq!(route(A + 16, A + 17), Some((3, false)));
        assert_eq!(route(A + 17, A + 16), Some((1, false)));
        assert_eq!(route(B + 13, B + 14), None);
        assert_eq!(route(B + 13, A), None);
    }
}
