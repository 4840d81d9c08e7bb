//! Writes what is drawn on it as one group of a [`SpriteSheet`].

use vello_cpu::kurbo::{Affine, BezPath, PathEl};

use crate::{PaintedPath, SpriteSheet};

/// `0xRRGGBBAA`.
pub(crate) type Colour = u32;

pub(crate) struct Canvas {
    paths: String,
    to_sheet: Affine,
    placement: Affine,
}

impl Canvas {
    /// A canvas on which the drawing's coordinates run from 0 to `units`.
    pub(crate) fn new(units: f64) -> Self {
        let to_sheet = Affine::scale(f64::from(SpriteSheet::SIDE) / units);
        Self { paths: String::new(), to_sheet, placement: to_sheet }
    }

    /// Moves, turns or evenly scales whatever is drawn next.
    pub(crate) fn place(&mut self, placement: Affine) {
        self.placement = self.to_sheet * placement;
    }

    pub(crate) fn fill(&mut self, colour: Colour, path: &BezPath) {
        self.add(&format!(r##"fill="#{colour:08x}""##), path);
    }

    /// Draws a line with round ends and corners.
    pub(crate) fn stroke(&mut self, colour: Colour, width: f64, path: &BezPath) {
        let width = width * self.placement.determinant().sqrt();
        self.add(&format!(r##"stroke="#{colour:08x}" stroke-width="{width:.0}""##), path);
    }

    pub(crate) fn draw(&mut self, paths: &[PaintedPath]) {
        for painted in paths {
            let path = outline(painted);
            if painted.fill != 0 {
                self.fill(painted.fill, &path);
            }
            if painted.stroke != 0 {
                self.stroke(painted.stroke, painted.width.into(), &path);
            }
        }
    }

    fn add(&mut self, paint: &str, path: &BezPath) {
        let whole = |step| match self.placement * step {
            PathEl::MoveTo(to) => PathEl::MoveTo(to.round()),
            PathEl::LineTo(to) => PathEl::LineTo(to.round()),
            PathEl::QuadTo(a, to) => PathEl::QuadTo(a.round(), to.round()),
            PathEl::CurveTo(a, b, to) => PathEl::CurveTo(a.round(), b.round(), to.round()),
            PathEl::ClosePath => PathEl::ClosePath,
        };
        let data = path.iter().map(whole).collect::<BezPath>().to_svg();
        self.paths += &format!("<path {paint} d=\"{data}\"/>\n");
    }

    /// The group, in its place on a sheet of eight by eight.
    pub(crate) fn finish(self, index: usize) -> String {
        let (x, y) = (index % 8 * 1100, index / 8 * 1100);
        format!("<g transform=\"translate({x} {y})\">\n{}</g>\n", self.paths)
    }
}

/// The path of one of our own paths.
pub(crate) fn outline(painted: &PaintedPath) -> BezPath {
    BezPath::from_svg(painted.path).expect("the sheet's paths are well formed")
}
