//! A drill as it is saved, and the tries at homework that wait on this device.

use homework::{Homework, Key};
use rules::Combo;
use rules::envelope::Envelope;
use serde::{Deserialize, Serialize};
use wordlist::{Languages, List, RowRecord};

use super::homework::HomeworkTry;
use crate::context::Context;
use crate::profile::Snapshot;
use crate::words::SavedDeal;

/// How a drill deals its boards, and what it keeps for that.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum DrillKind {
    /// In the list's order.
    Usual,
    /// A few pairs, which all join. A wrong answer shows the right one.
    Easy,
    /// In any order, from several lists with these [languages](crate::route::Mix::languages).
    Mixed(Vec<(usize, Languages)>),
    /// Every row in the usual way, for a result card.
    Homework(HomeworkTry),
}

impl DrillKind {
    pub(super) fn homework(&mut self) -> Option<&mut HomeworkTry> {
        if let Self::Homework(homework) = self { Some(homework) } else { None }
    }

    pub(super) fn languages<'a>(&'a self, list: &'a List, row: usize) -> &'a Languages {
        let Self::Mixed(lists) = self else { return &list.languages };
        lists.iter().rfind(|(first, _)| *first <= row).map_or(&list.languages, |(_, it)| it)
    }
}

/// The version and payload of a list's code.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PackedList(u8, Vec<u8>);

impl PackedList {
    pub(super) fn of(list: &List) -> Self {
        let Envelope { version, payload, .. } = list.pack();
        Self(version, payload)
    }

    pub(super) fn unpack(self) -> Option<List> {
        List::unpack(&Envelope { tag: List::TAG, version: self.0, payload: self.1 }).ok()
    }
}

/// The state of a [`Snapshot`] is this and then its [`DrillKind`], in postcard.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedDrill {
    /// A copy, as the shelf's may be edited meanwhile.
    pub(super) list: PackedList,
    pub(super) rows: Vec<RowRecord>,
    pub(super) deal: SavedDeal,
    pub(super) mistakes: u32,
    pub(super) combo: Combo,
    pub(super) played_ms: u32,
}

impl SavedDrill {
    pub(super) fn state(&self, kind: &DrillKind) -> Vec<u8> {
        postcard::to_allocvec(&(self, kind)).expect("every length is known")
    }

    pub(super) fn read(snapshot: &Snapshot) -> Option<(Self, DrillKind)> {
        match postcard::take_from_bytes(&snapshot.state).ok()? {
            // The first saved word boards have no kind.
            (saved, []) => Some((saved, DrillKind::Usual)),
            (saved, kind) => Some((saved, postcard::from_bytes(kind).ok()?)),
        }
    }
}

fn read_try(snapshot: &Snapshot) -> Option<(SavedDrill, Key)> {
    let (saved, mut kind) = SavedDrill::read(snapshot)?;
    Some((saved, kind.homework()?.key))
}

pub(super) fn is_try_at(key: Key, snapshot: &Snapshot) -> bool {
    read_try(snapshot).is_some_and(|(_, own)| own == key)
}

/// The try at this homework, finished or not, while it has no result card.
pub(super) fn try_at(key: Key, cx: &Context) -> Option<&Snapshot> {
    cx.profile.tries().iter().find(|it| is_try_at(key, it))
}

pub(super) fn discard_try(key: Key, cx: &mut Context) {
    cx.profile.put_try(|it| is_try_at(key, it), None);
    cx.profile.flush();
}

/// The homework that a try is at, as it was handed out.
pub(super) fn homework_of(snapshot: &Snapshot) -> Option<Homework> {
    let (saved, key) = read_try(snapshot)?;
    Some(key.homework(saved.list.unpack()?))
}
