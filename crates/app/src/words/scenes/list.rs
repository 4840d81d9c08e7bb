//! One list: how well it is known, and all that can be done with it. What is rarely needed is a level down.

use homework::Homework;
use i18n::pictures;
use play::Shell;
use wordlist::List;

use super::{
    Pager, continue_row, list_form, list_name, name_form, open_as_list, text_table, typed,
};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Fingerprint, ListKey, Shelved, field};
use crate::route::{BuiltIn, ListRoute, Next, ReportRoute, Route};
use crate::scene::{Scene, Shown};
use crate::setting::Setting;
use crate::step::Step;
use crate::text::{Text, menu, pairs};
use crate::words::built_in::classic_picture;
use crate::words::pictures::picture_side;
use crate::words::worksheet::save_worksheet;
use crate::words::{keeping, languages};
use crate::{Control, Effect, Input, Locale};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Play,
    Easy,
    Language(Locale),
    HandOut,
    SetHomework,
    Class,
    Report(u64),
    Pictures,
    Edit,
    More,
    Cards,
    Worksheet,
    /// Asks for the language of the questions (0) or of the answers (1).
    AskLanguage(usize),
    /// One of the languages that the search has found.
    SetLanguage(usize),
    Rename,
    Delete,
}

enum Showing {
    List,
    More,
    /// What has been typed, while a name is asked for.
    Name(String),
    /// A side, and the search for its language.
    Language(usize, String),
}

pub(super) struct ListPage {
    /// With a guess for each language that the shelf does not have.
    list: List,
    key: ListKey,
    /// The shelf's copy when it was last looked at.
    shelved: Option<Shelved>,
    prints: Vec<Fingerprint>,
    built_in: Option<BuiltIn>,
    showing: Showing,
}

impl ListPage {
    pub(super) fn own(mut list: List, cx: &Context) -> Self {
        list.guess_languages(cx.locale().tag());
        let (key, prints) = (ListKey::of(&list), Fingerprint::of_all(&list));
        let shelved = cx.profile.shelf.find(key).cloned();
        Self { list, key, shelved, prints, built_in: None, showing: Showing::List }
    }

    pub(super) fn built_in(which: BuiltIn, cx: &Context) -> Self {
        Self { built_in: Some(which), ..Self::own(which.list(cx.locale()), cx) }
    }

    /// Takes up a change to the list, made here or in another tab. A list of pictures is rebuilt, as
    /// a browser may fetch their names after this scene opens.
    fn refresh(&mut self, cx: &Context) {
        let fresh = match self.built_in {
            Some(pictures @ BuiltIn::Pictures(_)) => Some(Self::built_in(pictures, cx)),
            Some(BuiltIn::Adding | BuiltIn::TakingAway | BuiltIn::TimesTables) => None,
            None => {
                let changed =
                    cx.profile.shelf.find(self.key).filter(|&it| self.shelved.as_ref() != Some(it));
                changed.and_then(|it| it.list().ok()).map(|list| Self::own(list, cx))
            }
        };
        if let Some(fresh) = fresh {
            *self = Self { showing: std::mem::replace(&mut self.showing, Showing::List), ..fresh };
        }
    }

    /// Whether it is the built-in list of pictures, which a link may also bring.
    fn is_classic(&self) -> bool {
        classic_picture(self.list.pairs()[0].sides()[0]).is_some()
    }

    /// The weak rows if there are any, and else a taste of the list.
    fn describe(&self, form: &mut Form<Choice>, cx: &Context) {
        let practice = &cx.profile.practice;
        let (weak, count) = (practice.weak_rows(&self.prints), self.prints.len());
        let known = practice.rows_with(Some(0), &self.prints).len();
        form.menu.facts.push(cx.fact(pairs::KNOWN, &cx.fill(menu::OF, &[&known, &count])));
        form.menu.facts.push(cx.fact(pairs::TO_PRACTISE, &weak.len()));
        let rows = if weak.is_empty() { (0..count.min(3)).collect() } else { weak };
        let mut table = text_table(&self.list, rows.into_iter().take(Pager::ROWS), cx);
        // A wrong guess shows here.
        for (heading, language) in table.header.iter_mut().zip(&self.list.languages) {
            language.iter().for_each(|tag| *heading = languages::name(tag).into());
        }
        form.menu.table = Some(table);
    }

    fn page(&self, cx: &Context) -> Form<Choice> {
        let mut form = list_form(&self.list.title, cx);
        self.describe(&mut form, cx);
        continue_row(&mut form, &self.list.title, cx);
        form.lead(pairs::PLAY, Command::Own(Choice::Play));
        form.button(pairs::EASY_BOARD, Command::Own(Choice::Easy));
        if let Some(BuiltIn::Pictures(language)) = self.built_in {
            form.stepper(
                menu::LANGUAGE,
                &language.name(),
                Command::Own(Choice::Language(language)),
            );
        }
        form.button(pairs::HAND_OUT, Command::Own(Choice::HandOut));
        form.button(i18n::homework::SET, Command::Own(Choice::SetHomework));
        form.button(i18n::together::CLASS, Command::Own(Choice::Class));
        if let Some(task) = cx.profile.gradebook.tasks.iter().rfind(|it| it.list == self.key.id) {
            form.button(i18n::together::REPORT, Command::Own(Choice::Report(task.id)));
        }
        if self.built_in.is_none() && !self.is_classic() {
            if picture_side(&self.list).is_some() {
                form.button(pictures::CHANGE, Command::Own(Choice::Pictures));
            }
            let row = form.button(pairs::EDIT, Command::Own(Choice::Edit));
            if cx.profile.shelf.unfinished(self.key).is_some() {
                row.value = cx.say(pairs::UNFINISHED).into();
            }
        }
        form.button(pairs::MORE, Command::Own(Choice::More));
        form
    }

