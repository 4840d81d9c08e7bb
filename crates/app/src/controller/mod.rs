//! A board as the player handles it: the cursor, the choice, what stands out, and motion.
//!
//! Places are the board's own in here, and turned only on the way in from a face and out to it.

mod demo;
mod faces;
mod layout;
mod marks;
mod motion;
mod scoring;

use alloc::string::String;
use alloc::vec::Vec;

use rules::{
    Board, Cell, Colour, Direction, Edge, Game, Gravity, Grid, Kind, Mark, Move, MoveError, Pair,
    Pos,
};

pub(crate) use demo::Demo;
use faces::Faces;
pub(crate) use layout::{Layout, describe};
use motion::Motion;
pub(crate) use scoring::{Reward, Scoring};

use crate::context::Context;
use crate::mode::Miss;
use crate::orientation::Orientation;
use crate::text::{game, menu};
use crate::{Arrow, BoardView, Bonus, Input, Point, Sound, Tile, TileSet};

/// The highest [`Sound::Match`].
const TOP_NOTE: u32 = 9;
/// A shorter combo is not worth a screen reader's time.
const SPOKEN_COMBO: u32 = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct BoardController {
    pub(crate) cursor: Pos,
    pub(crate) choice: Option<Pos>,
    pub(crate) hinted: Option<Pair>,
    /// It is the second player's, who has used a gamepad since their last tap.
    pub(crate) is_steered: bool,
    /// One bit for each kind that stands out.
    marked_kinds: u64,
    /// The keys that stand out, because one of their locks was just tried.
    wanted_key: Option<Colour>,
    faces: Faces,
    pub(crate) motion: Motion,
}

/// Flowers and seasons differ only in a mode that is played with a Mahjong set.
fn shows_bonuses(cx: &Context) -> bool {
    cfg!(feature = "full")
        && cx.usual_tiles == TileSet::Mahjong
        && cx.tile_set() == TileSet::Mahjong
}

impl BoardController {
    /// Finds the tiles' faces, for a board that came about in some other way than by a move.
    pub(crate) fn take_up(&mut self, game: &Game) {
        if cfg!(feature = "full") {
            self.faces = Faces::of(game);
        }
    }

    fn bonus(&self, pos: Pos, cx: &Context) -> Option<Bonus> {
        self.faces.at(pos).filter(|_| shows_bonuses(cx))
    }

    fn describe(
        &self,
        layout: &impl Layout,
        pos: Pos,
        orientation: Orientation,
        cx: &Context,
    ) -> String {
        match self.bonus(pos, cx) {
            Some(bonus) => cx.fill(menu::LIST, &[&cx.say(bonus.name()), &orientation.pos(pos)]),
            None => describe(layout, pos, orientation, cx),
        }
    }

    /// Moves the cursor on to another tile like the chosen one, or else like the one under it, in
    /// the screen's reading order. Says whether there was one.
    pub(crate) fn go_to_next_alike(&mut self, board: &Board, cx: &mut Context) -> bool {
        let (from, orientation) =
            (self.choice.unwrap_or(self.cursor), cx.orientation(board.grid()));
        let is_known = self.choice.is_some() || !board.is_hidden(from);
        let wanted = board.grid().get(from).and_then(Cell::kind).filter(|_| is_known);
        let is_alike = |&(pos, kind): &(Pos, Kind)| {
            Some(kind) == wanted && pos != from && !board.is_hidden(pos)
        };
        let alike = board.grid().tiles().filter(is_alike).map(|(pos, _)| orientation.pos(pos));
        let Some(next) = alike.min_by_key(|&pos| (pos <= orientation.pos(self.cursor), pos)) else {
            return false;
        };
        self.cursor = orientation.pos(next);
        cx.announce(&self.describe(board, self.cursor, orientation, cx));
        true
    }

    /// Takes the inputs that only point, and returns the cell if the input chooses one.
    pub(crate) fn point(
        &mut self,
        input: &Input,
        layout: &impl Layout,
        orientation: Orientation,
        cx: &mut Context,
    ) -> Option<Pos> {
        let grid = layout.grid();
        match *input {
            Input::Direction(direction) => {
                self.step(direction, grid, orientation);
                cx.announce(&self.describe(layout, self.cursor, orientation, cx));
                None
            }
            Input::Confirm => Some(self.cursor),
            Input::Tap(point) => {
                self.cursor = self.cell_under(point, grid, orientation, cx)?;
                Some(self.cursor)
            }
            _ => None,
        }
    }

