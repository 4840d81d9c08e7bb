//! An autumn evening: rows of fruit trees, a barn, and apples overhead.

use emath::{Rect, pos2};

use super::trim::along;
use super::{Colours, Landscape, Pen, Ridge, WorldLook};
use crate::paint::Painter;
use crate::theme::rgba;

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x361508,
        button: 0xb04a22,
        tile: [0xfff3dc, 0xf5d9a8, 0xc0693a],
        stone: 0x8a7566,
        link: [0x4f9e12, 0xc2f05a],
    }
    .theme(grain),
    landscape,
};

const APPLE: u32 = 0xd92b2b;

fn landscape(view: &Landscape) {
    view.sky(0.42, [0xd9573f, 0xf9b65c]);
    let sun = view.at(0.3, 0.35, 60.0);
    sun.faint(0.7).glow((0, 0), 100.0, 0xffe9a0);
    sun.disc((0, 0), 15.0, 0xffdc8a);
    let far = Ridge::new(0.39, 2.6, 70.0, 0.8);
    view.land(far, 0.6, [0xd9803f, 0xc46a34]);
    barn(view.on(far, 0.86, 15.0));

    let rows = [
        (Ridge::new(0.51, 3.0, 130.0, 0.15), 8.0, [0xd1923a, 0xb8752e], [0x9c7a2c, 0xb08c33]),
        (Ridge::new(0.67, 3.5, 150.0, 0.6), 13.0, [0xb8852c, 0x946624], [0x756e22, 0x8c8429]),
        (Ridge::new(0.88, 2.5, 140.0, 0.2), 22.0, [0x6e611c, 0x403a14], [0x565e1c, 0x6e7622]),
    ];
    for (ridge, size, ground, crown) in rows {
        view.land(ridge, ridge.level + 0.26, ground);
        for (_, x) in view.row(size * 1.4) {
            tree(view.on(ridge, x, size * view.random(0.88, 1.05)), crown, size / 22.0);
        }
    }
    for pen in view.sides(0.985, 15.0) {
        basket(pen.at((70, 0), 1.0));
    }
    view.strew(12, [0.15, 0.95], [1.8, 2.8], &|pen| {
        pen.turned(view.random(0.0, 1.0)).faint(0.7).leaf(32, view.pick(&[0xffc94d, 0xb8321e]));
    });
    canopy(view);
}

fn canopy(view: &Landscape) {
    for (colour, reach) in [(0x3d4414, 1.0), (0x66701f, 0.68)] {
        for (_, x) in view.row(3.4) {
            let size = reach * (view.random(7.0, 10.0) + 44.0 * (x - 0.5).powi(2));
            view.at(x, -0.01, size).turned(view.random(0.42, 0.58)).leaf(26, colour);
        }
    }
    for (_, x) in view.row(13.0) {
        let drop = view.random(2.0, 5.0) + 34.0 * (x - 0.5).powi(2);
        apple(view.at(x, view.down(drop), 2.2));
    }
}

fn apple(pen: Pen) {
    pen.line(&[(0, -60), (14, -124)], 14.0, 0x4a2a12);
    pen.oval((-28, 0), [72.0, 88.0], APPLE);
    pen.oval((28, 0), [72.0, 88.0], APPLE);
    pen.faint(0.6).oval((-46, -26), [16.0, 26.0], 0xffc9a0);
}

/// Fruit shows less on trees that are far away.
fn tree(pen: Pen, [shade, light]: [u32; 2], nearness: f32) {
    pen.faint(nearness.sqrt()).shape(&[(-5, 4), (-3, -40), (3, -40), (5, 4)], 0x4a2a12);
    pen.oval((0, -62), [42.0, 36.0], shade);
    pen.oval((-7, -68), [31.0, 26.0], light);
    for spot in [(-22, -56), (-6, -80), (4, -50), (22, -68)] {
        pen.faint(nearness).disc(spot, 5.0, APPLE);
    }
}

fn barn(pen: Pen) {
    const TRIM: u32 = 0xf7cf94;
    let roof = [(-44, -34), (-30, -62), (0, -76), (30, -62), (44, -34)];
    pen.shape(&[&roof[..], &[(40, 14), (-40, 14)]].concat(), 0xa8322a);
    pen.line(&roof, 6.0, 0x66261e);
    pen.line(&[(-15, 10), (-15, -26), (15, -26), (15, 10), (-15, -26)], 3.0, TRIM);
    pen.line(&[(15, -26), (-15, 10), (15, 10)], 3.0, TRIM);
    pen.disc((0, -48), 6.0, TRIM);
}

fn basket(pen: Pen) {
    for spot in [(-24, -44), (24, -44), (0, -46), (-11, -62), (13, -61)] {
        apple(pen.at(spot, 0.14));
    }
    pen.shaded(&[(-42, -40), (42, -40), (32, 0), (-32, 0)], [0xc98d42, 0x94602a]);
    for (reach, y) in [(42, -40), (37, -26), (34, -13)] {
        pen.line(&[(-reach, y), (reach, y)], 4.0, 0x7a4a1e);
    }
}

fn grain(painter: &Painter, tile: Rect) {
    for (line, share) in [0.12, 0.27, 0.46, 0.6, 0.76, 0.88].into_iter().enumerate() {
        let level = tile.top() + tile.height() * share;
        let at = |x: f32| pos2(x, level + 0.014 * (x * 8.0 + line as f32 * 2.1).sin());
        let points: Vec<_> = along(tile, 0.07, 0.08).map(at).collect();
        painter.strokes(&points, 0.016, rgba(0xb9772f, 0x2c));
    }
}
