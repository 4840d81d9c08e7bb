//! The class table: each pupil against each race and homework, or the pairs that were missed most.

use homework::{ClassTable, Printout, Pupil, PupilResult, Status};
use i18n::{homework as text, together};
use play::Shell;
use rules::Title;
use wordlist::List;

use super::browser::{Browser, Cell, Content, Handled};
use super::{Anchor, csv_file, file_name, list_title, open_as_results, wording};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{ListRoute, Next, ReportRoute};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{game, menu, pairs};
use crate::widgets::with_remark;
use crate::{DataTable, Effect, Input, Page};

/// A list of the most missed pairs has up to this many: two boards.
const MOST_HARD_PAIRS: usize = 20;
/// So many of the missing are named on the screen.
const MOST_NAMED: usize = 12;
const PRINT_STYLE: &str = "body{font:10pt/1.3 system-ui,sans-serif}table{width:100%;border-collapse:collapse}\
th,td{padding:1mm 2mm;border:1px solid #888;text-align:start;vertical-align:top}tr{break-inside:avoid}";

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Identify,
    AddResults,
    Names,
    Flip,
    MakeList,
    Print,
    Save,
    Manage,
}

pub(super) struct TablePage {
    anchor: Anchor,
    shows_pairs: bool,
    pupils: Browser,
    pairs: Browser,
}

/// A homework's first try and the latest two after it, or a race's mistakes. The weakest sort first.
fn cell(table: &ClassTable<'_>, pupil: &Pupil<'_>, column: usize, cx: &Context) -> Cell {
    let (task, results, status) =
        (table.tasks[column], &pupil.results[column], table.status(pupil, column));
    let Some(first) = results.first() else { return (i64::MIN, wording(cx).status(status)) };
    let Some([right, _]) = task.right(first) else {
        let mistakes: i64 = results.iter().map(|result| i64::from(result.mistakes)).sum();
        return (-mistakes, cx.fill(together::SAYS, &[&cx.say(pairs::MISTAKES), &mistakes]));
    };
    let score = |result: &&PupilResult| {
        let [right, asked] = task.right(result).unwrap_or_default();
        format!("{right}/{asked}")
    };
    let later = &results[results.len().saturating_sub(2).max(1)..];
    let scores = Vec::from_iter([first].into_iter().chain(later).map(score)).join(" → ");
    let late = (status == Status::Late).then(|| wording(cx).status(status));
    let hints = (first.hints > 0).then(|| cx.count(game::HINTS_USED, first.hints as usize));
    (right as i64, with_remark(with_remark(scores, late), hints))
}

fn pupils(table: &ClassTable<'_>, cx: &Context) -> Content {
    let row = |pupil: &Pupil<'_>| {
        let missed = pupil.missed();
        let stranger = pupil.is_stranger.then(|| cx.say(text::NOT_IN_CLASS).to_string());
        let remarks =
            stranger.into_iter().chain((!missed.is_empty()).then(|| wording(cx).pairs(&missed)));
        let mut row = vec![(0, pupil.name.clone())];
        row.extend((0..table.tasks.len()).map(|column| cell(table, pupil, column, cx)));
        row.push((-(missed.len() as i64), Vec::from_iter(remarks).join(" · ")));
        row
    };
    let mut headings = vec![(cx.say(together::NAME).into(), 3)];
    headings.extend(wording(cx).task_names(table).into_iter().map(|name| (name, 3)));
    headings.push((cx.say(text::MISSED).into(), 6));
    Content { headings, rows: table.pupils.iter().map(row).collect() }
}

fn hardest(table: &ClassTable<'_>, cx: &Context) -> Content {
    let Printout { header, lines, .. } = wording(cx).hardest_pairs(table);
    // The two sides are followed by counts, of which the highest sort first.
    let row = |line: Vec<String>| {
        let count = |column, text: &str| if column < 2 { 0 } else { text.parse().unwrap_or(0) };
        line.into_iter().enumerate().map(|(column, text)| (-count(column, &text), text)).collect()
    };
    Content {
        headings: header.into_iter().zip([3, 3, 2, 2]).collect(),
        rows: lines.into_iter().map(row).collect(),
    }
}

/// For each homework, how many have done it and who has not. `most` of those are named.
fn summaries(table: &ClassTable<'_>, most: usize, cx: &Context) -> Vec<String> {
    let names = wording(cx).task_names(table);
    let summary = |column: usize| {
        let missing = table.missing(column);
        let class = table.pupils.iter().filter(|pupil| !pupil.is_stranger).count();
        let mut line = cx.fill(text::DONE_BY, &[&names[column], &(class - missing.len()), &class]);
        if !missing.is_empty() {
            let named = missing.iter().take(most).map(|name| crate::text::plain(name));
            let named = crate::text::list(named, cx.locale())
                + if missing.len() > most { "…" } else { "" };
            line = format!("{line} {}", cx.fill(together::SAYS, &[&cx.say(text::MISSING), &named]));
        }
        line
    };
    let is_counted = |&column: &usize| table.has_names && table.tasks[column].key().is_some();
    (0..table.tasks.len()).filter(is_counted).map(summary).collect()
}

fn first_stranger(table: &ClassTable<'_>) -> Option<String> {
    table.pupils.iter().find(|pupil| pupil.is_stranger).map(|it| crate::text::plain(&it.name))
}

impl TablePage {
    pub(super) fn new(anchor: Anchor) -> Self {
        Self { anchor, shows_pairs: false, pupils: Browser::default(), pairs: Browser::default() }
    }

