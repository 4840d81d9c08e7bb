//! Which rows of a list could be taken for each other, so that no right answer is ever refused.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use crate::{List, fold};

/// Parts of speech, as glossaries put them before a meaning.
const LABELS: [&str; 14] = [
    "n.", "v.", "vt.", "vi.", "a.", "adj.", "ad.", "adv.", "prep.", "conj.", "pron.", "num.",
    "art.", "int.",
];

/// The meanings that each row of a list gives, such as the two of `大的；巨大的`.
pub struct Meanings {
    /// For each row, the numbers of its question's meanings and of its answer's.
    rows: Vec<[Vec<usize>; 2]>,
    /// For each meaning, the rows that have it in their question and in their answer.
    uses: Vec<[Vec<usize>; 2]>,
}

impl Meanings {
    /// Reads the meanings of every row.
    pub fn of(list: &List) -> Self {
        let (mut numbers, mut uses) = (BTreeMap::new(), Vec::<[Vec<usize>; 2]>::new());
        let mut rows = Vec::new();
        for (row, pair) in list.pairs().iter().enumerate() {
            rows.push([0, 1].map(|side| {
                let number = |meaning| {
                    let number = *numbers.entry(meaning).or_insert_with(|| {
                        uses.push(Default::default());
                        uses.len() - 1
                    });
                    uses[number][side].push(row);
                    number
                };
                split(pair.sides()[side]).into_iter().map(number).collect()
            }));
        }
        Self { rows, uses }
    }

    /// Whether the list, in any of its rows, answers one row's question with another row's answer.
    pub fn is_right(&self, question: usize, answer: usize) -> bool {
        let share = |side: usize, one: usize, other: usize| {
            self.rows[one][side].iter().any(|meaning| self.rows[other][side].contains(meaning))
        };
        share(0, question, answer)
            || share(1, question, answer)
            || self.alike(question, 0).any(|row| share(1, row, answer))
    }

    /// The rows for one board: the first `most` of these among which each question has one answer.
    ///
    /// ```
    /// # use lianliankan_wordlist::{List, Meanings};
    /// let rows = [["big", "大的"], ["large", "大的；巨大的"], ["small", "小的"]];
    /// let list = List::new(Default::default(), rows)?;
    /// assert_eq!(Meanings::of(&list).board(0..3, 10), [0, 2]);
    /// # Ok::<(), lianliankan_wordlist::ListError>(())
    /// ```
    pub fn board(&self, rows: impl IntoIterator<Item = usize>, most: usize) -> Vec<usize> {
        let mut taken = alloc::vec![[false; 2]; self.uses.len()];
        let fits = |&row: &usize| {
            let is_taken = |side: usize| self.rows[row][side].iter().any(|&it| taken[it][side]);
            if is_taken(0) || is_taken(1) {
                return false;
            }
            for (side, opposite) in [(0, 1), (1, 0)] {
                // A text on both a question and an answer would look like a pair.
                self.rows[row][side].iter().for_each(|&meaning| taken[meaning] = [true; 2]);
                for other in self.alike(row, side).collect::<BTreeSet<_>>() {
                    self.rows[other][opposite].iter().for_each(|&it| taken[it][opposite] = true);
                }
            }
            true
        };
        rows.into_iter().filter(fits).take(most).collect()
    }

    /// The rows that share a meaning with this one on one side, itself included.
    fn alike(&self, row: usize, side: usize) -> impl Iterator<Item = usize> {
        self.rows[row][side].iter().flat_map(move |&meaning| &self.uses[meaning][side]).copied()
    }
}

/// The meanings in one side of a row, folded. There is always at least one.
fn split(side: &str) -> BTreeSet<String> {
    let side = fold(side);
    let mut meanings = BTreeSet::new();
    for sense in outside_brackets(&side, &[';', '؛']).into_iter().flat_map(between_labels) {
        let parts = outside_brackets(sense, &[',', '、', '،', '/']);
        // In `1,000` and `x/2` the sign belongs to a number.
        let are_words = parts.iter().all(|part| part.contains(char::is_alphabetic));
        let parts = if are_words { parts } else { alloc::vec![sense] };
        meanings.extend(parts.into_iter().map(|part| part.trim_matches([' ', '.', '。']).into()));
    }
    meanings.remove("");
    meanings.insert(side);
    meanings
}

/// Splits at these signs, except inside a note such as `(he, she)`.
fn outside_brackets<'a>(text: &'a str, signs: &[char]) -> Vec<&'a str> {
    let mut depth = 0_usize;
    let parts = text.split(|symbol| {
        match symbol {
            '(' | '[' | '【' => depth += 1,
            ')' | ']' | '】' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && signs.contains(&symbol)
    });
    parts.filter(|part| !part.trim().is_empty()).collect()
}

/// Splits `n. 书 v. 预订` at its parts of speech, and leaves them out.
fn between_labels(text: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in text.char_indices() {
        let starts_word = at == start || text[..at].ends_with(' ');
        if starts_word && let Some(label) = LABELS.iter().find(|it| text[at..].starts_with(**it)) {
            parts.push(&text[start..at]);
            start = at + label.len();
        }
    }
    parts.push(&text[start..]);
    parts
}