    fn more(&self, cx: &Context) -> Form<Choice> {
        let mut form = list_form(&self.list.title, cx);
        form.button(pairs::CARDS, Command::Own(Choice::Cards));
        if !self.is_classic() {
            form.button(pairs::WORKSHEET, Command::Own(Choice::Worksheet));
        }
        // Sums have no language.
        if picture_side(&self.list).is_none() && self.list.languages != [None, None] {
            form.button(pictures::VERSION, Command::Own(Choice::Pictures));
        }
        if cx.can().speech {
            let is_on = cx.profile.settings.say_words;
            form.switch(pairs::SAY_ALOUD, is_on, Command::Set(Setting::Switch(field!(say_words))));
        }
        if self.built_in.is_none() {
            for (side, label) in SIDE_LANGUAGES.into_iter().enumerate() {
                let language = self.list.languages[side].as_ref().map(languages::name);
                form.button(label, Command::Own(Choice::AskLanguage(side))).value =
                    language.unwrap_or_default().into();
            }
            form.button(pairs::RENAME, Command::Own(Choice::Rename));
            form.button(pairs::DELETE, Command::Own(Choice::Delete));
        }
        form
    }
}

const SIDE_LANGUAGES: [Text; 2] = [pairs::QUESTION_LANGUAGE, pairs::ANSWER_LANGUAGE];

fn language_form(side: usize, search: &str, cx: &Context) -> Form<Choice> {
    let mut form = Form::titled(SIDE_LANGUAGES[side], cx);
    form.text_entry(search, pairs::FIND_LANGUAGE);
    for (index, tag) in languages::matching(search).iter().enumerate() {
        let command = Command::Own(Choice::SetLanguage(index));
        form.row(languages::name(tag), Control::Button, command).value = tag.to_string();
    }
    if form.commands.is_empty() {
        form.button(menu::BACK, Command::Back);
    }
    form
}

impl Scene for ListPage {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self.showing {
            Showing::List => 0,
            Showing::More => 1,
            Showing::Name(_) => 2,
            Showing::Language(..) => 3,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        match &self.showing {
            Showing::List => self.page(cx),
            Showing::More => self.more(cx),
            Showing::Name(text) => name_form(text, &self.list.title, Choice::Rename, cx),
            Showing::Language(side, search) => language_form(*side, search, cx),
        }
        .into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        let list = self.list.clone();
        match choice {
            Choice::Play => return Next::Push(ListRoute::Play(list).into()),
            Choice::Easy => return Next::Push(ListRoute::PlayEasy(list).into()),
            Choice::Cards => return Next::Push(ListRoute::Cards(list).into()),
            Choice::HandOut => return Next::Push(ListRoute::HandOut(Homework::plain(list)).into()),
            Choice::SetHomework => return Next::Push(ListRoute::SetHomework(list).into()),
            Choice::Report(task) => return Next::Push(ReportRoute::Table(task).into()),
            Choice::Class => return Next::Push(Route::Class(list.into())),
            Choice::Edit => {
                // Another tab may have deleted it.
                if cx.profile.shelf.find(self.key).is_none() {
                    keeping::receive(list, cx);
                }
                return Next::Swap(ListRoute::Type(Some(self.key)).into());
            }
            Choice::More => self.showing = Showing::More,
            Choice::Language(language) => {
                let language = step.among(language, Locale::ALL);
                cx.emit(Effect::LoadLanguage(language));
                self.built_in = Some(BuiltIn::Pictures(language));
            }
            Choice::Worksheet => save_worksheet(&list, &list_name(&list.title, cx), cx),
            Choice::Pictures => return Next::Push(ListRoute::Pictures(list).into()),
            Choice::AskLanguage(side) => self.showing = Showing::Language(side, String::new()),
            Choice::SetLanguage(index) => {
                if let Showing::Language(side, search) =
                    std::mem::replace(&mut self.showing, Showing::More)
                {
                    let language = languages::matching(&search).into_iter().nth(index);
                    keeping::relabel(self.key, cx, |list| list.languages[side] = language);
                }
            }
            Choice::Rename => match std::mem::replace(&mut self.showing, Showing::List) {
                Showing::Name(title) => keeping::rename(self.key, &title, cx),
                Showing::List | Showing::More | Showing::Language(..) => {
                    self.showing = Showing::Name(list.title.to_string());
                }
            },
            Choice::Delete => {
                cx.profile.update_shelf(|shelf| shelf.delete(self.key));
                cx.warn(cx.say(pairs::DELETED));
                return Next::Pop;
            }
        }
        self.refresh(cx);
        Next::Stay
    }

    fn tick(&mut self, _: u64, cx: &mut Context) {
        self.refresh(cx);
    }

    fn back(&mut self, _: &mut Context) -> Next {
        self.showing = match self.showing {
            Showing::List => return Next::Pop,
            Showing::More => Showing::List,
            Showing::Name(_) | Showing::Language(..) => Showing::More,
        };
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match (input, &mut self.showing) {
            (Input::Text(text), Showing::Name(field) | Showing::Language(_, field)) => {
                *field = typed(text)
            }
            (Input::Shown, _) => self.refresh(cx),
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_list(bytes, cx)
    }
}
