//! The ten worlds' colours. Tiles stay pale, so that pictures read the same on all of them; a world
//! shows in their tint, their thickness and their [trim](super::trim).

use app::World;
use emath::Rect;

use super::{BONE, Beam, IVORY, Material, Theme, rgb, rgba, trim};
use crate::paint::Painter;

/// The few colours that a world's theme is mixed from.
struct Recipe {
    /// Nearly black, for panels.
    deep: u32,
    /// Dark enough to carry ivory text, for buttons.
    key: u32,
    /// A tile's top, bottom and side.
    tile: [u32; 3],
    stone: u32,
    /// The line's edge and body.
    beam: [u32; 2],
    trim: fn(&Painter, Rect),
}

const fn mix(from: u32, to: u32, percent: u32) -> u32 {
    let (mut mixed, mut shift) = (0, 0);
    while shift < 24 {
        let channel = (from >> shift & 0xff) * (100 - percent) + (to >> shift & 0xff) * percent;
        mixed |= (channel / 100) << shift;
        shift += 8;
    }
    mixed
}

impl Recipe {
    const fn theme(self) -> Theme {
        const WHITE: u32 = 0xffffff;
        let Self { deep, key, tile: [top, bottom, side], stone, beam: [edge, body], trim } = self;
        Theme {
            edge: rgb(deep),
            well: rgba(deep, 0xdc),
            rim: rgba(mix(key, WHITE, 70), 0x40),
            text: IVORY,
            quiet_text: rgb(mix(key, WHITE, 78)),
            key: Material {
                top: rgb(key),
                bottom: rgb(mix(key, deep, 24)),
                side: rgb(mix(key, deep, 80)),
                text: IVORY,
                quiet_text: rgb(mix(key, WHITE, 86)),
            },
            tile: Material { top: rgb(top), bottom: rgb(bottom), side: rgb(side), ..BONE },
            trim,
            stone: Material {
                top: rgb(stone),
                bottom: rgb(mix(stone, 0, 28)),
                side: rgb(mix(stone, 0, 60)),
                text: rgb(mix(stone, 0, 48)),
                quiet_text: rgb(mix(stone, WHITE, 22)),
            },
            beam: Beam { edge: rgb(edge), body: rgb(body), core: rgb(mix(body, WHITE, 85)) },
        }
    }
}

pub(super) fn theme(world: World) -> &'static Theme {
    &THEMES[world.index()]
}

/// In the order of [`World::ALL`].
#[rustfmt::skip]
static THEMES: [Theme; World::ALL.len()] = [
    Recipe { deep: 0x0f2e1a, key: 0x2f7d3b, tile: [0xffffff, 0xedf5e2, 0x7db95c], stone: 0x7d8a7c, beam: [0xe8377f, 0xff9cc6], trim: trim::leaves }.theme(),
    Recipe { deep: 0x361508, key: 0xb04a22, tile: [0xfff3dc, 0xf5d9a8, 0xc0693a], stone: 0x8a7566, beam: [0x4f9e12, 0xc2f05a], trim: trim::grain }.theme(),
    Recipe { deep: 0x0b1f3d, key: 0x2c69ad, tile: [0xffffff, 0xf3eff0, 0x7a86b8], stone: 0x66748f, beam: [0x0fb98a, 0x7dffcf], trim: trim::snowflakes }.theme(),
    Recipe { deep: 0x06242f, key: 0x11708a, tile: [0xfffcf2, 0xeee8d8, 0x2d5596], stone: 0x5f7480, beam: [0xe8500e, 0xffab5c], trim: trim::stitches }.theme(),
    Recipe { deep: 0x330a0d, key: 0xa82a2a, tile: [0xfffae6, 0xf8e6b0, 0xc2372b], stone: 0x4f8575, beam: [0xe08600, 0xffd05a], trim: trim::frets }.theme(),
    Recipe { deep: 0x1d0b30, key: 0x8a2f8f, tile: [0xfff6e8, 0xffdcc2, 0xd9528a], stone: 0x665a7d, beam: [0x00a5d6, 0x6ff3ff], trim: trim::ribs }.theme(),
    Recipe { deep: 0x1c0d0c, key: 0x7d3526, tile: [0xf6f1ec, 0xdcd2cb, 0x574745], stone: 0x51484d, beam: [0xf03a00, 0xffa526], trim: trim::embers }.theme(),
    Recipe { deep: 0x07231b, key: 0x1c7350, tile: [0xfbfbdc, 0xe3e9a9, 0x8d9a2f], stone: 0x62785a, beam: [0xc92ad6, 0xff9bf2], trim: trim::bamboo }.theme(),
    Recipe { deep: 0x38200e, key: 0x9c5c1e, tile: [0xfff4de, 0xf3dcb2, 0x2aa198], stone: 0xb5794a, beam: [0x009fb0, 0x63f2e4], trim: trim::zigzag }.theme(),
    Recipe { deep: 0x0c0d2e, key: 0x4843ad, tile: [0xfcfaff, 0xe0dcf8, 0x7f6fd6], stone: 0x585b80, beam: [0xf0a71c, 0xfff09a], trim: trim::stars }.theme(),
];
