//! The player's word lists, and those that were deleted or edited.
//!
//! A list is replaced only by a later revision from the same author. Changing a list that someone
//! else made gives it a new author, so no link can take those changes away.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use rules::envelope::Envelope;
use rules::{CodeError, Title};
use serde::{Deserialize, Serialize};
use wordlist::{Identity, List};

use super::{Fingerprint, Part};
use crate::codec::{Stored, fnv1a};

/// The earlier states that one list keeps.
const MOST_STATES: usize = 5;
/// The space for what can be brought back: about a thousand lists of thirty pairs.
const DELETED_BYTES: usize = 512 << 10;
/// This many deleted lists, and as many earlier states, are kept even past that space.
const ALWAYS_KEPT: usize = 10;

/// Names a list through all its revisions. One from an older release or from a command has no author.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ListKey {
    pub(crate) id: u32,
    pub(crate) author: Option<u32>,
}

impl ListKey {
    pub(crate) fn of(list: &List) -> Self {
        Self { id: list.id(), author: list.identity.map(|it| it.author) }
    }

    /// Whether one may be a revision of the other. A list with no author is where all authors began.
    fn is_related(self, other: Self) -> bool {
        self.id == other.id && self.author.zip(other.author).is_none_or(|(one, two)| one == two)
    }
}

fn edition(list: &List) -> (ListKey, u32) {
    (ListKey::of(list), list.identity.map_or(0, |it| it.revision))
}

/// What was typed into a list's table, and is no part of the list yet.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    pub(crate) key: ListKey,
    /// The table has too few pairs for a list, so these are all of its rows.
    pub(crate) is_whole: bool,
    /// Each with its place in the table, in order.
    pub(crate) rows: Vec<(usize, [String; 2])>,
}

/// What came of a list in a link or a code.
pub(crate) enum Received {
    /// It is on the shelf as it came.
    Kept,
    /// The same, and so is the player's own version of it.
    BesideOwn,
    /// It has replaced this earlier revision.
    Updated(List),
    /// The shelf has a later revision.
    Outdated,
}

/// Whether a change leaves the state before it under the deleted lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EarlierState {
    Keep,
    Drop,
}

/// A list, packed as in its code, and what a menu says of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Shelved {
    title: String,
    pub(crate) pairs: usize,
    version: u8,
    payload: Vec<u8>,
    /// For an earlier state of a list, the hash of its present one.
    #[serde(skip)]
    became: Option<u32>,
    /// Its key and revision, and its pairs' fingerprints. Both take unpacking, so they wait to be asked for.
    #[serde(skip)]
    edition: OnceCell<(ListKey, u32)>,
    #[serde(skip)]
    prints: OnceCell<Vec<Fingerprint>>,
}

impl Shelved {
    pub(crate) fn of(list: &List) -> Self {
        let Envelope { version, payload, .. } = list.pack();
        let title = list.title.as_str().into();
        let (edition, prints) = (edition(list).into(), OnceCell::new());
        Self { title, pairs: list.pairs().len(), version, payload, became: None, edition, prints }
    }

    fn edition(&self) -> (ListKey, u32) {
        let unreadable = |_| (ListKey { id: self.hash(), author: None }, 0);
        *self.edition.get_or_init(|| self.list().map_or_else(unreadable, |list| edition(&list)))
    }

    pub(crate) fn key(&self) -> ListKey {
        self.edition().0
    }

    fn revision(&self) -> u32 {
        self.edition().1
    }

    /// For an earlier state of a list, which of its revisions it is, from 1.
    pub(crate) fn earlier_revision(&self) -> Option<u32> {
        self.became.map(|_| self.revision().max(1))
    }

    pub(crate) fn prints(&self) -> &[Fingerprint] {
        self.prints.get_or_init(|| self.list().map_or(Vec::new(), |it| Fingerprint::of_all(&it)))
    }

    fn hash(&self) -> u32 {
        fnv1a(&self.payload)
    }

