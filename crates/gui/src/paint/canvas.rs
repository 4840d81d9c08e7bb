//! One frame's drawing surface.
//!
//! Screens are laid out in design points, which the canvas scales so that a large window gets a
//! large interface. Whatever can be pressed or read is recorded as a [`Target`] while it is drawn.

use std::f32::consts::FRAC_PI_2;

use app::Style;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::theme::{self, Material, RADIUS, Theme};
use super::{Atlas, Sheet, Sprite};
use crate::target::{Pointing, Press, Target, Targets};

pub(crate) struct Canvas<'a> {
    pub(super) painter: Painter,
    /// egui's points in a design point.
    pub(super) scale: f32,
    atlas: &'a mut Atlas,
    targets: &'a mut Targets,
    pub(crate) pointing: &'a Pointing,
    pub(crate) style: Style,
    pub(crate) theme: &'static Theme,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        painter: Painter,
        style: Style,
        atlas: &'a mut Atlas,
        targets: &'a mut Targets,
        pointing: &'a Pointing,
    ) -> Self {
        let theme = if style.high_contrast { &theme::HIGH_CONTRAST } else { &theme::JADE };
        Self { painter, scale: targets.scale, atlas, targets, pointing, style, theme }
    }

    /// The whole window, under any notch too.
    pub(crate) fn window(&self) -> Rect {
        self.painter.ctx().viewport_rect() / self.scale
    }

    /// Physical pixels in a design point.
    pub(crate) fn density(&self) -> f32 {
        self.scale * self.painter.pixels_per_point()
    }

    /// The nearest corner of a physical pixel.
    pub(crate) fn snap(&self, at: Pos2) -> Pos2 {
        (at * self.density()).round() / self.density()
    }

    pub(crate) fn request_frame(&self) {
        self.painter.ctx().request_repaint();
    }

    /// Draws, and takes presses, only inside `rect`.
    pub(crate) fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.painter.clip_rect();
        self.painter.shrink_clip_rect(rect * self.scale);
        draw(self);
        self.painter.set_clip_rect(outer);
    }

    pub(crate) fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.painter.opacity();
        self.painter.multiply_opacity(opacity);
        draw(self);
        self.painter.set_opacity(outer);
    }

    /// The part of the window that can be drawn in just now.
    pub(crate) fn clip(&self) -> Rect {
        self.painter.clip_rect() / self.scale
    }

    pub(crate) fn offer(&mut self, mut target: Target) {
        target.clip = self.clip();
        self.targets.list.push(target);
    }

    /// Whether anyone reads the names of tiles, which are too many to make for nothing.
    pub(crate) fn is_read_aloud(&self) -> bool {
        self.targets.read_aloud
    }

    pub(crate) fn is_held(&self, press: &Press) -> bool {
        self.pointing.held.contains(press)
    }

    pub(crate) fn is_hovered(&self, rect: Rect) -> bool {
        self.pointing.mouse.is_some_and(|at| rect.intersect(self.clip()).contains(at))
    }

    /// These sprites, for cells of this side.
    pub(crate) fn sheet(&mut self, side: f32, sprites: impl IntoIterator<Item = Sprite>) -> Sheet {
        let pixels = (side * self.density()).round() as u32;
        self.atlas.sheet(self.painter.ctx(), pixels, self.style, sprites)
    }

    pub(crate) fn add(&self, shape: impl Into<Shape>) {
        let mut shape = shape.into();
        if self.scale != 1.0 {
            shape.scale(self.scale);
        }
        self.painter.add(shape);
    }

    /// A rounded rectangle that shades from its top colour to its bottom one.
    pub(crate) fn shaded(&self, rect: Rect, radius: f32, colours: [Color32; 2]) {
        self.add(rounded_mesh(rect, radius, 1.0 / self.density(), colours));
    }

    pub(crate) fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        self.shaded(rect, radius, [colour; 2]);
    }

    /// A rounded rectangle whose edge fades over `blur`: a shadow, or a glow.
    pub(crate) fn blurred(&self, rect: Rect, radius: f32, blur: f32, colour: Color32) {
        self.add(rounded_mesh(rect, radius.max(blur / 2.0), blur, [colour; 2]));
    }

    /// A line centred on the edge of a rounded rectangle.
    pub(crate) fn outline(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        let mut points: Vec<_> = rounded_rim(rect, radius).map(|(at, _)| at).collect();
        // Where a side is all curve, its two corners share a point.
        points.dedup_by(|a, b| a.distance(*b) < 0.01);
        if points[0].distance(points[points.len() - 1]) < 0.01 {
            points.pop();
        }
        self.add(Shape::closed_line(points, Stroke::new(width, colour)));
    }

    pub(crate) fn disc(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.add(Shape::circle_filled(centre, radius, colour));
    }

    pub(crate) fn polygon(&self, points: impl IntoIterator<Item = Pos2>, colour: Color32) {
        self.add(Shape::convex_polygon(points.into_iter().collect(), colour, Stroke::NONE));
    }

    /// Straight strokes with round ends and joints.
    pub(crate) fn strokes(&self, points: &[Pos2], width: f32, colour: Color32) {
        for ends in points.windows(2) {
            self.add(Shape::line_segment([ends[0], ends[1]], Stroke::new(width, colour)));
        }
        points.iter().for_each(|&at| self.disc(at, width / 2.0, colour));
    }

    /// Light that fades from the centre outward.
    pub(crate) fn glow(&self, centre: Pos2, radius: f32, colour: Color32) {
        for share in [1.0, 0.75, 0.5] {
            let rect = Rect::from_center_size(centre, Vec2::splat(radius * share));
            self.blurred(rect, radius, radius * share, colour.gamma_multiply(0.4));
        }
    }

    /// A panel sunk into the ground.
    pub(crate) fn well(&self, rect: Rect) {
        self.fill(rect, RADIUS, self.theme.well);
        self.outline(rect, RADIUS, 1.0, self.theme.rim);
    }

    /// A key with thickness and a shadow. Gives its face, which sinks while it is held.
    pub(crate) fn slab(&self, rect: Rect, radius: f32, material: Material, held: bool) -> Rect {
        const THICKNESS: f32 = 3.5;
        let sunk = if held { THICKNESS - 1.0 } else { 0.0 };
        let face = rect.with_max_y(rect.bottom() - THICKNESS).translate(vec2(0.0, sunk));
        let body = rect.with_min_y(face.top());
        self.blurred(body.translate(vec2(0.0, 3.0)), radius, 9.0, Color32::from_black_alpha(60));
        self.fill(body.with_min_y(face.top() + 1.0), radius, material.side);
        let gleam = material.top.lerp_to_gamma(Color32::WHITE, 0.22);
        self.shaded(face, radius, [gleam, material.bottom]);
        self.shaded(face.shrink(1.0), radius - 1.0, [material.top, material.bottom]);
        if self.style.high_contrast {
            self.outline(face, radius, 1.5, self.theme.rim);
        }
        face
    }

    /// A bar that is `share` full.
    pub(crate) fn gauge(&self, rect: Rect, share: f32, colour: Color32) {
        let radius = rect.height() / 2.0;
        self.fill(rect, radius, Color32::from_white_alpha(26));
        if share > 0.0 {
            let full = rect.with_max_x(rect.left() + (rect.width() * share).max(rect.height()));
            self.shaded(full, radius, [colour.lerp_to_gamma(Color32::WHITE, 0.35), colour]);
        }
    }
}

