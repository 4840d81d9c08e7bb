//! A teacher's class reports: what each pupil did on each board. Only the teacher deletes one.

use rules::Title;
use serde::{Deserialize, Serialize};

use super::Part;
use crate::Date;
use crate::codec::Stored;

/// One class on one list.
#[derive(Clone)]
pub(crate) struct Lesson {
    /// Random, so that it names the same report on every device.
    pub(crate) id: u64,
    /// The list's.
    pub(crate) title: Title,
}

/// A word pair that was in wrong matches.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct MissedPair {
    pub(crate) question: String,
    pub(crate) answer: String,
    pub(crate) count: u32,
}

/// What one pupil did on one board.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PupilResult {
    pub(crate) date: Option<Date>,
    /// From 1.
    pub(crate) board: u32,
    pub(crate) pupil: String,
    /// From 1, if the board was a race.
    pub(crate) rank: Option<u16>,
    /// How long they took, if they cleared it.
    pub(crate) ms: Option<u64>,
    pub(crate) pairs_left: u16,
    pub(crate) mistakes: u32,
    /// A mistake counts for both of its pairs.
    pub(crate) missed: Vec<MissedPair>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) id: u64,
    title: String,
    /// By board, and on each by rank.
    pub(crate) results: Vec<PupilResult>,
}

impl Report {
    pub(crate) fn new(lesson: &Lesson, results: Vec<PupilResult>) -> Self {
        Self { id: lesson.id, title: lesson.title.as_str().into(), results }
    }

    pub(crate) fn title(&self) -> Title {
        Title::new(&self.title)
    }

    /// The day of its first board.
    pub(crate) fn date(&self) -> Option<Date> {
        self.results.first()?.date
    }

    /// The results of each board.
    pub(crate) fn boards(&self) -> Vec<&[PupilResult]> {
        self.results.chunk_by(|one, next| one.board == next.board).collect()
    }
}

/// The latest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Reports(Vec<Report>);

impl Stored for Reports {
    const TAG: u8 = b'C';
}

impl Reports {
    pub(crate) fn all(&self) -> &[Report] {
        &self.0
    }

    pub(crate) fn get(&self, id: u64) -> Option<&Report> {
        self.0.iter().find(|report| report.id == id)
    }

    /// Adds a report, or to the one with its id the boards that this lacks.
    pub(crate) fn add(&mut self, mut new: Report) {
        if let Some(own) = self.0.iter_mut().find(|own| own.id == new.id) {
            let has = |board| own.results.binary_search_by_key(&board, |it| it.board).is_ok();
            new.results.retain(|result| !has(result.board));
            own.results.append(&mut new.results);
            own.results.sort_by_key(|result| result.board);
        } else if !new.results.is_empty() {
            self.0.insert(self.0.partition_point(|own| own.date() > new.date()), new);
        }
    }

    pub(crate) fn delete(&mut self, id: u64) {
        self.0.retain(|report| report.id != id);
    }
}

impl Part for Reports {
    fn merge(&mut self, other: Self) {
        other.0.into_iter().rev().for_each(|report| self.add(report));
    }
}
