//! Lines that hold Arabic, Hebrew or another script that runs from right to left.
//!
//! egui shapes one such word correctly, but sets whatever it is given from left to right. So a line
//! is cut into pieces, which are handed over in the order that they are seen.

use eframe::egui::text::{LayoutJob, LayoutSection};
use eframe::egui::{Color32, FontId, TextFormat};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_bidi_mirroring::get_mirrored;
use unicode_segmentation::UnicodeSegmentation;

/// One line, ready for egui to lay out.
pub(super) fn job(line: &str, is_right_to_left: bool, font: FontId) -> LayoutJob {
    let (format, mut job) = (TextFormat::simple(font, Color32::PLACEHOLDER), LayoutJob::default());
    // `LayoutJob::append` would join the pieces, which must be shaped apart.
    for piece in pieces(line, is_right_to_left) {
        let start = job.text.len();
        job.text += &piece;
        job.sections.push(LayoutSection::new(start.into()..job.text.len().into(), format.clone()));
    }
    job
}

/// From left to right. The letters of a word stay in the order that they are read.
fn pieces(line: &str, is_right_to_left: bool) -> Vec<String> {
    let base = if is_right_to_left { Level::rtl() } else { Level::ltr() };
    let bidi = ParagraphBidiInfo::new(line, Some(base));
    if line.is_empty() || !is_right_to_left && !bidi.has_rtl() {
        return vec![line.into()];
    }
    let (levels, runs) = bidi.visual_runs(0..line.len());
    let mut pieces = Vec::new();
    for run in runs {
        if levels[run.start].is_rtl() {
            let is_letter = |class| matches!(class, BidiClass::R | BidiClass::AL);
            let mirrored = |piece: &String| -> String {
                piece.chars().map(|symbol| get_mirrored(symbol).unwrap_or(symbol)).collect()
            };
            pieces.extend(split(&line[run], is_letter).iter().rev().map(mirrored));
        } else {
            // The shaper would take a number in Arabic or Persian digits for a word, and turn it.
            pieces.extend(split(&line[run], |class| class == BidiClass::L));
        }
    }
    pieces
}

/// Whole words of such letters, and every other character alone.
fn split(run: &str, is_letter: impl Fn(BidiClass) -> bool) -> Vec<String> {
    let is_letter = |grapheme: &str| grapheme.starts_with(|first| is_letter(bidi_class(first)));
    let graphemes: Vec<&str> = run.graphemes(true).collect();
    graphemes.chunk_by(|one, next| is_letter(one) && is_letter(next)).map(<[_]>::concat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_latin_words_keep_their_order_and_brackets_face_inward() {
        assert_eq!(pieces("عمري ١٢", true), ["١", "٢", " ", "عمري"]);
        assert_eq!(pieces("שלום (big cat)", true), ["(", "big", " ", "cat", ")", " ", "שלום"]);
        assert_eq!(pieces("אבי לוי won!", false), ["לוי", " ", "אבי", " ", "won", "!"]);
        assert_eq!(pieces("plain (text)", false), ["plain (text)"]);
    }
}
