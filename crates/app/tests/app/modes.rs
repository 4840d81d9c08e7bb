//! Each of the other ways to play, to its end.

use lianliankan_app::{Action, Date, Input, MemoryStorage, Page, Point, ResultKind, TileSet};
use rules::{Edge, Kind, Share};

use crate::player::{Player, config};

fn in_mode(mode: &str) -> Player {
    let mut player = Player::new(1);
    let is_classic = matches!(mode, "Arcade" | "Handheld");
    player.follow(&[if is_classic { "Classics" } else { "More ways to play" }, mode]);
    player
}

#[test]
fn the_lesson_teaches_four_sorts_of_line_and_is_offered_once() {
    let mut player = Player::start(config(1), MemoryStorage::default());
    player.press("Learn to play");
    let stray = player.board_screen().board.tiles.into_iter().find(|tile| !tile.hinted).unwrap();
    player.tap(stray.cell);
    assert_eq!(
        (player.chosen(), player.notice().as_str()),
        (vec![], "Try the two glowing tiles first.")
    );

    for expected in [(10, false), (20, false), (30, false), (30, true)] {
        let pair = player.hinted().unwrap();
        player.tap(pair.0);
        player.tap(pair.1);
        let view = player.board_screen().board;
        let inside = |point: &Point| {
            point.x > 0 && point.y > 0 && point.y < i32::from(view.rows) * Point::CELL
        };
        assert_eq!((view.links[0].points, !view.links[0].path.iter().all(inside)), expected);
        player.wait(500);
    }
    assert_eq!(player.labels(), ["Play level 1", "Main menu"]);
    assert!(player.restarted().app.is_at_top());
}

#[test]
fn free_play_remembers_its_choices_and_plays_any_size() {
    let mut player = in_mode("Free play");
    for (label, value) in [
        ("Columns", "7"),
        ("Rows", "5"),
        ("Kinds", "9"),
        ("Gravity", "Right"),
        ("Edge", "Closed"),
        ("Time limit", "1:25"),
    ] {
        player.set(label, value);
    }
    let mut player = player.restarted();
    player.follow(&["More ways to play", "Free play", "Start"]);
    let screen = player.board_screen();
    assert_eq!((screen.board.tiles.len(), screen.board.edge), (34, Edge::Closed));
    assert_eq!((screen.gravity.as_deref(), player.time().as_str()), (Some("Right"), "1:25"));
    player.clear_board();
    assert_eq!(player.menu().result_kind(), Some(&ResultKind::Cleared));
}

#[test]
fn free_play_falls_down_on_an_upright_screen_too() {
    let mut player = in_mode("Free play");
    player.send(Input::BoardArea { width: 390, height: 844 });
    player.follow(&["Gravity", "Start"]);
    let screen = player.board_screen();
    assert_eq!((screen.board.columns, screen.gravity.as_deref()), (8, Some("Down")));
}

#[test]
fn a_puzzle_solved_with_help_says_so_on_the_picker() {
    let mut player = in_mode("Puzzles");
    player.send(Input::Confirm);
    assert!(player.menu().body[0].contains("wall"));
    player.press("Start");
    player.think();
    player.act(Action::Hint);
    player.clear_board();
    player.press("Back to puzzles");
    assert!(player.value("First steps").ends_with(", helped"));
}

#[test]
fn the_largest_board_has_all_64_kinds_and_keeps_its_hints_over_a_restart() {
    let mut player = in_mode("Free play");
    for (label, value) in
        [("Columns", "40"), ("Rows", "40"), ("Kinds", "64"), ("Gravity", "Centre")]
    {
        player.set(label, value);
    }
    player.press("Start");
    assert!(Kind::all().all(|kind| player.grid().tiles().any(|tile| tile.1 == kind)));
    player.play_safely(2);
    let mut player = player.restarted();
    player.follow(&["Continue", "Resume"]);
    player.act(Action::Hint);
    assert!(player.hinted().is_some());
}

#[test]
fn shisen_sho_counts_up_and_has_undo_redo_and_restart_but_no_shuffle() {
    let mut player = in_mode("Shisen-Sho");
    player.press("Start");
    let start = player.grid();
    assert_eq!(
        (start.columns(), start.rows(), player.app.view().style.tile_set),
        (18, 8, TileSet::Mahjong)
    );
    assert!(start.tiles().all(|tile| tile.1.index() < 36));
    player.play_safely(4);
    let later = (player.grid(), player.score());
    for action in [Action::Undo, Action::Undo, Action::Shuffle, Action::Redo, Action::Redo] {
        player.act(action);
    }
    assert_eq!(((player.grid(), player.score()), player.time().as_str()), (later, "0:02"));

    player.act(Action::Pause);
    player.press("Restart");
    assert_eq!((player.grid(), player.time().as_str()), (start, "0:00"));
    player.act(Action::Hint);
    player.clear_board();
    player.go_home();
    player.follow(&["Records", "Show"]);
    let best = &player.menu().table.unwrap().lines[0];
    assert_eq!(best[2..], ["0:35", "2027-03-01", "1 hint, 2 undos, a board seen before"]);
}

