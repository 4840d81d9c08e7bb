//! Everything that the firmware decides. It touches no register, so `cargo test` covers it; the
//! `firmware` folder holds the thin drivers that carry these decisions out on a SAMD51.

#![no_std]

extern crate alloc;

pub mod buttons;
pub mod cf2;
pub mod game_loop;
pub mod panel;
pub mod pins;
pub mod saves;
pub mod survey;
pub mod tones;
pub mod wiring;
