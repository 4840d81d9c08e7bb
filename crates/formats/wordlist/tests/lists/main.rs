//! Every form of list that the manual promises, every question and every refusal.

mod documents;
mod kinds;
mod random;
mod spellings;
mod workbooks;
mod xlsx;

use lianliankan_wordlist::{Choice, List, Reading, Source};

fn read(text: impl AsRef<str>) -> Reading {
    read_with(text.as_ref(), &Choice::default())
}

fn read_with(text: &str, choice: &Choice) -> Reading {
    lianliankan_wordlist::read(Source::Text(text), choice)
}

/// The pairs as `a=b c=d`, or else the error.
fn sketch(reading: &Reading) -> String {
    let pairs =
        |list: &List| Vec::from_iter(list.pairs().iter().map(|pair| pair.sides().join("=")));
    reading.list.as_ref().map_or_else(|error| format!("{error:?}"), |list| pairs(list).join(" "))
}

fn notes(reading: &Reading) -> Vec<String> {
    reading.notes.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn all_read_as(pairs: &str, texts: &[&str]) {
    each_reads_as(&Vec::from_iter(texts.iter().map(|&text| (text, pairs))));
}

#[track_caller]
fn each_reads_as(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|(text, pairs)| (text, pairs, sketch(&read(text))));
    let wrong = found.filter(|(_, pairs, found)| found != *pairs);
    let report =
        String::from_iter(wrong.map(|(text, _, found)| format!("\n{text:?}\n  gives {found}")));
    assert!(report.is_empty(), "{report}");
}
