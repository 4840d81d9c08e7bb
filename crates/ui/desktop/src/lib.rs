//! Lianliankan in a window.
//!
//! [`Gui`] paints the [`screens`] with egui and feeds them the player's input. [`run`] opens
//! the window, and is all that the program needs.

mod access;
mod backend;
mod desktop;
mod events;
mod field;
mod gui;
mod peripherals;
mod table;

pub use desktop::{OpenError, run};
pub use gui::Gui;
pub use peripherals::Peripherals;
