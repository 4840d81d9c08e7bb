//! `xtask-trace FOLDER [FONT]` writes the art crate's sheets of pictures, and with a font its
//! `characters.svg`.
//!
//! It is a package of its own so that no ordinary build compiles an SVG library.

use std::fmt::Write as _;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use app::{Picture, World};
use rules::Kind;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::Transform;
use usvg::tiny_skia_path::PathSegment;

/// The characters that the Mahjong set uses.
const CHARACTERS: &str = "一二三四五六七八九萬東南西北中發福寿吉春";

/// The width of one drawing. Coordinates are whole numbers, which compress well.
const UNITS: f32 = 1000.0;
/// The longer side of a picture, which leaves room for its outline.
const PICTURE_UNITS: f32 = 946.0;
/// Asks the art crate for that outline.
const OUTLINED: &str = r#" class="outlined""#;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [folder, font @ ..] = &arguments[..] else { bail!("usage: xtask-trace FOLDER [FONT]") };
    let folder = Path::new(folder);
    fs::write(folder.join("pictures.svg"), family(None)?)?;
    for world in World::ALL {
        let name = format!("worlds/{}.svg", world.name());
        fs::write(folder.join(name), family(Some(world))?)?;
    }
    if let [font] = font {
        let font = fs::read(font).with_context(|| format!("reading {}", font.display()))?;
        let font = FontRef::new(&font)?;
        let characters = sheet("", CHARACTERS, |name| character(&font, name))?;
        fs::write(folder.join("characters.svg"), characters)?;
    }
    Ok(())
}

fn family(world: Option<World>) -> Result<String> {
    let own = Kind::all().map(|kind| Picture::of(world, kind)).filter(|it| it.world() == world);
    sheet(OUTLINED, &own.map(Picture::emoji).collect::<String>(), picture)
}

fn sheet(class: &str, names: &str, trace: impl Fn(char) -> Result<String>) -> Result<String> {
    let height = names.chars().count().div_ceil(8) * 1100;
    let mut sheet =
        format!(r#"<svg{class} xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8800 {height}">"#);
    for (index, name) in names.chars().enumerate() {
        let (x, y) = (index % 8 * 1100, index / 8 * 1100);
        let paths = trace(name).with_context(|| format!("tracing {name}"))?;
        write!(sheet, "\n<g id=\"{name}\" transform=\"translate({x} {y})\">\n{paths}</g>")?;
    }
    Ok(sheet + "\n</svg>\n")
}

fn picture(emoji: char) -> Result<String> {
    let asset = [emoji.to_string(), format!("{emoji}\u{fe0f}")]
        .iter()
        .find_map(|spelling| SvgTwemojiAsset::from_emoji(spelling))
        .context("Twemoji has no such picture")?;
    let tree = usvg::Tree::from_str(asset, &Default::default(), &Default::default())?;
    let mut paths = String::new();
    let bounds = tree.root().abs_bounding_box().context("it is empty")?;
    let scale = PICTURE_UNITS / bounds.width().max(bounds.height());
    let fit = Transform::from_translate(UNITS / 2.0, UNITS / 2.0)
        .pre_scale(scale, scale)
        .pre_translate(-bounds.x() - bounds.width() / 2.0, -bounds.y() - bounds.height() / 2.0);
    flatten(tree.root(), fit, 1.0, &mut paths)?;
    Ok(paths)
}

fn flatten(group: &usvg::Group, fit: Transform, opacity: f32, paths: &mut String) -> Result<()> {
    ensure!(group.clip_path().is_none() && group.mask().is_none(), "it is clipped or masked");
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        let path = match node {
            usvg::Node::Group(group) => {
                flatten(group, fit, opacity, paths)?;
                continue;
            }
            usvg::Node::Path(path) if path.stroke().is_none() => path,
            _ => bail!("it has more than filled paths"),
        };
        let Some(fill) = path.fill() else { continue };
        let usvg::Paint::Color(colour) = fill.paint() else { bail!("it has a gradient") };
        let mut hex = format!("{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
        let alpha = (opacity * fill.opacity().get() * 255.0).round() as u8;
        if alpha < u8::MAX {
            write!(hex, "{alpha:02x}")?;
        }
        let placed = path.data().clone().transform(path.abs_transform().post_concat(fit));
        let mut pen = Pen::default();
        for segment in placed.context("a path is out of range")?.segments() {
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
        writeln!(paths, r##"<path fill="#{hex}" d="{}"/>"##, pen.data)?;
    }
    Ok(())
}

fn character(font: &FontRef, name: char) -> Result<String> {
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
