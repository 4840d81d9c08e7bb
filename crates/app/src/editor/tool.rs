//! What the editor paints with.

use play::{Layout, Shell};
use rules::{Cell, Colour, Kind, Mark, Pos};

use crate::Brush;
use crate::context::Context;
use crate::draft::Draft;
use crate::text::{self, editor, game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Cell(Cell),
    Mark(Mark),
    /// Takes the mark off a tile. A stroke that starts on the brush's own mark uses this.
    Unmark,
}

impl Tool {
    /// The palette, with bombs of this fuse.
    pub(super) fn all(fuse: u8) -> Vec<Self> {
        let locks =
            Colour::ALL.into_iter().flat_map(|colour| [Mark::Lock(colour), Mark::Key(colour)]);
        let marks =
            [Mark::Ice, Mark::Crate].into_iter().chain(locks).chain([Mark::Bomb(fuse), Mark::Veil]);
        let bare = [Cell::Empty, Cell::Stone].map(Self::Cell).into_iter();
        bare.chain(marks.map(Self::Mark))
            .chain(Kind::all().map(Cell::Tile).map(Self::Cell))
            .collect()
    }

    /// The tool that painted a cell.
    pub(super) fn at(pos: Pos, draft: &Draft) -> Self {
        match draft.mark(pos) {
            Some(Mark::Crate) => Self::Mark(Mark::Crate),
            _ => Self::Cell(draft.grid.get(pos).unwrap_or_default()),
        }
    }

    /// What rubs out this one's paint.
    pub(super) fn eraser(self) -> Self {
        match self {
            Self::Cell(_) | Self::Mark(Mark::Crate) => Self::Cell(Cell::Empty),
            Self::Mark(_) | Self::Unmark => Self::Unmark,
        }
    }

    /// What a cell would hold after this tool, or `None` if the tool cannot be used there.
    pub(super) fn applied(self, pos: Pos, draft: &Draft) -> Option<(Cell, Option<Mark>)> {
        let (cell, mark) = (draft.grid.get(pos)?, draft.mark(pos));
        match self {
            // A tile that is repainted with another kind keeps its mark.
            Self::Cell(new @ Cell::Tile(_)) => Some((new, mark.filter(|mark| mark.fits(new)))),
            Self::Cell(new) => Some((new, None)),
            Self::Mark(Mark::Crate) => Some((Cell::Stone, Some(Mark::Crate))),
            Self::Mark(new) => cell.kind().map(|_| (cell, Some(new))),
            Self::Unmark => cell.kind().map(|_| (cell, None)),
        }
    }

    pub(super) fn brush(self, odd: &[Kind], cx: &Context) -> Brush {
        let (cell, mark, name) = match self {
            Self::Cell(Cell::Empty) | Self::Unmark => (Cell::Empty, None, editor::GAP),
            Self::Cell(Cell::Stone) => (Cell::Stone, None, game::STONE),
            Self::Cell(cell @ Cell::Tile(kind)) => (cell, None, text::shown_name(kind, cx.style())),
            Self::Mark(mark) => {
                let under =
                    if mark.fits(Cell::Stone) { Cell::Stone } else { Cell::Tile(Kind::default()) };
                (under, Some(mark), text::marks::name(mark))
            }
        };
        let odd = mark.is_none() && cell.kind().is_some_and(|kind| odd.contains(&kind));
        Brush { cell, mark, name: cx.say(name), odd }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_palette_has_every_sort_of_mark() {
        for &name in Mark::NAMES {
            let paints_it = |tool: &Tool| matches!(tool, Tool::Mark(mark) if mark.name() == name);
            assert!(Tool::all(1).iter().any(paints_it), "{name}");
        }
    }
}
