//! Lianliankan in a browser page: the half in WebAssembly. The other half is in `web/src`.
//!
//! The page makes a `Game` and tells it what happens. The game paints the `screens` crate's shapes
//! on a 2D canvas, and asks the page for whatever else only a page can do. On other targets this
//! crate is empty.

#![cfg(target_arch = "wasm32")]

mod controls;
mod game;
mod mirror;
mod opening;
mod page;
mod painter;
mod parts;
mod photos;
mod socket;
mod sprites;
mod storage;
mod surface;
mod table;

pub use game::Game;
pub use page::Page;
pub use table::TableView;
