//! The SysTick interrupt, which keeps time, samples the buttons and plays tunes, whatever the game
//! is busy with.

use core::cell::{Cell, RefCell};
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use cortex_m::peripheral::scb::SystemHandler;
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m::{Peripherals, asm};
use critical_section::Mutex;
use device::buttons::{Event, SAMPLE_MS};
use device::tones::Tune;
use handheld::Button;
use heapless::Deque;

use crate::clocks::CORE_HERTZ;
use crate::inputs::Inputs;
use crate::speaker::Speaker;

/// Less urgent than the buzzer's timer, whose pitch would waver if it had to wait.
const PRIORITY: u8 = 0x80;

static ELAPSED_MS: AtomicU32 = AtomicU32::new(0);
static AMPLIFIED: AtomicBool = AtomicBool::new(false);
static PRESSES: Mutex<RefCell<Deque<Button, 16>>> = Mutex::new(RefCell::new(Deque::new()));
static NEXT_TUNE: Mutex<Cell<Option<Tune>>> = Mutex::new(Cell::new(None));
/// Carries the state from [`start`] to the interrupt handler, which then owns it.
static HANDOVER: Mutex<Cell<Option<TickState>>> = Mutex::new(Cell::new(None));

struct TickState {
    inputs: Inputs,
    speaker: Speaker,
    tune: Tune,
}

pub fn start(inputs: Inputs, speaker: Speaker) {
    let state = TickState { inputs, speaker, tune: Tune::default() };
    critical_section::with(|lock| HANDOVER.borrow(lock).set(Some(state)));
    // SAFETY: only this module uses the timer, and no critical section depends on a priority.
    let mut core = unsafe { Peripherals::steal() };
    unsafe { core.SCB.set_priority(SystemHandler::SysTick, PRIORITY) };
    core.SYST.set_clock_source(SystClkSource::Core);
    core.SYST.set_reload(CORE_HERTZ / 1000 * SAMPLE_MS - 1);
    core.SYST.clear_current();
    core.SYST.enable_interrupt();
    core.SYST.enable_counter();
}

#[cortex_m_rt::exception]
fn SysTick() {
    static mut STATE: Option<TickState> = None;
    ELAPSED_MS.fetch_add(SAMPLE_MS, Ordering::Relaxed);
    if STATE.is_none() {
        *STATE = critical_section::with(|lock| HANDOVER.borrow(lock).take());
    }
    let Some(state) = STATE else { return };
    state.inputs.sample(queue);
    if let Some(tune) = critical_section::with(|lock| NEXT_TUNE.borrow(lock).take()) {
        state.tune = tune;
    }
    state.speaker.amplify(AMPLIFIED.load(Ordering::Relaxed));
    state.speaker.set(state.tune.play(SAMPLE_MS));
}

fn queue(event: Event) {
    critical_section::with(|lock| {
        let mut presses = PRESSES.borrow_ref_mut(lock);
        match event {
            // Repeats that piled up would move the cursor after the button is released.
            Event::Repeat(_) if !presses.is_empty() => {}
            // The queue holds more than fingers can press during any one turn.
            Event::Press(button) | Event::Repeat(button) => _ = presses.push_back(button),
        }
    });
}

pub fn take_press() -> Option<Button> {
    critical_section::with(|lock| PRESSES.borrow_ref_mut(lock).pop_front())
}

pub fn has_press() -> bool {
    critical_section::with(|lock| !PRESSES.borrow_ref(lock).is_empty())
}

/// Cuts short whatever is playing.
pub fn play(tune: Tune) {
    critical_section::with(|lock| NEXT_TUNE.borrow(lock).set(Some(tune)));
}

/// Switches the amplifier, at the next tick.
pub fn amplify(on: bool) {
    AMPLIFIED.store(on, Ordering::Relaxed);
}

/// Sleeps for at least this long.
pub fn wait(ms: u32) {
    let start = ELAPSED_MS.load(Ordering::Relaxed);
    while ms > 0 && ELAPSED_MS.load(Ordering::Relaxed).wrapping_sub(start) < ms + SAMPLE_MS {
        asm::wfi();
    }
}

/// The time since the start, past the 49 days at which the counter wraps.
#[derive(Default)]
pub struct Clock(u64);

impl Clock {
    pub fn now_ms(&mut self) -> u64 {
        self.0 += u64::from(ELAPSED_MS.load(Ordering::Relaxed).wrapping_sub(self.0 as u32));
        self.0
    }
}
