//! The baseline for listing pairs: a plain breadth-first search that allocates nothing.

use rules::{Board, Cell, Edge, Pos};

const WAYS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A search over cells and directions, whose buffers are made once.
pub(crate) struct BreadthFirst {
    /// For each cell and direction, the number of the search that last came by and its turns.
    seen: Vec<(u32, u8)>,
    searches: u32,
    queue: Vec<(i8, i8, u8, u8)>,
    tiles: Vec<(Pos, rules::Kind)>,
}

impl BreadthFirst {
    pub(crate) fn new() -> Self {
        let states = 42 * 42 * WAYS.len();
        let (queue, tiles) = (Vec::with_capacity(3 * states), Vec::with_capacity(1600));
        Self { seen: vec![(0, 0); states], searches: 0, queue, tiles }
    }

    /// Counts the legal pairs with one search for every two equal tiles.
    pub(crate) fn count_by_pair(&mut self, board: &Board) -> usize {
        self.tiles.clear();
        self.tiles.extend(board.grid().tiles());
        let mut count = 0;
        for first in 0..self.tiles.len() {
            for second in first + 1..self.tiles.len() {
                let ((start, kind), (goal, other)) = (self.tiles[first], self.tiles[second]);
                count += usize::from(kind == other && self.search(board, start, |end| end == goal));
            }
        }
        count
    }

    /// Counts the legal pairs with one search from every tile.
    pub(crate) fn count_by_tile(&mut self, board: &Board) -> usize {
        let mut count = 0;
        for (start, kind) in board.grid().tiles() {
            let mut met = [0_u64; 40];
            self.search(board, start, |end| {
                if end > start && board.grid().get(end) == Some(Cell::Tile(kind)) {
                    let row = &mut met[usize::from(end.row)];
                    count += usize::from(*row >> end.column & 1 == 0);
                    *row |= 1 << end.column;
                }
                false
            });
        }
        count
    }

    /// Whether a line from `start` meets a tile that `is_goal`.
    fn search(&mut self, board: &Board, start: Pos, mut is_goal: impl FnMut(Pos) -> bool) -> bool {
        let (grid, ring) = (board.grid(), i8::from(board.edge() == Edge::Open));
        let (rows, columns) = (-ring..grid.rows() as i8 + ring, -ring..grid.columns() as i8 + ring);
        self.searches += 1;
        self.queue.clear();
        self.queue.push((start.row as i8, start.column as i8, u8::MAX, 0));
        let mut head = 0;
        while let Some(&(row, column, came, legs)) = self.queue.get(head) {
            head += 1;
            for (way, (down, right)) in (0..).zip(WAYS) {
                let (row, column, legs) =
                    (row + down, column + right, legs + u8::from(way != came));
                if legs > 3 || way ^ 2 == came || !rows.contains(&row) || !columns.contains(&column)
                {
                    continue;
                }
                let pos = Pos::new(row as u8, column as u8);
                match grid.get(pos) {
                    Some(Cell::Tile(_)) if is_goal(pos) => return true,
                    Some(Cell::Tile(_) | Cell::Stone) => {}
                    Some(Cell::Empty) | None => {
                        let cell = (row + 1) as usize * 42 + (column + 1) as usize;
                        let seen = &mut self.seen[cell * WAYS.len() + usize::from(way)];
                        if seen.0 != self.searches || legs < seen.1 {
                            *seen = (self.searches, legs);
                            self.queue.push((row, column, way, legs));
                        }
                    }
                }
            }
        }
        false
    }
}
