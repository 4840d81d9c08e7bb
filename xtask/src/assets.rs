//! `cargo xtask assets`: remakes what the game embeds from other people's fonts and pictures.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::shell::{cargo, root, run};
use crate::{fonts, pixel_font};

const CLDR: [&str; 2] = ["cldr-annotations-full@48.2.0", "cldr-annotations-derived-full@48.2.0"];

/// Needs `pyftsubset` and `ttx` (PyPI's fonttools), npm and Debian's fonts-noto-cjk-extra.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Also remake Nunito, the outlines and the emoji (needs Debian's fonts-lxgw-wenkai)
    #[arg(long)]
    all: bool,
    /// Remake only the emoji's drawings and words (needs only npm)
    #[arg(long, conflicts_with = "all")]
    emoji: bool,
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
    if options.emoji {
        return make_emoji(&scratch);
    } else if options.all {
        fonts::make_alphabets(&scratch)?;
        run(trace("tiles").arg(folder()).arg(&options.wenkai))?;
        make_emoji(&scratch)?;
    }
    fonts::make_cjk(&options.noto, &scratch)?;
    pixel_font::make()
}

fn make_emoji(scratch: &Path) -> Result<()> {
    run(Command::new("npm").args(["install", "--no-save", "--prefix"]).arg(scratch).args(CLDR))?;
    let (assets, packages) =
        (root().join("crates/formats/emoji/assets"), scratch.join("node_modules"));
    run(trace("drawings").args([&assets, &packages]))?;
    run(trace("words").args([&assets, &packages]))
}

fn trace(task: &str) -> Command {
    let mut command = cargo();
    command.args(["run", "--quiet", "--package", "xtask-trace", "--", task]);
    command
}

pub(crate) fn folder() -> PathBuf {
    root().join("crates/ui/art/assets")
}
