//! From the countdown to the podium.

use lianliankan_room::MarkSort;
use rules::{Gravity, Pair};
use serde_json::{Value, json};

use crate::party::{Party, spell};

fn small() -> Value {
    json!({"size": "4x2"})
}

#[test]
fn everyone_gets_the_same_board_when_the_countdown_ends_and_no_earlier() {
    let mut party = Party::seated(2, json!({"size": "6x4", "kinds": 5, "gravity": "down"}), 1);
    assert_eq!(party.refusal(1, json!({"type": "start"})), "not-host");
    party.say(0, json!({"type": "start"}));
    party.wait(2999);
    party.say(1, json!({"type": "move", "n": 1, "pair": [[0, 0], [0, 1]]}));
    assert_eq!(party.last(1, "refused")["n"], 1);
    assert!(!party.log.iter().any(|said| said.to_string().contains("rows")));

    party.wait(1);
    let (first, second) = (party.last(0, "board"), party.last(1, "board"));
    assert_eq!((&first["seat"], &second["seat"], &first["n"]), (&json!(0), &json!(1), &json!(0)));
    assert_eq!((&first["gravity"], &first["edge"]), (&json!("down"), &json!("open")));
    assert_eq!(first["rows"], second["rows"]);
    assert_eq!(first["rows"].as_array().unwrap().len(), 4);
}

#[test]
fn a_move_counts_once_in_its_turn_and_on_its_own_board() {
    let mut party = Party::racing(2, json!({}), 1);
    let (start, pair) = (party.board(0), party.board(0).pairs()[0]);
    for (n, pair) in [(2, spell(pair)), (0, spell(pair)), (1, spell(Pair(pair.0, pair.0)))] {
        party.say(0, json!({"type": "move", "n": n, "pair": pair}));
        assert_eq!(party.last(0, "refused")["n"], n);
    }
    party.say(0, json!({"type": "move", "n": 1, "pair": [[-1, 0], [999, 256]]}));
    assert_eq!((party.all(0, "refused").len(), &party.board(0)), (4, &start));

    for _ in 0..2 {
        party.say(0, json!({"type": "move", "n": 1, "pair": spell(pair), "seat": 1}));
    }
    assert_eq!(party.all(0, "moved"), party.all(1, "moved"));
    assert_eq!((party.all(1, "moved").len(), &party.last(1, "moved")["left"]), (1, &json!(94)));
    assert_eq!(party.board(1), start);
}

#[test]
fn the_rest_get_twenty_seconds_and_rank_by_finish_and_then_by_tiles() {
    let mut party = Party::racing(4, small(), 1);
    party.play(1);
    party.clear(3);
    party.wait(10_000);
    party.clear(2);
    party.wait(9900);
    assert!(party.all(0, "result").is_empty());
    party.wait(100);
    assert_eq!(party.column(0, "result", "places", "name"), json!(["P3", "P2", "P1", "P0"]));
    assert_eq!(party.column(0, "result", "places", "left"), json!([0, 0, 6, 8]));
}

#[test]
fn no_race_lasts_over_ten_minutes() {
    let mut party = Party::racing(2, small(), 1);
    party.wait(599_999);
    assert!(party.all(0, "result").is_empty());
    party.wait(1);
    assert_eq!(party.all(0, "result").len(), 1);
}

#[test]
fn a_best_of_three_ends_at_two_wins_and_a_rematch_needs_everyone() {
    let mut party = Party::racing(2, json!({"size": "4x2", "rounds": 3}), 1);
    for (winner, champions) in [(0, json!([])), (1, json!([])), (1, json!([1]))] {
        party.clear(winner);
        party.clear(1 - winner);
        assert_eq!(party.last(0, "result")["champions"], champions);
        party.wait(9000);
    }
    assert_eq!(party.column(0, "lobby", "members", "wins"), json!([1, 2]));
    party.say(0, json!({"type": "rematch"}));
    assert_eq!(party.last(0, "lobby")["phase"], "waiting");
    party.say(1, json!({"type": "rematch"}));
    assert_eq!(party.last(0, "lobby")["phase"], "countdown");
    assert_eq!(party.column(0, "lobby", "members", "wins"), json!([0, 0]));
}

#[test]
fn a_match_is_ranked_by_wins_and_each_race_by_itself() {
    let mut party = Party::racing(3, json!({"size": "4x2", "rounds": 3}), 1);
    for order in [[0, 1, 2], [1, 0, 2], [1, 2, 0]] {
        order.into_iter().for_each(|seat| party.clear(seat));
        party.wait(9000);
    }
    let column = |field| party.column(0, "result", "places", field);
    assert_eq!([column("seat"), column("rank")], [json!([1, 2, 0]), json!([1, 2, 3])]);
    assert_eq!([column("wins"), column("standing")], [json!([2, 0, 1]), json!([1, 3, 2])]);
}

