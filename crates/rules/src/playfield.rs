//! The rules on bitboards, for listing pairs and for programs that try millions of moves.
//!
//! A link is a straight stretch along some row that both tiles reach along their columns, or the
//! same with rows and columns swapped. With one word of blocked cells for each row and each column,
//! both halves of that take a few instructions.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::{Board, Cell, Edge, Gravity, Grid, Kind, Pair, Pos, Slide};

/// Bits and lines before cell 0: a wall, then the ring.
const MARGIN: usize = 2;
const LINES: usize = Grid::MAX_SIDE + 2 * MARGIN;

/// A cell's code holds these two flags, and a tile's kind below them.
const BLOCKS: u8 = 0x80;
const TILE: u8 = 0x40;
const EACH_BYTE: u64 = u64::MAX / 0xff;

/// A scratch copy of a [`Board`] that is quick to change and to list the pairs of.
///
/// It checks nothing and scores nothing: confirm what you find with [`Board::is_won_by`]. Its
/// methods may panic on a place outside the board.
///
/// ```
/// # use lianliankan_rules::{Board, Edge, Gravity, Pair, Playfield, Pos};
/// let mut field = Playfield::new(&Board::new("ABBA".parse()?, Gravity::Left, Edge::Closed));
/// assert!(!field.joins(Pair(Pos::new(0, 0), Pos::new(0, 3))));
/// field.remove(Pair(Pos::new(0, 1), Pos::new(0, 2)), |_| ());
/// assert!(field.joins(Pair(Pos::new(0, 0), Pos::new(0, 1))));
/// # Ok::<(), lianliankan_rules::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playfield {
    size: Pos,
    gravity: Gravity,
    /// In reading order, padded so that eight bytes can be read below any cell.
    codes: Vec<u8>,
    /// The blocked cells of each row.
    rows: [u64; LINES],
    /// The blocked cells of each column.
    columns: [u64; LINES],
    /// While listing: each tile that may have a link, and the index of the last one of its kind.
    chain: Vec<(Pos, u16)>,
}

impl Playfield {
    /// A copy of the board.
    pub fn new(board: &Board) -> Self {
        let grid = board.grid();
        let (width, height) = (grid.columns(), grid.rows());
        let padded = width * (height + 1) + 8;
        let mut codes = Vec::with_capacity(padded);
        codes.extend(grid.cells().iter().map(|&cell| code(cell)));
        codes.resize(padded, 0);
        let mut rows = blank_lines(height, width, board.edge());
        let mut columns = blank_lines(width, height, board.edge());
        for left in (0..width).step_by(8) {
            let inside = u64::MAX >> (64 - 8 * (width - left).min(8));
            for top in (0..height).step_by(8) {
                let mut transposed = 0;
                for row in top..height.min(top + 8) {
                    let blocked = eight(&codes, row * width + left) >> 7 & EACH_BYTE & inside;
                    rows[MARGIN + row] |= gather(blocked) << (MARGIN + left);
                    transposed |= blocked << (row - top);
                }
                for (line, bits) in
                    columns[MARGIN + left..].iter_mut().zip(transposed.to_le_bytes())
                {
                    *line |= u64::from(bits) << (MARGIN + top);
                }
            }
        }
        Self {
            size: grid.size(),
            gravity: board.gravity(),
            codes,
            rows,
            columns,
            chain: Vec::new(),
        }
    }

    /// The cell at a place.
    #[inline]
    pub fn get(&self, pos: Pos) -> Cell {
        match self.codes[index(self.size, pos)] {
            0 => Cell::Empty,
            code => Kind::new(usize::from(code ^ BLOCKS ^ TILE)).map_or(Cell::Stone, Cell::Tile),
        }
    }

