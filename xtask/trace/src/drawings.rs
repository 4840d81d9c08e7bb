//! Traces every emoji that CLDR names, and cuts them into sheets for a page to fetch.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use emoji::Language;
use unicode_width::UnicodeWidthChar;

use crate::cldr::{self, is_skin_tone};
use crate::{archive, outline};

/// A sheet ends once it has this much. Skin tones count for less, as they compress to little.
const SHEET_BYTES: usize = 24_000;
const TONES_TO_A_DRAWING: usize = 8;

pub(crate) fn write(folder: &Path, packages: &Path) -> Result<()> {
    let named = cldr::read(packages, Language::default())?.into_keys().map(|it| qualified(&it));
    let mut all = Vec::from_iter(named.filter(|emoji| outline::twemoji(emoji).is_some()));
    // Neighbours in Unicode are often of one topic, and so in one list.
    let untoned = |emoji: &str| emoji.replace(is_skin_tone, "").replace('\u{fe0f}', "");
    all.sort_by_cached_key(|emoji| (untoned(emoji), emoji.contains(is_skin_tone), emoji.clone()));

    let (mut lines, mut sheets) = (Vec::<Vec<&str>>::new(), Vec::<String>::new());
    let mut bytes = SHEET_BYTES;
    for family in all.chunk_by(|one, other| untoned(one) == untoned(other)) {
        if bytes >= SHEET_BYTES {
            bytes = 0;
            lines.push(Vec::new());
            sheets.push(String::new());
        }
        let last = sheets.len() - 1;
        for (place, emoji) in family.iter().enumerate() {
            let paths = outline::picture(emoji).with_context(|| format!("tracing {emoji}"))?;
            bytes += paths.len() / if place == 0 { 1 } else { TONES_TO_A_DRAWING };
            lines[last].push(emoji);
            sheets[last] += &(paths + "\n");
        }
    }
    let lines = lines.iter().map(|line| line.join(" ") + "\n");
    fs::write(folder.join("emoji.txt"), String::from_iter(lines))?;
    Ok(fs::write(folder.join("drawings.bin"), archive(&sheets))?)
}

/// Puts U+FE0F after each character that is a letter by default. Those are the narrow ones.
fn qualified(emoji: &str) -> String {
    let (mut text, mut symbols) = (String::new(), emoji.chars().peekable());
    while let Some(symbol) = symbols.next() {
        text.push(symbol);
        let is_letter = symbol.width() == Some(1) && !('🇦'..='🇿').contains(&symbol);
        if is_letter && !symbols.peek().copied().is_some_and(is_skin_tone) {
            text.push('\u{fe0f}');
        }
    }
    text
}
