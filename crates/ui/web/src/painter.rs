//! Paints frames on the page's canvas: each only where it differs from the one before.

use screens::emath::{Pos2, Rect, Vec2};
use screens::{Backend, Font, Picture, Shape};

use crate::page::now;
use crate::parts::Parts;
use crate::photos::Photos;
use crate::sprites::{Kept, Sprites};
use crate::surface::Surface;
use screens::damage::ShapeGrid;

pub(crate) struct Painter {
    screen: Surface,
    /// In pixels.
    size: Vec2,
    ratio: f32,
    /// What the canvas shows.
    shown: ShapeGrid,
    background: Option<(u64, Kept)>,
    sprites: Sprites,
    pub(crate) parts: Parts,
    pub(crate) photos: Photos,
}

impl Backend for Painter {
    fn measure(&mut self, line: &str, font: Font) -> f32 {
        // At the size that is drawn, since hinting makes widths grow unevenly.
        self.screen.measure(line, font.size * self.ratio, font.bold) / self.ratio
    }

    fn has(&mut self, picture: Picture) -> bool {
        match picture.photo {
            Some(id) => self.photos.is_ready(id),
            None => self.parts.has(picture, now()),
        }
    }

    fn picture_of(&mut self, text: &str) -> Option<Picture> {
        self.parts.picture_of(text, now())
    }
}

impl Painter {
    pub(crate) fn new(screen: Surface, photos: Photos) -> Self {
        Self {
            screen,
            size: Vec2::ZERO,
            ratio: 1.0,
            shown: ShapeGrid::default(),
            background: None,
            sprites: Sprites::default(),
            parts: Parts::default(),
            photos,
        }
    }

    /// Says whether that was a change, which leaves the canvas empty.
    pub(crate) fn resize(&mut self, window: Vec2, ratio: f32) -> bool {
        let size = (window * ratio).round().max(Vec2::splat(1.0));
        let is_change = (size, ratio) != (self.size, self.ratio);
        if is_change {
            (self.size, self.ratio) = (size, ratio);
            self.screen.resize(size.x, size.y);
            (self.shown, self.background) = Default::default();
        }
        is_change
    }

    /// Trusts nothing that was drawn before.
    pub(crate) fn forget(&mut self) {
        self.screen.resize(self.size.x, self.size.y);
        (self.shown, self.background, self.sprites) = Default::default();
    }

    /// Whether the last frame is worth painting again, more sharply.
    pub(crate) fn is_rough(&self) -> bool {
        self.sprites.is_rough()
    }

    pub(crate) fn paint(&mut self, shapes: Vec<Shape>) {
        let layout = ShapeGrid::new(shapes, self.size, self.ratio);
        if self.is_rough() {
            self.shown = ShapeGrid::default();
        }
        self.sprites.begin_frame();
        for area in layout.changes_since(&self.shown) {
            let mut clip = Rect::NOTHING;
            for placed in layout.shapes.iter().filter(|placed| placed.reach.intersects(area)) {
                let wanted = placed.clip.intersect(area);
                if !wanted.is_positive() {
                    continue;
                }
                if std::mem::replace(&mut clip, wanted) != wanted {
                    self.screen.clip_to(clip);
                }
                self.draw(&placed.shape);
            }
        }
        self.shown = layout;
    }

    fn draw(&mut self, shape: &Shape) {
        match *shape {
            Shape::Stamp { sprite, rect, pixels, angle, opacity } => {
                let sources = (&mut self.parts, &self.photos);
                if let Some(kept) = self.sprites.get(sprite, pixels, &self.screen, sources) {
                    self.screen.put(&kept.surface, kept.size, rect * self.ratio, angle, opacity);
                }
            }
            Shape::Background { key, ref shapes } => {
                self.background.take_if(|(kept, _)| *kept != key);
                let (_, background) = self.background.get_or_insert_with(|| {
                    let background = Kept::new(&self.screen, self.size);
                    shapes.iter().for_each(|shape| background.surface.draw(shape, self.ratio));
                    (key, background)
                });
                let whole = Rect::from_min_size(Pos2::ZERO, self.size);
                self.screen.put(&background.surface, background.size, whole, 0.0, 1.0);
            }
            _ => self.screen.draw(shape, self.ratio),
        }
    }
}
