//! A class table in words, for a file or for print.

use i18n::{Locale, Text, game, homework as text, menu, pairs, together};

use crate::{ClassTable, MissedPair, Pupil, PupilResult, Status, Task};

/// Rows of text under a header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printout {
    /// The heading of each column.
    pub header: Vec<String>,
    /// Each is as long as the header.
    pub lines: Vec<Vec<String>>,
    /// The columns that hold names, which a spreadsheet must not take for numbers or dates.
    pub name_columns: &'static [usize],
}

/// How to put a table in words.
#[derive(Clone, Copy)]
pub struct Wording {
    /// The language.
    pub locale: Locale,
    /// Words for one side of a pair, which may be a picture.
    pub side: fn(&str, Locale) -> String,
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn seconds(result: &PupilResult) -> String {
    or_empty(result.ms.map(|ms| ms.div_ceil(1000)))
}

impl Wording {
    fn say(self, text: Text) -> String {
        text.get(self.locale).into()
    }

    fn printout(self, header: &[Text], lines: Vec<Vec<String>>) -> Printout {
        Printout {
            header: header.iter().map(|&it| self.say(it)).collect(),
            lines,
            name_columns: &[],
        }
    }

    /// The question and the answer.
    pub fn sides(self, pair: &MissedPair) -> [String; 2] {
        pair.sides.each_ref().map(|side| (self.side)(side, self.locale))
    }

    /// Such as "cat → 猫 (×2); dog → 狗".
    pub fn pairs(self, pairs: &[MissedPair]) -> String {
        let pair = |pair: &MissedPair| match (self.sides(pair), pair.count) {
            ([question, answer], 1) => format!("{question} → {answer}"),
            ([question, answer], count) => format!("{question} → {answer} (×{count})"),
        };
        Vec::from_iter(pairs.iter().map(pair)).join("; ")
    }

    /// Such as "Late".
    pub fn status(self, status: Status) -> String {
        match status {
            Status::Missing => self.say(text::MISSING),
            Status::Late => self.say(text::LATE),
            Status::Done => self.say(i18n::calendar::DONE),
            Status::Absent => String::new(),
        }
    }

    /// Such as "Homework 11–20" for each task, with a date where two would be alike.
    pub fn task_names(self, table: &ClassTable<'_>) -> Vec<String> {
        let has_parts = table.tasks.iter().filter_map(|task| task.key()).any(|key| key.first > 0);
        let short = |task: &Task| match task.key() {
            None => self.say(together::RACE),
            Some(key) if has_parts => {
                let first = usize::from(key.first);
                format!(
                    "{} {}–{}",
                    self.say(text::HOMEWORK),
                    first + 1,
                    first + usize::from(key.pairs)
                )
            }
            Some(_) => self.say(text::HOMEWORK),
        };
        let names = Vec::from_iter(table.tasks.iter().map(|task| short(task)));
        let name = |(task, name): (&&Task, &String)| {
            let is_shared = names.iter().filter(|other| *other == name).count() > 1;
            match task.key().and_then(|key| key.due).or(task.day).filter(|_| is_shared) {
                Some(day) => format!("{name} {day}"),
                None => name.clone(),
            }
        };
        table.tasks.iter().zip(&names).map(name).collect()
    }

    /// A row for each try and each board, a pupil's together, and one for each task that they miss.
    pub fn results(self, table: &ClassTable<'_>) -> Printout {
        let header = [
            together::NAME,
            text::TASK,
            text::STATUS,
            text::TRY,
            menu::DATE,
            together::SECONDS,
            game::PAIRS,
            text::RIGHT,
            pairs::MISTAKES,
            text::HINTS,
            text::MISSED,
            text::TYPED_NAME,
            text::REMARK,
        ];
        let (mut lines, tasks) = (Vec::new(), self.task_names(table));
        for pupil in &table.pupils {
            for (column, task) in tasks.iter().enumerate() {
                if table.status(pupil, column) == Status::Missing {
                    let mut line =
                        vec![pupil.name.clone(), task.clone(), self.status(Status::Missing)];
                    line.resize(header.len(), String::new());
                    lines.push(line);
                }
                let line =
                    |result: &&PupilResult| self.line(pupil, (table.tasks[column], task), result);
                lines.extend(pupil.results[column].iter().map(line));
            }
        }
        Printout { name_columns: &[0, 11], ..self.printout(&header, lines) }
    }

