//! The bitmap font. `font/update` makes it, and `font/subset.py` describes its records.

/// The height of every glyph.
pub(crate) const HEIGHT: i32 = 12;

const RECORD: usize = 3 + 2 * HEIGHT as usize;
static RECORDS: &[[u8; RECORD]] = include_bytes!("../font/glyphs.bin").as_chunks().0;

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
        let found = RECORDS.binary_search_by_key(&code, |r| u16::from_le_bytes([r[0], r[1]]));
        found.ok().map(|index| Self(&RECORDS[index]))
    }

    pub(crate) fn advance(self) -> i32 {
        self.0[2].into()
    }

    /// From the top, with the leftmost pixel in bit 0.
    pub(crate) fn rows(self) -> impl Iterator<Item = u16> {
        self.0[3..].as_chunks().0.iter().map(|&row| u16::from_le_bytes(row))
    }
}

/// Whether it is Chinese: too dense to embolden, and free to start a line without a space.
pub(crate) fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;

    fn gather(path: &Path, characters: &mut BTreeSet<char>) {
        match fs::read_dir(path) {
            Ok(entries) => entries.for_each(|entry| gather(&entry.unwrap().path(), characters)),
            Err(_) => characters.extend(fs::read_to_string(path).unwrap().chars()),
        }
    }

    #[test]
    fn every_chinese_character_of_the_game_has_a_glyph() {
        let mut characters = BTreeSet::new();
        for folder in ["src", "../app/src"] {
            gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut characters);
        }
        assert!(characters.contains(&'连'));
        characters.retain(|&c| is_wide(c) && c < '\u{fff0}' && Glyph::find(c).is_none());
        assert!(characters.is_empty(), "run crates/handheld/font/update to add {characters:?}");
    }
}
