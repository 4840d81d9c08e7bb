//! Homework from the teacher's list to the pupils' phones, and back into the class table.

use lianliankan_app::{Action, Date, Effect, Focus, Input, MemoryStorage, TableInput};
use rules::{Direction, Pair};

use crate::pairs::{cell, clear_boards};
use crate::player::{Player, config};

fn on_site(seed: u64, storage: MemoryStorage) -> Player {
    let mut config = config(seed);
    (config.site, config.abilities.print) = (Some("https://example.org/".into()), true);
    let mut player = Player::start(config, storage);
    player.send(Input::BoardArea { width: 362, height: 640 });
    player
}

fn teacher(rows: usize) -> Player {
    let mut teacher = on_site(1, MemoryStorage::default());
    let list = String::from_iter((0..rows).map(|row| format!("word{row}\t词{row}\n")));
    teacher.send(Input::OpenFile("Unit 3.txt".into(), list.into()));
    teacher.press("Keep this list");
    teacher
}

/// Sets the whole list for tomorrow, and gives its link.
fn set(teacher: &mut Player) -> String {
    teacher.follow(&["Hand out", "Set homework", "Due", "Due", "Hand out"]);
    teacher.take("Copy the link")
}

fn pupil(link: &str) -> Player {
    let mut pupil = on_site(2, MemoryStorage::default());
    pupil.open(link);
    pupil
}

fn mistake(pupil: &mut Player, question: usize, answer: usize) {
    pupil.play(Pair(cell(pupil, &format!("word{question}")), cell(pupil, &format!("词{answer}"))));
}

fn sign(pupil: &mut Player, name: &str) -> String {
    pupil.send(Input::Text(name.into()));
    pupil.press("OK");
    let message = pupil.take("Copy result");
    pupil.press("Done");
    message
}

/// One try from the pupil's page, and the message that goes back.
pub(crate) fn try_as(pupil: &mut Player, name: &str, mistakes: &[[usize; 2]]) -> String {
    pupil.play_list();
    mistakes.iter().for_each(|&[question, answer]| mistake(pupil, question, answer));
    clear_boards(pupil);
    sign(pupil, name)
}

pub(crate) fn rows(teacher: &Player) -> Vec<String> {
    teacher.menu().data_table().unwrap().rows.iter().map(|row| row.cells.join("|")).collect()
}

fn give_names(teacher: &mut Player, names: &str) {
    teacher.press("Pupils’ names");
    teacher.open(names);
}

const TABLE: [&str; 3] = [
    "Ann Lee|2/4 → 4/4|word0 → 词0; word1 → 词1",
    "Bo|2/4 · Late|word1 → 词1 (×2); word2 → 词2 (×2)",
    "Cy|Missing|",
];

/// On the table of a class of three, with the chat that it was made from.
fn week() -> (Player, String) {
    let mut teacher = teacher(4);
    let link = set(&mut teacher);
    let (mut ann, mut bo) = (pupil(&link), pupil(&link));
    bo.send(Input::Today(Date::new(2027, 3, 3).unwrap()));
    let first = try_as(&mut ann, "ann", &[[0, 1]]);
    let late = try_as(&mut bo, "Bo", &[[1, 2], [2, 1]]);
    let second = try_as(&mut ann, "Ann", &[]);
    let chat = format!("Me: {link}\nAnn: {second}\nBo: sorry! {late}\nAnn: {first}\nMum: {first}");
    teacher.open(&chat);
    assert_eq!(teacher.notice(), "New results: 3. Already here: 1.");
    give_names(&mut teacher, "Name\nAnn Lee\nBo\nCy\n");
    (teacher, chat)
}

#[test]
fn a_chat_log_becomes_a_table_that_is_kept_exported_and_counts_nothing_twice() {
    let (mut teacher, chat) = week();
    assert_eq!(rows(&teacher), TABLE);
    assert_eq!(teacher.menu().body, ["Homework: done by 2 of 3. Missing: Cy"]);
    teacher.open(&chat);
    assert_eq!(teacher.notice(), "New results: 0. Already here: 4.");
    let file = teacher.restarted().export();
    let mut other = Player::new(9);
    (0..2).for_each(|_| other.import(&file));
    other.follow(&["Word pairs", "Class reports", "Unit 3"]);
    assert_eq!(rows(&other), TABLE);
}

