//! How tiles slide after a removal.
//!
//! Every gravity is one or two passes. A pass cuts each row or each column into runs, and packs the
//! tiles of each run toward one end.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{Cell, Grid, Pos};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

/// One tile's whole way under gravity.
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
        use Direction::{Down, Left, Right, Up};
        let pick = |first_half: bool, first, second| Some(if first_half { first } else { second });
        let left = usize::from(pos.column) < grid.columns() / 2;
        let top = usize::from(pos.row) < grid.rows() / 2;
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

    /// Slides every tile to rest and returns those that moved.
    pub(crate) fn settle(self, grid: &mut Grid) -> Vec<Slide> {
        let mut slides = Vec::new();
        let passes = self.pulls(grid, Pos::default()).map(|pull| pull.is_some());
        loop {
            let mut moved = false;
            for axis in (0..2).filter(|&axis| passes[axis]) {
                moved |= self.pass(grid, axis, &mut slides);
            }
            if !moved || passes != [true, true] {
                return slides;
            }
        }
    }

    /// Packs every run along one axis: 0 for rows, 1 for columns.
    fn pass(self, grid: &mut Grid, axis: usize, slides: &mut Vec<Slide>) -> bool {
        let (lines, length) =
            if axis == 0 { (grid.rows(), grid.columns()) } else { (grid.columns(), grid.rows()) };
        let (length, half) = (length as u8, length as u8 / 2);
        let earlier = slides.len();
        let mut moved = false;
        for line in 0..lines as u8 {
            let at = |step| if axis == 0 { Pos::new(line, step) } else { Pos::new(step, line) };
            let pulls = [0, length - 1].map(|step| self.pulls(grid, at(step))[axis]);
            let cut = if pulls[0] == pulls[1] { length } else { half };
            for (run, pull) in [(0..cut, pulls[0]), (cut..length, pulls[1])] {
                let toward_start = matches!(pull, Some(Direction::Up | Direction::Left));
                let nth = |n| at(if toward_start { run.start + n } else { run.end - 1 - n });
                pack(grid, run.end - run.start, nth, |slide| {
                    moved = true;
                    match slides[..earlier].iter_mut().find(|known| known.to == slide.from) {
                        Some(known) => known.to = slide.to,
                        None => slides.push(slide),
                    }
                });
            }
        }
        moved
    }
}

/// Packs the tiles at `nth(0..length)` toward `nth(0)`.
fn pack(grid: &mut Grid, length: u8, nth: impl Fn(u8) -> Pos, mut slid: impl FnMut(Slide)) {
    let mut free = 0;
    for n in 0..length {
        match grid.get(nth(n)) {
            Some(Cell::Stone) => free = n + 1,
            Some(tile @ Cell::Tile(_)) => {
                if free < n {
                    let slide = Slide { from: nth(n), to: nth(free) };
                    grid.set(slide.from, Cell::Empty);
                    grid.set(slide.to, tile);
                    slid(slide);
                }
                free += 1;
            }
            _ => {}
        }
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
