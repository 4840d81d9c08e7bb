//! A list's name and languages, and its corrections on their way to pupils.

use lianliankan_app::{Focus, Input, TableInput};

use crate::player::Player;

const PETS: &str = "le chat\tcat\nle chein\tdog\nl'oiseau\tbird\nla souris\tmouse\n";

fn with_file(name: &str, text: &str) -> Player {
    let mut player = Player::new(1);
    player.send(Input::BoardArea { width: 362, height: 640 });
    player.send(Input::OpenFile(name.into(), text.into()));
    player
}

fn teacher() -> Player {
    let mut teacher = with_file("Pets.txt", PETS);
    teacher.press("Keep this list");
    teacher
}

/// The code of the list that shows.
fn link(player: &mut Player) -> String {
    player.press("Hand out");
    let code = player.take("Copy the code");
    player.send(Input::Back);
    code
}

fn pupil_with(link: &str) -> Player {
    let mut pupil = Player::new(2);
    pupil.send(Input::BoardArea { width: 362, height: 640 });
    pupil.open(link);
    pupil
}

fn retype(player: &mut Player, row: usize, text: &str) {
    player.press("Edit");
    player.send(Input::Table(TableInput::Focus(Focus::Cell { row, column: 0 })));
    player.send(Input::Text(text.into()));
    player.press("Done");
}

/// Goes to the page of a list, counted from the first on the shelf.
fn visit(player: &mut Player, place: usize) {
    player.go_home();
    player.press("Word pairs");
    let first = player.row("Pictures and their names") - lists(player).len();
    player.send(Input::Row(first + place));
}

/// The names on the shelf that shows.
fn lists(player: &Player) -> Vec<String> {
    let mut labels = player.labels();
    labels.truncate(player.row("Pictures and their names"));
    labels.retain(|label| !["Continue", "Revise", "New list"].contains(&&**label));
    labels
}

/// Each list's name and questions, in alphabetical order.
fn shelf(player: &Player) -> Vec<String> {
    let storage = lianliankan_app::MemoryStorage::default();
    storage.set("shelf", &player.storage.get("shelf").unwrap());
    let mut player = Player::start(player.config.clone(), storage);
    player.follow(&["Skip", "Word pairs"]);
    let count = lists(&player).len();
    let describe = |_| {
        visit(&mut player, count - 1);
        player.press("Edit");
        let menu = player.menu();
        let questions = menu.data_table().unwrap().rows.iter().map(|row| &*row.cells[0]);
        format!("{}: {}", menu.title, Vec::from_iter(questions.take(2)).join(", "))
    };
    let mut all = Vec::from_iter((0..count).map(describe));
    all.sort();
    all
}

#[test]
fn a_list_is_named_after_its_title_or_file_or_first_words_unless_a_name_is_typed() {
    let name = |file, text: &str| with_file(file, text).value("Name of the list");
    assert_eq!(name("Unit_3.v2.csv", PETS), "Unit 3.v2");
    assert_eq!(name("x.csv", &format!("Animaux\nTerm\tDefinition\n{PETS}")), "Animaux");
    assert_eq!(name("", PETS), "le chat, le chein…");
    let mut player = with_file("x.csv", PETS);
    player.press("Name of the list");
    player.send(Input::Text("Week 1".into()));
    player.follow(&["OK", "Keep this list"]);
    assert_eq!(player.menu().title, "Week 1");
}

#[test]
fn languages_are_guessed_can_be_changed_swap_with_the_sides_and_travel_in_the_link() {
    let languages = |player: &Player| player.menu().table.unwrap().header;
    let mut teacher = teacher();
    assert_eq!(languages(&teacher), ["Français", "English"]);
    for (side, search, name) in
        [("Answers’ language", "brit", "English (UK)"), ("Questions’ language", "OC", "oc")]
    {
        teacher.follow(&["More", side]);
        teacher.send(Input::Text(search.into()));
        teacher.press(name);
        teacher.send(Input::Back);
    }
    teacher.follow(&["Edit", "Swap sides", "Swap sides", "Undo", "Done"]);
    let mut pupil = pupil_with(&link(&mut teacher));
    visit(&mut pupil, 0);
    assert_eq!(languages(&pupil), ["English (UK)", "oc"]);
}

