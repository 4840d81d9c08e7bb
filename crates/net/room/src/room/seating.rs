//! Coming, going and coming back.
//!
//! A seat lasts as long as the room. Someone whose connection has ended is *away*, and once a race
//! would wait for them no longer they are *absent*. Only the absent ever make way for others.

use super::{MatchState, Room};
use crate::race::To;
use crate::{
    Cause, Change, ConnectionId, Event, Greeting, Member, Outgoing, Phase, RoomError, Seat,
    Strength, Token, text,
};

/// A member, with what only the room knows of them.
#[derive(Debug, Default)]
pub(super) struct Occupant {
    pub(super) member: Member,
    pub(super) connection: Option<ConnectionId>,
    /// While they are away: when they become, or became, absent.
    absent_from: Option<u64>,
    pub(super) is_absent: bool,
    pub(super) may_emote_at: u64,
    /// They were in the room when the latest race ended.
    pub(super) saw_race: bool,
    /// Kept only in a classroom.
    pub(super) device: Option<u16>,
    token: Option<Token>,
}

impl Occupant {
    /// A member of a saved match. A person comes back to the seat with the token.
    pub(super) fn restored(member: Member, token: Token) -> Self {
        Self { member, token: Some(token), saw_race: true, ..Self::default() }
    }

    pub(super) fn go_away(&mut self, until: u64) {
        (self.connection, self.absent_from, self.member.away) = (None, Some(until), true);
    }

    pub(super) fn awaited_until(&self) -> Option<u64> {
        self.absent_from.filter(|_| !self.is_absent)
    }

    pub(super) fn is_person(&self) -> bool {
        self.member.computer.is_none()
    }
}

fn full() -> RoomError {
    RoomError::new(Cause::Full, "the room is full")
}

impl Room {
    pub(super) fn occupant_on(&self, connection: ConnectionId) -> Option<usize> {
        self.occupants.iter().position(|occupant| occupant.connection == Some(connection))
    }

    pub(super) fn occupant_at(&self, seat: Seat) -> Result<usize, RoomError> {
        let index = self.occupants.iter().position(|occupant| occupant.member.seat == seat);
        index.ok_or_else(|| RoomError::new(Cause::BadMessage, "nobody has that seat"))
    }

    pub(super) fn players(&self) -> impl Iterator<Item = &Occupant> {
        self.occupants.iter().filter(|occupant| !occupant.member.watching)
    }

    /// The players whom a race would wait for.
    pub(super) fn present_players(&self) -> impl Iterator<Item = &Occupant> {
        self.players().filter(|occupant| !occupant.is_absent)
    }

    /// Whether nobody is connected.
    pub(super) fn is_deserted(&self) -> bool {
        self.occupants.iter().all(|occupant| occupant.connection.is_none())
    }

    /// Of the absent who pass a test, the one who has been so for longest.
    fn longest_absent(&self, passes: impl Fn(&Member) -> bool) -> Option<usize> {
        let absent =
            |&who: &usize| self.occupants[who].is_absent && passes(&self.occupants[who].member);
        (0..self.occupants.len()).filter(absent).min_by_key(|&who| self.occupants[who].absent_from)
    }

    pub(super) fn player_seats(&self) -> u8 {
        if self.list.is_some() { self.limits.pupils } else { self.limits.players }
    }

    fn has_player_seat(&self) -> bool {
        self.players().count() < self.player_seats().into()
    }

    fn has_watcher_seat(&self) -> bool {
        let (players, everyone) = (self.players().count(), self.occupants.len());
        // A class that comes in late is not turned away.
        let players = if self.list.is_some() { self.player_seats().into() } else { players };
        everyone < players + usize::from(self.limits.watchers)
    }

    /// The longest-seated player who is here, and failing that any person.
    fn next_in_line(&self) -> Option<Seat> {
        let people = self.occupants.iter().filter(|occupant| occupant.is_person());
        let next = people.min_by_key(|occupant| (occupant.member.away, occupant.member.watching));
        next.map(|occupant| occupant.member.seat)
    }

