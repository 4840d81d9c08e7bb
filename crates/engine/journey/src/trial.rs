//! Where the trials lie on the map, and what opens them. Their boards are in the crate `puzzles`.

use alloc::format;
use alloc::string::String;

use crate::World;

/// A hard little board on a side path of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trial(u8);

impl Trial {
    /// How many each world has.
    const PER_WORLD: u8 = 5;
    /// How many there are.
    pub const COUNT: u8 = Self::PER_WORLD * World::ALL.len() as u8;

    /// The trial of this number, from 1.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::COUNT { Some(Self(number)) } else { None }
    }

    /// Every trial, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// Its place among all trials, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// A name that is never given to another board, such as `garden-trial-1`.
    pub fn id(self) -> String {
        format!("{}-trial-{}", self.world().name(), self.place() + 1)
    }

    /// The world that it is in.
    pub const fn world(self) -> World {
        World::ALL[((self.0 - 1) / Self::PER_WORLD) as usize]
    }

    /// The level that its path leaves from: a world's 9th, 14th, 19th, 24th or 29th.
    pub const fn level(self) -> u32 {
        *self.world().levels().start() + 8 + 5 * self.place() as u32
    }

    /// The stars that open it once its level is reached: two for each level so far, of three.
    pub const fn stars_needed(self) -> u32 {
        2 * self.level()
    }

    const fn place(self) -> u8 {
        (self.0 - 1) % Self::PER_WORLD
    }
}
