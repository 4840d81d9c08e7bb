//! The Linux archive, which is laid out like `/usr/local`.

use std::path::Path;

use anyhow::Result;

use crate::files::{Entry, inside};
use crate::packer::Packer;
use crate::{licences, manual};

pub(crate) const PROGRAM: &str = "bin/lianliankan";
pub(crate) const DOCUMENTS: &str = "share/doc/lianliankan";
/// Where the server looks.
pub(crate) const SITE: &str = "share/lianliankan/site";

pub(crate) fn pack(packer: &Packer, program: &Path) -> Result<()> {
    packer.tar_gz(&format!("-linux-{}", std::env::consts::ARCH), files(packer, program)?)
}

pub(crate) fn files(packer: &Packer, program: &Path) -> Result<Vec<Entry>> {
    let mut files = vec![
        (PROGRAM.into(), packer.stripped(program, "strip")?),
        (
            "share/applications/lianliankan.desktop".into(),
            include_bytes!("../lianliankan.desktop").into(),
        ),
        ("share/icons/hicolor/scalable/apps/lianliankan.svg".into(), art::ICON_SVG.into()),
    ];
    files.extend(manual::pages()?);
    files.extend(manual::completions());
    files.extend(inside(DOCUMENTS, packer.documents(licences::LINUX)?));
    files.extend(inside(SITE, packer.site()));
    Ok(files)
}
