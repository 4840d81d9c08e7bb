//! Which rows of a changed list are earlier rows, mended.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use crate::{List, fold};

/// Where thousands of rows share an answer, only so many are compared with each.
const MOST_CANDIDATES: usize = 100;
/// How many characters a typo may take.
const TYPO_CHARS: usize = 2;

/// For each row that is new, the row that has gone and that it corrects, as `(old, new)`.
///
/// One side must be as it was, though perhaps in the other column. If several rows have that side,
/// as with der, die and das, the other must differ by no more than a typo.
///
/// ```
/// # use lianliankan_wordlist::{List, corrections};
/// let old = List::new(Default::default(), [["Hnud", "der"], ["Baum", "der"], ["Kuh", "das"]])?;
/// let new = List::new(Default::default(), [["Tisch", "der"], ["Hund", "der"], ["Kuh", "die"]])?;
/// assert_eq!(corrections(&old, &new), [(0, 1), (2, 2)]);
/// # Ok::<(), lianliankan_wordlist::ListError>(())
/// ```
pub fn corrections(old: &List, new: &List) -> Vec<(usize, usize)> {
    let folded = |list: &List| -> Vec<[String; 2]> {
        list.pairs().iter().map(|pair| pair.sides().map(fold)).collect()
    };
    let (old, new) = (folded(old), folded(new));
    let (before, after) = (BTreeSet::from_iter(&old), BTreeSet::from_iter(&new));
    // For each text, the old rows that have it, each with its other side.
    let mut uses = BTreeMap::<&str, Vec<(usize, &str)>>::new();
    let mut gone = BTreeMap::new();
    for (row, sides @ [question, answer]) in old.iter().enumerate() {
        uses.entry(question).or_default().push((row, answer));
        uses.entry(answer).or_default().push((row, question));
        if !after.contains(sides) {
            gone.insert([question, answer], row);
        }
    }
    let is_gone = |row: usize| !after.contains(&old[row]);
    let shared = BTreeSet::from_iter(uses.iter().filter(|it| it.1.len() > 1).map(|it| *it.0));
    uses.values_mut().for_each(|rows| rows.retain(|&(row, _)| is_gone(row)));

    let by_side = |kept: &str, changed: &str| {
        let mut rows = uses.get(kept)?.iter().take(MOST_CANDIDATES);
        rows.find(|(_, was)| !shared.contains(kept) || is_typo(was, changed)).map(|&(row, _)| row)
    };
    let source = |[question, answer]: &[String; 2]| {
        let swapped = gone.get(&[answer, question]).copied();
        swapped.or_else(|| by_side(question, answer)).or_else(|| by_side(answer, question))
    };
    let added = new.iter().enumerate().filter(|(_, sides)| !before.contains(sides));
    added.filter_map(|(row, sides)| Some((source(sides)?, row))).collect()
}

/// Whether two texts differ only in a few neighbouring characters, and in at most half of them.
fn is_typo(one: &str, other: &str) -> bool {
    let same = |(a, b): &(char, char)| a == b;
    let start = one.chars().zip(other.chars()).take_while(same).count();
    let end = one.chars().rev().zip(other.chars().rev()).take_while(same).count();
    let length = one.chars().count().max(other.chars().count());
    length.saturating_sub(start + end) <= TYPO_CHARS.min(length / 2)
}
