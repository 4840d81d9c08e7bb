//! One race: moves, items, attacks and the order of finish.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use rules::{Cell, Pair};

use crate::lane::Lane;
use crate::random::Random;
use crate::{Attack, Card, Cause, Change, Clock, Event, Hand, Item, Options, RoomError, Seat};

/// How long the target of an attack cannot be attacked again.
const SAFE_MS: u64 = 5000;
const MATCHES_FOR_AN_ITEM: u32 = 5;
const FOG_PERCENT: usize = 40;

/// Who is to hear an event.
#[derive(Clone, Copy, Debug)]
pub(crate) enum To {
    All,
    Seat(Seat),
}

/// Its methods name a racer by the index of their lane.
#[derive(Debug)]
pub(crate) struct Race {
    pub(crate) lanes: Vec<Lane>,
    cards: Vec<Card>,
    pub(crate) events: Vec<(To, Event)>,
    pub(crate) started: u64,
    pub(crate) ends: u64,
    number: u32,
    pub(crate) moves: u32,
    has_items: bool,
    grace_ms: u64,
    random: Random,
}

impl Race {
    pub(crate) fn new(
        number: u32,
        lanes: Vec<Lane>,
        cards: Vec<Card>,
        options: &Options,
        seed: u64,
        now: u64,
    ) -> Self {
        Self {
            lanes,
            cards,
            events: Vec::new(),
            started: now,
            ends: now + u64::from(Options::LONGEST_RACE_S) * 1000,
            number,
            moves: 0,
            has_items: options.items,
            grace_ms: u64::from(options.grace) * 1000,
            random: Random::new(seed),
        }
    }

    pub(crate) fn lane_of(&self, seat: Seat) -> Option<usize> {
        self.lanes.iter().position(|lane| lane.seat == seat)
    }

    /// The lanes by tiles left, and then by who got there first.
    pub(crate) fn ranking(&self) -> Vec<&Lane> {
        let mut lanes = Vec::from_iter(&self.lanes);
        lanes.sort_by_key(|lane| (lane.left, lane.move_order));
        lanes
    }

    fn clock(&self, now: u64) -> Event {
        let finished = self.ranking().into_iter().filter(|lane| lane.left == 0);
        Event::Clock(Clock {
            race: self.number,
            elapsed_ms: now - self.started,
            left_ms: self.ends.saturating_sub(now),
            seats: self.lanes.iter().map(|lane| lane.seat).collect(),
            finished: finished.map(|lane| lane.seat).collect(),
        })
    }

    /// Sends a seat the clock, its hand and the boards, its own first. At the start all boards are
    /// alike, so one is sent.
    pub(crate) fn send_state(&mut self, seat: Seat, why: Change, now: u64) {
        let own = self.lane_of(seat);
        own.into_iter().for_each(|own| self.lanes[own].was_seen = true);
        let first = own.unwrap_or(0);
        let mut events = alloc::vec![self.clock(now), self.lanes[first].snapshot(why, &self.cards)];
        events.extend(own.map(|own| Event::Hand(self.lanes[own].hand.clone())));
        for (index, lane) in self.lanes.iter().enumerate().filter(|_| why != Change::Start) {
            if index != first {
                events.push(lane.snapshot(why, &[]));
            }
            events.extend(lane.lasting_attacks(now).map(Event::Attack));
        }
        self.events.extend(events.into_iter().map(|event| (To::Seat(seat), event)));
    }

    /// Judges a move. One that was played already changes nothing.
    pub(crate) fn play(&mut self, who: usize, n: u32, pair: Pair, now: u64) -> Result<(), String> {
        let lane = &mut self.lanes[who];
        if (1..=lane.n).contains(&n) {
            return Ok(());
        } else if n != lane.n + 1 {
            return Err(alloc::format!("the next move is number {}", lane.n + 1));
        } else if lane.suffers(Item::Freeze, now) {
            return Err("you are frozen".into());
        }
        lane.play(pair, now - self.started).map_err(|error| error.to_string())?;
        self.follow_move(who, pair, false, now);
        Ok(())
    }

    /// Tells of a move that was just played, and does all that follows from it.
    fn follow_move(&mut self, who: usize, pair: Pair, wand: bool, now: u64) {
        self.moves += 1;
        let lane = &mut self.lanes[who];
        (lane.moved_at, lane.move_order) = (now, self.moves);
        let (seat, n, left, score) = (lane.seat, lane.n, lane.left, lane.combo.score());
        self.events.push((To::All, Event::Moved { seat, n, pair, left, score, wand }));
        if left == 0 {
            self.ends = self.ends.min(now + self.grace_ms);
            return self.events.push((To::All, self.clock(now)));
        }
        if self.has_items
            && lane.combo.count().is_multiple_of(MATCHES_FOR_AN_ITEM)
            && lane.hand.items.len() < Hand::MOST_EARNED
        {
            lane.hand.items.extend(self.random.pick(Item::ALL));
            self.events.push((To::Seat(seat), Event::Hand(lane.hand.clone())));
        }
        if lane.board.is_blown() {
            lane.defuse();
            lane.combo.end();
            self.events.push((To::All, lane.snapshot(Change::Bomb, &[])));
            self.strike(seat, who, Item::Freeze, now);
        }
        if self.lanes[who].board.pairs().is_empty() {
            self.shuffle(who, Change::Rescue);
        }
    }

