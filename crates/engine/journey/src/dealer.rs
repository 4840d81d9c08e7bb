//! Fills a marked shape so that it can be won. The level tool shares this file.
//!
//! Players keep results of the endless levels, so this dealer never changes. It clears the shape
//! while all its tiles are alike, gives each two that left together a kind, and cuts each fuse to
//! the move on which its bomb left.

use alloc::vec::Vec;

use rand_core::Rng;
use rand_pcg::Pcg32;
use rules::{Board, Kind, Mark, Pair, Pos};

use crate::record::sorted_pairs;

/// The pictures in a world's family.
const PICTURES: usize = 24;
/// How many pairs are compared when looking for the one nearest to a bomb.
const DIGS: usize = 24;

/// What makes a deal easy or hard.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub(crate) kinds: usize,
    /// Spare moves on each fuse.
    pub(crate) slack: u8,
}

/// A number in `0..bound`.
pub(crate) fn below(random: &mut Pcg32, bound: usize) -> usize {
    ((u64::from(random.next_u32()) * bound as u64) >> 32) as usize
}

pub(crate) fn shuffle<T>(random: &mut Pcg32, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(random, last + 1));
    }
}

pub(crate) fn bombs(board: &Board) -> impl Iterator<Item = (Pos, u8)> {
    board.marks().filter_map(|(pos, mark)| Some((pos, mark.fuse()?)))
}

/// One try at a line that clears a shape, whatever its kinds and fuses. Each move is the widest of
/// `spread` more pairs or, below zero, the narrowest.
pub(crate) fn clear(shape: &Board, spread: i8, random: &mut Pcg32) -> Option<Vec<Pair>> {
    let mut board = blank(shape);
    let moves = shape.grid().tile_count() / 2;
    let all_bombs = bombs(shape).count();
    let mut line = Vec::new();
    while line.len() < moves {
        let pairs = sorted_pairs(&board);
        if pairs.is_empty() {
            return None;
        }
        let ticking: Vec<Pos> = bombs(&board).map(|(pos, _)| pos).collect();
        let to_bomb = |pair: &Pair| {
            ticking.iter().map(|&bomb| bomb.distance(pair.0).min(bomb.distance(pair.1))).min()
        };
        // Bombs leave one after another, from early on, so that their fuses are short and differ.
        let due = moves * (all_bombs - ticking.len() + 1) / (all_bombs + 3);
        let draws = core::iter::repeat_with(|| pairs[below(random, pairs.len())]);
        let pair = if !ticking.is_empty() && line.len() >= due {
            draws.take(DIGS).min_by_key(to_bomb)
        } else {
            draws.take(usize::from(spread.unsigned_abs()) + 1).max_by_key(|pair| {
                (to_bomb(pair) != Some(0), pair.0.distance(pair.1) as i8 * spread.signum())
            })
        }?;
        board.play(pair).ok()?;
        line.push(pair);
    }
    Some(line)
}

/// The shape with kinds and fuses that make `line`, which clears it, a winning line.
pub(crate) fn fill(shape: &Board, line: &[Pair], recipe: Recipe, random: &mut Pcg32) -> Board {
    let mut pictures: Vec<Kind> = Kind::all().take(PICTURES).collect();
    shuffle(random, &mut pictures);
    let mut kinds: Vec<Kind> =
        pictures[..recipe.kinds].iter().copied().cycle().take(line.len()).collect();
    shuffle(random, &mut kinds);

    let leaves = departures(shape, line);
    let index = |pos| index(shape, pos);
    let cut = |(pos, mark)| match mark {
        Mark::Bomb(_) => (pos, Mark::Bomb(leaves[index(pos)] as u8 + 1 + recipe.slack)),
        _ => (pos, mark),
    };
    change_marks(shape, cut)
        .relabelled(shape.grid().tiles().map(|(pos, _)| kinds[leaves[index(pos)]]))
}

/// For each cell, the move of the line that takes the tile which starts there.
fn departures(shape: &Board, line: &[Pair]) -> Vec<usize> {
    let mut board = blank(shape);
    let mut origins: Vec<usize> = (0..shape.grid().cells().len()).collect();
    let mut leaves = alloc::vec![0; origins.len()];
    for (number, &pair) in line.iter().enumerate() {
        for pos in [pair.0, pair.1] {
            leaves[origins[index(shape, pos)]] = number;
        }
        let before = origins.clone();
        for slide in board.play(pair).expect("the line clears the shape").slides {
            origins[index(shape, slide.to)] = before[index(shape, slide.from)];
        }
    }
    leaves
}

/// The shape with tiles all alike, and fuses that outlast them.
fn blank(shape: &Board) -> Board {
    let lengthen = |(pos, mark): (Pos, Mark)| (pos, mark.fuse().map_or(mark, |_| LONG_FUSE));
    change_marks(shape, lengthen).relabelled(shape.grid().tiles().map(|_| Kind::default()))
}

const LONG_FUSE: Mark = Mark::Bomb(Mark::MAX_FUSE);

fn change_marks(shape: &Board, change: impl Fn((Pos, Mark)) -> (Pos, Mark)) -> Board {
    shape.remarked(shape.marks().map(change)).expect("the marks stay on their cells")
}

fn index(board: &Board, pos: Pos) -> usize {
    usize::from(pos.row) * board.grid().columns() + usize::from(pos.column)
}
