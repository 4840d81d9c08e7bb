//! The flash and its caches. Only the two save blocks are ever erased or written.

use core::{ptr, slice};

use atsamd51j::nvmctrl::ctrlb::Cmdselect;
use atsamd51j::{Cmcc, Nvmctrl};
use cortex_m::asm;
use device::saves::{BLOCK, Block, Flash, PAGE};

/// The top of 512 KiB: in the second bank, which can be written while code runs from the first.
const SAVES: usize = (512 << 10) - 2 * BLOCK;
const FACTORY_CALIBRATION: usize = 0x0080_0080;

fn word_at(address: usize) -> u32 {
    // SAFETY: callers pass aligned addresses of flash that nothing writes.
    unsafe { ptr::with_exposed_provenance::<u32>(address).read_volatile() }
}

pub fn bootloader_word(address: u32) -> u32 {
    word_at(address as usize)
}

pub fn factory_calibration() -> u32 {
    word_at(FACTORY_CALIBRATION)
}

/// Slows the flash to suit a 120 MHz core, and makes up for it with the cache.
pub fn prepare_for_full_speed() {
    // SAFETY: only this module uses it, and more wait states are safe at any speed.
    unsafe { Nvmctrl::steal().ctrla().modify(|_, w| w.rws().bits(6).wmode().man()) };
    restart_cache();
}

fn restart_cache() {
    // SAFETY: only this module uses it.
    let cache = unsafe { Cmcc::steal() };
    cache.ctrl().write(|w| w.cen().clear_bit());
    while cache.sr().read().csts().bit_is_set() {}
    cache.maint0().write(|w| w.invall().set_bit());
    cache.ctrl().write(|w| w.cen().set_bit());
}

fn address(block: Block) -> usize {
    SAVES + block as usize * BLOCK
}

pub struct Nvm(Nvmctrl);

impl Nvm {
    pub fn new() -> Self {
        // SAFETY: only this module uses it.
        Self(unsafe { Nvmctrl::steal() })
    }

    fn command(&mut self, command: Cmdselect) {
        self.0.ctrlb().write(|w| w.cmdex().key().cmd().variant(command));
    }

    fn aim(&mut self, address: usize) {
        // SAFETY: callers pass an address inside a save block.
        self.0.addr().write(|w| unsafe { w.bits(address as u32) });
    }

    /// With these lines on, reads can go wrong while the page buffer is filled (a chip erratum).
    fn set_line_caches(&mut self, on: bool) {
        self.0.ctrla().modify(|_, w| w.cachedis0().bit(!on).cachedis1().bit(!on));
    }
}

impl Flash for Nvm {
    fn is_ready(&mut self) -> bool {
        self.0.status().read().ready().bit_is_set()
    }

    fn read(&mut self) -> [&[u8]; 2] {
        self.set_line_caches(true);
        restart_cache();
        asm::dsb();
        // SAFETY: the blocks are mapped, and nothing can change them while `self` is borrowed.
        [Block::Lower, Block::Upper].map(|block| unsafe {
            slice::from_raw_parts(ptr::with_exposed_provenance(address(block)), BLOCK)
        })
    }

    fn erase(&mut self, block: Block) {
        self.set_line_caches(false);
        self.aim(address(block));
        self.command(Cmdselect::Eb);
    }

    fn write(&mut self, block: Block, page: usize, bytes: &[u8; PAGE]) {
        assert!(page < BLOCK / PAGE);
        let start = address(block) + page * PAGE;
        self.command(Cmdselect::Pbc);
        while !self.is_ready() {}
        for (address, word) in (start..).step_by(4).zip(bytes.as_chunks().0) {
            let place = ptr::with_exposed_provenance_mut::<u32>(address);
            // SAFETY: a whole word inside a save block, which goes to the page buffer.
            unsafe { place.write_volatile(u32::from_le_bytes(*word)) };
        }
        asm::dsb();
        self.aim(start);
        self.command(Cmdselect::Wp);
    }
}
