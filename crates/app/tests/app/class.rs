//! A class that races on its teacher's list.

use lianliankan_app::{Action, Date, Input, Locale, MemoryStorage, ResultKind};
use rules::Pair;

use crate::homework::{rows, try_as};
use crate::pairs::cell;
use crate::party::Party;
use crate::player::{Player, config};

fn words(rows: usize) -> String {
    (0..rows).map(|row| format!("word{row}\t词{row}\n")).collect()
}

/// The teacher, and then pupils of these names, on phones and at their first board.
fn class(list: &str, names: impl IntoIterator<Item = String>) -> Party {
    let mut party = Party::default();
    let mut teacher = party.connect(Player::new(1));
    teacher.open(list);
    teacher.follow(&["Keep this list", "Race in class", "Create a room"]);
    party.players.push(teacher);
    party.wait(1000);
    party.link = party.players[0].take("Copy the link");
    let caption = party.players[0].menu().qr().unwrap().caption().map(|code| format!("={code}"));
    assert!(party.link.ends_with(&caption.unwrap()));
    for name in names {
        party.arrive(&name, "Join").send(Input::BoardArea { width: 330, height: 490 });
    }
    party.wait(1000);
    party.players[0].press("Start");
    party.wait(4000);
    party
}

fn try_pair(pupil: &mut Player, pair: Pair) {
    pupil.tap(pair.0);
    pupil.tap(pair.1);
}

fn mistake(pupil: &mut Player, question: &str, answer: &str) {
    try_pair(pupil, Pair(cell(pupil, question), cell(pupil, answer)));
}

fn join_pairs(pupil: &mut Player, most: usize) {
    for _ in 0..most {
        let Some(pair) = pupil.app.safe_pair() else { return };
        try_pair(pupil, pair);
    }
}

