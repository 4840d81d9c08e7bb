//! What a controller shows, and how its cells are spoken.

use alloc::string::String;

use rules::{Board, Cell, Edge, Gravity, Grid, Mark, Pos};

use crate::context::Context;
use crate::orientation::Orientation;
use crate::text::{self, game, menu};

/// A board in play, or a drawing whose tiles have not settled.
pub(crate) trait Layout {
    fn grid(&self) -> &Grid;
    fn mark(&self, pos: Pos) -> Option<Mark>;
    fn gravity(&self) -> Gravity;
    fn edge(&self) -> Edge;

    /// Whether pictures show through veils, as they do to the board's author.
    fn is_sheer(&self) -> bool {
        false
    }

    fn is_hidden(&self, pos: Pos) -> bool {
        self.mark(pos) == Some(Mark::Veil) && !self.is_sheer()
    }
}

impl Layout for Board {
    fn grid(&self) -> &Grid {
        self.grid()
    }

    fn mark(&self, pos: Pos) -> Option<Mark> {
        self.mark(pos)
    }

    fn gravity(&self) -> Gravity {
        self.gravity()
    }

    fn edge(&self) -> Edge {
        self.edge()
    }
}

#[cfg(feature = "full")]
impl Layout for crate::draft::Draft {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn mark(&self, pos: Pos) -> Option<Mark> {
        let index = self.marks().binary_search_by_key(&pos, |&(pos, _)| pos).ok()?;
        Some(self.marks()[index].1)
    }

    fn gravity(&self) -> Gravity {
        self.gravity
    }

    fn edge(&self) -> Edge {
        self.edge
    }

    fn is_sheer(&self) -> bool {
        true
    }
}

/// What a screen reader says of a cell.
pub(crate) fn describe(
    layout: &impl Layout,
    pos: Pos,
    orientation: Orientation,
    cx: &Context,
) -> String {
    let mark = layout.mark(pos);
    let name = match layout.grid().get(pos).unwrap_or_default() {
        Cell::Empty => Some(cx.say(game::EMPTY).into()),
        Cell::Stone => mark.is_none().then(|| cx.say(game::STONE).into()),
        Cell::Tile(kind) => (!layout.is_hidden(pos)).then(|| text::tile_name(kind, cx.style())),
    };
    let what = text::marks::with_mark(name.as_deref(), mark, cx.locale());
    cx.fill(menu::LIST, &[&what, &orientation.pos(pos)])
}
