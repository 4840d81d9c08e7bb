//! Makes boards that can be won.
//!
//! The tiles are shuffled and then played at random under the real gravity. Whenever no pair is
//! left, two tiles that are still there swap kinds so that one appears, and the swap is carried
//! back to their starting cells. Earlier moves never touched those two, so they stay legal.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use rules::{Board, Cell, Grid, Kind, Pair, Playfield, Pos};

use crate::position::index;
use crate::random::Random;
use crate::{Solver, Verdict};

/// The most pairs listed at once.
const CHOICES: usize = 32;
/// Only stones can make a playout fail. After this many cells' worth, the solver takes over.
const PLAYOUT_CELLS: usize = 3200;
/// The solver's budget for a shape that playouts cannot clear.
const SOLVER_WORK: u32 = 250_000;
/// Small enough for a handheld.
const SOLVER_MEMORY: usize = 32 << 10;
/// How many links a repair looks at for two tiles that did not start as neighbours.
const GUESSES: usize = 32;
/// Tries at a shuffle that differs from its input.
const RESHUFFLES: usize = 32;

/// A board with proof that it can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The board.
    pub board: Board,
    /// A winning line, already replayed through the rules.
    pub solution: Vec<Pair>,
}

/// Why no winnable board was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The shape has an odd number of cells to fill.
    #[error("an odd number of cells cannot be filled with pairs")]
    OddCells,
    /// These kinds have an odd number of tiles.
    #[error("some kinds have an odd number of tiles")]
    OddKinds(Vec<Kind>),
    /// The number of kinds is not 1 to 64.
    #[error("a board has 1 to 64 kinds, not {0}")]
    Kinds(usize),
    /// It is proved that no kinds make the shape winnable.
    #[error("the stones make this shape impossible to win with any kinds")]
    Impossible,
    /// No way to clear the shape was found, nor proof that there is none.
    #[error("the stones seem to make this shape impossible to win: no way to clear it was found")]
    GaveUp,
}

/// Fills the cells where `shape` has tiles with the first `kinds` kinds, as evenly as pairs allow.
///
/// The shape's stones, gravity and edge are kept, and its own kinds are ignored.
///
/// ```
/// # use lianliankan_search::{DealError, deal};
/// # use rules::{Board, Edge, Gravity};
/// let ring = Board::new("AAAA A##A AAAA".parse()?, Gravity::None, Edge::Closed);
/// let dealt = deal(&ring, 3, 1)?;
/// assert!(dealt.board.is_won_by(&dealt.solution));
///
/// let walled = Board::new("A#A".parse()?, Gravity::None, Edge::Closed);
/// assert_eq!(deal(&walled, 1, 1), Err(DealError::Impossible));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal(shape: &Board, kinds: usize, seed: u64) -> Result<Deal, DealError> {
    if !(1..=Kind::COUNT).contains(&kinds) {
        return Err(DealError::Kinds(kinds));
    }
    let cells = shape.grid().tile_count();
    if cells % 2 == 1 {
        return Err(DealError::OddCells);
    }
    let pairs: Vec<Kind> = Kind::all().take(kinds).cycle().take(cells / 2).collect();
    arrange(shape, &pairs, seed, |_| true)
}

/// Rearranges the same tiles over the same cells so that they can be won.
///
/// The result differs from `board` unless no other arrangement turns up.
pub fn shuffle(board: &Board, seed: u64) -> Result<Deal, DealError> {
    let odd = board.grid().odd_kinds();
    if !odd.is_empty() {
        return Err(DealError::OddKinds(odd));
    }
    let mut unmatched = [false; Kind::COUNT];
    let completes_pair = |kind: &Kind| {
        unmatched[kind.index()] ^= true;
        !unmatched[kind.index()]
    };
    let pairs: Vec<Kind> = board.grid().tiles().map(|tile| tile.1).filter(completes_pair).collect();
    let one_kind = pairs.iter().all(|&kind| kind == pairs[0]);
    arrange(board, &pairs, seed, |shuffled| one_kind || shuffled != board.grid())
}

/// Puts two tiles for each of `pairs` on the shape, in a way that is `wanted` if one turns up.
fn arrange(
    shape: &Board,
    pairs: &[Kind],
    seed: u64,
    wanted: impl Fn(&Grid) -> bool,
) -> Result<Deal, DealError> {
    let mut random = Random::new(seed);
    let playouts = (PLAYOUT_CELLS / shape.grid().cells().len()).min(RESHUFFLES);
    let mut fallback: Option<Vec<Pair>> = None;
    let mut attempt = || loop {
        if let Some(line) = &fallback {
            return Ok(Playout::new(shape, pairs, &mut random).follow(line));
        }
        for _ in 0..playouts {
            if let Some(played) = Playout::new(shape, pairs, &mut random).finish(&mut random) {
                return Ok(played);
            }
        }
        fallback = Some(clear_shape(shape)?);
    };
    let (mut grid, mut solution) = attempt()?;
    for _ in 0..RESHUFFLES {
        if wanted(&grid) {
            break;
        }
        (grid, solution) = attempt()?;
    }
    let board = Board::new(grid, shape.gravity(), shape.edge());
    assert!(board.is_won_by(&solution), "the dealer's line must win {board:?}");
    Ok(Deal { board, solution })
}

