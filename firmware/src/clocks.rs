//! The clocks, all from the internal 48 MHz oscillator, since not every board has a crystal.

use atsamd51j::gclk::genctrl::Srcselect;
use atsamd51j::{Gclk, Mclk, Oscctrl, Trng};

pub const CORE_HERTZ: u32 = 120_000_000;
const DPLL0_CHANNEL: usize = 1;

/// The generators that [`start`] sets going.
#[derive(Clone, Copy)]
pub enum Generator {
    Core = 0,
    Megahertz48 = 1,
    Megahertz60 = 2,
    Megahertz12 = 3,
    Megahertz2 = 4,
}

/// A peripheral that needs a clock.
#[derive(Clone, Copy)]
pub enum Peripheral {
    Sercom(u8),
    Adc(u8),
    Dac,
    Tc3,
}

/// Takes the core from the 48 MHz of a reset to 120 MHz.
pub fn start() {
    crate::flash::prepare_for_full_speed();
    // SAFETY: only this module uses it.
    let oscillators = unsafe { Oscctrl::steal() };
    generate(Generator::Core, Srcselect::Dfll, 1);
    generate(Generator::Megahertz48, Srcselect::Dfll, 1);
    generate(Generator::Megahertz12, Srcselect::Dfll, 4);
    generate(Generator::Megahertz2, Srcselect::Dfll, 24);

    connect(DPLL0_CHANNEL, Generator::Megahertz2);
    let pll = oscillators.dpll(0);
    // SAFETY: 2 MHz × 60 is within the PLL's range.
    pll.dpllratio().write(|w| unsafe { w.ldr().bits(59) });
    // Without the bypass, a passing loss of lock would stop the core.
    pll.dpllctrlb().write(|w| w.refclk().gclk().lbypass().set_bit());
    pll.dpllctrla().write(|w| w.enable().set_bit().ondemand().clear_bit());
    while pll.dpllsyncbusy().read().bits() != 0 {}
    while pll.dpllstatus().read().lock().bit_is_clear() {}
    while pll.dpllstatus().read().clkrdy().bit_is_clear() {}

    generate(Generator::Megahertz60, Srcselect::Dpll0, 2);
    generate(Generator::Core, Srcselect::Dpll0, 1);
}

fn generate(generator: Generator, source: Srcselect, divisor: u16) {
    // SAFETY: only this module uses it, and every divisor here fits every generator.
    let clocks = unsafe { Gclk::steal() };
    clocks
        .genctrl(generator as usize)
        .write(|w| unsafe { w.src().variant(source).div().bits(divisor).genen().set_bit() });
    while clocks.syncbusy().read().bits() != 0 {}
}

fn connect(channel: usize, generator: Generator) {
    // SAFETY: only this module uses it, and the generator exists.
    let clocks = unsafe { Gclk::steal() };
    let channel = clocks.pchctrl(channel);
    channel.write(|w| unsafe { w.r#gen().bits(generator as u8).chen().set_bit() });
    while channel.read().chen().bit_is_clear() {}
}

/// Gives a peripheral its bus clock and its working clock.
pub fn enable(peripheral: Peripheral, generator: Generator) {
    // SAFETY: only this module uses it, and never from an interrupt.
    let bus = unsafe { Mclk::steal() };
    let (a, b, d) = (bus.apbamask(), bus.apbbmask(), bus.apbdmask());
    let (_, channel) = match peripheral {
        Peripheral::Sercom(0) => (a.modify(|_, w| w.sercom0_().set_bit()), 7),
        Peripheral::Sercom(1) => (a.modify(|_, w| w.sercom1_().set_bit()), 8),
        Peripheral::Sercom(2) => (b.modify(|_, w| w.sercom2_().set_bit()), 23),
        Peripheral::Sercom(3) => (b.modify(|_, w| w.sercom3_().set_bit()), 24),
        Peripheral::Sercom(4) => (d.modify(|_, w| w.sercom4_().set_bit()), 34),
        Peripheral::Sercom(_) => (d.modify(|_, w| w.sercom5_().set_bit()), 35),
        Peripheral::Adc(0) => (d.modify(|_, w| w.adc0_().set_bit()), 40),
        Peripheral::Adc(_) => (d.modify(|_, w| w.adc1_().set_bit()), 41),
        Peripheral::Dac => (d.modify(|_, w| w.dac_().set_bit()), 42),
        Peripheral::Tc3 => (b.modify(|_, w| w.tc3_().set_bit()), 26),
    };
    connect(channel, generator);
}

/// A number from the chip's noise source, so that each start deals other boards.
pub fn random() -> u32 {
    // SAFETY: only this module uses them.
    let (bus, noise) = unsafe { (Mclk::steal(), Trng::steal()) };
    bus.apbcmask().modify(|_, w| w.trng_().set_bit());
    noise.ctrla().write(|w| w.enable().set_bit());
    while noise.intflag().read().datardy().bit_is_clear() {}
    let number = noise.data().read().bits();
    noise.ctrla().reset();
    number
}
