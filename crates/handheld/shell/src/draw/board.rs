//! Tiles, the cursor, the red box and the link.

use alloc::string::ToString;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};
use play::{BoardView, LinkView, Tile};
use rules::{Direction, Edge, Kind, Pos};

use super::canvas::{Canvas, HEIGHT, WIDTH, rect};
use super::palette::Colour;
use super::text::Side;
use super::{Style, art, bar};

/// The side of a cell in play.
pub(crate) const CELL: i32 = 16;
/// The side of a cell in a menu's figure.
pub(crate) const SMALL_CELL: i32 = 10;
const FIELD_HEIGHT: i32 = HEIGHT - bar::HEIGHT;
/// The age at which a matched pair has gone and only its sparks are left.
const BURST_PERMILLE: i32 = 450;

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    area: Rectangle,
    cell: i32,
    /// What may be drawn on. A link round a board that fills it runs along its rim.
    space: Rectangle,
}

impl Placement {
    pub(crate) fn centred(board: &BoardView, cell: i32, space: Rectangle) -> Self {
        let (width, height) = (i32::from(board.columns) * cell, i32::from(board.rows) * cell);
        let x = space.top_left.x + (space.size.width as i32 - width) / 2;
        let y = space.top_left.y + (space.size.height as i32 - height) / 2;
        Self { area: rect(x, y, width, height), cell, space }
    }

    /// The pixel at a point of the board. A cell's centre is the middle pixel of its tile.
    fn pixel(self, point: play::Point) -> Point {
        let scale = |along: i32| (along * self.cell).div_euclid(play::Point::CELL) - 1;
        self.area.top_left + Point::new(scale(point.x), scale(point.y))
    }

    fn tile(self, centre: play::Point) -> Rectangle {
        Rectangle::with_center(self.pixel(centre), Size::new_equal(self.cell as u32 - 1))
    }

    fn cell(self, pos: Pos) -> Rectangle {
        self.tile(play::Point::of(pos))
    }

    /// The nearest point that is at least `margin` pixels inside the space.
    fn inside(self, point: Point, margin: i32) -> Point {
        let space = self.space.offset(-margin);
        point
            .component_min(space.top_left + space.size - Point::new(1, 1))
            .component_max(space.top_left)
    }
}

pub(crate) fn side_away_from_cursor(board: &BoardView) -> Side {
    match board.cursor {
        Some(cursor) if cursor.row >= board.rows / 2 => Side::Top,
        _ => Side::Bottom,
    }
}

/// Draws in the middle of the screen above the bar.
pub(crate) fn draw_board(canvas: &mut Canvas, board: &BoardView, style: Style) {
    let field = rect(0, 0, WIDTH, FIELD_HEIGHT);
    draw(canvas, board, Placement::centred(board, CELL, field), style);
}

pub(crate) fn draw(canvas: &mut Canvas, board: &BoardView, place: Placement, style: Style) {
    draw_floor(canvas, board, place);
    draw_arrows(canvas, board, place);
    let diagonals = i32::from(board.columns) + i32::from(board.rows);
    let dealt = |cell: Pos| {
        (i32::from(cell.column) + i32::from(cell.row)) * 1000
            <= i32::from(board.dealt_permille) * diagonals
    };
    for line in board.links.iter().filter(|line| i32::from(line.age_permille) < BURST_PERMILLE) {
        for &end in line.path.first().into_iter().chain(line.path.last()) {
            draw_tile(canvas, line.kind, place.tile(end), Colour::LEMON);
        }
    }
    for tile in board.tiles.iter().filter(|tile| dealt(tile.cell)) {
        draw_tile(canvas, tile.kind, place.tile(tile.at), face(tile, board.cursor));
    }
    for tile in board.tiles.iter().filter(|tile| tile.hinted) {
        draw_box(canvas, place, place.tile(tile.at), Colour::GREEN);
    }
    if let Some(cursor) = board.cursor {
        draw_cursor(canvas, place, cursor);
    }
    for tile in board.tiles.iter().filter(|tile| tile.chosen) {
        draw_box(canvas, place, place.tile(tile.at), Colour::RED);
    }
    for line in &board.links {
        draw_match(canvas, line, place, style);
    }
}

/// Draws the cursor's four corners, moved inward at the screen's edge so that none is cut.
fn draw_cursor(canvas: &mut Canvas, place: Placement, cursor: Pos) {
    let frame = place.cell(cursor).offset(2).intersection(&place.space.offset(1));
    for (index, corner) in (0..).zip(art::CURSOR) {
        let x = frame.top_left.x + index % 2 * (frame.size.width as i32 - corner.width());
        let y = frame.top_left.y + index / 2 * (frame.size.height as i32 - corner.height());
        canvas.sprite(corner, x, y);
    }
}

