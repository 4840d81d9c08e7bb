//! Turns outlines into an [`Image`].

use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Affine, BezPath, Stroke};
use vello_cpu::peniko::Fill;
use vello_cpu::{Pixmap, RenderContext, Resources};

use crate::{Image, PaintedPath};

/// Draws paths whose coordinates run from 0 to `side`.
pub(crate) fn draw(paths: &[PaintedPath], side: f32, size: u32) -> Image {
    let size = size.clamp(1, 4096) as u16;
    let mut context = RenderContext::new(size, size);
    context.set_transform(Affine::scale(f64::from(size) / f64::from(side)));
    let paint = |colour: u32| {
        let [red, green, blue, alpha] = colour.to_be_bytes();
        AlphaColor::from_rgba8(red, green, blue, alpha)
    };
    for painted in paths {
        let path = BezPath::from_svg(painted.path).unwrap_or_default();
        if painted.fill != 0 {
            context.set_paint(paint(painted.fill));
            context.set_fill_rule(if painted.is_even_odd { Fill::EvenOdd } else { Fill::NonZero });
            context.fill_path(&path);
        }
        if painted.stroke != 0 {
            context.set_paint(paint(painted.stroke));
            context.set_stroke(Stroke::new(painted.width.into()));
            context.stroke_path(&path);
        }
    }
    let mut pixmap = Pixmap::new(size, size);
    context.flush();
    context.render(&mut pixmap, &mut Resources::new());
    Image { size: size.into(), rgba: pixmap.data_as_u8_slice().to_vec() }
}