#[test]
fn a_race_that_is_ended_level_is_a_draw() {
    for moves in 0..2 {
        let mut party = Party::racing(2, small(), 1);
        (0..moves).for_each(|_| (0..2).for_each(|seat| party.play(seat)));
        party.say(0, json!({"type": "stop"}));
        let result = party.last(1, "result");
        assert_eq!([&result["draw"], &result["champions"]], [&json!(true), &json!([0, 1])]);
        assert_eq!(party.column(1, "result", "places", "rank"), json!([1, 1]));
        assert_eq!(party.column(1, "lobby", "members", "wins"), json!([0, 0]));
    }
}

#[test]
fn a_match_that_is_ended_between_rounds_goes_to_whoever_leads() {
    let mut party = Party::racing(2, json!({"size": "4x2", "rounds": 3}), 1);
    [1, 0].into_iter().for_each(|seat| party.clear(seat));
    party.say(0, json!({"type": "stop"}));
    assert_eq!(party.last(0, "result")["champions"], json!([1]));
}

#[test]
fn a_team_wins_with_its_first_player() {
    let mut party = Party::seated(4, json!({"size": "4x2", "teams": true}), 1);
    assert_eq!(party.column(0, "lobby", "members", "team"), json!([0, 1, 0, 1]));
    assert_eq!(party.refusal(1, json!({"type": "team", "seat": 2, "team": 1})), "not-host");
    party.start();
    party.clear(3);
    party.wait(20_000);
    assert_eq!(party.last(0, "result")["champions"], json!([3, 1]));
}

#[test]
fn whatever_the_options_careless_play_clears_the_board() {
    let mut rescues = 0;
    for seed in 0..60 {
        let marks = &MarkSort::ALL[seed % 5..];
        let gravity = Gravity::ALL[seed % Gravity::ALL.len()].name();
        let options = json!({"size": "8x6", "kinds": 24, "gravity": gravity, "marks": marks});
        let mut party = Party::racing(1, options, seed as u64);
        assert!(party.board(0).has_marks(), "seed {seed}");
        party.clear(0);
        assert_eq!(party.column(0, "result", "places", "left"), json!([0]), "seed {seed}");
        rescues += party.log.iter().filter(|said| said["why"] == "rescue").count();
    }
    assert!(rescues > 0, "some board ran out of pairs");
}

#[test]
fn options_that_give_no_board_are_refused_by_cause() {
    let mut party = Party::seated(1, small(), 1);
    for options in [json!({"size": "41x2"}), json!({"size": "1x1"}), json!({"kinds": 65})] {
        assert_eq!(party.refusal(0, json!({"type": "options", "options": options})), "bad-message");
    }
    let walled = json!({"shape": {"rows": [[1, -1, 1]], "edge": "closed"}});
    party.say(0, json!({"type": "options", "options": walled}));
    assert_eq!(party.refusal(0, json!({"type": "start"})), "no-deal");
}

#[test]
fn a_draining_room_lets_its_race_finish() {
    let mut party = Party::racing(1, json!({"size": "4x2", "rounds": 3}), 1);
    party.room.drain(party.now);
    party.clear(0);
    assert_eq!(party.last(0, "result")["champions"], json!([0]));
    assert_eq!(party.last(0, "error")["cause"], "closing");
    assert!(party.room.is_closed());
}

#[test]
fn no_rematch_starts_when_the_only_rival_goes() {
    let mut party = Party::racing(2, json!({"size": "4x2"}), 1);
    (0..2).for_each(|seat| party.clear(seat));
    party.say(0, json!({"type": "rematch"}));
    party.say(1, json!({"type": "leave"}));
    assert_eq!(party.last(0, "lobby")["phase"], "waiting");
}

#[test]
fn a_rematch_starts_when_the_only_one_who_had_not_asked_goes() {
    for drops in [false, true] {
        let mut party = Party::racing(3, json!({"size": "4x2"}), 1);
        (0..3).for_each(|seat| party.clear(seat));
        (0..2).for_each(|who| party.say(who, json!({"type": "rematch"})));
        assert_eq!(party.last(0, "lobby")["phase"], "waiting");
        match drops {
            true => party.drop(2),
            false => party.say(2, json!({"type": "leave"})),
        }
        assert_eq!(party.last(0, "lobby")["phase"], "countdown");
    }
}
