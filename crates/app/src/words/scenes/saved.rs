//! A drill as it is saved, and the tries at homework that wait on this device.

use homework::{Homework, Key};
use rules::Combo;
use rules::envelope::Envelope;
use serde::{Deserialize, Serialize};
use wordlist::{List, RowRecord};

use super::drill::Dealing;
use crate::context::Context;
use crate::profile::Snapshot;
use crate::words::SavedDeal;

/// Stored in postcard, as the state of a [`Snapshot`]. Its [`Dealing`] follows, unless that is the usual.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedDrill {
    /// The version and payload of the list's code. The shelf's copy may be edited meanwhile.
    pub(super) list: (u8, Vec<u8>),
    pub(super) rows: Vec<RowRecord>,
    pub(super) deal: SavedDeal,
    pub(super) mistakes: u32,
    pub(super) combo: Combo,
    pub(super) played_ms: u32,
}

fn read_try(snapshot: &Snapshot) -> Option<(SavedDrill, Key)> {
    let (saved, mut dealing): (_, Dealing) = postcard::from_bytes(&snapshot.state).ok()?;
    Some((saved, dealing.homework()?.key))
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
    let (SavedDrill { list: (version, payload), .. }, key) = read_try(snapshot)?;
    let list = List::unpack(&Envelope { tag: List::TAG, version, payload }).ok()?;
    Some(Homework { list, first: key.first, due: key.due, number: key.number })
}
