//! Noon among the dunes: pyramids, a caravan and cacti.

use emath::{Rect, pos2};

use super::trim::along;
use super::{Colours, Landscape, Pen, Ridge, WorldLook};
use crate::paint::Painter;
use crate::theme::rgb;

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x38200e,
        button: 0x9c5c1e,
        tile: [0xfff4de, 0xf3dcb2, 0x2aa198],
        stone: 0xb5794a,
        link: [0x009fb0, 0x63f2e4],
    }
    .theme(zigzag),
    landscape,
};

fn landscape(view: &Landscape) {
    view.sky(0.38, [0x17939e, 0xc9dcb0]);
    let sun = view.at(0.16, 0.13, 44.0);
    sun.faint(0.7).glow((0, 0), 100.0, 0xfff6c9);
    sun.faint(0.25).disc((0, 0), 21.0, 0xfffbe0);
    sun.disc((0, 0), 14.0, 0xfffbe0);
    let great = view.at(0.87, 0.38, 21.0);
    pyramid(great.at((-104, 0), 0.6));
    pyramid(great);

    let dunes = [
        (Ridge::new(0.37, 1.4, 70.0, 0.1), [0xe8b866, 0xc98a42]),
        (Ridge::new(0.49, 4.0, 105.0, 0.6), [0xedb458, 0xb87434]),
        (Ridge::new(0.67, 5.0, 125.0, 0.05), [0xe3a348, 0xa35e2a]),
        (Ridge::new(0.87, 4.0, 115.0, 0.5), [0xd48c3a, 0x8f4e22]),
    ];
    for (ridge, [crest, shade]) in dunes {
        view.land(ridge, 1.0, [shade; 2]);
        view.haze(ridge, ridge.level + 0.15, crest, 1.0);
    }
    for (number, x) in view.row(8.0).take(4).skip(1) {
        camel(view.on(dunes[1].0, x, 7.0 - (number % 2).abs() as f32));
    }
    view.strew(16, [0.56, 0.99], [4.0, 8.0], &|pen| {
        for ripple in [pen, pen.at((24, 18), 0.7)] {
            ripple.faint(0.22).curve(&[(-100, 4), (-40, -14), (30, 12), (100, -6)], 4.0, 0x7a4018);
        }
    });
    cactus(view.on(dunes[2].0, 0.95, 14.0).mirrored(), [0x5e8244, 0x7a9c52]);
    cactus(view.at(0.07, 0.98, 32.0), [0x2c6b45, 0x458a52]);
    let rocks = view.at(0.9, 0.98, 16.0);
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

fn zigzag(painter: &Painter, tile: Rect) {
    for level in [tile.top() + 0.07, tile.bottom() - 0.07] {
        let tooth = |(step, x): (usize, f32)| pos2(x, level + [0.018, -0.018][step % 2]);
        let points: Vec<_> = along(tile, 0.13, 0.057).enumerate().map(tooth).collect();
        painter.strokes(&points, 0.018, rgb(0xdba273));
    }
}
