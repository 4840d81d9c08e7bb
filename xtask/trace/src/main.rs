//! Writes the drawings and words that the game embeds. `cargo xtask assets --all` runs each of these:
//!
//! | Arguments | Writes |
//! |---|---|
//! | `tiles FOLDER [FONT]` | the art crate's sheets of pictures, and with a font its `characters.svg` |
//! | `drawings FOLDER PACKAGES` | the emoji crate's `emoji.txt` and `drawings.bin` |
//! | `words FOLDER PACKAGES` | its `words.bin`, for the emoji that are in `emoji.txt` |
//!
//! `PACKAGES` is the `node_modules` with CLDR's annotations. This is a package of its own so that no
//! ordinary build compiles an SVG library.

mod cldr;
mod drawings;
mod outline;
mod words;

use std::fmt::Write as _;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use journey::World;
use skrifa::FontRef;

/// The characters that the Mahjong set uses.
const CHARACTERS: &str = "一二三四五六七八九萬東南西北中發福寿吉春";
/// Asks the art crate for an outline about each picture.
const OUTLINED: &str = r#" class="outlined""#;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["tiles", folder] => tiles(folder.as_ref()),
        ["tiles", folder, font] => {
            tiles(folder.as_ref())?;
            characters(folder.as_ref(), font)
        }
        ["drawings", folder, packages] => drawings::write(folder.as_ref(), packages.as_ref()),
        ["words", folder, packages] => words::write(folder.as_ref(), packages.as_ref()),
        _ => bail!("usage: xtask-trace tiles FOLDER [FONT] | (drawings | words) FOLDER PACKAGES"),
    }
}

fn tiles(folder: &Path) -> Result<()> {
    let family = |pictures: &[char]| {
        sheet(OUTLINED, &String::from_iter(pictures), |it| outline::picture(&it.to_string()))
    };
    fs::write(folder.join("pictures.svg"), family(&emoji::CLASSIC)?)?;
    for world in World::ALL {
        fs::write(folder.join(format!("worlds/{}.svg", world.name())), family(world.pictures())?)?;
    }
    Ok(())
}

fn characters(folder: &Path, font: &str) -> Result<()> {
    let font = fs::read(font).with_context(|| format!("reading {font}"))?;
    let font = FontRef::new(&font)?;
    let characters = sheet("", CHARACTERS, |name| outline::character(&font, name))?;
    Ok(fs::write(folder.join("characters.svg"), characters)?)
}

fn sheet(class: &str, names: &str, trace: impl Fn(char) -> Result<String>) -> Result<String> {
    let height = names.chars().count().div_ceil(8) * 1100;
    let mut sheet =
        format!(r#"<svg{class} xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8800 {height}">"#);
    for (index, name) in names.chars().enumerate() {
        let (x, y) = (index % 8 * 1100, index / 8 * 1100);
        let paths = trace(name).with_context(|| format!("tracing {name}"))?;
        write!(sheet, "\n<g id=\"{name}\" transform=\"translate({x} {y})\">\n{paths}</g>")?;
    }
    Ok(sheet + "\n</svg>\n")
}

/// Packs texts as the emoji crate reads them.
fn archive(texts: &[String]) -> Vec<u8> {
    let mut archive = Vec::new();
    for text in texts {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9);
        archive.extend((packed.len() as u32).to_le_bytes());
        archive.extend(packed);
    }
    archive
}
