//! Word pairs, from a paste to a cleared list.

use lianliankan_app::{Effect, Input, ResultKind, TableInput};
use rules::{Pair, Pos};

use crate::player::{Player, config};

const PETS: &str = "Pets\nTerm\tDefinition\ncat\t猫\ndog\t狗\nfish\t鱼\nbird\t\nowl\t猫头鹰\n";

fn on_phone(seed: u64) -> Player {
    let mut config = config(seed);
    config.site = Some("https://example.org/".into());
    let mut player = Player::start(config, Default::default());
    player.send(Input::BoardArea { width: 362, height: 640 });
    player
}

fn with_list(text: &str) -> Player {
    let mut player = on_phone(1);
    player.open(text);
    player.press("Keep this list");
    player
}

/// Where the word tile with this text lies.
pub(crate) fn cell(player: &Player, text: &str) -> Pos {
    player.board_screen().board.word_tiles.iter().find(|tile| tile.text == text).unwrap().cell
}

pub(crate) fn texts(player: &Player) -> Vec<String> {
    player.board_screen().board.word_tiles.into_iter().map(|word_tile| word_tile.text).collect()
}

fn clear(player: &mut Player) {
    while let Some(pair) = player.app.safe_pair() {
        player.play(pair);
    }
    player.wait(1500);
}

/// Clears every board of the drill that is on, and gives each one's texts.
pub(crate) fn clear_boards(player: &mut Player) -> Vec<Vec<String>> {
    let mut boards = Vec::new();
    loop {
        player.skip_cards();
        boards.push(texts(player));
        clear(player);
        if !player.offers("Next board") {
            return boards;
        }
        player.press("Next board");
    }
}

fn numbered(rows: usize) -> String {
    (0..rows).map(|row| format!("word{row} - 词{row}\n")).collect()
}

#[test]
fn a_pasted_list_is_previewed_with_what_was_left_out_and_played() {
    let mut player = on_phone(1);
    player.open(PETS);
    assert_eq!(player.menu().table.unwrap().lines[3], ["7", "owl", "猫头鹰"]);
    assert!(player.menu().body[0].contains("or an answer: row 6."));
    player.press("Rows");
    player.send(Input::Text("4 to 7".into()));
    player.follow(&["OK", "Questions", "Keep this list"]);
    assert_eq!(player.menu().title, "Pets");
    assert_eq!(player.menu().table.unwrap().lines[0], ["狗", "dog"]);
    player.play_list();
    clear(&mut player);
    assert_eq!(
        (player.menu().result_kind(), &*player.fact("Mistakes")),
        (Some(&ResultKind::Cleared), "0")
    );
}

#[test]
fn an_unclear_list_is_asked_about_with_the_first_rows_of_each_reading() {
    let mut player = on_phone(1);
    player.open("one,two,ten\nun,deux,dix");
    assert_eq!(player.menu().title, "Which is right?");
    assert!(!player.offers("Keep this list"));
    let lines = player.menu().table.unwrap().lines;
    assert_eq!([&lines[0], &lines[2]], [&["Reading 1", "one", "two"], &["Reading 2", "one", "un"]]);
    player.follow(&["Reading 2", "Keep this list"]);
    assert_eq!(player.menu().table.unwrap().lines[2], ["ten", "dix"]);
}

#[test]
fn each_guess_about_a_list_can_be_overruled_in_the_preview() {
    let first = |player: &Player| player.menu().table.unwrap().lines[0][1..].join("=");
    let mut player = on_phone(1);
    player.send(Input::Open(
        b"1. <b>th\xe9</b>;tea, hot\n2. caf\xe9;coffee\n3. lait;milk, cold".into(),
    ));
    player.press("How it is read");
    assert_eq!(first(&player), "thé=tea, hot");
    player.follow(&["Row numbers", "HTML and Markdown"]);
    assert_eq!(first(&player), "1. <b>thé</b>=tea, hot");
    player.set("Encoding", "windows-1251");
    player.set("Separator", "a,b");
    assert_eq!(first(&player), "1. <b>thй</b>;tea=hot");
    player.set("Separator", "a;b");
    player.follow(&["Header row", "Done"]);
    assert_eq!(player.value("Keep this list"), "2 pairs");
}

#[test]
fn a_list_that_the_host_has_read_comes_with_its_notes() {
    let import::Import::List(reading) = import::read(PETS.as_bytes(), &Default::default()) else {
        panic!("it is a list");
    };
    let mut player = on_phone(1);
    player.app.open_list(reading.list.unwrap(), &reading.notes);
    assert!(player.menu().body.concat().contains("or an answer: row 6."));
    player.send(Input::Back);
    assert_eq!(player.menu().title, "Pets");
}

#[test]
fn a_file_that_is_neither_board_nor_list_is_called_what_it_is() {
    let mut player = on_phone(1);
    player.open("<level>\n  <row>1 2</row>\n</level>");
    assert!(player.menu().body[0].starts_with("This is XML"));
}

