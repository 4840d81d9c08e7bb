//! The `results` command. Finding codes and reading names are tested in their own crate.

use homework::{Day, Homework, Outcome};
use serde_json::json;
use wordlist::List;

use crate::support::run;

fn list() -> List {
    List::new(Default::default(), [["cat", "猫"], ["dog", "狗"], ["tea", "茶"]]).unwrap()
}

fn code(homework: &Homework, name: &str, number: u32, missed: &[(usize, u32)]) -> String {
    let (day, mistakes) = (Some(Day(20_878)), missed.len() as u32 / 2);
    let outcome = Outcome { day, seconds: 40, mistakes, hints: 0, missed: missed.into() };
    homework.result(outcome).signed(name, 412, number).unwrap().code()
}

#[test]
fn a_chat_gives_the_table_as_csv_and_as_json() {
    let homework = Homework::of(&list(), 0..3, Some(Day(20_877))).unwrap();
    let first = code(&homework, "Ann", 1, &[(0, 1), (2, 1)]);
    let (second, other) = (code(&homework, "ann", 2, &[]), code(&homework, "=007", 1, &[]));
    let chat = format!("Ann: {second}\n{first} {first}\n{other}\nBo: {}", &first[..30]);
    let folder = tempfile::tempdir().unwrap();
    let [file, names] = [("list.csv", "cat,猫\ndog,狗\ntea,茶\n"), ("names.txt", "Ann\nBo\n")].map(
        |(name, text)| {
            std::fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name).to_str().unwrap().to_string()
        },
    );
    let expected = "\
Name,Task,Status,Try,Date,Seconds to finish,Pairs,Right,Mistakes,Hints,Missed pairs,Name as typed,Remark
Ann,Homework,Late,1,2027-03-01,40,3,1,1,0,cat → 猫; tea → 茶,,
Ann,Homework,Late,2,2027-03-01,40,3,3,0,0,,ann,
Bo,Homework,Missing,,,,,,,,,,
'=007,Homework,Late,1,2027-03-01,40,3,3,0,0,,,Not among the names

Questions,Answers,Mistakes,Pupils
cat,猫,1,1
tea,茶,1,1
";
    for list in [file, homework.code()] {
        let printed = run(&["results", &list, "-", "--names", &names], &chat);
        assert_eq!(printed.out.replace("\r\n", "\n"), expected);
        assert!(
            printed.errors.contains("4: ") && printed.errors.contains("cut off"),
            "{}",
            printed.errors
        );
    }
    let record =
        run(&["results", &homework.code(), "-", "--names", &names, "--json"], &chat).record();
    assert_eq!(record["missing"], json!(["Bo"]));
    assert_eq!(
        record["pupils"][0]["tries"][0]["missed"][1],
        json!({"pair": ["tea", "茶"], "mistakes": 1})
    );
    assert_eq!(
        (&record["hardest"][0]["pupils"], &record["refused"][0]["line"]),
        (&json!(1), &json!(4))
    );
}

#[test]
fn a_text_with_no_result_for_the_list_is_refused_by_cause() {
    let other = Homework::plain(List::new(Default::default(), [["a", "b"], ["c", "d"]]).unwrap());
    let refusal = |text: &str| run(&["results", &list().code(), "-"], text);
    refusal("Good evening").refuses(1, "no result code");
    refusal(&code(&other, "Ann", 1, &[])).refuses(1, "Ann is for another list");
    run(&["results", &list().code(), "absent.txt"], "").refuses(1, "absent.txt");
    run(&["words", "-"], code(&other, "Ann", 1, &[])).refuses(1, "lianliankan results");
}