    /// While the owner is away someone stands in, but no pupil for a teacher.
    pub(super) fn host(&self) -> Seat {
        let is_away = self.occupant_at(self.owner).is_ok_and(|who| self.occupants[who].member.away);
        self.next_in_line().filter(|_| is_away && self.list.is_none()).unwrap_or(self.owner)
    }

    fn smaller_team(&self) -> u8 {
        let size =
            |team| self.present_players().filter(|occupant| occupant.member.team == team).count();
        u8::from(size(1) < size(0))
    }

    fn newcomer(&self, typed: &str) -> Result<Member, RoomError> {
        let taken = self.occupants.iter().map(|occupant| &*occupant.member.name);
        let name = text::unique_name(typed, taken, self.limits.name)?;
        // The seat of someone who has left stays theirs while a race or its result shows it.
        let is_shown = |seat| self.places.iter().any(|place| place.seat == seat);
        let is_free = |&seat: &Seat| self.occupant_at(seat).is_err() && !is_shown(seat);
        let seat = (0..=Seat::MAX).find(is_free).ok_or_else(full)?;
        Ok(Member { seat, name, team: self.smaller_team(), ..Member::default() })
    }

    pub(super) fn seat(
        &mut self,
        connection: ConnectionId,
        greeting: &Greeting,
        token: Token,
    ) -> Result<(), RoomError> {
        let mut member = self.newcomer(&greeting.name)?;
        if self.is_locked {
            return Err(RoomError::new(Cause::Locked, "the host has locked this room"));
        }
        let can_play = !greeting.watch && self.state.phase() != Phase::Racing;
        if !(can_play && self.has_player_seat() || self.has_watcher_seat()) {
            let makes_room = |other: &Member| {
                other.seat != self.owner && (other.watching || can_play || self.list.is_some())
            };
            self.unseat(self.longest_absent(makes_room).ok_or_else(full)?, None);
        }
        (member.watching, member.queued) = (true, !greeting.watch);
        let device = greeting.device.filter(|_| self.list.is_some());
        self.occupants.push(Occupant {
            member,
            device,
            token: Some(token.clone()),
            ..Occupant::default()
        });
        self.welcome(self.occupants.len() - 1, connection, token);
        Ok(())
    }

    pub(super) fn seat_again(
        &mut self,
        connection: ConnectionId,
        token: &Token,
    ) -> Result<(), RoomError> {
        let who = self.occupants.iter().position(|occupant| occupant.token.as_ref() == Some(token));
        let who = who.ok_or_else(|| RoomError::new(Cause::BadToken, "no seat has this token"))?;
        if let Some(old) = self.occupants[who].connection {
            let error =
                RoomError::new(Cause::Replaced, "your seat was taken back from somewhere else");
            self.outgoing.push(Outgoing::Close(old, Some(error)));
        }
        self.welcome(who, connection, token.clone());
        Ok(())
    }

    fn welcome(&mut self, who: usize, connection: ConnectionId, token: Token) {
        let (seat, now) = (self.occupants[who].member.seat, self.now);
        if self.is_deserted() {
            self.wait_afresh();
        }
        let occupant = &mut self.occupants[who];
        (occupant.connection, occupant.absent_from, occupant.member.away) =
            (Some(connection), None, false);
        self.set_absent(who, false);
        self.promote();
        self.state.resume(now);
        self.used_at = now;
        self.send(To::Seat(seat), Event::Welcome { seat, token });
        if now >= self.lobby_rests_until {
            self.send_lobby();
        } else {
            self.lobby_is_stale = true;
            self.send(To::Seat(seat), self.lobby());
        }
        match &mut self.state {
            MatchState::Racing(race, _) => race.send_state(seat, Change::Return, now),
            &mut MatchState::Countdown { ends, .. } => {
                self.send(To::Seat(seat), Event::Countdown { ms: ends - now });
            }
            _ if self.occupants[who].saw_race => self.send_results(seat),
            _ => {}
        }
        self.send_race_events();
    }

