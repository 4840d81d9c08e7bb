//! A game that starts before most of its scenes have been downloaded.

use lianliankan_app::{App, Effect};

use crate::player::Player;

fn player_without_deferred() -> Player {
    let mut player = Player::new(1);
    player.app = App::without_deferred(player.config.clone(), Box::new(player.storage.clone()));
    player
}

#[test]
fn a_first_game_does_not_wait() {
    for way in [&["Journey"][..], &["Classics", "Campaign", "New game", "Start"]] {
        let mut player = player_without_deferred();
        player.follow(way);
        assert!(player.is_on_board());
    }
}

#[test]
fn another_scene_waits_for_the_rest() {
    let mut player = player_without_deferred();
    player.press("Word pairs");
    assert_eq!(player.menu().title, "Loading");
    assert!(player.app.take_effects().contains(&Effect::FetchDeferred));
    player.app.add_deferred();
    assert!(player.offers("New list"));
}

#[test]
fn a_player_who_stops_waiting_stays_where_they_went() {
    let mut player = player_without_deferred();
    player.follow(&["Word pairs", "Back"]);
    player.app.fail_deferred();
    player.app.add_deferred();
    assert!(player.app.is_at_top());
}

#[test]
fn a_rest_that_is_missed_is_named_and_asked_for_again() {
    let mut player = player_without_deferred();
    player.press("Word pairs");
    player.app.fail_deferred();
    assert!(player.menu().body[0].contains("could not be downloaded"));
    player.app.take_effects();
    player.follow(&["OK", "Word pairs"]);
    assert!(player.app.take_effects().contains(&Effect::FetchDeferred));
}

#[test]
fn rated_puzzles_are_asked_for_when_one_is_chosen_and_again_if_they_do_not_come() {
    let mut player = player_without_deferred();
    player.app.add_deferred();
    player.follow(&["More ways to play", "Puzzles"]);
    assert!(!player.app.take_effects().contains(&Effect::FetchPuzzles));
    for broken in [None, Some("<html>".into()), Some(puzzles::RATED[..999].into())] {
        player.press("Rated");
        assert!(player.app.take_effects().contains(&Effect::FetchPuzzles));
        player.app.add_puzzles(broken);
        assert!(player.menu().body[0].contains("could not be downloaded"));
        player.press("OK");
    }
    player.press("Rated");
    player.app.add_puzzles(Some(puzzles::RATED.into()));
    assert!(player.is_on_board() || player.menu().title == "Rated puzzle");
}
