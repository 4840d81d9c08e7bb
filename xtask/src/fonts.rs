//! The window's fonts: Nunito for alphabets, and Noto Sans CJK cut down to the catalogue.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use i18n::Locale;
use skrifa::{FontRef, MetadataProvider};

use crate::assets::folder;
use crate::shell::{files_under, root, run};

const LATIN: &str = "20-7e,a0-ff,152,153,2013,2014,2018,2019,201c,201d,2022,2026,20ac,2212";
/// What Vietnamese, Russian and the other languages' punctuation need besides.
const WIDER: &str = "102,103,110,111,128,129,168,169,178,1a0,1a1,1af,1b0,1ea0-1ef9,\
                     401,410-44f,451,201a,201e,2039,203a,2116";
/// Nunito's ascent and descent. The CJK fonts take them too, so that the baselines meet.
const LINE: [(&str, i32); 2] = [("ascent", 1011), ("descent", -353)];
/// Kept even while no text uses them.
const SYMBOLS: &str = "←↑→↓★☆□，。、！？：；（）「」《》";
/// Domains of the catalogue that other fonts draw.
const DRAWN_ELSEWHERE: [&str; 2] = ["page", "tui"];
/// Where code puts signs of its own, such as × and ★, among the words that a window shows.
const STRING_FOLDERS: [&str; 4] =
    ["crates/app/src", "crates/play/src", "crates/ui/desktop/src", "crates/ui/screens/src"];
/// The game's fonts never draw their characters: the emoji behind the pictures and in a shared result,
/// keyboard layouts, and the names of a list's languages, which take a system font as its words do.
const UNSHOWN: [&str; 4] =
    ["view/picture.rs", "modes/daily/sharing.rs", "input.rs", "words/languages.rs"];

/// A language, its place in Noto's collection, and its file. The first serves all others too.
const CJK: [(&str, u8, &str); 4] = [
    ("zh-Hans", 2, "chinese.otf"),
    ("zh-Hant", 3, "traditional.otf"),
    ("ja", 0, "japanese.otf"),
    ("ko", 1, "korean.otf"),
];

type Characters = BTreeSet<char>;

pub(crate) fn make_cjk(noto: &Path, scratch: &Path) -> Result<()> {
    ensure!(noto.exists(), "{} is missing: install fonts-noto-cjk-extra", noto.display());
    let (font, header) = (scratch.join("cjk.otf"), scratch.join("hhea.ttx"));
    for (_, number, file) in CJK {
        let text = String::from_iter(needed_of(file)?);
        let choice = [format!("--font-number={number}"), format!("--text={text}")];
        run(subset(noto, &font).args(choice).arg("--layout-features="))
            .context("`pip install fonttools` gives pyftsubset")?;

        run(Command::new("ttx").args(["-q", "-t", "hhea", "-o"]).args([&header, &font]))?;
        let [ascent, descent] = LINE.map(|(name, value)| format!("<{name} value=\"{value}\"/>"));
        // Of two values for one field, ttx keeps the later.
        let edited =
            fs::read_to_string(&header)?.replace("</hhea>", &format!("{ascent}{descent}</hhea>"));
        fs::write(&header, edited)?;
        let output = folder().join(file);
        let mut merge = Command::new("ttx");
        merge.args(["-q", "-b", "--no-recalc-timestamp", "-m"]).arg(&font).arg("-o");
        run(merge.args([&output, &header]))?;
        let (count, bytes) = (text.chars().count(), fs::metadata(output)?.len());
        println!("{file}: {count} characters in {bytes} bytes");
    }
    Ok(())
}

pub(crate) fn make_alphabets(scratch: &Path) -> Result<()> {
    run(Command::new("npm")
        .args(["install", "--no-save", "--prefix"])
        .arg(scratch)
        .arg("@expo-google-fonts/nunito@0.4.2"))?;
    let files = scratch.join("node_modules/@expo-google-fonts/nunito");
    for (weight, ending) in [("600SemiBold", ""), ("800ExtraBold", "-bold")] {
        let font = files.join(format!("{weight}/Nunito_{weight}.ttf"));
        for (name, codes) in [("latin", LATIN.into()), ("wide", format!("{LATIN},{WIDER}"))] {
            let choice = ["--layout-features=kern", &format!("--unicodes={codes}")];
            run(subset(&font, &folder().join(format!("{name}{ending}.ttf"))).args(choice))?;
        }
    }
    Ok(())
}

