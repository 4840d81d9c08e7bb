//! Hints, the indicator and rewind.

use lianliankan_app::{Action, Input, ResultKind, Winnability};
use rules::{Board, Edge, Gravity, Pair, Pos};

use crate::player::{Player, board};

/// Taking the two middle `A`s strands the other two; the `C`s play on regardless.
fn trap() -> Player {
    let mut player = Player::on_board(&trap_board());
    player.think();
    player
}

fn trap_board() -> Board {
    board("AA### #A..# ###A# CCCC#", Gravity::None, Edge::Closed)
}

fn standing(player: &Player) -> Winnability {
    player.board_screen().outlook.unwrap().standing
}

const FATAL: Pair = Pair(Pos::new(0, 1), Pos::new(1, 1));

#[test]
fn a_lost_position_gets_no_hint_but_an_offer_to_rewind() {
    let mut player = trap();
    player.play(Pair(Pos::new(3, 0), Pos::new(3, 1)));
    player.think();
    let safe = player.grid();
    player.play(FATAL);
    player.think();
    assert_eq!(standing(&player), Winnability::Lost);

    player.act(Action::Hint);
    assert_eq!(player.labels(), ["Rewind", "Shuffle", "Restart", "Back to the board"]);
    player.press("Rewind");
    assert_eq!(
        (player.grid(), standing(&player), player.score()),
        (safe, Winnability::Winnable, 10)
    );
    player.clear_board();
    assert_eq!(player.menu().body.last().unwrap(), "Played with 1 undo.");
}

#[test]
fn a_stuck_puzzle_offers_rewind_past_every_lost_move() {
    let mut player = trap();
    let start = player.grid();
    player.play(FATAL);
    player.play(Pair(Pos::new(3, 0), Pos::new(3, 1)));
    player.play(Pair(Pos::new(3, 2), Pos::new(3, 3)));
    assert_eq!(
        (player.menu().title.as_str(), player.value("Rewind").as_str()),
        ("No moves left", "3 moves")
    );
    player.press("Rewind");
    player.think();
    assert_eq!(player.grid(), start);
}

#[test]
fn a_refused_shuffle_leaves_the_offer_standing() {
    let mut player = Player::on_board(&board("CC#A#A", Gravity::None, Edge::Closed));
    player.play(Pair(Pos::new(0, 0), Pos::new(0, 1)));
    player.press("Shuffle");
    assert_eq!(player.menu().title, "No moves left");
    assert_eq!(player.notice(), "The stones leave no way to win, whatever the tiles.");
}

#[test]
fn a_hint_asked_before_the_solver_is_done_comes_when_it_is() {
    let mut player = Player::on_board(&trap_board());
    player.act(Action::Hint);
    assert_eq!((player.hinted(), player.notice().as_str()), (None, "Looking for a safe move…"));
    player.think();
    assert!(player.hinted().is_some_and(|pair| pair != FATAL));
    assert_eq!(player.notice(), "");
}

#[test]
fn the_campaign_warns_of_a_dead_end_without_interrupting_or_spending() {
    let lost = (0..200).find_map(|seed| {
        let mut player = Player::new(seed);
        player.follow(&["Classics", "Campaign"]);
        player.set("Difficulty", "Hard");
        player.follow(&["New game", "Start"]);
        while player.is_on_board() && standing(&player) != Winnability::Lost {
            player.play_at_random();
            player.think();
        }
        player.is_on_board().then_some(player)
    });
    let mut player = lost.expect("random play meets a dead end");
    assert_eq!(player.board_screen().outlook.unwrap().text, "Dead end ahead");
    player.act(Action::Hint);
    player.press("Back to the board");
    assert_eq!(player.count(Action::Hint), Some(8));

    player.act(Action::Pause);
    player.follow(&["Settings", "Display", "Show if winnable"]);
    player.send(Input::Back);
    player.send(Input::Back);
    player.press("Resume");
    assert_eq!(player.board_screen().outlook, None);
}

/// Plays some random moves on 16 × 9 with no free shuffles, then only hints and offered rewinds.
fn hints_win(games: u64) {
    for gravity in 0..Gravity::ALL.len() {
        let mut player = Player::new(gravity as u64);
        player.follow(&["More ways to play", "Free play"]);
        for (label, value) in
            [("Columns", "16"), ("Rows", "9"), ("Kinds", "36"), ("Shuffle when stuck", "Off")]
        {
            player.set(label, value);
        }
        (0..gravity).for_each(|_| player.press("Gravity"));
        player.press("Start");
        let mut rewinds = 0;
        for game in 0..games {
            for _ in 0..player.below(72) {
                if player.is_on_board() {
                    player.play_at_random();
                }
            }
            while player.is_on_board() || player.menu().result_kind() != Some(&ResultKind::Cleared)
            {
                if !player.is_on_board() {
                    player.press("Rewind");
                    player.think();
                    rewinds += 1;
                    assert_eq!(
                        standing(&player),
                        Winnability::Winnable,
                        "gravity {gravity}, game {game}"
                    );
                }
                player.act(Action::Hint);
                player.think();
                if player.is_on_board() {
                    player.play(player.hinted().expect("a hint or an offer"));
                }
            }
            player.app.take_effects();
            player.press("New board");
        }
        player.go_home();
        player.follow(&["Records"]);
        assert_eq!(player.fact("Won"), games.to_string());
        println!("{}: won {games} of {games}, with {rewinds} rewinds", Gravity::ALL[gravity]);
    }
}

#[test]
fn following_hints_always_wins() {
    hints_win(3);
}

#[test]
#[ignore = "takes minutes: run with --release"]
fn following_hints_wins_a_thousand_games_in_each_gravity() {
    hints_win(1000);
}
