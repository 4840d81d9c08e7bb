//! Codes, links, replays and ghost races.

use lianliankan_app::{Action, Config, Input, Locale, MemoryStorage, Platform};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::envelope::Envelope;
use rules::{Cell, Edge, Gravity, Kind, Pos, Share, Title};

use crate::editor::in_editor;
use crate::player::{Player, board, config};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A link to a first level cleared at two pairs a second, and its score.
fn shared_run() -> (String, String) {
    let mut config = config(1);
    config.site = Some("https://example.org/play/".into());
    let mut player = Player::start(config, MemoryStorage::default());
    player.follow(&["Skip", "Classics", "Campaign", "New game", "Start"]);
    player.wait(10_000);
    player.clear_board();
    let score = player.fact("Score");
    player.press("Share");
    (player.take("Copy ghost race"), score)
}

#[test]
fn a_shared_run_is_raced_on_the_same_board_and_the_faster_wins() {
    let (link, score) = shared_run();
    for (delay, lead, winner) in
        [(0, "2 pairs ahead", "You won the race"), (11_000, "3 pairs behind", "The ghost won")]
    {
        let mut friend = Player::new(9);
        friend.open(&format!("Beat this! {link}"));
        assert_eq!(friend.fact("Score"), score);
        friend.follow(&["Race it", "Start"]);
        assert_eq!(&friend.grid(), Share::read(&link).unwrap().board().grid());
        friend.wait(delay);
        friend.play_safely(2);
        assert_eq!(friend.board_screen().solo().ghost.as_ref().unwrap().lead, lead);

        friend.send(Input::Hidden);
        let mut friend = friend.restarted();
        friend.follow(&["Continue", "Resume"]);
        friend.clear_board();
        assert_eq!(friend.menu().title, winner);
    }
}

#[test]
fn a_replay_pauses_steps_and_speeds_up() {
    let (link, score) = shared_run();
    let mut player = Player::new(9);
    player.open(&link);
    player.press("Watch replay");
    let tiles = |player: &Player| player.grid().tile_count();
    // The ten seconds before the first move pass in two.
    player.wait(2600);
    player.act(Action::Pause);
    player.wait(5000);
    assert_eq!(tiles(&player), 56);
    player.act(Action::StepForward);
    assert_eq!(tiles(&player), 54);
    player.act(Action::StepBack);
    player.act(Action::StepBack);
    assert_eq!(tiles(&player), 58);

    [Action::Speed, Action::Speed, Action::Run].into_iter().for_each(|action| player.act(action));
    player.wait(4500);
    player.think();
    assert_eq!(
        (tiles(&player), player.score().to_string(), player.app.wake_in_ms()),
        (0, score, None)
    );
}

#[test]
fn a_typed_code_is_refused_for_what_is_wrong_with_it() {
    let code = board("ABBA", Gravity::None, Edge::Open).code(&Title::default());
    let typo =
        format!("{}{}{}", &code[..22], if &code[22..23] == "7" { "8" } else { "7" }, &code[23..]);
    let mut player = Player::new(1);
    player.follow(&["Open a shared board"]);
    for (text, problem) in [
        (&code[..25], "It is cut off"),
        (&typo, "The code has a typo"),
        ("hello", "This is not a share code"),
    ] {
        player.send(Input::Text(text.into()));
        player.send(Input::Confirm);
        assert!(player.menu().body[0].starts_with(problem), "{text}: {:?}", player.menu().body);
    }
    player.send(Input::Text(format!(" {}\n{} ", &code[..9], code[9..].to_lowercase())));
    player.follow(&["Open", "Start"]);
    assert_eq!(player.grid().to_string(), "ABBA");
}

#[test]
fn an_edited_board_file_wins_over_the_code_in_its_comment() {
    let code = board("ABBA", Gravity::None, Edge::Open).code(&Title::default());
    let mut player = Player::new(1);
    player.open(&format!("A A B B\n// code: {code}\n"));
    player.press("Start");
    assert_eq!(player.grid().to_string(), "AABB");
    player.open(&format!("Try mine:\n{code}\n"));
    player.press("Start");
    assert_eq!(player.grid().to_string(), "ABBA");
}

#[test]
fn the_games_own_titles_arrive_in_the_friends_language() {
    let heading_in_chinese = |code: &str| {
        let mut config = config(2);
        config.locale = Locale::CHINESE;
        let mut friend = Player::start(config, MemoryStorage::default());
        friend.open(code);
        friend.menu().title
    };
    for (way, chinese) in [
        (&["Classics", "Campaign", "New game", "Start"][..], "简单 · 第 1 关"),
        (&["Daily board", "Start"], "每日一局 2027-03-01"),
        (&["More ways to play", "Puzzles", "Fish"], "鲤鱼"),
    ] {
        let mut player = Player::new(1);
        player.follow(way);
        player.act(Action::Pause);
        player.press("Share");
        assert_eq!(heading_in_chinese(&player.take("Copy board")), chinese);
    }
    let namesake = board("ABBA", Gravity::None, Edge::Open).code(&Title::new("Fish"));
    assert_eq!(heading_in_chinese(&namesake), "Fish");
}

#[test]
fn a_board_with_odd_kinds_is_refused_by_their_names() {
    let mut player = Player::new(1);
    player.open("猫 狗\n猫 鱼");
    assert_eq!(
        player.menu().body,
        ["It cannot be won: these kinds have an odd number of tiles: 狗, 鱼."]
    );
}

