//! After a class's race: the teacher's report grows, and a pupil sees what to practise.

use i18n::together;
use play::Shell;
use room::{Card, Place, Results};

use super::super::report::Position;
use super::{Arena, Choice};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::reports::{MissedPair, PupilResult, Report};
use crate::storage::slots;
use crate::text::{menu, pairs};
use crate::words::shown;
use crate::{Control, Date, TextTable};

/// A pupil's result has a podium too.
const LINES_TO_PRACTISE: usize = 6;

fn pupil_results(results: &Results, date: Option<Date>) -> Vec<PupilResult> {
    let pair = |(card, count): (&Card, u32)| MissedPair {
        question: card.question.clone(),
        answer: card.answer.clone(),
        count,
    };
    let result = |place: &Place| PupilResult {
        date,
        board: results.race,
        pupil: place.name.clone(),
        rank: Some(place.rank),
        ms: place.ms,
        pairs_left: place.left / 2,
        mistakes: place.misses,
        missed: results.missed_by(place).map(pair).collect(),
    };
    results.places.iter().map(result).collect()
}

impl Arena {
    /// Stores the race that has just ended, if this is its teacher.
    pub(super) fn add_to_report(&mut self, cx: &mut Context) {
        if let Some((lesson, results)) = self.link.lesson().zip(self.client().results()) {
            let report = Report::new(lesson, pupil_results(results, cx.config.today));
            cx.profile.update(&[slots::REPORTS], |all| all.reports.add(report));
            cx.profile.flush();
            self.class.position = Position::default();
        }
    }

    /// This room's, once a race has ended.
    pub(super) fn stored_report<'a>(&self, cx: &'a Context) -> Option<&'a Report> {
        cx.profile.reports.get(self.link.lesson()?.id)
    }

    pub(super) fn report(&self, cx: &Context) -> Form<Choice> {
        let mut form = Form::titled(together::REPORT, cx);
        form.menu.body.extend(self.refusal(cx));
        let report = self.stored_report(cx);
        if let Some(report) = report {
            self.class.position.show(report, &mut form, Choice::Turn, cx);
        }
        if !self.is_refused() {
            form.row(cx.say(pairs::NEXT_BOARD), Control::Primary, Command::Own(Choice::Start));
        }
        form.button(together::SAVE_REPORT, Command::Own(Choice::SaveReport)).enabled =
            report.is_some();
        form
    }

    /// What a pupil sees below the podium.
    pub(super) fn add_lesson(&self, form: &mut Form<Choice>, results: &Results, cx: &Context) {
        let seat = self.client().seat();
        let Some(own) = results.places.iter().find(|place| Some(place.seat) == seat) else {
            return;
        };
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
}
