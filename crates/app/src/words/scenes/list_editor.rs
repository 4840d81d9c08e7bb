//! Types a new list or edits one, in a table. Each change is on the shelf within a second,
//! whether or not its row is a pair yet, and is merged with what other tabs have changed.

use std::mem::replace;

use play::Shell;
use rules::{Direction, Title};
use wordlist::{List, ListError};

use super::{list_name, name_form, open_as_list, typed, why};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{EarlierState, ListKey, Shelf, Shelved, Unfinished};
use crate::route::{ListRoute, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{game, pairs};
use crate::words::keeping;
use crate::words::pair_table::{PairTable, PasteError};
use crate::{Action, Focus, Input, Page, TableInput};

/// Packing a long list takes too long to do for each key.
const SAVE_DELAY_MS: u64 = 1000;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Undo,
    SwapSides,
    Name,
}

/// What the shelf holds of a table.
#[derive(PartialEq)]
struct OnShelf {
    list: Option<Shelved>,
    unfinished: Option<Unfinished>,
}

impl OnShelf {
    fn on(shelf: &Shelf, key: ListKey) -> Self {
        let list = shelf.find(key).cloned();
        Self {
            unfinished: shelf.unfinished(list.as_ref().map_or(key, Shelved::key)).cloned(),
            list,
        }
    }

    fn list(&self) -> Option<List> {
        self.list.as_ref()?.list().ok()
    }

    fn title(&self) -> Title {
        self.list.as_ref().map(Shelved::title).unwrap_or_default()
    }

    fn rows(&self) -> Vec<[String; 2]> {
        let list = self.list().filter(|_| self.unfinished.as_ref().is_none_or(|it| !it.is_whole));
        let mut pairs =
            list.iter().flat_map(List::pairs).map(|pair| pair.sides().map(String::from));
        let mut rows = Vec::new();
        for (place, cells) in self.unfinished.iter().flat_map(|it| &it.rows) {
            rows.extend(pairs.by_ref().take(place.saturating_sub(rows.len())));
            rows.push(cells.clone());
        }
        rows.extend(pairs);
        rows
    }
}

pub(super) struct ListEditor {
    key: ListKey,
    table: PairTable,
    /// What the shelf held when the table was last saved or brought up to date.
    stored: OnShelf,
    /// The list as it was before this visit.
    original: Option<List>,
    /// It was no list before this visit, so its name and languages follow what is typed.
    is_new: bool,
    /// What the next change does with the stored list.
    earlier: EarlierState,
    /// Whether the table's sides were swapped when the list was last stored.
    was_swapped: bool,
    /// When to save, while there is a change to be saved.
    save_at: Option<u64>,
    /// The player has just been told what is unfinished.
    was_warned: bool,
    /// What has been typed, while a new list's name is asked for.
    naming: Option<String>,
}

impl ListEditor {
    pub(super) fn new(key: Option<ListKey>, cx: &mut Context) -> Self {
        let key = key.unwrap_or_else(|| {
            let random = cx.seed();
            ListKey { id: random as u32, author: Some((random >> 32) as u32) }
        });
        let stored = OnShelf::on(&cx.profile.shelf, key);
        let is_new = stored.list.is_none();
        Self {
            key,
            table: PairTable::new(stored.rows()),
            original: stored.list(),
            stored,
            is_new,
            earlier: if is_new { EarlierState::Drop } else { EarlierState::Keep },
            was_swapped: false,
            save_at: None,
            was_warned: false,
            naming: None,
        }
    }

    fn list(&self) -> Result<List, ListError> {
        List::new(self.stored.title(), self.table.finished_pairs())
    }

    fn note_change(&mut self, cx: &Context) {
        if self.table.take_change() {
            self.save_at.get_or_insert(cx.now + SAVE_DELAY_MS);
        }
        self.was_warned = false;
    }

    /// Takes up what other tabs have changed, and stores what was changed here.
    fn save(&mut self, cx: &mut Context) {
        let has_changed = self.save_at.take().is_some();
        let random = self.key.author.filter(|_| self.is_new).unwrap_or_else(|| cx.seed() as u32);
        let language = cx.locale().tag();
        cx.profile.update_shelf(|shelf| {
            self.take_up(shelf);
            if has_changed {
                self.store(shelf, language, random);
            }
        });
        // The shelf may have refused the change.
        self.stored = OnShelf::on(&cx.profile.shelf, self.key);
    }

