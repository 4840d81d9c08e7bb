//! The task of one WebSocket: its limits, its greeting, and then the traffic with its room.

use std::convert::Infallible;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use room::{Cause, Code, ConnectionId, Event, ParseCodeError, Request, RoomError};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};

use crate::flags::seconds;
use crate::hub::{Arrival, Hub, Inbox};
use crate::quotas::Resource;
use crate::rate_limit::RateLimit;
use crate::room_task::{Outbox, RoomInput, SocketOutput};

/// How long a client gets to read why it is dropped.
pub(crate) const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
const PINGS_IN_A_SILENCE: u32 = 4;

/// Why a connection ends.
enum End {
    /// Its client has gone.
    Gone,
    /// Its client has left its room.
    Left,
    Refused(RoomError),
}

impl From<RoomError> for End {
    fn from(error: RoomError) -> Self {
        Self::Refused(error)
    }
}

fn too_slow(reason: &str) -> End {
    RoomError::new(Cause::TooSlow, reason).into()
}

fn too_big(most: NonZeroU32) -> End {
    RoomError::new(Cause::TooBig, format_args!("this message may have at most {most} bytes")).into()
}

struct Socket {
    frames: WebSocket,
    hub: Arc<Hub>,
    rate_limit: RateLimit,
    heard_at: Instant,
    overflowed: Arc<Notify>,
}

pub(crate) async fn run(
    frames: WebSocket,
    hub: Arc<Hub>,
    code: Result<Code, ParseCodeError>,
    address: IpAddr,
) {
    let now = Instant::now();
    let rate_limit =
        RateLimit::new(hub.flags.limits.messages_per_second, Duration::from_secs(1), now);
    let mut socket = Socket { frames, hub, rate_limit, heard_at: now, overflowed: Arc::default() };
    socket.hub.metrics.connections.inc();
    let Err(end) = socket.visit(code, address).await;
    Box::pin(socket.end(end, address)).await;
    socket.hub.metrics.connections.dec();
}

impl Socket {
    async fn visit(
        &mut self,
        code: Result<Code, ParseCodeError>,
        address: IpAddr,
    ) -> Result<Infallible, End> {
        let _claim = self.hub.quotas.claim(address, Resource::Sockets, 1).ok_or_else(|| {
            RoomError::new(Cause::TooMany, "too many connections come from your address")
        })?;
        let code = code.map_err(|error| RoomError::new(Cause::NoRoom, error))?;
        let connection = ConnectionId(self.hub.next_number());
        let (outputs, mut queue) = mpsc::channel(self.hub.flags.limits.queue.get().into());
        let outbox = Outbox { outputs, overflowed: self.overflowed.clone() };
        // Boxed, as is the end, so that a seated player's task does not carry their space.
        let inbox = Box::pin(self.enter(code, address, connection, outbox)).await?;
        let Err(end) = self.exchange_messages(connection, &inbox, &mut queue).await;
        _ = inbox.send(RoomInput::Gone(connection)).await;
        Err(end)
    }

    async fn enter(
        &mut self,
        code: Code,
        address: IpAddr,
        connection: ConnectionId,
        outbox: Outbox,
    ) -> Result<Inbox, End> {
        let limits = self.hub.flags.limits.clone();
        let longest = limits.longest_message();
        let first_text = async {
            loop {
                let frame = self.frames.recv().await;
                if let Some(text) = self.admit(frame, longest)? {
                    return Ok::<_, End>(text);
                }
            }
        };
        let text = timeout(seconds(limits.greeting_seconds), first_text).await;
        let text = text.map_err(|_| too_slow("no create or join came in time"))??;
        let request = Request::read(&text);
        let has_board_or_list =
            matches!(&request, Ok(Request::Create(greeting)) if greeting.has_board_or_list());
        if !has_board_or_list && text.len() > limits.message_bytes.get() as usize {
            return Err(too_big(limits.message_bytes));
        }
        let arrival = |greeting| Arrival { code, address, connection, greeting, outbox };
        Ok(match request? {
            Request::Create(greeting) => self.hub.create(arrival(greeting), text.len()),
            Request::Join(greeting) => self.hub.join(arrival(greeting)).await,
            _ => Err(RoomError::new(Cause::BadMessage, "the first message is create or join")),
        }?)
    }

