//! Gathers the licences of all that is linked into a build.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{Entry, read, tree};

const PREFACE: &str = "\
This program is built with the Rust standard library (MIT OR Apache-2.0) and the libraries below.
Each keeps its own licence. The texts that they ship follow the list; a library that ships none is
under the standard text of the licence that it names.
";

/// The project's licence and credits, those of its art, and one file for all libraries.
pub(crate) fn of(package: &str, target: &str) -> Result<Vec<Entry>> {
    let edges = "--edges=normal,no-proc-macro";
    let linked =
        cargo(&["tree", "--package", package, "--target", target, edges, "--prefix=none"])?;
    let metadata = cargo(&["metadata", "--format-version=1", "--filter-platform", target])?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let root = Path::new(text(&metadata["workspace_root"]));

    let mut entries = Vec::new();
    for name in ["LICENSE", "CREDITS.md"] {
        entries.push((name.into(), read(name.as_ref())?));
    }
    let mut list = format!("{PREFACE}\n");
    let mut users_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let id = format!("{} v{}", text(&package["name"]), text(&package["version"]));
        let folder = Path::new(text(&package["manifest_path"])).with_file_name("");
        if folder == root || !linked.lines().any(|line| line.split(" (").next() == Some(&id)) {
            continue;
        }
        let found = tree(&folder)?.into_iter().filter(|(path, _)| is_licence(path));
        if package["source"].is_null() {
            // The art's licences keep their places, so that the links in the credits hold.
            let art = found.filter(|(path, _)| path != Path::new("LICENSE")).collect();
            entries.extend(crate::inside(folder.strip_prefix(root)?, art));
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

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn is_licence(path: &Path) -> bool {
    let name = path.to_string_lossy().to_uppercase();
    let starts = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"];
    !name.ends_with(".RS") && name.split('/').any(|part| starts.iter().any(|s| part.starts_with(s)))
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let cargo = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let output = Command::new(cargo).args(arguments).arg("--locked").output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
