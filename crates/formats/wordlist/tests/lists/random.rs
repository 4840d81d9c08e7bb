//! Random lists in random forms are read right, or asked about, and never wrong.

use lianliankan_wordlist::{Choice, ListError, Reading, Source};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::xlsx::{rows, workbook};

type Pair = [&'static str; 2];

const TOPICS: [&str; 7] = [
    "cat=猫|ice cream=冰淇淋|T-shirt=T恤|run=跑|get up=起床|blue=蓝色|calm=平静的,镇定的|bus stop=车站|milk=牛奶|tree=树",
    "house=дом|good day=добрый день|milk=молоко|world=мир, свет|to read=читать|window=окно|well-known=известный|snow=снег",
    "holen=to get, to fetch|der Hund=dog|Eis=ice cream|rot=red|gehen=to go (on foot)|Haus=house|E-Mail=email|kalt=cold",
    "0,5=1/2|0,25=1/4|0,1=1/10|1,5=3/2|0,75=3/4|2,5=5/2|0,2=1/5|1,25=5/4",
    "3 + 4=7|9 - 5=4|- 2 + 8=6|6 × 7=42|12 - 3=9|8 ÷ 4=2|5 + 5=10|- 1 - 2=-3",
    "7:15=quarter past seven|9:30=half past nine|12:00=noon|1:45=quarter to two|6:05=five past six|3:20=twenty past three",
    "물=water|학교=school|감사합니다=thank you|책=book|먹다=to eat|친구=friend|잘 자요=good night|바다=sea",
];
const MARKS: [&str; 12] =
    ["\t", ";", " | ", " - ", " – ", " = ", ": ", " -> ", "   ", ",", " ", "："];

fn lists() -> impl Strategy<Value = Vec<Pair>> {
    select(&TOPICS[..]).prop_flat_map(|topic| {
        let pairs =
            Vec::from_iter(topic.split('|').map(|pair| pair.split_once('=').unwrap().into()));
        let most = pairs.len();
        subsequence(pairs, 4..=most).prop_shuffle()
    })
}

fn lines(pairs: &[Pair], line: impl Fn(usize, Pair) -> String) -> String {
    (1..).zip(pairs).map(|(number, &pair)| line(number, pair) + "\n").collect()
}

/// The list as a table in one of several arrangements.
fn table(pairs: &[Pair], shape: usize) -> Vec<Vec<String>> {
    let each = |row: &dyn Fn(usize, Pair) -> Vec<String>| {
        Vec::from_iter((1..).zip(pairs).map(|(n, &pair)| row(n, pair)))
    };
    let texts = |cells: &[&str]| Vec::from_iter(cells.iter().map(|&cell| cell.to_owned()));
    let plain = each(&|_, pair| texts(&pair));
    let half = pairs.len().div_ceil(2);
    match shape {
        0 => plain,
        1 => [
            vec![texts(&["Week 4"]), texts(&["Question", "Answer"])],
            plain,
            vec![texts(&["Total", "9"])],
        ]
        .concat(),
        2 => each(&|n, [question, answer]| texts(&[&n.to_string(), question, answer])),
        3 => each(&|n, [question, answer]| {
            texts(&[&format!("Unit {}", 1 + n / 3), question, answer])
        }),
        4 => each(&|n, [question, answer]| texts(&[question, ["n.", "v.", "adj."][n % 3], answer])),
        5 => {
            (0..2).map(|side| texts(&Vec::from_iter(pairs.iter().map(|pair| pair[side])))).collect()
        }
        _ => (0..half)
            .map(|n| {
                texts(&[&pairs[n][..], &[""], pairs.get(half + n).unwrap_or(&["", ""])].concat())
            })
            .collect(),
    }
}

fn check(pairs: &[Pair], source: Source) -> Result<(), TestCaseError> {
    let read = |choice: &Choice| lianliankan_wordlist::read(source, choice);
    let Reading { list, alternatives, .. } = read(&Choice::default());
    match list {
        Ok(list) => prop_assert_eq!(
            Vec::from_iter(list.pairs().iter().map(|pair| pair.sides())),
            pairs,
            "{:?}",
            source
        ),
        Err(ListError::Unclear(_)) => {
            prop_assert!(
                alternatives.iter().all(|it| read(&it.choice).list.is_ok()),
                "{:?}",
                source
            );
        }
        Err(error) => prop_assert!(false, "{error}: {source:?}"),
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn typed_lines(pairs in lists(), mark in select(&MARKS[..]), start in 0..4, title in "(|Week 4\n|# Words\n\n)") {
        let text = lines(&pairs, |number, [question, answer]| match start {
            0 => format!("{number}. {question}{mark}{answer}"),
            1 => format!("• {question}{mark}{answer}"),
            _ => format!("{question}{mark}{answer}"),
        });
        check(&pairs, Source::Text(&(title + &text)))?;
    }

    #[test]
    fn tables(pairs in lists(), shape in 0..7_usize, format in 0..6) {
        let table = table(&pairs, shape);
        let joined = |start: &str, mark: &str, end: &str| {
            String::from_iter(table.iter().map(|row| format!("{start}{}{end}\n", row.join(mark))))
        };
        let text = match format {
            0 => joined("", "\t", ""),
            1 => joined("", ";", ""),
            2 => joined("\"", "\",\"", "\""),
            3 => format!("<table>{}</table>", joined("<tr><td>", "</td><td>", "</td></tr>")),
            4 => joined("| ", " | ", " |"),
            _ => {
                let xml = rows(table.iter().map(|row| row.iter().map(String::as_str)));
                return check(&pairs, Source::Workbook(&workbook(&[("Empty", ""), ("List", &xml)])));
            }
        };
        check(&pairs, Source::Text(&text))?;
    }

    #[test]
    fn cards_and_documents(pairs in lists(), form in 0..7) {
        let each = |line: fn(Pair) -> String| lines(&pairs, |_, pair| line(pair));
        let items = |item: fn(Pair) -> String| Vec::from_iter(pairs.iter().copied().map(item)).join(",");
        let text = match form {
            0 => each(|[question, answer]| format!("Q: {question}\nA: {answer}")),
            1 => each(|[question, answer]| format!("{question}\n{answer}\n")),
            2 => each(|[question, answer]| format!("<b>{question}</b>\t<div>{answer}&nbsp;</div>")),
            3 => format!("# Notes\n\nSome words.\n\n| Front | Back |\n|---|---|\n{}\n- Learn them\n", each(|[question, answer]| format!("| {question} | {answer} |"))),
            4 => format!("{{{}}}", items(|[question, answer]| format!("{question:?}: {answer:?}"))),
            5 => format!("[{}]", items(|[question, answer]| format!(r#"{{"meaning": {answer:?}, "term": {question:?}}}"#))),
            _ => pairs.chunks(2).map(|two| Vec::from_iter(two.iter().map(|pair| pair.join(" = "))).join("; ") + "\n").collect(),
        };
        check(&pairs, Source::Text(&text))?;
    }
}
