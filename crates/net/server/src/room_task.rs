//! The task of one room: it gives the room its inputs and the time, and delivers what it sends.

use std::collections::BTreeMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use room::{ConnectionId, Event, Outgoing, Request, Room, RoomError};
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until};

use crate::hub::{Arrival, Registration, new_token};

/// After a step that took longer than this, a room rests for as long, so that none can keep a core.
const LONG_STEP: Duration = Duration::from_millis(100);

/// What a room is told.
pub(crate) enum RoomInput {
    Join(Box<Arrival>, oneshot::Sender<Result<(), RoomError>>),
    Request(ConnectionId, Request),
    Gone(ConnectionId),
    Drain,
}

/// What a connection is told.
pub(crate) enum SocketOutput {
    Text(Utf8Bytes),
    Close(Option<Box<RoomError>>),
}

/// The room's end of a connection's queue.
pub(crate) struct Outbox {
    pub(crate) outputs: mpsc::Sender<SocketOutput>,
    /// Stops a write that is stuck.
    pub(crate) overflowed: Arc<Notify>,
}

pub(crate) struct RoomTask {
    room: Room,
    registration: Registration,
    outboxes: BTreeMap<ConnectionId, Outbox>,
    /// Stands for the room in the log, since its code lets anyone in.
    number: u64,
    races: u32,
}

impl RoomTask {
    pub(crate) fn new(
        room: Room,
        registration: Registration,
        creator: ConnectionId,
        outbox: Outbox,
    ) -> Box<Self> {
        let number = registration.hub.next_number();
        Box::new(Self {
            room,
            registration,
            outboxes: [(creator, outbox)].into(),
            number,
            races: 0,
        })
    }

    pub(crate) async fn run(mut self: Box<Self>, mut inputs: mpsc::Receiver<RoomInput>) {
        tracing::info!(room = self.number, "room opened");
        let mut alarm = pin!(sleep_until(Instant::now()));
        self.deliver();
        while let Some(due) = self.room.wakes_at() {
            let due = self.registration.hub.instant(due);
            if alarm.deadline() != due || alarm.is_elapsed() {
                alarm.as_mut().reset(due);
            }
            let input = tokio::select! {
                biased;
                input = inputs.recv() => input,
                () = &mut alarm => None,
            };
            let solves = matches!(input, Some(RoomInput::Request(_, Request::Use { .. })));
            if !solves && !self.room.may_be_slow() {
                self.step(input);
                continue;
            }
            let aside = spawn_blocking(move || {
                let start = Instant::now();
                self.step(input);
                (self, start.elapsed())
            });
            let Ok((room_task, took)) = aside.await else { return };
            self = room_task;
            if took > LONG_STEP {
                sleep(took).await;
            }
        }
        tracing::info!(room = self.number, "room closed");
    }

    fn step(&mut self, input: Option<RoomInput>) {
        let now = self.registration.hub.now();
        match input {
            Some(RoomInput::Join(arrival, answer)) => {
                let Arrival { connection, greeting, outbox, .. } = *arrival;
                let outcome = self.room.join(connection, &greeting, new_token(), now);
                if outcome.is_ok() {
                    self.outboxes.insert(connection, outbox);
                }
                _ = answer.send(outcome);
            }
            Some(RoomInput::Request(connection, request)) => {
                self.room.receive(connection, request, now)
            }
            Some(RoomInput::Gone(connection)) => {
                self.outboxes.remove(&connection);
                self.room.disconnect(connection, now);
            }
            Some(RoomInput::Drain) => self.room.drain(now),
            None => self.room.tick(now),
        }
        self.deliver();
    }

    fn deliver(&mut self) {
        let metrics = &self.registration.hub.metrics;
        for outgoing in self.room.take_outgoing() {
            let (recipients, event) = match outgoing {
                Outgoing::Send(recipients, event) => (recipients, event),
                Outgoing::Close(recipient, error) => {
                    send_to(
                        &mut self.outboxes,
                        recipient,
                        SocketOutput::Close(error.map(Box::new)),
                    );
                    self.outboxes.remove(&recipient);
                    continue;
                }
            };
            match &event {
                Event::Moved { .. } => _ = metrics.moves.inc(),
                Event::Error(error) => metrics.count_error(error),
                _ => {}
            }
            let text = Utf8Bytes::from(event.write());
            for recipient in recipients {
                send_to(&mut self.outboxes, recipient, SocketOutput::Text(text.clone()));
            }
        }
        let races = self.room.races();
        if races != std::mem::replace(&mut self.races, races) {
            metrics.races.inc();
            tracing::info!(room = self.number, connections = self.outboxes.len(), "race began");
        }
    }
}

/// Never waits. A connection whose queue is full is told to end, and then reports that it is gone.
fn send_to(
    outboxes: &mut BTreeMap<ConnectionId, Outbox>,
    recipient: ConnectionId,
    output: SocketOutput,
) {
    if let Some(outbox) = outboxes.get(&recipient)
        && let Err(mpsc::error::TrySendError::Full(_)) = outbox.outputs.try_send(output)
    {
        outbox.overflowed.notify_one();
        outboxes.remove(&recipient);
    }
}
