//! Drawing boards.

use lianliankan_app::{Action, Effect, Input, Point, ResultKind, Winnability};
use rules::{Cell, Pos};

use crate::player::Player;

pub(crate) fn in_editor(seed: u64) -> Player {
    let mut player = Player::new(seed);
    player.follow(&["More ways to play", "Editor"]);
    player
}

fn stroke(player: &mut Player, row: u8, columns: std::ops::Range<u8>) {
    player.tap(Pos::new(row, columns.start));
    columns.for_each(|column| player.send(Input::Drag(Point::of(Pos::new(row, column)))));
}

fn verdict(player: &mut Player) -> Winnability {
    player.think();
    player.board_screen().outlook.unwrap().standing
}

#[test]
fn odd_kinds_are_marked_and_the_verdict_follows_each_stroke() {
    let mut player = in_editor(1);
    stroke(&mut player, 0, 0..3);
    assert!(player.board_screen().board.tiles.iter().all(|tile| tile.highlighted));
    assert_eq!(verdict(&mut player), Winnability::Lost);
    player.act(Action::Try);
    assert_eq!(player.notice(), "Each kind needs an even number of tiles.");

    stroke(&mut player, 1, 0..5);
    assert_eq!(verdict(&mut player), Winnability::Winnable);
    assert!(player.board_screen().difficulty().unwrap().value.starts_with('★'));
    player.act(Action::Undo);
    assert_eq!(player.grid().tile_count(), 3);
    player.act(Action::Redo);
    assert_eq!(player.grid().tile_count(), 8);
}

#[test]
fn a_filled_shape_keeps_its_cells_can_be_tried_and_survives_closing() {
    let mut player = in_editor(1);
    (0..4).for_each(|row| stroke(&mut player, row, 1..7));
    player.send(Input::Brush(Cell::Stone));
    stroke(&mut player, 1, 3..5);
    let shape = |player: &Player| player.grid().to_string().replace(char::is_alphabetic, "o");
    let drawn = shape(&player);
    player.act(Action::Fill);
    assert_eq!((shape(&player), verdict(&mut player)), (drawn, Winnability::Winnable));
    let grid = player.grid();

    player.act(Action::Try);
    player.clear_board();
    assert_eq!(player.menu().result_kind(), Some(&ResultKind::Cleared));
    player.press("Back to editor");
    assert_eq!(player.grid(), grid);

    let mut player = player.restarted();
    player.follow(&["More ways to play", "Editor"]);
    assert_eq!(player.grid(), grid);
}

#[test]
fn a_shape_that_no_kinds_can_win_is_refused_with_the_reason() {
    let mut player = in_editor(1);
    player.open("edge: closed\nA # A");
    player.act(Action::Fill);
    assert_eq!(player.notice(), "The stones leave no way to win, whatever the tiles.");
}

#[test]
fn a_file_opens_as_written_and_saves_under_a_safe_name() {
    let mut player = in_editor(1);
    player.open("title: ../../<b>Lantern</b>\ngravity: down\nA A\n. .");
    assert_eq!(player.grid().to_string(), "AA\n..");
    player.act(Action::Options);
    player.app.take_effects();
    player.press("Save board file");
    let Effect::SaveFile { name, text } = player.app.take_effects().remove(0) else {
        panic!("no file")
    };
    assert_eq!(name, "lianliankan-b-Lantern-b.txt");
    assert_eq!(boardfile::BoardFile::parse(&text).unwrap().grid.to_string(), "AA\n..");

    player.send(Input::Back);
    player.open("A B\nA B B");
    assert!(player.menu().body[0].starts_with("Line "));
    player.press("OK");
    player.act(Action::Undo);
    assert_eq!(player.grid().tile_count(), 0);
}

#[test]
fn a_friends_board_replaces_the_draft_only_when_asked() {
    let mut player = in_editor(1);
    stroke(&mut player, 0, 0..4);
    player.go_home();
    let draft = player.storage.get("draft");
    player.open("B B");
    player.press("Open in editor");
    assert_eq!(player.storage.get("draft"), draft);
    player.press("Open in editor");
    assert_eq!(player.grid().to_string(), "BB");
}
