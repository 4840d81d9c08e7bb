//! Codes, chat logs, names and tables. The fixtures were written once: never regenerate them.

use lianliankan_homework::{
    Class, ClassTable, Day, Gradebook, Homework, HomeworkResult, NamesError, Outcome, Printout,
    Status, Task, csv_file, find_results, read_names,
};
use rules::envelope::Envelope;
use rules::{CodeError, Title};
use wordlist::List;

const MONDAY: Day = Day(20_878);

fn list(rows: impl IntoIterator<Item = usize>) -> List {
    let pairs = rows.into_iter().map(|row| [format!("word{row}"), format!("词{row}")]);
    List::new(Title::new("Unit"), pairs).unwrap()
}

fn homework() -> Homework {
    Homework::of(&list(0..30), 10..20, Some(MONDAY)).unwrap()
}

fn result(name: &str, number: u32, missed: &[(usize, u32)]) -> HomeworkResult {
    let outcome =
        Outcome { day: Some(MONDAY), seconds: 83, mistakes: 5, hints: 1, missed: missed.into() };
    homework().result(outcome).signed(name, 412, number).unwrap()
}

fn found(text: &str) -> Vec<Result<HomeworkResult, CodeError>> {
    find_results(text).into_iter().map(|it| it.result).collect()
}

fn task(names: &[&str]) -> Task {
    let mut task = Task::for_homework(&list(0..30), &homework(), Some(MONDAY));
    task.add_tries(&homework(), names.iter().map(|name| result(name, 1, &[(0, 1), (3, 1)])));
    task
}

#[test]
fn version_1_of_both_codes_opens_whole() {
    let opened =
        Homework::unpack(&Envelope::find(include_str!("homework-v1.txt")).unwrap()).unwrap();
    assert_eq!(opened, homework());
    let mut task = task(&[]);
    task.add_tries(&opened, found(include_str!("result-v1.txt")).into_iter().flatten());
    let it = &task.results[0];
    assert_eq!(
        (&*it.pupil, it.number, it.ms, it.mistakes, it.hints),
        ("小明", 2, Some(83_000), 5, 1)
    );
    assert_eq!(it.day.unwrap().to_string(), "2027-03-01");
    let missed = it.missed.iter().map(|pair| format!("{} {}", pair.sides[0], pair.count));
    assert_eq!(Vec::from_iter(missed), ["word10 1", "word13 9"]);
}

#[test]
fn a_code_is_short_and_is_found_however_it_was_passed_on() {
    let result = result("Ann", 1, &[(0, 1), (3, 1)]);
    let code = result.code();
    assert!(code.len() <= 60, "{code}");
    let groups = |size, gap| {
        Vec::from_iter(code.as_bytes().chunks(size).map(String::from_utf8_lossy)).join(gap)
    };
    let wide = code.chars().map(|it| char::from_u32(u32::from(it) + 0xfee0).unwrap());
    for text in [
        format!("[18:02] Ann: done!!{code}. Thanks"),
        format!("老师我做完了{code}谢谢"),
        format!("https://example.org/?from=chat#{code} and 3 more words"),
        format!("{{\"text\": \"Unit\\n{code}\"}}"),
        format!("{}\n{}", homework().code(), code.to_lowercase()),
        groups(5, " "),
        groups(4, "-"),
        groups(20, "\r\n> "),
        groups(30, "=\r\n"),
        wide.collect(),
    ] {
        assert_eq!(found(&text), [Ok(result.clone())], "{text}");
    }
    assert_eq!(found(&code.repeat(2)).len(), 2);
}

#[test]
fn every_typo_and_every_cut_is_refused_with_its_cause_and_spares_the_next_code() {
    let sound = result("Ann", 1, &[(0, 1), (3, 1)]);
    let code = sound.code();
    let in_log = |bad: &str| found(&format!("Bo: {bad} thanks\nAnn: {code}"));
    // The last symbol has spare bits.
    for at in 0..code.len() - 1 {
        let other = if &code[at..=at] == "X" { "Y" } else { "X" };
        let typo = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        assert_eq!(in_log(&typo), [Err(CodeError::Typo), Ok(sound.clone())], "{typo}");
    }
    for length in 6..code.len() {
        assert_eq!(
            in_log(&code[..length]),
            [Err(CodeError::CutOff), Ok(sound.clone())],
            "{length}"
        );
    }
}

#[test]
fn a_result_fits_its_pairs_wherever_they_move_and_no_others() {
    let key = homework().key();
    let moved = Homework::find(key, &list((5..40).rev())).unwrap();
    let mut task = task(&[]);
    task.add_tries(&moved, [result("Ann", 1, &[(3, 2)])]);
    assert_eq!(task.results[0].missed[0].sides, ["word13", "词13"]);
    assert_eq!(Homework::find(key, &list((0..30).filter(|&row| row != 15))), None);
}

