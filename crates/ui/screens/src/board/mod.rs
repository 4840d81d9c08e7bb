//! A board in its tray: tiles, stones, marks, the cursor and the arrows of its gravity.

mod camera;
mod cleared_mark;
mod link;
pub(crate) mod miniature;
mod tile;
mod word_tiles;

use app::{Arrow, BoardScreen, BoardView, Input, Point, Purpose, Style};
use emath::{Pos2, Rect, Vec2, vec2};
use rules::{Direction, Edge, Kind, Mark, Pos};

pub(crate) use camera::Camera;
pub(crate) use link::draw_beam;

use crate::paint::{Canvas, Icon, Stamper, TilePart};
use crate::target::{Press, Target};
use crate::theme::{BRASS, CURSOR, GOLD, Look, NIGHT, RADIUS};

/// Below this side a tile's shadow cannot be seen, and there are too many to draw for nothing.
const SMALLEST_SHADOWED: f32 = 30.0;
/// On a board of more cells, the cursor's row and column are lit.
const MOST_CELLS_AT_A_GLANCE: f32 = 100.0;

/// Where a board lies on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    /// The top left corner of the first cell.
    pub(crate) origin: Pos2,
    /// The height of a cell, and its width unless it holds words.
    pub(crate) side: f32,
    pub(crate) width: f32,
}

impl Placement {
    fn cell(self) -> Vec2 {
        vec2(self.width, self.side)
    }

    pub(crate) fn locate(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x as f32, point.y as f32) * self.cell() / Point::CELL as f32
    }

    pub(crate) fn point(self, at: Pos2) -> Point {
        let at = ((at - self.origin) / self.cell() * Point::CELL as f32).floor();
        Point { x: at.x as i32, y: at.y as i32 }
    }

    pub(crate) fn bounds(self, board: &BoardView) -> Rect {
        Rect::from_min_size(self.origin, cells(board) * self.cell())
    }

    fn square(self, centre: Point) -> Rect {
        Rect::from_center_size(self.locate(centre), self.cell())
    }
}

/// Columns and rows.
pub(crate) fn cells(board: &BoardView) -> Vec2 {
    vec2(board.columns.into(), board.rows.into())
}

/// What a board is drawn for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BoardUse {
    Watching,
    Playing,
    Editing,
}

impl BoardUse {
    pub(crate) fn of(screen: &BoardScreen) -> Self {
        match screen.purpose {
            Purpose::Editor { .. } => Self::Editing,
            _ if screen.is_only_shown() => Self::Watching,
            _ => Self::Playing,
        }
    }
}

/// A board about to be drawn.
pub(crate) struct BoardDrawing<'a> {
    pub(crate) board: &'a BoardView,
    pub(crate) place: Placement,
    /// The margin between the cells and the edge of the tray, where lines and arrows go.
    pub(crate) rim: f32,
    /// What shows of the tray: all of it, unless the board is zoomed.
    pub(crate) tray: Rect,
    pub(crate) used_for: BoardUse,
}

