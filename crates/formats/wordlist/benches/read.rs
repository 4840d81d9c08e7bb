//! Times the reading of the longest list, in each format.

#[path = "../tests/lists/xlsx.rs"]
mod xlsx;

use std::time::Instant;

use lianliankan_wordlist::{Choice, MAX_PAIRS, Source, read};

const RUNS: usize = 9;

fn main() {
    let word = |row: usize| {
        String::from_iter(row.to_string().bytes().map(|digit| char::from(digit - b'0' + b'k')))
    };
    let rows = Vec::from_iter(
        (0..MAX_PAIRS).map(|row| [format!("word{}", word(row)), "n.".into(), format!("意思{row}")]),
    );
    let each = |line: fn(&[String; 3]) -> String| Vec::from_iter(rows.iter().map(line));
    let texts = [
        ("CSV", each(|row| row.join(",")).join("\n")),
        ("typed lines", each(|row| row.join(" ")).join("\n")),
        (
            "Anki's HTML",
            each(|[word, _, meaning]| format!("<b>{word}</b>\t<div>{meaning}</div>")).join("\n"),
        ),
        ("Markdown", format!("Word|Type|Meaning\n-|-|-\n{}", each(|row| row.join("|")).join("\n"))),
        (
            "JSON",
            format!(
                "[{}]",
                each(|[word, _, meaning]| format!(r#"{{"word":"{word}","meaning":"{meaning}"}}"#))
                    .join(",")
            ),
        ),
    ];
    let cells = xlsx::rows(rows.iter().map(|row| row.iter().map(String::as_str)));
    let workbook = xlsx::workbook(&[("List", &cells)]);
    let sources = texts.iter().map(|(name, text)| (*name, Source::Text(text)));
    println!("{MAX_PAIRS} pairs, the median of {RUNS} runs");
    for (name, source) in sources.chain([(".xlsx", Source::Workbook(&workbook))]) {
        let mut times = [(); RUNS].map(|()| {
            let start = Instant::now();
            assert_eq!(read(source, &Choice::default()).lines.len(), MAX_PAIRS, "{name}");
            start.elapsed()
        });
        times.sort();
        println!("{name:12} {:4} ms", times[RUNS / 2].as_millis());
    }
}
