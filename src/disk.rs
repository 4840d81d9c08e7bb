//! Keeps saves, settings and records in a folder, one file for each slot.
//!
//! A write goes to a temporary file that is then renamed into place, so a kill or a second running
//! copy only ever meets a whole file. That much happens at once, without waiting for the medium.
//! A thread then puts a second copy into `backup/` and does wait; it is read if a power cut has left
//! the first one blank, or if the app finds the first one damaged or missing.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{env, iter};

use app::{Slot, Storage, StorageError};
use directories::{ProjectDirs, UserDirs};
use tempfile::NamedTempFile;

const BACKUP: &str = "backup";
const TEMPORARY: &str = ".lianliankan-writing-";
/// Far more than any save. A longer file reads as cut off, and so is kept aside.
const MAX_BYTES: u64 = app::Input::MAX_OPEN_BYTES as u64;
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
/// In milliseconds. The game stands still meanwhile, and tries again later if it must.
const WAITS_FOR_A_FILE: [u64; 8] = [1, 1, 2, 4, 8, 16, 32, 64];

/// The folder for saves and settings, if the user has one.
pub(crate) fn home() -> Option<PathBuf> {
    let chosen = env::var_os("LIANLIANKAN_HOME").filter(|folder| !folder.is_empty());
    let usual = || Some(ProjectDirs::from("", "", "lianliankan")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(usual)
}

/// Gives the player a new file, in the downloads folder or else in `otherwise`.
pub(crate) fn export(name: &str, content: &[u8], otherwise: &Path) -> io::Result<PathBuf> {
    let downloads = UserDirs::new().and_then(|dirs| dirs.download_dir().map(Path::to_owned));
    let folder = downloads.filter(|folder| folder.is_dir()).unwrap_or_else(|| otherwise.into());
    let (mut file, path) = create_unused(&folder.join(name))?;
    file.write_all(content).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

/// Creates `name.ext`, or if that is taken the first free one of `name-2.ext`, `name-3.ext`, ….
fn create_unused(wanted: &Path) -> io::Result<(File, PathBuf)> {
    let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
    let mut path = wanted.to_owned();
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return Ok((created?, path)),
        }
        let ending = wanted.extension().unwrap_or_default();
        path = wanted.with_file_name(format!("{stem}-{number}")).with_added_extension(ending);
    }
}

/// A file's name and its new text.
type Written = (String, String);

pub(crate) struct Disk {
    folder: Option<PathBuf>,
    backups: Option<(Sender<Written>, JoinHandle<()>)>,
}

impl Disk {
    /// Creates nothing until the first write.
    pub(crate) fn open(folder: Option<PathBuf>) -> Self {
        let backups = folder.clone().and_then(|folder| {
            sweep(&folder);
            sweep(&folder.join(BACKUP));
            let (sender, receiver) = mpsc::channel();
            let worker = thread::Builder::new().spawn(move || back_up(&folder, &receiver));
            Some((sender, worker.ok()?))
        });
        Self { folder, backups }
    }

    /// Does something in the folder, and names the folder if it fails.
    fn within<T>(&self, act: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, StorageError> {
        let folder = self.folder.as_deref();
        let folder = folder.ok_or(StorageError("no home folder: set LIANLIANKAN_HOME".into()))?;
        act(folder).map_err(|error| StorageError(format!("{}: {}", shown(folder), error.kind())))
    }

    fn copy_later(&self, name: &str, text: &str) {
        if let Some((sender, _)) = &self.backups {
            drop(sender.send((name.into(), text.into())));
        }
    }
}

// `flush` has nothing to do: the backups are already on their way, and dropping waits for them.
impl Storage for Disk {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        let name = &file_name(slot);
        let bytes = self.within(|folder| match contents(&folder.join(name))? {
            Some(blank) if blank.iter().all(|&byte| byte == 0) => {
                Ok(contents(&folder.join(BACKUP).join(name))?.unwrap_or(blank))
            }
            bytes => Ok(bytes.unwrap_or_default()),
        })?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        let name = &file_name(slot);
        self.within(|folder| match text {
            "" => remove(folder, name),
            _ => replace(folder, name, text, |_| Ok(())),
        })?;
        self.copy_later(name, text);
        Ok(())
    }

