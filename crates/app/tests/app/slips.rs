//! One slip destroys nothing.

use lianliankan_app::{Action, Input, Page};
use rules::{Direction, Edge, Gravity, Pair, Pos, Title};

use crate::editor::in_editor;
use crate::player::{Player, board};

const BRING_BACK: [&str; 2] = ["Records", "Bring back a game"];

fn with_campaign() -> Player {
    let mut player = Player::in_campaign(1);
    player.play_safely(10);
    player
}

#[test]
fn the_second_press_of_a_double_tap_never_reaches_the_next_screen() {
    for gap in [1, 80, 300] {
        let mut player = with_campaign();
        player.go_home();
        player.follow(&["Classics", "Campaign", "New game"]);
        let (id, row) = (player.app.view().id, player.row("Start the new one"));
        player.wait(gap);
        for input in [Input::Row(row), Input::Confirm, Input::Back] {
            player.send(input);
        }
        assert_eq!(player.app.view().id, id);
        player.wait(350);
        player.send(Input::Row(row));
        assert!(matches!(player.menu().page, Page::Intro { .. }));
    }
}

#[test]
fn a_screen_that_comes_by_itself_takes_no_press_meant_for_a_tile() {
    let mut player = Player::on_board(&board("CCAB ..BA", Gravity::None, Edge::Open));
    player.play(Pair(Pos::new(0, 0), Pos::new(0, 1)));
    player.wait(500);
    player.send(Input::Direction(Direction::Up));
    player.press("Restart");
    assert_eq!(player.menu().title, "No moves left");
}

#[test]
fn tiles_take_a_press_at_once_and_buttons_do_not() {
    let mut player = Player::in_campaign(1);
    player.wait(50);
    player.act(Action::Shuffle);
    player.tap(Pos::new(0, 0));
    assert_eq!((player.count(Action::Shuffle), player.chosen()), (Some(2), vec![Pos::new(0, 0)]));
}

#[test]
fn steppers_and_a_moved_selection_take_quick_presses() {
    let mut player = Player::new(1);
    player.follow(&["Classics", "Campaign"]);
    player.wait(50);
    for input in [Input::Direction(Direction::Down), Input::Confirm, Input::Confirm] {
        player.send(input);
        player.wait(50);
    }
    assert_eq!(player.value("Difficulty"), "Hard");
}

#[test]
fn a_double_tap_on_shuffle_spends_one_and_the_last_pair_none() {
    let mut player = with_campaign();
    for _ in 0..2 {
        player.act(Action::Shuffle);
        player.wait(200);
    }
    assert_eq!(player.count(Action::Shuffle), Some(1));
    while player.grid().tile_count() > 2 {
        player.play_safely(1);
    }
    player.act(Action::Shuffle);
    assert_eq!(player.count(Action::Shuffle), Some(1));
}

#[test]
fn a_game_lost_to_new_game_comes_back_in_exchange_for_the_new_one() {
    let mut player = with_campaign();
    let first = player.grid();
    player.go_home();
    player.follow(&["Classics", "Campaign", "New game", "Start the new one", "Start"]);
    player.play_safely(1);
    let second = player.grid();
    for grid in [first, second] {
        player = player.restarted();
        player.follow(&BRING_BACK);
        assert_eq!(player.labels(), ["Campaign · Easy · Level 1", "Cancel"]);
        player.follow(&["Campaign · Easy · Level 1", "Resume"]);
        assert_eq!(player.grid(), grid);
    }
}

#[test]
fn the_last_eight_restarts_can_be_brought_back() {
    let mut player = Player::new(1);
    player.follow(&["More ways to play", "Shisen-Sho", "Start"]);
    for moves in 1..=10 {
        player.play_safely(moves);
        player.act(Action::Pause);
        player.press("Restart");
    }
    player.go_home();
    player.follow(&BRING_BACK);
    assert_eq!(player.labels().len(), 8 + 1);
    player.follow(&["Shisen-Sho · Medium", "Resume"]);
    assert_eq!(player.grid().tile_count(), 144 - 2 * 10);
}

#[test]
fn a_link_that_another_tab_replaced_or_that_waits_at_the_question_is_kept() {
    let link = |title, sketch| board(sketch, Gravity::None, Edge::Open).code(&Title::new(title));
    let mut first = Player::new(1);
    first.open(&link("One", "AABB"));
    let mut second = first.restarted();
    second.open(&link("Two", "ABBA"));
    second.press("Start");
    second.play_safely(1);
    second.wait(60_000);
    second.open(&link("Three", "CCDD"));

    let mut later = second.restarted();
    later.follow(&BRING_BACK);
    assert_eq!(later.labels(), ["Shared board · Three", "Shared board · One", "Cancel"]);
}

fn with_drawing() -> Player {
    let mut player = in_editor(1);
    player.tap(Pos::new(5, 7));
    player
}

#[test]
fn a_link_asks_before_it_replaces_the_drawing_which_can_be_brought_back() {
    let mut player = with_drawing();
    let drawing = player.grid();
    player.open("B B");
    player.press("Cancel");
    assert_eq!(player.grid(), drawing);
    player.open("B B");
    player.press("Open in editor");

    let mut player = player.restarted();
    player.follow(&BRING_BACK);
    player.press("Your drawing");
    assert_eq!(player.grid(), drawing);
}

#[test]
fn the_editors_sizes_stop_at_their_ends_and_give_back_what_they_cropped() {
    let mut player = with_drawing();
    let drawing = player.grid();
    player.act(Action::Options);
    (0..50).for_each(|_| player.press("Columns"));
    assert_eq!(player.value("Columns"), "40");
    (0..50).for_each(|_| player.send(Input::Previous(player.row("Columns"))));
    assert_eq!(player.value("Columns"), "1");
    player.set("Columns", "8");
    player.send(Input::Back);
    assert_eq!(player.grid(), drawing);
}

#[test]
fn a_game_of_a_few_moves_is_replaced_with_no_question_and_kept() {
    let mut player = Player::in_campaign(1);
    player.play_safely(3);
    let grid = player.grid();
    player.go_home();
    player.follow(&["Classics", "Campaign", "New game", "Start"]);
    assert_eq!(player.notice(), "The game before is kept under Records.");
    player.go_home();
    player.follow(&BRING_BACK);
    player.follow(&["Campaign · Easy · Level 1", "Resume"]);
    assert_eq!(player.grid(), grid);
}

#[test]
fn a_board_that_the_host_opens_says_that_the_game_before_is_kept() {
    let [first, second] = ["AABB CCDD", "AB AB"].map(|it| board(it, Gravity::None, Edge::Open));
    let mut player = Player::on_board(&first);
    player.play_safely(1);
    let mut player = player.restarted();
    player.app.open_import(import::Import::Code(second.code(&Title::default())));
    assert_eq!(player.notice(), "The game before is kept under Records.");
}
