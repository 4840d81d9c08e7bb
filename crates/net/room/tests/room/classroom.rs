//! A class that races on its teacher's list.

use rules::{Pair, Pos};
use serde_json::{Value, json};

use crate::table::{Table, spell};

fn class(pupils: u64, words: Value) -> Table {
    let mut table = Table::create(json!({"watch": true, "words": words}), 1);
    (1..=pupils).for_each(|who| table.join(who));
    table.start();
    table
}

fn sums(count: u32) -> Value {
    (0..count).map(|n| json!([format!("{n}+100"), (n + 100).to_string()])).collect()
}

/// The tile of a kind that shows its answer, or its question.
fn tile(table: &Table, seat: u64, kind: usize, answer: bool) -> Pos {
    let answers = table.all(seat, "board")[0]["answers"].as_array().unwrap();
    let is_answer = |pos: Pos| answers.contains(&json!([pos.row, pos.column]));
    let board = table.board(seat);
    let mut tiles = board.grid().tiles();
    tiles.find(|&(pos, its)| its.index() == kind && is_answer(pos) == answer).unwrap().0
}

#[test]
fn fifty_pupils_race_and_the_teacher_learns_what_they_missed() {
    let mut table = class(51, sums(30));
    assert_eq!(table.last(0, "clock")["seats"].as_array().unwrap().len(), 50);
    let cards = table.last(0, "board")["cards"].clone();
    for pupil in 1..=50 {
        let question = tile(&table, pupil, 0, false);
        let wrong = Pair(question, tile(&table, pupil, if pupil <= 30 { 1 } else { 2 }, true));
        let no_mistakes = [tile(&table, pupil, 0, true), tile(&table, pupil, 3, false)];
        let tries = [(1, wrong), (1, wrong)];
        for (n, pair) in
            tries.into_iter().chain((2..).zip(no_mistakes.map(|to| Pair(question, to))))
        {
            table.say(pupil, json!({"type": "miss", "n": n, "pair": spell(pair)}));
        }
    }
    (1..=50).for_each(|pupil| table.clear(pupil));
    assert_eq!(table.column(0, "result", "places", "misses"), json!(vec![1; 50]));
    assert_eq!(table.column(0, "result", "missed", "count"), json!([50, 30, 20]));
    assert_eq!(table.column(0, "result", "missed", "card"), json!(cards.as_array().unwrap()[..3]));
    let own = json!([{"row": cards[0]["row"], "count": 1}, {"row": cards[1]["row"], "count": 1}]);
    assert_eq!(table.column(0, "result", "places", "missed")[0], own);
    assert_eq!(table.column(1, "result", "places", "missed")[0], own);
    assert_eq!(table.column(2, "result", "places", "missed")[0], Value::Null);

    table.start();
    let next = table.last(0, "board")["cards"].as_array().unwrap();
    let again: Vec<_> = (0..12).filter(|&kind| next.contains(&cards[kind])).collect();
    assert_eq!(again, [0, 1, 2]);
}

#[test]
fn rows_that_share_a_meaning_are_never_on_one_board() {
    let table = class(1, json!([["big", "大的"], ["large", "大的；巨大的"], ["small", "小的"]]));
    let mut rows: Vec<u8> =
        serde_json::from_value(table.column(1, "board", "cards", "row")).unwrap();
    rows.sort();
    assert!(matches!(rows[..], [0 | 1, 2]), "{rows:?}");
}

#[test]
fn rows_that_share_a_text_are_never_on_one_board() {
    let mut table = class(1, json!([["3+5", "8"], ["4+4", " 8"], ["One", "1"], ["0+1", "ONE"]]));
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..2 {
        let rows = table.column(1, "board", "cards", "row");
        let mut rows: Vec<u8> = serde_json::from_value(rows).unwrap();
        rows.sort();
        assert!(matches!(rows[..], [0 | 1, 2 | 3]), "{rows:?}");
        seen.extend(rows);
        table.clear(1);
        table.start();
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn no_pupil_stands_in_for_a_teacher_who_gets_the_result_on_return() {
    let mut table = class(2, sums(4));
    table.drop(0);
    table.wait(120_000);
    assert_eq!(table.refusal(1, json!({"type": "stop"})), "not-host");
    (1..=2).for_each(|pupil| table.clear(pupil));
    table.come_back(10, 0);
    assert_eq!(table.last(10, "lobby")["host"], 0);
    assert_eq!(table.last(10, "result")["race"], 1);
    assert_eq!(table.column(10, "result", "places", "left"), json!([0, 0]));
}

#[test]
fn a_class_ends_when_its_teacher_leaves() {
    let mut table = class(2, sums(4));
    table.say(0, json!({"type": "leave"}));
    assert_eq!(table.all(1, "result").len(), 1);
    let error = table.last(1, "error");
    assert_eq!([&error["cause"], &error["ended"]], [&json!("removed"), &json!(true)]);
    assert!(table.room.is_closed() && table.all(0, "error").is_empty());
}

#[test]
fn a_pupil_whose_phone_slept_plays_the_board_that_began_meanwhile() {
    let mut table = class(3, sums(4));
    (2..=3).for_each(|pupil| table.drop(pupil));
    table.clear(1);
    table.wait(120_000);
    table.start();
    table.come_back(2, 2);
    (1..=2).for_each(|pupil| table.clear(pupil));
    // The third never saw this board, so it says nothing about them.
    assert_eq!(table.column(0, "result", "places", "name"), json!(["P1", "P2"]));
    assert_eq!(table.column(0, "result", "places", "left"), json!([0, 0]));
}

#[test]
fn a_result_waits_a_day_for_a_teacher_who_is_away() {
    let words = json!([["cat", "猫"], ["dog", "狗"], ["fox", "狐"]]);
    let mut table = Table::create(json!({"watch": true, "words": words}), 1);
    table.join(1);
    table.start();
    table.drop(0);
    table.clear(1);
    table.wait(23 * 3_600_000);
    table.come_back(2, 0);
    assert_eq!(table.column(2, "result", "places", "name"), json!(["P1"]));
    table.wait(30 * 60_000);
    assert!(table.room.is_closed());
}
