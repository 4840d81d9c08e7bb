//! Seeds for dealing and shuffling.

use std::hash::{BuildHasher, RandomState};

/// JavaScript and `jq` keep whole numbers exact only up to here.
const EXACT_IN_JSON: u64 = (1 << 53) - 1;

/// A seed that differs with each call.
pub(crate) fn random() -> u64 {
    RandomState::new().hash_one(()) & EXACT_IN_JSON
}

/// A seed for each board. They leap rather than count, so that runs from seeds 1 and 2 share no board.
pub(crate) fn starting_at(first: Option<u64>) -> impl Iterator<Item = u64> {
    let leap = |seed: &u64| seed.wrapping_add(0x9e37_79b9_7f4a_7c15) & EXACT_IN_JSON;
    std::iter::successors(Some(first.unwrap_or_else(random)), move |seed| Some(leap(seed)))
}
