//! The ornament on each world's tiles. It keeps to the rim of a face, clear of the picture.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{rgb, rgba};
use crate::paint::{Painter, star};

/// The corners of a face, moved inward, each with the way to the middle.
fn corners(face: Rect, inset: f32) -> [(Pos2, Vec2); 4] {
    let inner = face.shrink(inset);
    [
        (inner.left_top(), vec2(1.0, 1.0)),
        (inner.right_bottom(), vec2(-1.0, -1.0)),
        (inner.right_top(), vec2(-1.0, 1.0)),
        (inner.left_bottom(), vec2(1.0, -1.0)),
    ]
}

/// Even steps from left to right, about `pitch` apart.
fn along(face: Rect, inset: f32, pitch: f32) -> impl Iterator<Item = f32> {
    let span = face.x_range().shrink(inset);
    let steps = (span.span() / pitch).round().max(1.0);
    (0..=steps as u32).map(move |step| span.min + span.span() * step as f32 / steps)
}

pub(super) fn leaves(painter: &Painter, face: Rect) {
    for (corner, inward) in &corners(face, 0.075)[..2] {
        for way in [vec2(1.0, 0.12), vec2(0.12, 1.0)].map(|way| way * *inward * 0.17) {
            let edge = |share: f32, out: f32| *corner + way * share + way.rot90() * out;
            let outline =
                [(0., 0.), (0.35, 0.2), (0.7, 0.17), (1., 0.), (0.7, -0.17), (0.35, -0.2)];
            painter.polygon(outline.map(|(share, out)| edge(share, out)), rgba(0x6cb548, 0x90));
        }
    }
}

pub(super) fn grain(painter: &Painter, face: Rect) {
    for (line, share) in [0.12, 0.27, 0.46, 0.6, 0.76, 0.88].into_iter().enumerate() {
        let level = face.top() + face.height() * share;
        let at = |x: f32| pos2(x, level + 0.014 * (x * 8.0 + line as f32 * 2.1).sin());
        let points: Vec<_> = along(face, 0.07, 0.08).map(at).collect();
        painter.strokes(&points, 0.016, rgba(0xb9772f, 0x2c));
    }
}

pub(super) fn snowflakes(painter: &Painter, face: Rect) {
    for (centre, _) in &corners(face, 0.125)[2..] {
        for arm in 0..3 {
            let out = Vec2::angled((arm as f32 + 0.5) * std::f32::consts::FRAC_PI_3) * 0.058;
            painter.strokes(&[*centre - out, *centre + out], 0.018, rgb(0xb4c2e4));
        }
    }
}

pub(super) fn stitches(painter: &Painter, face: Rect) {
    for level in [face.top() + 0.065, face.bottom() - 0.065] {
        for x in along(face, 0.17, 0.12) {
            let dash = [pos2(x - 0.028, level), pos2(x + 0.028, level)];
            painter.strokes(&dash, 0.024, rgba(0x2d5596, 0x90));
        }
    }
}

pub(super) fn frets(painter: &Painter, face: Rect) {
    for (corner, inward) in corners(face, 0.08) {
        let hook = [(0.0, 0.17), (0.0, 0.0), (0.17, 0.0)];
        painter.strokes(&hook.map(|(x, y)| corner + vec2(x, y) * inward), 0.026, rgb(0xdcab3c));
        painter.disc(corner + inward * 0.055, 0.018, rgb(0xdcab3c));
    }
}

/// Those of a paper lantern.
pub(super) fn ribs(painter: &Painter, face: Rect) {
    painter.glow(face.center(), face.height() * 0.5, rgb(0xffffff));
    for level in [face.top() + 0.03, face.bottom() - 0.075] {
        let cap = Rect::from_x_y_ranges(face.x_range().shrink(0.27), level..=level + 0.045);
        painter.fill(cap, 0.02, rgba(0xe2568c, 0xa0));
    }
    for (x, out) in [(face.left(), 1.0), (face.right(), -1.0)] {
        let at = |step: i32| {
            let down = step as f32 / 4.0;
            pos2(x + out * (0.07 + 0.09 * down * down), face.center().y + down * 0.35)
        };
        painter.strokes(&(-4..=4).map(at).collect::<Vec<_>>(), 0.016, rgba(0xe2568c, 0x48));
    }
}

pub(super) fn embers(painter: &Painter, face: Rect) {
    for (corner, inward) in &corners(face, 0.06)[..2] {
        let crack = [(0.0, 0.2), (0.05, 0.13), (0.04, 0.07), (0.12, 0.05), (0.2, 0.0)];
        painter.strokes(&crack.map(|(x, y)| *corner + vec2(x, y) * *inward), 0.02, rgb(0xf08a4b));
    }
    let seam = [0.12, face.width() - 0.12].map(|x| face.left_bottom() + vec2(x, 0.03));
    painter.strokes(&seam, 0.028, rgb(0xff7a1f));
}

pub(super) fn bamboo(painter: &Painter, face: Rect) {
    for x in along(face, 0.14, 0.16) {
        let fibre = [pos2(x, face.top() + 0.06), pos2(x, face.bottom() - 0.06)];
        painter.strokes(&fibre, 0.012, rgba(0x8d9a2f, 0x24));
    }
    for level in [face.top() + 0.085, face.bottom() - 0.085] {
        let node = [pos2(face.left() + 0.05, level), pos2(face.right() - 0.05, level)];
        painter.strokes(&node, 0.026, rgba(0x8d9a2f, 0x78));
    }
}

pub(super) fn zigzag(painter: &Painter, face: Rect) {
    for level in [face.top() + 0.07, face.bottom() - 0.07] {
        let tooth = |(step, x): (usize, f32)| pos2(x, level + [0.018, -0.018][step % 2]);
        let points: Vec<_> = along(face, 0.13, 0.057).enumerate().map(tooth).collect();
        painter.strokes(&points, 0.018, rgb(0xdba273));
    }
}

pub(super) fn stars(painter: &Painter, face: Rect) {
    for ((centre, _), reach) in corners(face, 0.125).into_iter().zip([0.08, 0.065, 0.04, 0.04]) {
        painter.polygon(star(centre, 4, reach, reach * 0.36), rgb(0xb3a4ee));
    }
}

/// For high contrast.
pub(super) fn border(painter: &Painter, face: Rect) {
    painter.outline(face.shrink(0.015), 0.135, 0.05, rgb(0));
}
