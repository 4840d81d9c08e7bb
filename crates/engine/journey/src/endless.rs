//! The levels after the last designed one: its shapes and marks again, dealt afresh.
//!
//! They keep the waves of five. Each wave visits one of the later worlds, and each of its levels
//! takes after one that stands at the same step of a wave there.

use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use crate::dealer::{self, Recipe, below};
use crate::record::Record;
use crate::{DESIGNED, World};

const WAVE: u32 = 5;
/// Earlier worlds are too easy by now.
const FIRST_WORLD: World = World::Harbour;
const SLACK: u8 = 5;
const TRIES: usize = 16;

/// The designed level that gives a level its shape: itself, if it is one.
pub(crate) fn pattern(number: u32) -> u32 {
    if number <= DESIGNED {
        return number;
    }
    let (wave, step) = ((number - 1) / WAVE, (number - 1) % WAVE);
    let worlds = &World::ALL[FIRST_WORLD.index()..];
    // Both strides are prime to their counts, so 35 waves pass before one comes again.
    let world = worlds[wave as usize * 3 % worlds.len()];
    // A world's first wave starts with its lesson, and is left out.
    world.levels().start() + (1 + wave * 2 % 5) * WAVE + step
}

/// Deals the level of this number on its pattern.
pub(crate) fn deal(number: u32, pattern: Record) -> Record {
    let Record { par_seconds, board: shape, solution } = pattern;
    let mut random = Pcg32::seed_from_u64(number.into());
    let used = shape.grid().tiles().fold(0_u64, |used, (_, kind)| used | 1 << kind.index());
    let spread = 1 + below(&mut random, 4) as i8;
    let recipe = Recipe { kinds: used.count_ones() as usize, slack: SLACK };
    let solution =
        (0..TRIES).find_map(|_| dealer::clear(&shape, spread, &mut random)).unwrap_or(solution);
    Record { par_seconds, board: dealer::fill(&shape, &solution, recipe, &mut random), solution }
}
