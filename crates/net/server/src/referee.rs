//! The task of one room: it gives the room letters and the time, and carries out its posts.

use std::collections::BTreeMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use room::{Connection, Event, Fault, Post, Request, Room};
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until};

use crate::hub::{Arrival, Lease, new_token};

/// After a step that took longer than this, a room rests for as long, so that none can keep a core.
const LONG_STEP: Duration = Duration::from_millis(100);

/// What a room is told.
pub(crate) enum Letter {
    Join(Box<Arrival>, oneshot::Sender<Result<(), Fault>>),
    Request(Connection, Request),
    Gone(Connection),
    Drain,
}

/// What a connection is told.
pub(crate) enum Parcel {
    Text(Utf8Bytes),
    Close(Option<Box<Fault>>),
}

/// The room's end of a connection's queue.
pub(crate) struct Outbox {
    pub(crate) parcels: mpsc::Sender<Parcel>,
    /// Stops a write that is stuck.
    pub(crate) overflowed: Arc<Notify>,
}

pub(crate) struct Referee {
    room: Room,
    lease: Lease,
    outboxes: BTreeMap<Connection, Outbox>,
    /// Stands for the room in the log, since its code lets anyone in.
    number: u64,
    races: u32,
}

impl Referee {
    pub(crate) fn new(room: Room, lease: Lease, creator: Connection, outbox: Outbox) -> Box<Self> {
        let number = lease.hub.number();
        Box::new(Self { room, lease, outboxes: [(creator, outbox)].into(), number, races: 0 })
    }

    pub(crate) async fn run(mut self: Box<Self>, mut letters: mpsc::Receiver<Letter>) {
        tracing::info!(room = self.number, "room opened");
        let mut alarm = pin!(sleep_until(Instant::now()));
        self.deliver();
        while let Some(due) = self.room.wakes_at() {
            let due = self.lease.hub.instant(due);
            if alarm.deadline() != due || alarm.is_elapsed() {
                alarm.as_mut().reset(due);
            }
            let letter = tokio::select! {
                biased;
                letter = letters.recv() => letter,
                () = &mut alarm => None,
            };
            let solves = matches!(letter, Some(Letter::Request(_, Request::Use { .. })));
            if !solves && !self.room.is_demanding() {
                self.step(letter);
                continue;
            }
            let aside = spawn_blocking(move || {
                let start = Instant::now();
                self.step(letter);
                (self, start.elapsed())
            });
            let Ok((referee, took)) = aside.await else { return };
            self = referee;
            if took > LONG_STEP {
                sleep(took).await;
            }
        }
        tracing::info!(room = self.number, "room closed");
    }

    fn step(&mut self, letter: Option<Letter>) {
        let now = self.lease.hub.now();
        match letter {
            Some(Letter::Join(arrival, answer)) => {
                let Arrival { connection, greeting, outbox, .. } = *arrival;
                let outcome = self.room.join(connection, &greeting, new_token(), now);
                if outcome.is_ok() {
                    self.outboxes.insert(connection, outbox);
                }
                _ = answer.send(outcome);
            }
            Some(Letter::Request(connection, request)) => {
                self.room.receive(connection, request, now)
            }
            Some(Letter::Gone(connection)) => {
                self.outboxes.remove(&connection);
                self.room.disconnect(connection, now);
            }
            Some(Letter::Drain) => self.room.drain(now),
            None => self.room.tick(now),
        }
        self.deliver();
    }

    fn deliver(&mut self) {
        let metrics = &self.lease.hub.metrics;
        for post in self.room.take_posts() {
            let (hearers, event) = match post {
                Post::Send(hearers, event) => (hearers, event),
                Post::Close(hearer, fault) => {
                    post_to(&mut self.outboxes, hearer, Parcel::Close(fault.map(Box::new)));
                    self.outboxes.remove(&hearer);
                    continue;
                }
            };
            match &event {
                Event::Moved { .. } => metrics.moves.add(1),
                Event::Error(fault) => metrics.refuse(fault),
                _ => {}
            }
            let text = Utf8Bytes::from(event.write());
            for hearer in hearers {
                post_to(&mut self.outboxes, hearer, Parcel::Text(text.clone()));
            }
        }
        let races = self.room.races();
        if races != std::mem::replace(&mut self.races, races) {
            metrics.races.add(1);
            tracing::info!(room = self.number, connections = self.outboxes.len(), "race began");
        }
    }
}

/// Never waits. A connection whose queue is full is told to end, and then reports that it is gone.
fn post_to(outboxes: &mut BTreeMap<Connection, Outbox>, hearer: Connection, parcel: Parcel) {
    if let Some(outbox) = outboxes.get(&hearer)
        && let Err(mpsc::error::TrySendError::Full(_)) = outbox.parcels.try_send(parcel)
    {
        outbox.overflowed.notify_one();
        outboxes.remove(&hearer);
    }
}