#[test]
fn a_title_with_escapes_and_markup_stays_text() {
    let mut player = Player::new(1);
    player.open("title: <i>{0}\x1b[2J\u{202e}\nA A");
    player.press("Start");
    assert_eq!(player.board_screen().heading, "<i>{0}?[2J?");
    player.clear_board();
    player.press("Share");
    assert!(player.take("Copy result").contains(" <i>{0}?[2J?: 10 points"));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_board_drawn_in_the_editor_is_the_same_in_another_face(
        strokes in prop::collection::vec((0..6_u8, 0..8_u8, 0..5_usize), 1..40),
        gravity in 0..13,
    ) {
        let mut maker = in_editor(1);
        for (row, column, brush) in strokes {
            maker.send(Input::Brush(brush.checked_sub(1).and_then(Kind::new).map_or(Cell::Stone, Cell::Tile)));
            maker.tap(Pos::new(row, column));
        }
        maker.act(Action::Options);
        (0..gravity).for_each(|_| maker.press("Gravity"));
        maker.send(Input::Back);
        maker.act(Action::Fill);
        let drawn = rules::Board::new(maker.grid(), Gravity::ALL[gravity as usize], Edge::Open);
        maker.act(Action::Options);
        maker.press("Share");
        if !drawn.grid().odd_kinds().is_empty() || drawn.is_won() {
            prop_assert_eq!(maker.menu().title, "Editor", "a board that cannot be played is not shared");
            return Ok(());
        }
        let code = maker.take("Copy board");
        prop_assert_eq!(Share::read(&code)?.board().clone(), drawn.clone());

        let mut friend = Player::start(Config::new(Platform::Terminal, 2), MemoryStorage::default());
        friend.open(&code);
        friend.press("Start");
        prop_assert_eq!(&friend.grid(), drawn.grid());
    }

    #[test]
    fn a_replay_gives_the_score_that_was_played(seed: u64) {
        let mut player = Player::in_campaign(seed);
        while player.is_on_board() {
            match player.below(12) {
                0 => player.act(Action::Undo),
                1 => player.act(Action::Shuffle),
                _ => player.play_at_random(),
            }
        }
        let score = player.fact("Score");
        player.press("Share");
        let file = player.take("Save replay file");
        let mut friend = Player::new(2);
        friend.open(&file);
        prop_assert_eq!(friend.fact("Score"), score.clone());
        friend.press("Watch replay");
        friend.wait(100_000);
        prop_assert_eq!(friend.score().to_string(), score);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The checksum is made right again, so that the damage reaches the decoders.
    #[test]
    fn stored_data_with_any_payload_opens_or_is_kept_aside(
        slot in prop::sample::select(crate::fixtures::VERSION_1.to_vec()),
        line: prop::sample::Index,
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), 0..3_usize), 1..4),
    ) {
        let mut codes: Vec<String> = slot.1.lines().map(String::from).collect();
        let code = line.get_mut(&mut codes);
        let mut envelope = Envelope::open(code)?;
        for (at, byte, reach) in edits {
            // Most of the numbers that could do harm come first.
            let span = envelope.payload.len().min([16, 64, usize::MAX][reach]);
            envelope.payload[at.index(span)] = byte;
        }
        *code = envelope.seal();
        let text = codes.join("\n");

        let storage = Player::new(1).storage;
        storage.set(slot.0, &text);
        let mut player = Player::start(config(1), storage);
        let menu = player.menu();
        if let Some(report) = menu.body.iter().find(|_| menu.rows.len() == 1) {
            let place = report.rsplit([' ', '：']).next().unwrap();
            prop_assert_eq!(player.storage.get(place), Some(text));
        }
        crate::stress::hammer(&mut player, 60);
    }
}

#[test]
fn a_link_opens_among_words_and_punctuation() {
    let code = board("ABBA", Gravity::None, Edge::Open).code(&Title::default());
    for ending in [".", ")", " and tell me your time", "。快来"] {
        let mut player = Player::new(1);
        player.open(&format!("Try (https://example.org/#{code}{ending}"));
        player.press("Start");
        assert_eq!(player.grid().to_string(), "ABBA", "{ending}");
    }
}

#[test]
fn an_unwinnable_board_is_shared_with_a_warning() {
    for (file, is_warned) in [("A B\nB A", true), ("A A\nB B", false)] {
        let mut player = in_editor(1);
        player.open(file);
        player.act(Action::Options);
        player.press("Share");
        player.think();
        assert_eq!(player.menu().body[0].contains("cannot be won"), is_warned);
    }
}

#[test]
fn a_renamed_board_goes_on_under_its_new_title() {
    let mut player = Player::new(1);
    player.open("title: Old\nA A B B");
    player.press("Start");
    player.play_safely(1);
    player.open("title: New\nA A B B");
    player.press("Resume");
    assert_eq!((player.board_screen().heading.as_str(), player.grid().tile_count()), ("New", 2));
}

#[test]
fn a_ghost_link_outlasts_a_reload_and_is_named_as_a_race() {
    let mut friend = Player::new(9);
    friend.open(&shared_run().0);
    let mut friend = friend.restarted();
    assert_eq!(friend.value("Continue"), "Ghost race · Easy · Level 1");
    friend.follow(&["Continue", "Start"]);
    assert!(friend.board_screen().solo().ghost.is_some());
}

#[test]
fn what_the_reader_guessed_is_told_and_a_mistyped_gravity_lists_the_right_ones() {
    let mut player = Player::new(1);
    player.open("apple pear\napple pear");
    assert_eq!(player.menu().body, ["The words in this grid become pictures."]);
    player.follow(&["OK", "Start"]);
    player.open("gravity: dwon\nA A");
    assert!(player.menu().body[0].contains("none, down, up"), "{:?}", player.menu().body);
}
