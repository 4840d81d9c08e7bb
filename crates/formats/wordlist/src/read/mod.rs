//! Reads a file as a list.
//!
//! 1. The file becomes sheets: those of a [`workbook`], the tables of [`json`], [`html`] or
//!    [`markdown`], or one [`text`].
//! 2. Each sheet gives candidates: for each plausible separator, [`layout`] and two [`columns`].
//! 3. [`judge`] gives each a cost. The cheapest is [taken](take) if no other comes close, and if it
//!    has few faults of its own. Otherwise the caller is asked.

mod columns;
mod content;
mod document;
mod header;
mod html;
mod json;
mod judge;
mod layout;
mod line;
mod markdown;
mod markup;
mod names;
mod numbering;
mod raised;
mod table;
mod take;
mod text;
mod words;
mod workbook;

use judge::{Candidate, DOUBTFUL, MARGIN};
use table::{Content, Sheet, Table};
use text::Text;

use crate::cell::clean;
use crate::{
    Alternative, Choice, Doubt, Layout, ListError, MAX_BYTES, Note, Reading, Separator, fold,
};

/// A sheet with fewer pairs may be a cover, so a later one is looked for.
const FEW_PAIRS: usize = 5;
const MOST_ALTERNATIVES: usize = 3;
const PAIRS_SHOWN: usize = 3;

/// A file to read.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// Typed lines, CSV, JSON, Markdown or HTML.
    Text(&'a str),
    /// An `.xlsx`, `.xls` or `.ods` file.
    Workbook(&'a [u8]),
}

/// Reads a file as a list, guessing all that the choice leaves open.
pub fn read(source: Source, choice: &Choice) -> Reading {
    let sheets = match sheets(source, choice) {
        Ok(sheets) => sheets,
        Err(error) => return error.into(),
    };
    let mut reading = read_sheets(&sheets, choice).unwrap_or_else(Reading::from);
    reading.sheets = sheets.iter().filter_map(Sheet::given_name).collect();
    reading
}

fn sheets(source: Source, choice: &Choice) -> Result<Vec<Sheet>, ListError> {
    let text = match source {
        Source::Workbook(bytes) if bytes.len() <= MAX_BYTES => return workbook::sheets(bytes),
        // Text in another encoding can grow on its way to UTF-8.
        Source::Text(text) if text.len() <= MAX_BYTES || text.chars().count() <= MAX_BYTES => text,
        _ => return Err(ListError::TooLarge),
    };
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let text =
        text.replace(['\r', '\u{2028}', '\u{2029}'], "\n").replace(['\u{a0}', '\u{202f}'], " ");
    let document = (json::sheets(&text, choice.markup))
        .or_else(|| html::sheets(&text).filter(|_| choice.markup != Some(false)).map(Ok))
        .or_else(|| choice.separator.is_none().then(|| markdown::sheets(&text, choice.markup))?);
    document
        .unwrap_or_else(|| Ok(vec![Sheet { name: String::new(), content: Content::Text(text) }]))
}

/// What the candidates of a sheet are made from.
enum Body<'a> {
    /// Those of a text, or of a column that has a whole pair in each cell.
    Lines(Text),
    Cells(&'a Table),
}

/// A sheet and its candidates, the best first.
struct Judged<'a> {
    sheet: &'a Sheet,
    body: Body<'a>,
    candidates: Vec<Candidate>,
    separators: Vec<Separator>,
}

impl<'a> Judged<'a> {
    fn new(sheet: &'a Sheet, choice: &Choice) -> Self {
        let body = match &sheet.content {
            Content::Text(text) => Body::Lines(Text::new(text, choice)),
            Content::Cells(table) => {
                Text::of_one_column(table, choice).map_or(Body::Cells(table), Body::Lines)
            }
        };
        let (mut candidates, separators) = match &body {
            Body::Lines(text) => {
                let separators = text.separators();
                let tables = text.samples(&separators, choice);
                (tables.iter().flat_map(|it| judge::candidates(it, choice)).collect(), separators)
            }
            Body::Cells(table) => (judge::candidates(table, choice), Vec::new()),
        };
        let is_chosen = choice.separator.is_some();
        candidates.retain(|candidate| is_chosen || text::is_plausible(candidate));
        candidates.sort_by_key(|candidate| candidate.cost.total());
        // Readings that give the same pairs are one reading.
        let mut distinct: Vec<Candidate> = Vec::new();
        for candidate in candidates {
            if distinct.iter().all(|earlier| earlier.pairs != candidate.pairs) {
                distinct.push(candidate);
            }
        }
        // Chosen columns that give no pairs are reported for the table that the text does make.
        if distinct.is_empty()
            && let Some(columns) = choice.columns
        {
            let open = Choice { columns: None, layout: layout::wanted(choice), ..choice.clone() };
            let best = Self::new(sheet, &open).candidates.into_iter().next();
            distinct.extend(best.map(|best| Candidate { columns, pairs: Vec::new(), ..best }));
        }
        Self { sheet, body, candidates: distinct, separators }
    }

