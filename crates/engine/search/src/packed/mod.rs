//! A much quicker board, for the gravities that are hardest to search.
//!
//! Where gravity packs each line of tiles into one piece, each line has one gap on either side, and
//! the gaps only grow. Two tiles then link just if they touch, or both see one gap, or both end
//! their lines on one side and so meet by the ring. Each cell keeps a bit for all that it sees, and
//! a move changes only six of them.

mod dive;
mod games;
#[cfg(test)]
mod tests;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use rules::{Board, Cell, Edge, Gravity, Kind, Pair, Pos};

use crate::table::PositionHash;
pub(crate) use dive::Dive;
pub(crate) use games::RandomGames;

/// Four times a tile's kind, plus a number of its own.
type Tile = u8;
/// The number of a cell, line by line. Each line ends in a spare cell.
type Spot = u8;
type Move = [Tile; 2];

const FAMILY: u8 = 4;
/// The tile in an empty cell, and the spot of a tile that has left.
const NONE: u8 = u8::MAX;
/// Lines before the board and after it: a wall, then the ring.
const MARGIN: usize = 2;
/// In a view, gaps on the near side have the low half of the bits and those on the far side the
/// high half. Each has a bit for each line, and this one for the ring along that side.
const RING: u64 = 1 << 31;

/// One value for each tile or spot. No index needs a check.
#[derive(Clone, Debug)]
struct Each<T>([T; 256]);

impl<T> Index<u8> for Each<T> {
    type Output = T;

    fn index(&self, index: u8) -> &T {
        &self.0[usize::from(index)]
    }
}

impl<T> IndexMut<u8> for Each<T> {
    fn index_mut(&mut self, index: u8) -> &mut T {
        &mut self.0[usize::from(index)]
    }
}

/// What never changes about a spot.
#[derive(Clone, Copy, Debug, Default)]
struct Site {
    line: u8,
    /// How far along its line it is.
    offset: u8,
    /// How many cells lie between it and where its line's tiles gather.
    height: u8,
    /// The wrapping steps against gravity: along the line, and across lines.
    uphill: [u8; 2],
}

/// All that it takes to undo a move, besides the trail.
#[derive(Clone, Copy, Debug, Default)]
struct Undo {
    trail: usize,
    holes: [Spot; 2],
    views: [[(Spot, u64); 3]; 2],
    empty_lines: u64,
    hash: PositionHash,
}

#[derive(Clone, Debug)]
struct Packed {
    /// Whether the lines are the board's columns.
    upright: bool,
    two_axes: bool,
    stride: u8,
    /// The first offset on the far side.
    middle: u8,
    sites: Each<Site>,
    /// 1 for the wrapping differences between spots that touch.
    touching: Each<u8>,
    tile_hashes: Each<PositionHash>,
    tiles: Each<Tile>,
    spots: Each<Spot>,
    views: Each<u64>,
    /// For each offset, the lines that are blocked there.
    blocked: Each<u32>,
    /// The bits of the lines whose two gaps have become one.
    empty_lines: u64,
    /// Each tile that left, slid or came to see more, with where it was.
    trail: Vec<(Tile, Spot)>,
    hash: PositionHash,
}

