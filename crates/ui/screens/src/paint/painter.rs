//! Collects shapes, moved, scaled and faded as asked. Screens, sprites and scenery all use it.

use std::cell::{Cell, RefCell};
use std::f32::consts::TAU;

use ecolor::Color32;
use emath::{Pos2, Rect, TSTransform, Vec2};

use crate::Shape;

pub(crate) struct Painter {
    shapes: RefCell<Vec<Shape>>,
    to_window: Cell<TSTransform>,
    pub(super) opacity: Cell<f32>,
    /// Every shape gets half a turn about this place in the window.
    pub(super) pivot: Option<Pos2>,
}

impl Painter {
    /// A painter on which a unit is `scale` points.
    pub(crate) fn new(scale: f32) -> Self {
        let to_window = Cell::new(TSTransform::from_scaling(scale));
        Self { shapes: RefCell::default(), to_window, opacity: Cell::new(1.0), pivot: None }
    }

    pub(crate) fn into_shapes(self) -> Vec<Shape> {
        self.shapes.into_inner()
    }

    /// Adds a shape that is in the window's points already.
    pub(crate) fn push(&self, mut shape: Shape) {
        if let Some(pivot) = self.pivot {
            shape.turn(pivot);
        }
        if self.opacity.get() > 0.0 || matches!(shape, Shape::Clip(_)) {
            self.shapes.borrow_mut().push(shape);
        }
    }

    /// Draws with the origin at `origin`, in units of `size`.
    pub(crate) fn placed(&self, origin: Pos2, size: f32, draw: impl FnOnce()) {
        let outer = self.to_window.get();
        self.to_window.set(outer * TSTransform::new(origin.to_vec2(), size));
        draw();
        self.to_window.set(outer);
    }

    pub(crate) fn faded(&self, opacity: f32, draw: impl FnOnce()) {
        let outer = self.opacity.replace(self.opacity.get() * opacity.clamp(0.0, 1.0));
        draw();
        self.opacity.set(outer);
    }

    pub(super) fn ink(&self, colour: Color32) -> Color32 {
        match self.opacity.get() {
            1.0.. => colour,
            opacity => colour.gamma_multiply(opacity),
        }
    }

    pub(crate) fn in_window(&self, rect: Rect) -> Rect {
        self.to_window.get() * rect
    }

    fn length(&self, length: f32) -> f32 {
        length * self.to_window.get().scaling
    }

    fn points(&self, points: impl IntoIterator<Item = Pos2>) -> Vec<Pos2> {
        points.into_iter().map(|at| self.to_window.get() * at).collect()
    }

    /// A rectangle and its radius in the window, unless it is empty.
    fn rounded(&self, rect: Rect, radius: f32) -> Option<(Rect, f32)> {
        let radius = radius.min(rect.size().min_elem() / 2.0).max(0.0);
        rect.is_positive().then(|| (self.in_window(rect), self.length(radius)))
    }

    /// A rounded rectangle that shades from its top colour to its bottom one.
    pub(crate) fn shaded(&self, rect: Rect, radius: f32, colours: [Color32; 2]) {
        if let Some((rect, radius)) = self.rounded(rect, radius) {
            self.push(Shape::Rect { rect, radius, colours: colours.map(|it| self.ink(it)) });
        }
    }

    pub(crate) fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        self.shaded(rect, radius, [colour; 2]);
    }

    /// A rounded rectangle whose edge fades over `blur`: a shadow, or a glow.
    pub(crate) fn blurred(&self, rect: Rect, radius: f32, blur: f32, colour: Color32) {
        if let Some((rect, radius)) = self.rounded(rect, radius.max(blur / 2.0)) {
            let (blur, colour) = (self.length(blur), self.ink(colour));
            self.push(Shape::Blur { rect, radius, blur, colour });
        }
    }

    /// A line centred on the edge of a rounded rectangle.
    pub(crate) fn outline(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        if let Some((rect, radius)) = self.rounded(rect, radius).filter(|_| width > 0.0) {
            let (width, colour) = (self.length(width), self.ink(colour));
            self.push(Shape::Outline { rect, radius, width, colour });
        }
    }

    pub(crate) fn ring(&self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        self.outline(
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius)),
            radius,
            width,
            colour,
        );
    }

    pub(crate) fn disc(&self, centre: Pos2, radius: f32, colour: Color32) {
        if radius > 0.0 {
            let (centre, radius) = (self.to_window.get() * centre, self.length(radius));
            self.push(Shape::Disc { centre, radius, colour: self.ink(colour) });
        }
    }

    /// Light that fades from the centre outward.
    pub(crate) fn glow(&self, centre: Pos2, radius: f32, colour: Color32) {
        if radius > 0.0 {
            let (centre, radius) = (self.to_window.get() * centre, self.length(radius));
            self.push(Shape::Glow { centre, radius, colour: self.ink(colour) });
        }
    }

    /// An outline that never crosses itself, shaded from top to bottom.
    pub(crate) fn shaded_polygon(
        &self,
        points: impl IntoIterator<Item = Pos2>,
        colours: [Color32; 2],
    ) {
        let points = self.points(points);
        if points.len() > 2 {
            self.push(Shape::Polygon { points, colours: colours.map(|it| self.ink(it)) });
        }
    }

    pub(crate) fn polygon(&self, points: impl IntoIterator<Item = Pos2>, colour: Color32) {
        self.shaded_polygon(points, [colour; 2]);
    }

    /// Straight strokes with round ends and joints.
    pub(crate) fn strokes(&self, points: &[Pos2], width: f32, colour: Color32) {
        let mut points = self.points(points.iter().copied());
        points.dedup_by(|a, b| a.distance(*b) < 0.01);
        let (width, colour) = (self.length(width), self.ink(colour));
        match points[..] {
            _ if width <= 0.0 => {}
            [] => {}
            [centre] => self.push(Shape::Disc { centre, radius: width / 2.0, colour }),
            _ => self.push(Shape::Line { points, width, colour }),
        }
    }

    /// Part of a circle. Angles are in turns, clockwise from twelve o'clock.
    pub(crate) fn arc(
        &self,
        centre: Pos2,
        radius: f32,
        turns: [f32; 2],
        width: f32,
        colour: Color32,
    ) {
        let steps = ((turns[1] - turns[0]).abs() * 36.0).ceil().max(1.0);
        let at = |step| {
            let turn = emath::lerp(turns[0]..=turns[1], step as f32 / steps);
            centre + Vec2::angled((turn - 0.25) * TAU) * radius
        };
        self.strokes(&(0..=steps as u32).map(at).collect::<Vec<_>>(), width, colour);
    }
}

/// The corners of a star that points up.
pub(crate) fn star(centre: Pos2, rays: u8, outer: f32, inner: f32) -> impl Iterator<Item = Pos2> {
    (0..2 * rays).map(move |corner| {
        let turn = f32::from(corner) / f32::from(2 * rays) - 0.25;
        centre + Vec2::angled(turn * TAU) * if corner % 2 == 0 { outer } else { inner }
    })
}
