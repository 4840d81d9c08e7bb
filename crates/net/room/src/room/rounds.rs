//! A match: countdown, race, result, and again.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rules::Pair;
use search::Deal;

use super::Room;
use crate::lane::Lane;
use crate::race::{Race, To};
use crate::rival::Rival;
use crate::words::pick_answers;
use crate::{Card, Cause, Change, Event, Phase, Place, RoomError, Seat};

const COUNTDOWN_MS: u64 = 3000;
const BREAK_MS: u64 = 6000;

#[derive(Debug)]
pub(super) enum MatchState {
    Waiting,
    Countdown {
        ends: u64,
        deal: Deal,
        cards: Vec<Card>,
    },
    Racing(Box<Race>, Vec<Rival>),
    /// It has no end while every player is absent.
    Break {
        ends: Option<u64>,
    },
}

impl MatchState {
    pub(super) fn phase(&self) -> Phase {
        match self {
            Self::Waiting => Phase::Waiting,
            Self::Countdown { .. } => Phase::Countdown,
            Self::Racing(..) => Phase::Racing,
            Self::Break { .. } => Phase::Break,
        }
    }

    pub(super) fn due(&self) -> Option<u64> {
        match self {
            Self::Waiting => None,
            Self::Countdown { ends, .. } => Some(*ends),
            Self::Break { ends } => *ends,
            Self::Racing(race, rivals) => {
                rivals.iter().map(|rival| rival.acts_at).chain([race.ends]).min()
            }
        }
    }

    /// Lets a break run out that was held for someone to come.
    pub(super) fn resume(&mut self, now: u64) {
        if let Self::Break { ends } = self {
            ends.get_or_insert(now + BREAK_MS);
        }
    }

    pub(super) fn lane_of(&mut self, seat: Seat) -> Result<(&mut Race, usize), RoomError> {
        let Self::Racing(race, _) = self else {
            return Err(RoomError::new(Cause::NotNow, "no race is running"));
        };
        let lane = race.lane_of(seat);
        Ok((race, lane.ok_or_else(|| RoomError::new(Cause::NotNow, "you are watching this race"))?))
    }
}

impl Room {
    pub(super) fn start(&mut self) -> Result<(), RoomError> {
        if self.state.phase() == Phase::Break {
            return self.count_down();
        }
        self.require_waiting()?;
        let is_manned = |team| self.present_players().any(|occupant| occupant.member.team == team);
        if self.options.teams && is_manned(0) != is_manned(1) {
            return Err(RoomError::new(Cause::NoPlayers, "each team needs a player"));
        }
        self.count_down()
    }

    pub(super) fn ask_for_rematch(&mut self, who: usize) -> Result<(), RoomError> {
        self.require_waiting()?;
        (self.occupants[who].member.rematch, self.lobby_is_stale) = (true, true);
        if self.is_rematch_agreed() { self.start() } else { Ok(()) }
    }

    /// Starts the rematch if the only one who had not asked for it has just gone, and a race is left.
    pub(super) fn start_rematch_if_now_agreed(&mut self) {
        let racers = self.occupants.iter().filter(|it| it.member.is_ready());
        if racers.count() > 1
            && self.is_rematch_agreed()
            && let Err(error) = self.start()
        {
            self.send(To::All, Event::Error(error));
        }
    }

    fn is_rematch_agreed(&self) -> bool {
        let mut voters = self.occupants.iter().filter(|occupant| {
            occupant.connection.is_some()
                && (!occupant.member.watching || occupant.member.seat == self.host())
        });
        self.state.phase() == Phase::Waiting
            && self.results.is_some()
            && voters.clone().next().is_some()
            && voters.all(|occupant| occupant.member.rematch)
    }

    /// Ends the match now. A running race is ranked as it stands.
    pub(super) fn stop(&mut self) {
        match &mut self.state {
            MatchState::Racing(..) => self.finish(Phase::Waiting),
            MatchState::Break { .. } => {
                if let Some(mut results) = self.results.take() {
                    results.decide(self.options.rounds);
                    self.publish(results);
                }
                self.enter(MatchState::Waiting);
            }
            _ => self.enter(MatchState::Waiting),
        }
    }

    fn enter(&mut self, state: MatchState) {
        self.state = state;
        self.promote();
        self.send_lobby();
    }

