//! A board under search: its tiles keep their numbers as they slide, and moves can be taken back.

mod marks;
mod slope;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use rules::{Board, Kind, Mark, Pair, Playfield, Pos, Slide};

use crate::table::PositionHash;
use marks::Marks;

/// A tile's number. The tiles of a kind have consecutive numbers.
pub(crate) type Tile = u16;

/// Two tiles of a kind, wherever they lie. The lower number is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Couple(pub(crate) Tile, pub(crate) Tile);

impl Couple {
    pub(crate) fn new(a: Tile, b: Tile) -> Self {
        Self(a.min(b), a.max(b))
    }

    pub(crate) fn tiles(self) -> [Tile; 2] {
        [self.0, self.1]
    }
}

/// How much a gravity disturbs the tiles, which decides what a search may assume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    /// Tiles stay put, so a move never spoils another's link.
    Still,
    /// Tiles keep to their line, so the tiles, ice and crates that are left determine the board.
    OneAxis,
    /// The order of moves matters too.
    TwoAxes,
}

#[derive(Clone, Copy, Debug)]
struct Played {
    couple: Couple,
    /// The trail's length before this move. 1,600 tiles of under 40 steps each fit 16 bits.
    trail_length: u16,
    cleared_length: u16,
}

/// What operations cost, in about the nanoseconds they take on a desktop.
pub(crate) mod cost {
    /// One unit of a caller's work.
    pub(crate) const UNIT: u64 = 1000;
    pub(crate) const LIST: u64 = 100;
    pub(crate) const PAIR: u64 = 25;
    pub(crate) const MOVE: u64 = 40;
    /// What marks add to a move.
    pub(crate) const MARKED_MOVE: u64 = 80;
    pub(crate) const SLIDE: u64 = 5;
    /// A slide that also changes the hash.
    pub(crate) const KEYED_SLIDE: u64 = 14;
    pub(crate) const LINK: u64 = 10;
    pub(crate) const APPEAL: u64 = 30;
    pub(crate) const PROBE: u64 = 15;
    pub(crate) const STORE: u64 = 40;
    /// A move played on a [`rules::Board`], and each tile that it slides.
    pub(crate) const CHECKED_MOVE: u64 = 400;
    pub(crate) const CHECKED_SLIDE: u64 = 40;
    /// Passing over one item of a list.
    pub(crate) const SCAN: u64 = 1;
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    start: Board,
    field: Playfield,
    motion: Motion,
    /// The tile in each cell. Other cells hold stale numbers.
    occupants: Vec<Tile>,
    /// Where each tile is, or where it was removed.
    places: Vec<Pos>,
    kinds: Vec<Kind>,
    /// What each tile is hashed as under `Motion::TwoAxes`: its kind, unless a mark sets it apart.
    labels: Vec<u16>,
    present: Vec<bool>,
    /// The first tile of each kind.
    firsts: [Tile; Kind::COUNT + 1],
    counts: [u16; Kind::COUNT],
    couples: u32,
    played: Vec<Played>,
    trail: Vec<Slide>,
    marks: Marks,
    hash: PositionHash,
    spent: u64,
}

impl Position {
    pub(crate) fn new(board: &Board) -> Self {
        let grid = board.grid();
        let mut counts = [0; Kind::COUNT];
        grid.tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
        let mut firsts = [0; Kind::COUNT + 1];
        for (kind, count) in counts.iter().enumerate() {
            firsts[kind + 1] = firsts[kind] + count;
        }
        let total = usize::from(firsts[Kind::COUNT]);
        let mut position = Self {
            start: board.clone(),
            field: Playfield::new(board),
            motion: match board.gravity().pulls(grid, Pos::default()) {
                [None, None] => Motion::Still,
                [Some(_), Some(_)] => Motion::TwoAxes,
                _ => Motion::OneAxis,
            },
            occupants: vec![0; grid.cells().len()],
            places: vec![Pos::default(); total],
            kinds: vec![Kind::default(); total],
            labels: Vec::new(),
            present: vec![true; total],
            firsts,
            counts,
            couples: counts
                .iter()
                .map(|&count| u32::from(count).pow(2) - u32::from(count))
                .sum::<u32>()
                / 2,
            played: Vec::with_capacity(total / 2),
            trail: Vec::new(),
            marks: Marks::default(),
            hash: PositionHash::default(),
            spent: 0,
        };
        if position.motion != Motion::Still {
            // On average a tile starts at most half the longer side from where it could end.
            position.trail.reserve_exact(grid.cells().len() * grid.columns().max(grid.rows()) / 2);
        }
        for (pos, kind) in grid.tiles() {
            let tile = firsts[kind.index()];
            firsts[kind.index()] += 1;
            position.kinds[usize::from(tile)] = kind;
            position.put(tile, pos);
        }
        if position.motion == Motion::TwoAxes {
            let label = |tile| match board.mark(position.place(tile)) {
                Some(Mark::Lock(_) | Mark::Key(_) | Mark::Bomb(_)) => Kind::COUNT as u16 + tile,
                Some(Mark::Ice | Mark::Crate | Mark::Veil) | None => {
                    position.kind(tile).index() as u16
                }
            };
            position.labels = (0..total as Tile).map(label).collect();
        }
        if board.has_marks() {
            position.marks = Marks::of(board, |pos| position.occupants[index(grid.columns(), pos)]);
        }
        position
    }

