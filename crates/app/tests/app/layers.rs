//! The modules form no circle.

use std::fs;
use std::path::{Path, PathBuf};

/// What a frontend sees comes first in `lib.rs`, and may name texts and itself.
const INTERFACE: usize = 5;

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) if path.exists() => vec![path.into()],
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// The `a` of each `crate::a`, and the `a` and `b` of each `use crate::{a, b};`.
fn names_after_crate(text: &str) -> impl Iterator<Item = &str> {
    let is_edge = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    let paths = text.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(move |path| path.trim_start().split(is_edge).next())
}

#[test]
fn grouped_imports_are_seen() {
    let code = "use crate::form::Form;\nuse crate::{\n    Locale, scene,\n};";
    assert!(names_after_crate(code).take(3).eq(["form", "Locale", "scene"]));
}

#[test]
fn a_module_uses_only_those_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(source.join("lib.rs")).unwrap();
    let modules: Vec<&str> =
        lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    for (place, module) in modules.iter().enumerate().skip(INTERFACE) {
        let forbidden = &modules[place + 1..];
        for file in files(&source.join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            let used = names_after_crate(&text).find(|name| forbidden.contains(name));
            assert_eq!(used, None, "{}", file.display());
        }
    }
}
