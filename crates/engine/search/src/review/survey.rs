//! Plays every line of a lost board, a move deeper at a time, to see which tiles ever leave and
//! where the nearest dead end is. If there are too many lines, it samples some at random instead.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use rules::{Board, Pair, Pos};

use super::reason::{Attempt, Cause, Reason};
use super::setup_cost;
use crate::position::index;
use crate::random::Random;

/// Bounds the moves that are tried, and so the time and the memory: about 6 MiB.
const MOST_WORK: u32 = 60_000;
const SAMPLES: u32 = 32;

#[derive(Clone, Debug)]
struct Node {
    board: Board,
    /// For each cell with a tile, the cell in which that tile began.
    origins: Vec<Option<Pos>>,
    line: Vec<Pair>,
}

impl Node {
    fn start(board: &Board) -> Self {
        let origins = board.grid().iter().map(|(pos, cell)| cell.kind().map(|_| pos)).collect();
        Self { board: board.clone(), origins, line: Vec::new() }
    }

    /// Plays a legal pair, and gives the cells in which its tiles began.
    fn play(&mut self, pair: Pair) -> [Option<Pos>; 2] {
        let width = self.board.grid().columns();
        let slides = self.board.play(pair).expect("the board listed the pair").slides;
        let mut lift = |pos| self.origins[index(width, pos)].take();
        let gone = [pair.0, pair.1].map(&mut lift);
        let moved: Vec<_> = slides.iter().map(|slide| (slide.to, lift(slide.from))).collect();
        moved.into_iter().for_each(|(to, origin)| self.origins[index(width, to)] = origin);
        self.line.push(pair);
        gone
    }
}

#[derive(Clone, Debug)]
pub(super) struct Survey {
    /// The tiles that no line has removed yet.
    staying: BTreeSet<Pos>,
    depth: usize,
    /// The positions at this depth. `pairs` are still to be played from the last.
    layer: Vec<Node>,
    pairs: Vec<Pair>,
    next_layer: Vec<Node>,
    /// The next layer's tiles and marked cells, which say all about a position at a known depth.
    seen: BTreeSet<(Vec<Option<Pos>>, Vec<Pos>)>,
    work: u32,
    shortest: Option<Vec<Pair>>,
    samples: u32,
    random: Random,
}

impl Survey {
    pub(super) fn new(board: &Board) -> Self {
        let pairs = board.pairs();
        Self {
            staying: board.grid().tiles().map(|(pos, _)| pos).collect(),
            depth: 0,
            layer: vec![Node::start(board)],
            shortest: pairs.is_empty().then(Vec::new),
            pairs,
            next_layer: Vec::new(),
            seen: BTreeSet::new(),
            work: 0,
            samples: 0,
            random: Random::new(0),
        }
    }

    /// It never fails: a dead end is the reason of last resort.
    pub(super) fn advance(&mut self, start: &Board) -> Attempt {
        let cost = 2 * setup_cost(start);
        self.work = self.work.saturating_add(cost);
        if self.work > MOST_WORK {
            return self.sample(start, cost);
        } else if let (Some(pair), Some(node)) = (self.pairs.pop(), self.layer.last()) {
            let mut next = node.clone();
            for origin in next.play(pair).iter().flatten() {
                self.staying.remove(origin);
            }
            let marked = next.board.marks().map(|(pos, _)| pos).collect();
            if self.seen.insert((next.origins.clone(), marked)) {
                self.next_layer.push(next);
            }
            return Attempt::Working(cost);
        }
        self.layer.pop();
        if self.layer.is_empty()
            && let Some(reason) = self.descend(start)
        {
            return Attempt::Proved(reason);
        }
        if let Some(node) = self.layer.last() {
            self.pairs = node.board.pairs();
            if self.pairs.is_empty() && self.shortest.is_none() {
                self.shortest = Some(node.line.clone());
            }
        }
        Attempt::Working(cost)
    }

    /// Goes a move deeper, unless the lines so far prove something.
    fn descend(&mut self, start: &Board) -> Option<Reason> {
        (self.layer, self.depth) = (core::mem::take(&mut self.next_layer), self.depth + 1);
        self.seen.clear();
        let mut bombs = start.marks().filter_map(|(pos, mark)| Some((pos, mark.fuse()?)));
        let is_missed = |&(pos, fuse): &(Pos, u8)| {
            usize::from(fuse) == self.depth && self.staying.contains(&pos)
        };
        if self.layer.is_empty() {
            let mut reason = self.dead_end();
            // A tile that only waits for a bomb to go off is not stranded.
            if bombs.next().is_none() && !self.staying.is_empty() {
                reason.cause = Cause::Stranded;
                reason.cells.extend(&self.staying);
            }
            return Some(reason);
        }
        bombs.find(is_missed).map(|(pos, _)| Reason::of(Cause::Bomb, [pos]))
    }

    /// Plays one move of a random line.
    fn sample(&mut self, start: &Board, cost: u32) -> Attempt {
        if self.samples == 0 && self.shortest.is_some() || self.samples > SAMPLES {
            return Attempt::Proved(self.dead_end());
        }
        let Some(node) = self.layer.last_mut().filter(|_| self.samples > 0) else {
            (self.layer, self.samples) = (vec![Node::start(start)], self.samples + 1);
            return Attempt::Working(cost);
        };
        let mut pairs = node.board.pairs();
        pairs.sort_unstable();
        if self.shortest.as_ref().is_some_and(|line| line.len() <= node.line.len()) {
            self.layer.clear();
        } else if pairs.is_empty() {
            self.shortest = self.layer.pop().map(|node| node.line);
        } else {
            node.play(pairs[self.random.below(pairs.len())]);
        }
        Attempt::Working(cost)
    }

    fn dead_end(&self) -> Reason {
        Reason { line: self.shortest.clone().unwrap_or_default(), ..Reason::of(Cause::DeadEnd, []) }
    }
}
