//! The referee: who may do what, and when.

mod ranking;
mod rounds;
mod saved;
mod seating;

use alloc::boxed::Box;
use alloc::vec::Vec;

use self::rounds::MatchState;
pub use self::saved::DamagedMatchError;
use self::seating::Occupant;
use crate::race::To;
use crate::random::Random;
use crate::words::ClassList;
use crate::{
    Cause, ConnectionId, Event, Greeting, Lobby, Options, Outgoing, Phase, Place, Request, Results,
    RoomError, Seat, Token,
};

const EMOTE_EVERY_MS: u64 = 1000;
/// A room with more members than this sends its long lobby at most once in [`LOBBY_EVERY_MS`].
const CROWD: usize = 8;
const LOBBY_EVERY_MS: u64 = 100;
/// A classroom stays open this many times as long for a teacher who has yet to fetch a result: a
/// day, with the default limits.
const IDLE_TIMES_FOR_A_TEACHER: u64 = 48;

/// What a room allows. Start from the default.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most players.
    pub players: u8,
    /// The most players in a classroom.
    pub pupils: u8,
    /// The most watchers.
    pub watchers: u8,
    /// The most characters in a name.
    pub name: usize,
    /// How long a race waits for a player who is away.
    pub seat_ms: u64,
    /// How long a room stays open while nobody does anything.
    pub idle_ms: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            players: 8,
            pupils: 50,
            watchers: 32,
            name: 24,
            seat_ms: 45_000,
            idle_ms: 30 * 60_000,
        }
    }
}

/// The whole game of one room.
///
/// After each call, carry out [`Room::take_outgoing`], and call [`Room::tick`] at [`Room::wakes_at`].
#[derive(Debug)]
pub struct Room {
    limits: Limits,
    options: Options,
    list: Option<ClassList>,
    /// The longest seated first.
    occupants: Vec<Occupant>,
    /// The creator, or whoever took over when they left for good.
    owner: Seat,
    is_locked: bool,
    is_closing: bool,
    state: MatchState,
    round: u8,
    races: u32,
    /// Who is in the latest race, lane by lane.
    places: Vec<Place>,
    results: Option<Results>,
    random: Random,
    now: u64,
    used_at: u64,
    lobby_is_stale: bool,
    lobby_rests_until: u64,
    outgoing: Vec<Outgoing>,
}

impl Room {
    /// Opens a room for the sender of a `create`. The token and the seed must be random.
    pub fn open(
        connection: ConnectionId,
        mut greeting: Greeting,
        token: Token,
        limits: Limits,
        seed: u64,
        now: u64,
    ) -> Result<Self, RoomError> {
        let list = greeting.words.take().map(|words| ClassList::new(words, &greeting));
        let list = list.transpose()?;
        let usual = if list.is_some() { (4, 6) } else { Options::default().size };
        let options =
            greeting.options.take().unwrap_or(Options { size: usual, ..Options::default() });
        options.check()?;
        let mut room = Self { list, ..Self::empty(options, limits, seed, now) };
        room.seat(connection, &greeting, token)?;
        Ok(room)
    }

    fn empty(options: Options, limits: Limits, seed: u64, now: u64) -> Self {
        Self {
            limits,
            options,
            list: None,
            occupants: Vec::new(),
            owner: 0,
            is_locked: false,
            is_closing: false,
            state: MatchState::Waiting,
            round: 0,
            races: 0,
            places: Vec::new(),
            results: None,
            random: Random::new(seed),
            now,
            used_at: now,
            lobby_is_stale: false,
            lobby_rests_until: 0,
            outgoing: Vec::new(),
        }
    }

    /// Takes a `join`. The token, which must be random, is for a newcomer.
    pub fn join(
        &mut self,
        connection: ConnectionId,
        greeting: &Greeting,
        token: Token,
        now: u64,
    ) -> Result<(), RoomError> {
        self.tick(now);
        if self.is_closed() {
            return Err(RoomError::new(Cause::NoRoom, "this room has closed"));
        }
        match &greeting.token {
            Some(token) => self.seat_again(connection, token),
            None => self.seat(connection, greeting, token),
        }
    }

    /// Takes any later message.
    pub fn receive(&mut self, connection: ConnectionId, request: Request, now: u64) {
        self.tick(now);
        let Some(who) = self.occupant_on(connection) else { return };
        if request != Request::Ping {
            self.used_at = self.now;
        }
        if let Err(error) = self.carry_out(who, request) {
            self.send_race_events();
            self.outgoing.push(Outgoing::Send(alloc::vec![connection], Event::Error(error)));
        }
        self.tick(now);
    }

