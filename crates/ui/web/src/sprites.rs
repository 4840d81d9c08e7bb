//! Sprites, each drawn by the browser when it is first wanted and kept at its size in pixels.

use std::collections::HashMap;

use art::{PaintedPath, SpriteSheet};
use screens::emath::Vec2;
use screens::{Picture, Source, Sprite};

use crate::page::now;
use crate::parts::Parts;
use crate::photos::Photos;
use crate::surface::Surface;

/// Past this many pixels in all (32 MB), the sizes that were used longest ago are dropped.
const MOST_PIXELS: usize = 8 << 20;
/// A phone also limits how many canvases there are.
const MOST_SPRITES: usize = 600;

/// An unseen surface that gives its memory back when it is dropped.
pub(crate) struct Kept {
    pub(crate) surface: Surface,
    pub(crate) size: Vec2,
}

impl Kept {
    pub(crate) fn new(screen: &Surface, size: Vec2) -> Self {
        Self { surface: screen.blank(size.x, size.y), size }
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        self.surface.resize(0.0, 0.0);
    }
}

struct Drawn {
    pixels: u16,
    kept: Kept,
    last_used: u64,
}

#[derive(Default)]
pub(crate) struct Sprites {
    drawn: HashMap<Sprite, Vec<Drawn>>,
    /// The sizes that this frame had to do without.
    missed: Vec<u16>,
    missed_before: Vec<u16>,
    frame: u64,
}

impl Sprites {
    pub(crate) fn begin_frame(&mut self) {
        self.frame += 1;
        self.missed_before = std::mem::take(&mut self.missed);
        while self.is_full() {
            let oldest = self.all().map(|drawn| drawn.last_used).min().unwrap_or_default();
            if oldest + 1 >= self.frame {
                break;
            }
            self.drawn.values_mut().for_each(|sizes| sizes.retain(|it| it.last_used > oldest));
        }
    }

    fn all(&self) -> impl Iterator<Item = &Drawn> {
        self.drawn.values().flatten()
    }

    fn is_full(&self) -> bool {
        let pixels: usize = self.all().map(|drawn| usize::from(drawn.pixels).pow(2)).sum();
        pixels > MOST_PIXELS || self.all().count() > MOST_SPRITES
    }

    /// Whether this frame stretched a sprite, and so should be painted again.
    pub(crate) fn is_rough(&self) -> bool {
        !self.missed.is_empty()
    }

    /// A pinch asks for a new size in each frame, so a size is drawn only when it is asked for in a
    /// second frame, or when the sprite has no other that can stand in.
    pub(crate) fn get(
        &mut self,
        sprite: Sprite,
        pixels: u16,
        screen: &Surface,
        sources: (&mut Parts, &Photos),
    ) -> Option<&Kept> {
        let sizes = self.drawn.entry(sprite).or_default();
        let nearest = (0..sizes.len()).min_by_key(|&at| sizes[at].pixels.abs_diff(pixels));
        let at = match nearest {
            Some(at) if sizes[at].pixels == pixels => at,
            Some(at) if !self.missed_before.contains(&pixels) => {
                if !self.missed.contains(&pixels) {
                    self.missed.push(pixels);
                }
                at
            }
            _ => {
                let kept = draw(sprite, pixels, screen, sources)?;
                sizes.push(Drawn { pixels, kept, last_used: 0 });
                sizes.len() - 1
            }
        };
        sizes[at].last_used = self.frame;
        Some(&sizes[at].kept)
    }
}

/// Nothing, while its picture is still on the way.
fn draw(
    sprite: Sprite,
    pixels: u16,
    screen: &Surface,
    (parts, photos): (&mut Parts, &Photos),
) -> Option<Kept> {
    let side = f32::from(pixels.max(1));
    let source = sprite.source(pixels);
    if let Source::Picture(Picture { photo: Some(id), .. }) = source {
        return photos.sprite(id, side, screen);
    }
    let kept = Kept::new(screen, Vec2::splat(side));
    match source {
        Source::Shapes(shapes) => shapes.iter().for_each(|shape| kept.surface.draw(shape, 1.0)),
        Source::Picture(picture) => parts.paths(picture, now(), |painted| {
            let PaintedPath { path, fill, is_even_odd, stroke, width } = painted;
            kept.surface.paint_path(
                path,
                side / SpriteSheet::SIDE,
                fill,
                is_even_odd,
                stroke,
                width,
            );
        })?,
    }
    Some(kept)
}
