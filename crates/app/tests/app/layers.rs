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
            let code = || text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for later in forbidden {
                let paths = [format!("crate::{later}::"), format!("crate::{later};")];
                let names_it = |line: &&str| paths.iter().any(|path| line.contains(path));
                assert_eq!(code().find(names_it), None, "{}", file.display());
            }
        }
    }
}
