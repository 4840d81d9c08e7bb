//! Lianliankan on a 160 × 120 screen with a pad and three buttons.
//!
//! The firmware, the window and the browser all show the pixels of one [`Screen`].
//!
//! ```
//! use app::{App, Config, MemoryStorage, Platform};
//! use lianliankan_handheld::{Button, HEIGHT, Screen, WIDTH};
//!
//! let mut app = App::new(Config::new(Platform::Device, 7), Box::new(MemoryStorage::default()));
//! let mut screen = Screen::new();
//! if let Some(input) = screen.press(Button::A) {
//!     app.handle(input);
//! }
//! screen.draw(&app.view());
//! assert_eq!(screen.rgb().count(), WIDTH * HEIGHT);
//! ```

#![no_std]

extern crate alloc;

mod art;
mod bar;
mod board;
mod canvas;
mod content;
mod font;
mod heading;
mod menu;
mod palette;
mod rows;
#[cfg(test)]
mod tests;
mod text;

use app::{Action, Input, View};
use embedded_graphics::geometry::Dimensions;
use rules::Direction;

use canvas::Canvas;
use menu::Scroll;
use palette::Colour;
pub use palette::PALETTE;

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
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

/// The handheld's picture.
#[derive(Debug, Default)]
pub struct Screen {
    canvas: Canvas,
    scroll: Scroll,
}

impl Screen {
    /// A black screen.
    pub fn new() -> Self {
        Self::default()
    }

    /// What a press means to the app. It means nothing if it scrolled a long page instead, which
    /// the next [`draw`](Self::draw) shows.
    pub fn press(&mut self, button: Button) -> Option<Input> {
        if self.scroll.takes(button) {
            return None;
        }
        Some(match button {
            Button::Up => Input::Direction(Direction::Up),
            Button::Down => Input::Direction(Direction::Down),
            Button::Left => Input::Direction(Direction::Left),
            Button::Right => Input::Direction(Direction::Right),
            Button::A => Input::Confirm,
            Button::B => Input::Back,
            Button::Menu => Input::Action(Action::Pause),
        })
    }

    /// Replaces the picture with this view's.
    pub fn draw(&mut self, view: &View) {
        let canvas = &mut self.canvas;
        if view.style.high_contrast {
            canvas.fill(canvas.bounding_box(), Colour::NIGHT);
        } else {
            canvas.wallpaper(art::LATTICE);
        }
        let mut message = view.notice.as_deref();
        let side = match &view.screen {
            app::Screen::Menu(menu) => {
                menu::draw(canvas, menu, view.style, &mut self.scroll);
                text::Side::Top
            }
            app::Screen::Table(table) => {
                self.scroll = Scroll::default();
                board::draw_table(canvas, &table.board, view.style);
                bar::draw(canvas, table);
                message = message.or(table.caption.as_deref());
                board::side_away_from_cursor(&table.board)
            }
        };
        if let Some(message) = message {
            text::toast(canvas, message, side);
        }
    }

    /// Each pixel's place in [`PALETTE`], in reading order.
    pub fn indices(&self) -> &[u8] {
        self.canvas.pixels()
    }

    /// Each pixel's red, green and blue, in reading order.
    pub fn rgb(&self) -> impl ExactSizeIterator<Item = [u8; 3]> + '_ {
        self.indices().iter().map(|&index| PALETTE[usize::from(index)])
    }
}
