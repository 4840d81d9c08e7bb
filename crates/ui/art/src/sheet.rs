//! Sets of drawings, kept as text.
//!
//! They are a sliver of SVG, so that any viewer shows them and the game needs no SVG library: a
//! `<g>` for each drawing, and in it one `<path>` a line, with `d`, `fill`, `fill-rule`,
//! `stroke` and `stroke-width`. Colours are `#rrggbb` or `#rrggbbaa`. A group's own attributes only
//! lay the sheet out for viewing.

use std::borrow::Cow;

use emoji::{Emoji, Missing};
use journey::World;

use crate::{Image, mahjong, raster};

const CLASSIC: &str = include_str!("../assets/pictures.svg");
const WORLDS: [&str; World::ALL.len()] = include!(concat!(env!("OUT_DIR"), "/worlds.rs"));

/// The opening of a sheet whose drawings get an outline. It keeps pale pictures from fading on
/// ivory, and lets shape alone tell them apart.
const OUTLINED: &str = r#"<svg class="outlined""#;
const OUTLINE: PaintedPath =
    PaintedPath { path: "", fill: 0, is_even_odd: false, stroke: 0x4a34_26ff, width: 53.0 };

/// A set of tile faces. A program holds only the sheets that it asks for, and the rasteriser only
/// if it asks for an [`Image`].
#[derive(Clone, Debug)]
pub struct SpriteSheet(Cow<'static, str>);

/// One outline, filled and then stroked with round ends and corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaintedPath<'a> {
    /// SVG path data.
    pub path: &'a str,
    /// `0xRRGGBBAA`, not premultiplied; 0 for none.
    pub fill: u32,
    /// Whether it is filled by the even-odd rule, and not the non-zero one.
    pub is_even_odd: bool,
    /// A colour, as the fill is.
    pub stroke: u32,
    /// The stroke's width.
    pub width: f32,
}

impl SpriteSheet {
    /// The side of the square that each drawing fills.
    pub const SIDE: f32 = 1000.0;

    /// The 64 classic pictures.
    pub const CLASSIC: Self = Self(Cow::Borrowed(CLASSIC));

    /// The first world's pictures, for a program that fetches the others.
    pub const FIRST_WORLD: Self = Self(Cow::Borrowed(WORLDS[0]));

    /// A world's own pictures.
    pub fn of_world(world: World) -> Self {
        Self(Cow::Borrowed(WORLDS[world.index()]))
    }

    /// A sheet with one drawing.
    pub fn of_emoji(emoji: Emoji) -> Result<Self, Missing> {
        Ok(Self(format!("{OUTLINED}>\n<g >\n{}\n</g>\n</svg>\n", emoji.drawing()?).into()))
    }

    /// The 64 Mahjong faces, and then four flowers and four seasons. They are laid out on the
    /// first call.
    pub fn mahjong() -> Self {
        Self(Cow::Borrowed(&mahjong::SHEET))
    }

    /// The sheet that has this [`text`](Self::text), unless it is cut short or something else.
    pub fn from_text(text: String) -> Option<Self> {
        (text.starts_with("<svg") && text.ends_with("</svg>\n")).then_some(Self(text.into()))
    }

    /// The whole sheet as an SVG file.
    pub fn text(&self) -> &str {
        &self.0
    }

    /// One drawing, back to front. Past the last there is nothing to draw.
    pub fn paths(&self, index: usize) -> Vec<PaintedPath<'_>> {
        let paths = drawing(&self.0, index);
        let outlined = if self.0.starts_with(OUTLINED) { &paths[..] } else { &[] };
        let outline = outlined.iter().map(|painted| PaintedPath { path: painted.path, ..OUTLINE });
        outline.chain(paths.iter().copied()).collect()
    }

    /// One drawing, this many pixels square.
    pub fn image(&self, index: usize, size: u32) -> Image {
        raster::draw(&self.paths(index), Self::SIDE, size)
    }
}

pub(crate) fn drawing(sheet: &str, index: usize) -> Vec<PaintedPath<'_>> {
    let group = sheet.split("<g ").skip(1).nth(index).unwrap_or_default();
    group.lines().filter_map(painted_path).collect()
}

fn painted_path(line: &str) -> Option<PaintedPath<'_>> {
    let attribute = |opening: &str| line.split_once(opening)?.1.split('"').next();
    Some(PaintedPath {
        path: attribute(" d=\"")?,
        fill: attribute(" fill=\"#").and_then(colour).unwrap_or(0),
        is_even_odd: attribute(" fill-rule=\"").is_some(),
        stroke: attribute(" stroke=\"#").and_then(colour).unwrap_or(0),
        width: attribute(" stroke-width=\"").and_then(width).unwrap_or(0.0),
    })
}

fn colour(hex: &str) -> Option<u32> {
    let value = u32::from_str_radix(hex, 16).ok()?;
    Some(if hex.len() == 6 { value << 8 | 0xff } else { value })
}

/// A width has one decimal at most. The parser of floats would add its tables to the page.
fn width(number: &str) -> Option<f32> {
    let (whole, tenths) = number.split_once('.').unwrap_or((number, "0"));
    Some(f32::from(whole.parse::<u16>().ok()?) + f32::from(tenths.parse::<u16>().ok()?) / 10.0)
}
