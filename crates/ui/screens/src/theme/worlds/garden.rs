//! A spring morning: lawns, a picket fence, flower beds and a bough in blossom.

use emath::{Rect, vec2};

use super::trim::corners;
use super::{Colours, Landscape, Pen, Ridge, WorldLook};
use crate::paint::Painter;
use crate::theme::rgba;

pub(super) static LOOK: WorldLook = WorldLook {
    theme: Colours {
        panel: 0x0f2e1a,
        button: 0x2f7d3b,
        tile: [0xffffff, 0xedf5e2, 0x7db95c],
        stone: 0x7d8a7c,
        link: [0xe8377f, 0xff9cc6],
    }
    .theme(leaves),
    landscape,
};

fn landscape(view: &Landscape) {
    view.sky(0.4, [0x3b9bd9, 0x9fdcdc]);
    view.at(0.82, 0.1, 60.0).faint(0.7).glow((0, 0), 100.0, 0xfff6c0);
    for (x, y, size) in [(0.5, 0.14, 20.0), (0.9, 0.23, 26.0), (0.14, 0.27, 18.0)] {
        view.at(x, y, size).faint(0.6).cloud(0xffffff);
    }
    let (far, near) = (Ridge::new(0.37, 3.5, 80.0, 0.1), Ridge::new(0.52, 4.0, 120.0, 0.55));
    view.land(far, 0.65, [0x74c48a, 0x4fa874]);
    for (x, size) in [(0.2, 7.0), (0.27, 5.0), (0.66, 6.0), (0.73, 8.0)] {
        tree(view.on(far, x, size), [0x4fa874, 0x5fb67c]);
    }
    view.land(near, 0.9, [0x6dbb4e, 0x3f9443]);
    tree(view.on(near, 0.05, 27.0), [0x2c8546, 0x45a04e]);
    tree(view.on(near, 0.95, 22.0), [0xe383ab, 0xf5a9c6]);
    view.strew(26, [0.6, 0.82], [0.9, 1.5], &|pen| blossom(pen.faint(0.55), 0xf4ffd6));

    let bed = Ridge::new(0.9, 1.6, 90.0, 0.3);
    for (_, x) in view.row(4.6) {
        let picket = view.on(bed, x, 11.0);
        picket.block((-22, -52), (22, -42), 0x9fcb9a);
        picket.shape(&[(-11, 9), (-11, -72), (0, -88), (11, -72), (11, 9)], 0xc6e2b8);
    }
    view.land(bed, 1.0, [0x2b7c3a, 0x1a5a30]);
    for (number, x) in view.row(6.5) {
        let size = view.random(8.0, 11.0) + 16.0 * (x - 0.5).abs().powi(2) * 2.0;
        let pen = view.at(x, 1.01, size).turned(view.random(-0.025, 0.025));
        flower(pen, number);
    }
    bough(view.at(0.0, 0.03, 36.0));
}

fn tree(pen: Pen, [shade, light]: [u32; 2]) {
    pen.shape(&[(-6, 4), (-3, -50), (3, -50), (6, 4)], 0x6b5a3c);
    for (centre, radius) in [((-24, -52), 22.0), ((24, -52), 22.0), ((0, -68), 31.0)] {
        pen.disc(centre, radius, shade);
    }
    pen.disc((8, -76), 19.0, light);
    pen.disc((27, -57), 13.0, light);
}

fn blossom(pen: Pen, colour: u32) {
    for petal in 0..5_u8 {
        pen.turned(f32::from(petal) / 5.0).disc((0, -48), 38.0, colour);
    }
    pen.disc((0, 0), 26.0, 0xffd24d);
}

fn flower(pen: Pen, number: i32) {
    pen.curve(&[(0, 0), (4, -40), (0, -76)], 4.0, 0x58b050);
    pen.at((0, 0), 0.6).turned(0.07).leaf(18, 0x3f9a45);
    pen.at((0, 0), 0.5).turned(-0.08).leaf(18, 0x58b050);
    let colour = [0xf2567c, 0xfff3d6, 0xffc93c, 0xb78cf0, 0xff8a4d][number.rem_euclid(5) as usize];
    if number.rem_euclid(5) % 2 == 1 {
        return blossom(pen.at((0, -82), 0.2), colour);
    }
    for lean in [-0.055, 0.055, 0.0] {
        pen.at((0, -70), 0.34).turned(lean).leaf(32, colour);
    }
}

fn bough(pen: Pen) {
    const BARK: u32 = 0x6b4a3c;
    pen.curve(&[(-4, 10), (30, 22), (60, 6), (96, 10)], 3.0, BARK);
    pen.curve(&[(20, 17), (34, 34), (54, 38)], 2.0, BARK);
    let spots = [(8, 20), (24, 10), (42, 20), (33, 35), (54, 38), (62, 4), (76, 14), (95, 9)];
    for (number, spot) in (0_u8..).zip(spots) {
        pen.at(spot, 0.14).turned(f32::from(number) * 0.37).leaf(26, 0x58b050);
        blossom(pen.at(spot, 0.07), [0xffc2d9, 0xf79cbf][usize::from(number % 2)]);
    }
}

fn leaves(painter: &Painter, tile: Rect) {
    for (corner, inward) in &corners(tile, 0.075)[..2] {
        for way in [vec2(1.0, 0.12), vec2(0.12, 1.0)].map(|way| way * *inward * 0.17) {
            let edge = |share: f32, out: f32| *corner + way * share + way.rot90() * out;
            let outline =
                [(0., 0.), (0.35, 0.2), (0.7, 0.17), (1., 0.), (0.7, -0.17), (0.35, -0.2)];
            painter.polygon(outline.map(|(share, out)| edge(share, out)), rgba(0x6cb548, 0x90));
        }
    }
}
