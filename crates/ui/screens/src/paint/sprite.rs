//! The parts of a tile. A board repeats them so often that a back end draws each once and keeps it.

use app::{Bonus, TileSet, World};
use ecolor::Color32;
use emath::{Pos2, Rect, Rot2, Vec2, pos2};
use emoji::Emoji;
use rules::{Kind, Mark};

use super::{Canvas, Painter};
use crate::Shape;
use crate::theme::block::{self, BODY, CORNER, FACE};
use crate::theme::{Look, Tone, marks, shadow};

/// Sprites for larger cells are stretched.
const LARGEST_CELL: f32 = 320.0;
/// A bomb with no more moves than this glows.
pub(crate) const SHORT_FUSE: u8 = 3;

/// A square picture that never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(pub(crate) TilePart);

/// What a sprite is drawn from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// Shapes in the sprite's own pixels, with no text, sprites or clips among them.
    Shapes(Vec<Shape>),
    /// A tile's picture, which fills the sprite.
    Picture(Picture),
}

/// One of the pictures in `lianliankan-art`, an emoji, or one of the player's photos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    /// The set that it belongs to.
    pub family: TileSet,
    /// The world whose own pictures it is among, if it is not of the classic ones.
    pub world: Option<World>,
    /// Which of them it is.
    pub index: usize,
    /// The id of the view's photo that it is instead, to be drawn with rounded corners.
    pub photo: Option<u32>,
    /// The emoji that it is instead, on a sheet of its own.
    pub emoji: Option<Emoji>,
}

impl Picture {
    /// The radius of a photo's corners, as a share of its side.
    pub const PHOTO_CORNER: f32 = 0.12;

    const FIRST: Self =
        Self { family: TileSet::Pictures, world: None, index: 0, photo: None, emoji: None };

    /// The picture of a text that is one emoji. A page has the classic ones without fetching them.
    pub fn of_text(text: &str) -> Option<Self> {
        let emoji = Emoji::parse(text)?;
        let symbol = text.trim_end_matches('\u{fe0f}').parse().ok();
        Some(match emoji::CLASSIC.iter().position(|&classic| Some(classic) == symbol) {
            Some(index) => Self { index, ..Self::FIRST },
            None => Self { emoji: Some(emoji), ..Self::FIRST },
        })
    }

    pub(crate) fn of(family: TileSet, world: Option<World>, kind: Kind) -> Self {
        let picture = app::Picture::of(world.filter(|_| family == TileSet::Pictures), kind);
        Self { family, world: picture.world(), index: picture.index(), ..Self::FIRST }
    }

    pub(crate) fn of_photo(id: u32) -> Self {
        Self { photo: Some(id), ..Self::FIRST }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TilePart {
    /// A blank tile.
    Body(Look, Tone),
    Stone(Look),
    /// A tile's outline, blurred: a shadow or a glow.
    Halo(Color32),
    /// A band around a tile's face.
    Ring(Color32),
    /// The spot of an empty cell.
    Socket(Color32),
    Picture(Picture),
    /// What a mark lays over its tile, or in its place.
    Mark(Mark),
    /// The same, with a badge enlarged to fill the tile.
    Emblem(Mark),
}

impl TilePart {
    /// Its centre and side, in a cell of side 1.
    fn square(self) -> (Pos2, f32) {
        match self {
            Self::Picture(Picture { photo: Some(_), .. }) => (FACE.center(), 0.77),
            Self::Picture(Picture { family: TileSet::Mahjong, .. }) => (FACE.center(), 0.77),
            Self::Picture(_) => (FACE.center(), 0.71),
            Self::Mark(_) | Self::Emblem(_) => (pos2(0.5, 0.5), 1.125),
            Self::Halo(_) => (pos2(0.5, 0.5), 1.4),
            _ => (pos2(0.5, 0.5), 1.0),
        }
    }
}

impl Sprite {
    /// How to draw it, this many pixels square.
    pub fn source(self, pixels: u16) -> Source {
        let (centre, side) = self.0.square();
        let painter = Painter::new(f32::from(pixels) / side);
        if let TilePart::Picture(picture) = self.0 {
            return Source::Picture(picture);
        }
        painter.placed(pos2(side, side) / 2.0 - centre.to_vec2(), 1.0, || match self.0 {
            TilePart::Body(look, tone) => block::tile(&painter, look.theme(), tone),
            TilePart::Stone(look) => block::stone(&painter, look.theme()),
            TilePart::Halo(colour) => {
                painter.blurred(BODY.expand(0.05), CORNER + 0.05, 0.24, colour)
            }
            TilePart::Ring(colour) => {
                painter.outline(FACE.shrink(0.02), CORNER - 0.02, 0.085, colour)
            }
            TilePart::Socket(colour) => painter.fill(BODY.shrink(0.03), CORNER, colour),
            TilePart::Mark(mark) => marks::draw(&painter, mark),
            TilePart::Emblem(mark) => marks::draw_emblem(&painter, mark),
            TilePart::Picture(_) => {}
        });
        Source::Shapes(painter.into_shapes())
    }
}

/// Stamps sprites that are made for one size of cell, also where a tile swells or shrinks.
#[derive(Clone, Copy)]
pub(crate) struct Stamper<'a> {
    painter: &'a Painter,
    look: Look,
    /// The side of that cell in pixels.
    cell: f32,
    angle: f32,
}

impl Canvas<'_> {
    /// The picture of a kind, in the player's set.
    pub(crate) fn picture(&self, kind: Kind) -> Picture {
        match self.photos.get(kind.index()) {
            Some(photo) if kind.index() < self.style.photo_tiles.into() => {
                Picture::of_photo(photo.id)
            }
            _ => Picture::of(self.style.tile_set, self.style.world, kind),
        }
    }

