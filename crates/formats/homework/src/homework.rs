//! What a pupil is sent, and how a result names it.
//!
//! A result names its pairs by a hash of their texts, in any order, and each missed pair by its place
//! in the order of those hashes. So it fits exactly the pairs that were played, wherever they have
//! moved in their list, and fits nothing once one of them is changed. The hashes are in codes, so they
//! must never change.

use std::ops::Range;

use rules::envelope::Envelope;
use rules::{CodeError, Title};
use serde::{Deserialize, Serialize};
use wordlist::{Identity, List, Pair, fold};

use crate::{Day, HomeworkResult, Outcome};

/// Some pairs of a list, for a pupil to play through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    /// Only the pairs that are asked.
    pub list: List,
    /// Where they start in the teacher's list, from 0.
    pub first: u16,
    /// The last day on which it is not late.
    pub due: Option<Day>,
    /// Tells apart the same homework for two classes. It is 0 for a list that was only shared.
    pub number: u8,
}

/// Names one [`Homework`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    /// Of the pairs.
    pub hash: u32,
    /// How many pairs there are.
    pub pairs: u16,
    /// As in [`Homework`].
    pub first: u16,
    /// As in [`Homework`].
    pub due: Option<Day>,
    /// As in [`Homework`].
    pub number: u8,
}

impl Key {
    /// The homework of these pairs, on this key's terms.
    pub fn homework(self, list: List) -> Homework {
        Homework { list, first: self.first, due: self.due, number: self.number }
    }
}

/// FNV-1a of both sides in either order, through SplitMix64's last step so that sums do not collide.
fn hash(pair: &Pair) -> u64 {
    let mut sides = pair.sides().map(fold);
    sides.sort();
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = sides.join("\n").bytes().fold(0xcbf2_9ce4_8422_2325, step);
    let hash = (hash ^ hash >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let hash = (hash ^ hash >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    hash ^ hash >> 31
}

/// The hash of the first 0, 1, 2… pairs. That of any run of pairs is a difference of two.
fn running_hashes(list: &List) -> Vec<u32> {
    let mut sums = vec![0_u32];
    for pair in list.pairs() {
        sums.push(sums[sums.len() - 1].wrapping_add(hash(pair) as u32));
    }
    sums
}

impl Homework {
    /// The tag of its code.
    pub const TAG: u8 = b'h';

    /// A whole list that was only shared.
    pub fn plain(list: List) -> Self {
        Self { list, first: 0, due: None, number: 0 }
    }

    /// These rows of a list, if they make a list. A part has a title and an identity of its own, so
    /// that it never replaces the whole on a pupil's shelf.
    pub fn of(list: &List, rows: Range<usize>, due: Option<Day>) -> Option<Self> {
        let pairs = list.pairs().get(rows.clone())?;
        let mut part = list.clone();
        if pairs.len() < list.pairs().len() {
            let stem: String = list.title.as_str().chars().take(Title::MAX_CHARS - 12).collect();
            let title = Title::new(&format!("{stem} ({}–{})", rows.start + 1, rows.end));
            part = List::new(title, pairs.iter().map(Pair::sides)).ok()?;
            let id = list.id() ^ (rows.start << 16 | rows.end) as u32;
            part.identity = list.identity.map(|identity| Identity { id, ..identity });
            part.languages = list.languages.clone();
        }
        Some(Self { list: part, first: rows.start as u16, due, number: 1 })
    }

    /// The homework with this key, if its pairs stand together anywhere in the list.
    pub fn find(key: Key, list: &List) -> Option<Self> {
        let (sums, pairs) = (running_hashes(list), usize::from(key.pairs));
        let fits = |run: &[u32]| run[pairs].wrapping_sub(run[0]) == key.hash;
        let start = sums.windows(pairs + 1).position(fits)?;
        Some(key.homework(Self::of(list, start..start + pairs, key.due)?.list))
    }

    /// What its results name it by.
    pub fn key(&self) -> Key {
        let Self { first, due, number, .. } = *self;
        let pairs = self.list.pairs().len();
        Key { hash: running_hashes(&self.list)[pairs], pairs: pairs as u16, first, due, number }
    }

    /// Its rows, in the order in which a result counts them.
    pub(crate) fn rows_by_hash(&self) -> Vec<usize> {
        let pairs = self.list.pairs();
        let mut rows = Vec::from_iter(0..pairs.len());
        rows.sort_by_cached_key(|&row| (hash(&pairs[row]), pairs[row].sides()));
        rows
    }

    /// The result of a try, which has yet to be [signed](HomeworkResult::signed).
    pub fn result(&self, mut outcome: Outcome) -> HomeworkResult {
        let mut places = vec![0; self.list.pairs().len()];
        self.rows_by_hash().into_iter().enumerate().for_each(|(place, row)| places[row] = place);
        outcome.missed.iter_mut().for_each(|(row, _)| *row = places[*row]);
        outcome.missed.sort_unstable();
        HomeworkResult { key: self.key(), pupil: String::new(), device: 0, number: 1, outcome }
    }

    /// Its share code. That of a list that was only shared is the list's own.
    pub fn code(&self) -> String {
        if self.number == 0 { self.list.code() } else { self.pack().seal() }
    }

    /// Version 1 is `first`, `due`, `number`, and the version and payload of the list's code.
    pub fn pack(&self) -> Envelope {
        let Envelope { version, payload, .. } = self.list.pack();
        Envelope::of(Self::TAG, 1, &(self.first, self.due, self.number, version, payload))
    }

    /// Reads the code of a homework, or of a list.
    pub fn unpack(envelope: &Envelope) -> Result<Self, CodeError> {
        if envelope.tag == List::TAG {
            return List::unpack(envelope).map(Self::plain);
        }
        envelope.version_of(Self::TAG, 1)?;
        let (first, due, number, version, payload) = envelope.read()?;
        let list = List::unpack(&Envelope { tag: List::TAG, version, payload })?;
        Ok(Self { list, first, due, number })
    }
}
