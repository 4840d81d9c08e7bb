//! The settings and results of releases 468a546 and 67eb9f3, on their way into today's slots.

use lianliankan_app::{Input, MemoryStorage, Slot, Storage, StorageError};
use rules::envelope::Envelope;

use crate::fixtures::{VERSION_1, check_version_1};
use crate::full_profile::{check_profile, saves_in, start_behind};
use crate::player::{Player, config};

const OLD_SLOTS: [&str; 5] = ["settings", "options", "records", "history", "recent"];
const NEW_SLOTS: [&str; 2] = ["preferences", "results"];

fn first_release() -> MemoryStorage {
    let storage = MemoryStorage::default();
    VERSION_1.iter().for_each(|(slot, text)| storage.set(slot, text));
    storage
}

fn second_release() -> MemoryStorage {
    saves_in("folder")
}

fn start(storage: &MemoryStorage) -> Player {
    start_behind(storage.clone(), Box::new(storage.clone()))
}

fn texts<const N: usize>(storage: &MemoryStorage, slots: [&str; N]) -> [String; N] {
    slots.map(|slot| storage.get(slot).unwrap_or_default())
}

#[derive(Clone, Copy, Debug)]
enum Fault {
    /// Nothing more reaches the storage.
    Kill,
    /// Slots can still be removed.
    FullDisk,
    /// One write or removal is refused.
    Refusal,
    /// One write or removal claims to succeed, and does nothing.
    LostWrite,
}

const FAULTS: [Fault; 4] = [Fault::Kill, Fault::FullDisk, Fault::Refusal, Fault::LostWrite];

/// Storage that meets a fault after so many writes and removals.
struct Faulty {
    storage: MemoryStorage,
    fault: Fault,
    steps_left: i32,
}

impl Storage for Faulty {
    fn read(&mut self, slot: Slot) -> Result<String, StorageError> {
        self.storage.read(slot)
    }

    fn write(&mut self, slot: Slot, text: &str) -> Result<(), StorageError> {
        self.steps_left -= 1;
        match (self.fault, self.steps_left) {
            (Fault::Kill, ..0) | (Fault::Refusal, -1) => Err(StorageError("failed".into())),
            (Fault::FullDisk, ..0) if !text.is_empty() => Err(StorageError("full".into())),
            (Fault::LostWrite, -1) => Ok(()),
            _ => self.storage.write(slot, text),
        }
    }

    fn keep_aside(&mut self, slot: Slot) -> Result<String, StorageError> {
        panic!("{} is not damaged", slot.name())
    }
}

fn start_with_fault(storage: &MemoryStorage, fault: Fault, steps_left: i32) -> Player {
    start_behind(storage.clone(), Box::new(Faulty { storage: storage.clone(), fault, steps_left }))
}

#[test]
fn a_fault_at_any_step_loses_nothing_and_the_next_start_completes_the_migration() {
    // Each writes two slots, and removes its own.
    for (release, steps) in [(first_release as fn() -> MemoryStorage, 4), (second_release, 7)] {
        let undisturbed = texts(&start(&release()).storage, NEW_SLOTS);
        for (fault, step) in FAULTS.into_iter().flat_map(|it| (0..=steps).map(move |n| (it, n))) {
            let storage = release();
            drop(start_with_fault(&storage, fault, step));
            if let Fault::Kill = fault {
                assert_eq!(texts(&storage, OLD_SLOTS) == [""; 5], step == steps, "{step}");
            }
            drop(start(&storage));
            assert_eq!(texts(&storage, NEW_SLOTS), undisturbed, "{fault:?} at step {step}");
            assert_eq!(texts(&storage, OLD_SLOTS), [""; 5], "{fault:?} at step {step}");
        }
    }
}

#[test]
fn the_new_slots_alone_hold_both_releases_whole() {
    check_version_1(Player::start(config(1), start(&first_release()).storage));
    check_profile(&mut start(&start(&second_release()).storage));
}

#[test]
fn version_1_of_the_new_slots_opens_whole() {
    let storage = second_release();
    OLD_SLOTS.iter().for_each(|slot| storage.set(slot, ""));
    storage.set("preferences", include_str!("../fixtures/profile-v1/preferences.txt"));
    storage.set("results", include_str!("../fixtures/profile-v1/results.txt"));
    check_profile(&mut start(&storage));
}

#[test]
fn on_a_full_disk_the_old_data_shows_is_exported_and_stays() {
    let storage = second_release();
    let before = texts(&storage, OLD_SLOTS);
    let mut player = start_with_fault(&storage, Fault::FullDisk, 0);
    player.send(Input::Shown);
    player.follow(&["设置"]);
    let mut other = start(&MemoryStorage::default());
    other.import(&player.take("备份进度"));
    check_profile(&mut other);
    check_profile(&mut player);
    assert_eq!(texts(&storage, OLD_SLOTS), before);
}

