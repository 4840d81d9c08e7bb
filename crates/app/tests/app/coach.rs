//! Learning from a lost board: the losing move, why it lost, hints, replays and lessons.

use lianliankan_app::{Action, Input, Tile, Winnability};
use rules::{Edge, Game, Gravity, Pair, Pos, Terms, Title};

use crate::player::{Player, board};

const fn pair(a: u8, b: u8, c: u8, d: u8) -> Pair {
    Pair(Pos::new(a, b), Pos::new(c, d))
}

/// Of the three As in the bottom row, only the outer two may go together.
const CELLS: &str = "DAECFF BDCBGG AEAAHH";
const HARMLESS: [Pair; 3] = [pair(0, 4, 0, 5), pair(1, 4, 1, 5), pair(2, 4, 2, 5)];
const LOSING: [Pair; 2] = [pair(2, 2, 2, 3), pair(2, 0, 2, 2)];
const SAFE: Pair = pair(2, 0, 2, 3);

fn cells(player: &Player, is_wanted: fn(&Tile) -> bool) -> Vec<Pos> {
    player.board_screen().board.tiles.into_iter().filter(is_wanted).map(|tile| tile.cell).collect()
}

/// Has lost on the second move, played on with no time for the solver, and rewound.
fn rewound() -> Player {
    let mut player = Player::on_board(&board(CELLS, Gravity::None, Edge::Open));
    player.play(HARMLESS[0]);
    player.play(LOSING[0]);
    player.play(HARMLESS[1]);
    player.heard();
    player.act(Action::Rewind);
    player.think();
    player
}

#[test]
fn rewind_lands_on_the_losing_move_and_judges_the_next_try() {
    let mut player = rewound();
    assert_eq!(player.board_screen().heading, "Find a better move");
    assert_eq!(player.board_screen().board.tiles.len(), 16);
    assert_eq!(cells(&player, |tile| tile.refused), [LOSING[0].0, LOSING[0].1]);
    let heard = player.heard();
    assert!(heard.contains("dead end") && heard.contains("C3") && heard.contains("D3"), "{heard}");

    player.play(LOSING[1]);
    player.think();
    assert_eq!(player.notice(), "That move leads to a dead end too.");
    player.act(Action::Undo);
    assert_eq!(cells(&player, |tile| tile.refused), [LOSING[1].0, LOSING[1].1]);

    player.play(SAFE);
    player.think();
    assert!(player.notice().starts_with("Good move"), "{}", player.notice());
    assert_eq!(cells(&player, |tile| tile.refused), []);
    player.clear_board();
    assert!(
        player.menu().body.contains(&"Played with 3 undos.".into()),
        "{:?}",
        player.menu().body
    );
}

/// The same game in another run of the program, with its clock running again.
fn continued(player: &Player) -> Player {
    let mut player = player.restarted();
    player.follow(&["Continue", "Resume"]);
    player.think();
    player
}

#[test]
fn the_crosses_and_their_reason_outlast_a_restart() {
    let mut player = continued(&rewound());
    assert_eq!(cells(&player, |tile| tile.refused), [LOSING[0].0, LOSING[0].1]);
    player.act(Action::Why);
    player.think();
    assert!(player.board_screen().caption.unwrap().contains("marked"));
    player.send(Input::Back);
    player.play(SAFE);
    player.think();
    assert!(player.notice().starts_with("Good move"), "{}", player.notice());
    assert_eq!(cells(&continued(&player), |tile| tile.refused), []);
}

#[test]
fn a_restart_crosses_out_no_move_but_the_one_that_lost() {
    for moves in [&[HARMLESS[0]][..], &[LOSING[0], HARMLESS[0]]] {
        let mut player = Player::on_board(&board(CELLS, Gravity::None, Edge::Open));
        moves.iter().for_each(|&pair| player.play(pair));
        player.think();
        player.act(Action::Undo);
        assert_eq!(cells(&continued(&player), |tile| tile.refused), []);
    }
}

#[test]
fn why_marks_the_stuck_tiles_and_leaves_the_game_as_it_was() {
    let mut player = rewound();
    let before = player.grid();
    player.act(Action::Why);
    player.think();
    assert!(player.board_screen().caption.unwrap().contains("marked"));
    let stuck = cells(&player, |tile| tile.highlighted);
    assert!((2..=8).contains(&stuck.len()), "{stuck:?}");
    let heard = player.heard();
    assert!(stuck.iter().all(|pos| heard.contains(&pos.to_string())), "{heard}");
    player.act(Action::StepForward);
    player.wait(1000);
    assert!(player.board_screen().board.tiles.len() < 14);
    player.send(Input::Back);
    assert_eq!(
        (player.grid(), player.board_screen().heading),
        (before, "Find a better move".into())
    );
}

#[test]
fn on_a_crowded_board_why_marks_only_the_two_tiles_that_can_never_meet() {
    let mut player = Player::on_board(&board("DAEC BDCB AEAA", Gravity::None, Edge::Open));
    player.play(LOSING[0]);
    player.wait(3000);
    player.think();
    player.press("Rewind");
    player.act(Action::Why);
    player.think();
    assert!(player.board_screen().caption.unwrap().contains("can never meet"));
    assert_eq!(cells(&player, |tile| tile.highlighted), [Pos::new(0, 1), Pos::new(2, 0)]);
}

