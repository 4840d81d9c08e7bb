//! The whole catalogue, for the tools that make the site and the fonts. Using it links every text.

use crate::{LISTING, Locale, Plural, Text};

pub(crate) enum Listed {
    Text(Text),
    Plural(Plural),
}

fn all() -> impl Iterator<Item = (&'static str, &'static str, Text)> {
    let each = LISTING.iter();
    each.map(|(domain, key, Listed::Text(text) | Listed::Plural(Plural(text)))| {
        (*domain, *key, *text)
    })
}

/// The keys and texts of one domain, without its plurals.
pub fn domain(name: &str) -> impl Iterator<Item = (&'static str, Text)> {
    LISTING.iter().filter_map(move |(domain, key, listed)| match listed {
        Listed::Text(text) if *domain == name => Some((*key, *text)),
        _ => None,
    })
}

/// The domain and key of every text, and the string that a program which uses it holds.
pub fn compiled() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    all().map(|(domain, key, text)| (domain, key, text.built_in))
}

/// The domain and key of each text that shows in English for want of a translation.
pub fn untranslated(locale: Locale) -> impl Iterator<Item = (&'static str, &'static str)> {
    let missing = all().filter(move |(.., text)| text.wording(locale).0 != locale);
    missing.map(|(domain, key, _)| (domain, key))
}

/// What a font needs for a language's name and for the domains that pass `shown`, with repeats.
pub fn characters(locale: Locale, shown: impl Fn(&str) -> bool) -> impl Iterator<Item = char> {
    let texts = all().filter(move |(domain, ..)| shown(domain));
    let characters = texts.flat_map(move |(.., text)| text.get(locale).chars());
    characters.chain(locale.name().chars()).filter(|character| !character.is_control())
}
