//! The class table: each pupil against each task, and the pairs that they missed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::roster::{Roster, Whose};
use crate::{Class, MissedPair, PupilResult, Task, name_key};

/// Where a pupil stands with one task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// They are expected, and have no result.
    Missing,
    /// Their first try came after the due date.
    Late,
    /// They have a result.
    Done,
    /// They have no result, and none is expected.
    Absent,
}

/// One row of the table.
#[derive(Debug)]
pub struct Pupil<'a> {
    /// As the class's names have it, or else as they first typed it.
    pub name: String,
    /// The class has names, and theirs is not among them.
    pub is_stranger: bool,
    /// For each task, their tries or boards in order.
    pub results: Vec<Vec<&'a PupilResult>>,
}

/// A pair, over the whole class.
#[derive(Debug)]
pub struct HardPair {
    /// With all its misses.
    pub pair: MissedPair,
    /// How many pupils missed it.
    pub pupils: usize,
}

/// The tasks of one class on one list.
#[derive(Debug)]
pub struct ClassTable<'a> {
    /// Its columns.
    pub tasks: Vec<&'a Task>,
    /// The class's names in their order, and then all others by name.
    pub pupils: Vec<Pupil<'a>>,
    /// Whether the class's names are known.
    pub has_names: bool,
}

impl<'a> Pupil<'a> {
    fn all(&self) -> impl Iterator<Item = &'a PupilResult> {
        self.results.iter().flatten().copied()
    }

    /// Every pair that they missed in any task, the most missed first.
    pub fn missed(&self) -> Vec<MissedPair> {
        MissedPair::totals(self.all().flat_map(|result| &result.missed))
    }

    /// The names that they typed which are not plainly theirs.
    pub fn other_names(&self) -> Vec<&'a str> {
        let mut seen = BTreeSet::from([name_key(&self.name)]);
        self.all().map(|it| it.pupil.as_str()).filter(|name| seen.insert(name_key(name))).collect()
    }
}

impl<'a> ClassTable<'a> {
    /// Names that differ only in letter case or spacing are one pupil.
    pub fn new(tasks: Vec<&'a Task>, class: Option<&Class>) -> Self {
        let names = class.map_or(&[][..], |class| &class.pupils);
        let has_names = !names.is_empty();
        let pupil = |name: &str, is_stranger| Pupil {
            name: name.into(),
            is_stranger,
            results: vec![Vec::new(); tasks.len()],
        };
        let mut pupils = Vec::from_iter(names.iter().map(|name| pupil(name, false)));
        let roster = Roster::new(&tasks, class);
        let mut others = BTreeMap::new();
        for (column, task) in tasks.iter().enumerate() {
            for result in &task.results {
                let row = match roster.identify(task, result) {
                    Whose::Listed(place) => &mut pupils[place],
                    Whose::Other(name) => {
                        others.entry(name_key(&name)).or_insert_with(|| pupil(&name, has_names))
                    }
                };
                row.results[column].push(result);
            }
        }
        pupils.extend(others.into_values());
        Self { tasks, pupils, has_names }
    }

    /// Without the class's names, whoever is in the table is expected to do its homework.
    pub fn status(&self, pupil: &Pupil<'_>, column: usize) -> Status {
        let task = self.tasks[column];
        let is_expected = if self.has_names { !pupil.is_stranger } else { task.key().is_some() };
        match pupil.results[column].first() {
            Some(first) if task.is_late(first) => Status::Late,
            Some(_) => Status::Done,
            None if is_expected => Status::Missing,
            None => Status::Absent,
        }
    }

    /// The names of those who are missing from a task.
    pub fn missing(&self, column: usize) -> Vec<&str> {
        let missing = self.pupils.iter().filter(|it| self.status(it, column) == Status::Missing);
        missing.map(|pupil| pupil.name.as_str()).collect()
    }

    /// Every pair that was missed: first those that most pupils missed, and then those missed most.
    pub fn hardest_pairs(&self) -> Vec<HardPair> {
        let mut totals = BTreeMap::new();
        for MissedPair { sides, count } in self.pupils.iter().flat_map(Pupil::missed) {
            let (pupils, misses): &mut (usize, u32) = totals.entry(sides).or_default();
            (*pupils, *misses) = (*pupils + 1, misses.saturating_add(count));
        }
        let hard =
            |(sides, (pupils, count))| HardPair { pair: MissedPair { sides, count }, pupils };
        let mut pairs = Vec::from_iter(totals.into_iter().map(hard));
        pairs.sort_by_key(|hard| Reverse((hard.pupils, hard.pair.count)));
        pairs
    }
}
