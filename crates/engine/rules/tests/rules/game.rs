use lianliankan_rules::{
    Action, Aids, Edge, Game, GameError, Gravity, Kind, MoveError, Outcome, Pair, Pos, Terms,
    WhenStuck,
};
use proptest::prelude::*;

use crate::boards::{action, boards, games, seeded, sketch};

fn game(cells: &str, limit_ms: Option<u32>) -> Game {
    Game::new(sketch(cells, Gravity::None, Edge::Open), Terms { limit_ms, ..Terms::default() })
}

/// Two tiles of the top row.
fn top(first: u8, second: u8) -> Pair {
    Pair(Pos::new(0, first), Pos::new(0, second))
}

fn kinds(letters: &str) -> Vec<Kind> {
    letters.bytes().map(|letter| Kind::new(usize::from(letter - b'A')).unwrap()).collect()
}

#[test]
fn undo_takes_back_moves_and_points_but_not_time_or_aids() {
    let mut game = game("ABBACC", None);
    game.play(top(0, 3)).unwrap();
    let after_one = game.board().clone();
    game.apply(Action::Hint).unwrap();
    game.play(top(4, 5)).unwrap();
    game.pass_time(700);
    assert_eq!(game.score(), 40);

    game.apply(Action::Undo(1)).unwrap();
    assert_eq!((game.board(), game.score(), game.elapsed_ms()), (&after_one, 30, 700));
    assert_eq!(game.aids(), Aids { hints: 1, shuffles: 0, undos: 1 });
    assert_eq!(Vec::from_iter(game.undoable()), [(game.start(), top(0, 3))]);
}

#[test]
fn undo_stops_at_the_last_shuffle() {
    let mut game = game("ABBACC", None);
    game.play(top(4, 5)).unwrap();
    game.apply(Action::Shuffle(kinds("AABB"))).unwrap();
    game.play(top(0, 1)).unwrap();
    assert_eq!(game.apply(Action::Undo(2)), Err(GameError::NothingToUndo));
    game.apply(Action::Undo(1)).unwrap();
    assert_eq!((game.board().grid().to_string(), game.score()), ("AABB..".into(), 10));
}

#[test]
fn a_refused_action_names_its_cause_and_changes_nothing() {
    let start = game("AABB", None);
    for (action, cause) in [
        (Action::Play(top(1, 2)), GameError::Move(MoveError::DifferentKinds)),
        (Action::Undo(0), GameError::NothingToUndo),
        (Action::Undo(1), GameError::NothingToUndo),
        (Action::Shuffle(kinds("AAAA")), GameError::OtherTiles),
        (Action::Shuffle(kinds("AABBCC")), GameError::OtherTiles),
        (Action::Shuffle(kinds("AB")), GameError::OtherTiles),
        (Action::Rescue(kinds("ABAB")), GameError::NotStuck),
    ] {
        let mut game = start.clone();
        assert_eq!(game.apply(action), Err(cause));
        assert_eq!(game, start);
    }
}

#[test]
fn a_rescue_is_free() {
    let mut game = game("AB BA", None);
    game.apply(Action::Rescue(kinds("AABB"))).unwrap();
    assert_eq!((game.board().pairs().len(), game.aids()), (2, Aids::default()));
}

#[test]
fn a_puzzle_has_no_rescue() {
    let terms = Terms { limit_ms: None, when_stuck: WhenStuck::Offer };
    let mut game = Game::new(sketch("AB BA", Gravity::None, Edge::Open), terms);
    assert_eq!(game.apply(Action::Rescue(kinds("AABB"))), Err(GameError::NoRescue));
}

#[test]
fn the_clock_stops_at_the_limit_and_ends_the_game() {
    let mut game = game("AA", Some(1000));
    game.pass_time(999);
    assert_eq!((game.remaining_ms(), game.outcome()), (Some(1), None));
    game.pass_time(u32::MAX);
    assert_eq!((game.elapsed_ms(), game.outcome()), (1000, Some(Outcome::OutOfTime)));
    assert_eq!(game.play(top(0, 1)), Err(GameError::Over));
}

#[test]
fn a_won_game_keeps_its_time_and_takes_no_undo() {
    let mut game = game("AA", Some(1000));
    game.pass_time(400);
    game.play(top(0, 1)).unwrap();
    game.pass_time(5000);
    assert_eq!((game.elapsed_ms(), game.outcome()), (400, Some(Outcome::Won)));
    assert_eq!(game.apply(Action::Undo(1)), Err(GameError::Over));
}

#[test]
fn a_held_shuffle_key_does_not_grow_the_log() {
    let mut game = game("AABB", None);
    for letters in ["ABAB", "BBAA"].repeat(500) {
        game.apply(Action::Shuffle(kinds(letters))).unwrap();
        assert!(game.log().len() <= 4);
    }
    assert_eq!((game.board().grid().to_string(), game.aids().shuffles), ("BBAA".into(), 1000));
}

fn rebuilt(game: &Game) -> Game {
    let mut copy = Game::new(game.start().clone(), game.terms());
    for event in game.log() {
        copy.follow(event).unwrap();
    }
    copy.pass_time(game.elapsed_ms() - copy.elapsed_ms());
    copy
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn following_the_log_rebuilds_the_game(game in games()) {
        prop_assert_eq!(rebuilt(&game), game);
    }

    #[test]
    fn endless_play_keeps_a_short_log_and_a_true_tally(
        board in boards(4),
        rolls in prop::collection::vec(any::<u8>(), 600),
    ) {
        let mut game = Game::new(board, Terms::default());
        let (mut points, mut aids) = (Vec::new(), Aids::default());
        for roll in rolls {
            let action = action(&game, roll);
            // The last pair stays, so that the game goes on.
            if matches!(action, Action::Play(_)) && game.board().grid().tile_count() == 2 {
                continue;
            }
            match (game.apply(action.clone()), action) {
                (Ok(Some(played)), _) => points.push(played.link.points()),
                (Ok(None), Action::Hint) => aids.hints += 1,
                (Ok(None), Action::Shuffle(_)) => aids.shuffles += 1,
                (Ok(None), Action::Undo(moves)) => {
                    points.truncate(points.len() - usize::from(moves));
                    aids.undos += u32::from(moves);
                }
                _ => {}
            }
            prop_assert!(game.log().len() <= 4 * game.start().grid().cells().len() + 16);
        }
        prop_assert_eq!((game.score(), game.aids()), (points.iter().sum(), aids));
        prop_assert_eq!(rebuilt(&game), game);
    }
}