#[test]
fn names_read_the_same_however_they_are_written() {
    for text in [
        "Ann Lee\nBo Wu\nCy Ray\n",
        "\u{feff}Ann Lee\r\n\r\n  Bo Wu \r\nCy Ray",
        "Ann Lee, Bo Wu, Cy Ray",
        "Ann Lee; Bo Wu; Cy Ray;",
        "Class 3A:\n1. Ann Lee\n2) Bo Wu\n- Cy Ray",
        "Class 3A\n\nNo.,NAME,Sex\n1,Ann Lee,F\n2,Bo Wu,M\n3,Cy Ray,M",
        "First name\tLast name\tEmail\nAnn\tLee\ta@x.example\nBo\tWu\t\nCy\tRay\t",
        "No.,Name,Note\n1,Ann Lee,left; back\n2,Bo Wu,\n3,Cy Ray,",
        "sep=;\n1;Ann Lee;3A\n2;Bo Wu;3A\n3;Cy Ray;3A",
    ] {
        assert_eq!(read_names(text).unwrap(), ["Ann Lee", "Bo Wu", "Cy Ray"], "{text}");
    }
    assert_eq!(read_names("王小明 李华 张三").unwrap(), ["王小明", "李华", "张三"]);
    assert_eq!(read_names("Ann, Bo, ann").unwrap(), ["Ann", "Bo", "ann (2)"]);
    assert_eq!(read_names(" \n,,\n"), Err(NamesError::None));
    assert_eq!(read_names(&"Ann\n".repeat(501)), Err(NamesError::TooMany));
}

#[test]
fn a_typed_name_is_a_pupils_only_if_it_can_be_nobody_elses() {
    let pupils = ["Ann Lee", "Ann Ray", "Bo Wu", "Cy Fox"].map(String::from).into();
    let class = Class { pupils, ..Class::default() };
    let task = task(&["ann", "bo", "FOX, cy"]);
    let table = ClassTable::new(vec![&task], Some(&class));
    assert_eq!(table.missing(0), ["Ann Lee", "Ann Ray"]);
    assert!(table.pupils[4].is_stranger && table.status(&table.pupils[4], 0) == Status::Done);
}

#[test]
fn namesakes_keep_their_own_tries_in_any_order_and_in_later_weeks() {
    let pupils = ["Ann Lee", "Ann Ray"].map(String::from).into();
    let mut class = Class { pupils, ..Class::default() };
    let rows = |class: &Class, tries: &[(u16, u32)]| {
        let mut task = task(&[]);
        let by = |&(device, number)| HomeworkResult { device, ..result("Ann", number, &[]) };
        task.add_tries(&homework(), tries.iter().map(by));
        let table = ClassTable::new(vec![&task], Some(class));
        Vec::from_iter(
            table.pupils.iter().map(|it| format!("{}: {}", it.name, it.results[0].len())),
        )
    };
    assert_eq!(rows(&class, &[(700, 1), (300, 1), (300, 2)])[2..], ["Ann #300: 2", "Ann #700: 1"]);
    class.set_alias("Ann #300", "Ann Ray");
    assert_eq!(rows(&class, &[(300, 1)]), ["Ann Lee: 0", "Ann Ray: 1"]);
    assert_eq!(rows(&class, &[(700, 1)]), ["Ann Lee: 0", "Ann Ray: 0", "Ann #700: 1"]);
}

#[test]
fn deleting_a_pupil_spares_their_namesake() {
    let mut task = task(&["Ann"]);
    task.add_tries(&homework(), [HomeworkResult { device: 300, ..result("Ann", 1, &[]) }]);
    let table = task.table();
    let mut book = Gradebook { tasks: vec![task], classes: Vec::new() };
    book.delete_pupil(table, "Ann #412");
    assert_eq!(Vec::from_iter(book.tasks[0].results.iter().map(|it| it.device)), [Some(300)]);
}

#[test]
fn each_class_has_its_own_table_and_a_later_due_date_is_the_same_homework() {
    let (mut book, unit) = (Gradebook::default(), list(0..30));
    let classes = [7, 7].map(|random| Some(book.add_class(random)));
    let mut set = |class, due| {
        let homework = Homework { number: Gradebook::number(class), due: Some(due), ..homework() };
        book.hand_out(&unit, &homework, class, Some(MONDAY))
    };
    let ids =
        [set(classes[0], MONDAY), set(classes[1], MONDAY), set(classes[0], Day(MONDAY.0 + 2))];
    assert!(ids[0] != ids[1] && ids[0] == ids[2]);
    let before = book.clone();
    book.merge(before.clone());
    assert_eq!(book, before);
    book.delete_class(classes[0].unwrap());
    assert_eq!(Vec::from_iter(book.tasks.iter().map(|task| task.class)), [classes[1]]);
}

#[test]
fn a_class_takes_its_name_from_another_device_unless_it_has_one() {
    let book = |name: &str| {
        let class = Class { id: 7, name: name.into(), ..Class::default() };
        Gradebook { tasks: Vec::new(), classes: vec![class] }
    };
    for (own, merged) in [("", "3A"), ("4B", "4B")] {
        let mut here = book(own);
        here.merge(book("3A"));
        assert_eq!(here, book(merged));
    }
}

#[test]
fn a_spreadsheet_takes_no_name_for_a_number_a_date_or_a_formula() {
    let names = ["007", "3-12", "May 2", "1e5", "true", "=1+1", "a;@b", "May", "Ann 2"];
    let lines = names.map(|name| vec![name.into()]).into();
    let file = csv_file(&[Printout { header: vec!["Name".into()], lines, name_columns: &[0] }]);
    let expected = "Name|'007|'3-12|'May 2|'1e5|'true|'=1+1|a;'@b|May|Ann 2|";
    assert_eq!(file.replace("\r\n", "|"), expected);
}
