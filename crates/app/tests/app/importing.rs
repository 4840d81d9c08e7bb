//! Progress on its way to another device.

use std::cell::Cell;
use std::rc::Rc;

use lianliankan_app::{Action, Input, MemoryStorage, Slot, Storage, StorageError};
use rules::envelope::Envelope;

use crate::player::{Player, config};

#[test]
fn exported_progress_moves_to_another_device_and_merges_there() {
    let mut phone = Player::in_campaign(1);
    phone.clear_board();
    phone.follow(&["Next level", "Start"]);
    phone.play_safely(2);
    let grid = phone.grid();
    phone.go_home();
    phone.follow(&["Settings", "Display", "High contrast"]);
    let file = phone.export();

    let mut desktop = Player::in_campaign(2);
    desktop.clear_board();
    desktop.open(&file[..file.len() - 5]);
    assert_eq!(desktop.menu().body, ["It is cut off. Copy all of it."]);
    desktop.open(&file.replace('\n', "\r\n"));
    desktop.follow(&["Import progress", "Continue", "Resume"]);
    assert_eq!((desktop.grid(), desktop.app.view().style.high_contrast), (grid, true));
    desktop.go_home();
    desktop.follow(&["Records", "Show"]);
    assert_eq!(desktop.menu().table.unwrap().lines.len(), 2);
}

fn with_wins(seed: u64, wins: usize) -> Player {
    let mut player = Player::new(seed);
    player.follow(&["More ways to play", "Free play"]);
    player.set("Rows", "2");
    player.press("Start");
    for _ in 0..wins {
        player.clear_board();
        player.press("New board");
    }
    player
}

fn wins(player: &mut Player) -> String {
    player.see_records();
    player.fact("Won")
}

#[test]
fn wins_on_two_devices_add_up_however_often_they_are_merged() {
    let (mut desktop, mut phone) = (with_wins(1, 2), with_wins(2, 2));
    for _ in 0..2 {
        desktop.import(&phone.export());
        assert_eq!(wins(&mut desktop), "4");
        phone.import(&desktop.export());
        assert_eq!(wins(&mut phone), "4");
    }
    phone.go_home();
    phone.win_daily(2027, 1);
    let own = desktop.export();
    desktop.import(&phone.export());
    desktop.import(&own);
    assert_eq!(wins(&mut desktop), "5");
}

#[test]
fn wins_in_the_first_releases_exports_add_up_too() {
    let file = include_str!("../fixtures/v1/progress.txt");
    let mut alone = Player::new(1);
    alone.import(file);
    let expected = wins(&mut alone).parse::<u32>().unwrap() + 2;
    assert!(expected > 2);
    let mut desktop = with_wins(1, 2);
    for _ in 0..2 {
        desktop.import(file);
        assert_eq!(wins(&mut desktop), expected.to_string());
    }
}

#[test]
fn an_import_names_what_it_replaces_and_that_can_be_brought_back() {
    let mut other = Player::in_campaign(2);
    other.play_safely(1);
    let mut player = Player::in_campaign(1);
    player.play_safely(2);
    let grid = player.grid();
    player.open(&other.export());
    assert_eq!(player.menu().body[1], "This replaces: Campaign · Easy · Level 1.");
    player.follow(&["Import progress", "Records", "Bring back a game"]);
    player.follow(&["Campaign · Easy · Level 1", "Resume"]);
    assert_eq!(player.grid(), grid);
}

#[test]
fn a_repeated_slot_is_refused_and_an_unknown_one_left_out() {
    let file = with_wins(2, 1).export();
    let records = file.lines().find(|line| line.starts_with("results")).unwrap();
    let mut player = Player::new(1);
    player.open(&file.replace("\nend", &format!("\n{records}\nend")));
    assert_eq!(player.menu().body, ["Its content is damaged."]);

    player.open(&file.replace("\nend", "\npets LLK0\nend"));
    assert!(player.menu().body.last().unwrap().ends_with("can read them: pets."));
    player.press("Import progress");
    assert_eq!(wins(&mut player), "1");
}

#[test]
fn impossible_records_push_out_no_real_one() {
    let most = u32::MAX;
    let record = |run: u32| (run, (most, 1_u32, (0_u32, 0_u32, 0_u32)), 1_u8, None::<i32>);
    // Free play of 12 × 2 with scores that no board gives, and a daily table with too many games.
    let free = (4_u8, 12_u8, 2_u8, 1_u32, 0_u32, (0..10).map(record).collect::<Vec<_>>());
    let daily = (2_u8, most, most, Vec::<u8>::new());
    let streak = (Some(20_000_i32), most, most);
    let code = Envelope::of(b'H', 1, &(2_u8, daily, free, streak)).seal();

    let mut player = with_wins(1, 1);
    player.see_records();
    let best = player.menu().table.unwrap().lines[0][1].clone();
    player.open(&format!("lianliankan progress 1\nrecords {code}\nend"));
    assert!(player.menu().body.last().unwrap().contains("impossible"), "{:?}", player.menu().body);
    player.press("Import progress");
    assert_eq!((wins(&mut player).as_str(), player.fact("Longest streak").as_str()), ("1", "0"));
    assert_eq!(player.menu().table.unwrap().lines[0][1], best);
}

