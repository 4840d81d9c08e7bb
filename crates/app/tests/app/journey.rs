//! The Journey: its map, stars, results and looks.

use journey::Level;
use lianliankan_app::{Action, Detail, Input, MemoryStorage, Reach, Sound, Stop, World};

use crate::player::{Player, config};

/// Never regenerate these. Levels 1 to 180 are cleared, and level 2 is in progress again.
const STARS: &str = include_str!("../fixtures/journey-v1/stars.txt");
const SAVED: &str = include_str!("../fixtures/journey-v1/journey.txt");

impl Player {
    fn in_journey() -> Self {
        let mut player = Self::new(1);
        player.press("Journey");
        player
    }

    /// On the home screen, with the Volcano just reached.
    fn traveller() -> Self {
        let storage = MemoryStorage::default();
        storage.set("stars", STARS);
        let mut player = Self::start(config(1), storage);
        player.press("Skip");
        player
    }

    /// Whether each star is earned, and whether it is new.
    fn stars(&self) -> Vec<(bool, bool)> {
        self.menu().stars().iter().map(|star| (star.earned, star.is_new)).collect()
    }

    fn stop(&self, number: usize) -> Stop {
        match self.menu().rows[number - 1].detail {
            Some(Detail::Level(stop)) => stop,
            other => panic!("{other:?} is no level"),
        }
    }

    /// Clears the board with this much more time before each move.
    fn clear_slowly(&mut self, pause_ms: u64) {
        while self.is_on_board() {
            self.wait(pause_ms);
            self.play_safely(1);
        }
        self.wait(1000);
    }

    /// Plays level 181 from its start, around its bomb.
    fn let_the_bomb_blow(&mut self) {
        let mut board = Level::new(181).unwrap().board().clone();
        while !board.is_blown() {
            let is_plain = |pos| board.mark(pos).is_none();
            let mut pairs = board.pairs().into_iter();
            let pair = pairs.find(|pair| is_plain(pair.0) && is_plain(pair.1)).unwrap();
            board.play(pair).unwrap();
            self.play(pair);
        }
        self.wait(3000);
    }
}

const NEW: (bool, bool) = (true, true);
const KEPT: (bool, bool) = (true, false);
const MISSED: (bool, bool) = (false, false);

#[test]
fn a_newcomer_is_in_level_one_after_two_taps_and_a_win_opens_the_next() {
    let mut player = Player::in_journey();
    assert_eq!(player.board_screen().heading, "Level 1");
    assert_eq!(player.app.view().style.world, Some(World::Garden));
    player.clear_board();
    player.sounds();
    (0..20).for_each(|_| player.wait(100));
    assert_eq!(player.sounds(), [0, 1, 2].map(Sound::Star));
    assert_eq!(player.stars(), [NEW; 3]);

    player.press("Map");
    let reaches = [1, 2, 3].map(|number| player.stop(number).reach);
    assert_eq!(reaches, [Reach::Cleared, Reach::Current, Reach::Locked]);
    assert_eq!((player.menu().selected, &*player.menu().worlds()[0].value), (1, "3 / 90"));
    player.follow(&["Level 3", "Play level 2"]);
    assert_eq!(player.board_screen().heading, "Level 2");
}

#[test]
fn each_star_is_earned_by_itself_and_kept() {
    let mut player = Player::in_journey();
    player.act(Action::Hint);
    assert_eq!(player.board_screen().solo().stars, Some([true, false, true]));
    player.clear_slowly(0);
    assert_eq!(player.stars(), [NEW, MISSED, NEW]);

    player.press("Play again");
    player.clear_slowly(5000);
    assert_eq!(player.stars(), [KEPT, NEW, MISSED]);
    assert_eq!(player.menu().body, ["You keep 3 of 3 stars for this level."]);
    assert_eq!(
        player.menu().result().unwrap().achievements.len(),
        1,
        "it is ranked, but not the fastest"
    );

    player.press("Play again");
    player.act(Action::Hint);
    player.clear_slowly(5000);
    assert_eq!(player.stars(), [KEPT, MISSED, MISSED], "a result shows what this try earned");
    player.press("Map");
    assert_eq!(player.stop(1).stars, [true; 3]);
}

