//! What a Shisen-Sho veteran expects.

use lianliankan_app::{Action, Input, MemoryStorage, Tile};
use rules::{Direction, Pair, Pos};

use crate::player::{Player, config};

/// Starts a game from the first screen, after pressing these rows on the mode's page.
fn start(player: &mut Player, rows: &[&str]) {
    player.follow(&["More ways to play", "Shisen-Sho"]);
    player.set("Difficulty", "Unrated");
    player.follow(rows);
    player.press("Start");
}

fn playing(rows: &[&str]) -> Player {
    let mut player = Player::new(3);
    start(&mut player, rows);
    player
}

/// Each flower and season by its index, with its cell.
fn bonuses(player: &Player) -> Vec<(usize, Pos)> {
    let bonus = |tile: &Tile| Some((tile.bonus?.index(), tile.cell));
    let mut bonuses: Vec<_> = player.board_screen().board.tiles.iter().filter_map(bonus).collect();
    bonuses.sort();
    bonuses
}

#[test]
fn a_set_has_four_different_flowers_that_match_and_four_seasons_that_do() {
    let mut player = playing(&[]);
    let (grid, dealt) = (player.grid(), bonuses(&player));
    assert_eq!(dealt.iter().map(|it| it.0).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7]);
    for kind in 0..36 {
        assert_eq!(grid.tiles().filter(|tile| tile.1.index() == kind).count(), 4);
    }
    let mut matched = 0;
    while player.is_on_board() {
        let Pair(first, second) = player.app.safe_pair().unwrap();
        let face = |cell| dealt.iter().find(|it| it.1 == cell).map(|it| it.0);
        player.tap(first);
        player.tap(second);
        let leaving = player.board_screen().board.links.last().unwrap().bonuses;
        assert_eq!(leaving.map(|it| it.map(|it| it.index())), [face(first), face(second)]);
        if let [Some(one), Some(other)] = [face(first), face(second)] {
            assert!(one != other && one / 4 == other / 4);
            matched += 1;
        }
        player.wait(500);
    }
    assert_eq!(matched, 4);
}

#[test]
fn faces_fall_with_their_tiles_and_outlast_an_undo_and_a_reload() {
    let mut player = playing(&["Gravity"]);
    assert_eq!(player.board_screen().gravity.as_deref(), Some("Down"));
    let mut seen = vec![bonuses(&player)];
    for _ in 0..40 {
        player.play_safely(1);
        let (before, now) = (seen.last().unwrap(), bonuses(&player));
        for (face, cell) in &now {
            let from = before.iter().find(|it| it.0 == *face).unwrap().1;
            assert!(from.column == cell.column && (from.row..=from.row + 2).contains(&cell.row));
        }
        seen.push(now);
    }
    assert!(seen[40].iter().any(|it| !seen[0].contains(it)), "some have fallen");
    let mut player = player.restarted();
    player.follow(&["Continue", "Resume"]);
    while let Some(expected) = seen.pop() {
        assert_eq!(bonuses(&player), expected);
        player.act(Action::Undo);
    }
}

#[test]
fn other_modes_show_one_face_for_each_kind() {
    let mut player = Player::new(1);
    player.follow(&["Settings", "Display"]);
    player.set("Tiles", "Mahjong");
    player.go_home();
    player.follow(&["Classics", "Campaign"]);
    player.set("Difficulty", "Hard");
    player.follow(&["New game", "Start"]);
    assert!(player.grid().tiles().any(|tile| tile.1.index() == 34));
    assert_eq!(bonuses(&player), []);
}

#[test]
fn a_new_deal_is_one_key_or_one_row_away_and_the_old_game_can_be_brought_back() {
    let mut player = playing(&[]);
    player.play_safely(2);
    let old = player.grid();
    player.send(Input::for_key('n').unwrap());
    let second = player.grid();
    assert_eq!((second.tile_count(), player.time().as_str()), (144, "0:00"));
    player.act(Action::Pause);
    player.press("New deal");
    assert_ne!(player.grid(), second);

    player.go_home();
    player.follow(&["Records", "Bring back a game"]);
    player.send(Input::Row(0));
    player.press("Resume");
    assert_eq!(player.grid(), old);
}

#[test]
fn a_campaign_has_no_new_deal() {
    let mut player = Player::in_campaign(1);
    let grid = player.grid();
    player.act(Action::NewDeal);
    assert_eq!(player.grid(), grid);
    player.act(Action::Pause);
    assert!(!player.offers("New deal"));
}

#[test]
fn a_key_visits_the_other_tiles_of_the_chosen_kind_in_the_screens_order() {
    for (width, height) in [(1000, 560), (360, 700)] {
        let mut player = playing(&[]);
        player.send(Input::BoardArea { width, height });
        player.tap(Pos::new(0, 0));
        player.send(Input::Direction(Direction::Left));
        player.send(Input::Direction(Direction::Right));
        let tiles = player.board_screen().board.tiles;
        let others = tiles[1..].iter().filter(|tile| tile.kind == tiles[0].kind);
        for other in others.cycle().take(5) {
            player.send(Input::for_key('j').unwrap());
            assert_eq!(player.board_screen().board.cursor, Some(other.cell));
        }
        assert_eq!(player.chosen(), [Pos::new(0, 0)]);
    }
}

