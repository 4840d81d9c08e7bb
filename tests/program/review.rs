//! The command `review`, and the stuck tiles that `solve` names.

use rules::{Action, Board, Edge, Game, Gravity, Pair, Pos, Terms, Title};
use serde_json::{Value, json};

use crate::support::run;

fn game(played: Value) -> String {
    json!({"rows": [[1, 1, 1, 2], [3, 3, 2, 1]], "played": played}).to_string() + "\n"
}

#[test]
fn each_game_gets_its_losing_move_the_safe_pairs_and_the_stuck_tiles() {
    let games = game(json!([[1, 0, 1, 1], [0, 1, 0, 0]])) + &game(json!([[0, 1, 0, 2]]));
    let [lost, open] = run(&["review", "-", "--json"], &games).records().try_into().unwrap();
    assert_eq!((&lost["fatal"], &lost["undecided"]), (&json!(2), &json!(false)));
    assert_eq!(lost["safe"], json!([[0, 0, 0, 2], [0, 0, 1, 3], [0, 1, 0, 2], [0, 1, 1, 3]]));
    assert_eq!(lost["stuck"], json!([[0, 2], [0, 3], [1, 2], [1, 3]]));
    assert_eq!(lost["reason"], "the tiles at C1, D1, C2 and D2 block each other for good");
    assert_eq!([&open["fatal"], &open["reason"]], [&Value::Null; 2]);
    assert_eq!([&open["safe"], &open["stuck"]], [&json!([]); 2]);

    let text = run(&["review", "-"], game(json!([[0, 0, 0, 1]]))).out;
    assert!(text.contains("// lost after move 1: A1 B1"), "{text}");
    assert_eq!(run(&["solve", "-", "--json"], text).record()["verdict"], "winnable");

    let hurried = run(&["review", "-", "--json", "--budget-ms", "0"], &games).records();
    assert!(hurried[0]["undecided"] == true && hurried[0]["fatal"].is_null());
}

#[test]
fn no_move_is_blamed_for_a_board_that_was_never_winnable() {
    let game = json!({"rows": [[3, 3, 1, 2], [4, 4, 2, 1]], "played": [[0, 0, 0, 1]]}).to_string();
    let found = run(&["review", "-", "--json"], &game).record();
    assert_eq!((&found["fatal"], &found["safe"]), (&json!(1), &json!([])));
    assert!(found["reason"].to_string().contains("never winnable"), "{found}");
    let text = run(&["review", "-"], &game).out;
    assert!(text.contains("no move lost the board") && !text.contains("after move"), "{text}");
}

#[test]
fn a_replay_is_reviewed_by_the_moves_that_stand() {
    let board = Board::new("AAAB CCBA".parse().unwrap(), Gravity::None, Edge::Open);
    let [fatal, harmless] = [0, 1].map(|row| Pair(Pos::new(row, 0), Pos::new(row, 1)));
    let mut game = Game::new(board, Terms::default());
    for action in
        [Action::Play(fatal), Action::Undo(1), Action::Play(harmless), Action::Play(fatal)]
    {
        game.apply(action).unwrap();
    }
    assert_eq!(run(&["review", "-", "--json"], game.code(&Title::default())).record()["fatal"], 2);
}

#[test]
fn moves_that_cannot_be_read_or_played_are_refused_by_their_number() {
    let review = |input: String| run(&["review", "-", "--json"], input);
    review(game(json!([])) + &game(json!([[0, 0, 0, 1], [0, 2, 0, 3]])))
        .refuses(1, "line 2: move 2 (C1 D1) cannot be played");
    for pair in [json!([0, 0, 0]), json!([0, 0, -1, 0]), json!([0, 0, 255, 255]), json!("A1 B1")] {
        review(game(json!([pair]))).refuses(1, "move 1 of \"played\"");
    }
    review(game(json!(3))).refuses(1, "must be a list");
    review("AB\nBA".into()).refuses(1, "no moves to review");
}

#[test]
fn solve_names_the_stuck_tiles() {
    let reason = run(&["solve", "-", "--json"], "CABD\nCBAD").record()["reason"].to_string();
    assert!(reason.contains("B1, C1, B2 and C2 block each other"), "{reason}");
}
