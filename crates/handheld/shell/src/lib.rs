//! Lianliankan on a 160 × 120 screen with a pad and three buttons: a small shell on `play`.
//!
//! The firmware, the window and the browser all run one [`Handheld`], each as its [`Host`].
//!
//! ```
//! use lianliankan_handheld::{Button, HEIGHT, Handheld, Page, Standalone, WIDTH};
//!
//! let (mut handheld, mut host) = (Handheld::default(), Standalone::new(7, &[], 8000));
//! handheld.press(Button::A, &mut host);
//! handheld.draw(&mut host);
//! assert_eq!(handheld.menu(&host).map(|menu| menu.page), Some(Page::Intro));
//! assert_eq!(handheld.screen().rgb().count(), WIDTH * HEIGHT);
//! ```

#![no_std]

extern crate alloc;

mod draw;
mod host;
mod menu;
mod pages;
mod shell;
mod standalone;
#[cfg(test)]
mod tests;

pub use draw::{PALETTE, Screen};
pub use host::{Host, SLOTS, Settings};
pub use menu::{Fact, Menu, Page, Row};
use rules::Direction;
pub use shell::Handheld;
pub use standalone::Standalone;

/// The screen's width in pixels.
pub const WIDTH: usize = 160;
/// The screen's height in pixels.
pub const HEIGHT: usize = 120;

/// One of the handheld's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// The pad's upper arm.
    Up,
    /// The pad's lower arm.
    Down,
    /// The pad's left arm.
    Left,
    /// The pad's right arm.
    Right,
    /// Chooses.
    A,
    /// Releases the choice, pauses or goes back.
    B,
    /// Pauses and resumes.
    Menu,
}

impl Button {
    /// All seven, in the order of their declaration.
    pub const ALL: [Self; 7] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::A, Self::B, Self::Menu];

    /// How long a button is held before it first repeats.
    pub const REPEAT_DELAY_MS: u32 = 280;
    /// The time between later repeats.
    pub const REPEAT_MS: u32 = 90;

    /// Whether holding it presses it again and again.
    pub fn repeats(self) -> bool {
        self.direction().is_some()
    }

    /// Where an arm of the pad points.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            Self::A | Self::B | Self::Menu => None,
        }
    }
}
