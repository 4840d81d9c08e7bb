//! Puts the same few tests to every candidate: a table, a layout and two columns.

use super::columns::{self, is_counting};
use super::content::{is_label, is_true_sum, repeats, script, usual_script};
use super::header::{Parts, has_names};
use super::layout;
use super::numbering::{are_dates, is_numbered_word, needs_number};
use super::table::{Cut, Row, SAMPLE_ROWS, Style, Table, percent};
use crate::read::line::{
    CLEAR_MARKS, at_mark, at_script, is_balanced, is_in_number, is_part_of_speech, script_change,
};
use crate::{Choice, Layout, Separator};

/// Two candidates are close if their costs differ by less.
pub(super) const MARGIN: i32 = 4;
/// A candidate with this many points of faults is never taken unasked.
pub(super) const DOUBTFUL: i32 = 34;

/// What speaks against a candidate. A fault of weight 20 in half of the rows costs 10 points.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    /// Signs that it is wrong, whatever else there is.
    pub(super) faults: i32,
    /// Reasons to prefer another, if there is one.
    pub(super) handicap: i32,
}

impl Cost {
    pub(super) fn total(self) -> i32 {
        self.faults + self.handicap
    }
}

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) cut: Option<Cut>,
    pub(super) layout: Layout,
    pub(super) columns: [usize; 2],
    pub(super) cost: Cost,
    /// Those of the rows that were judged.
    pub(super) pairs: Vec<[String; 2]>,
    /// The percentage of the rows that give no pair.
    pub(super) unused: i32,
}

impl Candidate {
    /// Whether it is such as `Teacher | Ms Lee`, `Class | 7B`.
    pub(super) fn is_cover(&self) -> bool {
        percent(&self.pairs, |[question, _]| is_label(question)) >= 50
    }
}

/// The candidates in one table that agree with what was chosen.
pub(super) fn candidates(table: &Table, choice: &Choice) -> Vec<Candidate> {
    if table.cut.as_ref().is_some_and(|cut| cut.is_side_by_side) {
        return in_layout(table, Layout::SideBySide, 0, choice);
    }
    let wanted = layout::wanted(choice);
    let mut found = Vec::new();
    if matches!(wanted, None | Some(Layout::Down)) {
        found = in_layout(table, Layout::Down, 0, choice);
    }
    let is_typed = table.cut.as_ref().is_some_and(|cut| !is_delimited(&cut.separator));
    if !is_typed || wanted.is_some() {
        for (layout, table, handicap) in layout::others(table, wanted) {
            found.extend(in_layout(&table, layout, handicap, choice));
        }
    }
    found
}

fn is_delimited(separator: &Separator) -> bool {
    matches!(separator, Separator::Mark(mark) if ["\t", ",", ";", "|", "  "].contains(&mark.as_str()))
}

fn in_layout(table: &Table, layout: Layout, handicap: i32, choice: &Choice) -> Vec<Candidate> {
    let parts = Parts::of(&table.rows[..table.rows.len().min(SAMPLE_ROWS)], choice.header);
    let choices = match choice.columns {
        Some(columns) => vec![(columns, 0)],
        None => columns::ranked(table, parts, choice.row_numbers),
    };
    let candidate = |(columns, column_cost): ([usize; 2], i32)| {
        let rows = Vec::from_iter(parts.body.iter().filter(|row| row.style != Style::Remark));
        let pairs = Vec::from_iter(rows.iter().filter_map(|row| row.pair(columns)));
        // One line above the list is its title, and costs little.
        let above = parts.above.iter().filter(|row| row.style != Style::Remark).skip(1);
        let above = above.filter(|_| parts.header.is_empty());
        let unused = percent(rows.iter().copied().chain(above), |row| row.cells.len() < 2);
        // Read the wrong way, a column of another script passes for a header.
        let head = parts.header.iter().filter(|row| layout == Layout::Across && !has_names(row));
        let judged =
            Vec::from_iter(head.filter_map(|row| row.pair(columns)).chain(pairs.iter().copied()));
        let mixed: i32 =
            (0..2).map(|side| usual_script(judged.iter().map(|pair| pair[side])).1).sum();
        let mut cost = Cost { faults: 0, handicap: handicap + column_cost };
        cost.handicap += match layout {
            Layout::Across => mixed * 60 / 100,
            _ => mixed * 20 / 100,
        };
        if let Some(cut) = &table.cut {
            let own = of_cut(cut, parts, &rows, columns);
            cost.handicap += cut.handicap + own.handicap + unused * 40 / 100;
            cost.handicap += if parts.above.is_empty() { 0 } else { 2 };
            cost.faults += own.faults + unused * 40 / 100;
        }
        let pairs = pairs.into_iter().map(|pair| pair.map(String::from)).collect();
        Candidate { cut: table.cut.clone(), layout, columns, cost, pairs, unused }
    };
    choices.into_iter().map(candidate).filter(|candidate| !candidate.pairs.is_empty()).collect()
}

