//! Cards, easy boards, revision by date, and boards of long texts.

use lianliankan_app::{Action, Date, Effect, Input, MemoryStorage};
use rules::{Direction, Pair};

use crate::pairs::{cell, clear_boards, texts};
use crate::player::{Player, config};

const FRENCH: &str = "le chat\t猫\nle chien\t犬\nl'oiseau\tとり\n";

fn on_phone(seed: u64, storage: MemoryStorage) -> Player {
    let mut config = config(seed);
    config.abilities.speech = true;
    let mut player = Player::start(config, storage);
    player.send(Input::BoardArea { width: 344, height: 490 });
    player
}

fn keep(player: &mut Player, name: &str, text: &str) {
    player.send(Input::OpenFile(format!("{name}.txt"), text.into()));
    player.press("Keep this list");
}

fn with_list(seed: u64, text: &str) -> Player {
    let mut player = on_phone(seed, MemoryStorage::default());
    keep(&mut player, "Unit", text);
    player
}

fn numbered(word: &str, rows: usize) -> String {
    (0..rows).map(|row| format!("{word}{row}\t词{word}{row}\n")).collect()
}

fn spoken(player: &mut Player) -> Vec<String> {
    let tiles = |effect| if let Effect::Speak(tiles) = effect { tiles } else { Vec::new() };
    let tiles = player.app.take_effects().into_iter().flat_map(tiles);
    tiles.map(|tile| format!("{} {}", tile.language, tile.text)).collect()
}

/// Goes to the shelf so many days after the first, and gives what it says is due.
fn due_on(day: i32, player: &mut Player) -> String {
    player.send(Input::Today(Date::new(2027, 3, 1).unwrap().plus(day)));
    player.go_home();
    player.press("Word pairs");
    if player.offers("Revise") { player.value("Revise") } else { "None due today".into() }
}

#[test]
fn new_words_are_shown_and_said_before_their_board_and_only_once() {
    let mut player = with_list(1, FRENCH);
    player.press("Play");
    assert_eq!(spoken(&mut player), ["fr le chat", "ja 猫"]);
    player.tap(cell(&player, "猫"));
    assert_eq!(spoken(&mut player), ["ja 猫"]);
    player.send(Input::Confirm);
    player.act(Action::StepForward);
    player.send(Input::Direction(Direction::Left));
    assert_eq!(
        (texts(&player).join("="), player.board_screen().pairs.value),
        ("le chien=犬".into(), "2 / 3".into())
    );
    (0..2).for_each(|_| player.send(Input::Confirm));
    assert_eq!(texts(&player).len(), 6);
    clear_boards(&mut player);
    player.press("Once more");
    assert_eq!(texts(&player).len(), 6);

    player.send(Input::Back);
    player.follow(&["More", "Say words aloud", "Cards"]);
    assert_eq!(texts(&player), ["le chat", "猫"]);
    (0..2).for_each(|_| player.send(Input::Back));
    player.press("Play");
    spoken(&mut player);
    player.tap(cell(&player, "le chien"));
    assert_eq!(spoken(&mut player), ["fr le chien"]);
}

#[test]
fn one_press_skips_the_cards_of_every_board_and_sums_have_none() {
    let mut player = with_list(1, &numbered("word", 20));
    player.press("Play");
    player.act(Action::Run);
    player.clear_board();
    player.press("Next board");
    assert!(texts(&player).len() > 2);
    let mut player = with_list(1, "3 x 4\t12\n2 + 5\t7\n10 - 1\t9\n");
    player.press("Play");
    assert_eq!(texts(&player).len(), 6);
}

#[test]
fn on_an_easy_board_every_right_pair_joins_and_a_wrong_answer_shows_the_right_one() {
    for seed in 0..10 {
        let mut player = with_list(seed, &numbered("w", 10));
        player.press("Easy board");
        player.skip_cards();
        assert_eq!((texts(&player).len(), player.pairs().len()), (10, 5));
        player.play(Pair(cell(&player, "w1"), cell(&player, "词w2")));
        assert_eq!(player.notice(), "“w1” goes with “词w1”.");
        let right = Pair(cell(&player, "w1"), cell(&player, "词w1"));
        assert_eq!(player.hinted().map(Pair::sorted), Some(right.sorted()));

        let mut player = on_phone(seed, player.storage.clone());
        player.press("Continue");
        player.clear_board();
        player.press("Next board");
        player.skip_cards();
        assert_eq!((texts(&player).len(), player.pairs().len()), (10, 5));
        assert!(texts(&player).contains(&"w1".into()));
    }
}

#[test]
fn a_stored_easy_board_goes_on_as_one() {
    let storage = Player::new(1).storage;
    storage.set("words", include_str!("../fixtures/pairs-v3/easy-board.txt"));
    let mut player = on_phone(1, storage);
    player.press("Continue");
    player.play(Pair(cell(&player, "le chat"), cell(&player, "dog")));
    assert_eq!(player.notice(), "“le chat” goes with “cat”.");
}

