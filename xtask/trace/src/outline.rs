//! Turns an emoji or a character into plain SVG paths.

use std::fmt::Write as _;

use anyhow::{Context, Result, bail, ensure};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::tiny_skia_path::{Path, PathSegment};
use usvg::{FillRule, Transform};

/// The width of one drawing. Coordinates are whole numbers, which compress well.
const UNITS: f32 = 1000.0;
/// The longer side of a picture, which leaves room for its outline.
const PICTURE_UNITS: f32 = 946.0;
/// Of Twemoji's 36 units. A smaller picture is not enlarged to fill its square, so 🔹 is not 🔷.
const LEAST_SIDE: f32 = 28.0;
const EVEN_ODD: &str = r#" fill-rule="evenodd""#;

/// An emoji's SVG file. Twemoji writes U+FE0F only in some sequences.
pub(crate) fn twemoji(emoji: &str) -> Option<&'static SvgTwemojiAsset> {
    let bare = emoji.replace('\u{fe0f}', "");
    SvgTwemojiAsset::from_emoji(emoji).or_else(|| SvgTwemojiAsset::from_emoji(&bare))
}

/// An emoji's paths, one a line.
pub(crate) fn picture(emoji: &str) -> Result<String> {
    let asset = twemoji(emoji).context("Twemoji has no such picture")?;
    let tree = usvg::Tree::from_str(asset, &Default::default(), &Default::default())?;
    let mut paths = String::new();
    let bounds = tree.root().abs_bounding_box().context("it is empty")?;
    let scale = PICTURE_UNITS / bounds.width().max(bounds.height()).max(LEAST_SIDE);
    let fit = Transform::from_translate(UNITS / 2.0, UNITS / 2.0)
        .pre_scale(scale, scale)
        .pre_translate(-bounds.x() - bounds.width() / 2.0, -bounds.y() - bounds.height() / 2.0);
    flatten(tree.root(), fit, 1.0, &mut paths)?;
    Ok(paths)
}

/// Clips are left out: the few that Twemoji has are about their whole pictures.
fn flatten(group: &usvg::Group, fit: Transform, opacity: f32, paths: &mut String) -> Result<()> {
    ensure!(group.mask().is_none(), "it is masked");
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        let path = match node {
            usvg::Node::Group(group) => {
                flatten(group, fit, opacity, paths)?;
                continue;
            }
            usvg::Node::Path(path) => path,
            _ => bail!("it has more than paths"),
        };
        let place = path.abs_transform().post_concat(fit);
        if let Some(fill) = path.fill() {
            let colour = colour(fill.paint(), opacity * fill.opacity().get())?;
            let rule = if fill.rule() == FillRule::EvenOdd { EVEN_ODD } else { "" };
            let data = data(path.data().clone(), place)?;
            writeln!(paths, r##"<path fill="#{colour}"{rule} d="{data}"/>"##)?;
        }
        if let Some(stroke) = path.stroke() {
            let colour = colour(stroke.paint(), opacity * stroke.opacity().get())?;
            let edge = path.data().stroke(&stroke.to_tiny_skia(), place.sx);
            let data = data(edge.context("a stroke is empty")?, place)?;
            writeln!(paths, r##"<path fill="#{colour}" d="{data}"/>"##)?;
        }
    }
    Ok(())
}

fn colour(paint: &usvg::Paint, opacity: f32) -> Result<String> {
    let usvg::Paint::Color(colour) = paint else { bail!("it has a gradient") };
    let mut hex = format!("{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
    let alpha = (opacity * 255.0).round() as u8;
    if alpha < u8::MAX {
        write!(hex, "{alpha:02x}")?;
    }
    Ok(hex)
}

fn data(path: Path, place: Transform) -> Result<String> {
    let mut pen = Pen::default();
    for segment in path.transform(place).context("a path is out of range")?.segments() {
        match segment {
            PathSegment::MoveTo(to) => pen.step('m', &[(to.x, to.y)]),
            PathSegment::LineTo(to) => pen.step('l', &[(to.x, to.y)]),
            PathSegment::QuadTo(a, to) => pen.step('q', &[(a.x, a.y), (to.x, to.y)]),
            PathSegment::CubicTo(a, b, to) => {
                pen.step('c', &[(a.x, a.y), (b.x, b.y), (to.x, to.y)]);
            }
            PathSegment::Close => pen.close(),
        }
    }
    Ok(pen.data)
}

pub(crate) fn character(font: &FontRef, name: char) -> Result<String> {
    let glyph = font.charmap().map(name).and_then(|id| font.outline_glyphs().get(id));
    let mut pen = Pen::default();
    glyph
        .context("the font lacks it")?
        .draw((Size::new(UNITS), LocationRef::default()), &mut pen)?;
    Ok(format!("<path d=\"{}\"/>\n", pen.data))
}

/// Writes SVG path data in relative whole numbers.
#[derive(Default)]
struct Pen {
    data: String,
    start: (i32, i32),
    at: (i32, i32),
}

impl Pen {
    fn step(&mut self, command: char, points: &[(f32, f32)]) {
        let from = self.at;
        self.data.push(command);
        for (x, y) in points {
            self.at = (x.round() as i32, y.round() as i32);
            for offset in [self.at.0 - from.0, self.at.1 - from.1] {
                if offset >= 0 && !self.data.ends_with(command) {
                    self.data.push(' ');
                }
                self.data += &offset.to_string();
            }
        }
        if command == 'm' {
            self.start = self.at;
        }
    }
}

/// Fonts measure upward from the baseline, SVG downward from the top.
fn from_font(x: f32, y: f32) -> (f32, f32) {
    (x, 0.88 * UNITS - y)
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.step('m', &[from_font(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.step('l', &[from_font(x, y)]);
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.step('q', &[from_font(ax, ay), from_font(x, y)]);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.step('c', &[from_font(ax, ay), from_font(bx, by), from_font(x, y)]);
    }

    fn close(&mut self) {
        self.data.push('z');
        self.at = self.start;
    }
}
