//! A teacher's races, homework and classes, which only the teacher deletes, and a pupil's own results.

use homework::{Day, Gradebook, HomeworkResult, MissedPair, PupilResult, Task};
use rules::envelope::Envelope;
use rules::{CodeError, Title};
use serde::{Deserialize, Serialize};

use super::Part;
use crate::Date;
use crate::codec::Stored;

/// A pupil's device keeps this many result cards: a school year of daily homework.
const MOST_CARDS: usize = 200;

/// One class's race on one list.
#[derive(Clone)]
pub(crate) struct Lesson {
    /// From [`Task::race_id`].
    pub(crate) id: u64,
    /// The list's.
    pub(crate) title: Title,
}

pub(crate) fn day(date: Option<Date>) -> Option<Day> {
    date.map(|date| Day(date.epoch_days()))
}

/// In version 1: a date, a board, a name, a rank, a time, the pairs left, mistakes and missed pairs.
type RaceResult = (Option<Day>, u32, String, Option<u16>, Option<u64>, u16, u32, Vec<MissedPair>);

/// Version 1 holds only races, the latest first: each an id, a title and results.
impl Stored for Gradebook {
    const TAG: u8 = b'C';

    fn envelope(&self) -> Envelope {
        Envelope::of(Self::TAG, 2, self)
    }

    fn open(code: &str) -> Result<Self, CodeError> {
        let envelope = Envelope::open(code)?;
        if envelope.version_of(Self::TAG, 2)? == 2 {
            return envelope.read();
        }
        let result = |(day, number, pupil, rank, ms, pairs_left, mistakes, missed): RaceResult| {
            PupilResult { day, number, pupil, rank, ms, pairs_left, mistakes, hints: 0, missed }
        };
        let race = |(id, title, results): (u64, String, Vec<RaceResult>)| {
            Task::for_race(id, &title, results.into_iter().map(result).collect())
        };
        let races: Vec<_> = envelope.read()?;
        Ok(Self { tasks: races.into_iter().rev().map(race).collect(), classes: Vec::new() })
    }
}

impl Part for Gradebook {
    fn merge(&mut self, other: Self) {
        Gradebook::merge(self, other);
    }
}

/// A homework that was done on this device.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ResultCard {
    /// The list's.
    pub(crate) title: Title,
    pub(crate) code: String,
}

impl ResultCard {
    pub(crate) fn result(&self) -> Option<HomeworkResult> {
        HomeworkResult::unpack(&Envelope::open(&self.code).ok()?).ok()
    }
}

/// The latest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct ResultCards(Vec<ResultCard>);

impl Stored for ResultCards {
    const TAG: u8 = b'T';
}

impl ResultCards {
    pub(crate) fn all(&self) -> &[ResultCard] {
        &self.0
    }

    pub(crate) fn add(&mut self, card: ResultCard) {
        self.0.insert(0, card);
        self.0.truncate(MOST_CARDS);
    }
}

impl Part for ResultCards {
    fn merge(&mut self, mut other: Self) {
        other.0.truncate(MOST_CARDS);
        other.0.retain(|card| !self.0.contains(card));
        self.0.append(&mut other.0);
        self.0.truncate(MOST_CARDS);
    }
}
