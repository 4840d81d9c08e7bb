//! The screens, modes and profile that every frontend of Lianliankan shares.
//!
//! A frontend owns layout and hit-testing, and nothing else. Each time it wakes, it
//!
//! 1. gives the time to [`App::tick`],
//! 2. gives each [`Input`] to [`App::handle`], in order,
//! 3. calls [`App::think`] while that returns `true` and the frame has time to spare,
//! 4. carries out [`App::take_effects`],
//! 5. draws [`App::view`], and
//! 6. sleeps until there is input or [`App::wake_in_ms`] has passed.

// Past the first group, a module uses only those above it. A test holds to that. The blank lines
// within a group keep rustfmt from sorting it.

// What a frontend sees.
mod config;
mod effect;
mod input;
mod storage;
mod view;

// The game's own facts, which know no screen.
mod text;

mod codec;
mod draft;
mod lesson_board;
mod share_title;
mod speech;

mod profile;

// What scenes are made of.
mod context;

mod photos;
mod step;
mod verdict;
mod widgets;

mod route;
mod setting;

mod form;
mod result_intake;

mod opening;

mod scene;

// The scenes. One leads to another only by a route.
mod solo;

mod coach;
mod editor;
mod embedded_handheld;
mod modes;
mod words;

mod classes;

mod menus;
mod rooms;

// The stack of scenes.
mod router;

mod app;

pub use app::App;
pub use config::{Abilities, Config, Platform};
pub use effect::Effect;
pub use i18n::Locale;
pub use input::{Action, Input};
pub use journey::World;
pub use play::{
    Arrow, BoardView, Bonus, ClearedMark, Date, LinkView, Point, Slot, Sound, Tile, TileSet,
    Volume, Winnability, WordTile, read_saved_game,
};
pub use storage::{MemoryStorage, Storage, StorageError, holds_own_work};
pub use view::{
    Banner, BoardScreen, Brush, Button, Card, Clock, Combo, Contest, Control, DataRow, DataTable,
    Day, Detail, Entry, Fact, FinalScore, Focus, GameResult, GhostRace, HandheldScreen, Menu,
    Moment, Outlook, Page, Palette, Photo, PhotoFault, Picture, Played, Purpose, Qr, Reach,
    ResultKind, Rival, Row, Screen, SoloParts, Sort, Star, Stop, Style, TableInput, TextTable,
    Thumbnail, Timeline, TrialStop, View,
};
