//! A text in every language, and putting values into it.
//!
//! Its built-in wordings are one string, so a text costs a pointer and a length where it is used,
//! and the linker drops those that are not.

use alloc::string::String;
use core::fmt::{Display, Write};

use crate::Locale;
use crate::language::{NEXT_FORM, NEXT_LANGUAGE};

/// One message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub(crate) built_in: &'static str,
    /// Its place in each pack.
    #[cfg(feature = "packs")]
    place: u16,
}

impl Text {
    pub(crate) const fn new(built_in: &'static str, _place: u16) -> Self {
        Self {
            built_in,
            #[cfg(feature = "packs")]
            place: _place,
        }
    }

    /// All the forms, and the language that they are in: English if there is no translation.
    pub(crate) fn wording(self, locale: Locale) -> (Locale, &'static str) {
        #[cfg(feature = "packs")]
        if let Some(translation) = locale.translation(self.place) {
            return (locale, translation);
        }
        let locale = if locale.is_built_in() { locale } else { Locale::ENGLISH };
        (locale, part(self.built_in, NEXT_LANGUAGE, locale.0.into()))
    }

    /// The wording, with its placeholders as they are.
    pub fn get(self, locale: Locale) -> &'static str {
        self.wording(locale).1
    }

    /// Puts the values in for `{0}` to `{9}`. They are never searched for placeholders themselves.
    pub fn fill(self, locale: Locale, values: &[&dyn Display]) -> String {
        fill(self.get(locale), 0, values)
    }
}

/// A message whose wording depends on a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Plural(pub(crate) Text);

impl Plural {
    /// Takes the form for `count`, and puts in the count for `{n}` and the values for `{0}` to `{9}`.
    pub fn fill(self, locale: Locale, count: usize, values: &[&dyn Display]) -> String {
        let (locale, forms) = self.0.wording(locale);
        fill(part(forms, NEXT_FORM, locale.language().plurals.form(count)), count, values)
    }
}

fn part(parts: &'static str, separator: char, index: usize) -> &'static str {
    parts.split(separator).nth(index).unwrap_or_default()
}

/// The build script has seen to it that every brace belongs to a placeholder.
fn fill(wording: &str, count: usize, values: &[&dyn Display]) -> String {
    let mut filled = String::new();
    let mut characters = wording.chars();
    while let Some(character) = characters.next() {
        if character != '{' {
            filled.push(character);
            continue;
        }
        let value = match characters.next().and_then(|name| name.to_digit(10)) {
            Some(index) => values.get(index as usize).copied(),
            None => Some(&count as &dyn Display),
        };
        debug_assert!(value.is_some(), "too few values for {wording:?}");
        if let Some(value) = value {
            // Writing to a string cannot fail.
            let _ = write!(filled, "{value}");
        }
        characters.next();
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_go_where_each_language_wants_them_and_stay_text() {
        let text = Text::new("{0} of {1}\0{1}之{0}", 0);
        assert_eq!(text.fill(Locale::ENGLISH, &[&"{1}", &2]), "{1} of 2");
        assert_eq!(text.fill(Locale::CHINESE, &[&1, &2]), "2之1");
    }

    #[test]
    fn a_count_chooses_the_form() {
        let text = Plural(Text::new("a pair in {0}\u{1}{n} pairs in {0}\0{0}：{n} 对", 0));
        assert_eq!(text.fill(Locale::ENGLISH, 1, &[&"x"]), "a pair in x");
        assert_eq!(text.fill(Locale::ENGLISH, 11, &[&"x"]), "11 pairs in x");
        assert_eq!(text.fill(Locale::CHINESE, 1, &[&"x"]), "x：1 对");
    }
}
