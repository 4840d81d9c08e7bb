//! A class that races on its teacher's list.

use rules::{Pair, Pos};
use serde_json::{Value, json};

use crate::party::{Party, spell};

fn class(pupils: u64, words: Value) -> Party {
    let mut party = Party::create(json!({"watch": true, "words": words}), 1);
    (1..=pupils).for_each(|who| party.join(who));
    party.start();
    party
}

fn sums(count: u32) -> Value {
    (0..count).map(|n| json!([format!("{n}+100"), (n + 100).to_string()])).collect()
}

/// The tile of a kind that shows its answer, or its question.
fn tile(party: &Party, seat: u64, kind: usize, answer: bool) -> Pos {
    let answers = party.all(seat, "board")[0]["answers"].as_array().unwrap();
    let is_answer = |pos: Pos| answers.contains(&json!([pos.row, pos.column]));
    let board = party.board(seat);
    let mut tiles = board.grid().tiles();
    tiles.find(|&(pos, its)| its.index() == kind && is_answer(pos) == answer).unwrap().0
}

#[test]
fn fifty_pupils_race_and_the_teacher_learns_what_they_missed() {
    let mut party = class(51, sums(30));
    assert_eq!(party.last(0, "clock")["seats"].as_array().unwrap().len(), 50);
    let cards = party.last(0, "board")["cards"].clone();
    for pupil in 1..=50 {
        let question = tile(&party, pupil, 0, false);
        let wrong = Pair(question, tile(&party, pupil, if pupil <= 30 { 1 } else { 2 }, true));
        let no_mistakes = [tile(&party, pupil, 0, true), tile(&party, pupil, 3, false)];
        let tries = [(1, wrong), (1, wrong)];
        for (n, pair) in
            tries.into_iter().chain((2..).zip(no_mistakes.map(|to| Pair(question, to))))
        {
            party.say(pupil, json!({"type": "miss", "n": n, "pair": spell(pair)}));
        }
    }
    (1..=50).for_each(|pupil| party.clear(pupil));
    assert_eq!(party.column(0, "result", "places", "misses"), json!(vec![1; 50]));
    assert_eq!(party.column(0, "result", "missed", "count"), json!([50, 30, 20]));
    assert_eq!(party.column(0, "result", "missed", "card"), json!(cards.as_array().unwrap()[..3]));
    let own = json!([{"row": cards[0]["row"], "count": 1}, {"row": cards[1]["row"], "count": 1}]);
    assert_eq!(party.column(0, "result", "places", "missed")[0], own);
    assert_eq!(party.column(1, "result", "places", "missed")[0], own);
    assert_eq!(party.column(2, "result", "places", "missed")[0], Value::Null);
    let device_of_first = |who| party.column(who, "result", "places", "device")[0].clone();
    assert_eq!([0, 1, 2].map(device_of_first), [json!(101), json!(101), Value::Null]);

    party.start();
    let next = party.last(0, "board")["cards"].as_array().unwrap();
    let again: Vec<_> = (0..12).filter(|&kind| next.contains(&cards[kind])).collect();
    assert_eq!(again, [0, 1, 2]);
}

#[test]
fn rows_that_share_a_meaning_are_never_on_one_board() {
    let party = class(1, json!([["big", "大的"], ["large", "大的；巨大的"], ["small", "小的"]]));
    let mut rows: Vec<u8> =
        serde_json::from_value(party.column(1, "board", "cards", "row")).unwrap();
    rows.sort();
    assert!(matches!(rows[..], [0 | 1, 2]), "{rows:?}");
}

#[test]
fn rows_that_share_a_text_are_never_on_one_board() {
    let mut party = class(1, json!([["3+5", "8"], ["4+4", " 8"], ["One", "1"], ["0+1", "ONE"]]));
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..2 {
        let rows = party.column(1, "board", "cards", "row");
        let mut rows: Vec<u8> = serde_json::from_value(rows).unwrap();
        rows.sort();
        assert!(matches!(rows[..], [0 | 1, 2 | 3]), "{rows:?}");
        seen.extend(rows);
        party.clear(1);
        party.start();
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn no_pupil_stands_in_for_a_teacher_who_gets_the_result_on_return() {
    let mut party = class(2, sums(4));
    party.drop(0);
    party.wait(120_000);
    assert_eq!(party.refusal(1, json!({"type": "stop"})), "not-host");
    (1..=2).for_each(|pupil| party.clear(pupil));
    party.come_back(10, 0);
    assert_eq!(party.last(10, "lobby")["host"], 0);
    assert_eq!(party.last(10, "result")["race"], 1);
    assert_eq!(party.column(10, "result", "places", "left"), json!([0, 0]));
}

#[test]
fn a_class_ends_when_its_teacher_leaves() {
    let mut party = class(2, sums(4));
    party.say(0, json!({"type": "leave"}));
    assert_eq!(party.all(1, "result").len(), 1);
    let error = party.last(1, "error");
    assert_eq!([&error["cause"], &error["ended"]], [&json!("removed"), &json!(true)]);
    assert!(party.room.is_closed() && party.all(0, "error").is_empty());
}

#[test]
fn a_pupil_whose_phone_slept_plays_the_board_that_began_meanwhile() {
    let mut party = class(3, sums(4));
    (2..=3).for_each(|pupil| party.drop(pupil));
    party.clear(1);
    party.wait(120_000);
    party.start();
    party.come_back(2, 2);
    (1..=2).for_each(|pupil| party.clear(pupil));
    // The third never saw this board, so it says nothing about them.
    assert_eq!(party.column(0, "result", "places", "name"), json!(["P1", "P2"]));
    assert_eq!(party.column(0, "result", "places", "left"), json!([0, 0]));
}

#[test]
fn a_result_waits_a_day_for_a_teacher_who_is_away() {
    let words = json!([["cat", "猫"], ["dog", "狗"], ["fox", "狐"]]);
    let mut party = Party::create(json!({"watch": true, "words": words}), 1);
    party.join(1);
    party.start();
    party.drop(0);
    party.clear(1);
    party.wait(23 * 3_600_000);
    party.come_back(2, 0);
    assert_eq!(party.column(2, "result", "places", "name"), json!(["P1"]));
    party.wait(30 * 60_000);
    assert!(party.room.is_closed());
}
