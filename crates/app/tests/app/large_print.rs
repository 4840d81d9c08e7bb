//! Play for weak eyes, and for those whom motion upsets.

use lianliankan_app::Input;

use crate::player::Player;

const DEALT: [&[&str]; 4] = [
    &["Classics", "Campaign", "New game", "Start"],
    &["Classics", "Campaign", "Difficulty", "Difficulty", "New game", "Start"],
    &["More ways to play", "Shisen-Sho", "Gravity", "Start"],
    &["More ways to play", "Free play", "Start"],
];

fn with_settings(rows: &[&str], (width, height): (u32, u32)) -> Player {
    let mut player = Player::new(1);
    player.send(Input::BoardArea { width, height });
    player.press("Settings");
    if rows.iter().any(|row| !player.offers(row)) {
        player.press("Display");
    }
    player.follow(rows);
    player.go_home();
    player
}

#[test]
fn with_large_text_every_dealt_board_has_tiles_of_48_points_and_can_be_won() {
    for room @ (width, height) in [(292, 340), (332, 489), (700, 290)] {
        for way in DEALT {
            let mut player = with_settings(&["Text size"], room);
            player.follow(way);
            let board = player.board_screen().board;
            let [columns, rows] = [board.columns, board.rows].map(u32::from);
            assert!(columns * 48 <= width && rows * 48 <= height, "{way:?} in {room:?}");
            assert!(columns * rows >= 42, "{way:?} in {room:?}");
            player.clear_board();
            assert!(player.menu().title.ends_with("cleared"));
        }
    }
}

#[test]
fn a_modes_page_says_that_its_board_is_cut_and_can_leave_it_whole() {
    let mut player = with_settings(&["Large tiles"], (332, 489));
    player.follow(&["More ways to play", "Shisen-Sho"]);
    assert_eq!(player.menu().rows[player.row("Large tiles")].about, "The board is cut to 10 × 6");
    player.follow(&["Large tiles", "Start"]);
    assert_eq!(player.grid().tile_count(), 144);
}

#[test]
fn a_board_whose_tiles_are_large_enough_is_not_cut() {
    let mut player = with_settings(&["Large tiles"], (970, 560));
    player.follow(DEALT[1]);
    assert_eq!(player.grid().tile_count(), 144);
}

#[test]
fn under_reduced_motion_the_helps_first_picture_keeps_its_line() {
    let mut player = with_settings(&["Reduced motion"], (332, 489));
    player.press("How to play");
    let figure = player.menu().figure.unwrap();
    assert!(matches!(&figure.links[..], [line] if line.path.len() == 4));
    player.wait(9000);
    assert_eq!((player.menu().figure, player.app.wake_in_ms()), (Some(figure), None));
}
