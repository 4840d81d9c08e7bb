//! Deals, shuffles, solves and rates Lianliankan boards.
//!
//! Results depend only on the arguments and features, never on the platform or a clock. A later
//! release may deal another board from the same seed, so store boards, not seeds.
//!
//! ```
//! # use rules as lianliankan_rules;
//! use lianliankan_rules::{Board, Cell, Edge, Gravity, Grid, Kind};
//! use lianliankan_search::{Solver, Verdict, deal};
//!
//! let shape = Grid::filled(10, 6, Cell::Tile(Kind::default()))?;
//! let dealt = deal(&Board::new(shape, Gravity::Down, Edge::Open), 15, 7)?;
//! assert!(dealt.board.is_won_by(&dealt.solution));
//!
//! let verdict = Solver::new(&dealt.board).step(1_000_000);
//! assert!(matches!(verdict, Verdict::Winnable(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(test), no_std)]

extern crate alloc;
#[cfg(test)]
extern crate self as lianliankan_search;

mod anneal;
mod choice;
mod deal;
mod exhaust;
#[cfg(feature = "packed")]
mod packed;
mod pairing;
mod plan;
mod position;
mod random;
mod rating;
mod regions;
mod review;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod thaw;

pub use deal::{
    Band, BandDealer, Deal, DealError, Marking, deal, deal_in_band, deal_marked, shuffle,
};
pub use rating::{Difficulty, Rating, difficulty};
pub use review::{Cause, Explainer, LineError, Reason, Review};
pub use solver::{Loss, Solver, Verdict};
