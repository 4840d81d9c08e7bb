//! All that a face draws. Texts are translated and safe to print; places are as on the screen.

mod board;
mod bonus;
mod contest;
mod detail;
mod menu;
mod photo;
mod picture;
mod qr;
mod table;
mod word_tile;
mod world;

use alloc::boxed::Box;
use alloc::string::String;

use serde::{Deserialize, Serialize};

pub use board::{Arrow, BoardView, ClearedMark, LinkView, Point, Tile};
pub use bonus::Bonus;
pub use contest::{Contest, Rival};
pub use detail::{Card, Day, Detail, Played, Reach, Stop};
pub use menu::{Banner, Control, Entry, Menu, Page, Row, Sheet, Star, Tally, Thumbnail};
pub use photo::{Photo, PhotoFault};
pub use picture::Picture;
pub use qr::Qr;
pub use table::{Brush, Button, Clock, Combo, Outlook, Palette, Purpose, Race, Table, Winnability};
pub use word_tile::WordTile;
pub use world::World;

use crate::{Face, Language, Locale, Volume};

/// One frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Changes exactly when another screen shows. A press that was aimed at one screen must not be
    /// tested against the next.
    pub id: u32,
    /// The screen.
    pub screen: Screen,
    /// A passing message, shown over the screen without taking input. It may need to wrap.
    pub notice: Option<String>,
    /// Words that say that progress is unsaved, for as long as it is. They must hide nothing.
    pub unsaved: Option<&'static str>,
    /// How to draw.
    pub style: Style,
    /// The player's photos, for whatever names one by its id.
    #[cfg(feature = "full")]
    pub photos: alloc::sync::Arc<[Photo]>,
}

/// The two kinds of screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    /// Rows to choose from.
    Menu(Box<Menu>),
    /// A board with its bar and buttons.
    Table(Box<Table>),
}

/// The player's wishes for the look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Which face to show.
    pub face: Face,
    /// The language of every text.
    pub locale: Locale,
    /// The nearer of English and Chinese.
    pub language: Language,
    /// The pictures on the tiles.
    pub tile_set: TileSet,
    /// This many kinds, from the first, show the view's photos in their order instead.
    pub photo_tiles: u8,
    /// The view already holds no slides or shakes; the face leaves out its own flourishes.
    pub reduced_motion: bool,
    /// Stronger colours and outlines.
    pub high_contrast: bool,
    /// Whether the window should fill the screen.
    pub full_screen: bool,
    /// Whose ground, tiles and pictures to show, if not the classic table's.
    pub world: Option<World>,
    /// Whose tune to play while the game is in sight, and how loud.
    pub music: Option<(World, Volume)>,
    /// The size of text, from 100 to 200.
    pub text_percent: u16,
    /// The player wants tiles of [`Style::LARGE_TILE`], and their hand may tremble.
    pub large_tiles: bool,
}

impl Style {
    /// The least side of a large tile, in points.
    pub const LARGE_TILE: u32 = 48;
}

/// The pictures on the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TileSet {
    /// Animals, fruit and things.
    #[default]
    Pictures,
    /// Mahjong faces.
    Mahjong,
}

/// A labelled value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// Such as "Score".
    pub label: String,
    /// Such as "1230".
    pub value: String,
}
