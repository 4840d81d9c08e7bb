//! Any bytes are read as a board or refused, in words that are safe to print. A board reads back.

#![no_main]

use boardfile::{BoardFile, is_code};
use import::{Import, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let said = match import::read(bytes, &Options::default()) {
        Import::Board(file) => {
            let written = format!("{file:#}");
            let back = BoardFile::parse(&written).expect("what is written reads back");
            assert!(!is_code(&written));
            assert_eq!((back.board(), back.title), (file.board(), file.title));
            written
        }
        Import::Refused(error) => error.to_string(),
        _ => return,
    };
    assert!(!said.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
});
