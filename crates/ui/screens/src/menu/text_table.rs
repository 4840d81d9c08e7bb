//! A table of texts.

use std::ops::RangeInclusive;

use app::TextTable;
use emath::{Align, Align2, Rect, pos2, vec2};

use super::Spacing;
use crate::paint::{Canvas, Text, TextStyle};
use crate::target::Target;
use crate::theme::{BODY, GOLD, SMALL, TINY, gleam};

const PADDING: f32 = 14.0;
const COLUMN_GAP: f32 = 10.0;
/// The side of the picture in a cell that is one emoji.
const PICTURE: f32 = 34.0;

struct TableRow<'a> {
    words: &'a [String],
    texts: Vec<Text>,
    height: f32,
}

pub(super) struct Layout<'a> {
    /// The header first, if it says anything.
    lines: Vec<TableRow<'a>>,
    widths: Vec<f32>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(canvas: &Canvas, table: &'a TextTable, width: f32, spacing: Spacing) -> Self {
        let size = if width > 480.0 { spacing.pick(BODY - 1.0, SMALL) } else { SMALL }
            * canvas.text_scale();
        let has_header = table.header.iter().any(|heading| !heading.is_empty());
        let header =
            has_header.then(|| (&table.header, TextStyle::bold(TINY * canvas.text_scale(), GOLD)));
        let body = table
            .lines
            .iter()
            .map(|line| (line, TextStyle::regular(size, canvas.theme.text).verbatim()));
        let mut lines: Vec<_> = header.into_iter().chain(body).collect();
        let widest = |lines: &[(&Vec<String>, TextStyle)],
                      measure: &dyn Fn(&str, &TextStyle) -> f32| {
            let mut widths = vec![0.0_f32; table.header.len()];
            for (words, style) in lines {
                for (width, word) in widths.iter_mut().zip(*words) {
                    let picture = canvas.picture_of(word).map(|_| PICTURE);
                    *width = width.max(picture.unwrap_or_else(|| measure(word, style)) + 1.0);
                }
            }
            widths
        };
        let least = |lines: &[_]| widest(lines, &|word, style| canvas.longest_word(word, style));
        let space = width
            - 2.0 * PADDING
            - COLUMN_GAP * canvas.text_scale() * table.header.len().saturating_sub(1) as f32;
        // Smaller type is better than a date on two lines.
        let shrink = space / least(&lines).iter().sum::<f32>();
        if shrink < 1.0 {
            lines.iter_mut().for_each(|(_, style)| {
                style.size = (style.size * shrink.max(0.7 / canvas.text_scale())).floor()
            });
        }
        let mut widths = widest(&lines, &|word, style| canvas.text(word, style).size.x);
        share_out(&mut widths, &least(&lines), space);

        let lines = lines.into_iter().map(|(words, style)| {
            let cells = words.iter().zip(&widths);
            let texts: Vec<_> = cells
                .map(|(word, &width)| canvas.wrapped(word, &style, width, Align::LEFT))
                .collect();
            let has_picture = words.iter().any(|word| canvas.picture_of(word).is_some());
            let least = if has_picture { PICTURE } else { 0.0 };
            let tallest = texts.iter().map(|text| text.size.y).fold(least, f32::max);
            TableRow { words, texts, height: tallest + spacing.pick(10.0, 5.0) }
        });
        Self { lines: lines.collect(), widths }
    }

    pub(super) fn height(&self) -> f32 {
        self.lines.iter().map(|line| line.height).sum::<f32>() + PADDING
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.well(rect);
        let mut top = rect.top() + PADDING / 2.0;
        for (index, line) in self.lines.iter().enumerate() {
            let band = draw_band(canvas, rect, index, top..=top + line.height);
            top = band.bottom();
            let mut at = pos2(rect.left() + PADDING, band.center().y);
            for ((word, text), width) in line.words.iter().zip(&line.texts).zip(&self.widths) {
                let square = Align2::LEFT_CENTER.anchor_size(at, vec2(PICTURE, PICTURE));
                match canvas.picture_of(word) {
                    Some(picture) => canvas.fill_with(square, picture),
                    None => _ = canvas.draw_text(at, Align2::LEFT_CENTER, text),
                }
                at += vec2(width + COLUMN_GAP * canvas.text_scale(), 0.0);
            }
            canvas.add_target(Target::label(band, &line.words.join(", ")));
        }
        // Space to spare is ruled too, like a page that is still to be filled.
        let pitch = self.lines.last().map_or(0.0, |line| line.height).max(20.0);
        for blank in 0..((rect.bottom() - PADDING / 2.0 - top) / pitch) as usize {
            let top = top + blank as f32 * pitch;
            draw_band(canvas, rect, self.lines.len() + blank, top..=top + pitch);
        }
    }
}

/// Shades every other line, and gives its place.
fn draw_band(canvas: &Canvas, table: Rect, index: usize, heights: RangeInclusive<f32>) -> Rect {
    let band = Rect::from_x_y_ranges(table.x_range().shrink(6.0), heights);
    if index % 2 == 1 {
        canvas.fill(band, 8.0, gleam(0.04));
    }
    band
}

/// Makes the widths add up to `total`. Spare space is spread evenly; a lack of it narrows the columns
/// whose text can wrap between words, and only then the rest.
fn share_out(widths: &mut [f32], least: &[f32], total: f32) {
    let (wanted, needed) = (widths.iter().sum::<f32>(), least.iter().sum::<f32>());
    let count = widths.len() as f32;
    for (width, least) in widths.iter_mut().zip(least) {
        *width = if wanted <= total {
            *width + (total - wanted) / count
        } else if needed <= total {
            least + (*width - least) * (total - needed) / (wanted - needed)
        } else {
            least * total.max(0.0) / needed
        };
    }
}
