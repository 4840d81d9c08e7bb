//! Checks the catalogues under `po` and compiles them into constants.

mod catalogue;
#[expect(dead_code, reason = "only the crate shows the names of languages")]
#[path = "../src/language.rs"]
mod language;
mod source;

use std::path::Path;
use std::{env, fs, io};

use catalogue::{Domain, File};
use language::{BUILT_IN, LANGUAGES, Language};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=po");
    let mut faults = Vec::new();
    let folders = names_in("po", "")?;
    for folder in folders.iter().filter(|&name| LANGUAGES.iter().all(|it| it.tag != name)) {
        faults.push(format!("po/{folder}: add this language to src/language.rs"));
    }
    let offered = if cfg!(feature = "packs") { LANGUAGES.len() } else { BUILT_IN };
    let is_there = |language: &&Language| folders.iter().any(|name| name == language.tag);
    let languages: Vec<Language> = LANGUAGES[..offered].iter().filter(is_there).copied().collect();

    let mut names = Vec::new();
    for language in &languages[..BUILT_IN] {
        names.extend(names_in(&format!("po/{}", language.tag), ".po")?);
    }
    names.sort();
    names.dedup();
    let mut domains = Vec::new();
    for name in &names {
        let read = |&language: &Language| {
            let text = match fs::read_to_string(format!("po/{}/{name}.po", language.tag)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
                text => text.map_err(|error| error.to_string()),
            };
            File { language, text }
        };
        match Domain::read(name, &languages.iter().map(read).collect::<Vec<_>>()) {
            Ok(domain) => domains.push(domain),
            Err(found) => faults.extend(found),
        }
    }

    for fault in &faults {
        println!("cargo::error={fault}");
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("catalogue.rs"), source::write(&languages, &domains))
}

/// The names in a folder that have this ending, without it. Hidden files are left out.
fn names_in(folder: &str, ending: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        names.extend(name.strip_suffix(ending).filter(|it| !it.starts_with('.')).map(String::from));
    }
    Ok(names)
}
