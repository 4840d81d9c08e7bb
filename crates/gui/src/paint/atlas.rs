//! Every sprite in one texture, so that a board is one mesh.
//!
//! A sprite is drawn when it is first wanted, at its exact size in physical pixels, and only for a
//! few milliseconds a frame. Meanwhile, and for as long as the size keeps changing, the same sprite
//! at another size stands in for it.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use app::{Style, TileSet};
use eframe::egui::emath::Rot2;
use eframe::egui::{
    Color32, ColorImage, Context, Mesh, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2,
};
use rules::Kind;
use web_time::Instant;

use super::Sprite;

/// One mesh's time in a frame for sprites that have a stand-in, and for those that would be missing.
const SHARPENING: Duration = Duration::from_millis(4);
const DRAWING: Duration = Duration::from_millis(14);
/// Larger cells are stretched.
const LARGEST_CELL: u32 = 320;
/// The cell sizes that are worth keeping unused.
const STAND_INS: Range<u32> = 32..112;
const SMALLEST_TEXTURE: usize = 512;
/// Keeps neighbours from bleeding into each other.
const GUTTER: usize = 2;

#[derive(Default)]
pub(crate) struct Atlas {
    page: Option<Page>,
    look: (TileSet, bool),
    /// Each sprite, in the sizes that it has been drawn in.
    drawn: HashMap<Sprite, Vec<Drawn>>,
    frame: u64,

    /// The cell sizes asked for in this frame and in the one before.
    sizes: [Vec<u32>; 2],
}

struct Drawn {
    cell: u32,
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
        let room = image.width() + GUTTER;
        if self.next[0] + room > self.side {
            self.next = [GUTTER, self.next[1] + std::mem::take(&mut self.shelf_height)];
        }
        if self.next[1] + room > self.side {
            return None;
        }
        self.texture.set_partial(self.next, image.clone(), TextureOptions::LINEAR);
        let corner = pos2(self.next[0] as f32, self.next[1] as f32);
        self.next[0] += room;
        self.shelf_height = self.shelf_height.max(room);
        Some(Rect::from_min_size(corner, Vec2::splat(image.width() as f32)) / self.side as f32)
    }
}

impl Atlas {
    pub(crate) fn begin_frame(&mut self) {
        self.frame += 1;

        self.sizes.swap(0, 1);
        self.sizes[0].clear();
    }

    pub(super) fn sheet(
        &mut self,
        ctx: &Context,
        cell: u32,
        style: Style,
        sprites: impl IntoIterator<Item = Sprite>,
    ) -> Sheet {
        let look = (style.tile_set, style.high_contrast);
        if std::mem::replace(&mut self.look, look) != look {
            self.drawn.clear();
        }
        let cell = cell.clamp(1, LARGEST_CELL);
        self.sizes[0].push(cell);
        let mut wanted = [None; Sprite::COUNT];
        sprites.into_iter().for_each(|sprite| wanted[sprite.index()] = Some(sprite));
        // Stand-ins are marked as used first, so that making room for one sprite keeps the rest.
        for &sprite in wanted.iter().flatten() {
            self.nearest(sprite, cell);
        }
        let start = Instant::now();
        for &sprite in wanted.iter().flatten() {
            self.provide(ctx, sprite, cell, start);
        }
        let parts = wanted.map(|sprite| {
            let bounds = sprite?.bounds(cell, style.tile_set) / cell as f32;
            Some((bounds.translate(Vec2::splat(-0.5)), self.nearest(sprite?, cell)?.uv))
        });
        let texture = self.page.as_ref().map(|page| page.texture.id()).unwrap_or_default();
        Sheet { mesh: Mesh::with_texture(texture), parts }
    }

    fn nearest(&mut self, sprite: Sprite, cell: u32) -> Option<&Drawn> {
        let sizes = self.drawn.get_mut(&sprite)?;
        let nearest = sizes.iter_mut().min_by_key(|drawn| drawn.cell.abs_diff(cell))?;
        nearest.last_used = self.frame;
        Some(nearest)
    }

