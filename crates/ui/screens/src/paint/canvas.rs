//! One frame's drawing surface.
//!
//! Screens are laid out in design points, which the canvas scales so that a large window gets a
//! large interface. Whatever can be pressed or read is recorded as a [`Target`] while it is drawn.

use std::cell::{Cell, RefCell};
use std::ops::Deref;

use app::{Input, Locale, Style};
use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};

use super::{Painter, WidthCache};
use crate::shape::turned_rect;
use crate::target::{Pointing, Press, Target, Targets};
use crate::theme::{Look, Material, RADIUS, SLAB_THICKNESS, Theme, gleam, lighter, shadow};
use crate::{Backend, Shape};

/// The window, in design points.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) whole: Rect,
    /// The part that no notch covers.
    pub(crate) safe: Rect,
    /// The window's points in a design point.
    pub(crate) scale: f32,
    /// Physical pixels in one of the window's points.
    pub(crate) pixel_ratio: f32,
    /// How much larger text must be set, where the window is too small to enlarge everything.
    text_scale: f32,
}

impl Window {
    pub(crate) fn new(size: Vec2, safe: Rect, pixel_ratio: f32, text_percent: u16) -> Self {
        let safe = Rect::from_min_size(safe.min, safe.size().max(Vec2::splat(64.0)));
        let usual = scale_for(safe.size());
        let wanted = usual * f32::from(text_percent.clamp(100, 200)) / 100.0;
        let most = (safe.size().min_elem() / 400.0).min(safe.size().max_elem() / 640.0);
        let scale = wanted.min(most).max(usual);
        let whole = Rect::from_min_size(Pos2::ZERO, size.max(Vec2::splat(1.0)));
        Self {
            whole: whole / scale,
            safe: safe / scale,
            scale,
            pixel_ratio: pixel_ratio.max(0.1),
            text_scale: wanted / scale,
        }
    }

    pub(crate) fn text_scale(&self) -> f32 {
        self.text_scale
    }

    /// The same window, with only this part of it to lay out in.
    pub(crate) fn within(self, safe: Rect) -> Self {
        Self { safe, ..self }
    }
}

impl Default for Window {
    fn default() -> Self {
        Self::new(Vec2::ZERO, Rect::ZERO, 1.0, 100)
    }
}

/// How much larger than designed the interface is drawn. Phones and small windows get 1.
fn scale_for(window: Vec2) -> f32 {
    let (long, short) = (window.max_elem(), window.min_elem());
    let large = window / if window.x > window.y { vec2(1100.0, 700.0) } else { vec2(560.0, 900.0) };
    let scale = large.min_elem().max(1.0).min(long / 420.0).min(short / 290.0);
    ((scale * 8.0).floor() / 8.0).max(0.25)
}

pub(crate) struct Canvas<'a> {
    painter: Painter,
    pub(crate) window: Window,
    pub(super) backend: RefCell<&'a mut dyn Backend>,
    pub(super) width_cache: RefCell<&'a mut WidthCache>,
    clip: Rect,
    targets: Targets,
    /// What is being drawn is the second player's.
    is_second_players: bool,
    wake: Cell<Option<f64>>,
    pub(crate) pointing: &'a Pointing,
    pub(crate) style: Style,
    pub(crate) photos: &'a [app::Photo],
    pub(crate) look: Look,
    pub(crate) theme: &'static Theme,
}

