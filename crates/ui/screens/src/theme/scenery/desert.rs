//! Noon among the dunes: pyramids, a caravan and cacti.

use super::{Pen, Ridge, Scene};

pub(super) fn paint(scene: &Scene) {
    scene.sky(0.38, [0x17939e, 0xc9dcb0]);
    let sun = scene.at(0.16, 0.13, 44.0);
    sun.faint(0.7).glow((0, 0), 100.0, 0xfff6c9);
    sun.faint(0.25).disc((0, 0), 21.0, 0xfffbe0);
    sun.disc((0, 0), 14.0, 0xfffbe0);
    let great = scene.at(0.87, 0.38, 21.0);
    pyramid(great.at((-104, 0), 0.6));
    pyramid(great);

    let dunes = [
        (Ridge::new(0.37, 1.4, 70.0, 0.1), [0xe8b866, 0xc98a42]),
        (Ridge::new(0.49, 4.0, 105.0, 0.6), [0xedb458, 0xb87434]),
        (Ridge::new(0.67, 5.0, 125.0, 0.05), [0xe3a348, 0xa35e2a]),
        (Ridge::new(0.87, 4.0, 115.0, 0.5), [0xd48c3a, 0x8f4e22]),
    ];
    for (ridge, [crest, shade]) in dunes {
        scene.land(ridge, 1.0, [shade; 2]);
        scene.haze(ridge, ridge.level + 0.15, crest, 1.0);
    }
    for (number, x) in scene.row(8.0).take(4).skip(1) {
        camel(scene.on(dunes[1].0, x, 7.0 - (number % 2).abs() as f32));
    }
    scene.strew(16, [0.56, 0.99], [4.0, 8.0], &|pen| {
        for ripple in [pen, pen.at((24, 18), 0.7)] {
            ripple.faint(0.22).curve(&[(-100, 4), (-40, -14), (30, 12), (100, -6)], 4.0, 0x7a4018);
        }
    });
    cactus(scene.on(dunes[2].0, 0.95, 14.0).mirrored(), [0x5e8244, 0x7a9c52]);
    cactus(scene.at(0.07, 0.98, 32.0), [0x2c6b45, 0x458a52]);
    let rocks = scene.at(0.9, 0.98, 16.0);
    cactus(rocks.at((20, -10), 0.9), [0x2c6b45, 0x458a52]);
    rocks.shaded(&[(-50, 0), (-36, -26), (-4, -34), (22, -18), (30, 0)], [0x9c5a38, 0x6b3820]);
    rocks.shaded(&[(10, 2), (24, -16), (48, -14), (60, 2)], [0xad6b42, 0x7a4226]);
}

fn pyramid(pen: Pen) {
    pen.shape(&[(-96, 10), (0, -90), (96, 10)], 0xebc075);
    pen.shape(&[(0, -90), (96, 10), (28, 10)], 0xb87a42);
    for y in [-66, -46, -26] {
        pen.faint(0.2).line(&[(-88 - y, y), (88 + y, y)], 1.4, 0x7a4018);
    }
}

fn camel(pen: Pen) {
    const HIDE: u32 = 0x7a4220;
    pen.oval((-8, -52), [32.0, 15.0], HIDE);
    pen.oval((-10, -66), [16.0, 17.0], HIDE);
    pen.curve(&[(16, -52), (42, -48), (42, -82)], 10.0, HIDE);
    pen.line(&[(42, -83), (56, -79)], 10.0, HIDE);
    for (hip, foot) in [(-32, -40), (-26, -20), (8, 2), (14, 22)] {
        pen.line(&[(hip, -48), (hip + 2, -22), (foot, 2)], 5.0, HIDE);
    }
}

fn cactus(pen: Pen, [shade, light]: [u32; 2]) {
    pen.faint(0.2).oval((14, 5), [30.0, 4.0], 0x542a10);
    for (width, colour) in [(1.0, shade), (0.25, light)] {
        pen.curve(&[(-4, -36), (-24, -34), (-24, -46), (-24, -66)], 11.0 * width, colour);
        pen.curve(&[(4, -50), (23, -48), (23, -60), (23, -78)], 11.0 * width, colour);
        pen.line(&[(0, -2), (0, -92)], 16.0 * width, colour);
    }
    pen.disc((3, -100), 3.5, 0xf0608a);
}