#[test]
fn an_undo_costs_the_second_star_and_the_result_says_why() {
    let mut player = Player::in_journey();
    player.play_safely(1);
    player.act(Action::Undo);
    assert_eq!(player.board_screen().solo().stars, Some([true, false, true]));
    player.clear_slowly(0);
    assert_eq!(player.stars(), [NEW, MISSED, NEW]);
    assert_eq!(player.menu().body, ["Played with 1 undo."]);
}

#[test]
fn relaxed_play_that_is_switched_on_in_mid_level_starts_with_the_next_try() {
    let mut player = Player::in_journey();
    for _ in 0..5 {
        player.wait(4000);
        player.play_safely(1);
    }
    let before = (player.score(), player.board_screen().solo().stars);
    assert_eq!(before.1, Some([true, true, false]));
    player.act(Action::Pause);
    player.follow(&["Settings", "Relaxed play"]);
    player.send(Input::Back);
    player.press("Resume");
    assert_eq!((player.score(), player.board_screen().solo().stars), before);
    assert_eq!(player.notice(), "Relaxed play starts with your next try.");
}

#[test]
fn the_records_count_the_journey_and_the_wins_of_a_release_that_did_not() {
    let counts = |player: &mut Player| {
        player.see_records();
        ["Played", "Won"].map(|label| player.fact(label).parse::<u32>().unwrap())
    };
    let mut player = Player::in_journey();
    player.clear_slowly(0);
    player.press("Next level");
    player.play_safely(1);
    assert_eq!(counts(&mut player), [2, 1]);
    assert_eq!(counts(&mut player.restarted()), [2, 1]);

    let mut player = Player::traveller();
    let [_, won] = counts(&mut player);
    assert!(won >= 180);
    player.go_home();
    player.follow(&["Journey", "Level 1", "Start"]);
    player.clear_slowly(0);
    assert_eq!(counts(&mut player.restarted()), [won + 1; 2]);
}

#[test]
fn combos_multiply_the_score() {
    let level = Level::new(1).unwrap();
    let mut board = level.board().clone();
    let points = level.solution().iter().map(|&pair| board.play(pair).unwrap().link.points());
    let points: Vec<u32> = points.collect();
    let score = |player: &Player| player.menu().result().unwrap().score.as_ref().unwrap().points;

    let mut player = Player::in_journey();
    player.clear_slowly(3000);
    assert_eq!(score(&player), points.iter().sum::<u32>());
    player.press("Play again");
    player.clear_slowly(0);
    let multiplied = points.iter().zip([1, 1, 2, 2, 2, 3]).map(|(points, times)| points * times);
    assert_eq!(score(&player), multiplied.sum::<u32>());
    assert_eq!(player.fact("Best combo"), "6");
    assert_eq!(player.menu().result().unwrap().achievements, ["A new best!", "Your fastest yet!"]);
}

#[test]
fn relaxed_play_doubles_par_and_the_combo_window_and_has_bests_of_its_own() {
    let mut player = Player::in_journey();
    player.clear_slowly(4000);
    assert_eq!((player.stars()[2], &*player.fact("Best combo")), (MISSED, "1"));
    player.go_home();
    player.follow(&["Settings", "Relaxed play"]);
    player.go_home();
    player.follow(&["Journey", "Level 1"]);
    assert!(player.menu().facts.iter().all(|fact| fact.label != "Best time"));
    player.press("Start");
    player.clear_slowly(4000);
    assert_eq!((player.stars()[2], &*player.fact("Best combo")), (NEW, "6"));
    assert!(player.menu().result().unwrap().achievements.is_empty());
}

