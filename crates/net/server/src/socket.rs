//! The task of one WebSocket: its limits, its greeting, and then the traffic with its room.

use std::convert::Infallible;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use room::{BadCode, Cause, Code, Connection, Event, Fault, Request};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};

use crate::allowance::Allowance;
use crate::flags::seconds;
use crate::hub::{Arrival, Hub, Inbox};
use crate::referee::{Letter, Outbox, Parcel};
use crate::visitors::Holding;

/// How long a client gets to read why it is dropped.
pub(crate) const FAREWELL: Duration = Duration::from_secs(2);
const PINGS_IN_A_SILENCE: u32 = 4;

/// Why a connection ends.
enum End {
    /// Its client has gone.
    Gone,
    /// Its client has left its room.
    Left,
    Refused(Fault),
}

impl From<Fault> for End {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault)
    }
}

fn too_slow(reason: &str) -> End {
    Fault::new(Cause::TooSlow, reason).into()
}

fn too_big(most: NonZeroU32) -> End {
    Fault::new(Cause::TooBig, format_args!("this message may have at most {most} bytes")).into()
}

struct Socket {
    frames: WebSocket,
    hub: Arc<Hub>,
    allowance: Allowance,
    heard_at: Instant,
    overflowed: Arc<Notify>,
}

pub(crate) async fn run(
    frames: WebSocket,
    hub: Arc<Hub>,
    code: Result<Code, BadCode>,
    address: IpAddr,
) {
    let now = Instant::now();
    let allowance = Allowance::new(hub.flags.most.messages_per_second, Duration::from_secs(1), now);
    let mut socket = Socket { frames, hub, allowance, heard_at: now, overflowed: Arc::default() };
    socket.hub.metrics.connections.add(1);
    let Err(end) = socket.visit(code, address).await;
    Box::pin(socket.end(end, address)).await;
    socket.hub.metrics.connections.take_one();
}

impl Socket {
    async fn visit(
        &mut self,
        code: Result<Code, BadCode>,
        address: IpAddr,
    ) -> Result<Infallible, End> {
        let _claim = self.hub.visitors.claim(address, Holding::Sockets, 1).ok_or_else(|| {
            Fault::new(Cause::TooMany, "too many connections come from your address")
        })?;
        let code = code.map_err(|error| Fault::new(Cause::NoRoom, error))?;
        let connection = Connection(self.hub.number());
        let (parcels, mut queue) = mpsc::channel(self.hub.flags.most.queue.get().into());
        let outbox = Outbox { parcels, overflowed: self.overflowed.clone() };
        // Boxed, as is the end, so that a seated player's task does not carry their space.
        let inbox = Box::pin(self.enter(code, address, connection, outbox)).await?;
        let Err(end) = self.converse(connection, &inbox, &mut queue).await;
        _ = inbox.send(Letter::Gone(connection)).await;
        Err(end)
    }

    async fn enter(
        &mut self,
        code: Code,
        address: IpAddr,
        connection: Connection,
        outbox: Outbox,
    ) -> Result<Inbox, End> {
        let most = self.hub.flags.most.clone();
        let longest = most.create_bytes.max(most.message_bytes);
        let first_text = async {
            loop {
                let frame = self.frames.recv().await;
                if let Some(text) = self.admit(frame, longest)? {
                    return Ok::<_, End>(text);
                }
            }
        };
        let text = timeout(seconds(most.greeting_seconds), first_text).await;
        let text = text.map_err(|_| too_slow("no create or join came in time"))??;
        let request = Request::read(&text);
        let is_laden = matches!(&request, Ok(Request::Create(greeting)) if greeting.is_laden());
        if !is_laden && text.len() > most.message_bytes.get() as usize {
            return Err(too_big(most.message_bytes));
        }
        let arrival = |greeting| Arrival { code, address, connection, greeting, outbox };
        Ok(match request? {
            Request::Create(greeting) => self.hub.create(arrival(greeting), text.len()),
            Request::Join(greeting) => self.hub.join(arrival(greeting)).await,
            _ => Err(Fault::new(Cause::BadMessage, "the first message is create or join")),
        }?)
    }