/// The tests of a separator: what it cuts through, and what it leaves inside the cells.
fn of_cut(cut: &Cut, parts: Parts, rows: &[&Row], columns: [usize; 2]) -> Cost {
    let mark = match &cut.separator {
        Separator::Mark(mark) | Separator::First(mark) => mark.as_str(),
        Separator::Script | Separator::Dictionary | Separator::Lines => "",
    };
    let pairs = Vec::from_iter(rows.iter().filter_map(|row| row.pair(columns)));
    let weigh = |weight: i32, test: &dyn Fn([&str; 2]) -> bool| {
        percent(pairs.iter().copied(), test) * weight / 100
    };
    let mut cost = Cost::default();
    cost.handicap += match cut.row_numbers {
        Some(true) if are_dates(&pairs) => 30,
        Some(true) => weigh(30, &|pair| needs_number(pair)),
        Some(false) => 10 + weigh(25, &|[_, answer]| has_mark(answer) || has_two_scripts(answer)),
        None => 0,
    };
    if cut.row_numbers == Some(false) && pairs.first().is_some_and(|&pair| is_numbered_word(pair)) {
        cost.faults += DOUBTFUL;
    }
    cost.handicap += repeats(pairs.iter().map(|[question, _]| *question)) * 30 / 100;
    if mark == "\t" || cut.separator == Separator::Lines {
        // Nobody types these inside a side, so only a cell that is a whole pair speaks against them.
        cost.handicap += weigh(30, &|[_, answer]| is_whole_pair(answer));
        cost.handicap += weigh(30, &|[question, _]| {
            is_whole_pair(question)
                || mark.is_empty() && (has_mark(question) || has_two_scripts(question))
        });
        return cost;
    }
    cost.handicap += weigh(25, &|[question, _]| has_mark(question) || has_two_scripts(question));
    cost.handicap += weigh(10, &|[_, answer]| has_two_scripts(answer));
    cost.handicap += weigh(4, &|[_, answer]| has_mark(answer));
    cost.handicap += weigh(20, &|[_, answer]| CLEAR_MARKS.contains(&mark) && answer.contains(mark));
    cost.handicap += weigh(16, &|[question, answer]| {
        matches!(mark, " - " | " / ") && is_in_number(question, "-", answer)
    });
    cost.faults += weigh(40, &|pair| !pair.into_iter().any(is_balanced));
    if mark == "," && parts.header.is_empty() {
        let is_wide = rows.iter().any(|row| row.cells.len() > 2);
        let skipped = usize::from(is_wide && is_counting(parts.body, 0));
        let cuts = percent(rows, |row| cuts_number(row, skipped, columns));
        // With nothing else in the answer, `3,4` may well be two cells.
        let has_more = percent(&pairs, |[_, answer]| answer.contains([' ', ':', '：', '='])) > 50;
        cost.faults += cuts * if is_wide || has_more { 45 } else { 28 } / 100;
    }
    // `9 - 5 - 4` may be cut at either dash, and in `9 - 5 4` the dash is a minus.
    let is_in_sum = |[question, answer]: [&str; 2]| {
        is_in_number(question, "-", answer) && answer.contains(' ') && script(answer).is_none()
    };
    if mark == " - " && pairs.iter().copied().any(is_in_sum) {
        cost.faults += DOUBTFUL;
    }
    if matches!(mark, " " | "-") && pairs.iter().any(|&pair| has_other_gap(pair, mark)) {
        cost.faults += DOUBTFUL;
    }
    cost
}

/// Whether a cell has a mark that parts two sides, other than a minus between numbers.
fn has_mark(cell: &str) -> bool {
    let parts = |mark: &&str| {
        at_mark(cell, mark)
            .is_some_and(|[before, after]| mark.contains('=') || !is_in_number(before, "-", after))
    };
    CLEAR_MARKS.iter().any(parts)
}

/// Whether whole words of two scripts stand in a cell, as in `brave adj.勇敢的`.
fn has_two_scripts(cell: &str) -> bool {
    script_change(cell).is_some()
        && at_script(cell).is_some_and(|sides| {
            sides.iter().all(|side| {
                let words =
                    side.split_inclusive([' ', '.']).filter(|word| !is_part_of_speech(word.trim()));
                words
                    .flat_map(str::chars)
                    .filter(|c| c.is_alphabetic())
                    .map(char::len_utf8)
                    .sum::<usize>()
                    > 1
            })
        })
}

/// Whether a cell is such as `2×4=8` or `cat - 猫`.
fn is_whole_pair(cell: &str) -> bool {
    let sides = CLEAR_MARKS.iter().find_map(|mark| at_mark(cell, mark));
    sides.is_some_and(|[question, answer]| {
        is_true_sum(question, answer)
            || matches!((script(question), script(answer)), (Some(one), Some(other)) if one != other)
    })
}

/// Whether a comma beside one of the two columns stood between digits.
fn cuts_number(row: &Row, skipped: usize, columns: [usize; 2]) -> bool {
    let is_sum = row.pair(columns).is_some_and(|[question, answer]| is_true_sum(question, answer));
    !is_sum
        && row.cells.windows(2).skip(skipped).any(|pair| {
            let [(left, before), (right, after)] = pair else { return false };
            left + 1 == *right
                && (columns.contains(left) || columns.contains(right))
                && is_in_number(before, ",", after)
                && after.bytes().take_while(u8::is_ascii_digit).count() <= 3
        })
}

/// Whether a line could as well be cut at a later space or hyphen: `ice cream Eis`.
fn has_other_gap([question, answer]: [&str; 2], mark: &str) -> bool {
    const LEADING_WORDS: [&str; 16] = [
        "to", "the", "a", "an", "der", "die", "das", "le", "la", "les", "el", "il", "un", "une",
        "se", "sich",
    ];
    let leads = |word: &str| LEADING_WORDS.contains(&word);
    answer.split_once(mark).is_some_and(|(next, _)| {
        leads(question) || !leads(next) && script(question) == script(answer)
    })
}
