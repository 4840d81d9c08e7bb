//! What all screens have in common: turning, sleeping, speaking and languages.

use lianliankan_app::{Action, Effect, Input, Locale, MemoryStorage, Point};
use rules::{Direction, Edge, Gravity, Pos};

use crate::player::{Player, board, config};

#[test]
fn a_turned_board_slides_where_its_arrows_and_name_say() {
    let mut player = Player::on_board(&board(
        "BCDEFGHIJK AAKJIHGFED .........B .........C",
        Gravity::None,
        Edge::Open,
    ));
    let wide = player.grid();
    player.send(Input::BoardArea { width: 390, height: 844 });
    assert!(
        wide.iter()
            .all(|(pos, cell)| player.grid().get(Pos::new(pos.column, pos.row)) == Some(cell))
    );

    let mut player = Player::on_board(&board("BCDEFFEDCB AAGHIJJIHG", Gravity::Down, Edge::Open));
    player.send(Input::BoardArea { width: 390, height: 844 });
    let screen = player.board_screen();
    assert_eq!(screen.gravity.as_deref(), Some("Right"));
    assert!(screen.board.arrows.iter().all(|arrow| arrow.pull == Direction::Right));
    player.play(rules::Pair(Pos::new(0, 1), Pos::new(1, 1)));
    assert!(player.grid().to_string().starts_with(".B\n.C\nDG"));
    player.send(Input::Direction(Direction::Down));
    assert_eq!(player.board_screen().board.cursor, Some(Pos::new(2, 1)));
}

#[test]
fn menus_sleep_and_an_idle_board_wakes_once_a_second() {
    let mut player = Player::new(1);
    assert_eq!(player.app.wake_in_ms(), Some(60_000), "the first screen looks out for midnight");
    player.follow(&["Classics", "Campaign", "New game"]);
    player.wait(5000);
    assert_eq!(player.app.wake_in_ms(), None);
    player.press("Start");
    player.wait(1400);
    assert_eq!(player.app.wake_in_ms(), Some(600));
    player.act(Action::Pause);
    assert_eq!(player.app.wake_in_ms(), None);
}

#[test]
fn reduced_motion_follows_the_system_and_moves_no_tile() {
    let mut config = config(1);
    config.reduced_motion = true;
    let mut player = Player::start(config, MemoryStorage::default());
    player.open(&board("BB AA", Gravity::Down, Edge::Open).code(&Default::default()));
    player.press("Start");
    player.tap(Pos::new(1, 0));
    player.tap(Pos::new(1, 1));
    let view = player.board_screen().board;
    assert!(view.tiles.iter().all(|tile| tile.at == Point::of(tile.cell)));
    assert_eq!((view.links.len(), view.dealt_permille), (1, 1000));
}

#[test]
fn the_language_follows_the_locale_until_the_player_picks_one() {
    let mut config = config(1);
    config.locale = Locale::best(["zh_CN.UTF-8"]);
    let mut player = Player::start(config, MemoryStorage::default());
    assert_eq!(player.menu().title, "连连看");
    player.send(Input::Previous(player.row("语言")));
    assert_eq!(player.menu().selected, player.row("Language"));
    assert_eq!(player.restarted().menu().title, "Lianliankan");
}

#[test]
fn rows_cells_matches_and_results_are_spoken() {
    let mut player = Player::new(1);
    player.follow(&["Classics", "Campaign"]);
    player.heard();
    player.send(Input::Direction(Direction::Down));
    assert_eq!(player.heard(), "Difficulty, Easy");

    let mut player = Player::on_board(&board("A#A", Gravity::None, Edge::Open));
    player.heard();
    player.send(Input::Direction(Direction::Right));
    assert_eq!(player.heard(), "stone, B1");
    player.clear_board();
    let heard = player.heard();
    assert!(heard.contains("Matched, 30 points. 0 pairs left. Board cleared"), "{heard}");
}