/// Points clockwise around a rounded rectangle, each with the way out.
fn rounded_rim(rect: Rect, radius: f32) -> impl Iterator<Item = (Pos2, Vec2)> {
    let radius = radius.min(rect.size().min_elem() / 2.0).max(0.0);
    let steps = (radius as usize / 3).clamp(5, 16);
    let core = rect.shrink(radius);
    let corners = [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()];
    corners.into_iter().enumerate().flat_map(move |(quarter, centre)| {
        (0..=steps).map(move |step| {
            let out = Vec2::angled((quarter as f32 + step as f32 / steps as f32) * FRAC_PI_2);
            (centre + out * radius, out)
        })
    })
}

fn rounded_mesh(rect: Rect, radius: f32, feather: f32, [top, bottom]: [Color32; 2]) -> Mesh {
    let mut mesh = Mesh::default();
    if !rect.is_positive() {
        return mesh;
    }
    for (at, out) in rounded_rim(rect, radius) {
        let colour = top.lerp_to_gamma(bottom, super::progress(at.y, rect.top(), rect.bottom()));
        mesh.colored_vertex(at - out * feather / 2.0, colour);
        mesh.colored_vertex(at + out * feather / 2.0, Color32::TRANSPARENT);
    }
    let count = mesh.vertices.len() as u32;
    for inner in (0..count).step_by(2) {
        let next = (inner + 2) % count;
        mesh.add_triangle(0, inner, next);
        mesh.add_triangle(inner, inner + 1, next + 1);
        mesh.add_triangle(inner, next + 1, next);
    }
    mesh
}
