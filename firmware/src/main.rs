//! Lianliankan on a MakeCode Arcade handheld with a SAMD51.
//!
//! These are only drivers; `lianliankan-device` makes the decisions. Pins are known only at run time,
//! and the HAL's are types, so the drivers use the chip's register crate directly. Each peripheral
//! belongs to one module, so that module may take it with the crate's `steal`.

#![no_std]
#![no_main]

mod clocks;
mod display;
mod flash;
mod inputs;
mod port;
mod speaker;
mod supply;
mod ticks;

use core::mem::MaybeUninit;

use cortex_m::asm;
use cortex_m::peripheral::SCB;
use device::cf2::Description;
use device::game_loop::GameLoop;
use device::saves::Saves;
use device::tones::Tune;
use device::wiring::Wiring;
use embedded_alloc::LlffHeap;

/// More than the game has been measured to need: the chip has no other use for it.
const HEAP_BYTES: usize = 144 << 10;
/// What [`trace_turn`] tells the emulator in place of a button.
const NO_PRESS: u32 = 7;
const SAVE_FAILED: u32 = 8;

#[global_allocator]
static HEAP: LlffHeap = LlffHeap::empty();

/// Named, and not cleared at the start, so that the emulator can see how much of it gets used.
#[unsafe(no_mangle)]
#[unsafe(link_section = ".uninit.HEAP_MEMORY")]
static mut HEAP_MEMORY: MaybeUninit<[u8; HEAP_BYTES]> = MaybeUninit::uninit();

#[cortex_m_rt::entry]
fn main() -> ! {
    supply::guard();
    // SAFETY: this runs once, before anything allocates.
    unsafe { HEAP.init((&raw mut HEAP_MEMORY).expose_provenance(), HEAP_BYTES) };
    match Description::find(flash::bootloader_word).map(|table| Wiring::of(&table)) {
        Some(Ok(wiring)) => run(&wiring),
        // On an unknown board any output might fight another, so every pin stays as reset left it.
        _ => loop {
            asm::wfi();
        },
    }
}

fn run(wiring: &Wiring) -> ! {
    clocks::start();
    if let Some(power) = wiring.power {
        port::switch_output(power, true);
    }
    ticks::start(inputs::Inputs::new(wiring), speaker::Speaker::new(wiring));
    let mut panel = display::start(&wiring.display);
    let (mut saves, save) = Saves::open(flash::Nvm::new());
    let mut game_loop = GameLoop::new(clocks::random().into(), &save);
    drop(save);

    let mut clock = ticks::Clock::default();
    loop {
        let (now_ms, press) = (clock.now_ms(), ticks::take_press());
        if press.is_some() || game_loop.is_due(now_ms) {
            trace_turn(now_ms, press.map_or(NO_PRESS, |button| button as u32));
            let turn = game_loop.turn(now_ms, press);
            ticks::amplify(game_loop.is_audible());
            if let Some((sound, volume)) = turn.sound {
                ticks::play(Tune::new(sound, volume, wiring.speaker.unwrap_or(0)));
            }
            if turn.drew {
                // A new press cuts short the sending of a frame, unless that frame answers a press.
                panel.show(game_loop.screen().indices(), || press.is_none() && ticks::has_press());
            }
        } else {
            asm::wfi();
        }
        if saves.step(|| game_loop.take_save()).is_err() {
            trace_turn(now_ms, SAVE_FAILED);
            game_loop.save_failed();
        }
    }
}

/// A place to break at. Here the emulator reads all that reaches the game, to give it to the host's
/// game too: a button's index, [`NO_PRESS`] or [`SAVE_FAILED`].
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn trace_turn(now_ms: u64, event: u32) {
    core::hint::black_box((now_ms, event));
}

/// A restart stops the motor and the buzzer, and comes back to the last save.
#[panic_handler]
fn restart(_: &core::panic::PanicInfo) -> ! {
    SCB::sys_reset()
}

#[cortex_m_rt::exception]
unsafe fn HardFault(_: &cortex_m_rt::ExceptionFrame) -> ! {
    SCB::sys_reset()
}
