//! Draws one thing of a landscape in its own coordinates, in which it is about 100 large.

use std::f32::consts::TAU;

use ecolor::Color32;
use emath::{Pos2, Rot2, Vec2, vec2};

use crate::paint::{Painter, star};
use crate::theme::rgb;

/// Rightward and downward. Whole numbers keep the drawings small in the page's program.
pub(super) type Spot = (i8, i8);

/// Colours are `0xRRGGBB`.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    /// Where one step to the right and one step down lead.
    axes: [Vec2; 2],
    opacity: f32,
}

impl<'a> Pen<'a> {
    pub(super) fn new(painter: &'a Painter, origin: Pos2, size: f32) -> Self {
        Self { painter, origin, axes: [Vec2::X, Vec2::Y].map(|it| it * size / 100.0), opacity: 1.0 }
    }

    /// For a part that has its origin at a spot, and so much of this pen's size.
    pub(super) fn at(self, spot: Spot, scale: f32) -> Self {
        Self { origin: self.place(spot), axes: self.axes.map(|it| it * scale), ..self }
    }

    /// Turned clockwise.
    pub(super) fn turned(self, turns: f32) -> Self {
        let turn = Rot2::from_angle(turns * TAU);
        Self { axes: [Vec2::X, Vec2::Y].map(|axis| self.along(turn * axis)), ..self }
    }

    pub(super) fn mirrored(self) -> Self {
        Self { axes: [-self.axes[0], self.axes[1]], ..self }
    }

    pub(super) fn faint(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    fn along(self, step: Vec2) -> Vec2 {
        self.axes[0] * step.x + self.axes[1] * step.y
    }

    fn place(self, (x, y): Spot) -> Pos2 {
        self.origin + self.along(vec2(x.into(), y.into()))
    }

    fn places(self, spots: &[Spot]) -> Vec<Pos2> {
        spots.iter().map(|&spot| self.place(spot)).collect()
    }

    fn length(self, length: f32) -> f32 {
        length * self.axes[0].length()
    }

    fn ink(self, colour: u32) -> Color32 {
        rgb(colour).gamma_multiply(self.opacity)
    }

    /// An outline with sharp corners.
    pub(super) fn shape(self, spots: &[Spot], colour: u32) {
        self.shaded(spots, [colour; 2]);
    }

    /// The same, shaded from top to bottom.
    pub(super) fn shaded(self, spots: &[Spot], colours: [u32; 2]) {
        self.painter.shaded_polygon(self.places(spots), colours.map(|it| self.ink(it)));
    }

    /// Light that is strongest at the first spot, and fades upward or downward from there.
    pub(super) fn ray(self, spots: &[Spot], colour: u32) {
        let (outline, mut colours) = (self.places(spots), [self.ink(colour), Color32::TRANSPARENT]);
        if outline.iter().any(|at| at.y < outline[0].y) {
            colours.reverse();
        }
        self.painter.shaded_polygon(outline, colours);
    }

    /// An outline that is rounded everywhere but at its first and last spot.
    pub(super) fn blob(self, spots: &[Spot], colour: u32) {
        let mut outline = rounded(self.places(spots));
        if spots.first() == spots.last() {
            outline.pop();
        }
        self.painter.polygon(outline, self.ink(colour));
    }

    pub(super) fn block(self, (left, top): Spot, (right, bottom): Spot, colour: u32) {
        self.shape(&[(left, top), (right, top), (right, bottom), (left, bottom)], colour);
    }

    /// A line that bends smoothly past its inner spots.
    pub(super) fn curve(self, spots: &[Spot], width: f32, colour: u32) {
        self.painter.strokes(&rounded(self.places(spots)), self.length(width), self.ink(colour));
    }

    pub(super) fn line(self, spots: &[Spot], width: f32, colour: u32) {
        self.painter.strokes(&self.places(spots), self.length(width), self.ink(colour));
    }

    /// A straight line from this pen's origin to another's, so far to the right of both.
    pub(super) fn beam(self, other: Self, aside: i8, width: f32, colour: u32) {
        let ends = [self, other].map(|pen| pen.place((aside, 0)));
        self.painter.strokes(&ends, self.length(width), self.ink(colour));
    }

    pub(super) fn disc(self, centre: Spot, radius: f32, colour: u32) {
        self.painter.disc(self.place(centre), self.length(radius), self.ink(colour));
    }

    pub(super) fn ring(self, centre: Spot, radius: f32, width: f32, colour: u32) {
        let (radius, width) = (self.length(radius), self.length(width));
        self.painter.ring(self.place(centre), radius, width, self.ink(colour));
    }

    pub(super) fn oval(self, centre: Spot, radii: [f32; 2], colour: u32) {
        let corners = (8.0 + self.length(radii[0]) / 2.0).min(32.0) as u8;
        let corner =
            |at| Vec2::angled(TAU * f32::from(at) / f32::from(corners)) * Vec2::from(radii);
        let outline = (0..corners).map(|at| self.place(centre) + self.along(corner(at)));
        self.painter.polygon(outline, self.ink(colour));
    }

    pub(super) fn glow(self, centre: Spot, radius: f32, colour: u32) {
        self.painter.glow(self.place(centre), self.length(radius), self.ink(colour));
    }

    /// A star of four rays about the origin.
    pub(super) fn sparkle(self, colour: u32) {
        let outline = star(self.origin, 4, self.length(100.0), self.length(22.0));
        self.painter.polygon(outline, self.ink(colour));
    }

    /// A pointed leaf that grows upward from the origin, so wide on each side.
    pub(super) fn leaf(self, width: i8, colour: u32) {
        let side = |x: i8| rounded(self.places(&[(0, 0), (x, -24), (x, -62), (0, -100)]));
        let (mut outline, back) = (side(width), side(-width));
        outline.extend(back[1..back.len() - 1].iter().rev());
        self.painter.polygon(outline, self.ink(colour));
    }

    /// A cloud that rests on the origin. It is one outline, so it may be faint.
    pub(super) fn cloud(self, colour: u32) {
        let humps: [&[Spot]; 4] = [
            &[(-46, 0), (-54, -2), (-52, -16), (-34, -16)],
            &[(-34, -16), (-34, -34), (-8, -42), (4, -24)],
            &[(4, -24), (14, -32), (30, -28), (30, -14)],
            &[(30, -14), (50, -16), (54, -2), (46, 0)],
        ];
        let mut outline: Vec<_> = humps.iter().flat_map(|it| rounded(self.places(it))).collect();
        outline.dedup();
        self.painter.polygon(outline, self.ink(colour));
    }
}

/// Cuts off every corner until none shows, and keeps both ends (Chaikin's curve).
fn rounded(mut points: Vec<Pos2>) -> Vec<Pos2> {
    const SMOOTH_STEP: f32 = 14.0;
    for round in 0..3 {
        if round > 0 && points.windows(2).all(|it| it[0].distance(it[1]) < SMOOTH_STEP) {
            break;
        }
        let cuts = points.windows(2).flat_map(|it| [0.25, 0.75].map(|by| it[0].lerp(it[1], by)));
        let mut cut: Vec<_> = cuts.collect();
        let last = cut.len() - 1;
        (cut[0], cut[last]) = (points[0], points[points.len() - 1]);
        points = cut;
    }
    points
}
