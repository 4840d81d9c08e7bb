//! Items and attacks.

use rules::{Board, Mark, Pair};
use search::{Solver, Verdict};
use serde_json::{Value, json};

use crate::party::Party;

/// A race of three, whose seat 0 leads with three items, the first of them these.
fn holding(items: &[&str], gravity: &str, seeds: u64) -> Party {
    let earn = |seed| {
        let mut party = Party::racing(3, json!({"items": true, "gravity": gravity}), seed);
        (0..15).for_each(|_| party.play(0));
        let hand = party.last(0, "hand")["items"].as_array().unwrap();
        items.iter().zip(hand).all(|(wanted, held)| held == wanted).then_some(party)
    };
    (seeds * 1000..).find_map(earn).unwrap()
}

fn apply(party: &mut Party, who: u64, item: &str) -> Value {
    let n = party.last(who, "hand")["uses"].as_u64().unwrap() + 1;
    party.refusal(who, json!({"type": "use", "n": n, "item": item}))
}

fn is_winnable(board: &Board) -> bool {
    matches!(Solver::new(board).step(1_000_000), Verdict::Winnable(_))
}

#[test]
fn every_fifth_match_of_a_combo_earns_an_item_up_to_three() {
    for (items, pause, earned) in
        [(true, 3000, [0, 1, 3]), (true, 3001, [0; 3]), (false, 0, [0; 3])]
    {
        let mut party = Party::racing(1, json!({"items": items}), 1);
        let held = [4, 1, 20].map(|moves| {
            for _ in 0..moves {
                party.wait(pause);
                party.play(0);
            }
            party.last(0, "hand")["items"].as_array().unwrap().len()
        });
        assert_eq!(held, earned);
    }
}

#[test]
fn two_safe_hints_and_a_shuffle_are_given_and_a_repeat_spends_nothing() {
    let mut party = Party::racing(2, json!({"gravity": "left"}), 1);
    let start = party.board(0);
    for _ in 0..2 {
        party.say(0, json!({"type": "use", "n": 1, "item": "hint"}));
    }
    assert_eq!((party.all(0, "hint").len(), party.all(1, "hint").len()), (1, 0));
    let mut after = start.clone();
    let spots: [[u8; 2]; 2] =
        serde_json::from_value(party.last(0, "hint")["pair"].clone()).unwrap();
    let [a, b] = spots.map(|[row, column]| rules::Pos::new(row, column));
    after.play(Pair(a, b)).unwrap();
    assert!(is_winnable(&after));

    let answers =
        ["hint", "hint", "shuffle", "shuffle", "wand"].map(|item| apply(&mut party, 0, item));
    assert_eq!(json!(answers), json!([null, "no-item", null, "no-item", "no-item"]));
    assert!(party.board(0) != start && is_winnable(&party.board(0)));
}

#[test]
fn a_wand_is_a_numbered_move() {
    let mut party = holding(&["wand"], "none", 0);
    apply(&mut party, 0, "wand");
    let moved = party.last(1, "moved");
    assert_eq!((&moved["n"], &moved["wand"]), (&json!(16), &json!(true)));
}

#[test]
fn the_leaders_attack_goes_to_the_runner_up_who_is_then_safe() {
    let mut party = holding(&["freeze", "fog"], "none", 0);
    party.play(2);
    apply(&mut party, 0, "freeze");
    assert_eq!(party.last(1, "attack")["to"], 2);
    party.wait(1999);
    party.play(2);
    party.wait(1);
    party.play(2);
    assert_eq!((party.all(2, "refused").len(), &party.last(2, "moved")["n"]), (1, &json!(2)));

    party.wait(2999);
    assert_eq!(apply(&mut party, 0, "fog"), "no-target");
    party.wait(1);
    apply(&mut party, 0, "fog");
    let fog = party.last(2, "attack");
    assert_eq!((fog["cells"].as_array().unwrap().len(), &fog["ms"]), (92 * 2 / 5, &json!(4000)));
}

#[test]
fn a_shield_turns_away_one_attack() {
    let attacked = (0..).find_map(|seeds| {
        let mut party = holding(&["shield"], "none", seeds);
        (0..5).for_each(|_| party.play(1));
        apply(&mut party, 0, "shield");
        (apply(&mut party, 1, "freeze").is_null()).then_some(party)
    });
    let mut party = attacked.unwrap();
    assert_eq!(party.last(2, "attack")["blocked"], true);
    assert_eq!(party.last(0, "hand")["shielded"], false);
    party.play(0);
    assert!(party.all(0, "refused").is_empty());
}

#[test]
fn frost_never_loses_a_winnable_board() {
    for (seeds, gravity) in (0..12).zip(["none", "down", "center"].into_iter().cycle()) {
        let mut party = holding(&["frost"], gravity, seeds);
        (0..10).for_each(|_| party.play(1));
        let was_winnable = is_winnable(&party.board(1));
        apply(&mut party, 0, "frost");
        let iced = party.board(1).marks().filter(|&(_, mark)| mark == Mark::Ice).count();
        assert!(!was_winnable || (1..=4).contains(&iced), "{iced} iced, seeds {seeds}");
        assert_eq!(is_winnable(&party.board(1)), was_winnable, "seeds {seeds}");
    }
}
