//! The four flowers and four seasons, on a face 100 units square.
//!
//! Any two of a four match, so each four share a ground that shows even on a small tile: a pale
//! disc for flowers, and a dark square for seasons.

use std::f64::consts::TAU;

use vello_cpu::kurbo::{Affine, BezPath, RoundedRect, Shape, Vec2};

use crate::canvas::{Canvas, Colour};
use crate::mahjong::{BLUE, GREEN, IVORY, RED, TOLERANCE, beads, circle};

pub(crate) const COUNT: usize = 8;

const BLUSH: Colour = 0xffd3_dcff;
const PURPLE: Colour = 0x6a2c_a0ff;
const AMBER: Colour = 0xb85c_00ff;
const GOLD: Colour = 0xffd0_5aff;
const LIME: Colour = 0xa5e8_7aff;
const ORANGE: Colour = 0xff9a_4dff;

/// Plum, orchid, chrysanthemum and bamboo, and then spring to winter.
pub(crate) fn draw(face: &mut Canvas, index: usize) {
    face.place(about_centre(0.0));
    if index < COUNT / 2 {
        face.fill(RED, &circle(Vec2::ZERO, 50.0));
        face.fill(BLUSH, &circle(Vec2::ZERO, 45.0));
    } else {
        face.fill(BLUE, &RoundedRect::new(-47.0, -47.0, 47.0, 47.0, 12.0).to_path(TOLERANCE));
    }
    [plum, orchid, chrysanthemum, bamboo, sprout, sun, maple, snowflake][index](face);
}

fn about_centre(turns: f64) -> Affine {
    Affine::translate((50.0, 50.0)) * Affine::rotate(turns * TAU)
}

fn path(data: &str) -> BezPath {
    BezPath::from_svg(data).expect("the paths here are well formed")
}

/// Draws the same thing `count` times around the centre.
fn around(face: &mut Canvas, count: u8, draw: impl Fn(&mut Canvas)) {
    for step in 0..count {
        face.place(about_centre(f64::from(step) / f64::from(count)));
        draw(face);
    }
}

fn plum(face: &mut Canvas) {
    around(face, 5, |face| face.fill(RED, &circle((0.0, -21.0), 15.5)));
    face.fill(RED, &circle(Vec2::ZERO, 16.0));
    beads(face, IVORY, 5, 15.0, 3.2);
    face.fill(GOLD, &circle(Vec2::ZERO, 7.0));
}

fn orchid(face: &mut Canvas) {
    face.fill(GREEN, &path("M0 39Q-10 8-38 8Q-16 18 0 39zM0 39Q10 8 38 8Q16 18 0 39z"));
    face.stroke(GREEN, 5.0, &path("M0 37V0"));
    for turns in [-0.36, -0.19, 0.0, 0.19, 0.36] {
        face.place(Affine::translate((0.0, -9.0)) * about_centre(turns));
        let reach = Affine::scale(if turns.abs() > 0.3 { 0.7 } else { 1.0 });
        face.fill(PURPLE, &(reach * path("M0 2Q-17-16 0-32Q17-16 0 2z")));
    }
    face.fill(GOLD, &circle(Vec2::ZERO, 5.0));
}

fn chrysanthemum(face: &mut Canvas) {
    around(face, 12, |face| face.stroke(AMBER, 8.0, &path("M0-14V-34")));
    face.fill(AMBER, &circle(Vec2::ZERO, 15.0));
    face.fill(GOLD, &circle(Vec2::ZERO, 10.0));
}

fn bamboo(face: &mut Canvas) {
    face.stroke(GREEN, 11.0, &path("M-14-31V-20M-14-6V6M-14 20V31"));
    face.fill(GREEN, &path("M-8-13Q6-36 28-27Q14-10-8-13zM-8-11Q18-14 37 4Q10 8-8-11z"));
    face.fill(GREEN, &path("M-8 13Q16 8 25 30Q2 30-8 13zM-20 13Q-38 10-37-10Q-22-4-20 13z"));
}

fn sprout(face: &mut Canvas) {
    face.stroke(LIME, 7.0, &path("M0 33V0M-20 34H20"));
    face.fill(LIME, &path("M0 10Q-38 12-37-22Q-2-24 0 10zM0 0Q-2-38 37-36Q38 0 0 0z"));
}

fn sun(face: &mut Canvas) {
    face.fill(GOLD, &circle(Vec2::ZERO, 19.0));
    around(face, 8, |face| face.stroke(GOLD, 7.0, &path("M0-28V-36")));
}

fn maple(face: &mut Canvas) {
    for (turns, size) in [(-0.3, 0.62), (-0.15, 0.88), (0.0, 1.0), (0.15, 0.88), (0.3, 0.62)] {
        face.place(Affine::translate((0.0, 12.0)) * about_centre(turns) * Affine::scale(size));
        face.fill(ORANGE, &path("M0 6Q-24-22 0-52Q24-22 0 6z"));
    }
    face.place(about_centre(0.0));
    face.stroke(ORANGE, 5.0, &path("M0 12V37"));
}

fn snowflake(face: &mut Canvas) {
    around(face, 6, |face| face.stroke(IVORY, 5.5, &path("M0 0V-36M-10-30L0-21L10-30")));
}
