//! A board in its tray: tiles, stones, marks, the cursor and the arrows of its gravity.

mod camera;
mod link;

use app::{Arrow, BoardView, Input, Point, Purpose, Tile};
use eframe::egui::emath::easing;
use eframe::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use rules::{Direction, Edge, Pos};

pub(crate) use camera::Camera;
pub(crate) use link::draw_beam;

use crate::paint::theme::{CORAL, GOLD, IVORY, RADIUS, SKY, rgb, rgba};
use crate::paint::{Canvas, Icon, Sheet, Sprite, progress};
use crate::target::{Press, Target};

const REFUSAL: Color32 = rgb(0xb3122e);
/// The colour of a marked kind.
pub(crate) const MARK: Color32 = rgb(0x1e9bf0);

/// Where a board lies on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    /// The top left corner of the first cell.
    pub(crate) origin: Pos2,
    /// The side of a cell.
    pub(crate) side: f32,
}

impl Placement {
    pub(crate) fn locate(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x as f32, point.y as f32) * self.side / Point::CELL as f32
    }

    pub(crate) fn point(self, at: Pos2) -> Point {
        let at = ((at - self.origin) / self.side * Point::CELL as f32).floor();
        Point { x: at.x as i32, y: at.y as i32 }
    }

    pub(crate) fn bounds(self, board: &BoardView) -> Rect {
        Rect::from_min_size(self.origin, cells(board) * self.side)
    }

    fn square(self, centre: Point) -> Rect {
        Rect::from_center_size(self.locate(centre), Vec2::splat(self.side))
    }
}

/// Columns and rows.
pub(crate) fn cells(board: &BoardView) -> Vec2 {
    vec2(board.columns.into(), board.rows.into())
}

/// What a board is drawn for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    Watching,
    Playing,
    Editing,
}

impl Use {
    pub(crate) fn of(purpose: Purpose) -> Self {
        match purpose {
            Purpose::Editor => Self::Editing,
            Purpose::Replay => Self::Watching,
            _ => Self::Playing,
        }
    }
}

/// A board about to be drawn.
pub(crate) struct Scene<'a> {
    pub(crate) board: &'a BoardView,
    pub(crate) place: Placement,
    /// The margin between the cells and the edge of the tray, where lines and arrows go.
    pub(crate) rim: f32,
    /// What shows of the tray: all of it, unless the board is zoomed.
    pub(crate) tray: Rect,
    pub(crate) used_for: Use,
}

