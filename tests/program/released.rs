//! What release 1.0.0 printed, which later releases must go on printing.
//!
//! `fixtures/commands-1.0.0.jsonl` was written once by that release, and is never made again. Each
//! line has a command's `arguments` and `input`, and the `status`, `out` and `errors` that it gave.

use serde::Deserialize;
use serde_json::Value;

use crate::support::{board_of, is_won_by_its_solution, run};

#[derive(Debug, Deserialize)]
struct Case {
    arguments: Vec<String>,
    input: String,
    status: i32,
    out: String,
}

#[test]
fn every_command_answers_as_the_release_did() {
    for line in include_str!("../fixtures/commands-1.0.0.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let arguments: Vec<&str> = case.arguments.iter().map(String::as_str).collect();
        let now = run(&arguments, &case.input);
        assert_eq!(now.status, Some(case.status), "{case:?}\n{now:?}");
        // An error's wording may improve, but there is always one.
        assert!(case.status != 1 || !now.errors.is_empty(), "{case:?}\n{now:?}");
        if arguments.contains(&"--help") {
            let flags = case.out.split_whitespace().filter(|word| word.starts_with("--"));
            flags.for_each(|flag| assert!(now.out.contains(flag), "{flag} in {arguments:?}"));
        } else if arguments.contains(&"--json") {
            assert_eq!(now.out.lines().count(), case.out.lines().count(), "{case:?}");
            for (then, now) in case.out.lines().zip(now.out.lines()) {
                let [then, now] = [then, now].map(|line| serde_json::from_str(line).unwrap());
                check_record(arguments[0], &then, &now);
            }
        } else {
            let fixed = |text| fixed_text(arguments[0], text);
            assert_eq!(fixed(&now.out), fixed(&case.out), "{case:?}");
        }
    }
}

/// Another dealer may lay the tiles out otherwise, and another solver may find another line.
fn check_record(command: &str, then: &Value, now: &Value) {
    let deals = matches!(command, "deal" | "shuffle");
    for (field, value) in then.as_object().unwrap() {
        let holds = match field.as_str() {
            "ms" => now["ms"].is_f64(),
            "solution" => is_won_by_its_solution(now),
            "reason" if !value.as_str().unwrap().contains("odd") => now["reason"].is_string(),
            "code" if deals => board_of(now).grid().tile_count() > 0,
            "rows" if deals => stock(command, value) == stock(command, &now["rows"]),
            _ => now[field] == *value,
        };
        assert!(holds, "{field}: was {then}, is {now}");
    }
    assert!(now.get("marks").is_none(), "{now}");
}

/// The shape of a board, and its tiles: by kind for a shuffle, and by how many of each for a deal.
fn stock(command: &str, rows: &Value) -> (Vec<Vec<i64>>, Vec<i64>) {
    let rows: Vec<Vec<i64>> = serde_json::from_value(rows.clone()).unwrap();
    let mut tiles = rows.concat();
    tiles.sort_unstable();
    if command == "deal" {
        tiles = tiles.chunk_by(i64::eq).map(|kind| kind.len() as i64).collect();
        tiles.sort_unstable();
    }
    (rows.iter().map(|row| row.iter().map(|cell| cell.signum()).collect()).collect(), tiles)
}

/// The text for people, less what the dealer, the solver and the clock choose.
fn fixed_text(command: &str, text: &str) -> Vec<String> {
    let line = |line: &str| match command {
        "deal" | "shuffle" if line.starts_with("// code: LLK") => Some("// code".into()),
        "deal" | "shuffle" if line.starts_with(' ') => {
            Some(line.replace(char::is_alphanumeric, "x"))
        }
        "replay" if line.starts_with("// help:") => None,
        "solve" if line.starts_with("//   ") => None,
        "solve" => line.split(" (found in").next().map(String::from),
        _ => Some(line.into()),
    };
    text.lines().filter_map(line).collect()
}
