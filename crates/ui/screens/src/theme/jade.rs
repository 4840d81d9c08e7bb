//! The classic table: ivory tiles on jade, with a faint pattern of waves.

use std::f32::consts::TAU;

use emath::{Rect, vec2};

use super::{BONE, Beam, GOLD, IVORY, Material, Theme, rgb, rgba};
use crate::paint::Painter;

pub(super) const THEME: Theme = Theme {
    edge: rgb(0x052a27),
    well: rgba(0x02201c, 0xb0),
    rim: rgba(0x8fe6c5, 0x24),
    text: IVORY,
    quiet_text: rgb(0xaedbc8),
    button: Material {
        top: rgb(0x1d816b),
        bottom: rgb(0x156a58),
        side: rgb(0x06332b),
        text: IVORY,
        quiet_text: rgb(0xc4ead9),
    },
    tile: BONE,
    trim: |_, _| (),
    stone: Material {
        top: rgb(0x6b7f86),
        bottom: rgb(0x475960),
        side: rgb(0x27343a),
        text: rgb(0x33434a),
        quiet_text: rgb(0x8b9ea3),
    },
    beam: Beam { edge: rgb(0xe08600), body: GOLD, core: rgb(0xfffbe6) },
};

/// The radius of one wave.
const WAVE: f32 = 62.0;

pub(super) fn scenery(painter: &Painter, window: Rect) {
    painter.shaded(window.expand(1.0), 0.0, [rgb(0x083b34), THEME.edge]);
    painter.glow(window.lerp_inside(vec2(0.5, 0.36)), window.size().length() * 0.85, rgb(0x13735e));
    let across = (window.width() / WAVE / 4.0).ceil() as i32 + 1;
    for row in 0..(window.height() / WAVE * 2.0) as i32 + 3 {
        for column in -across..across {
            let centre =
                window.center_top() + vec2((2 * column + row % 2) as f32, row as f32 / 2.0) * WAVE;
            if !window.expand(WAVE).contains(centre) {
                continue;
            }
            for radius in [0.96_f32, 0.72, 0.48] {
                // A ring ends where the two waves in front of it begin.
                let end =
                    (((radius + 0.25 / radius) / 5.0_f32.sqrt()).asin() + 0.5_f32.atan()) / TAU;
                painter.arc(centre, radius * WAVE, [-end, end], 3.0, rgba(0x8fe6c5, 0x08));
            }
        }
    }
}
