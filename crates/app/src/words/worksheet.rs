//! A list as a page to print: matching exercises, and their answers on a sheet of their own.
//!
//! Each question has one right answer in its exercise. Questions with the very same answer share it.

use std::collections::BTreeSet;

use boardfile::file_name;
use emoji::{Emoji, Missing};
use homework::escaped;
use play::Shell;
use rand_core::Rng;
use rand_pcg::Pcg32;
use wordlist::{List, Meanings, Pair, fold};

use super::pictures::{emoji, fetch_pictures};
use crate::context::Context;
use crate::text::pairs;
use crate::{Effect, Locale};

/// The rows of one exercise. A sheet of A4 or Letter holds two with words, or one with pictures.
const ROWS: usize = 10;
/// An exercise with fewer answers to choose from borrows wrong ones from the rest of the list.
const FEWEST_ANSWERS: usize = 3;
/// How many rows are tried for one exercise, which keeps a long list quick.
const MOST_TRIED: usize = 10 * ROWS;
const STYLE: &str = "body{font:13pt/1.35 system-ui,sans-serif;max-width:18cm;margin:1cm auto}\
h1{font-size:18pt}table{width:100%;border-collapse:collapse;margin:0 0 8mm;break-inside:avoid;table-layout:fixed}\
td{padding:2mm;overflow-wrap:anywhere}tr:first-child{border-top:1px solid}\
.n{width:9mm;text-align:right}.b{width:13mm}.b:after{content:'(\\2003\\2003)';white-space:nowrap}\
section{break-before:page}ol{columns:2;column-gap:14mm;font-size:11pt}\
svg{width:14mm;height:14mm;vertical-align:middle}li svg{width:8mm;height:8mm}li{break-inside:avoid}\
body>svg{position:absolute;width:0;height:0}use:first-child{stroke:#4a3426;stroke-width:40;stroke-linejoin:round}";
/// Twemoji's licence asks for it.
const CREDIT: &str = "<p><small>Twemoji © Twitter, Inc and other contributors, CC BY 4.0</small>\n";

/// One matching exercise. Its questions and answers are indices of the list's rows.
struct Exercise {
    questions: Vec<usize>,
    /// No two have the same answer.
    answers: Vec<usize>,
}

/// Cuts a list into exercises.
struct Planner {
    meanings: Meanings,
    /// Each row's answer, folded.
    answers: Vec<String>,
}

impl Planner {
    fn of(list: &List) -> Self {
        let answers = list.pairs().iter().map(|pair| fold(pair.sides()[1])).collect();
        Self { meanings: Meanings::of(list), answers }
    }

    fn same_answer(&self, one: usize, other: usize) -> bool {
        self.answers[one] == self.answers[other]
    }

    /// The first of these rows with each answer.
    fn distinct(&self, rows: &[usize]) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        rows.iter().copied().filter(|&row| seen.insert(&self.answers[row])).collect()
    }

    fn exercises(&self, random: &mut Pcg32) -> Vec<Exercise> {
        let mut left: Vec<usize> = (0..self.answers.len()).collect();
        let spares = self.distinct(&left);
        if has_few_values(spares.len(), left.len()) {
            // A list with few different answers is often sorted by them, so mix its rows.
            shuffle(&mut left, random);
        }
        let mut exercises = Vec::new();
        while !left.is_empty() {
            let questions = self.questions(&left);
            left.retain(|row| !questions.contains(row));
            let mut answers = self.answers(&questions, &spares);
            shuffle(&mut answers, random);
            exercises.push(Exercise { questions, answers });
        }
        exercises
    }

    fn questions(&self, left: &[usize]) -> Vec<usize> {
        let even = left.len().div_ceil(left.len().div_ceil(ROWS));
        let mut rows = Vec::new();
        for &row in left.iter().take(MOST_TRIED) {
            let goes_with = |&other: &usize| {
                self.same_answer(row, other)
                    || !self.meanings.is_right(row, other) && !self.meanings.is_right(other, row)
            };
            if rows.len() < even && rows.iter().all(goes_with) {
                rows.push(row);
            }
        }
        rows
    }

    fn answers(&self, questions: &[usize], spares: &[usize]) -> Vec<usize> {
        let mut answers = self.distinct(questions);
        let is_wrong =
            |&&spare: &&usize| !questions.iter().any(|&row| self.meanings.is_right(row, spare));
        let lacking = FEWEST_ANSWERS.saturating_sub(answers.len());
        answers.extend(spares.iter().take(MOST_TRIED).filter(is_wrong).take(lacking));
        answers
    }
}

/// Whether a column sorts its rows into groups, as der, die and das do.
fn has_few_values(distinct: usize, rows: usize) -> bool {
    2 * distinct <= rows
}

