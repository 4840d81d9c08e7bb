//! Shows how a file was read, asks where that is unclear, and lets the teacher overrule each guess.

use std::ops::{Range, RangeInclusive};

use i18n::lists;
use import::{ENCODINGS, Import, Options, Wanted};
use play::Shell;
use rules::Title;
use wordlist::{Layout, ListError, Note, Reading, Separator, fold};

use super::{Pager, file_title, list_name, name_form, open_as_list, text_table, typed, why};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::ListKey;
use crate::route::{ListRoute, Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{Text, errors, menu, pairs};
use crate::words::keeping;
use crate::{Input, TextTable};

/// Longer notes than these get a page of their own.
const MOST_NOTE_CHARS: usize = 160;
/// The settings leave room for this many pairs.
const PAIRS_ABOVE_SETTINGS: usize = 3;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// As the next revision of this list, or else as a new one.
    Keep(Option<ListKey>),
    Name,
    /// Reads the file as one column after all.
    Pictures,
    Turn,
    Notes,
    /// One of the alternatives of an unclear file.
    Alternative(usize),
    Settings,
    Rows,
    Change(Guess),
}

#[derive(Clone, Copy)]
pub(crate) enum Guess {
    Sheet,
    /// The column of the questions (0) or of the answers (1).
    Column(usize),
    Separator,
    Layout,
    Header,
    RowNumbers,
    Markup,
    Encoding,
}

enum Showing {
    /// The pairs, or the question of how to read them.
    List,
    Settings,
    /// What has been typed, while the rows are asked for.
    Rows(String),
    /// The same for the name.
    Name(String),
}

pub(super) struct Preview {
    file: Vec<u8>,
    /// What the teacher has overruled.
    options: Options,
    reading: Reading,
    pager: Pager,
    showing: Showing,
    file_name: Title,
    /// The name that the teacher has typed, or else empty.
    name: Title,
    /// The key and name of the teacher's list that this seems to correct.
    corrects: Option<(ListKey, Title)>,
}

impl Preview {
    pub(super) fn new(file: Vec<u8>, reading: Reading, cx: &Context) -> Self {
        let options = Options { wanted: Wanted::List, ..Options::default() };
        Self {
            file,
            options,
            corrects: corrected_by(&reading, cx),
            reading,
            pager: Pager::default(),
            showing: Showing::List,
            file_name: file_title(cx),
            name: Title::default(),
        }
    }

    /// The name that the list would be kept under.
    fn title(&self) -> Title {
        let Ok(list) = &self.reading.list else { return self.name.clone() };
        let titles = [&self.name, &list.title, &self.file_name];
        let given = titles.into_iter().find(|title| !title.as_str().is_empty());
        given.cloned().unwrap_or_else(|| keeping::first_words(list))
    }

    fn keep(&self, replacing: Option<ListKey>, cx: &mut Context) -> Next {
        let Ok(mut list) = self.reading.list.clone() else { return Next::Stay };
        list.title = self.title();
        keeping::accept(list, replacing, &self.name, cx)
    }

    /// Says whether the file can be read with the options at all.
    fn read_again(&mut self, cx: &Context) -> bool {
        let Import::List(reading) = cx.import(&self.file, self.options.clone()) else {
            return false;
        };
        (self.reading, self.pager) = (*reading, Pager::default());
        self.corrects = corrected_by(&self.reading, cx);
        true
    }

    fn take_alternative(&mut self, index: usize, cx: &Context) {
        if let Some(alternative) = self.reading.alternatives.get(index) {
            self.options.list = alternative.choice.clone();
            self.read_again(cx);
        }
    }

    fn encoding(&self) -> Option<&str> {
        self.reading.notes.iter().find_map(|note| match note {
            Note::Encoding(name) => Some(name.as_str()),
            _ => None,
        })
    }

    fn range_text(&self) -> Option<String> {
        self.options.list.lines.as_ref().map(|lines| format!("{}-{}", lines.start(), lines.end()))
    }

    fn notes(&self, cx: &Context) -> Vec<String> {
        self.reading.notes.iter().map(|note| errors::of_list_note(note, cx.locale())).collect()
    }

