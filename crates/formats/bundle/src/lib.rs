//! The whole game in one file, alone or with a word list that it opens on.
//!
//! A bundle is made from the files of a release of the site, wherever they are: in the build's memory,
//! on a disk, on a host or inside another bundle. `web/bundle/start.js` takes them out again.
//!
//! The `write` feature has the writers. The site keeps those in its second program, so a [`Bundle`] can
//! be serialised.

#[cfg(feature = "write")]
mod page;
#[cfg(feature = "write")]
mod release;
#[cfg(feature = "write")]
mod scorm;

#[cfg(feature = "write")]
pub use page::whole_game;
#[cfg(feature = "write")]
pub use release::{FILE_NAMES, TEMPLATE, release_in};
use serde::{Deserialize, Serialize};

/// A word list that is to be saved with the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bundle {
    /// The kind of file.
    pub format: Format,
    /// The list's, which stays through corrections.
    pub id: u32,
    /// What a browser's tab and a learning system call it.
    pub title: String,
    /// The share code that it opens.
    pub code: String,
    /// The files that it needs beyond those of every bundle, such as its pictures.
    pub extra_files: Vec<String>,
}

/// The kinds of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// One web page.
    Page,
    /// That page in a SCORM 1.2 package, which reports to a learning system.
    Scorm,
}

impl Format {
    /// How the file's name ends.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Page => ".html",
            Self::Scorm => "-scorm.zip",
        }
    }
}

#[cfg(feature = "write")]
impl Bundle {
    /// The file's content. `read` gives a file of the release by its name.
    pub fn write(
        &self,
        read: impl Fn(&str) -> std::io::Result<Vec<u8>>,
    ) -> std::io::Result<Vec<u8>> {
        match self.format {
            Format::Page => Ok(page::with_list(self, &read)?.into()),
            Format::Scorm => scorm::package(self, &read),
        }
    }
}
