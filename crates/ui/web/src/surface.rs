//! Draws single shapes on a 2D canvas.

use screens::Shape;
use screens::ecolor::Color32;
use screens::emath::{Pos2, Rect, Vec2};
use wasm_bindgen::prelude::*;

use screens::damage::on_pixels;

#[wasm_bindgen]
extern "C" {
    /// The class in `web/src/surface.js`.
    pub(crate) type Surface;

    #[wasm_bindgen(method)]
    pub(crate) fn resize(this: &Surface, width: f32, height: f32);
    #[wasm_bindgen(method)]
    pub(crate) fn blank(this: &Surface, width: f32, height: f32) -> Surface;
    #[wasm_bindgen(method)]
    pub(crate) fn measure(this: &Surface, line: &str, size: f32, bold: bool) -> f32;
    #[wasm_bindgen(method, js_name = paintPath)]
    pub(crate) fn paint_path(
        this: &Surface,
        path: &str,
        scale: f32,
        fill: u32,
        is_even_odd: bool,
        stroke: u32,
        width: f32,
    );

    #[wasm_bindgen(method)]
    fn clip(this: &Surface, x: f32, y: f32, width: f32, height: f32);
    #[wasm_bindgen(method, js_name = traceBox)]
    fn trace_box(this: &Surface, x: f32, y: f32, width: f32, height: f32, radius: f32);
    #[wasm_bindgen(method, js_name = tracePoints)]
    fn trace_points(this: &Surface, points: &[f32]);
    #[wasm_bindgen(method)]
    fn fill(this: &Surface, top: f32, from: u32, bottom: f32, to: u32);
    #[wasm_bindgen(method)]
    fn stroke(this: &Surface, width: f32, colour: u32);
    #[wasm_bindgen(method)]
    fn glow(this: &Surface, x: f32, y: f32, radius: f32, colour: u32);
    #[wasm_bindgen(method)]
    fn shadow(this: &Surface, bounds: &[f32], radius: f32, fade: f32, colour: u32);
    #[wasm_bindgen(method, js_name = setDirection)]
    fn set_direction(this: &Surface, is_right_to_left: bool);
    #[wasm_bindgen(method)]
    fn write(this: &Surface, line: &str, x: f32, y: f32, size: f32, bold: bool, colour: u32);
    #[wasm_bindgen(method, js_name = setLanguage)]
    fn set_language(this: &Surface, tag: Option<&str>);
    #[wasm_bindgen(method, js_name = turnAbout)]
    fn turn_about(this: &Surface, x: f32, y: f32);
    #[wasm_bindgen(method)]
    fn copy(this: &Surface, sprite: &Surface, x: f32, y: f32);
    #[wasm_bindgen(method)]
    fn stamp(this: &Surface, sprite: &Surface, bounds: &[f32], angle: f32, opacity: f32);
    #[wasm_bindgen(method)]
    pub(crate) fn mosaic(this: &Surface, rgba: &[u8], columns: usize, bounds: &[f32]);
}

/// A colour as CSS has it: `0xRRGGBBAA`, not premultiplied.
pub(crate) fn css(colour: Color32) -> u32 {
    u32::from_be_bytes(colour.to_srgba_unmultiplied())
}

/// Left, top, width and height.
pub(crate) fn bounds(rect: Rect) -> [f32; 4] {
    [rect.left(), rect.top(), rect.width(), rect.height()]
}

impl Surface {
    pub(crate) fn clip_to(&self, rect: Rect) {
        self.clip(rect.left(), rect.top(), rect.width(), rect.height());
    }

    /// Draws a surface of this size into `rect`.
    pub(crate) fn put(&self, sprite: &Surface, size: Vec2, rect: Rect, angle: f32, opacity: f32) {
        // Copying whole pixels is both sharper and much quicker.
        if angle == 0.0 && opacity >= 1.0 && (rect.size() - size).abs().max_elem() < 0.6 {
            self.copy(sprite, rect.left().round(), rect.top().round());
        } else {
            self.stamp(sprite, &bounds(rect), angle, opacity);
        }
    }

    /// Draws any shape but a stamp, a background or a clip, with `ratio` pixels to its point.
    pub(crate) fn draw(&self, shape: &Shape, ratio: f32) {
        match *shape {
            Shape::Rect { rect, radius, colours } => {
                self.trace_rounded(rect * ratio, radius * ratio);
                self.shade(rect * ratio, colours);
            }
            Shape::Blur { rect, radius, blur, colour } => {
                self.blur(rect * ratio, radius * ratio, blur * ratio, colour);
            }
            Shape::Outline { rect, radius, width, colour } => {
                self.trace_rounded(rect * ratio, radius * ratio);
                self.stroke(width * ratio, css(colour));
            }
            Shape::Disc { radius, colour, .. } => {
                self.trace_rounded(shape.bounds() * ratio, radius * ratio);
                self.shade(Rect::ZERO, [colour; 2]);
            }
            Shape::Glow { centre, radius, colour } => {
                self.glow(centre.x * ratio, centre.y * ratio, radius * ratio, css(colour));
            }
            Shape::Polygon { ref points, colours } => {
                self.trace(points, ratio);
                self.shade(shape.bounds() * ratio, colours);
            }
            Shape::Line { ref points, width, colour } => {
                self.trace(points, ratio);
                self.stroke(width * ratio, css(colour));
            }
            Shape::Text {
                baseline, ref line, font, colour, is_turned, is_right_to_left, ..
            } => {
                self.set_direction(is_right_to_left);
                let at = (baseline * ratio).round();
                let turn = || is_turned.then(|| self.turn_about(at.x, at.y));
                turn();
                font.forms.iter().for_each(|locale| self.set_language(Some(locale.tag())));
                self.write(line, at.x, at.y, font.size * ratio, font.bold, css(colour));
                font.forms.iter().for_each(|_| self.set_language(None));
                turn();
            }
            Shape::Bitmap { rect, size: [columns, _], ref pixels } => {
                let rgba: Vec<u8> = pixels.iter().flat_map(Color32::to_array).collect();
                self.mosaic(&rgba, columns, &bounds(on_pixels(rect * ratio)));
            }
            Shape::Stamp { .. } | Shape::Background { .. } | Shape::Clip(_) => {}
        }
    }

    /// A canvas throws on a negative radius, which an empty rectangle would give.
    fn trace_rounded(&self, rect: Rect, radius: f32) {
        let size = rect.size().max(Vec2::ZERO);
        let radius = radius.min(size.min_elem() / 2.0).max(0.0);
        self.trace_box(rect.left(), rect.top(), size.x, size.y, radius);
    }

    fn trace(&self, points: &[Pos2], ratio: f32) {
        let points: Vec<f32> = points.iter().flat_map(|at| [at.x * ratio, at.y * ratio]).collect();
        self.trace_points(&points);
    }

    fn shade(&self, rect: Rect, colours: [Color32; 2]) {
        let [top, bottom] = colours.map(css);
        // A canvas would fade toward the black of a colour that has no opacity.
        let hued =
            |colour: u32, other: u32| if colour & 0xff == 0 { other & !0xff } else { colour };
        self.fill(rect.top(), hued(top, bottom), rect.bottom(), hued(bottom, top));
    }

    fn blur(&self, rect: Rect, radius: f32, fade: f32, colour: Color32) {
        let outer = on_pixels(rect.expand(fade / 2.0));
        let radius = (radius + fade / 2.0).max(fade).min(outer.size().min_elem() / 2.0).floor();
        if radius >= 1.0 {
            self.shadow(&bounds(outer), radius, fade.max(1.0), css(colour));
        }
    }
}
