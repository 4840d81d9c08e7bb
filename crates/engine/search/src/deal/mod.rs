//! Makes boards that can be won.
//!
//! The tiles are shuffled and then played at random under the real gravity. Whenever no pair is
//! left, two tiles that are still there swap kinds so that one appears, and the swap is carried
//! back to their starting cells. Earlier moves never touched those two, so they stay legal. Marks
//! ignore kinds, so this holds with them too.

mod band;
mod banded;
mod candidate;
mod marking;
mod playout;
mod steering;

use alloc::vec::Vec;
use core::iter::repeat;

use rules::{Board, Grid, Kind, Pair};

use crate::random::Random;
use crate::{Solver, Verdict};
pub use band::Band;
pub use banded::{BandDealer, deal_in_band};
pub use marking::{Marking, deal_marked};
use playout::Playout;

/// Only stones and marks can make a playout fail. After this many cells' worth, the solver takes over.
const PLAYOUT_CELLS: usize = 3200;
/// How many times more playouts a shape with marks gets. They fail more often.
const MARKED_EFFORT: usize = 8;
/// The solver's budget for a shape that playouts cannot clear.
const SOLVER_WORK: u32 = 250_000;
/// Small enough for a handheld.
const SOLVER_MEMORY: usize = 32 << 10;
/// Tries at a shuffle that differs from its input.
const RESHUFFLES: usize = 32;
/// However small a shape is, it gets no more playouts than this.
const MOST_PLAYOUTS: usize = 32;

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
    /// The shape has marks, and no way to clear it was found with any kinds.
    #[error("no arrangement of the tiles was found that can be won with these marks")]
    Marks,
    /// A cell carries at most one mark.
    #[error("the board has too few tiles for so many marks")]
    TooManyMarks,
    /// No board of this shape and these kinds turned up in the band.
    #[error(
        "no {0} board, which random play wins in {least} to {most}% of games, was found with this size, \
         kinds and gravity; about four tiles of each kind give the widest range",
        least = .0.percent_won().start(),
        most = .0.percent_won().end()
    )]
    OutOfBand(Band),
}

/// Fills the cells where `shape` has tiles with the first `kinds` kinds, as evenly as pairs allow.
///
/// The shape's stones, marks, gravity and edge are kept, and its own kinds are ignored.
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
    let tiles = shape.grid().tile_count();
    if tiles % 2 == 1 {
        return Err(DealError::OddCells);
    }
    let pairs: Vec<Kind> = Kind::all().take(kinds).cycle().take(tiles / 2).collect();
    arrange(&shape.relabelled(repeat(Kind::default())), &pairs, seed, |_| true)
}

/// Rearranges the same tiles over the same cells so that they can be won.
///
/// Marks stay in their cells. The result differs from `board` unless no other arrangement turns up.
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
    let effort = if shape.has_marks() { MARKED_EFFORT } else { 1 };
    let playouts = effort * (PLAYOUT_CELLS / shape.grid().cells().len()).min(MOST_PLAYOUTS);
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
    let board = shape.relabelled(grid.tiles().map(|(_, kind)| kind));
    assert!(board.is_won_by(&solution), "the dealer's line must win {board:?}");
    Ok(Deal { board, solution })
}

/// A line that clears the shape when all its tiles are alike.
fn clear_shape(shape: &Board) -> Result<Vec<Pair>, DealError> {
    let solve = |board: &Board| Solver::with_memory(board, SOLVER_MEMORY).step(SOLVER_WORK);
    let alike = shape.relabelled(repeat(Kind::default()));
    // Try the shape's own kinds first: they leave far fewer moves, and their line serves as well.
    if shape.has_marks()
        && *shape != alike
        && let Verdict::Winnable(line) = solve(shape)
    {
        return Ok(line);
    }
    match solve(&alike) {
        Verdict::Winnable(line) => Ok(line),
        _ if shape.has_marks() => Err(DealError::Marks),
        Verdict::Lost(_) => Err(DealError::Impossible),
        Verdict::Unknown => Err(DealError::GaveUp),
    }
}
