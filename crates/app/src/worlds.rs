//! The worlds of the Journey, as a face knows them.

use core::ops::RangeInclusive;

use crate::World;
use crate::text::Text;

// The firmware has looks but no levels, so each of the two crates has its own list.
const _: () = assert!(World::ALL.len() == journey::World::ALL.len());
const _: () = assert!(World::ALL.len() == i18n::journey::WORLDS.len());

impl World {
    /// The world that a level lies in.
    pub(crate) fn of(number: u32) -> Self {
        Self::ALL[journey::World::of(number).index()]
    }

    /// The numbers of its designed levels.
    pub(crate) fn levels(self) -> RangeInclusive<u32> {
        journey::World::ALL[self.index()].levels()
    }

    pub(crate) fn name(self) -> Text {
        i18n::journey::WORLDS[self.index()]
    }

    /// Its name where it is stored.
    pub(crate) fn key(self) -> &'static str {
        journey::World::ALL[self.index()].name()
    }
}

pub(crate) fn opens_its_world(number: u32) -> bool {
    number == *World::of(number).levels().start()
}

pub(crate) fn is_finale(number: u32) -> bool {
    number == *World::of(number).levels().end()
}
