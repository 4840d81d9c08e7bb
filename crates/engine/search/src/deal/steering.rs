//! Tells a playout which tiles must leave now, for the sake of a bomb or of ice.

use alloc::vec::Vec;

use rules::{Gravity, Grid, Mark, Playfield, Pos};

use crate::random::Random;

pub(super) struct Steering {
    /// A bomb is due when it has no more than this many moves to spare.
    margin: usize,
    /// Ice is due when no more than this many tiles beside it can be chosen.
    neighbours: usize,
}

impl Steering {
    /// Each playout takes its own risks, so that another may succeed where it fails.
    pub(super) fn new(gravity: Gravity, random: &mut Random) -> Self {
        // Tiles that stay put cannot slide away from ice without breaking it.
        let neighbours = if gravity == Gravity::None { 0 } else { 2 + random.below(3) / 2 };
        Self { margin: 3 + random.below(6), neighbours }
    }

    /// Whether the tile at a place has a bomb that should leave soon.
    pub(super) fn is_due(&self, field: &Playfield, pos: Pos) -> bool {
        field.mark(pos).and_then(Mark::fuse).is_some_and(|fuse| usize::from(fuse) <= self.margin)
    }

    /// The tiles that the next move should take one of, best first. Empty if any move will do.
    pub(super) fn wanted(&self, field: &Playfield, grid: &Grid, random: &mut Random) -> Vec<Pos> {
        let is_free = |pos: &Pos| {
            grid.get(*pos).is_some()
                && field.get(*pos).kind().is_some()
                && !field.mark(*pos).is_some_and(Mark::holds)
        };
        let places = || grid.iter().map(|(pos, _)| pos);
        let (mut bombs, mut ice) = (Vec::new(), Vec::new());
        for pos in places() {
            match field.mark(pos) {
                Some(Mark::Bomb(fuse)) => bombs.push((usize::from(fuse), pos)),
                Some(Mark::Ice) => {
                    ice.push((pos.beside().into_iter().filter(is_free).count(), pos))
                }
                _ => {}
            }
        }
        bombs.sort_unstable();
        if bombs.iter().enumerate().any(|(before, &(fuse, _))| fuse <= before + self.margin) {
            let mut nearest: Vec<Pos> = places().filter(is_free).collect();
            random.shuffle(&mut nearest);
            nearest.sort_by_key(|&pos| pos.distance(bombs[0].1));
            return nearest;
        }
        ice.retain(|(free, _)| (1..=self.neighbours).contains(free));
        random.shuffle(&mut ice);
        ice.sort_by_key(|&(free, _)| free);
        ice.into_iter().flat_map(|(_, pos)| pos.beside()).filter(is_free).collect()
    }
}
