//! Whether a text fits a tile, worked out with no font, so that a server can do it too.

use crate::Pair;

/// How much space text takes on a frontend, in the units of its board area.
#[derive(Clone, Copy)]
pub struct Measure {
    /// The width of ten narrow letters, and the height of a line, in the smallest type.
    ten_letters: u32,
    line: u32,
    /// What a cell needs around its text, across and down.
    padding: (u32, u32),
    /// The smallest cell.
    pub least: (u32, u32),
}

impl Measure {
    /// Bold type of 14 points, and cells that a thumb can hit.
    pub const WINDOW: Self =
        Self { ten_letters: 80, line: 20, padding: (14, 10), least: (104, 62) };
    /// A row of the terminal counts as two units.
    pub const TERMINAL: Self = Self { ten_letters: 10, line: 2, padding: (4, 3), least: (14, 6) };

    /// Whether both sides of a pair fit such a cell. Words are broken only where `may_break`.
    pub fn fits(self, pair: &Pair, cell: (u32, u32), may_break: bool) -> bool {
        pair.sides().into_iter().all(|side| self.fits_text(side, cell, may_break))
    }

    fn fits_text(self, text: &str, (width, height): (u32, u32), may_break: bool) -> bool {
        let across = (width.saturating_sub(self.padding.0) * 10 / self.ten_letters).max(2);
        let is_wide =
            |symbol: char| symbol >= '\u{1100}' && !('\u{1e00}'..'\u{2e80}').contains(&symbol);
        let (mut lines, mut used) = (1, 0);
        for word in text.split_inclusive(|symbol| symbol == ' ' || is_wide(symbol)) {
            let length: u32 = word.chars().map(|symbol| 1 + u32::from(is_wide(symbol))).sum();
            let inked = length - u32::from(word.ends_with(' '));
            if inked > across && !may_break {
                return false;
            } else if used > 0 && used + inked > across {
                (lines, used) = (lines + 1, 0);
            }
            lines += inked.saturating_sub(1) / across;
            used += if inked > across { inked % across + 1 } else { length };
        }
        lines * self.line + self.padding.1 <= height
    }
}