    fn take_up(&mut self, shelf: &Shelf) {
        let stored = OnShelf::on(shelf, self.key);
        // A list that another tab has deleted stays in this one, and comes back with its next change.
        let is_deleted =
            stored.list.is_none() && (self.stored.list.is_some() || self.original.is_some());
        if stored != self.stored && !is_deleted {
            self.table.merge(&self.stored.rows(), stored.rows());
            self.key = stored.list.as_ref().map_or(self.key, Shelved::key);
            self.stored = stored;
        }
    }

    fn store(&mut self, shelf: &mut Shelf, language: &str, random: u32) {
        let list = self.list();
        let (is_whole, old) = (list.is_err(), self.stored.list());
        if let Ok(mut list) = list {
            if let Some(old) = old.as_ref().or(self.original.as_ref()) {
                (list.title, list.identity) = (old.title.clone(), old.identity);
                list.languages = old.languages.clone();
            }
            if replace(&mut self.was_swapped, self.table.is_swapped()) != self.was_swapped {
                list.languages.reverse();
            }
            if old.as_ref() != Some(&list) {
                if self.is_new {
                    let is_suggested =
                        old.is_none_or(|old| old.title == keeping::first_words(&old));
                    list.title =
                        if is_suggested { keeping::first_words(&list) } else { list.title };
                    list.languages = [None, None];
                }
                list.guess_languages(language);
                let earlier = replace(&mut self.earlier, EarlierState::Drop);
                shelf.change(self.key, &mut list, earlier, random);
                self.key = ListKey::of(&list);
            }
        }
        let rows = self.table.typed_rows(is_whole);
        shelf.set_unfinished(Unfinished { key: self.key, is_whole, rows });
    }

    /// This waits for a pause, or each half-typed word would be given practice too.
    fn carry_practice(&self, cx: &mut Context) {
        if let Some((old, new)) = self.original.as_ref().zip(self.stored.list()) {
            keeping::carry_practice(old, &new, cx);
        }
    }

    fn rename(&mut self, cx: &mut Context) {
        keeping::rename(self.key, self.naming.as_deref().unwrap_or_default(), cx);
        self.stored = OnShelf::on(&cx.profile.shelf, self.key);
    }

    fn leave(&self) -> Next {
        self.stored.list().map_or(Next::Pop, |list| Next::Swap(ListRoute::Show(list).into()))
    }

    fn edit(&mut self, input: &TableInput, cx: &mut Context) {
        match *input {
            TableInput::Focus(focus) => self.table.set_focus(focus),
            TableInput::NextCell => self.table.next_cell(),
            TableInput::PreviousCell => self.table.previous_cell(),
            TableInput::Delete(row) => self.table.delete(row),
            TableInput::DeleteFocused => {
                if let Focus::Cell { row, .. } = self.table.focus() {
                    self.table.delete(row);
                }
            }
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
        let is_unused = self.stored.list.is_none() && self.table.is_blank();
        self.list().err().filter(|_| !is_unused).map(|error| why(&error, cx))
    }
}

impl Scene for ListEditor {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        self.naming.is_some().into()
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        if let Some(text) = &self.naming {
            return name_form(text, &self.stored.title(), Choice::Name, cx).into();
        }
        let is_blank = self.table.is_blank();
        let title = if self.is_new {
            cx.say(pairs::NEW_LIST).into()
        } else {
            list_name(&self.stored.title(), cx)
        };
        let mut form = Form::new(Page::Table(self.table.view(cx)), title, cx).with_back();
        if is_blank {
            form.paragraph(pairs::HOW_TO_ADD);
            form.paragraph(i18n::pictures::HOW_TO_ADD);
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
            Choice::Name => return self.back(cx),
        }
        self.note_change(cx);
        Next::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        if self.naming.is_some() {
            self.rename(cx);
            return self.leave();
        }
        self.save(cx);
        self.carry_practice(cx);
        if let Some(problem) = self.point_at_problem(cx)
            && !replace(&mut self.was_warned, true)
        {
            cx.notify(&format!("{problem} {}", cx.say(pairs::LEAVE_ANYWAY)));
            return Next::Stay;
        }
        if self.is_new && self.stored.list.is_some() {
            self.naming = Some(String::new());
            return Next::Stay;
        }
        self.leave()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if let Some(name) = &mut self.naming {
            match input {
                Input::Text(text) => *name = typed(text),
                Input::Hidden => self.rename(cx),
                _ => {}
            }
            return matches!(input, Input::Text(_)).then_some(Next::Stay);
        }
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
            Input::Hidden | Input::Shown => {
                self.save(cx);
                self.carry_practice(cx);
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
