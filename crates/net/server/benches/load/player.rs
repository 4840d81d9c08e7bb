//! A scripted player, who reads as little as it can so as to leave the cores to the server.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use room::{Code, Event};
use rules::{Board, Pair};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::ROOM;
use crate::process::Process;

const SECOND: Duration = Duration::from_secs(1);
/// The header of a server's short frame.
const FRAMING: usize = 2;

pub(crate) struct Player {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    seat: usize,
    is_relayed: bool,
    board: Option<Board>,
    n: u32,
    heard_bytes: usize,
}

pub(crate) struct Tally {
    pub(crate) echoes: Vec<Duration>,
    pub(crate) bytes: usize,
}

impl Player {
    /// Fills a room.
    pub(crate) async fn room(process: &Process, code: usize, size: &str) -> Vec<Self> {
        let address = format!("ws://{}/rooms/{}", process.address, Code::new(code as u64));
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (mut players, is_relayed) = (Vec::new(), process.is_relay);
        for seat in 0..ROOM {
            let (socket, _) =
                connect_async_with_config(&address, Some(config), true).await.unwrap();
            let mut player = Self { socket, seat, is_relayed, board: None, n: 0, heard_bytes: 0 };
            if !is_relayed {
                let sort = if seat == 0 { "create" } else { "join" };
                let rest = format!(
                    r#""version":1,"name":"Player {seat}","options":{{"size":"{size}","items":true}}"#
                );
                player.say(format!(r#"{{"type":"{sort}",{rest}}}"#)).await;
                player.hear(r#"{"type":"welcome""#).await;
            }
            players.push(player);
        }
        players
    }

    pub(crate) async fn start(&mut self) {
        if self.is_relayed {
            return;
        } else if self.seat == 0 {
            self.say(r#"{"type":"start"}"#.into()).await;
        }
        self.hear(r#"{"type":"board""#).await;
        // The last message of a race's start.
        self.hear(r#"{"type":"hand""#).await;
        self.heard_bytes = 0;
    }

    pub(crate) async fn play_slowly(mut self, first: Instant, moves: u32) -> (Self, Tally) {
        let mut echoes = Vec::new();
        for turn in 0..moves {
            _ = timeout_at(first + turn * SECOND, self.hear("nothing")).await;
            echoes.push(self.play().await);
        }
        _ = timeout_at(first + moves * SECOND, self.hear("nothing")).await;
        let tally = Tally { echoes, bytes: self.heard_bytes };
        (self, tally)
    }

    pub(crate) async fn clear(&mut self) {
        while self.board.as_ref().is_some_and(|board| !board.is_won()) {
            self.play().await;
        }
        self.hear(r#"{"type":"result""#).await;
    }

    pub(crate) async fn leave(mut self) {
        self.say(r#"{"type":"leave"}"#.into()).await;
        while let Some(Ok(_)) = self.socket.next().await {}
    }

    /// Makes a move, and times its echo.
    async fn play(&mut self) -> Duration {
        let Pair(a, b) = loop {
            let Some(board) = &mut self.board else { break Pair(<_>::default(), <_>::default()) };
            if let Some(&pair) = board.pairs().first() {
                board.play(pair).unwrap();
                break pair;
            }
            self.hear(r#"{"type":"board""#).await;
        };
        self.n += 1;
        let own = format!(r#""seat":{},"n":{},"#, self.seat, self.n);
        let pair = [[a.row, a.column], [b.row, b.column]];
        let echo = if self.is_relayed { "move" } else { "moved" };
        let sent = Instant::now();
        self.say(format!(r#"{{"type":"move",{own}"pair":{pair:?}}}"#)).await;
        self.hear(&format!(r#"{{"type":"{echo}",{own}"#)).await;
        sent.elapsed()
    }

    async fn say(&mut self, text: String) {
        self.socket.send(Message::text(text)).await.unwrap();
    }

    /// Reads until a message begins so.
    async fn hear(&mut self, beginning: &str) {
        while !self.next().await.starts_with(beginning) {}
    }

    async fn next(&mut self) -> Utf8Bytes {
        let text = self.socket.next().await.unwrap().unwrap().into_text().unwrap();
        self.heard_bytes += FRAMING + text.len();
        if !text.starts_with(r#"{"type":"mov"#) && !text.starts_with(r#"{"type":"lobby""#) {
            match Event::read(&text) {
                Event::Board(own) if usize::from(own.seat) == self.seat => {
                    (self.board, self.n) = (Some(own.board), own.n);
                }
                Event::Error(_) | Event::Refused { .. } => panic!("{text}"),
                _ => {}
            }
        }
        text
    }
}
