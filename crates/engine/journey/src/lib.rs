//! The levels of the Journey: ten worlds of thirty, and then dealt ones without end.
//!
//! Every level comes with a line that wins it, and those of the designed levels are replayed when
//! this crate is built. A number gives the same id and board in every release.
//!
//! ```
//! use lianliankan_journey::{Level, World};
//!
//! let level = Level::new(61).expect("levels count from 1");
//! assert_eq!((level.id(), level.world()), ("glacier-ice-cube".into(), World::Glacier));
//! assert!(level.board().is_won_by(level.solution()));
//! ```

#![no_std]

extern crate alloc;

mod dealer;
mod endless;
mod facts;
mod record;
mod trial;
mod world;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, Pair};

pub use facts::{has_new_gravity, new_mark, par_ms};
use record::{COLUMNS, Record};
pub use trial::Trial;
pub use world::World;

/// How many levels are designed. The endless ones follow.
pub const DESIGNED: u32 = World::ALL.len() as u32 * World::LEVELS;

// `TABLE` holds the columns of `levels.txt`, each as one word for each of its `ROWS` levels.
include!(concat!(env!("OUT_DIR"), "/columns.rs"));
const _: () = assert!(ROWS == DESIGNED, "levels.txt needs thirty levels for each world");
const IDS: usize = 0;
const ENDLESS: &str = "endless-";

/// One level of the Journey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    number: u32,
    board: Board,
    solution: Vec<Pair>,
}

impl Level {
    /// The level of this number. Only 0 has none.
    pub fn new(number: u32) -> Option<Self> {
        let pattern = Some(endless::pattern(number)).filter(|&pattern| pattern > 0)?;
        let record = Record::read(core::array::from_fn(|index| word(index, pattern)));
        let record = record.expect("the build script read this level");
        let Record { board, solution, .. } =
            if number > DESIGNED { endless::deal(number, record) } else { record };
        Some(Self { number, board, solution })
    }

    /// The designed levels, in order.
    pub fn designed() -> impl Iterator<Item = Self> {
        (1..=DESIGNED).filter_map(Self::new)
    }

    /// Its place in the Journey, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// A name that is never given to another board, such as `garden-tulip` or `endless-301`.
    pub fn id(&self) -> String {
        match self.number {
            ..=DESIGNED => word(IDS, self.number).into(),
            number => format!("{ENDLESS}{number}"),
        }
    }

    /// The world whose look it has.
    pub fn world(&self) -> World {
        World::of(self.number)
    }

    /// The board, of at most 8 columns and 12 rows, with kinds below 24.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A line that wins the board.
    pub fn solution(&self) -> &[Pair] {
        &self.solution
    }

    /// See [`par_ms`].
    pub fn par_ms(&self) -> u32 {
        par_ms(self.number)
    }
}

fn column(index: usize) -> impl Iterator<Item = &'static str> {
    TABLE[index].split(' ')
}

/// A designed level's field in column `index` of `levels.txt`.
fn word(index: usize, number: u32) -> &'static str {
    column(index).nth(number as usize - 1).expect("each column has a word for each level")
}
