//! Marks in board files and in JSON.

#![cfg(feature = "files")]

use lianliankan_boardfile::{BoardFile, Cause, Note, Options, ReadError};
use rules::{Colour, Mark, MarkError, Pos};

const ROWS: &str = "A B #\nB A .";

fn open(text: &str) -> Result<BoardFile, ReadError> {
    BoardFile::parse_with(text, &Options::default())
}

#[test]
fn marks_are_read_however_they_are_spelt_and_read_back() {
    let first = Colour::ALL[0];
    let marks = [
        (Pos::new(0, 0), Mark::Bomb(4)),
        (Pos::new(0, 1), Mark::Key(first)),
        (Pos::new(0, 2), Mark::Crate),
        (Pos::new(1, 0), Mark::Lock(first)),
        (Pos::new(1, 1), Mark::Lock(first)),
    ];
    for text in [
        format!("bomb 4: A1\nkey 1: B1\ncrate: C1\nlock 1: B2 A2\n{ROWS}"),
        format!("{ROWS}\nBomb4 = a1 // soon\nKEY １：B1\ncrate:,C1,\n\"locks 1: A2, B2\",,"),
        r#"{"rows": [[1, 2, -1], [2, 1, 0]], "marks": [
            {"at": [0, 0], "mark": "bomb", "fuse": 4}, {"at": [0, 1], "mark": "key", "colour": 1},
            {"at": [0, 2], "mark": "crate", "colour": null}, {"at": [1, 1], "mark": "lock", "color": 1},
            {"at": [1, 0], "mark": "lock", "colour": 1}]}"#
            .into(),
    ] {
        let file = open(&text).unwrap();
        assert_eq!((&file.marks[..], &file.notes[..]), (&marks[..], &[][..]), "{text}");
        assert_eq!(open(&format!("{file:#}")).unwrap().board(), file.board());
    }
}

#[test]
fn marks_stand_on_the_cells_as_written_and_slide_with_their_tiles() {
    let board = open("gravity: down\nveil: A1\nA A\n. .").unwrap().board();
    assert_eq!(board.marks().collect::<Vec<_>>(), [(Pos::new(1, 0), Mark::Veil)]);
}

#[test]
fn a_wrong_mark_is_refused_by_cause_and_line() {
    for (line, reason) in [
        ("veil: AA2", Cause::Mark(MarkError::Outside(Pos::new(1, 26)))),
        ("crate: B1", Cause::Mark(MarkError::WrongCell(Pos::new(0, 1), Mark::Crate))),
        ("ice: C2", Cause::Mark(MarkError::WrongCell(Pos::new(1, 2), Mark::Ice))),
        ("veil: A1", Cause::Mark(MarkError::Twice(Pos::new(0, 0)))),
        ("bomb 100: B1", Cause::Mark(MarkError::Fuse)),
        ("key: B1", Cause::Mark(MarkError::Colour)),
        ("ice: 1,2", Cause::MarkPlace("1".into())),
        ("ice: B0", Cause::MarkPlace("B0".into())),
    ] {
        let refusal = open(&format!("ice: A1\n{line}\n{ROWS}")).unwrap_err();
        assert_eq!((refusal.line, refusal.cause), (Some(2), reason));
    }
    let json =
        |marks| open(&format!(r#"{{"rows": [[1, 1]], "marks": {marks}}}"#)).unwrap_err().cause;
    assert_eq!(json(r#"[{"at": [0, 0], "mark": "fire"}]"#), Cause::Mark(MarkError::Unknown));
    assert_eq!(json(r#"[{"at": [0], "mark": "ice"}]"#), Cause::BadMarks);
    assert_eq!(json("3"), Cause::BadMarks);
}

#[test]
fn a_lock_with_no_key_and_a_title_like_a_mark_get_notes() {
    assert_eq!(open(&format!("lock 2: A1\n{ROWS}")).unwrap().notes, [Note::OpenLock]);
    assert_eq!(open(&format!("Ice: the lake\n{ROWS}")).unwrap().title.as_str(), "Ice: the lake");
}
