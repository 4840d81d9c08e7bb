//! Lianliankan in a window or a browser.
//!
//! [`Gui`] draws an [`app::App`] with egui and feeds it the player's input. What differs between a
//! window and a page is behind [`Host`]. On the desktop, [`run`] opens the window and is all that
//! is needed.

mod board;
mod console;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod field;
mod gui;
mod host;
mod keys;
mod menu;
mod paint;
mod pointer;
mod scroll;
mod stage;
mod table;
mod target;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{OpenError, run};
pub use gui::Gui;
pub use host::Host;
