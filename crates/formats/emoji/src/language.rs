//! The languages in which pictures have names.

use std::ops::RangeInclusive;

/// Those in Latin letters come first, and those in Chinese characters next.
const TAGS: [&str; Language::COUNT] =
    ["en", "es", "fr", "de", "pt-BR", "id", "vi", "zh-Hans", "zh-Hant", "ja", "ko", "ru"];

/// One of the game's languages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(u8);

impl Language {
    pub(crate) const COUNT: usize = 12;

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The game's own BCP 47 tag for it.
    pub fn tag(self) -> &'static str {
        TAGS[self.index()]
    }

    /// The language of a tag such as `pt`, `zh-TW` or `en_GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase();
        let mut parts = tag.split(['-', '_']);
        let primary = parts.next()?;
        let is_traditional =
            primary == "zh" && matches!(parts.next(), Some("hant" | "tw" | "hk" | "mo"));
        Self::all().find(|it| it.primary() == primary && is_traditional == (it.tag() == "zh-Hant"))
    }

    /// Its tag with no script or region.
    pub fn primary(self) -> &'static str {
        &self.tag()[..2]
    }

    /// The languages that are written in the script of most of these words.
    pub fn writing(words: &[impl AsRef<str>]) -> Vec<Self> {
        let count = |letters: RangeInclusive<char>| {
            words.iter().filter(|word| word.as_ref().contains(|it| letters.contains(&it))).count()
        };
        let kana = count('ぁ'..='ヺ');
        let scripts = [
            (count('a'..='z').max(count('A'..='Z')), 0..7),
            (count('一'..='鿿') + kana, if kana > 0 { 9..10 } else { 7..10 }),
            (count('가'..='힣'), 10..11),
            (count('А'..='я'), 11..12),
        ];
        let most = scripts.into_iter().rev().max_by_key(|(words, _)| *words);
        most.into_iter().flat_map(|(_, languages)| languages.map(Self)).collect()
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
