//! `cargo xtask dist`: builds what each download holds, and has `xtask-dist` pack it.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::shell::{cargo, has_program, has_target, hide_home, root, run};
use crate::{firmware, web};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const MINGW: &str = "x86_64-w64-mingw32";
const MACS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
const SERVER: &str = "lianliankan-server";
/// Puts the C library inside a program, so that the image needs no system.
const WITH_LIBC: &str = "-Ctarget-feature=+crt-static";
/// Names Rust's `library` folder, to compile for a target that rustup cannot add.
const RUST_SOURCE: &str = "LIANLIANKAN_RUST_SOURCE";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Download {
    /// A zip with the program and the site
    Windows,
    /// A zip with an app for both kinds of Mac
    Macos,
    /// A package for Debian and Ubuntu
    Deb,
    /// An archive that is laid out like /usr/local
    Linux,
    /// The whole game as one web page
    Page,
    /// An archive of the site, for a static host
    Site,
    /// A container image of the server and the site
    Image,
    /// The handheld's firmware
    Firmware,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Make these, or fail [default: all that this computer has the tools for]
    downloads: Vec<Download>,
    /// Neither optimise nor compress, as for a test
    #[arg(long)]
    quick: bool,
    /// Pack this build of the game, in place of making one
    #[arg(long, value_name = "FILE", requires = "downloads")]
    binary: Option<PathBuf>,
    /// Pack this site, in place of making one
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Leave out the site, which needs the WebAssembly target
    #[arg(long, conflicts_with = "site")]
    no_site: bool,
}

impl Download {
    fn name(self) -> String {
        self.to_possible_value().expect("none is hidden").get_name().into()
    }

    /// What this computer lacks for it, and how to get that.
    fn lacks(self, options: &Options) -> Vec<String> {
        let need = |has: bool, what: &str| (!has).then(|| what.to_owned());
        let builds = |lack: Option<String>| lack.filter(|_| options.binary.is_none());
        let target = |name| need(has_target(name), &format!("`rustup target add {name}`"));
        let cross = |name| target(name).filter(|_| env::var_os(RUST_SOURCE).is_none());
        let linux = need(cfg!(target_os = "linux"), "Linux");
        let own = match self {
            Self::Windows => {
                let has_gcc = has_program(&format!("{MINGW}-gcc"));
                let gcc = need(has_gcc, "MinGW (`apt install gcc-mingw-w64-x86-64`)");
                vec![builds(cross(WINDOWS)), builds(gcc)]
            }
            Self::Macos if cfg!(target_os = "macos") => MACS.map(target).map(builds).into(),
            Self::Macos => vec![builds(Some("a Mac, such as the release workflow's".into()))],
            Self::Deb => {
                let has_dpkg = has_program("dpkg-shlibdeps");
                vec![linux, need(has_dpkg, "Debian's tools (`apt install dpkg-dev`)")]
            }
            Self::Linux | Self::Image => vec![linux],
            Self::Page | Self::Site => vec![need(!options.no_site, "the site")],
            Self::Firmware => return Vec::from_iter(cross(firmware::TARGET)),
        };
        let builds_site = options.site.is_none() && !options.no_site;
        let wasm = target(web::TARGET).filter(|_| env::var_os("LIANLIANKAN_WASM_RUSTC").is_none());
        let site = wasm.filter(|_| builds_site).map(|add| format!("{add} (or --no-site)"));
        own.into_iter().chain([site]).flatten().collect()
    }

