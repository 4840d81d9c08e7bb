//! The Windows zip.
//!
//! Windows decides from one field of a program's header whether it gets a console and whether a
//! shell waits for it, so the zip holds the program twice. A double click goes to `lianliankan.exe`,
//! which has no console. A shell prefers `lianliankan.com`, which has.

use std::path::Path;

use anyhow::Result;
use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;
use editpe::types::{VersionU16, VersionU32};
use editpe::{Image, VersionInfo, VersionStringTable};

use crate::files::{inside, read};
use crate::packer::Packer;
use crate::{VERSION, icon, licences};

const US_ENGLISH: u16 = 0x0409;
const UTF_16: u16 = 1200;
/// Where Debian has the licence of the start-up code that MinGW links in.
const MINGW_LICENCE: &str = "/usr/share/doc/mingw-w64-common/copyright";

pub(crate) fn pack(packer: &Packer, program: &Path) -> Result<()> {
    let mut image = Image::parse(packer.stripped(program, "x86_64-w64-mingw32-strip")?)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_version_info(&version()?)?;
    resources.set_manifest(include_str!("../windows.manifest"))?;
    // The one with the icon is the one to click.
    image.set_resource_directory(resources.clone())?;
    let mut files = vec![("lianliankan.com".into(), image.data().into())];
    resources.set_main_icon(icon::for_windows()?)?;
    image.set_resource_directory(resources)?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    files.push(("lianliankan.exe".into(), image.data().into()));

    let mut documents = packer.documents(licences::WINDOWS)?;
    documents.extend(read(MINGW_LICENCE).map(|text| ("MINGW.txt".into(), text)));
    files.extend(inside("manual", documents));
    files.extend(inside("site", packer.site()));
    // With no folder of its own, since "Extract All" makes one.
    packer.zip("-windows-x86_64", files)
}

fn version() -> Result<VersionInfo> {
    let major: u32 = env!("CARGO_PKG_VERSION_MAJOR").parse()?;
    let minor: u32 = env!("CARGO_PKG_VERSION_MINOR").parse()?;
    let patch: u32 = env!("CARGO_PKG_VERSION_PATCH").parse()?;
    let number = VersionU32 { major: major << 16 | minor, minor: patch << 16 };
    let licence = String::from_utf8(read("LICENSE")?)?;
    let texts = [
        ("FileDescription", "Lianliankan"),
        ("FileVersion", VERSION),
        ("LegalCopyright", licence.lines().find(|it| it.starts_with("Copyright")).unwrap_or("")),
        ("OriginalFilename", "lianliankan.exe"),
        ("ProductName", "Lianliankan"),
        ("ProductVersion", VERSION),
    ];
    let mut version = VersionInfo::default();
    (version.info.file_version, version.info.product_version) = (number, number);
    version.strings.push(VersionStringTable {
        key: format!("{US_ENGLISH:04X}{UTF_16:04X}"),
        strings: texts.into_iter().map(|(name, text)| (name.into(), text.into())).collect(),
    });
    version.vars.push(VersionU16 { major: US_ENGLISH, minor: UTF_16 });
    Ok(version)
}
