//! Text that fits where it is put. The back end only measures and draws single lines.

use std::collections::HashMap;

use app::Locale;
use ecolor::Color32;
use emath::{Align, Align2, Pos2, Rect, Vec2, vec2};
use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction};
use unicode_linebreak::BreakOpportunity;
use unicode_segmentation::UnicodeSegmentation;

use super::Canvas;
use crate::{Font, Shape};

/// Nunito's line, and how far down it the baseline lies, in ems.
const LINE_HEIGHT: f32 = 1.364;
const ASCENT: f32 = 1.03;
/// Clocks and scores keep bringing new texts, so the widths are forgotten past this many.
const MOST_WIDTHS: usize = 4000;

/// The widths of lines that the back end has measured, by their font's size in points and its weight.
#[derive(Default)]
pub(crate) struct WidthCache {
    widths: HashMap<(u32, bool), HashMap<String, f32>>,
    count: usize,
}

/// How to set a text.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub(crate) size: f32,
    bold: bool,
    colour: Color32,
    is_verbatim: bool,
    forms: Option<Locale>,
}

impl TextStyle {
    pub(crate) fn regular(size: f32, colour: Color32) -> Self {
        Self { size, bold: false, colour, is_verbatim: false, forms: None }
    }

    pub(crate) fn bold(size: f32, colour: Color32) -> Self {
        Self { size, bold: true, colour, is_verbatim: false, forms: None }
    }

    pub(crate) fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// For a text that a player wrote all of, so that its first letter gives its direction.
    pub(crate) fn verbatim(self) -> Self {
        Self { is_verbatim: true, ..self }
    }

    /// For a text in the language of this BCP 47 tag, where Han characters have forms of their own.
    pub(crate) fn in_language(self, tag: &str) -> Self {
        let has_forms = matches!(tag.split('-').next(), Some("ja" | "ko" | "zh"));
        Self { forms: has_forms.then(|| Locale::best([tag])), ..self }
    }

    /// The game's own sentences run from left to right, even when they open with an Arabic name.
    fn is_right_to_left(&self, text: &str) -> bool {
        get_base_direction(text) == Direction::Rtl
            && (self.is_verbatim || text.chars().all(|symbol| bidi_class(symbol) != BidiClass::L))
    }
}

/// A text that is laid out and ready to place.
pub(crate) struct Text {
    /// Each with its width.
    lines: Vec<(String, f32)>,
    style: TextStyle,
    align: Align,
    is_cut: bool,
    is_right_to_left: bool,
    pub(crate) size: Vec2,
}

impl Text {
    /// Whether its end is missing.
    pub(crate) fn is_cut(&self) -> bool {
        self.is_cut
    }

    pub(crate) fn lines(&self) -> usize {
        self.lines.len()
    }
}

/// Unicode's places for a line break, except that Korean keeps its words whole, and so does a size.
fn linebreaks(text: &str) -> impl Iterator<Item = (usize, BreakOpportunity)> {
    let is_inside_korean = |at: usize| {
        let is_syllable = |character| matches!(character, '\u{ac00}'..='\u{d7a3}');
        text[at..].starts_with(is_syllable) && !text[..at].ends_with(char::is_whitespace)
    };
    let is_inside_size = |at: usize| text[at..].starts_with("× ") || text[..at].ends_with(" × ");
    unicode_linebreak::linebreaks(text)
        .filter(move |&(at, _)| !is_inside_korean(at) && !is_inside_size(at))
}

/// The places inside a word where it may be cut: never before an accent or inside an emoji.
fn cuts(word: &str) -> Vec<usize> {
    word.grapheme_indices(true).skip(1).map(|(at, _)| at).collect()
}

