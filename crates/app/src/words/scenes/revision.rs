//! Ticks several lists, and mixes their pairs: those that are due today, or all of them.

use std::collections::BTreeSet;

use play::Shell;
use rules::Title;
use wordlist::{List, ListError, MAX_PAIRS};

use super::{continue_row, list_name, why};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Fingerprint, ListKey, Shelved};
use crate::route::{ListRoute, Mix, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::pairs;

/// Each list lends this many pairs that are not due, to fill a last board up.
const SPARE_PAIRS: usize = 4;

fn mix_title(cx: &Context) -> Title {
    Title::new(cx.say(pairs::REVISION))
}

fn is_due(pair: Fingerprint, cx: &Context) -> bool {
    cx.profile.practice.is_due_on(pair, cx.config.today)
}

/// A pair that is in several of the lists counts once.
pub(super) fn due_today<'a>(lists: impl IntoIterator<Item = &'a Shelved>, cx: &Context) -> usize {
    let pairs = lists.into_iter().flat_map(Shelved::prints);
    BTreeSet::from_iter(pairs.filter(|&&pair| is_due(pair, cx))).len()
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Due,
    All,
    Keep,
    Tick(ListKey),
}

pub(super) struct RevisionPage {
    ticked: BTreeSet<ListKey>,
}

impl RevisionPage {
    /// The lists in which something is due start ticked.
    pub(super) fn new(cx: &Context) -> Self {
        let lists = cx.profile.shelf.lists.iter().filter(|&list| due_today([list], cx) > 0);
        Self { ticked: lists.map(Shelved::key).collect() }
    }

    fn lists<'a>(&self, cx: &'a Context) -> impl DoubleEndedIterator<Item = &'a Shelved> {
        cx.profile.shelf.lists.iter().filter(|list| self.ticked.contains(&list.key()))
    }

    /// The wanted pairs of the ticked lists and a few others, each once. Past the limit of a list,
    /// the rest wait for the next revision.
    fn mix(&self, is_wanted: impl Fn(Fingerprint) -> bool, cx: &Context) -> Result<Mix, ListError> {
        let (mut rows, mut due, mut languages) = (Vec::new(), Vec::new(), Vec::new());
        let mut seen = BTreeSet::new();
        for shelved in self.lists(cx).rev() {
            let Ok(mut list) = shelved.list() else { continue };
            list.guess_languages(cx.locale().tag());
            languages.push((rows.len(), list.languages.clone()));
            let mut spare = 0;
            for (pair, &print) in list.pairs().iter().zip(shelved.prints()) {
                let is_wanted = is_wanted(print);
                spare += usize::from(!is_wanted);
                if (is_wanted || spare <= SPARE_PAIRS)
                    && rows.len() < MAX_PAIRS
                    && seen.insert(print)
                {
                    due.extend(is_wanted.then_some(rows.len()));
                    rows.push(pair.sides().map(String::from));
                }
            }
        }
        Ok(Mix { list: List::new(mix_title(cx), rows)?, due, languages })
    }

    fn pairs(&self, cx: &Context) -> usize {
        BTreeSet::from_iter(self.lists(cx).flat_map(Shelved::prints)).len()
    }

    /// All the pairs as one list, which can be handed out or raced. Each list is spread evenly
    /// over it, so that every board and every part of a homework has some of each.
    fn joined(&self, cx: &Context) -> Result<List, ListError> {
        if self.pairs(cx) > MAX_PAIRS {
            return Err(ListError::TooManyRows);
        }
        let Mix { list, languages, .. } = self.mix(|_| true, cx)?;
        let ends = languages.iter().skip(1).map(|(first, _)| *first).chain([list.pairs().len()]);
        let mut rows = Vec::new();
        for ((first, _), end) in languages.iter().zip(ends) {
            let place = |index| index * MAX_PAIRS / (end - first);
            rows.extend((0..end - first).map(|index| (place(index), first + index)));
        }
        rows.sort_unstable();
        let names = Vec::from_iter(self.lists(cx).rev().map(|list| list_name(&list.title(), cx)));
        let pairs = rows.into_iter().map(|(_, row)| list.pairs()[row].sides());
        let mut list = List::new(Title::new(&names.join(" + ")), pairs)?;
        list.languages = languages.into_iter().next().unwrap_or_default().1;
        Ok(list)
    }
}

impl Scene for RevisionPage {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form = Form::titled(pairs::REVISION, cx);
        continue_row(&mut form, &mix_title(cx), cx);
        let (due, all) = (due_today(self.lists(cx), cx), self.pairs(cx));
        // It stays while lists are ticked, so that no row moves under the finger.
        if due_today(&cx.profile.shelf.lists, cx) > 0 {
            let row = form.lead(pairs::REVISE_DUE, Command::Own(Choice::Due));
            (row.enabled, row.value) = (due > 0, cx.count(pairs::PAIRS, due));
        }
        let row = form.lead(pairs::MIX_ALL, Command::Own(Choice::All));
        (row.enabled, row.value) = (all > 0, cx.count(pairs::PAIRS, all));
        for list in &cx.profile.shelf.lists {
            let (key, label) = (list.key(), list_name(&list.title(), cx));
            let is_ticked = self.ticked.contains(&key);
            form.switch(pairs::REVISE, is_ticked, Command::Own(Choice::Tick(key))).label = label;
        }
        form.button(pairs::KEEP_MIX, Command::Own(Choice::Keep)).enabled =
            self.lists(cx).count() > 1;
        form.paragraph(pairs::TICK_LISTS);
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let route = match choice {
            Choice::Due => self.mix(|pair| is_due(pair, cx), cx).map(ListRoute::PlayMix),
            Choice::All => self.mix(|_| true, cx).map(ListRoute::PlayMix),
            Choice::Keep => self.joined(cx).map(ListRoute::KeepOwn),
            Choice::Tick(key) => {
                if !self.ticked.remove(&key) {
                    self.ticked.insert(key);
                }
                return Next::Stay;
            }
        };
        match route {
            // The day's revision ends on the shelf, which says what is still due.
            Ok(route) if matches!(choice, Choice::Due) => Next::Swap(route.into()),
            Ok(route) => Next::Push(route.into()),
            Err(error) => {
                cx.warn(&why(&error, cx));
                Next::Stay
            }
        }
    }
}
