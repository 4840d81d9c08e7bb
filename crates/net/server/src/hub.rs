//! The open rooms, and the way into them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use room::{Cause, Code, ConnectionId, Greeting, Room, RoomError, Token};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};

use crate::Flags;
use crate::metrics::Metrics;
use crate::quotas::{Claim, Quotas, Resource};
use crate::room_task::{Outbox, RoomInput, RoomTask};
use crate::socket::CLOSE_TIMEOUT;

const INBOX: usize = 64;
/// Each so many bytes of a `create` count as one room against its address.
const BYTES_OF_A_ROOM: usize = 4096;
const DRAIN_POLL: Duration = Duration::from_millis(50);

pub(crate) type Inbox = mpsc::Sender<RoomInput>;

/// What all tasks share.
#[derive(Debug)]
pub(crate) struct Hub {
    pub(crate) flags: Flags,
    pub(crate) quotas: Quotas,
    pub(crate) metrics: Metrics,
    rooms: Mutex<HashMap<Code, Inbox>>,
    is_draining: AtomicBool,
    numbers: AtomicU64,
    started: Instant,
}

/// A connection that has said where it wants to go.
pub(crate) struct Arrival {
    pub(crate) code: Code,
    pub(crate) address: IpAddr,
    pub(crate) connection: ConnectionId,
    pub(crate) greeting: Box<Greeting>,
    pub(crate) outbox: Outbox,
}

/// Keeps a room's code taken. However its task ends, the code is freed.
pub(crate) struct Registration {
    pub(crate) hub: Arc<Hub>,
    code: Code,
    _claim: Claim,
}

impl Drop for Registration {
    fn drop(&mut self) {
        lock(&self.hub.rooms).remove(&self.code);
    }
}

/// No lock here guards more than one step, so a panic under it leaves nothing half done.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has randomness");
    bytes
}

pub(crate) fn new_token() -> Token {
    Token::new(u128::from_ne_bytes(random()))
}

fn too_many_guesses() -> RoomError {
    RoomError::new(Cause::TooFast, "too many wrong codes came from your address; wait a moment")
}

impl Hub {
    pub(crate) fn new(flags: Flags) -> Self {
        Self {
            quotas: Quotas::new(flags.limits.clone()),
            flags,
            metrics: Metrics::new(),
            rooms: Mutex::default(),
            is_draining: AtomicBool::new(false),
            numbers: AtomicU64::new(1),
            started: Instant::now(),
        }
    }

    /// A number that nothing else has had.
    pub(crate) fn next_number(&self) -> u64 {
        self.numbers.fetch_add(1, Relaxed)
    }

    /// The time on the rooms' clock.
    pub(crate) fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    pub(crate) fn instant(&self, ms: u64) -> Instant {
        self.started + Duration::from_millis(ms)
    }

    pub(crate) fn room_count(&self) -> usize {
        lock(&self.rooms).len()
    }

    pub(crate) fn is_draining(&self) -> bool {
        self.is_draining.load(Relaxed)
    }

    /// Whether no room has this code, and the address may be told so before its handshake.
    pub(crate) fn may_report_missing(&self, code: Code, address: IpAddr) -> bool {
        let is_open = lock(&self.rooms).contains_key(&code);
        !is_open && self.quotas.count_missing_room(address, code)
    }

    /// Opens a room for a `create` of so many bytes.
    pub(crate) fn create(
        self: &Arc<Self>,
        arrival: Arrival,
        bytes: usize,
    ) -> Result<Inbox, RoomError> {
        let Arrival { code, address, connection, greeting, outbox } = arrival;
        let mut rooms = lock(&self.rooms);
        if self.is_draining() {
            return Err(RoomError::new(Cause::Closing, "the server is shutting down"));
        } else if !self.quotas.may_guess(address) {
            return Err(too_many_guesses());
        }
        let is_full = rooms.len() >= self.flags.limits.rooms.get() as usize;
        let Entry::Vacant(place) = rooms.entry(code) else {
            return Err(self.refuse_guess(
                address,
                RoomError::new(Cause::Taken, "a room has this code already"),
            ));
        };
        if is_full {
            return Err(RoomError::new(Cause::Full, "the server has no space for another room"));
        }
        let weight = bytes.div_ceil(BYTES_OF_A_ROOM) as u32;
        let claim = self.quotas.claim(address, Resource::Rooms, weight).ok_or_else(|| {
            RoomError::new(Cause::TooMany, "too many rooms were opened from your address")
        })?;
        let (limits, seed) = (self.flags.limits.of_a_room(), u64::from_ne_bytes(random()));
        let room = Room::open(connection, *greeting, new_token(), limits, seed, self.now())?;
        let (inbox, inputs) = mpsc::channel(INBOX);
        place.insert(inbox.clone());
        drop(rooms);
        let registration = Registration { hub: self.clone(), code, _claim: claim };
        tokio::spawn(RoomTask::new(room, registration, connection, outbox).run(inputs));
        Ok(inbox)
    }

    pub(crate) async fn join(&self, arrival: Arrival) -> Result<Inbox, RoomError> {
        let (address, has_token) = (arrival.address, arrival.greeting.token.is_some());
        // A guesser is refused the right code too, but nobody is kept from their own seat.
        if !has_token && !self.quotas.may_guess(address) {
            return Err(too_many_guesses());
        }
        let inbox = lock(&self.rooms).get(&arrival.code).cloned();
        let enter = async {
            let (inbox, (answer, answered)) = (inbox?, oneshot::channel());
            inbox.send(RoomInput::Join(Box::new(arrival), answer)).await.ok()?;
            Some(answered.await.ok()?.map(|()| inbox))
        };
        let no_room = || Err(RoomError::new(Cause::NoRoom, "no room has this code"));
        enter.await.unwrap_or_else(no_room).map_err(|error| match error.cause {
            // Past the limit the answer is still true, but does not tell whether the room exists.
            Cause::NoRoom | Cause::BadToken if has_token => {
                match self.quotas.count_stale_token(address) {
                    true => error,
                    false => RoomError::new(Cause::BadToken, "no seat has this token"),
                }
            }
            Cause::NoRoom => self.refuse_guess(address, error),
            _ => error,
        })
    }

    /// Counts a refusal that tells whether a room exists.
    fn refuse_guess(&self, address: IpAddr, error: RoomError) -> RoomError {
        if self.quotas.count_wrong_code(address) { error } else { too_many_guesses() }
    }

    /// Opens no more rooms, and waits until the open ones have ended their races.
    pub(crate) async fn drain(&self) {
        self.is_draining.store(true, Relaxed);
        let inboxes: Vec<Inbox> = lock(&self.rooms).values().cloned().collect();
        tracing::info!(rooms = inboxes.len(), "draining");
        for inbox in inboxes {
            _ = inbox.send(RoomInput::Drain).await;
        }
        while self.room_count() > 0 {
            sleep(DRAIN_POLL).await;
        }
        let hung_up = async {
            while self.metrics.connections.get() > 0 {
                sleep(DRAIN_POLL).await;
            }
        };
        _ = timeout(CLOSE_TIMEOUT, hung_up).await;
    }
}
