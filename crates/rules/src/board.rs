//! A position: a grid at rest under its gravity, with its edge.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::{Cell, Edge, Gravity, Grid, Kind, Link, Pair, Playfield, Pos, Slide};

/// A position. Its tiles are always at rest under its gravity.
///
/// ```
/// # use lianliankan_rules::{Board, Edge, Gravity, Pair, Pos};
/// let mut board = Board::new("ABA\n.B.".parse()?, Gravity::None, Edge::Open);
/// let around = board.play(Pair(Pos::new(0, 0), Pos::new(0, 2)))?;
/// assert_eq!(around.link.points(), 30);
/// assert_eq!(board.grid().to_string(), ".B.\n.B.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid,
    gravity: Gravity,
    edge: Edge,
}

/// What playing a pair did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The kind that left.
    pub kind: Kind,
    /// The line that joined the two.
    pub link: Link,
    /// The tiles that slid afterwards.
    pub slides: Vec<Slide>,
}

/// Why a pair cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The place is empty, a stone, or off the board.
    #[error("there is no tile at {0}")]
    NoTile(Pos),
    /// Both places are the same.
    #[error("a tile cannot pair with itself")]
    SameTile,
    /// The tiles differ.
    #[error("the tiles are of different kinds")]
    DifferentKinds,
    /// No line fits.
    #[error("no line with at most two turns joins the tiles")]
    NoLink,
}

impl Board {
    /// Settles the grid under the gravity.
    pub fn new(mut grid: Grid, gravity: Gravity, edge: Edge) -> Self {
        gravity.settle(&mut grid);
        Self { grid, gravity, edge }
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where tiles slide.
    pub fn gravity(&self) -> Gravity {
        self.gravity
    }

    /// Whether lines may leave the board.
    pub fn edge(&self) -> Edge {
        self.edge
    }

    /// Whether no tile is left.
    pub fn is_won(&self) -> bool {
        self.grid.tiles().next().is_none()
    }

    /// Every legal pair once, each [sorted](Pair::sorted). The order of the list is unspecified.
    pub fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::with_capacity(32);
        Playfield::new(self).visit_pairs(|pair| {
            pairs.push(pair);
            ControlFlow::Continue(())
        });
        pairs
    }

    /// The line that would be shown and scored: the fewest turns, and among those the shortest.
    pub fn link(&self, pair: Pair) -> Result<Link, MoveError> {
        if self.kind_at(pair.0)? != self.kind_at(pair.1)? {
            Err(MoveError::DifferentKinds)
        } else if pair.0 == pair.1 {
            Err(MoveError::SameTile)
        } else {
            Link::find(&self.grid, self.edge, pair).ok_or(MoveError::NoLink)
        }
    }

    /// Removes a pair and lets the tiles slide. A refused pair changes nothing.
    pub fn play(&mut self, pair: Pair) -> Result<Move, MoveError> {
        let link = self.link(pair)?;
        let kind = self.kind_at(pair.0)?;
        let mut slides: Vec<Slide> = Vec::new();
        self.remove(pair, |step| match slides.iter_mut().find(|known| known.to == step.from) {
            Some(known) => known.to = step.to,
            None => slides.push(step),
        });
        Ok(Move { kind, link, slides })
    }

    /// Whether playing these pairs in order is legal and leaves no tile.
    pub fn is_won_by(&self, line: &[Pair]) -> bool {
        let mut board = self.clone();
        for &pair in line {
            if board.link(pair).is_err() {
                return false;
            }
            board.remove(pair, |_| ());
        }
        board.is_won()
    }

    /// The same shape with these kinds on its tiles, in reading order.
    pub(crate) fn relabelled(&self, kinds: &[Kind]) -> Self {
        let mut grid = self.grid.clone();
        for ((pos, _), &kind) in self.grid.tiles().zip(kinds) {
            grid.set(pos, Cell::Tile(kind));
        }
        Self { grid, ..*self }
    }

    /// Takes two tiles away, and reports each step of one cell that a tile then makes.
    fn remove(&mut self, pair: Pair, mut stepped: impl FnMut(Slide)) {
        self.grid.set(pair.0, Cell::Empty);
        self.grid.set(pair.1, Cell::Empty);
        self.gravity.close(self.grid.size(), pair, |step| {
            let moved = self.grid.slide(step);
            if moved {
                stepped(step);
            }
            moved
        });
    }

    fn kind_at(&self, pos: Pos) -> Result<Kind, MoveError> {
        self.grid.get(pos).and_then(Cell::kind).ok_or(MoveError::NoTile(pos))
    }
}
