//! Any text, and any content under a sound checksum, is read as a board or replay or refused. What
//! is read gives a code that reads the same.

#![no_main]

use rules::{Share, Shared};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in [String::from_utf8_lossy(bytes).into_owned(), lianliankan_fuzz::seal(bytes)] {
        let Ok(share) = Share::read(&text) else { continue };
        let code = match &share.content {
            Shared::Board(board) => board.code(&share.title),
            Shared::Replay(game) => game.code(&share.title),
        };
        assert!(boardfile::is_code(&code));
        let again = Share::read(&code).expect("a written code reads back");
        assert_eq!((&again.title, again.board()), (&share.title, share.board()));
        if let (Shared::Replay(before), Shared::Replay(after)) = (share.content, again.content) {
            assert_eq!((before.board(), before.score()), (after.board(), after.score()));
        }
    }
});