    pub(super) fn count_down(&mut self) -> Result<(), RoomError> {
        if self.present_players().next().is_none() {
            return Err(RoomError::new(Cause::NoPlayers, "there is nobody to race"));
        }
        let (deal, cards) = match &mut self.list {
            Some(list) => list.deal(self.options.size, &mut self.random),
            None => (self.options.deal(self.random.seed())?, Vec::new()),
        };
        if self.state.phase() == Phase::Waiting {
            self.round = 0;
            for occupant in &mut self.occupants {
                (occupant.member.wins, occupant.member.rematch) = (0, false);
            }
        }
        self.round += 1;
        self.enter(MatchState::Countdown { ends: self.now + COUNTDOWN_MS, deal, cards });
        self.send(To::All, Event::Countdown { ms: COUNTDOWN_MS });
        Ok(())
    }

    /// Does what is due in this phase: begins the race, ends the break, or lets computers act.
    pub(super) fn advance(&mut self) {
        let now = self.now;
        match &mut self.state {
            MatchState::Countdown { ends, deal, cards } if now >= *ends => {
                let (deal, cards) = (deal.clone(), core::mem::take(cards));
                self.begin(&deal, cards);
            }
            MatchState::Break { ends: Some(ends) } if now >= *ends => {
                if self.players().next().is_some() && self.present_players().next().is_none() {
                    self.state = MatchState::Break { ends: None };
                } else if let Err(error) = self.count_down() {
                    self.send(To::All, Event::Error(error));
                    self.enter(MatchState::Waiting);
                }
            }
            MatchState::Racing(race, rivals) if now < race.ends => {
                rivals.retain(|rival| race.lanes[rival.lane].is_running());
                for rival in rivals.iter_mut().filter(|rival| now >= rival.acts_at) {
                    rival.act(race, now);
                }
            }
            _ => {}
        }
    }

    fn begin(&mut self, deal: &Deal, cards: Vec<Card>) {
        let answers =
            if cards.is_empty() { Vec::new() } else { pick_answers(&deal.board, &mut self.random) };
        let (mut lanes, mut rivals) = (Vec::new(), Vec::new());
        self.places.clear();
        // The absent get a board too, to play if they come back in time.
        for occupant in self.occupants.iter().filter(|occupant| !occupant.member.watching) {
            let member = &occupant.member;
            if let Some(strength) = member.computer {
                rivals.push(Rival::new(lanes.len(), strength, self.random.seed(), self.now));
            }
            let (seat, team) = (member.seat, self.options.teams.then_some(member.team));
            let lane = lanes.push_mut(Lane::new(seat, team, deal.clone().into(), &answers));
            (lane.is_absent, lane.was_seen) = (occupant.is_absent, !occupant.is_person());
            let (name, device) = (member.name.clone(), occupant.device);
            self.places.push(Place { seat, name, team, device, ..Place::default() });
        }
        if lanes.is_empty() {
            return self.enter(MatchState::Waiting);
        }
        (self.races, self.results) = (self.races.wrapping_add(1), None);
        let seed = self.random.seed();
        let mut race = Race::new(self.races, lanes, cards, &self.options, seed, self.now);
        for occupant in self.occupants.iter().filter(|occupant| occupant.connection.is_some()) {
            race.send_state(occupant.member.seat, Change::Start, self.now);
        }
        self.enter(MatchState::Racing(Box::new(race), rivals));
    }

    pub(super) fn play(&mut self, seat: Seat, n: u32, pair: Pair) {
        let now = self.now;
        let lane = self.state.lane_of(seat).map_err(|error| error.reason);
        if let Err(reason) = lane.and_then(|(race, lane)| race.play(lane, n, pair, now)) {
            self.send(To::Seat(seat), Event::Refused { n, pair, reason });
        }
    }

    pub(super) fn finish_if_over(&mut self) {
        let MatchState::Racing(race, _) = &self.state else { return };
        // In a deserted room the absent keep nobody waiting, so their boards stay.
        let waits_for =
            if self.is_deserted() && !self.is_closing { Lane::is_open } else { Lane::is_running };
        if self.now >= race.ends || !race.lanes.iter().any(waits_for) {
            let has_more = self.round < self.options.rounds && !self.is_closing;
            self.finish(if has_more { Phase::Break } else { Phase::Waiting });
        }
    }

    /// Ranks the race. The match goes on only if `next` is a break and nobody has won it yet.
    fn finish(&mut self, next: Phase) {
        let MatchState::Racing(race, _) = core::mem::replace(&mut self.state, MatchState::Waiting)
        else {
            return;
        };
        let mut results = self.rank_race(&race);
        let is_won = results.places.iter().any(|place| place.wins > self.options.rounds / 2);
        let state = if next == Phase::Break && !is_won {
            MatchState::Break { ends: Some(self.now + BREAK_MS) }
        } else {
            results.decide(self.options.rounds);
            MatchState::Waiting
        };
        self.publish(results);
        self.enter(state);
    }
}