    /// Writes every file aside before any takes its place, so that a full disk changes nothing.
    /// It waits for the medium, since a migration goes on to remove the old files.
    fn write_all(&mut self, texts: &[(Slot, String)]) -> Result<(), StorageError> {
        self.within(|folder| {
            fs::create_dir_all(folder)?;
            let asides = texts.iter().map(|(_, text)| {
                let aside = written_aside(folder, text)?;
                aside.as_file().sync_all().map(|()| aside)
            });
            for ((slot, text), aside) in texts.iter().zip(asides.collect::<io::Result<Vec<_>>>()?) {
                let name = &file_name(*slot);
                if text.is_empty() {
                    remove(folder, name)?;
                } else {
                    swap_in(aside, &folder.join(name))?;
                }
                self.copy_later(name, text);
            }
            Ok(())
        })
    }

    fn read_backup(&mut self, slot: Slot) -> Option<String> {
        let path = self.folder.as_ref()?.join(BACKUP).join(file_name(slot));
        String::from_utf8(contents(&path).ok()??).ok()
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.within(|folder| {
            let path = folder.join(file_name(slot));
            let (_, place) = create_unused(&path.with_extension("kept"))?;
            fs::rename(&path, &place).inspect_err(|_| drop(fs::remove_file(&place)))?;
            Ok(shown(&place))
        })
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        if let Some((sender, worker)) = self.backups.take() {
            drop(sender);
            drop(worker.join());
        }
    }
}

fn file_name(slot: Slot) -> String {
    format!("{}.save", slot.name())
}

fn shown(path: &Path) -> String {
    crate::console::printable(&path.to_string_lossy())
}

/// A file's bytes, if it is there.
fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    match when_free(|| File::open(path)) {
        Ok(file) => file.take(MAX_BYTES).read_to_end(&mut bytes).map(|_| Some(bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

fn written_aside(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut aside = tempfile::Builder::new().prefix(TEMPORARY).tempfile_in(folder)?;
    aside.write_all(text.as_bytes()).map(|()| aside)
}

/// On Windows, tempfile's `persist` fails while anyone has the old file open, as another running
/// copy may. The standard library's rename does not.
fn swap_in(aside: NamedTempFile, path: &Path) -> io::Result<()> {
    let (_, written) = aside.keep()?;
    when_free(|| fs::rename(&written, path)).inspect_err(|_| drop(fs::remove_file(&written)))
}

/// Windows refuses a file for the moment in which it is being replaced, or a virus scanner reads it.
fn when_free<T>(act: impl Fn() -> io::Result<T>) -> io::Result<T> {
    let is_held =
        |error: &io::Error| matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION));
    for milliseconds in WAITS_FOR_A_FILE {
        match act() {
            Err(error) if cfg!(windows) && is_held(&error) => {
                thread::sleep(Duration::from_millis(milliseconds));
            }
            done => return done,
        }
    }
    act()
}

/// Replaces a file whole or not at all. No text means no file, so a blank file is always a fault.
fn replace(
    folder: &Path,
    name: &str,
    text: &str,
    before_swap: fn(&File) -> io::Result<()>,
) -> io::Result<()> {
    let attempt = || {
        if text.is_empty() {
            return fs::remove_file(folder.join(name));
        }
        let aside = written_aside(folder, text)?;
        before_swap(aside.as_file())?;
        swap_in(aside, &folder.join(name))
    };
    let missing =
        |done: &io::Result<()>| done.as_ref().is_err_and(|e| e.kind() == ErrorKind::NotFound);
    // The folder may be new, or another copy's start may have swept the temporary file away.
    for _ in 0..3 {
        match attempt() {
            done if !missing(&done) => return done,
            _ if text.is_empty() => return Ok(()),
            _ => fs::create_dir_all(folder)?,
        }
    }
    attempt()
}

/// The backup goes first, since one with no file beside it is restored at the next start.
fn remove(folder: &Path, name: &str) -> io::Result<()> {
    drop(fs::remove_file(folder.join(BACKUP).join(name)));
    replace(folder, name, "", |_| Ok(()))
}

/// Removes the temporary files of copies that were killed while writing.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(TEMPORARY.as_bytes()) {
            drop(fs::remove_file(entry.path()));
        }
    }
}

