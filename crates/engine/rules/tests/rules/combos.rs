use lianliankan_rules::{Action, Combo, Edge, Game, Gravity, Terms};
use proptest::prelude::*;

use crate::boards::{action, boards, seeded, sketch};

fn after(waits: &[u32], cells: &str) -> Game {
    let mut game = Game::new(sketch(cells, Gravity::None, Edge::Closed), Terms::default());
    for &wait in waits {
        game.pass_time(wait);
        game.play(game.board().pairs().into_iter().min().unwrap()).unwrap();
    }
    game
}

#[test]
fn points_double_from_the_3rd_match_triple_from_the_6th_and_quadruple_from_the_10th() {
    let game = after(&[3000; 11], &"A".repeat(24));
    let combo = game.combo(Combo::WINDOW_MS);
    assert_eq!((combo.count(), combo.multiplier()), (11, 4));
    assert_eq!((combo.score(), game.score()), (2 * 10 + 3 * 20 + 4 * 30 + 2 * 40, 110));
    assert_eq!([34_000, 36_000].map(|now| combo.remaining_ms(now)), [2000, 0]);
}

#[test]
fn relaxed_play_allows_twice_the_wait() {
    let game = after(&[0, 3001, 6000], "AAAAAAAA");
    assert_eq!(game.combo(Combo::WINDOW_MS).best(), 1);
    assert_eq!(game.combo(Combo::RELAXED_WINDOW_MS).best(), 3);
}

#[test]
fn help_ends_a_combo_but_a_free_shuffle_does_not() {
    let kinds: Vec<_> =
        sketch("BBCC", Gravity::None, Edge::Open).grid().tiles().map(|tile| tile.1).collect();
    for (action, count) in [
        (Action::Hint, 0),
        (Action::Undo(1), 0),
        (Action::Shuffle(kinds.clone()), 0),
        (Action::Rescue(kinds), 2),
    ] {
        let mut game = after(&[0, 0], "AAAABCBC");
        game.apply(action).unwrap();
        assert_eq!(game.combo(Combo::WINDOW_MS).count(), count);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_shortened_log_keeps_its_combos(
        board in boards(5),
        turns in prop::collection::vec((any::<u8>(), 0..2500_u32), 400),
    ) {
        let mut game = Game::new(board, Terms::default());
        let (mut combo, mut earlier) = (Combo::new(Combo::WINDOW_MS), Vec::new());
        for (roll, wait) in turns {
            let action = action(&game, roll);
            game.pass_time(wait);
            match (game.apply(action.clone()), action) {
                (Err(_), _) | (_, Action::Rescue(_)) => {}
                (Ok(Some(played)), _) => {
                    earlier.push(combo);
                    combo.add(game.elapsed_ms(), played.link.points());
                }
                (_, Action::Undo(moves)) => {
                    combo = earlier.split_off(earlier.len() - usize::from(moves))[0];
                    combo.end();
                }
                _ => combo.end(),
            }
            prop_assert_eq!(game.combo(Combo::WINDOW_MS), combo);
        }
    }
}
