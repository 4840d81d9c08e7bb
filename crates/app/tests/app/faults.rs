//! What other games of this kind get wrong.

use std::collections::BTreeSet;

use lianliankan_app::{Action, Input, Page, Point, ResultKind, Sound};
use rules::{Direction, Edge, Gravity, Kind, Pair, Pos};

use crate::player::{Player, board};

fn on(sketch: &str, gravity: Gravity) -> Player {
    Player::on_board(&board(sketch, gravity, Edge::Open))
}

#[test]
fn quick_taps_never_remove_three_tiles() {
    let mut player = on("AAAA", Gravity::None);
    for column in [0, 1, 1, 2] {
        player.tap(Pos::new(0, column));
    }
    assert_eq!(
        (player.grid().to_string().as_str(), player.chosen()),
        ("..AA", vec![Pos::new(0, 2)])
    );
}

#[test]
fn a_click_while_the_line_shows_counts() {
    let mut player = on("AABBCC", Gravity::None);
    for column in 0..4 {
        player.tap(Pos::new(0, column));
        player.wait(20);
    }
    assert_eq!((player.board_screen().board.links.len(), player.score()), (2, 20));
}

#[test]
fn a_tap_on_a_sliding_tile_means_the_tile_under_the_finger() {
    let mut player = on("BC BC AA", Gravity::Down);
    player.tap(Pos::new(2, 0));
    player.tap(Pos::new(2, 1));
    for _ in 0..8 {
        for tile in player.board_screen().board.tiles {
            player.send(Input::Tap(tile.at));
            assert_eq!(player.chosen(), [tile.cell]);
            player.send(Input::Back);
        }
        player.wait(40);
    }
    assert!(player.board_screen().board.tiles.iter().all(|tile| tile.at == Point::of(tile.cell)));
}

#[test]
fn the_clock_stands_while_paused_or_minimised() {
    for pause in [Input::Action(Action::Pause), Input::Hidden, Input::Back, Input::Leave] {
        let mut player = Player::in_campaign(1);
        player.wait(2000);
        player.send(pause);
        player.wait(400_000);
        player.send(Input::Shown);
        player.press("Resume");
        assert_eq!(player.time(), "5:58");
    }
}

#[test]
fn sleep_and_a_clock_set_back_cost_no_time() {
    let mut player = Player::in_campaign(1);
    player.wait(2000);
    player.app.tick(3_600_000);
    player.press("Resume");
    player.app.tick(7);
    player.app.tick(1007);
    assert_eq!(player.time(), "5:57");
}

#[test]
fn a_paused_game_hides_its_tiles_and_takes_no_moves() {
    let mut player = Player::in_campaign(1);
    player.play_safely(1);
    let (grid, pair) = (player.grid(), player.pairs()[0]);
    player.act(Action::Pause);
    player.play(pair);
    for action in [Action::Hint, Action::Shuffle, Action::Undo, Action::Rewind] {
        player.act(action);
    }
    assert_eq!((player.menu().page, player.menu().figure), (Page::Paused, None));
    player.act(Action::Pause);
    assert_eq!(
        (player.grid(), player.count(Action::Hint), player.chosen()),
        (grid, Some(4), vec![])
    );
}

#[test]
fn undo_takes_back_the_points_and_clears_the_choice_and_the_hint() {
    let mut player = Player::in_campaign(1);
    let grid = player.grid();
    player.play_safely(1);
    player.act(Action::Hint);
    player.tap(player.pairs()[0].0);
    player.wait(5000);
    player.act(Action::Undo);
    assert_eq!((player.chosen(), player.hinted()), (vec![], None));
    assert_eq!((player.grid(), player.score(), player.time().as_str()), (grid, 0, "5:55"));
}

#[test]
fn spent_items_never_come_back() {
    let mut player = Player::in_campaign(1);
    player.play_safely(1);
    player.act(Action::Shuffle);
    player.act(Action::Hint);
    player.act(Action::Hint);
    player.play_safely(1);
    player.act(Action::Undo);
    player.act(Action::Undo);
    assert_eq!(player.notice(), "Undo goes back only as far as the last shuffle.");

    let mut player = player.restarted();
    player.follow(&["Continue", "Resume"]);
    assert_eq!((player.count(Action::Hint), player.count(Action::Shuffle)), (Some(3), Some(1)));
    player.act(Action::Shuffle);
    let grid = player.grid();
    player.act(Action::Shuffle);
    assert_eq!((player.grid(), player.notice().as_str()), (grid, "No shuffles left."));
}

