//! The bitmap font. `xtask/src/pixel_font.rs` makes it, and `font/subset.py` describes its records.

/// The height of every glyph.
pub(crate) const HEIGHT: i32 = 12;

const RECORD: usize = 3 + HEIGHT as usize * 3 / 2;
/// ASCII first, then what the firmware's texts need.
static RECORDS: &[[u8; RECORD]] = include_bytes!("../../font/glyphs.bin").as_chunks().0;
/// For texts that only the handheld in a window or a page can show.
static MORE_RECORDS: &[[u8; RECORD]] = if cfg!(target_os = "none") {
    &[]
} else {
    include_bytes!("../../font/more.bin").as_chunks().0
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph(&'static [u8; RECORD]);

impl Glyph {
    /// The character's glyph, or a question mark.
    pub(crate) fn of(character: char) -> Self {
        Self::find(character).unwrap_or(Self(&RECORDS[usize::from(b'?' - b' ')]))
    }

    fn find(character: char) -> Option<Self> {
        let code = u16::try_from(character).ok()?;
        if (' '..='~').contains(&character) {
            return Some(Self(&RECORDS[usize::from(code - u16::from(b' '))]));
        }
        [RECORDS, MORE_RECORDS].into_iter().find_map(|records| {
            let found = records.binary_search_by_key(&code, |r| u16::from_le_bytes([r[0], r[1]]));
            found.ok().map(|index| Self(&records[index]))
        })
    }

    pub(crate) fn advance(self) -> i32 {
        self.0[2].into()
    }

    /// From the top, with the leftmost pixel in bit 0.
    pub(crate) fn rows(self) -> impl Iterator<Item = u16> {
        (0..HEIGHT as usize).map(|row| {
            let at = 3 + row * 3 / 2;
            u16::from_le_bytes([self.0[at], self.0[at + 1]]) >> (row % 2 * 4) & 0xfff
        })
    }
}

/// Whether it is Chinese: too dense to embolden, and free to start a line without a space.
pub(crate) fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn rows_of_both_parities_unpack_to_their_strokes() {
        let bars = |character| Glyph::of(character).rows().filter(|&row| row != 0).collect();
        let [one, equals]: [Vec<u16>; 2] = ['一', '='].map(bars);
        assert_eq!(one, [0x7ff]);
        assert!(matches!(equals[..], [upper, lower] if upper == lower), "{equals:?}");
        assert!(Glyph::of('|').rows().all(|row| row <= 1));
    }
}
