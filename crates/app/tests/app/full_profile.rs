//! One player's profile with every slot in use, as release 67eb9f3 stored it. Never regenerate it.

use std::fs;
use std::path::{Path, PathBuf};

use lianliankan_app::{Action, Date, Input, Locale, MemoryStorage, Storage};

use crate::player::{Player, config};

const MORE: &str = "More ways to play";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/67eb9f3").join(name)
}

pub(crate) fn saves_in(folder: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    let paths = fs::read_dir(fixture(folder)).unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.is_file()) {
        let slot = path.file_stem().unwrap().to_str().unwrap();
        storage.set(slot, &fs::read_to_string(&path).unwrap());
    }
    storage
}

/// Chromium's `localStorage` after the site has played a move, imported the export, played another
/// in the Journey and opened a room. The JSON has a key a line, and escapes only line breaks.
fn browser_storage() -> MemoryStorage {
    let storage = MemoryStorage::default();
    for line in fs::read_to_string(fixture("browser.json")).unwrap().lines() {
        if let [_, key, _, text, _] = line.split('"').collect::<Vec<_>>()[..] {
            storage.set(key.strip_prefix("lianliankan/").unwrap(), &text.replace("\\n", "\n"));
        }
    }
    storage
}

/// On the day that it was stored, on a device that has every setting.
fn start(storage: MemoryStorage) -> Player {
    start_behind(storage.clone(), Box::new(storage))
}

pub(crate) fn start_behind(storage: MemoryStorage, front: Box<dyn Storage>) -> Player {
    let mut config = config(1);
    config.today = Date::new(2027, 3, 4);
    (config.abilities.buzz, config.abilities.speech) = (true, true);
    let mut player = Player::behind(config, storage, front);
    player.send(Input::BoardArea { width: 970, height: 560 });
    player
}

impl Player {
    fn visit(&mut self, path: &[&str]) {
        self.go_home();
        self.follow(path);
    }

    /// Checks rows that are written as `label: value`.
    #[track_caller]
    fn expect_rows(&mut self, path: &[&str], expected: &[&str]) {
        self.visit(path);
        let rows = self.menu().rows.into_iter().map(|row| format!("{}: {}", row.label, row.value));
        let rows: Vec<_> = rows.collect();
        for row in expected {
            assert!(rows.iter().any(|it| it == row), "no {row:?} in {rows:?}");
        }
    }

    /// Resumes the paused game, and checks its score and its tiles.
    #[track_caller]
    fn expect_game(&mut self, score: u32, tiles: usize) {
        self.press("Resume");
        assert_eq!((self.score(), self.grid().tile_count()), (score, tiles));
    }

    fn marks(&self) -> usize {
        self.board_screen().board.tiles.iter().filter(|tile| tile.mark.is_some()).count()
    }
}

fn switch_to_english(player: &mut Player) {
    assert_eq!(player.app.view().style.locale.tag(), "zh-Hans");
    player.visit(&["设置"]);
    while player.app.view().style.locale != Locale::ENGLISH {
        player.send(Input::Row(0));
    }
}

fn check_settings(player: &mut Player) {
    player.expect_rows(&["Settings"], &["Relaxed play: On", "Sound: Off"]);
    let sound = ["Volume: 4 / 5", "Music: 5 / 5", "Vibration: Off"];
    player.expect_rows(&["Settings", "Volume and music"], &sound);
    let display = [
        "Show if winnable: Off",
        "On puzzles too: On",
        "Reduced motion: On",
        "High contrast: On",
        "Look: Garden",
        "Tiles: Mahjong",
    ];
    player.expect_rows(&["Settings", "Display"], &display);
    player.expect_rows(&[MORE, "My photos"], &["Use my photos as tiles: On"]);
    player.expect_rows(&["Classics", "Campaign"], &["Difficulty: Hard"]);
    let shisen = ["Size: 14 × 6", "Gravity: On", "Count open pairs: On"];
    player.expect_rows(&[MORE, "Shisen-Sho"], &shisen);
    let board = ["Columns: 6", "Rows: 4", "Kinds: 5", "Gravity: Down", "Edge: Closed"];
    player.expect_rows(&[MORE, "Free play"], &board);
    player.expect_rows(&[MORE, "Free play"], &["Time limit: 1:00", "Shuffle when stuck: Off"]);
    let race = [
        "Rivals: 5",
        "Computer's skill: Normal",
        "Board: 12 × 8",
        "Gravity: Down",
        "Obstacles: Ice",
        "Items: Off",
        "Two teams: On",
        "Best of three: On",
    ];
    player.expect_rows(&["Play together", "Against the computer", "Your own rules"], &race);
    player.expect_rows(&["Play together", "Two on one screen"], &["Board: 6 × 4"]);
}

fn check_records(player: &mut Player) {
    // Relaxed play hides the times.
    player.visit(&["Settings", "Relaxed play"]);
    let stars = [
        "Level 1: 3 of 3 stars · 0:02",
        "Level 2: 2 of 3 stars · 0:04",
        "Level 3: 3 of 3 stars · 0:07",
        "Level 5: Locked",
    ];
    player.expect_rows(&["Journey"], &stars);
    player.expect_rows(&[MORE, "Puzzles"], &["First steps: 0:01", "Stairs: In progress"]);
    player.see_records();
    assert_eq!([player.fact("Daily streak"), player.fact("Longest streak")], ["3", "3"]);
    let mut lines = player.menu().table.unwrap().lines;
    player.press("Show");
    lines.extend(player.menu().table.unwrap().lines);
    for line in [
        ["Campaign · Normal", "1130", "1", "0"],
        ["Daily board", "1230", "4", "3"],
        ["Shisen-Sho 14 × 6 · Gravity", "0:20", "1", "1"],
        ["Shisen-Sho 14 × 6 · Gravity · Relaxed play", "0:20", "2", "1"],
        // This one was imported from another device.
        ["Free play 12 × 2", "340", "1", "1"],
    ] {
        assert!(lines.iter().any(|it| *it == line), "no {line:?} in {lines:?}");
    }
}

