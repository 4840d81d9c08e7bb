//! Computer players, who see only their board and know no winning line.
//!
//! Like people, they find near and straight pairs first, search longer when few pairs are left,
//! lose the thread now and then, and try pairs that have no way through.

use rules::{Board, Mark, Pair, Pos};
use serde::{Deserialize, Serialize};

use crate::Item;
use crate::lane::Lane;
use crate::race::Race;
use crate::random::Random;

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// A beginner.
    Easy,
    /// A regular player.
    Medium,
    /// Quick, and seldom wrong.
    Hard,
}

struct Habits {
    /// The time that an ordinary pair takes.
    pace_ms: u64,
    /// How often, in 100 turns, it tries a blocked pair.
    errs: u64,
    /// How often it stares at the board.
    stalls: u64,
    /// How often it thinks of its items, and of bombs.
    attends: u64,
}

impl Strength {
    /// Every strength, the weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    fn habits(self) -> Habits {
        match self {
            Self::Easy => Habits { pace_ms: 3200, errs: 14, stalls: 12, attends: 35 },
            Self::Medium => Habits { pace_ms: 2100, errs: 8, stalls: 8, attends: 60 },
            Self::Hard => Habits { pace_ms: 1350, errs: 4, stalls: 4, attends: 90 },
        }
    }
}

#[derive(Debug)]
pub(crate) struct Rival {
    pub(crate) lane: usize,
    pub(crate) acts_at: u64,
    strength: Strength,
    /// The pair that it is about to try.
    pub(crate) plan: Option<Pair>,
    gaze: Pos,
    random: Random,
}

impl Rival {
    pub(crate) fn new(lane: usize, strength: Strength, seed: u64, now: u64) -> Self {
        let mut random = Random::new(seed);
        let acts_at = now + random.between(300, 1500);
        Self { lane, acts_at, strength, plan: None, gaze: Pos::default(), random }
    }

    /// Tries the pair that it had in mind, and starts to look for the next.
    pub(crate) fn act(&mut self, race: &mut Race, now: u64) {
        let habits = self.strength.habits();
        // A refusal is a mistake or an attack, and has cost its time already.
        if let Some(pair) = self.plan.take() {
            _ = race.play(self.lane, race.lanes[self.lane].n + 1, pair, now);
            self.gaze = pair.1;
        }
        let hand = &race.lanes[self.lane].hand;
        if let Some(item) = self.random.pick(&hand.items)
            && self.random.chance(habits.attends)
        {
            _ = race.use_item(self.lane, hand.uses + 1, item, now);
        }
        let lane = &race.lanes[self.lane];
        let Some((pair, effort)) = self.look(lane, &habits) else {
            return self.acts_at = u64::MAX;
        };
        let mut ms = habits.pace_ms * effort / 100 * self.random.between(60, 140) / 100;
        if self.random.chance(habits.stalls) {
            ms += habits.pace_ms * self.random.between(100, 300) / 100;
        }
        for (item, percent) in [(Item::Mirror, 150), (Item::Fog, 180)] {
            ms = if lane.suffers(item, now) { ms * percent / 100 } else { ms };
        }
        let mistake = self.random.chance(habits.errs).then(|| self.blocked_pair(lane)).flatten();
        (self.plan, self.acts_at) = (mistake.or(Some(pair)), now + ms);
    }

    /// The pair that catches its eye, and the time that takes, in hundredths of its pace.
    fn look(&mut self, lane: &Lane, habits: &Habits) -> Option<(Pair, u64)> {
        let board = &lane.board;
        let pairs = board.pairs();
        let minds_bombs = self.random.chance(habits.attends);
        let has_bomb = |pos| matches!(board.mark(pos), Some(Mark::Bomb(_)));
        let pair = pairs.iter().copied().min_by_key(|&pair| {
            let can_wait = !(minds_bombs && (has_bomb(pair.0) || has_bomb(pair.1)));
            let away = u64::from(self.gaze.distance(pair.0));
            (can_wait, obscurity(board, pair) + 2 * away + self.random.between(0, 40))
        })?;
        let haystack = (u64::from(lane.left) * 3 / pairs.len() as u64).min(90);
        Some((pair, 45 + obscurity(board, pair).min(80) + haystack))
    }

    fn blocked_pair(&mut self, lane: &Lane) -> Option<Pair> {
        let (grid, first) =
            (lane.board.grid(), *lane.tiles_in_random_order(&mut self.random).first()?);
        let alike =
            grid.tiles().filter(|&(pos, _)| pos != first && grid.get(pos) == grid.get(first));
        alike.map(|(pos, _)| Pair(first, pos)).find(|&pair| lane.board.link(pair).is_err())
    }
}

/// How hard a legal pair is to see.
fn obscurity(board: &Board, pair: Pair) -> u64 {
    let turns = board.link(pair).map_or(0, |link| link.turns());
    let veiled = [pair.0, pair.1].into_iter().filter(|&pos| board.mark(pos) == Some(Mark::Veil));
    3 * u64::from(pair.0.distance(pair.1)) + 8 * u64::from(turns) + 40 * veiled.count() as u64
}