fn daily_code(year: i32, month: u32, day: u32) -> String {
    let mut player = Player::new(u64::from(day) * 77);
    player.send(Input::Today(Date::new(year, month, day).unwrap()));
    player.follow(&["Daily board", "Start"]);
    player.clear_board();
    player.press("Share");
    player.take("Copy board")
}

#[test]
fn each_date_has_its_board_for_ever() {
    let dates = [
        (2026, 12, 21),
        (2026, 12, 22),
        (2026, 12, 23),
        (2026, 12, 24),
        (2026, 12, 25),
        (2026, 12, 26),
        (2026, 12, 27),
        (2028, 2, 29),
        (2100, 1, 1),
    ];
    let dealt = dates.map(|(year, month, day)| {
        let share = Share::read(&daily_code(year, month, day)).unwrap();
        format!("{year}-{month}-{day} {}\n{}\n", share.board().gravity(), share.board().grid())
    });
    assert_eq!(dealt.join("\n"), include_str!("../fixtures/daily.txt"));
}

#[test]
fn the_daily_streak_grows_by_the_day_and_breaks_on_a_missed_one() {
    let mut player = Player::new(1);
    // The first win is under a calendar that is a year fast.
    let days = [(2028, 1), (2027, 1), (2027, 2), (2027, 3), (2027, 5)];
    assert_eq!(days.map(|(year, day)| player.win_daily(year, day)), ["1", "1", "2", "3", "1"]);
    assert_eq!(player.value("Daily board"), "Done today");
    player.follow(&["Daily board", "2027-03-05"]);
    assert_eq!(player.labels(), ["Share", "Watch replay", "Calendar", "Main menu"]);
    player.press("Share");
    let result = player.take("Copy result");
    assert!(result.starts_with("Lianliankan · Daily board · 2027-03-05: "), "{result}");
    assert!(result.contains("points in 0:23 (no help) · 1-day streak\n"), "{result}");
}

#[test]
fn every_puzzle_can_be_cleared_by_hints_and_shows_on_the_picker() {
    let mut player = in_mode("Puzzles");
    // The first row leads to the rated puzzles.
    let count = player.labels().len() - 1;
    assert!(count >= 30);
    player.send(Input::Confirm);
    for solved in 1..=count {
        if !player.is_on_board() {
            player.press("Start");
        }
        player.clear_board();
        player.press(if solved < count { "Next puzzle" } else { "Back to puzzles" });
    }
    assert!(player.menu().rows[1..].iter().all(|row| row.thumbnail.as_ref().unwrap().solved));
}

#[test]
fn in_the_arcade_a_miss_releases_both_and_zero_loses() {
    let mut player = in_mode("Arcade");
    player.press("Start");
    let tiles = player.board_screen().board.tiles;
    let other = tiles.iter().find(|tile| tile.kind != tiles[0].kind).unwrap();
    player.tap(tiles[0].cell);
    player.tap(other.cell);
    assert_eq!(player.chosen(), []);
    while player.is_on_board() {
        player.wait(1000);
    }
    // These two were meant for tiles.
    player.send(Input::Confirm);
    player.send(Input::Confirm);
    assert_eq!(player.menu().result_kind(), Some(&ResultKind::Lost));
    player.go_home();
    assert!(!player.offers("Continue"));
}

#[test]
fn the_drawn_handheld_shares_the_players_settings_saves_and_records() {
    let mut player = in_mode("Handheld");
    player.choose_on_handheld(&[2, 2]);
    assert_eq!(player.handheld_title(), "Settings");
    player.send(Input::Back);
    player.choose_on_handheld(&[3, 0]);
    player.think();
    player.act(Action::Hint);
    assert!(player.heard().contains("Hint: "));
    player.go_home();
    player.press("Settings");
    assert_eq!(player.value("Sound"), "Off");
    player.go_home();
    player.follow(&["Continue", "Resume"]);
    assert_eq!((player.count(Action::Hint), player.hinted().is_some()), (Some(2), true));
    player.see_records();
    assert_eq!(player.fact("Played"), "1");
}

#[test]
fn a_board_opens_on_the_drawn_handheld_if_it_fits() {
    let mut player = in_mode("Handheld");
    player.open("title: Small\nA B\nB A\nC C");
    assert_eq!(player.handheld_title(), "Small");
    let mut player = in_mode("Handheld");
    player.open(&"A A B B C C D D E E F F\n".repeat(2));
    assert!(matches!(player.menu().page, Page::Intro { .. }));
    assert!(player.notice().contains("handheld"), "{}", player.notice());
}

#[test]
fn a_puzzle_hides_the_verdict_but_keeps_rewind() {
    let mut player = in_mode("Puzzles");
    player.press("Dragon");
    while !player.is_on_board() {
        player.press("Start");
    }
    player.play_safely(1);
    let screen = player.board_screen();
    assert!(screen.outlook.is_none());
    assert!(screen.buttons.iter().any(|button| button.action == Action::Rewind && button.enabled));
    player.act(Action::Pause);
    player.follow(&["Settings", "Display", "On puzzles too"]);
    player.send(Input::Back);
    player.send(Input::Back);
    player.press("Resume");
    assert!(player.board_screen().outlook.is_some());
}
