//! Types a new list or edits one, in a table. Each change is on the shelf within a second.

use std::mem::{replace, take};

use play::Shell;
use rules::{Direction, Title};
use wordlist::{List, ListError};

use super::{name, open_as_list, typed, why};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::Shelved;
use crate::route::{ListRoute, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::storage::slots;
use crate::text::{game, pairs};
use crate::words::pair_table::{PairTable, PasteError};
use crate::{Action, DataTable, Entry, Focus, Input, Page, TableInput};

/// Packing a long list takes too long to do for each key.
const SAVE_DELAY_MS: u64 = 1000;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Undo,
    SwapSides,
}

pub(super) struct ListEditor {
    title: Title,
    table: PairTable,
    /// The list as the shelf has it.
    shelved: Option<List>,
    is_new: bool,
    /// It was on the shelf before, and has not been changed yet.
    is_original: bool,
    /// When to save, while there is a change to be saved.
    save_at: Option<u64>,
    /// The player has just been told what leaving would lose.
    was_warned: bool,
}

impl ListEditor {
    pub(super) fn new(list: Option<List>) -> Self {
        Self {
            title: list.as_ref().map(|list| list.title.clone()).unwrap_or_default(),
            table: PairTable::new(list.as_ref().map_or(&[], List::pairs)),
            is_new: list.is_none(),
            is_original: list.is_some(),
            shelved: list,
            save_at: None,
            was_warned: false,
        }
    }

    fn list(&self) -> Result<List, ListError> {
        List::new(self.title.clone(), self.table.finished_pairs())
    }

    fn note_change(&mut self, cx: &Context) {
        self.save_at.get_or_insert(cx.now + SAVE_DELAY_MS);
        self.was_warned = false;
    }

    /// The list as it was before this visit goes among the deleted.
    fn save(&mut self, cx: &mut Context) {
        let Some(Ok(list)) = self.save_at.take().map(|_| self.list()) else { return };
        if self.shelved.as_ref() == Some(&list) {
            return;
        }
        let (new, old) = (Shelved::of(&list), self.shelved.replace(list).as_ref().map(Shelved::of));
        let is_original = take(&mut self.is_original);
        cx.profile.update(&[slots::SHELF], |all| match old {
            Some(old) if is_original => all.shelf.edit(&old, new),
            Some(old) => all.shelf.replace(&old, new),
            None => all.shelf.keep(new),
        });
    }

    fn edit(&mut self, input: &TableInput, cx: &mut Context) {
        match *input {
            TableInput::Focus(focus) => self.table.set_focus(focus),
            TableInput::NextCell => self.table.next_cell(),
            TableInput::PreviousCell => self.table.previous_cell(),
            TableInput::Delete(row) => self.table.delete(row),
            TableInput::Choose(_) => {}
            TableInput::Sort(column) => self.table.sort_by(column),
            TableInput::Paste(ref text) => match self.table.paste(text) {
                Ok(()) => {}
                Err(PasteError::TooManyColumns) => cx.warn(cx.say(pairs::TWO_COLUMNS)),
                Err(PasteError::TooManyRows) => cx.warn(&why(&ListError::TooManyRows, cx)),
            },
        }
    }

    /// Says what cannot go on the shelf, and takes the focus there.
    fn point_at_problem(&mut self, cx: &Context) -> Option<String> {
        if let Some(number) = self.table.focus_unfinished_row() {
            return Some(cx.fill(pairs::UNFINISHED_ROW, &[&number]));
        }
        let is_unused = self.shelved.is_none() && self.table.is_blank();
        self.list().err().filter(|_| !is_unused).map(|error| why(&error, cx))
    }
}

impl Scene for ListEditor {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let is_blank = self.table.is_blank();
        let table = DataTable {
            headings: [pairs::QUESTIONS, pairs::ANSWERS].map(|text| cx.say(text).into()).into(),
            widths: vec![1, 1],
            rows: self.table.shown(),
            sort: self.table.sort(),
            search: Entry {
                text: self.table.search().into(),
                prompt: cx.say(pairs::SEARCH).into(),
            },
            focus: self.table.focus(),
            delete_label: cx.say(pairs::DELETE).into(),
            is_blank,
            is_read_only: false,
        };
        let title =
            if self.is_new { cx.say(pairs::NEW_LIST).into() } else { name(&self.title, cx) };
        let mut form = Form::new(Page::Table(table), title, cx).with_back();
        if is_blank {
            form.paragraph(pairs::HOW_TO_ADD);
        }
        form.lead(pairs::DONE, Command::Back);
        form.button(game::UNDO, Command::Own(Choice::Undo)).enabled = self.table.can_undo();
        if is_blank && cx.can().window {
            form.button(pairs::OPEN_FILE, Command::PickFile);
        } else {
            form.button(pairs::SWAP_SIDES, Command::Own(Choice::SwapSides)).enabled = !is_blank;
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Undo => self.table.undo(),
            Choice::SwapSides => self.table.swap_sides(),
        }
        self.note_change(cx);
        Next::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        self.save(cx);
        if let Some(problem) = self.point_at_problem(cx)
            && !replace(&mut self.was_warned, true)
        {
            cx.warn(&format!("{problem} {}", cx.say(pairs::LEAVE_ANYWAY)));
            return Next::Stay;
        }
        self.shelved.take().map_or(Next::Pop, |list| Next::Swap(ListRoute::Keep(list).into()))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let is_in_table = self.table.focus() != Focus::Buttons;
        match input {
            Input::Text(text) => self.table.type_in(typed(text)),
            Input::Table(input) => self.edit(input, cx),
            Input::Action(Action::Undo) => self.table.undo(),
            Input::Direction(Direction::Up) => self.table.move_up(),
            Input::Direction(Direction::Down) if is_in_table => self.table.move_down(),
            Input::Direction(Direction::Left) if is_in_table => self.table.previous_cell(),
            Input::Direction(Direction::Right) if is_in_table => self.table.next_cell(),
            Input::Confirm if is_in_table => self.table.enter(),
            Input::Hidden => {
                self.save(cx);
                return None;
            }
            _ => return None,
        }
        self.note_change(cx);
        Some(Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_list(bytes, cx)
    }

    fn tick(&mut self, _: u64, cx: &mut Context) {
        if self.save_at.is_some_and(|at| at <= cx.now) {
            self.save(cx);
        }
    }

    fn wake_at(&self, _: &Context) -> Option<u64> {
        self.save_at
    }
}
