use app::{Page, ResultKind, Sound};
use eframe::egui::{
    Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, vec2,
};
use rules::Pos;

use crate::player::{DESKTOP, Player, button, click};
use crate::scenes;

fn wheel(notches: f32) -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, notches),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    }
}

#[test]
fn the_mouse_alone_clears_a_level_from_the_first_start() {
    let mut player = Player::at(|script| script, DESKTOP);
    for label in
        ["Skip", "Classics", "Campaign", "Difficulty", "Difficulty: previous", "New game", "Start"]
    {
        player.click(label);
    }
    assert_eq!(player.tiles(), 60);
    while let Some(pair) = player.safe_pair() {
        pair.into_iter().for_each(|at| player.frame(click(at)));
    }
    player.wait(2.0);
    assert_eq!(player.menu().result_kind(), Some(&ResultKind::Cleared));
    assert!(player.world.borrow().sounds.contains(&Sound::Win));
}

#[test]
fn a_tile_is_chosen_on_the_press() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    let at = player.tile(Pos::new(2, 3)).center();
    player.frame([button(at, PointerButton::Primary, true)]);
    assert_eq!(player.chosen(), Some(Pos::new(2, 3)));
}

#[test]
fn three_clicks_in_one_frame_remove_two_tiles_and_choose_the_third() {
    let mut player = Player::at(|script| scenes::title(script).open("AAAA\nBCCB"), DESKTOP);
    let places = [0, 1, 2].map(|column| player.tile(Pos::new(0, column)).center());
    player.frame(places.into_iter().flat_map(click));
    assert_eq!((player.tiles(), player.chosen()), (6, Some(Pos::new(0, 2))));
}

#[test]
fn a_click_while_the_line_shows_counts() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    player.frame(player.safe_pair().unwrap().into_iter().flat_map(click));
    assert_eq!(player.board_screen().board.links.len(), 1);
    player.frame(player.safe_pair().unwrap().into_iter().flat_map(click));
    assert_eq!(player.tiles(), 96 - 4);
}

#[test]
fn a_second_click_in_the_frame_lands_on_no_screen_that_has_not_been_seen() {
    let mut player = Player::at(scenes::title, DESKTOP);
    player.wait(0.6);
    player.click("Settings");
    let (switch, rows) = (player.rect("Relaxed play").center(), player.menu().rows);
    player.click("Back");
    player.frame([player.rect("Settings").center(), switch].into_iter().flat_map(click));
    assert_eq!(player.menu().rows, rows);
}

#[test]
fn a_press_that_leaves_its_row_does_nothing() {
    let mut player = Player::at(scenes::title, DESKTOP);
    let [from, to] = ["Settings", "Classics"].map(|label| player.rect(label).center());
    player.frame([button(from, PointerButton::Primary, true), Event::PointerMoved(to)]);
    player.frame([button(to, PointerButton::Primary, false)]);
    assert_eq!(player.menu().page, Page::Title);
}

#[test]
fn a_right_click_marks_a_kind() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    let at = player.tile(Pos::new(1, 1)).center();
    player.frame([true, false].map(|pressed| button(at, PointerButton::Secondary, pressed)));
    assert_eq!(player.board_screen().board.tiles.iter().filter(|tile| tile.highlighted).count(), 4);
    assert_eq!(player.chosen(), None);
}

#[test]
fn pause_hides_the_tiles() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    assert!(player.shows(", A1"));
    player.click("Pause");
    assert!(!player.shows(", A1"));
    player.click("Resume");
    assert!(player.shows(", A1"));
}

#[test]
fn the_wheel_zooms_a_large_board_about_the_pointer_and_a_drag_pans_it() {
    let mut player = Player::at(scenes::huge, DESKTOP);
    let cell = Pos::new(8, 20);
    let before = player.tile(cell);
    player.frame([Event::PointerMoved(before.center()), wheel(1.0), wheel(1.0), wheel(1.0)]);
    let zoomed = player.tile(cell);
    assert!(zoomed.width() > before.width() * 1.5);
    assert!(zoomed.contains(before.center()));

    let (from, to) = (zoomed.center(), zoomed.center() - vec2(60.0, 80.0));
    player.frame([button(from, PointerButton::Primary, true), Event::PointerMoved(to)]);
    player.frame([button(to, PointerButton::Primary, false)]);
    assert!(player.tile(cell).center().distance(to) < 2.0);
    assert_eq!(player.chosen(), None);
    player.frame(click(to));
    assert_eq!(player.chosen(), Some(cell));
}

#[test]
fn zooming_out_ends_with_the_whole_board_in_sight() {
    let mut player = Player::at(scenes::huge, DESKTOP);
    (0..3).for_each(|_| player.click("Zoom out"));
    let board = player.tile(Pos::new(0, 0)).union(player.tile(Pos::new(39, 39)));
    assert!(board.top() > 0.0 && board.bottom() < DESKTOP.y && board.height() > 500.0);
}

#[test]
fn the_wheel_scrolls_a_long_menu() {
    let mut player =
        Player::at(|script| scenes::title(script).choose(&["Settings"]), vec2(844.0, 390.0));
    assert!(player.rect("Import progress").top() > 390.0);
    player.frame([Event::PointerMoved(player.rect("Language").center()), wheel(-20.0)]);
    assert!(player.rect("Import progress").bottom() < 390.0);
}

#[test]
fn a_quick_stroke_in_the_editor_paints_every_cell_that_it_crosses() {
    let mut player = Player::at(scenes::editor, DESKTOP);
    player.click("Fill");
    let [from, to] = [0, 5].map(|column| player.tile(Pos::new(1, column)).center());
    player.click("stone");
    let [down, up] =
        [(from, true), (to, false)].map(|(at, down)| button(at, PointerButton::Primary, down));
    player.frame([Event::PointerMoved(from), down, Event::PointerMoved(to), up]);
    assert_eq!(
        player.board_screen().board.stones,
        [0, 1, 2, 3, 4, 5].map(|column| Pos::new(1, column))
    );
}