#[test]
fn a_level_lost_twice_can_be_passed_over() {
    let can_pass = |player: &Player| player.labels().contains(&"Skip this level".into());
    let mut player = Player::traveller();
    player.follow(&["Journey", "Play level 181", "Start"]);
    player.let_the_bomb_blow();
    assert!(!can_pass(&player));

    let mut player = player.restarted();
    player.follow(&["Continue", "Resume"]);
    player.wait(3000);
    assert!(!can_pass(&player), "a reload is no second loss");
    player.press("Restart");
    player.let_the_bomb_blow();
    player.press("Skip this level");
    assert_eq!(player.board_screen().heading, "Level 182");
    player.go_home();
    player.press("Journey");
    assert_eq!((player.stop(181).reach, player.stop(181).stars), (Reach::Open, [false; 3]));
}

#[test]
fn a_rewind_costs_the_second_star_and_counts_every_move_it_takes_back() {
    let mut player = Player::traveller();
    player.follow(&["Journey", "Play level 181", "Start"]);
    player.let_the_bomb_blow();
    player.think();
    let moves = player.value("Rewind").replace("move", "undo");
    assert!(moves.contains("undo"), "{moves}");
    player.press("Rewind");
    player.clear_slowly(0);
    assert_eq!(player.menu().body, [format!("Played with {moves}.")]);
    assert_eq!(player.stars()[..2], [NEW, MISSED]);
}

#[test]
fn a_level_in_progress_gives_way_to_another_with_a_notice_or_a_question() {
    let mut player = Player::traveller();
    player.follow(&["Journey", "Level 3", "Start"]);
    player.play_safely(1);
    player.go_home();
    player.follow(&["Journey", "Level 4", "Start"]);
    assert_eq!(player.notice(), "The game before is kept under Records.");

    player.play_safely(1);
    player.wait(60_000);
    player.go_home();
    player.follow(&["Journey", "Level 5"]);
    assert!(player.menu().body[0].contains("Level 4"), "{:?}", player.menu().body);
    assert_eq!(player.menu().body[1], "You can bring it back later, under Records.");
}

#[test]
fn a_trial_that_is_taken_up_from_another_copy_shows_in_its_own_world() {
    let mut first = Player::traveller();
    first.follow(&["Journey", "Trial 1", "Start"]);
    let world = first.app.view().style.world;
    let mut second = first.restarted();
    second.follow(&["Journey", "Trial 11", "Start"]);
    second.play_safely(1);
    assert_ne!(second.app.view().style.world, world);
    first.send(Input::Shown);
    assert_eq!(first.app.view().style.world, second.app.view().style.world);
}

#[test]
fn a_set_piece_ends_its_world_and_leads_into_the_next() {
    let mut player = Player::traveller();
    player.follow(&["Journey", "Level 30", "Start"]);
    player.clear_slowly(0);
    assert!(player.menu().banner().is_some());
    assert_eq!(player.value("Next level"), "Orchard");
    player.press("Next level");
    assert_eq!(player.app.view().style.music.unwrap().0, World::Orchard);
}

#[test]
fn only_the_looks_of_finished_worlds_can_be_chosen_for_other_modes() {
    let mut player = Player::traveller();
    player.follow(&["Settings", "Display"]);
    player.send(Input::Previous(player.row("Look")));
    assert_eq!(player.value("Look"), "Night market");
    player.send(Input::Back);
    player.press("Volume and music");
    player.set("Music", "Off");
    player.go_home();
    player.follow(&["More ways to play", "Free play", "Start"]);
    let style = player.app.view().style;
    assert_eq!((style.world, style.music), (Some(World::Market), None));
}

