//! The screens, modes and records that every face of Lianliankan shares.
//!
//! A face owns layout and hit-testing, and nothing else. Each time it wakes, it
//!
//! 1. gives the time to [`App::tick`],
//! 2. gives each [`Input`] to [`App::handle`], in order,
//! 3. calls [`App::think`] while that returns `true` and the frame has time to spare,
//! 4. carries out [`App::take_effects`],
//! 5. draws [`App::view`], and
//! 6. sleeps until there is input or [`App::wake_in_ms`] has passed.
//!
//! Without the feature `full`, which is on by default, there is only what the handheld plays.

#![no_std]
// The firmware shares files with the whole game, and its linker drops what it does not use.
#![cfg_attr(not(feature = "full"), allow(dead_code, unused, irrefutable_let_patterns))]

extern crate alloc;

// Past the first group, a module uses only those above it. A test holds to that.

// What a face sees.
mod config;
mod effect;
mod input;
mod storage;
mod view;

// The game's own facts, which know no screen.
mod facing;

mod text;

mod codec;
mod levels;
#[cfg(feature = "full")]
mod worlds;

mod mode;

mod draft;
mod session;
#[cfg(feature = "full")]
mod titles;

mod progress;

// What scenes are made of.
mod notice;

mod context;

mod plan;
mod stage;
mod step;

#[cfg(feature = "full")]
mod pairs;
mod parts;
#[cfg(feature = "full")]
mod photos;

mod knob;
mod route;

mod form;
#[cfg(feature = "full")]
mod opening;

mod scene;

// The scenes, which reach each other only by routes.
mod scenes;

mod router;

mod app;

pub use app::App;
pub use config::{Abilities, Config, Date, Face, Language, Platform};
pub use effect::{Effect, Sound, Volume};
pub use input::{Action, Input};
pub use session::read_saved_game;
pub use storage::{MemoryStorage, Slot, Storage, StorageError};
pub use view::{
    Arrow, Banner, BoardView, Bonus, Brush, Button, Card, Clock, Combo, Contest, Control, Day,
    Detail, Entry, Fact, Line, Menu, Outlook, Page, Palette, Parting, Photo, PhotoFault, Picture,
    Placard, Played, Point, Purpose, Qr, Race, Reach, Rival, Row, Screen, Sheet, Standing, Star,
    Stop, Style, Table, Tally, Thumbnail, Tile, TileSet, View, World,
};
pub use words::Locale;
