//! The screens of Lianliankan: layout, painting and hit-testing, for a window and a page alike.
//!
//! A [`Driver`] owns the game. Its frontend passes on each [`Event`] as it arrives, and asks for a
//! [`Frame`], which is a list of [`Shape`]s. All that the screens ask of the frontend in return is in
//! [`Backend`]. There is no font, rasteriser or clock here.
//!
//! ```
//! use app::{App, Config, MemoryStorage, Platform};
//! use lianliankan_screens::emath::{Pos2, Rect, vec2};
//! use lianliankan_screens::{Backend, Driver, Font, Role};
//!
//! struct Typewriter;
//!
//! impl Backend for Typewriter {
//!     fn measure(&mut self, line: &str, font: Font) -> f32 {
//!         line.chars().count() as f32 * font.size * 0.6
//!     }
//! }
//!
//! let app = App::new(Config::new(Platform::Desktop, 7), Box::new(MemoryStorage::default()));
//! let mut driver = Driver::new(app);
//! let window = vec2(390.0, 844.0);
//! driver.resize(window, Rect::from_min_size(Pos2::ZERO, window), 3.0);
//! assert!(!driver.frame(0.0, &mut Typewriter).shapes.is_empty());
//! assert!(driver.targets().iter().any(|target| target.role == Role::Button));
//! ```

mod board;
mod board_screen;
pub mod damage;
mod driver;
mod event;
mod handheld_case;
mod keys;
mod map;
mod menu;
mod navigation;
mod notice;
mod pads;
mod paint;
mod pointer;
mod presenter;
mod scroll;
mod shape;
mod target;
mod theme;

pub use driver::{Driver, Field, Frame};
pub use event::{Event, Key, Modifiers, MouseButton, Pointer};
pub use menu::table::TableArea;
pub use pads::Pad;
pub use paint::sprite::{Picture, Source, Sprite};
pub use shape::{Backend, Font, Shape};
pub use target::{Role, Target};
pub use {ecolor, emath};