#[test]
fn a_chosen_look_deals_and_names_its_own_pictures() {
    let mut player = Player::traveller();
    player.follow(&["Settings", "Display"]);
    player.send(Input::Previous(player.row("Look")));
    player.go_home();
    player.follow(&["Classics", "Campaign", "New game", "Start"]);
    let (style, tiles) = (player.app.view().style, player.board_screen().board.tiles);
    assert!(tiles.iter().all(|tile| tile.kind.index() < 24));
    let name = |index| {
        let mut tile = tiles[0];
        tile.kind = rules::Kind::new(index).unwrap();
        style.tile_name(&tile).split(',').next().unwrap().to_owned()
    };
    assert_eq!([0, 23, 24].map(name), ["dumpling", "pretzel", "cat"]);
}

#[test]
fn an_import_adds_to_the_stars_and_a_second_adds_nothing() {
    let mut phone = Player::in_journey();
    phone.clear_slowly(5000);
    phone.go_home();
    let file = phone.export();

    let mut desktop = Player::in_journey();
    desktop.act(Action::Hint);
    desktop.clear_slowly(0);
    desktop.go_home();
    desktop.import(&file);
    let once = desktop.storage.get("stars");
    desktop.import(&file);
    assert_eq!(desktop.storage.get("stars"), once);
    desktop.press("Journey");
    assert_eq!(desktop.stop(1).stars, [true; 3]);
}

#[test]
fn the_first_stored_format_opens() {
    let player = Player::traveller();
    player.storage.set("journey", SAVED);
    let mut player = player.restarted();
    player.follow(&["Continue", "Resume"]);
    assert_eq!(
        (&*player.board_screen().heading, &*player.board_screen().pairs.value),
        ("Level 2", "7")
    );
    player.go_home();
    player.press("Journey");
    assert_eq!([player.stop(1).stars, player.stop(2).stars], [[true, false, true], [true; 3]]);
    assert_eq!(player.value("Level 2"), "3 of 3 stars · 0:04");
    assert_eq!(player.stop(181).reach, Reach::Current);
}

#[test]
fn three_perfect_levels_offer_a_jump_that_passes_no_lesson() {
    let mut player = Player::in_journey();
    let mut jumps = Vec::new();
    for _ in 1..=6 {
        if !player.is_on_board() {
            player.press("Start");
        }
        player.clear_board();
        jumps.push(player.labels().into_iter().find(|label| label.starts_with("Jump")));
        player.send(Input::Row(usize::from(jumps.len() == 6)));
    }
    // Level 4 brings gravity, level 6 ice and level 11 crates.
    let jumps: Vec<_> = jumps.iter().map(|it| it.as_deref().unwrap_or("")).collect();
    assert_eq!(jumps, ["", "", "", "Jump to level 6", "", "Jump to level 11"]);
    player.clear_board();
    player.press("Map");
    let reaches = [7, 11, 12, 13].map(|number| player.stop(number).reach);
    assert_eq!(reaches, [Reach::Open, Reach::Cleared, Reach::Current, Reach::Locked]);
}

#[test]
fn finishing_a_world_earns_its_look_and_says_so() {
    let mut player = Player::in_journey();
    loop {
        if !player.is_on_board() {
            player.press("Start");
        }
        let screen = player.board_screen();
        assert!(
            screen.outlook.is_none() && screen.buttons.iter().all(|it| it.action != Action::Rewind)
        );
        player.clear_board();
        if screen.heading == "Level 30" {
            break;
        }
        let jump = player.labels().iter().position(|label| label.starts_with("Jump"));
        player.send(Input::Row(jump.unwrap_or(0)));
    }
    assert_eq!(player.menu().body, ["Its look and tune are now yours in every mode."]);
    player.press("Use this look");
    player.go_home();
    player.follow(&["More ways to play", "Free play", "Start"]);
    assert_eq!(player.app.view().style.music.map(|(world, _)| world), Some(World::Garden));
    player.go_home();
    player.follow(&["Settings", "Display", "Look"]);
    assert_eq!(player.value("Look"), "Classic");
}
