//! A random game that makes its own pairs when it runs out of them.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use rules::{Board, Gravity, Grid, Kind, Pair, Playfield, Pos, Slide};

use super::steering::Steering;
use crate::position::index;
use crate::random::Random;

/// The most pairs listed at once.
const CHOICES: usize = 32;
/// How many links a repair looks at for two tiles that did not start as neighbours.
const GUESSES: usize = 32;

/// A shuffled board being played, whose tiles remember where they started.
pub(super) struct Playout {
    start: Grid,
    gravity: Gravity,
    field: Playfield,
    /// For each cell with a tile, where that tile started.
    origins: Vec<Pos>,
    line: Vec<Pair>,
}

impl Playout {
    pub(super) fn new(shape: &Board, pairs: &[Kind], random: &mut Random) -> Self {
        let mut kinds = pairs.repeat(2);
        random.shuffle(&mut kinds);
        let board = shape.relabelled(kinds);
        Self {
            start: board.grid().clone(),
            gravity: board.gravity(),
            field: Playfield::new(&board),
            origins: board.grid().iter().map(|(pos, _)| pos).collect(),
            line: Vec::with_capacity(pairs.len()),
        }
    }

    /// Plays at random to the end, unless stones or marks leave no two tiles linked.
    pub(super) fn finish(mut self, random: &mut Random) -> Option<(Grid, Vec<Pair>)> {
        let mut listed = Vec::with_capacity(CHOICES);
        let steering = self.field.is_marked().then(|| Steering::new(self.gravity, random));
        for _ in 0..self.start.tile_count() / 2 {
            if let Some(pair) = steering.as_ref().and_then(|it| self.steer(it, random)) {
                self.play(pair);
                continue;
            }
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
        first.kind().is_some() && first == self.field.get(pair.1) && self.is_linked(pair)
    }

    /// Whether two tiles would be a legal pair if they were equal.
    fn is_linked(&self, pair: Pair) -> bool {
        self.field.joins(pair) && self.field.admits(pair)
    }

    /// Makes a pair that serves a mark which cannot wait, if there is such a mark.
    fn steer(&mut self, steering: &Steering, random: &mut Random) -> Option<Pair> {
        let wanted = steering.wanted(&self.field, &self.start, random);
        if wanted.is_empty() {
            return None;
        }
        let mut places = self.places();
        random.shuffle(&mut places);
        let pair = wanted.into_iter().find_map(|first| {
            let pairs = places.iter().filter(|&&pos| pos != first).map(|&pos| Pair(first, pos));
            pairs.filter(|&pair| self.is_linked(pair)).max_by_key(|&pair| {
                let equal = self.field.get(pair.0) == self.field.get(pair.1);
                (steering.is_due(&self.field, pair.1), equal, self.began_apart(pair))
            })
        })?;
        if self.field.get(pair.0) != self.field.get(pair.1) {
            self.equalise(pair, &places);
        }
        Some(pair.sorted())
    }

    fn began_apart(&self, pair: Pair) -> bool {
        self.origins[self.index(pair.0)].distance(self.origins[self.index(pair.1)]) > 1
    }

    /// Plays a line that clears the shape, swapping kinds to suit it.
    pub(super) fn follow(mut self, line: &[Pair]) -> (Grid, Vec<Pair>) {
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
            places.iter().enumerate().flat_map(after).filter(|&pair| self.is_linked(pair))
        };
        let apart = |&pair: &Pair| self.began_apart(pair);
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
        let follow =
            |step: Slide| origins[index(width, step.to)] = origins[index(width, step.from)];
        self.field.remove(pair, follow, |_, _| ());
        self.line.push(pair);
    }

    fn places(&self) -> Vec<Pos> {
        let holds_tile = |&pos: &Pos| self.field.get(pos).kind().is_some();
        self.start.iter().map(|(pos, _)| pos).filter(holds_tile).collect()
    }

    fn index(&self, pos: Pos) -> usize {
        index(self.start.columns(), pos)
    }
}
