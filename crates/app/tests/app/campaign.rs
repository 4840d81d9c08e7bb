//! The twelve levels, from the title to the victory.

use lianliankan_app::{Action, Banner, Input, MemoryStorage, ResultKind, Sound};

use crate::player::{Player, config};

const GRAVITIES: [&str; 12] = [
    "",
    "Down",
    "Up",
    "Down and up",
    "Left",
    "Left and right",
    "To the sides",
    "Top and bottom",
    "Middle row",
    "Middle column",
    "Corners",
    "Centre",
];

#[test]
fn a_bot_wins_all_twelve_levels_on_every_difficulty() {
    for (difficulty, size, kinds, hints, shuffles) in
        [("Easy", (10, 6), 15, 4, 2), ("Normal", (12, 8), 24, 6, 3), ("Hard", (16, 9), 36, 8, 4)]
    {
        let mut player = Player::new(5);
        player.follow(&["Classics", "Campaign"]);
        player.set("Difficulty", difficulty);
        player.press("New game");
        let mut score = 0;
        for (gravity, cleared) in GRAVITIES.into_iter().zip(0..) {
            assert!(player.menu().figure.is_some());
            player.press("Start");
            let grid = player.grid();
            let dealt: std::collections::BTreeSet<_> = grid.tiles().map(|tile| tile.1).collect();
            assert_eq!(((grid.columns(), grid.rows()), dealt.len()), (size, kinds));
            assert_eq!(player.board_screen().gravity.unwrap_or_default(), gravity);
            assert_eq!((player.time().as_str(), player.score()), ("6:00", score));
            assert_eq!(player.count(Action::Hint), Some(hints + cleared));
            assert_eq!(player.count(Action::Shuffle), Some(shuffles + cleared));
            player.clear_board();
            score = player.fact("Score").parse().unwrap();
            if cleared < 11 {
                player.press("Next level");
            }
        }
        let victory = player.menu();
        assert_eq!(victory.banner().unwrap().grand, difficulty == "Hard");
        assert!(player.sounds().contains(&Sound::Victory));

        assert_eq!(player.app.wake_in_ms(), Some(0));
        player.wait(Banner::SCROLL_MS.into());
        assert_eq!(player.app.wake_in_ms(), None);

        assert_eq!(player.offers("Try the next difficulty"), difficulty != "Hard");
        player.press("Main menu");
        assert!(!player.offers("Continue"));
        player.follow(&["Records"]);
        let line = [format!("Campaign · {difficulty}"), score.to_string(), "1".into(), "1".into()];
        assert_eq!(player.menu().table.unwrap().lines, [line]);
    }
}

#[test]
fn a_bot_runs_out_of_time_and_retries_with_what_it_held_at_the_start() {
    let mut player = Player::in_campaign(2);
    player.act(Action::Hint);
    player.clear_board();
    player.follow(&["Next level", "Start"]);
    let (score, grid) = (player.score(), player.grid());
    player.act(Action::Hint);
    player.act(Action::Shuffle);
    player.play_safely(2);
    player.sounds();

    player.wait(358_999);
    assert_eq!(player.time(), "0:01");
    player.wait(1);
    assert_eq!(player.menu().result_kind(), Some(&ResultKind::Lost));
    assert_eq!(player.sounds(), [vec![Sound::Tick; 10], vec![Sound::Lose]].concat());

    let mut player = player.restarted();
    player.follow(&["Continue", "Retry"]);
    assert_eq!((player.score(), player.grid(), player.time().as_str()), (score, grid, "6:00"));
    assert_eq!((player.count(Action::Hint), player.count(Action::Shuffle)), (Some(4), Some(3)));
}

#[test]
fn an_upright_screen_gets_an_upright_level() {
    let mut player = Player::new(3);
    player.send(Input::BoardArea { width: 390, height: 844 });
    player.follow(&["Classics", "Campaign", "New game", "Start"]);
    player.clear_board();
    player.follow(&["Next level", "Start"]);
    let screen = player.board_screen();
    assert_eq!(
        (screen.board.columns, screen.board.rows, screen.gravity.as_deref()),
        (6, 10, Some("Down"))
    );
}

#[test]
fn the_ten_best_runs_are_kept_in_order() {
    let mut player = Player::new(4);
    let mut scores = Vec::new();
    for run in 0..12 {
        player.follow(&["Classics", "Campaign", "New game"]);
        if run > 0 {
            player.press("Start the new one");
        }
        player.press("Start");
        player.play_safely(1 + run * 5 % 12);
        scores.push(player.score());
        player.wait(360_000);
        player.go_home();
    }
    scores.sort_unstable_by(|a, b| b.cmp(a));

    let mut player = player.restarted();
    player.follow(&["Records", "Show"]);
    let kept: Vec<u32> =
        player.menu().table.unwrap().lines.iter().map(|line| line[1].parse().unwrap()).collect();
    assert_eq!(kept, scores[..10]);
    assert_eq!((player.fact("Played").as_str(), player.fact("Won").as_str()), ("12", "0"));
}

#[test]
fn a_level_that_runs_out_of_time_can_go_on_without_the_clock_and_unranked() {
    let mut player = Player::in_campaign(1);
    player.play_safely(3);
    let (grid, score) = (player.grid(), player.score());
    player.wait(361_000);
    player.press("Play on, no clock");
    player.wait(60_000);
    assert_eq!((player.grid(), player.time().as_str()), (grid, "7:00"));

    let mut player = player.restarted();
    player.follow(&["Continue", "Resume"]);
    player.clear_board();
    player.see_records();
    assert_eq!(player.menu().table.unwrap().lines[0][1], score.to_string());
}

#[test]
fn relaxed_play_has_no_countdown_beckons_when_idle_and_has_records_of_its_own() {
    let mut player = Player::start(config(1), MemoryStorage::default());
    player.follow(&["Relaxed play", "Skip", "Classics", "Campaign", "New game", "Start"]);
    let is_suggested = |player: &Player| player.board_screen().buttons[0].is_suggested;
    player.wait(14_000);
    assert!(!is_suggested(&player));
    player.wait(400_000);
    assert!(is_suggested(&player));
    player.play_safely(1);
    assert!(!is_suggested(&player));
    player.clear_board();

    let mut player = player.restarted();
    assert_eq!(player.value("Continue"), "Campaign · Easy · Level 2");
    player.see_records();
    let names: Vec<_> =
        player.menu().table.unwrap().lines.into_iter().map(|it| it[0].clone()).collect();
    assert_eq!(names, ["Campaign · Easy · Relaxed play"]);
}
