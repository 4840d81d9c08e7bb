//! Deals with so many of each mark, by setting them along the dealer's own line.
//!
//! Crates come first, as they change the shape. Each other mark goes on a tile where it leaves the
//! line as it is: ice where a neighbour leaves before the tile slides, a lock on a tile that leaves
//! after its key, and a fuse no shorter than its tile's wait.

use alloc::vec;
use alloc::vec::Vec;

use rules::{Board, Cell, Colour, Mark, Playfield, Pos, Slide};

use super::{Deal, DealError, deal};
use crate::position::index;
use crate::random::Random;

/// Divided by the board's cells (at least 64), this is how many deals are tried before giving up.
const TRIES_TIMES_CELLS: usize = 20_000;
/// A try that ends in the solver is slow, and a sign that the shape is to blame.
const MAX_FAILED_DEALS: usize = 4;

/// How many of each mark [`deal_marked`] adds. The default adds none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Marking {
    ice: usize,
    crates: usize,
    locks: usize,
    bombs: usize,
    veils: usize,
    slack: u8,
    refit_fuses: bool,
}

impl Default for Marking {
    fn default() -> Self {
        Self { ice: 0, crates: 0, locks: 0, bombs: 0, veils: 0, slack: 3, refit_fuses: false }
    }
}

impl Marking {
    /// Puts this many tiles under ice.
    pub fn ice(self, ice: usize) -> Self {
        Self { ice, ..self }
    }

    /// Puts crates in place of this many of the shape's tiles.
    pub fn crates(self, crates: usize) -> Self {
        Self { crates, ..self }
    }

    /// Locks this many tiles. Each two locks take another colour, up to three, with a key for each.
    pub fn locks(self, locks: usize) -> Self {
        Self { locks, ..self }
    }

    /// Puts bombs on this many tiles.
    pub fn bombs(self, bombs: usize) -> Self {
        Self { bombs, ..self }
    }

    /// Turns this many tiles face down.
    pub fn veils(self, veils: usize) -> Self {
        Self { veils, ..self }
    }

    /// Makes each fuse this many moves longer than the dealer's line needs. The default is 3.
    pub fn slack(self, slack: u8) -> Self {
        Self { slack, ..self }
    }

    /// Gives the shape's own bombs new fuses too.
    pub fn refit_fuses(self) -> Self {
        Self { refit_fuses: true, ..self }
    }

    fn colours(&self) -> &'static [Colour] {
        &Colour::ALL[..self.locks.div_ceil(2).min(Colour::ALL.len())]
    }

    fn fuse(&self, life: &Life) -> Mark {
        Mark::Bomb((life.leaves + 1 + usize::from(self.slack)).min(Mark::MAX_FUSE.into()) as u8)
    }
}

