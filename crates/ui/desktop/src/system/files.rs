//! Reading and writing the player's files, with the system's dialogs where it has any.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use directories::UserDirs;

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

/// Where a file goes when nobody can be asked.
pub(super) fn downloads() -> PathBuf {
    let folder = |dirs: UserDirs| {
        dirs.download_dir().filter(|folder| folder.is_dir()).unwrap_or(dirs.home_dir()).into()
    };
    UserDirs::new().map(folder).unwrap_or_default()
}

/// Writes a new file in `folder`, numbering the name if it is taken.
pub(super) fn write_new(folder: &Path, name: &str, content: &[u8]) -> io::Result<PathBuf> {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut path = folder.join(name);
    for number in 2.. {
        match File::create_new(&path) {
            Ok(mut file) => {
                file.write_all(content)?;
                break;
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}-{number}{ending}"));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_without_a_dialog_never_overwrites() {
        let folder = tempfile::tempdir().unwrap();
        let first = write_new(folder.path(), "board.txt", b"one").unwrap();
        let second = write_new(folder.path(), "board.txt", b"two").unwrap();
        assert_eq!(second, folder.path().join("board-2.txt"));
        assert_eq!([read(&first).unwrap(), read(&second).unwrap()], [b"one", b"two"]);
    }

    #[test]
    fn a_missing_folder_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let error = write_new(&folder.path().join("gone"), "board.txt", b"one").unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::NotFound);
    }
}
