//! The rules on bitboards, for listing pairs and for programs that try millions of moves.
//!
//! Listing pairs narrows down in three stages: tiles that touch an empty or an equal cell, then
//! those that reach a row or column that an equal tile reaches, then the full test of the link. The
//! first two use arithmetic in place of branches, whose mispredictions would cost more.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::gravity::Cells;
use crate::layer::{Layer, Marks};
use crate::obstacles::Obstacles;
use crate::{Board, Cell, Gravity, Kind, Mark, Pair, Pos, Slide};

/// A cell's byte is 0 if it is empty, this if it is a stone, and `TILE` plus the kind otherwise.
const STONE: u8 = 1;
const TILE: u8 = 0x40;
const EACH_BYTE: u64 = u64::MAX / 0xff;

/// A tile that may have a link.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    pos: Pos,
    /// The rows and columns it reaches, from opposite ends of the word. Linked tiles share a bit.
    view: u64,
    /// The index of the previous candidate of its kind, or an index past the end.
    earlier: u16,
}

/// What a listing has seen so far.
struct Scan {
    row: u8,
    /// The columns of `row` that are equal to the cell above.
    equal_above: u64,
    /// For each kind, the index of its last candidate.
    latest: [u16; Kind::COUNT],
    /// For each kind, the union of its candidates' views.
    views: [u64; Kind::COUNT],
}

/// A scratch copy of a [`Board`] that is quick to change and to list the pairs of.
///
/// It checks nothing and scores nothing: confirm what you find with [`Board::is_won_by`]. Its
/// methods may panic on a place outside the board.
///
/// ```
/// # use lianliankan_rules::{Board, Edge, Gravity, Pair, Playfield, Pos};
/// let mut field = Playfield::new(&Board::new("ABBA".parse()?, Gravity::Left, Edge::Closed));
/// assert!(!field.joins(Pair(Pos::new(0, 0), Pos::new(0, 3))));
/// field.remove(Pair(Pos::new(0, 1), Pos::new(0, 2)), |_| (), |_, _| ());
/// assert!(field.joins(Pair(Pos::new(0, 0), Pos::new(0, 1))));
/// # Ok::<(), lianliankan_rules::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playfield {
    size: Pos,
    gravity: Gravity,
    /// In reading order, padded so that eight bytes can be read below any cell.
    cell_bytes: Vec<u8>,
    obstacles: Obstacles,
    marks: Layer,
    /// Space for listing, kept so that it is allocated once.
    candidates: Vec<Candidate>,
}

impl Playfield {
    /// A copy of the board.
    #[inline]
    pub fn new(board: &Board) -> Self {
        let grid = board.grid();
        let (width, height) = (grid.columns(), grid.rows());
        let padded = width * (height + 1) + 8;
        let mut cell_bytes = Vec::with_capacity(padded);
        cell_bytes.extend(grid.cells().iter().map(|&cell| cell_byte(cell)));
        cell_bytes.resize(padded, 0);
        let mut field = Self {
            size: grid.size(),
            gravity: board.gravity(),
            cell_bytes,
            obstacles: Obstacles::new(grid.size(), board.edge()),
            marks: board.layer().clone(),
            candidates: Vec::new(),
        };
        for left in (0..width.div_ceil(8)).map(|chunk| 8 * chunk) {
            let inside = u64::MAX >> (64 - 8 * (width - left).min(8));
            for top in (0..height.div_ceil(8)).map(|chunk| 8 * chunk) {
                let mut transposed = 0;
                for row in (top..height.min(top + 8)).rev() {
                    let blocked = nonzero(eight(&field.cell_bytes, row * width + left) & inside);
                    field.obstacles.block_across(row, left, gather(blocked));
                    transposed = transposed << 1 | blocked >> 7;
                }
                field.obstacles.block_down(top, left, transposed);
            }
        }
        field
    }

    /// The cell at a place.
    #[inline]
    pub fn get(&self, pos: Pos) -> Cell {
        match self.cell_bytes[index(self.size, pos)] {
            0 => Cell::Empty,
            cell_byte => Kind::new(usize::from(cell_byte ^ TILE)).map_or(Cell::Stone, Cell::Tile),
        }
    }