#[test]
fn no_move_is_blamed_on_a_board_that_was_never_winnable() {
    let mut game = Game::new(board("CCAB DDBA", Gravity::None, Edge::Open), Terms::default());
    game.play(pair(0, 0, 0, 1)).unwrap();
    let mut player = Player::new(1);
    player.open(&game.code(&Title::default()));
    let watch = player.labels().into_iter().find(|label| label.starts_with("Watch")).unwrap();
    player.press(&watch);
    player.act(Action::Mistake);
    player.think();
    assert_eq!(player.notice(), "No move in this game lost the board.");
}

#[test]
fn after_a_rewind_the_hint_pairs_the_same_tiles_another_way() {
    let mut player = rewound();
    player.act(Action::Hint);
    assert_eq!(player.hinted(), Some(SAFE));
    assert!(player.notice().contains("another way"));
}

#[test]
fn a_hint_in_shisen_sho_comes_in_three_steps_and_counts_once() {
    let mut player = Player::new(3);
    player.follow(&["More ways to play", "Shisen-Sho", "Start"]);
    player.think();
    let safe = player.app.safe_pair().unwrap();
    let shown = |it: &Player| (cells(it, |t| t.highlighted).len(), cells(it, |t| t.hinted).len());
    player.act(Action::Hint);
    assert_eq!(shown(&player), (4, 0));
    player.heard();
    player.act(Action::Hint);
    assert_eq!(shown(&player), (0, 1));
    let heard = player.heard();
    assert_eq!([safe.0, safe.1].iter().filter(|it| heard.contains(&it.to_string())).count(), 1);
    player.act(Action::Hint);
    assert_eq!(player.hinted(), Some(safe.sorted()));
    player.clear_board();
    assert!(
        player.menu().body.iter().any(|line| line.contains("1 hint")),
        "{:?}",
        player.menu().body
    );
}

#[test]
fn a_replay_shows_its_mistakes_and_pauses_and_can_be_played_from_there() {
    let mut game = Game::new(board(CELLS, Gravity::None, Edge::Open), Terms::default());
    game.play(HARMLESS[0]).unwrap();
    game.play(LOSING[0]).unwrap();
    game.play(HARMLESS[1]).unwrap();
    game.apply(rules::Action::Undo(2)).unwrap();
    game.pass_time(42_000);
    game.play(SAFE).unwrap();
    while let Some(&pair) = game.board().pairs().first() {
        game.play(pair).unwrap();
    }
    let mut player = Player::new(1);
    player.open(&game.code(&Title::default()));
    let watch = player.labels().into_iter().find(|label| label.starts_with("Watch")).unwrap();
    player.press(&watch);
    player.act(Action::Mistake);
    player.think();

    let timeline = player.board_screen().timeline().unwrap().clone();
    let those = |is: fn(&lianliankan_app::Moment) -> bool| -> Vec<usize> {
        (0..timeline.moments.len()).filter(|&index| is(&timeline.moments[index])).collect()
    };
    assert_eq!(those(|it| it.winnability != Winnability::Winnable), [2, 3]);
    assert_eq!((those(|it| it.is_mistake), those(|it| it.is_long_pause)), (vec![1], vec![4]));
    assert_eq!(timeline.shown, 1);
    assert_eq!(cells(&player, |tile| tile.refused), [LOSING[0].0, LOSING[0].1]);

    for (wanted, shown, tiles) in
        [(3, 3, 12), (usize::MAX, timeline.moments.len() - 1, 0), (1, 1, 16)]
    {
        player.send(Input::Seek(wanted));
        player.wait(3000);
        let screen = player.board_screen();
        assert_eq!((screen.timeline().unwrap().shown, screen.board.tiles.len()), (shown, tiles));
    }

    player.act(Action::PlayFromHere);
    assert_eq!(player.board_screen().heading, "Find a better move");
    player.clear_board();
    player.send(Input::Back);
    assert_eq!(player.board_screen().timeline(), Some(&timeline));
    player.see_records();
    let mut newcomer = Player::new(1);
    newcomer.see_records();
    assert_eq!(player.menu(), newcomer.menu());
}

#[test]
fn a_lesson_in_technique_refuses_a_losing_move_and_goes_on_to_where_its_rule_fails() {
    let mut player = Player::new(1);
    player.follow(&["More ways to play", "Shisen-Sho", "Technique", "Which two of three?"]);
    player.play(LOSING[0]);
    assert_eq!(
        (player.board_screen().board.tiles.len(), cells(&player, |it| it.refused).len()),
        (12, 2)
    );
    player.act(Action::Why);
    player.think();
    assert!(cells(&player, |tile| tile.highlighted).len() >= 2);
    player.act(Action::Close);
    player.wait(1000);
    player.act(Action::Close);
    for lesson in player.labels() {
        player.wait(1000);
        player.press(&lesson);
        while player.board_screen().heading.ends_with("1 / 2") {
            player.play_safely(1);
        }
        assert!(player.board_screen().caption.unwrap().starts_with("But"), "{lesson}");
        if let ("The last two", &[one, other]) = (&*lesson, &*cells(&player, |it| it.highlighted)) {
            player.play(Pair(one, other));
            assert_eq!(cells(&player, |it| it.refused), [one, other]);
        }
        player.clear_board();
    }
}
