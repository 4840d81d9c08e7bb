//! The drawing interface: the shapes that a back end paints, and the little that it is asked.

use std::rc::Rc;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};

use crate::{Picture, Sprite};

/// What the screens need to know of whatever paints them.
pub trait Backend {
    /// The width of one line of text.
    fn measure(&mut self, line: &str, font: Font) -> f32;

    /// Whether a picture can be drawn now. Until all of a board's can, it shows no tiles and its
    /// clock stands still.
    fn has(&mut self, _picture: Picture) -> bool {
        true
    }

    /// The picture to draw in place of a text. A page keeps the emoji out of a first game's code.
    fn picture_of(&mut self, text: &str) -> Option<Picture> {
        Picture::of_text(text)
    }
}

/// How a line of text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The height of an em.
    pub size: f32,
    /// Whether it is the heavier of the two weights.
    pub bold: bool,
    /// The language whose forms of Han characters to use, if not the game's.
    pub forms: Option<app::Locale>,
}

/// One thing to paint. Places are in the window's points, and colours are premultiplied.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Shape {
    /// A rounded rectangle that shades from its top colour to its bottom one.
    Rect { rect: Rect, radius: f32, colours: [Color32; 2] },
    /// A rounded rectangle whose edge fades over a band `blur` wide: a shadow, or a glow.
    Blur { rect: Rect, radius: f32, blur: f32, colour: Color32 },
    /// A line centred on the edge of a rounded rectangle.
    Outline { rect: Rect, radius: f32, width: f32, colour: Color32 },
    /// A filled circle.
    Disc { centre: Pos2, radius: f32, colour: Color32 },
    /// Light whose opacity falls with the square of the way left to its rim.
    Glow { centre: Pos2, radius: f32, colour: Color32 },
    /// An outline that never crosses itself, shaded from its highest point to its lowest.
    Polygon { points: Vec<Pos2>, colours: [Color32; 2] },
    /// Straight strokes with round ends and joints.
    Line { points: Vec<Pos2>, width: f32, colour: Color32 },
    /// One line of text, from the start of its baseline. If it `is_turned`, it runs leftward and
    /// upside down, for a player across the table. If its paragraph `is_right_to_left`, it is read
    /// from its other end, and takes the same place.
    Text {
        baseline: Pos2,
        width: f32,
        line: String,
        font: Font,
        colour: Color32,
        is_turned: bool,
        is_right_to_left: bool,
    },
    /// A sprite, best drawn once `pixels` square and kept, turned clockwise about its centre.
    Stamp { sprite: Sprite, rect: Rect, pixels: u16, angle: f32, opacity: f32 },
    /// Opaque pixels, row by row, enlarged without smoothing.
    Bitmap { rect: Rect, size: [usize; 2], pixels: Rc<[Color32]> },
    /// The first shape of a frame, which covers the window. It holds no text, sprites or clips, and
    /// is the same for as long as its key is.
    Background { key: u64, shapes: Rc<[Shape]> },
    /// From here on, paint only inside this. It replaces the clip before it.
    Clip(Rect),
}

/// Where a place comes to lie after half a turn about `pivot`.
pub(crate) fn turned(at: Pos2, pivot: Pos2) -> Pos2 {
    pivot - (at - pivot)
}

pub(crate) fn turned_rect(rect: Rect, pivot: Pos2) -> Rect {
    Rect::from_min_max(turned(rect.max, pivot), turned(rect.min, pivot))
}

impl Shape {
    /// Gives it half a turn about `pivot`.
    pub(crate) fn turn(&mut self, pivot: Pos2) {
        match self {
            Self::Rect { rect, .. }
            | Self::Blur { rect, .. }
            | Self::Outline { rect, .. }
            | Self::Stamp { rect, .. }
            | Self::Clip(rect) => *rect = turned_rect(*rect, pivot),
            Self::Disc { centre: at, .. }
            | Self::Glow { centre: at, .. }
            | Self::Text { baseline: at, .. } => *at = turned(*at, pivot),
            Self::Polygon { points, .. } | Self::Line { points, .. } => {
                points.iter_mut().for_each(|at| *at = turned(*at, pivot))
            }
            Self::Bitmap { .. } | Self::Background { .. } => {}
        }
        match self {
            Self::Rect { colours, .. } | Self::Polygon { colours, .. } => colours.reverse(),
            Self::Stamp { angle, .. } => *angle += std::f32::consts::PI,
            Self::Text { is_turned, .. } => *is_turned ^= true,
            _ => {}
        }
    }

    /// All that it may touch, short of the pixel that smooths its edge.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect { rect, .. } | Self::Bitmap { rect, .. } => *rect,
            Self::Blur { rect, blur, .. } => rect.expand(*blur),
            Self::Outline { rect, width, .. } => rect.expand(width / 2.0),
            Self::Disc { centre, radius, .. } | Self::Glow { centre, radius, .. } => {
                Rect::from_center_size(*centre, Vec2::splat(2.0 * radius))
            }
            Self::Polygon { points, .. } => Rect::from_points(points),
            Self::Line { points, width, .. } => Rect::from_points(points).expand(width / 2.0),
            // Glyphs may overhang their advance, and Thai stacks its accents high.
            Self::Text { baseline, width, font, is_turned, .. } => {
                let way = if *is_turned { -1.0 } else { 1.0 };
                Rect::from_two_pos(
                    *baseline + vec2(-0.2, -1.3) * font.size * way,
                    *baseline + vec2(width + font.size * 0.2, font.size * 0.5) * way,
                )
            }
            Self::Stamp { rect, angle: 0.0, .. } => *rect,
            Self::Stamp { rect, .. } => {
                Rect::from_center_size(rect.center(), Vec2::splat(rect.size().length()))
            }
            Self::Background { .. } | Self::Clip(_) => Rect::EVERYTHING,
        }
    }
}
