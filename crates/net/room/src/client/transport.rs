//! A client's connection: when to open it, when to take it for dead, and how fast to send.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::{Request, RoomError};

/// After this much silence the client asks whether the room is there.
const PING_AFTER_MS: u64 = 4000;
/// A connection that gives no answer for this long is taken for dead.
const PATIENCE_MS: u64 = 6000;
/// The waits before each new connection. The last repeats.
const RETRY_MS: [u64; 5] = [0, 500, 1000, 2000, 3000];
/// Counted in tries and not in time, since a locked phone makes none.
const TRIES_FOR_A_SEAT: usize = 18;
const TRIES_FOR_A_SERVER: usize = 2;
/// Moves made while disconnected are sent so slowly that even two seconds' worth, arriving
/// together, stay under a server's usual limit.
const REQUESTS_A_SECOND: usize = 20;

/// The state of a client's connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has not been seated yet.
    Connecting,
    /// It is connected, and has a seat.
    Open,
    /// It dropped, and the client is taking its seat back.
    Reconnecting,
    /// No server answers, and the client has stopped trying.
    Lost,
    /// The room or the server turned the client away.
    Refused(RoomError),
    /// The client has left.
    Left,
}

/// What a client wants of its connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Open a new one, and report `connected` or `disconnected`.
    Connect,
    /// Send this.
    Send(Request),
    /// Close it after what was sent, and report nothing more from it.
    Disconnect,
}

#[derive(Debug)]
pub(super) struct Transport {
    status: Status,
    commands: Vec<SocketCommand>,
    waiting: VecDeque<Request>,
    /// When the second began that `sent_this_second` counts in.
    second_began: u64,
    sent_this_second: usize,
    failures: usize,
    /// When to connect, while there is no connection.
    connects_at: Option<u64>,
    heard_at: u64,
    /// When the oldest unanswered greeting or ping was sent.
    asked_at: Option<u64>,
}

impl Transport {
    pub(super) fn new(now: u64) -> Self {
        Self {
            status: Status::Connecting,
            commands: alloc::vec![SocketCommand::Connect],
            waiting: VecDeque::new(),
            second_began: now,
            sent_this_second: 0,
            failures: 0,
            connects_at: None,
            heard_at: now,
            asked_at: Some(now),
        }
    }

    pub(super) fn status(&self) -> &Status {
        &self.status
    }

    fn has_connection(&self) -> bool {
        matches!(self.status, Status::Connecting | Status::Open | Status::Reconnecting)
            && self.connects_at.is_none()
    }

    pub(super) fn take_commands(&mut self) -> Vec<SocketCommand> {
        let allowed = (REQUESTS_A_SECOND - self.sent_this_second).min(self.waiting.len());
        self.sent_this_second += allowed;
        self.commands.extend(self.waiting.drain(..allowed).map(SocketCommand::Send));
        core::mem::take(&mut self.commands)
    }

    pub(super) fn greet(&mut self, greeting: Request, now: u64) {
        if self.has_connection() {
            self.commands.push(SocketCommand::Send(greeting));
            self.asked_at = Some(now);
        }
    }

    /// Sends, if the client is seated. What matters is sent again when it is.
    pub(super) fn send(&mut self, request: Request) {
        if self.status == Status::Open {
            self.waiting.push_back(request);
        }
    }

    /// Notes that a message came, and says whether it came on a connection that still counts.
    pub(super) fn hear(&mut self, now: u64) -> bool {
        (self.heard_at, self.asked_at) = (now, None);
        self.has_connection()
    }

    pub(super) fn seat(&mut self) {
        (self.status, self.failures) = (Status::Open, 0);
    }

    pub(super) fn tick(&mut self, now: u64) {
        if now >= self.second_began + 1000 {
            (self.second_began, self.sent_this_second) = (now, 0);
        }
        if self.connects_at.take_if(|at| now >= *at).is_some() {
            self.commands.push(SocketCommand::Connect);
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
            true => Some(doubt.min(self.second_began + 1000)),
            false => self.connects_at,
        }
    }

    pub(super) fn hang_up(&mut self, now: u64) {
        if self.has_connection() {
            self.commands.push(SocketCommand::Disconnect);
            self.lose(now);
        }
    }

    pub(super) fn lose(&mut self, now: u64) {
        if !self.has_connection() {
            return;
        }
        self.waiting.clear();
        let is_new = self.status == Status::Connecting;
        let wait = RETRY_MS[self.failures.min(RETRY_MS.len() - 1)];
        self.failures += 1;
        if self.failures >= if is_new { TRIES_FOR_A_SERVER } else { TRIES_FOR_A_SEAT } {
            self.status = Status::Lost;
        } else {
            self.status = if is_new { Status::Connecting } else { Status::Reconnecting };
            self.connects_at = Some(now + wait);
            self.tick(now);
        }
    }

    pub(super) fn retry(&mut self, now: u64) {
        if self.status == Status::Lost {
            (self.status, self.failures) = (Status::Connecting, 0);
        } else if self.connects_at.is_none() {
            return;
        }
        self.connects_at = Some(now);
        self.tick(now);
    }

    pub(super) fn end(&mut self, error: RoomError) {
        self.waiting.clear();
        self.commands.push(SocketCommand::Disconnect);
        self.status = Status::Refused(error);
    }

    pub(super) fn leave(&mut self) {
        self.waiting.clear();
        if self.status == Status::Open {
            self.commands.push(SocketCommand::Send(Request::Leave));
        }
        self.commands.push(SocketCommand::Disconnect);
        (self.status, self.connects_at) = (Status::Left, None);
    }
}
