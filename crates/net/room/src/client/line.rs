//! A client's connection: when to open it, when to doubt it, and how fast to speak.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::{Fault, Request};

/// After this much silence the client asks whether the room is there.
const PING_AFTER_MS: u64 = 4000;
/// A connection that gives no answer for this long is taken for dead.
const PATIENCE_MS: u64 = 6000;
/// The waits before each new connection. The last repeats.
const RETRY_MS: [u64; 5] = [0, 500, 1000, 2000, 3000];
/// Counted in tries and not in time, since a locked phone makes none.
const TRIES_FOR_A_SEAT: usize = 18;
const TRIES_FOR_A_SERVER: usize = 2;
/// Moves made while the line was down are sent so slowly that even two seconds' worth, arriving
/// together, stay under a server's usual limit.
const REQUESTS_A_SECOND: usize = 20;

/// How a client's connection stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// It has not been seated yet.
    Connecting,
    /// All is well.
    Open,
    /// It dropped, and the client is taking its seat back.
    Reconnecting,
    /// No server answers, and the client has stopped trying.
    Lost,
    /// The room or the server turned the client away.
    Refused(Fault),
    /// The client has left.
    Left,
}

/// What a client wants of its connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Open a new one, and report `connected` or `disconnected`.
    Connect,
    /// Send this.
    Send(Request),
    /// Close it after what was sent, and report nothing more from it.
    Disconnect,
}

#[derive(Debug)]
pub(super) struct Wire {
    line: Line,
    orders: Vec<Order>,
    waiting: VecDeque<Request>,
    /// When the current second began, and the requests sent in it.
    second: (u64, usize),
    failures: usize,
    /// When to connect, while there is no connection.
    connects_at: Option<u64>,
    heard_at: u64,
    /// Since when an answer is owed.
    asked_at: Option<u64>,
}

impl Wire {
    pub(super) fn new(now: u64) -> Self {
        Self {
            line: Line::Connecting,
            orders: alloc::vec![Order::Connect],
            waiting: VecDeque::new(),
            second: (now, 0),
            failures: 0,
            connects_at: None,
            heard_at: now,
            asked_at: Some(now),
        }
    }

    pub(super) fn line(&self) -> &Line {
        &self.line
    }

    fn has_connection(&self) -> bool {
        matches!(self.line, Line::Connecting | Line::Open | Line::Reconnecting)
            && self.connects_at.is_none()
    }

    pub(super) fn take_orders(&mut self) -> Vec<Order> {
        let allowed = (REQUESTS_A_SECOND - self.second.1).min(self.waiting.len());
        self.second.1 += allowed;
        self.orders.extend(self.waiting.drain(..allowed).map(Order::Send));
        core::mem::take(&mut self.orders)
    }

    pub(super) fn greet(&mut self, greeting: Request, now: u64) {
        if self.has_connection() {
            self.orders.push(Order::Send(greeting));
            self.asked_at = Some(now);
        }
    }

    /// Sends, if the client is seated. What matters is sent again when it is.
    pub(super) fn send(&mut self, request: Request) {
        if self.line == Line::Open {
            self.waiting.push_back(request);
        }
    }

    /// Notes that the room spoke, and says whether to listen.
    pub(super) fn hear(&mut self, now: u64) -> bool {
        (self.heard_at, self.asked_at) = (now, None);
        self.has_connection()
    }

    pub(super) fn seat(&mut self) {
        (self.line, self.failures) = (Line::Open, 0);
    }

    pub(super) fn tick(&mut self, now: u64) {
        if now >= self.second.0 + 1000 {
            self.second = (now, 0);
        }
        if self.connects_at.take_if(|at| now >= *at).is_some() {
            self.orders.push(Order::Connect);
            self.asked_at = Some(now);
        } else if self.asked_at.is_some_and(|at| now >= at + PATIENCE_MS) {
            self.hang_up(now);
        } else if self.asked_at.is_none() && now >= self.heard_at + PING_AFTER_MS {
            self.send(Request::Ping);
            self.asked_at = Some(now);
        }
    }

    pub(super) fn wakes_at(&self) -> Option<u64> {
        let doubt = self.asked_at.map_or(self.heard_at + PING_AFTER_MS, |at| at + PATIENCE_MS);
        match self.has_connection() {
            true if self.waiting.is_empty() => Some(doubt),
            true => Some(doubt.min(self.second.0 + 1000)),
            false => self.connects_at,
        }
    }

    pub(super) fn hang_up(&mut self, now: u64) {
        if self.has_connection() {
            self.orders.push(Order::Disconnect);
            self.lose(now);
        }
    }

    pub(super) fn lose(&mut self, now: u64) {
        if !self.has_connection() {
            return;
        }
        self.waiting.clear();
        let is_new = self.line == Line::Connecting;
        let wait = RETRY_MS[self.failures.min(RETRY_MS.len() - 1)];
        self.failures += 1;
        if self.failures >= if is_new { TRIES_FOR_A_SERVER } else { TRIES_FOR_A_SEAT } {
            self.line = Line::Lost;
        } else {
            self.line = if is_new { Line::Connecting } else { Line::Reconnecting };
            self.connects_at = Some(now + wait);
            self.tick(now);
        }
    }

    pub(super) fn retry(&mut self, now: u64) {
        if self.line == Line::Lost {
            (self.line, self.failures) = (Line::Connecting, 0);
        } else if self.connects_at.is_none() {
            return;
        }
        self.connects_at = Some(now);
        self.tick(now);
    }

    pub(super) fn end(&mut self, fault: Fault) {
        self.waiting.clear();
        self.orders.push(Order::Disconnect);
        self.line = Line::Refused(fault);
    }

    pub(super) fn leave(&mut self) {
        self.waiting.clear();
        if self.line == Line::Open {
            self.orders.push(Order::Send(Request::Leave));
        }
        self.orders.push(Order::Disconnect);
        (self.line, self.connects_at) = (Line::Left, None);
    }
}
