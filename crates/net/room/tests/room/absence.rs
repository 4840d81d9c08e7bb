//! A room waits for people who are away.

use serde_json::json;

use crate::party::Party;

const LONG_MS: u64 = 120_000;

#[test]
fn a_board_is_there_on_return_however_long_its_player_was_away() {
    let mut party = Party::racing(2, json!({}), 1);
    party.play(1);
    party.drop(1);
    party.wait(LONG_MS);
    party.come_back(11, 1);
    assert_eq!(party.last(11, "welcome"), party.last(1, "welcome"));
    let board = party.all(11, "board")[0];
    assert_eq!((&board["seat"], &board["n"]), (&json!(1), &json!(1)));
}

#[test]
fn a_race_waits_45_seconds_for_someone_who_is_away() {
    let mut party = Party::racing(2, json!({"size": "4x2", "grace": 600}), 1);
    party.clear(0);
    party.drop(1);
    party.wait(44_999);
    assert!(party.all(0, "result").is_empty());
    party.wait(1);
    assert_eq!(party.column(0, "result", "places", "left"), json!([0, 8]));
}

#[test]
fn an_empty_room_lasts_until_it_is_idle_and_its_creator_is_host_again() {
    let mut party = Party::seated(1, json!({}), 1);
    party.drop(0);
    party.wait(LONG_MS);
    party.join(1);
    party.say(1, json!({"type": "lock", "locked": true}));
    assert_eq!(party.refusal(1, json!({"type": "remove", "seat": 0})), "bad-message");
    party.wait(LONG_MS);
    party.come_back(10, 0);
    assert_eq!(party.last(10, "lobby")["host"], 0);

    [1, 10].into_iter().for_each(|who| party.drop(who));
    party.wait(30 * 60_000 - 1);
    assert!(!party.room.is_closed());
    party.wait(1);
    assert!(party.room.is_closed());
}

#[test]
fn rounds_that_were_won_stay_won() {
    let mut party = Party::racing(2, json!({"size": "4x2", "rounds": 3}), 1);
    [1, 0].into_iter().for_each(|seat| party.clear(seat));
    party.drop(1);
    party.wait(LONG_MS);
    party.clear(0);
    party.wait(9000);
    party.come_back(1, 1);
    [1, 0].into_iter().for_each(|seat| party.clear(seat));
    assert_eq!(party.last(0, "result")["champions"], json!([1]));
    assert_eq!(party.column(0, "lobby", "members", "wins"), json!([1, 2]));
}

#[test]
fn a_race_outlasts_a_network_that_drops_everyone() {
    let mut party = Party::create(json!({"watch": true, "options": {"size": "4x2"}}), 1);
    party.join(1);
    party.start();
    (0..2).for_each(|who| party.drop(who));
    party.wait(LONG_MS);
    for who in 0..2 {
        party.come_back(who, who);
        party.wait(5000);
    }
    party.clear(1);
    assert_eq!(party.column(0, "result", "places", "left"), json!([0]));
}

#[test]
fn a_match_holds_its_next_round_while_every_player_is_absent() {
    let mut party = Party::racing(2, json!({"size": "4x2", "rounds": 3, "grace": 60}), 1);
    party.clear(1);
    (0..2).for_each(|who| party.drop(who));
    party.wait(LONG_MS);
    party.come_back(1, 1);
    party.wait(9000);
    assert_eq!(party.last(1, "lobby")["round"], 2);
    assert_eq!(party.column(1, "lobby", "members", "wins"), json!([0, 1]));
}

#[test]
fn in_a_full_room_an_absent_player_makes_way_and_can_still_come_back() {
    let mut party = Party::seated(8, json!({}), 1);
    party.drop(3);
    party.join(8);
    assert_eq!(party.column(0, "lobby", "members", "watching")[8], true);
    party.wait(LONG_MS);
    party.come_back(13, 3);
    party.start();
    assert_eq!(party.last(13, "clock")["seats"], json!([0, 1, 2, 4, 5, 6, 7, 8]));
}

#[test]
fn passers_by_never_fill_a_room_or_push_out_its_creator() {
    let mut party = Party::seated(1, json!({}), 1);
    party.drop(0);
    for who in 1..300 {
        party.join(who);
        assert!(party.last(who, "lobby")["members"].as_array().unwrap().len() <= 8 + 32);
        party.drop(who);
        party.wait(45_000);
    }
    party.come_back(300, 0);
    assert_eq!(party.last(300, "lobby")["host"], 0);
    party.come_back(301, 1);
    assert_eq!(party.last(301, "error")["cause"], "bad-token");
}
