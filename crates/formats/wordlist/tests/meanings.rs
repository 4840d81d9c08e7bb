//! Which rows may share a board.

use lianliankan_wordlist::{List, Meanings};

fn board(rows: &[[&str; 2]]) -> Vec<usize> {
    let list = List::new(Default::default(), rows.iter().copied()).unwrap();
    Meanings::of(&list).board(0..rows.len(), 12)
}

#[test]
fn rows_that_share_a_meaning_are_kept_apart_on_either_side() {
    for [one, other] in [
        ["大的", "大的；巨大的"],
        ["巨大的，大的", "大的、重要的"],
        ["big, large", "Large / wide"],
        ["adj. 巨大的；大的", "adj.大的。"],
        ["n. 书 v. 预订", "预订"],
        ["8; eight", "８"],
        ["كبير، ضخم", "ضخم"],
        [";", ";"],
    ] {
        assert_eq!(board(&[["p", one], ["q", other]]), [0], "{one} and {other}");
        assert_eq!(board(&[[other, "p"], [one, "q"]]), [0], "{other} and {one}");
    }
}

#[test]
fn numbers_notes_and_parts_of_words_are_no_meanings() {
    for [one, other] in [
        ["1/2", "1/3"],
        ["x/2", "x/3"],
        ["1,000 m", "1,500 m"],
        ["go (he, past)", "go (he, present)"],
        ["大的", "巨大的"],
        ["n. 书", "n. 猫"],
    ] {
        assert_eq!(board(&[["p", one], ["q", other]]), [0, 1], "{one} and {other}");
    }
}

#[test]
fn an_answer_that_a_third_row_makes_right_is_kept_off_the_board() {
    assert_eq!(board(&[["big", "大的"], ["huge", "巨大的"], ["big", "巨大的"]]), [0]);
    assert_eq!(board(&[["huge", "巨大的"], ["big", "大的"], ["big", "巨大的"]]), [0]);
}
