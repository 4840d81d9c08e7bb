//! `xtask-site CHECKOUT WASM [PORT]` assembles `target/site`, and with a port serves it.
//!
//! All that a release runs lies in a folder named after its content, so no cache or host can mix
//! two releases. Only the page, the service worker, the manifest and the icons keep their names.

mod icons;
mod serve;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

/// Contents by path within the site.
type Files = BTreeMap<String, Vec<u8>>;

const WASM: &str = "game_bg.wasm";
/// The files of `web/` whose `{{placeholders}}` are filled in.
const TEMPLATES: [&str; 2] = ["index.html", "service-worker.js"];
const LICENCES: [&str; 3] =
    ["LICENSE", "crates/art/assets/LICENSE-pictures.txt", "crates/art/assets/LICENSE-fonts.txt"];

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [root, wasm, port @ ..] = &arguments[..] else {
        bail!("usage: xtask-site CHECKOUT WASM [PORT]")
    };
    let site = assemble(Path::new(root), Path::new(wasm))?;
    let folder = Path::new(root).join("target/site");
    write(&site, &folder)?;
    println!("The site is in {}", folder.display());
    match port {
        [port] => serve::for_ever(&site, port.parse()?),
        _ => Ok(()),
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("reading {}", path.display()))
}

fn assemble(root: &Path, wasm: &Path) -> Result<Files> {
    let web = root.join("web");
    let mut site = icons::all()?;
    for name in TEMPLATES.into_iter().chain(["manifest.webmanifest"]) {
        site.insert(name.into(), read(&web.join(name))?);
    }
    let licences = LICENCES.iter().map(|name| read(&root.join(name)));
    site.insert("licences.txt".into(), licences.collect::<Result<Vec<_>>>()?.join(&b"\n\n"[..]));

    let mut program = bind(wasm, &root.join("target/wasm/bound"))?;
    for entry in fs::read_dir(web.join("src"))? {
        let entry = entry?;
        program.insert(entry.file_name().display().to_string(), read(&entry.path())?);
    }

    let mut hasher = DefaultHasher::new();
    (&site, &program).hash(&mut hasher);
    let release = format!("{:016x}", hasher.finish());
    let wasm_bytes = program[WASM].len().to_string();
    let scripts = program.keys().filter(|name| name.ends_with(".js"));
    let preloads: String = scripts
        .map(|name| format!(r#"<link rel="modulepreload" href="{release}/{name}">"#))
        .collect();
    site.extend(program.into_iter().map(|(name, content)| (format!("{release}/{name}"), content)));

    let kept = site.keys().map(String::as_str).filter(|name| !TEMPLATES.contains(name));
    let kept = kept.collect::<Vec<_>>().join(" ");
    for name in TEMPLATES {
        let filled = str::from_utf8(&site[name])?
            .replace("{{release}}", &release)
            .replace("{{files}}", &kept)
            .replace("{{wasm-bytes}}", &wasm_bytes)
            .replace("<!-- {{preloads}} -->", &preloads);
        site.insert(name.into(), filled.into());
    }
    Ok(site)
}

/// Runs wasm-bindgen. Its type declarations stay in `folder`, where the type checker finds them.
fn bind(wasm: &Path, folder: &Path) -> Result<Files> {
    Bindgen::new()
        .input_path(wasm)
        .out_name("game")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    ["game.js", WASM].into_iter().map(|name| Ok((name.into(), read(&folder.join(name))?))).collect()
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
