//! Space, seen from a moon: the Milky Way, a ringed planet, a comet and the Plough.

use super::{Pen, Ridge, Scene};

const STARLIGHT: u32 = 0xfff3c4;

pub(super) fn paint(scene: &Scene) {
    scene.sky(1.0, [0x07082b, 0x1b1a5e]);
    let nebulae = [
        (0.05, 0.78, 0x1f7fc9),
        (0.35, 0.58, 0x5a3fd1),
        (0.65, 0.38, 0x3f55d9),
        (0.95, 0.18, 0xa83fb8),
    ];
    for (x, y, colour) in nebulae {
        scene.at(x, y, 52.0).faint(0.5).glow((0, 0), 100.0, colour);
    }
    scene.stars(170, 0.95);
    for _ in 0..160 {
        let x = scene.random(0.0, 1.0);
        let y = 0.81 - 0.67 * x + scene.random(-0.06, 0.06) + scene.random(-0.06, 0.06);
        scene.at(x, y, scene.random(0.07, 0.16)).faint(0.6).disc((0, 0), 100.0, 0xd6dcff);
    }
    scene.strew(12, [0.02, 0.88], [0.8, 1.7], &|pen| pen.faint(0.85).sparkle(STARLIGHT));

    let plough = scene.at(0.04, 0.1, 30.0);
    let stars = [(0, 8), (20, 0), (35, 7), (52, 17), (56, 35), (82, 38), (88, 17), (52, 17)];
    plough.faint(0.3).line(&stars, 0.6, 0xb8c4ff);
    stars.iter().for_each(|&spot| plough.at(spot, 0.035).sparkle(STARLIGHT));
    let comet = scene.at(0.06, 0.46, 20.0).turned(0.62);
    comet.faint(0.3).shape(&[(-3, 0), (3, 0), (0, 100)], 0x9fe3ff);
    comet.glow((0, 0), 14.0, 0x9fe3ff);
    comet.disc((0, 0), 3.0, 0xffffff);
    planet(scene.at(0.87, 0.2, 10.0).turned(-0.05));
    let earth = scene.at(0.12, 0.77, 6.0);
    earth.faint(0.6).glow((0, 0), 190.0, 0x4fb0ff);
    earth.disc((0, 0), 100.0, 0x2f7fd6);
    earth.blob(
        &[(-60, -60), (0, -90), (20, -30), (-30, -10), (-10, 60), (-80, 0), (-60, -60)],
        0x4fbf7a,
    );
    earth.oval((50, 30), [26.0, 40.0], 0x4fbf7a);

    let moon = Ridge::new(0.91, 2.2, 260.0, 0.25);
    scene.haze(moon, 0.82, 0x8f8fff, 0.25);
    scene.land(moon, 1.0, [0x6b68ad, 0x38367a]);
    scene.strew(9, [0.93, 1.0], [2.0, 5.0], &|pen| {
        pen.oval((0, 5), [104.0, 28.0], 0x7a77ba);
        pen.oval((0, 0), [100.0, 24.0], 0x38367a);
    });
    rocket(scene.on(moon, 0.9, 19.0).at((0, 6), 1.0));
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