impl Deref for Canvas<'_> {
    type Target = Painter;

    fn deref(&self) -> &Painter {
        &self.painter
    }
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        window: Window,
        style: Style,
        pointing: &'a Pointing,
        backend: &'a mut dyn Backend,
        width_cache: &'a mut WidthCache,
    ) -> Self {
        let look = Look::of(style);
        Self {
            painter: Painter::new(window.scale),
            window,
            backend: RefCell::new(backend),
            width_cache: RefCell::new(width_cache),
            clip: window.whole,
            targets: Targets::default(),
            is_second_players: false,
            wake: Cell::new(None),
            pointing,
            style,
            photos: &[],
            look,
            theme: look.theme(),
        }
    }

    pub(crate) fn finish(self) -> (Vec<Shape>, Targets) {
        (self.painter.into_shapes(), self.targets)
    }

    pub(crate) fn locale(&self) -> Locale {
        self.style.locale
    }

    /// Changes the look for the rest of the frame.
    pub(crate) fn set_look(&mut self, look: Look) {
        (self.look, self.theme) = (look, look.theme());
    }

    /// The factor for text in any layout that can grow with it.
    pub(crate) fn text_scale(&self) -> f32 {
        self.window.text_scale
    }

    /// Changes that factor for what is drawn from now on.
    pub(crate) fn set_text_scale(&mut self, text_scale: f32) {
        self.window.text_scale = text_scale;
    }

    /// Whether text is so large that little fits side by side.
    pub(crate) fn has_large_print(&self) -> bool {
        self.text_scale() > 1.15
    }

    /// The whole window, under any notch too.
    pub(crate) fn window(&self) -> Rect {
        self.window.whole
    }

    /// Physical pixels in a design point.
    pub(crate) fn density(&self) -> f32 {
        self.window.scale * self.window.pixel_ratio
    }

    /// The nearest corner of a physical pixel.
    pub(crate) fn snap(&self, at: Pos2) -> Pos2 {
        (at * self.density()).round() / self.density()
    }

    pub(crate) fn request_frame(&self) {
        self.wake_in(0.0);
    }

    /// Asks for another frame in at most this many seconds.
    pub(crate) fn wake_in(&self, seconds: f64) {
        self.wake.set(Some(self.wake.get().map_or(seconds, |sooner| sooner.min(seconds))));
    }

    pub(crate) fn wake(&self) -> Option<f64> {
        self.wake.get()
    }

    /// Draws, and takes presses, only inside `rect`.
    pub(crate) fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let (outer, inner) = (self.clip, self.clip.intersect(rect));
        self.set_clip(Rect::from_min_size(inner.min, inner.size().max(Vec2::ZERO)));
        draw(self);
        self.set_clip(outer);
    }

    fn set_clip(&mut self, clip: Rect) {
        if std::mem::replace(&mut self.clip, clip) != clip {
            self.push(Shape::Clip(clip * self.window.scale));
        }
    }

    /// [`Painter::faded`], for drawing that also adds targets.
    pub(crate) fn faded_mut(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity.replace(self.opacity.get() * opacity.clamp(0.0, 1.0));
        draw(self);
        self.opacity.set(outer);
    }

    /// The part of the window that can be drawn in just now.
    pub(crate) fn clip(&self) -> Rect {
        self.clip
    }

    /// Draws what is the second player's: upside down about `pivot`, if they sit across the table.
    pub(crate) fn for_second_player(&mut self, pivot: Option<Pos2>, draw: impl FnOnce(&mut Self)) {
        (self.is_second_players, self.painter.pivot) =
            (true, pivot.map(|at| self.snap(at) * self.window.scale));
        draw(self);
        (self.is_second_players, self.painter.pivot) = (false, None);
        // The last clip was turned with the rest.
        self.push(Shape::Clip(self.clip * self.window.scale));
    }

    /// Where something that is drawn now comes to lie.
    fn as_seen(&self, rect: Rect) -> Rect {
        self.painter.pivot.map_or(rect, |pivot| turned_rect(rect, pivot / self.window.scale))
    }

    /// A press on something that is drawn now, as the app must hear of it.
    fn as_pressed(&self, press: Press) -> Press {
        match press {
            Press::Button(input) if self.is_second_players => {
                Press::Button(Input::SecondPlayer(input.into()))
            }
            press => press,
        }
    }

    pub(crate) fn add_target(&mut self, target: Target) {
        self.targets.0.push(Target {
            rect: self.as_seen(target.rect),
            clip: self.as_seen(self.clip.intersect(target.clip)),
            press: target.press.map(|press| self.as_pressed(press)),
            ..target
        });
    }

    /// The area that `rect` would hide of the buttons so far, and of the other named things.
    pub(crate) fn hidden_by(&self, rect: Rect) -> (f32, f32) {
        let area = |are_buttons: bool| {
            let named = self.targets.0.iter().filter(|it| !it.name.is_empty());
            let chosen = named.filter(|it| it.press.is_some() == are_buttons);
            let hidden = chosen.map(|it| it.rect.intersect(it.clip).intersect(rect));
            hidden.filter(Rect::is_positive).map(|part| part.area()).sum()
        };
        (area(true), area(false))
    }

    pub(crate) fn is_held(&self, press: &Press) -> bool {
        self.pointing.held.contains(&self.as_pressed(press.clone()))
    }

    pub(crate) fn is_hovered(&self, rect: Rect) -> bool {
        self.pointing.mouse.is_some_and(|at| self.as_seen(rect.intersect(self.clip)).contains(at))
    }

    /// A panel sunk into the background.
    pub(crate) fn well(&self, rect: Rect) {
        self.fill(rect, RADIUS, self.theme.well);
        self.outline(rect, RADIUS, 1.0, self.theme.rim);
    }

    /// A button with thickness and a shadow. Gives its face, which sinks while it is held.
    pub(crate) fn slab(&self, rect: Rect, radius: f32, material: Material, held: bool) -> Rect {
        let sunk = if held { SLAB_THICKNESS - 1.0 } else { 0.0 };
        let face = rect.with_max_y(rect.bottom() - SLAB_THICKNESS).translate(vec2(0.0, sunk));
        let body = rect.with_min_y(face.top());
        self.blurred(body.translate(vec2(0.0, 3.0)), radius, 9.0, shadow(0.24));
        self.fill(body.with_min_y(face.top() + 1.0), radius, material.side);
        self.shaded(face, radius, [lighter(material.top, 0.22), material.bottom]);
        self.shaded(face.shrink(1.0), radius - 1.0, [material.top, material.bottom]);
        if self.style.high_contrast {
            self.outline(face, radius, 1.5, self.theme.rim);
        }
        face
    }

    /// A bar that is `share` full.
    pub(crate) fn gauge(&self, rect: Rect, share: f32, colour: Color32) {
        let radius = rect.height() / 2.0;
        self.fill(rect, radius, gleam(0.1));
        if share > 0.0 {
            let full = rect.with_max_x(rect.left() + (rect.width() * share).max(rect.height()));
            self.shaded(full, radius, [lighter(colour, 0.35), colour]);
        }
    }
}
