//! Version 1 of the protocol. Its fixtures are never regenerated.

use lianliankan_room::{Cause, Event, Request, Token};
use serde_json::Value;

/// Whether `new` says all that `old` does. A later release may add fields.
fn covers(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(key, old)| covers(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| covers(new, old))
        }
        _ => new == old,
    }
}

fn survives(fixture: &str, rewrite: impl Fn(&str) -> String) {
    for line in fixture.lines() {
        let written = rewrite(&line.replacen('{', r#"{"later":[{"field":1.5}],"#, 1));
        let [new, old] = [&written, line].map(|text| serde_json::from_str(text).unwrap());
        assert!(covers(&new, &old), "{line} became {written}");
    }
}

#[test]
fn every_message_keeps_its_fields_and_ignores_others() {
    let requests = include_str!("../fixtures/requests-v1.jsonl");
    survives(requests, |text| Request::read(text).unwrap().write());
    survives(include_str!("../fixtures/events-v1.jsonl"), |text| Event::read(text).write());
}

#[test]
fn a_client_ignores_what_it_does_not_know() {
    assert_eq!(Event::read(r#"{"type":"later","seat":1}"#), Event::Unknown);
    let Event::Error(error) = Event::read(r#"{"type":"error","cause":"later","reason":""}"#) else {
        panic!("an error of any cause is an error")
    };
    assert_eq!(error.cause, Cause::Other);
}

#[test]
fn a_bad_message_is_refused_by_cause_in_few_words() {
    let nested = format!(r#"{{"type":"start","a":{}}}"#, "[".repeat(4000));
    let long = format!(r#"{{"type":"\u001b{}"}}"#, "x".repeat(4000));
    let unreadable = ["", "[\"start\"]", "{}", r#"{"type":"move","n":-1}"#, r#"{"type":"join"}"#];
    for text in unreadable.into_iter().chain([&*nested, &*long]) {
        let error = Request::read(text).unwrap_err();
        assert_eq!(error.cause, Cause::BadMessage, "{text}");
        assert!(error.reason.len() <= 200 && !error.reason.contains('\u{1b}'));
    }
    for text in [r#"{"type":"join","version":2}"#, r#"{"type":"create","version":2,"name":[]}"#] {
        assert_eq!(Request::read(text).unwrap_err().cause, Cause::Version);
    }
}

#[test]
fn a_token_is_never_printed() {
    let token = Token::new(u128::MAX);
    assert_eq!(token.reveal(), "f".repeat(32));
    assert!(!format!("{token:?}").contains("ff"));
}
