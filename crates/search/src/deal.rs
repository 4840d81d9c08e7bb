//! Makes boards that can be won.

use alloc::vec::Vec;

use rules::{Board, Cell, Kind, Pair, Pos};

use crate::random::Random;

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
pub fn deal(shape: &Board, kinds: usize, seed: u64) -> Result<Deal, DealError> {
    if !(1..=Kind::COUNT).contains(&kinds) {
        return Err(DealError::Kinds(kinds));
    }
    let cells = shape.grid().tile_count();
    if cells % 2 == 1 {
        return Err(DealError::OddCells);
    }
    arrange(shape, Kind::all().take(kinds).cycle().take(cells / 2).collect(), seed)
}

/// Rearranges the same tiles over the same cells so that they can be won.
pub fn shuffle(board: &Board, seed: u64) -> Result<Deal, DealError> {
    let odd = board.grid().odd_kinds();
    if !odd.is_empty() {
        return Err(DealError::OddKinds(odd));
    }
    let mut kinds: Vec<Kind> = board.grid().tiles().map(|tile| tile.1).collect();
    kinds.sort_unstable();
    let pairs: Vec<Kind> = kinds.into_iter().step_by(2).collect();
    let mut dealt = arrange(board, pairs.clone(), seed)?;
    for retry in 1..16 {
        if dealt.board == *board {
            dealt = arrange(board, pairs.clone(), seed.wrapping_add(retry))?;
        }
    }
    Ok(dealt)
}

fn arrange(shape: &Board, mut kinds: Vec<Kind>, seed: u64) -> Result<Deal, DealError> {
    let mut random = Random::new(seed);
    random.shuffle(&mut kinds);
    'attempt: for _ in 0..20 {
        let mut grid = shape.grid().clone();
        let mut tiles: Vec<(Pos, Pos)> = grid.tiles().map(|tile| (tile.0, tile.0)).collect();
        for &(pos, _) in &tiles {
            grid.set(pos, Cell::Tile(Kind::default()));
        }
        let mut blank = Board::new(grid.clone(), shape.gravity(), shape.edge());
        let mut solution = Vec::new();
        for &kind in &kinds {
            let mut any = || tiles[random.below(tiles.len())].0;
            let far = (0..300).map(|_| Pair(any(), any())).find(|&pair| blank.link(pair).is_ok());
            let Some(pair) = far.or_else(|| random.pick(&blank.pairs())) else { continue 'attempt };
            let slides = blank.play(pair).expect("the pair is legal").slides;
            tiles.retain_mut(|(now, start)| {
                if *now == pair.0 || *now == pair.1 {
                    grid.set(*start, Cell::Tile(kind));
                    return false;
                }
                *now = slides.iter().find(|slide| slide.from == *now).map_or(*now, |s| s.to);
                true
            });
            solution.push(pair.sorted());
        }
        let board = Board::new(grid, shape.gravity(), shape.edge());
        assert!(board.is_won_by(&solution));
        return Ok(Deal { board, solution });
    }
    Err(DealError::Impossible)
}
