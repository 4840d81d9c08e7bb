//! A board at one instant of its animation.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use rules::{Direction, Edge, Kind, Mark, Pos};

use super::{Bonus, Style, WordTile};
use crate::text;

/// A place on or around a board, in 256ths of a cell from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Downward.
    pub y: i32,
}

impl Point {
    /// The side of a cell.
    pub const CELL: i32 = 256;

    /// The centre of a cell.
    pub fn of(pos: Pos) -> Self {
        Self::centre(pos.row.into(), pos.column.into())
    }

    pub(crate) fn centre(row: i32, column: i32) -> Self {
        Self { x: column * Self::CELL + Self::CELL / 2, y: row * Self::CELL + Self::CELL / 2 }
    }

    pub(crate) fn shifted(self, right: i32) -> Self {
        Self { x: self.x + right, ..self }
    }

    /// The cell that holds this point, which may be past the board's far sides.
    pub(crate) fn cell(self) -> Option<Pos> {
        let index = |along: i32| u8::try_from(along.div_euclid(Self::CELL)).ok();
        Some(Pos::new(index(self.y)?, index(self.x)?))
    }
}

/// A board to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// The width in cells.
    pub columns: u8,
    /// The height in cells.
    pub rows: u8,
    /// With an open edge, leave a margin for lines; with a closed one, show a wall.
    pub edge: Edge,
    /// The tiles, in reading order of their cells.
    pub tiles: Vec<Tile>,
    /// On a board of word pairs, the face of every tile that was dealt. Its kinds must not show.
    pub word_tiles: Vec<WordTile>,
    /// The stones.
    pub stones: Vec<Pos>,
    /// Those of the stones that are crates.
    pub crates: Vec<Pos>,
    /// The keyboard's cursor. Pointer platforms get it only once a key has been used.
    pub cursor: Option<Pos>,
    /// The matches still showing, oldest first.
    pub links: Vec<LinkView>,
    /// The marks that have just gone.
    pub cleared_marks: Vec<ClearedMark>,
    /// Arrows that show the gravity, on the board's rim.
    pub arrows: Vec<Arrow>,
    /// How far the tiles have appeared after a deal or a shuffle, from 0 to 1000.
    pub dealt_permille: u16,
}

impl BoardView {
    /// The face of the tile that was dealt to a cell, on a board of word pairs.
    pub fn word_tile(&self, cell: Pos) -> Option<&WordTile> {
        self.word_tiles.iter().find(|word_tile| word_tile.cell == cell)
    }
}

/// A tile to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Its picture.
    pub kind: Kind,
    /// The cell it belongs to now.
    pub cell: Pos,
    /// Where its centre is drawn, with slides and shakes eased already.
    pub at: Point,
    /// It is the first of a pair: the coral mark, or the handheld's red box.
    pub chosen: bool,
    /// It is one of the two that a hint or the lesson points at.
    pub hinted: bool,
    /// Its kind is marked by the player or, in the editor, has an odd count.
    pub highlighted: bool,
    /// It was just refused, because no line fits.
    pub refused: bool,
    /// The ice, lock, key, bomb or veil on it.
    pub mark: Option<Mark>,
    /// The flower or season to show in place of its kind's picture.
    pub bonus: Option<Bonus>,
}

impl Tile {
    /// Whether a veil hides its picture, which a face must then neither show nor speak.
    pub fn is_face_down(&self) -> bool {
        self.mark == Some(Mark::Veil) && !self.chosen
    }

    /// The accessible name, such as "cat, C4" or "cat, ice, C4". It never holds a veiled picture.
    pub fn name(&self, style: Style) -> String {
        let picture = match self.bonus.filter(|_| self.kind.index() >= style.photo_tiles.into()) {
            Some(bonus) => bonus.name().get(style.locale).into(),
            None => text::tile_name(self.kind, style),
        };
        let picture = (self.mark != Some(Mark::Veil)).then_some(picture.as_str());
        format!("{}, {}", text::marks::with_mark(picture, self.mark, style.locale), self.cell)
    }
}

/// A match that is still showing. Its two tiles are gone from the board: draw them bursting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkView {
    /// The centres of the first tile, each corner and the second tile. Corners may lie half a cell
    /// outside the board.
    pub path: Vec<Point>,
    /// The picture on the two tiles.
    pub kind: Kind,
    /// The flowers or seasons that the first and the second show in its place.
    pub bonuses: [Option<Bonus>; 2],
    /// The points to float.
    pub points: u32,
    /// Its place in its combo, from 1.
    pub combo: u32,
    /// From 0 to 1000 over [`LinkView::LIFE_MS`]. Neighbours start to slide in at about 250.
    pub age_permille: u16,
}

impl LinkView {
    /// How long a match shows.
    pub const LIFE_MS: u32 = 400;
}

/// A mark that has just gone: ice cracks, a crate splinters, a lock opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClearedMark {
    /// What it was. A bomb with no fuse left has blown, and is still on the board.
    pub mark: Mark,
    /// The centre of its tile or crate.
    pub at: Point,
    /// For a lock, where the last of its keys left the board.
    pub key: Option<Point>,
    /// From 0 to 1000 over [`ClearedMark::LIFE_MS`].
    pub age_permille: u16,
}

impl ClearedMark {
    /// How long it shows.
    pub const LIFE_MS: u32 = 700;
}

/// An arrow on the board's rim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// A point on the board's outline. Draw the arrow just outside it.
    pub at: Point,
    /// The side of the board that it is on.
    pub side: Direction,
    /// Where the tiles beside it slide.
    pub pull: Direction,
}
