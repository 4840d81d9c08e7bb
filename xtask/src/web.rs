//! `cargo xtask web`: builds the static site into `target/site`.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{cargo, hide_home, root, run};

const TARGET: &str = "wasm32-unknown-unknown";

/// Needs `rustup target add wasm32-unknown-unknown`, or a compiler with that target in
/// `LIANLIANKAN_WASM_RUSTC`.
#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Then serve the site to this computer alone
    #[arg(long)]
    serve: bool,
    /// The port to serve on
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
}

pub(crate) fn build(options: &Options) -> Result<()> {
    let wasm = compile()?;
    // A package of its own, so that no ordinary build compiles wasm-bindgen's tools.
    let mut assemble = cargo();
    assemble.args(["run", "--quiet", "--package", "xtask-site", "--"]).arg(root()).arg(wasm);
    if options.serve {
        assemble.arg(options.port.to_string());
    }
    run(&mut assemble)
}

fn compile() -> Result<PathBuf> {
    let folder = root().join("target/wasm");
    let mut cargo = cargo();
    cargo.args(["rustc", "--package", "lianliankan-web", "--crate-type", "cdylib"]);
    cargo.args(["--profile", "web", "--target", TARGET, "--target-dir"]).arg(&folder);
    if let Some(rustc) = env::var_os("LIANLIANKAN_WASM_RUSTC") {
        cargo.env("RUSTC", rustc);
    }
    hide_home(&mut cargo);
    run(&mut cargo)
        .with_context(|| format!("is the target there? `rustup target add {TARGET}`"))?;
    Ok(folder.join(TARGET).join("web/lianliankan_web.wasm"))
}
