//! Drawing on the screen's buffer, in text and in pixels, and noting what a click would mean.
//!
//! A pixel is the upper or the lower half of a character cell, and so about square. Places are
//! signed, and whatever falls outside the clip is dropped.

use std::borrow::Cow;

use app::{Input, Style};
use ratatui::buffer::Buffer;
use ratatui::style::Modifier;
use ratatui::text::Span;
use textwrap::{Options, WordSeparator};
use unicode_segmentation::UnicodeSegmentation;

use crate::board::Placement;
use crate::theme::{Colour, Depth, Theme};

/// A rectangle of character cells or, where that is said, of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Area {
    pub(crate) const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// One of its rows, counted from its top.
    pub(crate) fn row(self, index: i32) -> Self {
        Self { y: self.y + index, height: 1, ..self }
    }

    /// Smaller by this much on each side.
    pub(crate) fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    /// A rectangle of this size about the same centre.
    pub(crate) fn centred(self, width: i32, height: i32) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self::new(x, y, width, height)
    }

    /// The pixels of these cells.
    pub(crate) fn pixels(self) -> Self {
        Self { y: 2 * self.y, height: 2 * self.height, ..self }
    }

    pub(crate) fn places(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}

/// How text is written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen(Colour, Modifier);

impl Pen {
    pub(crate) fn plain(colour: Colour) -> Self {
        Self(colour, Modifier::empty())
    }

    pub(crate) fn bold(colour: Colour) -> Self {
        Self(colour, Modifier::BOLD)
    }
}

/// Pieces of text that follow each other on one row.
pub(crate) type Phrase = Vec<(String, Pen)>;

/// What a click means.
#[derive(Clone, Debug)]
pub(crate) enum Target {
    Send(Input),
    Board(Placement),
    /// Moves the view of a large board by so many tiles, across and down.
    Scroll(i32, i32),
}

/// One frame in the making.
pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// The upper and the lower pixel of each cell.
    pixels: Vec<[Colour; 2]>,
    /// Whether each cell is the right half of a wide character.
    overhung: Vec<bool>,
    pub(crate) screen: Area,
    pub(crate) clip: Area,
    pub(crate) depth: Depth,
    pub(crate) style: Style,
    pub(crate) theme: Theme,
    /// Later ones lie on top.
    pub(crate) targets: Vec<(Area, Target)>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, depth: Depth, style: Style) -> Self {
        let theme = if style.high_contrast { Theme::HIGH_CONTRAST } else { Theme::JADE };
        let screen = Area::new(0, 0, buffer.area.width.into(), buffer.area.height.into());
        buffer.content.iter_mut().for_each(|cell| cell.bg = theme.background.at(depth));
        let pixels = vec![[theme.background; 2]; buffer.content.len()];
        let overhung = vec![false; buffer.content.len()];
        Self {
            buffer,
            pixels,
            overhung,
            screen,
            clip: screen,
            depth,
            style,
            theme,
            targets: Vec::new(),
        }
    }

    pub(crate) fn on_click(&mut self, area: Area, input: Input) {
        self.targets.push((area, Target::Send(input)));
    }

    pub(crate) fn fill(&mut self, area: Area, colour: Colour) {
        self.fill_pixels(area.pixels(), colour);
    }

    pub(crate) fn fill_pixels(&mut self, pixels: Area, colour: Colour) {
        for y in pixels.y.div_euclid(2)..(pixels.bottom() + 1).div_euclid(2) {
            let covers = (2 * y >= pixels.y, 2 * y + 1 < pixels.bottom());
            for x in pixels.x..pixels.right() {
                let Some(index) = self.index(x, y) else { continue };
                let [upper, lower] = self.pixels[index];
                let upper = if covers.0 { colour } else { upper };
                let lower = if covers.1 { colour } else { lower };
                self.pixels[index] = [upper, lower];
                let differ = match self.depth {
                    Depth::None => upper.is_lit() != lower.is_lit(),
                    _ => upper != lower,
                };
                // The lower block, as more fonts make it reach its edge of the cell.
                self.put(index, if differ { "▄" } else { " " }, Pen::plain(lower), upper);
            }
        }
    }

    /// Draws the `#`s of a picture whose rows are split by white space, from this pixel on.
    pub(crate) fn stamp(&mut self, x: i32, y: i32, picture: &str, colour: Colour) {
        for (row, y) in picture.split_whitespace().zip(y..) {
            for (_, x) in row.bytes().zip(x..).filter(|&(dot, _)| dot == b'#') {
                self.fill_pixels(Area::new(x, y, 1, 1), colour);
            }
        }
    }

    /// Writes on what is there, and returns the column after. Control characters are left out.
    pub(crate) fn write(&mut self, mut x: i32, y: i32, text: &str, pen: Pen) -> i32 {
        for grapheme in Span::raw(text).styled_graphemes(ratatui::style::Style::new()) {
            let columns = width(grapheme.symbol);
            if let (1.., Some(first), Some(last)) =
                (columns, self.index(x, y), self.index(x + columns - 1, y))
            {
                let [upper, lower] = self.pixels[first];
                let under = if upper.is_lit() { lower } else { upper };
                for index in first..=last {
                    self.pixels[index] = [under; 2];
                    self.put(index, " ", pen, under);
                }
                self.put(first, grapheme.symbol, pen, under);
                self.overhung[last] = last != first;
            }
            x += columns;
        }
        x
    }

    /// Writes a character, again and again, in every cell of an area.
    pub(crate) fn repeat(&mut self, area: Area, symbol: &str, pen: Pen) {
        for (x, y) in area.places() {
            self.write(x, y, symbol, pen);
        }
    }

    /// Writes in the middle of a row, cut short if need be.
    pub(crate) fn centre(&mut self, row: Area, text: &str, pen: Pen) {
        let text = shortened(text, row.width);
        self.write(row.centred(width(&text), 1).x, row.y, &text, pen);
    }

    /// Returns the column after.
    pub(crate) fn phrase(&mut self, x: i32, y: i32, phrase: &Phrase) -> i32 {
        phrase.iter().fold(x, |x, (text, pen)| self.write(x, y, text, *pen))
    }

    /// A bar that is full by so many thousandths.
    pub(crate) fn gauge(&mut self, row: Area, permille: u16, colour: Colour) {
        let full = (row.width * i32::from(permille) + 999) / 1000;
        self.repeat(row, "─", Pen::plain(self.theme.faint));
        self.repeat(Area { width: full, ..row }, "━", Pen::plain(colour));
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        (self.clip.contains(x, y) && self.screen.contains(x, y))
            .then(|| (y * self.screen.width + x) as usize)
    }

    fn put(&mut self, index: usize, symbol: &str, Pen(colour, mut modifier): Pen, under: Colour) {
        if std::mem::take(&mut self.overhung[index])
            && width(self.buffer.content[index - 1].symbol()) > 1
        {
            self.buffer.content[index - 1].set_symbol(" ");
        }
        if self.depth == Depth::None {
            modifier.set(Modifier::REVERSED, under.is_lit());
            modifier.set(Modifier::DIM, colour == self.theme.faint);
        }
        let cell = self.buffer.content[index].set_symbol(symbol);
        (cell.fg, cell.bg, cell.modifier) = (colour.at(self.depth), under.at(self.depth), modifier);
    }
}

