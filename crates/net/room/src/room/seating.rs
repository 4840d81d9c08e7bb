//! Coming, going and coming back.
//!
//! A seat lasts as long as the room. Someone whose connection has ended is *away*, and once a race
//! would wait for them no longer they are *absent*. Only the absent ever make way for others.

use super::{Room, Stage};
use crate::race::To;
use crate::{
    Cause, Change, Connection, Event, Fault, Greeting, Member, Phase, Post, Seat, Strength, Token,
    name,
};

/// A member, with what only the room knows of them.
#[derive(Debug, Default)]
pub(super) struct Sitter {
    pub(super) member: Member,
    pub(super) connection: Option<Connection>,
    /// While they are away: when they become, or became, absent.
    absent_from: Option<u64>,
    pub(super) is_absent: bool,
    pub(super) may_emote_at: u64,
    /// They were in the room when the latest race ended.
    pub(super) saw_race: bool,
    token: Option<Token>,
}

impl Sitter {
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

fn full() -> Fault {
    Fault::new(Cause::Full, "the room is full")
}

impl Room {
    pub(super) fn sitter_on(&self, connection: Connection) -> Option<usize> {
        self.sitters.iter().position(|sitter| sitter.connection == Some(connection))
    }

    pub(super) fn sitter_at(&self, seat: Seat) -> Result<usize, Fault> {
        let index = self.sitters.iter().position(|sitter| sitter.member.seat == seat);
        index.ok_or_else(|| Fault::new(Cause::BadMessage, "nobody has that seat"))
    }

    pub(super) fn players(&self) -> impl Iterator<Item = &Sitter> {
        self.sitters.iter().filter(|sitter| !sitter.member.watching)
    }

    /// The players whom a race would wait for.
    pub(super) fn present_players(&self) -> impl Iterator<Item = &Sitter> {
        self.players().filter(|sitter| !sitter.is_absent)
    }

    /// Whether nobody is connected.
    pub(super) fn is_empty(&self) -> bool {
        self.sitters.iter().all(|sitter| sitter.connection.is_none())
    }

    /// Of the absent who pass a test, the one who has been so for longest.
    fn longest_absent(&self, passes: impl Fn(&Member) -> bool) -> Option<usize> {
        let absent =
            |&who: &usize| self.sitters[who].is_absent && passes(&self.sitters[who].member);
        (0..self.sitters.len()).filter(absent).min_by_key(|&who| self.sitters[who].absent_from)
    }

    pub(super) fn player_seats(&self) -> u8 {
        if self.list.is_some() { self.limits.pupils } else { self.limits.players }
    }

    fn has_player_seat(&self) -> bool {
        self.players().count() < self.player_seats().into()
    }

    fn has_watcher_seat(&self) -> bool {
        let (players, everyone) = (self.players().count(), self.sitters.len());
        // A class that comes in late is not turned away.
        let players = if self.list.is_some() { self.player_seats().into() } else { players };
        everyone < players + usize::from(self.limits.watchers)
    }

    /// The longest-seated player who is here, and failing that any person.
    fn next_in_line(&self) -> Option<Seat> {
        let people = self.sitters.iter().filter(|sitter| sitter.is_person());
        let next = people.min_by_key(|sitter| (sitter.member.away, sitter.member.watching));
        next.map(|sitter| sitter.member.seat)
    }

    /// While the owner is away someone stands in, but no pupil for a teacher.
    pub(super) fn host(&self) -> Seat {
        let is_away = self.sitter_at(self.owner).is_ok_and(|who| self.sitters[who].member.away);
        self.next_in_line().filter(|_| is_away && self.list.is_none()).unwrap_or(self.owner)
    }

    fn smaller_team(&self) -> u8 {
        let size =
            |team| self.present_players().filter(|sitter| sitter.member.team == team).count();
        u8::from(size(1) < size(0))
    }

    fn newcomer(&self, typed: &str) -> Result<Member, Fault> {
        let taken = self.sitters.iter().map(|sitter| &*sitter.member.name);
        let name = name::distinct(typed, taken, self.limits.name)?;
        // The seat of someone who has left stays theirs while a race or its result shows it.
        let is_shown = |seat| self.places.iter().any(|place| place.seat == seat);
        let is_free = |&seat: &Seat| self.sitter_at(seat).is_err() && !is_shown(seat);
        let seat = (0..=Seat::MAX).find(is_free).ok_or_else(full)?;
        Ok(Member { seat, name, team: self.smaller_team(), ..Member::default() })
    }

    pub(super) fn seat(
        &mut self,
        connection: Connection,
        greeting: &Greeting,
        token: Token,
    ) -> Result<(), Fault> {
        let mut member = self.newcomer(&greeting.name)?;
        if self.is_locked {
            return Err(Fault::new(Cause::Locked, "the host has locked this room"));
        }
        let can_play = !greeting.watch && self.stage.phase() != Phase::Racing;
        if !(can_play && self.has_player_seat() || self.has_watcher_seat()) {
            let makes_room = |other: &Member| {
                other.seat != self.owner && (other.watching || can_play || self.list.is_some())
            };
            self.unseat(self.longest_absent(makes_room).ok_or_else(full)?, None);
        }
        (member.watching, member.queued) = (true, !greeting.watch);
        self.sitters.push(Sitter { member, token: Some(token.clone()), ..Sitter::default() });
        self.welcome(self.sitters.len() - 1, connection, token);
        Ok(())
    }

