//! All that a frontend draws. Texts are translated and safe to print; places are as on the screen.

mod board;
mod contest;
mod detail;
mod menu;
mod photo;
mod picture;
mod qr;
mod table;

pub use board::{
    BoardScreen, Brush, Button, Clock, Combo, GhostRace, Moment, Outlook, Palette, Purpose,
    SoloParts, Timeline,
};
pub use contest::{Contest, Rival};
pub use detail::{Card, Day, Detail, Played, Reach, Stop, TrialStop};
use journey::World;
pub use menu::{
    Banner, Control, Entry, FinalScore, GameResult, Menu, Page, ResultKind, Row, Star, TextTable,
    Thumbnail,
};
pub use photo::{Photo, PhotoFault};
pub use picture::Picture;
use play::{BoardView, CellInfo, Tile, TileSet};
pub use qr::Qr;
use rules::{Cell, Mark, Pos};
pub use table::{DataRow, DataTable, Focus, Sort, TableInput};

use crate::{Locale, Volume};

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
    pub photos: std::sync::Arc<[Photo]>,
}

/// The kinds of screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    /// Rows to choose from.
    Menu(Box<Menu>),
    /// A board with its bar and buttons.
    Board(Box<BoardScreen>),
    /// The drawn handheld.
    Handheld(HandheldScreen),
}

/// What the drawn handheld shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandheldScreen {
    /// The heading of its page or board.
    pub title: String,
    /// Each pixel's place in [`handheld::PALETTE`], in reading order.
    pub pixels: Vec<u8>,
}

/// The player's wishes for the look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The language of every text.
    pub locale: Locale,
    /// The pictures on the tiles.
    pub tile_set: TileSet,
    /// This many kinds, from the first, show the view's photos in their order instead.
    pub photo_tiles: u8,
    /// The view already holds no slides or shakes; the frontend leaves out its own flourishes.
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

    /// A tile's accessible name, such as "cat, ice, C4". It never holds a veiled picture.
    pub fn tile_name(self, tile: &Tile) -> String {
        let cell = (tile.mark != Some(Mark::Veil)).then_some(Cell::Tile(tile.kind));
        let (pos, mark, bonus) = (tile.cell, tile.mark, tile.bonus);
        crate::speech::cell(&CellInfo { pos, cell, mark, bonus, word: None }, self)
    }

    /// The accessible name of a stone or a crate, such as "crate, C4".
    pub fn stone_name(self, pos: Pos, is_crate: bool) -> String {
        let (cell, mark) = (Some(Cell::Stone), is_crate.then_some(Mark::Crate));
        crate::speech::cell(&CellInfo { pos, cell, mark, bonus: None, word: None }, self)
    }
}

/// A labelled value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// Such as "Score".
    pub label: String,
    /// Such as "1230".
    pub value: String,
}
