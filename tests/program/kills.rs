//! Kills the program in mid-play, and checks that nothing is lost.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::pty::{CONFIRM, PLAY_AND_UNDO, Terminal, save_in, saved_game, start_a_board};
use crate::support::run;

/// Unlike a game's save, these outlive the game.
const LASTING: [&str; 3] = ["stars.save", "shelf.save", "practice.save"];

fn continue_the_game(home: &Path) -> Terminal {
    let terminal = Terminal::start(home, &[]);
    terminal.wait_for("Continue");
    terminal.press(CONFIRM);
    terminal.wait_for("Paused");
    terminal.press(CONFIRM);
    terminal.wait_for("Hint");
    terminal
}

fn temporary_files(home: &Path) -> usize {
    let names = fs::read_dir(home).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().starts_with('.')).count()
}

fn kill_while_saving(times: u64) {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let terminal = start_a_board(home);
    terminal.press(PLAY_AND_UNDO);
    terminal.wait_until(|| save_in(home).exists() && saved_game(home).aids().undos == 1);
    drop(terminal);

    let mut caught_writing = 0;
    for round in 0..times {
        let before = saved_game(home);
        let terminal = continue_the_game(home);
        assert!(temporary_files(home) <= 1, "the last kill's litter is still there");
        terminal.press(&["u", &PLAY_AND_UNDO.repeat(400)].concat());
        let mut seen = 0;
        terminal.wait_until(|| {
            seen = saved_game(home).aids().undos;
            seen > before.aids().undos + 1
        });
        // Every other kill lies in wait for the moment when a save is half made.
        sleep(Duration::from_micros(round * 137 % 3000));
        let start = Instant::now();
        while round % 2 == 1 && temporary_files(home) == 0 && start.elapsed().as_millis() < 50 {}
        drop(terminal);

        let after = saved_game(home);
        assert!(after.start() == before.start() && after.aids().undos >= seen, "round {round}");
        caught_writing += temporary_files(home).min(1);
    }
    println!("{caught_writing} of {times} kills came between writing a save and swapping it in");
    let result = run(&["replay", save_in(home).to_str().unwrap(), "--json"], "").record();
    assert_eq!(result["undos"], saved_game(home).aids().undos);
}

/// Plays the Journey, a list and a race in turn, by choosing a tile and then the next of its kind.
fn kill_in_other_games(times: u64) {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let list = home.join("Pets.csv");
    fs::write(&list, "cat,猫\ndog,狗\n").unwrap();
    let first_visit = Terminal::start(home, &[]);
    first_visit.click("Skip");
    first_visit.wait_for("Play together");
    drop(first_visit);
    let mut stored = BTreeSet::new();
    for round in 0..times {
        let with_list = ["play", "--words", list.to_str().unwrap()];
        let terminal = Terminal::start(home, if round % 3 == 1 { &with_list } else { &[] });
        // From the second race on, a killed one waits to be continued.
        let start = if round < 3 { "Start" } else { "New game" };
        let ways: [&[_]; 3] =
            [&["Journey"], &[" Play "], &["Play together", "Against the computer", start]];
        ways[round as usize % 3].iter().for_each(|row| terminal.click(row));
        // A race counts down first.
        for burst in 0..[300, 300, 900][round as usize % 3] + round * 37 % 100 {
            terminal.press(if round % 3 == 1 && burst % 2 == 1 { "52568" } else { "5j56" });
            sleep(Duration::from_millis(4));
        }
        drop(terminal);

        Terminal::start(home, &[]).wait_for("Play together");
        let names = fs::read_dir(home).unwrap().map(|entry| entry.unwrap().file_name());
        let now: BTreeSet<_> = names.map(|name| name.into_string().unwrap()).collect();
        assert!(!now.iter().any(|name| name.ends_with(".kept")), "round {round}: {now:?}");
        assert!(stored.is_subset(&now), "round {round}: {now:?}");
        stored = now.into_iter().filter(|name| LASTING.contains(&name.as_str())).collect();
    }
    assert!(stored.contains("shelf.save"), "{stored:?}");
    println!("{times} kills left {stored:?} whole");
}

#[test]
fn kills_in_other_games_lose_nothing() {
    kill_in_other_games(3);
}

#[test]
#[ignore = "slow"]
fn two_hundred_kills_in_other_games_lose_nothing() {
    kill_in_other_games(200);
}

#[test]
fn kills_while_saving_lose_no_game() {
    kill_while_saving(10);
}

#[test]
#[ignore = "slow"]
fn two_hundred_kills_while_saving_lose_no_game() {
    kill_while_saving(200);
}
