//! Everything that the firmware decides. It touches no register, so `cargo test` covers it; the
//! `firmware` folder holds the thin drivers that carry these decisions out on a SAMD51.
//!
//! It serves only the firmware and the `lianliankan` program, so its modules are hidden and may
//! change in any release.

#![no_std]

extern crate alloc;

#[doc(hidden)]
pub mod buttons;
#[doc(hidden)]
pub mod cf2;
#[doc(hidden)]
pub mod console;
#[doc(hidden)]
pub mod panel;
#[doc(hidden)]
pub mod pins;
#[doc(hidden)]
pub mod saves;
mod slots;
#[doc(hidden)]
pub mod survey;
#[doc(hidden)]
pub mod tones;
#[doc(hidden)]
pub mod wiring;
