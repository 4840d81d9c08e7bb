//! Starts the program with no display and a home folder of its own.

use std::io::Write;
use std::process::{Command, Stdio};

use rules::{Board, Pair, Pos, Share};
use serde_json::Value;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_lianliankan");

pub(crate) fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).env("LIANLIANKAN_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) errors: String,
}

pub(crate) fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = program(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may stop reading early.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

impl Run {
    #[track_caller]
    pub(crate) fn records(&self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub(crate) fn record(&self) -> Value {
        let [record] = self.records().try_into().unwrap();
        record
    }

    #[track_caller]
    pub(crate) fn refuses(&self, status: i32, words: &str) {
        assert!(self.status == Some(status) && self.errors.contains(words), "{self:?}");
    }
}

/// The board in a record's `rows`, which must also be the one in its `code`.
#[track_caller]
pub(crate) fn board_of(record: &Value) -> Board {
    let board = boardfile::BoardFile::parse(&record.to_string()).unwrap().board();
    assert_eq!(Share::read(record["code"].as_str().unwrap()).unwrap().board(), &board);
    board
}

pub(crate) fn is_won_by_its_solution(record: &Value) -> bool {
    let line: Vec<[u8; 4]> = serde_json::from_value(record["solution"].clone()).unwrap();
    let pair = |[a, b, c, d]: [u8; 4]| Pair(Pos::new(a, b), Pos::new(c, d));
    board_of(record).is_won_by(&line.into_iter().map(pair).collect::<Vec<_>>())
}
