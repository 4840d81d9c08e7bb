//! Any bytes are read as a board or refused, in words that are safe to print. A board reads back.

#![no_main]

use boardfile::{BoardFile, decode, is_code};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = decode(bytes) {
        is_code(&text);
    }
    let said = match BoardFile::read(bytes) {
        Ok(file) => {
            let written = format!("{file:#}");
            let back = BoardFile::parse(&written).expect("what is written reads back");
            assert!(!is_code(&written));
            assert_eq!((back.board(), back.title), (file.board(), file.title));
            written
        }
        Err(error) => error.to_string(),
    };
    assert!(!said.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
});
