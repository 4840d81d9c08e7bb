//! Proposes a picture for each word, lets the teacher change any, and keeps them as a list.

use std::collections::BTreeMap;

use emoji::{Emoji, Language};
use i18n::{page, pictures};
use play::Shell;
use rules::Title;
use wordlist::{LanguageTag, List, ListError, Note, WordColumn};

use super::picture_search::{PictureSearch, picture_row};
use super::{file_title, list_name, open_as_list, typed};
use crate::Input;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::ListKey;
use crate::route::{Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{errors, menu, pairs};
use crate::words::pictures::{emoji, or_fetch, picture_side, player_language};
use crate::words::proposal::{Column, Proposal};
use crate::words::{keeping, languages};

const WORDS_A_PAGE: usize = 60;
/// More words with no picture than this are named on a page of their own.
const MOST_NAMED: usize = 8;
/// How often to look whether a file has come, or to ask for it again.
const RETRY_MS: u64 = 1000;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// As the next revision of this list, or else as a new one.
    Keep(Option<ListKey>),
    /// Shows the words, though few have a picture.
    Insist,
    Notes,
    Turn,
    Column,
    Language,
    /// Searches for this row's picture.
    Word(usize),
    Take(Option<Emoji>),
}

pub(super) struct PicturePicker {
    title: Title,
    /// One, or both sides of a list.
    columns: Vec<Column>,
    wanted_column: Option<usize>,
    /// What the reader left out.
    notes: Vec<Note>,
    /// The list whose own pictures are being changed, and their side.
    original: Option<(ListKey, usize)>,
    /// The key and name of the list that a column seems to correct.
    corrects: Option<(ListKey, Title)>,
    /// None until the words of a language have been fetched.
    proposal: Option<Proposal>,
    /// The columns or their languages have changed since the proposal was made.
    is_stale: bool,
    /// The teacher's own choices by row, which outlast another proposal.
    chosen: BTreeMap<usize, Option<Emoji>>,
    /// The row that was last searched for, or else the first of the page.
    row: usize,
    has_searched: bool,
    insists: bool,
    search: Option<PictureSearch>,
}

impl PicturePicker {
    fn new(title: Title, columns: Vec<Column>) -> Self {
        Self {
            title,
            columns,
            wanted_column: None,
            notes: Vec::new(),
            original: None,
            corrects: None,
            proposal: None,
            is_stale: true,
            chosen: BTreeMap::new(),
            row: 0,
            has_searched: false,
            insists: false,
            search: None,
        }
    }

    pub(super) fn for_words(
        WordColumn { title, words, notes, .. }: WordColumn,
        cx: &mut Context,
    ) -> Self {
        let title = if title.as_str().is_empty() { file_title(cx) } else { title };
        let mut picker = Self::new(title, vec![Column { words, language: None }]);
        picker.notes = notes;
        picker.propose(cx);
        picker
    }

    /// Changes a list's pictures, or makes a version with pictures of one that has none.
    pub(super) fn for_list(list: List, cx: &mut Context) -> Self {
        let side = |side: usize| list.pairs().iter().map(move |pair| pair.sides()[side]);
        let column = |index: usize| Column {
            words: side(index).map(String::from).collect(),
            language: list.languages[index].clone(),
        };
        let mut picker = match picture_side(&list) {
            Some(pictures) => Self {
                chosen: side(pictures).map(emoji).enumerate().collect(),
                original: Some((ListKey::of(&list), pictures)),
                ..Self::new(list.title.clone(), vec![column(1 - pictures)])
            },
            None => {
                let title = cx.fill(pictures::VERSION_OF, &[&list_name(&list.title, cx)]);
                Self::new(Title::new(&title), vec![column(0), column(1)])
            }
        };
        picker.insists = true;
        picker.propose(cx);
        picker
    }

    fn propose(&mut self, cx: &mut Context) {
        let proposal = Proposal::new(&self.columns, self.wanted_column, player_language(cx));
        let proposal = or_fetch(proposal, cx);
        self.is_stale = proposal.is_none();
        self.proposal = proposal.or(self.proposal.take());
        if !self.is_stale && self.original.is_none() && self.columns.len() == 1 {
            self.recognise(cx);
        }
    }

