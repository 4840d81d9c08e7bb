//! The SPI bus to the panel.

use atsamd51j::sercom0::Spim;
use atsamd51j::{Sercom0, Sercom1, Sercom2, Sercom3, Sercom4, Sercom5};
use device::panel::{Bus, Panel, SpiSource};
use device::pins::Pin;
use device::wiring::Display;

use crate::clocks::{self, Generator, Peripheral};
use crate::{port, ticks};

const RESET_MS: u32 = 20;

pub struct Spi {
    registers: &'static Spim,
    data_or_command: Pin,
    select: Option<Pin>,
    sending: bool,
}

/// Wakes the panel, and lights it only once it is black.
pub fn start(display: &Display) -> Panel<Spi> {
    let spi = Spi::new(display);
    if let Some(reset) = display.reset {
        for level in [false, true] {
            port::output(reset, level);
            ticks::wait(RESET_MS);
        }
    }
    let panel = Panel::start(spi, display.settings);
    if let Some(backlight) = display.backlight {
        port::output(backlight, true);
    }
    panel
}

impl Spi {
    fn new(&Display { route, data_or_command, select, settings, .. }: &Display) -> Self {
        let generator = match settings.clock.source {
            SpiSource::Dfll => Generator::Megahertz48,
            SpiSource::HalfCore => Generator::Megahertz60,
        };
        clocks::enable(Peripheral::Sercom(route.sercom), generator);
        let sercoms =
            [Sercom0::PTR, Sercom1::PTR, Sercom2::PTR, Sercom3::PTR, Sercom4::PTR, Sercom5::PTR];
        // SAFETY: only this module uses a SERCOM.
        let registers = unsafe { &*sercoms[usize::from(route.sercom)] }.spim();
        registers.ctrla().write(|w| w.swrst().set_bit());
        while registers.syncbusy().read().bits() != 0 {}
        registers.ctrla().write(|w| {
            w.mode().spi_master().dipo().pad2();
            if route.data_on_last_pad { w.dopo().pad2() } else { w.dopo().pad0() }
        });
        // SAFETY: any divisor is valid.
        registers.baud().write(|w| unsafe { w.bits(settings.clock.baud) });
        registers.ctrla().modify(|_, w| w.enable().set_bit());
        while registers.syncbusy().read().bits() != 0 {}

        for pin in select.into_iter().chain([data_or_command]) {
            port::output(pin, true);
        }
        for (pin, function) in [route.clock, route.data] {
            port::connect(pin, function);
        }
        Self { registers, data_or_command, select, sending: false }
    }

    /// Waits until the last byte has left. The panel reads the select and data/command lines as a
    /// byte ends, so they must not change sooner.
    fn finish(&mut self) {
        while self.sending && self.registers.intflag().read().txc().bit_is_clear() {}
        self.sending = false;
    }

    fn set_selected(&self, selected: bool) {
        if let Some(select) = self.select {
            port::set(select, !selected);
        }
    }
}

impl Bus for Spi {
    fn command(&mut self, command: u8) {
        self.finish();
        self.set_selected(true);
        port::set(self.data_or_command, false);
        self.data(&[command]);
        self.finish();
        port::set(self.data_or_command, true);
    }

    fn data(&mut self, bytes: &[u8]) {
        let registers = self.registers;
        let send = |byte: u8| {
            while registers.intflag().read().dre().bit_is_clear() {}
            // SAFETY: any byte is valid.
            registers.data().write(|w| unsafe { w.bits(byte.into()) });
        };
        // Four at a time, as looping would take nearly as many instructions as sending.
        let (fours, rest) = bytes.as_chunks();
        for &[first, second, third, fourth] in fours {
            send(first);
            send(second);
            send(third);
            send(fourth);
        }
        rest.iter().copied().for_each(send);
        self.sending |= !bytes.is_empty();
    }

    fn rest(&mut self, ms: u32) {
        self.finish();
        self.set_selected(false);
        ticks::wait(ms);
    }
}
