//! A room and its clients in one place, with no line between them.

use alloc::vec::Vec;

use crate::{
    Client, Connection, Event, Greeting, Limits, Options, Order, Post, Request, Room, Strength,
    Token,
};

/// A game against computers, or between people at one screen. The first client is the host.
///
/// Its clock is the caller's, so it pauses when that does.
#[derive(Debug)]
pub struct Local {
    room: Option<Room>,
    clients: Vec<Client>,
    seed: u64,
}

impl Local {
    /// Seats people and computers. If the options are refused, the first client's line says why.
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
            computers.iter().for_each(|&(name, strength)| host.add_computer(name, strength));
        }
        local.tick(now);
        local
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

    /// The same, to act with. What it does reaches the room at the next [`Local::tick`].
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
            while let orders = self.clients[person].take_orders()
                && !orders.is_empty()
            {
                orders.into_iter().for_each(|order| self.obey(person, order, now));
            }
        }
        for post in self.room.iter_mut().flat_map(Room::take_posts) {
            let (hearers, event) = match post {
                Post::Send(hearers, event) => (hearers, event),
                Post::Close(hearer, Some(fault)) => (alloc::vec![hearer], Event::Error(fault)),
                Post::Close(_, None) => continue,
            };
            for Connection(person) in hearers {
                self.clients[person as usize].receive(event.clone(), now);
            }
        }
    }

    fn obey(&mut self, person: usize, order: Order, now: u64) {
        let (connection, token) = (Connection(person as u64), Token::new(person as u128));
        let outcome = match (order, &mut self.room) {
            (Order::Connect, _) => return self.clients[person].connected(now),
            (Order::Send(Request::Create(greeting)), _) => {
                // Nobody waits for this room's code, so it may stand idle.
                let limits = Limits { idle_ms: u64::MAX / 2, ..Limits::default() };
                Room::open(connection, *greeting, token, limits, self.seed, now)
                    .map(|room| self.room = Some(room))
            }
            (Order::Send(Request::Join(greeting)), Some(room)) => {
                room.join(connection, &greeting, token, now)
            }
            (Order::Send(request), Some(room)) => return room.receive(connection, request, now),
            _ => return,
        };
        if let Err(fault) = outcome {
            self.clients[person].receive(Event::Error(fault), now);
        }
    }
}
