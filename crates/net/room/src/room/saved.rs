//! A match on one device, stored so that it can be continued.
//!
//! It is a snapshot and not a log, since replaying a log would need the rivals, the dealer and the
//! solver of the release that wrote it. It is JSON, and boards, options, members, hands, attacks and
//! results have the form that the protocol gives them. Every time in it counts from the moment of
//! saving or from the start of the race.
//!
//! Players keep it for ever: never rename or remove a field, and give a new one a default.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rules::{Board, Combo, Pair};
use serde::{Deserialize, Serialize};

use super::{MatchState, Occupant, Room};
use crate::lane::{Lane, WinningLine};
use crate::race::Race;
use crate::rival::Rival;
use crate::{Attack, Hand, Limits, Member, Options, Place, Results, Seat, Token, json};

/// No counter of a real match comes near this, and none that starts below it can overflow.
const MOST_COUNTED: u32 = 1 << 20;

/// The bytes are not a match that could have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved match is damaged")]
pub struct DamagedMatchError;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedMatch {
    options: Options,
    members: Vec<Member>,
    /// The round that is running or has just ended. A countdown is saved as the round before.
    round: u8,
    /// For whatever is left to chance from here on.
    seed: u64,
    phase: SavedPhase,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedPhase {
    /// Nobody has seen the next board, so it is dealt anew.
    Countdown,
    Racing {
        elapsed_ms: u32,
        left_ms: u32,
        /// One for each member, in their order.
        lanes: Vec<SavedLane>,
    },
    Break(Results),
}

#[derive(Serialize, Deserialize)]
struct SavedLane {
    #[serde(with = "json::board")]
    board: Board,
    moves: u32,
    combo: Combo,
    hand: Hand,
    /// When its latest move was made, and how many the whole race had seen by then.
    last_move: (u32, u32),
    safe_ms: u32,
    /// Each with the time that it still lasts.
    attacks: Vec<Attack>,
    /// The latest board known to be winnable, its solution, and the moves made since.
    #[serde(with = "json::board")]
    solved: Board,
    solution: Vec<JsonPair>,
    played_since: Vec<JsonPair>,
    /// For a computer: in how long it acts, and the pair that it will try.
    turn: Option<(u32, Option<JsonPair>)>,
}

#[derive(Serialize, Deserialize)]
struct JsonPair(#[serde(with = "json::pair")] Pair);

fn require(holds: bool) -> Result<(), DamagedMatchError> {
    holds.then_some(()).ok_or(DamagedMatchError)
}

fn ms_between(earlier: u64, later: u64) -> u32 {
    later.saturating_sub(earlier).try_into().unwrap_or(u32::MAX)
}

impl SavedLane {
    fn of(lane: &Lane, rival: Option<&Rival>, started: u64, now: u64) -> Self {
        let pairs = |pairs: &[Pair]| pairs.iter().copied().map(JsonPair).collect();
        Self {
            board: lane.board.clone(),
            moves: lane.n,
            combo: lane.combo,
            hand: lane.hand.clone(),
            last_move: (ms_between(started, lane.moved_at), lane.move_order),
            safe_ms: ms_between(now, lane.safe_until),
            attacks: lane.lasting_attacks(now).collect(),
            solved: lane.winning_line.board.clone(),
            solution: pairs(&lane.winning_line.pairs),
            played_since: pairs(&lane.winning_line.played_since),
            turn: rival.map(|rival| (ms_between(now, rival.acts_at), rival.plan.map(JsonPair))),
        }
    }

    /// Checks all that a [`Lane`] takes for granted.
    fn restore(self, seat: Seat, team: Option<u8>, now: u64) -> Result<Lane, DamagedMatchError> {
        let pairs = |pairs: Vec<JsonPair>| pairs.into_iter().map(|pair| pair.0).collect();
        let line = WinningLine {
            board: self.solved,
            pairs: pairs(self.solution),
            played_since: pairs(self.played_since),
        };
        let (board, size) = (self.board, |it: &Board| (it.grid().columns(), it.grid().rows()));
        require(board.grid().odd_kinds().is_empty() && !board.is_blown())?;
        require(board.is_won() || !board.pairs().is_empty())?;
        require(size(&line.board) == size(&board) && line.board.is_won_by(&line.pairs))?;
        require(!line.played_since.is_empty() || board.is_won_by(&line.pairs))?;
        require(self.moves.max(self.last_move.1).max(self.hand.uses) < MOST_COUNTED)?;
        require(self.combo.window_ms() > 0 && u64::from(self.last_move.0) <= now)?;
        require(self.attacks.iter().all(|attack| attack.ms <= attack.item.lasts_ms()))?;
        Ok(Lane {
            n: self.moves,
            left: board.grid().tile_count() as u16,
            board,
            combo: self.combo,
            hand: self.hand,
            moved_at: self.last_move.0.into(),
            move_order: self.last_move.1,
            safe_until: now + u64::from(self.safe_ms),
            effects: self.attacks.into_iter().map(|it| (it.clone(), now + it.ms)).collect(),
            was_seen: true,
            ..Lane::new(seat, team, line, &[])
        })
    }
}

impl Room {
    /// The match as it stands, or `None` if none is under way.
    pub(crate) fn save(&self) -> Option<SavedMatch> {
        let (round, phase) = match &self.state {
            MatchState::Waiting => return None,
            MatchState::Countdown { .. } => (self.round - 1, SavedPhase::Countdown),
            MatchState::Break { .. } => (self.round, SavedPhase::Break(self.results.clone()?)),
            MatchState::Racing(race, rivals) => {
                let lane = |(index, lane)| {
                    let rival = rivals.iter().find(|rival| rival.lane == index);
                    SavedLane::of(lane, rival, race.started, self.now)
                };
                let phase = SavedPhase::Racing {
                    elapsed_ms: ms_between(race.started, self.now),
                    left_ms: ms_between(self.now, race.ends),
                    lanes: race.lanes.iter().enumerate().map(lane).collect(),
                };
                (self.round, phase)
            }
        };
        Some(SavedMatch {
            options: self.options.clone(),
            members: self.occupants.iter().map(|occupant| occupant.member.clone()).collect(),
            round,
            seed: self.random.clone().seed(),
            phase,
        })
    }

    /// The room of a saved match, with nobody connected. The people come first among its members,
    /// and each has their index as a token.
    pub(crate) fn restore(saved: SavedMatch, limits: Limits) -> Result<Self, DamagedMatchError> {
        let SavedMatch { options, members, round, seed, phase } = saved;
        options.check().map_err(|_| DamagedMatchError)?;
        require(members.len() <= limits.players.into() && round <= options.rounds)?;
        require(members.first().is_some_and(|first| first.computer.is_none()))?;
        require(members.is_sorted_by_key(|member| member.computer.is_some()))?;
        let mut room = Self::empty(options, limits, seed, 0);
        room.round = round;
        for (seat, member) in (0..).zip(members) {
            require(member.seat == seat && member.wins <= round && member.team <= 1)?;
            require(!member.watching && !member.queued && !member.away)?;
            room.occupants.push(Occupant::restored(member, Token::new(seat.into())));
        }
        match phase {
            SavedPhase::Countdown => {
                room.state = MatchState::Break { ends: None };
                room.count_down().map_err(|_| DamagedMatchError)?;
            }
            SavedPhase::Break(results) => {
                (room.state, room.results) = (MatchState::Break { ends: None }, Some(results));
            }
            SavedPhase::Racing { elapsed_ms, left_ms, lanes } => {
                room.now = elapsed_ms.into();
                room.restore_race(lanes, left_ms)?;
            }
        }
        Ok(room)
    }

    /// The race began at time 0.
    fn restore_race(
        &mut self,
        saved: Vec<SavedLane>,
        left_ms: u32,
    ) -> Result<(), DamagedMatchError> {
        require(saved.len() == self.occupants.len())?;
        let (now, mut lanes, mut rivals) = (self.now, Vec::new(), Vec::new());
        for (mut lane, Occupant { member, .. }) in saved.into_iter().zip(&self.occupants) {
            if let Some((strength, (ms, plan))) = member.computer.zip(lane.turn.take()) {
                let rival =
                    rivals.push_mut(Rival::new(lanes.len(), strength, self.random.seed(), now));
                (rival.acts_at, rival.plan) = (now + u64::from(ms), plan.map(|pair| pair.0));
            }
            let (seat, team) = (member.seat, self.options.teams.then_some(member.team));
            lanes.push(lane.restore(seat, team, now)?);
            self.places.push(Place { seat, name: member.name.clone(), team, ..Place::default() });
        }
        self.races = 1;
        let mut race =
            Race::new(self.races, lanes, Vec::new(), &self.options, self.random.seed(), 0);
        race.ends = race.ends.min(now + u64::from(left_ms));
        race.moves = race.lanes.iter().map(|lane| lane.move_order).max().unwrap_or(0);
        require(now < race.ends && race.lanes.iter().any(Lane::is_open))?;
        self.state = MatchState::Racing(Box::new(race), rivals);
        Ok(())
    }

    /// The time on the room's clock.
    pub(crate) fn now(&self) -> u64 {
        self.now
    }

    /// The names of the people in it.
    pub(crate) fn people(&self) -> impl Iterator<Item = &str> {
        self.occupants.iter().filter(|it| it.is_person()).map(|it| &*it.member.name)
    }

    /// The lanes of the running race.
    pub(crate) fn lanes(&self) -> &[Lane] {
        if let MatchState::Racing(race, _) = &self.state { &race.lanes } else { &[] }
    }
}