#[test]
fn a_stuck_board_is_shuffled_at_once_and_free() {
    let mut rescues = 0;
    for seed in 0..12 {
        let mut player = Player::new(seed);
        player.follow(&["Classics", "Campaign"]);
        player.set("Difficulty", "Hard");
        player.follow(&["New game", "Start"]);
        while player.is_on_board() {
            assert!(!player.pairs().is_empty(), "seed {seed}");
            assert_eq!(player.count(Action::Shuffle), Some(4));
            player.play_at_random();
            if player.sounds().contains(&Sound::Shuffle) {
                assert_eq!(player.notice(), "No moves left: shuffled for free.");
                rescues += 1;
            }
        }
        assert_eq!(player.menu().result_kind(), Some(&ResultKind::Cleared));
    }
    assert!(rescues > 0);
}

#[test]
fn every_picture_appears_even_on_easy() {
    let seen: BTreeSet<Kind> = (0..40)
        .flat_map(|seed| Player::in_campaign(seed).board_screen().board.tiles)
        .map(|tile| tile.kind)
        .collect();
    assert_eq!(seen.len(), Kind::COUNT);
}

#[test]
fn a_second_choice_releases_moves_or_is_refused() {
    let mut player = Player::on_board(&board("ABBA", Gravity::None, Edge::Closed));
    let mut choose = |column| {
        player.sounds();
        player.tap(Pos::new(0, column));
        (player.chosen().first().map(|pos| pos.column), player.sounds()[0])
    };
    assert_eq!([choose(1), choose(1)], [(Some(1), Sound::Choose), (None, Sound::Choose)]);
    assert_eq!([choose(1), choose(0)], [(Some(1), Sound::Choose), (Some(0), Sound::Choose)]);
    assert_eq!(choose(3), (Some(3), Sound::Refuse));
    assert_eq!(player.board_screen().board.tiles.iter().filter(|tile| tile.refused).count(), 2);
}

#[test]
fn the_cursor_wraps_and_the_keypad_plays() {
    let mut player = on("ABC CBA", Gravity::None);
    let mut step = |direction| {
        player.send(Input::Direction(direction));
        player.board_screen().board.cursor.unwrap()
    };
    let walked = [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(&mut step);
    assert_eq!(walked, [Pos::new(1, 0), Pos::new(1, 2), Pos::new(0, 2), Pos::new(0, 0)]);
    "6585".chars().for_each(|key| player.send(Input::for_key(key).unwrap()));
    assert_eq!(player.grid().to_string(), "A.C\nC.A");

    let keypad = ['*', '#', '9', '7'].map(Input::for_key);
    assert_eq!(
        keypad,
        [Action::Pause, Action::Hint, Action::Shuffle, Action::Volume]
            .map(|action| Some(Input::Action(action)))
    );
}

#[test]
fn marking_shows_all_of_a_kind_until_the_next_match() {
    let mut player = on("ABBA AA..", Gravity::None);
    let marked = |player: &Player| {
        player.board_screen().board.tiles.iter().filter(|tile| tile.highlighted).count()
    };
    player.send(Input::Highlight(Point::of(Pos::new(0, 0))));
    assert_eq!((marked(&player), player.chosen()), (4, vec![]));
    player.play(Pair(Pos::new(0, 1), Pos::new(0, 2)));
    assert_eq!(marked(&player), 0);
}

#[test]
fn quick_matches_climb_the_scale() {
    let mut player = Player::in_campaign(1);
    player.play_safely(3);
    player.wait(4000);
    player.play_safely(1);
    let mut sounds = player.sounds();
    sounds.retain(|sound| *sound != Sound::Choose);
    assert_eq!(sounds, [0, 1, 2, 0].map(Sound::Match));
}
