//! A vermilion wall under golden eaves, with a moon gate that shows a pagoda.

use emath::{Rect, vec2};

use super::trim::corners;
use super::{Colours, Landscape, Pen, WorldLook};
use crate::paint::Painter;
use crate::theme::rgb;

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x330a0d,
        button: 0xa82a2a,
        tile: [0xfffae6, 0xf8e6b0, 0xc2372b],
        stone: 0x4f8575,
        link: [0xe08600, 0xffd05a],
    }
    .theme(frets),
    landscape,
};

const GOLD: u32 = 0xe8b03c;
const JADE: u32 = 0x1d6b60;

fn landscape(view: &Landscape) {
    view.sky(1.0, [0x8f1a1c, 0xb32d24]);
    gate(view.at(0.5, 0.52, 26.0));
    for (x, y, size) in [(0.2, 0.22, 13.0), (0.8, 0.27, 11.0), (0.18, 0.76, 11.0), (0.8, 0.8, 14.0)]
    {
        scroll(view.at(x, y, size));
    }
    let floor = 1.0 - view.down(6.0);
    view.band([floor, 1.0], [0x5e2a24, 0x3d1716]);
    for (_, x) in view.row(14.0) {
        railing(view.at(x, floor, 14.0));
    }
    for (top, foot) in view.sides(0.0, 6.0).into_iter().zip(view.sides(1.0, 6.0)) {
        top.beam(foot, 0, 150.0, 0x6b1216);
        top.beam(foot, 38, 22.0, 0x8f1f1e);
        foot.block((0, -110), (84, 0), 0xb8862c);
        foot.block((0, -124), (78, -116), GOLD);
    }
    for pen in view.sides(view.down(9.0), 20.0) {
        lantern(pen.at((56, 0), 1.0));
    }
    view.band([view.down(5.0), view.down(10.0)], [0x0f3d3a, JADE]);
    for (_, x) in view.row(12.0) {
        let fret = [(-40, 8), (-40, -8), (-14, -8), (-14, 8), (14, 8), (14, -8), (40, -8), (40, 8)];
        view.at(x, view.down(8.2), 12.0).line(&fret, 2.6, GOLD);
    }
    view.band([0.0, view.down(5.2)], [0x8a5614, 0xb87c1e]);
    for (_, x) in view.row(4.0) {
        let tile = view.at(x, 0.0, 5.0);
        tile.shaded(&[(-24, 0), (24, 0), (24, 100), (-24, 100)], [0xb87c1e, GOLD]);
        tile.disc((0, 100), 27.0, 0xf5c95c);
        tile.disc((0, 100), 13.0, 0xb87c1e);
    }
}

fn gate(pen: Pen) {
    pen.disc((0, 0), 100.0, 0xc9552e);
    pen.faint(0.7).glow((-20, -10), 84.0, 0xf5a04a);
    pen.faint(0.5).disc((-42, -44), 15.0, 0xffd98a);
    pen.blob(&[(-97, 26), (-60, -10), (-20, 30), (20, 50)], 0xb8452b);
    for (y, scale) in [(44, 0.5), (18, 0.42), (-4, 0.35), (-23, 0.28)] {
        let storey = pen.at((26, y), scale);
        storey.block((-40, -40), (40, 10), 0x9c3026);
        for half in [storey, storey.mirrored()] {
            half.shape(
                &[(-1, -66), (30, -56), (58, -42), (84, -48), (66, -30), (-1, -30)],
                0x82211f,
            );
        }
    }
    pen.line(&[(26, -40), (26, -54)], 2.0, 0x82211f);
    let lawn = [
        (-97, 26),
        (-50, 30),
        (-10, 42),
        (50, 44),
        (94, 36),
        (72, 72),
        (38, 95),
        (0, 102),
        (-38, 95),
        (-72, 72),
    ];
    pen.shape(&lawn, 0xa8382a);
    pen.ring((0, 0), 103.0, 9.0, 0x751618);
    pen.faint(0.7).ring((0, 0), 98.0, 1.4, GOLD);
}

/// A lucky cloud.
fn scroll(pen: Pen) {
    const THREAD: u32 = 0xc9602e;
    let curl = [(70, 14), (20, 22), (-56, 18), (-56, -14), (-26, -16), (-24, 4), (-40, 2)];
    pen.curve(&curl, 4.0, THREAD);
    pen.curve(&[(-34, -14), (-26, -42), (16, -42), (20, -10), (-2, -6), (-4, -22)], 4.0, THREAD);
    pen.curve(&[(18, -22), (44, -22), (46, 4), (70, 14), (96, 6)], 4.0, THREAD);
}

fn railing(pen: Pen) {
    const MARBLE: u32 = 0xc9a08a;
    pen.block((-50, -40), (50, -32), MARBLE);
    pen.block((-50, -22), (50, 0), 0xa87866);
    pen.line(&[(-32, -11), (32, -11)], 6.0, 0x8f5e50);
    pen.block((-6, -33), (6, -21), 0xa87866);
    for x in [-50, 50] {
        pen.block((x - 6, -48), (x + 6, 0), MARBLE);
        pen.disc((x, -54), 8.0, MARBLE);
    }
}

fn lantern(pen: Pen) {
    pen.faint(0.6).glow((0, 44), 70.0, 0xffb040);
    pen.line(&[(0, 0), (0, 92)], 1.5, GOLD);
    pen.shaded(
        &[(-14, 22), (14, 22), (20, 30), (16, 62), (-16, 62), (-20, 30)],
        [0xffd873, 0xf29a38],
    );
    for x in [-7, 7] {
        pen.line(&[(x, 26), (x, 62)], 1.5, 0x6b1216);
    }
    pen.line(&[(-25, 20), (-18, 25), (18, 25), (25, 20)], 5.0, JADE);
    pen.line(&[(-17, 62), (17, 62)], 4.0, JADE);
    pen.shape(&[(-2, 74), (2, 74), (5, 96), (-5, 96)], GOLD);
}

fn frets(painter: &Painter, tile: Rect) {
    for (corner, inward) in corners(tile, 0.08) {
        let hook = [(0.0, 0.17), (0.0, 0.0), (0.17, 0.0)];
        painter.strokes(&hook.map(|(x, y)| corner + vec2(x, y) * inward), 0.026, rgb(0xdcab3c));
        painter.disc(corner + inward * 0.055, 0.018, rgb(0xdcab3c));
    }
}
