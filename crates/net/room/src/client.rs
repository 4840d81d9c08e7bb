//! One person's side of a room: what to show, and what to send.

mod race;
mod transport;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, Move, MoveError, Pair};

pub use self::race::{LaneView, RaceView};
use self::transport::Transport;
pub use self::transport::{SocketCommand, Status};
use crate::lane::Lane;
use crate::text::plain;
use crate::{
    Attack, Cause, Change, Emote, Event, Greeting, Item, Lobby, Options, Phase, Request, Results,
    RoomError, Seat, Token,
};

/// Something that has just happened, to animate, sound or announce.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// The client has a seat, or has it back. Keep [`Client::token`] over a reload.
    Seated,
    /// A race has come up: it has just begun, or the client came in during it.
    Began,
    /// A rival removed a pair, or a wand removed one of the client's own.
    Moved(Seat, Move),
    /// A board was replaced.
    Changed(Seat, Change),
    /// Moves that [`Client::play`] showed did not stand, and their tiles are back.
    Corrected,
    /// A combo earned this.
    Earned(Item),
    /// The answer to a hint.
    Hint(Pair),
    /// Someone was attacked.
    Attack(Attack),
    /// Someone cleared their board.
    Finished(Seat),
    /// The person of this name has left the room.
    Left(String),
    /// [`Client::results`] are in.
    Ended,
    /// Someone said this.
    Emote(Seat, Emote),
    /// A request was refused. An error that ends the connection is in [`Client::status`] instead.
    Error(RoomError),
}

/// Why a client does not play a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// It has no board in a running race.
    #[error("you are not racing")]
    NotRacing,
    /// It is frozen.
    #[error("you are frozen")]
    Frozen,
    /// The rules refuse the pair.
    #[error(transparent)]
    Rules(#[from] MoveError),
}

/// A view of a room that stays true over a slow connection, and over one that drops.
///
/// Call [`Client::exchange`] after acting, when the network has a signal, and at
/// [`Client::wakes_at`]. With no [`Network`](crate::Network), tell it what its connection does, and
/// after any call carry out [`Client::take_commands`].
#[derive(Debug)]
pub struct Client {
    transport: Transport,
    greeting: Greeting,
    creates: bool,
    seat: Option<Seat>,
    lobby: Lobby,
    countdown_ends: u64,
    race: Option<RaceView>,
    results: Option<Results>,
    updates: Vec<Update>,
}

impl Client {
    /// A client that opens a room.
    pub fn create(greeting: Greeting, now: u64) -> Self {
        Self { creates: true, ..Self::join(greeting, now) }
    }

    /// A client that comes into a room, or comes back if the greeting has a token.
    pub fn join(greeting: Greeting, now: u64) -> Self {
        Self {
            transport: Transport::new(now),
            greeting,
            creates: false,
            seat: None,
            lobby: Lobby::default(),
            countdown_ends: 0,
            race: None,
            results: None,
            updates: Vec::new(),
        }
    }

