//! Linux, through `libasound`, which PulseAudio and PipeWire answer too.
//!
//! The library is loaded while the game runs, so that neither building nor playing needs it.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use std::{ptr, thread};

use libloading::Library;

use super::mixer::Mixer;
use super::{Cue, Wish};

const RATE: c_uint = 48_000;
const LATENCY_MICROSECONDS: c_uint = 50_000;
/// 10 ms: the longest that a new sound waits to be mixed in.
const BLOCK: usize = 480;

// From <alsa/pcm.h>.
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;

type Handle = *mut c_void;

struct Alsa {
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Handle, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    /// Keeps the functions above valid.
    _library: Library,
}

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| load().ok());

fn load() -> Result<Alsa, libloading::Error> {
    /// Stands for a variadic function, whose arguments the caller clears away.
    extern "C" fn say_nothing() {}

    // SAFETY: this is the system's ALSA, and each type is that of the function in its headers.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        // ALSA would explain a missing device on standard error, at length.
        library.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(
            b"snd_lib_error_set_handler\0",
        )?(say_nothing);
        Ok(Alsa {
            open: *library.get(b"snd_pcm_open\0")?,
            set_params: *library.get(b"snd_pcm_set_params\0")?,
            write: *library.get(b"snd_pcm_writei\0")?,
            recover: *library.get(b"snd_pcm_recover\0")?,
            close: *library.get(b"snd_pcm_close\0")?,
            _library: library,
        })
    }
}

/// The default device, open for one channel of 16-bit samples.
struct Device {
    alsa: &'static Alsa,
    handle: Handle,
}

impl Device {
    fn open() -> Option<Self> {
        const BLOCKING: c_int = 0;
        const MAY_RESAMPLE: c_int = 1;
        let alsa = ALSA.as_ref()?;
        let mut handle = ptr::null_mut();
        // SAFETY: `handle` is writable and the name ends in a zero.
        if unsafe { (alsa.open)(&mut handle, c"default".as_ptr(), STREAM_PLAYBACK, BLOCKING) } < 0 {
            return None;
        }
        let device = Self { alsa, handle };
        // SAFETY: the handle is open.
        let status = unsafe {
            (alsa.set_params)(
                handle,
                FORMAT_S16,
                ACCESS_RW_INTERLEAVED,
                1,
                RATE,
                MAY_RESAMPLE,
                LATENCY_MICROSECONDS,
            )
        };
        (status >= 0).then_some(device)
    }

    /// Waits until the device has taken all the samples.
    fn write(&mut self, mut samples: &[i16]) -> Option<()> {
        const SILENTLY: c_int = 1;
        let mut setbacks = 0;
        while !samples.is_empty() {
            // SAFETY: the handle is open, and with one channel a frame is one sample of the slice.
            let taken =
                unsafe { (self.alsa.write)(self.handle, samples.as_ptr(), samples.len() as _) };
            if taken > 0 {
                samples = samples.get(taken as usize..)?;
                continue;
            }
            setbacks += 1;
            // SAFETY: the handle is open.
            if setbacks > 3 || unsafe { (self.alsa.recover)(self.handle, taken as _, SILENTLY) } < 0
            {
                return None;
            }
        }
        Some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is never used again.
        unsafe { (self.alsa.close)(self.handle) };
    }
}

/// Opens the device, plays `first` and whatever follows closely, and closes it again.
pub(super) fn play_until_quiet(first: Cue, cues: &Receiver<Cue>, wish: &Wish) -> Option<()> {
    let mut device = Device::open()?;
    let mut mixer = Mixer::new(RATE, wish);
    mixer.add(first);
    loop {
        let start = Instant::now();
        for _ in 0..2 * RATE as usize / BLOCK {
            device.write(&[(); BLOCK].map(|()| (mixer.sample() * f32::from(i16::MAX)) as i16))?;
            cues.try_iter().for_each(|cue| mixer.add(cue));
            if mixer.is_quiet() {
                return Some(());
            }
        }
        // A real device took two seconds over that. The null device never waits, and music would
        // keep a core busy.
        thread::sleep(Duration::from_secs(1).saturating_sub(start.elapsed()));
    }
}