impl Canvas<'_> {
    /// Whole pixels keep the glyph caches small while a window is resized.
    fn font(&self, style: &TextStyle) -> Font {
        let pixels = (style.size * self.density()).round().max(1.0);
        Font { size: pixels / self.window.pixel_ratio, bold: style.bold, forms: style.forms }
    }

    fn width(&self, line: &str, style: &TextStyle) -> f32 {
        let (font, mut width_cache) = (self.font(style), self.width_cache.borrow_mut());
        let key = (font.size.to_bits(), font.bold);
        let known = width_cache.widths.get(&key).and_then(|widths| widths.get(line)).copied();
        let width = known.unwrap_or_else(|| {
            if width_cache.count > MOST_WIDTHS {
                **width_cache = WidthCache::default();
            }
            width_cache.count += 1;
            let width = self.backend.borrow_mut().measure(line, font);
            width_cache.widths.entry(key).or_default().insert(line.into(), width);
            width
        });
        width / self.window.scale
    }

    fn lay_out(&self, text: &str, lines: Vec<String>, style: &TextStyle, align: Align) -> Text {
        let measured = |line: String| {
            let width = self.width(&line, style);
            (line, width)
        };
        let lines: Vec<_> = lines.into_iter().map(measured).collect();
        let width = lines.iter().map(|(_, width)| *width).fold(0.0, f32::max);
        let size = vec2(width, lines.len().max(1) as f32 * style.size * LINE_HEIGHT);
        let is_right_to_left = style.is_right_to_left(text);
        Text { lines, style: *style, align, is_cut: false, is_right_to_left, size }
    }

    /// One line, however long.
    pub(crate) fn text(&self, text: &str, style: &TextStyle) -> Text {
        self.lay_out(text, vec![text.into()], style, Align::LEFT)
    }

    /// One line of at most this width: a little smaller if it must be, and then cut short.
    pub(crate) fn fitted(&self, text: &str, style: &TextStyle, width: f32) -> Text {
        let whole = self.text(text, style);
        if whole.size.x <= width || text.is_empty() {
            return whole;
        }
        let style = style.sized((style.size * width / whole.size.x - 0.75).max(style.size * 0.72));
        if self.width(text, &style) <= width + 1.0 {
            return self.text(text, &style);
        }
        let (cuts, ended) = (cuts(text), |at: usize| format!("{}…", text[..at].trim_end()));
        let fitting = cuts.partition_point(|&at| self.width(&ended(at), &style) <= width);
        Text {
            is_cut: true,
            ..self.text(&ended(cuts[..fitting].last().copied().unwrap_or(0)), &style)
        }
    }

    /// All of a text inside `space`, on several lines and smaller as needed, but not below `least`.
    pub(crate) fn boxed(
        &self,
        text: &str,
        style: &TextStyle,
        space: Vec2,
        least: f32,
        align: Align,
    ) -> Text {
        let mut style = *style;
        loop {
            let wrapped = self.wrapped(text, &style, space.x, align);
            let fits = wrapped.size.y <= space.y && self.longest_word(text, &style) <= space.x;
            if fits || style.size <= least {
                return wrapped;
            }
            style.size = (style.size * 0.9).max(least);
        }
    }

    /// All of a text in this width: on one line if a little smaller type allows, and else on more.
    pub(crate) fn flowed(&self, text: &str, style: &TextStyle, width: f32, align: Align) -> Text {
        let length = self.width(text, style);
        if length <= width {
            self.text(text, style)
        } else if length * 0.88 <= width {
            self.fitted(text, style, width)
        } else {
            self.paragraph(text, &style.sized(style.size * 0.92), width, align)
        }
    }

    /// As many lines as it takes, in smaller type where that keeps a long word whole.
    pub(crate) fn paragraph(
        &self,
        text: &str,
        style: &TextStyle,
        width: f32,
        align: Align,
    ) -> Text {
        let whole = style.size * width / self.longest_word(text, style).max(width);
        // A code or a link is too long for any size, and is cut instead.
        let least = if whole < style.size * 0.55 { style.size } else { style.size * 0.55 };
        self.boxed(text, style, vec2(width, f32::MAX), least, align)
    }

    /// The least width in which a text wraps with no word broken.
    pub(crate) fn longest_word(&self, text: &str, style: &TextStyle) -> f32 {
        let mut start = 0;
        let words = linebreaks(text).map(|(end, _)| &text[std::mem::replace(&mut start, end)..end]);
        words.map(|word| self.width(word.trim_end(), style)).fold(0.0, f32::max)
    }

    /// As many lines as it takes.
    pub(crate) fn wrapped(&self, text: &str, style: &TextStyle, width: f32, align: Align) -> Text {
        let wrap =
            |width: f32| self.lay_out(text, self.break_lines(text, style, width), style, align);
        let full = wrap(width);
        if align != Align::Center || full.lines() < 2 {
            return full;
        }
        // Centred lines look best at about one length, with no word left alone on the last.
        let total: f32 = full.lines.iter().map(|(_, width)| width).sum();
        let even =
            (total / full.lines() as f32 + 2.0 * style.size).max(self.longest_word(text, style));
        Some(wrap(even.min(width))).filter(|even| even.lines() == full.lines()).unwrap_or(full)
    }

    fn break_lines(&self, text: &str, style: &TextStyle, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let (mut start, mut word, mut used) = (0, 0, 0.0);
        let mut end_line = |start: &mut usize, end: usize| {
            lines.push(text[std::mem::replace(start, end)..end].trim_end().into());
        };
        for (end, opportunity) in linebreaks(text) {
            let is_over = |from: usize, to: usize, used: f32| {
                used + self.width(text[from..to].trim_end(), style) > width + 0.01
            };
            if word > start && is_over(word, end, used) {
                end_line(&mut start, word);
                used = 0.0;
            }
            // A word that is longer than a line, such as a code or Thai, is cut where it must be.
            if is_over(word, end, used) {
                let (first, mut last) = (word, word);
                for cut in cuts(&text[first..end]).into_iter().map(|at| first + at).chain([end]) {
                    if last > word && is_over(word, cut, 0.0) {
                        end_line(&mut start, last);
                        word = last;
                    }
                    last = cut;
                }
            }
            used += self.width(text[word..end].trim_end_matches('\n'), style);
            word = end;
            if opportunity == BreakOpportunity::Mandatory {
                end_line(&mut start, end);
                used = 0.0;
            }
        }
        lines
    }

    /// Draws the text with its `anchor` at `at`, and gives its bounds.
    pub(crate) fn draw_text(&self, at: Pos2, anchor: Align2, text: &Text) -> Rect {
        let rect = anchor.anchor_size(at, text.size);
        self.write(rect, text, text.style.colour);
        rect
    }

    /// The same, over a shadow of this colour.
    pub(crate) fn draw_raised_text(&self, at: Pos2, anchor: Align2, text: &Text, shadow: Color32) {
        let below = vec2(0.0, (text.style.size / 15.0).clamp(1.0, 2.5));
        self.write(anchor.anchor_size(at + below, text.size), text, shadow);
        self.draw_text(at, anchor, text);
    }

    fn write(&self, rect: Rect, text: &Text, colour: Color32) {
        let (font, colour, scale) = (self.font(&text.style), self.ink(colour), self.window.scale);
        if !self.clip().intersects(rect) {
            return;
        }
        for (index, (line, width)) in text.lines.iter().enumerate().filter(|(_, it)| it.1 > 0.0) {
            let left = (rect.width() - width) * text.align.to_factor();
            let down = (index as f32 * LINE_HEIGHT + ASCENT) * text.style.size;
            let baseline = self.snap(rect.min + vec2(left, down)) * scale;
            self.push(Shape::Text {
                baseline,
                width: width * scale,
                line: line.clone(),
                font,
                colour,
                is_turned: false,
                is_right_to_left: text.is_right_to_left,
            });
        }
    }
}
