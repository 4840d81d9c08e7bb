//! `cargo xtask web`: builds the static site into `target/site`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{cargo, root, run};

const TARGET: &str = "wasm32-unknown-unknown";

/// Needs `rustup target add wasm32-unknown-unknown`.
#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Then serve the site to this computer alone
    #[arg(long)]
    serve: bool,
    /// The port to serve on
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
    /// Another compiler for the WebAssembly, where the usual one lacks that target
    #[arg(long, env = "LIANLIANKAN_WASM_RUSTC")]
    rustc: Option<PathBuf>,
}

pub(crate) fn build(options: &Options) -> Result<()> {
    let wasm = compile(options.rustc.as_deref())?;
    // A package of its own, so that no ordinary build compiles wasm-bindgen's tools.
    let mut assemble = cargo();
    assemble.args(["run", "--quiet", "--package", "xtask-site", "--"]).arg(root()).arg(wasm);
    if options.serve {
        assemble.arg(options.port.to_string());
    }
    run(&mut assemble)
}

fn compile(rustc: Option<&Path>) -> Result<PathBuf> {
    let folder = root().join("target/wasm");
    let mut cargo = cargo();
    cargo.args(["rustc", "--package", "lianliankan-web", "--crate-type", "cdylib"]);
    cargo.args(["--profile", "web", "--target", TARGET, "--target-dir"]).arg(&folder);
    if let Some(rustc) = rustc {
        cargo.env("RUSTC", rustc);
    }
    // Panic messages would otherwise publish the builder's home folder.
    if let Some(home) = env::home_dir() {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=~", home.display()));
    }
    run(&mut cargo)
        .with_context(|| format!("is the target there? `rustup target add {TARGET}`"))?;
    Ok(folder.join(TARGET).join("web/lianliankan_web.wasm"))
}
