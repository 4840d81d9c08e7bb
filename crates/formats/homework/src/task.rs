//! One race or one homework of a class, with what each pupil did. The app stores these types.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rules::envelope::Envelope;
use serde::{Deserialize, Serialize};
use wordlist::List;

use crate::{Day, Homework, HomeworkResult, Key};

/// A pair that was in wrong matches. A mistake counts for both of its pairs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissedPair {
    /// The question and the answer, as the pupil saw them.
    pub sides: [String; 2],
    /// In how many.
    pub count: u32,
}

impl MissedPair {
    /// Each pair once with the sum of its counts, the most missed first.
    pub(crate) fn totals<'a>(pairs: impl Iterator<Item = &'a Self>) -> Vec<Self> {
        let mut counts = BTreeMap::new();
        for pair in pairs {
            let count: &mut u32 = counts.entry(&pair.sides).or_default();
            *count = count.saturating_add(pair.count);
        }
        let pair = |(sides, count): (&[String; 2], _)| Self { sides: sides.clone(), count };
        let mut totals = Vec::from_iter(counts.into_iter().map(pair));
        totals.sort_by_key(|pair| Reverse(pair.count));
        totals
    }
}

/// One pupil's try at a homework, or their board in a race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilResult {
    /// When it ended.
    pub day: Option<Day>,
    /// Of the try or the board, from 1.
    pub number: u32,
    /// Their name, as they typed it.
    pub pupil: String,
    /// As in [`HomeworkResult`]. A client in a race may give none.
    pub device: Option<u16>,
    /// In a race, from 1.
    pub rank: Option<u16>,
    /// How long they took, if they finished.
    pub ms: Option<u64>,
    /// What they had left when a race ended.
    pub pairs_left: u16,
    /// The wrong matches.
    pub mistakes: u32,
    /// The hints taken in a homework.
    pub hints: u32,
    /// The pairs of those matches.
    pub missed: Vec<MissedPair>,
}

/// What a class was asked to do with one list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// Names the same task on every device.
    pub id: u64,
    /// The list's [id](wordlist::List::id).
    pub list: u32,
    /// The list's title.
    pub title: String,
    /// The class's [id](crate::Class::id).
    pub class: Option<u32>,
    /// When it began.
    pub day: Option<Day>,
    /// A homework as it was handed out each time, the latest last, with the payload of its code in
    /// version 1. A race has none.
    pub handouts: Vec<(Key, Vec<u8>)>,
    /// A race's by board and rank, and a homework's by day and try.
    pub results: Vec<PupilResult>,
}

impl Task {
    /// A homework that was set from this list, which nobody has done yet.
    pub fn for_homework(list: &List, homework: &Homework, day: Option<Day>) -> Self {
        let key = homework.key();
        let terms = (key.due.map_or(0, |due| due.0 as u32) << 8) | u32::from(key.number);
        Self {
            id: u64::from(key.hash) << 32 | u64::from(terms),
            list: list.id(),
            title: list.title.to_string(),
            class: None,
            day,
            handouts: vec![(key, homework.pack().payload)],
            results: Vec::new(),
        }
    }

    /// An id for a race, which holds that of its list.
    pub fn race_id(list: &List, random: u32) -> u64 {
        u64::from(list.id()) << 32 | u64::from(random)
    }

    /// A race with these results.
    pub(crate) fn for_race(id: u64, title: &str, results: Vec<PupilResult>) -> Self {
        let (list, day) = ((id >> 32) as u32, results.first().and_then(|first| first.day));
        Self { id, list, title: title.into(), class: None, day, handouts: Vec::new(), results }
    }

    /// The results of each board of a race.
    pub fn boards(&self) -> Vec<&[PupilResult]> {
        self.results.chunk_by(|one, next| one.number == next.number).collect()
    }

    /// The terms on which it was last handed out, if it is homework.
    pub fn key(&self) -> Option<Key> {
        self.handouts.last().map(|(key, _)| *key)
    }

    /// The homework that it was handed out as under this key.
    pub fn homework(&self, key: Key) -> Option<Homework> {
        let (_, payload) = self.handouts.iter().find(|(own, _)| *own == key)?;
        Homework::unpack(&Envelope { tag: Homework::TAG, version: 1, payload: payload.clone() })
            .ok()
    }

    /// Whether a result came after the latest due date.
    pub fn is_late(&self, result: &PupilResult) -> bool {
        self.key().and_then(|key| key.due).is_some_and(|due| result.day > Some(due))
    }

    /// How many of a homework's pairs were in no mistake, and how many it has.
    pub fn right(&self, result: &PupilResult) -> Option<[usize; 2]> {
        let pairs = usize::from(self.key()?.pairs);
        Some([pairs.saturating_sub(result.missed.len()), pairs])
    }

    /// Adds those of the tries that are at this homework and that it lacks, and counts them.
    pub fn add_tries(
        &mut self,
        homework: &Homework,
        tries: impl IntoIterator<Item = HomeworkResult>,
    ) -> usize {
        let (key, rows) = (homework.key(), homework.rows_by_hash());
        let result = |HomeworkResult { pupil, device, number, outcome, .. }| {
            let row = |&(place, count): &(usize, u32)| Some((*rows.get(place)?, count));
            let mut missed = Vec::from_iter(outcome.missed.iter().filter_map(row));
            missed.sort_unstable();
            let pair = |(row, count): (usize, u32)| MissedPair {
                sides: homework.list.pairs()[row].sides().map(String::from),
                count,
            };
            PupilResult {
                day: outcome.day,
                number,
                pupil,
                device: Some(device),
                rank: None,
                ms: Some(u64::from(outcome.seconds) * 1000),
                pairs_left: 0,
                mistakes: outcome.mistakes,
                hints: outcome.hints,
                missed: missed.into_iter().map(pair).collect(),
            }
        };
        self.add(tries.into_iter().filter(|it| it.key == key).map(result).collect())
    }

    fn add_new_tries(&mut self, new: Vec<PupilResult>) {
        // The missed pairs are left out, as their order and spelling follow the list's.
        let summary = |it: &PupilResult| {
            let who = (it.pupil.clone(), it.device);
            (it.day, it.number, who, it.ms, it.mistakes, it.hints, it.missed.len())
        };
        let mut seen = BTreeSet::from_iter(self.results.iter().map(summary));
        self.results.extend(new.into_iter().filter(|it| seen.insert(summary(it))));
        self.results.sort_by_cached_key(summary);
    }

    /// Adds the tries or the boards that it lacks, and counts their results.
    pub fn add(&mut self, mut new: Vec<PupilResult>) -> usize {
        let before = self.results.len();
        if self.key().is_some() {
            self.add_new_tries(new);
        } else {
            let has = |board| self.results.binary_search_by_key(&board, |it| it.number).is_ok();
            new.retain(|result| !has(result.number));
            self.results.append(&mut new);
            self.results.sort_by_key(|result| result.number);
        }
        self.results.len().saturating_sub(before)
    }
}
