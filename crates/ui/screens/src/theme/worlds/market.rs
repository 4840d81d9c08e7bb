//! A street at night: strings of lanterns, lit stalls, and fireworks over the roofs.

use emath::{Rect, pos2};

use super::{Colours, Landscape, Pen, WorldLook};
use crate::paint::Painter;
use crate::theme::{rgb, rgba};

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x1d0b30,
        button: 0x8a2f8f,
        tile: [0xfff6e8, 0xffdcc2, 0xd9528a],
        stone: 0x665a7d,
        link: [0x00a5d6, 0x6ff3ff],
    }
    .theme(ribs),
    landscape,
};

const LIGHTS: [u32; 4] = [0xff5a47, 0xffb83d, 0xff6fb0, 0x4fd6c4];
const DARK: u32 = 0x1d0b30;

fn landscape(view: &Landscape) {
    view.sky(0.8, [0x220d42, 0x9c2f7d]);
    view.stars(30, 0.45);
    for (x, y, size, colour) in [(0.1, 0.36, 11.0, 2), (0.9, 0.44, 9.0, 3), (0.72, 0.31, 6.0, 1)] {
        firework(view.at(x, y, size).faint(0.55), LIGHTS[colour]);
    }
    for (_, x) in view.row(9.0) {
        let height = view.random(50.0, 120.0) as i8;
        let tower = view.at(x, 0.8, 30.0);
        tower.shaded(&[(-14, -height), (14, -height), (14, 9), (-14, 9)], [0x521d66, 0x6b2470]);
        for _ in 0..6 {
            let (x, y) =
                (view.pick(&[-9, -2, 5]), (view.random(2.0, f32::from(height / 9)) as i8) * -9);
            tower.faint(0.4).block((x, y), (x + 4, y + 4), 0xffc46b);
        }
    }
    view.band([0.8, 1.0], [0x33124a, DARK]);
    for (_, x) in view.row(22.0) {
        let house = view.at(x, 0.81, 22.0 * view.random(0.9, 1.1));
        house.block((-40, -34), (40, 0), 0x33124a);
        let roof = [
            (-58, -42),
            (-38, -42),
            (-26, -58),
            (26, -58),
            (38, -42),
            (58, -42),
            (46, -30),
            (-46, -30),
        ];
        house.shape(&roof, 0x280e3d);
    }
    for (number, x) in view.row(27.0) {
        stall(view.at(x, 1.0, 24.0), LIGHTS[number.rem_euclid(4) as usize]);
    }
    for (drop, gap, size) in [(9.0, 62.0, 0.07), (0.0, 46.0, 0.115)] {
        for (number, x) in view.row(gap) {
            let swag = view.at(x, view.down(drop), gap);
            swag.curve(&[(-50, 0), (0, 20), (50, 0)], 0.5, 0x12061f);
            for (place, spot) in (0..).zip([(-38, 4), (-13, 9), (13, 9), (38, 4)]) {
                lantern(swag.at(spot, size), LIGHTS[(number + place).rem_euclid(3) as usize]);
            }
        }
    }
}

fn firework(pen: Pen, colour: u32) {
    pen.faint(0.5).glow((0, 0), 130.0, colour);
    for ray in 0..14_u8 {
        let ray = pen.turned(f32::from(ray) / 14.0);
        ray.line(&[(0, -34), (0, -78)], 3.0, colour);
        ray.disc((0, -94), 4.0, 0xffe9c4);
    }
}

fn lantern(pen: Pen, colour: u32) {
    pen.faint(0.5).glow((0, 62), 150.0, colour);
    pen.line(&[(0, 0), (0, 127)], 6.0, 0xd9932e);
    pen.block((-20, 16), (20, 108), 0x8a4a1e);
    pen.oval((0, 62), [48.0, 39.0], colour);
    pen.faint(0.45).oval((0, 62), [24.0, 38.0], 0xfff0b8);
}

fn stall(pen: Pen, colour: u32) {
    pen.faint(0.4).glow((0, -40), 90.0, 0xffa040);
    pen.shaded(&[(-42, -60), (42, -60), (42, -26), (-42, -26)], [0xf7b04f, 0xb85a33]);
    for x in [-43, 43] {
        pen.line(&[(x, -62), (x, 0)], 3.0, DARK);
    }
    pen.disc((12, -43), 6.0, 0x4a1c38);
    pen.blob(&[(0, -26), (2, -39), (22, -39), (24, -26)], 0x4a1c38);
    pen.blob(&[(-32, -34), (-30, -24), (-14, -24), (-12, -34)], 0x4a1c38);
    pen.faint(0.6).curve(&[(-22, -37), (-26, -42), (-18, -46), (-22, -51)], 1.6, 0xfff0d6);
    pen.shaded(&[(-46, -27), (46, -27), (44, 0), (-44, 0)], [0x54243f, 0x2e1233]);
    for stripe in 0..7 {
        let (low, high) = (stripe * 14 - 49, stripe * 12 - 42);
        let colour = if stripe % 2 == 0 { colour } else { 0xe8c4b0 };
        pen.disc((low + 7, -62), 7.0, colour);
        pen.shape(&[(high, -82), (high + 12, -82), (low + 14, -62), (low, -62)], colour);
    }
}

/// The ribs of a paper lantern.
fn ribs(painter: &Painter, tile: Rect) {
    painter.glow(tile.center(), tile.height() * 0.5, rgb(0xffffff));
    for level in [tile.top() + 0.03, tile.bottom() - 0.075] {
        let cap = Rect::from_x_y_ranges(tile.x_range().shrink(0.27), level..=level + 0.045);
        painter.fill(cap, 0.02, rgba(0xe2568c, 0xa0));
    }
    for (x, out) in [(tile.left(), 1.0), (tile.right(), -1.0)] {
        let at = |step: i32| {
            let down = step as f32 / 4.0;
            pos2(x + out * (0.07 + 0.09 * down * down), tile.center().y + down * 0.35)
        };
        painter.strokes(&(-4..=4).map(at).collect::<Vec<_>>(), 0.016, rgba(0xe2568c, 0x48));
    }
}
