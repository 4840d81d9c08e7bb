//! The terminal frontend as a program: how it starts, fails and takes its keys.

use std::fs;

use pty_process::blocking::Command;

use crate::pty::{CONFIRM, PLAY_AND_UNDO, Terminal, save_in, saved_game, start_a_board};
use crate::support::PROGRAM;

#[test]
fn a_damaged_save_is_kept_aside_and_reported() {
    let home = tempfile::tempdir().unwrap();
    fs::write(save_in(home.path()), b"LLK\xff").unwrap();
    Terminal::start(home.path(), &[]).wait_for("could not be opened");
    assert_eq!(fs::read(home.path().join("shared.kept")).unwrap(), b"LLK\xff");
}

#[test]
fn play_goes_on_where_nothing_can_be_saved() {
    let blocked = tempfile::NamedTempFile::new().unwrap();
    let terminal = start_a_board(&blocked.path().join("home"));
    terminal.press("565");
    terminal.wait_for("cannot be saved");
}

#[test]
fn play_offers_to_import_exported_progress() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("progress.txt");
    fs::write(&file, "lianliankan progress 1\nend\n").unwrap();
    Terminal::start(home.path(), &["play", file.to_str().unwrap()]).wait_for("Import progress");
}

#[test]
fn play_names_the_server_of_a_rooms_link_before_it_connects() {
    let home = tempfile::tempdir().unwrap();
    let link = "http://127.0.0.1:9/#room=Z2MB7K";
    Terminal::start(home.path(), &["play", link]).wait_for("connects to 127.0.0.1:9");
}

#[test]
fn long_work_shows_progress() {
    let script = "exec \"$0\" deal --count 1000000000 > /dev/null";
    Terminal::of(Command::new("sh").args(["-c", script, PROGRAM])).wait_for("of 1000000000 boards");
}

#[test]
fn a_window_that_cannot_open_gives_way_to_the_terminal_and_says_why() {
    let home = tempfile::tempdir().unwrap();
    let command = Command::new(PROGRAM).env_clear().env("LIANLIANKAN_HOME", home.path());
    let terminal = Terminal::of(command.env("WAYLAND_DISPLAY", home.path().join("no-display")));
    terminal.wait_for("Learn to play");
    terminal.press("\x03");
    terminal.wait_for("as no window opens");
}

#[test]
fn a_terminal_that_cannot_show_the_game_is_told_why() {
    let home = tempfile::tempdir().unwrap();
    for (term, lang, cause) in
        [("dumb", "C.UTF-8", "TERM is 'dumb'"), ("xterm", "zh_CN.GBK", "but LANG=zh_CN.GBK")]
    {
        let command = Command::new(PROGRAM).env_clear().env("LIANLIANKAN_HOME", home.path());
        Terminal::of_kind(command.env("LANG", lang), term).wait_for(cause);
    }
}

#[test]
fn a_long_burst_of_keys_is_taken_to_its_end() {
    let home = tempfile::tempdir().unwrap();
    let terminal = start_a_board(home.path());
    terminal.press(&("\x1b[C".repeat(1000) + "p"));
    terminal.wait_for("Paused");
}

#[test]
fn a_paste_that_is_never_closed_swallows_neither_keys_nor_ctrl_c() {
    let home = tempfile::tempdir().unwrap();
    let terminal = start_a_board(home.path());
    terminal.press("\x1b[200~AA\rB");
    terminal.wait_for("cannot be opened");
    terminal.press("\x1b[200~AB\x03");
    terminal.wait_until(|| !terminal.is_showing_the_game());
}

#[test]
fn a_letter_with_alt_is_not_that_letter() {
    let home = tempfile::tempdir().unwrap();
    let terminal = start_a_board(home.path());
    terminal.press(&["\x1bs\x1bS\x1bh", PLAY_AND_UNDO].concat());
    terminal
        .wait_until(|| save_in(home.path()).exists() && saved_game(home.path()).aids().undos == 1);
    let aids = saved_game(home.path()).aids();
    assert_eq!((aids.shuffles, aids.hints), (0, 0));
}

#[test]
fn letter_keys_work_on_cyrillic_and_thai_layouts() {
    let home = tempfile::tempdir().unwrap();
    let terminal = start_a_board(home.path());
    for pause in ["з", "ย"] {
        terminal.press(pause);
        terminal.wait_for("Paused");
        terminal.press(CONFIRM);
        terminal.wait_until(|| !terminal.text().contains("Paused"));
    }
}

#[test]
fn a_word_list_is_played_under_the_name_of_its_file() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("Pets.csv");
    fs::write(&file, "cat,\x1b[2J猫\ndog,狗\n").unwrap();
    let terminal = Terminal::start(home.path(), &["play", "--words", file.to_str().unwrap()]);
    terminal.wait_for("Hand out");
    terminal.press(CONFIRM);
    terminal.wait_for("Skip");
    terminal.press("p");
    terminal.wait_until(|| {
        ["Pets", "Hint", "cat", "[2J猫", "狗"].iter().all(|it| terminal.text().contains(it))
    });
}
