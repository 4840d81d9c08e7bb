//! `xtask-site CHECKOUT PROGRAMS` assembles `target/site` from the folder of compiled programs, and
//! bundles it as `target/lianliankan.html`.
//!
//! All that a release runs lies in a folder named after its content, so no cache or host can mix
//! two releases. Only the page, the service worker, the manifest and the pictures keep their names.
//! In that folder, `parts` holds what a page fetches only when it needs it.

mod icons;
mod one_file;
mod programs;
mod references;
mod showcase;
mod shrink;
mod split;
mod texts;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use art::SpriteSheet;
use i18n::Locale;

use programs::{IMPORTER, REST, WASM};

/// Contents by path within the site.
type Files = BTreeMap<String, Vec<u8>>;

/// The files of `web/` whose `{{placeholders}}` are filled in.
const TEMPLATES: [&str; 3] = ["index.html", "manifest.webmanifest", "service-worker.js"];
/// The page and its worker, which are not among the files that the worker lists.
const ENTRIES: [&str; 2] = ["index.html", "service-worker.js"];
/// Starts the program's download a round trip before `main.js` could. A preload would be fetched twice by
/// a browser that does not match it with the later request. `main.js` reports a failure.
const EARLY_SCRIPT: &str =
    "(window.program = fetch(document.currentScript.dataset.program)).catch(Object)";
/// What `main.js` imports before it can show progress, and so the first to be preloaded.
const FIRST_SCRIPTS: [&str; 4] = ["dom.js", "language.js", "source.js", "texts.js"];
const LICENCES: [&str; 5] = [
    "LICENSE",
    "crates/ui/art/assets/LICENSE-pictures.txt",
    "crates/ui/art/assets/LICENSE-fonts.txt",
    "crates/formats/emoji/assets/LICENSE-drawings.txt",
    "crates/formats/emoji/assets/LICENSE-words.txt",
];

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [root, programs] = &arguments[..] else { bail!("usage: xtask-site CHECKOUT PROGRAMS") };
    let site = assemble(Path::new(root), Path::new(programs), address()?.as_deref())?;
    let [folder, file] =
        ["target/site", "target/lianliankan.html"].map(|it| Path::new(root).join(it));
    write(&site, &folder)?;
    fs::write(
        &file,
        bundle::whole_game(
            &Vec::from_iter(emoji::File::all().map(emoji::File::path)),
            bundle::release_in(&folder)?,
        )?,
    )?;
    println!("The site is in {}, and as one file in {}", folder.display(), file.display());
    Ok(())
}

/// Where the site will be, if the build is told.
fn address() -> Result<Option<String>> {
    let address = env::var("LIANLIANKAN_SITE").unwrap_or_default();
    let is_web = ["https://", "http://"].iter().any(|scheme| address.starts_with(scheme));
    let is_plain = !address.contains(|it: char| it.is_whitespace() || "#?".contains(it));
    ensure!(
        address.is_empty() || is_web && is_plain,
        "LIANLIANKAN_SITE is {address:?}, and not an address like https://example.org/game/"
    );
    Ok(is_web.then_some(address))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("reading {}", path.display()))
}

/// With the same line ends on every system.
fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?.replace('\r', ""))
}