impl Packed {
    /// A copy of the board, if it is small, plain and open, with at most four tiles of a kind.
    fn new(board: &Board) -> Option<Box<Self>> {
        use Gravity::{Center, Down, GatherHorizontal, GatherVertical, Left, Right, Up};
        let (grid, gravity) = (board.grid(), board.gravity());
        let upright = matches!(gravity, Up | Down | GatherVertical);
        let (lines, length) =
            if upright { (grid.columns(), grid.rows()) } else { (grid.rows(), grid.columns()) };
        let middle = match gravity {
            Left | Up => 0,
            Right | Down => length,
            GatherHorizontal | GatherVertical | Center => length / 2,
            _ => return None,
        };
        let (stride, height) = (length + 1, lines + 2 * MARGIN);
        if board.edge() != Edge::Open
            || board.has_marks()
            || grid.cells().contains(&Cell::Stone)
            || stride * height > NONE.into()
            || height > RING.ilog2() as usize
        {
            return None;
        }
        let outward = |far: bool, step: usize| if far { step } else { step.wrapping_neg() } as u8;
        let site = |spot: usize| {
            let (line, offset) = (spot / stride, spot % stride);
            let uphill = [outward(offset >= middle, 1), outward(line >= height / 2, stride)];
            let height = (2 * offset + 1).abs_diff(2 * middle) / 2;
            Site { line: line as u8, offset: offset as u8, height: height as u8, uphill }
        };
        let touches = |step: usize| u8::from([1, stride].contains(&step.min(256 - step)));
        let mut packed = Box::new(Self {
            upright,
            two_axes: gravity == Center,
            stride: stride as u8,
            middle: middle as u8,
            sites: Each(core::array::from_fn(site)),
            touching: Each(core::array::from_fn(touches)),
            tile_hashes: Each(core::array::from_fn(|tile| PositionHash::of(tile as u32))),
            tiles: Each([NONE; 256]),
            spots: Each([NONE; 256]),
            views: Each([0; 256]),
            blocked: Each([u32::MAX; 256]),
            empty_lines: 0,
            trail: Vec::new(),
            hash: PositionHash::default(),
        });
        let mut counts = [0; Kind::COUNT];
        for (pos, kind) in grid.tiles() {
            let count = &mut counts[kind.index()];
            if *count == FAMILY || kind.index() as u8 == NONE / FAMILY {
                return None;
            }
            let (line, offset) =
                if upright { (pos.column, pos.row) } else { (pos.row, pos.column) };
            let spot = (line + MARGIN as u8) * packed.stride + offset;
            packed.put(kind.index() as u8 * FAMILY + *count, spot);
            *count += 1;
        }
        for line in 1..height - 1 {
            let (first, last) = ((line * stride) as u8, (line * stride + length - 1) as u8);
            packed.views[first] |= RING | 1 << line;
            packed.views[last] |= (RING | 1 << line) << 32;
            for spot in first..=last {
                if packed.tiles[spot] == NONE {
                    packed.vacate(spot);
                }
            }
        }
        packed.trail.clear();
        Some(packed)
    }

    /// The work of playing a move and taking it back.
    fn move_cost(&self) -> u64 {
        if self.two_axes { 230 } else { 130 }
    }

    fn pair(&self, tiles: Move) -> Pair {
        let [a, b] = tiles.map(|tile| {
            let Site { line, offset, .. } = self.sites[self.spots[tile]];
            let line = line - MARGIN as u8;
            if self.upright { Pos::new(offset, line) } else { Pos::new(line, offset) }
        });
        Pair(a, b)
    }

    /// Whether both tiles are left, and have a link.
    #[inline]
    fn joins(&self, tiles: Move) -> bool {
        let [a, b] = tiles.map(|tile| self.spots[tile]);
        let view = self.views[a] | self.views[a].rotate_left(32) & self.empty_lines;
        view & self.views[b] | u64::from(self.touching[a.wrapping_sub(b)]) != 0
    }

    /// The two other tiles of a move's kind, left or not.
    #[inline]
    fn rest([a, b]: Move) -> Move {
        let other = if a ^ b == 1 { 2 } else { 1 };
        [a ^ other, b ^ other]
    }

    /// Whether a move takes the last two of its kind.
    #[inline]
    fn finishes(&self, tiles: Move) -> bool {
        let [a, b] = Self::rest(tiles);
        self.spots[a] & self.spots[b] == NONE
    }

    /// Whether a move cannot hurt: it takes the last two of a kind, and no tile can rest on them.
    #[inline]
    fn is_safe(&self, tiles @ [a, b]: Move) -> bool {
        let is_bare = |tile, partner| {
            let spot = self.spots[tile];
            let load = self.tiles[spot.wrapping_add(self.sites[spot].uphill[0])];
            (load == NONE) | (load == partner)
        };
        !self.two_axes & self.finishes(tiles) & is_bare(a, b) & is_bare(b, a)
    }

    /// Appends every legal move.
    fn list(&self, moves: &mut Vec<Move>) {
        let couples = (0..NONE).flat_map(|b| (b - b % FAMILY..b).map(move |a| [a, b]));
        moves.extend(couples.filter(|&tiles| self.joins(tiles)));
    }

    /// Appends every legal move, given that `moves` from `earlier` on were legal before the `last`.
    #[inline]
    fn relist(&self, last: &Undo, moves: &mut Vec<Move>, earlier: usize) {
        if self.empty_lines != last.empty_lines && (1..self.stride - 1).contains(&self.middle) {
            return self.list(moves);
        }
        let base = moves.len();
        let mut kept = base;
        for index in earlier..base {
            let tiles = moves[index];
            moves.push(tiles);
            moves[kept] = tiles;
            kept += usize::from(self.joins(tiles));
        }
        moves.truncate(kept);
        for &(tile, _) in &self.trail[last.trail + 2..] {
            if (1..FAMILY).fold(false, |any, other| any | self.joins([tile, tile ^ other])) {
                for other in (1..FAMILY).map(|other| tile ^ other) {
                    let tiles = [tile.min(other), tile.max(other)];
                    if self.joins(tiles) && !moves[base..].contains(&tiles) {
                        moves.push(tiles);
                    }
                }
            }
        }
    }

