//! Dawn at sea: a lighthouse, sails, gulls and a pier.

use emath::{Rect, pos2};

use super::trim::along;
use super::{Colours, Landscape, Pen, Ridge, WorldLook};
use crate::paint::Painter;
use crate::theme::rgba;

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x06242f,
        button: 0x11708a,
        tile: [0xfffcf2, 0xeee8d8, 0x2d5596],
        stone: 0x5f7480,
        link: [0xe8500e, 0xffab5c],
    }
    .theme(stitches),
    landscape,
};

const SAIL: u32 = 0xfdeedb;
const RED: u32 = 0xe0493a;

fn landscape(view: &Landscape) {
    const HORIZON: f32 = 0.27;
    view.sky(HORIZON, [0x5a8fc9, 0xf7bfae]);
    let sun = view.at(0.3, HORIZON, 40.0);
    sun.faint(0.8).glow((0, 0), 100.0, 0xfff0c4);
    sun.disc((0, 0), 17.0, 0xffe9b8);
    for (x, y, size) in [(0.1, 0.13, 20.0), (0.58, 0.17, 15.0)] {
        view.at(x, y, size).faint(0.5).cloud(0xffe3dc);
    }
    for (x, y, size) in [(0.36, 0.08, 3.0), (0.44, 0.11, 2.2), (0.69, 0.06, 2.6)] {
        let gull = view.at(x, y, size).turned(view.random(-0.04, 0.04));
        for wing in [gull, gull.mirrored()] {
            wing.curve(&[(0, 0), (36, -52), (100, -22)], 13.0, SAIL);
        }
    }
    view.band([HORIZON, 1.0], [0x35b3c2, 0x0c7396]);
    for (y, reach) in [(4, 18), (10, 12), (16, 15), (23, 7), (30, 4)] {
        sun.faint(0.45).line(&[(-reach, y), (reach, y)], 1.6, 0xffe9b8);
    }
    for (level, span, phase) in [(0.46, 16.0, 0.0), (0.6, 21.0, 0.4), (0.74, 26.0, 0.7)] {
        view.haze(Ridge::new(level, span / 26.0, span, phase), level + 0.14, 0x07598a, 0.3);
    }
    view.strew(22, [0.33, 0.86], [2.0, 3.6], &|pen| {
        pen.faint(0.3).curve(&[(-100, 0), (-50, 26), (0, -26), (50, 26), (100, 0)], 14.0, SAIL);
    });
    lighthouse(view.at(0.91, HORIZON + view.down(5.0), 25.0));
    boat(view.at(0.56, HORIZON + view.down(1.5), 6.0), SAIL);
    boat(view.at(0.08, 0.56, 21.0), 0xffc94d);
    boat(view.at(0.94, 0.72, 14.0).mirrored(), RED);
    view.land(Ridge::new(0.88, 1.3, 30.0, 0.1), 1.0, [0x0b648c, 0x073f63]);
    pier(view);
}

fn lighthouse(pen: Pen) {
    pen.faint(0.7).glow((0, -88), 40.0, 0xfff3b0);
    pen.shape(&[(-15, -8), (-9, -80), (9, -80), (15, -8)], SAIL);
    pen.shape(&[(-14, -20), (-13, -34), (13, -34), (14, -20)], RED);
    pen.shape(&[(-12, -48), (-10, -63), (10, -63), (12, -48)], RED);
    pen.block((-7, -94), (7, -80), 0xffdf70);
    pen.line(&[(-12, -80), (12, -80)], 3.0, 0x27405c);
    pen.shape(&[(-11, -94), (0, -105), (11, -94)], RED);
    pen.shape(&[(-52, 8), (-36, -6), (-18, -13), (20, -14), (50, -4), (70, 8)], 0x3d5870);
    pen.shape(&[(-6, 8), (8, -6), (20, -14), (50, -4), (70, 8)], 0x2d445c);
    pen.faint(0.6).line(&[(-56, 8), (74, 8)], 2.0, SAIL);
}

fn boat(pen: Pen, jib: u32) {
    pen.line(&[(0, -10), (0, -100)], 2.5, 0x4a3426);
    pen.blob(&[(-3, -96), (-30, -60), (-40, -20), (-40, -20), (-40, -20), (-3, -20)], SAIL);
    pen.shape(&[(3, -88), (38, -20), (3, -20)], jib);
    pen.shape(&[(-44, -15), (48, -15), (32, 2), (-34, 2)], 0x23395e);
    pen.faint(0.5).line(&[(-46, 3), (44, 3)], 2.0, SAIL);
}

fn pier(view: &Landscape) {
    const ROPE: u32 = 0xd9b97c;
    for (number, x) in view.row(8.0) {
        let colour = if number % 2 == 0 { 0x8a5c36 } else { 0x7a4f2e };
        view.at(x, 1.0, 8.0)
            .shaded(&[(-51, -70), (51, -70), (51, 0), (-51, 0)], [colour, 0x54341e]);
    }
    for (_, x) in view.row(28.0) {
        view.at(x, 1.0, 28.0).curve(&[(-50, -40), (0, -18), (50, -40)], 1.8, ROPE);
    }
    for (_, x) in view.row(28.0) {
        let post = view.at(x, 1.0, 28.0).at((50, 0), 1.0);
        post.block((-5, -48), (5, -14), 0x5e3c22);
        post.oval((0, -48), [5.0, 2.0], 0xa87a4a);
        post.line(&[(-5, -41), (5, -40), (-5, -38), (5, -37)], 1.8, ROPE);
    }
}

fn stitches(painter: &Painter, tile: Rect) {
    for level in [tile.top() + 0.065, tile.bottom() - 0.065] {
        for x in along(tile, 0.17, 0.12) {
            let dash = [pos2(x - 0.028, level), pos2(x + 0.028, level)];
            painter.strokes(&dash, 0.024, rgba(0x2d5596, 0x90));
        }
    }
}
