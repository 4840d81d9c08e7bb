//! `cargo xtask dist`: makes the release archives in `target/dist`.

use std::path::{self, PathBuf};

use anyhow::{Result, ensure};

use crate::shell::{cargo, hide_home, root, run};
use crate::web;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Pack this build of the game, in place of making one
    #[arg(long)]
    binary: Option<PathBuf>,
    /// Leave out the archive of the site, which needs the WebAssembly target
    #[arg(long)]
    no_site: bool,
}

pub(crate) fn build(options: &Options) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the archives are made on Linux");
    // A package of its own, so that no ordinary build compiles the tools for manuals and archives.
    let mut pack = cargo();
    pack.args(["run", "--quiet", "--package", "xtask-dist", "--"]);
    pack.arg(options.binary.as_ref().map_or_else(compile, |binary| Ok(path::absolute(binary)?))?);
    if !options.no_site {
        web::build(&web::Options::default())?;
        pack.arg(root().join("target/site"));
    }
    run(&mut pack)
}

fn compile() -> Result<PathBuf> {
    let folder = root().join("target/linux");
    let mut cargo = cargo();
    cargo.args(["build", "--release", "--locked", "--package", "lianliankan", "--target-dir"]);
    hide_home(&mut cargo);
    run(cargo.arg(&folder))?;
    Ok(folder.join("release/lianliankan"))
}