    /// What to do with the connection, in order.
    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        self.transport.take_commands()
    }

    /// What has happened since the last call.
    pub fn take_updates(&mut self) -> Vec<Update> {
        core::mem::take(&mut self.updates)
    }

    /// The connection that [`SocketCommand::Connect`] asked for is open.
    pub fn connected(&mut self, now: u64) {
        let mut greeting = Box::new(self.greeting.clone());
        let request = if self.creates && greeting.token.is_none() {
            Request::Create(greeting)
        } else {
            (greeting.options, greeting.words) = (None, None);
            Request::Join(greeting)
        };
        self.transport.greet(request, now);
    }

    /// The connection has ended, or could not be opened.
    pub fn disconnected(&mut self, now: u64) {
        self.transport.lose(now);
    }

    /// Pings a silent room, and reconnects when that is due.
    pub fn tick(&mut self, now: u64) {
        self.transport.tick(now);
    }

    /// When [`Client::tick`] next has something to do.
    pub fn wakes_at(&self) -> Option<u64> {
        self.transport.wakes_at()
    }

    /// Tries again after [`Status::Lost`], or at once while [`Status::Reconnecting`].
    pub fn retry(&mut self, now: u64) {
        self.transport.retry(now);
    }

    /// Takes a message from the room.
    pub fn receive(&mut self, event: Event, now: u64) {
        if !self.transport.hear(now) {
            return;
        }
        match event {
            Event::Welcome { seat, token } => {
                if self.greeting.token.as_ref().is_some_and(|old| *old != token) {
                    self.race = None;
                }
                (self.seat, self.greeting.token) = (Some(seat), Some(token));
                self.transport.seat();
                self.updates.push(Update::Seated);
            }
            Event::Lobby(lobby) => self.take_lobby(*lobby),
            Event::Countdown { ms } => self.countdown_ends = now.saturating_add(ms),
            Event::Clock(clock) => {
                let race = self.race.take().filter(|race| race.number() == clock.race);
                let race =
                    self.race.insert(race.unwrap_or_else(|| RaceView::new(&clock, self.seat)));
                race.set_clock(clock, now, &mut self.updates);
            }
            Event::Emote { seat, emote } => self.updates.push(Update::Emote(seat, emote)),
            Event::Result(results) => self.take_results(results, now),
            Event::Error(RoomError { cause, reason, ended }) => {
                self.take_error(RoomError { ended, ..RoomError::new(cause, reason) }, now)
            }
            event => {
                let Some(race) = &mut self.race else { return };
                for request in race.follow(event, now, &mut self.updates) {
                    self.transport.send(request);
                }
            }
        }
    }

    pub(crate) fn restore_race(&mut self, lanes: &[Lane]) {
        if let Some(race) = &mut self.race {
            race.restore(lanes);
        }
    }

    fn take_lobby(&mut self, mut lobby: Lobby) {
        // A server may send anything, such as control characters.
        lobby.members.iter_mut().for_each(|member| member.name = plain(&member.name));
        match lobby.phase {
            Phase::Countdown => (self.race, self.results) = (None, None),
            Phase::Racing => self.results = None,
            // The race ended while disconnected, so its boards are out of date.
            _ if self.results.is_none() => self.race = None,
            _ => {}
        }
        if lobby.phase == Phase::Racing && self.race.as_ref().is_some_and(RaceView::is_over) {
            self.race = None;
        }
        let members = core::mem::replace(&mut self.lobby, lobby).members.into_iter();
        let gone =
            members.filter(|it| it.computer.is_none() && self.lobby.member(it.seat).is_none());
        self.updates.extend(gone.map(|member| Update::Left(member.name)));
    }

    fn take_results(&mut self, mut results: Results, now: u64) {
        results.places.iter_mut().for_each(|place| place.name = plain(&place.name));
        results.missed.iter_mut().for_each(|missed| missed.card.make_plain());
        if self.results.as_ref() == Some(&results) {
            return;
        }
        match &mut self.race {
            Some(race) if !race.is_over() => race.end(now, &mut self.updates),
            _ => self.race = None,
        }
        self.results = Some(results);
        self.updates.push(Update::Ended);
    }

    fn take_error(&mut self, error: RoomError, now: u64) {
        let has_token = self.greeting.token.is_some();
        match error.cause {
            Cause::Removed | Cause::Replaced | Cause::Idle | Cause::Closing => {
                self.transport.end(error)
            }
            Cause::TooFast | Cause::TooSlow if self.seat.is_some() => self.transport.hang_up(now),
            _ if self.is_open() => self.updates.push(Update::Error(error)),
            // The seat went to someone else in a full room: come in as a newcomer.
            Cause::BadToken if has_token && !self.greeting.name.is_empty() => {
                (self.greeting.token, self.creates, self.race) = (None, false, None);
                self.transport.hang_up(now);
            }
            // A host who sent the link and stayed away until the room was idle opens it again.
            Cause::NoRoom if has_token && self.creates && self.lobby.round == 0 => {
                self.greeting.token = None;
                self.greeting.options = Some(self.lobby.options.clone());
                self.transport.hang_up(now);
            }
            _ => self.transport.end(error),
        }
    }

    /// How the connection stands.
    pub fn status(&self) -> &Status {
        self.transport.status()
    }

    /// Whether it is connected and seated.
    pub fn is_open(&self) -> bool {
        *self.status() == Status::Open
    }

    /// Its seat, once it has one.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The secret with which it can take its seat back.
    pub fn token(&self) -> Option<&Token> {
        self.greeting.token.as_ref()
    }

    /// Whether it is the host.
    pub fn is_host(&self) -> bool {
        self.seat == Some(self.lobby.host)
    }

    /// Who is in the room, and what it is doing. It is empty until the client is seated.
    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// What is left of the countdown, while there is one.
    pub fn countdown_ms(&self, now: u64) -> Option<u64> {
        (self.lobby.phase == Phase::Countdown).then(|| self.countdown_ends.saturating_sub(now))
    }

    /// The running race, or the one that has just ended.
    pub fn race(&self) -> Option<&RaceView> {
        self.race.as_ref().filter(|race| !race.lanes().is_empty())
    }

    /// Its own lane, unless it is watching.
    pub fn own_lane(&self) -> Option<&LaneView> {
        self.race()?.lane(self.seat?)
    }

    /// Its own board, with the moves that the room has yet to confirm.
    pub fn board(&self) -> Option<&Board> {
        self.own_lane().map(LaneView::board)
    }

    /// How the latest race ended, until the next countdown.
    pub fn results(&self) -> Option<&Results> {
        self.results.as_ref()
    }

    /// Plays a pair at once, also while disconnected, and returns the move and its points.
    pub fn play(&mut self, pair: Pair, now: u64) -> Result<(Move, u32), PlayError> {
        let (request, played, points) =
            self.race.as_mut().ok_or(PlayError::NotRacing)?.play(pair, now)?;
        self.transport.send(request);
        Ok((played, points))
    }

    /// Asks to use an item, and says whether it is in hand. The effect comes as [`Update`].
    pub fn use_item(&mut self, item: Item) -> bool {
        let is_open = self.is_open();
        let request = self.race.as_mut().filter(|_| is_open).and_then(|race| race.use_item(item));
        request.map(|request| self.transport.send(request)).is_some()
    }

    /// Reports that a question was matched with another row's answer.
    pub fn miss(&mut self, pair: Pair) {
        if let Some(race) = &mut self.race {
            self.transport.send(race.miss(pair));
        }
    }

    /// Sends a request whose outcome only the room's answer shows, such as [`Request::Start`]. Those
    /// that change what the client itself holds have their own methods.
    pub fn ask(&mut self, request: Request) {
        self.transport.send(request);
    }

    /// As host: changes the options. The lobby shows them at once.
    pub fn set_options(&mut self, options: Options) {
        if self.is_host() && self.is_open() {
            self.lobby.options = options.clone();
        }
        self.transport.send(Request::Options { options: Box::new(options) });
    }

    /// Gives up its seat, and ends the connection.
    pub fn leave(&mut self) {
        self.transport.leave();
    }
}
