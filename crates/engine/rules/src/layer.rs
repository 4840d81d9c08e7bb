//! The marks of a board, as a layer beside its cells, and what a move does to them.
//!
//! [`Board`](crate::Board) and [`Playfield`](crate::Playfield) both play marked moves through here.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::gravity::Cells;
use crate::{Cell, Gravity, Grid, Mark, MarkError, MoveError, Pair, Pos, Slide};

/// Space for [`Marks`]. Without the `marks` feature it takes no bytes and is always empty, so all
/// code that handles marks is compiled away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layer([Option<Box<Marks>>; Layer::EXISTS as usize]);

impl Layer {
    pub(crate) const EXISTS: bool = cfg!(feature = "marks");

    #[inline]
    pub(crate) fn get(&self) -> Option<&Marks> {
        self.0.first()?.as_deref()
    }

    #[inline]
    pub(crate) fn take(&mut self) -> Option<Box<Marks>> {
        self.0.first_mut()?.take()
    }

    #[inline]
    pub(crate) fn put(&mut self, marks: Box<Marks>) {
        if let Some(slot) = self.0.first_mut() {
            *slot = Some(marks);
        }
    }

    #[inline]
    pub(crate) fn at(&self, pos: Pos) -> Option<Mark> {
        self.get()?.at(pos)
    }

    /// Whether the marks let these two places be chosen.
    #[inline]
    pub(crate) fn admit(&self, pair: Pair) -> Result<(), MoveError> {
        self.get().map_or(Ok(()), |marks| marks.admit(pair))
    }
}

/// The mark on each cell. Invariant: every lock has a key of its colour on the board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    size: Pos,
    /// In reading order.
    cells: Vec<Option<Mark>>,
    shortest_fuse: Option<u8>,
}

impl Marks {
    /// Checks marks against their grid, and opens the locks that have no key.
    pub(crate) fn on(
        grid: &Grid,
        placed: impl IntoIterator<Item = (Pos, Mark)>,
    ) -> Result<Self, MarkError> {
        let cells = vec![None; grid.cells().len()];
        let mut marks = Self { size: grid.size(), cells, shortest_fuse: None };
        for (pos, mark) in placed {
            if !mark.fits(grid.get(pos).ok_or(MarkError::Outside(pos))?) {
                return Err(MarkError::WrongCell(pos, mark));
            } else if mark.fuse() > Some(Mark::MAX_FUSE) {
                return Err(MarkError::Fuse);
            } else if marks.slot(pos).replace(mark).is_some() {
                return Err(MarkError::Twice(pos));
            }
        }
        marks.open_locks(|_, _| ());
        marks.shift_fuses(0);
        Ok(marks)
    }

