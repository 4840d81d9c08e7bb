//! What all downloads share: the site, a date, and the forms of archive.

use std::cell::OnceCell;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result};
use chrono::{DateTime, Datelike, Timelike, Utc};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::files::{Entry, FOLDER_MODE, inside, mode, read, tree};
use crate::licences::{self, Program};
use crate::{NAME, output_of, publish};

pub(crate) struct Packer {
    pub(crate) is_quick: bool,
    pub(crate) time: DateTime<Utc>,
    /// Empty if there is none.
    site: Vec<Entry>,
    served_site: OnceCell<Vec<Entry>>,
}

impl Packer {
    pub(crate) fn new(is_quick: bool, site: Option<&Path>) -> Result<Self> {
        let time = match std::env::var("SOURCE_DATE_EPOCH") {
            Ok(seconds) => seconds.parse().ok().and_then(DateTime::from_timestamp_secs),
            Err(_) => Some(SystemTime::now().into()),
        };
        let time = time.context("SOURCE_DATE_EPOCH is no number of seconds")?;
        let site = site.map_or(Ok(Vec::new()), tree)?;
        Ok(Self { is_quick, time, site, served_site: OnceCell::new() })
    }

    pub(crate) fn has_site(&self) -> bool {
        !self.site.is_empty()
    }

    /// The site, with the copies that the server sends in place of compressing for each visitor.
    pub(crate) fn site(&self) -> Vec<Entry> {
        let with_copies = |(path, bytes): &Entry| {
            let quality = if self.is_quick { 1 } else { 11 };
            let effort = brotli::enc::BrotliEncoderParams { quality, ..<_>::default() };
            let mut brotli = Vec::new();
            brotli::BrotliCompress(&mut &bytes[..], &mut brotli, &effort).expect("memory takes it");
            [
                (path.with_added_extension("gz"), gzip(bytes, self.compression())),
                (path.with_added_extension("br"), brotli),
                (path.clone(), bytes.clone()),
            ]
        };
        self.served_site.get_or_init(|| self.site.iter().flat_map(with_copies).collect()).clone()
    }

    /// Those of a program, and of the site beside it.
    pub(crate) fn licences(&self, program: Program) -> Result<Vec<Entry>> {
        let site = licences::SITE.into_iter().filter(|_| self.has_site());
        licences::of(&Vec::from_iter(site.chain([program])))
    }

    /// The manual and the licences, in the places that their links name.
    pub(crate) fn documents(&self, program: Program) -> Result<Vec<Entry>> {
        let mut documents = self.licences(program)?;
        for name in ["README.md", "README.zh.md", "CHANGELOG.md"] {
            documents.push((name.into(), read(name)?));
        }
        for folder in ["docs", "deploy"] {
            documents.extend(inside(folder, tree(folder)?));
        }
        Ok(documents)
    }

    /// A program without its symbols, which are most of one that is not optimised.
    pub(crate) fn stripped(&self, program: &Path, strip: &str) -> Result<Vec<u8>> {
        if !self.is_quick {
            return read(program);
        }
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join("stripped");
        output_of(Command::new(strip).arg("-o").args([&copy, program]))?;
        read(copy)
    }

    pub(crate) fn compression(&self) -> Compression {
        if self.is_quick { Compression::none() } else { Compression::best() }
    }

    /// An archive that names no user of this computer. A place that ends in `/` is a folder.
    pub(crate) fn tar(&self, entries: impl IntoIterator<Item = Entry>) -> Result<Vec<u8>> {
        let mut archive = tar::Builder::new(Vec::new());
        let mut entries = Vec::from_iter(entries);
        entries.sort();
        for (place, bytes) in entries {
            let mut header = tar::Header::new_gnu();
            header.set_size(bytes.len() as u64);
            header.set_mode(mode(&bytes));
            if place.to_string_lossy().ends_with('/') {
                header.set_entry_type(tar::EntryType::Directory);
                header.set_mode(FOLDER_MODE);
            }
            header.set_uid(0);
            header.set_gid(0);
            header.set_mtime(self.time.timestamp().try_into()?);
            archive.append_data(&mut header, place, &bytes[..])?;
        }
        Ok(archive.into_inner()?)
    }

    /// Writes an archive that unpacks into a folder of its own name.
    pub(crate) fn tar_gz(&self, ending: &str, entries: Vec<Entry>) -> Result<()> {
        let name = format!("{NAME}{ending}");
        let archive = self.tar(inside(&name, entries))?;
        publish(&format!("{name}.tar.gz"), &gzip(&archive, self.compression()))
    }

    pub(crate) fn zip(&self, ending: &str, mut entries: Vec<Entry>) -> Result<()> {
        let time = self.time;
        let [month, day, hour, minute] =
            [time.month(), time.day(), time.hour(), time.minute()].map(|part| part as u8);
        let time =
            zip::DateTime::from_date_and_time(time.year() as u16, month, day, hour, minute, 0);
        let method =
            if self.is_quick { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        let options = SimpleFileOptions::default()
            .compression_method(method)
            .last_modified_time(time.unwrap_or_default());
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        entries.sort();
        for (place, bytes) in entries {
            archive.start_file_from_path(place, options.unix_permissions(mode(&bytes)))?;
            archive.write_all(&bytes)?;
        }
        publish(&format!("{NAME}{ending}.zip"), archive.finish()?.get_ref())
    }
}

pub(crate) fn gzip(bytes: &[u8], compression: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), compression);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes it")
}
