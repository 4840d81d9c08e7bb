//! The rules' types as JSON, in the same form as the commands use. Each module serves `serde(with)`.

use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Mark, Pair, Pos};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn to_json(pos: Pos) -> [i64; 2] {
    [pos.row.into(), pos.column.into()]
}

/// A number that no board reaches stays off the board, so the rules are what refuses it.
fn place([row, column]: [i64; 2]) -> Pos {
    let along = |number| u8::try_from(number).unwrap_or(u8::MAX);
    Pos::new(along(row), along(column))
}

pub(crate) mod pair {
    use super::{Deserialize, Deserializer, Pair, Serialize, Serializer, place, to_json};

    pub(crate) fn serialize<S: Serializer>(pair: &Pair, out: S) -> Result<S::Ok, S::Error> {
        [to_json(pair.0), to_json(pair.1)].serialize(out)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Pair, D::Error> {
        <[[i64; 2]; 2]>::deserialize(input).map(|[a, b]| Pair(place(a), place(b)))
    }
}

pub(crate) mod places {
    use super::{Deserialize, Deserializer, Pos, Serializer, Vec, place, to_json};

    pub(crate) fn serialize<S: Serializer>(places: &[Pos], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(places.iter().copied().map(to_json))
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Vec<Pos>, D::Error> {
        Ok(Vec::deserialize(input)?.into_iter().map(place).collect())
    }
}

/// A gravity or an edge, by its name.
pub(crate) mod named {
    use core::fmt::Display;
    use core::str::FromStr;

    use super::{Deserialize, Deserializer, Error, Serializer, String};

    pub(crate) fn serialize<S: Serializer>(
        value: &impl Display,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        out.collect_str(value)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>, T: FromStr<Err: Display>>(
        input: D,
    ) -> Result<T, D::Error> {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}

pub(crate) mod size {
    use super::{Deserialize, Deserializer, Error, Serializer, String};

    pub(crate) fn serialize<S: Serializer>(size: &(u8, u8), out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(&format_args!("{}x{}", size.0, size.1))
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<(u8, u8), D::Error> {
        let side = |side: &str| side.trim().parse().ok();
        String::deserialize(input)?
            .split_once(['x', 'X', '×'])
            .and_then(|(columns, rows)| side(columns).zip(side(rows)))
            .ok_or_else(|| D::Error::custom("a size is columns x rows, such as 12x8"))
    }
}

pub(crate) mod shape {
    use super::{Board, Deserialize, Deserializer, Error, JsonBoard, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(
        shape: &Option<Board>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        shape.as_ref().map(JsonBoard::of).serialize(out)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(
        input: D,
    ) -> Result<Option<Board>, D::Error> {
        Option::deserialize(input)?.map(JsonBoard::board).transpose().map_err(D::Error::custom)
    }
}

pub(crate) mod board {
    use super::{Board, Deserialize, Deserializer, Error, JsonBoard, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(board: &Board, out: S) -> Result<S::Ok, S::Error> {
        JsonBoard::of(board).serialize(out)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Board, D::Error> {
        JsonBoard::deserialize(input)?.board().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct JsonBoard {
    rows: Vec<Vec<i64>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<JsonMark>,
    #[serde(default, with = "named")]
    gravity: Gravity,
    #[serde(default, with = "named")]
    edge: Edge,
}

#[derive(Serialize, Deserialize)]
struct JsonMark {
    at: [i64; 2],
    mark: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fuse: Option<i64>,
}

#[derive(Debug, thiserror::Error)]
enum JsonBoardError {
    #[error("a cell is -1 for a stone, 0 for empty, or a kind from 1 to 64")]
    Cell,
    #[error(transparent)]
    Grid(#[from] rules::GridError),
    #[error(transparent)]
    Mark(#[from] rules::MarkError),
}

impl JsonBoard {
    fn of(board: &Board) -> Self {
        let number = |cell: &Cell| match cell {
            Cell::Stone => -1,
            Cell::Empty => 0,
            Cell::Tile(kind) => kind.index() as i64 + 1,
        };
        let mark = |(pos, mark): (Pos, Mark)| JsonMark {
            at: to_json(pos),
            mark: mark.name().into(),
            colour: mark.colour().map(|colour| colour.number().into()),
            fuse: mark.fuse().map(i64::from),
        };
        let rows = board.grid().cells().chunks(board.grid().columns());
        Self {
            rows: rows.map(|row| row.iter().map(number).collect()).collect(),
            marks: board.marks().map(mark).collect(),
            gravity: board.gravity(),
            edge: board.edge(),
        }
    }

    fn board(self) -> Result<Board, JsonBoardError> {
        let columns = self.rows.first().map_or(0, Vec::len);
        if self.rows.iter().any(|row| row.len() != columns) {
            return Err(rules::GridError::Ragged.into());
        }
        let cell = |&number: &i64| match number {
            -1 => Some(Cell::Stone),
            0 => Some(Cell::Empty),
            _ => Kind::new(usize::try_from(number).ok()? - 1).map(Cell::Tile),
        };
        let cells: Option<Vec<Cell>> = self.rows.iter().flatten().map(cell).collect();
        let grid = Grid::from_cells(columns, self.rows.len(), &cells.ok_or(JsonBoardError::Cell)?)?;
        let mut marks = Vec::new();
        for json in self.marks {
            marks.push((place(json.at), Mark::named(&json.mark, json.colour.or(json.fuse))?));
        }
        Ok(Board::with_marks(grid, marks, self.gravity, self.edge)?)
    }
}
