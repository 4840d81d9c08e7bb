//! A room waits for people who are away.

use serde_json::json;

use crate::table::Table;

const LONG_MS: u64 = 120_000;

#[test]
fn a_board_is_there_on_return_however_long_its_player_was_away() {
    let mut table = Table::racing(2, json!({}), 1);
    table.play(1);
    table.drop(1);
    table.wait(LONG_MS);
    table.come_back(11, 1);
    assert_eq!(table.last(11, "welcome"), table.last(1, "welcome"));
    let board = table.all(11, "board")[0];
    assert_eq!((&board["seat"], &board["n"]), (&json!(1), &json!(1)));
}

#[test]
fn a_race_waits_45_seconds_for_someone_who_is_away() {
    let mut table = Table::racing(2, json!({"size": "4x2", "grace": 600}), 1);
    table.clear(0);
    table.drop(1);
    table.wait(44_999);
    assert!(table.all(0, "result").is_empty());
    table.wait(1);
    assert_eq!(table.column(0, "result", "places", "left"), json!([0, 8]));
}

#[test]
fn an_empty_room_lasts_until_it_is_idle_and_its_creator_is_host_again() {
    let mut table = Table::seated(1, json!({}), 1);
    table.drop(0);
    table.wait(LONG_MS);
    table.join(1);
    table.say(1, json!({"type": "lock", "locked": true}));
    assert_eq!(table.refusal(1, json!({"type": "remove", "seat": 0})), "bad-message");
    table.wait(LONG_MS);
    table.come_back(10, 0);
    assert_eq!(table.last(10, "lobby")["host"], 0);

    [1, 10].into_iter().for_each(|who| table.drop(who));
    table.wait(30 * 60_000 - 1);
    assert!(!table.room.is_closed());
    table.wait(1);
    assert!(table.room.is_closed());
}

#[test]
fn rounds_that_were_won_stay_won() {
    let mut table = Table::racing(2, json!({"size": "4x2", "rounds": 3}), 1);
    [1, 0].into_iter().for_each(|seat| table.clear(seat));
    table.drop(1);
    table.wait(LONG_MS);
    table.clear(0);
    table.wait(9000);
    table.come_back(1, 1);
    [1, 0].into_iter().for_each(|seat| table.clear(seat));
    assert_eq!(table.last(0, "result")["champions"], json!([1]));
    assert_eq!(table.column(0, "lobby", "members", "wins"), json!([1, 2]));
}

#[test]
fn a_race_outlasts_a_network_that_drops_everyone() {
    let mut table = Table::create(json!({"watch": true, "options": {"size": "4x2"}}), 1);
    table.join(1);
    table.start();
    (0..2).for_each(|who| table.drop(who));
    table.wait(LONG_MS);
    for who in 0..2 {
        table.come_back(who, who);
        table.wait(5000);
    }
    table.clear(1);
    assert_eq!(table.column(0, "result", "places", "left"), json!([0]));
}

#[test]
fn a_match_holds_its_next_round_while_every_player_is_absent() {
    let mut table = Table::racing(2, json!({"size": "4x2", "rounds": 3, "grace": 60}), 1);
    table.clear(1);
    (0..2).for_each(|who| table.drop(who));
    table.wait(LONG_MS);
    table.come_back(1, 1);
    table.wait(9000);
    assert_eq!(table.last(1, "lobby")["round"], 2);
    assert_eq!(table.column(1, "lobby", "members", "wins"), json!([0, 1]));
}

#[test]
fn in_a_full_room_an_absent_player_makes_way_and_can_still_come_back() {
    let mut table = Table::seated(8, json!({}), 1);
    table.drop(3);
    table.join(8);
    assert_eq!(table.column(0, "lobby", "members", "watching")[8], true);
    table.wait(LONG_MS);
    table.come_back(13, 3);
    table.start();
    assert_eq!(table.last(13, "clock")["seats"], json!([0, 1, 2, 4, 5, 6, 7, 8]));
}

#[test]
fn passers_by_never_fill_a_room_or_push_out_its_creator() {
    let mut table = Table::seated(1, json!({}), 1);
    table.drop(0);
    for who in 1..300 {
        table.join(who);
        assert!(table.last(who, "lobby")["members"].as_array().unwrap().len() <= 8 + 32);
        table.drop(who);
        table.wait(45_000);
    }
    table.come_back(300, 0);
    assert_eq!(table.last(300, "lobby")["host"], 0);
    table.come_back(301, 1);
    assert_eq!(table.last(301, "error")["cause"], "bad-token");
}
