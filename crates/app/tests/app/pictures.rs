//! Pictures in word lists: proposed, changed, played, handed out and printed.

use lianliankan_app::{Input, Page};

use crate::player::Player;

const FRUIT: &str = "apple\nbanana\nbecause\ncarrot\n";

fn with_column(text: &str) -> Player {
    let mut player = Player::new(1);
    player.press("Word pairs");
    player.open(text);
    player
}

fn kept(text: &str) -> Player {
    let mut player = with_column(text);
    player.press("Keep this list");
    player
}

/// The first pairs of the list whose page shows.
fn pairs(player: &Player) -> Vec<String> {
    player.menu().table.unwrap().lines.iter().map(|line| line.join(" ")).collect()
}

fn pictures_on_board(player: &Player) -> Vec<&'static str> {
    let tiles = player.board_screen().board.word_tiles;
    let mut pictures = Vec::from_iter(tiles.iter().filter_map(|tile| tile.picture));
    pictures.sort_unstable();
    pictures
}

fn own_lists(player: &mut Player) -> usize {
    player.go_home();
    player.press("Word pairs");
    player.labels().iter().filter(|label| label.starts_with("apple")).count()
}

#[test]
fn a_column_gets_pictures_and_a_word_with_none_is_named() {
    for text in [
        FRUIT,
        "apple, banana, because, carrot",
        "1. apple\r\n2. banana\r\n3. because\r\n4. carrot",
    ] {
        let mut player = with_column(text);
        assert_eq!(player.value("because"), "No picture");
        assert!(player.menu().body.contains(&"Left out for lack of a picture: because.".into()));
        player.press("Keep this list");
        assert_eq!(player.menu().title, "apple, banana, carrot");
        assert_eq!(pairs(&player), ["🍎 apple", "🍌 banana", "🥕 carrot"]);
        assert_eq!(player.menu().table.unwrap().header[1], "English");
    }
}

#[test]
fn a_picture_is_changed_by_searching_in_the_lists_language_or_the_players() {
    let mut player = with_column("der Apfel\ndie Banane\ndie Karotte\nlangsam\n");
    player.follow(&["der Apfel", "green apple", "langsam"]);
    assert!(matches!(player.menu().page, Page::TextEntry { .. }));
    player.send(Input::Text("snail".into()));
    player.follow(&["snail", "die Banane", "Leave this word out", "Keep this list"]);
    assert_eq!(pairs(&player), ["🍏 der Apfel", "🥕 die Karotte", "🐌 langsam"]);
}

#[test]
fn a_change_or_a_longer_column_updates_the_list_and_keeps_the_teachers_pictures() {
    let mut player = kept(FRUIT);
    player.follow(&["Change pictures", "apple", "green apple", "Keep this list"]);
    assert_eq!(pairs(&player)[0], "🍏 apple");
    player.open("apple\ndog\nbanana\ncarrot\n");
    player.press("Update “apple, banana, carrot”");
    assert_eq!(pairs(&player), ["🍏 apple", "🐕 dog", "🍌 banana"]);
    assert_eq!(own_lists(&mut player), 1);
}

#[test]
fn a_picture_version_keeps_the_side_that_is_learnt_and_its_translation_tells_the_sense() {
    let mut player = kept("cat\t猫\nmouse\t鼠标\ndog\t狗\n");
    player.follow(&["More", "Picture version"]);
    assert_eq!(player.value("Words"), "English");
    player.press("Keep this list");
    assert_eq!(pairs(&player), ["🐈 cat", "🖱️ mouse", "🐕 dog"]);

    let mut player = kept("la camera\tbedroom\nil burro\tbutter\nil gatto\tcat\nla pizza\tpizza\n");
    player.follow(&["More", "Picture version", "Keep this list"]);
    assert_eq!(pairs(&player), ["🛏️ la camera", "🧈 il burro", "🐈 il gatto"]);
    assert_eq!(player.menu().table.unwrap().header[1], "Italiano");
}

#[test]
fn words_that_have_few_pictures_are_taken_for_half_a_list() {
    let mut player = with_column("although\nhowever\ntherefore\nunless\n");
    assert!(player.menu().body[0].starts_with("Each row needs two sides"));
    player.press("Choose pictures anyway");
    assert!(!player.menu().rows[player.row("Keep this list")].enabled);
}

#[test]
fn pictures_are_on_either_side_of_cards_and_boards_and_no_name_gives_a_word_away() {
    let mut player = kept("🍎\tapple\nbanana\t🍌\n🥕🥕\ttwo carrots\n");
    player.press("Play");
    assert_eq!(pictures_on_board(&player), ["🍎"]);
    player.skip_cards();
    player.wait(100);
    assert_eq!(pictures_on_board(&player), ["🍌", "🍎"]);
    for tile in player.board_screen().board.word_tiles.iter().filter(|tile| tile.picture.is_some())
    {
        assert!(tile.text.starts_with("Picture: "), "{}", tile.text);
        assert!(!tile.text.contains("apple") && !tile.text.contains("banana"), "{}", tile.text);
    }
    player.clear_board();
    assert_eq!(player.fact("Mistakes"), "0");
}

#[test]
fn words_with_one_picture_never_share_a_board() {
    let mut player = kept("cat\nkitten\ndog\n");
    player.play_list();
    assert_eq!(pictures_on_board(&player), ["🐈", "🐕"]);
}

#[test]
fn a_worksheet_holds_each_drawing_once_with_their_credit() {
    let mut player = kept(FRUIT);
    player.press("More");
    let page = player.take("Worksheet");
    for picture in ["🍎", "🍌", "🥕"] {
        assert_eq!(page.matches(&format!("<g id=\"{picture}\"><path ")).count(), 1);
        assert!(page.contains(&format!("<use href=\"#{picture}\"/>")));
    }
    assert!(page.contains("Twemoji") && page.contains("CC BY 4.0"));
}
