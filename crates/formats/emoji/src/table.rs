//! Every emoji that has a drawing.
//!
//! `assets/emoji.txt` has a line for each sheet of drawings. An emoji's skin tones follow it.

use std::fmt;
use std::sync::LazyLock;

use crate::{File, Missing};

const SHEETS: &str = include_str!("../assets/emoji.txt");
/// Asks for a character's picture and not its letter. Keyboards and programs differ in writing it.
const AS_PICTURE: char = '\u{fe0f}';
/// No emoji is longer.
const MOST_BYTES: usize = 40;

struct Table {
    /// Each emoji's text, and the number of its sheet.
    entries: Vec<(&'static str, u16)>,
    /// In the order of their [`bare`] texts.
    sorted: Vec<Emoji>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let sheets = SHEETS.lines().zip(0..);
    let entries = Vec::from_iter(
        sheets.flat_map(|(line, sheet)| line.split(' ').map(move |text| (text, sheet))),
    );
    let mut sorted = Vec::from_iter((0..entries.len() as u16).map(Emoji));
    sorted.sort_by_cached_key(|emoji| entries[emoji.index()].0.replace(AS_PICTURE, ""));
    Table { entries, sorted }
});

fn bare(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| symbol != AS_PICTURE)
}

pub(crate) fn sheet_count() -> usize {
    SHEETS.lines().count()
}

/// One picture. Its number changes with the data, so store its [text](Self::text).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Emoji(u16);

impl Emoji {
    /// The picture, if the whole text is one emoji.
    ///
    /// ```
    /// # use lianliankan_emoji::Emoji;
    /// assert_eq!(Emoji::parse("\u{2600}").map(Emoji::text), Some("\u{2600}\u{fe0f}"));
    /// assert_eq!(Emoji::parse("🍎🍎"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > MOST_BYTES || text.is_ascii() {
            return None;
        }
        let found = TABLE.sorted.binary_search_by(|emoji| bare(emoji.text()).cmp(bare(text)));
        found.ok().map(|place| TABLE.sorted[place])
    }

    /// Every picture.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLE.entries.len() as u16).map(Self)
    }

    /// Its fully qualified text, which other programs also show as a picture.
    pub fn text(self) -> &'static str {
        TABLE.entries[self.index()].0
    }

    /// The file that holds its drawing.
    pub fn sheet(self) -> File {
        File::Sheet(TABLE.entries[self.index()].1)
    }

    /// Its `<path>` elements, one a line, in a square of 1,000 units.
    pub fn drawing(self) -> Result<&'static str, Missing> {
        let before = TABLE.entries[..self.index()].iter().rev();
        let place = before.take_while(|&&(_, sheet)| File::Sheet(sheet) == self.sheet()).count();
        Ok(self.sheet().text()?.split("\n\n").nth(place).unwrap_or_default())
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The same picture with no skin tone, where there is one.
    pub(crate) fn untoned(self) -> Self {
        let is_tone = |symbol| ('🏻'..='🏿').contains(&symbol);
        Self::parse(&self.text().replace(is_tone, "")).unwrap_or(self)
    }
}

impl fmt::Debug for Emoji {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text())
    }
}
