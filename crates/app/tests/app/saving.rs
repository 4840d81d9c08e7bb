//! Nothing is lost: restarts, damage, failing disks, two copies, export and import.

use std::cell::Cell;
use std::rc::Rc;

use lianliankan_app::{
    Action, Input, MemoryStorage, Page, Slot, Storage, StorageError, read_saved_game,
};
use rules::Direction;
use rules::envelope::Envelope;

use crate::player::{Player, config};

#[test]
fn a_game_continues_paused_exactly_where_it_was() {
    let mut player = Player::in_campaign(1);
    player.play_safely(3);
    player.act(Action::Hint);
    player.tap(player.pairs()[0].0);
    player.send(Input::Direction(Direction::Down));
    player.wait(12_345);
    let screen = player.board_screen();
    player.send(Input::Hidden);

    let mut player = player.restarted();
    assert_eq!(player.value("Continue"), "Campaign · Easy · Level 1");
    player.send(Input::Confirm);
    assert_eq!(player.menu().page, Page::Paused);
    player.send(Input::Confirm);
    assert_eq!(player.board_screen(), screen);
}

#[test]
fn every_move_is_saved_without_being_asked() {
    let mut player = Player::in_campaign(1);
    for _ in 0..5 {
        player.play_at_random();
        let (_, game) = read_saved_game(&player.storage.get("campaign").unwrap()).unwrap();
        assert_eq!((game.board().grid(), game.score()), (&player.grid(), player.score()));
    }
}

#[test]
fn starting_one_mode_keeps_the_games_of_the_others() {
    let paths: [&[&str]; 6] = [
        &["Classics", "Campaign", "New game", "Start"],
        &["Daily board", "Start"],
        &["More ways to play", "Shisen-Sho", "Start"],
        &["More ways to play", "Free play", "Start"],
        &["Classics", "Arcade", "Start"],
        &["More ways to play", "Puzzles"],
    ];
    let mut player = Player::new(1);
    let grids = paths.map(|path| {
        player.follow(path);
        while !player.is_on_board() {
            player.send(Input::Confirm);
        }
        player.play_safely(1);
        let grid = player.grid();
        player.go_home();
        grid
    });
    let mut player = player.restarted();
    for (path, grid) in paths.into_iter().zip(grids) {
        path.iter()
            .take_while(|it| !["New game", "Start"].contains(it))
            .for_each(|it| player.press(it));
        // What a page suggests first is always to go on.
        while !player.is_on_board() {
            player.send(Input::Confirm);
        }
        assert_eq!(player.grid(), grid, "{path:?}");
        player.go_home();
    }
}

fn kept_aside(player: &Player) -> String {
    let report = &player.menu().body[0];
    player.storage.get(report.rsplit(' ').next().unwrap()).unwrap()
}

#[test]
fn damaged_data_is_kept_aside_and_reported() {
    for slot in ["campaign", "preferences", "results"] {
        let mut played = Player::in_campaign(1);
        played.play_safely(1);
        let sound = played.storage.get(slot).unwrap();
        for text in [sound[..sound.len() / 2].to_owned(), "\u{fffd}\0rubbish".to_owned()] {
            played.storage.set(slot, &text);
            let player = played.restarted();
            assert!(
                player.menu().body[0].starts_with(&format!("The save “{slot}” is damaged.")),
                "{slot}: {:?}",
                player.menu().body
            );
            assert_eq!(kept_aside(&player), text);
        }
    }
}

#[test]
fn newer_data_stays_in_place_whatever_is_played() {
    for slot in ["campaign", "preferences", "results"] {
        let mut played = Player::in_campaign(1);
        played.play_safely(1);
        let sound = played.storage.get(slot).unwrap();
        let first = sound.lines().next().unwrap();
        let newer = Envelope { version: 99, ..Envelope::open(first).unwrap() }.seal();
        let newer = sound.replace(first, &newer);
        played.storage.set(slot, &newer);

        let mut player = played.restarted();
        assert!(player.menu().body[0].contains("update the game"), "{slot}");
        player.go_home();
        player.follow(&["Classics", "Campaign", "Difficulty", "New game"]);
        if player.offers("Start the new one") {
            player.press("Start the new one");
        }
        player.press("Start");
        player.clear_board();
        player.go_home();
        assert_eq!(player.storage.get(slot), Some(newer));
    }
}