    /// The hash after a move, where tiles keep to their lines.
    #[inline]
    fn hash_after(&self, [a, b]: Move) -> PositionHash {
        self.hash ^ self.tile_hashes[a] ^ self.tile_hashes[b]
    }

    #[inline]
    fn play(&mut self, tiles: Move) -> Undo {
        let (trail, empty_lines, hash) = (self.trail.len(), self.empty_lines, self.hash);
        let mut holes = tiles.map(|tile| {
            let spot = core::mem::replace(&mut self.spots[tile], NONE);
            self.tiles[spot] = NONE;
            self.trail.push((tile, spot));
            spot
        });
        holes = self.close(holes, 0);
        if self.two_axes {
            for axis in [1, 0].into_iter().cycle() {
                let before = holes;
                holes = self.close(before, axis);
                if holes == before {
                    break;
                }
            }
            self.hash = self.hash_of_layout();
        } else {
            self.hash = self.hash_after(tiles);
        }
        let views = [self.vacate(holes[0]), self.vacate(holes[1])];
        Undo { trail, holes, views, empty_lines, hash }
    }

    #[inline]
    fn undo(&mut self, undo: &Undo) {
        for index in (undo.trail..self.trail.len()).rev() {
            let (tile, spot) = self.trail[index];
            self.put(tile, spot);
        }
        self.trail.truncate(undo.trail);
        for &(spot, view) in undo.views.as_flattened().iter().rev() {
            self.views[spot] = view;
        }
        for Site { line, offset, .. } in undo.holes.map(|hole| self.sites[hole]) {
            self.blocked[offset] |= 1 << line;
        }
        (self.empty_lines, self.hash) = (undo.empty_lines, undo.hash);
    }

    /// Slides tiles into two holes along one axis, and gives where the holes end up.
    #[inline]
    fn close(&mut self, [first, second]: [Spot; 2], axis: usize) -> [Spot; 2] {
        let (first, second) = (self.raise(first, axis), self.raise(second, axis));
        // The second hole may have stopped the first.
        [self.raise(first, axis), second]
    }

    #[inline]
    fn raise(&mut self, mut hole: Spot, axis: usize) -> Spot {
        let step = self.sites[hole].uphill[axis];
        loop {
            let from = hole.wrapping_add(step);
            let tile = self.tiles[from];
            if tile == NONE {
                self.tiles[hole] = NONE;
                return hole;
            }
            self.put(tile, hole);
            self.trail.push((tile, from));
            hole = from;
        }
    }

    /// Adds a cell to the gap beside it. Gives the three cells that see it, with their old views.
    #[inline]
    fn vacate(&mut self, hole: Spot) -> [(Spot, u64); 3] {
        let Site { line, offset, uphill, .. } = self.sites[hole];
        let (bit, side) = (1_u32 << line, if offset < self.middle { 0 } else { 32 });
        self.blocked[offset] &= !bit;
        let before = (self.blocked[offset] & (bit - 1) | 1).ilog2();
        let after = (self.blocked[offset] & !(bit - 1)).trailing_zeros();
        let between = (1 << after) - (2 << before);
        let middle = hole - offset + self.middle;
        if self.tiles[middle - 1] & self.tiles[middle] == NONE {
            self.empty_lines |= u64::from(bit) << 32 | u64::from(bit);
        }
        let mut show = |spot: Spot, gaps: u64| {
            let view = self.views[spot];
            self.views[spot] |= gaps << side;
            if self.tiles[spot] != NONE {
                self.trail.push((self.tiles[spot], spot));
            }
            (spot, view)
        };
        [
            show(before as u8 * self.stride + offset, between),
            show(after as u8 * self.stride + offset, between),
            show(hole.wrapping_sub(uphill[0]), RING | u64::from(bit)),
        ]
    }

    /// Hashes the kind in every cell, as a sum of products of salted words.
    fn hash_of_layout(&self) -> PositionHash {
        let own_numbers = u64::from_ne_bytes([FAMILY - 1; 8]);
        let (words, _) = self.tiles.0.as_chunks::<8>();
        let salted = |index: usize| {
            let kinds = u64::from_le_bytes(words[index]) | own_numbers;
            u128::from(kinds.wrapping_add(self.tile_hashes.0[index].bits()))
        };
        PositionHash::of_wide(
            (0..16).fold(0, |sum, at| sum.wrapping_add(salted(at) * salted(at + 16))),
        )
    }

    #[inline]
    fn put(&mut self, tile: Tile, spot: Spot) {
        self.tiles[spot] = tile;
        self.spots[tile] = spot;
    }
}