#[test]
fn the_table_sorts_prints_saves_and_makes_a_list_of_the_hardest_pairs() {
    let (mut teacher, _) = week();
    teacher.send(Input::Table(TableInput::Sort(1)));
    assert_eq!(rows(&teacher)[0], TABLE[2]);
    teacher.app.take_effects();
    teacher.press("Print");
    let Effect::Print(html) = teacher.app.take_effects().remove(0) else { panic!("no print") };
    assert!(html.find(">Cy<").unwrap() < html.find(">Ann Lee<").unwrap() && html.contains(">词2<"));
    let file = teacher.take("Save as CSV");
    assert!(
        file.contains("\r\nBo,Homework,Late,1,2027-03-03,")
            && file.contains("\r\nCy,Homework,Missing,")
    );
    teacher.press("Most missed");
    assert_eq!(rows(&teacher), ["word1|词1|3|2", "word2|词2|2|1", "word0|词0|1|1"]);
    teacher.press("List of hardest");
    assert_eq!(teacher.menu().title, "Unit 3: Most missed");
    assert_eq!(teacher.fact("Known"), "0 / 3");
}

#[test]
fn the_keyboard_reaches_a_pupils_pairs_and_tries() {
    let (mut teacher, _) = week();
    (0..3).for_each(|_| teacher.send(Input::Direction(Direction::Up)));
    teacher.send(Input::Confirm);
    assert_eq!(rows(&teacher), ["word0|词0|1", "word1|词1|1"]);
    teacher.press("All tries");
    assert_eq!(rows(&teacher).len(), 2);
    teacher.send(Input::Back);
    teacher.send(Input::Table(TableInput::Focus(Focus::Search)));
    teacher.send(Input::Text("MISS".into()));
    assert_eq!(rows(&teacher), [TABLE[2]]);
}

#[test]
fn a_nickname_is_given_to_its_pupil_a_joke_is_deleted_and_so_is_the_whole_class() {
    let (mut teacher, chat) = week();
    for name in ["<b>Cyborg", "Zorro"] {
        teacher.open(&try_as(&mut pupil(chat.lines().next().unwrap()), name, &[]));
    }
    assert_eq!(rows(&teacher)[3], "<b>Cyborg|4/4|Not among the names");
    assert_eq!(teacher.menu().body, ["Homework: done by 2 of 3. Missing: Cy"]);
    teacher.config.abilities.print = false;
    let mut teacher = teacher.restarted();
    teacher.follow(&["Word pairs", "Class reports", "Unit 3"]);
    assert!(teacher.take("Print").contains(">&lt;b&gt;Cyborg<"));
    for path in [["Who is this?", "Cy"], ["Delete", "Delete"]] {
        teacher.send(Input::Table(TableInput::Choose(3)));
        teacher.follow(&path);
    }
    assert_eq!(rows(&teacher)[2..], ["Cy|4/4|"]);
    teacher.follow(&["Back", "Delete a class", "Delete"]);
    assert!(!teacher.offers("Class reports"));
    assert_eq!(teacher.storage.get("reports").unwrap(), "");
}

#[test]
fn a_pupil_sees_their_part_and_play_and_the_first_board_teaches_the_line() {
    let mut teacher = teacher(31);
    teacher.follow(&["Hand out", "Set homework", "Pairs", "Rows", "Rows", "Due", "Due"]);
    assert_eq!([teacher.value("Rows"), teacher.value("Due")], ["21–31", "Tue 2027-03-02"]);
    teacher.press("Hand out");
    let mut pupil = pupil(&teacher.take("Copy the link"));
    assert_eq!(pupil.menu().title, "Unit 3 (21–31)");
    assert_eq!(pupil.labels(), ["Play", "Easy board"]);
    assert_eq!([pupil.fact("Pairs"), pupil.fact("Due")], ["11", "2027-03-02"]);
    pupil.play_list();
    assert!(pupil.board_screen().caption.unwrap().contains("a line joins"));
    pupil.play(pupil.hinted().unwrap());
    assert!(
        pupil.hinted().is_none() && pupil.board_screen().caption.unwrap().contains("turn twice")
    );
    clear_boards(&mut pupil);
    teacher.open(&sign(&mut pupil, "Ann"));
    assert_eq!(teacher.menu().data_table().unwrap().headings[1], "Homework 21–31");
    assert_eq!(rows(&teacher), ["Ann|11/11|"]);
    pupil.press("Play");
    assert!(pupil.hinted().is_none() && pupil.board_screen().caption.is_none());
}

