//! Reads the drawings in `assets/`.
//!
//! They are a sliver of SVG, so that any viewer shows them and the game needs no SVG library: a
//! `<g>` for each drawing, and in it one `<path>` a line, with `d`, `fill`, `stroke` and
//! `stroke-width`. Colours are `#rrggbb` or `#rrggbbaa`. A group's own attributes only lay the
//! sheet out for viewing.

use vello_cpu::kurbo::BezPath;

use crate::canvas::Colour;

/// One filled or stroked outline.
pub(crate) struct Mark {
    pub(crate) path: BezPath,
    pub(crate) fill: Option<Colour>,
    pub(crate) stroke: Option<(Colour, f64)>,
}

/// The marks of a sheet's drawing, back to front.
pub(crate) fn drawing(sheet: &str, index: usize) -> Vec<Mark> {
    let group = sheet.split("<g ").nth(index + 1).expect("the sheet holds this drawing");
    group.lines().filter_map(mark).collect()
}

fn mark(line: &str) -> Option<Mark> {
    let attribute = |opening: &str| line.split_once(opening)?.1.split('"').next();
    let width = attribute(" stroke-width=\"").and_then(|width| width.parse().ok());
    Some(Mark {
        path: BezPath::from_svg(attribute(" d=\"")?).expect("the sheet's paths are well formed"),
        fill: attribute(" fill=\"#").and_then(colour),
        stroke: attribute(" stroke=\"#").and_then(colour).zip(width),
    })
}

fn colour(hex: &str) -> Option<Colour> {
    let value = u32::from_str_radix(hex, 16).ok()?;
    let [red, green, blue, alpha] =
        if hex.len() == 6 { value << 8 | 0xff } else { value }.to_be_bytes();
    Some(Colour::from_rgba8(red, green, blue, alpha))
}