impl Scene<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        canvas.well(self.tray);
        let is_cropped = !self.tray.contains_rect(self.place.bounds(self.board));
        let clip = if is_cropped { self.tray.shrink(4.0) } else { canvas.clip() };
        canvas.clipped(clip, |canvas| {
            self.draw_rim(canvas);
            self.draw_cells(canvas);
            self.draw_signs(canvas);
            self.board.lines.iter().for_each(|line| link::draw(canvas, self, line));
            if self.used_for != Use::Watching && canvas.is_read_aloud() {
                self.name_tiles(canvas);
            }
        });
    }

    fn draw_rim(&self, canvas: &Canvas) {
        if self.board.edge == Edge::Closed {
            let width = (self.rim * 0.3).min(5.0);
            let wall = self.place.bounds(self.board).expand(width * 0.9);
            let radius = (self.place.side * 0.2).min(RADIUS);
            canvas.outline(wall.translate(vec2(0.0, 1.0)), radius, width, rgb(0x5c4314));
            canvas.outline(wall, radius, width * 0.8, rgb(0xc9a14e));
        }
        self.board.arrows.iter().for_each(|arrow| self.draw_arrow(canvas, arrow));
    }

    fn draw_arrow(&self, canvas: &Canvas, arrow: &Arrow) {
        let (out, pull) = (way(arrow.side), way(arrow.pull));
        let (reach, share) = if self.board.edge == Edge::Closed { (0.68, 0.2) } else { (0.5, 0.3) };
        let centre = self.place.locate(arrow.at) + out * self.rim * reach;
        let size = (self.rim * share).clamp(3.0, 6.5);
        // Along the rim there is room for a trail.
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

    /// Everything that lies in a cell, as one mesh.
    fn draw_cells(&self, canvas: &mut Canvas) {
        let Self { board, place, .. } = *self;
        let kinds = board.tiles.iter().map(|tile| tile.kind);
        let kinds = kinds.chain(board.lines.iter().map(|line| line.kind));
        let sprites = Sprite::PARTS.into_iter().chain(kinds.map(Sprite::Picture));
        let mut sheet = canvas.sheet(place.side, sprites);
        sheet.mesh.reserve_vertices(board.tiles.len() * 12);
        sheet.mesh.reserve_triangles(board.tiles.len() * 6);
        let sight = canvas.clip().expand(place.side);

        if self.used_for == Use::Editing {
            for centre in self.all_cells().map(|pos| place.locate(Point::of(pos))) {
                sheet.stamp(Sprite::Socket, centre, place.side, rgba(0x8fe6c5, 0x22));
            }
        }
        let stones = board.stones.iter().map(|&pos| place.locate(Point::of(pos)));
        let tiles = board.tiles.iter().filter(|tile| sight.contains(place.locate(tile.at)));
        stones.clone().for_each(|centre| sheet.shadow(centre, place.side, 1.0));
        for tile in tiles.clone() {
            sheet.shadow(place.locate(tile.at), place.side, self.dealt(canvas, tile));
        }
        stones.for_each(|centre| sheet.stamp(Sprite::Stone, centre, place.side, Color32::WHITE));
        let stands_out = |tile: &&Tile| tile.chosen || tile.hinted || tile.refused;
        for tile in tiles.clone().filter(|tile| !stands_out(tile)).chain(tiles.filter(stands_out)) {
            self.stamp_tile(canvas, &mut sheet, tile);
        }
        if !canvas.style.reduced_motion {
            board.lines.iter().for_each(|line| link::stamp_leaving(&mut sheet, place, line));
        }
        canvas.add(sheet.mesh);
    }

    /// How far a tile has appeared. A deal sweeps over the board from the top left.
    fn dealt(&self, canvas: &Canvas, tile: &Tile) -> f32 {
        if self.board.dealt_permille >= 1000 || canvas.style.reduced_motion {
            return 1.0;
        }
        let steps = f32::from(tile.cell.row) + f32::from(tile.cell.column);
        let start = 0.6 * steps / (f32::from(self.board.rows) + f32::from(self.board.columns));
        progress(f32::from(self.board.dealt_permille) / 1000.0, start, start + 0.4)
    }

    fn stamp_tile(&self, canvas: &Canvas, sheet: &mut Sheet, tile: &Tile) {
        let dealt = self.dealt(canvas, tile);
        let side = self.place.side * if dealt < 1.0 { easing::back_out(dealt) } else { 1.0 };
        let square = self.place.square(tile.at);
        let mut centre = square.center();
        let is_hovered = self.used_for == Use::Playing && canvas.is_hovered(square.shrink(0.01));
        let (ring, tint) = match tile {
            Tile { refused: true, .. } => (Some(REFUSAL), rgb(0xcfc6c8)),
            Tile { chosen: true, .. } => (Some(CORAL), rgb(0xffd6c4)),
            Tile { hinted: true, .. } => (Some(rgb(0xffb300)), rgb(0xffec96)),
            Tile { marked: true, .. } => (Some(MARK), rgb(0xc4e8ff)),
            _ if is_hovered => (None, rgb(0xfff2c8)),
            _ => (None, Color32::WHITE),
        };
        if tile.chosen {
            centre.y -= (side * 0.06 * canvas.density()).round() / canvas.density();
        }
        if let Some(ring) = ring.filter(|_| tile.chosen || tile.hinted) {
            sheet.stamp(Sprite::Halo, centre, side * 1.1, ring);
        }
        sheet.stamp(Sprite::Body, centre, side, tint);
        sheet.stamp(Sprite::Picture(tile.kind), centre, side, Color32::WHITE);
        if let Some(ring) = ring {
            sheet.stamp(Sprite::Ring, centre, side, ring);
        }
    }

    /// The cursor, and badges that tell the marks apart without colour.
    fn draw_signs(&self, canvas: &Canvas) {
        let side = self.place.side;
        for tile in self.board.tiles.iter().filter(|tile| tile.refused || tile.hinted) {
            let corner = self.place.square(tile.at).lerp_inside(vec2(0.88, 0.1));
            let (icon, colour) =
                if tile.refused { (Icon::Cross, REFUSAL) } else { (Icon::Star, rgb(0xd98200)) };
            canvas.disc(corner, side * 0.18, IVORY);
            canvas.disc(corner, side * 0.155, colour);
            canvas.icon(icon, corner, side * 0.25, Color32::WHITE);
        }
        if let Some(cursor) = self.board.cursor {
            let square = self.place.square(Point::of(cursor)).expand(side * 0.02);
            let width = (side * 0.085).max(2.5);
            for (width, colour) in [(width + 3.0, rgb(0x03201c)), (width, SKY)] {
                draw_brackets(canvas, square, width, colour);
            }
        }
    }

    fn name_tiles(&self, canvas: &mut Canvas) {
        for tile in &self.board.tiles {
            let tap = Press::Button(Input::Tap(tile.at));
            let target = Target::button(self.place.square(tile.at), &tile.name(canvas.style), tap);
            canvas.offer(Target { toggled: tile.chosen.then_some(true), ..target });
        }
    }
}

fn way(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::UP,
        Direction::Down => Vec2::DOWN,
        Direction::Left => Vec2::LEFT,
        Direction::Right => Vec2::RIGHT,
    }
}

fn draw_brackets(canvas: &Canvas, square: Rect, width: f32, colour: Color32) {
    let arm = square.width() * 0.27;
    for corner in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
        let (at, inward) = (square.lerp_inside(corner), (Vec2::splat(0.5) - corner) * 2.0 * arm);
        let bracket = [pos2(at.x + inward.x, at.y), at, pos2(at.x, at.y + inward.y)];
        canvas.strokes(&bracket, width, colour);
    }
}