/// `records` with one table, of free play on 12 × 2, in which these runs were won.
fn old_records(played: u32, runs: &[u32]) -> String {
    let record = |&run| (run, (100_u32, 9000_u32, (0_u32, 0_u32, 0_u32)), 1_u8, None::<i32>);
    let best: Vec<_> = runs.iter().map(record).collect();
    let table = (4_u8, 12_u8, 2_u8, played, runs.len() as u32, best);
    Envelope::of(b'H', 1, &(vec![table], (None::<i32>, 0_u32, 0_u32))).seal()
}

#[test]
fn games_that_old_copies_play_afterwards_count_once() {
    let storage = Player::new(1).storage;
    storage.set("records", &old_records(3, &[1, 2]));
    let mut player = start(&storage);
    player.follow(&["More ways to play", "Free play"]);
    player.set("Rows", "2");
    player.press("Start");
    player.clear_board();
    let writes: [(&str, u32, &[u32], _); 7] = [
        ("the same again", 3, &[1, 2], ["4", "3"]),
        ("a tab that stayed open wins", 4, &[1, 2, 3], ["5", "4"]),
        ("a second tab is behind the first", 3, &[1, 2], ["5", "4"]),
        ("an old program starts with no records", 1, &[], ["6", "4"]),
        ("it wins", 1, &[7], ["6", "5"]),
        ("the first tab plays on", 5, &[1, 2, 3], ["7", "5"]),
        ("so does the old program", 2, &[7, 8], ["8", "6"]),
    ];
    for (event, played, runs, expected) in writes {
        storage.set("records", &old_records(played, runs));
        player.send(Input::Shown);
        assert_eq!(storage.get("records").unwrap(), "", "{event}");
        for player in [&mut start(&storage), &mut player] {
            player.see_records();
            assert_eq!([player.fact("Played"), player.fact("Won")], expected, "{event}");
        }
    }
    player.press("Show");
    assert_eq!(player.menu().table.unwrap().lines.len(), 6);
}

#[test]
fn an_old_tab_changes_only_the_settings_that_were_changed_in_it() {
    let options = |entries: &[(&str, &str)]| Envelope::of(b'O', 1, &entries).seal();
    let storage = first_release();
    let old_settings = storage.get("settings").unwrap();
    storage.set("options", &options(&[("music", "5")]));
    let mut player = start(&storage);
    player.follow(&["Settings", "Display", "High contrast"]);
    player.send(Input::Back);
    player.follow(&["Volume and music", "Music"]);

    storage.set("settings", &old_settings);
    storage.set("options", &options(&[("music", "5"), ("relaxed", "true")]));
    player.send(Input::Shown);
    assert_eq!(player.value("Music"), "Off");
    player.send(Input::Back);
    assert_eq!(player.value("Relaxed play"), "On");
    assert!(!player.app.view().style.high_contrast);
}

#[test]
fn a_language_from_the_old_options_outlasts_the_old_settings_coming_back() {
    let storage = first_release();
    let old_settings = storage.get("settings").unwrap();
    storage.set("options", &Envelope::of(b'O', 1, &vec![("locale", "zh-Hans")]).seal());
    drop(start(&storage));
    storage.set("settings", &old_settings);
    assert_eq!(start(&storage).app.view().style.locale.tag(), "zh-Hans");
}

#[test]
fn an_export_from_before_the_migration_adds_nothing_after_it() {
    let exports = [
        (first_release(), include_str!("../fixtures/v1/progress.txt")),
        (second_release(), include_str!("../fixtures/67eb9f3/progress.txt")),
    ];
    for (storage, export) in exports {
        // Both exports would change the language.
        storage.set("options", &Envelope::of(b'O', 1, &vec![("locale", "en")]).seal());
        let of_results =
            |line: &&str| !line.starts_with("settings") && !line.starts_with("options");
        let export = export.lines().filter(of_results).collect::<Vec<_>>().join("\n");
        let mut player = start(&storage);
        player.see_records();
        let before = (player.menu().facts, player.menu().table);
        player.import(&export);
        player.see_records();
        assert_eq!((player.menu().facts, player.menu().table), before);
    }
}

#[test]
fn newer_data_in_an_old_or_a_new_slot_stays_and_so_does_what_cannot_be_moved() {
    let newer = |tag| Envelope { tag, version: 99, payload: Vec::new() }.seal();
    let storage = second_release();
    storage.set("results", &newer(b'E'));
    storage.set("options", &newer(b'O'));
    let kept = ["results", "options", "records", "history", "recent"];
    let before = texts(&storage, kept);
    start(&storage).send(Input::Shown);
    assert_eq!(texts(&storage, kept), before);
}

#[test]
fn a_damaged_old_slot_is_kept_aside_and_the_rest_is_moved() {
    let storage = first_release();
    storage.set("records", "rubbish");
    let player = start(&storage);
    let report = &player.menu().body[0];
    assert!(report.starts_with("The save “records” is damaged."), "{report}");
    assert_eq!(storage.get(report.rsplit(' ').next().unwrap()).unwrap(), "rubbish");
    assert!(player.app.view().style.high_contrast);
}