/// A line that clears the shape when all its tiles are alike.
fn clear_shape(shape: &Board) -> Result<Vec<Pair>, DealError> {
    match Solver::with_memory(&painted(shape, core::iter::repeat(Kind::default())), SOLVER_MEMORY)
        .step(SOLVER_WORK)
    {
        Verdict::Winnable(line) => Ok(line),
        Verdict::Lost(_) => Err(DealError::Impossible),
        Verdict::Unknown => Err(DealError::GaveUp),
    }
}

fn painted(shape: &Board, kinds: impl Iterator<Item = Kind>) -> Board {
    let mut grid = shape.grid().clone();
    for ((pos, _), kind) in shape.grid().tiles().zip(kinds) {
        grid.set(pos, Cell::Tile(kind));
    }
    Board::new(grid, shape.gravity(), shape.edge())
}

/// A shuffled board being played, whose tiles remember where they started.
struct Playout {
    start: Grid,
    field: Playfield,
    /// For each cell with a tile, where that tile started.
    origins: Vec<Pos>,
    line: Vec<Pair>,
}

impl Playout {
    fn new(shape: &Board, pairs: &[Kind], random: &mut Random) -> Self {
        let mut kinds = pairs.repeat(2);
        random.shuffle(&mut kinds);
        let board = painted(shape, kinds.into_iter());
        Self {
            start: board.grid().clone(),
            field: Playfield::new(&board),
            origins: board.grid().iter().map(|(pos, _)| pos).collect(),
            line: Vec::with_capacity(pairs.len()),
        }
    }

    /// Plays at random to the end, unless stones leave no two tiles linked.
    fn finish(mut self, random: &mut Random) -> Option<(Grid, Vec<Pair>)> {
        let mut listed = Vec::with_capacity(CHOICES);
        for _ in 0..self.start.tile_count() / 2 {
            // Listing is most of the work, so one list serves for as many moves as it can.
            let pair = match core::iter::from_fn(|| listed.pop()).find(|&pair| self.is_legal(pair))
            {
                Some(pair) => pair,
                None => {
                    self.list(&mut listed);
                    random.shuffle(&mut listed);
                    listed.pop().or_else(|| self.make_pair(random))?
                }
            };
            self.play(pair);
        }
        Some((self.start, self.line))
    }

    fn list(&mut self, pairs: &mut Vec<Pair>) {
        self.field.visit_pairs(|pair| {
            pairs.push(pair);
            if pairs.len() < CHOICES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }

    fn is_legal(&self, pair: Pair) -> bool {
        let first = self.field.get(pair.0);
        first.kind().is_some() && first == self.field.get(pair.1) && self.field.joins(pair)
    }

    /// Plays a line that clears the shape, swapping kinds to suit it.
    fn follow(mut self, line: &[Pair]) -> (Grid, Vec<Pair>) {
        for &pair in line {
            if self.field.get(pair.0) != self.field.get(pair.1) {
                self.equalise(pair, &self.places());
            }
            self.play(pair);
        }
        (self.start, self.line)
    }

    /// Finds two linked tiles, if possible not neighbours at the start, and makes them equal.
    fn make_pair(&mut self, random: &mut Random) -> Option<Pair> {
        let mut places = self.places();
        random.shuffle(&mut places);
        let every_two = || {
            let after = |(index, &a)| places[index + 1..].iter().map(move |&b| Pair(a, b));
            places.iter().enumerate().flat_map(after).filter(|&pair| self.field.joins(pair))
        };
        let apart = |pair: &Pair| {
            let (a, b) = (self.origins[self.index(pair.0)], self.origins[self.index(pair.1)]);
            a.row.abs_diff(b.row) + a.column.abs_diff(b.column) > 1
        };
        let pair = every_two().take(GUESSES).find(apart).or_else(|| every_two().next())?;
        self.equalise(pair, &places);
        Some(pair.sorted())
    }

    /// Swaps the second tile's kind with that of a third tile, which is equal to the first.
    fn equalise(&mut self, Pair(kept, changed): Pair, places: &[Pos]) {
        let (wanted, spare) = (self.field.get(kept), self.field.get(changed));
        let third = places.iter().find(|&&pos| pos != kept && self.field.get(pos) == wanted);
        for (pos, cell) in [(changed, wanted), (*third.expect("kinds come in pairs"), spare)] {
            self.field.set(pos, cell);
            self.start.set(self.origins[self.index(pos)], cell);
        }
    }

    fn play(&mut self, pair: Pair) {
        let width = self.start.columns();
        let origins = &mut self.origins;
        self.field
            .remove(pair, |step| origins[index(width, step.to)] = origins[index(width, step.from)]);
        self.line.push(pair);
    }

    fn places(&self) -> Vec<Pos> {
        let holds_tile = |&pos: &Pos| self.field.get(pos).kind().is_some();
        self.start.tiles().map(|(pos, _)| pos).filter(holds_tile).collect()
    }

    fn index(&self, pos: Pos) -> usize {
        index(self.start.columns(), pos)
    }
}
