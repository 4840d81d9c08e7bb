//! Saved word boards and races on this device, one of each kind.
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
    /// An import never replaces what is being played here.
    fn merge(&mut self, theirs: Self) {
        self.0 = self.0.take().or(theirs.0);
    }
}

impl Profile {
    pub(crate) fn snapshot(&self, kind: SnapshotKind) -> Option<&Snapshot> {
        let snapshot = match kind {
            SnapshotKind::WordBoard => &self.word_board.0,
            SnapshotKind::Homework => &self.homework.0,
            SnapshotKind::ComputerRace => &self.computer_race.0,
            SnapshotKind::TwoPlayerRace => &self.two_player_race.0,
        };
        // Another tab may have emptied the slot by finishing the game.
        snapshot.as_ref().filter(|_| !self.store.text(kind.slot()).is_empty())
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
        self.update(&[kind.slot()], |all| match kind {
            SnapshotKind::WordBoard => all.word_board.0 = snapshot,
            SnapshotKind::Homework => all.homework.0 = snapshot,
            SnapshotKind::ComputerRace => all.computer_race.0 = snapshot,
            SnapshotKind::TwoPlayerRace => all.two_player_race.0 = snapshot,
        });
    }
}
