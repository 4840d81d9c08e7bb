//! Races: against computers, on one screen, and in a room.

use lianliankan_app::{Action, Contest, Date, Input, Point, ResultKind, World};
use rules::envelope::Envelope;
use rules::{Board, Gravity};

use crate::party::{Party, match_one};
use crate::player::Player;

fn contest(player: &Player) -> Contest {
    player.board_screen().contest().unwrap().clone()
}

fn setting_up(way: &str) -> Player {
    let mut player = Player::new(1);
    player.follow(&["Play together", way]);
    player
}

fn race_to_the_end(player: &mut Player) {
    while player.is_on_board() {
        if !player.pairs().is_empty() {
            match_one(player);
        }
        player.wait(400);
    }
}

#[test]
fn a_quick_player_wins_a_best_of_three_against_seven_computers() {
    let mut player = setting_up("Against the computer");
    player.press("Your own rules");
    player.set("Rivals", "7");
    player.follow(&["Best of three", "Items", "Start"]);
    assert_eq!((contest(&player).countdown, contest(&player).rivals.len()), (Some(3), 7));
    race_to_the_end(&mut player);
    assert_eq!(player.menu().result().unwrap().podium[0].label, "You");
    assert_eq!(player.menu().table.unwrap().lines.len(), 8);
    player.press("Next round");
    race_to_the_end(&mut player);
    assert_eq!(
        (player.menu().title.as_str(), player.menu().result_kind()),
        ("You win!", Some(&ResultKind::Cleared))
    );
    player.press("Rematch");
    assert_eq!(player.board_screen().heading, "Round 1");
}

#[test]
fn computers_stand_still_during_a_pause_and_win_against_nobody() {
    let mut player = setting_up("Against the computer");
    player.press("Start");
    player.wait(20_000);
    let rivals = contest(&player).rivals;
    assert!(rivals.iter().any(|rival| rival.cleared_permille > 0));
    player.send(Input::Hidden);
    player.wait(300_000);
    assert_eq!(player.app.wake_in_ms(), None);
    player.press("Resume");
    assert_eq!(contest(&player).rivals[0].grid, rivals[0].grid);
    player.wait(600_000);
    assert!(player.menu().title.ends_with(" wins"));
}

/// Plays the first pair on the second player's table.
fn second_player_matches(player: &mut Player) {
    let view = player.board_screen().second_player().unwrap().board.clone();
    let mut grid =
        rules::Grid::filled(view.columns.into(), view.rows.into(), rules::Cell::Empty).unwrap();
    view.tiles.iter().for_each(|tile| _ = grid.set(tile.cell, rules::Cell::Tile(tile.kind)));
    let pair = Board::new(grid, Gravity::None, view.edge).pairs()[0];
    for pos in [pair.0, pair.1] {
        player.send(Input::SecondPlayer(Input::Tap(Point::of(pos)).into()));
    }
}

#[test]
fn two_players_choose_at_once_without_disturbing_each_other() {
    let mut player = setting_up("Two on one screen");
    player.press("Start");
    player.wait(3000);
    let pair = player.pairs()[0];
    player.tap(pair.0);
    second_player_matches(&mut player);
    assert_eq!(player.chosen(), [pair.0]);
    player.tap(pair.1);
    second_player_matches(&mut player);
    let shown = player.board_screen();
    assert_eq!(
        (shown.board.tiles.len(), shown.second_player().unwrap().board.tiles.len()),
        (46, 44)
    );
}

#[test]
fn every_attack_reaches_the_rival_and_a_mirrored_board_is_played_as_shown() {
    let mut met = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let mut player = Player::new(seed);
        player.follow(&["Play together", "Two on one screen", "Start"]);
        player.wait(3000);
        (0..5).for_each(|_| second_player_matches(&mut player));
        let (before, action) =
            (player.grid(), player.board_screen().second_player().unwrap().buttons[2].action);
        player.send(Input::SecondPlayer(Input::Action(action).into()));
        let marked =
            player.board_screen().board.tiles.iter().filter(|tile| tile.mark.is_some()).count();
        match action {
            Action::Mirror => {
                let flipped = |row: &str| row.chars().rev().collect::<String>();
                let shown: Vec<_> = player.grid().to_string().lines().map(flipped).collect();
                assert_eq!(shown.join("\n"), before.to_string());
                match_one(&mut player);
                assert_eq!(player.grid().tile_count(), 46);
            }
            Action::Freeze => {
                match_one(&mut player);
                assert!(contest(&player).is_frozen && player.grid() == before);
            }
            Action::Fog => assert_eq!(marked, 48 * 2 / 5),
            Action::Frost => assert!((1..=4).contains(&marked)),
            _ => continue,
        }
        assert!(player.notice().starts_with("Player 2 → Player 1: "), "{}", player.notice());
        met.insert(format!("{action:?}"));
    }
    assert_eq!(met.len(), 4, "{met:?}");
}