    /// Makes the one file or folder that it is packed around.
    fn build(self, options: &Options, site: &Path) -> Result<PathBuf> {
        let given = options.binary.as_ref().map(|binary| Ok(path::absolute(binary)?));
        let game = ["build", "--package", "lianliankan"];
        match self {
            Self::Windows => given.unwrap_or_else(|| {
                Ok(compile(&game, Some(WINDOWS), "windows", options)?.join("lianliankan.exe"))
            }),
            Self::Macos => given.unwrap_or_else(|| {
                let (mut join, both) = (Command::new("lipo"), root().join("target/macos/both"));
                for mac in MACS {
                    join.arg(compile(&game, Some(mac), "macos", options)?.join("lianliankan"));
                }
                run(join.args(["-create", "-output"]).arg(&both)).map(|()| both)
            }),
            Self::Deb | Self::Linux => given
                .unwrap_or_else(|| Ok(compile(&game, None, "linux", options)?.join("lianliankan"))),
            Self::Image => {
                let server = ["rustc", "--package", SERVER, "--bin", SERVER, "--", WITH_LIBC];
                Ok(compile(&server, None, "linux", options)?.join(SERVER))
            }
            Self::Page => Ok(site.with_file_name("lianliankan.html")),
            Self::Site => Ok(site.into()),
            Self::Firmware => {
                let source = env::var_os(RUST_SOURCE).filter(|_| !has_target(firmware::TARGET));
                let library_source = source.map(PathBuf::from);
                firmware::make(&firmware::Options { library_source, ..<_>::default() })?;
                Ok(root().join("target/lianliankan.uf2"))
            }
        }
    }
}

pub(crate) fn build(options: &Options) -> Result<()> {
    ensure!(cfg!(unix), "the downloads are packed on Linux or a Mac, as in the release workflow");
    let is_all = options.downloads.is_empty();
    let (mut downloads, mut skipped) = (Vec::new(), Vec::new());
    for &download in if is_all { Download::value_variants() } else { &options.downloads } {
        match download.lacks(options).join(" and ") {
            lack if lack.is_empty() => downloads.push(download),
            lack => skipped.push(format!("{}: it needs {lack}", download.name())),
        }
    }
    let can_start = if is_all { !downloads.is_empty() } else { skipped.is_empty() };
    ensure!(can_start, "cannot make {}", skipped.join("\ncannot make "));

    // A package of its own, so that no ordinary build compiles the tools for manuals and archives.
    let mut pack = cargo();
    pack.args(["run", "--quiet", "--package", "xtask-dist", "--"]);
    pack.args(options.quick.then_some("--quick"));
    let site = options.site.as_ref().map_or(Ok(root().join("target/site")), fs::canonicalize);
    let site = site.context("cannot find the site")?;
    if !options.no_site && downloads != [Download::Firmware] {
        if options.site.is_none() {
            web::build(&web::Options::new(options.quick))?;
        }
        pack.arg("--with-site").arg(&site);
    }
    for download in downloads {
        pack.arg(format!("--{}", download.name())).arg(download.build(options, &site)?);
    }
    run(&mut pack)?;

    skipped.iter().for_each(|why| eprintln!("skipped {why}"));
    if !options.quick && env::var_os("LIANLIANKAN_SITE").is_none_or(|site| site.is_empty()) {
        eprintln!("note: LIANLIANKAN_SITE is not set, so these hand out codes in place of links");
    }
    Ok(())
}

/// Runs a cargo command in a folder of its own under `target`, and gives the folder of its programs.
fn compile(
    command: &[&str],
    target: Option<&str>,
    folder: &str,
    options: &Options,
) -> Result<PathBuf> {
    let folder = root().join("target").join(folder);
    let mut cargo = cargo();
    cargo.args([command[0], "--locked", "--target-dir"]).arg(&folder);
    if !options.quick {
        hide_home(cargo.arg("--release"));
    }
    if let Some(target) = target {
        cargo.args(["--target", target]);
        if let Some(source) = env::var_os(RUST_SOURCE).filter(|_| !has_target(target)) {
            cargo.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1");
            cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", path::absolute(source)?);
        }
    }
    run(cargo.args(&command[1..]))?;
    let profile = if options.quick { "debug" } else { "release" };
    Ok(folder.join(target.unwrap_or_default()).join(profile))
}