    pub(super) fn seat_again(
        &mut self,
        connection: Connection,
        token: &Token,
    ) -> Result<(), Fault> {
        let who = self.sitters.iter().position(|sitter| sitter.token.as_ref() == Some(token));
        let who = who.ok_or_else(|| Fault::new(Cause::BadToken, "no seat has this token"))?;
        if let Some(old) = self.sitters[who].connection {
            let fault = Fault::new(Cause::Replaced, "your seat was taken back from somewhere else");
            self.posts.push(Post::Close(old, Some(fault)));
        }
        self.welcome(who, connection, token.clone());
        Ok(())
    }

    fn welcome(&mut self, who: usize, connection: Connection, token: Token) {
        let (seat, now) = (self.sitters[who].member.seat, self.now);
        if self.is_empty() {
            self.wait_afresh();
        }
        let sitter = &mut self.sitters[who];
        (sitter.connection, sitter.absent_from, sitter.member.away) =
            (Some(connection), None, false);
        self.set_absent(who, false);
        self.promote();
        self.stage.resume(now);
        self.used_at = now;
        self.send(To::Seat(seat), Event::Welcome { seat, token });
        if now >= self.lobby_rests_until {
            self.announce();
        } else {
            self.lobby_is_stale = true;
            self.send(To::Seat(seat), self.lobby());
        }
        match &mut self.stage {
            Stage::Racing(race, _) => race.brief(seat, Change::Return, now),
            &mut Stage::Countdown { ends, .. } => {
                self.send(To::Seat(seat), Event::Countdown { ms: ends - now });
            }
            _ if self.sitters[who].saw_race => self.send_results(seat),
            _ => {}
        }
        self.relay();
    }

    pub(super) fn seat_computer(&mut self, name: &str, strength: Strength) -> Result<(), Fault> {
        self.require_waiting()?;
        if !self.has_player_seat() {
            return Err(full());
        }
        let member = Member { computer: Some(strength), ..self.newcomer(name)? };
        self.sitters.push(Sitter { member, ..Sitter::default() });
        self.lobby_is_stale = true;
        Ok(())
    }

    pub(super) fn remove(&mut self, seat: Seat) -> Result<(), Fault> {
        let who = self.sitter_at(seat)?;
        if seat == self.owner || seat == self.host() {
            return Err(Fault::new(Cause::BadMessage, "a host cannot be removed"));
        }
        self.unseat(who, Some(Fault::new(Cause::Removed, "the host removed you from the room")));
        Ok(())
    }

    pub(super) fn unseat(&mut self, who: usize, fault: Option<Fault>) {
        let sitter = self.sitters.remove(who);
        self.posts.extend(sitter.connection.map(|connection| Post::Close(connection, fault)));
        if let Ok((race, lane)) = self.stage.lane_of(sitter.member.seat) {
            race.lanes[lane].is_abandoned = true;
        }
        match self.next_in_line() {
            Some(next) if sitter.member.seat == self.owner => self.owner = next,
            Some(_) => {}
            None => self.sitters.clear(),
        }
        self.promote();
    }

    fn set_absent(&mut self, who: usize, is_absent: bool) {
        self.sitters[who].is_absent = is_absent;
        if let Ok((race, lane)) = self.stage.lane_of(self.sitters[who].member.seat) {
            race.lanes[lane].is_absent = is_absent;
        }
    }

    /// Marks as absent those who have been waited for long enough.
    pub(super) fn stop_waiting(&mut self) {
        let now = self.now;
        let is_due = |sitter: &Sitter| sitter.awaited_until().is_some_and(|at| at <= now);
        while let Some(who) = self.sitters.iter().position(is_due) {
            self.set_absent(who, true);
            self.promote();
        }
    }

    /// When a network comes back, the first to return must not end the race for the rest.
    fn wait_afresh(&mut self) {
        for who in 0..self.sitters.len() {
            let lane = self.stage.lane_of(self.sitters[who].member.seat);
            if lane.is_ok_and(|(race, lane)| race.lanes[lane].was_seen)
                && self.sitters[who].member.away
            {
                self.sitters[who].go_away(self.now + self.limits.seat_ms);
                self.set_absent(who, false);
            }
        }
    }

    /// Gives players' places to those who wait for one, unless a race is running. Where none is
    /// free, an absent player gives theirs up, and waits in turn.
    pub(super) fn promote(&mut self) {
        self.lobby_is_stale = true;
        let waits = |sitter: &Sitter| sitter.member.queued && !sitter.is_absent;
        while self.stage.phase() != Phase::Racing
            && let Some(who) = self.sitters.iter().position(waits)
        {
            if !self.has_player_seat() {
                let Some(absent) = self.longest_absent(|member| !member.watching) else { return };
                let member = &mut self.sitters[absent].member;
                (member.watching, member.queued) = (true, true);
            }
            let team = self.smaller_team();
            let member = &mut self.sitters[who].member;
            (member.watching, member.queued, member.team) = (false, false, team);
        }
    }

    pub(super) fn watch(&mut self, who: usize, watch: bool) -> Result<(), Fault> {
        if watch && !self.sitters[who].member.watching {
            self.require_waiting()?;
            if !self.has_watcher_seat() {
                return Err(full());
            }
        }
        let member = &mut self.sitters[who].member;
        member.watching |= watch;
        member.queued = member.watching && !watch;
        self.promote();
        Ok(())
    }

    pub(super) fn change_team(&mut self, seat: Seat, team: u8) -> Result<(), Fault> {
        self.require_waiting()?;
        if team > 1 {
            return Err(Fault::new(Cause::BadMessage, "a team is 0 or 1"));
        }
        let who = self.sitter_at(seat)?;
        (self.sitters[who].member.team, self.lobby_is_stale) = (team, true);
        Ok(())
    }
}