    /// Notes that a connection has ended. Its seat stays.
    pub fn disconnect(&mut self, connection: ConnectionId, now: u64) {
        self.tick(now);
        if let Some(who) = self.occupant_on(connection) {
            self.occupants[who].go_away(self.now + self.limits.seat_ms);
            self.lobby_is_stale = true;
            self.start_rematch_if_now_agreed();
            self.tick(now);
        }
    }

    /// Does all that is due by now, each thing at its own time.
    pub fn tick(&mut self, now: u64) {
        self.settle();
        while let Some(due) = self.wakes_at().filter(|&due| due <= now) {
            self.now = self.now.max(due);
            self.stop_waiting();
            self.advance();
            if self.now >= self.idle_ends() {
                self.close(&RoomError::new(
                    Cause::Idle,
                    "the room closed, since nobody was playing",
                ));
            }
            self.settle();
        }
        self.now = self.now.max(now);
    }

    /// When something next happens by itself, unless the room is closed.
    pub fn wakes_at(&self) -> Option<u64> {
        let lobby = self.lobby_is_stale.then_some(self.lobby_rests_until);
        let seats = self.occupants.iter().filter_map(|occupant| occupant.awaited_until());
        let idle = self.idle_ends();
        seats.chain(lobby).chain(self.state.due()).chain([idle]).min().filter(|_| !self.is_closed())
    }

    /// When the room closes if nobody does anything. Only the teacher's device keeps a class's
    /// report, so a result that it may not have is held for longer.
    fn idle_ends(&self) -> u64 {
        let is_away = |who: usize| self.occupants[who].member.away;
        let holds_result = self.list.is_some()
            && self.results.is_some()
            && self.occupant_at(self.owner).is_ok_and(is_away);
        self.used_at + self.limits.idle_ms * if holds_result { IDLE_TIMES_FOR_A_TEACHER } else { 1 }
    }