    fn provide(&mut self, ctx: &Context, sprite: Sprite, cell: u32, start: Instant) {
        let nearest = self.nearest(sprite, cell).map(|drawn| drawn.cell);
        if nearest == Some(cell) {
            return;
        }

        let is_due = match nearest {
            Some(_) => start.elapsed() < SHARPENING && self.sizes[1].contains(&cell),
            None => start.elapsed() < DRAWING || !matches!(sprite, Sprite::Picture(_)),
        };
        if !is_due {
            return ctx.request_repaint();
        }
        let image = sprite.draw(cell, self.look.0, self.look.1);
        let uv = self.page.as_mut().and_then(|page| page.place(&image));
        let drawn = Drawn { cell, image, uv: uv.unwrap_or(Rect::ZERO), last_used: self.frame };
        self.drawn.entry(sprite).or_default().push(drawn);
        if uv.is_none() {
            self.repack(ctx);
        }
    }

    /// Moves what is still in use to a new texture with room to spare. egui frees the old one only
    /// after painting, so the meshes already made in this frame stay good.
    fn repack(&mut self, ctx: &Context) {
        for sizes in self.drawn.values_mut() {
            // One small copy stays as a stand-in for the next screen.
            let small =
                sizes.iter().map(|drawn| drawn.cell).filter(|cell| STAND_INS.contains(cell)).min();
            sizes.retain(|drawn| drawn.last_used + 1 >= self.frame || Some(drawn.cell) == small);
        }
        let mut kept: Vec<_> = self.drawn.values_mut().flatten().collect();
        kept.sort_by_key(|drawn| std::cmp::Reverse(drawn.image.width()));
        let area: usize = kept.iter().map(|drawn| (drawn.image.width() + GUTTER).pow(2)).sum();
        let side = (2 * area).isqrt().next_power_of_two().max(SMALLEST_TEXTURE);
        let mut page = Page::new(ctx, side.min(ctx.input(|input| input.max_texture_side)));
        for drawn in kept {
            // The corner of the gutter is transparent.
            drawn.uv = page.place(&drawn.image).unwrap_or(Rect::ZERO);
        }
        self.page = Some(page);
    }
}

/// A mesh in the making, with the sprites that can be stamped on it.
pub(crate) struct Sheet {
    pub(crate) mesh: Mesh,
    /// Where each sprite lies about the centre of a cell of side 1, and where in the texture.
    parts: [Option<(Rect, Rect)>; Sprite::COUNT],
}

impl Sheet {
    pub(crate) fn stamp(&mut self, sprite: Sprite, centre: Pos2, side: f32, tint: Color32) {
        if let Some((bounds, uv)) = self.parts[sprite.index()] {
            self.mesh.add_rect_with_uv((bounds * side).translate(centre.to_vec2()), uv, tint);
        }
    }

    /// Whether the sprite has been drawn yet.
    pub(crate) fn has(&self, sprite: Sprite) -> bool {
        self.parts[sprite.index()].is_some()
    }

    /// A plain tile.
    pub(crate) fn tile(&mut self, kind: Kind, centre: Pos2, side: f32, tint: Color32) {
        self.stamp(Sprite::Body, centre, side, tint);
        self.stamp(Sprite::Picture(kind), centre, side, tint);
    }

    /// Turns all that `stamp` adds about `centre`.
    pub(crate) fn turned(&mut self, centre: Pos2, angle: f32, stamp: impl FnOnce(&mut Self)) {
        let first = self.mesh.vertices.len();
        stamp(self);
        let turn = Rot2::from_angle(angle);
        for vertex in &mut self.mesh.vertices[first..] {
            vertex.pos = centre + turn * (vertex.pos - centre);
        }
    }

    pub(crate) fn shadow(&mut self, centre: Pos2, side: f32, opacity: f32) {
        let below = centre + Vec2::DOWN * side * 0.06;
        self.stamp(Sprite::Halo, below, side, Color32::BLACK.gamma_multiply(0.5 * opacity));
    }
}