    /// No less than it takes on the shelf, with its numbers and lengths.
    fn bytes(&self) -> usize {
        self.title.len() + self.payload.len() + 32
    }

    pub(crate) fn title(&self) -> Title {
        Title::new(&self.title)
    }

    pub(crate) fn list(&self) -> Result<List, CodeError> {
        List::unpack(&Envelope {
            tag: List::TAG,
            version: self.version,
            payload: self.payload.clone(),
        })
    }
}

/// Another release may pack the same list into other bytes.
impl PartialEq for Shelved {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, self.pairs) == (&other.title, other.pairs)
            && (self.payload == other.payload
                || self.edition() == other.edition()
                    && self.list().is_ok_and(|list| other.list() == Ok(list)))
    }
}

/// The latest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Shelf {
    pub(crate) lists: Vec<Shelved>,
    /// Deleted lists, and the earlier states of edited ones.
    pub(crate) deleted: Vec<Shelved>,
    /// The [authors](Identity::author) that stand for this player.
    #[serde(skip)]
    authors: BTreeSet<u32>,
    #[serde(skip)]
    unfinished: Vec<Unfinished>,
}

/// In version 2, what each of the deleted became follows the shelf. Version 3 adds the authors and
/// the unfinished rows.
impl Stored for Shelf {
    const TAG: u8 = b'L';

    fn envelope(&self) -> Envelope {
        let became: Vec<_> = self.deleted.iter().map(|list| list.became).collect();
        if !(self.authors.is_empty() && self.unfinished.is_empty()) {
            Envelope::of(Self::TAG, 3, &(self, became, &self.authors, &self.unfinished))
        } else if became.iter().all(Option::is_none) {
            Envelope::of(Self::TAG, 1, self)
        } else {
            Envelope::of(Self::TAG, 2, &(self, became))
        }
    }

    fn open(code: &str) -> Result<Self, CodeError> {
        let envelope = Envelope::open(code)?;
        let (mut shelf, became): (Self, Vec<Option<u32>>) =
            match envelope.version_of(Self::TAG, 3)? {
                1 => return envelope.read(),
                2 => envelope.read()?,
                _ => {
                    let (shelf, became, authors, unfinished) = envelope.read()?;
                    (Self { authors, unfinished, ..shelf }, became)
                }
            };
        shelf.deleted.iter_mut().zip(became).for_each(|(list, became)| list.became = became);
        Ok(shelf)
    }
}

impl Shelf {
    /// Whether the player made or changed a list with this key.
    pub(crate) fn is_own(&self, key: ListKey) -> bool {
        key.author.is_some_and(|author| self.authors.contains(&author))
    }

    /// The list with this key, or else what it has become in another tab.
    pub(crate) fn find(&self, key: ListKey) -> Option<&Shelved> {
        let follows = |it: ListKey| {
            it.id == key.id && !self.is_own(key) && (self.is_own(it) || key.author.is_none())
        };
        let lists = || self.lists.iter();
        lists().find(|it| it.key() == key).or_else(|| lists().find(|it| follows(it.key())))
    }

    pub(crate) fn unfinished(&self, key: ListKey) -> Option<&Unfinished> {
        self.unfinished.iter().find(|it| it.key == key)
    }

    /// The tables that have yet to become lists.
    pub(crate) fn begun(&self) -> impl Iterator<Item = &Unfinished> {
        self.unfinished.iter().filter(|it| it.is_whole && self.find(it.key).is_none())
    }

    pub(crate) fn set_unfinished(&mut self, rows: Unfinished) {
        self.unfinished.retain(|other| other.key != rows.key);
        if !rows.rows.is_empty() {
            self.unfinished.insert(0, rows);
        }
    }

