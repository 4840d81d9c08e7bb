//! Marks and combos, in play and in the editor.

use journey::Level;
use lianliankan_app::{Action, Input, Point, Sound, Winnability};
use rules::envelope::Envelope;
use rules::{Board, Colour, Edge, Game, Gravity, Mark, Pair, Pos, Terms, Title};

use crate::editor::in_editor;
use crate::player::{Player, board, config};

// Players hold drawings like this one. Never regenerate it.
const DRAFT_V2: &str = include_str!("../fixtures/v2/draft.txt");
const KEY: Mark = Mark::Key(Colour::ALL[0]);
const LOCK: Mark = Mark::Lock(Colour::ALL[0]);

fn at(column: u8) -> Pos {
    Pos::new(0, column)
}

fn pair(first: u8, second: u8) -> Pair {
    Pair(at(first), at(second))
}

/// A board of one row, with marks by column.
fn row(cells: &str, marks: &[(u8, Mark)]) -> Board {
    let marks = marks.iter().map(|&(column, mark)| (at(column), mark));
    board(cells, Gravity::None, Edge::Open).marked(marks).unwrap()
}

fn marks(player: &Player) -> Vec<(u8, Mark)> {
    let view = player.board_screen().board;
    let crates = view.crates.iter().map(|pos| (pos.column, Mark::Crate));
    let on_tiles = view.tiles.iter().filter_map(|tile| Some((tile.cell.column, tile.mark?)));
    let mut marks: Vec<_> = on_tiles.chain(crates).collect();
    marks.sort();
    marks
}

fn standing_out(player: &Player) -> Vec<Pos> {
    player
        .board_screen()
        .board
        .tiles
        .iter()
        .filter(|tile| tile.highlighted)
        .map(|tile| tile.cell)
        .collect()
}

/// Racing a ghost, whose terms allow shuffles.
fn with_shuffles(board: &Board) -> Player {
    let mut ghost = Game::new(board.clone(), Terms::default());
    ghost.play(board.pairs()[0]).unwrap();
    let mut player = Player::new(1);
    player.open(&ghost.code(&Title::default()));
    player.send(Input::Row(0));
    player.press("Start");
    player
}

#[test]
fn a_held_tile_says_why_and_a_lock_shows_its_key() {
    let mut player =
        Player::on_board(&row("ABBACC#", &[(0, Mark::Ice), (1, KEY), (4, LOCK), (6, Mark::Crate)]));
    player.tap(at(3));
    for (column, why) in [(0, "ice"), (6, "crate"), (4, "key")] {
        player.tap(at(column));
        assert!(player.notice().contains(why), "{}", player.notice());
        assert_eq!(player.chosen(), [at(3)]);
    }
    assert_eq!(standing_out(&player), [at(1)]);
    player.tap(at(1));
    assert_eq!((player.notice().as_str(), standing_out(&player)), ("", vec![]));
}

#[test]
fn marks_go_with_a_sound_and_come_back_with_undo_and_after_a_restart() {
    let start = [(0, Mark::Ice), (1, KEY), (3, Mark::Crate), (5, LOCK), (6, Mark::Bomb(4))];
    let mut player = Player::on_board(&row("ABB#ACC", &start));
    player.tap(at(1));
    player.sounds();
    player.tap(at(2));
    assert_eq!(
        player.sounds(),
        [Sound::Match(0), Sound::Ice, Sound::Crate, Sound::Unlock, Sound::Fuse]
    );
    let cleared_marks = player.board_screen().board.cleared_marks;
    let lock = cleared_marks.iter().find(|cleared| cleared.mark == LOCK).unwrap();
    assert_eq!(
        (cleared_marks.len(), lock.at, lock.key),
        (4, Point::of(at(5)), Some(Point::of(at(1))))
    );
    player.wait(1000);
    assert!(player.board_screen().board.cleared_marks.is_empty());

    let mut player = player.restarted();
    player.send(Input::Row(0));
    player.press("Resume");
    assert_eq!(marks(&player), [(6, Mark::Bomb(3))]);
    player.act(Action::Undo);
    assert_eq!(marks(&player), start);
}

