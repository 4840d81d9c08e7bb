//! How tiles slide after a removal.
//!
//! Every gravity is one or two passes, along rows and then along columns. A pass cuts each line
//! into runs and packs the tiles of each run toward one end. It is computed the other way round:
//! each hole rises through the tiles that would fall into it.

use core::fmt;
use core::str::FromStr;

use crate::{Cell, Grid, Pair, Pos};

const ALONG_ROW: usize = 0;
const ALONG_COLUMN: usize = 1;

/// Where tiles lie: a [`Grid`] or a [`Playfield`](crate::Playfield).
pub(crate) trait Cells {
    fn at(&self, pos: Pos) -> Cell;
    fn put(&mut self, pos: Pos, cell: Cell);
}

/// A way across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

/// Where tiles slide. The first half of `n` rows or columns is the first `n / 2`, rounded down.
// Stored by position: never reorder these, and keep `ALL` in the same order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Gravity {
    /// Not at all.
    #[default]
    None,
    /// Down.
    Down,
    /// Up.
    Up,
    /// Down in the left half, up in the right half.
    DownUp,
    /// Left.
    Left,
    /// Left in the top half, right in the bottom half.
    LeftRight,
    /// Left in the left half, right in the right half.
    SplitHorizontal,
    /// Up in the top half, down in the bottom half.
    SplitVertical,
    /// Toward the line between top and bottom.
    GatherVertical,
    /// Toward the line between left and right.
    GatherHorizontal,
    /// Split horizontally, then vertically, until nothing moves.
    Corners,
    /// Gather horizontally, then vertically, until nothing moves.
    Center,
    /// Right.
    Right,
}

/// A tile's movement under gravity: its whole way in a move's slides, and one cell where steps
/// are reported one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Where it was.
    pub from: Pos,
    /// Where it came to rest.
    pub to: Pos,
}

/// A name that is no [`Gravity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown gravity")]
#[non_exhaustive]
pub struct UnknownGravity;

impl Gravity {
    /// All thirteen. The first twelve are the campaign's levels, in order.
    // Stored games name a gravity by its index here.
    pub const ALL: [Self; 13] = [
        Self::None,
        Self::Down,
        Self::Up,
        Self::DownUp,
        Self::Left,
        Self::LeftRight,
        Self::SplitHorizontal,
        Self::SplitVertical,
        Self::GatherVertical,
        Self::GatherHorizontal,
        Self::Corners,
        Self::Center,
        Self::Right,
    ];

