//! Puts the result codes in a text into the class tables that they belong in.

use std::collections::BTreeMap;

use homework::{Found, Homework, HomeworkResult, Key, Task, find_results};
use i18n::homework as text;
use play::Shell;
use rules::envelope::Envelope;
use wordlist::List;

use crate::context::Context;
use crate::route::{BuiltIn, Next, ReportRoute, Route};
use crate::text::errors;

/// So many refused codes are named.
const MOST_NAMED: usize = 8;

/// The results for one homework, each with its line.
type Tries = Vec<(usize, HomeworkResult)>;

/// Every list that a homework may have been set from without being noted: as a plain list, or
/// on another device, whose link the text may hold.
fn known_lists(log: &str, cx: &Context) -> Vec<List> {
    let shelf = &cx.profile.shelf;
    let kept = shelf.lists.iter().chain(&shelf.deleted).filter_map(|it| it.list().ok());
    let pictures = BuiltIn::Pictures(cx.locale());
    let built_in = [BuiltIn::Adding, BuiltIn::TakingAway, BuiltIn::TimesTables, pictures];
    let links = log.split_whitespace().filter(|word| word.contains("#LLK"));
    let linked = links.filter_map(|link| Homework::unpack(&Envelope::find(link).ok()?).ok());
    kept.chain(built_in.map(|it| it.list(cx.locale()))).chain(linked.map(|it| it.list)).collect()
}

/// Stores the tries, and gives their task and how many of them were new.
fn store(
    key: Key,
    tries: &Tries,
    lists: &mut Option<Vec<List>>,
    log: &str,
    cx: &mut Context,
) -> Option<(u64, usize)> {
    let results = || tries.iter().map(|(_, result)| result.clone());
    if let Some(task) = cx.profile.gradebook.task_of(key) {
        let (id, homework) = (task.id, task.homework(key)?);
        let added = cx.profile.update_gradebook(|gradebook| {
            gradebook.task_mut(id).map_or(0, |it| it.add_tries(&homework, results()))
        });
        return Some((id, added));
    }
    let lists = lists.get_or_insert_with(|| known_lists(log, cx));
    let (list, homework) = lists.iter().find_map(|it| Some((it, Homework::find(key, it)?)))?;
    let first_day = results().filter_map(|result| result.outcome.day).min();
    let mut task = Task::for_homework(list, &homework, first_day);
    let added = task.add_tries(&homework, results());
    Some((cx.profile.update_gradebook(|gradebook| gradebook.add_unannounced(task)), added))
}

/// Goes to the table that got the most, by way of the cause for each code that was refused.
pub(crate) fn take_results(log: &str, cx: &mut Context) -> Result<Next, String> {
    let (mut sound, mut refused) = (BTreeMap::<Key, Tries>::new(), Vec::new());
    for Found { line, result } in find_results(log) {
        match result {
            Ok(result) => sound.entry(result.key).or_default().push((line, result)),
            Err(error) => refused.push((line, errors::of_code(error, cx.locale()))),
        }
    }
    cx.profile.refresh();
    let (mut lists, mut best, mut new, mut taken) = (None, None, 0, 0);
    for (&key, tries) in &sound {
        if let Some((task, added)) = store(key, tries, &mut lists, log, cx) {
            best = best.max(Some((added, tries.last().map(|(line, _)| *line), task)));
            (new, taken) = (new + added, taken + tries.len());
        } else {
            let cause =
                |(line, it): &(_, HomeworkResult)| (*line, cx.fill(text::OTHER_LIST, &[&it.pupil]));
            refused.extend(tries.iter().map(cause));
        }
    }
    cx.profile.flush();
    let causes = causes(refused, log.trim().contains('\n'), cx);
    let Some((.., task)) = best else {
        return Err(if causes.is_empty() {
            cx.say(text::NO_CODES).into()
        } else {
            causes.join(" ")
        });
    };
    cx.warn(&cx.fill(text::ADDED, &[&new, &(taken - new)]));
    let table = ReportRoute::Table(task).into();
    Ok(match causes.is_empty() {
        true => Next::Visit(table),
        false => Next::VisitAfter(table, Route::Message(text::REFUSED, causes)),
    })
}

fn causes(mut refused: Vec<(usize, String)>, has_lines: bool, cx: &Context) -> Vec<String> {
    refused.sort();
    let unnamed = refused.len().saturating_sub(MOST_NAMED);
    let placed = |(line, cause): (usize, String)| match has_lines {
        true => cx.fill(errors::AT_LINE, &[&line, &cause]),
        false => cause,
    };
    let more = (unnamed > 0).then(|| cx.count(i18n::photos::MORE_REFUSED, unnamed));
    refused.into_iter().take(MOST_NAMED).map(placed).chain(more).collect()
}