#[test]
fn friends_race_in_a_room_and_ask_for_a_rematch() {
    let mut party = Party::racing();
    assert_eq!(party.players[0].grid(), party.players[1].grid());
    assert!(!contest(&party.players[0]).rivals[0].name.contains(char::is_control));
    party.invite("Cy", "Join");
    assert!(party.players[2].board_screen().is_only_shown());
    party.clear(1);
    assert_eq!(contest(&party.players[0]).place.unwrap().value, "2 / 2");
    party.wait(22_000);
    assert_eq!(party.players[1].menu().title, "You win!");
    party.players.iter_mut().for_each(|player| player.press("Rematch"));
    party.wait(1000);
    assert_eq!(contest(&party.players[0]).rivals.len(), 2);
}

#[test]
fn a_rematch_names_who_waits_and_ends_with_the_last_rival() {
    let mut party = Party::racing();
    party.clear(1);
    party.wait(22_000);
    party.players[0].press("Rematch");
    party.players[1].press("Back to the room");
    party.wait(1000);
    assert!(party.players[0].menu().body[0].starts_with("Waiting for <b>Bo"));
    assert!(party.players[1].menu().body.contains(&"Ann wants a rematch.".into()));
    assert!(party.players[1].offers("Rematch"));
    party.players[1].open("cat - 猫\ndog - 狗");
    assert_eq!(party.players[1].notice(), "Leave the room first.");
    party.players[1].press("Leave the room");
    party.wait(1000);
    assert_eq!(party.players[0].menu().body, ["Nobody is left to race."]);
    assert!(!party.players[0].offers("Rematch"));
}

#[test]
fn a_move_shows_at_once_while_the_line_is_down_and_counts_once_it_is_back() {
    let mut party = Party::racing();
    party.exchange.borrow_mut().is_down = true;
    party.exchange.borrow_mut().cut_every_line();
    party.wait(1000);
    match_one(&mut party.players[1]);
    assert_eq!(party.players[1].grid().tile_count(), 46);
    party.exchange.borrow_mut().is_down = false;
    party.wait(5000);
    assert_eq!(contest(&party.players[0]).rivals[0].grid, party.players[1].grid());
}

#[test]
fn a_reload_gives_the_seat_back_and_no_export_holds_its_token() {
    let mut party = Party::racing();
    match_one(&mut party.players[1]);
    party.wait(200);
    let grid = party.players[1].grid();
    let mut reloaded = party.connect(party.players[1].restarted());
    let file = reloaded.export();
    let options = file.lines().find_map(|line| line.strip_prefix("preferences ")).unwrap();
    let options: Vec<(String, String)> = Envelope::open(options).unwrap().read().unwrap();
    assert_eq!(options.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["welcomed", "name"]);

    reloaded.press("Back to the room");
    party.players[1] = reloaded;
    party.wait(1000);
    assert_eq!(party.players[1].grid(), grid);
}

#[test]
fn a_reload_after_midnight_goes_straight_back_to_the_board() {
    let mut party = Party::racing();
    match_one(&mut party.players[1]);
    party.wait(200);
    let grid = party.players[1].grid();
    party.players[1].config.today = Date::new(2027, 3, 2);
    assert!(party.players[1].restarted().offers("Back to the room"));
    party.reload(1, 120_000);
    assert_eq!(party.players[1].grid(), grid);
}

#[test]
fn the_podium_of_a_best_of_three_goes_by_wins() {
    let mut party = Party::new();
    party.invite("Cy", "Join");
    party.players[0].follow(&["Rules", "Best of three"]);
    party.wait(1000);
    party.players[0].send(Input::Back);
    party.players[0].press("Start");
    for order in [[0, 1, 2], [2, 0, 1], [2, 1, 0]] {
        party.wait(10_000);
        order.into_iter().for_each(|who| party.clear(who));
    }
    party.wait(2000);
    let menu = party.players[1].menu();
    let steps: Vec<_> =
        menu.result().unwrap().podium.iter().map(|it| [&it.label[..2], &it.value]).collect();
    assert_eq!(steps, [["Cy", "2 wins"], ["An", "1 win"], ["<b", "0 wins"]]);
    assert_eq!(menu.table.unwrap().lines[1][..2], ["2", "Ann"]);
}