#[test]
fn pairs_come_back_at_growing_intervals_and_a_missed_one_starts_again() {
    let mut player = with_list(1, &numbered("w", 6));
    assert_eq!(due_on(0, &mut player), "None due today");
    player.follow(&["Unit", "Play"]);
    clear_boards(&mut player);
    for day in [1, 4, 11, 25] {
        // Playing early puts nothing off.
        assert_eq!(due_on(day - 1, &mut player), "None due today");
        player.follow(&["Unit", "Play"]);
        clear_boards(&mut player);
        assert_eq!(due_on(day, &mut player), "6 due today");
        player.follow(&["Revise", "Due today"]);
        if day == 25 {
            player.play(Pair(cell(&player, "w1"), cell(&player, "词w2")));
        }
        clear_boards(&mut player);
        assert_eq!(due_on(day, &mut player), "None due today");
    }
    assert_eq!(due_on(26, &mut player), "2 due today");
    assert_eq!(due_on(55, &mut player), "6 due today");
}

#[test]
fn ticked_lists_are_mixed_each_in_its_own_languages_or_kept_as_one() {
    let mut player = with_list(1, FRENCH);
    keep(&mut player, "Other", &numbered("other", 3));
    keep(&mut player, "German", "der Hund\tdog\ndie Katze\tcat\n");
    due_on(0, &mut player);
    player.follow(&["Revise", "Unit", "German"]);
    assert_eq!(player.value("Mix them all"), "5 pairs");
    player.press("Mix them all");
    let mut player = on_phone(2, player.storage.clone());
    player.press("Continue");
    let tiles = player.board_screen().board.word_tiles;
    let language = |text| &*tiles.iter().find(|tile| tile.text == text).unwrap().language;
    assert_eq!(
        (tiles.len(), ["le chat", "猫", "der Hund", "dog"].map(language)),
        (10, ["fr", "ja", "de", "en"])
    );
    clear_boards(&mut player);
    assert_eq!(player.menu().title, "Revision is done");

    assert_eq!(due_on(1, &mut player), "5 due today");
    assert_eq!([player.value("German"), player.value("Other")], ["2 due today", "3 pairs"]);
    player.follow(&["Revise", "Keep as one list"]);
    assert_eq!((&*player.menu().title, &*player.fact("Known")), ("Unit + German", "5 / 5"));
    assert_eq!(player.menu().table.unwrap().lines[1], ["der Hund", "dog"]);
    assert_eq!(due_on(1, &mut player), "5 due today");
}

#[test]
fn lists_stay_ticked_while_their_mix_is_played_or_kept() {
    let mut player = with_list(1, FRENCH);
    keep(&mut player, "Other", &numbered("other", 3));
    keep(&mut player, "German", "der Hund\tdog\ndie Katze\tcat\n");
    due_on(0, &mut player);
    player.follow(&["Revise", "Unit", "German", "Mix them all"]);
    player.skip_cards();
    player.play_safely(1);
    player.act(Action::Close);
    assert_eq!(player.value("Mix them all"), "5 pairs");
    player.press("Continue");
    assert_eq!(player.board_screen().pairs.value, "4");
    player.act(Action::Close);
    player.press("Keep as one list");
    player.send(Input::Back);
    assert_eq!(["Unit", "Other", "German"].map(|it| player.value(it)), ["On", "Off", "On"]);
}

#[test]
fn the_schedule_is_shared_by_tabs_and_the_later_day_counts_in_an_import() {
    let mut one = with_list(1, &numbered("w", 4));
    let mut two = on_phone(2, one.storage.clone());
    keep(&mut two, "Other", &numbered("other", 3));
    for tab in [&mut one, &mut two] {
        tab.press("Play");
        clear_boards(tab);
    }
    let early = two.export();
    one.send(Input::Shown);
    assert_eq!(due_on(1, &mut one), "7 due today");
    one.follow(&["Revise", "Due today"]);
    clear_boards(&mut one);
    let late = one.export();
    for exports in [[&early, &late], [&late, &early]] {
        let mut other = Player::new(3);
        exports.into_iter().for_each(|export| other.import(export));
        assert_eq!([3, 4].map(|day| due_on(day, &mut other)), ["None due today", "7 due today"]);
    }
}

#[test]
fn pairs_that_were_known_in_an_older_release_stay_known_and_join_the_schedule() {
    let storage = Player::new(1).storage;
    storage.set("shelf", include_str!("../fixtures/67eb9f3/folder/shelf.save"));
    storage.set("practice", include_str!("../fixtures/67eb9f3/folder/practice.save"));
    let mut player = on_phone(1, storage);
    assert_eq!(due_on(0, &mut player), "4 due today");
    player.press("Pets");
    assert_eq!(player.fact("Known"), "2 / 4");
    due_on(0, &mut player);
    player.follow(&["Revise", "Due today"]);
    clear_boards(&mut player);
    assert_eq!([1, 3].map(|day| due_on(day, &mut player)), ["2 due today", "4 due today"]);
}

#[test]
fn long_cells_share_a_few_boards_and_shrink_no_other() {
    let long = "a very long meaning that goes on and on until it has nearly eighty letters";
    let row = |row| format!("w{row}\t{}{row}\n", if row % 10 == 5 { long } else { "word" });
    let mut player = with_list(1, &String::from_iter((0..80).map(row)));
    player.press("Play");
    let boards = clear_boards(&mut player);
    let (small, large): (Vec<_>, Vec<_>) =
        boards.iter().partition(|board| board.concat().contains(long));
    assert_eq!(small.len(), 2);
    assert!(large.len() <= 8, "{}", large.len());
}
