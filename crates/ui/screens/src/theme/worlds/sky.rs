//! Space, seen from a moon: the Milky Way, a ringed planet, a comet and the Plough.

use emath::Rect;

use super::trim::corners;
use super::{Colours, Landscape, Pen, Ridge, WorldLook};
use crate::paint::{Painter, star};
use crate::theme::rgb;

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x0c0d2e,
        button: 0x4843ad,
        tile: [0xfcfaff, 0xe0dcf8, 0x7f6fd6],
        stone: 0x585b80,
        link: [0xf0a71c, 0xfff09a],
    }
    .theme(stars),
    landscape,
};

const STARLIGHT: u32 = 0xfff3c4;

fn landscape(view: &Landscape) {
    view.sky(1.0, [0x07082b, 0x1b1a5e]);
    let nebulae = [
        (0.05, 0.78, 0x1f7fc9),
        (0.35, 0.58, 0x5a3fd1),
        (0.65, 0.38, 0x3f55d9),
        (0.95, 0.18, 0xa83fb8),
    ];
    for (x, y, colour) in nebulae {
        view.at(x, y, 52.0).faint(0.5).glow((0, 0), 100.0, colour);
    }
    view.stars(170, 0.95);
    for _ in 0..160 {
        let x = view.random(0.0, 1.0);
        let y = 0.81 - 0.67 * x + view.random(-0.06, 0.06) + view.random(-0.06, 0.06);
        view.at(x, y, view.random(0.07, 0.16)).faint(0.6).disc((0, 0), 100.0, 0xd6dcff);
    }
    view.strew(12, [0.02, 0.88], [0.8, 1.7], &|pen| pen.faint(0.85).sparkle(STARLIGHT));

    let plough = view.at(0.04, 0.1, 30.0);
    let stars = [(0, 8), (20, 0), (35, 7), (52, 17), (56, 35), (82, 38), (88, 17), (52, 17)];
    plough.faint(0.3).line(&stars, 0.6, 0xb8c4ff);
    stars.iter().for_each(|&spot| plough.at(spot, 0.035).sparkle(STARLIGHT));
    let comet = view.at(0.06, 0.46, 20.0).turned(0.62);
    comet.faint(0.3).shape(&[(-3, 0), (3, 0), (0, 100)], 0x9fe3ff);
    comet.glow((0, 0), 14.0, 0x9fe3ff);
    comet.disc((0, 0), 3.0, 0xffffff);
    planet(view.at(0.87, 0.2, 10.0).turned(-0.05));
    let earth = view.at(0.12, 0.77, 6.0);
    earth.faint(0.6).glow((0, 0), 190.0, 0x4fb0ff);
    earth.disc((0, 0), 100.0, 0x2f7fd6);
    earth.blob(
        &[(-60, -60), (0, -90), (20, -30), (-30, -10), (-10, 60), (-80, 0), (-60, -60)],
        0x4fbf7a,
    );
    earth.oval((50, 30), [26.0, 40.0], 0x4fbf7a);

    let moon = Ridge::new(0.91, 2.2, 260.0, 0.25);
    view.haze(moon, 0.82, 0x8f8fff, 0.25);
    view.land(moon, 1.0, [0x6b68ad, 0x38367a]);
    view.strew(9, [0.93, 1.0], [2.0, 5.0], &|pen| {
        pen.oval((0, 5), [104.0, 28.0], 0x7a77ba);
        pen.oval((0, 0), [100.0, 24.0], 0x38367a);
    });
    rocket(view.on(moon, 0.9, 19.0).at((0, 6), 1.0));
}

fn planet(pen: Pen) {
    const RING: u32 = 0xe8cf9f;
    let ring = pen.at((0, 0), 2.0);
    pen.faint(0.4).glow((0, 0), 200.0, 0xffb070);
    ring.curve(&[(-44, -16), (-96, -10), (-96, 4)], 7.0, RING);
    ring.curve(&[(44, -16), (96, -10), (96, 4)], 7.0, RING);
    pen.disc((0, 0), 100.0, 0xe0914f);
    pen.curve(&[(-72, -56), (0, -40), (72, -56)], 15.0, 0xf0b470);
    pen.curve(&[(-90, -14), (0, 6), (90, -14)], 17.0, 0xc4703f);
    pen.curve(&[(-62, 66), (0, 80), (62, 66)], 14.0, 0xc4703f);
    ring.curve(&[(-96, 4), (-80, 20), (80, 20), (96, 4)], 7.0, RING);
}

fn rocket(pen: Pen) {
    const PAINT: u32 = 0xe0504f;
    for side in [pen, pen.mirrored()] {
        side.shape(&[(8, -42), (24, -22), (25, 0), (8, -16)], PAINT);
    }
    pen.blob(&[(-10, -12), (-22, -56), (0, -104), (0, -104), (22, -56), (10, -12)], 0xcfd0f0);
    pen.shape(&[(-9, -82), (0, -104), (9, -82)], PAINT);
    pen.disc((0, -58), 8.0, PAINT);
    pen.disc((0, -58), 5.5, 0x7fd6ff);
}

fn stars(painter: &Painter, tile: Rect) {
    for ((centre, _), reach) in corners(tile, 0.125).into_iter().zip([0.08, 0.065, 0.04, 0.04]) {
        painter.polygon(star(centre, 4, reach, reach * 0.36), rgb(0xb3a4ee));
    }
}
