//! Mixes a world's theme from a few colours. Tiles stay pale, so that pictures read the same on all
//! of them; a world shows in their tint, their thickness and their trim.

use emath::Rect;

use crate::paint::Painter;
use crate::theme::{BONE, Beam, IVORY, Material, Theme, rgb, rgba};

/// The few colours that a world's theme is mixed from.
pub(super) struct Colours {
    /// Nearly black.
    pub(super) panel: u32,
    /// Dark enough to carry ivory text.
    pub(super) button: u32,
    /// A tile's top, bottom and side.
    pub(super) tile: [u32; 3],
    pub(super) stone: u32,
    /// The link's edge and body.
    pub(super) link: [u32; 2],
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

impl Colours {
    pub(super) const fn theme(self, trim: fn(&Painter, Rect)) -> Theme {
        const WHITE: u32 = 0xffffff;
        let Self { panel, button, tile: [top, bottom, side], stone, link: [edge, body] } = self;
        Theme {
            edge: rgb(panel),
            well: rgba(panel, 0xdc),
            rim: rgba(mix(button, WHITE, 70), 0x40),
            text: IVORY,
            quiet_text: rgb(mix(button, WHITE, 78)),
            button: Material {
                top: rgb(button),
                bottom: rgb(mix(button, panel, 24)),
                side: rgb(mix(button, panel, 80)),
                text: IVORY,
                quiet_text: rgb(mix(button, WHITE, 86)),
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