    /// Its best candidate, if that has the makings of a list.
    fn best(&self) -> Option<&Candidate> {
        self.candidates.first().filter(|best| best.pairs.len() > 1 && best.cost.faults < DOUBTFUL)
    }

    fn lacks_values(&self) -> bool {
        matches!(self.body, Body::Cells(table) if table.unsaved.len() > 1)
    }

    /// Whether it is about the workbook, rather than its list.
    fn is_cover(&self) -> bool {
        const COVERS: [&str; 14] = [
            "readme",
            "read me",
            "instructions",
            "info",
            "about",
            "cover",
            "contents",
            "index",
            "notes",
            "hinweise",
            "anleitung",
            "说明",
            "目录",
            "封面",
        ];
        // Remarks in one column have commas and colons too.
        let is_one_column =
            matches!((&self.body, &self.sheet.content), (Body::Lines(_), Content::Cells(_)));
        is_one_column
            || COVERS.contains(&fold(&self.sheet.name).as_str())
            || self.best().is_some_and(|best| best.is_cover() || best.unused > 50)
    }

    /// The choice that gives one of its candidates.
    fn choice(&self, candidate: &Candidate, given: &Choice) -> Choice {
        let cut = candidate.cut.as_ref();
        Choice {
            sheet: self.sheet.given_name(),
            separator: cut.map(|cut| cut.separator.clone()),
            layout: Some(candidate.layout),
            columns: Some(candidate.columns),
            row_numbers: cut.and_then(|cut| cut.row_numbers).or(given.row_numbers),
            ..given.clone()
        }
    }

    /// Reads the whole sheet as a candidate does its first rows.
    fn take(&self, candidate: Option<&Candidate>, choice: &Choice) -> Reading {
        let cut = candidate.and_then(|candidate| candidate.cut.as_ref());
        let mut table = match self.body {
            Body::Lines(ref text) => text.whole(cut, choice),
            Body::Cells(table) => table.clone(),
        };
        let layout = candidate.map_or(Layout::Down, |candidate| candidate.layout);
        if layout != Layout::Down && !cut.is_some_and(|cut| cut.is_side_by_side) {
            table = layout::others(&table, Some(layout)).pop().map_or(table, |(_, table, _)| table);
        }
        let columns =
            candidate.map(|candidate| candidate.columns).or(choice.columns).unwrap_or([0, 1]);
        let mut reading = take::take(&table, &self.sheet.name, columns, choice);
        let width = reading.columns.last().map_or(0, |last| last + 1);
        if let Some(column) = choice.columns.into_iter().flatten().find(|&column| column >= width)
            && table.unsaved.is_empty()
        {
            reading.list = Err(ListError::NoSuchColumn { column: column + 1, width });
        }
        reading.notes.extend(match layout {
            Layout::Down => None,
            Layout::SideBySide => Some(Note::SideBySide),
            Layout::Across => Some(Note::Across),
        });
        reading.taken.sheet = self.sheet.given_name();
        reading.taken.separator = cut.map(|cut| cut.separator.clone()).or(choice.separator.clone());
        reading.taken.layout = candidate.map(|_| layout).or(choice.layout);
        reading.separators.clone_from(&self.separators);
        reading
    }

    /// What is unclear about it, and the candidates to choose from.
    fn doubt(&self, choice: &Choice) -> Option<(Doubt, Vec<&Candidate>)> {
        let (best, others) =
            self.candidates.split_first().filter(|(best, _)| best.pairs.len() > 1)?;
        let is_settled = choice.separator.is_some()
            || choice.columns.is_some()
            || choice.row_numbers == Some(false);
        let is_faulty = best.cost.faults >= DOUBTFUL && !is_settled;
        let reach = best.cost.total() + if is_faulty { 3 * MARGIN } else { MARGIN };
        let mut close = Vec::from_iter(
            others.iter().filter(|other| other.cost.total() < reach && other.pairs.len() > 1),
        );
        // A question needs answers that a choice can tell apart.
        close.retain(|other| self.choice(other, choice) != self.choice(best, choice));
        let cut = |candidate: &Candidate| {
            candidate.cut.clone().map(|cut| (cut.separator, cut.row_numbers)).unzip()
        };
        let doubt = match close.first() {
            _ if is_faulty && cut(best).1 == Some(Some(false)) => Doubt::RowNumbers,
            _ if is_faulty => Doubt::Separator,
            None => return None,
            Some(next) if cut(next).0 != cut(best).0 => Doubt::Separator,
            Some(next) if cut(next).1 != cut(best).1 => Doubt::RowNumbers,
            Some(next) if next.layout != best.layout => Doubt::Layout,
            Some(_) => Doubt::Columns,
        };
        close.insert(0, best);
        Some((doubt, close))
    }
}