/// Draws the gravity's arrows. On a board that fills the screen they lie under the tiles.
fn draw_arrows(canvas: &mut Canvas, board: &BoardView, place: Placement) {
    for arrow in &board.arrows {
        let outward = match arrow.side {
            Direction::Up => Point::new(0, -4),
            Direction::Down => Point::new(0, 4),
            Direction::Left => Point::new(-4, 0),
            Direction::Right => Point::new(4, 0),
        };
        let sprite = art::arrow(arrow.pull);
        let at = place.inside(place.pixel(arrow.at) + outward, 3);
        canvas.stamp(sprite, at.x - sprite.width() / 2, at.y - sprite.height() / 2, Colour::GOLD);
    }
}

fn draw_floor(canvas: &mut Canvas, board: &BoardView, place: Placement) {
    if place.area != place.space {
        let (corner, size) = (place.area.top_left, place.area.size);
        let floor = Rectangle::new(corner - Point::new(1, 1), size + Size::new(1, 1));
        if board.edge == Edge::Closed {
            canvas.plate(floor.offset(2), Colour::JADE);
        }
        canvas.fill(floor, Colour::NIGHT);
    }
    if let Some(cursor) = board.cursor {
        canvas.plate(place.cell(cursor), Colour::JADE);
    }
    for &stone in &board.stones {
        let area = place.cell(stone);
        if place.cell == CELL {
            canvas.sprite(art::STONE, area.top_left.x, area.top_left.y);
        } else {
            canvas.slab(area, Colour::STONE, Colour::SLATE);
        }
    }
}

fn face(tile: &Tile, cursor: Option<Pos>) -> Colour {
    match tile {
        Tile { chosen: true, .. } => Colour::BLUSH,
        Tile { refused: true, .. } => Colour::STONE,
        _ if cursor == Some(tile.cell) => Colour::GOLD,
        Tile { hinted: true, .. } | Tile { highlighted: true, .. } => Colour::ICE,
        _ => Colour::IVORY,
    }
}

pub(crate) fn draw_tile(canvas: &mut Canvas, kind: Kind, area: Rectangle, face: Colour) {
    let full_size = area.size.width as i32 == CELL - 1;
    let pictures = if full_size { &art::PICTURES } else { &art::SMALL_PICTURES };
    canvas.slab(area, face, Colour::TAN);
    canvas.sprite(
        pictures[kind.index() % pictures.len()],
        area.top_left.x + 1,
        area.top_left.y + 1,
    );
}

fn draw_box(canvas: &mut Canvas, place: Placement, tile: Rectangle, colour: Colour) {
    let frame = tile.offset(1).intersection(&place.space);
    let stroke = PrimitiveStyle::with_stroke(colour, 1);
    for ring in [frame, frame.offset(-1)] {
        let Ok(()) = ring.into_styled(stroke).draw(canvas);
    }
}

/// The link along its real path, then sparks and the points.
fn draw_match(canvas: &mut Canvas, line: &LinkView, place: Placement, style: Style) {
    let (Some(&first), Some(&last)) = (line.path.first(), line.path.last()) else { return };
    let age = i32::from(line.age_permille);
    let strokes: &[(i32, Colour)] = match age {
        ..BURST_PERMILLE => &[(2, Colour::BRONZE), (1, Colour::GOLD), (0, Colour::WHITE)],
        BURST_PERMILLE..750 => &[(1, Colour::BRONZE), (0, Colour::GOLD)],
        _ => &[],
    };
    for &(spread, colour) in strokes {
        for ends in line.path.windows(2) {
            let [from, to] = [ends[0], ends[1]].map(|end| place.inside(place.pixel(end), 1));
            canvas.plate(Rectangle::with_corners(from, to).offset(spread), colour);
            canvas.fill(Rectangle::with_corners(from, to), colour);
        }
    }
    if age >= BURST_PERMILLE && !style.reduced_motion {
        let reach = place.cell * age / 1500;
        for centre in [place.pixel(first), place.pixel(last)] {
            for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                let (x, y) = (centre.x + right * reach, centre.y + down * reach);
                match age {
                    ..800 => canvas.stamp(art::SPARK, x - 2, y - 2, Colour::LEMON),
                    _ => canvas.dot(x, y, Colour::GOLD),
                }
            }
        }
    }
    if line.points > 0 && place.cell == CELL {
        let points = line.points.to_string();
        let rise = if style.reduced_motion { 0 } else { age / 125 };
        let at = place.inside(place.pixel(last) - Point::new(0, 4 + rise), 6);
        for (figure, x) in bar::figures(&points, at.x - bar::figures_width(&points) / 2) {
            canvas.stamp_outlined(figure, x, at.y - 3, Colour::WHITE);
        }
    }
}
