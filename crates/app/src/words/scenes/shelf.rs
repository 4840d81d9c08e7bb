//! The player's lists and the game's own, and those that were deleted.

use play::Shell;
use rules::Title;

use super::{list_name, open_as_list, revision, saved};
use crate::Control;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{ListKey, Shelved, SnapshotKind};
use crate::route::{BuiltIn, Destination, ListRoute, Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{errors, pairs};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    New,
    List(usize),
    Begun(ListKey),
    /// Its place among the saved tries at homework.
    Try(usize),
    Revise,
    MyResults,
    BuiltIn(BuiltIn),
    Deleted,
}

#[derive(Default)]
pub(crate) struct ShelfPage {
    shows_deleted: bool,
}

impl ShelfPage {
    fn lists<'a>(&self, cx: &'a Context) -> &'a [Shelved] {
        if self.shows_deleted { &cx.profile.shelf.deleted } else { &cx.profile.shelf.lists }
    }

    fn list_rows(&self, form: &mut Form<Choice>, cx: &Context) {
        for (index, list) in self.lists(cx).iter().enumerate() {
            let row = form.row(
                &list_name(&list.title(), cx),
                Control::Button,
                Command::Own(Choice::List(index)),
            );
            row.value = match if self.shows_deleted { 0 } else { revision::due_today([list], cx) } {
                0 => cx.count(pairs::PAIRS, list.pairs),
                due => cx.count(pairs::DUE_TODAY, due),
            };
            if let Some(revision) = list.earlier_revision().filter(|_| self.shows_deleted) {
                row.about = cx.fill(pairs::BEFORE_EDIT, &[&revision]);
            }
        }
    }
}

impl Scene for ShelfPage {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        self.shows_deleted.into()
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        if self.shows_deleted {
            let mut form = Form::titled(pairs::DELETED_LISTS, cx);
            form.paragraph(pairs::BRING_BACK);
            self.list_rows(&mut form, cx);
            return form.into();
        }
        let mut form = Form::titled(pairs::WORD_PAIRS, cx);
        for (index, saved) in cx.profile.tries().iter().enumerate().rev() {
            form.lead(i18n::homework::HOMEWORK, Command::Own(Choice::Try(index))).value =
                list_name(&saved.title, cx);
        }
        form.snapshot_row(SnapshotKind::WordBoard, cx);
        let due = revision::due_today(&cx.profile.shelf.lists, cx);
        if due > 0 {
            form.lead(pairs::REVISE, Command::Own(Choice::Revise)).value =
                cx.count(pairs::DUE_TODAY, due);
        }
        form.lead(pairs::NEW_LIST, Command::Own(Choice::New));
        if due == 0 && cx.profile.shelf.lists.len() > 1 {
            form.button(pairs::REVISE, Command::Own(Choice::Revise)).value =
                cx.say(pairs::NONE_DUE).into();
        }
        if !cx.profile.result_cards.all().is_empty() {
            form.button(i18n::homework::MY_RESULTS, Command::Own(Choice::MyResults));
        }
        if !cx.profile.gradebook.is_empty() {
            form.button(i18n::together::REPORTS, Command::Go(Destination::ClassReports));
        }
        for table in cx.profile.shelf.begun() {
            let cells = table.rows.iter().flat_map(|(_, cells)| cells);
            let first = cells.map(|cell| Title::new(cell)).find(|it| !it.as_str().is_empty());
            let label = list_name(&first.unwrap_or_default(), cx);
            form.row(&label, Control::Button, Command::Own(Choice::Begun(table.key))).value =
                cx.say(pairs::UNFINISHED).into();
        }
        self.list_rows(&mut form, cx);
        if cx.can().window {
            form.button(
                pairs::PICTURES,
                Command::Own(Choice::BuiltIn(BuiltIn::Pictures(cx.locale()))),
            );
        }
        for sums in [BuiltIn::Adding, BuiltIn::TakingAway, BuiltIn::TimesTables] {
            form.row(&sums.name(cx.locale()), Control::Button, Command::Own(Choice::BuiltIn(sums)));
        }
        if !cx.profile.shelf.deleted.is_empty() {
            form.button(pairs::DELETED_LISTS, Command::Own(Choice::Deleted));
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let route = match choice {
            Choice::New => ListRoute::Type(None).into(),
            Choice::Begun(key) => ListRoute::Type(Some(key)).into(),
            Choice::Try(index) => {
                match cx.profile.tries().get(index).and_then(saved::homework_of) {
                    Some(homework) => ListRoute::Begun(homework).into(),
                    None => return Next::Stay,
                }
            }
            Choice::MyResults => ListRoute::MyResults.into(),
            Choice::Revise => ListRoute::Revise.into(),
            Choice::BuiltIn(which) => ListRoute::BuiltIn(which).into(),
            Choice::List(index) => match self.lists(cx)[index].list() {
                Ok(mut list) => {
                    let (shelved, random) = (self.lists(cx)[index].clone(), cx.seed() as u32);
                    cx.profile
                        .update_shelf(|shelf| shelf.bring_forward(shelved, &mut list, random));
                    ListRoute::Show(list).into()
                }
                Err(error) => Route::Refusal(errors::of_code(error, cx.locale())),
            },
            Choice::Deleted => {
                self.shows_deleted = true;
                return Next::Stay;
            }
        };
        self.shows_deleted = false;
        Next::Push(route)
    }

    fn back(&mut self, _: &mut Context) -> Next {
        if std::mem::take(&mut self.shows_deleted) { Next::Stay } else { Next::Pop }
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_list(bytes, cx)
    }
}
