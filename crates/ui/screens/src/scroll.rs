//! Scrolling for whatever is longer than its space: a menu, or the editor's palette.

use emath::{Rangef, Rect, Vec2};

use crate::paint::Canvas;
use crate::target::{Press, Target};
use crate::theme::NIGHT;

/// The share of its speed that a flung list keeps after a second.
const GLIDE: f32 = 0.02;
const SLOWEST: f32 = 20.0;

#[derive(Default)]
pub(crate) struct Scroll {
    offset: f32,
    furthest: f32,
    /// Design points a second.
    speed: f32,
    sideways: bool,
    /// The selection that was last brought into sight.
    revealed: Option<usize>,
    /// The size of the space that the first offset was chosen for.
    opened_in: Option<Vec2>,
}

impl Scroll {
    pub(crate) fn can_move(&self) -> bool {
        self.furthest > 0.0
    }

    /// Moves the content as a finger would.
    pub(crate) fn drag(&mut self, by: Vec2) {
        self.speed = 0.0;
        self.offset = (self.offset - self.along(by)).clamp(0.0, self.furthest);
    }

    /// A wheel turns only one way, so it moves a sideways list too.
    pub(crate) fn wheel(&mut self, by: Vec2) {
        self.drag(if self.sideways { Vec2::splat(by.x + by.y) } else { by });
    }

    pub(crate) fn fling(&mut self, velocity: Vec2) {
        self.speed = -self.along(velocity);
    }

    /// Lets a fling run on. True while it does.
    pub(crate) fn glide(&mut self, seconds: f32) -> bool {
        let free = self.offset + self.speed * seconds;
        self.offset = free.clamp(0.0, self.furthest);
        self.speed *= GLIDE.powf(seconds);
        if self.offset != free || self.speed.abs() < SLOWEST {
            self.speed = 0.0;
        }
        self.speed != 0.0
    }

    /// Leaves this selection where it is, because the pointer is on it.
    pub(crate) fn accept(&mut self, selected: usize) {
        self.revealed = Some(selected);
    }

    /// Starts at this offset, and does so again in a space of another size.
    pub(crate) fn open_at(&mut self, offset: f32, space: Vec2) {
        if self.opened_in.replace(space) != Some(space) {
            self.offset = offset;
        }
    }

    /// Brings a new selection, which spans this much of the content, into sight.
    pub(crate) fn reveal(&mut self, selected: usize, span: Rangef, space: f32) {
        if self.revealed.replace(selected) != Some(selected) {
            self.offset = self.offset.max(span.max - space).min(span.min);
        }
    }

    /// Makes `space` a window on content of this size, and gives how far the content is moved.
    pub(crate) fn begin(&mut self, canvas: &mut Canvas, space: Rect, content: Vec2) -> Vec2 {
        let excess = (content - space.size()).max(Vec2::ZERO);
        self.sideways = excess.x > excess.y;
        self.furthest = excess.max_elem();
        self.offset = self.offset.clamp(0.0, self.furthest);
        canvas.add_target(Target::area(space, Press::Scroll));
        -self.offset * if self.sideways { Vec2::X } else { Vec2::Y }
    }

    /// Shows which part is in sight, along the far edge of `space`.
    pub(crate) fn draw_bar(&self, canvas: &Canvas, space: Rect) {
        if !self.can_move() {
            return;
        }
        let (track, whole) = if self.sideways {
            (space.x_range().shrink(12.0), space.width() + self.furthest)
        } else {
            (space.y_range().shrink(12.0), space.height() + self.furthest)
        };
        let place = |content: f32| track.min + track.span() * content / whole;
        let thumb = place(self.offset)..=place(whole - self.furthest + self.offset);
        let strip = |along: Rangef| match self.sideways {
            true => Rect::from_x_y_ranges(along, space.bottom() - 7.0..=space.bottom() - 2.0),
            false => Rect::from_x_y_ranges(space.right() - 7.0..=space.right() - 2.0, along),
        };
        // The dark rest of the track shows that more is to come, on any scenery.
        canvas.fill(strip(track).expand(1.0), 3.5, NIGHT.gamma_multiply(0.8));
        canvas.fill(strip(thumb.into()), 2.5, canvas.theme.quiet_text);
    }

    fn along(&self, by: Vec2) -> f32 {
        if self.sideways { by.x } else { by.y }
    }
}
