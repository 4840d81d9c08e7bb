//! `cargo xtask assets`: remakes what the game embeds from other people's fonts and pictures.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::shell::{cargo, root, run};
use crate::{fonts, pixel_font};

/// Needs `pyftsubset` and `ttx` (PyPI's fonttools), npm and Debian's fonts-noto-cjk-extra.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Also remake Nunito and the outlines (needs Debian's fonts-lxgw-wenkai)
    #[arg(long)]
    all: bool,
    /// The Noto Sans CJK Medium collection
    #[arg(long, default_value = "/usr/share/fonts/opentype/noto/NotoSansCJK-Medium.ttc")]
    noto: PathBuf,
    /// LXGW WenKai Bold
    #[arg(long, default_value = "/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf")]
    wenkai: PathBuf,
}

pub(crate) fn make(options: &Options) -> Result<()> {
    let scratch = root().join("target/assets");
    fs::create_dir_all(&scratch)?;
    if options.all {
        fonts::make_alphabets(&scratch)?;
        let trace = ["run", "--quiet", "--package", "xtask-trace", "--"];
        run(cargo().args(trace).arg(folder()).arg(&options.wenkai))?;
    }
    fonts::make_cjk(&options.noto, &scratch)?;
    pixel_font::make()
}

pub(crate) fn folder() -> PathBuf {
    root().join("crates/ui/art/assets")
}
