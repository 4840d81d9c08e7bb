//! Lianliankan in a window.
//!
//! [`Gui`] paints the [`screens`] with egui and feeds them the player's input. What differs between a
//! window and a page is behind [`Host`]. On the desktop, [`run`] opens the window and is all that
//! is needed.

mod access;
mod backend;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod events;
mod field;
mod gui;
mod host;
mod table;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{OpenError, run};
pub use gui::Gui;
pub use host::Host;
