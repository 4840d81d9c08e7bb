//! A puzzle as one line of a data file.
//!
//! The fields are the id, rating, theme, gravity, edge, rows, marks and winning line. A cell is
//! written as one character: `0` and those after it, in reading order. A mark is its cell, its name,
//! and `=` with its number if it has one.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use rules::{Board, Grid, Mark, Pair, Pos};

use crate::{Puzzle, Theme};

const FIRST_CELL: u8 = b'0';
const NO_MARKS: &str = "-";

impl Puzzle {
    /// Reads a line, and checks that its solution wins.
    pub fn from_line(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split(' ').collect();
        let [id, rating, theme, gravity, edge, rows, marks, moves] = fields[..] else {
            return None;
        };
        let grid: Grid = rows.replace('/', "\n").parse().ok()?;
        let columns = grid.columns() as u8;
        let place = |symbol: u8| {
            symbol.checked_sub(FIRST_CELL).map(|index| Pos::new(index / columns, index % columns))
        };
        let mark = |text: &str| {
            let (cell, rest) = text.split_at_checked(1)?;
            let (name, number) = rest.split_once('=').unwrap_or((rest, ""));
            Some((place(cell.as_bytes()[0])?, Mark::named(name, number.parse().ok()).ok()?))
        };
        let marks: Vec<_> =
            marks.split(',').filter(|&it| it != NO_MARKS).map(mark).collect::<Option<_>>()?;
        let pair = |cells: &[u8]| Some(Pair(place(cells[0])?, place(*cells.get(1)?)?));
        let puzzle = Self {
            id: id.into(),
            rating: rating.parse().ok()?,
            theme: Theme::named(theme)?,
            board: Board::with_marks(grid, marks, gravity.parse().ok()?, edge.parse().ok()?)
                .ok()?,
            solution: moves.as_bytes().chunks(2).map(pair).collect::<Option<_>>()?,
        };
        puzzle.board.is_won_by(&puzzle.solution).then_some(puzzle)
    }

    /// The line for a puzzle of at most 78 cells.
    pub fn to_line(&self) -> String {
        let Self { id, rating, theme, board, solution } = self;
        let columns = board.grid().columns() as u8;
        let cell = |pos: Pos| char::from(FIRST_CELL + pos.row * columns + pos.column);
        let mark = |(pos, mark): (Pos, Mark)| format!("{}{mark}", cell(pos)).replace(' ', "=");
        let marks = board.marks().map(mark).collect::<Vec<_>>().join(",");
        let marks = if marks.is_empty() { NO_MARKS } else { &marks };
        let moves: String = solution.iter().flat_map(|pair| [cell(pair.0), cell(pair.1)]).collect();
        let rows = board.grid().to_string().replace('\n', "/");
        let (theme, gravity, edge) = (theme.name(), board.gravity(), board.edge().name());
        format!("{id} {rating} {theme} {gravity} {edge} {rows} {marks} {moves}")
    }
}