#[test]
fn missed_pairs_come_back_on_the_next_board_and_first_on_the_next_visit() {
    let mut player = with_list(&numbered(40));
    player.play_list();
    player.play(Pair(cell(&player, "word0"), cell(&player, "word1")));
    player.send(Input::Back);
    player.play(Pair(cell(&player, "word2"), cell(&player, "词3")));
    clear(&mut player);
    assert_eq!(player.fact("Mistakes"), "1");
    assert_eq!(player.menu().table.unwrap().lines, [["word2", "词2"], ["word3", "词3"]]);
    let is_back =
        |player: &Player| ["word2", "词3", "word0"].map(|it| texts(player).contains(&it.into()));
    player.press("Next board");
    assert_eq!(is_back(&player), [true, true, false]);
    clear(&mut player);

    let mut player = player.restarted();
    player.follow(&["Word pairs", "word0, word1, word2…"]);
    assert_eq!(player.fact("To practise"), "2");
    player.play_list();
    assert_eq!(is_back(&player), [true, true, false]);
}

#[test]
fn a_right_pair_with_no_line_is_no_mistake() {
    let mut player = with_list(&numbered(12));
    player.play_list();
    let pair = |row| Pair(cell(&player, &format!("word{row}")), cell(&player, &format!("词{row}")));
    let legal = player.pairs();
    let blocked =
        (0..6).map(pair).find(|pair| !legal.iter().any(|it| it.sorted() == pair.sorted()));
    player.play(blocked.unwrap());
    assert!(player.notice().starts_with("Right, but"));
    clear(&mut player);
    assert_eq!(player.fact("Mistakes"), "0");
}

#[test]
fn every_built_in_list_is_cleared_with_no_text_twice_on_a_board() {
    for name in
        ["Pictures and their names", "Adding up to 20", "Taking away within 20", "Times tables"]
    {
        let mut player = on_phone(2);
        player.go_home();
        player.follow(&["Word pairs", name]);
        player.play_list();
        while player.is_on_board() {
            let texts = texts(&player);
            assert_eq!(std::collections::BTreeSet::from_iter(&texts).len(), texts.len());
            clear(&mut player);
            if player.labels()[0] == "Next board" {
                player.press("Next board");
            }
        }
        player.press("Back");
        let known = player.fact("Known");
        assert!(known.split_once(" / ").is_some_and(|(known, all)| known == all), "{known}");
    }
}

#[test]
fn long_texts_get_fewer_and_wider_tiles() {
    let size = |text: &str| {
        let mut player = with_list(&numbered(24).replace('词', text));
        player.play_list();
        (player.board_screen().board.columns, player.board_screen().board.tiles.len())
    };
    assert_eq!(size("词"), (3, 24));
    assert!(matches!(size(&"很长".repeat(38)), (2, ..=8)));
}

#[test]
fn a_typed_list_is_kept_unasked_and_an_edit_or_deletion_can_be_had_back() {
    let mut player = on_phone(3);
    player.go_home();
    player.follow(&["Word pairs", "New list"]);
    for cell in ["cat", "猫", "dog", "狗", "3 + 5", "8"] {
        player.send(Input::Text(cell.into()));
        player.send(Input::Confirm);
    }
    player.wait(1000);
    let mut player = player.restarted();
    player.follow(&["Word pairs", "cat, dog, 3 + 5", "Edit"]);
    player.send(Input::Table(TableInput::Delete(1)));
    player.follow(&["Done", "More", "Rename"]);
    player.send(Input::Text("Short".into()));
    player.follow(&["OK", "More", "Delete", "Deleted lists"]);
    assert_eq!([player.value("Short"), player.value("cat, dog, 3 + 5")], ["2 pairs", "3 pairs"]);
    player.press("cat, dog, 3 + 5");
    assert_eq!(player.menu().table.unwrap().lines[1..], [["dog", "狗"], ["3 + 5", "8"]]);
}

#[test]
fn a_list_reaches_a_pupil_by_its_link_and_another_device_by_an_export() {
    let mut teacher = with_list(PETS);
    teacher.press("Hand out");
    assert!(teacher.menu().qr().is_some());
    let mut pupil = on_phone(4);
    pupil.open(&teacher.take("Copy the link"));
    assert_eq!((&*pupil.menu().title, &*pupil.labels()[0]), ("Pets", "Play"));

    let export = teacher.export();
    let mut other = with_list(&numbered(3));
    for _ in 0..2 {
        other.import(&export);
    }
    other.go_home();
    other.press("Word pairs");
    assert_eq!(other.labels()[2..5], ["word0, word1, word2", "Pets", "Pictures and their names"]);
}

#[test]
fn a_list_that_is_too_long_for_a_qr_code_says_what_to_do() {
    let mut player = with_list(&numbered(2000));
    player.press("Hand out");
    assert!(player.menu().qr().is_none() && player.menu().body[0].contains("Send the link"));
}

/// The name and the text of the saved page.
fn worksheet(list: &str) -> (String, String) {
    let mut player = on_phone(1);
    player.go_home();
    player.follow(&["Word pairs", "New list"]);
    player.open(list);
    player.follow(&["Keep this list", "More", "Worksheet"]);
    let saved = player.app.take_effects().into_iter().find_map(|effect| match effect {
        Effect::SaveFile { name, text } => Some((name, text)),
        _ => None,
    });
    saved.unwrap()
}

