//! Lists each world's sheet of drawings, so that a world with no sheet fails to build.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let sheets = journey::World::ALL.map(|world| {
        let path = format!("/assets/worlds/{}.svg", world.name());
        format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "{path}"))"#)
    });
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("worlds.rs"), format!("[{}]", sheets.join(", ")))
}
