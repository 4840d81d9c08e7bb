//! Every sprite in one texture, so that a board is one mesh.
//!
//! A sprite is drawn when it is first wanted, at its exact size in physical pixels. Only one that
//! is there at another size may wait, while its size keeps changing or the frame is out of time.

use std::collections::HashMap;
use std::time::Duration;
use std::time::Instant;

use eframe::egui::{
    Color32, ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, Vec2, pos2,
};
use screens::{Shape, Sprite};

use super::raster;

/// A frame's time for sprites that have a stand-in.
const SHARPENING: Duration = Duration::from_millis(4);
const SMALLEST_TEXTURE: usize = 512;
/// Keeps neighbours from bleeding into each other.
const GUTTER: usize = 2;

#[derive(Default)]
pub(super) struct Atlas {
    page: Option<Page>,
    /// Each sprite, in the sizes that it has been drawn in.
    drawn: HashMap<Sprite, Vec<Drawn>>,
    frame: u64,
    /// The sizes that the frame before had to do without.
    missed: Vec<u16>,
}

struct Drawn {
    pixels: u16,
    image: ColorImage,
    uv: Rect,
    last_used: u64,
}

/// A texture that fills up shelf by shelf.
struct Page {
    texture: TextureHandle,
    side: usize,
    next: [usize; 2],
    shelf_height: usize,
}

impl Page {
    fn new(ctx: &Context, side: usize) -> Self {
        let blank = ColorImage::filled([side; 2], Color32::TRANSPARENT);
        let texture = ctx.load_texture("sprites", blank, TextureOptions::LINEAR);
        Self { texture, side, next: [GUTTER; 2], shelf_height: 0 }
    }

    fn place(&mut self, image: &ColorImage) -> Option<Rect> {
        let space = image.width() + GUTTER;
        if self.next[0] + space > self.side {
            self.next = [GUTTER, self.next[1] + std::mem::take(&mut self.shelf_height)];
        }
        if self.next[1] + space > self.side {
            return None;
        }
        self.texture.set_partial(self.next, image.clone(), TextureOptions::LINEAR);
        let corner = pos2(self.next[0] as f32, self.next[1] as f32);
        self.next[0] += space;
        self.shelf_height = self.shelf_height.max(space);
        Some(Rect::from_min_size(corner, Vec2::splat(image.width() as f32)) / self.side as f32)
    }
}

impl Atlas {
    /// The texture, and the place in it of each stamp among these shapes.
    pub(super) fn provide(
        &mut self,
        ctx: &Context,
        shapes: &[Shape],
        photos: &[app::Photo],
    ) -> (TextureId, Vec<Rect>) {
        self.frame += 1;
        let stamps = shapes.iter().filter_map(|shape| match shape {
            Shape::Stamp { sprite, pixels, .. } => Some((*sprite, *pixels)),
            _ => None,
        });
        let (start, missed_before) = (Instant::now(), std::mem::take(&mut self.missed));
        let (mut places, mut is_full) = (Vec::new(), false);
        for (sprite, pixels) in stamps.clone() {
            match self.nearest(sprite, pixels) {
                Some((size, uv)) if size == pixels => places.push(uv),
                Some((_, uv))
                    if !missed_before.contains(&pixels) || start.elapsed() > SHARPENING =>
                {
                    if !self.missed.contains(&pixels) {
                        self.missed.push(pixels);
                        ctx.request_repaint();
                    }
                    places.push(uv);
                }
                _ => {
                    let image = raster::draw(sprite, pixels, photos);
                    let uv = self.page.as_mut().and_then(|page| page.place(&image));
                    is_full |= uv.is_none();
                    let uv = uv.unwrap_or(Rect::ZERO);
                    let drawn = Drawn { pixels, image, uv, last_used: self.frame };
                    self.drawn.entry(sprite).or_default().push(drawn);
                    places.push(uv);
                }
            }
        }
        if is_full {
            self.repack(ctx);
            let place =
                |(sprite, pixels)| self.nearest(sprite, pixels).map_or(Rect::ZERO, |it| it.1);
            places = stamps.map(place).collect();
        }
        (self.page.as_ref().map(|page| page.texture.id()).unwrap_or_default(), places)
    }

    /// The size that is nearest to the one wanted, and its place.
    fn nearest(&mut self, sprite: Sprite, pixels: u16) -> Option<(u16, Rect)> {
        let sizes = self.drawn.get_mut(&sprite)?;
        let nearest = sizes.iter_mut().min_by_key(|drawn| drawn.pixels.abs_diff(pixels))?;
        nearest.last_used = self.frame;
        Some((nearest.pixels, nearest.uv))
    }

    /// Moves what this frame uses to a new texture with space to spare.
    fn repack(&mut self, ctx: &Context) {
        self.drawn.retain(|_, sizes| {
            sizes.retain(|drawn| drawn.last_used == self.frame);
            !sizes.is_empty()
        });
        let mut kept: Vec<_> = self.drawn.values_mut().flatten().collect();
        kept.sort_by_key(|drawn| std::cmp::Reverse(drawn.pixels));
        let area: usize = kept.iter().map(|drawn| (drawn.image.width() + GUTTER).pow(2)).sum();
        let side = (2 * area).isqrt().next_power_of_two().max(SMALLEST_TEXTURE);
        let mut page = Page::new(ctx, side.min(ctx.input(|input| input.max_texture_side)));
        for drawn in kept {
            // One that does not fit is drawn from a transparent corner, and so is not seen.
            drawn.uv = page.place(&drawn.image).unwrap_or(Rect::ZERO);
        }
        self.page = Some(page);
    }
}
