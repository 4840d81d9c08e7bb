//! An eruption: ash, embers, black crags and a river of lava.

use emath::{Rect, vec2};

use super::trim::corners;
use super::{Colours, Landscape, Pen, Ridge, WorldLook};
use crate::paint::Painter;
use crate::theme::rgb;

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x1c0d0c,
        button: 0x7d3526,
        tile: [0xf6f1ec, 0xdcd2cb, 0x574745],
        stone: 0x51484d,
        link: [0xf03a00, 0xffa526],
    }
    .theme(embers),
    landscape,
};

const LAVA: u32 = 0xff6a1a;
const HEAT: u32 = 0xffc93d;
const BASALT: u32 = 0x140b0d;

fn landscape(view: &Landscape) {
    view.sky(0.62, [0x1a1216, 0x9c2c14]);
    view.land(Ridge::new(0.58, 4.0, 44.0, 0.3), 0.8, [0x5e1e16, 0x3d1614]);
    mountain(view.at(0.68, 0.2 + view.down(54.0), 54.0));
    let plain = Ridge::new((0.2 + view.down(50.0)).min(0.72), 2.0, 60.0, 0.6);
    view.land(plain, 1.0, [0x2b1617, 0x1c0f11]);
    view.strew(9, [plain.level + 0.05, 0.84], [6.0, 11.0], &|pen| {
        let crack = if view.pick(&[true, false]) { pen } else { pen.mirrored() }.faint(0.5);
        crack.faint(0.4).glow((0, 0), 100.0, LAVA);
        crack.line(&[(-90, 6), (-44, -6), (-10, 8), (34, -8), (90, 2)], 4.0, LAVA);
        crack.line(&[(-10, 8), (6, 22), (40, 26)], 3.0, LAVA);
    });

    let river = Ridge::new(0.88, 1.8, 70.0, 0.15);
    view.haze(river, 0.76, LAVA, 0.35);
    view.land(river, 1.0, [0xff8c1f, 0xc4280e]);
    view.strew(12, [0.91, 0.97], [3.0, 6.0], &|pen| {
        pen.faint(0.7).curve(&[(-100, 0), (-30, -14), (30, 14), (100, 0)], 9.0, HEAT);
    });
    view.land(Ridge::new(0.975, 1.6, 34.0, 0.5), 1.1, [BASALT; 2]);
    for crag in view.sides(1.0, 40.0) {
        let edge = [(0, -100), (9, -84), (13, -56), (20, -66), (29, -30), (36, -36), (52, 0)];
        crag.faint(0.7).line(&edge, 1.2, LAVA);
        crag.shape(&[&edge[..], &[(0, 0)]].concat(), BASALT);
    }
    view.strew(46, [0.02, 0.9], [0.15, 0.4], &|pen| {
        pen.faint(0.3).glow((0, 0), 500.0, LAVA);
        pen.faint(view.random(0.4, 0.9)).disc((0, 0), 100.0, view.pick(&[LAVA, HEAT]));
    });
}

fn mountain(pen: Pen) {
    let crater = pen.at((0, -100), 1.0);
    let plume = [
        ((-62, -36), 24.0),
        ((22, -40), 20.0),
        ((-30, -38), 24.0),
        ((-8, -24), 17.0),
        ((9, -16), 11.0),
        ((-3, -8), 10.0),
    ];
    for (centre, radius) in plume {
        crater.disc(centre, radius, 0x3d2628);
    }
    crater.faint(0.85).glow((0, 0), 62.0, LAVA);
    for side in [crater, crater.mirrored().at((1, 0), 0.8)] {
        for (turn, size, colour) in [(0.1, 0.2, LAVA), (0.03, 0.3, LAVA), (0.04, 0.18, HEAT)] {
            side.at((2, 5), size).turned(turn).leaf(20, colour);
        }
        for (spot, radius) in [((17, -18), 1.6), ((26, -12), 1.1), ((10, -29), 1.2)] {
            side.disc(spot, radius, HEAT);
        }
    }
    let slopes = [
        (-120, 12),
        (-72, -22),
        (-38, -60),
        (-15, -100),
        (-6, -97),
        (5, -99),
        (14, -101),
        (36, -62),
        (70, -24),
        (120, 12),
    ];
    pen.shaded(&slopes, [0x47201c, 0x241315]);
    pen.faint(0.5).ray(&[(14, -101), (36, -62), (70, -24), (94, -6), (30, -6), (20, -50)], BASALT);
    let flows: [&[_]; 3] = [
        &[(-8, -97), (-12, -76), (-28, -62), (-26, -42), (-50, -22)],
        &[(1, -97), (4, -78), (-5, -62), (4, -44), (-4, -26)],
        &[(10, -98), (14, -84), (24, -72), (24, -58)],
    ];
    for flow in flows {
        pen.curve(flow, 1.6, 0x8f2610);
        pen.curve(&flow[..flow.len() - 1], 2.6, 0x8f2610);
        pen.curve(&flow[..3], 3.6, 0xb8340f);
    }
    pen.line(&[(-14, -99), (-6, -96), (5, -98), (13, -100)], 3.0, HEAT);
}

fn embers(painter: &Painter, tile: Rect) {
    for (corner, inward) in &corners(tile, 0.06)[..2] {
        let crack = [(0.0, 0.2), (0.05, 0.13), (0.04, 0.07), (0.12, 0.05), (0.2, 0.0)];
        painter.strokes(&crack.map(|(x, y)| *corner + vec2(x, y) * *inward), 0.02, rgb(0xf08a4b));
    }
    let seam = [0.12, tile.width() - 0.12].map(|x| tile.left_bottom() + vec2(x, 0.03));
    painter.strokes(&seam, 0.028, rgb(0xff7a1f));
}
