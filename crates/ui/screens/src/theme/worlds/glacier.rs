//! A polar dusk: the aurora over snowy peaks, floes on still water, and icicles.

use emath::{Rect, Vec2};

use super::trim::corners;
use super::{Colours, Landscape, Pen, Ridge, WorldLook};
use crate::paint::Painter;
use crate::theme::rgb;

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x0b1f3d,
        button: 0x2c69ad,
        tile: [0xffffff, 0xf3eff0, 0x7a86b8],
        stone: 0x66748f,
        link: [0x0fb98a, 0x7dffcf],
    }
    .theme(snowflakes),
    landscape,
};

const SNOW: u32 = 0xb9dcf5;

fn landscape(view: &Landscape) {
    view.sky(0.55, [0x0d2456, 0x3f86c9]);
    view.stars(50, 0.35);
    aurora(view, Ridge::new(0.17, 4.0, 64.0, 0.7), 0xa88cff);
    aurora(view, Ridge::new(0.25, 5.0, 85.0, 0.2), 0x4dffb8);
    for (number, x) in view.row(22.0) {
        let size = 22.0 - 7.0 * (number % 2).abs() as f32;
        peak(view.at(x, 0.56, size), [0x5c9ad6, 0x4884c4], [0x9cc9ed, 0x78aede]);
    }
    for (x, size) in [(0.03, 27.0), (0.97, 32.0)] {
        peak(view.at(x, 0.56, size), [0x3569ad, 0x28549a], [SNOW, 0x84b0e0]);
    }
    view.band([0.555, 1.0], [0x3377b8, 0x16407e]);
    view.strew(9, [0.59, 0.86], [7.0, 15.0], &|pen| floe(pen.faint(0.55)));

    let shore = Ridge::new(0.92, 2.6, 110.0, 0.72);
    view.land(shore, 1.0, [0xa9d0f0, 0x6fa3d9]);
    for (x, size) in [(0.03, 25.0), (0.12, 17.0), (0.98, 20.0)] {
        fir(view.on(shore, x, size));
    }
    igloo(view.on(shore, 0.84, 16.0).at((0, 12), 1.0));
    view.strew(60, [0.05, 1.0], [0.18, 0.45], &|pen| pen.faint(0.5).disc((0, 0), 100.0, 0xffffff));
    for (_, x) in view.row(2.8) {
        let length = view.random(25.0, 60.0) * (1.0 + 4.0 * (x - 0.5).powi(2)).min(2.1);
        let icicle = view.at(x, 0.0, 10.0).faint(0.8);
        icicle.shaded(&[(-16, 0), (16, 0), (0, length as i8)], [SNOW, 0x6fb4e8]);
    }
}

fn aurora(view: &Landscape, hem: Ridge, colour: u32) {
    for (_, x) in view.row(1.7) {
        let pen = view.on(hem, x, view.random(9.0, 17.0));
        pen.faint(0.16).glow((0, -10), 50.0, colour);
        pen.faint(0.26).ray(&[(-8, 0), (8, 0), (16, -100), (0, -100)], colour);
    }
}

/// Each pair of colours is the lit side, then the shaded one.
fn peak(pen: Pen, rock: [u32; 2], snow: [u32; 2]) {
    pen.shape(&[(-84, 0), (-30, -62), (0, -100), (34, -58), (88, 0)], rock[0]);
    pen.shape(&[(0, -100), (34, -58), (88, 0), (22, 0), (4, -40), (10, -62)], rock[1]);
    pen.shape(&[(0, -100), (10, -62), (-2, -50), (-12, -62), (-34, -46), (-30, -62)], snow[0]);
    pen.shape(&[(0, -100), (34, -58), (36, -44), (20, -56), (10, -62)], snow[1]);
}

fn floe(pen: Pen) {
    pen.shape(&[(-50, 0), (54, -2), (52, 5), (24, 16), (-30, 14), (-48, 7)], 0x4f94d1);
    pen.shape(&[(-50, 0), (-22, -9), (30, -10), (54, -2), (24, 8), (-30, 7)], SNOW);
}

fn fir(pen: Pen) {
    pen.block((-4, -16), (4, 4), 0x1d2f52);
    for (foot, scale) in [(-12, 0.56), (-36, 0.45), (-58, 0.34)] {
        let tier = pen.at((0, foot), scale);
        tier.shape(&[(-58, 0), (0, -100), (58, 0)], 0x15486b);
        tier.shape(&[(-36, -38), (0, -100), (36, -38), (12, -48), (0, -34), (-14, -48)], SNOW);
    }
}

fn igloo(pen: Pen) {
    const JOINT: u32 = 0x7fb0de;
    pen.blob(&[(-50, 0), (-48, -56), (48, -56), (50, 0)], 0xd3eafa);
    pen.curve(&[(-46, -18), (0, -13), (46, -18)], 2.0, JOINT);
    pen.curve(&[(-34, -37), (0, -32), (34, -37)], 2.0, JOINT);
    for (x, y) in [(-14, -48), (14, -48), (-28, -33), (2, -33), (28, -33), (18, -14), (36, -15)] {
        pen.line(&[(x, y), (x + x / 9, y + 14)], 2.0, JOINT);
    }
    pen.blob(&[(-28, 0), (-28, -30), (0, -30), (0, 0)], 0xffb84d);
}

fn snowflakes(painter: &Painter, tile: Rect) {
    for (centre, _) in &corners(tile, 0.125)[2..] {
        for arm in 0..3 {
            let out = Vec2::angled((arm as f32 + 0.5) * std::f32::consts::FRAC_PI_3) * 0.058;
            painter.strokes(&[*centre - out, *centre + out], 0.018, rgb(0xb4c2e4));
        }
    }
}