#[test]
fn open_pairs_are_counted_on_request() {
    assert_eq!(playing(&[]).board_screen().solo().open_pairs, None);
    let mut player = playing(&["Count open pairs"]);
    for step in 0..12 {
        assert_eq!(
            player.board_screen().solo().open_pairs.as_ref().unwrap().value,
            player.pairs().len().to_string()
        );
        match step % 4 {
            2 => player.act(Action::Undo),
            3 => {
                player = player.restarted();
                player.follow(&["Continue", "Resume"]);
            }
            _ => player.play_safely(1),
        }
    }
}

#[test]
fn the_usual_board_takes_the_shape_of_a_small_phone_and_its_tiles_still_fall_down() {
    let size = |width, height, rows: &[&str]| {
        let mut player = Player::new(1);
        player.send(Input::BoardArea { width, height });
        start(&mut player, rows);
        let screen = player.board_screen();
        assert_eq!(screen.gravity.as_deref(), Some("Down"));
        (screen.board.columns, screen.board.rows)
    };
    assert_eq!(size(332, 489, &["Gravity"]), (9, 16));
    assert_eq!(size(332, 489, &["Gravity", "Size"]), (8, 18));
    assert_eq!(size(970, 560, &["Gravity"]), (18, 8));
}

/// Wins the board that is up, in this many seconds.
fn win_in(player: &mut Player, seconds: u64) {
    let moves = player.grid().tile_count() as u64 / 2;
    player.wait(seconds * 1000 - (moves - 1) * 500);
    player.clear_board();
}

/// Has won small boards in these times.
fn veteran(seed: u64, times: &[u64]) -> Player {
    let mut player = Player::new(seed);
    start(&mut player, &["Size"; 4]);
    for &seconds in times {
        player.act(Action::NewDeal);
        win_in(&mut player, seconds);
    }
    player
}

fn figures(player: &mut Player) -> Vec<String> {
    player.see_records();
    player.press("Show");
    player.menu().facts.iter().map(|fact| format!("{} {}", fact.label, fact.value)).collect()
}

const FOUR_GAMES: [&str; 5] =
    ["Played 4", "Won 4", "Average 1:00", "Last 2 games 0:45", "Trend 0:30 faster"];

#[test]
fn a_result_names_its_size_its_rank_and_a_new_best() {
    let mut player = veteran(1, &[60]);
    assert_eq!(player.menu().body[0], "Shisen-Sho · 14 × 6");
    assert_eq!(player.menu().result().unwrap().achievements, ["Number 1 in your records"]);
    for (seconds, honour) in [(90, "Number 2 in your records"), (30, "A new best!")] {
        player.press("New board");
        win_in(&mut player, seconds);
        assert_eq!(player.menu().result().unwrap().achievements, [honour]);
    }
    assert_eq!(player.menu().body.last().unwrap(), "Your best is 0:30, and your average 1:00.");
}

#[test]
fn records_give_averages_and_a_trend_which_an_import_brings_once() {
    let mut player = veteran(1, &[60, 90, 50, 40]);
    assert_eq!(figures(&mut player), FOUR_GAMES);
    let (file, mut other) = (player.export(), Player::new(2));
    for _ in 0..2 {
        other.import(&file);
        assert_eq!(figures(&mut other), FOUR_GAMES);
    }
}

#[test]
fn version_1_of_recent_results_opens() {
    let mut player = Player::start(config(1), MemoryStorage::default());
    player.import(include_str!("../fixtures/recent-v1/progress.txt"));
    assert_eq!(figures(&mut player), FOUR_GAMES);
}

#[test]
fn games_with_gravity_have_records_of_their_own() {
    let mut player = veteran(1, &[60]);
    player.go_home();
    start(&mut player, &["Gravity"]);
    win_in(&mut player, 40);
    assert_eq!(player.menu().body[0], "Shisen-Sho · 14 × 6 · Gravity");
    let (file, mut other) = (player.export(), Player::new(2));
    other.import(&file);
    other.see_records();
    let lines = other.menu().table.unwrap().lines;
    assert_eq!(lines[1][..2], ["Shisen-Sho 14 × 6 · Gravity", "0:40"]);
    assert_eq!(lines[0][..2], ["Shisen-Sho 14 × 6", "1:00"]);
}

#[test]
fn quick_matches_make_no_combo() {
    let mut player = Player::new(1);
    player.follow(&["More ways to play", "Shisen-Sho", "Start"]);
    player.think();
    player.play_safely(5);
    assert_eq!(player.board_screen().combo, None);
}
