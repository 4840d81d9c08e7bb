//! Under the canopy: shafts of light, a lost temple, vines and great leaves.

use emath::{Rect, pos2};

use super::trim::along;
use super::{Colours, Landscape, Pen, Ridge, WorldLook};
use crate::paint::Painter;
use crate::theme::rgba;

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x07231b,
        button: 0x1c7350,
        tile: [0xfbfbdc, 0xe3e9a9, 0x8d9a2f],
        stone: 0x62785a,
        link: [0xc92ad6, 0xff9bf2],
    }
    .theme(bamboo),
    landscape,
};

const GREENS: [u32; 3] = [0x0a3d28, 0x14603a, 0x2a8a45];

fn landscape(view: &Landscape) {
    view.sky(0.75, [0x0c4a3a, 0x27876a]);
    view.at(0.55, 0.3, 70.0).faint(0.35).glow((0, 0), 100.0, 0xc4f08a);
    for (gap, width, colour) in [(13.0, 2.0, 0x1d705a), (31.0, 4.2, 0x145a48)] {
        for (_, x) in view.row(gap).filter(|&(number, _)| number != 0) {
            let lean = view.random(-0.04, 0.04);
            view.at(x + lean, 0.0, width).beam(view.at(x, 0.9, width), 0, 100.0, colour);
        }
    }
    temple(view.at(0.5, 0.76, 34.0));
    view.land(Ridge::new(0.75, 1.6, 17.0, 0.2), 1.0, [0x14634a, 0x0a3d2e]);
    for x in [0.42, 0.62, 0.8] {
        view.at(x, 0.0, 75.0).faint(0.16).ray(&[(0, 0), (6, 0), (-18, 110), (-38, 110)], 0xe3ffa8);
    }
    for (_, x) in view.row(15.0) {
        let length = view.random(8.0, 14.0) + 90.0 * (x - 0.5).powi(2);
        vine(view.at(x, 0.0, 30.0), (length / 2.4) as i8);
    }
    for (y, turn) in [(1.02, 0.0), (-0.02, 0.5)] {
        for colour in &GREENS[..2] {
            for (_, x) in view.row(6.0) {
                let pen = view.at(x, y, view.random(9.0, 17.0) * (1.0 - turn * 0.6));
                pen.turned(turn + view.random(-0.1, 0.1)).leaf(26, *colour);
            }
        }
    }
    for side in view.sides(0.02, 30.0) {
        frond(side.turned(0.4), GREENS[1]);
        frond(side.turned(0.29), GREENS[2]);
    }
    for side in view.sides(1.0, 34.0) {
        frond(side.at((0, -30), 1.0).turned(0.06), GREENS[0]);
        for (turn, scale, colour) in [(0.04, 0.9, 1), (0.2, 0.85, 1), (0.12, 0.75, 2)] {
            broad_leaf(side.at((0, 0), scale).turned(turn), GREENS[colour]);
        }
        flower(side.at((30, -16), 0.15));
    }
    toucan(view.at(1.0, 0.42, 20.0).mirrored());
    view.strew(16, [0.3, 0.9], [1.2, 2.2], &|pen| {
        pen.faint(0.5).glow((0, 0), 100.0, 0xe3ff7a);
        pen.disc((0, 0), 11.0, 0xe3ff7a);
    });
}

fn temple(pen: Pen) {
    for step in 0..5 {
        let (reach, top) = (76 - 13 * step, -16 - 15 * step);
        pen.shaded(
            &[(4 - reach, top), (reach - 4, top), (reach, top + 16), (-reach, top + 16)],
            [0x2c8a6b, 0x1a6b54],
        );
    }
    pen.block((-15, -98), (15, -76), 0x237a5e);
    pen.block((-19, -102), (19, -96), 0x2c8a6b);
    pen.block((-5, -92), (5, -76), 0x124f40);
    pen.shape(&[(-8, -76), (8, -76), (15, 0), (-15, 0)], 0x339473);
}

fn vine(pen: Pen, leaves: i8) {
    let spots: Vec<_> = (0..=leaves.clamp(2, 15)).map(|leaf| (leaf % 2 * 3, leaf * 8)).collect();
    pen.curve(&spots, 1.1, GREENS[0]);
    for (&(x, y), turn) in spots.iter().zip([0.64, 0.36].into_iter().cycle()) {
        pen.at((1 + x / 3, y), 0.1).turned(turn).leaf(30, 0x3a9c4f);
    }
}

fn frond(pen: Pen, colour: u32) {
    pen.line(&[(0, 0), (0, -84)], 1.4, colour);
    for pair in 0..8_i8 {
        let rib = pen.at((0, -14 - 10 * pair), 0.36 - 0.024 * f32::from(pair));
        for side in [rib, rib.mirrored()] {
            side.turned(0.17 - 0.016 * f32::from(pair)).leaf(13, colour);
        }
    }
}

fn broad_leaf(pen: Pen, colour: u32) {
    pen.leaf(27, colour);
    let vein = pen.faint(0.45);
    vein.line(&[(0, 0), (0, -92)], 1.4, 0x072b1e);
    for y in [-22, -38, -54] {
        vein.line(&[(-18, y - 15), (0, y), (18, y - 15)], 1.0, 0x072b1e);
    }
}

fn toucan(pen: Pen) {
    const PLUMAGE: u32 = 0x14202b;
    pen.curve(&[(0, 8), (36, -4), (74, 2)], 5.0, 0x3d3520);
    pen.at((72, 2), 0.24).turned(0.3).leaf(30, GREENS[2]);
    pen.shape(&[(30, -10), (40, -8), (32, 24), (22, 22)], PLUMAGE);
    pen.blob(&[(46, -50), (66, -56), (82, -46), (82, -34), (70, -39), (46, -38)], 0xff9a26);
    pen.oval((38, -22), [12.0, 20.0], PLUMAGE);
    pen.disc((41, -43), 10.0, PLUMAGE);
    pen.oval((45, -37), [6.0, 11.0], 0xffe08a);
    pen.disc((45, -43), 2.0, PLUMAGE);
}

fn flower(pen: Pen) {
    for petal in 0..5_u8 {
        pen.turned(f32::from(petal) / 5.0).leaf(42, 0xf0447a);
    }
    pen.disc((0, 0), 18.0, 0xffd24d);
}

fn bamboo(painter: &Painter, tile: Rect) {
    for x in along(tile, 0.14, 0.16) {
        let fibre = [pos2(x, tile.top() + 0.06), pos2(x, tile.bottom() - 0.06)];
        painter.strokes(&fibre, 0.012, rgba(0x8d9a2f, 0x24));
    }
    for level in [tile.top() + 0.085, tile.bottom() - 0.085] {
        let node = [pos2(tile.left() + 0.05, level), pos2(tile.right() - 0.05, level)];
        painter.strokes(&node, 0.026, rgba(0x8d9a2f, 0x78));
    }
}