    /// Fills the middle square of `space` with a photo, and says whether the player has it.
    pub(crate) fn photo(&self, space: Rect, id: u32) -> bool {
        let is_known = self.photos.iter().any(|it| it.id == id);
        if is_known {
            self.fill_with(space, Picture::of_photo(id));
        }
        is_known
    }

    /// The picture to draw in place of a text, if it is one emoji.
    pub(crate) fn picture_of(&self, text: &str) -> Option<Picture> {
        self.backend.borrow_mut().picture_of(text)
    }

    /// Fills the middle square of `space`.
    pub(crate) fn fill_with(&self, space: Rect, picture: Picture) {
        let pixels = (space.size().min_elem() * self.density()).round();
        if pixels >= 1.0 && self.has(picture) {
            let size = Vec2::splat(pixels / self.density());
            self.push(Shape::Stamp {
                sprite: Sprite(TilePart::Picture(picture)),
                rect: self
                    .in_window(Rect::from_min_size(self.snap(space.center() - size / 2.0), size)),
                pixels: pixels.min(LARGEST_CELL) as u16,
                angle: 0.0,
                opacity: self.opacity.get(),
            });
        }
    }

    /// A kind's picture, or its flower or season. Those follow the kinds on their sheet.
    pub(crate) fn face(&self, kind: Kind, bonus: Option<Bonus>) -> Picture {
        let picture = self.picture(kind);
        Picture { index: bonus.map_or(picture.index, |it| Kind::COUNT + it.index()), ..picture }
    }

    pub(crate) fn has(&self, picture: Picture) -> bool {
        self.backend.borrow_mut().has(picture)
    }
}

impl<'a> Stamper<'a> {
    /// For cells of this side.
    pub(crate) fn new(canvas: &'a Canvas, side: f32) -> Self {
        let cell = (side * canvas.density()).round().clamp(1.0, LARGEST_CELL);
        Self { painter: canvas, look: canvas.look, cell, angle: 0.0 }
    }

    pub(crate) fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Turns each cell about its centre.
    pub(crate) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Stamps a part of the cell that has this centre and side.
    pub(crate) fn stamp(&self, part: TilePart, centre: Pos2, side: f32) {
        // At its own size, a sprite lies on whole pixels.
        let (middle, share) = part.square();
        let pixels = (share * self.cell).round().max(1.0);
        let corner = (middle * self.cell - Vec2::splat(pixels / 2.0)).round();
        let mut offset =
            (corner.to_vec2() + Vec2::splat((pixels - self.cell) / 2.0)) * side / self.cell;
        if self.angle != 0.0 {
            offset = Rot2::from_angle(self.angle) * offset;
        }
        let rect = Rect::from_center_size(centre + offset, Vec2::splat(pixels * side / self.cell));
        if side > 0.0 {
            self.painter.push(Shape::Stamp {
                sprite: Sprite(part),
                rect: self.painter.in_window(rect),
                pixels: pixels as u16,
                angle: self.angle,
                opacity: self.painter.opacity.get(),
            });
        }
    }

    pub(crate) fn tile(&self, picture: Picture, tone: Tone, centre: Pos2, side: f32) {
        self.stamp(TilePart::Body(self.look, tone), centre, side);
        self.stamp(TilePart::Picture(picture), centre, side);
    }

    pub(crate) fn mark(&self, mark: Mark, centre: Pos2, side: f32) {
        // Bombs share three sprites, on which the count is written later.
        let mark = match mark {
            Mark::Bomb(1..=SHORT_FUSE) => Mark::Bomb(1),
            Mark::Bomb(1..) => Mark::Bomb(Mark::MAX_FUSE),
            mark => mark,
        };
        self.stamp(TilePart::Mark(mark), centre, side);
    }

    /// A mark by itself, on a blank tile.
    pub(crate) fn emblem(&self, mark: Mark, centre: Pos2, side: f32) {
        self.stamp(TilePart::Body(self.look, Tone::Plain), centre, side);
        self.stamp(TilePart::Emblem(mark), centre, side);
    }

    pub(crate) fn shadow(&self, centre: Pos2, side: f32) {
        self.stamp(TilePart::Halo(shadow(0.45)), centre + Vec2::DOWN * side * 0.06, side);
    }
}
