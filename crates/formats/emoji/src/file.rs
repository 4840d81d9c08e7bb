//! The files that the data is cut into. Each is a text under zlib.
//!
//! `drawings.bin` holds the sheets, and `words.bin` each language's names and then its words. There
//! each file follows its length, in four bytes from the lowest.

use std::sync::{LazyLock, OnceLock};

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::Language;
use crate::table::sheet_count;

#[cfg(not(target_arch = "wasm32"))]
static ARCHIVES: [&[u8]; 2] =
    [include_bytes!("../assets/drawings.bin"), include_bytes!("../assets/words.bin")];
#[cfg(target_arch = "wasm32")]
static ARCHIVES: [&[u8]; 2] = [&[], &[]];

/// No file unpacks to more.
const MOST_BYTES: usize = 2 << 20;

/// The files that have been unpacked, in their places in the archives.
static TEXTS: LazyLock<[Vec<OnceLock<String>>; 2]> = LazyLock::new(|| {
    [sheet_count(), 2 * Language::COUNT].map(|count| vec![OnceLock::new(); count])
});

/// A part of the data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    /// The drawings of about a dozen neighbours.
    Sheet(u16),
    /// See [`Names`](crate::Names).
    Names(Language),
    /// See [`Dictionary`](crate::Dictionary).
    Words(Language),
}

/// This file must be [loaded](File::load) first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missing(pub File);

impl File {
    /// How every file's name starts.
    pub const PREFIX: &str = "emoji-";

    /// Every file.
    pub fn all() -> impl Iterator<Item = Self> {
        let words = Language::all().flat_map(|it| [Self::Names(it), Self::Words(it)]);
        (0..sheet_count() as u16).map(Self::Sheet).chain(words)
    }

    /// Its name on the site.
    pub fn name(self) -> String {
        let prefix = Self::PREFIX;
        match self {
            Self::Sheet(number) => format!("{prefix}{number}.bin"),
            Self::Names(language) => format!("{prefix}names-{}.bin", language.tag()),
            Self::Words(language) => format!("{prefix}words-{}.bin", language.tag()),
        }
    }

    /// Where it lies in a release's folder.
    pub fn path(self) -> String {
        format!("parts/{}", self.name())
    }

    /// Its content, where the program holds it.
    pub fn packed(self) -> Option<&'static [u8]> {
        let (archive, place) = self.place();
        let mut rest = ARCHIVES[archive];
        let mut files = std::iter::from_fn(|| {
            let (length, after) = rest.split_first_chunk()?;
            let file;
            (file, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            Some(file)
        });
        files.nth(place)
    }

    /// Takes its content, and says whether that is whole.
    pub fn load(self, packed: &[u8]) -> bool {
        let bytes = decompress_to_vec_zlib_with_limit(packed, MOST_BYTES).ok();
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        text.zip(self.slot()).map(|(text, slot)| slot.get_or_init(|| text)).is_some()
    }

    /// Whether it need not be fetched.
    pub fn is_at_hand(self) -> bool {
        self.packed().is_some() || self.text().is_ok()
    }

    pub(crate) fn text(self) -> Result<&'static str, Missing> {
        let slot = self.slot().ok_or(Missing(self))?;
        if let (None, Some(packed)) = (slot.get(), self.packed()) {
            self.load(packed);
        }
        slot.get().map(String::as_str).ok_or(Missing(self))
    }

    fn slot(self) -> Option<&'static OnceLock<String>> {
        let (archive, place) = self.place();
        TEXTS[archive].get(place)
    }

    /// Which archive holds it, and how many files come before it there.
    fn place(self) -> (usize, usize) {
        match self {
            Self::Sheet(number) => (0, number.into()),
            Self::Names(language) => (1, 2 * language.index()),
            Self::Words(language) => (1, 2 * language.index() + 1),
        }
    }
}
