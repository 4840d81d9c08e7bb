//! A position: a grid at rest under its gravity, with its edge and its marks.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::layer::{Layer, Marks};
use crate::{Cell, Edge, Gravity, Grid, Kind, Link, Mark, MarkError, Pair, Playfield, Pos, Slide};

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
    /// Empty once the last mark has gone, so that equal positions compare equal.
    marks: Layer,
}

/// What playing a pair did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The kind that left.
    pub kind: Kind,
    /// The link that joined the two.
    pub link: Link,
    /// The tiles that slid afterwards.
    pub slides: Vec<Slide>,
    /// The marks that went, at their places before the slides: the pair's own, then ice, crates and
    /// veils beside it, then the locks that opened.
    pub cleared: Vec<(Pos, Mark)>,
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
    /// No link fits.
    #[error("no line with at most two turns joins the tiles")]
    NoLink,
    /// The tile is under [`Mark::Ice`].
    #[error("the tile at {0} is under ice")]
    Iced(Pos),
    /// The tile has a [`Mark::Lock`].
    #[error("the tile at {0} is locked")]
    Locked(Pos),
    /// A [`Mark::Bomb`] has reached 0.
    #[error("a bomb has blown")]
    Blown,
}

impl Board {
    /// Settles the grid under the gravity.
    pub fn new(mut grid: Grid, gravity: Gravity, edge: Edge) -> Self {
        gravity.settle(grid.size(), &mut grid, Grid::slide);
        Self { grid, gravity, edge, marks: Layer::default() }
    }

    /// Puts marks on the grid, and then settles it. A lock with no key of its colour opens at once.
    ///
    /// ```
    /// # use lianliankan_rules::{Board, Edge, Gravity, Mark, Pair, Pos};
    /// let ice = (Pos::new(0, 0), Mark::Ice);
    /// let mut board = Board::with_marks("B. AA .B".parse()?, [ice], Gravity::None, Edge::Open)?;
    /// let played = board.play(Pair(Pos::new(1, 0), Pos::new(1, 1)))?;
    /// assert_eq!((played.cleared, board.has_marks()), (vec![ice], false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_marks(
        mut grid: Grid,
        marks: impl IntoIterator<Item = (Pos, Mark)>,
        gravity: Gravity,
        edge: Edge,
    ) -> Result<Self, MarkError> {
        let mut placed = marks.into_iter().peekable();
        if placed.peek().is_none() {
            return Ok(Self::new(grid, gravity, edge));
        } else if !Layer::EXISTS {
            return Err(MarkError::Unsupported);
        }
        let mut marks = Box::new(Marks::on(&grid, placed)?);
        marks.settle(&mut grid, gravity, |_| ());
        let mut board = Self { grid, gravity, edge, marks: Layer::default() };
        board.keep(marks);
        Ok(board)
    }

    /// This board with further marks. No tile moves.
    pub fn marked(&self, more: impl IntoIterator<Item = (Pos, Mark)>) -> Result<Self, MarkError> {
        self.remarked(self.marks().chain(more))
    }

    /// This board with these marks in place of its own. A tile that loses its ice may slide.
    pub fn remarked(
        &self,
        marks: impl IntoIterator<Item = (Pos, Mark)>,
    ) -> Result<Self, MarkError> {
        Self::with_marks(self.grid.clone(), marks, self.gravity, self.edge)
    }

    /// The same shape and marks, with these kinds on its tiles in reading order.
    #[must_use]
    pub fn relabelled(&self, kinds: impl IntoIterator<Item = Kind>) -> Self {
        let mut board = self.clone();
        for ((pos, _), kind) in self.grid.tiles().zip(kinds) {
            board.grid.set(pos, Cell::Tile(kind));
        }
        board
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where tiles slide.
    pub fn gravity(&self) -> Gravity {
        self.gravity
    }

    /// Whether links may leave the board.
    pub fn edge(&self) -> Edge {
        self.edge
    }

    /// The mark at a place.
    #[inline]
    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        self.marks.at(pos)
    }

    /// Every mark, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Pos, Mark)> + '_ {
        self.marks.get().into_iter().flat_map(Marks::iter)
    }

    /// Whether any cell carries a mark.
    #[inline]
    pub fn has_marks(&self) -> bool {
        self.marks.get().is_some()
    }

    /// Whether a fuse has reached 0. Then no pair is legal, and no shuffle helps.
    #[inline]
    pub fn is_blown(&self) -> bool {
        self.marks.get().and_then(Marks::shortest_fuse) == Some(0)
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

    /// The link that would be shown and scored: the fewest turns, and among those the shortest.
    pub fn link(&self, pair: Pair) -> Result<Link, MoveError> {
        self.marks.admit(pair)?;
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
        let stepped = |step: Slide| match slides.iter_mut().find(|known| known.to == step.from) {
            Some(known) => known.to = step.to,
            None => slides.push(step),
        };
        let mut cleared = Vec::new();
        self.remove(pair, stepped, |pos, mark| cleared.push((pos, mark)));
        Ok(Move { kind, link, slides, cleared })
    }

    /// Whether playing these pairs in order is legal and leaves no tile.
    pub fn is_won_by(&self, line: &[Pair]) -> bool {
        let mut board = self.clone();
        for &pair in line {
            if board.link(pair).is_err() {
                return false;
            }
            board.remove(pair, |_| (), |_, _| ());
        }
        board.is_won()
    }

    pub(crate) fn layer(&self) -> &Layer {
        &self.marks
    }

    /// Takes two tiles away. Reports each step of one cell that a tile then makes, and each mark
    /// that goes.
    fn remove(
        &mut self,
        pair: Pair,
        mut stepped: impl FnMut(Slide),
        cleared: impl FnMut(Pos, Mark),
    ) {
        if let Some(mut marks) = self.marks.take() {
            marks.play(&mut self.grid, self.gravity, pair, stepped, cleared);
            return self.keep(marks);
        }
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

    fn keep(&mut self, marks: Box<Marks>) {
        if marks.iter().next().is_some() {
            self.marks.put(marks);
        }
    }

    fn kind_at(&self, pos: Pos) -> Result<Kind, MoveError> {
        self.grid.get(pos).and_then(Cell::kind).ok_or(MoveError::NoTile(pos))
    }
}
