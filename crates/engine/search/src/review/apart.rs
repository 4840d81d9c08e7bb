//! Proves that the last two tiles of a kind can never meet, on a board with no gravity.
//!
//! On a crowded board dozens of tiles hold each other in place, which is too many to show. But two
//! of them are those that the losing move left with only each other.

use alloc::vec::Vec;

use rules::{Board, Kind, Pos};

use super::reason::{Attempt, Cause, Reason};
use crate::pairing::Pairing;
use crate::position::{Position, Tile, cost};
use crate::random::Random;
use crate::solver::Progress;

/// The work for one kind, and for all.
const PATIENCE: u64 = 50_000 * cost::UNIT;
const MOST_WORK: u64 = 2 * PATIENCE;

/// The cells of a kind, if just two of it are left.
pub(super) fn last_two(board: &Board, kind: Kind) -> Option<[Pos; 2]> {
    let cells = board.grid().tiles().filter(|&(_, other)| other == kind).map(|(pos, _)| pos);
    Vec::from_iter(cells).try_into().ok()
}

#[derive(Clone, Debug)]
pub(super) struct Apart {
    position: Position,
    random: Random,
    /// A tile of each kind that has two left. The last is the one being tried.
    untried: Vec<Tile>,
    /// The search for a line that removes it, and the work at which that is given up.
    search: Option<(Pairing, u64)>,
}

impl Apart {
    pub(super) fn new(board: &Board, suspect: Option<Kind>) -> Self {
        let position = Position::new(board);
        let is_first_of_two = |&tile: &Tile| position.family(tile) == (tile..tile + 2);
        let mut untried: Vec<Tile> = position.tiles().filter(is_first_of_two).collect();
        if let Some(&tile) = untried.iter().find(|&&tile| Some(position.kind(tile)) == suspect) {
            untried.retain(|&other| other != tile);
            untried.push(tile);
        }
        Self { position, random: Random::new(0), untried, search: None }
    }

    pub(super) fn advance(&mut self, memory: usize) -> Attempt {
        let position = &mut self.position;
        let before = position.spent();
        let Some(&tile) = self.untried.last().filter(|_| before < MOST_WORK) else {
            return Attempt::Failed;
        };
        match &mut self.search {
            None => {
                position.rewind(0);
                let Some(search) = Pairing::new(position, memory) else { return Attempt::Failed };
                self.search = Some((search.removing(tile), before + PATIENCE));
            }
            Some((_, limit)) if !position.has(tile) || before > *limit => {
                self.untried.pop();
                self.search = None;
            }
            Some((search, _)) => {
                if search.advance(position, &mut self.random) == Progress::Lost {
                    let cells = position.family(tile).map(|tile| position.place(tile));
                    return Attempt::Proved(Reason::of(Cause::Apart, cells));
                }
            }
        }
        Attempt::Working(((position.spent() - before) / cost::UNIT) as u32)
    }
}
