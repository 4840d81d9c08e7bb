//! Prints the class table for the result codes in some texts.

use std::collections::BTreeMap;
use std::path::Path;

use app::Locale;
use homework::{
    Class, ClassTable, Found, Homework, HomeworkResult, Key, MissedPair, Pupil, PupilResult,
    Status, Task, Wording, csv_file, find_results,
};
use import::{Import, Wanted};
use serde_json::{Value, json};

use crate::args::Format;
use crate::args::results::Results;
use crate::args::words::ListFlags;
use crate::console::Console;
use crate::failure::{Failure, Location, Problem};
use crate::input;

const WORDING: Wording = Wording { locale: Locale::ENGLISH, side: |side, _| side.into() };

/// The results for one list, as they are found.
struct Collection {
    given: Homework,
    /// Each homework that a result has named, if it is part of the list, with its tries.
    tries: BTreeMap<Key, Option<(Homework, Vec<HomeworkResult>)>>,
    refused: Vec<(Location, String)>,
}

impl Collection {
    fn add(&mut self, result: HomeworkResult) -> Result<(), String> {
        let find = || Some((Homework::find(result.key, &self.given.list)?, Vec::new()));
        let Some((_, tries)) = self.tries.entry(result.key).or_insert_with(find) else {
            return Err(format!(
                "the result of {} is for another list, or for this one before it was changed: give the link that was handed out as LIST",
                result.pupil
            ));
        };
        tries.push(result);
        Ok(())
    }

    /// One for each homework, and one for the given one if there is no result at all.
    fn tasks(&self) -> Vec<Task> {
        let task = |(homework, tries): &(Homework, Vec<HomeworkResult>)| {
            let day = tries.iter().filter_map(|it| it.outcome.day).min();
            let mut task = Task::for_homework(&self.given.list, homework, day);
            task.add_tries(homework, tries.iter().cloned());
            task
        };
        let mut tasks = Vec::from_iter(self.tries.values().flatten().map(task));
        tasks.sort_by_key(|task| task.day);
        if tasks.is_empty() {
            tasks.push(Task::for_homework(&self.given.list, &self.given, None));
        }
        tasks
    }
}

pub(super) fn run(args: &Results) -> Result<(), Failure> {
    let mut console = Console::new(Format { json: args.json });
    let given = Homework::plain(super::words::read(&args.list, &ListFlags::default())?.0);
    let class = args.names.as_deref().map(read_class).transpose()?;
    let mut collection = Collection { given, tries: BTreeMap::new(), refused: Vec::new() };
    for file in &args.files {
        let (import, place) = read(file, Wanted::Results)?;
        let found =
            if let Import::Results(text) = import { find_results(&text) } else { Vec::new() };
        if found.is_empty() {
            console.note(&format!("{place}: there is no result code in it"));
        }
        for Found { line, result } in found {
            let added = result.map_err(|error| error.to_string()).and_then(|it| collection.add(it));
            if let Err(cause) = added {
                let place = Location { line: Some(line), ..place.clone() };
                console.note(&format!("{place}: {cause}"));
                collection.refused.push((place, cause));
            }
        }
    }
    let tasks = collection.tasks();
    // With names and no code at all, the answer is that everyone is missing.
    if tasks[0].results.is_empty() && (class.is_none() || !collection.refused.is_empty()) {
        return Err(Failure::NoResults);
    }
    let table = ClassTable::new(tasks.iter().collect(), class.as_ref());
    console.write(&if args.json {
        format!("{}\n", record(&table, &collection))
    } else {
        let csv = csv_file(&[WORDING.results(&table), WORDING.hardest_pairs(&table)]);
        format!("{}{csv}", if args.bom { "\u{feff}" } else { "" })
    })
}

fn read(argument: &Path, wanted: Wanted) -> Result<(Import, Location), Failure> {
    let (bytes, place) = input::bytes(argument, import::MAX_BYTES)?;
    match import::read(&bytes, &input::options(wanted)) {
        Import::Refused(error) => Err(place.fails(error)),
        import => Ok((import, place)),
    }
}

fn read_class(argument: &Path) -> Result<Class, Failure> {
    match read(argument, Wanted::Names)? {
        (Import::Names(Ok(pupils)), _) => Ok(Class { pupils, ..Class::default() }),
        (Import::Names(Err(homework::NamesError::TooMany)), place) => {
            Err(place.fails(Problem::TooManyNames))
        }
        (_, place) => Err(place.fails(Problem::NoNames)),
    }
}

fn record(table: &ClassTable<'_>, collection: &Collection) -> Value {
    let names = WORDING.task_names(table);
    let pairs = |missed: &[MissedPair]| {
        Vec::from_iter(missed.iter().map(|it| json!({ "pair": it.sides, "mistakes": it.count })))
    };
    let attempt = |column: usize, result: &PupilResult| {
        let task = table.tasks[column];
        let [right, asked] = task.right(result).unwrap_or_default();
        json!({
            "task": names[column],
            "name": result.pupil,
            "try": result.number,
            "date": result.day.map(|day| day.to_string()),
            "due": task.key().and_then(|key| key.due).map(|day| day.to_string()),
            "late": task.is_late(result),
            "seconds": result.ms.map(|ms| ms.div_ceil(1000)),
            "pairs": asked,
            "right": right,
            "mistakes": result.mistakes,
            "hints": result.hints,
            "missed": pairs(&result.missed),
        })
    };
    let pupil = |pupil: &Pupil<'_>| {
        let columns = pupil.results.iter().enumerate();
        let tries = columns.flat_map(|(column, all)| all.iter().map(move |it| attempt(column, it)));
        json!({ "name": pupil.name, "in_class": !pupil.is_stranger, "tries": Vec::from_iter(tries) })
    };
    let has_results = |pupil: &&Pupil<'_>| pupil.results.iter().any(|all| !all.is_empty());
    let is_missing =
        |pupil: &&Pupil<'_>| (0..names.len()).any(|it| table.status(pupil, it) == Status::Missing);
    let missing = table.pupils.iter().filter(is_missing);
    let hardest = table.hardest_pairs().into_iter().map(
        |hard| json!({ "pair": hard.pair.sides, "mistakes": hard.pair.count, "pupils": hard.pupils }),
    );
    let refused = collection.refused.iter().map(
        |(place, reason)| json!({ "file": place.source, "line": place.line, "reason": reason }),
    );
    json!({
        "title": collection.given.list.title.as_str(),
        "pupils": Vec::from_iter(table.pupils.iter().filter(has_results).map(pupil)),
        "missing": Vec::from_iter(missing.map(|pupil| &pupil.name)),
        "hardest": Vec::from_iter(hardest),
        "refused": Vec::from_iter(refused),
    })
}
