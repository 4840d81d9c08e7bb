//! `cargo xtask web`: builds the static site into `target/site`, and as one file into
//! `target/lianliankan.html`. `cargo xtask serve` serves it too.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{cargo, hide_home, root, run};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

struct Profile {
    name: &'static str,
    folder: &'static str,
}

const SMALL: Profile = Profile { name: "web", folder: "web" };
const QUICK: Profile = Profile { name: "dev", folder: "debug" };

/// Needs `rustup target add wasm32-unknown-unknown`, or a compiler with that target in
/// `LIANLIANKAN_WASM_RUSTC`.
#[derive(clap::Args, Default)]
pub(crate) struct Options {
    /// Build without optimising: soon done after a small change, but large and slow
    #[arg(long)]
    quick: bool,
    /// Then serve the site to this computer alone
    #[arg(long)]
    serve: bool,
    /// The port to serve on
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
}

impl Options {
    pub(crate) fn new(quick: bool) -> Self {
        Self { quick, ..Self::default() }
    }
}

pub(crate) fn build(options: &Options) -> Result<()> {
    let profile = if options.quick { QUICK } else { SMALL };
    // One by one, or the game would get the importer's features.
    for package in ["lianliankan-web", "lianliankan-importer"] {
        compile(package, profile.name)?;
    }
    let programs = target_folder().join(TARGET).join(profile.folder);
    // A package of its own, so that no ordinary build compiles wasm-bindgen's tools.
    let mut assemble = cargo();
    assemble.args(["run", "--quiet", "--package", "xtask-site", "--"]).arg(root()).arg(programs);
    run(&mut assemble)?;
    let listen = ["--listen".into(), format!("127.0.0.1:{}", options.port)];
    if options.serve { run_server(options.quick, &listen) } else { Ok(()) }
}

#[derive(clap::Args)]
pub(crate) struct Serving {
    /// Build without optimising
    #[arg(long)]
    quick: bool,
    /// The flags of `lianliankan serve`, such as --listen 0.0.0.0:8080
    #[arg(allow_hyphen_values = true)]
    flags: Vec<String>,
}

pub(crate) fn serve(serving: &Serving) -> Result<()> {
    build(&Options::new(serving.quick))?;
    run_server(serving.quick, &serving.flags)
}

fn run_server(is_quick: bool, flags: &[String]) -> Result<()> {
    let mut server = cargo();
    server
        .args(["run", "--package", "lianliankan-server"])
        .args((!is_quick).then_some("--release"));
    run(server.args(["--", "--site"]).arg(root().join("target/site")).args(flags))
}

fn target_folder() -> PathBuf {
    root().join("target/wasm")
}

fn compile(package: &str, profile: &str) -> Result<()> {
    let mut cargo = cargo();
    cargo.args(["rustc", "--package", package, "--crate-type", "cdylib", "--profile", profile]);
    cargo.args(["--target", TARGET, "--target-dir"]).arg(target_folder());
    // The split reads from the relocations what each function and each piece of data refers to.
    cargo.args(["--", "-Clink-arg=--emit-relocs"]);
    if let Some(rustc) = env::var_os("LIANLIANKAN_WASM_RUSTC") {
        cargo.env("RUSTC", rustc);
    }
    hide_home(&mut cargo);
    run(&mut cargo).with_context(|| format!("is the target there? `rustup target add {TARGET}`"))
}
