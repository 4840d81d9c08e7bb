//! All of a teacher's tasks and classes, and which table each task belongs in.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use wordlist::List;

use crate::{Class, ClassTable, Day, Homework, Key, PupilResult, Task};

/// Homework with no due date is taken to be current for this many days after it was set.
const USUAL_DAYS: i32 = 6;
/// The [number](Homework::number) of homework that is set for no class. Those above it are classes'.
const NO_CLASS: u8 = 1;

/// Names a class table: one list, as one class did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId {
    /// As in [`Task`].
    pub list: u32,
    /// As in [`Task`].
    pub class: Option<u32>,
}

/// The app stores this type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gradebook {
    /// By day, the earliest first.
    pub tasks: Vec<Task>,
    /// In the order in which they were made.
    pub classes: Vec<Class>,
}

impl Task {
    /// The table that it is a column of.
    pub fn table(&self) -> TableId {
        TableId { list: self.list, class: self.class }
    }

    /// Whether handing this out only corrects its words or moves its due date.
    fn is_amended_by(&self, new: Key, today: Option<Day>) -> bool {
        let today = today.filter(|_| !self.results.is_empty());
        self.key().is_some_and(|key| key.is_amended_by(new, self.day, today))
    }
}

impl Key {
    /// Whether `new` is for the same rows, while this homework of the day `since` is still current.
    pub fn is_amended_by(self, new: Self, since: Option<Day>, today: Option<Day>) -> bool {
        let rows = |key: Self| (key.first, key.pairs, key.number == 0);
        let last_day = self.due.or(since.map(|day| Day(day.0.saturating_add(USUAL_DAYS))));
        rows(self) == rows(new) && today <= last_day
    }
}

