//! One list: how well it is known, and all that can be done with it.

use boardfile::file_name;
use play::Shell;
use rules::Title;
use wordlist::List;

use super::{Pager, name, open_as_list, sheet, typed};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Fingerprint, Shelved, field};
use crate::route::{BuiltIn, ListRoute, Next, Route};
use crate::scene::{Scene, Shown};
use crate::setting::Setting;
use crate::step::Step;
use crate::storage::slots;
use crate::text::{menu, pairs};
use crate::words::{picture, worksheet};
use crate::{Effect, Input, Locale, Page};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Play,
    Language(Locale),
    HandOut,
    Class,
    Worksheet,
    Edit,
    Rename,
    Delete,
}

pub(super) struct ListPage {
    list: List,
    prints: Vec<Fingerprint>,
    built_in: Option<BuiltIn>,
    /// What has been typed, while a name is asked for.
    renaming: Option<String>,
}

impl ListPage {
    pub(super) fn own(list: List) -> Self {
        Self { prints: Fingerprint::of_all(&list), list, built_in: None, renaming: None }
    }

    pub(super) fn built_in(which: BuiltIn, cx: &Context) -> Self {
        Self { built_in: Some(which), ..Self::own(which.list(cx.locale())) }
    }

    fn rename(&mut self, title: &str, cx: &mut Context) {
        let old = Shelved::of(&self.list);
        self.list.title = Title::new(title);
        cx.profile.update(&[slots::SHELF], |all| all.shelf.replace(&old, Shelved::of(&self.list)));
    }

    /// The weak rows if there are any, and else a taste of the list.
    fn describe(&self, form: &mut Form<Choice>, cx: &Context) {
        let practice = &cx.profile.practice;
        let (weak, count) = (practice.weak_rows(&self.prints), self.prints.len());
        let known = practice.rows_with(Some(0), &self.prints).len();
        form.menu.facts.push(cx.fact(pairs::KNOWN, &cx.fill(menu::OF, &[&known, &count])));
        form.menu.facts.push(cx.fact(pairs::TO_PRACTISE, &weak.len()));
        let rows = if weak.is_empty() { (0..count.min(3)).collect() } else { weak };
        form.menu.table = Some(sheet(&self.list, rows.into_iter().take(Pager::ROWS), cx));
    }
}

impl Scene for ListPage {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        self.renaming.is_some().into()
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        if let Some(title) = &self.renaming {
            let mut form = Form::titled(pairs::RENAME, cx);
            form.text_entry(title, pairs::NAME);
            form.lead(menu::OK, Command::Own(Choice::Rename));
            return form.into();
        }
        let mut form = Form::new(Page::Plain, name(&self.list.title, cx), cx).with_back();
        self.describe(&mut form, cx);
        form.lead(pairs::PLAY, Command::Own(Choice::Play));
        if let Some(BuiltIn::Pictures(language)) = self.built_in {
            form.stepper(
                menu::LANGUAGE,
                &language.name(),
                Command::Own(Choice::Language(language)),
            );
        }
        if cx.can().speech {
            let is_on = cx.profile.settings.say_words;
            form.switch(pairs::SAY_ALOUD, is_on, Command::Set(Setting::Switch(field!(say_words))));
        }
        form.button(pairs::HAND_OUT, Command::Own(Choice::HandOut));
        form.button(i18n::together::CLASS, Command::Own(Choice::Class));
        let is_text = picture(self.list.pairs()[0].sides()[0]).is_none();
        if is_text {
            form.button(pairs::WORKSHEET, Command::Own(Choice::Worksheet));
        }
        if self.built_in.is_none() {
            if is_text {
                form.button(pairs::EDIT, Command::Own(Choice::Edit));
            }
            form.button(pairs::RENAME, Command::Own(Choice::Rename));
            form.button(pairs::DELETE, Command::Own(Choice::Delete));
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        let list = self.list.clone();
        match choice {
            Choice::Play => return Next::Push(ListRoute::Play(list).into()),
            Choice::HandOut => return Next::Push(ListRoute::HandOut(list).into()),
            Choice::Class => return Next::Push(Route::Class(list.into())),
            Choice::Edit => return Next::Swap(ListRoute::Type(Some(list)).into()),
            Choice::Language(language) => {
                let language = step.among(language, Locale::ALL);
                cx.emit(Effect::LoadLanguage(language));
                *self = Self::built_in(BuiltIn::Pictures(language), cx);
            }
            Choice::Worksheet => {
                let text = worksheet(&list, &name(&list.title, cx), cx.locale(), cx.seed());
                cx.emit(Effect::SaveFile { name: file_name(&list.title, "-worksheet.html"), text });
            }
            Choice::Rename => match self.renaming.take() {
                Some(title) => self.rename(&title, cx),
                None => self.renaming = Some(list.title.to_string()),
            },
            Choice::Delete => {
                cx.profile.update(&[slots::SHELF], |all| all.shelf.delete(&Shelved::of(&list)));
                cx.warn(cx.say(pairs::DELETED));
                return Next::Pop;
            }
        }
        Next::Stay
    }

    /// Rebuilds a list of pictures, as a browser may fetch their names after this scene opens.
    fn tick(&mut self, _: u64, cx: &mut Context) {
        if let Some(pictures @ BuiltIn::Pictures(_)) = self.built_in {
            *self = Self::built_in(pictures, cx);
        }
    }

    fn back(&mut self, _: &mut Context) -> Next {
        self.renaming.take().map_or(Next::Pop, |_| Next::Stay)
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let Input::Text(text) = input else { return None };
        *self.renaming.as_mut()? = typed(text);
        Some(Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_list(bytes, cx)
    }
}
