//! A teacher's races, homework and classes, which only the teacher deletes, and a pupil's own results.

use homework::{Day, Gradebook, HomeworkResult};
use rules::Title;
use rules::envelope::Envelope;
use serde::{Deserialize, Serialize};

use super::Part;
use crate::Date;
use crate::codec::Stored;

/// A pupil's device keeps this many result cards: a school year of daily homework.
const MOST_CARDS: usize = 200;

/// One class's race on one list.
#[derive(Clone)]
pub(crate) struct Lesson {
    /// From [`homework::Task::race_id`].
    pub(crate) id: u64,
    /// The list's.
    pub(crate) title: Title,
}

pub(crate) fn day(date: Option<Date>) -> Option<Day> {
    date.map(|date| Day(date.epoch_days()))
}

impl Stored for Gradebook {
    const TAG: u8 = b'C';
}

impl Part for Gradebook {
    const CAN_BE_EMPTIED: bool = true;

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
