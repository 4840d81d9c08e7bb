//! What a list's link opens: its title and Play, with a teacher's tools a level down.

use homework::{Homework, Key};
use i18n::homework as text;
use play::Shell;

use super::super::saved::{discard_try, try_at};
use super::super::{list_form, open_as_list};
use crate::context::Context;
use crate::form::Command;
use crate::profile::ListKey;
use crate::profile::reports::ResultCard;
use crate::route::{ListRoute, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{menu, pairs};
use crate::words::keeping;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Play,
    Card,
    Easy,
    More,
    GiveUp,
}

pub(crate) struct HomeworkPage {
    homework: Homework,
    key: Key,
    /// It asks whether to give the try up.
    is_asking: bool,
}

impl HomeworkPage {
    /// Puts the list on the shelf. Homework is played as it was set, even if the shelf has a later
    /// revision, and a plain list in its latest.
    pub(crate) fn new(mut homework: Homework, cx: &mut Context) -> Self {
        let (shelf, key) = (&cx.profile.shelf, ListKey::of(&homework.list));
        let revision = |list: &wordlist::List| list.identity.map(|it| it.revision);
        let kept = shelf.find(key).and_then(|it| it.list().ok());
        let is_outdated = kept.is_some_and(|kept| revision(&kept) > revision(&homework.list));
        if homework.number == 0 {
            homework.list = keeping::receive(homework.list, cx);
        } else if !is_outdated && !shelf.is_own(key) {
            keeping::receive(homework.list.clone(), cx);
        }
        homework.list.guess_languages(cx.locale().tag());
        Self::of(homework)
    }

    /// Leaves the shelf as it is.
    pub(crate) fn of(homework: Homework) -> Self {
        Self { key: homework.key(), homework, is_asking: false }
    }

    fn card<'a>(&self, cx: &'a Context) -> Option<&'a ResultCard> {
        let is_own = |card: &&ResultCard| card.result().is_some_and(|it| it.key == self.key);
        cx.profile.result_cards.all().iter().find(is_own)
    }
}

impl Scene for HomeworkPage {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        self.is_asking.into()
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form = list_form(&self.homework.list.title, cx);
        if self.is_asking {
            form.confirm(text::GIVE_UP_BODY, text::GIVE_UP, Choice::GiveUp);
            return form.into();
        }
        form.menu.facts.push(cx.fact(text::PAIRS, &self.key.pairs));
        form.menu.facts.extend(self.key.due.map(|due| cx.fact(text::DUE, &due)));
        let is_begun = try_at(self.key, cx).is_some();
        form.lead(if is_begun { menu::CONTINUE } else { pairs::PLAY }, Command::Own(Choice::Play));
        if let Some(result) = self.card(cx).and_then(ResultCard::result) {
            form.button(text::MY_RESULT, Command::Own(Choice::Card)).value = result.pupil;
        }
        form.button(pairs::EASY_BOARD, Command::Own(Choice::Easy)).about =
            cx.say(text::ONLY_PRACTICE).into();
        if is_begun {
            form.button(text::GIVE_UP, Command::Own(Choice::GiveUp));
        }
        if self.key.number == 0 {
            form.button(pairs::MORE, Command::Own(Choice::More));
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let route = match choice {
            Choice::Play => Some(ListRoute::PlayHomework(self.homework.clone())),
            Choice::Card => self.card(cx).cloned().map(ListRoute::Card),
            Choice::Easy => Some(ListRoute::PlayEasy(self.homework.list.clone())),
            Choice::GiveUp => {
                if self.is_asking {
                    discard_try(self.key, cx);
                }
                self.is_asking ^= true;
                None
            }
            Choice::More => {
                let kept = cx.profile.shelf.find(ListKey::of(&self.homework.list));
                let list = kept.and_then(|it| it.list().ok());
                return Next::Swap(
                    ListRoute::Show(list.unwrap_or(self.homework.list.clone())).into(),
                );
            }
        };
        route.map_or(Next::Stay, |route| Next::Push(route.into()))
    }

    fn back(&mut self, _: &mut Context) -> Next {
        if std::mem::take(&mut self.is_asking) { Next::Stay } else { Next::Pop }
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_list(bytes, cx)
    }
}