#[test]
fn a_race_that_is_ended_level_is_a_draw() {
    let mut party = Party::racing();
    party.players[0].act(Action::Options);
    party.players[0].press("End the race for everyone");
    party.wait(2000);
    for menu in party.players.iter().map(Player::menu) {
        assert_eq!((menu.title.as_str(), menu.result().unwrap().podium.len()), ("A draw", 0));
        assert!(menu.table.unwrap().lines.iter().all(|line| line[0] == "1"));
    }
}

#[test]
fn the_last_race_of_a_server_that_is_stopping_shows_its_result() {
    let mut party = Party::racing();
    party.exchange.borrow_mut().drain();
    party.clear(0);
    party.wait(25_000);
    let menu = party.players[1].menu();
    assert_eq!(menu.title, "Ann wins");
    assert_eq!(menu.body, ["The server is shutting down."]);
    assert_eq!(party.players[1].labels(), ["Back"]);
}

#[test]
fn the_second_tap_on_join_presses_nothing_in_the_lobby() {
    for gap in [300, 500, 700] {
        let mut party = Party::new();
        // The lobby then comes 200 ms after the first tap.
        party.exchange.borrow_mut().trickles = true;
        party.arrive("Cy", "Join");
        party.wait(gap);
        let guest = &mut party.players[2];
        guest.app.take_effects();
        guest.press("Copy the link");
        assert_eq!(guest.app.take_effects(), [], "after {gap} ms");
    }
}

#[test]
fn a_double_tap_on_an_item_spends_one() {
    let held = |player: &Player| -> Vec<Action> {
        let places = player.board_screen().buttons.into_iter().skip(2).take(3);
        places.filter(|button| button.enabled).map(|button| button.action).collect()
    };
    let mut tried = 0;
    for seed in 0..20 {
        let mut player = Player::new(seed);
        player.follow(&["Play together", "Two on one screen", "Start"]);
        player.wait(3000);
        (0..10).for_each(|_| match_one(&mut player));
        let [first, second] = held(&player)[..] else { continue };
        for _ in 0..2 {
            player.act(held(&player)[0]);
            player.wait(150);
        }
        assert_eq!(held(&player), [second], "seed {seed}");
        tried += usize::from(first != second);
    }
    assert!(tried > 0);
}

#[test]
fn when_the_server_is_gone_the_board_can_be_finished_alone() {
    let mut party = Party::racing();
    match_one(&mut party.players[0]);
    party.wait(100);
    let (grid, score) = (party.players[0].grid(), party.players[0].score());
    party.exchange.borrow_mut().is_down = true;
    party.exchange.borrow_mut().cut_every_line();
    party.wait(1000);
    assert!(party.players[0].notice().contains("finish alone from the menu"));
    party.players[0].send(Input::Back);
    assert!(party.players[0].offers("Finish the board alone"));
    party.wait(60_000);
    let player = &mut party.players[0];
    assert_eq!(player.menu().body, ["The server games.example does not answer."]);
    player.follow(&["Finish the board alone", "Resume"]);
    assert_eq!((player.grid(), player.score()), (grid, score));
    assert!(player.time().starts_with("1:0"), "{}", player.time());
    assert!(!player.restarted().offers("Back to the room"));
}

#[test]
fn the_host_sets_the_rules_and_removes_a_guest() {
    let mut party = Party::new();
    party.players[0].follow(&["Rules", "Best of three"]);
    party.wait(1000);
    let guest = &party.players[1];
    assert_eq!(guest.menu().rows[guest.row("Rules")].about, "8 × 6 · Items · Best of three");
    party.players[0].send(Input::Back);
    party.players[0].press("Players");
    let name = party.players[0].labels().pop().unwrap();
    party.players[0].follow(&[&name, "Remove from the room"]);
    party.wait(1000);
    assert_eq!(party.players[1].menu().body, ["The host removed you from the room."]);
}

#[test]
fn with_no_server_the_page_says_how_to_get_one_and_offers_the_other_ways() {
    let player = setting_up("With friends");
    assert!(player.menu().body[0].contains("lianliankan serve"));
    assert!(player.offers("Against the computer") && player.offers("Two on one screen"));
}

#[test]
fn a_new_host_hears_who_left_and_keeps_the_rules_on_opening_them() {
    let mut party = Party::new();
    party.players[0].follow(&["Rules", "Best of three", "Gravity"]);
    party.wait(500);
    let rules = |player: &Player| player.menu().rows[player.row("Rules")].about.clone();
    let before = rules(&party.players[1]);
    assert!(before.contains("Best of three"));
    (0..2).for_each(|_| party.players[0].send(Input::Back));
    party.players[0].press("Leave the room");
    party.wait(1000);
    assert_eq!(party.players[1].notice(), "Ann has left the room.");
    party.players[1].press("Rules");
    party.wait(500);
    assert_eq!(party.players[1].value("Best of three"), "On");
    party.players[1].send(Input::Back);
    assert_eq!(rules(&party.players[1]), before);
}

