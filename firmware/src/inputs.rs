//! Reading the buttons: pins, a shift register and a stick.

use atsamd51j::{Adc0, Adc1, adc0};
use cortex_m::asm;
use device::buttons::{Event, Keypad, Levels, Pull, Source};
use device::pins::{AnalogueInput, Function, Pin};
use device::wiring::{ShiftRegister, Wiring};

use crate::clocks::{self, Generator, Peripheral};
use crate::{flash, port};

/// A quarter of a microsecond or more: several times what a 74HC165 needs.
const SETTLE_CYCLES: u32 = 30;

pub struct Inputs {
    keypad: Keypad,
    shift_register: Option<ShiftRegister>,
}

impl Inputs {
    pub fn new(wiring: &Wiring) -> Self {
        for source in wiring.buttons.into_iter().flatten() {
            match source {
                Source::Direct { pin, pull, .. } => port::input(pin, pull),
                Source::Analogue { input, .. } => start_adc(input),
                Source::Shifted { .. } => {}
            }
        }
        if let Some(ShiftRegister { latch, clock, data }) = wiring.shift_register {
            port::output(latch, true);
            port::output(clock, true);
            port::input(data, Pull::Down);
        }
        Self { keypad: Keypad::new(wiring.buttons), shift_register: wiring.shift_register }
    }

    pub fn sample(&mut self, report: impl FnMut(Event)) {
        let shifted = self.shift_register.map_or(0, shift_in);
        self.keypad.sample(&Sample { shifted }, report);
    }
}

fn shift_in(ShiftRegister { latch, clock, data }: ShiftRegister) -> u8 {
    let pulse = |pin| {
        for level in [false, true] {
            port::set(pin, level);
            asm::delay(SETTLE_CYCLES);
        }
    };
    pulse(latch);
    (0..8).fold(0, |bits, _| {
        let bit = port::is_high(data);
        pulse(clock);
        bits << 1 | u8::from(bit)
    })
}

fn adc(number: u8) -> &'static adc0::RegisterBlock {
    // SAFETY: only this module uses them: at the start, and then from one interrupt.
    unsafe { &*if number == 0 { Adc0::PTR } else { Adc1::PTR } }
}

fn synchronise(adc: &adc0::RegisterBlock) {
    while adc.syncbusy().read().bits() != 0 {}
}

fn start_adc(input: AnalogueInput) {
    port::connect(input.pin, Function::Analogue);
    clocks::enable(Peripheral::Adc(input.adc), Generator::Megahertz48);
    let adc = adc(input.adc);
    if adc.ctrla().read().enable().bit_is_set() {
        return;
    }
    let trim = flash::factory_calibration() >> if input.adc == 0 { 2 } else { 16 };
    let [comparator, buffer, ladder] = [0, 3, 6].map(|shift| (trim >> shift) as u8 & 7);
    // SAFETY: each trim is three bits, as its field is, and the sample length fits its six.
    adc.calib().write(|w| unsafe {
        w.biascomp().bits(comparator).biasrefbuf().bits(buffer).biasr2r().bits(ladder)
    });
    adc.sampctrl().write(|w| unsafe { w.samplen().bits(7) });
    adc.refctrl().write(|w| w.refsel().intvcc1());
    adc.ctrlb().write(|w| w.ressel()._10bit());
    adc.ctrla().write(|w| w.prescaler().div16());
    synchronise(adc);
    adc.ctrla().modify(|_, w| w.enable().set_bit());
    synchronise(adc);
}

struct Sample {
    shifted: u8,
}

impl Levels for Sample {
    fn pin(&self, pin: Pin) -> bool {
        port::is_high(pin)
    }

    fn shifted(&self) -> u8 {
        self.shifted
    }

    fn analogue(&self, input: AnalogueInput) -> u16 {
        let adc = adc(input.adc);
        // SAFETY: the channel is one that this ADC has.
        adc.inputctrl().write(|w| unsafe { w.muxpos().bits(input.channel).muxneg().gnd() });
        synchronise(adc);
        adc.swtrig().write(|w| w.start().set_bit());
        while adc.intflag().read().resrdy().bit_is_clear() {}
        adc.result().read().bits()
    }
}
