//! A board under search: its tiles keep their numbers as they slide, and moves can be taken back.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use rules::{Board, Cell, Direction, Kind, Pair, Playfield, Pos, Slide};

use crate::table::Key;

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
    /// Tiles keep to their line, so the tiles that are left determine the board.
    OneAxis,
    /// The order of moves matters too.
    TwoAxes,
}

#[derive(Clone, Copy, Debug)]
struct Played {
    couple: Couple,
    trail_length: u32,
}

/// What operations cost, in about the nanoseconds they take on a desktop.
pub(crate) mod cost {
    /// One unit of a caller's work.
    pub(crate) const UNIT: u64 = 1000;
    pub(crate) const LIST: u64 = 100;
    pub(crate) const PAIR: u64 = 25;
    pub(crate) const MOVE: u64 = 40;
    pub(crate) const SLIDE: u64 = 5;
    /// A slide that also changes the key.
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
    present: Vec<bool>,
    /// The first tile of each kind.
    firsts: [Tile; Kind::COUNT + 1],
    counts: [u16; Kind::COUNT],
    couples: u32,
    played: Vec<Played>,
    trail: Vec<Slide>,
    key: Key,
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
            key: Key::default(),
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

    /// Whether two tiles that are left have a link.
    pub(crate) fn joins(&mut self, couple: Couple) -> bool {
        self.spent += cost::LINK;
        self.field.joins(self.pair(couple))
    }

    /// Which way the tile at a place is pulled along its row and along its column.
    pub(crate) fn pulls(&self, pos: Pos) -> [Option<Direction>; 2] {
        self.start.gravity().pulls(self.start.grid(), pos)
    }

    /// The next place in a direction, if it is on the board.
    fn neighbour(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        let next = match direction {
            Direction::Up => Pos { row: pos.row.wrapping_sub(1), ..pos },
            Direction::Down => Pos { row: pos.row + 1, ..pos },
            Direction::Left => Pos { column: pos.column.wrapping_sub(1), ..pos },
            Direction::Right => Pos { column: pos.column + 1, ..pos },
        };
        self.start.grid().get(next).map(|_| next)
    }

    /// The next place along a pull, unless the run ends here.
    pub(crate) fn downhill(&self, pos: Pos, pull: Option<Direction>) -> Option<Pos> {
        self.neighbour(pos, pull?).filter(|&next| self.pulls(next).contains(&pull))
    }

    /// The tiles that would slide into a place if it were emptied, nearest first.
    pub(crate) fn load(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let pulls = self.pulls(pos);
        let pull = pulls[0].or(pulls[1]);
        let uphill = move |&pos: &Pos| {
            let next = self.neighbour(pos, opposite(pull?))?;
            (self.field.get(next).kind().is_some() && self.pulls(next) == pulls).then_some(next)
        };
        core::iter::successors(uphill(&pos), uphill)
    }

    /// Whether a move cannot hurt: it takes the last two of a kind, and no tile can rest on them.
    pub(crate) fn is_safe(&self, couple: Couple) -> bool {
        let Pair(a, b) = self.pair(couple);
        self.count(couple.0) == 2
            && self.motion != Motion::TwoAxes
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
        let before = self.trail.len();
        self.played.push(Played { couple, trail_length: before as u32 });
        self.toggle(couple);
        let count = &mut self.counts[self.kinds[usize::from(couple.0)].index()];
        self.couples -= 2 * u32::from(*count) - 3;
        *count -= 2;
        let width = self.start.grid().columns();
        self.field.remove(pair, |step| {
            let tile = self.occupants[index(width, step.from)];
            self.occupants[index(width, step.to)] = tile;
            self.places[usize::from(tile)] = step.to;
            self.trail.push(step);
            if self.motion == Motion::TwoAxes {
                self.key ^= Key::of_step(self.kinds[usize::from(tile)], step);
            }
        });
        self.charge_move(self.trail.len() - before);
    }

    /// Takes back all but the first `depth` moves.
    pub(crate) fn rewind(&mut self, depth: usize) {
        (depth..self.depth()).for_each(|_| self.undo());
    }

    /// Takes back the last move, if there is one.
    pub(crate) fn undo(&mut self) {
        let Some(Played { couple, trail_length }) = self.played.pop() else { return };
        let steps = trail_length as usize..self.trail.len();
        self.charge_move(steps.len());
        for step in steps.rev() {
            let step = self.trail[step];
            let tile = self.occupants[index(self.start.grid().columns(), step.to)];
            // The cell left behind is refilled by an earlier step or by the couple.
            self.restore(tile, step.from);
            if self.motion == Motion::TwoAxes {
                self.key ^= Key::of_step(self.kind(tile), step);
            }
        }
        self.trail.truncate(trail_length as usize);
        couple.tiles().into_iter().for_each(|tile| self.restore(tile, self.place(tile)));
        self.toggle(couple);
        let count = &mut self.counts[self.kinds[usize::from(couple.0)].index()];
        *count += 2;
        self.couples += 2 * u32::from(*count) - 3;
    }

    /// The same for positions that are the same, and almost surely different otherwise.
    pub(crate) fn key(&self) -> Key {
        self.key
    }

    /// The key after a move, where that can be told without playing it.
    pub(crate) fn key_after(&self, couple: Couple) -> Option<Key> {
        (self.motion != Motion::TwoAxes).then(|| self.key ^ self.key_of(couple))
    }

    /// The moves played, as places.
    pub(crate) fn pairs_played(&self) -> Vec<Pair> {
        self.line().map(|couple| self.pair(couple).sorted()).collect()
    }

    fn charge_move(&mut self, steps: usize) {
        let each = if self.motion == Motion::TwoAxes { cost::KEYED_SLIDE } else { cost::SLIDE };
        self.spent += cost::MOVE + each * steps as u64;
    }

    fn key_of(&self, couple: Couple) -> Key {
        let [a, b] = couple.tiles().map(|tile| match self.motion {
            Motion::TwoAxes => Key::of_cell(self.kind(tile), self.place(tile)),
            Motion::Still | Motion::OneAxis => Key::of(tile.into()),
        });
        a ^ b
    }

    fn toggle(&mut self, couple: Couple) {
        self.key ^= self.key_of(couple);
        couple.tiles().into_iter().for_each(|tile| self.present[usize::from(tile)] ^= true);
    }

    fn put(&mut self, tile: Tile, pos: Pos) {
        self.occupants[index(self.start.grid().columns(), pos)] = tile;
        self.places[usize::from(tile)] = pos;
    }

    fn restore(&mut self, tile: Tile, pos: Pos) {
        self.put(tile, pos);
        self.field.set(pos, Cell::Tile(self.kind(tile)));
    }
}

fn opposite(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    }
}

/// The number of a cell in reading order.
pub(crate) fn index(width: usize, pos: Pos) -> usize {
    usize::from(pos.row) * width + usize::from(pos.column)
}
