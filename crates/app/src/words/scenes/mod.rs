//! The screens of word pairs: the shelf, getting a list in, handing it out and playing it.

mod cards;
mod drill;
mod handout;
mod homework;
mod list;
mod list_editor;
mod picture_picker;
mod picture_search;
mod preview;
mod revision;
mod saved;
mod shelf;

use std::ops::Range;

use drill::DrillScene;
use import::Wanted;
use picture_picker::PicturePicker;
use play::Shell;
use rules::Title;
use saved::DrillKind;
pub(crate) use shelf::ShelfPage;
use wordlist::{List, ListError};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::opening::{self, Content};
use crate::profile::{Snapshot, SnapshotKind};
use crate::route::{Destination, ListRoute, Next};
use crate::scene::AnyScene;
use crate::step::Step;
use crate::text::{self, menu, pairs};
use crate::words::{keeping, shown};
use crate::{Entry, Page, TextTable};

pub(crate) fn scene(route: ListRoute, cx: &mut Context) -> Box<dyn AnyScene> {
    if let ListRoute::Keep(list)
    | ListRoute::KeepOwn(list)
    | ListRoute::Show(list)
    | ListRoute::Pupil(::homework::Homework { list, .. }) = &route
    {
        super::pictures::fetch_pictures(list, cx);
    }
    match route {
        ListRoute::Type(key) => Box::new(list_editor::ListEditor::new(key, cx)),
        ListRoute::Preview(file, reading) => Box::new(preview::Preview::new(file, *reading, cx)),
        ListRoute::PicturesForWords(words) => Box::new(PicturePicker::for_words(words, cx)),
        ListRoute::Pictures(list) => Box::new(PicturePicker::for_list(list, cx)),
        ListRoute::Keep(list) => Box::new(list::ListPage::own(keeping::receive(list, cx), cx)),
        ListRoute::KeepOwn(list) => Box::new(list::ListPage::own(keeping::keep_own(list, cx), cx)),
        ListRoute::Show(list) => Box::new(list::ListPage::own(list, cx)),
        ListRoute::BuiltIn(which) => Box::new(list::ListPage::built_in(which, cx)),
        ListRoute::HandOut(homework) => Box::new(handout::Handout::new(homework, cx)),
        ListRoute::SetHomework(list) => Box::new(homework::SetHomework::new(list, cx)),
        ListRoute::Pupil(homework) => Box::new(homework::HomeworkPage::new(homework, cx)),
        ListRoute::Begun(homework) => Box::new(homework::HomeworkPage::of(homework)),
        ListRoute::PlayHomework(homework) => Box::new(DrillScene::at_homework(homework, cx)),
        ListRoute::Card(card) => Box::new(homework::CardPage::new(card, cx)),
        ListRoute::MyResults => Box::new(homework::MyResults),
        ListRoute::Play(list) => Box::new(DrillScene::new(list, DrillKind::Usual, cx)),
        ListRoute::PlayEasy(list) => Box::new(DrillScene::new(list, DrillKind::Easy, cx)),
        ListRoute::Cards(list) => Box::new(cards::CardsScene::new(list, cx)),
        ListRoute::Revise => Box::new(revision::RevisionPage::new(cx)),
        ListRoute::PlayMix(mix) => Box::new(DrillScene::of_mix(mix, cx)),
    }
}

/// Continues a saved word board, unless its snapshot is damaged.
pub(crate) fn resume(snapshot: &Snapshot, cx: &mut Context) -> Option<Box<dyn AnyScene>> {
    Some(Box::new(DrillScene::resume(snapshot, cx)?))
}

/// On these screens any file or text is meant as a list, unless it is one of the game's own.
fn open_as_list(bytes: &[u8], cx: &mut Context) -> Option<Next> {
    Some(match opening::read(bytes, Wanted::List, cx) {
        Ok(Content::List(check @ (ListRoute::Preview(..) | ListRoute::PicturesForWords(_)))) => {
            Next::Push(check.into())
        }
        other => opening::follow(other, cx),
    })
}

fn why(error: &ListError, cx: &Context) -> String {
    text::errors::of_list(error, cx.locale())
}

/// What a screen calls a list, which may have no title.
pub(crate) fn list_name(title: &Title, cx: &Context) -> String {
    if title.as_str().is_empty() { cx.say(pairs::UNTITLED) } else { title.as_str() }.into()
}

/// A plain page about one list.
fn list_form<C>(title: &Title, cx: &Context) -> Form<C> {
    Form::new(Page::Plain, list_name(title, cx), cx).with_back()
}

/// Adds a row that continues the saved word board, if that has this title.
fn continue_row<C>(form: &mut Form<C>, title: &Title, cx: &Context) {
    if cx.profile.snapshot(SnapshotKind::WordBoard).is_some_and(|it| it.title == *title) {
        form.lead(menu::CONTINUE, Command::Go(Destination::Resume(SnapshotKind::WordBoard)));
    }
}

/// The link to a code, or the bare code where there is no site.
fn link_to(code: &str, cx: &Context) -> String {
    cx.config.site.as_ref().map_or_else(|| code.into(), |site| format!("{site}#{code}"))
}

/// The name of the file that is being opened, as that of a list. A paste has none.
fn file_title(cx: &Context) -> Title {
    let stem = cx.file_name.rsplit_once('.').map_or(&*cx.file_name, |(stem, _)| stem);
    Title::new(&stem.replace('_', " "))
}

/// A table of these rows of a list.
fn text_table(list: &List, rows: impl Iterator<Item = usize>, cx: &Context) -> TextTable {
    let line = |row: usize| list.pairs()[row].sides().map(|side| shown(side, cx.locale())).into();
    let header = [pairs::QUESTIONS, pairs::ANSWERS].map(|text| cx.say(text).into());
    TextTable { header: header.into(), lines: rows.map(line).collect() }
}

/// Asks for a list's name. The empty field shows the one that it keeps unless another is typed.
fn name_form<C>(typed: &str, suggested: &Title, ok: C, cx: &Context) -> Form<C> {
    let mut form = Form::titled(pairs::NAME, cx);
    let entry = Entry { text: typed.into(), prompt: list_name(suggested, cx) };
    form.menu.page = Page::TextEntry { entry, photo: None };
    form.lead(menu::OK, Command::Own(ok));
    form
}

/// What a text field holds after an input.
fn typed(text: &str) -> String {
    text::plain_start(text, 1000)
}

/// Which few of many rows show.
#[derive(Clone, Copy, Default)]
struct Pager(usize);

impl Pager {
    const ROWS: usize = 5;

    fn last(count: usize) -> usize {
        count.saturating_sub(1) / Self::ROWS
    }

    fn rows(self, count: usize) -> Range<usize> {
        let first = self.0.min(Self::last(count)) * Self::ROWS;
        first..count.min(first + Self::ROWS)
    }

    fn turn(&mut self, step: Step, count: usize) {
        self.0 = step.within(self.0.min(Self::last(count)), 0, Self::last(count));
    }

    /// Adds its stepper, if there is more than a page.
    fn row<C>(self, form: &mut Form<C>, count: usize, turn: C, cx: &Context) {
        if count > Self::ROWS {
            let pages = Self::last(count) + 1;
            let value = cx.fill(menu::OF, &[&pages.min(self.0 + 1), &pages]);
            form.number_stepper(menu::PAGE, &value, Command::Own(turn));
        }
    }
}