#[test]
fn a_correction_updates_the_pupils_copy_with_their_practice_and_no_older_link_undoes_it() {
    let mut teacher = teacher();
    let first = link(&mut teacher);
    let mut pupil = pupil_with(&first);
    visit(&mut pupil, 0);
    pupil.play_list();
    pupil.clear_board();

    retype(&mut teacher, 1, "le chien");
    teacher.follow(&["More", "Rename"]);
    teacher.send(Input::Text("Animals".into()));
    teacher.follow(&["OK", "Edit", "Swap sides", "Done"]);
    pupil.open(&link(&mut teacher));
    assert!(pupil.notice().starts_with("The list is updated."));
    pupil.open(&first);
    assert!(pupil.notice().starts_with("That link is older."));
    assert_eq!(shelf(&pupil), ["Animals: cat, dog"]);
    visit(&mut pupil, 0);
    assert_eq!(pupil.fact("Known"), "4 / 4");

    pupil.follow(&["More", "Delete"]);
    pupil.open(&first);
    assert_eq!(shelf(&pupil), ["Animals: cat, dog"]);
}

#[test]
fn neither_a_pupils_changes_nor_the_teachers_replace_the_others() {
    let mut teacher = teacher();
    let mut pupil = pupil_with(&link(&mut teacher));
    visit(&mut pupil, 0);
    retype(&mut pupil, 0, "un chat");
    let pupils = link(&mut pupil);
    retype(&mut teacher, 1, "le chen");
    retype(&mut teacher, 1, "le chien");
    pupil.open(&link(&mut teacher));
    assert_eq!(pupil.notice(), "Your own version is kept as another list.");
    teacher.open(&pupils);
    let both = ["Pets: le chat, le chien", "Pets: un chat, le chein"];
    assert_eq!([shelf(&pupil), shelf(&teacher)], [both; 2]);
}

#[test]
fn a_list_from_an_older_release_is_updated_too() {
    let old = wordlist::List::new(rules::Title::new("Pets"), [["cta", "猫"], ["dog", "狗"]])
        .unwrap()
        .code();
    let [mut teacher, mut pupil] = [0, 1].map(|_| pupil_with(&old));
    visit(&mut teacher, 0);
    retype(&mut teacher, 0, "cat");
    pupil.open(&link(&mut teacher));
    pupil.open(&old);
    assert_eq!(shelf(&pupil), ["Pets: cat, dog"]);
}

#[test]
fn a_file_that_was_corrected_in_a_spreadsheet_updates_its_list() {
    let mut teacher = teacher();
    let mut pupil = pupil_with(&link(&mut teacher));
    teacher.send(Input::OpenFile("Pets.txt".into(), PETS.replace("chein", "chien").into()));
    assert_eq!(teacher.labels()[..2], ["Update “Pets”", "Keep this list"]);
    teacher.send(Input::Confirm);
    pupil.open(&link(&mut teacher));
    assert_eq!([shelf(&teacher), shelf(&pupil)], [["Pets: le chat, le chien"]; 2]);
}

#[test]
fn an_export_brings_a_later_revision_and_keeps_one_that_went_another_way() {
    let mut laptop = teacher();
    let mut phone = Player::new(3);
    let first = laptop.export();
    phone.import(&first);
    visit(&mut laptop, 0);
    retype(&mut laptop, 1, "le chien");
    for export in [laptop.export(), first] {
        phone.import(&export);
        assert_eq!(shelf(&phone), ["Pets: le chat, le chien"]);
    }
    for (player, text) in [(&mut laptop, "un chat"), (&mut phone, "ce chat")] {
        visit(player, 0);
        retype(player, 0, text);
    }
    for _ in 0..2 {
        phone.import(&laptop.export());
        assert_eq!(shelf(&phone), ["Pets: ce chat, le chien", "Pets: un chat, le chien"]);
    }
}

#[test]
fn version_3_of_the_shelf_and_version_2_of_practice_open_whole() {
    let player = Player::new(1);
    player.storage.set("shelf", include_str!("../fixtures/pairs-v3/shelf.txt"));
    player.storage.set("practice", include_str!("../fixtures/pairs-v3/practice.txt"));
    let mut player = player.restarted();
    player.press("Word pairs");
    assert_eq!([player.value("half"), player.value("Pets")], ["Unfinished", "4 pairs"]);
    player.send(Input::Today(lianliankan_app::Date::new(2027, 3, 2).unwrap()));
    assert_eq!(player.value("Pets"), "4 due today");
    player.press("Pets");
    assert_eq!([player.fact("Known"), player.value("Edit")], ["4 / 4", "Unfinished"]);
    // It is still the player's own, so a file may update it.
    player.open(PETS);
    assert!(player.offers("Update “Pets”"));
}