#[test]
fn a_veil_gives_nothing_away_until_it_is_lifted() {
    let mut player = Player::on_board(&row("ABBCCA", &[(0, Mark::Veil)]));
    let style = player.app.view().style;
    let veiled = |player: &Player| player.board_screen().board.tiles[0];
    let picture = style.tile_name(&player.board_screen().board.tiles[5]).replace(", F1", "");
    player.send(Input::Highlight(Point::of(at(5))));
    assert_eq!(standing_out(&player), [at(5)]);
    player.send(Input::Highlight(Point::of(at(0))));
    assert_eq!(standing_out(&player), []);

    assert!(veiled(&player).is_face_down());
    player.heard();
    player.tap(at(0));
    assert!(
        !veiled(&player).is_face_down() && player.heard().contains(&picture),
        "it shows while it is chosen"
    );
    assert_eq!(style.tile_name(&veiled(&player)), "face down, A1");
    player.play(pair(1, 2));
    assert!(player.heard().contains(&format!("Turned up: {picture}, A1")));
}

#[test]
fn a_blown_bomb_offers_rewind_and_restart_but_no_shuffle() {
    let mut player = with_shuffles(&row("AABBCC", &[(5, Mark::Bomb(2))]));
    for pair in [pair(0, 1), pair(2, 3)] {
        player.think();
        player.play(pair);
    }
    assert!(player.sounds().contains(&Sound::Blast));
    player.wait(1000);
    assert_eq!(player.menu().title, "The bomb went off");
    assert!(player.offers("Restart") && !player.offers("Shuffle"));
    player.wait(1000);
    player.press("Rewind");
    player.think();
    assert_eq!(marks(&player), [(5, Mark::Bomb(1))]);
    player.act(Action::Hint);
    assert_eq!(player.hinted(), Some(pair(4, 5)));
}

#[test]
fn a_shuffle_that_cannot_be_won_spends_nothing_and_offers_rewind() {
    let bombs = [(0, Mark::Bomb(2)), (1, Mark::Bomb(2)), (2, Mark::Bomb(2))];
    let mut player = with_shuffles(&row("AABBCC", &bombs));
    player.think();
    player.play(pair(4, 5));
    let before = player.grid();
    player.act(Action::Shuffle);
    assert!(player.menu().body.iter().any(|line| line.starts_with("No shuffle can save")));
    assert!(player.offers("Rewind") && !player.offers("Shuffle"));
    player.send(Input::Back);
    assert_eq!(player.grid(), before);
    player.act(Action::Undo);
    player.act(Action::Shuffle);
    assert_eq!(marks(&player), bombs);
    assert_eq!(player.board_screen().outlook.unwrap().standing, Winnability::Winnable);
}

#[test]
fn a_combo_shows_and_rises_in_the_campaign_but_does_not_score() {
    let mut player = Player::in_campaign(1);
    let mut points = 0;
    for count in 1..=4 {
        player.think();
        let pair = player.app.safe_pair().unwrap();
        player.tap(pair.0);
        player.tap(pair.1);
        let line = player.board_screen().board.links.pop().unwrap();
        assert!(line.combo == count && line.points <= 30);
        assert!(player.sounds().contains(&Sound::Match(count as u8 - 1)));
        points += line.points;
        player.wait(1000);
    }
    let combo = player.board_screen().combo.unwrap();
    assert_eq!(
        (combo.count, combo.multiplier, combo.left_ms, player.score()),
        (4, 1, 2000, points)
    );
    player.think();
    player.act(Action::Hint);
    assert_eq!(player.board_screen().combo, None);
}

