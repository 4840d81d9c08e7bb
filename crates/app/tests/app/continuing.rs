//! Word boards and races on one device continue after the program is killed.

use lianliankan_app::{Action, Input, ResultKind};
use rules::Pair;
use rules::envelope::Envelope;

use crate::player::Player;

/// A word board, a race against computers and one for two, exported by the first release to save
/// them. It is never regenerated.
const EXPORT: &str = include_str!("../fixtures/snapshots-1.txt");

fn on_word_board() -> Player {
    let mut player = Player::new(1);
    player.send(Input::BoardArea { width: 362, height: 640 });
    let rows: String = (0..20).map(|row| format!("word{row}\t词{row}\n")).collect();
    player.open(&format!("Numbers\nTerm\tDefinition\n{rows}"));
    player.press("Keep this list");
    player.play_list();
    player
}

fn in_race(way: &str) -> Player {
    let mut player = Player::new(1);
    player.follow(&["Play together", way]);
    if player.offers("Your own rules") {
        player.press("Your own rules");
    }
    player.follow(&["Items", "Best of three", "Start"]);
    player.wait(3000);
    player
}

/// Kills the program, and continues from the home screen of another run.
fn continued(player: &Player, name: &str) -> Player {
    let mut again = player.restarted();
    again.wait(3_600_000);
    assert_eq!(again.value("Continue"), name);
    again.press("Continue");
    again
}

fn words(player: &Player) -> Vec<String> {
    let grid = player.grid();
    let mut tiles = player.board_screen().board.word_tiles;
    tiles.retain(|tile| grid.get(tile.cell).is_some_and(|cell| cell.kind().is_some()));
    tiles.into_iter().map(|tile| tile.text).collect()
}

fn make_mistake(player: &mut Player) {
    let (Pair(right, _), tiles) =
        (player.app.safe_pair().unwrap(), player.board_screen().board.word_tiles);
    let grid = player.grid();
    let side = tiles.iter().find(|tile| tile.cell == right).unwrap().is_answer;
    let is_other_row = |cell| grid.get(cell) != grid.get(right);
    let wrong = tiles.iter().find(|tile| tile.is_answer != side && is_other_row(tile.cell));
    player.play(Pair(right, wrong.unwrap().cell));
}

fn match_one(player: &mut Player) {
    let pair = player.pairs()[0];
    player.tap(pair.0);
    player.tap(pair.1);
}

/// All that a racer sees of a race, but for animations.
fn race_state(player: &Player) -> String {
    let screen = player.board_screen();
    let rivals = screen.contest().unwrap().rivals.iter();
    let rivals: Vec<_> =
        rivals.map(|it| (&it.name, &it.grid, it.place, it.cleared_permille)).collect();
    let own = (player.grid(), player.score(), player.time(), &screen.combo);
    format!("{} {own:?} {:?} {rivals:?}", screen.heading, screen.buttons)
}

#[test]
fn a_word_list_is_cleared_by_someone_whose_program_is_killed_after_every_move() {
    let mut player = on_word_board();
    make_mistake(&mut player);
    let mut matches = 0;
    while player.restarted().offers("Continue") {
        let before = player.is_on_board().then(|| (words(&player), player.score()));
        let mut again = continued(&player, "Numbers");
        again.send(Input::BoardArea { width: 362, height: 640 });
        match again.app.safe_pair() {
            Some(pair) => {
                assert_eq!(Some((words(&again), again.score())), before);
                again.play(pair);
                matches += 1;
            }
            None => {
                again.press("Next board");
                again.skip_cards();
            }
        }
        player = again;
    }
    player.wait(1500);
    assert!(matches >= 22, "the two missed rows come back");
    assert_eq!(
        (player.menu().result_kind(), &*player.fact("Mistakes")),
        (Some(&ResultKind::Cleared), "1")
    );
}

#[test]
fn a_race_continues_with_its_rivals_round_scores_items_and_clock() {
    let mut player = in_race("Against the computer");
    while player.is_on_board() {
        if !player.pairs().is_empty() {
            match_one(&mut player);
        }
        player.wait(400);
    }
    let mut player = continued(&player, "Against the computer");
    assert_eq!(player.menu().title, "You win round 1");
    player.press("Next round");
    player.wait(15_000);
    player.act(Action::Hint);
    (0..6).for_each(|_| match_one(&mut player));
    let mut again = continued(&player, "Against the computer");
    again.wait(60_000);
    again.press("Resume");
    assert_eq!(race_state(&again), race_state(&player));
    assert_eq!((&*again.board_screen().heading, &*again.time()), ("Round 2", "0:12"));
    while again.is_on_board() {
        if !again.pairs().is_empty() {
            match_one(&mut again);
        }
        again.wait(200);
    }
    assert_eq!(again.menu().title, "You win!");
    assert!(!again.restarted().offers("Continue"));
}

#[test]
fn a_race_is_kept_on_going_home_or_back_and_dropped_on_giving_up() {
    for way in ["Against the computer", "Two on one screen"] {
        let mut player = in_race(way);
        match_one(&mut player);
        let grid = player.grid();
        player.act(Action::Pause);
        player.follow(&["Main menu", "Continue", "Resume"]);
        player.go_home();
        player.follow(&["Play together", way, "Continue", "Resume"]);
        assert_eq!(player.grid(), grid);
        player.act(Action::Pause);
        player.press("Leave the race");
        assert!(!player.offers("Continue") && !player.restarted().offers("Continue"));
    }
}

#[test]
fn continue_leads_to_what_was_played_last_and_the_rest_wait_on_their_pages() {
    let mut player = on_word_board();
    player.play_safely(1);
    let left = words(&player);
    player.go_home();
    player.follow(&["Classics", "Campaign", "New game", "Start"]);
    player.play_safely(1);
    player.go_home();
    assert!(player.value("Continue").starts_with("Campaign"));
    player.follow(&["Word pairs", "Continue"]);
    assert_eq!(words(&player), left);
    player.play_safely(1);
    assert_eq!(player.restarted().value("Continue"), "Numbers");
}

#[test]
fn the_first_version_of_each_snapshot_is_imported_and_continued() {
    let mut player = Player::new(2);
    player.import(EXPORT);
    let mut states = Vec::new();
    for way in ["Against the computer", "Two on one screen"] {
        player.go_home();
        player.follow(&["Play together", way, "Continue", "Resume"]);
        states.push((player.grid().tile_count(), player.score(), player.time()));
    }
    player.go_home();
    player.follow(&["Word pairs", "Continue"]);
    states.push((words(&player).len(), player.score(), player.board_screen().heading));
    assert_eq!(
        format!("{states:?}"),
        r#"[(36, 310, "0:12"), (36, 260, "0:12"), (14, 100, "Numbers")]"#
    );
    let export = player.export();
    assert!(["\nwords ", "\nrivals ", "\nduel "].iter().all(|slot| export.contains(slot)));
}

#[test]
fn a_damaged_snapshot_is_reported_and_kept_aside() {
    for (slot, player) in [("words", on_word_board()), ("rivals", in_race("Against the computer"))]
    {
        let mut envelope = Envelope::open(&player.storage.get(slot).unwrap()).unwrap();
        let (end, length) = (envelope.payload.len(), 30);
        envelope.payload[end - length..].fill(0xff);
        player.storage.set(slot, &envelope.seal());
        let mut again = player.restarted();
        again.press("Continue");
        assert!(again.menu().body[0].contains(&format!("{slot}-aside")), "{:?}", again.menu().body);
        assert!(!again.restarted().offers("Continue"));
    }
}
