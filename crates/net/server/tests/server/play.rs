//! The contract, as a stranger's client meets it.

use std::thread;

use serde_json::json;

use crate::harness::{Server, create, join};

#[test]
fn two_race_and_one_takes_their_seat_back_on_the_way() {
    let server = Server::start(&[]);
    let mut ann = server.create("k7o112", json!({"size": "4x4", "grace": 0}));
    let mut bo = server.join("K70112");
    assert_eq!(bo.say(json!({"type": "start"})).hear("error")["cause"], "not-host");
    ann.say(json!({"type": "start"}));
    assert_eq!(ann.hear("board")["rows"], bo.hear("board")["rows"]);
    assert_eq!(bo.play(), ann.hear("moved"));

    let welcome = bo.welcome.clone();
    drop(bo);
    assert_eq!(ann.hear("lobby")["members"][1]["away"], true);
    let mut bo = server.connect("K70112");
    bo.say(json!({"type": "join", "version": 1, "name": "", "token": welcome["token"]}));
    bo.welcome = bo.hear("welcome");
    assert_eq!(bo.welcome, welcome);
    assert_eq!(bo.hear("board")["n"], 1);

    let result = bo.clear();
    assert_eq!(result, ann.hear("result"));
    assert_eq!(
        (&result["places"][0]["name"], &result["places"][1]["left"]),
        (&json!("Bonifaz"), &json!(16))
    );
    assert_eq!((server.metric("races_total"), server.metric("moves_total")), (1, 8));
}

#[test]
fn a_greeting_is_refused_by_cause() {
    let server = Server::start(&["--players", "1", "--watchers", "0"]);
    let _host = server.create("AAAAAA", json!({}));
    for (code, greeting, cause) in [
        ("BBBBBB", join(), "no-room"),
        ("short", create(), "no-room"),
        ("aaaaaa", create(), "taken"),
        ("AAAAAA", join(), "full"),
        ("AAAAAA", json!({"type": "join", "version": 1, "token": "0"}), "bad-token"),
        ("AAAAAA", json!({"type": "join", "version": 2}), "version"),
        ("AAAAAA", json!({"type": "start"}), "bad-message"),
        ("BBBBBB", json!({"type": "create", "version": 1, "name": "名".repeat(25)}), "bad-name"),
    ] {
        assert_eq!(server.connect(code).say(greeting).ending(), (cause.into(), 1008));
    }
    assert_eq!((server.metric("rooms"), server.metric(r#"errors_total{cause="no-room"}"#)), (1, 2));
}

#[test]
fn moves_before_the_start_or_for_another_seat_and_nonsense_harm_nobody() {
    let server = Server::start(&[]);
    server.beside_a_race(|| {
        let mut ann = server.create("AAAAAA", json!({}));
        let mut bo = server.join("AAAAAA");
        ann.say(json!({"type": "start"}));
        bo.say(json!({"type": "move", "n": 1, "pair": [[0, 0], [0, 1]]}));
        assert_eq!(bo.hear("refused")["n"], 1);
        assert_eq!(bo.say(json!("{")).hear("error")["cause"], "bad-message");
        bo.hear("board");
        let mut forged = bo.next_move();
        forged["seat"] = json!(0);
        bo.say(forged);
        assert_eq!(ann.hear("moved")["seat"], 1);
        assert_eq!(ann.play()["n"], 1);
    });
}

#[test]
fn a_class_of_fifty_gives_its_teacher_a_right_report() {
    let server = Server::start(&[]);
    let words: Vec<_> =
        (0..400).map(|n| [format!("{n} + 1000"), format!("{}", n + 1000)]).collect();
    let mut teacher = server.connect("C1ASS0");
    teacher.say(json!({"type": "create", "version": 1, "name": "T", "watch": true, "words": words,
        "options": {"size": "4x2", "grace": 600}}));
    teacher.hear("welcome");
    let pupils: Vec<_> = (0..50).map(|_| server.join("C1ASS0")).collect();
    let board = teacher.say(json!({"type": "start"})).hear("board");
    // Everyone tries the first row's question with the second row's answer.
    let tile = |kind: u8, is_answer| {
        let mut places = (0..8).map(|index| [index / 4, index % 4]);
        places.find(|&[row, column]| {
            let answers = board["answers"].as_array().unwrap();
            board["rows"][row][column] == kind
                && answers.contains(&json!([row, column])) == is_answer
        })
    };
    let miss = &json!({"type": "miss", "n": 1, "pair": [tile(1, false), tile(2, true)]});
    thread::scope(|scope| {
        for mut pupil in pupils {
            scope.spawn(move || {
                pupil.hear("board");
                pupil.say(miss.clone()).clear()
            });
        }
    });
    let result = teacher.hear("result");
    let places = result["places"].as_array().unwrap();
    assert_eq!(
        places.iter().filter(|place| place["left"] == 0 && place["misses"] == 1).count(),
        50
    );
    let missed = result["missed"].as_array().unwrap();
    assert_eq!(missed.len(), 2);
    for card in [&board["cards"][0], &board["cards"][1]] {
        assert!(missed.contains(&json!({"card": card, "count": 50})));
    }
}
