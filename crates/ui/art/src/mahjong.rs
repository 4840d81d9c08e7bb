//! The Mahjong set, on a face 100 units square.
//!
//! Dots and bamboos are laid out here. Chinese characters come from `characters.svg`, and the bird,
//! flower, season and further figures from `figures.svg`.

use std::sync::LazyLock;

use vello_cpu::kurbo::{Affine, BezPath, Circle, Line, Rect, Shape, Vec2};

use crate::canvas::{Canvas, Colour, outline};
use crate::{FACES, bonus, sheet};

const CHARACTERS: &str = include_str!("../assets/characters.svg");
const FIGURES: &str = include_str!("../assets/figures.svg");

const INK: Colour = 0x1424_42ff;
pub(crate) const BLUE: Colour = 0x1b4a_94ff;
pub(crate) const GREEN: Colour = 0x0f7a_4dff;
pub(crate) const RED: Colour = 0xcc2a_2eff;
pub(crate) const IVORY: Colour = 0xfffa_eeff;

/// How closely curves are followed, in face units.
pub(crate) const TOLERANCE: f64 = 0.02;

pub(crate) static SHEET: LazyLock<String> = LazyLock::new(|| {
    const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8800 9900""#;
    const PEN: &str = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
    format!("{OPENING} {PEN}>\n{}</svg>\n", (0..FACES + bonus::COUNT).map(face).collect::<String>())
});

fn face(index: usize) -> String {
    const BIRD: usize = 0;
    let mut canvas = Canvas::new(100.0);
    let face = &mut canvas;
    match index {
        0 => rosette(face),
        1..9 => dots(face, index + 1),
        9 => figure(face, BIRD),
        10..18 => bamboos(face, index - 8),
        18..27 => {
            let numeral = "一二三四五六七八九".chars().nth(index - 18).expect("nine numerals");
            character(face, numeral, INK, Rect::new(14.0, 2.0, 86.0, 48.0));
            character(face, '萬', RED, Rect::new(20.0, 53.0, 80.0, 99.0));
        }
        27..33 => {
            let honours =
                [('東', INK), ('南', INK), ('西', INK), ('北', INK), ('中', RED), ('發', GREEN)];
            let (name, colour) = honours[index - 27];
            character(face, name, colour, Rect::new(6.0, 4.0, 94.0, 96.0));
        }
        FACES.. => bonus::draw(face, index - FACES),
        33..60 => figure(face, index - 32),
        _ => {
            figure(face, index - 32);
            let blessing = ['福', '寿', '吉', '春'][index - 60];
            character(face, blessing, IVORY, Rect::new(25.0, 24.0, 75.0, 76.0));
        }
    }
    canvas.finish(index)
}

fn figure(face: &mut Canvas, index: usize) {
    face.draw(&sheet::drawing(FIGURES, index));
}

/// Stretches a character over `space`, with its strokes thickened as a carver's would be.
fn character(face: &mut Canvas, name: char, colour: Colour, space: Rect) {
    let index = CHARACTERS.split("<g ").skip(1).position(|group| group.contains(name));
    let paths = sheet::drawing(CHARACTERS, index.expect("the character was traced"));
    let outline = outline(&paths[0]);
    let bounds = outline.bounding_box();
    let across = space.width() / bounds.width();
    // A flat character such as 一 would swell if it had to fill the height too.
    let down = (space.height() / bounds.height()).min(across * 1.1);
    let fit = Affine::translate(space.center().to_vec2())
        * Affine::scale_non_uniform(across, down)
        * Affine::translate(-bounds.center().to_vec2());
    let outline = fit * outline;
    face.fill(colour, &outline);
    face.stroke(colour, space.height() * space.height() / 3600.0 + 0.9, &outline);
}

pub(crate) fn circle(centre: impl Into<Vec2>, radius: f64) -> BezPath {
    Circle::new(centre.into().to_point(), radius).to_path(TOLERANCE)
}

/// `count` beads in a ring about the origin.
pub(crate) fn beads(face: &mut Canvas, colour: Colour, count: u8, ring: f64, radius: f64) {
    for bead in 0..count {
        let angle = std::f64::consts::TAU * f64::from(bead) / f64::from(count);
        face.fill(colour, &circle(Vec2::from_angle(angle) * ring, radius));
    }
}

/// The one of dots.
fn rosette(face: &mut Canvas) {
    face.place(Affine::translate((50.0, 50.0)));
    beads(face, GREEN, 16, 39.0, 8.5);
    face.fill(GREEN, &circle(Vec2::ZERO, 40.0));
    beads(face, IVORY, 16, 39.0, 2.6);
    face.fill(IVORY, &circle(Vec2::ZERO, 32.0));
    face.stroke(BLUE, 3.0, &circle(Vec2::ZERO, 27.5));
    beads(face, RED, 8, 15.5, 7.0);
    face.fill(RED, &circle(Vec2::ZERO, 15.0));
    face.stroke(IVORY, 3.0, &circle(Vec2::ZERO, 7.5));
}