/// The list with its columns swapped, if it is the questions that repeat.
fn swapped(list: &List) -> Option<List> {
    let sides = || list.pairs().iter().map(|pair| pair.sides());
    let [questions, answers] =
        [0, 1].map(|side| sides().map(|sides| fold(sides[side])).collect::<BTreeSet<_>>().len());
    if questions >= answers || !has_few_values(questions, list.pairs().len()) {
        return None;
    }
    List::new(list.title.clone(), sides().map(|[question, answer]| [answer, question])).ok()
}

/// Sattolo's shuffle, which leaves no answer beside its question.
fn shuffle(rows: &mut [usize], random: &mut Pcg32) {
    for last in (1..rows.len()).rev() {
        rows.swap(last, random.next_u32() as usize % last);
    }
}

/// The drawing of each of a list's pictures, and their credit, so that the page needs no network.
fn drawings(list: &List) -> Result<String, Missing> {
    let mut groups = String::new();
    for emoji in BTreeSet::from_iter(list.pairs().iter().flat_map(Pair::sides).filter_map(emoji)) {
        groups += &format!("<g id=\"{}\">{}</g>\n", emoji.text(), emoji.drawing()?);
    }
    Ok(if groups.is_empty() {
        groups
    } else {
        format!("<svg><defs>\n{groups}</defs></svg>\n{CREDIT}")
    })
}

/// A text, or a picture over its outline.
fn cell(side: &str) -> String {
    let Some(id) = emoji(side).map(Emoji::text) else { return escaped(side) };
    let drawing = format!("<use href=\"#{id}\"/>").repeat(2);
    format!("<svg viewBox=\"0 0 1000 1000\" role=img aria-label=\"{id}\">{drawing}</svg>")
}

/// Gives the player the page, unless a picture has yet to be fetched.
pub(super) fn save_worksheet(list: &List, title: &str, cx: &mut Context) {
    let Ok(drawings) = drawings(list) else {
        fetch_pictures(list, cx);
        return cx.warn(cx.say(i18n::pictures::NOT_HERE_YET));
    };
    let text = worksheet(list, title, cx.locale(), cx.seed()) + &drawings;
    cx.emit(Effect::SaveFile { name: file_name(&list.title, "-worksheet.html"), text });
}

/// An HTML document, less its drawings.
fn worksheet(list: &List, title: &str, locale: Locale, seed: u64) -> String {
    let swapped = swapped(list);
    let list = swapped.as_ref().unwrap_or(list);
    let planner = Planner::of(list);
    let side = |row: usize, side: usize| cell(list.pairs()[row].sides()[side]);
    let letter = |place: usize| char::from(b'A' + place as u8);
    let (mut tables, mut solutions) = (String::new(), String::new());
    let (mut number, mut is_one_to_one) = (0, true);
    for Exercise { questions, answers } in planner.exercises(&mut Pcg32::new(seed, 0)) {
        is_one_to_one &= questions.len() == answers.len();
        tables += "<table>\n";
        for line in 0..questions.len().max(answers.len()) {
            if let Some(&row) = questions.get(line) {
                let (question, answer) = (side(row, 0), side(row, 1));
                let right = answers.iter().position(|&other| planner.same_answer(row, other));
                let right = letter(right.expect("an exercise has its questions' answers"));
                number += 1;
                tables += &format!("<tr><td class=n>{number}.<td dir=auto>{question}<td class=b>");
                solutions +=
                    &format!("<li><b>{right}</b> <bdi>{question}</bdi> – <bdi>{answer}</bdi>\n");
            } else {
                tables += "<tr><td><td><td>";
            }
            if let Some(&row) = answers.get(line) {
                tables += &format!("<td class=n>{}.<td dir=auto>{}", letter(line), side(row, 1));
            }
            tables += "\n";
        }
        tables += "</table>\n";
    }
    let [name, mut task, key] = [pairs::PUPIL_NAME, pairs::WORKSHEET_TASK, pairs::ANSWERS]
        .map(|text| escaped(text.get(locale)));
    if !is_one_to_one {
        task += &format!("\n{}", escaped(pairs::LETTERS_REPEAT.get(locale)));
    }
    let (title, tag) = (escaped(title), locale.tag());
    format!(
        "<!doctype html>\n<html lang={tag}>\n<meta charset=utf-8>\n<title>{title}</title>\n<style>{STYLE}</style>\n\
         <h1><bdi>{title}</bdi></h1>\n<p>{name} ______________________\n<p>{task}\n{tables}\
         <section>\n<h1><bdi>{title}</bdi> · {key}</h1>\n<ol>\n{solutions}</ol>\n</section>\n"
    )
}
