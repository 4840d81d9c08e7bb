//! The marks, in a cell of side 1. Only the veil and the crate cover the middle of it.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use rules::{Colour, Mark};

use super::block::{BODY, CORNER, FACE, block};
use super::{BONE, GOLD, IVORY, Material, NIGHT, WHITE, darker, gleam, lighter, rgb, rgba};
use crate::paint::{Painter, SHORT_FUSE, star};

pub(crate) const FROST: Color32 = rgb(0xbdf0ff);
pub(crate) const FLAME: Color32 = rgb(0xff6a1f);
pub(crate) const SMOKE: Color32 = rgb(0xc9ccd6);
pub(crate) const WOOD: Material =
    Material { top: rgb(0xdc9c52), bottom: rgb(0xbd7a36), side: rgb(0x74431a), ..BONE };
pub(crate) const VEIL: Material =
    Material { top: rgb(0x7550d0), bottom: rgb(0x4c2d9c), side: rgb(0x2e1a66), ..BONE };

/// Where a lock, key or bomb hangs.
pub(crate) const BADGE: Pos2 = pos2(0.77, 0.73);

/// Gold, blue and pink, as a screen reader names them.
pub(crate) fn colour_of(colour: Colour) -> Color32 {
    [rgb(0xffc21f), rgb(0x2f8fff), rgb(0xff6fbf)][colour.index()]
}

pub(crate) fn draw(painter: &Painter, mark: Mark) {
    match mark {
        Mark::Ice => ice(painter),
        Mark::Crate => wooden_crate(painter),
        Mark::Veil => veil(painter),
        Mark::Lock(colour) => lock(painter, colour),
        Mark::Key(colour) => key(painter, colour),
        Mark::Bomb(0) => scorch(painter),
        Mark::Bomb(fuse) => bomb(painter, fuse <= SHORT_FUSE),
    }
}

/// A mark with its badge in the middle of the face.
pub(crate) fn draw_emblem(painter: &Painter, mark: Mark) {
    let enlarged = |middle: Vec2, size: f32, draw: &dyn Fn()| {
        painter.placed(FACE.center() - (BADGE.to_vec2() + middle) * size, size, draw);
    };
    match mark {
        Mark::Lock(colour) => enlarged(vec2(-0.02, -0.04), 1.35, &|| padlock(painter, colour, 0.0)),
        Mark::Key(colour) => enlarged(vec2(-0.16, 0.04), 1.15, &|| key(painter, colour)),
        Mark::Bomb(_) => enlarged(vec2(0.0, -0.09), 1.15, &|| bomb(painter, false)),
        Mark::Ice | Mark::Crate | Mark::Veil => draw(painter, mark),
    }
}

fn ice(painter: &Painter) {
    let whole = BODY.expand(0.012);
    painter.shaded(whole, CORNER, [rgba(0x7fdcff, 0x58), rgba(0x2aaef0, 0x78)]);
    let streaks = [[0.42, 0.62], [0.7, 0.77]]
        .map(|[near, far]| [pos2(near, 0.05), pos2(far, 0.05), pos2(0.05, far), pos2(0.05, near)]);
    streaks.into_iter().for_each(|streak| painter.polygon(streak, gleam(0.3)));
    painter.outline(whole.shrink(0.012), CORNER, 0.035, rgb(0x3aa5dc));
    painter.outline(whole.shrink(0.05), CORNER - 0.04, 0.04, rgba(0xe9fbff, 0xe0));
    painter.fill(Rect::from_min_max(pos2(0.06, 0.02), pos2(0.94, 0.13)), 0.055, WHITE);
    for (x, length) in [(0.17, 0.33), (0.31, 0.22), (0.55, 0.19), (0.7, 0.25), (0.84, 0.37)] {
        let icicle = [pos2(x - 0.075, 0.1), pos2(x + 0.075, 0.1), pos2(x, length)];
        painter.shaded_polygon(icicle, [WHITE, FROST]);
    }
    painter.polygon(star(pos2(0.8, 0.78), 4, 0.12, 0.035), WHITE);
}

fn wooden_crate(painter: &Painter) {
    block(painter, FACE, 0.07, WOOD);
    let panel = FACE.shrink(0.14);
    painter.fill(panel, 0.01, darker(WOOD.bottom, 0.2));
    for share in [0.25, 0.5, 0.75] {
        let joint = [0.0, 1.0].map(|down| panel.lerp_inside(vec2(share, down)));
        painter.strokes(&joint, 0.018, WOOD.side);
    }
    painter.outline(panel, 0.01, 0.025, WOOD.side);
    for brace in
        [[panel.left_top(), panel.right_bottom()], [panel.left_bottom(), panel.right_top()]]
    {
        painter.strokes(&brace, 0.15, WOOD.side);
        painter.strokes(&brace, 0.11, WOOD.top);
    }
    for corner in [panel.left_top(), panel.right_top(), panel.left_bottom(), panel.right_bottom()] {
        painter.disc(corner, 0.026, darker(WOOD.side, 0.3));
    }
}

