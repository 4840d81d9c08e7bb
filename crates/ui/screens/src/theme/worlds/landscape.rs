//! Lays a landscape out in a window. Places are shares of its width and height, and sizes are
//! hundredths of the side of a square as large as it.

use std::cell::Cell;
use std::f32::consts::TAU;

use ecolor::Color32;
use emath::{Rect, lerp, pos2, vec2};

use super::Pen;
use crate::paint::Painter;
use crate::theme::rgb;

pub(super) struct Landscape<'a> {
    painter: &'a Painter,
    window: Rect,
    unit: f32,
    random: Cell<u32>,
}

/// A rolling skyline.
#[derive(Clone, Copy)]
pub(super) struct Ridge {
    /// Its mean place down the window.
    pub(super) level: f32,
    /// The size of its hills above that, and from one hill to the next.
    pub(super) height: f32,
    pub(super) span: f32,
    /// Shifts the hills, in turns.
    pub(super) phase: f32,
}

impl Ridge {
    pub(super) const fn new(level: f32, height: f32, span: f32, phase: f32) -> Self {
        Self { level, height, span, phase }
    }
}

impl<'a> Landscape<'a> {
    pub(super) fn new(painter: &'a Painter, window: Rect) -> Self {
        // The second bound keeps a mere strip of a window from filling with hundreds of things.
        let unit = (window.area().sqrt() / 100.0).max(window.size().max_elem() / 180.0);
        Self { painter, window: window.expand(1.0), unit, random: Cell::new(1) }
    }

    /// The next of a fixed series of numbers, between two bounds.
    pub(super) fn random(&self, low: f32, high: f32) -> f32 {
        let mut random = self.random.get().wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        self.random.set(random);
        random = (random ^ random >> 15).wrapping_mul(277_803_737);
        lerp(low..=high, (random >> 8) as f32 / (1 << 24) as f32)
    }

    pub(super) fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.random(0.0, choices.len() as f32) as usize % choices.len()]
    }

    /// A size, as a share of the window's height.
    pub(super) fn down(&self, size: f32) -> f32 {
        size * self.unit / self.window.height()
    }

    /// A pen for a thing of this size.
    pub(super) fn at(&self, x: f32, y: f32, size: f32) -> Pen<'a> {
        Pen::new(self.painter, self.window.lerp_inside(vec2(x, y)), size * self.unit)
    }

    /// A pen at the left edge, and its mirror image at the right.
    pub(super) fn sides(&self, y: f32, size: f32) -> [Pen<'a>; 2] {
        [self.at(0.0, y, size), self.at(1.0, y, size).mirrored()]
    }

    /// Fills the window, shading from the first colour to the second above `horizon`.
    pub(super) fn sky(&self, horizon: f32, colours: [u32; 2]) {
        self.painter.fill(self.window, 0.0, rgb(colours[1]));
        self.band([0.0, horizon], colours);
    }

    /// Shades the whole width between two levels.
    pub(super) fn band(&self, levels: [f32; 2], colours: [u32; 2]) {
        let [top, bottom] = levels.map(|level| lerp(self.window.y_range(), level));
        let rect = self.window.with_min_y(top).with_max_y(bottom);
        self.painter.shaded(rect, 0.0, colours.map(rgb));
    }

    /// How far down the window a ridge is, so far across it.
    pub(super) fn level(&self, ridge: Ridge, x: f32) -> f32 {
        let turns = (x - 0.5) * self.window.width() / self.unit / ridge.span + ridge.phase;
        let wave = 0.75 * (TAU * turns).sin() + 0.25 * (TAU * (1.9 * turns + ridge.phase)).sin();
        ridge.level - self.down(ridge.height * wave)
    }

    /// A pen for a thing that stands on a ridge.
    pub(super) fn on(&self, ridge: Ridge, x: f32, size: f32) -> Pen<'a> {
        self.at(x, self.level(ridge, x) + self.down(0.5), size)
    }

    /// Fills from a ridge down to a level.
    pub(super) fn land(&self, ridge: Ridge, foot: f32, colours: [u32; 2]) {
        self.under(ridge, foot, colours.map(rgb));
    }

    /// Light that is strongest along a ridge, and gone at a level above or below it.
    pub(super) fn haze(&self, ridge: Ridge, end: f32, colour: u32, opacity: f32) {
        let mut colours = [rgb(colour).gamma_multiply(opacity), Color32::TRANSPARENT];
        if end < ridge.level {
            colours.reverse();
        }
        self.under(ridge, end, colours);
    }

    fn under(&self, ridge: Ridge, end: f32, colours: [Color32; 2]) {
        let steps = (self.window.width() / self.unit / ridge.span * 28.0).clamp(24.0, 160.0) as u8;
        let across = (0..=steps).map(|step| f32::from(step) / f32::from(steps));
        // A ridge that reached its end would cross its own outline.
        let reach = self.down(ridge.height + 0.5);
        let end = ridge.level + (end - ridge.level).abs().max(reach).copysign(end - ridge.level);
        let outline = across.map(|x| pos2(x, self.level(ridge, x)));
        let outline = outline.chain([pos2(1.0, end), pos2(0.0, end)]);
        let outline = outline.map(|at| self.window.lerp_inside(at.to_vec2()));
        self.painter.shaded_polygon(outline, colours);
    }

    /// Places across the window and just past its edges, about `gap` apart, each with its number
    /// counted from the middle.
    pub(super) fn row(&self, gap: f32) -> impl Iterator<Item = (i32, f32)> {
        let step = gap * self.unit / self.window.width();
        let half = (0.5 / step).ceil() as i32;
        (-half..=half).map(move |number| (number, 0.5 + number as f32 * step))
    }

    /// Strews things evenly but not regularly between two levels, from the top down.
    pub(super) fn strew(&self, count: u8, levels: [f32; 2], size: [f32; 2], draw: &dyn Fn(Pen)) {
        const GOLDEN: f32 = 0.618_034;
        let start = self.random(0.0, 1.0);
        for number in (0..count).map(f32::from) {
            let x = (start + number * GOLDEN + self.random(0.0, 0.14)).fract();
            let y =
                lerp(levels[0]..=levels[1], (number + self.random(0.0, 1.0)) / f32::from(count));
            draw(self.at(x, y, self.random(size[0], size[1])));
        }
    }

    pub(super) fn stars(&self, count: u8, lowest: f32) {
        self.strew(count, [0.0, lowest], [0.1, 0.26], &|pen| {
            pen.faint(self.random(0.3, 0.9)).disc((0, 0), 100.0, 0xffffff);
        });
    }
}
