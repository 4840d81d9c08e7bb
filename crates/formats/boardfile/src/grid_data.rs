//! A grid as serialised data: its width, and a number for each cell.

use alloc::vec::Vec;

use rules::{Cell, Grid, Kind};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) fn serialize<S: Serializer>(grid: &Grid, out: S) -> Result<S::Ok, S::Error> {
    let number = |cell: &Cell| match cell {
        Cell::Empty => 0,
        Cell::Stone => 1,
        Cell::Tile(kind) => 2 + kind.index(),
    };
    (grid.columns(), Vec::from_iter(grid.cells().iter().map(number))).serialize(out)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(data: D) -> Result<Grid, D::Error> {
    let (columns, numbers): (usize, Vec<usize>) = Deserialize::deserialize(data)?;
    let cell = |number| match number {
        0 => Some(Cell::Empty),
        1 => Some(Cell::Stone),
        _ => Kind::new(number - 2).map(Cell::Tile),
    };
    let grid = || {
        let cells: Vec<Cell> = numbers.into_iter().map(cell).collect::<Option<_>>()?;
        Grid::from_cells(columns, cells.len().checked_div(columns)?, &cells).ok()
    };
    grid().ok_or_else(|| D::Error::custom("no grid"))
}