    fn data(&self, table: &ClassTable<'_>, cx: &Context) -> DataTable {
        match self.shows_pairs {
            true => self.pairs.view(hardest(table, cx), cx),
            false => self.pupils.view(pupils(table, cx), cx),
        }
    }

    /// Both tables, in the order on the screen.
    fn html(&self, cx: &Context) -> String {
        let table = self.anchor.table(cx);
        let printout = |browser: &Browser, content: Content| Printout {
            header: content.headings.into_iter().map(|(heading, _)| heading).collect(),
            lines: browser.sorted(content.rows),
            name_columns: &[],
        };
        let printouts = [
            printout(&self.pupils, pupils(&table, cx)),
            printout(&self.pairs, hardest(&table, cx)),
        ];
        let mut notes = Vec::from_iter(cx.config.today.map(|today| today.to_string()));
        notes.extend(summaries(&table, usize::MAX, cx));
        homework::html(&self.anchor.title(cx), &notes, &printouts)
    }

    fn hard_list(&self, cx: &Context) -> Option<List> {
        let task = self.anchor.latest_task(cx)?;
        let stem = String::from_iter(list_title(task, cx).chars().take(Title::MAX_CHARS / 2));
        let title = Title::new(&cx.fill(together::SAYS, &[&stem, &cx.say(together::MOST_MISSED)]));
        let hardest = self.anchor.table(cx).hardest_pairs().into_iter().take(MOST_HARD_PAIRS);
        let mut list = List::new(title, hardest.map(|hard| hard.pair.sides)).ok()?;
        let source = cx.profile.shelf.lists.iter().find(|it| it.key().id == task.list);
        if let Some(source) = source.and_then(|it| it.list().ok()) {
            list.languages = source.languages;
        }
        Some(list)
    }
}

impl Scene for TablePage {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let table = self.anchor.table(cx);
        let page = Page::Table(self.data(&table, cx));
        let mut form = Form::new(page, self.anchor.title(cx), cx).with_back();
        if table.tasks.iter().all(|task| task.results.is_empty()) {
            form.paragraph(text::PASTE_RESULTS);
        } else if !table.has_names {
            form.paragraph(text::GIVE_NAMES);
        } else {
            form.menu.body.extend(summaries(&table, MOST_NAMED, cx).pop());
        }
        let missed = table.hardest_pairs().len();
        let flip = if self.shows_pairs { together::PUPILS } else { together::MOST_MISSED };
        if let Some(name) = first_stranger(&table) {
            form.lead(text::WHO_IS, Command::Own(Choice::Identify)).value = name;
        }
        form.lead(text::ADD_RESULTS, Command::Own(Choice::AddResults));
        form.button(text::NAMES, Command::Own(Choice::Names));
        form.button(flip, Command::Own(Choice::Flip));
        form.button(text::MAKE_LIST, Command::Own(Choice::MakeList)).enabled = missed >= 2;
        form.button(text::PRINT, Command::Own(Choice::Print));
        form.button(text::SAVE_CSV, Command::Own(Choice::Save));
        form.button(pairs::MORE, Command::Own(Choice::Manage));
        form.button(menu::BACK, Command::Back);
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let Some(task) = self.anchor.latest_task(cx) else { return Next::Pop };
        let route = match choice {
            Choice::Identify => match first_stranger(&self.anchor.table(cx)) {
                Some(name) => ReportRoute::WhoIs(task.id, name).into(),
                None => return Next::Stay,
            },
            Choice::AddResults => ReportRoute::Add.into(),
            Choice::Names => ReportRoute::Names(task.id).into(),
            Choice::Manage => ReportRoute::Manage(task.id).into(),
            Choice::MakeList => match self.hard_list(cx) {
                Some(list) => ListRoute::KeepOwn(list).into(),
                None => return Next::Stay,
            },
            Choice::Flip => {
                self.shows_pairs ^= true;
                return Next::Stay;
            }
            Choice::Print if cx.can().print => {
                cx.emit(Effect::Print(self.html(cx)));
                return Next::Stay;
            }
            Choice::Print => {
                let head = format!("<meta charset=\"utf-8\"><style>{PRINT_STYLE}</style>");
                let text = format!("<!doctype html>{head}\n{}", self.html(cx));
                cx.emit(Effect::SaveFile { name: file_name(task, "html"), text });
                return Next::Stay;
            }
            Choice::Save => {
                let (table, wording) = (self.anchor.table(cx), wording(cx));
                cx.emit(csv_file(task, &[wording.results(&table), wording.hardest_pairs(&table)]));
                return Next::Stay;
            }
        };
        Next::Push(route)
    }

    fn back(&mut self, _: &mut Context) -> Next {
        if std::mem::take(&mut self.shows_pairs) { Next::Stay } else { Next::Pop }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if let Some(next) = self.anchor.leave_if_gone(input, cx) {
            return Some(next);
        }
        let view = self.data(&self.anchor.table(cx), cx);
        let browser = if self.shows_pairs { &mut self.pairs } else { &mut self.pupils };
        Some(match (browser.handle(input, &view)?, self.anchor.latest_task(cx)) {
            (Handled::Chosen(name), Some(task)) if !self.shows_pairs => {
                Next::Push(ReportRoute::Pupil(task.id, name).into())
            }
            _ => Next::Stay,
        })
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_results(bytes, cx)
    }
}