/// The characters that a window would show as boxes, or in another language's form.
pub(crate) fn missing() -> Result<Characters> {
    let mut missing = Characters::new();
    for (.., file) in CJK {
        missing.extend(lacking(file, needed_of(file)?)?);
    }
    Ok(missing)
}

fn subset(font: &Path, output: &Path) -> Command {
    let mut command = Command::new("pyftsubset");
    command.arg(font).arg(format!("--output-file={}", output.display()));
    // A character that no font has then shows as a box, and not as a gap.
    command.arg("--notdef-outline");
    // Without subroutines a font is larger on disk and smaller once compressed.
    command.args(["--no-hinting", "--desubroutinize", "--drop-tables+=BASE,VORG,vhea,vmtx,STAT"]);
    command
}

fn lacking(file: &str, mut characters: Characters) -> Result<Characters> {
    let bytes = fs::read(folder().join(file)).with_context(|| format!("reading {file}"))?;
    let glyphs = FontRef::new(&bytes)?.charmap();
    characters.retain(|&character| glyphs.map(character).is_none());
    Ok(characters)
}

/// What the languages that this CJK font serves need beyond the alphabets.
fn needed_of(file: &str) -> Result<Characters> {
    let file_of = |locale: Locale| CJK.iter().find(|it| it.0 == locale.tag()).unwrap_or(&CJK[0]).2;
    let mut characters: Characters = SYMBOLS.chars().collect();
    for &locale in Locale::ALL.iter().filter(|&&locale| file_of(locale) == file) {
        characters.extend(i18n::characters(locale, |domain| !DRAWN_ELSEWHERE.contains(&domain)));
    }
    if file == CJK[0].2 {
        characters.extend(in_code()?);
    }
    lacking("wide.ttf", characters)
}

fn in_code() -> Result<Characters> {
    let mut characters = Characters::new();
    for folder in STRING_FOLDERS.map(|folder| root().join(folder)).iter().filter(|it| it.exists()) {
        for file in files_under(folder)? {
            let name = file.strip_prefix(folder)?;
            if name.to_string_lossy().contains("tests") || UNSHOWN.map(Path::new).contains(&name) {
                continue;
            }
            let source = fs::read_to_string(&file).with_context(|| file.display().to_string())?;
            characters.extend(shown(&source));
        }
    }
    Ok(characters)
}

fn shown(source: &str) -> impl Iterator<Item = char> {
    let before_tests = source.lines().take_while(|line| !line.starts_with("mod tests {"));
    let code = before_tests.filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(str::chars).filter(|character| !character.is_control())
}

#[cfg(test)]
mod tests {
    use skrifa::instance::{LocationRef, Size};

    use super::*;

    #[test]
    fn the_fonts_share_a_baseline() {
        let alphabets = ["latin.ttf", "latin-bold.ttf", "wide.ttf", "wide-bold.ttf"];
        for name in alphabets.into_iter().chain(CJK.map(|(.., file)| file)) {
            let file = fs::read(folder().join(name)).unwrap();
            let line =
                FontRef::new(&file).unwrap().metrics(Size::unscaled(), LocationRef::default());
            assert_eq!([line.ascent, line.descent], LINE.map(|(_, value)| value as f32), "{name}");
        }
    }

    #[test]
    fn both_weights_have_the_alphabets_and_no_han() {
        for file in ["wide.ttf", "wide-bold.ttf"] {
            assert_eq!(lacking(file, "ßœ„ỨđЁя猫".chars().collect()).unwrap(), ['猫'].into());
        }
    }

    #[test]
    fn comments_and_tests_need_no_glyphs() {
        let source = "  // 注\nText(\"猫\")\nmod tests {\n\"试\"";
        assert_eq!(shown(source).collect::<String>(), "Text(\"猫\")");
    }
}
