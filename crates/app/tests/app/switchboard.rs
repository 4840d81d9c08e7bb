//! A server of one room, with lines that can be cut, and no sockets.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use room::{
    Cause, ConnectionId, Event, Limits, Network, Outgoing, Request, Room, RoomError, Server,
    Signal, Token,
};

#[derive(Default)]
pub(crate) struct Exchange {
    room: Option<Room>,
    lines: BTreeMap<u64, VecDeque<Signal>>,
    /// Every address that was ever opened.
    pub(crate) dialled: Vec<String>,
    pub(crate) is_down: bool,
    /// Each frame comes by itself, as it may over a real line.
    pub(crate) trickles: bool,
    now: u64,
}

impl Exchange {
    pub(crate) fn tick(&mut self, now: u64) {
        self.now = now;
        let Some(room) = &mut self.room else { return };
        room.tick(now);
        for post in room.take_outgoing().collect::<Vec<_>>() {
            match post {
                Outgoing::Send(hearers, event) => {
                    hearers.iter().for_each(|it| self.tell(*it, &event))
                }
                Outgoing::Close(hearer, fault) => {
                    fault.into_iter().for_each(|fault| self.tell(hearer, &Event::Error(fault)));
                    self.lines.entry(hearer.0).or_default().push_back(Signal::Closed);
                }
            }
        }
    }

    fn tell(&mut self, hearer: ConnectionId, event: &Event) {
        self.lines.entry(hearer.0).or_default().push_back(Signal::Text(event.write()));
    }

    pub(crate) fn cut_every_line(&mut self) {
        for (&line, signals) in &mut self.lines {
            *signals = [Signal::Closed].into();
            self.room.iter_mut().for_each(|room| room.disconnect(ConnectionId(line), self.now));
        }
    }

    fn cut(&mut self, line: u64) {
        self.room.iter_mut().for_each(|room| room.disconnect(ConnectionId(line), self.now));
    }

    /// As SIGTERM does.
    pub(crate) fn drain(&mut self) {
        self.room.iter_mut().for_each(|room| room.drain(self.now));
    }

    fn receive(&mut self, from: ConnectionId, request: Request) {
        let (token, now) = (Token::new(from.0.into()), self.now);
        let outcome = match (request, &mut self.room) {
            (Request::Create(greeting), _) => {
                Room::open(from, *greeting, token, Limits::default(), 1, now)
                    .map(|room| self.room = Some(room))
            }
            (Request::Join(greeting), Some(room)) => room.join(from, &greeting, token, now),
            (request, Some(room)) => {
                room.receive(from, request, now);
                Ok(())
            }
            (_, None) => Err(RoomError::new(Cause::NoRoom, "no room")),
        };
        outcome.unwrap_or_else(|fault| self.tell(from, &Event::Error(fault)));
        self.tick(now);
    }
}

/// One player's way to the exchange.
pub(crate) struct Handset {
    exchange: Rc<RefCell<Exchange>>,
    line: Option<u64>,
    was_in_room: bool,
    has_just_heard: bool,
}

impl Handset {
    pub(crate) fn new(exchange: Rc<RefCell<Exchange>>, was_in_room: bool) -> Self {
        Self { exchange, line: None, was_in_room, has_just_heard: false }
    }
}

impl Drop for Handset {
    fn drop(&mut self) {
        self.close();
    }
}

impl Network for Handset {
    fn open(&mut self, address: &str) {
        let mut exchange = self.exchange.borrow_mut();
        exchange.dialled.push(address.into());
        let line = *self.line.insert(exchange.dialled.len() as u64);
        let signal = if exchange.is_down { Signal::Closed } else { Signal::Opened };
        exchange.lines.insert(line, [signal].into());
    }

    fn send(&mut self, text: &str) {
        let request = Request::read(text).unwrap();
        self.exchange.borrow_mut().receive(ConnectionId(self.line.unwrap()), request);
    }

    fn close(&mut self) {
        self.line.take().into_iter().for_each(|line| self.exchange.borrow_mut().cut(line));
    }

    fn signal(&mut self) -> Option<Signal> {
        let mut exchange = self.exchange.borrow_mut();
        if std::mem::take(&mut self.has_just_heard) && exchange.trickles {
            return None;
        }
        let signal = exchange.lines.get_mut(&self.line?)?.pop_front();
        self.has_just_heard = signal.is_some();
        signal
    }

    fn was_in_room(&self) -> bool {
        self.was_in_room
    }

    fn home(&self) -> Option<Server> {
        "https://games.example".parse().ok()
    }
}
