//! Starting, logging and stopping.

use std::io::Read;

use serde_json::{Value, json};

use crate::harness::{Server, command, create};

#[test]
fn a_server_that_cannot_start_says_why() {
    let server = Server::start(&[]);
    for (flags, why) in
        [(["--listen", &server.address], "cannot listen on"), (["--site", "none"], "no index.html")]
    {
        let output = command(&flags).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains(why));
    }
}

#[cfg(unix)]
#[test]
fn sigterm_lets_a_race_finish_and_the_log_names_nobody() {
    let mut server = Server::start(&[]);
    assert!(server.get("/health", "").0.contains(" 200 "));
    let mut waiting = server.create("AAAAAA", json!({}));
    let mut racing = server.create("BBBBBB", json!({"size": "4x2"}));
    racing.say(json!({"type": "start"})).hear("board");

    let kill = format!("kill -TERM {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(waiting.ending(), ("closing".into(), 1001));
    assert!(server.get("/health", "").0.contains(" 503 "));
    assert_eq!(server.connect("CCCCCC").say(create()).ending().0, "closing");
    assert_eq!([server.seek("CCCCCC", "new"), server.seek("BBBBBB", "open")], [503, 101]);

    let mut back = server.connect("BBBBBB");
    back.say(json!({"type": "join", "version": 1, "token": racing.welcome["token"]}));
    back.welcome = back.hear("welcome");
    back.hear("board");
    assert_eq!(back.clear()["places"][0]["left"], 0);
    assert_eq!(back.ending().0, "closing");
    assert!(server.process.wait().unwrap().success());

    let mut log = String::new();
    server.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    let said = |line| serde_json::from_str::<Value>(line).unwrap()["message"].clone();
    let said: Vec<Value> = log.lines().map(said).collect();
    assert!(said.contains(&json!("race began")) && said.ends_with(&[json!("stopped")]));
    for secret in ["Annabel", "BBBBBB", racing.welcome["token"].as_str().unwrap()] {
        assert!(!log.contains(secret));
    }
}
