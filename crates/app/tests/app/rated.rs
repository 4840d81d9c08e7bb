//! Difficulties, rated puzzles and the Journey's trials.

use lianliankan_app::{Action, App, Input, MemoryStorage};
use rules::{Board, Edge, Gravity};

use crate::player::{Player, config};

const MORE: &str = "More ways to play";

impl Player {
    fn start_shisen(&mut self, difficulty: &str) {
        self.go_home();
        self.follow(&[MORE, "Shisen-Sho"]);
        self.set("Difficulty", difficulty);
        self.press(if self.offers("Start") { "Start" } else { "New game" });
        self.think();
    }

    fn start_rated_puzzle(&mut self) {
        self.go_home();
        self.follow(&[MORE, "Puzzles", "Rated"]);
        self.pass_intro();
    }

    fn pass_intro(&mut self) {
        if !self.is_on_board() {
            self.press(if self.offers("Start") { "Start" } else { "Resume" });
        }
    }

    fn rating(&mut self) -> u32 {
        self.go_home();
        self.follow(&[MORE, "Puzzles"]);
        self.value("Rated").parse().unwrap()
    }

    fn solve_rated_puzzles(&mut self, count: usize) {
        for _ in 0..count {
            self.start_rated_puzzle();
            self.clear_board();
        }
    }

    /// Loses a small board of free play at random, and gives the positions on the way.
    fn lose_a_game(&mut self) -> Vec<rules::Grid> {
        self.go_home();
        self.follow(&[MORE, "Free play"]);
        for (label, value) in
            [("Columns", "6"), ("Rows", "4"), ("Kinds", "6"), ("Difficulty", "Medium")]
        {
            self.set(label, value);
        }
        self.set("Shuffle when stuck", "Off");
        self.press("Start");
        for _ in 0..30 {
            self.think();
            let mut positions = Vec::new();
            while self.is_on_board() && !self.pairs().is_empty() {
                positions.push(self.grid());
                self.play_at_random();
            }
            self.wait(3000);
            self.think();
            if !self.offers("New board") {
                return positions;
            }
            self.press("New board");
        }
        panic!("random play won every game");
    }
}

fn wins_of_200(player: &mut Player) -> usize {
    let start = Board::new(player.grid(), Gravity::None, Edge::Open);
    let mut is_won = || {
        let mut board = start.clone();
        while let pairs @ [_, ..] = &board.pairs()[..] {
            board.play(pairs[player.below(pairs.len())]).unwrap();
        }
        board.is_won()
    };
    (0..200).filter(|_| is_won()).count()
}

#[test]
fn expert_deals_are_hard_one_after_another_and_start_with_no_indicator() {
    let mut player = Player::new(1);
    player.start_shisen("Expert");
    let first = player.grid();
    assert!(wins_of_200(&mut player) < 10 && player.board_screen().outlook.is_none());
    player.act(Action::NewDeal);
    assert_eq!(player.menu().title, "Dealing…");
    player.think();
    assert!(player.grid() != first && wins_of_200(&mut player) < 10);

    player.start_shisen("Easy");
    assert!(wins_of_200(&mut player) > 140 && player.board_screen().outlook.is_some());
}

#[test]
fn each_difficulty_has_its_own_records_which_an_export_carries() {
    let mut player = Player::new(2);
    for difficulty in ["Unrated", "Easy", "Medium"] {
        player.start_shisen(difficulty);
        player.clear_board();
    }
    let (file, mut other) = (player.export(), Player::new(3));
    other.import(&file);
    other.see_records();
    let lines = other.menu().table.unwrap().lines;
    let names: Vec<_> = lines.iter().map(|line| line[0].replace("Shisen-Sho 18 × 8", "")).collect();
    assert_eq!(names, ["", " · Easy", " · Medium"]);
    assert!(lines.iter().all(|line| line[1] != "–" && line[3] == "1"), "{lines:?}");
}

#[test]
fn a_size_that_cannot_reach_a_difficulty_says_so() {
    let mut player = Player::new(1);
    player.follow(&[MORE, "Free play"]);
    for (label, value) in [("Columns", "4"), ("Rows", "4"), ("Kinds", "8"), ("Difficulty", "Hard")]
    {
        player.set(label, value);
    }
    player.press("Start");
    player.think();
    assert!(player.menu().body[1].starts_with("No such board was found"));
    player.press("Back");
    assert_eq!(player.value("Difficulty"), "Hard");
    player.follow(&["Start", "Play an unrated board"]);
    assert_eq!(player.board_screen().board.tiles.len(), 16);
}

#[test]
fn shisen_sho_starts_at_medium_and_free_play_unrated() {
    for (mode, difficulty) in [("Shisen-Sho", "Medium"), ("Free play", "Unrated")] {
        let mut player = Player::new(1);
        player.follow(&[MORE, mode]);
        assert_eq!(player.value("Difficulty"), difficulty);
    }
}