    /// Takes a list that someone has handed out, and puts its latest revision first.
    pub(crate) fn receive(&mut self, list: &List) -> Received {
        let new = Shelved::of(list);
        let related = self.lists.iter().filter(|it| it.key().is_related(new.key()));
        let Some(old) = related.min_by_key(|it| it.key() != new.key()).cloned() else {
            let is_later = |it: &&Shelved| {
                it.became.is_none() && it.key() == new.key() && it.revision() > new.revision()
            };
            if let Some(later) = self.deleted.iter().find(is_later).cloned() {
                self.keep(later);
                return Received::Outdated;
            }
            let has_own =
                self.lists.iter().any(|it| it.key().id == list.id() && self.is_own(it.key()));
            self.keep(new);
            return if has_own { Received::BesideOwn } else { Received::Kept };
        };
        let before =
            old.list().ok().filter(|it| (&it.title, it.pairs()) != (&list.title, list.pairs()));
        match (old.revision() > new.revision(), before) {
            (true, before) => {
                self.keep(old);
                before.map_or(Received::Kept, |_| Received::Outdated)
            }
            (false, Some(before)) => {
                self.edit(&old, new);
                Received::Updated(before)
            }
            (false, None) => {
                self.replace(&old, new);
                Received::Kept
            }
        }
    }

    /// Stores the player's change to the list with this key, or their new list, and gives it its
    /// next identity. `random` becomes the author of a list that was not theirs before.
    pub(crate) fn change(
        &mut self,
        key: ListKey,
        list: &mut List,
        earlier: EarlierState,
        random: u32,
    ) {
        let old = self.find(key).cloned();
        let (key, revision) = old.as_ref().map_or((key, edition(list).1), Shelved::edition);
        let author = key.author.filter(|_| self.is_own(key)).unwrap_or(random);
        self.authors.insert(author);
        list.identity = Some(Identity { id: key.id, author, revision: revision.saturating_add(1) });
        match (old, earlier) {
            (Some(old), EarlierState::Keep) => self.edit(&old, Shelved::of(list)),
            (Some(old), EarlierState::Drop) => self.replace(&old, Shelved::of(list)),
            (None, _) => self.keep(Shelved::of(list)),
        }
    }

    /// Puts a list first as a new one of the player's own, whatever it came from.
    pub(crate) fn add(&mut self, list: &mut List, random: u32) {
        list.identity = Some(list.next_identity(random));
        self.authors.insert(random);
        self.keep(Shelved::of(list));
    }

    /// Puts a kept or deleted list first. An earlier state comes back as a list of its own.
    pub(crate) fn bring_forward(&mut self, shelved: Shelved, list: &mut List, random: u32) {
        let is_taken =
            self.lists.iter().any(|it| it.key().is_related(shelved.key()) && *it != shelved);
        if self.lists.contains(&shelved) || shelved.became.is_none() && !is_taken {
            return self.keep(shelved);
        }
        self.deleted.retain(|other| *other != shelved);
        self.add(list, random);
    }

    /// Puts a list first. One that is here already, or among the deleted, only moves.
    fn keep(&mut self, list: Shelved) {
        self.lists.retain(|other| *other != list);
        self.deleted.retain(|other| *other != list);
        self.lists.insert(0, list);
        self.trim();
    }

    /// Puts a list in place of its earlier state, of which nothing is kept.
    fn replace(&mut self, old: &Shelved, new: Shelved) {
        let (was, is) = (Some(old.hash()), Some(new.hash()));
        self.deleted.iter_mut().filter(|it| it.became == was).for_each(|it| it.became = is);
        self.unfinished
            .iter_mut()
            .filter(|it| it.key == old.key())
            .for_each(|it| it.key = new.key());
        self.lists.retain(|other| other != old);
        self.keep(new);
    }

    /// Puts a list in place of its earlier state, which pushes out only the same list's oldest.
    fn edit(&mut self, old: &Shelved, new: Shelved) {
        let became = Some(old.hash());
        self.deleted.insert(0, Shelved { became, ..old.clone() });
        let mut states = 0;
        self.deleted.retain(|list| {
            states += usize::from(list.became == became);
            list.became != became || states <= MOST_STATES
        });
        self.replace(old, new);
    }