/// Where one dot or bamboo stands, and its colour.
type Pip = (u8, u8, Colour);

#[rustfmt::skip]
fn dots(face: &mut Canvas, count: usize) {
    let (radius, pips): (f64, &[Pip]) = match count {
        2 => (23.0, &[(50, 25, GREEN), (50, 75, BLUE)]),
        3 => (19.0, &[(21, 21, BLUE), (50, 50, RED), (79, 79, GREEN)]),
        4 => (20.5, &[(26, 26, BLUE), (74, 26, GREEN), (26, 74, GREEN), (74, 74, BLUE)]),
        5 => (18.0, &[(21, 21, BLUE), (79, 21, GREEN), (50, 50, RED), (21, 79, GREEN), (79, 79, BLUE)]),
        6 => (14.5, &[(32, 16, GREEN), (68, 16, GREEN),
                      (32, 53, RED), (68, 53, RED), (32, 84, RED), (68, 84, RED)]),
        7 => (12.5, &[(19, 14, GREEN), (50, 22, GREEN), (81, 30, GREEN),
                      (34, 59, RED), (66, 59, RED), (34, 86, RED), (66, 86, RED)]),
        8 => (11.7, &[(34, 13, BLUE), (66, 13, BLUE), (34, 38, BLUE), (66, 38, BLUE),
                      (34, 63, BLUE), (66, 63, BLUE), (34, 88, BLUE), (66, 88, BLUE)]),
        _ => (14.5, &[(18, 17, BLUE), (50, 17, BLUE), (82, 17, BLUE),
                      (18, 50, RED), (50, 50, RED), (82, 50, RED),
                      (18, 83, GREEN), (50, 83, GREEN), (82, 83, GREEN)]),
    };
    for &(x, y, colour) in pips {
        face.place(Affine::translate((f64::from(x), f64::from(y))) * Affine::scale(radius));
        let unit = |radius: f64| Affine::scale(radius / 50.0) * circle(Vec2::ZERO, 50.0);
        face.fill(colour, &unit(1.0));
        face.fill(IVORY, &unit(0.68));
        face.fill(colour, &unit(0.52));
        face.fill(IVORY, &unit(0.16));
    }
}

#[rustfmt::skip]
fn bamboos(face: &mut Canvas, count: usize) {
    let (length, pips): (f64, &[Pip]) = match count {
        2 => (44.0, &[(50, 25, GREEN), (50, 75, BLUE)]),
        3 => (44.0, &[(50, 25, BLUE), (26, 75, GREEN), (74, 75, GREEN)]),
        4 => (44.0, &[(28, 25, BLUE), (72, 25, GREEN), (28, 75, GREEN), (72, 75, BLUE)]),
        5 => (44.0, &[(18, 25, GREEN), (82, 25, BLUE), (50, 50, RED), (18, 75, BLUE), (82, 75, GREEN)]),
        6 => (44.0, &[(18, 25, GREEN), (50, 25, GREEN), (82, 25, GREEN),
                      (18, 75, BLUE), (50, 75, BLUE), (82, 75, BLUE)]),
        7 => (29.0, &[(50, 16, RED), (18, 50, GREEN), (50, 50, BLUE), (82, 50, GREEN),
                      (18, 84, GREEN), (50, 84, BLUE), (82, 84, GREEN)]),
        8 => (44.0, &[(12, 25, GREEN), (88, 25, GREEN), (12, 75, BLUE), (88, 75, BLUE)]),
        _ => (29.0, &[(18, 16, GREEN), (50, 16, RED), (82, 16, BLUE),
                      (18, 50, GREEN), (50, 50, RED), (82, 50, BLUE),
                      (18, 84, GREEN), (50, 84, RED), (82, 84, BLUE)]),
    };
    if count == 8 {
        // The inner four lean together into the traditional W over M.
        for (x, y, lean, colour) in [(36.0, 28.0, 0.7, GREEN), (64.0, 28.0, -0.7, GREEN),
                                     (36.0, 72.0, -0.7, BLUE), (64.0, 72.0, 0.7, BLUE)] {
            face.place(Affine::translate((x, y)) * Affine::rotate(lean) * Affine::scale(0.86));
            bamboo(face, colour, 48.0);
        }
    }
    for &(x, y, colour) in pips {
        face.place(Affine::translate((f64::from(x), f64::from(y))));
        bamboo(face, colour, length);
    }
}

/// An upright stick about the origin, with a joint at each end and one between.
fn bamboo(face: &mut Canvas, colour: Colour, length: f64) {
    let line = |from: (f64, f64), to: (f64, f64)| Line::new(from, to).to_path(TOLERANCE);
    let end = length / 2.0 - 3.0;
    face.fill(colour, &Rect::new(-6.5, -end, 6.5, end).to_path(TOLERANCE));
    face.stroke(IVORY, 2.4, &line((0.0, -end), (0.0, end)));
    for (joint, reach) in [(-end, 6.5), (0.0, 5.8), (end, 6.5)] {
        face.stroke(colour, 6.0, &line((-reach, joint), (reach, joint)));
    }
}
