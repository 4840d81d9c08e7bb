//! Gathers the licences of all that is linked into a build.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use crate::files::{Entry, inside, read, tree_of};
use crate::output_of;

const PREFACE: &str = "\
This program is built with the Rust standard library (MIT OR Apache-2.0) and the libraries below.
Each keeps its own licence. The texts that they ship follow the list; a library that ships none is
under the standard text of the licence that it names.
";

/// A program that a download holds.
#[derive(Clone, Copy)]
pub(crate) struct Program {
    manifest: &'static str,
    package: &'static str,
    target: &'static str,
}

const WASM: &str = "wasm32-unknown-unknown";
const fn program(package: &'static str, target: &'static str) -> Program {
    Program { manifest: "Cargo.toml", package, target }
}

pub(crate) const LINUX: Program = program("lianliankan", "host-tuple");
pub(crate) const WINDOWS: Program = program("lianliankan", "x86_64-pc-windows-gnu");
pub(crate) const MACOS: Program = program("lianliankan", "aarch64-apple-darwin");
pub(crate) const SERVER: Program = program("lianliankan-server", "host-tuple");
pub(crate) const SITE: [Program; 2] =
    [program("lianliankan-web", WASM), program("lianliankan-importer", WASM)];
pub(crate) const FIRMWARE: Program = Program {
    manifest: "firmware/Cargo.toml",
    package: "lianliankan-firmware",
    target: "thumbv7em-none-eabihf",
};

impl Program {
    /// What cargo knows of each package that is linked into it, by name and version.
    fn packages(self) -> Result<Vec<(String, Value)>> {
        let Self { manifest, package, target } = self;
        let edges = "--edges=normal,no-proc-macro";
        let linked = ["tree", "--package", package, "--target", target, edges, "--prefix=none"];
        let linked = cargo(&linked, manifest)?;
        let all =
            cargo(&["metadata", "--format-version=1", "--filter-platform", target], manifest)?;
        let all: Vec<Value> =
            serde_json::from_value(serde_json::from_str::<Value>(&all)?["packages"].take())?;
        let id = |it: &Value| format!("{} v{}", text(&it["name"]), text(&it["version"]));
        let is_linked = |id: &str| linked.lines().any(|line| line.split(" (").next() == Some(id));
        Ok(all.into_iter().map(|it| (id(&it), it)).filter(|(id, _)| is_linked(id)).collect())
    }
}

/// The project's licence and credits, those of its art, and one file for all libraries.
pub(crate) fn of(programs: &[Program]) -> Result<Vec<Entry>> {
    let root = std::env::current_dir()?;
    let mut packages = BTreeMap::new();
    for program in programs {
        packages.extend(program.packages()?);
    }
    let mut entries = Vec::new();
    for name in ["LICENSE", "CREDITS.md"] {
        entries.push((name.into(), read(name)?));
    }
    let mut list = format!("{PREFACE}\n");
    let mut users_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (id, package) in packages {
        let folder = Path::new(text(&package["manifest_path"])).with_file_name("");
        if folder == root || folder == root.join("firmware") {
            continue;
        }
        let found = tree_of(&folder, &is_licence)?.into_iter();
        if package["source"].is_null() {
            // The art's licences keep their places, so that the links in the credits hold.
            let art = found.filter(|(path, _)| path != Path::new("LICENSE")).collect();
            entries.extend(inside(folder.strip_prefix(&root)?, art));
            continue;
        }
        let authors = package["authors"].as_array().into_iter().flatten().map(text);
        let origin: Vec<&str> = [text(&package["repository"])].into_iter().chain(authors).collect();
        writeln!(list, "{id}: {}\n    {}", text(&package["license"]), origin.join(", "))?;
        for (_, bytes) in found {
            let licence = String::from_utf8_lossy(&bytes).trim().replace('\r', "");
            users_by_text.entry(licence).or_default().push(id.clone());
        }
    }
    for (licence, users) in users_by_text {
        writeln!(list, "\n{}\nFor {}:\n\n{licence}", "=".repeat(100), users.join(", "))?;
    }
    entries.push(("LIBRARIES.txt".into(), list.into()));
    Ok(entries)
}

/// The same as one text, to lie beside a download that is a single file.
pub(crate) fn as_text(programs: &[Program]) -> Result<Vec<u8>> {
    let section = |(path, bytes): Entry| {
        [format!("==== {}\n\n", path.display()).into(), bytes, b"\n\n".into()].concat()
    };
    Ok(of(programs)?.into_iter().flat_map(section).collect())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn is_licence(path: &Path) -> bool {
    let name = path.to_string_lossy().to_uppercase();
    let starts = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"];
    !name.ends_with(".RS") && name.split('/').any(|part| starts.iter().any(|s| part.starts_with(s)))
}

fn cargo(arguments: &[&str], manifest: &str) -> Result<String> {
    let cargo = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    output_of(Command::new(cargo).args(arguments).args(["--locked", "--manifest-path", manifest]))
}