    /// Puts a cell at a place. Nothing slides, and its mark stays.
    #[inline]
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let old = core::mem::replace(&mut self.cell_bytes[index(self.size, pos)], cell_byte(cell));
        if (old == 0) != (cell == Cell::Empty) {
            self.obstacles.flip(pos);
        }
    }

    /// Whether a link with at most two turns joins two different places, whatever they hold.
    #[inline]
    pub fn joins(&self, pair: Pair) -> bool {
        self.obstacles.joins(pair)
    }

    /// Whether the board that this was copied from had marks.
    #[inline]
    pub fn is_marked(&self) -> bool {
        self.marks.get().is_some()
    }

    /// The mark at a place.
    #[inline]
    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        self.marks.at(pos)
    }

    /// The fewest moves left on any bomb.
    #[inline]
    pub fn shortest_fuse(&self) -> Option<u8> {
        self.marks.get()?.shortest_fuse()
    }

    /// Whether the marks let two places be chosen: no ice or lock on them, and no blown bomb.
    #[inline]
    pub fn admits(&self, pair: Pair) -> bool {
        self.marks.admit(pair).is_ok()
    }

    /// Takes two tiles from a field at rest, and reports each step of one cell that a tile then
    /// makes, and each mark that goes.
    #[inline]
    pub fn remove(
        &mut self,
        pair: Pair,
        mut stepped: impl FnMut(Slide),
        cleared: impl FnMut(Pos, Mark),
    ) {
        if self.is_marked() {
            let gravity = self.gravity;
            return self
                .with_marks(|marks, cells| marks.play(cells, gravity, pair, stepped, cleared));
        }
        let (size, cell_bytes) = (self.size, &mut self.cell_bytes[..]);
        cell_bytes[index(size, pair.0)] = 0;
        cell_bytes[index(size, pair.1)] = 0;
        let holes = self.gravity.close(size, pair, |step| {
            let from = index(size, step.from);
            let moves = cell_bytes[from] & TILE != 0;
            if moves {
                cell_bytes[index(size, step.to)] = core::mem::take(&mut cell_bytes[from]);
                stepped(step);
            }
            moves
        });
        self.obstacles.flip(holes.0);
        self.obstacles.flip(holes.1);
    }

    /// Takes back the last removal, given its pair, their kind, and all that it reported.
    #[inline]
    pub fn take_back(&mut self, pair: Pair, kind: Kind, steps: &[Slide], cleared: &[(Pos, Mark)]) {
        let tile = Cell::Tile(kind);
        if self.is_marked() {
            return self
                .with_marks(|marks, cells| marks.take_back(cells, (pair, tile), steps, cleared));
        }
        // The cell that a tile leaves is refilled by an earlier step or by the pair.
        steps.iter().rev().for_each(|step| self.set(step.from, self.get(step.to)));
        self.set(pair.0, tile);
        self.set(pair.1, tile);
    }

    /// Kept out of line, so that plain boards do not pay for it.
    #[inline(never)]
    fn with_marks(&mut self, change: impl FnOnce(&mut Marks, &mut Self)) {
        if let Some(mut marks) = self.marks.take() {
            change(&mut marks, self);
            self.marks.put(marks);
        }
    }

    /// Calls `visit` with every legal pair once, each [sorted](Pair::sorted), until it breaks.
    ///
    /// Equal fields give their pairs in the same order.
    #[inline]
    pub fn visit_pairs(&mut self, mut visit: impl FnMut(Pair) -> ControlFlow<()>) {
        let mut candidates = core::mem::take(&mut self.candidates);
        candidates.clear();
        candidates.reserve(64);
        let (latest, views) = ([u16::MAX; Kind::COUNT], [0; Kind::COUNT]);
        let mut scan = Scan { row: 0, equal_above: 0, latest, views };
        'scan: while scan.row < self.size.row {
            let base = candidates.len();
            let mut promising = self.scan_rows(&mut scan, &mut candidates);
            while promising != 0 {
                let second = candidates[base + promising.trailing_zeros() as usize];
                promising &= promising - 1;
                let mut earlier = second.earlier;
                while let Some(first) = candidates.get(usize::from(earlier)) {
                    let pair = Pair(first.pos, second.pos);
                    if first.view & second.view != 0
                        && self.joins(pair)
                        && self.admits(pair)
                        && visit(pair).is_break()
                    {
                        break 'scan;
                    }
                    earlier = first.earlier;
                }
            }
        }
        self.candidates = candidates;
    }

    /// Adds the candidates of the next rows, fewer than 64 of them. Gives a bit for each whose view
    /// overlaps that of an earlier one of its kind.
    fn scan_rows(&self, scan: &mut Scan, candidates: &mut Vec<Candidate>) -> u64 {
        let width = usize::from(self.size.column);
        let (mut promising, mut bit) = (0, 1_u64);
        while scan.row < self.size.row && bit.leading_zeros() as usize >= width {
            let row = scan.row;
            let cell_bytes = &self.cell_bytes[usize::from(row) * width..][..width];
            let mut hopeful = self.hopeful(row.into(), &mut scan.equal_above);
            while hopeful != 0 {
                let column = hopeful.trailing_zeros() as usize;
                hopeful &= hopeful - 1;
                if cell_bytes[column] != STONE {
                    let (pos, kind) = (
                        Pos::new(row, column as u8),
                        usize::from(cell_bytes[column]) % Kind::COUNT,
                    );
                    let (rows, columns) = self.obstacles.reach(pos);
                    let view = rows | columns.swap_bytes();
                    promising |= bit * u64::from(scan.views[kind] & view != 0);
                    bit <<= 1;
                    scan.views[kind] |= view;
                    let earlier =
                        core::mem::replace(&mut scan.latest[kind], candidates.len() as u16);
                    candidates.push(Candidate { pos, view, earlier });
                }
            }
            scan.row += 1;
        }
        promising
    }

    /// The blocked columns of a row that touch an empty or an equal cell. No other has a link.
    ///
    /// `equal_above` carries the vertical neighbours from each row to the next.
    #[inline]
    fn hopeful(&self, row: usize, equal_above: &mut u64) -> u64 {
        let width = usize::from(self.size.column);
        let (mut unlike_right, mut unlike_below) = (0, 0);
        for chunk in (0..width.div_ceil(8)).rev() {
            let window = &self.cell_bytes[row * width + 8 * chunk..][..width + 8];
            let unlike = |offset| gather(nonzero(eight(window, 0) ^ eight(window, offset)));
            unlike_right = unlike_right << 8 | unlike(1);
            unlike_below = unlike_below << 8 | unlike(width);
        }
        let (blocked, enclosed) = self.obstacles.blocked_and_enclosed(row);
        let equal = !unlike_right | !unlike_right << 1 | !unlike_below | *equal_above;
        *equal_above = !unlike_below;
        (!enclosed | equal) & blocked & ((1 << width) - 1)
    }
}

impl Cells for Playfield {
    #[inline]
    fn at(&self, pos: Pos) -> Cell {
        self.get(pos)
    }

    #[inline]
    fn put(&mut self, pos: Pos, cell: Cell) {
        self.set(pos, cell);
    }
}

#[inline]
fn cell_byte(cell: Cell) -> u8 {
    cell.kind().map_or(u8::from(cell == Cell::Stone) * STONE, |kind| TILE | kind.index() as u8)
}

#[inline]
fn index(size: Pos, pos: Pos) -> usize {
    usize::from(pos.row) * usize::from(size.column) + usize::from(pos.column)
}

#[inline]
fn eight(cell_bytes: &[u8], start: usize) -> u64 {
    u64::from_le_bytes(cell_bytes[start..start + 8].try_into().expect("the range is eight long"))
}

/// The top bit of each byte that is not 0, given that all are below 0x80.
#[inline]
fn nonzero(bytes: u64) -> u64 {
    (bytes + 0x7f * EACH_BYTE) & (0x80 * EACH_BYTE)
}

/// Packs the top bits of eight otherwise empty bytes into one.
#[inline]
fn gather(flags: u64) -> u64 {
    flags.wrapping_mul(0x0002_0408_1020_4081) >> 56
}