fn check_lists_and_photos(player: &mut Player) {
    player.expect_rows(&["Word pairs", "Deleted lists"], &["Pets: 3 pairs", "Sums: 2 pairs"]);
    player.expect_rows(&["Word pairs", "Pets", "More"], &["Say words aloud: On"]);
    player.visit(&["Word pairs", "Pets"]);
    assert_eq!([player.fact("Known"), player.fact("To practise")], ["2 / 4", "2"]);
    assert_eq!(player.menu().table.unwrap().lines, [["cat", "猫"], ["dog", "狗"]]);

    player.visit(&[MORE, "My photos"]);
    assert_eq!(["Mimi", "爷爷", "Rex"].map(|name| player.offers(name)), [true, true, false]);
    assert!(player.app.view().photos.iter().all(|photo| photo.jpeg.ends_with(b"\xff\xd9")));
    player.press("Deleted photos");
    assert!(player.offers("Rex"));
}

fn check_games(player: &mut Player) {
    let games: [(&[&str], _, _); 6] = [
        (&["Daily board"], 90, 90),
        (&["Classics", "Campaign", "Continue"], 50, 138),
        (&[MORE, "Shisen-Sho", "Continue"], 100, 72),
        (&[MORE, "Free play", "Continue"], 20, 20),
        (&[MORE, "Puzzles", "Stairs"], 40, 6),
        (&["Classics", "Arcade", "Continue that game"], 40, 18),
    ];
    for (path, score, tiles) in games {
        player.visit(path);
        player.expect_game(score, tiles);
    }

    player.visit(&["Open a shared board", "Continue"]);
    player.expect_game(10, 10);
    assert_eq!((&*player.board_screen().heading, player.marks()), ("Marks", 4));
    player.visit(&["Open a shared board"]);
    player.send(Input::Row(player.row("Continue") + 1));
    player.expect_game(130, 86);
    assert!(player.board_screen().solo().ghost.is_some());

    player.visit(&[MORE, "Editor"]);
    assert_eq!((player.grid().tile_count(), player.marks()), (12, 5));
    player.act(Action::Try);
    player.expect_game(10, 10);

    player.go_home();
    let session = player.continue_handheld_campaign();
    assert_eq!((session.totals().score, session.pairs_left()), (40, 33));
}

/// All that an export holds, but for full screen and the game in the Journey.
pub(crate) fn check_profile(player: &mut Player) {
    switch_to_english(player);
    check_settings(player);
    check_records(player);
    check_lists_and_photos(player);
    check_games(player);
}

#[test]
fn the_data_folder_opens_whole_and_so_do_its_backups() {
    for folder in ["folder", "folder/backup"] {
        let mut player = start(saves_in(folder));
        check_profile(&mut player);
        player.visit(&["Journey", "Level 4"]);
        player.expect_game(40, 14);
        assert!(player.app.view().style.full_screen);
        player.expect_rows(&["Settings"], &["Text size: 150%"]);
        player.expect_rows(&["Settings", "Display"], &["Large tiles: Off"]);
        player.visit(&["Records", "Bring back a game", "Campaign · Normal · Level 2"]);
        player.expect_game(1210, 88);
        player.visit(&["Records", "Bring back a game", "Your drawing · Second drawing"]);
        assert_eq!(player.grid().to_string(), "ABC\nABC");
    }
}

#[test]
fn the_data_folder_leads_back_to_its_room() {
    let player = start(saves_in("folder"));
    assert_eq!(player.menu().rows[0].value, "7R0ZJ1 · games.example");
}

#[test]
fn the_look_of_a_world_that_was_reached_but_not_finished_stays_on_offer() {
    let mut imported = start(MemoryStorage::default());
    imported.import(&fs::read_to_string(fixture("progress.txt")).unwrap());
    for mut player in [imported, start(saves_in("folder"))] {
        switch_to_english(&mut player);
        player.visit(&["Settings", "Display", "Look"]);
        assert_eq!(player.value("Look"), "Classic");
        player.press("Look");
        assert_eq!(player.value("Look"), "Garden");
    }
}

#[test]
fn the_export_opens_whole() {
    let mut player = start(MemoryStorage::default());
    player.import(&fs::read_to_string(fixture("progress.txt")).unwrap());
    check_profile(&mut player);
    player.visit(&["Journey", "Level 4"]);
    player.expect_game(40, 14);
    assert!(player.app.view().style.full_screen);
}

#[test]
fn the_browsers_storage_opens_whole() {
    let mut player = start(browser_storage());
    check_profile(&mut player);
    player.expect_rows(&["Settings"], &["Text size: 150%"]);
    player.expect_rows(&["Settings", "Display"], &["Large tiles: Off"]);
    player.visit(&["Journey", "Level 4"]);
    player.expect_game(60, 12);
    player.visit(&["Records", "Bring back a game", "Campaign · Easy · Level 1"]);
    player.expect_game(30, 58);
}

#[test]
fn the_browsers_storage_leads_back_to_its_room() {
    let mut player = start(browser_storage());
    player.send(Input::Today(Date::new(2026, 12, 31).unwrap()));
    assert_eq!(player.menu().rows[0].value, "M90MK2 · 127.0.0.1:7200");
}
