//! The languages that a catalogue may be in. The build script reads this file too.

/// Parts one language from the next inside a compiled text.
pub(crate) const NEXT_LANGUAGE: char = '\0';
/// Parts one plural form from the next.
pub(crate) const NEXT_FORM: char = '\u{1}';

#[derive(Clone, Copy)]
pub(crate) struct Language {
    /// BCP 47, and the name of the folder under `po`.
    pub(crate) tag: &'static str,
    /// What its speakers call it.
    pub(crate) name: &'static str,
    pub(crate) plurals: Plurals,
}

/// How many of [`LANGUAGES`], from the first, every build has.
pub(crate) const BUILT_IN: usize = 2;

pub(crate) const LANGUAGES: &[Language] = &[
    Language { tag: "en", name: "English", plurals: Plurals::One },
    Language { tag: "zh-Hans", name: "简体中文", plurals: Plurals::None },
    Language { tag: "zh-Hant", name: "繁體中文", plurals: Plurals::None },
    Language { tag: "ja", name: "日本語", plurals: Plurals::None },
    Language { tag: "ko", name: "한국어", plurals: Plurals::None },
    Language { tag: "vi", name: "Tiếng Việt", plurals: Plurals::None },
    Language { tag: "id", name: "Bahasa Indonesia", plurals: Plurals::None },
    Language { tag: "es", name: "Español", plurals: Plurals::OneAndMillions },
    Language { tag: "pt-BR", name: "Português (Brasil)", plurals: Plurals::UpToOneAndMillions },
    Language { tag: "fr", name: "Français", plurals: Plurals::UpToOneAndMillions },
    Language { tag: "de", name: "Deutsch", plurals: Plurals::One },
    Language { tag: "ru", name: "Русский", plurals: Plurals::EastSlavic },
];

/// CLDR's cardinal rules, for whole numbers. Forms are in CLDR's order: one, few, many, other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Plurals {
    None,
    One,
    OneAndMillions,
    UpToOneAndMillions,
    EastSlavic,
}

impl Plurals {
    /// Which form goes with a count.
    pub(crate) fn form(self, count: usize) -> usize {
        let millions = count != 0 && count.is_multiple_of(1_000_000);
        match self {
            Self::None => 0,
            Self::One => usize::from(count != 1),
            Self::OneAndMillions if count == 1 => 0,
            Self::UpToOneAndMillions if count <= 1 => 0,
            Self::OneAndMillions | Self::UpToOneAndMillions => 2 - usize::from(millions),
            Self::EastSlavic => match (count % 10, count % 100) {
                (_, 11..=14) => 2,
                (1, _) => 0,
                (2..=4, _) => 1,
                _ => 2,
            },
        }
    }
}
