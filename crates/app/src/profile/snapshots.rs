//! Saved word boards and races on this device: one of each kind, and a try at each homework.
//!
//! A solo game is saved as a log of moves. These are saved as their state, which only their own
//! scene can read, so the home screen offers them without the code of rooms or word lists.

use i18n::{Text, pairs, together};
use rules::Title;
use serde::{Deserialize, Serialize};

use super::data::Part;
use super::{Profile, Saved};
use crate::Slot;
use crate::codec::Stored;
use crate::storage::slots;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SnapshotKind {
    WordBoard,
    /// A word board that counts, kept apart so that practice does not replace it.
    Homework,
    ComputerRace,
    TwoPlayerRace,
}

impl SnapshotKind {
    pub(super) const ALL: [Self; 4] =
        [Self::WordBoard, Self::Homework, Self::ComputerRace, Self::TwoPlayerRace];

    fn slot(self) -> Slot {
        match self {
            Self::WordBoard => slots::WORD_BOARD,
            Self::Homework => slots::HOMEWORK,
            Self::ComputerRace => slots::COMPUTER_RACE,
            Self::TwoPlayerRace => slots::TWO_PLAYER_RACE,
        }
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Self::WordBoard => pairs::WORD_PAIRS,
            Self::Homework => i18n::homework::HOMEWORK,
            Self::ComputerRace => together::COMPUTER,
            Self::TwoPlayerRace => together::TWO,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    /// Orders it among all saved games.
    pub(super) stamp: u32,
    /// A word list's title, or else empty.
    pub(crate) title: Title,
    /// A change to what this holds needs a new version of the slot's tag.
    pub(crate) state: Vec<u8>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct SnapshotSlot<const TAG: u8>(Option<Snapshot>);

pub(super) type WordBoardSlot = SnapshotSlot<b'V'>;
pub(super) type RaceSlot = SnapshotSlot<b'M'>;

impl<const TAG: u8> Stored for SnapshotSlot<TAG> {
    const TAG: u8 = TAG;
}

impl<const TAG: u8> Part for SnapshotSlot<TAG> {
    const CAN_BE_EMPTIED: bool = true;

    /// An import never replaces what is being played here.
    fn merge(&mut self, theirs: Self) {
        self.0 = self.0.take().or(theirs.0);
    }
}

/// Two school terms of weekly homework, none of it finished.
const MOST_TRIES: usize = 30;

/// The tries at homework that have no result card yet, the latest last.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tries(Vec<Snapshot>);

impl Stored for Tries {
    const TAG: u8 = WordBoardSlot::TAG;
}

impl Part for Tries {
    const CAN_BE_EMPTIED: bool = true;

    fn merge(&mut self, theirs: Self) {
        if self.0.is_empty() {
            *self = theirs;
        }
    }
}

impl Profile {
    pub(crate) fn tries(&self) -> &[Snapshot] {
        &self.homework.0
    }

    /// Replaces the try that `is_own` picks with one of this title and state, or with none.
    pub(crate) fn put_try(
        &mut self,
        is_own: impl Fn(&Snapshot) -> bool,
        new: Option<(Title, Vec<u8>)>,
    ) {
        let new = new.map(|(title, state)| Snapshot { stamp: self.next_stamp(), title, state });
        self.update_homework(|Tries(tries)| {
            tries.retain(|it| !is_own(it));
            tries.extend(new);
            tries.drain(..tries.len().saturating_sub(MOST_TRIES));
        });
    }

    pub(crate) fn snapshot(&self, kind: SnapshotKind) -> Option<&Snapshot> {
        match kind {
            SnapshotKind::WordBoard => self.word_board.0.as_ref(),
            SnapshotKind::Homework => self.homework.0.last(),
            SnapshotKind::ComputerRace => self.computer_race.0.as_ref(),
            SnapshotKind::TwoPlayerRace => self.two_player_race.0.as_ref(),
        }
    }

    /// The snapshot that was played last, if that was after `game`. Two players need a window.
    pub(crate) fn snapshot_after(
        &self,
        game: Option<&Saved>,
        has_window: bool,
    ) -> Option<SnapshotKind> {
        let stamp = |kind: SnapshotKind| self.snapshot(kind).map(|snapshot| snapshot.stamp);
        let can_play = |kind: &SnapshotKind| has_window || *kind != SnapshotKind::TwoPlayerRace;
        let latest = SnapshotKind::ALL.into_iter().filter(can_play).max_by_key(|&it| stamp(it))?;
        (stamp(latest) > game.map(|game| game.stamp)).then_some(latest)
    }

    pub(crate) fn save_snapshot(&mut self, kind: SnapshotKind, title: Title, state: Vec<u8>) {
        self.put_snapshot(kind, Some(Snapshot { stamp: self.next_stamp(), title, state }));
    }

    pub(crate) fn discard_snapshot(&mut self, kind: SnapshotKind) {
        self.put_snapshot(kind, None);
        self.flush();
    }

    /// Treats a snapshot that its scene has refused as damaged data: it is kept aside and reported.
    pub(crate) fn set_snapshot_aside(&mut self, kind: SnapshotKind) {
        self.store.check(kind.slot(), &mut |_| Err(rules::CodeError::Damaged));
        self.put_snapshot(kind, None);
    }

    fn put_snapshot(&mut self, kind: SnapshotKind, snapshot: Option<Snapshot>) {
        match kind {
            SnapshotKind::WordBoard => self.update_word_board(|it| it.0 = snapshot),
            SnapshotKind::Homework => self.update_homework(|Tries(tries)| {
                tries.pop();
                tries.extend(snapshot);
            }),
            SnapshotKind::ComputerRace => self.update_computer_race(|it| it.0 = snapshot),
            SnapshotKind::TwoPlayerRace => self.update_two_player_race(|it| it.0 = snapshot),
        }
    }
}
