//! Runs the program where no file can grow, though files can still be made, moved and removed.

use std::fs;
use std::path::Path;

use pty_process::blocking::Command;

use crate::pty::Terminal;
use crate::support::PROGRAM;

const CTRL_C: &str = "\x03";

fn on_full_disk(home: &Path) -> Terminal {
    let script = r#"trap "" XFSZ; ulimit -f 0; exec "$0""#;
    let shell = Command::new("/bin/sh").args(["-c", script, PROGRAM]);
    Terminal::of(shell.env_clear().env("LIANLIANKAN_HOME", home))
}

#[test]
fn saves_that_are_damaged_on_a_full_disk_come_back_from_their_backups() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let saves = [
        ("shelf.save", include_str!("../../crates/app/tests/fixtures/pairs-v1/shelf.txt")),
        ("stars.save", include_str!("../../crates/app/tests/fixtures/journey-v1/stars.txt")),
    ];
    fs::create_dir(home.join("backup")).unwrap();
    for (name, text) in saves {
        fs::write(home.join("backup").join(name), text).unwrap();
        fs::write(home.join(name), &text[..30]).unwrap();
    }
    on_full_disk(home).wait_for("its backup is used");

    Terminal::start(home, &[]).wait_for("its backup is used");
    for (name, text) in saves {
        assert_eq!(fs::read_to_string(home.join(name)).unwrap(), text);
    }
}

#[test]
fn the_terminal_shows_that_progress_is_unsaved_and_asks_once_before_it_quits() {
    let home = tempfile::tempdir().unwrap();
    let terminal = on_full_disk(home.path());
    terminal.click("Skip");
    terminal.wait_for("Progress is not saved");
    terminal.press(CTRL_C);
    terminal.wait_for("Quit anyway");
    terminal.press(CTRL_C);
    terminal.wait_until(|| !terminal.is_showing_the_game());
}
