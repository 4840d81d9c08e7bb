//! `cargo xtask words`: fails if a language lacks a text, or a font a glyph.

use anyhow::{Result, ensure};
use i18n::Locale;

use crate::{fonts, pixel_font};

pub(crate) fn check() -> Result<()> {
    let mut faults = Vec::new();
    for &locale in Locale::ALL {
        faults.extend(i18n::untranslated(locale).map(|(domain, key)| {
            format!("{}/{domain}.po: {key} is missing, empty, fuzzy or out of date", locale.tag())
        }));
    }
    for (face, missing) in [("window", fonts::missing()?), ("handheld", pixel_font::missing()?)] {
        if !missing.is_empty() {
            let missing = String::from_iter(missing);
            faults.push(format!("the {face} has no glyph for {missing}: run `cargo xtask assets`"));
        }
    }
    ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
    println!("{} texts in {} languages", i18n::compiled().count(), Locale::ALL.len());
    Ok(())
}