/// Storage that refuses one write, after taking some.
struct Cramped(MemoryStorage, Rc<Cell<i32>>);

impl Storage for Cramped {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.0.read(slot)
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        match self.1.replace(self.1.get() - 1) {
            0 => Err(StorageError("full".into())),
            _ => self.0.write(slot, text),
        }
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.0.keep_aside(slot)
    }
}

#[test]
fn an_import_that_does_not_fit_changes_nothing_and_says_so() {
    let mut other = Player::in_campaign(2);
    other.clear_board();
    let file = other.export();
    for room in 0..3 {
        let mut played = Player::in_campaign(1);
        played.play_safely(1);
        let (storage, writes) = (played.storage, Rc::new(Cell::new(-1)));
        let cramped = Box::new(Cramped(storage.clone(), writes.clone()));
        let mut player = Player::behind(config(1), storage.clone(), cramped);
        let stored = || {
            ["preferences", "results", "replaced", "campaign"]
                .map(|it| storage.get(it).unwrap_or_default())
        };
        let before = stored();
        player.open(&file);
        writes.set(room);
        player.press("Import progress");
        assert_eq!((player.menu().title.as_str(), stored()), ("Nothing was imported", before));
        player.go_home();
        assert_eq!(player.value("Continue"), "Campaign · Easy · Level 1");
    }
}

#[test]
fn an_export_of_over_a_mebibyte_is_read() {
    let mut player = Player::new(1);
    player.follow(&["More ways to play", "Free play"]);
    player.set("Columns", "40");
    player.set("Rows", "40");
    player.press("Start");
    player.act(Action::Shuffle);
    let grid = player.grid();
    let padded = player.export().replace("\nend", &format!("{}end", "\n".repeat(1 << 20)));
    let mut other = Player::new(2);
    other.import(&padded);
    other.follow(&["Continue", "Resume"]);
    assert_eq!(other.grid(), grid);
}

#[test]
fn settings_that_this_release_does_not_know_are_kept() {
    let mut player = Player::new(1);
    player.storage.set("preferences", &Envelope::of(b'O', 1, &vec![("pet", "cat")]).seal());
    player.follow(&["Settings", "Relaxed play"]);
    let stored = Envelope::open(&player.storage.get("preferences").unwrap()).unwrap();
    let options: Vec<(String, String)> = stored.read().unwrap();
    assert_eq!(options, [("pet", "cat"), ("relaxed", "true")].map(|(a, b)| (a.into(), b.into())));
}

#[test]
fn where_storage_may_be_cleared_an_export_is_offered_after_a_few_wins() {
    let mut config = config(1);
    config.abilities.lasting_storage = false;
    let mut player = Player::start(config, MemoryStorage::default());
    for _ in 0..5 {
        assert!(!player.offers("Back up your progress"));
        player.open("A A");
        player.press("Start");
        player.clear_board();
        player.go_home();
    }
    player.press("Back up your progress");
    assert!(player.take("Export progress").starts_with(import::EXPORT_HEADING));
    assert!(!player.offers("Back up your progress"));
}

#[test]
fn text_size_and_large_tiles_come_from_the_file_unless_it_does_not_have_them() {
    let sizes = |player: &Player| {
        let style = player.app.view().style;
        (style.text_percent, style.large_tiles)
    };
    let (mut large, mut player) = (Player::new(1), Player::new(2));
    large.follow(&["Settings", "Text size", "Text size", "Display", "Large tiles"]);
    let usual = player.export();
    player.import(&large.export());
    assert_eq!(sizes(&player.restarted()), (150, false));
    player.import(include_str!("../fixtures/relaxed-v1/progress.txt"));
    assert_eq!(sizes(&player), (150, false));
    player.import(&usual);
    assert_eq!(sizes(&player), (100, false));
    player.follow(&["Settings", "Text size"]);
    assert_eq!(sizes(&player), (125, true));
}

#[test]
fn a_wrong_file_under_import_is_called_that() {
    let mut player = Player::new(1);
    let export = player.export();
    player.press("Settings");
    let long = "word ".repeat(1 << 19);
    for file in [&b"Dear Ann,\nthank you"[..], b"A A", b"\0\x01", b"", long.as_bytes()] {
        player.press("Import progress");
        player.send(Input::Open(file.into()));
        let advice = "This file is not exported progress. Look for lianliankan-progress.txt.";
        assert_eq!(player.menu().body, [advice]);
        player.press("OK");
    }
    player.press("Import progress");
    player.open(&(export.clone() + &"\n".repeat(Input::MAX_OPEN_BYTES)));
    assert_eq!(player.menu().body, ["The file is too large. The limit is 64 MiB."]);
    player.follow(&["OK", "Import progress"]);
    player.import(&export);
    player.open("A A");
    assert!(player.offers("Start"));
}
