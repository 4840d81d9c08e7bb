use app::{Action, Input, Page};
use eframe::egui::TouchPhase::{Cancel, End, Move, Start};
use eframe::egui::{Event, PointerButton, Pos2, vec2};
use rules::Pos;

use crate::player::{PHONE, Player, button, finger};
use crate::scenes;

fn mouse(at: Pos2, pressed: bool) -> Event {
    button(at, PointerButton::Primary, pressed)
}

fn marked(player: &Player) -> usize {
    player.board_screen().board.tiles.iter().filter(|tile| tile.highlighted).count()
}

#[test]
fn a_tap_counts_once_though_egui_reports_it_as_a_click_too() {
    let mut player = Player::at(scenes::hard, PHONE);
    let at = player.tile(Pos::new(5, 5)).center();
    player.frame([finger(1, Start, at), Event::PointerMoved(at), mouse(at, true)]);
    player.frame([finger(1, End, at), mouse(at, false), Event::PointerGone]);
    assert_eq!(player.chosen(), Some(Pos::new(5, 5)));
}

#[test]
fn two_thumbs_at_once_make_a_match() {
    let mut player = Player::at(scenes::hard, PHONE);
    let [left, right] = player.safe_pair().unwrap();
    player.frame([finger(1, Start, left), finger(2, Start, right)]);
    assert_eq!(player.tiles(), 142);
}

#[test]
fn a_long_press_marks_a_kind() {
    let mut player = Player::at(scenes::hard, PHONE);
    player.frame([finger(1, Start, player.tile(Pos::new(5, 5)).center())]);
    player.wait(0.2);
    assert_eq!(marked(&player), 0);
    player.wait(0.4);
    assert_eq!(marked(&player), 4);
}

#[test]
fn with_large_tiles_slow_presses_make_a_match_on_a_board_that_can_zoom() {
    for seconds in [0.55, 3.0] {
        let mut player = Player::at(|it| scenes::huge(scenes::largest_print(it)), PHONE);
        assert!(player.view().style.large_tiles && player.shows("Zoom in"));
        for at in neighbours(&player) {
            player.frame([finger(1, Start, at)]);
            player.wait(seconds);
            player.frame([finger(1, End, at)]);
        }
        assert_eq!(player.tiles(), 1598);
    }
}

#[test]
fn a_finger_that_rests_before_it_pans_chooses_nothing() {
    let mut player = Player::at(scenes::huge, PHONE);
    let from = player.tile(Pos::new(5, 5)).center();
    let to = from - vec2(60.0, 0.0);
    player.frame([finger(1, Start, from)]);
    player.wait(0.6);
    player.frame([finger(1, Move, to), finger(1, End, to)]);
    assert!(player.tile(Pos::new(5, 5)).center().distance(to) < 1.0);
    assert_eq!(player.chosen(), None);
}

#[test]
fn a_finger_that_rests_after_a_match_marks_nothing() {
    let mut player =
        Player::at(|script| scenes::title(script).open("gravity: down\nBB\nCC\nAA"), PHONE);
    let [first, second] = [0, 1].map(|column| player.tile(Pos::new(2, column)).center());
    player.frame([finger(1, Start, first), finger(1, End, first), finger(2, Start, second)]);
    player.wait(1.0);
    assert_eq!((player.tiles(), marked(&player)), (4, 0));
}

#[test]
fn a_pinch_zooms_and_chooses_nothing() {
    let mut player = Player::at(scenes::huge, PHONE);
    let before = player.tile(Pos::new(0, 0)).width();
    let (middle, apart) = ((PHONE / 2.0).to_pos2(), vec2(40.0, 0.0));
    for (phase, apart) in [(Start, apart), (Move, apart * 2.0), (End, apart * 2.0)] {
        player.frame([finger(1, phase, middle - apart), finger(2, phase, middle + apart)]);
    }
    assert!((player.tile(Pos::new(0, 0)).width() / before - 2.0).abs() < 0.1);
    assert_eq!(player.chosen(), None);
}

#[test]
fn a_swipe_scrolls_the_picker_and_opens_nothing() {
    let mut player = Player::at(|script| scenes::more(script).choose(&["Puzzles"]), PHONE);
    let label = player.menu().rows[10].label.clone();
    let from = player.rect(&label).center();
    let to = from - vec2(0.0, 150.0);
    player.frame([finger(1, Start, from), finger(1, Move, to)]);
    assert!(player.rect(&label).center().distance(to) < 1.0);
    player.frame([finger(1, End, to)]);
    assert!(matches!(player.menu().page, Page::Picker { .. }));
}

#[test]
fn a_cancelled_touch_chooses_no_row() {
    let mut player = Player::at(scenes::title, PHONE);
    let at = player.rect("Settings").center();
    player.frame([finger(1, Start, at), finger(1, Cancel, at)]);
    assert!(player.harness.state().app().is_at_top());
}