    /// What to send, and which connections to end.
    pub fn take_outgoing(&mut self) -> impl Iterator<Item = Outgoing> + '_ {
        self.outgoing.drain(..)
    }

    /// Closes the room as soon as no race is running.
    pub fn drain(&mut self, now: u64) {
        self.is_closing = true;
        self.tick(now);
    }

    /// Whether the room is over, and can be dropped.
    pub fn is_closed(&self) -> bool {
        self.occupants.is_empty()
    }

    /// Whether any step of it may take long enough to hold up a thread. In other rooms only a `use` may.
    pub fn may_be_slow(&self) -> bool {
        let Options { size: (columns, rows), shape, marks, items, .. } = &self.options;
        let is_large = usize::from(*columns) * usize::from(*rows) > 240
            || self.list.as_ref().is_some_and(|list| list.len() > 500);
        // Computers use their items unasked, and frost leaves marks.
        let has_computers = || self.occupants.iter().any(|occupant| !occupant.is_person());
        let is_iced = || match &self.state {
            MatchState::Racing(race, _) => race.lanes.iter().any(|lane| lane.board.has_marks()),
            _ => false,
        };
        is_large || shape.is_some() || !marks.is_empty() || *items && (has_computers() || is_iced())
    }

    /// How many races have begun in it.
    pub fn races(&self) -> u32 {
        self.races
    }

    /// The board that a seat has in the running race.
    pub fn board(&self, seat: Seat) -> Option<&rules::Board> {
        let MatchState::Racing(race, _) = &self.state else { return None };
        Some(&race.lanes[race.lane_of(seat)?].board)
    }

    fn carry_out(&mut self, who: usize, request: Request) -> Result<(), RoomError> {
        let seat = self.occupants[who].member.seat;
        match request {
            Request::Create(_) | Request::Join(_) => {
                return Err(RoomError::new(Cause::BadMessage, "you are in a room already"));
            }
            Request::Move { n, pair } => self.play(seat, n, pair),
            Request::Use { n, item } => {
                let now = self.now;
                let (race, lane) = self.state.lane_of(seat)?;
                race.use_item(lane, n, item, now)?;
            }
            Request::Miss { n, pair } => {
                let (race, lane) = self.state.lane_of(seat)?;
                if let Some((rows, list)) = race.miss(lane, n, pair).zip(self.list.as_mut()) {
                    rows.into_iter().for_each(|row| list.miss(row));
                }
            }
            Request::Emote { emote } if self.now >= self.occupants[who].may_emote_at => {
                self.occupants[who].may_emote_at = self.now + EMOTE_EVERY_MS;
                self.send(To::All, Event::Emote { seat, emote });
            }
            Request::Emote { .. } => {}
            Request::Ping => self.send(To::Seat(seat), Event::Pong),
            Request::Leave if self.list.is_some() && seat == self.owner => self.end_class(),
            Request::Leave => {
                self.unseat(who, None);
                self.start_rematch_if_now_agreed();
            }
            Request::Watch { watch } => {
                self.watch(who, watch)?;
                self.start_rematch_if_now_agreed();
            }
            Request::Rematch => self.ask_for_rematch(who)?,
            Request::Team { seat: moved, team } if moved == seat => self.change_team(seat, team)?,
            _ if seat != self.host() => {
                return Err(RoomError::new(Cause::NotHost, "only the host may do that"));
            }
            Request::Start => self.start()?,
            Request::Stop => self.stop(),
            Request::Team { seat, team } => self.change_team(seat, team)?,
            Request::Computer { name, strength } => self.seat_computer(&name, strength)?,
            Request::Remove { seat } => {
                self.remove(seat)?;
                self.start_rematch_if_now_agreed();
            }
            Request::Lock { locked } => (self.is_locked, self.lobby_is_stale) = (locked, true),
            Request::Options { options } => {
                self.lobby_is_stale = true;
                self.require_waiting()?;
                options.check()?;
                self.options = *options;
            }
        }
        Ok(())
    }

    fn end_class(&mut self) {
        self.stop();
        let teacher =
            self.occupant_at(self.owner).ok().and_then(|who| self.occupants[who].connection.take());
        self.outgoing.extend(teacher.map(|connection| Outgoing::Close(connection, None)));
        let error = RoomError::new(Cause::Removed, "the teacher has ended the class");
        self.close(&RoomError { ended: true, ..error });
    }

    fn require_waiting(&self) -> Result<(), RoomError> {
        match self.state.phase() {
            Phase::Waiting => Ok(()),
            _ => Err(RoomError::new(Cause::NotNow, "wait until the match is over")),
        }
    }

    /// Sends what has changed, and ends the race or the room if it is over.
    fn settle(&mut self) {
        self.send_race_events();
        self.finish_if_over();
        if self.is_closing && matches!(self.state.phase(), Phase::Waiting | Phase::Break) {
            self.close(&RoomError::new(Cause::Closing, "the server is shutting down"));
        }
        if self.lobby_is_stale && self.now >= self.lobby_rests_until {
            self.send_lobby();
        }
    }

    fn send_lobby(&mut self) {
        let rest = if self.occupants.len() > CROWD { LOBBY_EVERY_MS } else { 0 };
        (self.lobby_is_stale, self.lobby_rests_until) = (false, self.now + rest);
        self.send(To::All, self.lobby());
    }

    fn lobby(&self) -> Event {
        Event::Lobby(Box::new(Lobby {
            host: self.host(),
            locked: self.is_locked,
            phase: self.state.phase(),
            round: self.round,
            seats: self.player_seats(),
            options: self.options.clone(),
            words: self.list.as_ref().map_or(0, ClassList::len),
            languages: self.list.as_ref().map(ClassList::languages).unwrap_or_default(),
            members: self.occupants.iter().map(|occupant| occupant.member.clone()).collect(),
        }))
    }

    /// Sends the events that the race has queued.
    fn send_race_events(&mut self) {
        if let MatchState::Racing(race, _) = &mut self.state {
            core::mem::take(&mut race.events)
                .into_iter()
                .for_each(|(to, event)| self.send(to, event));
        }
    }

    fn send(&mut self, to: To, event: Event) {
        let hears = |occupant: &&Occupant| match to {
            To::All => true,
            To::Seat(seat) => occupant.member.seat == seat,
        };
        let recipients: Vec<ConnectionId> = self
            .occupants
            .iter()
            .filter(hears)
            .filter_map(|occupant| occupant.connection)
            .collect();
        if !recipients.is_empty() {
            self.outgoing.push(Outgoing::Send(recipients, event));
        }
    }

    fn close(&mut self, error: &RoomError) {
        let connections = self.occupants.drain(..).filter_map(|occupant| occupant.connection);
        self.outgoing
            .extend(connections.map(|connection| Outgoing::Close(connection, Some(error.clone()))));
    }
}
