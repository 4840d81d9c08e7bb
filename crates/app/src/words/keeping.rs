//! Putting lists on the shelf and changing them there, so that the player's practice follows.

use std::collections::BTreeSet;

use play::Shell;
use rules::Title;
use wordlist::List;

use super::picture;
use crate::context::Context;
use crate::profile::{EarlierState, Fingerprint, ListKey, Received, Shelved};
use crate::route::{ListRoute, Next};
use crate::text::pairs;

/// A name of first words has up to this many, and takes no more once it has this many characters.
const NAME_LENGTH: (usize, usize) = (3, 16);

/// A name such as "cat, dog, fish…". Where the questions are pictures, it takes the answers.
pub(super) fn first_words(list: &List) -> Title {
    let (mut name, mut words) = (String::new(), 0);
    for pair in list.pairs() {
        if words == NAME_LENGTH.0 || name.chars().count() >= NAME_LENGTH.1 {
            name.push('…');
            break;
        }
        let [question, answer] = pair.sides();
        name += if words > 0 { ", " } else { "" };
        let is_word = question.contains(char::is_alphanumeric) && picture(question).is_none();
        name += if is_word { question } else { answer };
        words += 1;
    }
    Title::new(&name)
}

/// Keeps a list from a link or a code, says what that changed, and gives its latest revision.
pub(super) fn receive(list: List, cx: &mut Context) -> List {
    let (received, latest) = cx.profile.update_shelf(|shelf| {
        let received = shelf.receive(&list);
        (received, shelf.lists.first().and_then(|first| first.list().ok()))
    });
    match received {
        Received::Kept => {}
        Received::BesideOwn => cx.warn(cx.say(pairs::KEPT_BESIDE)),
        Received::Outdated => cx.warn(cx.say(pairs::OUTDATED)),
        Received::Updated(old) => {
            carry_practice(&old, &list, cx);
            cx.warn(cx.say(pairs::UPDATED));
        }
    }
    latest.unwrap_or(list)
}

/// Keeps a list that the player has read from a file or mixed. One that is there already only moves.
pub(super) fn keep_own(mut list: List, cx: &mut Context) -> List {
    if list.title.as_str().is_empty() {
        list.title = first_words(&list);
    }
    list.guess_languages(cx.locale().tag());
    let random = cx.seed() as u32;
    cx.profile.update_shelf(|shelf| {
        let alike = shelf.lists.iter().filter(|it| it.title() == list.title);
        let mut alike = alike.filter_map(|it| Some((it.clone(), it.list().ok()?)));
        match alike.find(|(_, kept)| kept.pairs() == list.pairs()) {
            Some((shelved, kept)) => {
                list = kept;
                shelf.bring_forward(shelved, &mut list, random);
            }
            None => shelf.add(&mut list, random),
        }
    });
    list
}

/// The key and name of the list that a newly read one seems to correct: it differs from it, but has
/// most of its pairs. A list that someone else keeps up is never offered.
pub(super) fn corrected_by(list: &List, cx: &Context) -> Option<(ListKey, Title)> {
    let (shelf, prints) = (&cx.profile.shelf, Fingerprint::of_all(list));
    let new = BTreeSet::from_iter(&prints);
    let is_alike = |old: &&Shelved| {
        (old.key().author.is_none() || shelf.is_own(old.key()))
            && 2 * old.prints().iter().filter(|it| new.contains(it)).count() > old.pairs
    };
    let old = shelf.lists.iter().find(is_alike)?;
    (old.list().ok()?.pairs() != list.pairs()).then(|| (old.key(), old.title()))
}

/// Keeps a newly read list, as the next revision of another if that is given, and shows it.
pub(super) fn accept(
    list: List,
    replacing: Option<ListKey>,
    name: &Title,
    cx: &mut Context,
) -> Next {
    Next::Visit(match replacing {
        Some(key) => ListRoute::Show(correct(key, list, name, cx)).into(),
        None => ListRoute::KeepOwn(list).into(),
    })
}

/// Makes a list the next revision of another. That keeps its name, unless one is given.
fn correct(key: ListKey, mut list: List, name: &Title, cx: &mut Context) -> List {
    let (random, language) = (cx.seed() as u32, cx.locale().tag());
    let before = cx.profile.update_shelf(|shelf| {
        let before = shelf.find(key).and_then(|old| old.list().ok());
        if let Some(old) = &before {
            list.title = if name.as_str().is_empty() { &old.title } else { name }.clone();
            list.languages = old.languages.clone();
        }
        list.guess_languages(language);
        shelf.change(key, &mut list, EarlierState::Keep, random);
        before
    });
    if let Some(old) = before {
        carry_practice(&old, &list, cx);
        cx.warn(cx.say(pairs::UPDATED));
    }
    list
}

/// Changes the name or the languages of a list, as it is on the shelf right now.
pub(super) fn relabel(key: ListKey, cx: &mut Context, change: impl FnOnce(&mut List)) {
    let random = cx.seed() as u32;
    cx.profile.update_shelf(|shelf| {
        let Some(old) = shelf.find(key).and_then(|old| old.list().ok()) else { return };
        let mut list = old.clone();
        change(&mut list);
        if list != old {
            shelf.change(key, &mut list, EarlierState::Drop, random);
        }
    });
}

/// An empty name changes nothing.
pub(super) fn rename(key: ListKey, name: &str, cx: &mut Context) {
    if !name.trim().is_empty() {
        relabel(key, cx, |list| list.title = Title::new(name));
    }
}

pub(super) fn carry_practice(old: &List, new: &List, cx: &mut Context) {
    if old.pairs() != new.pairs() {
        cx.profile.update_practice(|practice| practice.carry_over(old, new));
    }
}
