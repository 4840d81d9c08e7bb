//! A race as a client sees it.
//!
//! The client's own lane shows the last board that the room confirmed, with unconfirmed moves on
//! top. When the room sends another board it replaces that one, and the moves that no longer fit
//! are dropped.

use alloc::vec::Vec;

use rules::{Board, Combo, Move, Pair, Pos};

use super::{PlayError, Update};
use crate::lane::Lane;
use crate::{Attack, Card, Change, Clock, Event, Hand, Item, Request, Seat, Side, Snapshot};

/// One racer's board.
#[derive(Clone, Debug)]
pub struct LaneView {
    seat: Seat,
    confirmed: Board,
    n: u32,
    score: u32,
    /// Own moves that the room has not answered, each with the points that it showed.
    pending: Vec<(Pair, u32)>,
    shown: Board,
    answers: Vec<Pos>,
    /// Orders lanes with as many tiles left by who got there first.
    move_order: u32,
    effects: Vec<(Attack, u64)>,
}

impl LaneView {
    /// Whose it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The board to draw.
    pub fn board(&self) -> &Board {
        &self.shown
    }

    /// The tiles left.
    pub fn left(&self) -> usize {
        self.shown.grid().tile_count()
    }

    /// The tiles that it was dealt.
    pub fn dealt(&self) -> usize {
        self.confirmed.grid().tile_count().saturating_add((self.n as usize).saturating_mul(2))
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.pending.iter().fold(self.score, |score, (_, points)| score.saturating_add(*points))
    }

    /// How long a mirror, fog or freeze still lasts on it, or 0.
    pub fn effect_ms(&self, item: Item, now: u64) -> u64 {
        self.effect(item).map_or(0, |(_, until)| until.saturating_sub(now))
    }

    /// The cells that fog hides.
    pub fn fogged(&self, now: u64) -> &[Pos] {
        let fog = self.effect(Item::Fog).filter(|(_, until)| now < *until);
        fog.map_or(&[], |(attack, _)| &attack.cells)
    }

    fn effect(&self, item: Item) -> Option<&(Attack, u64)> {
        self.effects.iter().find(|(attack, _)| attack.item == item)
    }

    /// Plays the pending moves on the confirmed board, as far as they are legal.
    fn rebuild(&mut self, updates: &mut Vec<Update>) {
        self.shown = self.confirmed.clone();
        let legal = self.pending.iter().take_while(|(pair, _)| self.shown.play(*pair).is_ok());
        let legal = legal.count();
        if legal < self.pending.len() {
            self.pending.truncate(legal);
            updates.push(Update::Corrected);
        }
    }

    fn take_back(&mut self, updates: &mut Vec<Update>) {
        if !core::mem::take(&mut self.pending).is_empty() {
            updates.push(Update::Corrected);
        }
        self.shown = self.confirmed.clone();
    }

    fn requests(&self) -> impl Iterator<Item = Request> + '_ {
        let number = |index| self.n.saturating_add(index);
        self.pending
            .iter()
            .zip(1..)
            .map(move |(&(pair, _), index)| Request::Move { n: number(index), pair })
    }
}

/// A race.
#[derive(Clone, Debug)]
pub struct RaceView {
    clock: Clock,
    /// When the clock was read.
    clock_at: u64,
    ended_at: Option<u64>,
    own: Option<Seat>,
    lanes: Vec<LaneView>,
    /// In a classroom, the row of each kind.
    cards: Vec<Card>,
    hand: Hand,
    /// Items asked for that the hand does not reflect yet, each with its `n`.
    asked: Vec<(u32, Item)>,
    /// Wrong matches that the room is not known to have, each with its `n`.
    misses: Vec<(u32, Pair)>,
    combo: Combo,
    moves: u32,
}

impl RaceView {
    pub(super) fn new(clock: &Clock, own: Option<Seat>) -> Self {
        Self {
            clock: clock.clone(),
            clock_at: 0,
            ended_at: None,
            own,
            lanes: Vec::new(),
            cards: Vec::new(),
            hand: Hand::default(),
            asked: Vec::new(),
            misses: Vec::new(),
            combo: Combo::new(Combo::WINDOW_MS),
            moves: 0,
        }
    }

    /// Counts the room's races.
    pub(super) fn number(&self) -> u32 {
        self.clock.race
    }

    /// Whether the results are in.
    pub fn is_over(&self) -> bool {
        self.ended_at.is_some()
    }

    /// Every racer's lane, in an order that stays.
    pub fn lanes(&self) -> &[LaneView] {
        &self.lanes
    }

