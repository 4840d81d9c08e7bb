//! Which part of a board is in sight, and how large.

use app::{BoardView, Point};
use emath::{Pos2, Rect, Vec2, vec2};
use rules::Pos;

use super::{BoardUse, Placement};

/// A board whose cells would be smaller than this can be zoomed.
const COMFORTABLE: f32 = 28.0;
/// A game never starts with cells smaller than this.
const PLAYABLE: f32 = 17.0;
const CLOSEST: f32 = 64.0;
/// A small board is not blown up beyond this.
const LARGEST: f32 = 104.0;

#[derive(Default)]
pub(crate) struct Camera {
    /// Columns and rows.
    cells: Vec2,
    /// The side of a cell, unless the whole board is in sight.
    zoomed: Option<f32>,
    /// The place in the middle of the port, in cells.
    focus: Vec2,
    /// The side of a cell when the whole board is in sight.
    whole: f32,
    /// Where the board may be.
    port: Option<Rect>,
    /// What was last brought into sight.
    followed: [Option<Pos>; 3],
    /// The size of a cell of word pairs, whose board fills the port and is never zoomed.
    wide: Option<Vec2>,
    /// Physical pixels in a design point.
    density: f32,
    /// It always shows the whole board, as two people's fingers must not pinch.
    pub(crate) is_fixed: bool,
    /// It can also zoom if cells are smaller than the player wants them.
    pub(crate) wanted: f32,
}

impl Camera {
    /// Takes up the board and the space that it has. A board of another size starts afresh.
    pub(crate) fn aim(&mut self, board: &BoardView, port: Rect, density: f32, used_for: BoardUse) {
        let cells = super::cells(board);
        if !board.word_tiles.is_empty() {
            let wide = super::word_tiles::cell(port.size() / cells);
            let (port, focus) = (Some(port), cells / 2.0);
            *self = Self {
                wide: Some(wide),
                whole: LARGEST,
                cells,
                focus,
                port,
                density,
                ..Self::default()
            };
            return;
        }
        let whole = (port.size() / cells).min_elem().clamp(1.0, LARGEST);
        if cells != self.cells || self.wide.is_some() {
            let zoomed = (whole < PLAYABLE && used_for == BoardUse::Playing).then_some(COMFORTABLE);
            *self = Self {
                cells,
                zoomed,
                is_fixed: self.is_fixed,
                wanted: self.wanted,
                ..Self::default()
            };
        }
        (self.whole, self.port, self.density) = (whole, Some(port), density);
        self.zoom(1.0, port.center());
        // A hint comes into sight, or else a losing pair.
        let is_hinted = board.tiles.iter().any(|tile| tile.hinted);
        let has_choice = board.tiles.iter().any(|tile| tile.chosen);
        let pointed_out = board
            .tiles
            .iter()
            .filter(|it| if is_hinted { it.hinted } else { it.refused && !has_choice });
        let mut hinted = pointed_out.map(|tile| tile.cell);
        let follow = [board.cursor, hinted.next(), hinted.next()];
        if let Some(cursor) = board.cursor.filter(|_| follow[0] != self.followed[0]) {
            self.reveal(cursor);
        }
        if let [_, Some(first), second] = follow
            && follow[1..] != self.followed[1..]
        {
            self.reveal_both(first, second.unwrap_or(first));
        }
        self.followed = follow;
    }

    pub(crate) fn can_zoom(&self) -> bool {
        self.port.is_some() && !self.is_fixed && self.whole < COMFORTABLE.max(self.wanted - 0.01)
    }

    /// Where only a wish for large tiles calls for zooming, the one step that grants it.
    pub(crate) fn only_step(&self) -> Option<f32> {
        (self.whole >= COMFORTABLE).then(|| (self.wanted / self.whole).max(1.4))
    }

    pub(crate) fn can_zoom_in(&self) -> bool {
        self.side() < CLOSEST
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.zoomed.is_some()
    }

    /// Zooms so that the place under `anchor` stays there.
    pub(crate) fn zoom(&mut self, factor: f32, anchor: Pos2) {
        let before = self.side();
        let side = (before * factor).min(CLOSEST);
        self.zoomed = (self.can_zoom() && side > self.whole * 1.001).then_some(side);
        let reach = anchor - self.port().center();
        self.focus += reach / before - reach / self.side();
        self.pan(Vec2::ZERO);
    }

    /// Zooms on the cursor if there is one, and else on the middle.
    pub(crate) fn step_zoom(&mut self, factor: f32) {
        self.zoom(factor, self.port().center());
        self.followed[0] = None;
    }

    /// Moves the board as a finger would.
    pub(crate) fn pan(&mut self, by: Vec2) {
        let half = (self.port().size() / self.side()).min(self.cells) / 2.0;
        self.focus = (self.focus - by / self.side()).max(half).min(self.cells - half);
    }

    /// Where the board lies, with every cell on whole pixels.
    pub(crate) fn placement(&self) -> Placement {
        let cell = self.wide.unwrap_or(Vec2::splat(self.side())) * self.density;
        let cell = (cell + Vec2::splat(0.01)).floor().max(Vec2::splat(1.0)) / self.density;
        let origin = self.port().center() - self.focus * cell;
        Placement {
            origin: (origin * self.density).round() / self.density,
            side: cell.y,
            width: cell.x,
        }
    }

    fn reveal(&mut self, pos: Pos) {
        let centre = self.placement().locate(Point::of(pos));
        let inner = self.port().shrink2((self.port().size() / 2.0).min(Vec2::splat(self.side())));
        self.pan(centre.max(inner.min).min(inner.max) - centre);
    }

    /// Zooms out as far as it takes to show two cells at once.
    fn reveal_both(&mut self, first: Pos, second: Pos) {
        let apart = vec2(
            first.column.abs_diff(second.column).into(),
            first.row.abs_diff(second.row).into(),
        );
        let fitting = (self.port().size() / (apart + Vec2::splat(2.0))).min_elem();
        self.zoom((fitting / self.side()).min(1.0), self.port().center());
        self.reveal(first);
        self.reveal(second);
    }

    fn side(&self) -> f32 {
        self.zoomed.unwrap_or(self.whole).max(1.0)
    }

    fn port(&self) -> Rect {
        self.port.unwrap_or(Rect::from_min_size(Pos2::ZERO, vec2(1.0, 1.0)))
    }
}
