//! The handheld's font, in English and Chinese.
//!
//! The firmware has glyphs only for the texts that are linked into it. The handheld in a window or
//! a page can show more, and has a second file for those.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use i18n::Locale;

use crate::shell::{root, run};

const LOCALES: [Locale; 2] = [Locale::ENGLISH, Locale::CHINESE];
/// What code puts among the words.
const SIGNS: &str = "·×–…←↑→↓★☆连看";
/// The domains that the handheld shows in no program.
const NOT_ON_HANDHELD: &[&str] = &["editor", "kinds", "page", "screens", "tui"];
const FIRMWARE_GLYPHS: &str = "glyphs.bin";
const MORE_GLYPHS: &str = "more.bin";
/// The length of one glyph in those files, which starts with its code point.
const RECORD: usize = 21;

type Characters = BTreeSet<char>;

/// Remakes the glyphs that the firmware lacks.
pub(crate) fn make() -> Result<()> {
    draw(MORE_GLYPHS, beyond_firmware()?)
}

/// Remakes both files, the first for the texts in this firmware image.
pub(crate) fn make_for(image: &[u8]) -> Result<()> {
    draw(FIRMWARE_GLYPHS, needed_by(image))?;
    make()
}

pub(crate) fn missing() -> Result<Characters> {
    Ok(&beyond_firmware()? - &glyphs(MORE_GLYPHS)?)
}

pub(crate) fn check_against(image: &[u8]) -> Result<()> {
    let missing = String::from_iter(&needed_by(image) - &glyphs(FIRMWARE_GLYPHS)?);
    ensure!(missing.is_empty(), "the firmware has no glyph for {missing}: build it with --font");
    Ok(())
}

fn font_file(name: &str) -> PathBuf {
    root().join("crates/handheld/shell/font").join(name)
}

fn draw(file: &str, characters: Characters) -> Result<()> {
    run(Command::new("bash").arg(font_file("draw")).arg(file).arg(String::from_iter(characters)))
}

fn glyphs(file: &str) -> Result<Characters> {
    let code = |record: &[u8]| char::from_u32(u16::from_le_bytes([record[0], record[1]]).into());
    Ok(fs::read(font_file(file))?.chunks_exact(RECORD).filter_map(code).collect())
}

fn needed_by(image: &[u8]) -> Characters {
    let image = String::from_utf8_lossy(image);
    let linked = i18n::compiled().map(|(.., text)| text).filter(|text| image.contains(text));
    let characters = linked.chain(LOCALES.map(Locale::name)).chain([SIGNS]).flat_map(str::chars);
    characters.filter(|character| !character.is_control()).chain(' '..='~').collect()
}

fn beyond_firmware() -> Result<Characters> {
    let characters = |locale| i18n::characters(locale, |domain| !NOT_ON_HANDHELD.contains(&domain));
    let all: Characters = LOCALES.into_iter().flat_map(characters).collect();
    Ok(&all - &glyphs(FIRMWARE_GLYPHS)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_image_needs_glyphs_only_for_the_texts_that_it_holds() {
        let (.., cactus) = i18n::compiled()
            .find(|&(domain, key, _)| (domain, key) == ("kinds", "PICTURES[7]"))
            .unwrap();
        let needed = needed_by(&[b"\xf0\x9f", cactus.as_bytes(), b"\xe4"].concat());
        assert_eq!(String::from_iter(&needed - &needed_by(b"")), "人仙掌");
    }
}