/// Makes the latest text of each file durable. A failure here costs only the second copy.
fn back_up(folder: &Path, writes: &Receiver<Written>) {
    let backup = folder.join(BACKUP);
    while let Ok(first) = writes.recv() {
        let latest: BTreeMap<_, _> = iter::once(first).chain(writes.try_iter()).collect();
        for (name, text) in latest {
            drop(replace(&backup, &name, &text, File::sync_all));
            // Windows syncs nothing that is opened for reading, and an open file is in the way there.
            if cfg!(unix) {
                for path in [&backup, &folder.join(name), folder] {
                    drop(File::open(path).and_then(|file| file.sync_all()));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: Slot = Slot::new("game");

    fn open(folder: &Path) -> Disk {
        Disk::open(Some(folder.to_owned()))
    }

    #[test]
    fn a_file_left_blank_by_a_power_cut_reads_from_its_backup() {
        let home = tempfile::tempdir().unwrap();
        open(home.path()).write(GAME, "kept").unwrap();
        for blank in ["", "\0\0\0\0"] {
            fs::write(home.path().join("game.save"), blank).unwrap();
            assert_eq!(open(home.path()).read(GAME).unwrap(), "kept");
        }
    }

    #[test]
    fn a_new_file_never_takes_the_name_of_another() {
        let folder = tempfile::tempdir().unwrap();
        let create = || create_unused(&folder.path().join("board.txt")).unwrap().1;
        assert_eq!(
            [create(), create()],
            ["board.txt", "board-2.txt"].map(|it| folder.path().join(it))
        );
    }

    #[test]
    fn several_files_are_replaced_together() {
        let home = tempfile::tempdir().unwrap();
        let mut disk = open(&home.path().join("new"));
        let [a, b] = ["a", "b"].map(Slot::new);
        disk.write_all(&[(a, "one".into()), (b, "two".into())]).unwrap();
        disk.write_all(&[(a, "".into()), (b, "three".into())]).unwrap();
        assert_eq!([a, b].map(|slot| disk.read(slot).unwrap()), ["", "three"]);
    }

    #[test]
    fn an_emptied_slot_stays_empty() {
        let home = tempfile::tempdir().unwrap();
        for text in ["", "over", ""] {
            open(home.path()).write(GAME, text).unwrap();
            assert_eq!(open(home.path()).read(GAME).unwrap(), text);
        }
    }

    #[test]
    fn what_is_kept_aside_is_never_overwritten() {
        let home = tempfile::tempdir().unwrap();
        let mut disk = open(home.path());
        let places = ["first", "second"].map(|text| {
            disk.write(GAME, text).unwrap();
            disk.keep_aside(GAME).unwrap()
        });
        assert_eq!(places.map(|place| fs::read_to_string(place).unwrap()), ["first", "second"]);
        assert_eq!(disk.read(GAME).unwrap(), "");
    }

    #[test]
    fn a_refused_write_names_the_folder_and_a_later_one_may_succeed() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("in\u{202e}the way");
        fs::write(&folder, "a file where the folder should be").unwrap();
        let mut disk = open(&folder);
        let error = disk.write(GAME, "kept").unwrap_err();
        assert!(error.0.contains("in?the way"), "{error}");
        fs::remove_file(&folder).unwrap();
        disk.write(GAME, "kept").unwrap();
        assert_eq!(fs::read_to_string(folder.join("game.save")).unwrap(), "kept");
    }

    #[test]
    fn two_copies_only_ever_see_whole_texts() {
        let home = tempfile::tempdir().unwrap();
        let texts = ["a".repeat(20_000), "b".repeat(30_000)];
        let copy = |text: &String| {
            let mut disk = open(home.path());
            for _ in 0..100 {
                disk.write(GAME, text).unwrap();
                assert!(texts.contains(&disk.read(GAME).unwrap()));
            }
        };
        thread::scope(|scope| {
            scope.spawn(|| copy(&texts[0]));
            copy(&texts[1]);
        });
    }

    #[test]
    #[cfg(windows)]
    fn a_save_waits_for_whoever_holds_its_file() {
        use std::cell::Cell;
        use std::os::windows::fs::OpenOptionsExt;

        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("game.save");
        fs::write(&path, "old").unwrap();
        let scanner = Cell::new(File::options().read(true).share_mode(0).open(&path).ok());
        assert!(fs::read(&path).is_err());
        let read = when_free(|| fs::read(&path).inspect_err(|_| scanner.set(None)));
        assert_eq!(read.unwrap(), b"old");
    }

    #[test]
    fn the_next_start_removes_what_a_kill_left_behind() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(format!("{TEMPORARY}x")), "half").unwrap();
        drop(open(home.path()));
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    }
}
