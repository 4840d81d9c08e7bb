//! A class report on the screen: in its room as it grows, and afterwards under Word pairs.

mod file;
mod kept;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub(super) use file::save;
use i18n::together;
pub(crate) use kept::KeptReports;
use play::Shell;

use super::outcome;
use crate::TextTable;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::reports::{MissedPair, PupilResult, Report};
use crate::step::Step;
use crate::text::{Text, game, menu, pairs};
use crate::words::shown;

const LINES: usize = 10;

fn say_all(texts: &[Text], cx: &Context) -> Vec<String> {
    texts.iter().map(|&text| cx.say(text).into()).collect()
}

/// The question, the answer and the count.
fn cells(pair: &MissedPair, cx: &Context) -> [String; 3] {
    [shown(&pair.question, cx.locale()), shown(&pair.answer, cx.locale()), pair.count.to_string()]
}

/// Every pair that was missed on any board, the most missed first.
fn most_missed(report: &Report, cx: &Context) -> TextTable {
    let mut totals = BTreeMap::new();
    for pair in report.results.iter().flat_map(|result| &result.missed) {
        let new = || MissedPair { count: 0, ..pair.clone() };
        let total = totals.entry((&pair.question, &pair.answer)).or_insert_with(new);
        total.count = total.count.saturating_add(pair.count);
    }
    let mut totals: Vec<MissedPair> = totals.into_values().collect();
    totals.sort_by_key(|pair| Reverse(pair.count));
    TextTable {
        header: say_all(&[pairs::QUESTIONS, pairs::ANSWERS, pairs::MISTAKES], cx),
        lines: totals.iter().map(|pair| cells(pair, cx).into()).collect(),
    }
}

fn pupils(board: &[PupilResult], cx: &Context) -> TextTable {
    let line = |result: &PupilResult| {
        let rank = result.rank.map(|rank| rank.to_string()).unwrap_or_default();
        let outcome = outcome(result.ms, result.pairs_left, cx);
        [rank, result.pupil.clone(), outcome, result.mistakes.to_string()].into()
    };
    TextTable {
        header: say_all(&[menu::RANK, together::NAME, game::TIME, pairs::MISTAKES], cx),
        lines: board.iter().map(line).collect(),
    }
}

fn who_missed_what(board: &[PupilResult], cx: &Context) -> TextTable {
    let pair = |pair: &MissedPair| match cells(pair, cx) {
        [question, answer, _] if pair.count == 1 => format!("{question} → {answer}"),
        [question, answer, count] => format!("{question} → {answer} (×{count})"),
    };
    let line = |result: &PupilResult| {
        let list = |list: String, next: String| cx.fill(menu::LIST, &[&list, &next]);
        Some([result.pupil.clone(), result.missed.iter().map(pair).reduce(list)?].into())
    };
    TextTable {
        header: say_all(&[together::NAME, pairs::TO_PRACTISE], cx),
        lines: board.iter().filter_map(line).collect(),
    }
}

/// Each page with its name: the most missed pairs of all boards, and then this board's pupils.
fn pages(report: &Report, board: &[PupilResult], cx: &Context) -> Vec<(Text, TextTable)> {
    let mut most_missed = most_missed(report, cx);
    most_missed.lines.truncate(LINES);
    let sheets = [
        (together::MOST_MISSED, most_missed),
        (together::WHO_MISSED, who_missed_what(board, cx)),
        (together::PUPILS, pupils(board, cx)),
    ];
    let mut pages = Vec::new();
    for (name, TextTable { header, lines }) in sheets {
        let page = |lines: &[_]| (name, TextTable { header: header.clone(), lines: lines.into() });
        pages.extend(lines.chunks(LINES).map(page));
    }
    pages
}

/// A stepper of a report.
#[derive(Clone, Copy)]
pub(crate) enum Turn {
    Page,
    Board,
}

/// Which part of a report shows. It starts on the first page of the latest board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Position {
    /// Indexes the report's boards.
    board: Option<usize>,
    page: usize,
}

impl Position {
    fn board(self, boards: &[&[PupilResult]]) -> usize {
        self.board.unwrap_or(usize::MAX).min(boards.len().saturating_sub(1))
    }

    pub(super) fn turn(&mut self, turn: Turn, step: Step, report: &Report, cx: &Context) {
        let boards = report.boards();
        let index = self.board(&boards);
        let Some(board) = boards.get(index) else { return };
        match turn {
            Turn::Board => self.board = Some(step.within(index, 0, boards.len() - 1)),
            Turn::Page => {
                let last = pages(report, board, cx).len() - 1;
                self.page = step.within(self.page.min(last), 0, last);
            }
        }
    }

    /// Adds the figures, the table and the steppers.
    pub(super) fn show<C>(
        self,
        report: &Report,
        form: &mut Form<C>,
        own: fn(Turn) -> C,
        cx: &Context,
    ) {
        let boards = report.boards();
        let index = self.board(&boards);
        let Some(board) = boards.get(index) else { return };
        let finished = board.iter().filter(|result| result.ms.is_some()).count();
        let mistakes: u64 = board.iter().map(|result| u64::from(result.mistakes)).sum();
        form.menu.facts = Vec::from([
            cx.fact(together::FINISHED, &cx.fill(menu::OF, &[&finished, &board.len()])),
            cx.fact(pairs::MISTAKES, &mistakes),
        ]);
        let mut pages = pages(report, board, cx);
        let (count, page) = (pages.len(), self.page.min(pages.len() - 1));
        let (name, sheet) = pages.swap_remove(page);
        form.menu.table = Some(sheet);
        // With several boards it stays for a single page, so that no row moves under a finger.
        if count > 1 || boards.len() > 1 {
            form.stepper(
                name,
                &cx.fill(menu::OF, &[&(page + 1), &count]),
                Command::Own(own(Turn::Page)),
            );
        }
        if let [_, .., last] = boards[..] {
            let number = cx.fill(menu::OF, &[&board[0].board, &last[0].board]);
            form.stepper(together::BOARD, &number, Command::Own(own(Turn::Board)));
        }
    }
}
