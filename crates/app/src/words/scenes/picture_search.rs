//! The page that finds another picture for one word.

use emoji::{Dictionary, Emoji, Names};
use i18n::pictures;
use play::Shell;

use super::picture_picker::Choice;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::text::pairs;
use crate::words::pictures::{or_fetch, player_language};
use crate::{Control, Detail, Page};

/// A page fetches a file for nearly each result.
const MOST_RESULTS: usize = 18;

pub(super) struct PictureSearch {
    /// The row of the word.
    pub(super) row: usize,
    text: String,
    /// Each with its name.
    found: Vec<(Emoji, &'static str)>,
    /// The player's own language has yet to be searched too.
    pub(super) is_waiting: bool,
}

impl PictureSearch {
    pub(super) fn new(row: usize, text: String, words: &Dictionary, cx: &mut Context) -> Self {
        let mut search = Self { row, text, found: Vec::new(), is_waiting: false };
        search.run(words, cx);
        search
    }

    /// Searches in the language of the words, and then in the player's.
    pub(super) fn run(&mut self, words: &Dictionary, cx: &mut Context) {
        let own = player_language(cx);
        let mut found = words.search(&self.text);
        let names = or_fetch(Names::of(own), cx);
        self.is_waiting = names.is_none();
        if own != words.language() {
            let more = or_fetch(Dictionary::of(own), cx).map(|own| own.search(&self.text));
            self.is_waiting |= more.is_none();
            let more = Vec::from_iter(more.into_iter().flatten().filter(|it| !found.contains(it)));
            found.extend(more);
        }
        let named =
            |emoji| (emoji, names.as_ref().and_then(|it| it.name(emoji)).unwrap_or_default());
        self.found = found.into_iter().take(MOST_RESULTS).map(named).collect();
    }

    pub(super) fn form(&self, word: &str, cx: &Context) -> Form<Choice> {
        let mut form = Form::new(Page::Plain, cx.fill(pictures::FOR, &[&word]), cx).with_back();
        form.text_entry(&self.text, pairs::SEARCH);
        for &(emoji, name) in &self.found {
            picture_row(&mut form, name, Some(emoji), Choice::Take(Some(emoji)), cx);
        }
        let none = form.button(pictures::LEAVE_OUT, Command::Own(Choice::Take(None)));
        if self.found.is_empty() {
            none.about = cx.say(pictures::NONE_FOUND).into();
        }
        form
    }
}

/// Adds a picture with a caption to the page's grid. A terminal has a row, with the emoji in it.
pub(super) fn picture_row(
    form: &mut Form<Choice>,
    caption: &str,
    emoji: Option<Emoji>,
    choice: Choice,
    cx: &Context,
) {
    let row = form.row(caption, Control::Button, Command::Own(choice));
    row.value = emoji.map_or(cx.say(pictures::NO_PICTURE), Emoji::text).into();
    row.detail = Some(Detail::Picture(emoji.map(Emoji::text)));
}