    pub(crate) fn step(&mut self, direction: Direction, grid: &Grid, orientation: Orientation) {
        self.cursor = step_wrapping(self.cursor, orientation.direction(direction), grid);
    }

    /// The cell whose tile is drawn at a point of the screen, or else the cell that lies there.
    pub(crate) fn cell_under(
        &self,
        point: Point,
        grid: &Grid,
        orientation: Orientation,
        cx: &Context,
    ) -> Option<Pos> {
        let point = orientation.point(point);
        self.motion
            .sliding_under(point, cx.now)
            .or(point.cell())
            .filter(|&pos| grid.get(pos).is_some())
    }

    /// Chooses a cell, and returns the pair if that completes a legal one.
    pub(crate) fn choose(
        &mut self,
        pos: Pos,
        board: &Board,
        miss: Miss,
        cx: &mut Context,
    ) -> Option<Pair> {
        if board.has_marks() && self.is_barred(pos, board, cx) {
            return None;
        }
        board.grid().get(pos)?.kind()?;
        let tried =
            self.choice.take().map(|first| (Pair(first, pos), board.link(Pair(first, pos))));
        match tried {
            Some((pair, Ok(_))) => return Some(pair),
            Some((_, Err(MoveError::SameTile))) => {
                cx.sound(Sound::Choose);
                cx.announce(cx.say(game::SAID_RELEASED));
                return None;
            }
            Some((pair, Err(cause)))
                if cause == MoveError::NoLink || miss == Miss::ReleasesBoth =>
            {
                self.motion.refuse(pair, cx.now);
                cx.sound(Sound::Refuse);
                let said =
                    if cause == MoveError::NoLink { game::NO_LINE } else { game::SAID_RELEASED };
                cx.announce(cx.say(said));
                if miss == Miss::ReleasesBoth {
                    return None;
                }
                let opened = || Board::new(board.grid().clone(), Gravity::None, Edge::Open);
                if board.edge() == Edge::Closed && opened().link(pair).is_ok() {
                    cx.notify(cx.say(game::CLOSED_EDGE));
                }
            }
            _ => cx.sound(Sound::Choose),
        }
        self.choice = Some(pos);
        let tile = self.describe(board, pos, cx.orientation(board.grid()), cx);
        cx.announce(&cx.fill(game::SAID_CHOSEN, &[&tile]));
        None
    }

    /// Makes a pair glow, and names its tiles.
    pub(crate) fn point_at(&mut self, pair: Pair, board: &Board, cx: &mut Context) {
        self.hinted = Some(pair);
        let [first, second] =
            [pair.0, pair.1].map(|pos| self.describe(board, pos, cx.orientation(board.grid()), cx));
        cx.announce(&cx.fill(game::SAID_HINT, &[&first, &second]));
    }

    /// Marks the kind in a cell, or unmarks it if it is the marked one. A veiled tile has none.
    pub(crate) fn toggle_mark(&mut self, pos: Option<Pos>, board: &Board) {
        let cell = pos.filter(|&pos| !board.is_hidden(pos)).and_then(|pos| board.grid().get(pos));
        let bit = cell.and_then(Cell::kind).map_or(0, |kind| 1 << kind.index());
        self.marked_kinds = if self.marked_kinds == bit { 0 } else { bit };
    }

    pub(crate) fn mark(&mut self, kinds: &[Kind]) {
        self.marked_kinds = kinds.iter().fold(0, |bits, kind| bits | 1 << kind.index());
    }

    /// Shows, sounds and speaks a move that left this board.
    pub(crate) fn matched(
        &mut self,
        played: &Move,
        reward: Reward,
        board: &Board,
        cx: &mut Context,
    ) {
        self.release();
        self.motion.show(played, reward, board, cx.now, cx.pace());
        cx.sound(Sound::Match(reward.combo.saturating_sub(1).min(TOP_NOTE) as u8));
        let pairs_left = board.grid().tile_count() / 2;
        cx.announce(&game::SAID_MATCH.fill(cx.locale(), pairs_left, &[&reward.points]));
        if cfg!(feature = "full") {
            let gone = self.faces.follow(played);
            if shows_bonuses(cx) {
                self.motion.show_leaving(gone);
            }
            if reward.combo >= SPOKEN_COMBO {
                cx.announce(&cx.fill(i18n::marks::COMBO, &[&reward.combo]));
            }
            marks::tell(played, board, cx);
        }
    }

    /// The tiles alone, with nothing that points at them or moves.
    pub(crate) fn at_rest(&self) -> Self {
        Self { faces: self.faces.clone(), ..Self::default() }
    }