#[test]
fn fifty_pupils_race_and_the_report_says_who_finished_and_what_was_missed() {
    let odd = ["=1+1", "Lee, \"Al\"", "x;@SUM(A1)"].map(String::from);
    let mut party = class(&words(4), odd.into_iter().chain((4..=50).map(|n| format!("Pupil {n}"))));
    for (pupil, number) in party.players[1..].iter_mut().zip(1..) {
        mistake(pupil, "word1", "word0");
        pupil.send(Input::Back);
        mistake(pupil, "word2", if number <= 30 { "词1" } else { "词3" });
        join_pairs(pupil, if number <= 48 { 4 } else { 1 });
    }
    party.wait(200);
    let projector = party.players[0].board_screen();
    assert!(projector.board.tiles.is_empty() && projector.pairs.value == "48 / 50");
    let progress =
        projector.contest().cloned().unwrap().rivals.into_iter().map(|it| it.cleared_permille);
    assert_eq!(progress.collect::<Vec<_>>(), [&[1000; 48][..], &[250; 2]].concat());

    party.players[0].act(Action::Options);
    party.players[0].press("End the race for everyone");
    party.wait(1500);
    let pupil = party.players[31].menu();
    assert_eq!(
        (pupil.result_kind(), party.players[50].menu().result_kind()),
        (Some(&ResultKind::Cleared), Some(&ResultKind::Placed))
    );
    assert_eq!(pupil.table.unwrap().lines, [["word2", "词2"], ["word3", "词3"]]);

    let teacher = &mut party.players[0];
    assert_eq!([teacher.fact("Finished"), teacher.fact("Mistakes")], ["48 / 50", "50"]);
    let missed = [["word2", "词2", "50"], ["word1", "词1", "30"], ["word3", "词3", "20"]];
    assert_eq!(teacher.menu().table.unwrap().lines, missed);
    teacher.press("Most missed");
    assert_eq!(teacher.menu().table.unwrap().lines[3], ["Pupil 4", "word2 → 词2; word1 → 词1"]);
    (0..2).for_each(|_| teacher.send(Input::Previous(0)));
    assert_eq!(teacher.menu().table.unwrap().lines[9], ["49", "Pupil 50", "3 pairs left", "1"]);

    let file = teacher.take("Save the report (CSV)");
    let lines: Vec<&str> = file.split_terminator("\r\n").collect();
    assert_eq!(lines[0], "\u{feff}Board,Place,Name,Seconds to finish,Pairs left,Mistakes");
    let first = ["1,1,'=1+1,1,0,1", r#"1,2,"Lee, ""Al""",1,0,1"#, "1,3,x;'@SUM(A1),1,0,1"];
    assert_eq!(lines[1..4], first);
    assert_eq!(lines[50..53], ["1,49,Pupil 50,,3,1", "", "Questions,Answers,Mistakes"]);
    assert_eq!(lines[53..56], missed.map(|line| line.join(",")));
    assert_eq!(lines[56..59], ["", "Board,Name,Questions,Answers,Mistakes", "1,'=1+1,word2,词2,1"]);
    assert_eq!(lines[58 + 99..], ["1,Pupil 50,word3,词3,1"]);
}

#[test]
fn a_latecomer_plays_the_next_board_where_missed_pairs_return_and_the_file_has_both() {
    let mut party = class(&words(40), ["Ann".into()]);
    let word_tiles = party.players[1].board_screen().board.word_tiles;
    let question = word_tiles.iter().find(|it| !it.is_answer).unwrap();
    let is_wrong = |text: &str| text.replace('词', "word") != question.text;
    let answer = word_tiles.iter().find(|it| it.is_answer && is_wrong(&it.text)).unwrap();
    mistake(&mut party.players[1], &question.text, &answer.text);
    party.invite("Bo", "Join");
    assert!(party.players[2].board_screen().caption.unwrap().contains("next"));
    join_pairs(&mut party.players[1], 12);
    party.wait(2000);
    party.players[0].press("Next board");
    party.wait(4000);
    mistake(&mut party.players[2], &question.text, &answer.text);
    party.players[1..].iter_mut().for_each(|pupil| join_pairs(pupil, 12));
    party.wait(2000);
    let file = party.players[0].take("Save the report (CSV)");
    let pupils: Vec<&str> = file.lines().skip(1).take(3).map(|line| &line[..6]).collect();
    assert_eq!(pupils, ["1,1,An", "2,1,An", "2,2,Bo"]);
    assert!(file.contains(&format!(",{},2\r\n", answer.text)), "{file}");
}

/// The teacher and two pupils called Ann, after a board on which the second made two mistakes.
fn after_one_board() -> Party {
    let mut party = class(&words(4), ["Ann".into(), "Ann".into()]);
    (0..2).for_each(|_| mistake(&mut party.players[2], "word0", "词1"));
    finish_board(&mut party);
    party
}

fn finish_board(party: &mut Party) {
    party.players[1..].iter_mut().for_each(|pupil| join_pairs(pupil, 12));
    party.wait(2000);
}

fn next_board(party: &mut Party) {
    party.players[0].press("Next board");
    party.wait(4000);
}

const TWO_BOARDS: &str = "\u{feff}Board,Place,Name,Seconds to finish,Pairs left,Mistakes\r
1,1,Ann,1,0,0\r
1,2,Ann (2),1,0,2\r
2,1,Ann,1,0,1\r
2,2,Ann (2),1,0,0\r
\r
Questions,Answers,Mistakes\r
word1,词1,3\r
word0,词0,2\r
word3,词3,1\r
\r
Board,Name,Questions,Answers,Mistakes\r
1,Ann (2),word0,词0,2\r
1,Ann (2),word1,词1,2\r
2,Ann,word3,词3,1\r
2,Ann,word1,词1,1\r
";

/// From the title screen.
fn kept_report(player: &mut Player) -> String {
    player.follow(&["Word pairs", "Class reports"]);
    let [name, _] = &player.labels()[..] else { panic!("there is one report") };
    assert_eq!(player.value(name), "2027-03-01");
    player.follow(&[name, "More", "Race"]);
    player.take("Save the report (CSV)")
}

#[test]
fn a_report_is_whole_after_reloads_and_an_absence_and_is_there_the_next_day() {
    let mut party = after_one_board();
    party.reload(0, 0);
    next_board(&mut party);
    party.players[0] = party.players[0].restarted();
    mistake(&mut party.players[1], "word3", "词1");
    finish_board(&mut party);
    party.reload(0, 120_000);
    party.reload(0, 0);
    assert_eq!(party.players[0].take("Save the report (CSV)"), TWO_BOARDS);

    party.players[0].config.today = Date::new(2027, 3, 2);
    let mut teacher = party.players[0].restarted();
    assert_eq!(kept_report(&mut teacher), TWO_BOARDS);
    assert_eq!(teacher.fact("Mistakes, board 2"), "1");
    assert_eq!(teacher.menu().table.unwrap().header[2], "Mistakes, all boards");
    teacher.follow(&["Most missed", "Board"]);
    assert_eq!(teacher.menu().table.unwrap().header[1], "To practise, board 1");
    assert_eq!(
        teacher.menu().table.unwrap().lines,
        [["Ann (2)", "word0 → 词0 (×2); word1 → 词1 (×2)"]]
    );
    teacher.follow(&["Delete", "Delete"]);
    assert!(!teacher.offers("Class reports"));
}

#[test]
fn a_race_and_the_homework_on_its_list_are_one_table() {
    let party = after_one_board();
    let [mut teacher, mut pupil] = [0, 2].map(|who| party.players[who].restarted());
    teacher.follow(&["Word pairs", "word0, word1, word2…", "Hand out", "Set homework", "Hand out"]);
    pupil.send(Input::BoardArea { width: 330, height: 490 });
    pupil.open(&teacher.take("Copy the code"));
    let message = try_as(&mut pupil, "ANN", &[[2, 3]]);
    teacher.open(&message);
    assert_eq!(teacher.menu().data_table().unwrap().headings[1..3], ["Race", "Homework"]);
    let number = &message[message.find('#').unwrap()..][..4];
    let second = "Mistakes: 2|2/4|word0 → 词0 (×2); word1 → 词1 (×2); word2 → 词2; word3 → 词3";
    assert!(rows(&teacher).contains(&format!("Ann {number}|{second}")), "{:?}", rows(&teacher));

    teacher.press("Pupils’ names");
    teacher.open("Ann Lee\nAnn Ray");
    while teacher.offers("Who is this?") {
        let is_second = teacher.value("Who is this?").ends_with(number);
        teacher.follow(&["Who is this?", if is_second { "Ann Ray" } else { "Ann Lee" }]);
    }
    assert_eq!(rows(&teacher), ["Ann Lee|Mistakes: 0|Missing|", &format!("Ann Ray|{second}")]);
}

#[test]
fn an_import_adds_the_boards_that_a_report_lacks_and_none_twice() {
    let mut party = after_one_board();
    let early = party.players[0].restarted().export();
    next_board(&mut party);
    mistake(&mut party.players[1], "word3", "词1");
    finish_board(&mut party);
    let late = party.players[0].restarted().export();
    let mut other = Player::new(9);
    [&early, &late, &early].into_iter().for_each(|file| other.import(file));
    assert_eq!(kept_report(&mut other), TWO_BOARDS);
}

#[test]
fn ending_the_race_shows_the_report_however_its_messages_arrive() {
    let mut party = class(&words(4), ["Ann".into()]);
    party.exchange.borrow_mut().trickles = true;
    party.players[0].act(Action::Options);
    party.players[0].press("End the race for everyone");
    party.wait(2000);
    assert_eq!(party.players[0].menu().title, "Class report");
}

#[test]
fn a_server_that_is_stopping_still_gives_the_report() {
    let mut party = class(&words(4), ["Ann".into()]);
    party.exchange.borrow_mut().drain();
    finish_board(&mut party);
    assert_eq!(party.players[0].fact("Finished"), "1 / 1");
    assert_eq!(party.players[0].labels(), ["Save the report (CSV)"]);
}

#[test]
fn a_class_ends_when_its_teacher_ends_it_and_not_by_the_back_button() {
    let mut party = after_one_board();
    party.players[0].go_home();
    party.wait(120_000);
    party.players[0].press("Back to the room");
    party.wait(2000);
    (0..2).for_each(|_| party.players[0].send(Input::Back));
    party.players[0].press("End the class");
    party.wait(1000);
    assert_eq!(party.players[1].menu().body, ["The teacher has ended the class."]);
    assert!(!party.players[0].offers("Back to the room"));
    assert!(!party.connect(party.players[1].restarted()).offers("Back to the room"));
}

#[test]
fn the_report_ends_a_class_and_the_next_race_opens_its_room_at_once() {
    let mut party = after_one_board();
    party.players[0].follow(&["End the class", "Race in class"]);
    party.wait(1000);
    assert!(party.players[0].offers("Start"));
    assert_ne!(party.players[0].take("Copy the link"), party.link);
}

#[test]
fn nothing_invisible_hides_a_formula_or_passes_for_a_name() {
    let mut party = class(&words(4), ["\u{200f}=4+4".into(), "x;\u{200b}=4+4".into()]);
    finish_board(&mut party);
    let file = party.players[0].take("Save the report (CSV)");
    assert!(file.contains(",'=4+4,") && file.contains(",x;'\u{200b}=4+4,"), "{file}");
    let menu = party.arrive("\u{200b}", "Join").menu();
    assert!(menu.entry().is_some() && !menu.rows[0].enabled);
}

#[test]
fn the_teacher_is_told_who_won_each_board() {
    let mut party = after_one_board();
    assert_eq!(party.players[0].menu().body, ["Ann wins"]);
    next_board(&mut party);
    join_pairs(&mut party.players[2], 12);
    finish_board(&mut party);
    assert_eq!(party.players[0].menu().body, ["Ann (2) wins round 2"]);
}

#[test]
fn a_pupil_sees_the_teacher_named_in_their_own_language() {
    let mut party = class(&words(4), []);
    let mut config = config(2);
    config.locale = Locale::best(["zh-CN"]);
    let mut pupil = party.connect(Player::start(config, MemoryStorage::default()));
    pupil.open(&party.link);
    pupil.send(Input::Text("小明".into()));
    pupil.send(Input::Confirm);
    party.players.push(pupil);
    party.wait(1000);
    let pupil = &mut party.players[1];
    assert!(pupil.menu().body.concat().contains("老师"), "{:?}", pupil.menu().body);
    pupil.send(Input::Row(0));
    assert!(pupil.offers("老师"), "{:?}", pupil.labels());
}

#[test]
fn start_in_an_empty_classroom_says_that_nobody_is_here() {
    let mut party = class(&words(4), []);
    party.players[0].press("Start");
    party.wait(200);
    assert_eq!(party.players[0].notice(), "Nobody is here to play yet.");
}

#[test]
fn the_link_gives_a_pupil_their_seat_back_but_not_to_another_on_the_same_device() {
    let mut party = class(&words(4), ["Ann".into(), "Cy".into()]);
    for (name, has_board) in [("Ann", true), ("Bo", false)] {
        party.players[1] = party.connect(party.players[1].restarted());
        party.wait(120_000);
        party.players[1].open(&party.link);
        party.players[1].send(Input::Text(name.into()));
        party.players[1].press("Join");
        party.wait(1000);
        assert_eq!(party.players[1].app.safe_pair().is_some(), has_board, "{name}");
    }
}

#[test]
fn long_cells_shrink_only_their_own_board_and_tiles_have_the_lists_languages() {
    let long = "很长".repeat(30);
    let mut party = class(&format!("{}last\t{long}\n", words(24)), ["Ann".into()]);
    let mut sizes = Vec::new();
    for _ in 0..3 {
        let tiles = party.players[1].board_screen().board.word_tiles;
        assert!(tiles.iter().all(|it| it.language == if it.is_answer { "zh-Hans" } else { "en" }));
        sizes.push((tiles.len() / 2, tiles.iter().any(|tile| tile.text == long)));
        for _ in 0..12 {
            join_pairs(&mut party.players[1], 1);
            party.wait(500);
        }
        party.wait(3000);
        party.players[0].press("Next board");
        party.wait(4000);
    }
    assert_eq!(sizes, [(12, false), (12, false), (3, true)]);
}
