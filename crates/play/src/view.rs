//! A board at one instant of its animation.

use alloc::string::String;
use alloc::vec::Vec;

use i18n::Text;
use rules::{Direction, Edge, Kind, Mark, Pos};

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
    pub fn cell(self) -> Option<Pos> {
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
    /// With an open edge, leave a margin for links; with a closed one, show a wall.
    pub edge: Edge,
    /// The tiles, in reading order of their cells.
    pub tiles: Vec<Tile>,
    /// On a board of word pairs, the text of every tile that was dealt. Its kinds must not show.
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
    /// The text of the tile that was dealt to a cell, on a board of word pairs.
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
    /// Its kind was picked out by the player or, in the editor, has an odd count.
    pub highlighted: bool,
    /// It was just refused, because no line fits.
    pub refused: bool,
    /// The ice, lock, key, bomb or veil on it.
    pub mark: Option<Mark>,
    /// The flower or season to show in place of its kind's picture.
    pub bonus: Option<Bonus>,
}

impl Tile {
    /// Whether a veil hides its picture, which a frontend must then neither show nor speak.
    pub fn is_face_down(&self) -> bool {
        self.mark == Some(Mark::Veil) && !self.chosen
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

/// What one tile of a board of word pairs shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordTile {
    /// The tile's cell.
    pub cell: Pos,
    /// Answers must look different from questions, and not by colour alone.
    pub is_answer: bool,
    /// Up to 80 characters, to be wrapped. It is also the accessible name of a picture.
    pub text: String,
    /// The BCP 47 tag of the text's language, or empty.
    pub language: String,
    /// An emoji to show in place of the text.
    pub picture: Option<&'static str>,
    /// The id of a photo to show in place of the text.
    pub photo: Option<u32>,
}

/// The kinds of the flowers, and of the seasons.
const BONUS_KINDS: [usize; 2] = [34, 35];
const BONUSES_PER_KIND: usize = 4;

/// One of four flowers that match each other, or of four seasons that do. To the rules each four
/// are one kind, and this is only the picture that a tile of it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bonus(u8);

impl Bonus {
    /// The picture of a kind's tile that has this many of its kind before it.
    pub(crate) fn of(kind: Kind, before: usize) -> Option<Self> {
        let group = BONUS_KINDS.iter().position(|&index| index == kind.index())?;
        Some(Self((group * BONUSES_PER_KIND + before % BONUSES_PER_KIND) as u8))
    }

    /// Plum, orchid, chrysanthemum and bamboo are 0 to 3, and spring to winter 4 to 7.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// What a screen reader calls it.
    pub fn name(self) -> Text {
        i18n::shisen::BONUSES[self.index()]
    }
}