    /// The board before the first move.
    pub(crate) fn start(&self) -> &Board {
        &self.start
    }

    pub(crate) fn field(&self) -> &Playfield {
        &self.field
    }

    pub(crate) fn motion(&self) -> Motion {
        self.motion
    }

    /// Whether so many tiles slide that a complete search seldom gets anywhere.
    pub(crate) fn is_vast(&self) -> bool {
        self.total() > 400 && self.motion() != Motion::Still
    }

    /// The work done on this position so far.
    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn charge(&mut self, nanoseconds: u64) {
        self.spent += nanoseconds;
    }

    /// How many tiles there were at the start.
    pub(crate) fn total(&self) -> usize {
        self.places.len()
    }

    /// How many tiles are left.
    pub(crate) fn left(&self) -> usize {
        self.total() - 2 * self.depth()
    }

    /// How many ways there are to choose two equal tiles of those left.
    pub(crate) fn couples(&self) -> usize {
        self.couples as usize
    }

    /// The room set aside for taking back slides.
    pub(crate) fn trail_bytes(&self) -> usize {
        self.trail.capacity() * size_of::<Slide>()
    }

    /// How many moves have been played.
    pub(crate) fn depth(&self) -> usize {
        self.played.len()
    }

    /// The moves played.
    pub(crate) fn line(&self) -> impl Iterator<Item = Couple> {
        self.played.iter().map(|played| played.couple)
    }

