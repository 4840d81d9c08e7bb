//! Choosing among the languages of this build.

use core::fmt;

use crate::BUILT;
use crate::language::{BUILT_IN, Language};

/// A language that this build of the game speaks. Store its [tag](Self::tag).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Locale(pub(crate) u8);

impl Locale {
    /// English, which is the default.
    pub const ENGLISH: Self = Self(0);
    /// Simplified Chinese.
    pub const CHINESE: Self = Self(1);
    /// In the order in which a menu offers them.
    pub const ALL: &'static [Self] = crate::LOCALES;

    /// The BCP 47 tag, such as `zh-Hans`.
    pub fn tag(self) -> &'static str {
        self.language().tag
    }

    /// The language's name in that language.
    pub fn name(self) -> &'static str {
        self.language().name
    }

    /// The locale with exactly this [tag](Self::tag).
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|locale| locale.tag() == tag)
    }

    /// The first of a system's languages that the game speaks, or else English. They may be
    /// written as `zh-TW` or as `pt_BR.UTF-8`.
    pub fn best(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let closest = |tag: &str| closest(tag, BUILT).map(|index| Self::ALL[index]);
        wanted.into_iter().find_map(|tag| closest(tag.as_ref())).unwrap_or_default()
    }

    /// The nearer of English and Simplified Chinese, for the handheld, which has only those.
    pub fn or_built_in(self) -> Self {
        if self.tag().starts_with("zh") { Self::CHINESE } else { Self::ENGLISH }
    }

    pub(crate) fn is_built_in(self) -> bool {
        usize::from(self.0) < BUILT_IN
    }

    pub(crate) fn language(self) -> &'static Language {
        &BUILT[usize::from(self.0)]
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

fn closest(wanted: &str, languages: &[Language]) -> Option<usize> {
    let mut parts = wanted.split(['-', '_', '.', '@']);
    let (primary, second) = (parts.next()?, parts.next().unwrap_or_default());
    let is_wanted = |language: &Language| {
        language.tag.split('-').next().is_some_and(|own| own.eq_ignore_ascii_case(primary))
    };
    // A script comes before a region, so `zh-Hans-HK` stays simplified.
    let traditional = ["Hant", "TW", "HK", "MO"].iter().any(|it| it.eq_ignore_ascii_case(second));
    let in_script = |it: &Language| is_wanted(it) && it.tag.ends_with("-Hant") == traditional;
    languages.iter().position(in_script).or_else(|| languages.iter().position(is_wanted))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::LANGUAGES;

    #[test]
    fn a_system_tag_finds_its_language_and_script() {
        for (wanted, tag) in [
            ("en_GB.UTF-8", Some("en")),
            ("en-HK", Some("en")),
            ("ZH", Some("zh-Hans")),
            ("zh_SG", Some("zh-Hans")),
            ("zh-Hans-HK", Some("zh-Hans")),
            ("zh_TW.Big5", Some("zh-Hant")),
            ("zh-hant-CN", Some("zh-Hant")),
            ("pt-PT", Some("pt-BR")),
            ("de@euro", Some("de")),
            ("kok-IN", None),
            ("C.UTF-8", None),
            ("", None),
        ] {
            assert_eq!(closest(wanted, LANGUAGES).map(|at| LANGUAGES[at].tag), tag, "{wanted}");
        }
        assert_eq!(closest("zh-TW", &LANGUAGES[..2]), Some(1));
    }

    #[test]
    fn the_first_language_that_is_spoken_wins() {
        assert_eq!(Locale::best(["tlh", "zh-CN", "en"]), Locale::CHINESE);
        assert_eq!(Locale::best(["tlh"]), Locale::ENGLISH);
        assert_eq!(Locale::from_tag("zh-Hans"), Some(Locale::CHINESE));
        assert_eq!(Locale::from_tag("zh"), None);
    }

    #[test]
    fn plural_forms_agree_with_the_samples_of_cldr() {
        let samples: [(&str, &[&[usize]]); 5] = [
            ("zh-Hans zh-Hant ja ko vi id", &[&[0, 1, 2, 15, 1_000_000]]),
            ("en de", &[&[1], &[0, 2, 11, 21, 1_000_000]]),
            ("es", &[&[1], &[1_000_000], &[0, 2, 16, 100_000]]),
            ("fr pt-BR", &[&[0, 1], &[1_000_000], &[2, 17, 100_000]]),
            ("ru", &[&[1, 21, 101, 1001], &[2, 4, 22, 102], &[0, 5, 11, 12, 14, 19, 100, 111]]),
        ];
        for language in LANGUAGES {
            let is_its = |tags: &str| tags.split(' ').any(|tag| tag == language.tag);
            let (_, forms) = samples.iter().find(|(tags, _)| is_its(tags)).unwrap();
            for (form, counts) in forms.iter().enumerate() {
                for &count in *counts {
                    assert_eq!(language.plurals.form(count), form, "{} {count}", language.tag);
                }
            }
        }
    }
}
