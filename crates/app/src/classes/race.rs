//! A race's report, board by board: in its room as it grows, and afterwards from its class table.

use homework::{PupilResult, Task};
use i18n::{homework as text, together};
use play::Shell;

use super::{csv_file, wording};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::step::Step;
use crate::text::{Text, game, menu, pairs};
use crate::widgets::race_outcome;
use crate::{Effect, TextTable};

const LINES: usize = 10;

pub(crate) fn save(race: &Task, cx: &Context) -> Effect {
    csv_file(race, &wording(cx).race(race))
}

/// One board of a race.
#[derive(Clone, Copy)]
struct RaceBoard<'a> {
    race: &'a Task,
    results: &'a [PupilResult],
}

impl RaceBoard<'_> {
    fn is_the_only_one(self) -> bool {
        self.results.len() == self.race.results.len()
    }

    /// A label for a figure of this board alone.
    fn label(self, label: Text, cx: &Context) -> String {
        match self.is_the_only_one() {
            true => cx.say(label).into(),
            false => cx.fill(text::ON_BOARD, &[&cx.say(label), &self.results[0].number]),
        }
    }

    fn most_missed(self, cx: &Context) -> TextTable {
        let homework::Printout { mut header, mut lines, .. } = wording(cx).most_missed(self.race);
        if !self.is_the_only_one() {
            header[2] = cx.fill(text::ON_ALL_BOARDS, &[&header[2]]);
        }
        lines.truncate(LINES);
        TextTable { header, lines }
    }

    fn pupils(self, cx: &Context) -> TextTable {
        let line = |result: &PupilResult| {
            let rank = result.rank.map(|rank| rank.to_string()).unwrap_or_default();
            let outcome = race_outcome(result.ms, result.pairs_left, cx);
            [rank, result.pupil.clone(), outcome, result.mistakes.to_string()].into()
        };
        let header = [menu::RANK, together::NAME, game::TIME].map(|text| cx.say(text).into());
        TextTable {
            header: header.into_iter().chain([self.label(pairs::MISTAKES, cx)]).collect(),
            lines: self.results.iter().map(line).collect(),
        }
    }

    fn who_missed_what(self, cx: &Context) -> TextTable {
        let erring = self.results.iter().filter(|result| !result.missed.is_empty());
        TextTable {
            header: [cx.say(together::NAME).into(), self.label(pairs::TO_PRACTISE, cx)].into(),
            lines: erring
                .map(|it| [it.pupil.clone(), wording(cx).pairs(&it.missed)].into())
                .collect(),
        }
    }

    /// Each page with its name: the most missed pairs of all boards, and then this board's pupils.
    fn pages(self, cx: &Context) -> Vec<(Text, TextTable)> {
        let tables = [
            (together::MOST_MISSED, self.most_missed(cx)),
            (together::WHO_MISSED, self.who_missed_what(cx)),
            (together::PUPILS, self.pupils(cx)),
        ];
        let mut pages = Vec::new();
        for (name, TextTable { header, lines }) in tables {
            let page =
                |lines: &[_]| (name, TextTable { header: header.clone(), lines: lines.into() });
            pages.extend(lines.chunks(LINES).map(page));
        }
        pages
    }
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
    /// Indexes the race's boards.
    board: Option<usize>,
    page: usize,
}

impl Position {
    fn board(self, boards: &[&[PupilResult]]) -> usize {
        self.board.unwrap_or(usize::MAX).min(boards.len().saturating_sub(1))
    }

    pub(crate) fn turn(&mut self, turn: Turn, step: Step, race: &Task, cx: &Context) {
        let boards = race.boards();
        let index = self.board(&boards);
        let Some(results) = boards.get(index) else { return };
        match turn {
            Turn::Board => self.board = Some(step.within(index, 0, boards.len() - 1)),
            Turn::Page => {
                let last = RaceBoard { race, results }.pages(cx).len() - 1;
                self.page = step.within(self.page.min(last), 0, last);
            }
        }
    }

    /// Adds the figures, the table and the steppers.
    pub(crate) fn show<C>(self, race: &Task, form: &mut Form<C>, own: fn(Turn) -> C, cx: &Context) {
        let boards = race.boards();
        let Some(results) = boards.get(self.board(&boards)) else { return };
        let board = RaceBoard { race, results };
        let finished = results.iter().filter(|result| result.ms.is_some()).count();
        let mistakes: u64 = results.iter().map(|result| u64::from(result.mistakes)).sum();
        let fact = |label, value| crate::Fact { label: board.label(label, cx), value };
        form.menu.facts = Vec::from([
            fact(together::FINISHED, cx.fill(menu::OF, &[&finished, &results.len()])),
            fact(pairs::MISTAKES, mistakes.to_string()),
        ]);
        let mut pages = board.pages(cx);
        let (count, page) = (pages.len(), self.page.min(pages.len() - 1));
        let (name, table) = pages.swap_remove(page);
        form.menu.table = Some(table);
        // With several boards it stays for a single page, so that no row moves under a finger.
        if count > 1 || boards.len() > 1 {
            let value = cx.fill(menu::OF, &[&(page + 1), &count]);
            form.stepper(name, &value, Command::Own(own(Turn::Page)));
        }
        if let [_, .., last] = boards[..] {
            let number = cx.fill(menu::OF, &[&results[0].number, &last[0].number]);
            form.stepper(together::BOARD, &number, Command::Own(own(Turn::Board)));
        }
    }
}
