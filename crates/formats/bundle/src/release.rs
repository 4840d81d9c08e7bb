//! The files that a bundle is made from. Their names are relative to a release's folder in the site.

use std::path::Path;
use std::{fs, io};

/// The page with no files in it. It is not named as HTML, which hosts redirect and add to.
pub const TEMPLATE: &str = "parts/bundle-page.txt";
/// The names of the files that every bundle holds, one to a line.
pub const FILE_NAMES: &str = "parts/bundle-files.txt";

pub(crate) type Read<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

/// Reads the files of the release that the site in this folder runs.
pub fn release_in(site: &Path) -> io::Result<impl Fn(&str) -> io::Result<Vec<u8>>> {
    let page = text("index.html", &|name| read_file(&site.join(name)))?;
    let release = page.split('"').find_map(|value| value.strip_suffix("/main.js"));
    let folder = site.join(release.ok_or_else(|| damaged("index.html"))?);
    Ok(move |name: &str| read_file(&folder.join(name)))
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}

pub(crate) fn text(name: &str, read: Read) -> io::Result<String> {
    String::from_utf8(read(name)?).map_err(|_| damaged(name))
}

pub(crate) fn damaged(name: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("the site's {name} is damaged"))
}
