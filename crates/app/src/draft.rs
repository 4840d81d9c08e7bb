//! The board being drawn, and its stored form.

use boardfile::BoardFile;
use rules::envelope::Envelope;
use rules::{Board, Cell, CodeError, Colour, Edge, Gravity, Grid, Kind, Mark, Pos, Share, Title};
use search::{Deal, DealError, Marking};
use serde::{Deserialize, Serialize};

const TAG: u8 = b'D';

/// The board in the editor. Its cells are as painted: gravity has not settled them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) title: Title,
    pub(crate) grid: Grid,
    /// In reading order, each on a cell that it fits. A lock may still lack its key.
    marks: Vec<(Pos, Mark)>,
    pub(crate) gravity: Gravity,
    pub(crate) edge: Edge,
}

/// A draft as it is stored. `code` is of the board with no gravity, so that no cell moves.
#[derive(Serialize, Deserialize)]
struct StoredDraft {
    code: String,
    gravity: String,
}

/// A mark as it is stored. Version 2 of a draft is version 1 followed by a list of these.
#[derive(Serialize, Deserialize)]
struct StoredMark {
    row: u8,
    column: u8,
    name: String,
    number: Option<u8>,
}

impl Default for Draft {
    fn default() -> Self {
        let grid = Grid::filled(8, 6, Cell::Empty).expect("a small size");
        Self {
            title: Title::default(),
            grid,
            marks: Vec::new(),
            gravity: Gravity::None,
            edge: Edge::Open,
        }
    }
}

impl play::Layout for Draft {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn mark(&self, pos: Pos) -> Option<Mark> {
        let index = self.marks.binary_search_by_key(&pos, |&(pos, _)| pos).ok()?;
        Some(self.marks[index].1)
    }

    fn gravity(&self) -> Gravity {
        self.gravity
    }

    fn edge(&self) -> Edge {
        self.edge
    }

    /// A board's author sees through its veils.
    fn is_hidden(&self, _: Pos) -> bool {
        false
    }
}

impl Draft {
    pub(crate) fn of_file(file: &BoardFile) -> Self {
        Self {
            title: file.title.clone(),
            grid: file.grid.clone(),
            marks: file.marks.clone(),
            gravity: file.gravity,
            edge: file.edge,
        }
    }

    pub(crate) fn file(&self) -> BoardFile {
        let mut file =
            BoardFile::new(self.title.clone(), self.grid.clone(), self.gravity, self.edge);
        file.marks.clone_from(&self.marks);
        file
    }

    pub(crate) fn board(&self) -> Board {
        self.file().board()
    }

    pub(crate) fn marks(&self) -> &[(Pos, Mark)] {
        &self.marks
    }

    /// Paints a cell, with a mark that fits it.
    pub(crate) fn set(&mut self, pos: Pos, cell: Cell, mark: Option<Mark>) {
        self.grid.set(pos, cell);
        let before = self.marks.partition_point(|&(other, _)| other < pos);
        let through = self.marks.partition_point(|&(other, _)| other <= pos);
        self.marks.splice(before..through, mark.map(|mark| (pos, mark)));
    }

    /// Takes the cells and marks of a board.
    pub(crate) fn copy(&mut self, board: &Board) {
        (self.grid, self.marks) = (board.grid().clone(), board.marks().collect());
    }

    /// Whether replacing it would lose anything.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.grid.cells().iter().any(|cell| *cell != Cell::Empty)
    }

    /// Keeps the top left of the drawing.
    pub(crate) fn resize(&mut self, columns: usize, rows: usize) {
        if let Ok(mut grid) = Grid::filled(columns, rows, Cell::Empty) {
            for (pos, cell) in self.grid.iter() {
                grid.set(pos, cell);
            }
            self.marks.retain(|&(pos, _)| grid.get(pos).is_some());
            self.grid = grid;
        }
    }

    /// Deals over the painted tiles, or over every free cell if there are none. Fuses change only
    /// if no deal suits them.
    pub(crate) fn deal(&self, copies: usize, seed: u64) -> Result<Deal, DealError> {
        let mut shape = self.clone();
        if self.grid.tile_count() == 0 {
            let free: Vec<_> = self.grid.iter().filter(|(_, cell)| *cell == Cell::Empty).collect();
            for (pos, _) in &free[free.len() % 2..] {
                shape.grid.set(*pos, Cell::Tile(Kind::default()));
            }
        }
        let kinds = shape.grid.tile_count().div_ceil(copies).clamp(1, Kind::COUNT);
        let shape = shape.board();
        match search::deal(&shape, kinds, seed) {
            Err(DealError::Marks) => {
                search::deal_marked(&shape, kinds, Marking::default().refit_fuses(), seed)
            }
            dealt => dealt,
        }
    }

    pub(crate) fn encode(&self) -> String {
        let code = Board::new(self.grid.clone(), Gravity::None, self.edge).code(&self.title);
        let plain = StoredDraft { code, gravity: self.gravity.name().into() };
        if self.marks.is_empty() {
            return Envelope::of(TAG, 1, &plain).seal();
        }
        let stored = |&(pos, mark): &(Pos, Mark)| StoredMark {
            row: pos.row,
            column: pos.column,
            name: mark.name().into(),
            number: mark.fuse().or(mark.colour().map(Colour::number)),
        };
        Envelope::of(TAG, 2, &(plain, self.marks.iter().map(stored).collect::<Vec<_>>())).seal()
    }

    pub(crate) fn decode(text: &str) -> Result<Self, CodeError> {
        let envelope = Envelope::open(text)?;
        let (stored, marks): (StoredDraft, Vec<StoredMark>) = match envelope.version_of(TAG, 2)? {
            2 => envelope.read()?,
            _ => (envelope.read()?, Vec::new()),
        };
        let share = Share::read(&stored.code)?;
        let mut draft = Self {
            grid: share.board().grid().clone(),
            marks: Vec::new(),
            edge: share.board().edge(),
            title: share.title,
            gravity: stored.gravity.parse().map_err(|_| CodeError::Damaged)?,
        };
        for StoredMark { row, column, name, number } in marks {
            let pos = Pos::new(row, column);
            match (draft.grid.get(pos), Mark::named(&name, number.map(i64::from))) {
                (Some(cell), Ok(mark)) if mark.fits(cell) => draft.set(pos, cell, Some(mark)),
                _ => return Err(CodeError::Damaged),
            }
        }
        Ok(draft)
    }
}