#[test]
fn the_volume_key_steps_up_through_silence_and_mute_keeps_the_level() {
    let mut player = Player::new(1);
    let mut press = |action| {
        player.app.take_effects();
        player.act(action);
        let Effect::Sound(_, volume) = player.app.take_effects()[0] else { panic!("no sound") };
        volume.step()
    };
    assert_eq!([Action::Volume; 5].map(&mut press), [4, 5, 0, 1, 2]);
    assert_eq!([Action::Mute; 2].map(&mut press), [0, 2]);
}

#[test]
fn every_way_to_play_has_an_emblem_and_says_what_it_is() {
    let mut player = Player::new(1);
    player.press("More ways to play");
    assert!(player.menu().rows.iter().all(|row| row.emblem.is_some() && !row.about.is_empty()));
}

#[test]
fn the_keyboard_reaches_every_row_of_the_picker_and_back_always_leads_home() {
    let mut player = Player::new(1);
    player.follow(&["More ways to play", "Puzzles"]);
    let mut step = |direction| {
        player.send(Input::Direction(direction));
        player.menu().selected
    };
    assert_eq!([Direction::Down, Direction::Right, Direction::Up].map(&mut step), [7, 8, 2]);
    player.send(Input::Confirm);
    for _ in 0..4 {
        player.send(Input::Leave);
    }
    assert!(player.app.is_at_top());
}

#[test]
fn looking_at_a_mode_starts_no_game() {
    let mut player = Player::new(1);
    for way in [&["Classics", "Arcade"][..], &["Daily board"]] {
        player.follow(way);
        player.go_home();
    }
    assert!(!player.offers("Continue"));
}

#[test]
fn a_line_that_only_the_wall_stops_is_explained() {
    let mut player = Player::on_board(&board("ABBA", Gravity::None, Edge::Closed));
    player.play(rules::Pair(Pos::new(0, 0), Pos::new(0, 3)));
    assert_eq!(player.notice(), "This board has a wall: lines must stay inside.");
}

#[test]
fn back_leaves_the_handheld_from_its_title() {
    let mut player = Player::new(1);
    player.follow(&["Classics", "Handheld"]);
    assert!(!player.app.is_at_top());
    player.send(Input::Leave);
    assert_eq!(player.notice(), "");
    assert!(player.app.is_at_top());
}

#[test]
fn a_notice_goes_with_the_screen_that_it_is_about() {
    let mut player = Player::in_campaign(1);
    player.act(Action::Undo);
    player.tap(Pos::new(0, 0));
    assert_eq!(player.notice(), "Nothing to undo.");
    player.act(Action::Pause);
    assert_eq!(player.notice(), "");

    player.follow(&["Share", "Copy board"]);
    assert_eq!(player.notice(), "Sent to the clipboard.");
    player.send(Input::Back);
    assert_eq!(player.notice(), "");
}

#[test]
fn a_copy_is_claimed_only_when_the_host_confirms_it() {
    let mut config = config(1);
    config.abilities.confirms_copy = true;
    let mut player = Player::start(config, MemoryStorage::default());
    player.open("A A");
    player.press("Start");
    player.act(Action::Pause);
    player.follow(&["Share", "Copy board"]);
    assert_eq!(player.notice(), "");
    player.send(Input::Copied(false));
    assert!(player.notice().starts_with("Nothing was copied"));
    player.send(Input::Copied(true));
    assert_eq!(player.notice(), "Copied.");
}

#[test]
fn back_from_a_puzzle_retraces_every_step() {
    let mut player = Player::new(1);
    player.follow(&["More ways to play", "Puzzles", "Well", "Start"]);
    player.act(Action::Pause);
    player.press("Back to puzzles");
    player.send(Input::Back);
    assert_eq!(player.menu().title, "More ways to play");
}

#[test]
fn letter_keys_work_on_cyrillic_and_thai_layouts() {
    for (latin, others) in [('h', "рР\u{e49}"), ('s', "ыіห"), ('p', "зย"), ('[', "хบ"), ('.', "юใ")]
    {
        assert!(others.chars().all(|key| Input::for_key(key) == Input::for_key(latin)), "{latin}");
    }
}