impl BoardDrawing<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        // A world shows through the tray, which on a phone covers most of it.
        let is_world = matches!(canvas.look, Look::World(_));
        canvas.faded(if is_world { 0.65 } else { 1.0 }, || canvas.well(self.tray));
        if !has_pictures(canvas, self.board) {
            return canvas.icon(Icon::Hourglass, self.tray.center(), 40.0, canvas.theme.quiet_text);
        }
        let is_cropped = !self.tray.contains_rect(self.place.bounds(self.board));
        let clip = if is_cropped { self.tray.shrink(4.0) } else { canvas.clip() };
        canvas.clipped(clip, |canvas| {
            self.draw_rim(canvas);
            if self.board.word_tiles.is_empty() {
                self.draw_cells(canvas)
            } else {
                self.draw_word_tiles(canvas)
            }
            if let Some(cursor) = self.board.cursor {
                self.draw_cursor(canvas, self.place.square(Point::of(cursor)));
            }
            self.board.links.iter().for_each(|line| link::draw(canvas, self, line));
            if !canvas.style.reduced_motion {
                self.board
                    .cleared_marks
                    .iter()
                    .for_each(|it| cleared_mark::draw(canvas, self.place, it));
            }
        });
    }

    fn draw_rim(&self, canvas: &Canvas) {
        if self.board.edge == Edge::Closed {
            let width = (self.rim * 0.3).min(5.0);
            let wall = self.place.bounds(self.board).expand(width * 0.9);
            let radius = (self.place.side * 0.2).min(RADIUS);
            canvas.outline(wall.translate(vec2(0.0, 1.0)), radius, width, BRASS.side);
            canvas.outline(wall, radius, width * 0.8, BRASS.bottom);
        }
        self.board.arrows.iter().for_each(|arrow| self.draw_arrow(canvas, arrow));
    }

    fn draw_arrow(&self, canvas: &Canvas, arrow: &Arrow) {
        let (out, pull) = (way(arrow.side), way(arrow.pull));
        let (reach, share) = if self.board.edge == Edge::Closed { (0.68, 0.2) } else { (0.5, 0.3) };
        let centre = self.place.locate(arrow.at) + out * self.rim * reach;
        let size = (self.rim * share).clamp(3.0, 6.5);
        // Along the rim there is space for a trail.
        let trail: &[_] = if out.dot(pull) == 0.0 {
            &[(1.7, 1.0), (0.0, 0.6), (-1.7, 0.3)]
        } else {
            &[(0.0, 1.0)]
        };
        for &(ahead, strength) in trail {
            let base = centre + pull * size * (ahead - 0.6);
            let corners =
                [base + pull * size * 1.3, base - pull.rot90() * size, base + pull.rot90() * size];
            canvas.polygon(corners, GOLD.gamma_multiply(strength));
        }
    }

    fn all_cells(&self) -> impl Iterator<Item = Pos> {
        let columns = self.board.columns;
        (0..self.board.rows).flat_map(move |row| (0..columns).map(move |at| Pos::new(row, at)))
    }

    /// Everything that lies in a cell.
    fn draw_cells(&self, canvas: &Canvas) {
        let Self { board, place, .. } = *self;
        let stamper = Stamper::new(canvas, place.side);
        let sight = canvas.clip().expand(place.side);
        let centre = |pos| Some(place.locate(Point::of(pos))).filter(|&at| sight.contains(at));

        if self.used_for == BoardUse::Editing {
            let socket = TilePart::Socket(canvas.theme.quiet_text.gamma_multiply(0.14));
            self.all_cells()
                .filter_map(centre)
                .for_each(|at| stamper.stamp(socket, at, place.side));
        }
        let stones = board.stones.iter().filter_map(|&pos| Some((pos, centre(pos)?)));
        let tiles = board.tiles.iter().filter(|tile| sight.contains(place.locate(tile.at)));
        if place.side >= SMALLEST_SHADOWED {
            stones.clone().for_each(|(_, at)| stamper.shadow(at, place.side));
            for tile in tiles.clone() {
                stamper.shadow(place.locate(tile.at), place.side * self.dealt(canvas, tile));
            }
        }
        stones.for_each(|(pos, at)| match board.crates.contains(&pos) {
            true => stamper.mark(Mark::Crate, at, place.side),
            false => stamper.stamp(TilePart::Stone(canvas.look), at, place.side),
        });
        let (above, below): (Vec<_>, Vec<_>) = tiles.partition(|it| tile::stands_out(it));
        below.iter().chain(&above).for_each(|tile| self.stamp_tile(canvas, tile));
        if !canvas.style.reduced_motion {
            board.links.iter().for_each(|line| link::stamp_leaving(canvas, place, line));
        }
        // All sprites come first, which lets a back end paint them in one go.
        below.iter().chain(&above).for_each(|tile| self.draw_signs(canvas, tile));
    }

    fn draw_cursor(&self, canvas: &Canvas, square: Rect) {
        let Vec2 { x: columns, y: rows } = cells(self.board);
        if columns * rows > MOST_CELLS_AT_A_GLANCE {
            let whole = self.place.bounds(self.board).expand(self.rim * 0.6);
            let arms = [
                square.with_min_x(whole.left()).with_max_x(square.left()),
                square.with_min_x(square.right()).with_max_x(whole.right()),
                square.with_min_y(whole.top()).with_max_y(square.top()),
                square.with_min_y(square.bottom()).with_max_y(whole.bottom()),
            ];
            arms.into_iter().for_each(|arm| canvas.fill(arm, 3.0, CURSOR.gamma_multiply(0.24)));
        }
        let width = (self.place.side * 0.085)
            .clamp(3.0, if self.board.word_tiles.is_empty() { 9.0 } else { 4.0 });
        let frame = square.expand(width * 0.6);
        for (width, colour) in [(width + 4.0, NIGHT), (width, CURSOR)] {
            canvas.outline(frame, self.place.side * 0.2, width, colour);
        }
    }
}

/// Whether every picture on a board can be drawn. All are asked for, so that all are fetched.
pub(crate) fn has_pictures(canvas: &Canvas, board: &BoardView) -> bool {
    if !board.word_tiles.is_empty() {
        let pictures = board.word_tiles.iter().filter_map(|tile| canvas.picture_of(tile.picture?));
        return pictures.filter(|&picture| !canvas.has(picture)).count() == 0;
    }
    let mut kinds = [None; Kind::COUNT];
    board.tiles.iter().for_each(|tile| kinds[tile.kind.index()] = Some(tile.kind));
    kinds.into_iter().flatten().filter(|&kind| !canvas.has(canvas.picture(kind))).count() == 0
}

pub(crate) fn name_tiles(
    board: &BoardView,
    place: Placement,
    style: Style,
) -> impl Iterator<Item = Target> {
    let tiles = board.tiles.iter().map(move |tile| Target {
        toggled: tile.chosen.then_some(true),
        selected: board.cursor == Some(tile.cell),
        ..Target::button(
            place.square(tile.at),
            &board
                .word_tile(tile.cell)
                .map_or_else(|| style.tile_name(tile), |it| format!("{}, {}", it.text, it.cell)),
            Press::Button(Input::Tap(tile.at)),
        )
    });
    let stone = move |&pos| {
        Target::label(
            place.square(Point::of(pos)),
            &style.stone_name(pos, board.crates.contains(&pos)),
        )
    };
    tiles.chain(board.stones.iter().map(stone))
}

fn way(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::UP,
        Direction::Down => Vec2::DOWN,
        Direction::Left => Vec2::LEFT,
        Direction::Right => Vec2::RIGHT,
    }
}