/// As [`deal`], with more marks. With none to add, it deals the very same board.
///
/// ```
/// # use lianliankan_search::{Marking, deal_marked};
/// # use rules::{Board, Cell, Edge, Gravity, Grid, Kind};
/// let shape = Board::new(Grid::filled(8, 6, Cell::Tile(Kind::default()))?, Gravity::Down, Edge::Open);
/// let dealt = deal_marked(&shape, 12, Marking::default().ice(4).crates(2).bombs(1), 7)?;
/// assert_eq!((dealt.board.grid().tile_count(), dealt.board.marks().count()), (46, 7));
/// assert!(dealt.board.is_won_by(&dealt.solution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_marked(
    shape: &Board,
    kinds: usize,
    marking: Marking,
    seed: u64,
) -> Result<Deal, DealError> {
    let Marking { ice, crates, locks, bombs, veils, .. } = marking;
    let counts = [ice, crates, locks, marking.colours().len(), bombs, veils];
    if counts.into_iter().fold(0, usize::saturating_add) > bare_tiles(shape).count() {
        return Err(DealError::TooManyMarks);
    }
    let (mut random, mut failures) = (Random::new(seed), 0);
    // The shape of the last try with all the ice that fitted, and how much ice that was.
    let mut iced: Option<(Board, usize)> = None;
    for seed in (0..TRIES_TIMES_CELLS / shape.grid().cells().len().max(64))
        .map(|number| seed.wrapping_add((number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    {
        let (outline, has_ice) = match iced.take() {
            Some(iced) => iced,
            None => (with_crates(shape, &marking, &mut random)?, 0),
        };
        let dealt = match deal(&outline, kinds, seed) {
            Err(DealError::Marks) if outline != *shape && failures < MAX_FAILED_DEALS => {
                failures += 1;
                continue;
            }
            dealt => dealt?,
        };
        let mut marker = Marker::new(&dealt, &mut random);
        let has_ice = has_ice + marker.put(ice - has_ice, |life| life.may_be_iced, |_| Mark::Ice);
        if has_ice < ice {
            iced = Some((marker.board()?, has_ice));
        } else if marker.add_locks(&marking) && marker.add_bombs(&marking) {
            marker.put(veils, |_| true, |_| Mark::Veil);
            let board = marker.board()?;
            assert!(board.is_won_by(&dealt.solution), "the dealer's line must win {board:?}");
            return Ok(Deal { board, solution: dealt.solution });
        }
    }
    Err(DealError::Marks)
}

fn bare_tiles(board: &Board) -> impl Iterator<Item = Pos> {
    board.grid().tiles().map(|(pos, _)| pos).filter(|&pos| board.mark(pos).is_none())
}

/// The shape with its new crates, and with the longest fuses if those are to be refitted.
fn with_crates(shape: &Board, marking: &Marking, random: &mut Random) -> Result<Board, DealError> {
    let mut places: Vec<Pos> = bare_tiles(shape).collect();
    random.shuffle(&mut places);
    places.truncate(marking.crates);
    let mut grid = shape.grid().clone();
    places.iter().for_each(|&pos| _ = grid.set(pos, Cell::Stone));
    let kept = shape.marks().map(|(pos, mark)| match mark {
        Mark::Bomb(_) if marking.refit_fuses => (pos, Mark::Bomb(Mark::MAX_FUSE)),
        _ => (pos, mark),
    });
    let marks = kept.chain(places.into_iter().map(|pos| (pos, Mark::Crate)));
    Board::with_marks(grid, marks, shape.gravity(), shape.edge()).map_err(|_| DealError::Marks)
}

/// What becomes of one tile along a line.
#[derive(Clone, Copy)]
struct Life {
    start: Pos,
    /// The number of the move that takes it, from 0.
    leaves: usize,
    /// Whether a tile beside it was removed while it still lay where it started.
    may_be_iced: bool,
    mark: Option<Mark>,
}

/// A deal whose tiles are being marked.
struct Marker<'a> {
    dealt: &'a Deal,
    /// Every tile, in a random order.
    lives: Vec<Life>,
}

impl<'a> Marker<'a> {
    fn new(dealt: &'a Deal, random: &mut Random) -> Self {
        let (board, grid) = (&dealt.board, dealt.board.grid());
        let at = |pos| index(grid.columns(), pos);
        let life =
            |(start, _)| Life { start, leaves: 0, may_be_iced: false, mark: board.mark(start) };
        let mut lives: Vec<Life> = grid.iter().map(life).collect();
        let mut origins: Vec<usize> = (0..lives.len()).collect();
        let mut has_stirred = vec![false; lives.len()];
        let mut field = Playfield::new(board);
        for (number, &pair) in dealt.solution.iter().enumerate() {
            for pos in [pair.0, pair.1] {
                lives[origins[at(pos)]].leaves = number;
                has_stirred[at(pos)] = true;
            }
            for pos in [pair.0, pair.1].into_iter().flat_map(Pos::beside) {
                if grid.get(pos).is_some() && !has_stirred[at(pos)] {
                    lives[at(pos)].may_be_iced = true;
                }
            }
            let follow = |step: Slide| {
                origins[at(step.to)] = origins[at(step.from)];
                has_stirred[at(step.from)] = true;
            };
            field.remove(pair, follow, |_, _| ());
        }
        lives.retain(|life| grid.get(life.start).and_then(Cell::kind).is_some());
        random.shuffle(&mut lives);
        Self { dealt, lives }
    }

    /// Marks up to `count` bare tiles that suit, and tells how many it found.
    fn put(
        &mut self,
        count: usize,
        suits: impl Fn(&Life) -> bool,
        mark: impl Fn(&Life) -> Mark,
    ) -> usize {
        let bare = self.lives.iter_mut().filter(|life| life.mark.is_none() && suits(life));
        bare.take(count).map(|life| life.mark = Some(mark(life))).count()
    }

    fn add_locks(&mut self, marking: &Marking) -> bool {
        let (colours, moves) = (marking.colours(), self.dealt.solution.len());
        let mut waits: Vec<usize> =
            self.lives.iter().filter(|life| life.mark.is_none()).map(|life| life.leaves).collect();
        waits.sort_unstable_by(|a, b| b.cmp(a));
        // A key leaves in the first half, and soon enough that all the locks fit after it.
        let deadline = waits.get(marking.locks + colours.len() - 1.min(marking.locks));
        let latest = deadline.map_or(0, |&leaves| leaves.min(moves / 2));
        for &colour in colours {
            let key = |_: &Life| Mark::Key(colour);
            if self.opens(colour).is_none()
                && self.put(1, |life| (latest / 3..=latest).contains(&life.leaves), key) == 0
                && self.put(1, |life| life.leaves <= latest, key) == 0
            {
                return false;
            }
        }
        colours.iter().cycle().take(marking.locks).all(|&colour| {
            let opens = self.opens(colour);
            self.put(1, |life| Some(life.leaves) > opens, |_| Mark::Lock(colour)) == 1
        })
    }

    /// The move that takes the last key of a colour.
    fn opens(&self, colour: Colour) -> Option<usize> {
        let keys = self.lives.iter().filter(|life| life.mark == Some(Mark::Key(colour)));
        keys.map(|life| life.leaves).max()
    }

    fn add_bombs(&mut self, marking: &Marking) -> bool {
        let is_refitted =
            |life: &&mut Life| marking.refit_fuses && life.mark.and_then(Mark::fuse).is_some();
        for life in self.lives.iter_mut().filter(is_refitted) {
            life.mark = Some(marking.fuse(life));
        }
        // A bomb is best on a tile that takes some digging, with a fuse that could run out.
        let longest = self.dealt.solution.len().min(Mark::MAX_FUSE.into());
        let telling = |life: &Life| (longest / 8..longest / 2).contains(&life.leaves);
        let rest = marking.bombs - self.put(marking.bombs, telling, |life| marking.fuse(life));
        self.put(rest, |life| life.leaves < longest, |life| marking.fuse(life)) == rest
    }

    fn board(&self) -> Result<Board, DealError> {
        let board = &self.dealt.board;
        let crates = board.marks().filter(|&(_, mark)| mark == Mark::Crate);
        let marks = self.lives.iter().filter_map(|life| Some((life.start, life.mark?)));
        board.remarked(marks.chain(crates)).map_err(|_| DealError::Marks)
    }
}