#[test]
fn a_replay_shows_marks_and_combos() {
    let mut game =
        Game::new(row("AABBCC", &[(2, Mark::Ice), (5, Mark::Bomb(3))]), Terms::default());
    for pair in [pair(0, 1), pair(2, 3), pair(4, 5)] {
        game.pass_time(1000);
        game.play(pair).unwrap();
    }
    let mut player = Player::new(1);
    player.open(&game.code(&Title::default()));
    player.send(Input::Row(1));
    assert_eq!(marks(&player), [(2, Mark::Ice), (5, Mark::Bomb(3))]);
    player.wait(2100);
    assert_eq!(
        (marks(&player), player.board_screen().combo.unwrap().count),
        (vec![(5, Mark::Bomb(1))], 2)
    );
}

fn paint(player: &mut Player, mark: Mark, column: u8) {
    player.send(Input::MarkBrush(mark));
    player.tap(at(column));
}

fn stored_draft(player: &mut Player) -> String {
    let file = player.export();
    file.lines().find_map(|line| line.strip_prefix("draft ")).unwrap().into()
}

const DRAWN: [(u8, Mark); 5] =
    [(0, Mark::Ice), (2, LOCK), (3, Mark::Bomb(7)), (4, Mark::Veil), (6, Mark::Crate)];

#[test]
fn marks_are_painted_rubbed_out_kept_by_a_fill_and_stored_only_when_there_are_some() {
    let mut player = in_editor(1);
    (0..6).for_each(|column| player.tap(at(column)));
    paint(&mut player, Mark::Ice, 7);
    assert_eq!(player.notice(), "Put this on a tile.");
    paint(&mut player, Mark::Ice, 0);
    player.tap(at(0));
    assert_eq!((marks(&player), player.grid().tile_count()), (vec![], 6));
    assert_eq!(Envelope::open(&stored_draft(&mut player)).unwrap().version, 1);

    player.follow(&["More ways to play", "Editor"]);
    DRAWN.iter().for_each(|&(column, mark)| paint(&mut player, mark, column));
    assert!(player.board_screen().caption.unwrap().contains("no key"));
    assert_eq!(stored_draft(&mut player), DRAFT_V2.trim());

    player.follow(&["More ways to play", "Editor"]);
    paint(&mut player, KEY, 5);
    let drawn = marks(&player);
    player.act(Action::Fill);
    player.act(Action::Try);
    assert_eq!(marks(&player), drawn);
    player.clear_board();
}

#[test]
fn a_version_2_draft_still_opens() {
    let mut player = Player::start(config(1), Default::default());
    player.press("Skip");
    player.import(&format!("lianliankan progress 1\ndraft {}\nend\n", DRAFT_V2.trim()));
    player.go_home();
    player.follow(&["More ways to play", "Editor"]);
    assert_eq!(marks(&player), DRAWN);
}

/// Plays at random for as long as it can, and from then on follows hints and rewinds.
fn wins_with_help(level: &Level) -> bool {
    let mut player = Player::on_board(level.board());
    // A square room turns no board.
    player.send(Input::BoardArea { width: 1, height: 1 });
    let mut board = level.board().clone();
    while board.grid().tile_count() > 2
        && let pairs @ [_, ..] = &board.pairs()[..]
    {
        let pair = pairs[player.below(pairs.len())];
        board.play(pair).unwrap();
        player.play(pair);
        player.think();
    }
    for _ in 0..level.solution().len() + 2 {
        player.wait(1500);
        player.think();
        if !player.is_on_board() && !player.offers("Rewind") {
            break;
        } else if player.is_on_board() {
            player.act(Action::Hint);
        } else {
            player.press("Rewind");
        }
        if let Some(pair) = player.is_on_board().then(|| player.hinted()).flatten() {
            player.play(pair);
        }
    }
    player.wait(1500);
    player.menu().result_kind() == Some(&lianliankan_app::ResultKind::Cleared)
}

#[test]
fn hints_and_rewinds_win_a_sample_of_the_journey() {
    for level in Level::designed().step_by(13) {
        assert!(wins_with_help(&level), "level {}", level.number());
    }
}

#[test]
#[ignore = "takes half a minute"]
fn hints_and_rewinds_win_all_of_the_journey() {
    for level in Level::designed() {
        assert!(wins_with_help(&level), "level {}", level.number());
    }
}