    /// The name used in files and on the command line, such as `down-up`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::DownUp => "down-up",
            Self::Left => "left",
            Self::LeftRight => "left-right",
            Self::SplitHorizontal => "split-horizontal",
            Self::SplitVertical => "split-vertical",
            Self::GatherVertical => "gather-vertical",
            Self::GatherHorizontal => "gather-horizontal",
            Self::Corners => "corners",
            Self::Center => "center",
            Self::Right => "right",
        }
    }

    /// Which way the tile at `pos` is pulled along its row, and which way along its column.
    ///
    /// Neighbours along a line that are pulled the same way belong to one run.
    pub fn pulls(self, grid: &Grid, pos: Pos) -> [Option<Direction>; 2] {
        self.pulls_within(grid.size(), pos)
    }

    #[inline]
    fn pulls_within(self, size: Pos, pos: Pos) -> [Option<Direction>; 2] {
        use Direction::{Down, Left, Right, Up};
        let pick = |first_half: bool, first, second| Some(if first_half { first } else { second });
        let left = pos.column < size.column / 2;
        let top = pos.row < size.row / 2;
        match self {
            Self::None => [None, None],
            Self::Down => [None, Some(Down)],
            Self::Up => [None, Some(Up)],
            Self::DownUp => [None, pick(left, Down, Up)],
            Self::Left => [Some(Left), None],
            Self::LeftRight => [pick(top, Left, Right), None],
            Self::SplitHorizontal => [pick(left, Left, Right), None],
            Self::SplitVertical => [None, pick(top, Up, Down)],
            Self::GatherVertical => [None, pick(top, Down, Up)],
            Self::GatherHorizontal => [pick(left, Right, Left), None],
            Self::Corners => [pick(left, Left, Right), pick(top, Up, Down)],
            Self::Center => [pick(left, Right, Left), pick(top, Down, Up)],
            Self::Right => [Some(Right), None],
        }
    }

    /// Slides every tile to rest, wherever the holes are. `slide` is as for [`Gravity::close`].
    pub(crate) fn settle<C: Cells>(
        self,
        size: Pos,
        cells: &mut C,
        mut slide: impl FnMut(&mut C, Slide) -> bool,
    ) {
        let mut sweep = |axis| {
            let mut moved = false;
            for hole in (0..size.row).flat_map(|r| (0..size.column).map(move |c| Pos::new(r, c))) {
                if cells.at(hole) == Cell::Empty {
                    moved |= self.raise(size, axis, hole, &mut |step| slide(cells, step)) != hole;
                }
            }
            moved
        };
        loop {
            while sweep(ALONG_ROW) {}
            if !sweep(ALONG_COLUMN) {
                return;
            }
            while sweep(ALONG_COLUMN) {}
        }
    }

    /// Closes two holes made in a board that was at rest, and returns where they end up.
    ///
    /// `slide` moves a tile by one cell, or returns false if there is no tile to move.
    #[inline]
    pub(crate) fn close(
        self,
        size: Pos,
        holes: Pair,
        mut slide: impl FnMut(Slide) -> bool,
    ) -> Pair {
        let passes = self.pulls_within(size, holes.0).map(|pull| pull.is_some());
        let Pair(mut first, mut second) = holes;
        loop {
            let before = (first, second);
            for axis in [ALONG_ROW, ALONG_COLUMN].into_iter().filter(|&axis| passes[axis]) {
                first = self.raise(size, axis, first, &mut slide);
                let waiting = second;
                second = self.raise(size, axis, second, &mut slide);
                if first.distance(waiting) == 1 {
                    first = self.raise(size, axis, first, &mut slide);
                }
            }
            if passes != [true, true] || before == (first, second) {
                return Pair(first, second);
            }
        }
    }

    /// Moves a hole against the pull until it meets no tile or the end of its run.
    #[inline]
    fn raise(
        self,
        size: Pos,
        axis: usize,
        mut hole: Pos,
        slide: &mut impl FnMut(Slide) -> bool,
    ) -> Pos {
        let Some(pull) = self.pulls_within(size, hole)[axis] else { return hole };
        let (start, length) =
            if axis == ALONG_ROW { (hole.column, size.column) } else { (hole.row, size.row) };
        let at = move |step| match axis {
            ALONG_ROW => Pos::new(hole.row, step),
            _ => Pos::new(step, hole.column),
        };
        let toward_start = matches!(pull, Direction::Up | Direction::Left);
        let (stride, far_end, middle) = if toward_start {
            (1, length - 1, (length / 2).wrapping_sub(1))
        } else {
            (-1, 0, length / 2)
        };
        let whole_line = self.pulls_within(size, at(far_end))[axis] == Some(pull);
        let last = if whole_line { far_end } else { middle };
        let mut step = start;
        while step != last {
            step = step.wrapping_add_signed(stride);
            if !slide(Slide { from: at(step), to: hole }) {
                break;
            }
            hole = at(step);
        }
        hole
    }
}

impl FromStr for Gravity {
    type Err = UnknownGravity;

    /// Reads a [name](Gravity::name) in any letter case, and `centre` for `center`.
    fn from_str(name: &str) -> Result<Self, UnknownGravity> {
        let name = if name.eq_ignore_ascii_case("centre") { "center" } else { name };
        Self::ALL
            .into_iter()
            .find(|known| known.name().eq_ignore_ascii_case(name))
            .ok_or(UnknownGravity)
    }
}

impl fmt::Display for Gravity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
