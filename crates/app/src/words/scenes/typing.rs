//! Types a new list or edits one, a pair at a time. Each change is on the shelf at once.

use play::Shell;
use rules::Title;
use wordlist::{List, ListError, MAX_PAIRS, Pair};

use super::{Pager, entry, name, open_as_list, typed, why};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::Shelved;
use crate::route::{ListRoute, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::storage::slots;
use crate::text::pairs;
use crate::{Control, Input};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Enter,
    Pick(usize),
    Turn,
}

#[derive(Default)]
pub(super) struct Typing {
    title: Title,
    pairs: Vec<Pair>,
    text: String,
    /// The row that is in the text field.
    picked: Option<usize>,
    pager: Pager,
    /// The list as the shelf has it.
    shelved: Option<List>,
    /// It was on the shelf before, and has not been changed yet.
    is_original: bool,
}

impl Typing {
    pub(super) fn new(list: Option<List>) -> Self {
        let Some(list) = list else { return Self::default() };
        let (title, pairs) = (list.title.clone(), list.pairs().into());
        Self { title, pairs, shelved: Some(list), is_original: true, ..Self::default() }
    }

    fn enter(&mut self) -> Result<(), ListError> {
        let row = self.picked.unwrap_or(self.pairs.len());
        match self.picked {
            Some(_) if self.text.trim().is_empty() && self.pairs.len() == 2 => {
                return Err(ListError::TooFew);
            }
            Some(_) if self.text.trim().is_empty() => drop(self.pairs.remove(row)),
            Some(_) => self.pairs[row] = Pair::typed(&self.text)?,
            None if row == MAX_PAIRS => return Err(ListError::TooManyRows),
            None => self.pairs.push(Pair::typed(&self.text)?),
        }
        (self.text, self.picked, self.pager) = (String::new(), None, Pager(row / Pager::ROWS));
        Ok(())
    }

    /// The list as it was before this visit goes among the deleted.
    fn save(&mut self, cx: &mut Context) {
        let Ok(list) = List::new(self.title.clone(), self.pairs.iter().map(Pair::sides)) else {
            return;
        };
        let (new, old) = (Shelved::of(&list), self.shelved.replace(list).as_ref().map(Shelved::of));
        let is_original = old.as_ref() != Some(&new) && std::mem::take(&mut self.is_original);
        cx.profile.update(&[slots::SHELF], |all| match old {
            Some(old) if is_original => all.shelf.edit(&old, new),
            Some(old) => all.shelf.replace(&old, new),
            None => all.shelf.keep(new),
        });
    }
}

impl Scene for Typing {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form = Form::titled(pairs::NEW_LIST, cx);
        if self.is_original || !self.title.as_str().is_empty() {
            form.menu.title = name(&self.title, cx);
        }
        if self.pairs.is_empty() {
            form.paragraph(pairs::HOW_TO_ADD);
        }
        form.menu.entry = entry(&self.text, cx.say(pairs::EXAMPLE));
        let is_blank = self.text.trim().is_empty();
        let label = match self.picked {
            Some(_) if is_blank => pairs::REMOVE,
            Some(_) => pairs::CHANGE,
            None => pairs::ADD,
        };
        form.lead(label, Command::Own(Choice::Enter)).enabled = self.picked.is_some() || !is_blank;
        if self.pairs.is_empty() && cx.can().window {
            form.button(pairs::OPEN_FILE, Command::PickFile);
        } else if self.shelved.is_some() {
            form.button(pairs::DONE, Command::Back).value =
                cx.count(pairs::PAIRS, self.pairs.len());
        }
        self.pager.row(&mut form, self.pairs.len(), Choice::Turn, cx);
        for row in self.pager.rows(self.pairs.len()) {
            let [question, answer] = self.pairs[row].sides();
            form.row(question, Control::Button, Command::Own(Choice::Pick(row))).value =
                answer.into();
        }
        form.into()
    }

    /// Picking a row moves the selection back to the button that Enter should press.
    fn screen(&self) -> u32 {
        self.picked.map_or(0, |row| row as u32 + 1)
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Enter => match self.enter() {
                Ok(()) => self.save(cx),
                Err(refusal) => cx.notify(&why(&refusal, cx)),
            },
            Choice::Pick(row) => {
                (self.text, self.picked) = (self.pairs[row].sides().join(" | "), Some(row))
            }
            Choice::Turn => self.pager.turn(step, self.pairs.len()),
        }
        Next::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        if self.picked.take().is_some() {
            self.text.clear();
            return Next::Stay;
        } else if self.enter().is_ok() {
            self.save(cx);
        }
        self.shelved.take().map_or(Next::Pop, |list| Next::Swap(ListRoute::Keep(list).into()))
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let Input::Text(text) = input else { return None };
        self.text = typed(text);
        Some(Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_list(bytes, cx)
    }
}