impl Gradebook {
    /// Whether it has neither tasks nor classes.
    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty() && self.classes.is_empty()
    }

    /// The task with this id.
    pub fn task(&self, id: u64) -> Option<&Task> {
        self.tasks.iter().find(|task| task.id == id)
    }

    /// The same, to be changed.
    pub fn task_mut(&mut self, id: u64) -> Option<&mut Task> {
        self.tasks.iter_mut().find(|task| task.id == id)
    }

    /// The task that was handed out under this key.
    pub fn task_of(&self, key: Key) -> Option<&Task> {
        self.tasks.iter().find(|task| task.handouts.iter().any(|(own, _)| *own == key))
    }

    /// The class with this id.
    pub fn class(&self, id: Option<u32>) -> Option<&Class> {
        self.classes.iter().find(|class| Some(class.id) == id)
    }

    /// The same, to be changed.
    pub fn class_mut(&mut self, id: Option<u32>) -> Option<&mut Class> {
        self.classes.iter_mut().find(|class| Some(class.id) == id)
    }

    /// The latest task of each table, the latest first.
    pub fn latest_tasks(&self) -> Vec<&Task> {
        let mut seen = BTreeSet::new();
        self.tasks.iter().rev().filter(|task| seen.insert(task.table())).collect()
    }

    /// One table. It has no columns if there is no such table.
    pub fn table(&self, id: TableId) -> ClassTable<'_> {
        let tasks = self.tasks.iter().filter(|task| task.table() == id);
        ClassTable::new(tasks.collect(), self.class(id.class))
    }

    /// The [number](Homework::number) for a class's homework: the lowest byte of its id.
    pub fn number(class: Option<u32>) -> u8 {
        class.map_or(NO_CLASS, |id| id as u8)
    }

    /// Adds a class with no names, and gives its id. Its number is its own while any is free.
    pub fn add_class(&mut self, random: u32) -> u32 {
        let ids = (0..=u32::from(u8::MAX)).map(|step| random.wrapping_add(step));
        let mut ids = ids.filter(|&id| id as u8 > NO_CLASS);
        let is_free = |id: &u32| self.classes.iter().all(|class| class.id as u8 != *id as u8);
        let id = ids.find(is_free).unwrap_or(random | 2);
        self.classes.push(Class { id, ..Class::default() });
        id
    }

    /// The class that has most of these names, if it has at least half.
    fn class_of(&self, task: &Task) -> Option<u32> {
        let fit = |class: &Class| {
            let table = ClassTable::new(vec![task], Some(class));
            let present = table.pupils.iter().filter(|pupil| !pupil.results[0].is_empty());
            let (strangers, own): (Vec<_>, Vec<_>) = present.partition(|pupil| pupil.is_stranger);
            (own.len() >= strangers.len().max(1)).then_some((own.len(), class.id))
        };
        self.classes.iter().filter_map(fit).max().map(|(_, id)| id)
    }

    /// Adds a task, under another id if its own is taken, and gives that.
    fn insert(&mut self, task: Task) -> u64 {
        let mut id = task.id;
        while self.task(id).is_some() {
            id = id.wrapping_add(1 << 32);
        }
        let place = self.tasks.partition_point(|own| own.day <= task.day);
        self.tasks.insert(place, Task { id, ..task });
        id
    }

    /// Notes that part of a list has been handed out, and gives the id of its task.
    pub fn hand_out(
        &mut self,
        list: &List,
        homework: &Homework,
        class: Option<u32>,
        today: Option<Day>,
    ) -> u64 {
        let new = Task { class, ..Task::for_homework(list, homework, today) };
        let key = homework.key();
        let amended = || {
            let mut tasks = self.tasks.iter().rev();
            tasks.find(|task| task.table() == new.table() && task.is_amended_by(key, today))
        };
        let id = self.task_of(key).or_else(amended).map(|task| task.id);
        let Some(task) = id.and_then(|id| self.task_mut(id)) else {
            return self.insert(new);
        };
        task.handouts.retain(|(own, _)| *own != key);
        task.handouts.extend(new.handouts);
        task.id
    }

    /// Adds a task that is first known from its results, to the table of the class that they suggest,
    /// and gives the id of the task that has them.
    pub fn add_unannounced(&mut self, mut new: Task) -> u64 {
        let key = new.key();
        let is_numbered = |id: &u32| key.is_some_and(|key| key.number == Self::number(Some(*id)));
        let numbered = self.classes.iter().map(|class| class.id).find(is_numbered);
        new.class = numbered.or_else(|| self.class_of(&new));
        let is_same = |task: &&mut Task| {
            task.table() == new.table()
                && key.is_some_and(|key| {
                    task.is_amended_by(key, new.day) && task.key().map(|it| it.due) == Some(key.due)
                })
        };
        if let Some(task) = self.tasks.iter_mut().rev().find(is_same) {
            task.handouts.splice(..0, new.handouts);
            task.add(new.results);
            return task.id;
        }
        self.insert(new)
    }

    /// Adds a board to the race with this id, which its first board starts.
    pub fn add_board(&mut self, id: u64, title: &str, results: Vec<PupilResult>) {
        if let Some(task) = self.task_mut(id) {
            task.add(results);
        } else if !results.is_empty() {
            self.add_unannounced(Task::for_race(id, title, results));
        }
    }

    /// Puts all of a table's tasks with a class.
    pub fn assign(&mut self, table: TableId, class: Option<u32>) {
        self.tasks.iter_mut().filter(|it| it.table() == table).for_each(|it| it.class = class);
    }

    /// Deletes a class's names, and all its tasks.
    pub fn delete_class(&mut self, id: u32) {
        self.classes.retain(|class| class.id != id);
        self.tasks.retain(|task| task.class != Some(id));
    }

    /// Deletes a pupil's name from their class, and their results from all its tables.
    pub fn delete_pupil(&mut self, table: TableId, name: &str) {
        let is_affected = |task: &Task| {
            task.table() == table || task.class.is_some() && task.class == table.class
        };
        let tasks = self.tasks.iter().filter(|task| is_affected(task)).collect();
        let all = ClassTable::new(tasks, self.class(table.class));
        let theirs =
            all.pupils.iter().filter(|it| crate::name_key(&it.name) == crate::name_key(name));
        let sender = |task: u64, result: &PupilResult| (task, result.pupil.clone(), result.device);
        let mut senders = BTreeSet::new();
        for (task, results) in theirs.flat_map(|pupil| all.tasks.iter().zip(&pupil.results)) {
            senders.extend(results.iter().map(|result| sender(task.id, result)));
        }
        for task in &mut self.tasks {
            task.results.retain(|result| !senders.contains(&sender(task.id, result)));
        }
        self.tasks.retain(|task| task.key().is_some() || !task.results.is_empty());
        if let Some(class) = self.class_mut(table.class) {
            class.pupils.retain(|own| own != name);
            class.aliases.retain(|[_, own]| own != name);
        }
    }

    /// Takes in what another device has. Doing so again adds nothing.
    pub fn merge(&mut self, other: Self) {
        for theirs in other.classes {
            let Some(own) = self.class_mut(Some(theirs.id)) else {
                self.classes.push(theirs);
                continue;
            };
            if own.name.is_empty() {
                own.name = theirs.name;
            }
            // Past the limit a class keeps its own names, and the others' results still show.
            _ = own.add(theirs.pupils);
            for alias in theirs.aliases {
                if own.aliases.iter().all(|[typed, _]| *typed != alias[0]) {
                    own.aliases.push(alias);
                }
            }
        }
        for mut theirs in other.tasks {
            let by_key = theirs.handouts.iter().find_map(|(key, _)| self.task_of(*key));
            let id = by_key.map_or(theirs.id, |task| task.id);
            let Some(own) = self.task_mut(id) else {
                self.insert(theirs);
                continue;
            };
            theirs.handouts.retain(|(key, _)| own.handouts.iter().all(|(it, _)| it != key));
            own.handouts.append(&mut theirs.handouts);
            own.class = own.class.or(theirs.class);
            own.add(theirs.results);
        }
    }
}