    /// One racer's lane.
    pub fn lane(&self, seat: Seat) -> Option<&LaneView> {
        self.lanes.iter().find(|lane| lane.seat == seat)
    }

    /// A racer's place as things stand, from 1.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        let finish = |lane: &LaneView| self.clock.finished.iter().position(|&one| one == lane.seat);
        let key =
            |lane: &LaneView| (lane.left(), finish(lane).unwrap_or(usize::MAX), lane.move_order);
        let own = key(self.lane(seat)?);
        Some(1 + self.lanes.iter().filter(|lane| key(lane) < own).count())
    }

    /// Those who have cleared, in order. Once there is one, the rest are on their last seconds.
    pub fn finished(&self) -> &[Seat] {
        &self.clock.finished
    }

    /// The time since the start.
    pub fn elapsed_ms(&self, now: u64) -> u64 {
        self.clock.elapsed_ms.saturating_add(self.since_clock(now))
    }

    /// The time until the room ends the race.
    pub fn left_ms(&self, now: u64) -> u64 {
        self.clock.left_ms.saturating_sub(self.since_clock(now))
    }

    /// What the client can use.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The client's combo, on the clock of [`RaceView::elapsed_ms`].
    pub fn combo(&self) -> &Combo {
        &self.combo
    }

    /// In a classroom, the text on one of a racer's tiles.
    pub fn text(&self, seat: Seat, pos: Pos) -> Option<(Side, &str)> {
        let lane = self.lane(seat)?;
        let card = self.cards.get(lane.shown.grid().get(pos)?.kind()?.index())?;
        Some(match lane.answers.contains(&pos) {
            true => (Side::Answer, &card.answer),
            false => (Side::Question, &card.question),
        })
    }

    fn since_clock(&self, now: u64) -> u64 {
        self.ended_at.unwrap_or(now).saturating_sub(self.clock_at)
    }

    fn lane_mut(&mut self, seat: Option<Seat>) -> Option<&mut LaneView> {
        self.lanes.iter_mut().find(|lane| Some(lane.seat) == seat)
    }

    /// Takes from a restored race what no message tells: the combo, and who reached a tie first.
    pub(super) fn restore(&mut self, lanes: &[Lane]) {
        for (view, lane) in self.lanes.iter_mut().zip(lanes) {
            view.move_order = lane.move_order;
            self.moves = self.moves.max(view.move_order);
            if Some(lane.seat) == self.own {
                self.combo = lane.combo;
            }
        }
    }

    pub(super) fn set_clock(&mut self, clock: Clock, now: u64, updates: &mut Vec<Update>) {
        let fresh = clock.finished.iter().skip(self.clock.finished.len());
        updates.extend(fresh.map(|&seat| Update::Finished(seat)));
        (self.clock, self.clock_at) = (clock, now);
    }

    pub(super) fn end(&mut self, now: u64, updates: &mut Vec<Update>) {
        self.ended_at = Some(now);
        for lane in &mut self.lanes {
            lane.take_back(updates);
            lane.effects.clear();
        }
    }

    pub(super) fn play(&mut self, pair: Pair, now: u64) -> Result<(Request, Move, u32), PlayError> {
        let own = self.own.filter(|_| !self.is_over());
        let elapsed_ms = self.elapsed_ms(now) as u32;
        let lane = self.lanes.iter_mut().find(|lane| Some(lane.seat) == own);
        let lane = lane.ok_or(PlayError::NotRacing)?;
        if lane.effect_ms(Item::Freeze, now) > 0 {
            return Err(PlayError::Frozen);
        }
        let played = lane.shown.play(pair)?;
        let points = self.combo.add(elapsed_ms, played.link.points());
        lane.pending.push((pair, points));
        self.moves += 1;
        lane.move_order = self.moves;
        let n = lane.n.saturating_add(lane.pending.len() as u32);
        Ok((Request::Move { n, pair }, played, points))
    }

    pub(super) fn use_item(&mut self, item: Item) -> Option<Request> {
        // A second tap before the first is answered is the same wish.
        let is_asked = self.asked.iter().any(|&(_, asked)| asked == item);
        if self.is_over() || is_asked || self.hand.count(item) == 0 {
            return None;
        }
        let n = self.asked.last().map_or(self.hand.uses, |&(n, _)| n).saturating_add(1);
        self.asked.push((n, item));
        Some(Request::Use { n, item })
    }

    pub(super) fn miss(&mut self, pair: Pair) -> Request {
        let n = self.misses.last().map_or(self.hand.misses, |&(n, _)| n).saturating_add(1);
        self.misses.push((n, pair));
        Request::Miss { n, pair }
    }

    /// Takes an event of the race, and returns what must be sent again.
    pub(super) fn follow(
        &mut self,
        event: Event,
        now: u64,
        updates: &mut Vec<Update>,
    ) -> Vec<Request> {
        match event {
            Event::Board(snapshot) => return self.take_board(*snapshot, updates),
            Event::Moved { seat, n, pair, score, wand, .. } => {
                self.take_move(seat, n, pair, score, updates);
                if wand && Some(seat) == self.own {
                    self.combo.add(self.elapsed_ms(now) as u32, 0);
                }
            }
            Event::Refused { n, pair, .. } => {
                if let Some(lane) = self.lane_mut(self.own)
                    && lane.requests().next() == Some(Request::Move { n, pair })
                {
                    lane.take_back(updates);
                }
            }
            Event::Hand(hand) => {
                if hand.uses == self.hand.uses {
                    updates.extend(
                        hand.items.get(self.hand.items.len()).map(|&item| Update::Earned(item)),
                    );
                }
                self.asked.retain(|&(n, _)| n > hand.uses);
                self.misses.retain(|&(n, _)| n > hand.misses);
                self.hand = hand;
            }
            Event::Hint { n, pair } => {
                self.combo.end();
                let lane = self.lane_mut(self.own);
                if lane.is_some_and(|lane| lane.n == n && lane.shown.link(pair).is_ok()) {
                    updates.push(Update::Hint(pair));
                }
            }
            Event::Attack(attack) => {
                if let Some(lane) = self.lane_mut(Some(attack.to)).filter(|_| !attack.blocked) {
                    lane.effects.retain(|(old, _)| old.item != attack.item);
                    lane.effects.push((attack.clone(), now.saturating_add(attack.ms)));
                }
                updates.push(Update::Attack(attack));
            }
            _ => {}
        }
        Vec::new()
    }

    fn take_move(&mut self, seat: Seat, n: u32, pair: Pair, score: u32, updates: &mut Vec<Update>) {
        self.moves += 1;
        let moves = self.moves;
        let Some(lane) = self.lane_mut(Some(seat)) else { return };
        if n.checked_sub(1) != Some(lane.n) {
            return;
        }
        let Ok(played) = lane.confirmed.play(pair) else { return };
        (lane.n, lane.score, lane.move_order) = (n, score, moves);
        if lane.pending.first().is_some_and(|&(own, _)| own == pair) {
            lane.pending.remove(0);
        } else {
            lane.take_back(updates);
            updates.push(Update::Moved(seat, played));
        }
    }

    fn take_board(&mut self, snapshot: Snapshot, updates: &mut Vec<Update>) -> Vec<Request> {
        let Snapshot { seat, board, n, score, why, cards, answers } = snapshot;
        if !cards.is_empty() {
            self.cards = cards;
            self.cards.iter_mut().for_each(Card::make_plain);
        }
        if self.lanes.is_empty() {
            let copy = |&seat: &Seat| LaneView {
                seat,
                confirmed: board.clone(),
                n: 0,
                score: 0,
                pending: Vec::new(),
                shown: board.clone(),
                answers: answers.clone(),
                move_order: 0,
                effects: Vec::new(),
            };
            self.lanes = self.clock.seats.iter().take(Seat::MAX.into()).map(copy).collect();
            updates.push(Update::Began);
        }
        let is_own = Some(seat) == self.own;
        if is_own && matches!(why, Change::Shuffle | Change::Bomb) {
            self.combo.end();
        }
        let Some(lane) = self.lanes.iter_mut().find(|lane| lane.seat == seat) else {
            return Vec::new();
        };
        let before = lane.shown.clone();
        let arrived = (n.saturating_sub(lane.n) as usize).min(lane.pending.len());
        lane.pending.drain(..arrived);
        (lane.confirmed, lane.n, lane.score, lane.answers) = (board, n, score, answers);
        lane.rebuild(updates);
        if lane.shown != before {
            updates.push(Update::Changed(seat, why));
        }
        if !is_own || why != Change::Return {
            return Vec::new();
        }
        self.asked.clear();
        // Misses go first, while the tiles that they name are still there.
        let misses = self.misses.iter().map(|&(n, pair)| Request::Miss { n, pair });
        misses.chain(lane.requests()).collect()
    }
}