    pub(crate) fn delete(&mut self, key: ListKey) {
        if let Some(place) = self.lists.iter().position(|list| list.key() == key) {
            self.deleted.insert(0, self.lists.remove(place));
            self.trim();
        }
    }

    /// Keeps the deleted within their space, which goes to deleted lists before earlier states, and
    /// to the latest first. They also give way at the shelf's limit, or deleting would free nothing.
    fn trim(&mut self) {
        let cells = self.unfinished.iter().flat_map(|it| &it.rows).flat_map(|(_, cells)| cells);
        let used = self.lists.iter().map(Shelved::bytes).chain(cells.map(|cell| cell.len() + 16));
        let used = used.sum::<usize>() + 5 * self.authors.len();
        // A shelf that is past the limit anyway is refused as a whole.
        let Some(space) = Envelope::MAX_PAYLOAD_BYTES.checked_sub(used) else { return };
        let mut bytes = 0;
        for are_states in [false, true] {
            let mut count = 0;
            self.deleted.retain(|list| {
                if list.became.is_some() != are_states {
                    return true;
                }
                count += 1;
                let most = if count <= ALWAYS_KEPT { space } else { space.min(DELETED_BYTES) };
                let fits = bytes + list.bytes() <= most;
                bytes += if fits { list.bytes() } else { 0 };
                fits
            });
        }
    }

    /// Takes in a list from an export. Of two revisions the later stays. So does the earlier, as a
    /// list of its own, if the player changed it in a way that the later has never seen.
    fn merge_list(&mut self, theirs: Shelved) {
        let related = |it: &Shelved| it.key().is_related(theirs.key());
        let exact = self.lists.iter().position(|it| it.key() == theirs.key());
        let Some(place) = exact.or_else(|| self.lists.iter().position(related)) else {
            return self.lists.push(theirs);
        };
        let earlier = if theirs.revision() > self.lists[place].revision() {
            let (was, is) = (Some(self.lists[place].hash()), Some(theirs.hash()));
            self.deleted.iter_mut().filter(|it| it.became == was).for_each(|it| it.became = is);
            std::mem::replace(&mut self.lists[place], theirs)
        } else {
            theirs
        };
        let is_state =
            |it: &Shelved| it.key().id == earlier.key().id && it.prints() == earlier.prints();
        if self.lists.iter().chain(&self.deleted).any(is_state) {
            return;
        }
        let became = Some(self.lists[place].hash());
        if let Some(mut list) = earlier.list().ok().filter(|_| self.is_own(earlier.key())) {
            list.identity = Some(list.next_identity(earlier.hash()));
            self.authors.insert(earlier.hash());
            self.lists.push(Shelved::of(&list));
        }
        self.deleted.insert(0, Shelved { became, ..earlier });
    }
}

impl Part for Shelf {
    /// Adds the other's lists. One that is deleted on only one device is kept.
    fn merge(&mut self, other: Self) {
        self.authors.extend(other.authors);
        self.deleted.extend(other.deleted);
        let payloads = |shelf: &Self| -> BTreeSet<Vec<u8>> {
            shelf.lists.iter().map(|list| list.payload.clone()).collect()
        };
        let known = payloads(self);
        for list in other.lists.into_iter().filter(|list| !known.contains(&list.payload)) {
            self.merge_list(list);
        }
        let mut known = payloads(self);
        self.deleted.retain(|list| known.insert(list.payload.clone()));
        for theirs in other.unfinished {
            match self.unfinished.iter_mut().find(|it| it.key == theirs.key) {
                None => self.unfinished.push(theirs),
                Some(ours) => {
                    let typed =
                        BTreeSet::from_iter(ours.rows.iter().map(|(_, cells)| cells.clone()));
                    ours.rows.extend(theirs.rows.into_iter().filter(|(_, it)| !typed.contains(it)));
                    ours.rows.sort_by_key(|&(place, _)| place);
                }
            }
        }
        self.trim();
    }
}
