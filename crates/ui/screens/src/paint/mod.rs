//! The means of drawing, shared by all screens.

mod background;
mod canvas;
mod icon;
mod painter;
pub(crate) mod sprite;
mod text;

pub(crate) use background::Background;
pub(crate) use canvas::{Canvas, Window};
pub(crate) use icon::Icon;
pub(crate) use painter::{Painter, star};
pub(crate) use sprite::{SHORT_FUSE, Stamper, TilePart};
pub(crate) use text::{Text, TextStyle, WidthCache};

/// A number from 0 to 1 that looks random, and is the same in every frame.
pub(crate) fn noise(index: u32, salt: u32) -> f32 {
    let mut bits = index.wrapping_mul(0x9e37_79b9) ^ salt.wrapping_mul(0x85eb_ca6b) ^ 0x5bd1_e995;
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// How far `value` has come from `start` to `end`, from 0 to 1.
pub(crate) fn progress(value: f32, start: f32, end: f32) -> f32 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}
