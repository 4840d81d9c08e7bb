//! Writes checked catalogues as Rust.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::catalogue::{Domain, Entry, Key};
use crate::language::{BUILT_IN, LANGUAGES, Language, NEXT_LANGUAGE};

pub(crate) fn write(languages: &[Language], domains: &[Domain]) -> String {
    let position = |language: &Language| LANGUAGES.iter().position(|it| it.tag == language.tag);
    let built = languages.iter().filter_map(position);
    let built: String = built.map(|at| format!("language::LANGUAGES[{at}], ")).collect();
    let locales: String = (0..languages.len()).map(|at| format!("Locale({at}), ")).collect();
    let listing: String = domains.iter().flat_map(listing).collect();
    let mut places = 0..;
    let modules: String = domains.iter().map(|domain| module(domain, &mut places)).collect();
    let packs = if cfg!(feature = "packs") { packs(languages, domains) } else { String::new() };
    format!(
        "const BUILT: &[language::Language] = &[{built}];\n\
         const LOCALES: &[Locale] = &[{locales}];\n\
         static LISTING: &[(&str, &str, listing::Listed)] = &[\n{listing}];\n\
         {packs}{modules}"
    )
}

fn wordings(entry: &Entry) -> impl Iterator<Item = &str> {
    entry.packed.split(NEXT_LANGUAGE)
}

fn packs(languages: &[Language], domains: &[Domain]) -> String {
    let entries = || domains.iter().flat_map(|domain| domain.entries.values());
    let mut hasher = DefaultHasher::new();
    entries().for_each(|entry| wordings(entry).next().hash(&mut hasher));
    let fingerprint = format!("{:016x}", hasher.finish());
    let pack = |language: usize| -> String {
        let texts = entries().map(|entry| wordings(entry).nth(language).unwrap_or_default());
        let parts = [&*fingerprint].into_iter().chain(texts);
        parts.flat_map(|part| part.chars().chain([NEXT_LANGUAGE])).collect()
    };
    let held = if cfg!(feature = "all-languages") { languages.len() } else { BUILT_IN };
    format!(
        "const FINGERPRINT: &str = {fingerprint:?};\n\
         const LISTED: usize = {};\n\
         #[allow(clippy::octal_escapes)]\n\
         static PACKS: &[&str] = &{:?};\n",
        entries().count(),
        Vec::from_iter((BUILT_IN..held).map(pack))
    )
}

fn type_of(entry: &Entry) -> &'static str {
    if entry.is_plural { "Plural" } else { "Text" }
}

fn listing(domain: &Domain) -> impl Iterator<Item = String> {
    let name = &domain.name;
    domain.entries.iter().map(move |(key, entry)| {
        format!("({name:?}, \"{key}\", listing::Listed::{}({name}::{key})),\n", type_of(entry))
    })
}

fn module(domain: &Domain, places: &mut impl Iterator<Item = u16>) -> String {
    let entries: Vec<_> = domain.entries.iter().collect();
    let named_alike = entries.chunk_by(|a, b| a.0.name == b.0.name);
    let items: String = named_alike.map(|entries| item(entries, places)).collect();
    format!(
        "#[doc(hidden)]\n#[allow(clippy::octal_escapes)]\npub mod {} {{\n{items}}}\n",
        domain.name
    )
}

/// A constant, or a table of all the entries that share a name.
fn item(entries: &[(&Key, &Entry)], places: &mut impl Iterator<Item = u16>) -> String {
    let (Key { name, index }, first) = entries[0];
    let kind = format!("crate::{}", type_of(first));
    let values: Vec<_> = entries.iter().zip(places).map(|((_, it), at)| value(it, at)).collect();
    let (length, values) = (values.len(), values.join(",\n"));
    match index {
        None => format!("pub const {name}: {kind} = {values};\n"),
        Some(_) => format!("pub static {name}: [{kind}; {length}] = [\n{values}];\n"),
    }
}

fn value(entry: &Entry, place: u16) -> String {
    let built_in = Vec::from_iter(wordings(entry).take(BUILT_IN)).join(&NEXT_LANGUAGE.to_string());
    let text = format!("crate::Text::new({built_in:?}, {place})");
    if entry.is_plural { format!("crate::Plural({text})") } else { text }
}
