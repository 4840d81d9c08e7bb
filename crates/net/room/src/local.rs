//! A room and its clients in one place, with no network between them.

use alloc::vec::Vec;

use crate::{
    Client, ConnectionId, DamagedMatchError, Event, Greeting, Limits, Options, Outgoing, Request,
    Room, SocketCommand, Strength, Token,
};

/// A game against computers, or between people at one screen. The first client is the host.
///
/// Its clock is the caller's, so it pauses when that does.
#[derive(Debug)]
pub struct LocalRoom {
    room: Option<Room>,
    clients: Vec<Client>,
    seed: u64,
}

/// Nobody waits for a local room's code, so it may stand idle.
fn limits() -> Limits {
    Limits { idle_ms: u64::MAX / 2, ..Limits::default() }
}

impl LocalRoom {
    /// Seats people and computers. If the options are refused, the first client's status says why.
    pub fn new(
        options: Options,
        people: &[&str],
        computers: &[(&str, Strength)],
        seed: u64,
        now: u64,
    ) -> Self {
        let client = |(index, name): (usize, &&str)| {
            let mut greeting = Greeting::new(name);
            greeting.options = Some(options.clone());
            if index == 0 { Client::create(greeting, now) } else { Client::join(greeting, now) }
        };
        let mut local =
            Self { room: None, clients: people.iter().enumerate().map(client).collect(), seed };
        local.tick(now);
        if let Some(host) = local.clients.first_mut() {
            for &(name, strength) in computers {
                host.ask(Request::Computer { name: name.into(), strength });
            }
        }
        local.tick(now);
        local
    }

    /// The match as it stands, for [`LocalRoom::restore`], or `None` if none is under way.
    pub fn save(&self) -> Option<Vec<u8>> {
        Some(serde_json::to_vec(&self.room.as_ref()?.save()?).expect("every key is a string"))
    }

    /// Continues a saved match. Its clock goes on from [`LocalRoom::now`].
    pub fn restore(saved: &[u8]) -> Result<Self, DamagedMatchError> {
        let saved = serde_json::from_slice(saved).map_err(|_| DamagedMatchError)?;
        let room = Room::restore(saved, limits())?;
        let now = room.now();
        let client = |(person, name)| {
            let mut greeting = Greeting::new(name);
            greeting.token = Some(Token::new(person));
            Client::join(greeting, now)
        };
        let clients = (0..).zip(room.people()).map(client).collect();
        let mut local = Self { room: Some(room), clients, seed: 0 };
        local.tick(now);
        let lanes = local.room.as_ref().map_or(&[][..], Room::lanes);
        local.clients.iter_mut().for_each(|client| client.restore_race(lanes));
        Ok(local)
    }

    /// The time of the latest tick.
    pub fn now(&self) -> u64 {
        self.room.as_ref().map_or(0, Room::now)
    }

    /// The people's clients, in the order given.
    pub fn clients(&self) -> &[Client] {
        &self.clients
    }

    /// One person's client.
    ///
    /// # Panics
    /// If there is no such person.
    pub fn client(&self, person: usize) -> &Client {
        &self.clients[person]
    }

    /// The same, to act with. What it does reaches the room at the next [`LocalRoom::tick`].
    pub fn client_mut(&mut self, person: usize) -> &mut Client {
        &mut self.clients[person]
    }

    /// When something next happens by itself.
    pub fn wakes_at(&self) -> Option<u64> {
        let clients = self.clients.iter().filter_map(Client::wakes_at);
        clients.chain(self.room.as_ref().and_then(Room::wakes_at)).min()
    }

    /// Runs the room until now, and carries every message.
    pub fn tick(&mut self, now: u64) {
        if let Some(room) = &mut self.room {
            room.tick(now);
        }
        for person in 0..self.clients.len() {
            self.clients[person].tick(now);
            while let commands = self.clients[person].take_commands()
                && !commands.is_empty()
            {
                commands.into_iter().for_each(|command| self.carry_out(person, command, now));
            }
        }
        for outgoing in self.room.iter_mut().flat_map(Room::take_outgoing) {
            let (recipients, event) = match outgoing {
                Outgoing::Send(recipients, event) => (recipients, event),
                Outgoing::Close(recipient, Some(error)) => {
                    (alloc::vec![recipient], Event::Error(error))
                }
                Outgoing::Close(_, None) => continue,
            };
            for ConnectionId(person) in recipients {
                self.clients[person as usize].receive(event.clone(), now);
            }
        }
    }

    fn carry_out(&mut self, person: usize, command: SocketCommand, now: u64) {
        let (connection, token) = (ConnectionId(person as u64), Token::new(person as u128));
        let outcome = match (command, &mut self.room) {
            (SocketCommand::Connect, _) => return self.clients[person].connected(now),
            (SocketCommand::Send(Request::Create(greeting)), _) => {
                Room::open(connection, *greeting, token, limits(), self.seed, now)
                    .map(|room| self.room = Some(room))
            }
            (SocketCommand::Send(Request::Join(greeting)), Some(room)) => {
                room.join(connection, &greeting, token, now)
            }
            (SocketCommand::Send(request), Some(room)) => {
                return room.receive(connection, request, now);
            }
            _ => return,
        };
        if let Err(error) = outcome {
            self.clients[person].receive(Event::Error(error), now);
        }
    }
}