    /// Changes one guess, and leaves open again those that depend on it.
    fn change(&mut self, guess: Guess, step: Step, cx: &Context) {
        let Reading { taken, sheets, separators, columns, .. } = self.reading.clone();
        let chosen = &mut self.options.list;
        let flip = |guess: Option<bool>| Some(guess != Some(true));
        match guess {
            Guess::Sheet => {
                let sheet = next(step, &taken.sheet, &sheets);
                *chosen = wordlist::Choice { sheet, ..Default::default() };
            }
            Guess::Column(side) => {
                let mut both = taken.columns.unwrap_or([0, 1]);
                let column = step.among(both[side], &columns);
                // If the other side has that column already, the two swap.
                if both[1 - side] == column {
                    both[1 - side] = both[side];
                }
                both[side] = column;
                (chosen.columns, chosen.layout) = (Some(both), taken.layout);
                (chosen.sheet, chosen.separator) = (taken.sheet, taken.separator);
            }
            Guess::Separator => {
                chosen.separator = next(step, &taken.separator, &separators);
                (chosen.columns, chosen.layout) = (None, None);
            }
            Guess::Layout => {
                chosen.layout = next(step, &taken.layout, &Layout::ALL);
                (chosen.sheet, chosen.columns, chosen.lines) = (taken.sheet, None, None);
            }
            Guess::Header => (chosen.header, chosen.lines) = (flip(taken.header), None),
            Guess::RowNumbers => {
                (chosen.row_numbers, chosen.columns) = (flip(taken.row_numbers), None)
            }
            Guess::Markup => chosen.markup = flip(taken.markup),
            Guess::Encoding => return self.change_encoding(step, cx),
        }
        self.read_again(cx);
    }

    /// Takes the next encoding in which the file is text.
    fn change_encoding(&mut self, step: Step, cx: &Context) {
        let mut name = ENCODINGS.into_iter().find(|&known| Some(known) == self.encoding());
        for _ in ENCODINGS {
            name = next(step, &name, &ENCODINGS);
            self.options.encoding = name.map(String::from);
            if self.read_again(cx) {
                break;
            }
        }
    }

    /// Some of the pairs with their lines, or why there are none.
    fn show_pairs(&self, rows: Range<usize>, form: &mut Form<Choice>, cx: &Context) {
        match &self.reading.list {
            Ok(list) => {
                let mut sheet = text_table(list, rows.clone(), cx);
                sheet.header.insert(0, cx.say(pairs::ROWS).into());
                for (cells, row) in sheet.lines.iter_mut().zip(rows) {
                    cells.insert(0, self.reading.lines[row].to_string());
                }
                form.menu.table = Some(sheet);
            }
            Err(error) => form.menu.body.push(why(error, cx)),
        }
    }

    fn sheet_row(&self, form: &mut Form<Choice>) {
        if let (Some(name), [_, _, ..]) = (&self.reading.taken.sheet, &self.reading.sheets[..]) {
            form.stepper(pairs::SHEET, name, Command::Own(Choice::Change(Guess::Sheet)));
        }
    }

    fn pictures_row(&self, form: &mut Form<Choice>) {
        if self.reading.words.is_some() {
            form.button(i18n::pictures::ADD, Command::Own(Choice::Pictures));
        }
    }

    fn question(&self, error: &ListError, cx: &Context) -> Form<Choice> {
        let mut form = Form::titled(lists::WHICH, cx);
        form.menu.body.push(why(error, cx));
        let mut lines = Vec::new();
        for (index, alternative) in self.reading.alternatives.iter().enumerate() {
            let name = cx.fill(lists::READING, &[&(index + 1)]);
            for (row, sides) in alternative.pairs.iter().enumerate() {
                let label = if row == 0 { name.clone() } else { String::new() };
                lines.push([label].into_iter().chain(sides.clone()).collect());
            }
            let button = form.button(lists::READING, Command::Own(Choice::Alternative(index)));
            button.label = name;
            button.value = alternative.choice.sheet.clone().unwrap_or_default();
        }
        let header = ["", cx.say(pairs::QUESTIONS), cx.say(pairs::ANSWERS)];
        form.menu.table = Some(TextTable { header: header.map(String::from).into(), lines });
        self.pictures_row(&mut form);
        form.button(lists::BY_HAND, Command::Own(Choice::Settings));
        form
    }