    #[inline]
    pub(crate) fn at(&self, pos: Pos) -> Option<Mark> {
        let inside = pos.row < self.size.row && pos.column < self.size.column;
        if inside { self.cells[self.index(pos)] } else { None }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Pos, Mark)> + '_ {
        self.cells
            .iter()
            .enumerate()
            .filter_map(|(index, &mark)| mark.map(|mark| (self.place(index), mark)))
    }

    pub(crate) fn shortest_fuse(&self) -> Option<u8> {
        self.shortest_fuse
    }

    #[inline]
    fn admit(&self, pair: Pair) -> Result<(), MoveError> {
        if self.shortest_fuse == Some(0) {
            return Err(MoveError::Blown);
        }
        [pair.0, pair.1].into_iter().try_for_each(|pos| match self.at(pos) {
            Some(Mark::Ice) => Err(MoveError::Iced(pos)),
            Some(Mark::Lock(_)) => Err(MoveError::Locked(pos)),
            Some(Mark::Crate | Mark::Key(_) | Mark::Bomb(_) | Mark::Veil) | None => Ok(()),
        })
    }

    /// Plays a move, in this order: the pair leaves; ice, crates and veils beside it go; locks
    /// open; fuses shorten; the board settles.
    pub(crate) fn play(
        &mut self,
        cells: &mut impl Cells,
        gravity: Gravity,
        pair: Pair,
        mut stepped: impl FnMut(Slide),
        mut cleared: impl FnMut(Pos, Mark),
    ) {
        let (mut key_left, mut loosened) = (false, false);
        for pos in [pair.0, pair.1] {
            cells.put(pos, Cell::Empty);
            if let Some(mark) = self.slot(pos).take() {
                key_left |= matches!(mark, Mark::Key(_));
                cleared(pos, mark);
            }
        }
        for pos in [pair.0, pair.1].into_iter().flat_map(Pos::beside) {
            if let Some(mark @ (Mark::Ice | Mark::Crate | Mark::Veil)) = self.at(pos) {
                *self.slot(pos) = None;
                if mark == Mark::Crate {
                    cells.put(pos, Cell::Empty);
                }
                loosened |= mark != Mark::Veil;
                cleared(pos, mark);
            }
        }
        if key_left {
            self.open_locks(cleared);
        }
        if self.shortest_fuse.is_some() {
            self.shift_fuses(-1);
        }
        if loosened && gravity != Gravity::None {
            // Ice or a crate may have held tiles over any number of holes.
            self.settle(cells, gravity, stepped);
        } else {
            gravity.close(self.size, pair, |step| self.slide(cells, step, &mut stepped));
        }
    }

    /// Reverses [`Marks::play`], given all that it reported and the tile that left.
    pub(crate) fn take_back(
        &mut self,
        cells: &mut impl Cells,
        (pair, tile): (Pair, Cell),
        steps: &[Slide],
        cleared: &[(Pos, Mark)],
    ) {
        for step in steps.iter().rev() {
            self.slide(cells, Slide { from: step.to, to: step.from }, |_| ());
        }
        if self.shortest_fuse.is_some() {
            self.shift_fuses(1);
        }
        cells.put(pair.0, tile);
        cells.put(pair.1, tile);
        for &(pos, mark) in cleared {
            *self.slot(pos) = Some(mark);
            self.shortest_fuse = self.shortest_fuse.into_iter().chain(mark.fuse()).min();
            if mark == Mark::Crate {
                cells.put(pos, Cell::Stone);
            }
        }
    }

    pub(crate) fn settle(
        &mut self,
        cells: &mut impl Cells,
        gravity: Gravity,
        mut stepped: impl FnMut(Slide),
    ) {
        gravity.settle(self.size, cells, |cells, step| self.slide(cells, step, &mut stepped));
    }

    /// Moves a tile with its mark, or returns false if there is none that can move.
    #[inline]
    fn slide(
        &mut self,
        cells: &mut impl Cells,
        step: Slide,
        mut stepped: impl FnMut(Slide),
    ) -> bool {
        let tile = cells.at(step.from);
        let moves = tile.kind().is_some() && *self.slot(step.from) != Some(Mark::Ice);
        if moves {
            cells.put(step.from, Cell::Empty);
            cells.put(step.to, tile);
            *self.slot(step.to) = self.slot(step.from).take();
            stepped(step);
        }
        moves
    }

    fn open_locks(&mut self, mut opened: impl FnMut(Pos, Mark)) {
        let keyed = self.cells.iter().fold(0_u8, |keyed, mark| match mark {
            Some(Mark::Key(colour)) => keyed | 1 << colour.index(),
            _ => keyed,
        });
        for index in 0..self.cells.len() {
            if let Some(lock @ Mark::Lock(colour)) = self.cells[index]
                && keyed >> colour.index() & 1 == 0
            {
                self.cells[index] = None;
                opened(self.place(index), lock);
            }
        }
    }

    fn shift_fuses(&mut self, moves: i8) {
        let mut shortest = u8::MAX;
        for mark in &mut self.cells {
            if let Some(Mark::Bomb(fuse)) = mark {
                *fuse = fuse.saturating_add_signed(moves);
                shortest = shortest.min(*fuse);
            }
        }
        self.shortest_fuse = (shortest != u8::MAX).then_some(shortest);
    }

    #[inline]
    fn slot(&mut self, pos: Pos) -> &mut Option<Mark> {
        let index = self.index(pos);
        &mut self.cells[index]
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        usize::from(pos.row) * usize::from(self.size.column) + usize::from(pos.column)
    }

    fn place(&self, index: usize) -> Pos {
        let width = usize::from(self.size.column);
        Pos::new((index / width) as u8, (index % width) as u8)
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(pos, mark)| write!(out, "{mark}: {pos}; "))
    }
}