    async fn converse(
        &mut self,
        connection: Connection,
        inbox: &Inbox,
        queue: &mut mpsc::Receiver<Parcel>,
    ) -> Result<Infallible, End> {
        let silence = seconds(self.hub.flags.most.silence_seconds);
        let beat = silence / PINGS_IN_A_SILENCE;
        let mut heart = interval_at(Instant::now() + beat, beat);
        heart.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                parcel = queue.recv() => self.forward(parcel, queue).await?,
                frame = self.frames.recv() => {
                    let Some(text) = self.admit(frame, self.hub.flags.most.message_bytes)? else { continue };
                    match Request::read(&text) {
                        // If the room has closed, the queue says why.
                        Ok(request) => _ = inbox.send(Letter::Request(connection, request)).await,
                        Err(fault) => self.write(self.error(fault), true).await?,
                    }
                }
                _ = heart.tick() => match self.heard_at.elapsed() {
                    quiet if quiet >= silence => return Err(too_slow("you answer no ping")),
                    quiet if quiet >= beat => self.write(Message::Ping(<_>::default()), true).await?,
                    _ => {}
                },
            }
        }
    }

    /// Holds a frame to the limits, and returns its text if it has any.
    fn admit(
        &mut self,
        frame: Option<Result<Message, axum::Error>>,
        longest: NonZeroU32,
    ) -> Result<Option<Utf8Bytes>, End> {
        let unreadable =
            || Fault::new(Cause::BadMessage, "a message is a text frame in UTF-8").into();
        let frame =
            frame.ok_or(End::Gone)?.map_err(|error| match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => too_big(longest),
                Some(tungstenite::Error::Utf8(_)) => unreadable(),
                _ => End::Gone,
            })?;
        self.heard_at = Instant::now();
        self.hub.metrics.messages.add(1);
        if !self.allowance.spend(self.heard_at) {
            let most = self.hub.flags.most.messages_per_second;
            return Err(Fault::new(
                Cause::TooFast,
                format_args!("send at most {most} messages a second"),
            )
            .into());
        }
        match frame {
            Message::Text(text) if text.len() > longest.get() as usize => Err(too_big(longest)),
            Message::Text(text) => Ok(Some(text)),
            Message::Binary(_) => Err(unreadable()),
            Message::Close(_) => Err(End::Gone),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
        }
    }

    /// Sends a parcel and all that wait behind it, in as few writes as may be.
    async fn forward(
        &mut self,
        first: Option<Parcel>,
        queue: &mut mpsc::Receiver<Parcel>,
    ) -> Result<(), End> {
        let mut next = Some(first.ok_or_else(|| too_slow("you do not read"))?);
        while let Some(parcel) = next {
            let text = match parcel {
                Parcel::Text(text) => text,
                Parcel::Close(fault) => {
                    return Err(fault.map_or(End::Left, |fault| End::Refused(*fault)));
                }
            };
            next = queue.try_recv().ok();
            self.hub.metrics.sent_bytes.add(text.len() as u64);
            self.write(Message::Text(text), next.is_none()).await?;
        }
        Ok(())
    }

    async fn write(&mut self, message: Message, flushes: bool) -> Result<(), End> {
        let frames = &mut self.frames;
        let write = async {
            frames.feed(message).await?;
            if flushes { frames.flush().await } else { Ok(()) }
        };
        let silence = seconds(self.hub.flags.most.silence_seconds);
        tokio::select! {
            biased;
            written = write => written.map_err(|_| End::Gone),
            _ = async { timeout(silence, self.overflowed.notified()).await } => Err(too_slow("you do not read")),
        }
    }

    fn error(&self, fault: Fault) -> Message {
        self.hub.metrics.refuse(&fault);
        Message::text(Event::Error(fault).write())
    }

    async fn end(&mut self, end: End, address: IpAddr) {
        let close =
            |code, reason: String| Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        let mut is_unread = false;
        let last_words = match end {
            End::Gone => Vec::new(),
            End::Left => vec![close(close_code::NORMAL, String::new())],
            End::Refused(fault) => {
                let code = match fault.cause {
                    Cause::TooBig => close_code::SIZE,
                    Cause::Closing | Cause::Idle => close_code::AWAY,
                    _ => close_code::POLICY,
                };
                is_unread = fault.cause == Cause::TooBig;
                let close = close(code, crate::metrics::name(fault.cause));
                vec![self.error(fault), close]
            }
        };
        let claim = self.hub.visitors.claim(address, Holding::Requests, 1);
        let farewell = async {
            for message in last_words {
                _ = self.frames.feed(message).await;
            }
            _ = self.frames.flush().await;
            // To hang up on unread bytes resets the connection, and the client may lose the reason.
            while claim.is_some() && self.frames.recv().await.is_some() {}
            if claim.is_some() && is_unread {
                sleep(FAREWELL / 4).await;
            }
        };
        _ = timeout(FAREWELL, farewell).await;
    }
}