    /// Forgets all that pointed at tiles, for a board that changed in some other way than by a move.
    pub(crate) fn reset(&mut self) {
        self.release();
        self.motion = Motion::default();
    }

    /// Drops the choice, and all else that stands out.
    pub(crate) fn release(&mut self) {
        self.choice = None;
        self.hinted = None;
        self.marked_kinds = 0;
        self.wanted_key = None;
    }

    pub(crate) fn view(
        &self,
        layout: &impl Layout,
        orientation: Orientation,
        cx: &Context,
    ) -> BoardView {
        let (grid, pace) = (layout.grid(), cx.pace());
        let stands_out = |pos, kind: Kind| {
            self.marked_kinds >> kind.index() & 1 == 1 && !layout.is_hidden(pos)
                || self.wanted_key.is_some_and(|colour| layout.mark(pos) == Some(Mark::Key(colour)))
        };
        let tile = |(pos, kind): (Pos, Kind)| Tile {
            kind,
            cell: orientation.pos(pos),
            at: orientation
                .point(self.motion.centre(pos, cx.now))
                .shifted(self.motion.shake(pos, cx.now, pace)),
            chosen: self.choice == Some(pos),
            hinted: self.hinted.is_some_and(|pair| pair.0 == pos || pair.1 == pos),
            highlighted: stands_out(pos, kind),
            refused: self.motion.is_refused(pos, cx.now),
            mark: layout.mark(pos),
            bonus: self.bonus(pos, cx),
        };
        let mut tiles: Vec<Tile> = grid.tiles().map(tile).collect();
        if orientation == Orientation::Turned {
            tiles.sort_unstable_by_key(|tile| tile.cell);
        }
        let stones = || grid.iter().filter(|(_, cell)| *cell == Cell::Stone).map(|(pos, _)| pos);
        let crates = stones().filter(|&pos| layout.mark(pos).is_some());
        let size = orientation.pos(Pos::new(grid.rows() as u8, grid.columns() as u8));
        BoardView {
            columns: size.column,
            rows: size.row,
            edge: layout.edge(),
            tiles,
            word_tiles: Vec::new(),
            stones: stones().map(|pos| orientation.pos(pos)).collect(),
            crates: crates.map(|pos| orientation.pos(pos)).collect(),
            cleared_marks: self.motion.cleared_marks(cx.now, orientation),
            cursor: (cx.shows_cursor() || self.is_steered).then(|| orientation.pos(self.cursor)),
            links: self.motion.lines(cx.now, orientation),
            arrows: arrows(grid, layout.gravity(), orientation),
            dealt_permille: self.motion.dealt_permille(cx.now),
        }
    }
}

fn step_wrapping(pos: Pos, direction: Direction, grid: &Grid) -> Pos {
    let (columns, rows) = (grid.columns() as u8, grid.rows() as u8);
    match direction {
        Direction::Up => Pos { row: (pos.row + rows - 1) % rows, ..pos },
        Direction::Down => Pos { row: (pos.row + 1) % rows, ..pos },
        Direction::Left => Pos { column: (pos.column + columns - 1) % columns, ..pos },
        Direction::Right => Pos { column: (pos.column + 1) % columns, ..pos },
    }
}

/// For each quarter of the board, an arrow beside it for each way that its tiles are pulled.
fn arrows(grid: &Grid, gravity: Gravity, orientation: Orientation) -> Vec<Arrow> {
    let (width, height) = (grid.columns() as i32 * Point::CELL, grid.rows() as i32 * Point::CELL);
    let rows = [
        (0, Direction::Up, 0, height / 4),
        (grid.rows() - 1, Direction::Down, height, height * 3 / 4),
    ];
    let columns = [
        (0, Direction::Left, 0, width / 4),
        (grid.columns() - 1, Direction::Right, width, width * 3 / 4),
    ];
    let mut arrows = Vec::new();
    for (row, level_side, rim_y, y) in rows {
        for (column, upright_side, rim_x, x) in columns {
            let pulls = gravity.pulls(grid, Pos::new(row as u8, column as u8));
            let places =
                [(Point { x, y: rim_y }, level_side), (Point { x: rim_x, y }, upright_side)];
            arrows.extend(pulls.into_iter().zip(places).filter_map(|(pull, (at, side))| {
                Some(Arrow {
                    at: orientation.point(at),
                    side: orientation.direction(side),
                    pull: orientation.direction(pull?),
                })
            }));
        }
    }
    arrows
}
