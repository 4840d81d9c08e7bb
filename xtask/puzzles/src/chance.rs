//! The exact chance of random play, worked out quickly enough to steer a search by.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::ControlFlow;

use rules::{Board, Cell, Mark, Pair, Playfield, Pos, Slide};

use crate::judge::MOST_POSITIONS;

/// `None` if the board has too many positions.
pub(crate) fn chance(board: &Board) -> Option<f64> {
    let filled = board.grid().iter().filter(|&(_, cell)| cell != Cell::Empty);
    let mut walk = Walk {
        field: Playfield::new(board),
        places: filled.map(|(pos, _)| pos).collect(),
        known: HashMap::default(),
        pairs: Vec::new(),
        slides: Vec::new(),
        cleared: Vec::new(),
    };
    // Sliding tiles can reach cells that began empty.
    if board.gravity() != rules::Gravity::None {
        walk.places = board.grid().iter().map(|(pos, _)| pos).collect();
    }
    walk.chance(board.grid().tile_count())
}

/// The three lists are stacks, with a stretch for each move of the line being played.
struct Walk {
    field: Playfield,
    places: Vec<Pos>,
    known: HashMap<u64, f64, BuildHasherDefault<Unchanged>>,
    pairs: Vec<Pair>,
    slides: Vec<Slide>,
    cleared: Vec<(Pos, Mark)>,
}

impl Walk {
    fn chance(&mut self, tiles: usize) -> Option<f64> {
        if tiles == 0 {
            return Some(1.0);
        }
        let key = self.key();
        if let Some(&chance) = self.known.get(&key) {
            return Some(chance);
        } else if self.known.len() >= MOST_POSITIONS {
            return None;
        }
        let (first, slides, cleared) = (self.pairs.len(), self.slides.len(), self.cleared.len());
        self.field.visit_pairs(|pair| {
            self.pairs.push(pair);
            ControlFlow::Continue(())
        });
        let (count, mut sum) = (self.pairs.len() - first, 0.0);
        for index in first..first + count {
            let pair = self.pairs[index];
            let kind = self.field.get(pair.0).kind()?;
            let slid = |slide| self.slides.push(slide);
            self.field.remove(pair, slid, |pos, mark| self.cleared.push((pos, mark)));
            sum += self.chance(tiles - 2)?;
            self.field.take_back(pair, kind, &self.slides[slides..], &self.cleared[cleared..]);
            self.slides.truncate(slides);
            self.cleared.truncate(cleared);
        }
        self.pairs.truncate(first);
        let chance = sum / count.max(1) as f64;
        self.known.insert(key, chance);
        Some(chance)
    }

    /// A clash would only misguide the search: each puzzle is judged on its whole tree.
    fn key(&self) -> u64 {
        self.places.iter().fold(0, |key: u64, &pos| {
            let cell = self.field.get(pos);
            let code = cell.kind().map_or(usize::from(cell == Cell::Stone), |it| 2 + it.index());
            let code = 2 * code as u64 + u64::from(self.field.mark(pos).is_some());
            (key.rotate_left(23) ^ (code + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

/// For keys that are hashes already.
#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are of type u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key.rotate_left(32);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
