//! The player's lists and the game's own, and those that were deleted.

use play::Shell;

use super::{name, open_as_list};
use crate::Control;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Shelved, SnapshotKind};
use crate::route::{BuiltIn, ListRoute, Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{errors, pairs};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    New,
    List(usize),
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
                &name(&list.title(), cx),
                Control::Button,
                Command::Own(Choice::List(index)),
            );
            row.value = cx.count(pairs::PAIRS, list.pairs);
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
        form.snapshot_row(SnapshotKind::WordBoard, cx);
        form.lead(pairs::NEW_LIST, Command::Own(Choice::New));
        if !cx.profile.reports.all().is_empty() {
            form.button(
                i18n::together::REPORTS,
                Command::Go(crate::route::Destination::ClassReports),
            );
        }
        self.list_rows(&mut form, cx);
        if cx.can().window {
            form.button(
                pairs::PICTURES,
                Command::Own(Choice::BuiltIn(BuiltIn::Pictures(cx.locale()))),
            );
        }
        if cx.can().window {
            form.button(i18n::photos::MY_PHOTOS, Command::Go(crate::route::Destination::Photos));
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
            Choice::BuiltIn(which) => ListRoute::BuiltIn(which).into(),
            Choice::List(index) => match self.lists(cx)[index].list() {
                Ok(list) => ListRoute::Keep(list).into(),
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
