//! Lianliankan in a window.
//!
//! [`Gui`] paints the [`screens`] with egui and feeds them the player's input. [`run`] opens
//! the window, and is all that the program needs.

mod access;
mod backend;
mod events;
mod field;
mod gui;
mod peripherals;
mod system;
mod table;

pub use gui::Gui;
pub use peripherals::Peripherals;
pub use system::{Download, OpenError, run};