    async fn exchange_messages(
        &mut self,
        connection: ConnectionId,
        inbox: &Inbox,
        queue: &mut mpsc::Receiver<SocketOutput>,
    ) -> Result<Infallible, End> {
        let silence = seconds(self.hub.flags.limits.silence_seconds);
        let ping_interval = silence / PINGS_IN_A_SILENCE;
        let mut pings = interval_at(Instant::now() + ping_interval, ping_interval);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                output = queue.recv() => self.forward(output, queue).await?,
                frame = self.frames.recv() => {
                    let Some(text) = self.admit(frame, self.hub.flags.limits.message_bytes)? else { continue };
                    match Request::read(&text) {
                        // If the room has closed, the queue says why.
                        Ok(request) => _ = inbox.send(RoomInput::Request(connection, request)).await,
                        Err(error) => self.write(self.error(error), true).await?,
                    }
                }
                _ = pings.tick() => match self.heard_at.elapsed() {
                    quiet if quiet >= silence => return Err(too_slow("you answer no ping")),
                    quiet if quiet >= ping_interval => self.write(Message::Ping(<_>::default()), true).await?,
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
            || RoomError::new(Cause::BadMessage, "a message is a text frame in UTF-8").into();
        let frame =
            frame.ok_or(End::Gone)?.map_err(|error| match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => too_big(longest),
                Some(tungstenite::Error::Utf8(_)) => unreadable(),
                _ => End::Gone,
            })?;
        self.heard_at = Instant::now();
        self.hub.metrics.messages.inc();
        if !self.rate_limit.spend(self.heard_at) {
            let most = self.hub.flags.limits.messages_per_second;
            let reason = format_args!("send at most {most} messages a second");
            return Err(RoomError::new(Cause::TooFast, reason).into());
        }
        match frame {
            Message::Text(text) if text.len() > longest.get() as usize => Err(too_big(longest)),
            Message::Text(text) => Ok(Some(text)),
            Message::Binary(_) => Err(unreadable()),
            Message::Close(_) => Err(End::Gone),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
        }
    }

    /// Sends one output of the room and all that wait behind it, in as few writes as may be.
    async fn forward(
        &mut self,
        first: Option<SocketOutput>,
        queue: &mut mpsc::Receiver<SocketOutput>,
    ) -> Result<(), End> {
        let mut next = Some(first.ok_or_else(|| too_slow("you do not read"))?);
        while let Some(output) = next {
            let text = match output {
                SocketOutput::Text(text) => text,
                SocketOutput::Close(error) => {
                    return Err(error.map_or(End::Left, |error| End::Refused(*error)));
                }
            };
            next = queue.try_recv().ok();
            self.hub.metrics.sent_bytes.inc_by(text.len() as u64);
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
        let silence = seconds(self.hub.flags.limits.silence_seconds);
        tokio::select! {
            biased;
            written = write => written.map_err(|_| End::Gone),
            _ = async { timeout(silence, self.overflowed.notified()).await } => Err(too_slow("you do not read")),
        }
    }

    fn error(&self, error: RoomError) -> Message {
        self.hub.metrics.count_error(&error);
        Message::text(Event::Error(error).write())
    }

    async fn end(&mut self, end: End, address: IpAddr) {
        let close =
            |code, reason: String| Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        let mut is_unread = false;
        let last_messages = match end {
            End::Gone => Vec::new(),
            End::Left => vec![close(close_code::NORMAL, String::new())],
            End::Refused(error) => {
                let code = match error.cause {
                    Cause::TooBig => close_code::SIZE,
                    Cause::Closing | Cause::Idle => close_code::AWAY,
                    _ => close_code::POLICY,
                };
                is_unread = error.cause == Cause::TooBig;
                let close = close(code, crate::metrics::cause_name(error.cause));
                vec![self.error(error), close]
            }
        };
        let claim = self.hub.quotas.claim(address, Resource::Requests, 1);
        let farewell = async {
            for message in last_messages {
                _ = self.frames.feed(message).await;
            }
            _ = self.frames.flush().await;
            // To hang up on unread bytes resets the connection, and the client may lose the reason.
            while claim.is_some() && self.frames.recv().await.is_some() {}
            if claim.is_some() && is_unread {
                sleep(CLOSE_TIMEOUT / 4).await;
            }
        };
        _ = timeout(CLOSE_TIMEOUT, farewell).await;
    }
}