/// A tile's back, with a question mark.
fn veil(painter: &Painter) {
    block(painter, FACE, CORNER, VEIL);
    painter.outline(FACE.shrink(0.1), CORNER - 0.07, 0.022, GOLD.gamma_multiply(0.55));
    let hook = FACE.center() - vec2(0.0, 0.1);
    painter.arc(hook, 0.115, [-0.24, 0.4], 0.07, GOLD);
    let stem = [vec2(0.068, 0.093), vec2(0.0, 0.15), vec2(0.0, 0.19)];
    painter.strokes(&stem.map(|step| hook + step), 0.07, GOLD);
    painter.disc(hook + vec2(0.0, 0.315), 0.046, GOLD);
}

/// A circle, a triangle or a square: what tells the three colours apart for every eye.
fn token(painter: &Painter, colour: Colour, centre: Pos2, reach: f32, rim: f32, ink: Color32) {
    match colour.index() {
        0 => painter.disc(centre, reach + rim, ink),
        2 => {
            let square = Rect::from_center_size(centre, Vec2::splat(reach * 1.75));
            painter.fill(square.expand(rim), 0.015 + rim, ink);
        }
        _ => {
            let corners = [(0.0, -1.15), (1.15, 0.8), (-1.15, 0.8), (0.0, -1.15)];
            let corners = corners.map(|(x, y)| centre + vec2(x, y) * reach);
            painter.polygon(corners.into_iter().skip(1), ink);
            painter.strokes(&corners, 2.0 * rim, ink);
        }
    }
}

/// A chain across a shaded tile, and its padlock. A coloured frame would read as a choice or a hint.
fn lock(painter: &Painter, colour: Colour) {
    painter.fill(BODY, CORNER, NIGHT.gamma_multiply(0.3));
    for (from, to) in [(pos2(0.06, 0.7), BADGE), (pos2(0.8, 0.06), BADGE)] {
        let link = |share: f32| from.lerp(to, share / 5.0);
        for (start, width) in [(0.0, 0.085), (2.0, 0.085), (1.0, 0.03), (3.0, 0.03)] {
            let ends = [link(start + 0.1), link(start + 0.9)];
            painter.strokes(&ends, width + 0.04, NIGHT);
            painter.strokes(&ends, width, colour_of(colour));
            painter.strokes(&ends, width - 0.055, NIGHT);
        }
    }
    padlock(painter, colour, 0.0);
}

/// With its shackle `lifted` from 0 to 1.
pub(crate) fn padlock(painter: &Painter, colour: Colour, lifted: f32) {
    let body = BADGE + vec2(-0.02, 0.03);
    let bow = body - vec2(0.0, 0.18 + 0.12 * lifted);
    for (width, ink) in [(0.105, NIGHT), (0.055, IVORY)] {
        painter.arc(bow, 0.095, [-0.25, 0.25], width, ink);
        for (x, length) in [(-0.095, 0.16), (0.095, 0.16 + 0.12 * lifted)] {
            painter.strokes(&[bow + vec2(x, 0.0), bow + vec2(x, length)], width, ink);
        }
    }
    token(painter, colour, body, 0.17, 0.035, NIGHT);
    token(painter, colour, body, 0.17, 0.005, colour_of(colour));
    painter.disc(body, 0.045, NIGHT);
    painter.strokes(&[body, body + vec2(0.0, 0.07)], 0.03, NIGHT);
}

/// A key that lies along the foot of its tile, with the token as its bow.
pub(crate) fn key(painter: &Painter, colour: Colour) {
    let bow = BADGE + vec2(0.02, 0.03);
    let tip = bow - vec2(0.46, 0.0);
    for (rim, ink) in [(0.065, WHITE), (0.035, NIGHT), (0.005, colour_of(colour))] {
        painter.strokes(&[bow, tip], 0.06 + 2.0 * rim, ink);
        for tooth in [0.0, 0.12].map(|back| tip + vec2(back, 0.0)) {
            painter.strokes(&[tooth, tooth + vec2(0.0, 0.1)], 0.05 + 2.0 * rim, ink);
        }
        token(painter, colour, bow, 0.125, rim, ink);
    }
    painter.disc(bow, 0.042, NIGHT);
}

/// Its fuse's count is written on it afterwards.
fn bomb(painter: &Painter, is_short: bool) {
    let body = if is_short { rgb(0xd92408) } else { rgb(0x262b38) };
    let wick = [vec2(0.08, -0.17), vec2(0.12, -0.27), vec2(0.1, -0.34)].map(|step| BADGE + step);
    painter.disc(BADGE, 0.245, WHITE);
    painter.strokes(&wick[..2], 0.11, darker(body, 0.3));
    painter.strokes(&wick, 0.04, WOOD.side);
    let ball = Rect::from_center_size(BADGE, Vec2::splat(0.44));
    painter.shaded(ball, 0.22, [lighter(body, 0.22), darker(body, 0.25)]);
    painter.polygon(star(wick[2], 6, 0.11, 0.05), FLAME);
    painter.disc(wick[2], 0.04, GOLD);
}

/// What a bomb leaves of its tile.
fn scorch(painter: &Painter) {
    painter.fill(BODY, CORNER, NIGHT.gamma_multiply(0.55));
    for (reach, ink) in [(0.46, rgb(0xd92408)), (0.34, FLAME), (0.2, GOLD)] {
        painter.polygon(star(FACE.center(), 9, reach, reach * 0.55), ink);
    }
}
