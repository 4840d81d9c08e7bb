//! After a class's race: the teacher's report grows, and a pupil sees what to practise.

use homework::{MissedPair, PupilResult};
use i18n::together;
use play::Shell;
use room::{Card, Place, Results};

use super::results::winner;
use super::{Choice, Connection};
use crate::classes::race::{Position, Turn};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::reports::day;
use crate::step::Step;
use crate::text::{menu, pairs};
use crate::words::shown;
use crate::{Control, Date, TextTable};

/// A pupil's result has a podium too.
const LINES_TO_PRACTISE: usize = 6;

fn pupil_results(results: &Results, date: Option<Date>) -> Vec<PupilResult> {
    let pair = |(card, count): (&Card, u32)| MissedPair {
        sides: [card.question.clone(), card.answer.clone()],
        count,
    };
    let result = |place: &Place| PupilResult {
        day: day(date),
        hints: 0,
        number: results.race,
        pupil: place.name.clone(),
        device: place.device,
        rank: Some(place.rank),
        ms: place.ms,
        pairs_left: place.left / 2,
        mistakes: place.misses,
        missed: results.missed_by(place).map(pair).collect(),
    };
    results.places.iter().map(result).collect()
}

/// From the second board on it says which, since the report can be turned to an earlier one.
fn who_won(results: &Results, cx: &Context) -> Option<String> {
    let name = &winner(results)?.name;
    Some(match results.race {
        1 => cx.fill(together::WINS, &[name]),
        board => cx.fill(together::WINS_ROUND, &[name, &board]),
    })
}

/// The teacher's report, inside the room.
#[derive(Default)]
pub(super) struct ReportPage {
    position: Position,
}

impl ReportPage {
    /// Stores the race that has just ended, if this is its teacher.
    pub(super) fn add_results(&mut self, room: &Connection, cx: &mut Context) {
        if let Some((lesson, results)) = room.lesson().zip(room.first().results()) {
            let board = pupil_results(results, cx.config.today);
            cx.profile.update_gradebook(|gradebook| {
                gradebook.add_board(lesson.id, lesson.title.as_str(), board)
            });
            cx.profile.flush();
            self.position = Position::default();
        }
    }

    pub(super) fn show(&self, room: &Connection, cx: &Context) -> Form<Choice> {
        let mut form = Form::titled(together::REPORT, cx);
        form.menu.body.extend(room.first().results().and_then(|results| who_won(results, cx)));
        form.menu.body.extend(room.closing_reason(cx));
        let report = room.report(cx);
        if let Some(report) = report {
            self.position.show(report, &mut form, Choice::Turn, cx);
        }
        if !room.is_refused() {
            form.row(cx.say(pairs::NEXT_BOARD), Control::Primary, Command::Own(Choice::Start));
        }
        form.button(together::SAVE_REPORT, Command::Own(Choice::SaveReport)).enabled =
            report.is_some();
        if !room.is_refused() {
            form.button(together::END_CLASS, Command::Own(Choice::Leave));
        }
        form
    }

    pub(super) fn turn(&mut self, room: &Connection, turn: Turn, step: Step, cx: &Context) {
        if let Some(report) = room.report(cx) {
            self.position.turn(turn, step, report, cx);
        }
    }
}

/// What a pupil sees below the podium.
pub(super) fn add_lesson(
    room: &Connection,
    form: &mut Form<Choice>,
    results: &Results,
    cx: &Context,
) {
    let Some(own) = room.own_place() else { return };
    form.menu.facts = Vec::from([
        cx.fact(together::PLACE, &cx.fill(menu::OF, &[&own.rank, &results.places.len()])),
        cx.fact(pairs::MISTAKES, &own.misses),
    ]);
    let line = |(card, _): (&Card, _)| {
        [&card.question, &card.answer].map(|side| shown(side, cx.locale())).into()
    };
    form.menu.table = (!own.missed.is_empty()).then(|| TextTable {
        header: [cx.say(pairs::TO_PRACTISE).into(), String::new()].into(),
        lines: results.missed_by(own).take(LINES_TO_PRACTISE).map(line).collect(),
    });
}