    fn list(&self, cx: &Context) -> Form<Choice> {
        let mut form = Form::titled(pairs::CHECK, cx);
        let Reading { list, lines, taken, columns, .. } = &self.reading;
        let title = self.title();
        let update = |form: &mut Form<Choice>, is_named_alike: bool| {
            if let Some((key, old)) =
                self.corrects.as_ref().filter(|it| (it.1 == title) == is_named_alike)
            {
                form.lead(pairs::UPDATE_LIST, Command::Own(Choice::Keep(Some(*key)))).label =
                    cx.fill(pairs::UPDATE_LIST, &[&list_name(old, cx)]);
            }
        };
        update(&mut form, true);
        let keep = form.lead(pairs::KEEP, Command::Own(Choice::Keep(None)));
        (keep.enabled, keep.value) = (list.is_ok(), cx.count(pairs::PAIRS, lines.len()));
        update(&mut form, false);
        if list.is_ok() {
            form.button(pairs::NAME, Command::Own(Choice::Name)).value = title.to_string();
        }
        self.show_pairs(self.pager.rows(lines.len()), &mut form, cx);
        self.pager.row(&mut form, lines.len(), Choice::Turn, cx);
        let notes = self.notes(cx).join(" ");
        if notes.chars().count() > MOST_NOTE_CHARS {
            form.button(pairs::NOTES, Command::Own(Choice::Notes));
        } else if !notes.is_empty() {
            form.menu.body.push(notes);
        }
        self.pictures_row(&mut form);
        self.sheet_row(&mut form);
        if let (Some(both), [_, _, ..]) = (taken.columns, &columns[..]) {
            for (side, label) in [pairs::QUESTIONS, pairs::ANSWERS].into_iter().enumerate() {
                let column = cx.fill(pairs::COLUMN, &[&(both[side] + 1)]);
                form.stepper(label, &column, Command::Own(Choice::Change(Guess::Column(side))));
            }
            form.button(pairs::ROWS, Command::Own(Choice::Rows)).value =
                self.range_text().unwrap_or_else(|| cx.say(pairs::ALL_ROWS).into());
        }
        if !columns.is_empty() {
            form.button(lists::HOW_READ, Command::Own(Choice::Settings));
        }
        form
    }

    fn settings(&self, cx: &Context) -> Form<Choice> {
        let mut form = Form::titled(lists::HOW_READ, cx);
        let Reading { lines, taken, separators, .. } = &self.reading;
        let change = |guess| Command::Own(Choice::Change(guess));
        self.show_pairs(0..lines.len().min(PAIRS_ABOVE_SETTINGS), &mut form, cx);
        form.lead(pairs::DONE, Command::Back).value = cx.count(pairs::PAIRS, lines.len());
        if !separators.is_empty() {
            let name = separator_name(taken.separator.as_ref(), cx);
            form.stepper(lists::SEPARATOR, &name, change(Guess::Separator));
        }
        let layout = layout_name(taken.layout.unwrap_or(Layout::Down));
        form.stepper(lists::LAYOUT, &cx.say(layout), change(Guess::Layout));
        if let Some(name) = self.encoding() {
            form.stepper(lists::ENCODING, &name, change(Guess::Encoding));
        }
        // A guess that the teacher turned off may drop out of the reading. Keep its switch, so that
        // it can be turned on again.
        let chosen = &self.options.list;
        for (label, value, guess) in [
            (lists::HEADER, taken.header, Guess::Header),
            (lists::ROW_NUMBERS, taken.row_numbers.or(chosen.row_numbers), Guess::RowNumbers),
            (lists::MARKUP, taken.markup.or(chosen.markup), Guess::Markup),
        ] {
            if let Some(is_on) = value {
                form.switch(label, is_on, change(guess));
            }
        }
        form
    }
}

fn corrected_by(reading: &Reading, cx: &Context) -> Option<(ListKey, Title)> {
    keeping::corrected_by(reading.list.as_ref().ok()?, cx)
}

/// The neighbour of a value among some, or the first of them if it is not there.
fn next<T: Clone + PartialEq>(step: Step, now: &Option<T>, all: &[T]) -> Option<T> {
    let index = all.iter().position(|value| Some(value) == now.as_ref());
    all.get(index.map_or(0, |index| step.within(index, 0, all.len() - 1))).cloned()
}

