//! Measuring, wrapping and drawing text.

use alloc::vec::Vec;

use super::canvas::{Canvas, HEIGHT, WIDTH, rect};
use super::font::{self, Glyph, is_wide};
use super::palette::Colour;

/// The height of a line.
pub(crate) const LINE: i32 = font::HEIGHT;

/// From one line of a paragraph to the next. Chinese fills its line, and needs a gap.
pub(crate) fn pitch(text: &str) -> i32 {
    LINE + i32::from(text.chars().any(is_wide))
}

/// How to write.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    colour: Colour,
    bold: bool,
    scale: i32,
    shadow: Option<Colour>,
}

impl Pen {
    pub(crate) const fn new(colour: Colour) -> Self {
        Self { colour, bold: false, scale: 1, shadow: None }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(crate) const fn doubled(self) -> Self {
        Self { scale: 2, ..self }
    }

    pub(crate) const fn shadowed(self, shadow: Colour) -> Self {
        Self { shadow: Some(shadow), ..self }
    }

    /// Bold is one more pixel to the right of every stroke.
    fn thickening(self, character: char) -> i32 {
        i32::from(self.bold && !is_wide(character))
    }

    fn advance(self, character: char) -> i32 {
        Glyph::of(character).advance() * self.scale + self.thickening(character)
    }

    pub(crate) fn width(self, text: &str) -> i32 {
        (text.chars().map(|character| self.advance(character)).sum::<i32>() - self.scale).max(0)
    }

    /// Writes with the top left corner at this point.
    pub(crate) fn write(self, canvas: &mut Canvas, text: &str, x: i32, y: i32) {
        if !canvas.shows(y..y + LINE * self.scale + 1) {
            return;
        }
        if let Some(colour) = self.shadow {
            Self { colour, shadow: None, ..self }.write(canvas, text, x, y + 1);
        }
        let mut left = x;
        for character in text.chars() {
            self.glyph(canvas, character, left, y);
            left += self.advance(character);
        }
    }

    fn glyph(self, canvas: &mut Canvas, character: char, x: i32, y: i32) {
        let (scale, thickening) = (self.scale, self.thickening(character));
        for (row, mut bits) in (0..).zip(Glyph::of(character).rows()) {
            while bits != 0 {
                let start = bits.trailing_zeros();
                let length = (bits >> start).trailing_ones();
                bits &= bits.wrapping_add(1 << start);
                // A stroke is not thickened into its neighbour.
                let has_room = scale > 1 || u32::from(bits) >> (start + length) & 2 == 0;
                let width = length as i32 * scale + if has_room { thickening } else { 0 };
                let (left, top) = (x + start as i32 * scale, y + row * scale);
                for down in 0..scale {
                    for right in 0..width {
                        canvas.dot(left + right, top + down, self.colour);
                    }
                }
            }
        }
    }

    /// Writes as much as fits this space, and ends with an ellipsis if that is not all.
    pub(crate) fn write_within(self, canvas: &mut Canvas, text: &str, x: i32, y: i32, space: i32) {
        if self.width(text) <= space {
            return self.write(canvas, text, x, y);
        }
        #[cfg(test)]
        canvas.clipped.push(text.into());
        let kept = &text[..self.fitting(text, space - self.advance('…'))];
        self.write(canvas, kept, x, y);
        self.write(canvas, "…", x + self.width(kept) + 1, y);
    }

    /// Writes in the middle of the screen's width.
    pub(crate) fn centre(self, canvas: &mut Canvas, text: &str, y: i32) {
        let space = WIDTH - 4;
        self.write_within(canvas, text, (WIDTH - self.width(text).min(space)) / 2, y, space);
    }

    /// The length in bytes of the longest beginning that fits.
    fn fitting(self, text: &str, space: i32) -> usize {
        let mut used = -self.scale;
        let past = text.char_indices().find(|&(_, character)| {
            used += self.advance(character);
            used > space
        });
        past.map_or(text.len(), |(index, _)| index)
    }

    /// As [`wrap`](Self::wrap), with lines of about equal length if that takes no more of them.
    pub(crate) fn wrap_evenly(self, text: &str, space: i32) -> Vec<&str> {
        let lines = self.wrap(text, space);
        if lines.len() < 2 {
            return lines;
        }
        let even = self.wrap(text, space.min(self.width(text) / lines.len() as i32 + 2 * LINE));
        if even.len() == lines.len() { even } else { lines }
    }

    /// Breaks a paragraph into lines no wider than the space.
    fn wrap(self, text: &str, space: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        let mut rest = text.trim_ascii();
        while let Some(first) = rest.chars().next() {
            let limit = self.fitting(rest, space).max(first.len_utf8());
            let end = (1..=limit).rev().find(|&at| may_break(rest, at)).unwrap_or(limit);
            lines.push(rest[..end].trim_ascii_end());
            rest = rest[end..].trim_ascii_start();
        }
        lines
    }
}

fn may_break(text: &str, at: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(at) else { return false };
    let (Some(before), Some(after)) = (before.chars().next_back(), after.chars().next()) else {
        return true;
    };
    let clings = "，。、；：！？）》”…".contains(after) || "（《“".contains(before);
    !clings && (before == ' ' || after == ' ' || is_wide(before) || is_wide(after))
}

/// Where a passing message goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Top,
    Bottom,
}

/// Shows a message over whatever is there.
pub(crate) fn toast(canvas: &mut Canvas, message: &str, side: Side) {
    let pen = Pen::new(Colour::IVORY);
    let lines = pen.wrap_evenly(message, WIDTH - 16);
    let width = lines.iter().map(|line| pen.width(line)).max().unwrap_or(0) + 12;
    let height = lines.len() as i32 * pitch(message) + 6;
    let top = match side {
        Side::Top => 3,
        Side::Bottom => HEIGHT - super::bar::HEIGHT - height - 3,
    };
    let area = rect((WIDTH - width) / 2, top, width, height);
    canvas.plate(area.offset(1), Colour::NIGHT);
    canvas.plate(area, Colour::GOLD);
    canvas.plate(area.offset(-1), Colour::NIGHT);
    for (index, line) in (0..).zip(lines) {
        pen.centre(canvas, line, top + 4 + index * pitch(message));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PEN: Pen = Pen::new(Colour::IVORY);

    #[test]
    fn english_wraps_between_words() {
        assert_eq!(PEN.wrap("no pair is left", PEN.width("no pair is l")), ["no pair is", "left"]);
    }

    #[test]
    fn a_chinese_line_never_starts_with_a_full_stop() {
        assert_eq!(PEN.wrap("连连看。", PEN.width("连连看")), ["连连", "看。"]);
    }

    #[test]
    fn a_word_wider_than_the_room_is_split() {
        assert_eq!(PEN.wrap("abcd", PEN.width("ab")), ["ab", "cd"]);
        assert_eq!(PEN.wrap("ab", 0), ["a", "b"]);
    }
}