    /// The tiles that are left.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        (0..self.total() as Tile).filter(|&tile| self.has(tile))
    }

    pub(crate) fn has(&self, tile: Tile) -> bool {
        self.present[usize::from(tile)]
    }

    pub(crate) fn place(&self, tile: Tile) -> Pos {
        self.places[usize::from(tile)]
    }

    pub(crate) fn kind(&self, tile: Tile) -> Kind {
        self.kinds[usize::from(tile)]
    }

    /// Every tile of this one's kind, removed or not.
    pub(crate) fn family(&self, tile: Tile) -> Range<Tile> {
        let kind = self.kind(tile).index();
        self.firsts[kind]..self.firsts[kind + 1]
    }

    /// How many tiles of this one's kind are left.
    pub(crate) fn count(&self, tile: Tile) -> u16 {
        self.counts[self.kind(tile).index()]
    }

    /// The tiles at two places, if they are two of a kind.
    pub(crate) fn couple_at(&self, pair: Pair) -> Option<Couple> {
        let grid = self.start.grid();
        let tile_at = |pos| {
            grid.get(pos).and_then(|_| self.field.get(pos).kind())?;
            Some(self.occupants[index(grid.columns(), pos)])
        };
        let (a, b) = (tile_at(pair.0)?, tile_at(pair.1)?);
        (a != b && self.kind(a) == self.kind(b)).then(|| Couple::new(a, b))
    }

    pub(crate) fn pair(&self, couple: Couple) -> Pair {
        Pair(self.place(couple.0), self.place(couple.1))
    }

    /// Whether two tiles that are left have a link, and their marks let them be chosen.
    pub(crate) fn joins(&mut self, couple: Couple) -> bool {
        self.spent += cost::LINK;
        let pair = self.pair(couple);
        self.field.joins(pair) && self.field.admits(pair)
    }

    /// Whether a move cannot hurt: it takes the last two of a kind, no tile can rest on them, and
    /// no mark cares when or where they leave.
    pub(crate) fn is_safe(&self, couple: Couple) -> bool {
        let Pair(a, b) = self.pair(couple);
        self.count(couple.0) == 2
            && self.foresees_hashes()
            && !self.is_hurried()
            && self.load(a).all(|pos| pos == b)
            && self.load(b).all(|pos| pos == a)
    }

    /// The couple that playing this one would leave, if four of its kind are left.
    pub(crate) fn rest_of_four(&self, couple: Couple) -> Option<Couple> {
        let other = |&tile: &Tile| self.has(tile) && !couple.tiles().contains(&tile);
        let mut rest = (self.count(couple.0) == 4).then(|| self.family(couple.0).filter(other))?;
        Some(Couple(rest.next()?, rest.next()?))
    }

    /// Appends up to `limit` legal moves after skipping the first `skip`. Tells whether more
    /// remain.
    pub(crate) fn list(&mut self, skip: usize, limit: usize, moves: &mut Vec<Couple>) -> bool {
        let (width, occupants) = (self.start.grid().columns(), &self.occupants);
        let mut found = 0;
        self.field.visit_pairs(|Pair(a, b)| {
            found += 1;
            if found > skip + limit {
                return ControlFlow::Break(());
            } else if found > skip {
                moves.push(Couple::new(occupants[index(width, a)], occupants[index(width, b)]));
            }
            ControlFlow::Continue(())
        });
        let more = found > skip + limit;
        let misses = if more { 0 } else { self.couples() / 16 };
        self.spent += cost::LIST
            + cost::SCAN * (self.occupants.len() + 2 * self.left() + misses) as u64
            + cost::PAIR * found as u64;
        more
    }

    /// Removes two tiles that are left, linked or not.
    pub(crate) fn play(&mut self, couple: Couple) {
        let pair = self.pair(couple);
        let (before, cleared) = (self.trail.len(), self.marks.cleared.len());
        self.played.push(Played {
            couple,
            trail_length: before as u16,
            cleared_length: cleared as u16,
        });
        self.toggle(couple);
        let count = &mut self.counts[self.kinds[usize::from(couple.0)].index()];
        self.couples -= 2 * u32::from(*count) - 3;
        *count -= 2;
        let width = self.start.grid().columns();
        let stepped = |step: Slide| {
            let tile = self.occupants[index(width, step.from)];
            self.occupants[index(width, step.to)] = tile;
            self.places[usize::from(tile)] = step.to;
            self.trail.push(step);
            if self.motion == Motion::TwoAxes {
                self.hash ^= PositionHash::of_step(self.labels[usize::from(tile)], step);
            }
        };
        self.field.remove(pair, stepped, |pos, mark| {
            self.marks.cleared.push((pos, mark));
        });
        self.count_marks(cleared, -1);
        self.charge_move(self.trail.len() - before);
    }

    /// Takes back all but the first `depth` moves.
    pub(crate) fn rewind(&mut self, depth: usize) {
        (depth..self.depth()).for_each(|_| self.undo());
    }

    /// Takes back the last move, if there is one.
    pub(crate) fn undo(&mut self) {
        let Some(Played { couple, trail_length, cleared_length }) = self.played.pop() else {
            return;
        };
        let steps = trail_length as usize..self.trail.len();
        self.charge_move(steps.len());
        let cleared = usize::from(cleared_length);
        self.field.take_back(
            self.pair(couple),
            self.kind(couple.0),
            &self.trail[steps.clone()],
            &self.marks.cleared[cleared..],
        );
        self.count_marks(cleared, 1);
        self.marks.cleared.truncate(cleared);
        for step in steps.rev() {
            let step = self.trail[step];
            let tile = self.occupants[index(self.start.grid().columns(), step.to)];
            // The cell left behind is refilled by an earlier step or by the couple.
            self.put(tile, step.from);
            if self.motion == Motion::TwoAxes {
                self.hash ^= PositionHash::of_step(self.labels[usize::from(tile)], step);
            }
        }
        self.trail.truncate(trail_length as usize);
        couple.tiles().into_iter().for_each(|tile| self.put(tile, self.place(tile)));
        self.toggle(couple);
        let count = &mut self.counts[self.kinds[usize::from(couple.0)].index()];
        *count += 2;
        self.couples += 2 * u32::from(*count) - 3;
    }

    /// Whether the hash after a move follows from its two tiles alone, without playing it.
    pub(crate) fn foresees_hashes(&self) -> bool {
        self.motion != Motion::TwoAxes && !self.has_fixed_marks_in_motion()
    }

    /// The position's hash: equal for equal positions, and almost surely different otherwise.
    pub(crate) fn hash(&self) -> PositionHash {
        self.hash
    }

    /// The hash after a move, where that can be told without playing it.
    pub(crate) fn hash_after(&self, couple: Couple) -> Option<PositionHash> {
        self.foresees_hashes().then(|| self.hash ^ self.hash_of(couple))
    }

    /// The moves played, as places.
    pub(crate) fn pairs_played(&self) -> Vec<Pair> {
        self.line().map(|couple| self.pair(couple).sorted()).collect()
    }

    fn charge_move(&mut self, steps: usize) {
        let each = if self.motion == Motion::TwoAxes { cost::KEYED_SLIDE } else { cost::SLIDE };
        let marked = if self.field.is_marked() { cost::MARKED_MOVE } else { 0 };
        self.spent += cost::MOVE + marked + each * steps as u64;
    }

    fn hash_of(&self, couple: Couple) -> PositionHash {
        let [a, b] = couple.tiles().map(|tile| match self.motion {
            Motion::TwoAxes => {
                PositionHash::of_cell(self.labels[usize::from(tile)], self.place(tile))
            }
            Motion::Still | Motion::OneAxis => PositionHash::of(tile.into()),
        });
        a ^ b
    }

    fn toggle(&mut self, couple: Couple) {
        self.hash ^= self.hash_of(couple);
        couple.tiles().into_iter().for_each(|tile| self.present[usize::from(tile)] ^= true);
    }

    fn put(&mut self, tile: Tile, pos: Pos) {
        self.occupants[index(self.start.grid().columns(), pos)] = tile;
        self.places[usize::from(tile)] = pos;
    }

    #[inline]
    fn count_marks(&mut self, start: usize, change: isize) {
        if self.field.is_marked() && self.motion != Motion::Still {
            self.hash ^= self.marks.account_for_cleared(start, change);
        }
    }
}

/// The number of a cell in reading order.
pub(crate) fn index(width: usize, pos: Pos) -> usize {
    usize::from(pos.row) * width + usize::from(pos.column)
}