    /// Puts a cell at a place. Nothing slides.
    #[inline]
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let old = core::mem::replace(&mut self.codes[index(self.size, pos)], code(cell));
        if (old == 0) != (cell == Cell::Empty) {
            self.flip(pos);
        }
    }

    /// Whether a line with at most two turns joins two different places, whatever they hold.
    #[inline]
    pub fn joins(&self, pair: Pair) -> bool {
        let ([row_a, column_a], [row_b, column_b]) = (bits(pair.0), bits(pair.1));
        let rows = shared_reach(self.columns[column_a], row_a, self.columns[column_b], row_b);
        let columns = shared_reach(self.rows[row_a], column_a, self.rows[row_b], column_b);
        rows | columns != 0
            && (any_clear(&self.rows, rows, between(column_a, column_b))
                || any_clear(&self.columns, columns, between(row_a, row_b)))
    }

    /// Takes two tiles from a field at rest, and reports each step of one cell that a tile then
    /// makes.
    #[inline]
    pub fn remove(&mut self, pair: Pair, mut stepped: impl FnMut(Slide)) {
        let (size, codes) = (self.size, &mut self.codes[..]);
        codes[index(size, pair.0)] = 0;
        codes[index(size, pair.1)] = 0;
        let holes = self.gravity.close(size, pair, |step| {
            let from = index(size, step.from);
            let moves = codes[from] & TILE != 0;
            if moves {
                codes[index(size, step.to)] = core::mem::take(&mut codes[from]);
                stepped(step);
            }
            moves
        });
        self.flip(holes.0);
        self.flip(holes.1);
    }

    /// Calls `visit` with every legal pair once, each [sorted](Pair::sorted), until it breaks.
    ///
    /// Equal fields give their pairs in the same order.
    #[inline]
    pub fn visit_pairs(&mut self, mut visit: impl FnMut(Pair) -> ControlFlow<()>) {
        const END: u16 = u16::MAX;
        let mut chain = core::mem::take(&mut self.chain);
        chain.clear();
        chain.reserve_exact(self.codes.len());
        let mut latest = [END; Kind::COUNT];
        let mut equal_above = 0;
        'rows: for row in 0..self.size.row {
            let mut hopeful = self.hopeful(row, &mut equal_above);
            while hopeful != 0 {
                let pos = Pos::new(row, hopeful.trailing_zeros() as u8);
                hopeful &= hopeful - 1;
                let kind = usize::from(self.codes[index(self.size, pos)]) % Kind::COUNT;
                let mut earlier = core::mem::replace(&mut latest[kind], chain.len() as u16);
                chain.push((pos, earlier));
                while let Some(&(other, next)) = chain.get(usize::from(earlier)) {
                    if self.joins(Pair(other, pos)) && visit(Pair(other, pos)).is_break() {
                        break 'rows;
                    }
                    earlier = next;
                }
            }
        }
        self.chain = chain;
    }

    /// The columns of this row's tiles that touch an empty cell or an equal tile. No other has a link.
    ///
    /// `equal_above` carries the vertical neighbours from each row to the next.
    #[inline]
    fn hopeful(&self, row: u8, equal_above: &mut u64) -> u64 {
        let (row, width) = (usize::from(row), usize::from(self.size.column));
        let (mut tiles, mut equal_right, mut equal_below) = (0, 0, 0);
        let mut left = 0;
        while left < width {
            let start = row * width + left;
            let here = eight(&self.codes, start);
            let equal = |offset| {
                let low_bits = 0x7f * EACH_BYTE;
                let differing = ((here ^ eight(&self.codes, start + offset)) & low_bits) + low_bits;
                gather(!differing >> 7 & EACH_BYTE) << left
            };
            tiles |= gather(here >> 6 & EACH_BYTE) << left;
            equal_right |= equal(1);
            equal_below |= equal(width);
            left += 8;
        }
        let [above, line, below] = [1, 2, 3].map(|offset| self.rows[row + offset]);
        let enclosed = (above & below & line << 1 & line >> 1) >> MARGIN;
        let equal_above = core::mem::replace(equal_above, equal_below);
        (!enclosed | equal_right | equal_right << 1 | equal_below | equal_above)
            & tiles
            & ((1 << width) - 1)
    }

    #[inline]
    fn flip(&mut self, pos: Pos) {
        let [row, column] = bits(pos);
        self.rows[row] ^= 1 << column;
        self.columns[column] ^= 1 << row;
    }
}

#[inline]
fn code(cell: Cell) -> u8 {
    match cell {
        Cell::Empty => 0,
        Cell::Stone => BLOCKS,
        Cell::Tile(kind) => BLOCKS | TILE | kind.index() as u8,
    }
}

#[inline]
fn index(size: Pos, pos: Pos) -> usize {
    usize::from(pos.row) * usize::from(size.column) + usize::from(pos.column)
}

#[inline]
fn bits(pos: Pos) -> [usize; 2] {
    [usize::from(pos.row) + MARGIN, usize::from(pos.column) + MARGIN]
}

/// `count` lines of `length` empty cells, with walls around them.
fn blank_lines(count: usize, length: usize, edge: Edge) -> [u64; LINES] {
    let ring = usize::from(edge == Edge::Open);
    let mut lines = [u64::MAX; LINES];
    let free = (1 << (MARGIN + length + ring)) - (1 << (MARGIN - ring));
    lines[MARGIN - ring..MARGIN + count + ring].fill(!free);
    lines
}

#[inline]
fn eight(codes: &[u8], start: usize) -> u64 {
    u64::from_le_bytes(codes[start..start + 8].try_into().expect("the range is eight long"))
}

/// Turns eight bytes that are each 0 or 1 into eight bits.
#[inline]
fn gather(flags: u64) -> u64 {
    flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// The bits that can be reached both from bit `a` of one line and from bit `b` of another.
#[inline]
fn shared_reach(line_a: u64, a: usize, line_b: u64, b: usize) -> u64 {
    let before = line_a & !(u64::MAX << a) | line_b & !(u64::MAX << b);
    let after = line_a & !1 << a | line_b & !1 << b;
    (after & after.wrapping_neg()).saturating_sub(2 << (before | 1).ilog2())
}

#[inline]
fn between(a: usize, b: usize) -> u64 {
    !1 << a.min(b) & !(u64::MAX << a.max(b))
}

/// Whether any of the `chosen` lines is free all along `stretch`.
#[inline]
fn any_clear(lines: &[u64; LINES], mut chosen: u64, stretch: u64) -> bool {
    while chosen != 0 {
        if lines[chosen.trailing_zeros() as usize] & stretch == 0 {
            return true;
        }
        chosen &= chosen - 1;
    }
    false
}
