//! Packs the downloads into `target/dist`. `cargo xtask dist` builds their contents first.

// A link to the game's own file, so that the manual and completions cannot drift from it.
#[expect(dead_code, reason = "only the definition is used, never a parsed value")]
mod args;
mod deb;
mod files;
mod icon;
mod image;
mod licences;
mod linux;
mod macos;
mod manual;
mod packer;
mod windows;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use files::{inside, read, sha256, tree, tree_of};
use packer::Packer;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const NAME: &str = concat!("lianliankan-", env!("CARGO_PKG_VERSION"));
const FOLDER: &str = "target/dist";

/// Runs at the top of the checkout. Each download is made if its program or file is given.
#[derive(Parser)]
struct Contents {
    /// The programs are not optimised, and the downloads need not be small
    #[arg(long)]
    quick: bool,
    /// The site that goes with each program
    #[arg(long)]
    with_site: Option<PathBuf>,
    #[arg(long)]
    windows: Option<PathBuf>,
    #[arg(long)]
    macos: Option<PathBuf>,
    #[arg(long)]
    deb: Option<PathBuf>,
    #[arg(long)]
    linux: Option<PathBuf>,
    #[arg(long)]
    page: Option<PathBuf>,
    #[arg(long)]
    site: Option<PathBuf>,
    #[arg(long)]
    image: Option<PathBuf>,
    #[arg(long)]
    firmware: Option<PathBuf>,
}

type Pack = fn(&Packer, &Path) -> Result<()>;

fn main() -> Result<()> {
    let contents = Contents::parse();
    let packer = Packer::new(contents.quick, contents.with_site.as_deref())?;
    fs::create_dir_all(FOLDER)?;
    let downloads: [(_, Pack); _] = [
        (contents.windows, windows::pack),
        (contents.macos, macos::pack),
        (contents.deb, deb::pack),
        (contents.linux, linux::pack),
        (contents.page, |_, page| single_file(page, ".html", &licences::SITE)),
        (contents.site, site),
        (contents.image, image::pack),
        (contents.firmware, |_, file| single_file(file, "-handheld.uf2", &[licences::FIRMWARE])),
    ];
    for (content, pack) in downloads {
        content.map(|content| pack(&packer, &content)).transpose()?;
    }
    write_checksums()
}

fn site(packer: &Packer, folder: &Path) -> Result<()> {
    let mut files = tree(folder)?;
    files.extend(inside("licences", licences::of(&licences::SITE)?));
    packer.tar_gz("-site", files)
}

fn single_file(file: &Path, ending: &str, programs: &[licences::Program]) -> Result<()> {
    publish(&format!("{NAME}{ending}"), &read(file)?)?;
    publish(&format!("{NAME}{ending}.licences.txt"), &licences::as_text(programs)?)
}

/// Covers downloads of this version that were made earlier or elsewhere too, for `sha256sum -c`.
fn write_checksums() -> Result<()> {
    let is_download = |name: &Path| {
        let rest = name.to_str().and_then(|name| name.strip_prefix("lianliankan"));
        rest.and_then(|rest| rest.get(1..)).is_some_and(|rest| rest.starts_with(VERSION))
    };
    let mut sums = String::new();
    for (name, bytes) in tree_of(FOLDER.as_ref(), &is_download)? {
        writeln!(sums, "{}  {}", sha256(&bytes), name.display())?;
    }
    publish("SHA256SUMS", sums.as_bytes())
}

/// Writes a download, and prints where.
fn publish(name: &str, bytes: &[u8]) -> Result<()> {
    let path = format!("{FOLDER}/{name}");
    fs::write(&path, bytes).with_context(|| format!("writing {path}"))?;
    println!("{path}");
    Ok(())
}

/// What a program prints, or else why it failed.
fn output_of(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot start {name}"))?;
    ensure!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