#[test]
fn a_try_outlasts_reloads_practice_and_a_break_and_its_card_can_be_found_again() {
    let link = set(&mut teacher(4));
    let mut pupil = pupil(&link);
    pupil.play_list();
    pupil.play(pupil.hinted().unwrap());
    (0..2).for_each(|_| pupil.act(Action::Hint));
    pupil.wait(3_600_000);
    pupil.play(pupil.hinted().unwrap());
    pupil.act(Action::Close);
    pupil.press("Easy board");
    let mut pupil = pupil.restarted();
    pupil.open(&link);
    assert!(!pupil.offers("Play"));
    pupil.press("Continue");
    assert_eq!(pupil.board_screen().pairs.value, "2");
    clear_boards(&mut pupil);
    let is_report = |it: &Effect| matches!(it, Effect::Finished { pairs: 4, right: 4, .. });
    assert!(pupil.app.take_effects().iter().any(is_report));
    let mut pupil = pupil.restarted();
    pupil.press("Continue");
    pupil.send(Input::Text(" \u{200b}".into()));
    assert!(!pupil.menu().rows[0].enabled);
    let message = sign(&mut pupil, "小明");
    let start =
        "Unit 3 · 小明 #400 · 2027-03-01\nRight: 4 / 4 · Time: 1:01 · Mistakes: 0 · Hints: 1\n";
    assert!(message.starts_with(&format!("{start}https://example.org/#LLKE8")), "{message}");
    let mut pupil = pupil.restarted();
    pupil.follow(&["Word pairs", "My result cards", "Unit 3"]);
    assert!(pupil.menu().qr().is_some());
    assert!(message.ends_with(&pupil.menu().body[1].replace(' ', "")));
}

#[test]
fn each_homework_keeps_its_try_until_it_is_signed_or_given_up() {
    let links = [4, 5, 6].map(|rows| set(&mut teacher(rows)));
    let mut pupil = pupil(&links[0]);
    pupil.play_list();
    clear_boards(&mut pupil);
    for link in &links[1..] {
        pupil = on_site(3, pupil.storage.clone());
        pupil.open(link);
        pupil.play_list();
        pupil.play(pupil.app.safe_pair().unwrap());
    }
    let mut pupil = pupil.restarted();
    pupil.open(&links[0]);
    pupil.press("Continue");
    assert!(sign(&mut pupil, "Ann").contains("Right: 4 / 4"));

    pupil.go_home();
    pupil.follow(&["Word pairs", "Homework", "Give up", "Cancel"]);
    assert_eq!(pupil.fact("Pairs"), "6");
    assert_eq!(pupil.labels(), ["Continue", "Easy board", "Give up"]);
    pupil.follow(&["Give up", "Give up"]);
    assert_eq!(pupil.labels(), ["Play", "Easy board"]);
    let mut pupil = pupil.restarted();
    pupil.press("Continue");
    assert_eq!(pupil.board_screen().pairs.value, "4");
}

#[test]
fn two_pupils_of_one_name_are_two_rows_unless_the_class_has_only_one() {
    let mut teacher = teacher(4);
    let link = set(&mut teacher);
    let (mut one, mut other) = (pupil(&link), on_site(3, MemoryStorage::default()));
    other.open(&link);
    let chat = [try_as(&mut one, "Ann", &[]), try_as(&mut other, "Ann", &[[0, 1]])];
    let mut other = on_site(4, other.storage.clone());
    other.open(&link);
    teacher.open(&format!("{}\n{}", chat.join("\n"), try_as(&mut other, "Ann", &[])));
    let mut apart = rows(&teacher);
    // Each name ends in its device's three digits.
    apart.iter_mut().for_each(|row| row.replace_range(5..8, "…"));
    apart.sort();
    assert_eq!(apart, ["Ann #…|2/4 → 4/4|word0 → 词0; word1 → 词1", "Ann #…|4/4|"]);
    give_names(&mut teacher, "Ann Lee\nBo");
    assert!(rows(&teacher)[0].starts_with("Ann Lee|"));
    assert_eq!(rows(&teacher)[1..], ["Bo|Missing|"]);
}

#[test]
fn a_try_at_a_homework_with_a_new_due_date_is_a_later_try() {
    let mut teacher = teacher(4);
    let mut ann = pupil(&set(&mut teacher));
    let first = try_as(&mut ann, "Ann", &[[0, 1]]);
    teacher.send(Input::Back);
    teacher.follow(&["Due", "Hand out"]);
    ann.open(&teacher.take("Copy the link"));
    teacher.open(&format!("{first}\n{}", try_as(&mut ann, "Ann", &[])));
    assert_eq!(rows(&teacher), ["Ann|2/4 → 4/4|word0 → 词0; word1 → 词1"]);
}