    /// Each word with its picture.
    fn rows(&self) -> impl Iterator<Item = (&str, Option<Emoji>)> {
        self.proposal.iter().flat_map(|proposal| {
            let words = self.columns[proposal.column].words.iter().zip(&proposal.pictures);
            words.enumerate().map(|(row, (word, &proposed))| {
                (word.as_str(), self.chosen.get(&row).copied().unwrap_or(proposed))
            })
        })
    }

    fn unpictured(&self) -> Vec<&str> {
        self.rows().filter(|(_, picture)| picture.is_none()).map(|(word, _)| word).collect()
    }

    /// Whether the words are likelier to be half of a list than things to show.
    fn is_doubtful(&self) -> bool {
        let is_poor = |proposal: &Proposal| 5 * proposal.count() < proposal.pictures.len();
        !self.insists && self.proposal.as_ref().is_some_and(is_poor)
    }

    fn list(&self) -> Result<List, ListError> {
        let picture_side = self.original.as_ref().map_or(0, |(_, side)| *side);
        let pairs = self.rows().filter_map(|(word, picture)| {
            let mut sides = [word; 2];
            sides[picture_side] = picture?.text();
            Some(sides)
        });
        let mut list = List::new(self.title.clone(), pairs)?;
        list.languages[1 - picture_side] = self.proposal.as_ref().and_then(|it| self.language(it));
        Ok(list)
    }

    /// All that the list will lack.
    fn notes(&self, cx: &Context) -> Vec<String> {
        let words = Vec::from_iter(self.unpictured().into_iter().map(String::from));
        let words = (!words.is_empty()).then_some(Note::NoPicture(words));
        words.iter().chain(&self.notes).map(|it| errors::of_list_note(it, cx.locale())).collect()
    }

    fn doubt(&self, proposal: &Proposal, cx: &Context) -> Form<Choice> {
        let mut form = Form::titled(pairs::CHECK, cx);
        form.paragraph(pairs::ONE_COLUMN);
        form.menu.body.push(cx.fill(pictures::FEW, &[&proposal.count(), &proposal.pictures.len()]));
        form.lead(menu::BACK, Command::Back);
        form.button(pictures::ANYWAY, Command::Own(Choice::Insist));
        form
    }

    fn grid(&self, proposal: &Proposal, cx: &Context) -> Form<Choice> {
        let mut form = Form::titled(pictures::CHECK, cx);
        let (count, lacking) = (proposal.pictures.len(), self.unpictured().len());
        form.paragraph(pictures::PRESS_TO_CHANGE);
        if let Some((key, old)) = &self.corrects {
            form.lead(pairs::UPDATE_LIST, Command::Own(Choice::Keep(Some(*key)))).label =
                cx.fill(pairs::UPDATE_LIST, &[&list_name(old, cx)]);
        }
        let original = self.original.map(|(key, _)| key);
        let keep = form.lead(pairs::KEEP, Command::Own(Choice::Keep(original)));
        (keep.enabled, keep.value) = (count - lacking > 1, cx.count(pairs::PAIRS, count - lacking));
        if lacking > MOST_NAMED {
            form.button(pairs::NOTES, Command::Own(Choice::Notes)).value = lacking.to_string();
        } else {
            form.menu.body.extend(self.notes(cx));
        }
        let (page, pages) = (self.row / WORDS_A_PAGE, count.div_ceil(WORDS_A_PAGE));
        if pages > 1 {
            let value = cx.fill(menu::OF, &[&(page + 1), &pages]);
            form.number_stepper(menu::PAGE, &value, Command::Own(Choice::Turn));
        }
        if self.columns.len() > 1 {
            let side = [pairs::QUESTIONS, pairs::ANSWERS][proposal.column];
            let [own, other] = [0, 1].map(|it| &self.columns[it ^ proposal.column].language);
            let side = own.as_ref().filter(|_| own != other).map_or(cx.say(side), languages::name);
            form.stepper(pictures::WORDS, &side, Command::Own(Choice::Column));
        }
        let rows = self.rows().enumerate().skip(page * WORDS_A_PAGE).take(WORDS_A_PAGE);
        for (row, (word, picture)) in rows {
            if row == self.row && self.has_searched {
                form.menu.selected = form.menu.rows.len();
            }
            picture_row(&mut form, word, picture, Choice::Word(row), cx);
        }
        if self.original.is_none() {
            let language = self.columns[proposal.column].language.clone();
            let language = language.or_else(|| proposal.dictionary.language().tag().parse().ok());
            let name = language.as_ref().map(languages::name).unwrap_or_default();
            form.stepper(menu::LANGUAGE, &name, Command::Own(Choice::Language));
        }
        form
    }

