//! The window system, screen readers, and the cost of doing nothing.

use app::{Action, Input, Page};
use eframe::egui::Event;
use egui_kittest::kittest::Queryable;

use crate::player::{DESKTOP, PHONE, Player};
use crate::scenes::{self, Scene};

#[test]
fn menus_and_pause_draw_no_frames() {
    let scenes: [Scene; 4] = [
        scenes::title,
        |script| scenes::normal(script).send(Input::Action(Action::Pause)),
        |script| scenes::normal(script).clear(),
        |script| scenes::title(script).choose(&["Open a shared board"]),
    ];
    for scene in scenes {
        let mut player = Player::at(scene, DESKTOP);
        player.wait(3.0);
        // The first screen looks at the date once a minute.
        assert!(player.sleep_seconds() > 59.0, "{}", player.menu().title);
    }
}

#[test]
fn an_idle_board_wakes_only_for_its_clock() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    let first = player.sleep_seconds();
    player.wait(first);
    assert!((0.5..1.1).contains(&player.sleep_seconds()));
}

#[test]
fn a_screen_reader_hears_a_combo_by_its_name_and_count() {
    let player = Player::at(|script| scenes::hard(script).play(3), DESKTOP);
    assert!(player.shows("Combo 3"));
}

#[test]
fn losing_focus_pauses() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    player.frame([Event::WindowFocused(false)]);
    assert_eq!(player.menu().page, Page::Paused);
}

#[test]
fn a_screen_reader_plays_by_name_and_hears_the_match() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    let pair = player.harness.state().app().safe_pair().unwrap();
    for cell in [pair.0, pair.1] {
        let tile =
            player.board_screen().board.tiles.into_iter().find(|tile| tile.cell == cell).unwrap();
        player.harness.get_by_label(&player.view().style.tile_name(&tile)).click_accesskit();
        player.frame([]);
    }
    assert_eq!(player.tiles(), 94);
    assert!(player.world.borrow().announced.last().unwrap().contains("47 pairs"));
}

#[test]
fn progress_goes_out_and_comes_in_through_the_host() {
    let mut player = Player::at(|script| scenes::title(script).choose(&["Settings"]), DESKTOP);
    player.press(eframe::egui::Key::End);
    player.wait(1.0);
    player.click("Export progress");
    player.click("Import progress");
    assert_eq!(player.world.borrow().picks, 1);
    let (_, text) = player.world.borrow_mut().saved.pop().unwrap();
    player.world.borrow_mut().inputs.push(Input::Open(text.into()));
    player.frame([]);
    assert!(player.shows("Records are merged"));
}

#[test]
fn a_notice_of_the_host_shows_and_passes() {
    let mut player = Player::at(scenes::title, DESKTOP);
    player.world.borrow_mut().notice = Some("No dialog".into());
    player.frame([]);
    assert!(player.shows("No dialog"));
    let sleep = player.sleep_seconds();
    player.wait(sleep);
    assert!(!player.shows("No dialog"));
}

#[test]
fn a_notice_leaves_the_back_button_in_sight() {
    let notice = "The file could not be saved, because the disk that holds its folder is full.";
    let mut player = Player::at(scenes::more, PHONE);
    player.world.borrow_mut().notice = Some(notice.into());
    player.frame([]);
    let card = player.harness.get_by_label(notice).rect();
    assert!(card.left() >= player.rect("Back").right() && card.right() <= PHONE.x, "{card}");
}
