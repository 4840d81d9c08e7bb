//! What gives way when there is too much to keep, and what never does.

use lianliankan_app::{Action, Focus, Input, TableInput};
use rules::envelope::Envelope;

use crate::player::{Player, config};

fn keep_list(player: &mut Player, title: &str) {
    player.go_home();
    player.open(&format!("{title}\nTerm\tDefinition\ncat\t猫\ndog\t狗\n"));
    player.press("Keep this list");
}

/// Adds a pair to the list that shows, on each of so many visits.
fn edit(player: &mut Player, visits: usize) {
    for visit in 0..visits {
        player.press("Edit");
        player.send(Input::Table(TableInput::Focus(Focus::Buttons)));
        player.send(Input::Table(TableInput::Paste(format!("word{visit}\t词{visit}"))));
        player.press("Done");
    }
}

fn deleted_lists(player: &Player) -> Vec<String> {
    let mut player = player.restarted();
    player.follow(&["Word pairs", "Deleted lists"]);
    player.menu().rows.iter().map(|row| format!("{}: {}", row.label, row.value)).collect()
}

#[test]
fn a_lists_earlier_states_are_told_apart_from_deleted_lists() {
    let mut player = Player::new(1);
    keep_list(&mut player, "Pets");
    edit(&mut player, 2);
    player.follow(&["More", "Delete", "Deleted lists"]);
    let remarks = Vec::from_iter(player.menu().rows.into_iter().map(|row| row.about));
    assert_eq!(remarks, ["", "Version 2, before an edit", "Version 1, before an edit"]);
}

#[test]
fn new_deals_in_one_mode_push_out_no_game_of_another() {
    let mut player = Player::in_campaign(1);
    player.play_safely(2);
    let grid = player.grid();
    player.go_home();
    player.follow(&["Classics", "Campaign", "New game", "Start"]);
    player.go_home();
    player.follow(&["More ways to play", "Shisen-Sho", "Start"]);
    for _ in 0..12 {
        player.play_safely(1);
        player.act(Action::NewDeal);
    }
    let mut player = player.restarted();
    player.follow(&["Records", "Bring back a game"]);
    assert_eq!(player.labels().iter().filter(|it| it.starts_with("Shisen-Sho")).count(), 8);
    player.follow(&["Campaign · Easy · Level 1", "Resume"]);
    assert_eq!(player.grid(), grid);
}

#[test]
fn editing_and_deleting_lists_pushes_out_no_other_list() {
    let mut player = Player::new(1);
    keep_list(&mut player, "Deleted");
    player.follow(&["More", "Delete"]);
    keep_list(&mut player, "Edited once");
    edit(&mut player, 1);
    keep_list(&mut player, "Busy");
    edit(&mut player, 12);
    let busy = (9..=13).rev().map(|pairs| format!("Busy: {pairs} pairs"));
    let others = ["Edited once: 2 pairs", "Deleted: 2 pairs"].map(String::from);
    let expected: Vec<_> = busy.chain(others).collect();
    assert_eq!(deleted_lists(&player), expected);

    for number in 0..12 {
        keep_list(&mut player, &format!("Week {number}"));
        player.follow(&["More", "Delete"]);
    }
    assert_eq!(deleted_lists(&player)[12..], expected);
}

#[test]
fn version_2_of_the_shelf_knows_whose_earlier_states_it_holds() {
    let player = Player::new(1);
    player.storage.set("shelf", include_str!("../fixtures/pairs-v2/shelf.txt"));
    let mut player = player.restarted();
    player.follow(&["Word pairs", "Busy"]);
    edit(&mut player, 1);
    let kept = deleted_lists(&player);
    assert_eq!(kept[4..], ["Busy: 10 pairs", "Edited once: 2 pairs", "Deleted: 2 pairs"]);
}

/// The code of a shelf with one list of this many bytes.
fn shelf_of(bytes: usize) -> String {
    // Postcard writes a text as it does bytes, and much sooner.
    let list = ("Vast", 2_usize, 1_u8, "x".repeat(bytes));
    Envelope::of(b'L', 1, &(vec![list], Vec::<u8>::new())).seal()
}

#[test]
fn a_list_or_an_import_that_the_shelf_cannot_hold_is_refused_with_the_limit() {
    const REFUSAL: &str = "Your word lists may take 16 MiB in all. Delete some to make room.";
    let shelf = shelf_of(Envelope::MAX_PAYLOAD_BYTES - 30);
    let storage = Player::new(1).storage;
    storage.set("shelf", &shelf);
    let mut player = Player::start(config(1), storage);
    keep_list(&mut player, "Pets");
    assert_eq!(player.menu().body, [REFUSAL]);

    let mut other = Player::new(2);
    keep_list(&mut other, "Pets");
    player.go_home();
    player.open(&other.export());
    assert_eq!(player.menu().title, "Nothing was imported");
    assert_eq!(player.menu().body, [REFUSAL]);
    player.go_home();
    player.press("Word pairs");
    assert!(player.offers("Vast") && !player.offers("Pets"));
    assert!(player.storage.get("shelf") == Some(shelf));
}