    /// The language of the words, if it was given or most of them are known in one.
    fn language(&self, proposal: &Proposal) -> Option<LanguageTag> {
        let is_known = 2 * proposal.count() > proposal.pictures.len();
        let found = || proposal.dictionary.language().tag().parse().ok().filter(|_| is_known);
        self.columns[proposal.column].language.clone().or_else(found)
    }

    /// Finds the teacher's list that a column seems to correct. Its words keep their pictures.
    fn recognise(&mut self, cx: &Context) {
        self.corrects = self.list().ok().and_then(|list| keeping::corrected_by(&list, cx));
        let old = self.corrects.as_ref().and_then(|(key, _)| cx.profile.shelf.find(*key));
        let Some(old) = old.and_then(|it| it.list().ok()) else { return };
        let pictures = old.pairs().iter().map(|it| (it.sides()[1], emoji(it.sides()[0])));
        let pictures = BTreeMap::from_iter(pictures);
        for (row, word) in self.columns[0].words.iter().enumerate() {
            if let Some(&picture) = pictures.get(word.as_str()) {
                self.chosen.entry(row).or_insert(picture);
            }
        }
    }
}

impl Scene for PicturePicker {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match (&self.proposal, &self.search) {
            (None, _) => 0,
            (Some(_), None) => 1 + u32::from(self.is_doubtful()),
            (Some(_), Some(_)) => 3,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        match (&self.proposal, &self.search) {
            (None, _) => {
                let mut form = Form::titled(page::LOADING, cx);
                form.button(menu::BACK, Command::Back);
                form
            }
            (Some(proposal), None) if self.is_doubtful() => self.doubt(proposal, cx),
            (Some(proposal), None) => self.grid(proposal, cx),
            (Some(_), Some(search)) => {
                search.form(self.rows().nth(search.row).unwrap_or_default().0, cx)
            }
        }
        .into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        let Some(proposal) = &self.proposal else { return Next::Stay };
        let column = proposal.column;
        match choice {
            Choice::Keep(replacing) => {
                let Ok(list) = self.list() else { return Next::Stay };
                return keeping::accept(list, replacing, &Title::default(), cx);
            }
            Choice::Notes => return Next::Push(Route::Message(pairs::NOTES, self.notes(cx))),
            Choice::Insist => self.insists = true,
            Choice::Turn => {
                let last = (proposal.pictures.len() - 1) / WORDS_A_PAGE;
                self.row = step.within(self.row / WORDS_A_PAGE, 0, last) * WORDS_A_PAGE;
                self.has_searched = false;
            }
            Choice::Column => {
                self.wanted_column = Some(1 - column);
                self.propose(cx);
            }
            Choice::Language => {
                let shown = self.columns[column].known_language();
                let shown = shown.unwrap_or(proposal.dictionary.language());
                let language = step.among(shown, &Vec::from_iter(Language::all()));
                self.columns[column].language = language.tag().parse().ok();
                (self.wanted_column, self.insists) = (Some(column), true);
                self.propose(cx);
            }
            Choice::Word(row) => {
                let word = self.columns[column].words[row].clone();
                self.search = Some(PictureSearch::new(row, word, &proposal.dictionary, cx));
                (self.row, self.has_searched) = (row, true);
            }
            Choice::Take(picture) => {
                self.chosen.extend(self.search.take().map(|search| (search.row, picture)));
            }
        }
        Next::Stay
    }

    fn back(&mut self, _: &mut Context) -> Next {
        self.search.take().map_or(Next::Pop, |_| Next::Stay)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let Input::Text(text) = input else { return None };
        let (search, proposal) = (self.search.as_mut()?, self.proposal.as_ref()?);
        *search = PictureSearch::new(search.row, typed(text), &proposal.dictionary, cx);
        Some(Next::Stay)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        open_as_list(bytes, cx)
    }

    fn tick(&mut self, _: u64, cx: &mut Context) {
        if self.is_stale {
            self.propose(cx);
        }
        if let (Some(search), Some(proposal)) = (&mut self.search, &self.proposal)
            && search.is_waiting
        {
            search.run(&proposal.dictionary, cx);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        let is_waiting = self.is_stale || self.search.as_ref().is_some_and(|it| it.is_waiting);
        is_waiting.then_some(cx.now + RETRY_MS)
    }
}