#[test]
fn the_browsers_back_button_keeps_a_seat_which_hides_no_saved_game() {
    let mut party = Party::racing();
    party.players[1].go_home();
    party.players[1].follow(&["Classics", "Campaign", "New game", "Start"]);
    party.players[1].play_safely(1);
    party.players[1].go_home();
    assert!(party.players[1].offers("Continue"));
    party.players[1].press("Back to the room");
    party.wait(1000);
    assert!(party.players[1].board_screen().is_game());
}

#[test]
fn an_item_is_explained_when_earned_and_a_raised_shield_and_the_team_are_named() {
    let earns_shield = |seed| {
        let mut player = Player::new(seed);
        player.follow(&[
            "Play together",
            "Against the computer",
            "Your own rules",
            "Two teams",
            "Start",
        ]);
        player.wait(3000);
        (0..5).for_each(|_| match_one(&mut player));
        (player.board_screen().buttons[2].action == Action::Shield).then_some(player)
    };
    let mut player = (0..60).find_map(earns_shield).unwrap();
    assert_eq!(player.notice(), "Shield: stops the next attack");
    player.act(Action::Shield);
    assert_eq!(player.board_screen().heading, "Race · Red team · Shield");
}

#[test]
fn the_ladder_is_climbed_by_winning_and_its_races_are_in_the_records() {
    let mut player = setting_up("Against the computer");
    assert_eq!([player.fact("Ladder"), player.fact("Rivals")], ["1 / 10", "1"]);
    player.press("Start");
    player.wait(600_000);
    assert!(!player.offers("Next rivals"));
    player.press("Rematch");
    race_to_the_end(&mut player);
    player.press("Next rivals");
    player.wait(3000);
    match_one(&mut player);

    let mut player = player.restarted();
    player.follow(&["Continue", "Resume"]);
    assert_eq!(player.board_screen().heading, "Ladder 2 / 10");
    assert_eq!(player.app.view().style.world, Some(World::Orchard));
    race_to_the_end(&mut player);
    player.see_records();
    assert_eq!(player.menu().table.unwrap().lines, [["Ladder", "–", "3", "2"]]);
    let mut elsewhere = Player::new(2);
    elsewhere.import(&player.export());
    elsewhere.follow(&["Play together", "Against the computer"]);
    assert_eq!(elsewhere.fact("Ladder"), "3 / 10");
}

#[test]
fn a_winner_waits_for_no_computer() {
    let mut player = setting_up("Against the computer");
    player.press("Start");
    player.wait(3000);
    while !player.pairs().is_empty() {
        player.wait(100);
        match_one(&mut player);
    }
    player.wait(500);
    assert_eq!(player.menu().title, "You win!");
}

#[test]
fn a_winner_watches_their_friend_and_the_race_counts_once_for_both() {
    let mut party = Party::racing();
    let worlds = party.players.iter().map(|player| player.app.view().style.world);
    assert!(matches!(worlds.collect::<Vec<_>>()[..], [Some(one), Some(other)] if one == other));
    while !party.players[0].pairs().is_empty() {
        match_one(&mut party.players[0]);
        party.wait(100);
    }
    party.wait(1000);
    let screen = party.players[0].board_screen();
    assert_eq!(screen.caption.as_deref(), Some("Cleared! Place 1 / 2"));
    assert!(screen.is_only_shown() && screen.contest().unwrap().rivals.len() == 1);
    party.wait(21_000);
    party.reload(0, 1000);
    party.wait(1000);
    for (player, won) in party.players.iter_mut().zip(["1", "0"]) {
        player.see_records();
        assert_eq!(player.menu().table.unwrap().lines, [["With friends", "–", "1", won]]);
    }
}

#[test]
fn on_one_screen_a_notice_shows_on_the_side_of_whom_it_is_for() {
    let mut player = setting_up("Two on one screen");
    player.press("Start");
    player.wait(3000);
    let sides = |player: &Player| {
        let first = player.board_screen();
        [&first, first.second_player().unwrap()].map(|it| it.contest().unwrap().shows_notice)
    };
    player.send(Input::SecondPlayer(Input::Action(Action::Undo).into()));
    assert_eq!(sides(&player), [false, true]);
    player.wait(100);
    player.act(Action::Undo);
    assert_eq!(sides(&player), [true, false]);
}
