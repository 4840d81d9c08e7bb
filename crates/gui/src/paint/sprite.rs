//! The parts of a tile, each drawn pixel by pixel for one size of cell.

use app::TileSet;
use eframe::egui::{Color32, ColorImage, Pos2, Rect, Vec2, pos2, vec2};
use rules::Kind;

use super::progress;
use super::theme::{BONE, Material, rgb};

/// The top of a tile, in a cell of side 1. Its thickness shows below.
pub(crate) const FACE: Rect = Rect::from_min_max(pos2(0.03, 0.025), pos2(0.97, 0.89));
const BODY: Rect = Rect::from_min_max(FACE.min, pos2(0.97, 0.975));
const CORNER: f32 = 0.15;

const SLATE: Material = Material {
    top: rgb(0x6b7f86),
    bottom: rgb(0x475960),
    side: rgb(0x27343a),
    text: rgb(0x33434a),
    quiet_text: rgb(0x8b9ea3),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    /// A blank tile.
    Body,
    Stone,
    /// A tile's outline, blurred and white: tinted, it is a shadow or a glow.
    Halo,
    /// A white band around a tile's face.
    Ring,
    /// A white spot for an empty cell.
    Socket,
    Picture(Kind),
}

impl Sprite {
    pub(super) const COUNT: usize = 5 + Kind::COUNT;
    /// All but the pictures.
    pub(crate) const PARTS: [Self; 5] =
        [Self::Body, Self::Stone, Self::Halo, Self::Ring, Self::Socket];

    pub(super) fn index(self) -> usize {
        match self {
            Self::Body => 0,
            Self::Stone => 1,
            Self::Halo => 2,
            Self::Ring => 3,
            Self::Socket => 4,
            Self::Picture(kind) => Self::PARTS.len() + kind.index(),
        }
    }

    /// The square that it covers in a cell of this many pixels, on whole pixels.
    pub(super) fn bounds(self, cell: u32, set: TileSet) -> Rect {
        let (centre, side) = match (self, set) {
            (Self::Picture(_), TileSet::Pictures) => (FACE.center(), 0.71),
            (Self::Picture(_), TileSet::Mahjong) => (FACE.center(), 0.77),
            (Self::Halo, _) => (pos2(0.5, 0.5), 1.4),
            _ => (pos2(0.5, 0.5), 1.0),
        };
        let side = Vec2::splat((side * cell as f32).round().max(1.0));
        Rect::from_min_size((centre * cell as f32 - side / 2.0).round(), side)
    }

    pub(super) fn draw(self, cell: u32, set: TileSet, high_contrast: bool) -> ColorImage {
        let bounds = self.bounds(cell, set);
        let side = bounds.width() as usize;
        let pixel = 1.0 / cell as f32;
        let shade = |colour_at: &dyn Fn(Pos2) -> Color32| {
            let place = |index: usize| vec2((index % side) as f32, (index / side) as f32);
            let centre = |index| (bounds.min + place(index) + Vec2::splat(0.5)) * pixel;
            ColorImage::new([side; 2], (0..side * side).map(|at| colour_at(centre(at))).collect())
        };
        let white = |alpha: f32| Color32::WHITE.gamma_multiply(alpha);
        match self {
            Self::Body if high_contrast => {
                let (top, side) = (Color32::WHITE, rgb(0x8a8a8a));
                shade(&|at| block(at, pixel, CORNER, Material { top, bottom: top, side, ..BONE }))
            }
            Self::Body => shade(&|at| block(at, pixel, CORNER, BONE)),
            Self::Stone => shade(&|at| stone(at, pixel)),
            Self::Halo => shade(&|at| {
                let near = progress(distance(at, BODY, CORNER), 0.19, -0.08);
                white(near * near * (3.0 - 2.0 * near))
            }),
            Self::Ring => shade(&|at| {
                let outside = distance(at, FACE.expand(0.02), CORNER + 0.02);
                let width = if high_contrast { 0.11 } else { 0.075 };
                white(cover(outside, pixel) - cover(outside + width, pixel))
            }),
            Self::Socket => {
                shade(&|at| white(cover(distance(at, BODY.shrink(0.03), CORNER), pixel)))
            }
            Self::Picture(kind) => {
                let image = match set {
                    TileSet::Pictures => art::picture(kind.index(), side as u32),
                    TileSet::Mahjong => art::mahjong(kind.index(), side as u32),
                };
                ColorImage::from_rgba_premultiplied([image.size as usize; 2], &image.rgba)
            }
        }
    }
}

/// How far outside a rounded rectangle a point lies; negative inside.
fn distance(at: Pos2, rect: Rect, radius: f32) -> f32 {
    let past = (at - rect.center()).abs() - rect.size() / 2.0 + Vec2::splat(radius);
    past.max(Vec2::ZERO).length() + past.max_elem().min(0.0) - radius
}

/// How much of a pixel a shape covers, given the distance to its edge.
fn cover(distance: f32, pixel: f32) -> f32 {
    (0.5 - distance / pixel).clamp(0.0, 1.0)
}

/// A block with a bevelled face, lit from above.
fn block(at: Pos2, pixel: f32, corner: f32, material: Material) -> Color32 {
    let (to_face, to_body) = (distance(at, FACE, corner), distance(at, BODY, corner));
    let down = progress(at.y, FACE.top(), FACE.bottom());
    let bevel = progress(to_face, -0.07, 0.0).powi(2);
    let edge = material.top.lerp_to_gamma(Color32::WHITE, 0.3).lerp_to_gamma(material.side, down);
    let face = material.top.lerp_to_gamma(material.bottom, down * down);
    let face = face.lerp_to_gamma(edge, bevel * 0.45);
    let deep = material.side.lerp_to_gamma(Color32::BLACK, 0.22);
    let side = material.side.lerp_to_gamma(deep, progress(to_body, -0.05, 0.0));
    side.lerp_to_gamma(face, cover(to_face, pixel)).gamma_multiply(cover(to_body, pixel))
}

/// A slate block with a diamond cut into it.
fn stone(at: Pos2, pixel: f32) -> Color32 {
    let groove = |at: Pos2| {
        let from_centre = (at - FACE.center()).abs();
        let ring = from_centre.x + from_centre.y;
        cover(((ring - 0.25).abs() - 0.03).min(ring - 0.09) * 0.7, pixel)
    };
    block(at, pixel, 0.1, SLATE)
        .lerp_to_gamma(SLATE.quiet_text, groove(at - vec2(0.0, 0.02)))
        .lerp_to_gamma(SLATE.text, groove(at))
}
