//! The zip of the macOS app.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::files::{inside, tree, write_tree};
use crate::packer::Packer;
use crate::{VERSION, icon, licences, output_of};

const APP: &str = "Lianliankan.app";

pub(crate) fn pack(packer: &Packer, program: &Path) -> Result<()> {
    let mut contents = vec![
        ("Info.plist".into(), include_str!("../Info.plist").replace("{{version}}", VERSION).into()),
        ("MacOS/lianliankan".into(), packer.stripped(program, "strip")?),
        ("Resources/lianliankan.icns".into(), icon::for_macos()?),
    ];
    contents.extend(inside("Resources/manual", packer.documents(licences::MACOS)?));
    contents.extend(inside("Resources/site", packer.site()));
    let mut files: Vec<_> = inside(Path::new(APP).join("Contents"), contents).collect();
    if cfg!(target_os = "macos") {
        // A signature that names nobody. Without one, macOS calls a downloaded app damaged.
        let folder = tempfile::tempdir()?;
        write_tree(folder.path(), &files)?;
        let flags = ["--force", "--sign", "-"];
        output_of(Command::new("codesign").args(flags).arg(folder.path().join(APP)))?;
        files = tree(folder.path())?;
    }
    packer.zip("-macos", files)
}
