//! The GPIO driver: reads and drives pins, or hands them to peripherals.

use atsamd51j::Port;
use atsamd51j::port::Group;
use device::buttons::Pull;
use device::pins::{Function, Pin};
use device::wiring::Switch;

fn group(pin: Pin) -> &'static Group {
    // SAFETY: levels change through the set and clear registers, which touch one pin each, and the
    // other registers are written only by the main program.
    unsafe { &*Port::PTR }.group(pin.port())
}

pub fn set(pin: Pin, high: bool) {
    // SAFETY: any mask is valid.
    if high {
        group(pin).outset().write(|w| unsafe { w.bits(pin.mask()) });
    } else {
        group(pin).outclr().write(|w| unsafe { w.bits(pin.mask()) });
    }
}

pub fn is_high(pin: Pin) -> bool {
    group(pin).in_().read().bits() & pin.mask() != 0
}

/// Makes a pin an output. The level is set first, so that the pin never shows the other one.
pub fn output(pin: Pin, high: bool) {
    set(pin, high);
    // SAFETY: any mask is valid.
    group(pin).dirset().write(|w| unsafe { w.bits(pin.mask()) });
}

pub fn input(pin: Pin, pull: Pull) {
    // SAFETY: any mask is valid.
    group(pin).dirclr().write(|w| unsafe { w.bits(pin.mask()) });
    // On an input, the output level chooses the resistor's direction.
    set(pin, pull == Pull::Up);
    group(pin).pincfg(pin.index()).write(|w| w.inen().set_bit().pullen().bit(pull != Pull::None));
}

/// Hands a pin to a peripheral.
pub fn connect(pin: Pin, function: Function) {
    // SAFETY: every `Function` is a value of these fields.
    group(pin).pmux(pin.index() / 2).modify(|_, w| unsafe {
        match pin.index() % 2 {
            0 => w.pmuxe().bits(function as u8),
            _ => w.pmuxo().bits(function as u8),
        }
    });
    let fast = function != Function::Analogue;
    group(pin).pincfg(pin.index()).write(|w| w.pmuxen().set_bit().drvstr().bit(fast));
}

pub fn switch_output(switch: Switch, on: bool) {
    output(switch.pin, on == switch.active_high);
}

pub fn switch(switch: Switch, on: bool) {
    set(switch.pin, on == switch.active_high);
}
