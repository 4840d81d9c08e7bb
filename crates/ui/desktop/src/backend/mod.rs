//! Paints the screens' shapes with egui.
//!
//! Shapes become triangles here, since egui has no gradients and fills only convex outlines. A run
//! of shapes that share a texture is one mesh, and so is a whole board.

mod atlas;
mod bidi;
mod photo;
mod raster;
mod triangles;

use std::f32::consts::PI;
use std::rc::Rc;
use std::sync::Arc;

use app::Locale;
use eframe::egui::emath::Rot2;
use eframe::egui::epaint::TextShape;
use eframe::egui::{
    self, Color32, ColorImage, Context, FontData, FontDefinitions, FontFamily, FontId, Mesh,
    Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions, pos2, vec2,
};
use screens::{Backend, Font, Shape};

use atlas::Atlas;
pub(crate) use raster::picture_image;

// egui has two families built in. The game sets no code, so the second one serves as bold.
const BOLD: FontFamily = FontFamily::Monospace;

/// A language's own forms of Han characters come before the others'.
pub(crate) fn install_fonts(ctx: &Context, locale: Locale) {
    let mut fonts = FontDefinitions::empty();
    let mut cjk = art::FONTS_CJK.to_vec();
    cjk.sort_by_key(|&(tag, _)| tag != locale.tag());
    for &(name, file) in
        [("regular", art::FONT_WIDE), ("bold", art::FONT_WIDE_BOLD)].iter().chain(&cjk)
    {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(file)));
    }
    for (family, latin) in [(FontFamily::Proportional, "regular"), (BOLD, "bold")] {
        let names = [latin].into_iter().chain(cjk.iter().map(|&(tag, _)| tag));
        fonts.families.insert(family, names.map(String::from).collect());
    }
    ctx.set_fonts(fonts);
}

pub(crate) fn font_id(font: Font) -> FontId {
    FontId::new(font.size, if font.bold { BOLD } else { FontFamily::Proportional })
}

/// Measures text in egui's fonts.
pub(crate) struct Ruler<'a>(pub(crate) &'a Painter);

impl Backend for Ruler<'_> {
    fn measure(&mut self, line: &str, font: Font) -> f32 {
        self.0.layout_job(bidi::job(line, false, font_id(font))).size().x
    }
}

/// What is kept from frame to frame.
#[derive(Default)]
pub(crate) struct Renderer {
    atlas: Atlas,
    /// With its key and the size of a pixel.
    background: Option<((u64, f32), Arc<Mesh>)>,
    bitmaps: Vec<(Rc<[Color32]>, TextureHandle)>,
}

/// The mesh in the making.
struct Batch {
    painter: Painter,
    mesh: Mesh,
}

impl Batch {
    fn with(&mut self, texture: TextureId) -> &mut Mesh {
        if self.mesh.texture_id != texture {
            self.flush();
            self.mesh.texture_id = texture;
        }
        &mut self.mesh
    }

    fn flush(&mut self) -> &mut Painter {
        if !self.mesh.is_empty() {
            self.painter.add(std::mem::take(&mut self.mesh));
        }
        &mut self.painter
    }
}

impl Renderer {
    pub(crate) fn paint(&mut self, painter: &Painter, shapes: &[Shape], photos: &[app::Photo]) {
        let (ctx, pixel) = (painter.ctx(), 1.0 / painter.pixels_per_point());
        let (sprites, places) = self.atlas.provide(ctx, shapes, photos);
        let mut places = places.into_iter();
        let mut batch = Batch { painter: painter.clone(), mesh: Mesh::default() };
        // Only the screens can show one again, and only if they still hold it.
        self.bitmaps.retain(|(pixels, _)| Rc::strong_count(pixels) > 1);
        for shape in shapes {
            match shape {
                Shape::Clip(rect) => {
                    batch.flush().set_clip_rect(rect.intersect(painter.clip_rect()))
                }
                Shape::Background { key, shapes } => {
                    batch.flush().add(egui::Shape::Mesh(self.background(*key, pixel, shapes)));
                }
                Shape::Text {
                    baseline, line, font, colour, is_turned, is_right_to_left, ..
                } => {
                    let galley =
                        painter.layout_job(bidi::job(line, *is_right_to_left, font_id(*font)));
                    let first = galley.rows.first().and_then(|row| row.glyphs.first());
                    let ascent = vec2(0.0, first.map_or(0.0, |glyph| glyph.pos.y));
                    let (corner, angle) = if *is_turned {
                        (*baseline + ascent, PI)
                    } else {
                        (*baseline - ascent, 0.0)
                    };
                    batch.flush().add(TextShape::new(corner, galley, *colour).with_angle(angle));
                }
                Shape::Stamp { rect, angle, opacity, .. } => {
                    let mesh = batch.with(sprites);
                    let uv = places.next().unwrap_or(Rect::ZERO);
                    mesh.add_rect_with_uv(*rect, uv, Color32::WHITE.gamma_multiply(*opacity));
                    if *angle != 0.0 {
                        let (turn, centre) = (Rot2::from_angle(*angle), rect.center());
                        for vertex in mesh.vertices.iter_mut().rev().take(4) {
                            vertex.pos = centre + turn * (vertex.pos - centre);
                        }
                    }
                }
                Shape::Bitmap { rect, size, pixels } => {
                    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                    let texture = self.bitmap(ctx, *size, pixels);
                    batch.with(texture).add_rect_with_uv(*rect, whole, Color32::WHITE);
                }
                _ => triangles::add(batch.with(TextureId::default()), shape, pixel),
            }
        }
        batch.flush();
    }

    fn background(&mut self, key: u64, pixel: f32, shapes: &[Shape]) -> Arc<Mesh> {
        self.background.take_if(|(old, _)| *old != (key, pixel));
        let (_, mesh) = self.background.get_or_insert_with(|| {
            let mut mesh = Mesh::default();
            shapes.iter().for_each(|shape| triangles::add(&mut mesh, shape, pixel));
            ((key, pixel), Arc::new(mesh))
        });
        mesh.clone()
    }

    fn bitmap(&mut self, ctx: &Context, size: [usize; 2], pixels: &Rc<[Color32]>) -> TextureId {
        if let Some((_, texture)) = self.bitmaps.iter().find(|(old, _)| Rc::ptr_eq(old, pixels)) {
            return texture.id();
        }
        let image = ColorImage::new(size, pixels.to_vec());
        let texture = ctx.load_texture("bitmap", image, TextureOptions::NEAREST);
        let id = texture.id();
        self.bitmaps.push((pixels.clone(), texture));
        id
    }
}
