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
use crate::{Card, Cause, Change, Event, Fault, Phase, Place, Seat};

const COUNTDOWN_MS: u64 = 3000;
const BREAK_MS: u64 = 6000;

#[derive(Debug)]
pub(super) enum Stage {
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

impl Stage {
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

    pub(super) fn lane_of(&mut self, seat: Seat) -> Result<(&mut Race, usize), Fault> {
        let Self::Racing(race, _) = self else {
            return Err(Fault::new(Cause::NotNow, "no race is running"));
        };
        let lane = race.lane_of(seat);
        Ok((race, lane.ok_or_else(|| Fault::new(Cause::NotNow, "you are watching this race"))?))
    }
}

impl Room {
    pub(super) fn start(&mut self) -> Result<(), Fault> {
        if self.stage.phase() == Phase::Break {
            return self.count_down();
        }
        self.require_waiting()?;
        let is_manned = |team| self.present_players().any(|sitter| sitter.member.team == team);
        if self.options.teams && is_manned(0) != is_manned(1) {
            return Err(Fault::new(Cause::NoPlayers, "each team needs a player"));
        }
        self.count_down()
    }

    pub(super) fn ask_for_rematch(&mut self, who: usize) -> Result<(), Fault> {
        self.require_waiting()?;
        (self.sitters[who].member.rematch, self.lobby_is_stale) = (true, true);
        let mut voters = self.sitters.iter().filter(|sitter| {
            sitter.connection.is_some()
                && (!sitter.member.watching || sitter.member.seat == self.host())
        });
        let is_agreed = self.results.is_some() && voters.all(|sitter| sitter.member.rematch);
        if is_agreed { self.start() } else { Ok(()) }
    }

    /// Ends the match now. A running race is ranked as it stands.
    pub(super) fn stop(&mut self) {
        match &mut self.stage {
            Stage::Racing(..) => self.finish(Phase::Waiting),
            Stage::Break { .. } => {
                if let Some(mut results) = self.results.take() {
                    results.decide(self.options.rounds);
                    self.publish(results);
                }
                self.enter(Stage::Waiting);
            }
            _ => self.enter(Stage::Waiting),
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.promote();
        self.announce();
    }

    fn count_down(&mut self) -> Result<(), Fault> {
        if self.present_players().next().is_none() {
            return Err(Fault::new(Cause::NoPlayers, "there is nobody to race"));
        }
        let (deal, cards) = match &mut self.list {
            Some(list) => list.deal(self.options.size, &mut self.random),
            None => (self.options.deal(self.random.seed())?, Vec::new()),
        };
        if self.stage.phase() == Phase::Waiting {
            self.round = 0;
            for sitter in &mut self.sitters {
                (sitter.member.wins, sitter.member.rematch) = (0, false);
            }
        }
        self.round += 1;
        self.enter(Stage::Countdown { ends: self.now + COUNTDOWN_MS, deal, cards });
        self.send(To::All, Event::Countdown { ms: COUNTDOWN_MS });
        Ok(())
    }

    /// Does what the stage has due.
    pub(super) fn advance(&mut self) {
        let now = self.now;
        match &mut self.stage {
            Stage::Countdown { ends, deal, cards } if now >= *ends => {
                let (deal, cards) = (deal.clone(), core::mem::take(cards));
                self.begin(&deal, cards);
            }
            Stage::Break { ends: Some(ends) } if now >= *ends => {
                if self.players().next().is_some() && self.present_players().next().is_none() {
                    self.stage = Stage::Break { ends: None };
                } else if let Err(fault) = self.count_down() {
                    self.send(To::All, Event::Error(fault));
                    self.enter(Stage::Waiting);
                }
            }
            Stage::Racing(race, rivals) if now < race.ends => {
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
        for sitter in self.sitters.iter().filter(|sitter| !sitter.member.watching) {
            let member = &sitter.member;
            if let Some(strength) = member.computer {
                rivals.push(Rival::new(lanes.len(), strength, self.random.seed(), self.now));
            }
            let (seat, team) = (member.seat, self.options.teams.then_some(member.team));
            let lane = lanes.push_mut(Lane::new(seat, team, deal, &answers));
            (lane.is_absent, lane.was_seen) = (sitter.is_absent, !sitter.is_person());
            self.places.push(Place { seat, name: member.name.clone(), team, ..Place::default() });
        }
        if lanes.is_empty() {
            return self.enter(Stage::Waiting);
        }
        (self.races, self.results) = (self.races.wrapping_add(1), None);
        let seed = self.random.seed();
        let mut race = Race::new(self.races, lanes, cards, &self.options, seed, self.now);
        for sitter in self.sitters.iter().filter(|sitter| sitter.connection.is_some()) {
            race.brief(sitter.member.seat, Change::Start, self.now);
        }
        self.enter(Stage::Racing(Box::new(race), rivals));
    }

    pub(super) fn play(&mut self, seat: Seat, n: u32, pair: Pair) {
        let now = self.now;
        let lane = self.stage.lane_of(seat).map_err(|fault| fault.reason);
        if let Err(reason) = lane.and_then(|(race, lane)| race.play(lane, n, pair, now)) {
            self.send(To::Seat(seat), Event::Refused { n, pair, reason });
        }
    }

    pub(super) fn finish_if_over(&mut self) {
        let Stage::Racing(race, _) = &self.stage else { return };
        // In an empty room the absent keep nobody waiting, so their boards stay.
        let waits_for =
            if self.is_empty() && !self.is_closing { Lane::is_open } else { Lane::is_running };
        if self.now >= race.ends || !race.lanes.iter().any(waits_for) {
            let has_more = self.round < self.options.rounds && !self.is_closing;
            self.finish(if has_more { Phase::Break } else { Phase::Waiting });
        }
    }

    /// Ranks the race. The match goes on only if `next` is a break and nobody has won it yet.
    fn finish(&mut self, next: Phase) {
        let Stage::Racing(race, _) = core::mem::replace(&mut self.stage, Stage::Waiting) else {
            return;
        };
        let mut results = self.rank_race(&race);
        let is_won = results.places.iter().any(|place| place.wins > self.options.rounds / 2);
        let stage = if next == Phase::Break && !is_won {
            Stage::Break { ends: Some(self.now + BREAK_MS) }
        } else {
            results.decide(self.options.rounds);
            Stage::Waiting
        };
        self.publish(results);
        self.enter(stage);
    }
}
