//! A storage that takes no writes: what the player is told, and what is still there afterwards.

use std::cell::Cell;
use std::rc::Rc;

use lianliankan_app::{Effect, Input, MemoryStorage, Slot, Storage, StorageError};

use crate::player::{Player, config};

const UNSAVED: Option<&str> = Some("Progress is not saved");
const PETS: &str = "Pets\nTerm\tDefinition\ncat\t猫\ndog\t狗\n";

/// Keeps backups. While it is full it can still move a text, as a disk can.
struct Disk {
    texts: MemoryStorage,
    is_full: Rc<Cell<bool>>,
}

impl Storage for Disk {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.texts.read(slot)
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        if self.is_full.get() {
            return Err(StorageError("full".into()));
        }
        self.texts.set(&format!("backup/{}", slot.name()), text);
        self.texts.write(slot, text)
    }

    fn read_backup(&mut self, slot: Slot) -> Option<String> {
        self.texts.get(&format!("backup/{}", slot.name())).filter(|text| !text.is_empty())
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.texts.keep_aside(slot)
    }
}

fn start(texts: &MemoryStorage, is_full: &Rc<Cell<bool>>) -> Player {
    let disk = Disk { texts: texts.clone(), is_full: is_full.clone() };
    Player::behind(config(1), texts.clone(), Box::new(disk))
}

/// On the home screen, with a list that came after the disk was full.
fn with_unsaved_list() -> (Player, Rc<Cell<bool>>) {
    let is_full = Rc::new(Cell::new(true));
    let mut player = start(&Player::new(1).storage, &is_full);
    assert_eq!(player.app.view().unsaved, None);
    player.open(PETS);
    player.press("Keep this list");
    player.go_home();
    (player, is_full)
}

fn has_pets(mut player: Player) -> bool {
    player.go_home();
    player.press("Word pairs");
    player.offers("Pets")
}

fn has_quit(player: &mut Player) -> bool {
    player.app.take_effects().contains(&Effect::Quit)
}

#[test]
fn lists_and_stars_that_are_damaged_on_a_full_disk_come_back() {
    let (texts, is_full) = (Player::new(1).storage, Rc::default());
    let mut player = start(&texts, &is_full);
    player.press("Journey");
    player.clear_board();
    player.open(PETS);
    player.press("Keep this list");
    for slot in ["shelf", "stars"] {
        texts.set(slot, &texts.get(slot).unwrap()[..30]);
    }
    is_full.set(true);
    drop([start(&texts, &is_full), start(&texts, &is_full)]);

    is_full.set(false);
    let mut player = start(&texts, &is_full);
    assert_eq!(player.menu().body[1], "The save “shelf” was missing, so its backup is used.");
    player.go_home();
    assert!(player.value("Journey").ends_with("Level 2"));
    assert!(has_pets(player.restarted()));
}

#[test]
fn progress_shows_as_unsaved_on_menus_and_boards_until_a_retry_succeeds() {
    let (mut player, is_full) = with_unsaved_list();
    player.wait(60_000);
    assert_eq!((player.app.view().unsaved, &*player.notice()), (UNSAVED, ""));
    player.follow(&["Classics", "Campaign", "New game", "Start"]);
    assert!(player.is_on_board() && player.app.view().unsaved == UNSAVED);
    player.go_home();
    player.wait(20_000);

    is_full.set(false);
    let sleep = player.app.wake_in_ms().expect("a menu wakes to try again");
    player.wait(sleep.into());
    assert_eq!((player.app.view().unsaved, &*player.notice()), (None, "All progress is saved"));
    assert!(has_pets(player.restarted()));
    player.wait(20_000);
    assert!(player.app.wake_in_ms().is_none_or(|ms| ms > 5000), "the retries have stopped");

    is_full.set(true);
    player.follow(&["Settings", "Display", "High contrast"]);
    assert!(player.notice().contains("cannot be saved (full)"));
}

#[test]
fn quitting_or_closing_with_unsaved_progress_offers_an_export_that_holds_it() {
    let ways: [fn(&mut Player); 2] = [|it| it.press("Quit"), |it| it.send(Input::Quit)];
    for (quit, export) in ways.into_iter().zip(["Export progress", "Copy it as text"]) {
        let (mut player, _) = with_unsaved_list();
        quit(&mut player);
        assert!(!has_quit(&mut player));
        assert_eq!(player.menu().body[0], "Saving fails (full).");
        let mut later = Player::new(2);
        later.import(&player.take(export));
        assert!(has_pets(later));
        player.press("Quit anyway");
        assert!(has_quit(&mut player));
    }
}

#[test]
fn closing_twice_quits_and_so_does_closing_once_there_is_room() {
    let (mut player, is_full) = with_unsaved_list();
    player.follow(&["Classics", "Campaign", "New game", "Start"]);
    player.send(Input::Quit);
    player.follow(&["Cancel", "Resume"]);
    player.send(Input::Quit);
    assert!(!has_quit(&mut player));
    player.send(Input::Quit);
    assert!(has_quit(&mut player));

    player.press("Cancel");
    is_full.set(false);
    player.send(Input::Quit);
    assert!(has_quit(&mut player) && has_pets(player.restarted()));
}
