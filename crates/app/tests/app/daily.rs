//! The daily board's scenery, stars, shared result and trophies.

use lianliankan_app::{Action, Detail};

use crate::player::Player;

fn stars(player: &Player) -> Vec<bool> {
    player.menu().stars().iter().map(|star| star.earned).collect()
}

#[test]
fn a_result_has_stars_and_is_shared_with_its_pace_and_no_move() {
    let mut player = Player::new(1);
    player.press("Daily board");
    assert_eq!(player.menu().stars()[2].label, "Within 3:50");
    player.press("Start");
    assert!(player.app.view().style.world.is_some());
    player.play_safely(6);
    player.wait(30_000);
    player.play_safely(6);
    player.think();
    player.act(Action::Hint);
    player.clear_board();
    assert_eq!(stars(&player), [true, false, true]);
    player.press("Share");
    assert_eq!(player.labels()[0], "Copy result");
    let result = player.take("Copy result");
    assert_eq!(result.lines().nth(1), Some("⭐⭐ 🟩🟨🟥🟩🟩🟩🟩🟩"));
    assert!(!result.contains("LLK"));

    let mut later = player.restarted();
    later.press("Daily board");
    let day = later.menu().rows[later.row("2027-03-01")].detail;
    assert!(matches!(day, Some(Detail::Day(day)) if day.stars == 2));
}

#[test]
fn the_last_board_of_a_month_earns_its_trophy_also_when_played_late() {
    let mut player = Player::new(1);
    player.win_daily(2027, 1);
    for day in 1..=28 {
        player.go_home();
        player.press("Daily board");
        assert_eq!(player.fact("Trophies"), "0");
        player.send(lianliankan_app::Input::Previous(0));
        player.follow(&[&format!("2027-02-{day:02}"), "Start"]);
        player.clear_board();
        let achievements = player.menu().result().unwrap().achievements.clone();
        assert_eq!(achievements.contains(&"A trophy for February 2027!".into()), day == 28);
    }
    player.press("Calendar");
    assert_eq!(player.fact("Trophies"), "1");
}
