//! A rectangle of cells, with no rules applied to it yet.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::gravity::Cells;
use crate::{Cell, Kind, Pos, Slide};

/// One character for each kind, in the sketch notation.
const SKETCH: &[u8; Kind::COUNT] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@&";

/// A rectangle of cells, from 1 × 1 to 40 × 40.
///
/// Code and tests can sketch one: a row a line, `.` for empty, `#` for a stone, and `A`–`Z`,
/// `a`–`z`, `0`–`9`, `@` and `&` for the 64 kinds. It prints the same way.
///
/// ```
/// # use lianliankan_rules::{Cell, Grid, Pos};
/// let grid: Grid = "AB.A\nC#BC".parse()?;
/// assert_eq!((grid.columns(), grid.rows(), grid.tile_count()), (4, 2, 6));
/// assert_eq!(grid.get(Pos::new(1, 1)), Some(Cell::Stone));
/// # Ok::<(), lianliankan_rules::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    columns: u8,
    rows: u8,
    cells: Vec<Cell>,
}

/// Why cells do not make a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A side is 0 or over [`Grid::MAX_SIDE`].
    #[error("a board has 1 to 40 columns and 1 to 40 rows, not {columns} × {rows}")]
    Size {
        /// The columns asked for.
        columns: usize,
        /// The rows asked for.
        rows: usize,
    },
    /// The cells do not fill the rectangle.
    #[error("the rows differ in length")]
    Ragged,
    /// A sketch holds a character that names nothing.
    #[error("{0:?} is not a cell")]
    Symbol(char),
}

impl Grid {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: usize = 40;

    /// A grid with the same thing in every cell.
    pub fn filled(columns: usize, rows: usize, cell: Cell) -> Result<Self, GridError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&columns) || !sides.contains(&rows) {
            return Err(GridError::Size { columns, rows });
        }
        Ok(Self { columns: columns as u8, rows: rows as u8, cells: vec![cell; columns * rows] })
    }

    /// A grid of these cells, given in reading order.
    pub fn from_cells(columns: usize, rows: usize, cells: &[Cell]) -> Result<Self, GridError> {
        let mut grid = Self::filled(columns, rows, Cell::Empty)?;
        if cells.len() != grid.cells.len() {
            return Err(GridError::Ragged);
        }
        grid.cells.copy_from_slice(cells);
        Ok(grid)
    }

    /// The width, in cells.
    #[inline]
    pub fn columns(&self) -> usize {
        usize::from(self.columns)
    }

    /// The height, in cells.
    #[inline]
    pub fn rows(&self) -> usize {
        usize::from(self.rows)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cell at a place, or `None` outside the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.index(pos).map(|index| self.cells[index])
    }

    /// Puts a cell at a place and returns what was there. Outside the grid it changes nothing.
    #[inline]
    pub fn set(&mut self, pos: Pos, cell: Cell) -> Option<Cell> {
        self.index(pos).map(|index| core::mem::replace(&mut self.cells[index], cell))
    }

    /// Every place with its cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Cell)> + '_ {
        self.cells.chunks(self.columns()).zip(0..).flat_map(|(cells, row)| {
            cells.iter().zip(0..).map(move |(&cell, column)| (Pos::new(row, column), cell))
        })
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Kind)> + '_ {
        self.iter().filter_map(|(pos, cell)| Some((pos, cell.kind()?)))
    }

    /// How many tiles there are.
    pub fn tile_count(&self) -> usize {
        self.cells.iter().filter(|cell| cell.kind().is_some()).count()
    }

    /// The kinds with an odd number of tiles, any of which makes a win impossible.
    pub fn odd_kinds(&self) -> Vec<Kind> {
        let odd = self.tiles().fold(0_u64, |odd, (_, kind)| odd ^ 1 << kind.index());
        Kind::all().filter(|kind| odd >> kind.index() & 1 == 1).collect()
    }

    /// The place one past the last row and the last column.
    pub fn size(&self) -> Pos {
        Pos::new(self.rows, self.columns)
    }

    /// Moves a tile, or returns false if there is none to move.
    pub(crate) fn slide(&mut self, slide: Slide) -> bool {
        let Some(tile @ Cell::Tile(_)) = self.get(slide.from) else { return false };
        self.set(slide.from, Cell::Empty);
        self.set(slide.to, tile);
        true
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        (pos.row < self.rows && pos.column < self.columns)
            .then(|| usize::from(pos.row) * self.columns() + usize::from(pos.column))
    }
}

impl Cells for Grid {
    #[inline]
    fn at(&self, pos: Pos) -> Cell {
        self.get(pos).unwrap_or(Cell::Stone)
    }

    #[inline]
    fn put(&mut self, pos: Pos, cell: Cell) {
        self.set(pos, cell);
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(sketch: &str) -> Result<Self, GridError> {
        let lines: Vec<&str> = sketch.split_whitespace().collect();
        let columns = lines.first().map_or(0, |line| line.chars().count());
        if lines.iter().any(|line| line.chars().count() != columns) {
            return Err(GridError::Ragged);
        }
        let cell = |symbol| match symbol {
            '.' => Ok(Cell::Empty),
            '#' => Ok(Cell::Stone),
            _ => Kind::all()
                .find(|kind| char::from(SKETCH[kind.index()]) == symbol)
                .map(Cell::Tile)
                .ok_or(GridError::Symbol(symbol)),
        };
        let cells: Result<Vec<Cell>, _> =
            lines.iter().flat_map(|line| line.chars()).map(cell).collect();
        Self::from_cells(columns, lines.len(), &cells?)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (pos, cell) in self.iter() {
            if pos.column == 0 && pos.row > 0 {
                out.write_char('\n')?;
            }
            out.write_char(match cell {
                Cell::Empty => '.',
                Cell::Stone => '#',
                Cell::Tile(kind) => char::from(SKETCH[kind.index()]),
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\n{self}\n")
    }
}