    fn line(
        self,
        pupil: &Pupil<'_>,
        (task, name): (&Task, &str),
        result: &PupilResult,
    ) -> Vec<String> {
        let (right, is_homework) = (task.right(result), task.key().is_some());
        let board = text::ON_BOARD.fill(self.locale, &[&name, &result.number]);
        let left = usize::from(result.pairs_left);
        let remarks = [
            pupil.is_stranger.then(|| self.say(text::NOT_IN_CLASS)),
            (left > 0).then(|| game::PAIRS_LEFT.fill(self.locale, left, &[])),
        ];
        vec![
            pupil.name.clone(),
            if is_homework { name.into() } else { board },
            self.status(if task.is_late(result) { Status::Late } else { Status::Done }),
            or_empty(is_homework.then_some(result.number)),
            or_empty(result.day),
            seconds(result),
            or_empty(right.map(|[_, pairs]| pairs)),
            or_empty(right.map(|[right, _]| right)),
            result.mistakes.to_string(),
            or_empty(is_homework.then_some(result.hints)),
            self.pairs(&result.missed),
            or_empty(Some(&result.pupil).filter(|typed| **typed != pupil.name)),
            Vec::from_iter(remarks.into_iter().flatten()).join("; "),
        ]
    }

    /// Every pair that was missed: how often, and in the last column by how many pupils.
    pub fn hardest_pairs(self, table: &ClassTable<'_>) -> Printout {
        let line = |hard: &crate::HardPair| {
            [self.cells(&hard.pair), vec![hard.pupils.to_string()]].concat()
        };
        let header = [pairs::QUESTIONS, pairs::ANSWERS, pairs::MISTAKES, together::PUPILS];
        self.printout(&header, table.hardest_pairs().iter().map(line).collect())
    }

    /// Every pair that was missed on any board of a race, the most missed first.
    pub fn most_missed(self, race: &Task) -> Printout {
        let missed = MissedPair::totals(race.results.iter().flat_map(|result| &result.missed));
        let lines = missed.iter().map(|pair| self.cells(pair)).collect();
        self.printout(&[pairs::QUESTIONS, pairs::ANSWERS, pairs::MISTAKES], lines)
    }

    fn cells(self, pair: &MissedPair) -> Vec<String> {
        self.sides(pair).into_iter().chain([pair.count.to_string()]).collect()
    }

    /// Every pupil on every board of a race, every missed pair, and who missed which.
    pub fn race(self, race: &Task) -> [Printout; 3] {
        use pairs::{ANSWERS, MISTAKES, QUESTIONS};
        use together::{BOARD, NAME, PAIRS_LEFT, PLACE, SECONDS};
        let (mut places, mut misses) = (Vec::new(), Vec::new());
        for result in &race.results {
            let (board, name) = (result.number.to_string(), result.pupil.clone());
            let missed = |pair| [vec![board.clone(), name.clone()], self.cells(pair)].concat();
            misses.extend(result.missed.iter().map(missed));
            let (left, mistakes) = (result.pairs_left.to_string(), result.mistakes.to_string());
            places.push(vec![board, or_empty(result.rank), name, seconds(result), left, mistakes]);
        }
        let places = self.printout(&[BOARD, PLACE, NAME, SECONDS, PAIRS_LEFT, MISTAKES], places);
        let misses = self.printout(&[BOARD, NAME, QUESTIONS, ANSWERS, MISTAKES], misses);
        [
            Printout { name_columns: &[2], ..places },
            self.most_missed(race),
            Printout { name_columns: &[1], ..misses },
        ]
    }
}