/// Storage with a sound second copy.
struct Backed(MemoryStorage, String);

impl Storage for Backed {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.0.read(slot)
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        self.0.write(slot, text)
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.0.keep_aside(slot)
    }

    fn read_backup(&mut self, _: Slot) -> Option<String> {
        Some(self.1.clone())
    }
}

#[test]
fn a_damaged_save_gives_way_to_its_backup() {
    let mut played = Player::in_campaign(1);
    played.clear_board();
    let (storage, sound) = (played.storage.clone(), played.storage.get("results").unwrap());
    storage.set("results", &sound[..sound.len() - 1]);
    let backed = Box::new(Backed(storage.clone(), sound.clone()));
    let mut player = Player::behind(config(1), storage, backed);
    assert_eq!(player.menu().body, ["The save “results” was damaged, so its backup is used."]);
    player.see_records();
    assert_eq!((player.fact("Played").as_str(), player.storage.get("results")), ("1", Some(sound)));
}

/// Storage that takes no writes while it is full.
struct Disk(MemoryStorage, Rc<Cell<bool>>);

impl Disk {
    fn room(&self) -> Result<(), StorageError> {
        if self.1.get() { Err(StorageError("disk\x1b full".into())) } else { Ok(()) }
    }
}

impl Storage for Disk {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.0.read(slot)
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        self.room().and_then(|()| self.0.write(slot, text))
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.room().and_then(|()| self.0.keep_aside(slot))
    }
}

fn on_full_disk(storage: MemoryStorage) -> (Player, Rc<Cell<bool>>) {
    let full = Rc::new(Cell::new(true));
    (Player::behind(config(1), storage.clone(), Box::new(Disk(storage, full.clone()))), full)
}

#[test]
fn a_full_disk_gives_one_notice_and_play_goes_on() {
    let (mut player, full) = on_full_disk(MemoryStorage::default());
    player.follow(&["Skip", "Classics", "Campaign", "New game", "Start"]);
    assert_eq!(player.notice(), "Progress cannot be saved (disk  full). You can play on.");
    player.wait(10_000);
    player.play_safely(3);
    let grid = player.grid();
    player.go_home();
    player.follow(&["Continue", "Resume"]);
    assert_eq!((player.grid(), player.notice()), (grid, String::new()));

    full.set(false);
    player.send(Input::Hidden);
    let mut later = player.restarted();
    later.follow(&["Records"]);
    assert_eq!(later.fact("Played"), "1");
}

#[test]
fn damaged_data_that_cannot_be_moved_yet_is_never_overwritten() {
    let storage = Player::new(1).storage;
    storage.set("campaign", "rubbish");
    let (mut player, full) = on_full_disk(storage);
    assert!(player.menu().body[0].contains("left as it is"));
    player.follow(&["OK", "Classics", "Campaign", "New game", "Start"]);
    assert_eq!(player.storage.get("campaign").unwrap(), "rubbish");

    full.set(false);
    player.play_safely(1);
    let place = player.notice().rsplit(' ').next().unwrap().to_owned();
    assert_eq!(player.storage.get(&place).unwrap(), "rubbish");
    assert_eq!(player.restarted().labels()[0], "Continue");
}

#[test]
fn a_report_of_damage_is_still_read_when_the_game_starts_on_a_board() {
    let storage = Player::new(1).storage;
    storage.set("draft", "rubbish");
    let mut player = Player::start(config(1), storage);
    player.open("A A");
    assert_eq!(kept_aside(&player), "rubbish");
    player.follow(&["OK", "Start"]);
    assert_eq!(player.grid().to_string(), "AA");
}