fn assemble(root: &Path, programs: &Path, address: Option<&str>) -> Result<Files> {
    let mut files = release_files(root, programs)?;
    let mut site = icons::all()?;
    for name in TEMPLATES {
        let filled = texts::fill(name, &read_text(&root.join("web").join(name))?)
            .replace("{{early}}", EARLY_SCRIPT)
            .replace("{{early-hash}}", &one_file::hash(EARLY_SCRIPT))
            .replace("{{wasm-bytes}}", &files[WASM].len().to_string())
            .replace("{{preview}}", &texts::for_html(&showcase::preview_address(address)))
            .replace("\"{{shortcuts}}\"", &showcase::shortcuts());
        site.insert(name.into(), filled.into());
    }
    let licences = LICENCES.iter().map(|name| read_text(&root.join(name)));
    let licences = licences.collect::<Result<Vec<_>>>()?.join("\n\n");
    let page = str::from_utf8(&site["index.html"])?;
    one_file::add_template(&mut files, page, &licences, address, root)?;
    site.insert("licences.txt".into(), licences.into());
    // These come after the template, as a list's bundle holds only those that the list needs.
    for file in emoji::File::all() {
        let content = file.packed().with_context(|| format!("{file:?} is missing"))?;
        files.insert(file.path(), content.into());
    }

    let mut hasher = DefaultHasher::new();
    (&site, &files).hash(&mut hasher);
    let release = format!("{:016x}", hasher.finish());
    let preloads: String = FIRST_SCRIPTS
        .map(|name| format!(r#"<link rel="modulepreload" href="{release}/{name}">"#))
        .concat();
    site.extend(files.into_iter().map(|(name, content)| (format!("{release}/{name}"), content)));

    // The worker stores only those of the emoji's files that a page has used.
    let emoji = format!("{release}/parts/{}", emoji::File::PREFIX);
    let kept = site.keys().map(String::as_str);
    let kept = kept.filter(|name| !ENTRIES.contains(name) && !name.starts_with(&emoji));
    let kept = kept.collect::<Vec<_>>().join(" ");
    for name in ENTRIES {
        let filled = str::from_utf8(&site[name])?
            .replace("{{release}}", &release)
            .replace("{{files}}", &kept)
            .replace("<!-- {{preloads}} -->", &preloads);
        site.insert(name.into(), filled.into());
    }
    site.extend(showcase::pictures(root)?);
    Ok(site)
}

/// What lies in the release's own folder.
fn release_files(root: &Path, programs: &Path) -> Result<Files> {
    // The type checker finds the declarations of all generated scripts here.
    let generated = root.join("target/wasm/bound");
    programs::generate(programs, &generated)?;
    fs::write(generated.join("texts.js"), texts::script())?;

    let mut files = Files::from([
        ("latin.ttf".into(), art::FONT.into()),
        ("latin-bold.ttf".into(), art::FONT_BOLD.into()),
        ("parts/wide.ttf".into(), art::FONT_WIDE.into()),
        ("parts/wide-bold.ttf".into(), art::FONT_WIDE_BOLD.into()),
        (format!("parts/{IMPORTER}"), read(&generated.join(IMPORTER))?),
        (format!("parts/{REST}"), read(&generated.join(REST))?),
        ("parts/puzzles.txt".into(), puzzles::RATED.into()),
        ("parts/mahjong.svg".into(), SpriteSheet::mahjong().text().into()),
    ]);
    // The program holds the first world's pictures, and English and Chinese.
    for &world in &journey::World::ALL[1..] {
        let name = format!("parts/world-{}.svg", world.index());
        files.insert(name, SpriteSheet::of_world(world).text().into());
    }
    for locale in Locale::ALL {
        files
            .extend(locale.pack().map(|pack| (format!("parts/{}.txt", locale.tag()), pack.into())));
    }
    for name in [WASM, "game.js", "importer.js", "texts.js"] {
        files.insert(name.into(), read(&generated.join(name))?);
    }
    for entry in fs::read_dir(root.join("web/src"))? {
        let entry = entry?;
        files.insert(entry.file_name().display().to_string(), read(&entry.path())?);
    }
    for (_, script) in files.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        *script = without_comments(str::from_utf8(script)?).into();
    }
    Ok(files)
}

/// Empties the lines that hold only a comment, so that an error's line number still holds.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| ["//", "/**", "* ", "*/"].iter().any(|it| line.starts_with(it));
    let code = |line| if is_comment(line) || line == "*" { "" } else { line };
    script.lines().flat_map(|line| [code(line.trim_start()), "\n"]).collect()
}

fn write(site: &Files, folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, content) in site {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, content)?;
    }
    Ok(())
}
