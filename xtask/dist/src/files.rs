//! Trees of files, held in memory.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// A file's place in a download, and its bytes.
pub(crate) type Entry = (PathBuf, Vec<u8>);

pub(crate) const FOLDER_MODE: u32 = 0o755;
/// How a program starts on Linux, on a Mac, and on a Mac when it is for both kinds.
const PROGRAMS: [&[u8]; 3] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

pub(crate) fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("reading {}", path.as_ref().display()))
}

pub(crate) fn inside(folder: impl AsRef<Path>, entries: Vec<Entry>) -> impl Iterator<Item = Entry> {
    entries.into_iter().map(move |(path, bytes)| (folder.as_ref().join(path), bytes))
}

/// All the files under a folder.
pub(crate) fn tree(folder: impl AsRef<Path>) -> Result<Vec<Entry>> {
    tree_of(folder.as_ref(), &|_| true)
}

/// The files under a folder whose places in it are wanted, sorted.
pub(crate) fn tree_of(top: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Result<Vec<Entry>> {
    let (mut entries, mut folders) = (Vec::new(), vec![top.to_owned()]);
    while let Some(folder) = folders.pop() {
        for item in
            fs::read_dir(&folder).with_context(|| format!("reading {}", folder.display()))?
        {
            let path = item?.path();
            let place = path.strip_prefix(top)?;
            if path.is_dir() {
                folders.push(path);
            } else if is_wanted(place) {
                entries.push((place.into(), read(&path)?));
            }
        }
    }
    entries.sort();
    Ok(entries)
}

/// Writes files for another tool to read, with the same permissions under any umask.
pub(crate) fn write_tree(top: &Path, entries: &[Entry]) -> Result<()> {
    for (place, bytes) in entries {
        let path = top.join(place);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, bytes)?;
        fs::set_permissions(path, PermissionsExt::from_mode(mode(bytes)))?;
        for folder in place.ancestors().skip(1) {
            fs::set_permissions(top.join(folder), PermissionsExt::from_mode(FOLDER_MODE))?;
        }
    }
    Ok(())
}

pub(crate) fn mode(bytes: &[u8]) -> u32 {
    if PROGRAMS.iter().any(|start| bytes.starts_with(start)) { 0o755 } else { 0o644 }
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