fn separator_name(separator: Option<&Separator>, cx: &Context) -> String {
    let name = match separator {
        None => lists::NO_SEPARATOR,
        Some(Separator::Mark(mark)) => match mark.as_str() {
            "\t" => lists::TAB,
            " " => lists::SPACE,
            _ if mark.trim().is_empty() => lists::WIDE_GAP,
            _ => return format!("a{mark}b"),
        },
        Some(Separator::First(mark)) => return cx.fill(lists::FIRST_MARK, &[mark]),
        Some(Separator::Script) => lists::SCRIPT,
        Some(Separator::Dictionary) => lists::DICTIONARY,
        Some(Separator::Lines) => lists::NEW_LINE,
    };
    cx.say(name).into()
}

fn layout_name(layout: Layout) -> Text {
    match layout {
        Layout::Down => lists::DOWN,
        Layout::SideBySide => lists::SIDE_BY_SIDE,
        Layout::Across => lists::ACROSS,
    }
}

/// The rows of `2-40`, `2 to 40` or `2-`. With no number, all of them.
fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let text = fold(text);
    let mut numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    let (first, last): (usize, usize) = (numbers.next()?, numbers.next().unwrap_or(99_999));
    Some(first.min(last)..=first.max(last))
}

impl Scene for Preview {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self.showing {
            Showing::List => self.reading.alternatives.is_empty().into(),
            Showing::Settings => 2,
            Showing::Rows(_) => 3,
            Showing::Name(_) => 4,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        match (&self.showing, &self.reading.list) {
            (Showing::List, Err(error @ ListError::Unclear(_))) => self.question(error, cx),
            (Showing::List, _) => self.list(cx),
            (Showing::Settings, _) => self.settings(cx),
            (Showing::Name(text), _) => name_form(text, &self.title(), Choice::Name, cx),
            (Showing::Rows(range), _) => {
                let mut form = Form::titled(pairs::ROWS, cx);
                form.text_entry(range, pairs::ROWS_EXAMPLE);
                form.lead(menu::OK, Command::Own(Choice::Rows));
                form
            }
        }
        .into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Keep(replacing) => return self.keep(replacing, cx),
            Choice::Name => match std::mem::replace(&mut self.showing, Showing::List) {
                Showing::Name(text) if text.trim().is_empty() => {}
                Showing::Name(text) => self.name = Title::new(&text),
                Showing::List | Showing::Settings | Showing::Rows(_) => {
                    self.showing = Showing::Name(String::new());
                }
            },
            Choice::Pictures => {
                let Some(mut words) = self.reading.words.clone() else { return Next::Stay };
                if words.title.as_str().is_empty() {
                    words.title = self.file_name.clone();
                }
                return Next::Push(ListRoute::PicturesForWords(words).into());
            }
            Choice::Notes => return Next::Push(Route::Message(pairs::NOTES, self.notes(cx))),
            Choice::Turn => self.pager.turn(step, self.reading.lines.len()),
            Choice::Alternative(index) => self.take_alternative(index, cx),
            Choice::Settings => self.showing = Showing::Settings,
            Choice::Change(guess) => self.change(guess, step, cx),
            Choice::Rows => match std::mem::replace(&mut self.showing, Showing::List) {
                Showing::Rows(text) => {
                    self.options.list.lines = range(&text);
                    self.read_again(cx);
                }
                _ => self.showing = Showing::Rows(self.range_text().unwrap_or_default()),
            },
        }
        // On the settings page, take the first alternative and do not ask: it can be changed there.
        if matches!(self.showing, Showing::Settings) {
            self.take_alternative(0, cx);
        }
        Next::Stay
    }

    fn back(&mut self, _: &mut Context) -> Next {
        match std::mem::replace(&mut self.showing, Showing::List) {
            Showing::List => Next::Pop,
            Showing::Settings | Showing::Rows(_) | Showing::Name(_) => Next::Stay,
        }
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let (Input::Text(text), Showing::Rows(field) | Showing::Name(field)) =
            (input, &mut self.showing)
        else {
            return None;
        };
        *field = typed(text);
        Some(Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_list(bytes, cx).map(|next| match next {
            Next::Push(preview @ Route::List(_)) => Next::Swap(preview),
            other => other,
        })
    }
}