    fn shuffle(&mut self, who: usize, why: Change) {
        let lane = &mut self.lanes[who];
        lane.shuffle(&mut self.random);
        self.events.push((To::All, lane.snapshot(why, &[])));
    }

    /// Uses an item. An `n` that was seen already changes nothing, and a refusal spends nothing.
    pub(crate) fn use_item(
        &mut self,
        who: usize,
        n: u32,
        item: Item,
        now: u64,
    ) -> Result<(), RoomError> {
        if n <= self.lanes[who].hand.uses {
            return Ok(());
        }
        self.lanes[who].hand.uses = n;
        let outcome = self.try_item(who, item, now);
        let lane = &self.lanes[who];
        self.events.push((To::Seat(lane.seat), Event::Hand(lane.hand.clone())));
        outcome
    }

    fn try_item(&mut self, who: usize, item: Item, now: u64) -> Result<(), RoomError> {
        let lane = &self.lanes[who];
        let seat = lane.seat;
        if lane.hand.count(item) == 0 {
            return Err(RoomError::new(Cause::NoItem, "you have no such item"));
        } else if lane.left == 0 || lane.suffers(Item::Freeze, now) {
            return Err(RoomError::new(Cause::NotNow, "you cannot move now"));
        } else if item == Item::Shield && lane.hand.shielded {
            return Err(RoomError::new(Cause::NotNow, "your shield is up already"));
        }
        let target = if item.is_attack() { Some(self.target(who, now)?) } else { None };
        let lane = &mut self.lanes[who];
        lane.spend(item);
        match (item, target) {
            (_, Some(target)) => {
                self.lanes[target].safe_until = now + SAFE_MS;
                self.attack(seat, target, item, now);
            }
            (Item::Shield, _) => lane.hand.shielded = true,
            (Item::Shuffle, _) => {
                lane.combo.end();
                self.shuffle(who, Change::Shuffle);
            }
            (Item::Wand, _) => {
                let pair = self.safe_pair(who);
                self.lanes[who].play(pair, now - self.started).expect("a winning line is legal");
                self.follow_move(who, pair, true, now);
            }
            _ => {
                lane.combo.end();
                let (n, pair) = (lane.n, self.safe_pair(who));
                self.events.push((To::Seat(seat), Event::Hint { n, pair }));
            }
        }
        Ok(())
    }

    /// The next pair of a winning line, on a board that is shuffled first if it has none.
    fn safe_pair(&mut self, who: usize) -> Pair {
        if self.lanes[who].line().is_none() {
            self.shuffle(who, Change::Rescue);
        }
        self.lanes[who].line().expect("a shuffle comes with its line")[0]
    }

    /// The leader among the rivals who are still racing.
    fn target(&self, who: usize, now: u64) -> Result<usize, RoomError> {
        let own = &self.lanes[who];
        let is_rival = |lane: &&Lane| {
            lane.is_running()
                && lane.seat != own.seat
                && (own.team.is_none() || lane.team != own.team)
        };
        let leader = self.ranking().into_iter().find(is_rival);
        leader
            .filter(|leader| now >= leader.safe_until)
            .and_then(|leader| self.lane_of(leader.seat))
            .ok_or_else(|| RoomError::new(Cause::NoTarget, "nobody can be attacked just now"))
    }

    fn attack(&mut self, from: Seat, target: usize, item: Item, now: u64) {
        let lane = &mut self.lanes[target];
        if !core::mem::take(&mut lane.hand.shielded) {
            return self.strike(from, target, item, now);
        }
        let attack = Attack { from, to: lane.seat, item, blocked: true, ms: 0, cells: Vec::new() };
        self.events.push((To::All, Event::Attack(attack)));
        self.events.push((To::Seat(lane.seat), Event::Hand(lane.hand.clone())));
    }

    fn strike(&mut self, from: Seat, target: usize, item: Item, now: u64) {
        let lane = &mut self.lanes[target];
        let mut cells = Vec::new();
        if item == Item::Fog {
            cells = lane.tiles_in_random_order(&mut self.random);
            cells.truncate(cells.len() * FOG_PERCENT / 100);
        } else if item == Item::Frost {
            cells = lane.frost(&mut self.random);
            self.events.push((To::All, lane.snapshot(Change::Frost, &[])));
        }
        let attack =
            Attack { from, to: lane.seat, item, blocked: false, ms: item.lasts_ms(), cells };
        lane.effects.retain(|(_, until)| now < *until);
        lane.effects.push((attack.clone(), now + attack.ms));
        self.events.push((To::All, Event::Attack(attack)));
    }

    /// Counts a question that was matched with another's answer, and returns the two rows.
    pub(crate) fn miss(&mut self, who: usize, n: u32, pair: Pair) -> Option<[u16; 2]> {
        let lane = &mut self.lanes[who];
        if n <= lane.hand.misses {
            return None;
        }
        lane.hand.misses = n;
        let row = |pos| {
            let kind = lane.board.grid().get(pos).and_then(Cell::kind)?;
            Some(self.cards.get(kind.index())?.row)
        };
        let rows = [row(pair.0)?, row(pair.1)?];
        let is_wrong =
            rows[0] != rows[1] && lane.answers.contains(&pair.0) != lane.answers.contains(&pair.1);
        is_wrong.then_some(rows).inspect(|&rows| lane.miss(rows))
    }
}