/// The columns that a text takes.
pub(crate) fn width(text: &str) -> i32 {
    Span::raw(text).width() as i32
}

pub(crate) fn phrase_width(phrase: &Phrase) -> i32 {
    phrase.iter().map(|(text, _)| width(text)).sum()
}

/// The text, or as much of it as fits before an ellipsis.
pub(crate) fn shortened(text: &str, columns: i32) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let ends = text.grapheme_indices(true).map(|(end, _)| end);
    let end = ends.take_while(|&end| width(&text[..end]) < columns).last();
    end.map(|end| format!("{}…", text[..end].trim_end())).unwrap_or_default()
}

/// As much of a text's end as fits.
pub(crate) fn ending(text: &str, columns: i32) -> &str {
    let starts = text.grapheme_indices(true).rev().map(|(start, _)| start);
    let fitting =
        starts.take(columns.max(0) as usize).take_while(|&at| width(&text[at..]) <= columns);
    &text[fitting.last().unwrap_or(text.len())..]
}

/// Lines that are each as full as `columns` allows.
pub(crate) fn filled_lines(text: &str, columns: i32) -> Vec<Cow<'_, str>> {
    // Unicode would break between any two syllables of Korean, which has spaces for that.
    let is_korean = text.contains(|character| matches!(character, '가'..='힣'));
    let breaks = if is_korean { WordSeparator::AsciiSpace } else { WordSeparator::new() };
    textwrap::wrap(text, Options::new(columns.max(2) as usize).word_separator(breaks))
}

/// As few lines as fit, and of even length, since they are centred.
pub(crate) fn wrapped(text: &str, columns: i32) -> Vec<String> {
    let wrap = |columns| filled_lines(text, columns);
    let count = wrap(columns).len();
    let even = (width(text) / count as i32).max(columns / 2);
    let narrowest = (even..columns).find(|&columns| wrap(columns).len() == count);
    wrap(narrowest.unwrap_or(columns)).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_never_cut_inside_a_flag() {
        assert_eq!(shortened("ab🇩🇪🇫🇷", 4), "ab…");
    }

    #[test]
    fn lines_break_where_each_language_allows() {
        assert_eq!(wrapped("같은 그림을 이어요", 9), ["같은", "그림을", "이어요"]);
        assert_eq!(wrapped("あいうちょっと。", 8), ["あいう", "ちょっ", "と。"]);
    }
}