#[test]
fn the_drawn_handheld_is_played_by_its_buttons_and_a_held_arm_repeats() {
    let mut player =
        Player::at(|script| scenes::title(script).choose(&["Classics", "Handheld"]), PHONE);
    player.click("A");
    player.wait(0.5);
    player.click("A");
    player.wait(1.0);
    let board = |player: &Player| match player.view().screen {
        app::Screen::Handheld(screen) => screen.pixels[..160 * 112].to_vec(),
        _ => panic!("the handheld should show"),
    };
    let (start, right) = (board(&player), player.rect("Right").center());
    player.frame([finger(1, Start, right)]);
    let after_one_step = board(&player);
    assert_ne!(after_one_step, start);
    player.wait(0.3);
    player.frame([finger(1, End, right)]);
    player.wait(1.0);
    player.click("Left");
    assert_eq!(board(&player), after_one_step);
}

/// The centres of two tiles of one kind that lie side by side, on the largest board.
fn neighbours(player: &Player) -> [Pos2; 2] {
    [2, 3].map(|column| player.tile(Pos::new(3, column)).center())
}

#[test]
fn two_overlapping_taps_on_a_zoomed_board_are_no_pinch() {
    let mut player = Player::at(scenes::huge, PHONE);
    let [left, right] = neighbours(&player);
    player.frame([finger(1, Start, left)]);
    player.frame([finger(2, Start, right), finger(1, Move, left + vec2(2.0, 1.0))]);
    player.frame([finger(1, End, left), finger(2, End, right)]);
    assert_eq!(player.tiles(), 1598);
}

#[test]
fn a_hint_on_a_zoomed_board_shows_both_of_its_tiles() {
    let far_apart: scenes::Scene =
        |script| scenes::title(script).open(&format!("A{}A", "#".repeat(38)));
    let mut player = Player::at(far_apart, PHONE);
    (0..3).for_each(|_| player.write("+"));
    player.write("h");
    let window = eframe::egui::Rect::from_min_size(Pos2::ZERO, PHONE);
    let hinted: Vec<_> =
        player.board_screen().board.tiles.into_iter().filter(|tile| tile.hinted).collect();
    assert_eq!(hinted.len(), 2);
    assert!(hinted.iter().all(|tile| window.contains_rect(player.tile(tile.cell))));
}

#[test]
fn with_large_print_a_trembling_second_tap_keeps_the_choice() {
    let mut player =
        Player::at(|script| scenes::title(scenes::largest_print(script)).open("AB\nBA\nCC"), PHONE);
    let at = player.tile(Pos::new(0, 0)).center();
    let tap = [finger(1, Start, at), finger(1, End, at)];
    player.frame(tap.clone());
    player.frame(tap.clone());
    assert_eq!(player.chosen(), Some(Pos::new(0, 0)));
    player.wait(0.7);
    player.frame(tap);
    assert_eq!(player.chosen(), None);
}

#[test]
fn with_large_print_a_tremor_neither_slips_to_the_next_tile_nor_presses_a_button_twice() {
    let mut player =
        Player::at(|script| scenes::normal(scenes::largest_print(script)).play(2), PHONE);
    let tap = |at| [finger(1, Start, at), finger(1, End, at)];
    let (tiles, undo) = (player.tiles(), player.rect("Undo").center());
    (0..2).for_each(|_| player.frame(tap(undo)));
    assert_eq!(player.tiles(), tiles + 2);
    let edge = player.tile(Pos::new(3, 3)).right_center();
    [-3.0, 3.0].into_iter().for_each(|slip| player.frame(tap(edge + vec2(slip, 0.0))));
    assert_eq!(player.chosen(), Some(Pos::new(3, 3)));
}

#[test]
fn with_large_print_a_double_tap_flips_a_switch_once_and_the_print_stays_largest() {
    let mut player = Player::at(|script| scenes::largest_print(script), vec2(600.0, 1400.0));
    for (label, taps) in [("Relaxed play", 2), ("Text size", 1)] {
        player.wait(1.0);
        let at = player.rect(label).center();
        (0..taps).for_each(|_| player.frame([finger(1, Start, at), finger(1, End, at)]));
    }
    let rows = player.menu().rows;
    let row = |label| rows.iter().find(|row| row.label == label).unwrap();
    assert_eq!((&*row("Relaxed play").value, &*row("Text size").value), ("On", "200%"));
}

#[test]
fn with_large_print_tiles_are_drawn_at_48_points_or_more_on_the_smallest_phones() {
    for window in [vec2(320.0, 568.0), vec2(360.0, 640.0), vec2(640.0, 360.0)] {
        let mut player = Player::at(|script| scenes::shisen(scenes::largest_print(script)), window);
        // A board that has only just been dealt takes no key yet.
        player.wait(1.0);
        player.write("n");
        player.sleep_seconds();
        assert!(player.tile(Pos::new(0, 0)).width() >= 48.0 && player.tiles() >= 36, "{window}");
        assert!(!player.shows("Zoom in"), "{window}");
    }
}

#[test]
fn a_held_stepper_of_numbers_repeats_and_its_release_adds_no_step() {
    let mut player = Player::at(
        |script| scenes::editor(script).send(Input::Action(Action::Options)).wait(600),
        PHONE,
    );
    let columns = |player: &Player| player.menu().rows[0].value.parse::<u8>().unwrap();
    let (before, at) = (columns(&player), player.rect("Columns").center());
    player.frame([finger(1, Start, at)]);
    [0.5, 0.15, 0.15].into_iter().for_each(|seconds| player.wait(seconds));
    player.frame([finger(1, End, at)]);
    assert_eq!(columns(&player), before + 3);
}