#[test]
fn a_lists_page_leads_to_its_homework_its_table_and_the_board_that_was_closed() {
    let mut teacher = teacher(4);
    assert!(!teacher.offers("Class report") && !teacher.offers("Continue"));
    teacher.play_list();
    teacher.play(teacher.app.safe_pair().unwrap());
    teacher.act(Action::Close);
    teacher.press("Continue");
    assert_eq!(teacher.board_screen().pairs.value, "3");
    teacher.act(Action::Close);
    teacher.follow(&["Set homework", "Hand out"]);
    teacher.go_home();
    teacher.follow(&["Word pairs", "Unit 3", "Class report"]);
    assert_eq!(teacher.menu().data_table().unwrap().headings[1], "Homework");
}

#[test]
fn bad_codes_are_named_by_line_and_cause_and_the_others_are_taken() {
    let mut other = teacher(5);
    let stray = try_as(&mut pupil(&set(&mut other)), "Di", &[]);
    let mut teacher = teacher(4);
    let message = try_as(&mut pupil(&set(&mut teacher)), "Ann", &[]);
    let [code, stray] = [&message, &stray].map(|it| it.rsplit('#').next().unwrap());
    let typo = format!("{}{}", &code[..20], code[20..].replacen(char::is_numeric, "X", 1));
    teacher.open(&format!("{typo}\n{}…\n{code}\n{stray}", &code[..30]));
    let body = teacher.menu().body;
    let causes =
        ["Line 1: The code has a typo. Copy it again.", "Line 2: It is cut off. Copy all of it."];
    assert_eq!(body[..2], causes);
    assert!(body[2].starts_with("Line 4: Di’s result is for a list that is not on this device"));
    teacher.send(Input::Back);
    teacher.open("Good evening,\nwhen is it due?");
    assert!(teacher.menu().body[0].starts_with("There is no result code"));
    teacher.send(Input::Back);
    assert_eq!(rows(&teacher), ["Ann|4/4|"]);
    teacher.press("Add results");
    teacher.send(Input::Text(typo));
    teacher.press("OK");
    assert_eq!(teacher.menu().body, ["The code has a typo. Copy it again."]);
}

#[test]
fn results_of_a_plain_link_and_of_a_corrected_list_share_one_column() {
    for is_set in [false, true] {
        let mut teacher = teacher(4);
        let mut messages = Vec::new();
        for (name, word) in [("Ann", "fourth"), ("Bo", "last")] {
            let link = if is_set {
                set(&mut teacher)
            } else {
                teacher.press("Hand out");
                teacher.take("Copy the link")
            };
            messages.push(try_as(&mut pupil(&link), name, &[[0, 1]]));
            teacher.go_home();
            teacher.follow(&["Word pairs", "Unit 3", "Edit"]);
            teacher.send(Input::Table(TableInput::Focus(Focus::Cell { row: 3, column: 0 })));
            teacher.send(Input::Text(word.into()));
            teacher.press("Done");
        }
        messages.iter().for_each(|message| teacher.open(message));
        let missed = "2/4|word0 → 词0; word1 → 词1";
        assert_eq!(rows(&teacher), [format!("Ann|{missed}"), format!("Bo|{missed}")]);
    }
}

#[test]
fn a_chat_that_holds_the_link_makes_its_table_on_any_device() {
    let mut other = Player::new(9);
    other.open(&week().1);
    assert_eq!(rows(&other).len(), 2);
}

#[test]
fn the_next_homework_is_for_the_same_class() {
    let (mut teacher, _) = week();
    teacher.follow(&["More", "Name of the class"]);
    teacher.send(Input::Text("3A".into()));
    teacher.follow(&["OK", "List of hardest", "Hand out", "Set homework"]);
    assert_eq!(teacher.value("Class"), "3A");
    teacher.follow(&["Hand out", "Class report"]);
    assert_eq!(teacher.menu().title, "Unit 3: Most missed · 3A");
    assert_eq!(rows(&teacher), ["Ann Lee|Missing|", "Bo|Missing|", "Cy|Missing|"]);
}

#[test]
fn the_first_stored_table_cards_and_try_open_whole() {
    let storage = MemoryStorage::default();
    storage.set("reports", include_str!("../fixtures/homework-v1/reports.txt"));
    storage.set("result-cards", include_str!("../fixtures/homework-v1/result-cards.txt"));
    storage.set("homework", include_str!("../fixtures/homework-v1/homework.txt"));
    let mut player = on_site(1, storage);
    player.follow(&["Skip", "Continue"]);
    assert_eq!(player.board_screen().pairs.value, "3");
    clear_boards(&mut player);
    let message = sign(&mut player, "Cy");
    player.open(&message);
    assert_eq!(rows(&player), [TABLE[0], TABLE[1], "Cy|2/4|word2 → 词2; word3 → 词3"]);
    player.go_home();
    player.follow(&["Word pairs", "My result cards"]);
    assert_eq!(player.labels(), ["Unit 3"; 2]);
}
