//! Ranks the choices of two columns, by how unlike a side of a pair each column is.

use super::content::{
    count_up, is_grammar, is_kana, is_phonetic, is_romaji, is_section, is_technical, ordinal,
    repeats, script, sound, sound_alike, usual_script,
};
use super::header::Parts;
use super::names::Role;
use super::table::{Row, Table, cells, columns_of, percent};
use crate::cell::is_too_long;
use crate::read::line::Script;

/// Only this many columns, and this many rows of them, are compared with each other.
const COMPARED: usize = 24;
/// What it costs to pass over a column that could be a side: the first two are the usual ones.
const PASSED_OVER: i32 = 8;
/// A column that costs this much is passed over for nothing.
const ASIDE: i32 = 13;

struct Column<'a> {
    index: usize,
    cells: Vec<&'a str>,
    script: Option<Script>,
    /// Of its first cells, row by row.
    sounds: Vec<String>,
}

/// The likeliest two columns, and the next likeliest, each with what speaks against it.
pub(super) fn ranked(
    table: &Table,
    parts: Parts,
    row_numbers: Option<bool>,
) -> Vec<([usize; 2], i32)> {
    let rows = Vec::from_iter(parts.body.iter().filter(|row| row.cells.len() > 1));
    let mut indices = columns_of(rows.iter().copied());
    indices.retain(|column| !table.reserved.contains(column));
    indices.truncate(COMPARED);
    if let [question, answer] = indices[..] {
        return vec![([question, answer], 0)];
    }
    let column = |&index: &usize| {
        let cells = Vec::from_iter(cells(parts.body, index));
        let sounds = rows.iter().take(COMPARED).map(|row| sound(row.cell(index))).collect();
        Column { index, script: usual_script(cells.iter().copied()).0, cells, sounds }
    };
    let columns = Vec::from_iter(indices.iter().map(column));
    let cost = |place: usize| {
        let column = &columns[place];
        let gaps = 100 - percent(&rows, |row| !row.cell(column.index).is_empty());
        let own = match row_numbers {
            Some(are_row_numbers) if place == 0 && column.script.is_none() => {
                60 * i32::from(are_row_numbers)
            }
            _ => by_content(column, &columns, parts.role(column.index))
                .max(by_others(place, &columns, &rows)),
        };
        own.max(by_name(place, &columns, parts)) + if gaps > 25 { gaps * 45 / 100 } else { 0 }
    };
    let costs = Vec::from_iter((0..columns.len()).map(cost));
    let mut choices = Vec::new();
    for answer in 0..columns.len() {
        for question in 0..answer {
            let passed =
                (0..answer).filter(|&other| other != question && costs[other] < ASIDE).count();
            let cost = costs[question] + costs[answer] + PASSED_OVER * passed as i32;
            choices.push(([indices[question], indices[answer]], cost));
        }
    }
    choices.sort_by_key(|&(_, cost)| cost);
    choices.truncate(2);
    // Costs that every choice bears say nothing about which is right.
    let least = choices.first().map_or(0, |&(_, cost)| cost);
    // Where an aside has to be a side, the least bad one will do.
    if let [_, (_, next)] = &mut choices[..]
        && costs.iter().filter(|&&cost| cost < ASIDE).count() < 2
    {
        *next += PASSED_OVER;
    }
    choices.into_iter().map(|(columns, cost)| (columns, cost - least)).collect()
}

/// Whether a column only counts the rows.
pub(super) fn is_counting(rows: &[Row], column: usize) -> bool {
    count_up(cells(rows, column).map(ordinal))
}

fn by_content(column: &Column, all: &[Column], role: Option<Role>) -> i32 {
    let cells = || column.cells.iter().copied();
    let mostly = |test: fn(&str) -> bool| percent(cells(), test) > 60;
    let is_number = |cell: &str| ordinal(cell).is_some();
    let is_sums = |other: &Column| {
        other.index < column.index
            && percent(&other.cells, |cell| {
                cell.contains(char::is_numeric)
                    && cell.contains(['+', '-', '×', 'x', '*', '÷', '/'])
            }) > 60
    };
    // A word may have a row for each of its meanings.
    let is_named_side = matches!(role, Some(Role::Term | Role::Meaning));
    let repeated = if is_named_side { 0 } else { repeats(cells()) };
    if mostly(is_number) && all.iter().any(is_sums) {
        0
    } else if count_up(cells().map(ordinal)) || mostly(is_technical) {
        50
    } else if mostly(is_section) || mostly(is_grammar) {
        40
    } else if repeated >= 40 {
        15 + repeated / 4
    } else if mostly(is_phonetic) || mostly(is_too_long) {
        22
    } else if mostly(is_number) {
        // Beside words in two scripts it is a page or a rank. Else it may as well be a year.
        let mut scripts = all.iter().filter_map(|other| other.script);
        let first = scripts.next();
        if scripts.any(|script| Some(script) != first) { 25 } else { PASSED_OVER }
    } else if repeated >= 30 {
        PASSED_OVER
    } else {
        0
    }
}

/// The cost of a column that copies another, spells it out, or uses it in a sentence.
fn by_others(place: usize, all: &[Column], rows: &[&Row]) -> i32 {
    let column = &all[place];
    let mostly =
        |test: fn(&str) -> bool, column: &Column| percent(column.cells.iter().copied(), test) > 85;
    let cost = |(other_place, other): (usize, &Column)| {
        let both = || rows.iter().filter_map(|row| row.pair([column.index, other.index]));
        let sounds = || column.sounds.iter().zip(&other.sounds).filter(|(own, _)| !own.is_empty());
        let is_later = other_place < place;
        let is_foreign = other.script.is_some_and(|script| script != Script::Latin);
        // Where many words have no kanji, the kana are the words.
        let is_japanese = other.script == Some(Script::Han)
            && !mostly(is_kana, other)
            && 5 * other.cells.len() >= 4 * column.cells.len();
        let is_copy = percent(both(), |[own, theirs]| own == theirs) > 60
            || is_foreign
                && column.script == other.script
                && percent(sounds(), |(own, theirs)| own == theirs) > 60;
        let is_romanised = is_foreign
            && column.script == Some(Script::Latin)
            && (percent(sounds(), |(own, theirs)| sound_alike(own, theirs)) > 55
                || is_japanese && mostly(is_romaji, column));
        let is_example = percent(both(), |[own, theirs]| {
            script(theirs).is_some()
                && own.len() > theirs.len() + 7
                && own.to_lowercase().contains(&theirs.to_lowercase())
        }) > 60;
        if is_later && is_copy {
            35
        } else if is_example {
            28
        } else if is_romanised || is_japanese && mostly(is_kana, column) {
            18
        } else {
            0
        }
    };
    all.iter().enumerate().filter(|&(other, _)| other != place).map(cost).max().unwrap_or(0)
}

fn by_name(place: usize, all: &[Column], parts: Parts) -> i32 {
    let is_later =
        |role| all[place + 1..].iter().any(|column| parts.role(column.index) == Some(role));
    let is_earlier =
        |role| all[..place].iter().any(|column| parts.role(column.index) == Some(role));
    match parts.role(all[place].index) {
        // Kana are an aside only beside their kanji, which their content shows.
        Some(Role::Aside) if percent(all[place].cells.iter().copied(), is_kana) > 85 => 0,
        Some(Role::Aside) => 20,
        // The header names a better column further on.
        None if is_later(Role::Term) && is_later(Role::Meaning) => 16,
        None | Some(Role::Term) if is_earlier(Role::Term) && is_later(Role::Meaning) => 16,
        _ => 0,
    }
}
