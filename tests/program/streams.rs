//! JSON Lines, pipes and size limits.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::{is_won_by_its_solution, program, run};

#[test]
fn deals_pipe_into_solve() {
    let dealt = run(&["deal", "--size", "6x4", "--gravity", "down", "--count", "30", "--json"], "");
    let solved = run(&["solve", "-", "--json"], &dealt.out).records();
    assert_eq!(solved.len(), 30);
    for (solved, dealt) in solved.iter().zip(dealt.records()) {
        assert!(solved["code"] == dealt["code"] && is_won_by_its_solution(solved), "{dealt}");
    }
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let mut child = program(&["moves", "-", "--json"]).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for rows in ["[[1,1]]", "[[2],[2]]"] {
        writeln!(questions, "{rows}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!("{{\"rows\":{rows}")));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn lines_may_mix_objects_arrays_and_blanks_in_any_encoding() {
    let text = "\u{feff}\r\n{\"rows\": [[1,1]], \"title\": \"上\", \"x\": 1}\r\n\r\n[[2,2]]\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let answers = run(&["moves", "-", "--json"], bytes).records();
        let got = json!([answers.len(), answers[0]["title"], answers[1]["rows"]]);
        assert_eq!(got, json!([2, "上", [[2, 2]]]));
    }
}

#[test]
fn a_broken_line_is_named_after_the_answers_before_it() {
    let answer = run(&["moves", "-", "--json"], "[[1,1]]\n\n[[1,1],[2]]\n[[1,1]]\n");
    answer.refuses(1, "line 3: ragged rows");
    assert_eq!(answer.out.lines().count(), 1);
    run(&["play", "-"], "[[1,1]]\n[[2,2]]").refuses(1, "line 2: this is a second board");
}

#[test]
fn the_size_limit_is_for_each_line_of_a_stream() {
    let line = format!("{{\"rows\": [[1,1]], \"padding\": \"{}\"}}\n", "x".repeat(600_000));
    assert_eq!(run(&["moves", "-", "--json"], line.repeat(3)).records().len(), 3);
}

#[test]
fn endless_input_is_refused_without_being_read_whole() {
    for (start, endless) in [("", "A"), ("", "AA\n"), ("", "\n"), ("[[1,1]]\n[[", "1,")] {
        let mut child = program(&["moves", "-"]).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(start.as_bytes()).unwrap();
        let block = endless.repeat(1 << 16);
        while stdin.write_all(block.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("1 MiB"), "{output:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = program(&["deal", "--count", "1000000000", "--json"]).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_under_the_output_is_an_error() {
    let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    let output = program(&["deal"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
}

#[test]
fn an_export_past_its_limit_is_not_called_a_board() {
    let export = format!("lianliankan progress 1\nshelf {}\nend\n", "0".repeat(70_000_000));
    run(&["play", "-"], export).refuses(1, "too large: the limit is 64 MiB");
}
