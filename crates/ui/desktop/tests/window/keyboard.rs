use app::{Detail, Page};
use eframe::egui::{Event, Key, Modifiers, Pos2, Rect, vec2};
use rules::Pos;

use crate::player::{DESKTOP, Player, key};
use crate::scenes;

#[test]
fn the_keyboard_alone_makes_a_match() {
    let mut player =
        Player::at(|script| scenes::title(script).choose(&["Classics", "Campaign"]), DESKTOP);
    player.press(Key::Enter);
    player.wait(1.0);
    player.write(" ");
    player.wait(1.0);
    player.press(Key::ArrowRight);
    let pair = player.harness.state().app().safe_pair().unwrap();
    for goal in [pair.0, pair.1] {
        let cursor = player.board_screen().board.cursor.unwrap();
        // The cursor wraps, so two directions reach every cell.
        (0..(goal.row + 6 - cursor.row) % 6).for_each(|_| player.press(Key::ArrowDown));
        (0..(goal.column + 10 - cursor.column) % 10).for_each(|_| player.write("6"));
        player.write("5");
    }
    assert_eq!(player.tiles(), 58);
    player.write("*");
    assert_eq!(player.menu().page, Page::Paused);
}

#[test]
fn left_and_right_move_between_buttons_that_share_a_line() {
    let mut player = Player::at(scenes::title, DESKTOP);
    let selected = |player: &Player| player.menu().rows[player.menu().selected].label.clone();
    player.press(Key::End);
    player.press(Key::ArrowLeft);
    assert_eq!(selected(&player), "How to play");
    player.press(Key::ArrowRight);
    assert_eq!(selected(&player), "Quit");
}

#[test]
fn the_arrows_scroll_a_long_page_with_one_button() {
    let mut player = Player::at(
        |script| scenes::title(script).choose(&["Settings", "About"]),
        vec2(300.0, 420.0),
    );
    let before = player.rect("OK").top();
    player.press(Key::ArrowDown);
    assert!(player.rect("OK").top() < before);
}

#[test]
fn a_held_key_spends_one_shuffle() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    let shuffles = |player: &Player| player.board_screen().buttons[1].count.unwrap();
    let before = shuffles(&player);
    (0..3).for_each(|_| player.frame([key(Key::S, true), Event::Text("s".into())]));
    assert_eq!(shuffles(&player), before - 1);
}

#[test]
fn the_cursor_stays_in_sight_on_a_zoomed_board() {
    let mut player = Player::at(scenes::huge, DESKTOP);
    let window = Rect::from_min_size(Pos2::ZERO, DESKTOP);
    player.write("+");
    player.write("+");
    for _ in 0..3 {
        let step =
            [Key::ArrowUp, Key::ArrowLeft].map(|arrow| [key(arrow, true), key(arrow, false)]);
        player.frame(step.as_flattened().iter().cycle().take(4 * 13).cloned());
        let tile = player.tile(player.board_screen().board.cursor.unwrap());
        assert!(tile.width() > 50.0 && window.contains_rect(tile), "{tile}");
    }
}

#[test]
fn the_selected_row_stays_in_sight() {
    let mut player =
        Player::at(|script| scenes::title(script).choose(&["Settings"]), vec2(844.0, 390.0));
    for _ in 0..=player.menu().rows.len() {
        player.press(Key::ArrowDown);
        let menu = player.menu();
        let row = player.rect(&menu.rows[menu.selected].label);
        assert!(row.top() >= 0.0 && row.bottom() <= 390.0, "{row}");
    }
}

#[test]
fn a_text_field_takes_letters_that_are_keys_elsewhere() {
    let mut player =
        Player::at(|script| scenes::title(script).choose(&["Open a shared board"]), DESKTOP);
    player.frame([]);
    player.write("fm8 ");
    player.press(Key::Backspace);
    assert_eq!(player.menu().entry().unwrap().text, "fm8");
    assert!(!player.world.borrow().full_screen);
    player.press(Key::Escape);
    assert_eq!(player.menu().entry(), None);
}

#[test]
fn a_code_and_enter_in_one_frame_open_the_board() {
    let mut script = crate::script::Script::new(app::Locale::ENGLISH, DESKTOP);
    let code = scenes::normal(&mut script).clear().choose(&["Share"]).copy("Copy board");
    let mut player =
        Player::at(|script| scenes::title(script).choose(&["Open a shared board"]), DESKTOP);
    player.frame([]);
    player.frame([Event::Paste(code), key(Key::Enter, true)]);
    assert!(matches!(player.menu().page, Page::Intro { .. }));
}

#[test]
fn a_pasted_board_opens() {
    let mut player = Player::at(scenes::title, DESKTOP);
    player.frame([Event::Paste("title: Pasted\nAB\nAB".into())]);
    assert!(player.shows("Pasted"));
}

#[test]
fn f11_switches_full_screen() {
    let mut player = Player::at(scenes::title, DESKTOP);
    player.press(Key::F11);
    assert!(player.world.borrow().full_screen);
    player.press(Key::F11);
    assert!(!player.world.borrow().full_screen);
}

fn stroke(pressed: Key, modifiers: Modifiers, text: &str) -> [Event; 2] {
    let physical_key = Some(pressed);
    [
        Event::Key { key: pressed, physical_key, pressed: true, repeat: false, modifiers },
        Event::Text(text.into()),
    ]
}

#[test]
fn alt_and_a_letter_is_left_to_the_system() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    let before = player.board_screen().buttons;
    player.frame(stroke(Key::S, Modifiers::ALT, "s"));
    assert_eq!(player.board_screen().buttons, before);
}

#[test]
fn letter_keys_work_on_cyrillic_and_thai_layouts() {
    // The Thai key for P types a letter, and the one for H an accent.
    for [hint, pause] in [["р", "з"], ["\u{e49}", "ย"]] {
        let mut player = Player::at(scenes::normal, DESKTOP);
        player.frame(stroke(Key::H, Modifiers::NONE, hint));
        assert!(player.board_screen().board.tiles.iter().any(|tile| tile.hinted));
        player.frame(stroke(Key::P, Modifiers::NONE, pause));
        assert_eq!(player.menu().page, Page::Paused);
    }
}

#[test]
fn home_end_and_the_page_keys_take_the_cursor_to_the_sides_and_speak_once() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    player.press(Key::ArrowRight);
    let jumps = [(Key::PageDown, 7, 1), (Key::End, 7, 11), (Key::PageUp, 0, 11), (Key::Home, 0, 0)];
    for (jump, row, column) in jumps {
        player.world.borrow_mut().announced.clear();
        player.press(jump);
        assert_eq!(player.board_screen().board.cursor, Some(Pos::new(row, column)));
        assert_eq!(player.world.borrow().announced.len(), 1);
    }
}

#[test]
fn home_finds_the_left_side_even_while_the_cursor_is_hidden() {
    let mut player = Player::at(scenes::normal, DESKTOP);
    player.press(Key::Home);
    assert_eq!(player.board_screen().board.cursor, Some(Pos::new(0, 0)));
}

#[test]
fn the_arrows_follow_the_calendars_grid() {
    let mut player = Player::at(scenes::calendar, DESKTOP);
    let day = |player: &Player| match player.menu().rows[player.menu().selected].detail {
        Some(Detail::Day(day)) => day.number,
        other => panic!("{other:?}"),
    };
    let today = day(&player);
    player.press(Key::ArrowUp);
    player.press(Key::ArrowLeft);
    assert_eq!(day(&player), today - 8);
}
