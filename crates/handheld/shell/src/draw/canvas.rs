//! A frame of one byte a pixel, with the few fast strokes that every screen is made of.

use alloc::vec;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::ops::Range;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::art::Sprite;
use super::palette::Colour;

pub(crate) const WIDTH: i32 = crate::WIDTH as i32;
pub(crate) const HEIGHT: i32 = crate::HEIGHT as i32;

pub(crate) fn rect(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width.max(0) as u32, height.max(0) as u32))
}

#[derive(Debug)]
pub(crate) struct Canvas {
    pixels: Vec<u8>,
    /// The lines that may be drawn on.
    window: Range<i32>,
    /// Every text that has not fitted.
    #[cfg(test)]
    pub(crate) clipped: Vec<alloc::string::String>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            pixels: vec![0; crate::WIDTH * crate::HEIGHT],
            window: 0..HEIGHT,
            #[cfg(test)]
            clipped: Vec::new(),
        }
    }
}

impl Canvas {
    pub(crate) fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Runs `draw` with everything outside these lines protected.
    pub(crate) fn within(&mut self, lines: Range<i32>, draw: impl FnOnce(&mut Self)) {
        self.window = lines.start.max(0)..lines.end.min(HEIGHT);
        draw(self);
        self.window = 0..HEIGHT;
    }

    /// Whether any of these lines may be drawn on.
    pub(crate) fn shows(&self, lines: Range<i32>) -> bool {
        lines.start < self.window.end && self.window.start < lines.end
    }

    /// The visible part of a horizontal run.
    #[inline(always)]
    fn run(&mut self, x: i32, y: i32, width: i32) -> &mut [u8] {
        let (left, right) = (x.max(0), (x + width).min(WIDTH));
        if left >= right || !self.window.contains(&y) {
            return &mut [];
        }
        &mut self.pixels[(y * WIDTH + left) as usize..(y * WIDTH + right) as usize]
    }

    pub(crate) fn dot(&mut self, x: i32, y: i32, colour: Colour) {
        if (0..WIDTH).contains(&x) && self.window.contains(&y) {
            self.pixels[(y * WIDTH + x) as usize] = colour.0;
        }
    }

    pub(crate) fn fill(&mut self, area: Rectangle, colour: Colour) {
        for y in area.rows() {
            self.run(area.top_left.x, y, area.size.width as i32).fill(colour.0);
        }
    }

    /// Fills a rectangle without its four corner pixels, so that it looks rounded.
    pub(crate) fn plate(&mut self, area: Rectangle, colour: Colour) {
        let rows = area.rows();
        for y in rows.clone() {
            let inset = i32::from(y == rows.start || y == rows.end - 1);
            self.run(area.top_left.x + inset, y, area.size.width as i32 - 2 * inset).fill(colour.0);
        }
    }

    /// A plate that stands on an edge of another colour.
    pub(crate) fn slab(&mut self, area: Rectangle, face: Colour, side: Colour) {
        let Point { x, y } = area.top_left;
        let (width, height) = (area.size.width as i32, area.size.height as i32);
        let thickness = 1 + height / 24;
        self.plate(rect(x, y + height - thickness - 2, width, thickness + 2), side);
        self.plate(rect(x, y, width, height - thickness), face);
    }

    pub(crate) fn sprite(&mut self, sprite: Sprite, x: i32, y: i32) {
        let hidden = (-x).clamp(0, sprite.width()) as usize;
        for (y, colours) in (y..).zip(sprite.rows()) {
            for (pixel, &colour) in
                self.run(x, y, sprite.width()).iter_mut().zip(&colours[hidden..])
            {
                if colour != Colour::CLEAR {
                    *pixel = colour.0;
                }
            }
        }
    }

    /// A sprite's shape in one colour.
    pub(crate) fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, colour: Colour) {
        for (y, colours) in (y..).zip(sprite.rows()) {
            for (x, _) in (x..).zip(colours).filter(|(_, own)| **own != Colour::CLEAR) {
                self.dot(x, y, colour);
            }
        }
    }

    /// A stamp that reads on any ground.
    pub(crate) fn stamp_outlined(&mut self, sprite: Sprite, x: i32, y: i32, colour: Colour) {
        for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            self.stamp(sprite, x + right, y + down, Colour::NIGHT);
        }
        self.stamp(sprite, x, y, colour);
    }

    /// Covers the whole screen with a pattern whose sides divide the screen's width.
    pub(crate) fn wallpaper(&mut self, pattern: Sprite) {
        let mut filled = 0;
        for colours in pattern.rows() {
            for (pixel, colour) in
                self.pixels[filled..][..crate::WIDTH].iter_mut().zip(colours.iter().cycle())
            {
                *pixel = colour.0;
            }
            filled += crate::WIDTH;
        }
        while filled < self.pixels.len() {
            let length = filled.min(self.pixels.len() - filled);
            let (done, rest) = self.pixels.split_at_mut(filled);
            rest[..length].copy_from_slice(&done[..length]);
            filled += length;
        }
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = Colour;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Colour>>>(
        &mut self,
        dots: I,
    ) -> Result<(), Infallible> {
        dots.into_iter().for_each(|Pixel(at, colour)| self.dot(at.x, at.y, colour));
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Colour) -> Result<(), Infallible> {
        self.fill(*area, colour);
        Ok(())
    }
}
