//! Records that tell the truth.

use lianliankan_app::{Action, Date, Detail, Input, Played};

use crate::player::Player;

fn set_day(player: &mut Player, day: u32) {
    player.send(Input::Today(Date::new(2027, 3, day).unwrap()));
}

fn with_streak(days: std::ops::RangeInclusive<u32>) -> Player {
    let mut player = Player::new(1);
    days.for_each(|day| _ = player.win_daily(2027, day));
    player
}

fn streak(player: &mut Player) -> String {
    player.see_records();
    let streak = player.fact("Daily streak");
    player.go_home();
    streak
}

fn on_calendar(player: &mut Player, date: &str) -> (Played, String) {
    player.go_home();
    player.press("Daily board");
    if player.offers("Calendar") {
        player.press("Calendar");
    }
    let row = player.menu().rows.remove(player.row(date));
    let Some(Detail::Day(day)) = row.detail else { panic!("{date} is no day") };
    (day.standing, row.value)
}

#[test]
fn a_past_day_can_be_played_and_neither_lengthens_nor_shortens_the_streak() {
    let mut player = with_streak(10..=11);
    player.follow(&["Daily board", "2027-03-09", "Start"]);
    player.clear_board();
    assert_eq!(player.fact("Daily streak"), "2");
    assert_eq!(on_calendar(&mut player, "2027-03-09").0, Played::Later);
    assert_eq!(on_calendar(&mut player, "2027-03-10").0, Played::OnTheDay);
    assert!(!player.menu().rows[player.row("2027-03-12")].enabled);
}

#[test]
fn a_board_dated_in_the_future_leaves_the_streak_alone() {
    let mut player = with_streak(1..=2);
    player.win_daily(2027, 20);
    set_day(&mut player, 2);
    assert_eq!(streak(&mut player), "2");
}

#[test]
fn a_board_finished_after_midnight_belongs_to_its_own_date() {
    let mut player = with_streak(1..=1);
    set_day(&mut player, 2);
    player.follow(&["Daily board", "Start"]);
    player.play_safely(1);
    player.go_home();
    assert_eq!(player.value("Daily board"), "In progress");
    set_day(&mut player, 3);
    assert_eq!(player.value("Daily board"), "One board for everyone");
    player.follow(&["Continue", "Resume"]);
    player.clear_board();
    player.go_home();
    assert_eq!(player.value("Daily board"), "2-day streak");
}

#[test]
fn a_dates_first_result_stands_when_the_clock_steps_back_and_across_imports() {
    let mut player = with_streak(1..=2);
    let first = on_calendar(&mut player, "2027-03-01");
    // A flight to the west.
    set_day(&mut player, 1);
    player.follow(&["2027-03-01", "Play again", "Start"]);
    player.wait(60_000);
    player.clear_board();
    assert!(player.menu().body.contains(&"Your first result for this day stands.".into()));
    assert_eq!(streak(&mut player), "2");

    let mut other = Player::new(2);
    other.follow(&["Daily board", "Start"]);
    other.wait(90_000);
    other.clear_board();
    player.import(&other.export());
    assert_eq!(on_calendar(&mut player, "2027-03-01"), first);
    player.see_records();
    player.press("Show");
    assert_eq!(player.menu().table.unwrap().lines.len(), 2);
}

#[test]
fn a_board_seen_before_is_never_a_new_best_with_no_help() {
    let mut player = Player::new(1);
    player.follow(&["More ways to play", "Puzzles", "Well", "Start"]);
    player.wait(20_000);
    player.clear_board();
    player.press("Play again");
    player.clear_board();
    let result = player.menu();
    assert_eq!(result.result().unwrap().achievements, ["Your best, on a board you knew"]);
    assert_eq!(result.body.last().unwrap(), "Played with a board seen before.");

    let mut player = player.restarted();
    player.follow(&["More ways to play", "Puzzles"]);
    assert!(player.value("Well").ends_with(", helped"));
}

#[test]
fn a_look_at_a_solved_puzzle_keeps_its_time_and_is_not_a_game() {
    let mut player = Player::new(1);
    player.follow(&["More ways to play", "Puzzles", "Well", "Start"]);
    player.clear_board();
    player.press("Back to puzzles");
    let time = player.value("Well");
    player.follow(&["Well", "Start"]);
    player.act(Action::Pause);
    player.press("Back to puzzles");
    assert_eq!(player.value("Well"), time);
    player.see_records();
    assert_eq!(player.fact("Played"), "1");
}

#[test]
fn a_board_begun_on_its_day_and_cleared_days_later_makes_no_streak() {
    let mut player = with_streak(1..=1);
    set_day(&mut player, 2);
    player.follow(&["Daily board", "Start"]);
    player.play_safely(1);
    player.go_home();
    set_day(&mut player, 6);
    player.follow(&["Continue", "Resume"]);
    player.clear_board();
    player.press("Share");
    assert!(player.take("Copy result").contains("(no help)\n"));
    assert_eq!(on_calendar(&mut player, "2027-03-02").0, Played::Later);
    assert_eq!(player.fact("Longest streak"), "1");
}

#[test]
fn todays_result_is_seen_and_shared_after_another_day_was_played() {
    let mut player = with_streak(10..=11);
    player.follow(&["Daily board", "2027-03-11", "Share"]);
    let (result, board) = (player.take("Copy result"), player.take("Copy board"));
    assert!(result.contains("2-day streak\n"), "{result}");
    player.go_home();
    player.follow(&["Daily board", "2027-03-03", "Start"]);
    player.play_safely(1);
    player.go_home();
    player.follow(&["Daily board", "2027-03-11"]);
    assert_eq!(player.fact("Time"), "0:23");
    player.press("Share");
    // The moves have gone with the saved game, and so has the pace.
    assert_eq!(player.take("Copy result"), result.trim_end_matches(['🟩', ' ']));
    assert_eq!(player.take("Copy board"), board);
}

#[test]
fn the_screens_that_show_today_wake_to_learn_of_midnight() {
    let mut player = with_streak(1..=1);
    player.wait(20_000);
    assert!(player.app.wake_in_ms().is_some_and(|ms| ms <= 60_000));
    player.press("Daily board");
    assert!(player.app.wake_in_ms().is_some_and(|ms| ms <= 60_000));
}