#[test]
fn a_lost_game_of_shisen_sho_comes_back_however_early_it_was_lost() {
    let mut player = Player::new(1);
    player.start_shisen("Expert");
    while player.is_on_board() && !player.pairs().is_empty() {
        player.play_at_random();
    }
    player.wait(3000);
    player.think();
    player.press("Rewind");
    let lost_on = player.grid();
    assert!(lost_on.tile_count() > 40);
    player.solve_rated_puzzles(3);
    player.press("Next puzzle");
    assert_eq!((player.board_screen().heading, player.grid()), ("From your game".into(), lost_on));
}

#[test]
fn only_an_unaided_first_try_raises_the_rating() {
    let mut player = Player::new(1);
    assert_eq!(player.rating(), 1000);
    assert!(player.menu().body.iter().any(|text| text.contains("simulated players")));
    player.solve_rated_puzzles(1);
    assert!(player.fact("Your rating").contains("(+"));
    let raised = player.rating();
    assert!(raised > 1000);

    player.start_rated_puzzle();
    player.play_safely(1);
    player.act(Action::Undo);
    player.clear_board();
    let lowered = player.rating();
    assert!(lowered < raised);

    player.start_rated_puzzle();
    player.act(Action::Pause);
    player.press("Next puzzle");
    assert!(player.rating() < lowered);
}

#[test]
fn a_dead_end_in_a_rated_puzzle_says_what_it_cost() {
    let meets_dead_end = |seed| {
        let mut player = Player::new(seed);
        player.start_rated_puzzle();
        while player.is_on_board() && !player.pairs().is_empty() {
            player.play_at_random();
        }
        player.wait(3000);
        player.think();
        player.offers("Rewind").then_some(player)
    };
    let player = (1..20).find_map(meets_dead_end).unwrap();
    assert!(player.fact("Your rating").contains("(-"));
}

#[test]
fn a_puzzle_that_was_left_comes_back_and_puzzles_follow_the_rating() {
    let mut player = Player::new(4);
    player.start_rated_puzzle();
    player.play_safely(1);
    let left = player.grid();
    player.go_home();
    let mut player = player.restarted();
    player.start_rated_puzzle();
    assert_eq!(player.grid(), left);
    player.clear_board();
    for _ in 0..8 {
        let own = player.rating();
        player.solve_rated_puzzles(1);
        assert!(player.fact("Puzzle’s rating").parse::<u32>().unwrap().abs_diff(own) < 150);
    }
}

#[test]
fn a_lost_game_comes_back_once_as_a_puzzle_that_can_be_won() {
    let mut player = Player::new(5);
    let positions = player.lose_a_game();
    player.solve_rated_puzzles(3);
    player.press("Next puzzle");
    assert_eq!(player.board_screen().heading, "From your game");
    assert!(positions.contains(&player.grid()));
    player.clear_board();
    for _ in 0..4 {
        player.press("Next puzzle");
        player.pass_intro();
        assert_eq!(player.board_screen().heading, "Rated puzzle");
        player.clear_board();
    }
}

#[test]
fn imports_add_each_attempt_once() {
    let (mut player, mut other) = (Player::new(1), Player::new(2));
    player.solve_rated_puzzles(2);
    let (rating, file) = (player.rating(), player.export());
    for _ in 0..2 {
        other.go_home();
        other.import(&file);
        assert_eq!(other.rating(), rating);
    }
}

#[test]
fn version_1_of_the_puzzle_history_opens_whole() {
    let storage = MemoryStorage::default();
    storage.set("puzzle-history", include_str!("../fixtures/puzzles-v1/puzzle-history.txt"));
    let mut player = Player::start(config(1), storage);
    player.press("Skip");
    assert_eq!(player.rating(), 1175);
    player.start_rated_puzzle();
    assert_eq!(player.board_screen().heading, "From your game");
}

#[test]
fn stars_open_the_first_trial_whose_win_shows_on_the_map() {
    let mut player = Player::new(1);
    player.press("Journey");
    for level in 1..=8 {
        player.pass_intro();
        player.clear_board();
        if level == 7 {
            player.press("Map");
            assert_eq!(player.value("Trial 1"), "Opens at level 9 with ★ 21 / 18");
            player.press("Level 8");
        } else {
            player.press(if level < 8 { "Next level" } else { "Map" });
        }
    }
    let is_open = |player: &Player, name| player.menu().rows[player.row(name)].enabled;
    assert!(is_open(&player, "Trial 1") && !is_open(&player, "Trial 2"));
    player.press("Trial 1");
    assert!(player.menu().body[0].contains("crosswise"));
    player.press("Start");
    player.clear_board();
    assert_eq!(player.row("Map"), 0);
    player.press("Map");
    assert!(player.value("Trial 1").starts_with("0:0"));
    assert_eq!(player.value("Level 9"), "");
}

#[test]
fn the_puzzles_are_fetched_only_when_one_is_played() {
    let mut player = Player::new(1);
    player.start_rated_puzzle();
    player.play_safely(1);
    player.go_home();
    player.app = App::without_deferred(player.config.clone(), Box::new(player.storage.clone()));
    player.send(Input::Row(player.row("Continue")));
    assert_eq!(player.menu().title, "Loading");
    player.app.add_deferred();
    player.app.add_puzzles(Some(puzzles::RATED.into()));
    player.press("Resume");
    assert_eq!(player.board_screen().heading, "Rated puzzle");
}
