//! The package for Debian and Ubuntu: the Linux archive's files, where Debian's policy wants them.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use flate2::Compression;

use crate::files::{Entry, inside, read, write_tree};
use crate::linux::{self, DOCUMENTS};
use crate::packer::{Packer, gzip};
use crate::{VERSION, output_of, publish};

const PROGRAM: &str = "games/lianliankan";

pub(crate) fn pack(packer: &Packer, program: &Path) -> Result<()> {
    let architecture = output_of(Command::new("dpkg").arg("--print-architecture"))?;
    let (architecture, maintainer) = (architecture.trim(), maintainer()?);
    let mut files: Vec<_> = linux::files(packer, program)?.into_iter().filter_map(placed).collect();
    let log = format!(
        "lianliankan ({VERSION}) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- {maintainer}  {}\n",
        packer.time.to_rfc2822()
    );
    let copyright = [read("LICENSE")?, include_bytes!("../deb/copyright").into()].join(&b'\n');
    let log = gzip(log.as_bytes(), Compression::best());
    files.extend(inside(
        DOCUMENTS,
        vec![("changelog.gz".into(), log), ("copyright".into(), copyright)],
    ));

    let folder = tempfile::tempdir()?;
    let (top, package) = (folder.path().join("root"), folder.path().join("package.deb"));
    let kibibytes: usize = files.iter().map(|(_, bytes)| bytes.len().div_ceil(1024)).sum();
    write_tree(&top, &Vec::from_iter(inside("usr", files)))?;
    let control = include_str!("../deb/control")
        .replace("{{version}}", VERSION)
        .replace("{{architecture}}", architecture)
        .replace("{{maintainer}}", &maintainer)
        .replace("{{size}}", &kibibytes.to_string())
        .replace("{{linked}}", &linked_packages(&top.join("usr").join(PROGRAM), folder.path())?);
    write_tree(&top, &[("DEBIAN/control".into(), control.into())])?;

    let compression = if packer.is_quick { ["-Zgzip", "-z1"] } else { ["-Zxz", "-z6"] };
    let flags = compression.into_iter().chain(["--root-owner-group", "--build"]);
    output_of(Command::new("dpkg-deb").args(flags).args([&top, &package]))?;
    publish(&format!("lianliankan_{VERSION}_{architecture}.deb"), &read(package)?)
}

fn placed((place, bytes): Entry) -> Option<Entry> {
    Some(if place == Path::new(linux::PROGRAM) {
        (PROGRAM.into(), bytes)
    } else if place == Path::new(DOCUMENTS).join("LICENSE") {
        return None;
    } else if place.starts_with("share/man") {
        (place.with_added_extension("gz"), gzip(&bytes, Compression::best()))
    } else if let Ok(name) = place.strip_prefix("share/zsh/site-functions") {
        (Path::new("share/zsh/vendor-completions").join(name), bytes)
    } else if place.starts_with("share/applications") {
        // Not every desktop has the folder of games on its path.
        (place, String::from_utf8_lossy(&bytes).replace("Exec=", "Exec=/usr/games/").into())
    } else {
        (place, bytes)
    })
}

/// Whom Debian's usual variables name, or else the author of the last commit.
fn maintainer() -> Result<String> {
    if let (Ok(name), Ok(address)) = (env::var("DEBFULLNAME"), env::var("DEBEMAIL")) {
        return Ok(format!("{name} <{address}>"));
    }
    let author = output_of(Command::new("git").args(["log", "-1", "--format=%an <%ae>"]));
    Ok(author
        .context("the package needs a maintainer: set DEBFULLNAME and DEBEMAIL")?
        .trim()
        .into())
}

/// The packages of the libraries that the program is linked to. `control` lists those that it loads later.
fn linked_packages(program: &Path, scratch: &Path) -> Result<String> {
    // The tool runs only in a source package.
    fs::create_dir(scratch.join("debian"))?;
    fs::write(scratch.join("debian/control"), "")?;
    let line =
        output_of(Command::new("dpkg-shlibdeps").arg("-O").arg(program).current_dir(scratch))?;
    Ok(line.trim().trim_start_matches("shlibs:Depends=").into())
}
