//! What players stored with a release opens in every later one. Never regenerate these files.

use lianliankan_app::{Date, Input, Locale, MemoryStorage, TileSet};

use crate::player::{Player, config};

macro_rules! slots {
    ($folder:literal: $($slot:literal),*) => {
        [$(($slot, include_str!(concat!("../fixtures/", $folder, "/", $slot, ".txt")))),*]
    };
}

pub(crate) const VERSION_1: [(&str, &str); 13] = slots!("v1": "settings", "records", "draft", "campaign", "pocket", "arcade", "free", "shisen", "daily", "puzzle", "shared", "race", "trial");

/// Checks what the files hold, from the title screen.
pub(crate) fn check_version_1(mut player: Player) {
    let style = player.app.view().style;
    assert_eq!((style.locale, style.tile_set), (Locale::ENGLISH, TileSet::Mahjong));
    assert!(style.high_contrast && style.reduced_motion);
    player.follow(&["Classics", "Campaign"]);
    assert_eq!(player.value("Difficulty"), "Hard");
    player.go_home();

    let mut seen = Vec::new();
    let paths: [&[&str]; 6] = [
        &["Continue", "Resume"],
        &["Classics", "Campaign", "New game", "Continue that game", "Resume"],
        &["More ways to play", "Shisen-Sho", "Continue", "Resume"],
        &["More ways to play", "Free play", "Continue", "Resume"],
        &["Open a shared board", "Continue", "Resume"],
        &["More ways to play", "Editor"],
    ];
    for path in paths {
        player.follow(path);
        let screen = player.board_screen();
        let figures = [screen.score, screen.clock.map(|clock| clock.time)]
            .map(|fact| fact.map(|fact| fact.value));
        let counts: Vec<u32> = screen.buttons.iter().filter_map(|button| button.count).collect();
        let marks = (player.chosen().len(), player.hinted().is_some());
        seen.push(format!(
            "{} {:?} {figures:?} {counts:?} {marks:?}\n{}\n",
            screen.heading,
            screen.gravity,
            player.grid()
        ));
        player.go_home();
    }
    let session = player.continue_handheld_campaign();
    let figures = [session.totals().score.to_string(), play::text::game_clock(&session.game)];
    let (heading, grid) = (session.heading(Locale::ENGLISH), session.game.board().grid().clone());
    let gravity = session.game.board().gravity();
    let game = play::SoloGame::new(session, play::Turning::ToFit, 0);
    let counts: Vec<u32> = game.aids(true).iter().filter_map(|aid| aid.count).collect();
    let marks =
        (usize::from(game.controller().choice.is_some()), game.controller().hinted.is_some());
    let gravity = (gravity != rules::Gravity::None).then(|| gravity.name());
    seen.push(format!(
        "{heading} {gravity:?} {:?} {counts:?} {marks:?}\n{grid}\n",
        figures.map(Some)
    ));
    player.follow(&["Records"]);
    seen.extend(
        player.menu().facts.into_iter().map(|fact| fact.value.split(' ').next().unwrap().into()),
    );
    seen.extend(player.menu().table.unwrap().lines.iter().map(|line| line.join(" | ")));
    assert_eq!(seen.join("\n") + "\n", include_str!("../fixtures/v1/expected.txt"));
}

#[test]
fn version_1_of_every_slot_opens_whole() {
    let storage = MemoryStorage::default();
    VERSION_1.iter().for_each(|(slot, text)| storage.set(slot, text));
    check_version_1(Player::start(config(1), storage));
}

#[test]
fn version_1_of_exported_progress_opens_whole() {
    let mut player = Player::new(1);
    player.open(include_str!("../fixtures/v1/progress.txt"));
    player.press("Import progress");
    check_version_1(player);
}

/// Checks the files of a player who chose relaxed play and won two daily boards.
fn check_relaxed(player: &mut Player) {
    player.send(Input::Today(Date::new(2027, 3, 2).unwrap()));
    assert_eq!(player.value("Continue"), "Campaign · Easy · Level 1");
    assert_eq!(player.value("Daily board"), "Done today");
    player.press("Settings");
    assert_eq!(player.value("Relaxed play"), "On");
    player.press("Volume and music");
    assert_eq!(player.value("Music"), "4 / 5");

    player.see_records();
    let facts = ["Played", "Won", "Daily streak", "Longest streak"].map(|it| player.fact(it));
    assert_eq!(facts, ["5", "3", "2", "2"]);
    assert_eq!(
        player.menu().table.unwrap().lines,
        [
            ["Daily board", "1230", "2", "2"],
            ["Campaign · Easy · Relaxed play", "–", "1", "0"],
            ["Shisen-Sho 18 × 8 · Relaxed play", "0:35", "2", "1"]
        ]
    );

    player.go_home();
    player.follow(&["Continue", "Resume"]);
    assert_eq!(player.board_screen().clock.unwrap().left_permille, None);
    assert_eq!((player.score(), player.grid().tile_count()), (90, 54));
}

#[test]
fn options_history_and_a_relaxed_and_a_replaced_game_open_whole() {
    let storage = MemoryStorage::default();
    let slots =
        slots!("relaxed-v1": "settings", "options", "records", "history", "campaign", "replaced");
    slots.iter().for_each(|(slot, text)| storage.set(slot, text));
    let mut player = Player::start(config(1), storage);
    check_relaxed(&mut player);

    player.go_home();
    player.follow(&["Records", "Bring back a game"]);
    player.send(Input::Row(0));
    player.press("Resume");
    assert_eq!(player.grid().tile_count(), 140);
}

#[test]
fn their_export_opens_whole() {
    let mut player = Player::new(1);
    player.open(include_str!("../fixtures/relaxed-v1/progress.txt"));
    player.press("Import progress");
    check_relaxed(&mut player);
}
