//! Which cells block a line, as one word for each row and each column.
//!
//! A link is a straight stretch along some row that both tiles reach along their columns, or the
//! same with rows and columns swapped. On such words, both halves of that take a few instructions.

use crate::{Edge, Grid, Pair, Pos};

/// Bits and lines before cell 0: a wall, then the ring.
const MARGIN: usize = 2;
const LINES: usize = Grid::MAX_SIDE + 2 * MARGIN;

/// The bits below each bit. Looking them up is quicker than shifting.
const BELOW: [u64; LINES + 1] = {
    let mut masks = [0; LINES + 1];
    let mut bit = 1;
    while bit <= LINES {
        masks[bit] = masks[bit - 1] << 1 | 1;
        bit += 1;
    }
    masks
};

#[derive(Clone, Debug)]
pub(crate) struct Obstacles {
    rows: [u64; LINES],
    columns: [u64; LINES],
}

impl Obstacles {
    /// An empty board with walls around it, inside the ring if the edge is closed.
    #[inline]
    pub(crate) fn new(size: Pos, edge: Edge) -> Self {
        let ring = usize::from(edge == Edge::Open);
        let free = |length: u8| MARGIN - ring..MARGIN + usize::from(length) + ring;
        let walls = |length| BELOW[free(length).start] | !BELOW[free(length).end];
        let mut blank = Self { rows: [u64::MAX; LINES], columns: [u64::MAX; LINES] };
        blank.rows[free(size.row)].fill(walls(size.column));
        blank.columns[free(size.column)].fill(walls(size.row));
        blank
    }

    /// Marks cells from `left` on as blocked in the word of their row, one for each bit.
    #[inline]
    pub(crate) fn block_across(&mut self, row: usize, left: usize, cells: u64) {
        self.rows[MARGIN + row] |= cells << (MARGIN + left);
    }

    /// Marks cells as blocked in the words of eight columns from `left` on. `cells` has a byte for
    /// each column, and a bit for each row from `top` on.
    #[inline]
    pub(crate) fn block_down(&mut self, top: usize, left: usize, cells: u64) {
        for (line, bits) in self.columns[MARGIN + left..][..8].iter_mut().zip(cells.to_le_bytes()) {
            *line |= u64::from(bits) << (MARGIN + top);
        }
    }

    #[inline]
    pub(crate) fn flip(&mut self, pos: Pos) {
        let [row, column] = bits(pos);
        self.rows[row] ^= 1 << column;
        self.columns[column] ^= 1 << row;
    }

    /// The columns of a row that are blocked, and those whose four neighbours are. The bits past
    /// the board mean nothing.
    #[inline]
    pub(crate) fn blocked_and_enclosed(&self, row: usize) -> (u64, u64) {
        let [above, line, below] = [1, 2, 3].map(|offset| self.rows[row + offset]);
        (line >> MARGIN, (above & below & line << 1 & line >> 1) >> MARGIN)
    }

    /// Whether a line with at most two turns joins two places.
    #[inline]
    pub(crate) fn joins(&self, pair: Pair) -> bool {
        let ([row_a, column_a], [row_b, column_b]) = (bits(pair.0), bits(pair.1));
        let rows = shared_reach(self.columns[column_a], row_a, self.columns[column_b], row_b);
        let columns = shared_reach(self.rows[row_a], column_a, self.rows[row_b], column_b);
        rows | columns != 0
            && (any_clear(&self.rows, rows, between(column_a, column_b))
                || any_clear(&self.columns, columns, between(row_a, row_b)))
    }

    /// The rows and the columns that a line from a place reaches without turning, as bits.
    #[inline]
    pub(crate) fn reach(&self, pos: Pos) -> (u64, u64) {
        let [row, column] = bits(pos);
        let along = |line, bit| shared_reach(line, bit, line, bit);
        (along(self.columns[column], row), along(self.rows[row], column))
    }
}

/// The bits that can be reached both from bit `a` of one line and from bit `b` of another.
#[inline]
fn shared_reach(line_a: u64, a: usize, line_b: u64, b: usize) -> u64 {
    let before = line_a & BELOW[a] | line_b & BELOW[b];
    let after = line_a & !BELOW[a + 1] | line_b & !BELOW[b + 1];
    !after & after.wrapping_sub(1) & !1 << (before | 1).ilog2()
}

#[inline]
fn bits(pos: Pos) -> [usize; 2] {
    [usize::from(pos.row) + MARGIN, usize::from(pos.column) + MARGIN]
}

#[inline]
fn between(a: usize, b: usize) -> u64 {
    (BELOW[a] ^ BELOW[b]) & (BELOW[a + 1] ^ BELOW[b + 1])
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