#[test]
fn a_kill_hands_back_at_most_five_seconds() {
    let mut player = Player::in_campaign(1);
    player.wait(104_000);
    let mut player = player.restarted();
    player.press("Continue");
    assert_eq!(player.fact("Time left"), "4:20");
}

#[test]
fn streaks_from_two_devices_join() {
    let mut devices = [Player::new(1), Player::new(2)];
    for day in 1..=4 {
        devices[usize::from(day == 4)].win_daily(2027, day);
    }
    let [mut desktop, mut phone] = devices;
    phone.press("Settings");
    desktop.open(&phone.take("Export progress"));
    desktop.follow(&["Import progress", "Records"]);
    assert_eq!([desktop.fact("Daily streak"), desktop.fact("Longest streak")], ["4", "4"]);
}

#[test]
fn a_copy_takes_up_the_moves_of_another_and_never_overwrites_them() {
    let mut first = Player::in_campaign(1);
    first.play_safely(1);
    let mut second = first.restarted();
    second.follow(&["Continue", "Resume"]);
    second.play_safely(4);
    let saved = second.storage.get("campaign");

    first.tap(first.pairs()[0].0);
    assert!(first.notice().contains("another window"));
    first.send(Input::Hidden);
    assert_eq!(first.storage.get("campaign"), saved);
    first.press("Resume");
    assert_eq!(first.grid(), second.grid());
}

#[test]
fn two_copies_both_add_to_the_records() {
    let mut first = Player::in_campaign(1);
    let mut second = first.restarted();
    second.follow(&["Daily board", "Start"]);
    second.clear_board();
    first.clear_board();
    let mut later = first.restarted();
    later.follow(&["Records"]);
    assert_eq!(
        (later.menu().table.unwrap().lines.len(), later.fact("Daily streak").as_str()),
        (2, "1")
    );
}

/// A teacher who has set one homework, and looks at its table.
fn at_a_class_table() -> Player {
    let mut teacher = Player::new(1);
    teacher.open("Unit 3\nTerm\tDefinition\ncat\t猫\ndog\t狗\n");
    teacher.follow(&["Keep this list", "Hand out", "Set homework", "Hand out"]);
    teacher.go_home();
    teacher.follow(&["Word pairs", "Class reports", "Unit 3"]);
    teacher
}

#[test]
fn a_class_table_that_another_copy_has_deleted_stays_deleted() {
    let mut first = at_a_class_table();
    let mut second = first.restarted();
    second.follow(&["Word pairs", "Class reports", "Unit 3", "More", "Delete", "Delete"]);
    assert_eq!(second.storage.get("reports").unwrap(), "");
    first.send(Input::Shown);
    assert_eq!(first.menu().title, "Word pairs");
    assert!(!first.offers("Class reports"));
}

#[test]
fn a_slow_double_click_does_not_answer_the_question_before_deleting() {
    let mut teacher = at_a_class_table();
    teacher.follow(&["More", "Delete"]);
    let delete = teacher.row("Delete");
    teacher.wait(700);
    teacher.send(Input::Hover(delete));
    teacher.send(Input::Row(delete));
    assert_eq!(teacher.menu().selected, teacher.row("Cancel"));
    teacher.wait(300);
    teacher.send(Input::Row(delete));
    assert_eq!(teacher.storage.get("reports").unwrap(), "");
}

#[test]
fn a_game_that_another_copy_has_brought_back_is_offered_no_longer() {
    let mut first = Player::in_campaign(1);
    first.play_safely(3);
    first.go_home();
    first.follow(&["Classics", "Campaign", "New game", "Start"]);
    first.see_records();
    assert!(first.offers("Bring back a game"));

    first.restarted().follow(&["Records", "Bring back a game", "Campaign · Easy · Level 1"]);
    first.send(Input::Shown);
    assert!(!first.offers("Bring back a game"));
}

#[test]
fn results_that_vanish_from_under_a_running_copy_are_written_again() {
    let mut player = Player::new(1);
    player.win_daily(2027, 1);
    player.storage.set("results", "");
    player.send(Input::Shown);
    assert_eq!(player.win_daily(2027, 2), "2");
}
