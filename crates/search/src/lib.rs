//! Deals, shuffles, solves and rates Lianliankan boards.
//!
//! Results depend only on the arguments, never on the platform or a clock. A later release may
//! deal another board from the same seed, so store boards, not seeds.
//!
//! ```
//! use lianliankan_search::{Solver, Verdict, deal};
//! use rules::{Board, Cell, Edge, Gravity, Grid, Kind};
//!
//! let shape = Grid::filled(10, 6, Cell::Tile(Kind::default()))?;
//! let dealt = deal(&Board::new(shape, Gravity::Down, Edge::Open), 15, 7)?;
//! assert!(dealt.board.is_won_by(&dealt.solution));
//!
//! let verdict = Solver::new(&dealt.board).step(1_000_000);
//! assert!(matches!(verdict, Verdict::Winnable(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![no_std]

extern crate alloc;

mod deal;
mod random;
mod rating;
mod solver;

pub use deal::{Deal, DealError, deal, shuffle};
pub use rating::{Difficulty, Rating, difficulty};
pub use solver::{Loss, Solver, Verdict};
