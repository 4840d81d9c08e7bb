//! Reading and writing the player's files, with the system's dialogs where it has any.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The app refuses what was cut off here.
const LONGEST: u64 = app::Input::MAX_OPEN_BYTES as u64 + 1;
/// A dialog that is missing answers just as one that was cancelled, only faster than any person.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

pub(super) enum Choice<T> {
    Made(T),
    Cancelled,
    NoDialog,
}

pub(super) fn wait_for<T>(dialog: impl Future<Output = Option<T>>) -> Choice<T> {
    let start = Instant::now();
    match pollster::block_on(dialog) {
        Some(chosen) => Choice::Made(chosen),
        None if start.elapsed() < QUICKEST_CANCEL => Choice::NoDialog,
        None => Choice::Cancelled,
    }
}

pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LONGEST).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn write(path: PathBuf, content: &[u8]) -> io::Result<PathBuf> {
    fs::write(&path, content).map(|()| path)
}
