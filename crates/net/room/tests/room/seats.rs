//! Coming, going and coming back.

use serde_json::json;

use crate::party::Party;

#[test]
fn eight_play_and_thirty_two_watch() {
    let mut party = Party::seated(40, json!({}), 1);
    assert_eq!(party.refusal(40, json!({"type": "join", "version": 1, "name": "Late"})), "full");
    party.start();
    assert_eq!(party.last(39, "clock")["seats"], json!([0, 1, 2, 3, 4, 5, 6, 7]));
}

#[test]
fn a_latecomer_watches_and_plays_the_next_race() {
    let mut party = Party::racing(1, json!({"size": "4x2"}), 1);
    party.join(1);
    party.play_pair(1, party.board(0).pairs()[0]);
    assert_eq!(party.all(1, "refused").len(), 1);
    party.clear(0);
    assert_eq!(party.all(1, "moved").len(), 4);
    party.start();
    assert_eq!(party.last(1, "board")["seat"], 1);
}

#[test]
fn a_token_goes_to_its_owner_alone_and_displaces_the_old_connection() {
    let mut party = Party::racing(2, json!({}), 1);
    let token = party.last(1, "welcome")["token"].as_str().unwrap().to_owned();
    assert_eq!(party.log.iter().filter(|said| said.to_string().contains(&token)).count(), 1);
    party.come_back(11, 1);
    assert_eq!(party.last(1, "error")["cause"], "replaced");
    party.play(1);
    assert!(party.all(0, "moved").is_empty());
}

#[test]
fn the_longest_seated_player_takes_over() {
    let mut party = Party::seated(3, json!({}), 1);
    party.drop(0);
    assert_eq!(party.last(2, "lobby")["host"], 1);
    party.come_back(10, 0);
    assert_eq!(party.last(2, "lobby")["host"], 0);
    party.say(10, json!({"type": "leave"}));
    party.join(3);
    assert_eq!(party.last(2, "lobby")["host"], 1);
}

#[test]
fn the_host_removes_and_locks() {
    let mut party = Party::seated(3, json!({}), 1);
    assert_eq!(party.refusal(1, json!({"type": "remove", "seat": 2})), "not-host");
    party.say(0, json!({"type": "remove", "seat": 2}));
    party.say(0, json!({"type": "lock", "locked": true}));
    assert_eq!(party.last(2, "error")["cause"], "removed");
    party.come_back(12, 2);
    party.join(13);
    party.come_back(11, 1);
    assert_eq!(party.last(12, "error")["cause"], "bad-token");
    assert_eq!(party.last(13, "error")["cause"], "locked");
    assert_eq!(party.last(11, "welcome")["seat"], 1);
}

#[test]
fn names_are_short_and_steer_nothing() {
    let mut party = Party::seated(1, json!({}), 1);
    let join = |name: &str| json!({"type": "join", "version": 1, "name": name});
    for name in ["", " \u{1b} ", "\u{200b}", "\u{3164}\u{2800}\u{fe0f}", &"名".repeat(25)] {
        assert_eq!(party.refusal(1, join(name)), "bad-name");
    }
    party.say(1, join(&"名".repeat(24)));
    party.say(2, join("\u{1b}[2J<b>\u{202e}\n=1"));
    let names = party.column(0, "lobby", "members", "name");
    assert_eq!(names, json!(["P0", "名".repeat(24), "[2J<b> =1"]));
}

#[test]
fn names_that_look_alike_get_a_number() {
    let mut party = Party::seated(1, json!({}), 1);
    let long = "名".repeat(24);
    for (who, name) in (1..).zip(["Ann", "Ann", "\u{200f}ａn\u{200b}n", "Ann (2)", &long, &long]) {
        party.say(who, json!({"type": "join", "version": 1, "name": name}));
    }
    let cut = format!("{} (2)", "名".repeat(20));
    let names = json!(["P0", "Ann", "Ann (2)", "ａn\u{200b}n (3)", "Ann (2) (2)", long, cut]);
    assert_eq!(party.column(0, "lobby", "members", "name"), names);
}

#[test]
fn a_room_closes_when_idle_or_left_to_computers() {
    let mut idle = Party::seated(1, json!({}), 1);
    idle.wait(29 * 60_000);
    idle.say(0, json!({"type": "ping"}));
    idle.wait(60_000);
    assert_eq!(idle.last(0, "error")["cause"], "idle");

    let mut left = Party::seated(1, json!({}), 1);
    left.say(0, json!({"type": "computer", "name": "Fox", "strength": "hard"}));
    left.say(0, json!({"type": "leave"}));
    assert!(idle.room.is_closed() && left.room.is_closed());
}

#[test]
fn one_emote_a_second_is_passed_on() {
    let mut party = Party::seated(2, json!({}), 1);
    for _ in 0..4 {
        party.say(1, json!({"type": "emote", "emote": "bravo"}));
        party.wait(500);
    }
    assert_eq!(party.all(0, "emote").len(), 2);
}
