//! A square surface that turns outlines into an [`Image`].

use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};

use crate::Image;
use crate::sheet::Mark;

pub(crate) type Colour = AlphaColor<Srgb>;

pub(crate) struct Canvas {
    context: RenderContext,
    to_pixels: Affine,
}

impl Canvas {
    /// A canvas `size` pixels wide, on which the drawing's coordinates run from 0 to `units`.
    pub(crate) fn new(size: u32, units: f64) -> Self {
        let size = size.clamp(1, 4096) as u16;
        let to_pixels = Affine::scale(f64::from(size) / units);
        let mut canvas = Self { context: RenderContext::new(size, size), to_pixels };
        canvas.place(Affine::IDENTITY);
        canvas
    }

    /// Moves, turns or scales whatever is drawn next.
    pub(crate) fn place(&mut self, placement: Affine) {
        self.context.set_transform(self.to_pixels * placement);
    }

    pub(crate) fn fill(&mut self, colour: Colour, path: &BezPath) {
        self.context.set_paint(colour);
        self.context.fill_path(path);
    }

    /// Draws a line with round ends and corners.
    pub(crate) fn stroke(&mut self, colour: Colour, width: f64, path: &BezPath) {
        self.context.set_paint(colour);
        self.context.set_stroke(Stroke::new(width));
        self.context.stroke_path(path);
    }

    pub(crate) fn draw(&mut self, marks: &[Mark]) {
        for mark in marks {
            if let Some(colour) = mark.fill {
                self.fill(colour, &mark.path);
            }
            if let Some((colour, width)) = mark.stroke {
                self.stroke(colour, width, &mark.path);
            }
        }
    }

    pub(crate) fn finish(mut self) -> Image {
        let size = self.context.width();
        let mut pixmap = Pixmap::new(size, size);
        self.context.flush();
        self.context.render(&mut pixmap, &mut Resources::new());
        Image { size: size.into(), rgba: pixmap.data_as_u8_slice().to_vec() }
    }
}
