//! Tries every way to pair the tiles of a board with no gravity, and no fuse that could run out.
//!
//! There a move never spoils another's link, so only who pairs with whom matters. Each choice has
//! two branches: a couple is played at once, or it is banned. A [`Thaw`] before each choice finds
//! dead ends early and names the kinds to blame, so the search backs up past all other choices.

use alloc::vec;
use alloc::vec::Vec;

use rules::Kind;

use crate::position::{Couple, Motion, Position, Tile, cost};
use crate::random::Random;
use crate::solver::Progress;
use crate::thaw::Thaw;

/// The most tiles of one kind that this search can handle.
const MAX_FAMILY: u16 = u32::BITS as u16;

/// A set of kinds, one bit each.
pub(crate) type Kinds = u64;

#[derive(Clone, Copy, Debug)]
struct Choice {
    couple: Couple,
    /// The moves played before it.
    depth: u16,
    /// The bans made before it.
    bans: u16,
    /// Why playing the couple failed. It is empty until then, and has the couple's own kind after.
    causes: Kinds,
}

/// Couples that are ruled out.
#[derive(Clone, Debug)]
struct Bans {
    /// For each tile, a bit for each banned partner. A family's numbers differ modulo 32.
    partners: Vec<u32>,
    order: Vec<Couple>,
}

impl Bans {
    fn allows(&self, couple: Couple) -> bool {
        self.partners[usize::from(couple.0)] >> (couple.1 % MAX_FAMILY) & 1 == 0
    }

    fn add(&mut self, couple: Couple) {
        if self.allows(couple) {
            self.toggle(couple);
            self.order.push(couple);
        }
    }

    fn truncate(&mut self, length: usize) {
        for index in length..self.order.len() {
            self.toggle(self.order[index]);
        }
        self.order.truncate(length);
    }

    fn toggle(&mut self, Couple(a, b): Couple) {
        self.partners[usize::from(a)] ^= 1 << (b % MAX_FAMILY);
        self.partners[usize::from(b)] ^= 1 << (a % MAX_FAMILY);
    }

    /// Whether a tile has no partner left but this one.
    fn forces(&self, position: &Position, tile: Tile, partner: Tile) -> bool {
        let rival = |other| other != tile && other != partner && self.allows(Couple(tile, other));
        !position.family(tile).any(|other| position.has(other) && rival(other))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pairing {
    bans: Bans,
    choices: Vec<Choice>,
    /// How much each kind was to blame lately. The most blamed are chosen first.
    blame: Vec<u32>,
    moves: Vec<Couple>,
    /// The check that is under way before the next choice.
    thaw: Option<Thaw>,
    /// The one tile that must leave, if not all.
    goal: Option<Tile>,
}

impl Pairing {
    /// A search of this position, if it suits one and fits in `bytes`.
    pub(crate) fn new(position: &Position, bytes: usize) -> Option<Self> {
        let couples = position.couples();
        let suits = position.motion() == Motion::Still
            && !position.is_hurried()
            && position.tiles().all(|tile| position.count(tile) <= MAX_FAMILY)
            && couples * (size_of::<Choice>() + 2 * size_of::<Couple>()) + 4 * position.total()
                <= bytes;
        suits.then(|| Self {
            bans: Bans { partners: vec![0; position.total()], order: Vec::with_capacity(couples) },
            choices: Vec::with_capacity(couples),
            blame: vec![0; Kind::COUNT],
            moves: Vec::with_capacity(couples),
            thaw: None,
            goal: None,
        })
    }

    /// Looks only for a line that removes this tile. It must not be advanced once that has left.
    pub(crate) fn removing(self, tile: Tile) -> Self {
        Self { goal: Some(tile), ..self }
    }

    /// Begins the search again. The position must have been rewound to its start.
    pub(crate) fn restart(&mut self) {
        self.bans.truncate(0);
        self.choices.clear();
        self.thaw = None;
    }

    pub(crate) fn advance(&mut self, position: &mut Position, random: &mut Random) -> Progress {
        let Some(thaw) = &mut self.thaw else {
            if !self.play_sure_moves(position) {
                self.thaw = Some(Thaw::new(position));
            }
            return Progress::Working;
        };
        let Some(stuck) = thaw.advance(position, |couple| self.bans.allows(couple)) else {
            return Progress::Working;
        };
        let stuck = stuck && self.goal.is_none_or(|tile| thaw.frozen().contains(&tile));
        let causes = stuck.then(|| thaw.causes(position));
        self.thaw = None;
        if let Some(causes) = causes {
            return self.back_up(position, causes);
        }
        let urgency = |couple: &&Couple| {
            self.blame[position.kind(couple.0).index()] as usize + random.below(16)
        };
        let couple = *self.moves.iter().max_by_key(urgency).expect("a thaw starts with a move");
        let (depth, bans) = (position.depth() as u16, self.bans.order.len() as u16);
        self.choices.push(Choice { couple, depth, bans, causes: 0 });
        position.play(couple);
        Progress::Working
    }

    /// Lists the allowed moves, and plays those that are forced or that clear a whole kind.
    fn play_sure_moves(&mut self, position: &mut Position) -> bool {
        let depth = position.depth();
        self.moves.clear();
        position.list(0, position.couples(), &mut self.moves);
        self.moves.retain(|&couple| self.bans.allows(couple));
        position.charge(cost::APPEAL * self.moves.len() as u64);
        for &couple @ Couple(a, b) in &self.moves {
            if !position.has(a) || !position.has(b) {
                continue;
            }
            let is_forced = match self.bans.forces(position, a, b) {
                true if self.goal.is_none() => true,
                // A tile that need not leave has no claim on a partner that others could use.
                false if self.goal.is_some() => false,
                _ => self.bans.forces(position, b, a),
            };
            if is_forced {
                position.play(couple);
            } else if let Some(rest) = position.rest_of_four(couple)
                && position.joins(rest)
            {
                position.play(couple);
                position.play(rest);
            }
        }
        position.depth() > depth
    }

    /// Returns to the latest choice about one of the `causes` that has a branch left.
    fn back_up(&mut self, position: &mut Position, mut causes: Kinds) -> Progress {
        for (kind, blame) in self.blame.iter_mut().enumerate() {
            *blame -= *blame / 16;
            *blame += (causes >> kind & 1) as u32 * (1 << 16) / causes.count_ones().max(1);
        }
        while let Some(choice) = self.choices.pop() {
            if causes >> position.kind(choice.couple.0).index() & 1 == 0 {
                continue;
            }
            if choice.causes != 0 {
                causes |= choice.causes;
                continue;
            }
            position.rewind(choice.depth.into());
            self.choices.push(Choice { causes, ..choice });
            self.bans.truncate(choice.bans.into());
            self.bans.add(choice.couple);
            if let Some(rest) = position.rest_of_four(choice.couple) {
                self.bans.add(rest);
            }
            return Progress::Working;
        }
        Progress::Lost
    }
}
