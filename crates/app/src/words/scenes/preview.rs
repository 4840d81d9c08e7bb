//! Shows how a file was read, and lets the teacher pick its sheet, columns and rows.

use play::Shell;
use wordlist::{Book, Choice as Cells, Note, Reading, fold};

use super::{Pager, entry, open_as_list, sheet, typed, why};
use crate::Input;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{ListRoute, Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{menu, pairs};

/// Longer notes than these get a page of their own.
const MOST_NOTE_CHARS: usize = 160;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Keep,
    Turn,
    Notes,
    Sheet,
    /// Of the questions, or of the answers.
    Column(usize),
    Rows,
}

pub(super) struct Preview {
    book: Book,
    cells: Cells,
    reading: Reading,
    pager: Pager,
    /// What has been typed, while the rows are asked for.
    range: Option<String>,
}

impl Preview {
    pub(super) fn new(book: Book) -> Self {
        let (cells, pager) = (Cells::default(), Pager::default());
        Self { reading: book.read(&cells), book, cells, pager, range: None }
    }

    fn width(&self) -> usize {
        self.book.sheets().get(self.cells.sheet).map_or(0, wordlist::Sheet::width)
    }

    fn range_text(&self) -> Option<String> {
        self.cells.lines.as_ref().map(|lines| format!("{}-{}", lines.start(), lines.end()))
    }

    fn notes(&self, cx: &Context) -> Vec<String> {
        let words = |note: &Note| match note {
            Note::Encoding(name) => cx.fill(i18n::boardfile::ENCODING, &[name]),
            Note::Title(line) => cx.fill(pairs::NOTE_TITLE, &[line]),
            Note::Header(lines) => cx.fill(pairs::NOTE_HEADER, &[lines]),
            Note::Numbered => cx.say(pairs::NOTE_NUMBERED).into(),
            Note::OneSided(lines) => cx.fill(pairs::NOTE_ONE_SIDED, &[lines]),
            Note::TooLong(lines) => cx.fill(pairs::NOTE_TOO_LONG, &[lines]),
            Note::Repeated(lines) => cx.fill(pairs::NOTE_REPEATED, &[lines]),
        };
        self.reading.notes.iter().map(words).collect()
    }

    /// Steps one side's column. If it meets the other's, the two change places.
    fn step_column(&mut self, side: usize, step: Step) {
        let mut columns = self.reading.columns;
        let next = step.within(columns[side], 0, self.width().max(2) - 1);
        if columns[1 - side] == next {
            columns[1 - side] = columns[side];
        }
        columns[side] = next;
        self.cells.columns = Some(columns);
    }
}

/// The rows of `2-40`, `2 to 40` or `2-`. With no number, all of them.
fn range(text: &str) -> Option<std::ops::RangeInclusive<usize>> {
    let text = fold(text);
    let mut numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    let (first, last): (usize, usize) = (numbers.next()?, numbers.next().unwrap_or(99_999));
    Some(first.min(last)..=first.max(last))
}

impl Scene for Preview {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        self.range.is_some().into()
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        if let Some(range) = &self.range {
            let mut form = Form::titled(pairs::ROWS, cx);
            form.menu.entry = entry(range, cx.say(pairs::ROWS_EXAMPLE));
            form.lead(menu::OK, Command::Own(Choice::Rows));
            return form.into();
        }
        let mut form = Form::titled(pairs::CHECK, cx);
        let Reading { list, columns, lines, .. } = &self.reading;
        let keep = form.lead(pairs::KEEP, Command::Own(Choice::Keep));
        (keep.enabled, keep.value) = (list.is_ok(), cx.count(pairs::PAIRS, lines.len()));
        match list {
            Ok(list) => {
                let mut sheet = sheet(list, self.pager.rows(lines.len()), cx);
                sheet.header.insert(0, cx.say(pairs::ROWS).into());
                for (cells, row) in sheet.lines.iter_mut().zip(self.pager.rows(lines.len())) {
                    cells.insert(0, lines[row].to_string());
                }
                form.menu.sheet = Some(sheet);
                self.pager.row(&mut form, lines.len(), Choice::Turn, cx);
            }
            Err(refusal) => form.menu.body.push(why(refusal, cx)),
        }
        let notes = self.notes(cx).join(" ");
        if notes.chars().count() > MOST_NOTE_CHARS {
            form.button(pairs::NOTES, Command::Own(Choice::Notes));
        } else if !notes.is_empty() {
            form.menu.body.push(notes);
        }
        if let sheets @ [_, _, ..] = self.book.sheets() {
            form.stepper(
                pairs::SHEET,
                &sheets[self.cells.sheet].name(),
                Command::Own(Choice::Sheet),
            );
        }
        if self.width() > 1 {
            for (side, label) in [pairs::QUESTIONS, pairs::ANSWERS].into_iter().enumerate() {
                let column = cx.fill(pairs::COLUMN, &[&(columns[side] + 1)]);
                form.stepper(label, &column, Command::Own(Choice::Column(side)));
            }
            form.button(pairs::ROWS, Command::Own(Choice::Rows)).value =
                self.range_text().unwrap_or_else(|| cx.say(pairs::ALL_ROWS).into());
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Keep => {
                let list = self.reading.list.clone();
                return list.map_or(Next::Stay, |list| Next::Visit(ListRoute::Keep(list).into()));
            }
            Choice::Notes => return Next::Push(Route::Message(pairs::NOTES, self.notes(cx))),
            Choice::Turn => self.pager.turn(step, self.reading.lines.len()),
            Choice::Sheet => {
                let sheet = step.within(self.cells.sheet, 0, self.book.sheets().len() - 1);
                (self.cells, self.pager) = Default::default();
                self.cells.sheet = sheet;
            }
            Choice::Column(side) => self.step_column(side, step),
            Choice::Rows => match self.range.take() {
                Some(text) => (self.cells.lines, self.pager) = (range(&text), Pager::default()),
                None => self.range = Some(self.range_text().unwrap_or_default()),
            },
        }
        self.reading = self.book.read(&self.cells);
        Next::Stay
    }

    fn back(&mut self, _: &mut Context) -> Next {
        self.range.take().map_or(Next::Pop, |_| Next::Stay)
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let Input::Text(text) = input else { return None };
        *self.range.as_mut()? = typed(text);
        Some(Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_list(bytes, cx).map(|next| match next {
            Next::Push(preview @ Route::List(_)) => Next::Swap(preview),
            other => other,
        })
    }
}
