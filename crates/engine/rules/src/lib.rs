//! The rules of Lianliankan: boards, links, gravity, marks, games and share codes.
//!
//! Everything here is exact and repeatable: integers only, with no clock, randomness or I/O.
//! Stored games replay through this crate, so what it computes never changes between releases.
//!
//! ```
//! use lianliankan_rules::{Board, Edge, Game, Gravity, Terms};
//!
//! let grid = "AB\nBA\nCC".parse()?;
//! let board = Board::new(grid, Gravity::Down, Edge::Open);
//! let pair = board.pairs()[0];
//!
//! let mut game = Game::new(board, Terms::default());
//! assert_eq!(game.play(pair)?.link.turns(), 0);
//! assert_eq!(game.score(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without the default feature `marks`, no board can carry a [`Mark`], and the code that handles
//! them is left out of a program.

#![no_std]

extern crate alloc;

mod board;
mod cell;
mod combo;
pub mod envelope;
mod game;
mod gravity;
mod grid;
mod layer;
mod link;
mod log;
mod mark;
mod obstacles;
mod playfield;
mod printable;
mod share;
mod wire;

pub use board::{Board, Move, MoveError};
pub use cell::{Cell, Kind, Pair, Pos};
pub use combo::Combo;
pub use envelope::CodeError;
pub use game::{Action, Aids, Event, Game, GameError, Outcome, Terms, WhenStuck};
pub use gravity::{Direction, Gravity, Slide, UnknownGravity};
pub use grid::{Grid, GridError};
pub use link::{Edge, Link, Spot, UnknownEdge};
pub use mark::{Colour, Mark, MarkError};
pub use playfield::Playfield;
pub use printable::printable;
pub use share::{Share, Shared, Title};