/// The questions of each exercise, and its answers from A on.
fn exercises(page: &str) -> Vec<[Vec<&str>; 2]> {
    let tables = page.split("<table>").skip(1).map(|rest| rest.split("</table>").next().unwrap());
    let mut exercises = Vec::new();
    for table in tables {
        let mut columns = [Vec::new(), Vec::new()];
        for cells in table.split("<td class=n>").skip(1) {
            let (label, rest) = cells.split_once(".<td dir=auto>").unwrap();
            let is_answer = label.parse::<u32>().is_err();
            columns[usize::from(is_answer)].push(rest.split(['<', '\n']).next().unwrap());
        }
        exercises.push(columns);
    }
    exercises
}

#[test]
fn a_worksheet_of_nouns_offers_der_die_and_das_for_each_whichever_column_they_are_in() {
    let article = |noun: usize| ["der", "die", "das"][noun.saturating_sub(8) / 4];
    for is_swapped in [false, true] {
        let row = |noun| match is_swapped {
            false => format!("Nomen{noun}\t{}\n", article(noun)),
            true => format!("{}\tNomen{noun}\n", article(noun)),
        };
        let (_, page) = worksheet(&(0..20).map(row).collect::<String>());
        assert_eq!(exercises(&page).len(), 2);
        for [questions, answers] in exercises(&page) {
            assert_eq!((questions.len(), answers.len()), (10, 3));
            for noun in questions {
                let right = article(noun["Nomen".len()..].parse().unwrap());
                let letter = ["A", "B", "C"][answers.iter().position(|&it| it == right).unwrap()];
                assert!(page.contains(&format!("<b>{letter}</b> <bdi>{noun}</bdi>")));
            }
        }
        assert!(page.contains("more than once"));
    }
}

const SIZES: &str = "big\t大的\nlarge\t大的；巨大的\nsmall\t小的\nlong\t长的\nshort\t短的\n";

#[test]
fn a_worksheet_keeps_rows_that_share_a_meaning_apart_and_gives_no_answer_away() {
    let (_, page) = worksheet(SIZES);
    let exercises = exercises(&page);
    assert_eq!(exercises.iter().map(|[questions, _]| questions.len()).sum::<usize>(), 5);
    for [_, answers] in exercises {
        assert_eq!(answers.iter().filter(|it| it.starts_with("大的")).count(), 1, "{answers:?}");
        assert!(answers.len() >= 3, "{answers:?}");
    }
}

#[test]
fn rows_that_share_a_meaning_are_asked_on_different_boards() {
    let mut player = with_list(SIZES);
    player.play_list();
    let shown = |player: &Player| ["big", "large"].map(|it| texts(player).contains(&it.into()));
    assert_eq!(shown(&player), [true, false]);
    clear(&mut player);
    player.press("Next board");
    assert_eq!(shown(&player), [false, true]);
}

#[test]
fn what_is_known_stays_known_through_another_round_which_goes_on_where_it_was_left() {
    let mut player = with_list(&numbered(24));
    for onward in ["Play", "Next board"] {
        player.press(onward);
        player.skip_cards();
        clear(&mut player);
    }
    player.follow(&["Back", "Play"]);
    player.send(Input::Back);
    assert_eq!(player.fact("Known"), "24 / 24");
    player.play_list();
    clear(&mut player);

    let mut player = player.restarted();
    player.follow(&["Word pairs", "word0, word1, word2…"]);
    assert_eq!([player.fact("Known"), player.fact("To practise")], ["24 / 24", "0"]);
    player.play_list();
    assert!(texts(&player).contains(&"word12".into()));
    player.play(Pair(cell(&player, "word12"), cell(&player, "词13")));
    player.send(Input::Leave);
    assert_eq!(player.fact("Known"), "22 / 24");
}

#[test]
fn a_worksheet_has_the_right_answers_and_keeps_text_as_text() {
    let (name, page) = worksheet("a/../b\t\n<b>one\tx & y\ntwo\tzwei");
    assert_eq!(name, "lianliankan-a-b-worksheet.html");
    assert!(page.contains("&lt;b&gt;one<td class=b><td class=n>A.<td dir=auto>zwei"));
    assert!(page.contains("<li><b>B</b> <bdi>&lt;b&gt;one</bdi> – <bdi>x &amp; y</bdi>"));
}

#[test]
fn the_first_version_of_the_shelf_and_of_practice_opens_whole() {
    let player = Player::new(1);
    player.storage.set("shelf", include_str!("../fixtures/pairs-v1/shelf.txt"));
    player.storage.set("practice", include_str!("../fixtures/pairs-v1/practice.txt"));
    let mut player = player.restarted();
    player.follow(&["Word pairs", "Pets"]);
    assert_eq!(player.fact("Known"), "1 / 3");
    assert_eq!(player.menu().table.unwrap().lines, [["Dog", "狗"]]);
    player.send(Input::Back);
    player.follow(&["Deleted lists", "Sums"]);
    assert_eq!(player.menu().table.unwrap().lines, [["1+1", "2"], ["2+2", "4"]]);
}