fn read_sheets(sheets: &[Sheet], choice: &Choice) -> Result<Reading, ListError> {
    let (judged, rival) = match &choice.sheet {
        Some(name) => {
            let named = sheets.iter().find(|sheet| fold(&sheet.name) == fold(name));
            (Judged::new(named.ok_or_else(|| ListError::NoSuchSheet(clean(name)))?, choice), None)
        }
        None => likeliest_sheet(sheets, choice).ok_or(ListError::TooFew)?,
    };
    let mut reading = judged.take(judged.candidates.first(), choice);
    let others =
        sheets.iter().filter(|sheet| !sheet.is_empty() && !std::ptr::eq(*sheet, judged.sheet));
    let left_out = Vec::from_iter(others.map(|sheet| sheet.name.clone()));
    if !left_out.is_empty() && choice.sheet.is_none() {
        reading.notes.push(Note::Sheets { read: judged.sheet.name.clone(), left_out });
    }

    let offer = |judged: &Judged, candidate: &Candidate| {
        (judged.choice(candidate, choice), candidate.pairs.clone())
    };
    let unclear = match &rival {
        Some(rival) => {
            let both = [&judged, rival].into_iter().filter_map(|it| Some(offer(it, it.best()?)));
            Some((Doubt::Sheet, Vec::from_iter(both)))
        }
        None => judged.doubt(choice).map(|(doubt, close)| {
            let close = close.into_iter().take(MOST_ALTERNATIVES);
            (doubt, close.map(|it| offer(&judged, it)).collect())
        }),
    };
    if choice.separator.is_none()
        && let Body::Lines(text) = &judged.body
        && text.is_prose(judged.candidates.first())
    {
        reading.list = Err(ListError::Prose);
    } else if let (Ok(_), Some((doubt, offers))) = (&reading.list, unclear) {
        reading.list = Err(ListError::Unclear(doubt));
        reading.alternatives = alternatives(offers);
    }
    if reading.list.is_err() {
        reading.lines.clear();
    }
    reading.words = words::read(&judged.sheet.name, &judged.body, &reading, choice);
    Ok(reading)
}

/// The first sheet that holds a list, and a later one that is as likely to be meant.
fn likeliest_sheet<'a>(
    sheets: &'a [Sheet],
    choice: &Choice,
) -> Option<(Judged<'a>, Option<Judged<'a>>)> {
    let size = |judged: &Judged| judged.best().map_or(0, |best| best.pairs.len());
    let cost = |judged: &Judged| judged.best().map_or(0, |best| best.cost.total());
    let rivals = |later: &Judged, first: &Judged| {
        size(later) > size(first) * (size(first) - 1) || cost(later) + MARGIN < cost(first)
    };
    let mut fallback: Option<Judged> = None;
    let mut short: Option<Judged> = None;
    for sheet in sheets.iter().filter(|sheet| !sheet.is_empty()) {
        let judged = Judged::new(sheet, choice);
        let is_list = judged.best().is_some() && !judged.is_cover();
        match &short {
            None if is_list && size(&judged) < FEW_PAIRS => short = Some(judged),
            None if is_list
                || judged.best().is_none() && judged.lacks_values() && !judged.is_cover() =>
            {
                return Some((judged, None));
            }
            Some(first) if is_list && rivals(&judged, first) => {
                return short.map(|first| (first, Some(judged)));
            }
            _ if fallback.as_ref().is_none_or(|earlier| size(&judged) > size(earlier)) => {
                fallback = Some(judged)
            }
            _ => {}
        }
    }
    short.or(fallback).map(|judged| (judged, None))
}

/// Shows each reading from the first pair on which they differ.
fn alternatives(offers: Vec<(Choice, Vec<[String; 2]>)>) -> Vec<Alternative> {
    let shortest = offers.iter().map(|(_, pairs)| pairs.len()).min().unwrap_or(0);
    let differs = |&row: &usize| offers.iter().any(|(_, pairs)| pairs[row] != offers[0].1[row]);
    let first = (0..shortest).find(differs).unwrap_or(0).min(shortest.saturating_sub(PAIRS_SHOWN));
    let shown = |(choice, pairs): (Choice, Vec<_>)| Alternative {
        choice,
        pairs: pairs.into_iter().skip(first).take(PAIRS_SHOWN).collect(),
    };
    offers.into_iter().map(shown).collect()
}