    pub(super) fn seat_computer(
        &mut self,
        name: &str,
        strength: Strength,
    ) -> Result<(), RoomError> {
        self.require_waiting()?;
        if !self.has_player_seat() {
            return Err(full());
        }
        let member = Member { computer: Some(strength), ..self.newcomer(name)? };
        self.occupants.push(Occupant { member, ..Occupant::default() });
        self.lobby_is_stale = true;
        Ok(())
    }

    pub(super) fn remove(&mut self, seat: Seat) -> Result<(), RoomError> {
        let who = self.occupant_at(seat)?;
        if seat == self.owner || seat == self.host() {
            return Err(RoomError::new(Cause::BadMessage, "a host cannot be removed"));
        }
        self.unseat(
            who,
            Some(RoomError::new(Cause::Removed, "the host removed you from the room")),
        );
        Ok(())
    }

    pub(super) fn unseat(&mut self, who: usize, error: Option<RoomError>) {
        let occupant = self.occupants.remove(who);
        self.outgoing
            .extend(occupant.connection.map(|connection| Outgoing::Close(connection, error)));
        if let Ok((race, lane)) = self.state.lane_of(occupant.member.seat) {
            race.lanes[lane].is_abandoned = true;
        }
        match self.next_in_line() {
            Some(next) if occupant.member.seat == self.owner => self.owner = next,
            Some(_) => {}
            None => self.occupants.clear(),
        }
        self.promote();
    }

    fn set_absent(&mut self, who: usize, is_absent: bool) {
        self.occupants[who].is_absent = is_absent;
        if let Ok((race, lane)) = self.state.lane_of(self.occupants[who].member.seat) {
            race.lanes[lane].is_absent = is_absent;
        }
    }

    /// Marks as absent those who have been waited for long enough.
    pub(super) fn stop_waiting(&mut self) {
        let now = self.now;
        let is_due = |occupant: &Occupant| occupant.awaited_until().is_some_and(|at| at <= now);
        while let Some(who) = self.occupants.iter().position(is_due) {
            self.set_absent(who, true);
            self.promote();
        }
    }

    /// When a network comes back, the first to return must not end the race for the rest.
    fn wait_afresh(&mut self) {
        for who in 0..self.occupants.len() {
            let lane = self.state.lane_of(self.occupants[who].member.seat);
            if lane.is_ok_and(|(race, lane)| race.lanes[lane].was_seen)
                && self.occupants[who].member.away
            {
                self.occupants[who].go_away(self.now + self.limits.seat_ms);
                self.set_absent(who, false);
            }
        }
    }

    /// Gives players' places to those who wait for one, unless a race is running. Where none is
    /// free, an absent player gives theirs up, and waits in turn.
    pub(super) fn promote(&mut self) {
        self.lobby_is_stale = true;
        let waits = |occupant: &Occupant| occupant.member.queued && !occupant.is_absent;
        while self.state.phase() != Phase::Racing
            && let Some(who) = self.occupants.iter().position(waits)
        {
            if !self.has_player_seat() {
                let Some(absent) = self.longest_absent(|member| !member.watching) else { return };
                let member = &mut self.occupants[absent].member;
                (member.watching, member.queued) = (true, true);
            }
            let team = self.smaller_team();
            let member = &mut self.occupants[who].member;
            (member.watching, member.queued, member.team) = (false, false, team);
        }
    }

    pub(super) fn watch(&mut self, who: usize, watch: bool) -> Result<(), RoomError> {
        if watch && !self.occupants[who].member.watching {
            self.require_waiting()?;
            if !self.has_watcher_seat() {
                return Err(full());
            }
        }
        let member = &mut self.occupants[who].member;
        member.watching |= watch;
        member.queued = member.watching && !watch;
        self.promote();
        Ok(())
    }

    pub(super) fn change_team(&mut self, seat: Seat, team: u8) -> Result<(), RoomError> {
        self.require_waiting()?;
        if team > 1 {
            return Err(RoomError::new(Cause::BadMessage, "a team is 0 or 1"));
        }
        let who = self.occupant_at(seat)?;
        (self.occupants[who].member.team, self.lobby_is_stale) = (team, true);
        Ok(())
    }
}
